import re
import subprocess
import sys

from tests.contract.guide import GUIDE, examples


def test_its_examples_run_as_one_program(site):
    program = "\n".join(examples("python")).replace("http://localhost:8000", site.url)
    assert "game_finished" in program
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_codes_that_it_lists_are_ones_that_the_service_gives():
    errors = GUIDE.read_text(encoding="utf-8").partition("| Status |")[2].partition("\n## ")[0]
    packages = ("accounts", "common", "eventlog", "games", "leagues", "tournaments")
    files = (file for package in packages for file in (GUIDE.parents[1] / package).rglob("*.py"))
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    codes = set(re.findall(r"`([a-z_]+)`", errors)) - {"errors"}
    assert len(codes) > 30
    assert {code for code in codes if f'"{code}"' not in source} == set()
