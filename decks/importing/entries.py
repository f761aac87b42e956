"""What a file says, before it is compared with the deck."""

from msgspec import Struct, field

from common.columns import Layout
from common.spreadsheets import Columns, RowError
from decks.text import (
    MAX_ANSWER,
    MAX_CARD,
    MAX_EXAMPLES,
    MAX_NAME,
    MAX_TAGS,
    fault_in,
    fault_in_letters,
)
from eventlog.translation import gettext as _

LIST_WORDS = [
    *("list", "liste", "lista", "lijst", "listă", "seznam", "список"),
    *("round", "runde", "manche", "ronde", "ronda", "rodada", "runda", "turno", "kolo", "раунд"),
]
_CATEGORY = [
    *("category", "categories", "kategorie", "kategorien", "catégorie", "catégories", "categoría"),
    *("categorías", "categoria", "categorias", "categorie", "categorieën", "kategoria", "kategori"),
    *("kategorier", "категория", "категории"),
]
COLUMNS: Columns = {
    "text": [
        *("prompt", "prompts", "text", "card text", "prompt text", "question", "questions"),
        *("frage", "fragen", "aufgabe", "pregunta", "preguntas", "domanda", "domande", "vraag"),
        *("vragen", "pergunta", "perguntas", "pytanie", "texte", "texto", "testo", "tekst"),
        *("card", "cards", "karte", "karten", "carte", "cartes", "carta", "cartas", "tarjeta"),
        *("kaart", "karta", *_CATEGORY),
    ],
    "list": ["list", "lists", "list name", "list number", "list no", *LIST_WORDS],
    "tags": ["tags", "tag", "theme", "topic", "thema", "tema", *_CATEGORY],
    "examples": ["examples", "example answers", "beispiele", "exemples", "ejemplos"],
    "never_rolled": ["never_rolled", "never rolls", "skip letters", "excluded letters"],
    "number": ["number", "no", "nr", "id", "#", "nummer", "numero"],
}


class Entry(Struct, array_like=True):
    row: int
    text: str
    list_name: str = ""
    tags: str = ""
    examples: list[str] = field(default_factory=list)
    never_rolled: str = ""  # its list's letters

    def faults(self) -> list[str]:
        parts = [
            ("text", self.text, MAX_CARD),
            ("list", self.list_name, MAX_NAME),
            ("tags", self.tags, MAX_TAGS),
            *(("examples", example, MAX_ANSWER) for example in self.examples),
        ]
        found = [fault for part in parts if (fault := fault_in(*part))]
        if fault := fault_in_letters(self.never_rolled):
            found.append(fault)
        if not self.text:
            found.append(_("The card has no text."))
        if len(self.examples) > MAX_EXAMPLES:
            found.append(
                _("A card can have at most %(max_examples)s example answers.")
                % {"max_examples": MAX_EXAMPLES}
            )
        return found


class Reading(Struct):
    source: str
    entries: list[Entry] = field(default_factory=list)
    errors: list[RowError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unnamed_lists: list[str] = field(default_factory=list)  # groups that we named
    layout: Layout | None = None  # of a table with several columns


def numbered_list(number: int) -> str:
    """The name for a list that came without one."""
    return _("List %(number)s") % {"number": number}
