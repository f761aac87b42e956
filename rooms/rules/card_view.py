"""Showing one of a room's cards: what everyone sees of it, and each player's own answers."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, takewhile

from msgspec.structs import replace

from games.rules.context import Sheet
from games.rules.pieces import AnswerId, Card, Outcome, PlayerId
from games.rules.reveal import marks_on
from games.rules.round_state import Phase
from games.rules.secrecy import MASK
from games.rules.shapes import SheetView
from games.rules.state import Status
from matching import DoubtReason
from rooms.rules import shapes
from rooms.rules.disputes import CLAIMS_A_CARD, holds, is_decided
from rooms.rules.events import JuryFinding
from rooms.rules.jury_shapes import JudgedAnswer, JuryCount, RoomAppeal, RoomJury
from rooms.rules.points import Tables
from rooms.rules.pool import Group, Pool
from rooms.rules.state import Claim, Jury, Room, RoomRound

_GROUPS, _LONE = 10, 6  # for a single prompt. A list has half as many for each
_ALSO = 3
_JUDGED = 6
_LONE_CANDIDATES = 4  # times as many as are shown


@dataclass(frozen=True)
class Sources:
    """What a view needs beyond the log. Each but the last two is given a round's number."""

    prompts: Callable[[int], Sequence[Card]]
    texts: Callable[[int, Collection[AnswerId]], Mapping[AnswerId, str]]
    sheet: Callable[[int, PlayerId], Sheet | None]
    handed_in: Callable[[int], int]
    doubt: Callable[[int, int, str], DoubtReason | None]  # also a prompt's index, and a text
    names: Mapping[PlayerId, str]
    is_masked: Callable[[str], bool]


@dataclass
class Made:
    """What has been worked out of one state of a room, and is the same for all its viewers."""

    room: shapes.RoomView | None = None
    # By number, and whether it is unmasked.
    cards: dict[tuple[int, bool], shapes.RoomRoundView] = field(default_factory=dict)
    tables: dict[int, Tables] = field(default_factory=dict)


class CardView:
    def __init__(
        self, room: Room, round: RoomRound, sources: Sources, made: Made, *, unmasked: bool
    ) -> None:
        self._room, self._round, self._sources, self._unmasked = room, round, sources, unmasked
        self._made, self._running = made, room.status is Status.PLAYING

    def shown_to(self, player: PlayerId | None) -> shapes.RoomRoundView:
        round = self._round
        if player is None or not round.cards:
            return self._shared
        sheet = self._sources.sheet(round.number, player)
        if round.pool is None:
            answers = unrevealed(self._room, round.number, sheet, self._sources)
        elif sheet and player in round.points:
            answers = self._revealed(round.pool, player, sheet)
        else:
            sheet, answers = None, []
        votes = zip(self._shared.votes, round.votes.values(), strict=True)
        claims = sorted(round.claims.get(player, ()), key=lambda claim: claim.answers)
        may_claim = self._shared.phase is Phase.REVIEW and self._room.is_playing(player)
        return replace(
            self._shared,
            sheet=SheetView(sheet.revision, sheet.final) if sheet else None,
            answers=answers,
            points=round.points[player] / 100 if player in round.points else None,
            votes=[replace(shown, my_vote=vote.ballots.get(player)) for shown, vote in votes],
            claims=[self._claim(claim) for claim in claims],
            claims_left=CLAIMS_A_CARD - len(claims) if may_claim else 0,
            appeal=self._appeal(player),
        )

    def groups(self, groups: Sequence[Group]) -> list[shapes.AnswerGroup]:
        pool = self._round.pool
        assert pool
        texts = self._texts([id for group in groups for id in group.answers[: _ALSO + 1]])
        return [
            shapes.AnswerGroup(
                id=group.id,
                slot=pool.round.answers[group.id].slot,
                text=self._masked(texts[group.id]),
                count=group.size,
                also=[
                    self._masked(texts[id], texts[group.id])
                    for id in group.answers[1 : _ALSO + 1]
                    if texts[id]
                ],
                fault=group.fault,
                doubt=pool.round.doubts.get(group.id),
                hidden=self._sources.is_masked(texts[group.id]),
            )
            for group in groups
        ]

    def texts(self, answers: Sequence[AnswerId]) -> list[str]:
        texts = self._texts(answers)
        return [self._masked(texts[answer]) for answer in answers]

    @cached_property
    def _shared(self) -> shapes.RoomRoundView:
        """With the parts that can change within one state."""
        round, cards = self._round, self._made.cards
        if (key := (round.number, self._unmasked)) not in cards:
            cards[key] = self._of_the_state()
        shown = replace(cards[key])
        if round.cards:
            shown.prompts = [card.text for card in self._sources.prompts(round.number)]
            sealed = round.pool or round.retry_at
            shown.handed_in = len(round.sealed) if sealed else self._sources.handed_in(round.number)
        return shown

    def _of_the_state(self) -> shapes.RoomRoundView:
        round, room = self._round, self._room
        phase = Phase.CLOSED if room.ended else round.phase
        shown = shapes.RoomRoundView(round.number, phase, room.language)
        shown.deadline = round.deadline if self._running and not self._room.awaits_judge else None
        if round.cards:
            shown.letter, shown.timer_starts = round.letter, round.timer_starts
            shown.judging = round.retry_at is not None and not room.ended
        if pool := round.pool:
            shown.groups, shown.lone = self._highlights(pool)
            shown.jury = self._jury(round.jury) if round.jury else None
            shown.votes = [
                shapes.RoomVote(
                    id,
                    pool.round.answers[vote.sides[0][0]].slot,
                    self.texts([side[0] for side in vote.sides]),
                    vote.deadline if self._running else None,
                    my_vote=None,
                )
                for id, vote in round.votes.items()
            ]
        return shown

    def _claim(self, claim: Claim) -> shapes.RoomClaim:
        pool, answers = self._round.pool, claim.answers
        assert pool
        slot, texts = pool.round.answers[answers[0]].slot, self.texts(answers)
        if holds(pool, answers) == claim.holds:
            return shapes.RoomClaim(slot, texts, "granted")
        refused = is_decided(self._round, answers) or self._round.jury_has_settled(answers)
        return shapes.RoomClaim(slot, texts, "refused" if refused else "waiting")

    def _jury(self, jury: Jury) -> RoomJury:
        def best(findings: Iterable[JuryFinding]) -> list[JudgedAnswer]:
            most = sorted(findings, key=lambda found: (-found.no, found.yes))[: 2 * _JUDGED]
            texts = self._texts([found.question[0] for found in most])
            judged = (
                JudgedAnswer(
                    found.yes + found.no, found.no, jury.pool.round.answers[id].slot, texts[id]
                )
                for found in most
                if texts[id := found.question[0]] and not self._sources.is_masked(texts[id])
            )
            return list(islice(judged, _JUDGED))

        fell = dict.fromkeys(jury.fallen.values())
        return RoomJury(
            jurors=len(jury.verdicts),
            read=jury.ruled.read if jury.ruled else 0,
            questions=jury.ruled.questions if jury.ruled else 0,
            struck_out=len(fell),
            fell=best(fell),
            survived=best(f for f in jury.findings if f.holds and f.no and len(f.question) == 1),
        )

    def _appeal(self, player: PlayerId) -> RoomAppeal | None:
        jury, pool = self._round.jury, self._round.pool
        if not (jury and pool and (answer := jury.appeals.get(player))):
            return None
        slot = pool.round.answers[answer].slot
        if answer in jury.fallen:
            return RoomAppeal(slot, "waiting")
        return RoomAppeal(slot, "granted" if holds(pool, [answer]) else "refused")

    def _highlights(self, pool: Pool) -> tuple[list[shapes.AnswerGroup], list[shapes.AnswerGroup]]:
        share = 1 if len(self._round.cards) == 1 else 2
        largest: list[Group] = []
        alone: list[Group] = []
        for slot, groups in pool.groups.items():
            shared = takewhile(lambda group: group.size > 1, groups)
            largest += islice((group for group in shared if not group.fault), _GROUPS // share)
            alone += pool.lone[slot][: _LONE * _LONE_CANDIDATES // share]
        shown = self.groups([*largest, *alone])
        # Nobody can measure wit. The longer of the answers that are like no other come closest.
        candidates = [group for group in shown[len(largest) :] if group.text and not group.hidden]
        candidates.sort(key=lambda group: -min(len(group.text), 30))
        lone_shown = [
            group
            for slot in pool.groups
            for group in islice((g for g in candidates if g.slot == slot), _LONE // share)
        ]
        return shown[: len(largest)], lone_shown

    @cached_property
    def _tables(self) -> Tables:
        round, tables = self._round, self._made.tables
        assert round.pool
        if round.number not in tables:
            tables[round.number] = Tables(self._room, round.pool)
        return tables[round.number]

    def _revealed(self, pool: Pool, player: PlayerId, sheet: Sheet) -> list[shapes.RoomAnswer]:
        rules, lines = self._room.rules, list(pool.on(pool.sheet_of[player]))
        groups = [pool.group_of[answer.id] for _, answer, _ in lines]
        heads = self._texts([group.id for group in groups])
        shown, fallen = [], self._round.jury.fallen if self._round.jury else {}
        for (slot, answer, fault), group in zip(lines, groups, strict=True):
            text, size, fell = sheet.answers[slot], group.size, fallen.get(answer.id)
            shown.append(
                shapes.RoomAnswer(
                    slot,
                    text,
                    fault or (rules.when_shared if size > 1 else rules.when_alone),
                    answer.worth,
                    pool.round.doubts.get(answer.id),
                    group=text if group.id == answer.id else self._masked(heads[group.id]),
                    count=size,
                    chance=0.0 if fault else round(self._tables.chance(size), 4),
                    struck_out=JuryCount(fell.yes + fell.no, fell.no) if fell else None,
                )
            )
        return shown

    def _texts(self, answers: Collection[AnswerId]) -> Mapping[AnswerId, str]:
        return self._sources.texts(self._round.number, answers)

    def _masked(self, text: str, *heading_its_group: str) -> str:
        is_masked = any(map(self._sources.is_masked, (text, *heading_its_group)))
        return MASK if is_masked and not self._unmasked else text


def unrevealed(
    room: Room, number: int, sheet: Sheet | None, sources: Sources
) -> list[shapes.RoomAnswer]:
    if sheet is None:
        return []
    return [
        shapes.RoomAnswer(
            slot,
            text := sheet.answers[slot],
            mark.void or Outcome.PENDING,
            mark.worth,
            None if mark.void else sources.doubt(number, room.rules.prompt_of(slot), text),
        )
        for slot, mark in marks_on(room, room.dealt(number)[1], sheet).items()
    ]
