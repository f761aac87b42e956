"""Which of a file's cards are new to a deck, and which list each goes in. Pure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from uuid import UUID

from msgspec import Struct, field, structs

from decks.importing.entries import Entry, Reading, numbered_list
from decks.kinds import DeckKind
from decks.text import MAX_NAME, card_key
from eventlog.translation import gettext as _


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
    never_rolled: dict[str, str] = field(default_factory=dict)  # by list
    warnings: list[str] = field(default_factory=list)


def plan_import(reading: Reading, draft: Sequence[DraftCard], kind: DeckKind) -> Plan:
    """A card is in a deck once; where there are lists, in each list once."""
    plan = Plan(warnings=list(reading.warnings))
    entries = [structs.replace(entry) for entry in reading.entries]
    pooled = _unplayable_groups(reading, kind)
    for entry in entries:
        if not kind.has_lists or entry.list_name in pooled:
            entry.list_name = ""
    _name_lists(entries, draft, kind, plan.warnings)
    plan.never_rolled = {
        e.list_name: e.never_rolled for e in entries if e.list_name and e.never_rolled
    }

    seen = {(card.list_name, card.key) for card in draft} | {("", card.key) for card in draft}
    for entry in entries:
        place = (entry.list_name, card_key(entry.text))
        (plan.duplicates if place in seen else plan.new).append(entry)
        seen.add(place)

    retired = {card.key for card in draft if card.retired}
    if again := sum(card_key(entry.text) in retired for entry in plan.duplicates):
        plan.warnings.append(
            _("Cards that were retired earlier stay retired: %(count)s.") % {"count": again}
        )
    if kind.has_lists and plan.new:
        if pooled or not any(entry.list_name for entry in entries):
            _split_pool(plan, draft, kind)
        _warn_of_sizes(plan, draft, kind)
    return plan


def new_lists(taken: Iterable[str], cards: int, kind: DeckKind) -> Iterator[str]:
    """A list's name for each of the cards that fill a list; none for those left over.

    Too few for a usual list make a short one.
    """
    used = {card_key(name) for name in taken}
    names = (name for name in map(numbered_list, count(1)) if card_key(name) not in used)
    size = cards if kind.allowed_sizes[0] <= cards < kind.list_size else kind.list_size
    for _list in range(cards // size):
        yield from [next(names)] * size


def _unplayable_groups(reading: Reading, kind: DeckKind) -> set[str]:
    """If a file's unnamed groups cannot all be lists, they are only how it was written."""
    sizes = Counter(entry.list_name for entry in reading.entries)
    groups = {name: sizes[name] for name in reading.unnamed_lists if sizes[name]}
    if all(size in kind.allowed_sizes for size in groups.values()):
        return set()
    return {name for name, size in groups.items() if size != kind.list_size}


def _name_lists(
    entries: Sequence[Entry], draft: Sequence[DraftCard], kind: DeckKind, warnings: list[str]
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
        if len(keys) >= kind.allowed_sizes[0] and not keys <= held[name]:
            name = by_cards.get(frozenset(keys), name)
        # Every pasted page starts at "List 1", and is not more of the last page's.
        wanted, copy = name, 1
        while _is_another_list(keys, held[name], kind):
            copy += 1
            name = f"{wanted[: MAX_NAME - 8]} ({copy})"
        if name != wanted and not held[name]:
            warnings.append(
                _("There is another “%(wanted)s”, so this list is named “%(name)s”.")
                % {"wanted": wanted, "name": name}
            )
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


def _is_another_list(keys: set[str], others: set[str], kind: DeckKind) -> bool:
    together, shorter = len(keys | others), min(len(keys), len(others))
    both_whole = together > kind.list_size and shorter > kind.list_size // 2
    too_long = together > kind.allowed_sizes[-1] and shorter >= kind.allowed_sizes[0]
    return (both_whole or too_long) and 2 * len(keys & others) < len(keys)


def _split_pool(plan: Plan, draft: Sequence[DraftCard], kind: DeckKind) -> None:
    spares = [card.id for card in draft if not card.list_name and not card.retired]
    loose = [entry for entry in plan.new if not entry.list_name]
    taken = {card.list_name for card in draft} | {entry.list_name for entry in plan.new}
    cards = len(spares) + len(loose)
    if cards < kind.list_size and any(taken):
        return  # a deck that can be played waits for a whole list
    names = new_lists(taken, cards, kind)
    plan.spares_placed = dict(zip(spares, names, strict=False))
    for entry, name in zip(loose, names, strict=False):
        entry.list_name = name


def _warn_of_sizes(plan: Plan, draft: Sequence[DraftCard], kind: DeckKind) -> None:
    sizes = Counter(entry.list_name for entry in plan.new)
    sizes.update(plan.spares_placed.get(c.id, c.list_name) for c in draft if not c.retired)
    for name in dict.fromkeys(entry.list_name for entry in plan.new):
        if not name:
            plan.warnings.append(
                _("Cards in no list: %(count)s. They are kept as spares, and are not played.")
                % {"count": sizes[name]}
            )
        elif sizes[name] not in kind.allowed_sizes:
            plan.warnings.append(kind.wrong_size(name, sizes[name]))
