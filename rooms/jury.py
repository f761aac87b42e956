"""Dealing hands and taking verdicts, which lock no room. A chore has them counted."""

import secrets
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from uuid import UUID

from cachetools import TTLCache
from django.utils.translation import gettext as _
from msgspec.structs import replace

from eventlog import clock
from eventlog.errors import Invalid, Refusal, Unreadable
from eventlog.store import Loaded
from games import masks, own_cards
from games.rules import guards
from games.rules.pieces import PlayerId
from games.rules.round_state import Phase
from rooms import access, commands, jurors
from rooms.jurors import Asked, Papers
from rooms.rules.events import Question
from rooms.rules.hands import Dealer
from rooms.rules.jury import Tally
from rooms.rules.jury_shapes import JuryHand, JuryQuestion
from rooms.rules.state import Room
from rooms.texts import Texts

# A count is sent to every phone, and a dealer reads every verdict. So in a crowd both are rarer.
_PLAYERS_A_SECOND = 400
_DEALERS_A_ROUND_OF_HANDS = 12
_CROWDS_DEALER_SECONDS = 4  # at least, since every hand waits while the next is made


@dataclass
class _Shoe:
    """This process's dealer for a card. Another's knows less of what is in hand, which is safe."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    dealer: Dealer | None = None
    hands_left: int = 0
    edition: int = 0  # a count makes a new one, and may bring new questions
    kept_until: float = 0


_shoes: TTLCache[tuple[UUID, int], _Shoe] = TTLCache(maxsize=32, ttl=600)
_shoes_lock = threading.Lock()


def hand(
    room: Loaded[Room], number: int, juror: PlayerId, write: Callable[[Callable[[], object]], None]
) -> JuryHand:
    """What is still in hand, or else a new one. Only storing it is done within `write`."""
    state = room.state
    guards.require_playing(state, juror)
    if state.ended or guards.has_reached(state, number, Phase.CLOSED):
        return JuryHand([])  # phones ask by themselves, and may cross the close
    round = guards.round_in(state, number, Phase.REVIEW)
    if round.jury is None or (papers := jurors.one(room.id, number, juror)) is None:
        return JuryHand([])
    texts, is_masked = (
        Texts.shared(room, number),
        masks.for_texts(state, access.scope_of(room.id)),
    )

    def is_legible(question: Question) -> bool:
        known = texts.of(question)
        return all(known[answer] and not is_masked(known[answer]) for answer in question)

    dealt: list[Question] = []
    if not any(is_legible(each.question) for each in papers.in_hand):
        logged = round.jury.verdicts.get(juror, ())
        asked = {question for question, _ in (*papers.verdicts, *logged)}
        dealt = _deal(room, number, lambda dealer: dealer.hand(juror, asked, is_legible))
    kept = [each for each in papers.asked if each.accept is not None]
    new = [Asked(secrets.token_hex(6), question) for question in dealt]
    write(lambda: new and jurors.save(room.id, number, juror, papers, [*kept, *new]))
    stored = jurors.one(room.id, number, juror)  # their other phone may have been first
    held = stored.in_hand if stored else []
    cards, answers = own_cards.filled_in(round.cards), round.jury.pool.round.answers

    def shown(each: Asked) -> JuryQuestion:
        # A group's first answer may be its commonest, and that is not for a juror to know.
        one, *other = sorted(texts.of(each.question)[answer] for answer in each.question)
        slot = answers[each.question[0]].slot
        prompt = cards[state.rules.prompt_of(slot)].text
        return JuryQuestion(each.id, slot, prompt, one, other[0] if other else None)

    return JuryHand([shown(each) for each in held if is_legible(each.question)])


def give(room: Loaded[Room], number: int, juror: PlayerId, verdicts: Mapping[str, bool]) -> None:
    """The close locks every row and then deletes it, so a verdict is either counted or refused."""
    guards.require_playing(room.state, juror)
    sits = guards.round_in(room.state, number, Phase.REVIEW).jury
    papers = jurors.one(room.id, number, juror, locking=True) if sits else Papers((), 0)
    if papers is None:
        raise Refusal(
            "too_late", _("Card %(number)s is past its review phase.") % {"number": number}
        )
    if not verdicts.keys() <= {each.id for each in papers.asked}:
        raise Invalid(
            "verdicts", _("One of these questions was not dealt to you. Ask for your hand.")
        )
    if any(each.id in verdicts for each in papers.in_hand):
        asked = [
            replace(each, accept=verdicts.get(each.id)) if each.accept is None else each
            for each in papers.asked
        ]
        jurors.save(room.id, number, juror, papers, asked, _next_count(room.state))


def note_claim(room: Loaded[Room], number: int, player: PlayerId) -> None:
    """A challenge is a verdict too, so it calls for a count."""
    if papers := jurors.one(room.id, number, player, locking=True):
        jurors.save(room.id, number, player, papers, papers.asked, _next_count(room.state))


def count_what_is_due() -> None:
    for room in jurors.due_by(clock.now()):
        with suppress(Unreadable):
            commands.ROOM.count_verdicts(room)


def count_unless_crowded(room: Loaded[Room]) -> None:
    """In a crowd a count holds the lock too long for any player to call for one."""
    if not _is_crowded(room.state):
        commands.ROOM.count_verdicts(room.id)


def _is_crowded(room: Room) -> bool:
    return len(room.seats) >= _PLAYERS_A_SECOND


def _next_count(room: Room) -> datetime:
    return clock.now() + timedelta(seconds=len(room.seats) / _PLAYERS_A_SECOND)


def _deal(
    room: Loaded[Room], number: int, deal: Callable[[Dealer], list[Question]]
) -> list[Question]:
    with _shoes_lock:
        shoe = _shoes.setdefault((room.id, number), _Shoe())
    with shoe.lock:
        is_spent = shoe.hands_left <= 0 or shoe.edition < room.state.edition
        if shoe.dealer is None or (is_spent and time.monotonic() >= shoe.kept_until):
            rows = jurors.of_card(room.id, number)
            tally = Tally(room.state, number, {p: papers.verdicts for p, papers in rows.items()})
            held = ((p, each.question) for p, papers in rows.items() for each in papers.in_hand)
            shoe.dealer, shoe.edition = Dealer(tally, held, Random()), room.state.edition
            crowd = len(room.state.seats) - room.state.rules.max_players
            shoe.hands_left = max(crowd // _DEALERS_A_ROUND_OF_HANDS, 1)
            if _is_crowded(room.state):
                shoe.kept_until = time.monotonic() + _CROWDS_DEALER_SECONDS
        shoe.hands_left -= 1
        return deal(shoe.dealer)
