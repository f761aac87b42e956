"""What waits for the host: appeals, then claims, suggestions and doubts by their points."""

from collections import ChainMap, Counter
from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from functools import cache, reduce
from itertools import islice
from operator import or_

from eventlog.events import Value
from games.rules.kinds import Kind
from games.rules.pieces import AnswerId, Outcome, PlayerId
from games.rules.round_state import Phase
from rooms.rules import appeals, disputes
from rooms.rules.points import Tables
from rooms.rules.pool import Group, Pool
from rooms.rules.state import Claim, Room, RoomRound

_SAMPLE = 20  # of an answer's writers, who stand for the rest in a crowd


class Raised(StrEnum):
    APPEAL = "appeal"
    CLAIM = "claim"
    SUGGESTION = "suggestion"
    DOUBT = "doubt"


class Waiting(Value, frozen=True):
    round: int
    raised: Raised
    answers: tuple[AnswerId, ...]
    wanted: bool  # that they match, or that it stands
    claims: int
    points: float  # that would change hands
    voting: bool


def waiting(room: Room) -> list[Waiting]:
    in_review = [round for round in room.rounds if round.phase is Phase.REVIEW and not room.ended]
    found = [each for round in in_review for each in _on_card(room, round)]
    return [*_appealed(room), *sorted(found, key=lambda each: (-each.points, -each.claims))]


def _appealed(room: Room) -> Iterator[Waiting]:
    """They outlast the review, and the finish."""
    for round in room.rounds:
        for answer, times in Counter(appeals.open_appeals(room, round)).items():
            assert round.pool
            tables = Tables(room, round.pool)
            stake = _at_stake(room.rules, round.pool, tables, Claim((answer,), True))
            yield Waiting(round.number, Raised.APPEAL, (answer,), True, times, stake, voting=False)


def _on_card(room: Room, round: RoomRound) -> Iterator[Waiting]:
    pool = round.pool
    assert pool
    tables = Tables(room, pool)

    def unsettled(claims: Iterable[Claim]) -> Iterator[Claim]:
        return (_by_group(pool, c) for c in claims if not round.jury_has_settled(c.answers))

    claims = Counter(
        claim
        for player, theirs in round.claims.items()
        if room.is_playing(player)
        for claim in set(unsettled(theirs))
    )
    suggested = (Claim((s.answer, s.matches), True) for s in pool.round.suggestions)
    doubts = (answer for answer in pool.round.doubts if not round.jury_has_settled([answer]))
    raised = {
        **{Claim((answer,), False): Raised.DOUBT for answer in doubts},
        **dict.fromkeys(unsettled(suggested), Raised.SUGGESTION),
        **dict.fromkeys(claims, Raised.CLAIM),
    }
    voted_on = [{a for side in vote.sides for a in side} for vote in round.votes.values()]
    for claim, how in raised.items():
        answers = claim.answers
        faulty = len(answers) == 2 and any(pool.group_of[answer].fault for answer in answers)
        if (
            faulty
            or disputes.holds(pool, answers) == claim.holds
            or disputes.is_decided(round, answers)
        ):
            continue
        voting = any(each.issuperset(answers) for each in voted_on)
        stake = _at_stake(room.rules, pool, tables, claim)
        if stake or how is Raised.CLAIM:
            yield Waiting(round.number, how, answers, claim.holds, claims[claim], stake, voting)


def _by_group(pool: Pool, claim: Claim) -> Claim:
    """All who would join the same two groups are asking one thing."""
    joining = claim.holds and len(claim.answers) == 2
    answers = [pool.group_of[answer].id if joining else answer for answer in claim.answers]
    return Claim(tuple(sorted(answers)), claim.holds)


def _if_granted(pool: Pool, claim: Claim) -> list[Group]:
    """The groups that would take the place of those that it speaks of."""

    def group(answers: Collection[AnswerId], fault: Outcome | None = None) -> Group:
        return Group(tuple(answers), reduce(or_, (pool.writers[id] for id in answers), 0), fault)

    members = dict.fromkeys(id for answer in claim.answers for id in pool.group_of[answer].answers)
    if claim.holds:
        return [group(members)]
    if len(claim.answers) == 1:
        return [group(members, Outcome.REJECTED)]
    rarer = min(claim.answers, key=lambda answer: pool.writers[answer].bit_count())
    return [group([rarer]), group([id for id in members if id != rarer])]


def _at_stake(kind: Kind, pool: Pool, tables: Tables, claim: Claim) -> float:
    """Each writer's lines for that prompt are scored both ways."""
    granted = {id: group for group in _if_granted(pool, claim) for id in group.answers}
    group_of = ChainMap(granted, pool.group_of)
    prompt = kind.prompt_of(pool.round.answers[claim.answers[0]].slot)
    now, then = tables.totals(pool.group_of), tables.totals(group_of)

    @cache
    def change(lines: tuple[int, ...]) -> float:
        return abs(then(lines) - now(lines)) / tables.count

    stakes: dict[PlayerId, float] = {}
    for answer in granted:
        weight = max(pool.writers[answer].bit_count() / _SAMPLE, 1)
        for player, _ in islice(pool.copies(answer), _SAMPLE):
            lines = enumerate(pool.sheet_of[player])
            stakes[player] = weight * change(
                tuple(a for n, a in lines if kind.prompt_of(n) == prompt)
            )
    return sum(stakes.values())
