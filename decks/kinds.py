"""What each game needs of a deck. Games register here at start-up, as decks know no game."""

from msgspec import Struct

from eventlog.errors import Invalid
from eventlog.translation import gettext as _


class DeckKind(Struct, frozen=True):
    name: str
    english_title: str
    list_size: int  # the cards that one draw gives, by the rulebook
    min_cards: int
    list_sizes: tuple[int, int] | None = None  # the fewest and the most, if a list may differ
    usual_cards: int = 0  # what a usual table gets through

    @property
    def title(self) -> str:
        return _(self.english_title)

    @property
    def has_lists(self) -> bool:
        return self.list_size > 1

    @property
    def allowed_sizes(self) -> range:
        fewest, most = self.list_sizes or (self.list_size, self.list_size)
        return range(fewest, most + 1)

    @property
    def sizes_in_words(self) -> str:
        if not self.list_sizes:
            return str(self.list_size)
        fewest, most = self.list_sizes
        # Translators: a number of cards, as in "needs 6 to 20 cards".
        return _("%(fewest)s to %(most)s") % {"fewest": fewest, "most": most}

    def wrong_size(self, list_name: str, size: int) -> str:
        return _("The list “%(list_name)s” needs %(allowed)s cards, and has %(size)s.") % {
            "list_name": list_name,
            "allowed": self.sizes_in_words,
            "size": size,
        }


_kinds: dict[str, DeckKind] = {}


def register(kind: DeckKind) -> None:
    _kinds[kind.name] = kind


def all_kinds() -> list[DeckKind]:
    return list(_kinds.values())


def kind_named(name: str) -> DeckKind:
    if name not in _kinds:
        raise Invalid(
            "kind", _("The game must be one of %(choices)s.") % {"choices": ", ".join(_kinds)}
        )
    return _kinds[name]


def kind_choices() -> list[tuple[str, str]]:
    return [(kind.name, kind.title) for kind in _kinds.values()]
