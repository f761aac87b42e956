"""What referees and organizers decide. It outranks any vote, and may come after the game."""

from functools import partial

from eventlog.errors import Forbidden, Invalid, Refusal
from eventlog.events import Event
from games.rules import commands as c
from games.rules import effects, ending, guards
from games.rules import events as e
from games.rules.context import Context
from games.rules.evolve import after
from games.rules.groups import Groups, copies_of
from games.rules.pieces import Verdict
from games.rules.state import Game, Phase, Round, Status


def rule(game: Game, command: c.Rule, context: Context) -> list[Event]:
    round, verdict = _round_to_rule_on(game, command, command.round), Verdict.that(command.stands)
    ruled: list[Event]
    if command.ditto is not None:
        ditto = guards.disputable_ditto(round, command.ditto)
        restoring = command.stands and not round.stands(ditto.id)
        if restoring and Groups(round).together(ditto.answer, ditto.matches):
            raise Refusal("already_matched", "Another ditto already joins these answers.")
        ruled = [e.DittoRuled(round.number, ditto.id, verdict, command.note)]
    elif command.matches is not None:
        pair = command.answer, command.matches
        guards.require_comparable(game, round, *pair)
        sides = tuple(tuple(copies_of(round, answer)) for answer in pair)
        if command.matches in sides[0]:
            raise Refusal("identical_answers", "Identical answers always match.")
        effect = effects.applying(round, sides, command.stands)
        on_pair = e.PairRuled(round.number, *pair, verdict, effect.subjects, command.note)
        ruled = [*effect.declared, on_pair]
    else:
        ruled = _on_answer(game, round, command, context)
    return ruled + effects.consequences(after(game, ruled), round.number, command.note, context)


def _on_answer(game: Game, round: Round, command: c.Rule, context: Context) -> list[Event]:
    answer = (guards.any_answer if command.stands else guards.valid_answer)(round, command.answer)
    identical = partial(effects.identical_to, game, round, context.sheets(round.number))
    if void := round.void(answer.id):
        copies = [copy for copy in identical(answer.id) if round.void(copy) is void]
    else:
        copies = copies_of(round, answer.id)
    voted_on = any(challenge.answer in copies for challenge in round.open_challenges)
    answers = tuple(copies) if command.copies or voted_on else (answer.id,)
    declared = effects.upholding(round, answers, identical).declared if command.stands else ()
    ruled = e.AnswerRuled(round.number, answers, Verdict.that(command.stands), command.note)
    return [*declared, ruled]


def enter_result(game: Game, command: c.EnterResult, context: Context) -> list[Event]:
    """A paper result, which ends the game, or a correction of the result it has."""
    if command.authority is not c.Authority.ORGANIZER:
        raise Forbidden("not_organizer", "Only an organizer can enter a result.")
    guards.require_unvoided(game)
    guards.require_status(game, Status.PLAYING, Status.PAUSED, Status.FINISHED, Status.ABANDONED)
    if strangers := command.scores.keys() - game.seats.keys():
        raise Invalid("scores", f"Player {min(strangers)} is not at this table.")
    if missing := game.seats.keys() - game.absent - command.scores.keys():
        raise Invalid("scores", f"Player {min(missing)} has no score.")
    result = ending.result(game, command.scores, paper=True)
    return [(e.ResultCorrected if game.result else e.GameFinished)(result, command.note)]


def _round_to_rule_on(game: Game, command: c.Command, number: int) -> Round:
    if command.authority is c.Authority.NONE:
        raise Forbidden("not_referee", "Only a referee or an organizer can make a ruling.")
    if game.result and command.authority is not c.Authority.ORGANIZER:
        raise Forbidden("not_organizer", "Only an organizer can correct a finished game.")
    guards.require_unvoided(game)
    guards.require_status(game, Status.PLAYING, Status.PAUSED, Status.FINISHED)
    if game.result and game.result.paper:
        raise Refusal("paper_result", "This game's result was entered by hand; correct that.")
    round = game.round_numbered(number)
    if not round.revealed or (game.ended and round.phase is not Phase.CLOSED):
        raise Refusal("wrong_phase", f"Round {number} has nothing to rule on.")
    return round
