"""What each game needs of a deck. Games register here at start-up, as decks know no game."""

from msgspec import Struct

from eventlog.errors import Invalid


class DeckKind(Struct, frozen=True):
    name: str
    title: str
    list_size: int  # the cards that one draw gives, by the rulebook
    min_cards: int
    list_sizes: tuple[int, int] | None = None  # the fewest and the most, if a list may differ
    usual_cards: int = 0  # what a usual table gets through

    @property
    def has_lists(self) -> bool:
        return self.list_size > 1

    @property
    def allowed_sizes(self) -> range:
        fewest, most = self.list_sizes or (self.list_size, self.list_size)
        return range(fewest, most + 1)

    @property
    def sizes_in_words(self) -> str:
        return " to ".join(map(str, self.list_sizes or [self.list_size]))

    def wrong_size(self, list_name: str, size: int) -> str:
        return f"The list “{list_name}” needs {self.sizes_in_words} cards, and has {size}."


_kinds: dict[str, DeckKind] = {}


def register(kind: DeckKind) -> None:
    _kinds[kind.name] = kind


def all_kinds() -> list[DeckKind]:
    return list(_kinds.values())


def kind_named(name: str) -> DeckKind:
    if name not in _kinds:
        raise Invalid("kind", f"The game must be one of {', '.join(_kinds)}.")
    return _kinds[name]


def kind_choices() -> list[tuple[str, str]]:
    return [(kind.name, kind.title) for kind in _kinds.values()]
