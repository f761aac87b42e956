"""Which of a file's cards are new to a deck, and which list each goes in. Pure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from uuid import UUID

from msgspec import Struct, field, structs

from decks.importing.entries import Entry, Reading
from decks.kinds import DeckKind
from decks.text import MAX_NAME, card_key


class DraftCard(Struct, frozen=True):
    id: UUID
    text: str
    key: str
    list_name: str
    retired: bool


class Plan(Struct):
    new: list[Entry] = field(default_factory=list)
    duplicates: list[Entry] = field(default_factory=list)
    spares_placed: dict[UUID, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


def plan_import(reading: Reading, draft: Sequence[DraftCard], kind: DeckKind) -> Plan:
    """A card is in a deck once; where there are lists, in each list once."""
    plan = Plan(warnings=list(reading.warnings))
    entries = [structs.replace(entry) for entry in reading.entries]
    if not kind.has_lists:
        for entry in entries:
            entry.list_name = ""
    _name_lists(entries, draft, kind.list_size, plan.warnings)

    seen = {(card.list_name, card.key) for card in draft} | {("", card.key) for card in draft}
    for entry in entries:
        place = (entry.list_name, card_key(entry.text))
        (plan.duplicates if place in seen else plan.new).append(entry)
        seen.add(place)

    retired = {card.key for card in draft if card.retired}
    if again := sum(card_key(entry.text) in retired for entry in plan.duplicates):
        plan.warnings.append(f"Cards that were retired earlier stay retired: {again}.")
    if kind.has_lists and plan.new:
        if not any(entry.list_name for entry in entries):
            _split_pool(plan, draft, kind.list_size)
        _warn_of_sizes(plan, draft, kind.list_size)
    return plan


def new_lists(taken: Iterable[str], cards: int, list_size: int) -> Iterator[str]:
    """A list's name for each of the cards that fill a list; none for those left over."""
    used = {card_key(name) for name in taken}
    names = (f"List {number}" for number in count(1) if f"list {number}" not in used)
    for _ in range(cards // list_size):
        yield from [next(names)] * list_size


def _name_lists(
    entries: Sequence[Entry], draft: Sequence[DraftCard], list_size: int, warnings: list[str]
) -> None:
    """Give each list in the file the name of the deck's list that it is, or else a free one."""
    held: dict[str, set[str]] = defaultdict(set)
    for card in draft:
        if card.list_name:
            held[card.list_name].add(card.key)
    names = {card_key(name): name for name in held}
    by_cards = {frozenset(keys): name for name, keys in held.items()}

    for members in _lists_in(entries):
        name = members[0].list_name
        name = names.get(card_key(name), name)
        keys = {card_key(entry.text) for entry in members}
        if len(keys) >= list_size and not keys <= held[name]:
            name = by_cards.get(frozenset(keys), name)
        # Every pasted page starts at "List 1", and is not more of the last page's.
        wanted, copy = name, 1
        while len(keys | held[name]) > list_size and _unrelated(keys, held[name], list_size):
            copy += 1
            name = f"{wanted[: MAX_NAME - 8]} ({copy})"
        if name != wanted and not held[name]:
            warnings.append(f"There is another “{wanted}”, so this list is named “{name}”.")
        names.setdefault(card_key(name), name)
        held[name] |= keys
        for entry in members:
            entry.list_name = name


def _lists_in(entries: Sequence[Entry]) -> list[list[Entry]]:
    lists = defaultdict(list)
    for entry in entries:
        if entry.list_name:
            lists[card_key(entry.list_name)].append(entry)
    return list(lists.values())


def _unrelated(keys: set[str], others: set[str], list_size: int) -> bool:
    both_whole = min(len(keys), len(others)) > list_size // 2
    return both_whole and 2 * len(keys & others) < len(keys)


def _split_pool(plan: Plan, draft: Sequence[DraftCard], list_size: int) -> None:
    spares = [card.id for card in draft if not card.list_name and not card.retired]
    names = new_lists((card.list_name for card in draft), len(spares) + len(plan.new), list_size)
    plan.spares_placed = dict(zip(spares, names, strict=False))
    for entry, name in zip(plan.new, names, strict=False):
        entry.list_name = name


def _warn_of_sizes(plan: Plan, draft: Sequence[DraftCard], list_size: int) -> None:
    sizes = Counter(entry.list_name for entry in plan.new)
    sizes.update(plan.spares_placed.get(c.id, c.list_name) for c in draft if not c.retired)
    for name in dict.fromkeys(entry.list_name for entry in plan.new):
        if not name:
            plan.warnings.append(
                f"Cards in no list: {sizes[name]}. They are kept as spares, and are not played."
            )
        elif sizes[name] != list_size:
            plan.warnings.append(
                f"The list “{name}” has {sizes[name]} of the {list_size} cards that it needs."
                if sizes[name] < list_size
                else f"The list “{name}” has {sizes[name]} cards, and can hold only {list_size}."
            )
