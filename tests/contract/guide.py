"""The client's guide, as tests read it."""

import re
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "clients.md"


def examples(language):
    text = GUIDE.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
