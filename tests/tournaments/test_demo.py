"""The demo and the guide's example, run against a real server."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import need_on_path

GUIDE = Path(__file__).parents[2] / "docs" / "organizers.md"


def test_the_demo_plays_24_entrants_through_three_rounds_and_a_final(site):
    token = site.token("Demo", "organizer")
    printed = site.run("demo", "--tournament", "--url", site.url, f"--token={token}").stdout
    assert printed.count("with 0 repeat meetings") == 3
    [final] = re.findall(r"The final\n +Table 1: (.*)", printed)
    ranked = re.findall(r"^│ \d+ +│ (\w+)", printed, re.MULTILINE)
    assert len(set(ranked)) == 24
    assert set(ranked[:4]) == set(re.findall(r"[A-Z]\w+", final))


def test_the_pubs_totals_add_up(site):
    token = site.token("Quizmaster", "organizer")
    printed = site.run("demo", "--pub", "--url", site.url, f"--token={token}").stdout
    rows = [line.split("│")[3:-1] for line in printed.splitlines() if re.match(r"│ \d", line)]
    assert (len(rows), sum("J" in cell for row in rows for cell in row)) == (7, 6)
    for *parts, total in rows:
        points = [float(part.strip("J ") or 0) for part in parts]
        assert sum(points) == pytest.approx(float(total))


@pytest.mark.slow
def test_the_guides_first_example_starts_a_round(site, tmp_path):
    need_on_path("sh", "curl", "jq")
    script = re.search(r"```sh\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[1]
    script = script.replace("http://localhost:8000", site.url)
    script = re.sub(r"\$\(wordnight token .*\)", site.token("Reader", "organizer"), script)
    (tmp_path / "roster.csv").write_text("Name\nAna\nBen\nCy\nDi\n")
    printed = subprocess.check_output(["sh", "-ec", script], cwd=tmp_path, text=True)
    assert f"Ana {site.url}/link#" in printed
    assert '"status":"playing"' in printed
