"""The product as people install it, run from a folder that holds somebody else's config.py."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.programs import need, need_on_path

ROOT = Path(__file__).parents[2]


@pytest.fixture
def install(tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv")
    need([] if uv else ["uv"])
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    (elsewhere / "config.py").write_text("raise SystemExit('the stray config.py was imported')")
    env = {name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")}

    def run(*command, cwd=elsewhere):
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def from_source(source):
        if source == "wheel":
            run(uv, "build", "--wheel", "--out-dir", tmp_path, cwd=ROOT)
            [source] = tmp_path.glob("*.whl")
        # The locked versions, so that a new release of a library cannot fail this test.
        locked = tmp_path / "locked.txt"
        locked.write_text(
            run(uv, "export", "--frozen", "--no-hashes", "--no-emit-project", cwd=ROOT)
        )
        run(uv, "venv", "--python", sys.executable, tmp_path / "venv")
        run(uv, "pip", "install", "--python", tmp_path / "venv", "--constraint", locked, source)
        scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
        return lambda *args: run(scripts / "wordnight", *args)

    return from_source


def test_the_demo_plays_double_ditto_from_a_wheel(install):
    printed = install("wheel")("demo")
    assert all(part in printed for part in ("Ditto!", "overturned", "Score sheet", "Leaderboard"))
    assert printed.partition("Leaderboard")[2].count("Ana") == 1


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_the_demo_plays_scattergories_from_a_git_install(install):
    need_on_path("git")
    printed = install(f"git+{ROOT.as_uri()}")("demo", "--kind", "scattergories")
    assert printed.count("The letter") >= 3
    assert printed.partition("Leaderboard")[2].count("Ana") == 1
