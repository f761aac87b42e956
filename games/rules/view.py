"""Showing a game to one viewer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from msgspec.structs import replace

from games.rules import ending, review, secrecy, shapes, table
from games.rules.context import Sheets, text_of
from games.rules.groups import Groups, tally
from games.rules.pieces import Answer, Card, Outcome, PlayerId, VoteRule
from games.rules.reveal import answers_on
from games.rules.round_state import Challenge, Ditto, Phase, Round
from games.rules.secrecy import Sight, Viewer
from games.rules.state import Game, Status
from matching import DoubtReason, caseless


@dataclass(frozen=True)
class Wording:
    """What a view needs to know of texts, beyond the log."""

    prompt: Callable[[Card], str] = lambda card: card.text
    is_masked: Callable[[str], bool] = lambda text: False
    doubt: Callable[[Card, str], DoubtReason | None] = lambda card, text: None  # before the reveal


_PLAIN = Wording()


class RoundViews:
    """Of one round. What viewers share is worked out once, as an onlooker's view, so that it can
    hold nothing private. Of the `sheets`, only those that were revealed are kept."""

    def __init__(self, game: Game, round: Round, sheets: Sheets, wording: Wording) -> None:
        self._game, self._round, self._wording = game, round, wording
        self._revealed = sheets if round.revealed else {}
        self._shared: dict[Sight, shapes.RoundView] = {}

    def shared_by(self, viewer: Viewer) -> shapes.RoundView:
        if (sight := min(viewer.sight, Sight.WATCHING)) not in self._shared:
            shown = _round(self._game, self._round, sight, self._revealed, self._wording)
            self._shared[sight] = shown
        return self._shared[sight]

    def shown_to(self, viewer: Viewer, unrevealed: Sheets) -> shapes.RoundView:
        shared, sheets = self.shared_by(viewer), self._revealed or unrevealed
        return _as_seen_by(shared, self._game, self._round, viewer, sheets, self._wording)


class Views:
    """Of one state of a game, for any number of viewers."""

    def __init__(
        self,
        game: Game,
        *,
        id: UUID,
        version: int,
        now: datetime,
        names: Mapping[PlayerId, str],
        sheets: Sheets,
        wording: Wording = _PLAIN,
        last_ruling: str | None = None,
        league_filter: bool = False,
    ) -> None:
        self._game, self._last_ruling = game, last_ruling
        self.shared = replace(_public(game, id, version, now, names), league_filter=league_filter)
        self.round = RoundViews(game, game.round, sheets, wording) if game.rounds else None

    def shown_to(self, viewer: Viewer, unrevealed: Sheets, now: datetime) -> shapes.GameView:
        game, round = self._game, self.round and self.round.shown_to(viewer, unrevealed)
        shown = replace(self.shared, server_time=now, round=round)
        if viewer.sight is Sight.SEATED:
            shown.code, shown.me = game.code, viewer.player
            shown.seat_links, shown.last_ruling = list(game.seat_links), self._last_ruling
            shown.rematch = shapes.Rematch(*game.rematch) if game.rematch else None
        return shown


def _public(
    game: Game, id: UUID, version: int, now: datetime, names: Mapping[PlayerId, str]
) -> shapes.GameView:
    return shapes.GameView(
        id=id,
        kind=game.kind,
        code=None,
        host=game.host,
        settings=game.settings,
        status=game.status,
        version=version,
        server_time=now,
        rounds_total=game.rounds_total,
        winners=winners(game),
        players=_seats(game, names),
        round=None,
        ranked=game.ranked,
        scope=game.scope or None,
        referee_called_by=game.waiting_for_referee,
        abandoned_because=game.abandonment,
        rematch=None,
        me=None,
        language=game.language,
        own_cards=len(game.own_cards),
        takeover=game.takeover,
        on_paper=game.on_paper,
        unjudged=[] if game.ended else list(game.unjudged),
        skips=len(game.skips),
        held=game.held and not game.ended,
        corrected=bool(game.result and game.result.revision > 1),
        paper=bool(game.result and game.result.paper),
    )


def _as_seen_by(
    shared: shapes.RoundView,
    game: Game,
    round: Round,
    viewer: Viewer,
    sheets: Sheets,
    wording: Wording,
) -> shapes.RoundView:
    shown, sheets = replace(shared), secrecy.visible_sheets(round, sheets, viewer)

    def unrevealed(answer: Answer) -> shapes.AnswerView:
        text, doubt = text_of(answer, sheets), None
        if shared.phase is not Phase.CLOSED and not answer.void:
            doubt = wording.doubt(round.cards[game.rules.prompt_of(answer.slot)], text)
        outcome = answer.void or Outcome.PENDING
        return shapes.AnswerView(
            answer.id, answer.player, answer.slot, text, outcome, answer.worth, doubt, False
        )

    def unmasked(answer: shapes.AnswerView) -> shapes.AnswerView:
        if answer.hidden and secrecy.sees_through_masks(viewer, answer.player):
            return replace(answer, text=text_of(round.answers[answer.id], sheets))
        return answer

    if viewer.player and (own := sheets.get(viewer.player)):
        shown.sheet = shapes.SheetView(own.revision, own.final)
        if viewer.player in game.seats and not round.revealed:
            shown.answers = list(map(unrevealed, answers_on(game, round, viewer.player, own)))
    if any(answer.hidden for answer in shared.answers):
        shown.answers = list(map(unmasked, shared.answers))
    if shared.challenges:
        shown.challenges = [_challenge(game, round, c, viewer) for c in round.challenges.values()]
    return shown


def _round(
    game: Game, round: Round, sight: Sight, sheets: Sheets, wording: Wording
) -> shapes.RoundView:
    viewer, watching = Viewer(None, sight), sight is Sight.WATCHING
    sheets = secrecy.visible_sheets(round, sheets, viewer)
    round = secrecy.visible_round(round, viewer)
    in_hand = not game.ended and round.phase is not Phase.CLOSED

    points, outcomes, suggestions = round.points, round.outcomes, []
    if in_hand and watching and round.phase is Phase.REVIEW:
        points, outcomes = tally(game, round)
        suggestions = list(filter(Groups(round).worth_suggesting, round.suggestions))

    def shown(answer: Answer) -> shapes.AnswerView:
        text, doubt = text_of(answer, sheets), round.doubts.get(answer.id)
        if hidden := wording.is_masked(text):
            text = secrecy.MASK
        outcome = outcomes.get(answer.id) or answer.void or Outcome.PENDING
        return shapes.AnswerView(
            answer.id, answer.player, answer.slot, text, outcome, answer.worth, doubt, hidden
        )

    return shapes.RoundView(
        number=round.number,
        phase=round.phase if in_hand else Phase.CLOSED,
        leader=round.leader,
        tie_break=round.tie_break,
        writers=list(round.writers),
        timer_starts=round.timer_starts,
        deadline=deadline_of(game) if in_hand and not game.awaits_judge else None,
        prompts=[wording.prompt(card) for card in round.cards],
        letter=round.letter,
        submitted=[player for player in round.submitted if player in game.seats],
        ready=list(round.ready),
        waiting_for=waiting_for(game) if in_hand and watching else [],
        sheet=None,
        answers=[shown(answer) for answer in round.answers.values()],
        dittos=[_ditto(round, ditto) for ditto in round.dittos.values()],
        suggestions=suggestions,
        challenges=[_challenge(game, round, each, viewer) for each in round.challenges.values()],
        points=points,
        judging=in_hand and round.judging,
        language=game.language,
    )


def deadline_of(game: Game) -> datetime | None:
    """The clock that the table sees, if one is running."""
    running = game.status is Status.PLAYING and not game.on_paper
    return game.round.deadline if running else None


def winners(game: Game) -> list[PlayerId]:
    return [p.player for p in game.result.placings if p.place == 1] if game.result else []


def labels(game: Game, names: Mapping[PlayerId, str]) -> dict[PlayerId, str]:
    taken: set[str] = set()
    shown = {}
    for player in game.seats:
        name, suffix, number = caseless(names[player]), "", 1
        while name + suffix in taken:
            number += 1
            suffix = f" ({number})"
        taken.add(name + suffix)
        shown[player] = names[player] + suffix
    return shown


def waiting_for(game: Game) -> list[PlayerId]:
    if game.ended or not game.rounds or game.judging or game.on_paper:
        return []
    round = game.round
    if round.phase is Phase.DRAWING:
        return [round.leader]
    if round.phase is Phase.WRITING:
        return [player for player in game.writers if player not in round.submitted]
    votes = round.open_challenges
    if votes:
        return [p for p in game.attentive if any(p not in vote.ballots for vote in votes)]
    return [player for player in game.attentive if player not in round.ready]


def _seats(game: Game, names: Mapping[PlayerId, str]) -> list[shapes.SeatView]:
    scores, places, label = game.scores, _places(game), labels(game, names)
    return [
        shapes.SeatView(
            id=player,
            name=names[player],
            score=scores[player],
            place=places[player],
            active=seat.active,
            silent=seat.silent,
            bot=seat.bot,
            label=label[player],
            first_round=seat.first_round,
            removed=player in game.removed,
            absent=player in game.absent,
            can_rejoin=not seat.active and table.can_rejoin(game, player),
        )
        for player, seat in game.seats.items()
    ]


def _places(game: Game) -> dict[PlayerId, int]:
    if game.result is None:
        return ending.places(game, game.scores)
    placed = {placing.player: placing.place for placing in game.result.placings}
    return {player: placed.get(player, len(placed) + 1) for player in game.seats}


def _ditto(round: Round, ditto: Ditto) -> shapes.DittoView:
    shown = shapes.DittoView(
        ditto.id, ditto.answer, ditto.matches, ditto.by, ditto.reason, "standing"
    )
    if ditto.id in round.verdicts:
        shown.status = "upheld" if round.stands(ditto.id) else "overturned"
    elif any(challenge.ditto == ditto.id for challenge in round.open_challenges):
        shown.status = "challenged"
    return shown


def _challenge(
    game: Game, round: Round, challenge: Challenge, viewer: Viewer
) -> shapes.ChallengeView:
    ballots = secrecy.visible_ballots(challenge, viewer)
    stopped = deadline_of(game) is None and not challenge.result
    return shapes.ChallengeView(
        id=challenge.id,
        by=challenge.by,
        ditto=challenge.ditto,
        answer=challenge.answer,
        deadline=None if stopped else challenge.deadline,
        voted=list(ballots if challenge.result else review.ballots_that_count(game, challenge)),
        my_vote=ballots.get(viewer.player) if viewer.player else None,
        ballots=ballots if challenge.result else None,
        result=challenge.result,
        decided_by=_rule_that_decided(round, challenge),
    )


def _rule_that_decided(round: Round, challenge: Challenge) -> VoteRule | None:
    if challenge.cut_short:
        return VoteRule.RULING
    return review.count(round, challenge, challenge.ballots)[1] if challenge.result else None
