"""What a file says, before it is compared with the deck."""

from msgspec import Struct, field

from common.spreadsheets import Columns, RowError
from decks.text import MAX_ANSWER, MAX_CARD, MAX_EXAMPLES, MAX_NAME, MAX_TAGS, fault_in

COLUMNS: Columns = {
    "text": [
        *("prompt", "prompts", "text", "card text", "prompt text", "question", "questions"),
        *("card", "cards", "category", "categories"),
    ],
    "list": ["list", "lists", "list name", "list number", "list no"],
    "tags": ["tags", "tag", "theme", "topic", "category"],
    "examples": ["examples", "example answers"],
    "number": ["number", "no", "nr", "id", "#"],
}


class Entry(Struct, array_like=True):
    row: int
    text: str
    list_name: str = ""
    tags: str = ""
    examples: list[str] = field(default_factory=list)

    def faults(self) -> list[str]:
        parts = [
            ("card", self.text, MAX_CARD),
            ("list's name", self.list_name, MAX_NAME),
            ("text of the tags", self.tags, MAX_TAGS),
            *(("example answer", example, MAX_ANSWER) for example in self.examples),
        ]
        found = [
            f"The {part} {why}." for part, text, most in parts if (why := fault_in(text, most))
        ]
        if not self.text:
            found.append("The card has no text.")
        if len(self.examples) > MAX_EXAMPLES:
            found.append(f"A card can have at most {MAX_EXAMPLES} example answers.")
        return found


class Reading(Struct):
    source: str
    entries: list[Entry] = field(default_factory=list)
    errors: list[RowError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
