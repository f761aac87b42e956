"""Making and withdrawing a ruling for every table, and seeing first what that would do."""

from collections.abc import Iterable, Sequence
from functools import partial
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from eventlog import clock, notes, notifications, store
from eventlog.errors import Invalid, NotFound, Refusal
from eventlog.events import Value
from eventlog.store import Locked
from eventlog.transactions import transaction
from games import tables
from games.rules.hall import Docketed
from games.rules.state import Game
from matching import key_of
from rulings import dockets
from rulings.dockets import DOCKET
from rulings.halls import Hall
from rulings.rules import docket as rules
from rulings.rules.docket import CardRuled, CardRulingWithdrawn, Docket, DocketOpened
from rulings.rules.effects import TableEffect, effect_on
from tournaments import rounds
from tournaments.aggregate import locked


class Proposal(Value, frozen=True):
    card: int
    slot: int | None  # None: every prompt of the card
    texts: tuple[str, ...]
    holds: bool


class Done(Value, frozen=True):
    """Holds no text, so that a receipt may keep it."""

    ruling: UUID | None  # None: it was only tried
    card: int
    tables: Sequence[TableEffect]


def preview(hall: Hall, proposal: Proposal) -> Done:
    prompts = _prompts(hall, proposal)
    earlier = _same_subject(hall, dockets.in_force(hall.heat, proposal.card), proposal, prompts)
    if earlier and earlier.holds == proposal.holds:
        return Done(None, proposal.card, [])
    added = [
        dockets.on_prompt(uuid4(), card, proposal.texts, proposal.holds, uuid4())
        for card in prompts.values()
    ]
    return _tried(hall, proposal.card, without=earlier, added=added)


def rule(hall: Hall, proposal: Proposal, reason: str, by: UUID) -> Done:
    """In place of any earlier ruling on the same texts. The same ruling again changes nothing."""
    prompts = _prompts(hall, proposal)
    with transaction():
        docket = _lock(hall, by)
        ruled = _same_subject(hall, docket.state.in_force(proposal.card), proposal, prompts)
        if ruled is None:
            rules.require_room(docket.state, proposal.card)
        if ruled is None or ruled.holds != proposal.holds:
            # On the tournament's stream, where erasure looks for answers and names.
            write = partial(notes.write, hall.tournament)
            ruled = CardRuled(
                ruling=uuid4(),
                card=proposal.card,
                prompts=prompts,
                # The answers are not the referee's own words, to be erased with their account.
                texts=tuple(write(hall.heat, text) for text in proposal.texts),
                holds=proposal.holds,
                note=write(by, reason),
                replaces=ruled.ruling if ruled else None,
                by=by,
                due=clock.now() + rules.TIME_TO_TELL,
            )
            docket.append([ruled], actor=by, at=clock.now())
    return _told(hall, ruled, by)


def preview_withdrawal(hall: Hall, ruling: UUID) -> Done:
    docket = _holding(hall, ruling)
    ruled = rules.to_withdraw(docket, ruling)
    return _tried(hall, docket.rulings[ruling].card, without=ruled)


def withdraw(hall: Hall, ruling: UUID, reason: str, by: UUID) -> Done:
    """Each table goes back to its own word."""
    ruled = _holding(hall, ruling).rulings[ruling]
    with transaction():
        docket = _lock(hall, by)
        if rules.to_withdraw(docket.state, ruling):
            note, now = notes.write(hall.tournament, by, reason), clock.now()
            withdrawn = CardRulingWithdrawn(ruling, note, by, now + rules.TIME_TO_TELL)
            docket.append([withdrawn], actor=by, at=now)
    return _told(hall, ruled, by)


def _holding(hall: Hall, ruling: UUID) -> Docket:
    docket = dockets.load(hall.heat)
    if docket is None or ruling not in docket.rulings:
        raise NotFound(_("There is no such ruling."))
    return docket


def _prompts(hall: Hall, proposal: Proposal) -> dict[int, UUID]:
    first, slot = hall.first, proposal.slot
    # After the last card, only a final can go on, and it is one table.
    if proposal.card > (last := max(first.rounds_total, len(first.rounds))):
        raise Invalid(
            "round", _("The last card of this round is number %(last)s.") % {"last": last}
        )
    if len(set(key_of(proposal.texts, first.language))) < len(proposal.texts):
        raise Invalid("b", _("These are the same answer, and always match."))
    prompts = {prompt: card.id for prompt, card in enumerate(hall.cards(proposal.card))}
    if slot is None:
        return prompts
    if (prompt := first.rules.prompt_of(slot)) not in prompts:
        raise Invalid("slot", _("A sheet has no slot %(slot)s. The first is 0.") % {"slot": slot})
    return {prompt: prompts[prompt]}


def _same_subject(
    hall: Hall, rulings: Sequence[CardRuled], proposal: Proposal, prompts: dict[int, UUID]
) -> CardRuled | None:
    key, written = partial(key_of, language=hall.first.deal.language), dockets.texts_of(rulings)
    same = (
        ruled
        for ruled in rulings
        if ruled.prompts == prompts and key(written[ruled.ruling]) == key(proposal.texts)
    )
    return next(same, None)


def _lock(hall: Hall, by: UUID) -> Locked[Docket]:
    """Under the tournament's lock, so that two first rulings open one docket."""
    if locked(hall.tournament).round(hall.number).tables[0].game != hall.tables[0].game:
        raise Refusal(
            "changed_meanwhile", _("Round %(round)s has just been voided.") % {"round": hall.number}
        )
    if dockets.load(hall.heat):
        return store.lock(DOCKET, hall.heat)
    game = hall.first
    opened = DocketOpened(hall.tournament, hall.number, game.scope, game.kind, game.deal.language)
    return store.create(DOCKET, hall.heat, opened, actor=by, at=clock.now())


def _tried(
    hall: Hall, card: int, *, without: CardRuled | None, added: Sequence[Docketed] = ()
) -> Done:
    kept = dockets.as_followed([r for r in dockets.in_force(hall.heat, card) if r != without])
    games = (
        (table.game, *tables.preview_rulings(table.game, card, [*kept, *added]))
        for table in hall.tables
    )
    return Done(None, card, _effects(hall, card, games))


def _told(hall: Hall, ruled: CardRuled, by: UUID) -> Done:
    effects = _effects(hall, ruled.card, dockets.tell_tables(hall.heat))
    rounds.reseed(hall.tournament, by)
    notifications.refresh([hall.tournament])
    return Done(ruled.ruling, ruled.card, effects)


def _effects(hall: Hall, card: int, games: Iterable[tuple[UUID, Game, Game]]) -> list[TableEffect]:
    numbers = {table.game: table.number for table in hall.tables}
    effects = (effect_on(numbers[id], id, card, before, after) for id, before, after in games)
    return sorted(filter(None, effects), key=lambda effect: effect.number)
