import re

import pytest


@pytest.mark.parametrize("kind", ["double_ditto", "scattergories"])
def test_the_demo_plays_a_room(site, kind):
    printed = site.run("demo", "--room", "--kind", kind, "--url", site.url).stdout
    assert "60 play" in printed
    assert len(re.findall(r"\d+\.\d\d", printed.partition("The top ten")[2])) >= 10
