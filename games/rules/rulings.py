"""What referees and organizers decide. It outranks any vote, and may come after the game."""

from uuid import UUID

from eventlog.errors import Forbidden, Invalid, Refusal
from eventlog.events import Event
from games.rules import commands as c
from games.rules import ending, guards, review
from games.rules import events as e
from games.rules.context import Context
from games.rules.evolve import evolve
from games.rules.groups import Groups, copies_of, tally
from games.rules.pieces import Verdict
from games.rules.state import Game, Phase, Round, Status


def rule_on_ditto(game: Game, command: c.RuleOnDitto, context: Context) -> list[Event]:
    round = _round_to_rule_on(game, command, command.round)
    ditto = guards.disputable_ditto(round, command.ditto)
    restoring = command.stands and not round.stands(ditto.id)
    if restoring and Groups(round).together(ditto.answer, ditto.matches):
        raise Refusal("already_matched", "Another ditto already joins these answers.")
    ruled = e.DittoRuled(round.number, ditto.id, Verdict.that(command.stands), command.note)
    return _with_consequences(game, ruled, [ditto.id], context)


def rule_on_answer(game: Game, command: c.RuleOnAnswer, context: Context) -> list[Event]:
    round = _round_to_rule_on(game, command, command.round)
    answer = guards.valid_answer(round, command.answer)
    copies = copies_of(round, answer.id)
    voted_on = any(challenge.answer in copies for challenge in round.open_challenges)
    answers = copies if command.copies or voted_on else [answer.id]
    ruled = e.AnswerRuled(round.number, tuple(answers), Verdict.that(command.stands), command.note)
    return _with_consequences(game, ruled, answers, context)


def enter_result(game: Game, command: c.EnterResult, context: Context) -> list[Event]:
    """A paper result, which ends the game, or a correction of the result it has."""
    if command.authority is not c.Authority.ORGANIZER:
        raise Forbidden("not_organizer", "Only an organizer can enter a result.")
    guards.require_status(game, Status.PLAYING, Status.PAUSED, Status.FINISHED, Status.ABANDONED)
    if strangers := command.scores.keys() - game.seats.keys():
        raise Invalid("scores", f"Player {min(strangers)} is not at this table.")
    if missing := game.seats.keys() - command.scores.keys():
        raise Invalid("scores", f"Player {min(missing)} has no score.")
    result = ending.result(game, command.scores, paper=True)
    return [(e.ResultCorrected if game.result else e.GameFinished)(result, command.note)]


def _round_to_rule_on(game: Game, command: c.Command, number: int) -> Round:
    if command.authority is c.Authority.NONE:
        raise Forbidden("not_referee", "Only a referee or an organizer can make a ruling.")
    if game.result and command.authority is not c.Authority.ORGANIZER:
        raise Forbidden("not_organizer", "Only an organizer can correct a finished game.")
    guards.require_status(game, Status.PLAYING, Status.PAUSED, Status.FINISHED)
    if game.result and game.result.paper:
        raise Refusal("paper_result", "This game's result was entered by hand; correct that.")
    round = game.round_numbered(number)
    if not round.revealed or (game.ended and round.phase is not Phase.CLOSED):
        raise Refusal("wrong_phase", f"Round {number} has nothing to rule on.")
    return round


def _with_consequences(
    game: Game, ruled: e.DittoRuled | e.AnswerRuled, subjects: list[str], context: Context
) -> list[Event]:
    round = game.round_numbered(ruled.round)
    if round.phase is Phase.CLOSED:
        return [ruled, *_rescored(evolve(game, ruled), round.number, ruled.note)]
    votes_cut_short = [
        e.ChallengeResolved(
            round.number, vote.id, ruled.result, review.ballots_that_count(game, vote)
        )
        for vote in round.open_challenges
        if (vote.ditto or vote.answer) in subjects
    ]
    return [ruled, *votes_cut_short, *review.time_to_respond(game, context)]


def _rescored(game: Game, number: int, note: UUID) -> list[Event]:
    rescored = e.RoundRescored(number, *tally(game, game.round_numbered(number)))
    if game.result is None:
        return [rescored]
    # The difference, not the new totals: the result may already have been corrected by hand.
    after = evolve(game, rescored)
    scores = {
        player: max(0, score + after.totals.get(player, 0) - game.totals.get(player, 0))
        for player, score in game.scores.items()
    }
    return [rescored, e.ResultCorrected(ending.result(after, scores), note)]
