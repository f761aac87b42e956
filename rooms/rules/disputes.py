"""Claims, the host's rulings and the room's votes. The latest word on a subject holds."""

from collections.abc import Sequence
from uuid import UUID

from common.wording import numeral
from eventlog.errors import NotFound, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from games.rules import effects, review
from games.rules.guards import require_playing, require_status, round_in
from games.rules.pieces import AnswerId, PlayerId, Sides, Verdict
from games.rules.round_state import Phase
from games.rules.state import Status
from matching import Author
from rooms.rules import ending, guards, points, sittings
from rooms.rules import events as e
from rooms.rules.context import Context
from rooms.rules.evolve import after
from rooms.rules.pool import Pool
from rooms.rules.state import Claim, Room, RoomRound, Vote

CLAIMS_A_CARD = 5
_OPEN_VOTES = 20
_RULINGS_A_CARD = 1000


def holds(pool: Pool, answers: Sequence[AnswerId]) -> bool:
    """Whether, as things stand, these two match, or this one counts."""
    groups = [pool.group_of[answer] for answer in answers]
    return groups[0] is groups[1] if len(groups) == 2 else groups[0].fault is None


def is_decided(round: RoomRound, answers: Sequence[AnswerId]) -> bool:
    """By a ruling on these very answers; or, for two that are apart, on their groups."""
    assert round.pool
    apart = len(answers) == 2 and not holds(round.pool, answers)
    asked = [set(round.pool.group_of[answer].answers if apart else [answer]) for answer in answers]
    return any(_speaks_of(each.sides, asked) for each in round.rulings)


def claim(room: Room, context: Context, number: int, wanted: Claim) -> list[Event]:
    require_playing(room, player := context.by)
    round, pool = round_in(room, number, Phase.REVIEW), guards.revealed(room, number)
    theirs, pair = round.claims.get(player, frozenset()), len(wanted.answers) == 2
    if wanted in theirs:
        return []
    if not (pair or room.rules.answers_can_be_challenged):
        raise Refusal(
            "only_dittos",
            _("In %(game)s, only dittos can be challenged.") % {"game": room.rules.title},
        )
    if pair and any(pool.group_of[answer].fault for answer in wanted.answers):
        raise Refusal("void_answer", _("One of these answers does not count."))
    if holds(pool, wanted.answers) == wanted.holds:
        raise Refusal(
            "already_matched" if pair and wanted.holds else "already_so", _("That is so already.")
        )
    if round.jury and wanted.answers[0] in round.jury.fallen:
        raise Refusal("already_decided", _("The jury has struck that out. Its writer may appeal."))
    if is_decided(round, wanted.answers):
        raise Refusal("already_decided", _("That has already been decided."))
    if len(theirs) >= CLAIMS_A_CARD:
        raise Refusal(
            "limit_reached",
            ngettext(
                "You may make %(most)s claim on a card.",
                "You may make %(most)s claims on a card.",
                CLAIMS_A_CARD,
            )
            % {"most": CLAIMS_A_CARD},
        )
    return [e.ClaimMade(number, player, wanted.answers, wanted.holds)]


def rule(room: Room, number: int, found: Sequence[Sides], verdict: bool, note: UUID) -> list[Event]:
    """It cuts short any vote on the same answers, and may come after the finish."""
    require_status(room, Status.PLAYING, Status.PAUSED, Status.FINISHED)
    guards.revealed(room, number)
    round, events = room.round_numbered(number), list[Event]()
    if len(round.rulings) >= _RULINGS_A_CARD:
        raise Refusal(
            "limit_reached",
            ngettext(
                "A card can have %(most)s ruling at most.",
                "A card can have %(most)s rulings at most.",
                _RULINGS_A_CARD,
            )
            % {"most": numeral(_RULINGS_A_CARD)},
        )
    for sides in found:
        asked = [set(side) for side in sides]
        latest = [each for each in round.rulings if _speaks_of(each.sides, asked)][-1:]
        votes = [id for id, vote in round.votes.items() if _speaks_of(vote.sides, asked)]
        as_it_is = holds(guards.revealed(room, number), [side[0] for side in sides]) == verdict
        if as_it_is and not votes and [r.result for r in latest] == [Verdict.that(verdict)]:
            continue
        events += [_closed(room, number, id) for id in votes]
        events += ruled(after(room, events), number, sides, verdict, Author.REFEREE, note)
    if not events:
        return []
    events += rescored(after(room, events), number)
    return events + ending.corrected(after(room, events), note)


def open_vote(room: Room, context: Context, number: int, sides: Sides) -> list[Event]:
    round, asked = round_in(room, number, Phase.REVIEW), [set(side) for side in sides]
    if any(_speaks_of(vote.sides, asked) for vote in round.votes.values()):
        return []
    if len(round.votes) >= _OPEN_VOTES:
        raise Refusal(
            "limit_reached",
            ngettext(
                "A card can have %(most)s vote open at once.",
                "A card can have %(most)s votes open at once.",
                _OPEN_VOTES,
            )
            % {"most": _OPEN_VOTES},
        )
    deadline = room.review_until or context.after(room.settings.vote_seconds)
    return [e.VoteOpened(number, f"v{number}-{round.votes_opened + 1}", sides, deadline)]


def cast(room: Room, context: Context, number: int, vote: str, accept: bool) -> list[Event]:
    require_playing(room, context.by)
    round = round_in(room, number, Phase.REVIEW)
    if vote in round.votes:
        return [e.BallotCast(number, vote, context.by, accept)]
    if vote in {f"v{number}-{n + 1}" for n in range(round.votes_opened)}:
        raise Refusal("already_decided", _("That vote has closed."))
    raise NotFound(_("There is no such vote."))


def votes_due(room: Room, context: Context) -> list[Event]:
    people = room.board.people
    for round in room.rounds:
        for id, vote in round.votes.items():
            complete = len(vote.ballots) >= len(people) > 0 and vote.ballots.keys() >= set(people)
            if complete or context.now >= vote.deadline:
                return _counted(room, round.number, id)
    return []


def count_verdicts(room: Room, number: int, context: Context, *, last: bool = False) -> list[Event]:
    if number not in sittings.in_session(room):
        return []
    new = context.verdicts(room, number, last)
    given: list[Event] = [e.VerdictsGiven(number, new)] if new else []
    return given + rescored(after(room, given), number)


def end_review(room: Room, number: int, context: Context) -> list[Event]:
    """The jury's verdicts and any open votes are counted as they stand."""
    events = count_verdicts(room, number, context, last=True)
    for vote in room.round_numbered(number).votes:
        events += _counted(after(room, events), number, vote)
    return [*events, e.RoundClosed(number)]


def _speaks_of(sides: Sides, asked: Sequence[set[AnswerId]]) -> bool:
    return len(sides) == len(asked) and any(
        all(not wanted.isdisjoint(side) for side, wanted in zip(order, asked, strict=True))
        for order in (sides, sides[::-1])
    )


def _ballots(room: Room, vote: Vote) -> dict[PlayerId, bool]:
    return {player: accept for player, accept in vote.ballots.items() if room.is_playing(player)}


def _closed(room: Room, number: int, id: str) -> e.VoteClosed:
    cast = list(_ballots(room, room.round_numbered(number).votes[id]).values())
    return e.VoteClosed(number, id, cast.count(True), cast.count(False))


def _counted(room: Room, number: int, id: str) -> list[Event]:
    """What stands is voted on as at a table. What does not needs a majority for it."""
    closed, pool = _closed(room, number, id), guards.revealed(room, number)
    vote = room.round_numbered(number).votes[id]
    if not closed.in_favour + closed.against:
        return [closed]
    answers, verdict = [side[0] for side in vote.sides], closed.in_favour > closed.against
    if holds(pool, answers):
        alone = answers if len(answers) == 1 else []
        writers = {player for answer in alone for player, _ in pool.copies(answer)}
        doubted = any(answer in pool.round.doubts for answer in alone)
        verdict = review.outcome(_ballots(room, vote), writers, doubted)[0] is Verdict.UPHELD
    events = [closed, *ruled(room, number, vote.sides, verdict, Author.PLAYERS)]
    return events + rescored(after(room, events), number)


def ruled(
    room: Room, number: int, sides: Sides, verdict: bool, by: Author, note: UUID | None = None
) -> list[Event]:
    """A ruling on a revealed card, whoever made it. The card has then to be rescored."""
    jury = room.round_numbered(number).jury
    pool = jury.pool if jury else guards.revealed(room, number)
    effect = effects.applying(pool.round, sides, verdict)
    result, by_vote = Verdict.that(verdict), by is Author.PLAYERS
    return [*effect.declared, e.AnswersRuled(number, sides, result, effect.subjects, by_vote, note)]


def rescored(room: Room, number: int) -> list[Event]:
    """With the jury's findings brought up to date, since they rest on every other ruling."""
    found = sittings.ruled(room, number)
    room = after(room, found)
    scored = points.in_hundredths(room, guards.revealed(room, number))
    changed = scored != tuple(room.round_numbered(number).points.values())
    return [*found, e.RoundRescored(number, scored)] if changed else found
