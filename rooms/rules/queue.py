"""What waits for the host's word: claims, suggestions and doubts, the most points first."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from eventlog.events import Value
from games.rules.pieces import AnswerId
from games.rules.state import Phase
from rooms.rules import disputes
from rooms.rules.points import Tables
from rooms.rules.pool import Pool
from rooms.rules.state import Claim, Room, RoomRound


class Raised(StrEnum):
    CLAIM = "claim"
    SUGGESTION = "suggestion"
    DOUBT = "doubt"


class Waiting(Value, frozen=True):
    round: int
    raised: Raised
    answers: tuple[AnswerId, ...]
    wanted: bool  # that they match, or that it stands
    claims: int
    points: float  # that would change hands, without any bonus for a whole sheet
    voting: bool


def waiting(room: Room) -> list[Waiting]:
    in_review = [round for round in room.rounds if round.phase is Phase.REVIEW and not room.ended]
    found = [each for round in in_review for each in _on_card(room, round)]
    return sorted(found, key=lambda each: (-each.points, -each.claims))


def _on_card(room: Room, round: RoomRound) -> Iterator[Waiting]:
    pool = round.pool
    assert pool
    tables = Tables(room.rules, len(pool.players), room.table_size)
    claims = Counter(
        claim
        for player, theirs in round.claims.items()
        if room.is_playing(player)
        for claim in {_by_group(pool, each) for each in theirs}
    )
    suggested = (Claim((s.answer, s.matches), True) for s in pool.round.suggestions)
    raised = {
        **{Claim((answer,), False): Raised.DOUBT for answer in pool.round.doubts},
        **{_by_group(pool, claim): Raised.SUGGESTION for claim in suggested},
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
        stake = _at_stake(pool, tables, claim)
        if stake or how is Raised.CLAIM:
            yield Waiting(round.number, how, answers, claim.holds, claims[claim], stake, voting)


def _by_group(pool: Pool, claim: Claim) -> Claim:
    """All who would join the same two groups are asking one thing."""
    joining = claim.holds and len(claim.answers) == 2
    answers = [pool.group_of[answer].id if joining else answer for answer in claim.answers]
    return Claim(tuple(sorted(answers)), claim.holds)


def _at_stake(pool: Pool, tables: Tables, claim: Claim) -> float:
    groups = [pool.group_of[answer] for answer in claim.answers]
    own = min((pool.writers[answer] for answer in claim.answers), key=int.bit_count)
    if len(groups) == 1:
        return own.bit_count() * tables.chance(groups[0].size)
    whole = groups[0].writers | groups[1].writers
    parts = [group.writers for group in groups] if claim.holds else [own, whole & ~own]
    together = tables.chance(whole.bit_count())
    sizes = [part.bit_count() for part in parts if part]
    return sum(size * abs(together - tables.chance(size)) for size in sizes)
