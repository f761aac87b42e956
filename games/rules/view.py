"""Showing a game to one viewer."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from games.rules import ending, review, secrecy, shapes
from games.rules.context import Sheets
from games.rules.groups import Groups, tally
from games.rules.pieces import Outcome, PlayerId
from games.rules.reveal import answers_on
from games.rules.secrecy import Sight, Viewer
from games.rules.state import Challenge, Ditto, Game, Phase, Round, Status


def view(
    game: Game,
    viewer: Viewer,
    *,
    id: UUID,
    version: int,
    now: datetime,
    names: Mapping[PlayerId, str],
    sheets: Sheets,
) -> shapes.GameView:
    seated, scores = viewer.sight is Sight.SEATED, game.scores
    place = _places(game)
    return shapes.GameView(
        id=id,
        kind=game.kind,
        code=game.code if seated else None,
        host=game.host,
        settings=game.settings,
        status=game.status,
        version=version,
        server_time=now,
        rounds_total=game.rounds_total,
        winners=[player for player in game.seats if game.result and place[player] == 1],
        players=[
            shapes.SeatView(p, names[p], scores[p], place[p], seat.active, seat.silent, seat.bot)
            for p, seat in game.seats.items()
        ],
        round=round_view(game, game.round, viewer, sheets) if game.rounds else None,
        ranked=game.ranked,
        scope=game.scope or None,
        referee_called_by=game.waiting_for_referee,
        abandoned_because=game.abandonment,
        rematch=shapes.Rematch(*game.rematch) if game.rematch and seated else None,
    )


def round_view(game: Game, round: Round, viewer: Viewer, sheets: Sheets) -> shapes.RoundView:
    sheets = secrecy.visible_sheets(round, sheets, viewer)
    round = secrecy.visible_round(round, viewer)
    in_hand = not game.ended and round.phase is not Phase.CLOSED
    watching = viewer.sight >= Sight.WATCHING
    own = sheets.get(viewer.player) if viewer.player else None

    points, outcomes, suggestions = round.points, round.outcomes, []
    if in_hand and watching and round.phase is Phase.REVIEW:
        points, outcomes = tally(game, round)
        suggestions = list(filter(Groups(round).worth_suggesting, round.suggestions))
    answers = list(round.answers.values())
    if own and viewer.player and not round.revealed:
        answers = answers_on(game, round, viewer.player, own)

    return shapes.RoundView(
        number=round.number,
        phase=round.phase if in_hand else Phase.CLOSED,
        leader=round.leader,
        tie_break=round.tie_break,
        writers=list(round.writers),
        timer_starts=round.timer_starts,
        deadline=round.deadline if in_hand and game.status is Status.PLAYING else None,
        prompts=[card.text for card in round.cards],
        letter=round.letter,
        submitted=list(round.submitted),
        ready=list(round.ready),
        waiting_for=waiting_for(game) if in_hand and watching else [],
        sheet=shapes.SheetView(own.revision, own.final) if own else None,
        answers=[
            shapes.AnswerView(
                id=answer.id,
                player=answer.player,
                slot=answer.slot,
                text=sheets[answer.player].answers[answer.slot],
                outcome=outcomes.get(answer.id) or answer.void or Outcome.PENDING,
                worth=answer.worth,
            )
            for answer in answers
        ],
        dittos=[_ditto(round, ditto) for ditto in round.dittos.values()],
        suggestions=suggestions,
        challenges=[_challenge(game, each, viewer) for each in round.challenges.values()],
        points=points,
    )


def waiting_for(game: Game) -> list[PlayerId]:
    if game.ended or not game.rounds:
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


def _challenge(game: Game, challenge: Challenge, viewer: Viewer) -> shapes.ChallengeView:
    ballots = secrecy.visible_ballots(challenge, viewer)
    stopped = game.status is not Status.PLAYING and not challenge.result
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
    )
