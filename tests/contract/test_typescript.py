import subprocess
from pathlib import Path

import pytest

from tests.support.programs import need, need_on_path

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
@pytest.mark.sqlite
def test_the_example_compiles_against_the_schema_and_hosts_a_room(site):
    need_on_path("npm")
    need([] if (ROOT / "node_modules").exists() else ["the packages of `npm ci`"])
    command = ["npm", "run", "example", "--", site.url]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stdout + done.stderr
    assert " wins with " in done.stdout
