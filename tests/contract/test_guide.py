import re
import subprocess
import sys

from tests.contract.guide import GUIDE, examples
from tests.contract.reference import document


def test_its_examples_run_as_one_program(site):
    program = "\n".join(examples("python")).replace("http://localhost:8000", site.url)
    assert "game_finished" in program
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_codes_that_it_lists_are_ones_that_the_service_gives():
    errors = GUIDE.read_text(encoding="utf-8").partition("| Status |")[2].partition("\n## ")[0]
    schemas = document()["components"]["schemas"]
    fields = {name for schema in schemas.values() for name in schema.get("properties", ())}
    codes = set(re.findall(r"`([a-z_]+)`", errors)) - fields
    assert len(codes) > 30
    assert codes - set(schemas["ErrorCode"]["enum"]) == set()
