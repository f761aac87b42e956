"""What referees and organizers decide. It outranks any vote, and may come after the game."""

from collections.abc import Mapping
from functools import partial
from uuid import UUID

from eventlog.errors import Forbidden, Invalid, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from games.rules import effects, ending, guards
from games.rules import events as e
from games.rules.context import Authority, Context
from games.rules.evolve import after
from games.rules.groups import Groups, copies_of
from games.rules.pieces import AnswerId, DittoId, PlayerId, Verdict
from games.rules.round_state import Phase, Round
from games.rules.state import Game, Status


def on_ditto(
    game: Game, context: Context, number: int, id: DittoId, stands: bool, note: UUID
) -> list[Event]:
    round = _round_to_rule_on(game, context, number)
    ditto = guards.disputable_ditto(round, id)
    restoring = stands and not round.stands(id)
    if restoring and Groups(round).together(ditto.answer, ditto.matches):
        raise Refusal("already_matched", _("Another ditto already joins these answers."))
    ruled: list[Event] = [e.DittoRuled(number, id, Verdict.that(stands), note)]
    return ruled + effects.consequences(after(game, ruled), number, note, context)


def on_pair(
    game: Game,
    context: Context,
    number: int,
    pair: tuple[AnswerId, AnswerId],
    stands: bool,
    note: UUID,
) -> list[Event]:
    round = _round_to_rule_on(game, context, number)
    guards.require_comparable(game, round, *pair)
    sides = tuple(tuple(copies_of(round, answer)) for answer in pair)
    if pair[1] in sides[0]:
        raise Refusal("identical_answers", _("Identical answers always match."))
    effect, verdict = effects.applying(round, sides, stands), Verdict.that(stands)
    ruled = [*effect.declared, e.PairRuled(number, *pair, verdict, effect.subjects, note)]
    return ruled + effects.consequences(after(game, ruled), number, note, context)


def on_answer(
    game: Game,
    context: Context,
    number: int,
    id: AnswerId,
    stands: bool,
    note: UUID,
    with_copies: bool,
) -> list[Event]:
    round = _round_to_rule_on(game, context, number)
    answer = (guards.any_answer if stands else guards.valid_answer)(round, id)
    identical = partial(effects.identical_to, game, round, context.sheets(round.number))
    if void := round.void(answer.id):
        copies = [copy for copy in identical(answer.id) if round.void(copy) is void]
    else:
        copies = copies_of(round, answer.id)
    voted_on = any(challenge.answer in copies for challenge in round.open_challenges)
    answers = tuple(copies) if with_copies or voted_on else (answer.id,)
    declared = effects.upholding(round, answers, identical).declared if stands else ()
    ruled = [*declared, e.AnswerRuled(number, answers, Verdict.that(stands), note)]
    return ruled + effects.consequences(after(game, ruled), number, note, context)


def enter_result(
    game: Game, context: Context, scores: Mapping[PlayerId, int], note: UUID
) -> list[Event]:
    """A paper result, which ends the game, or a correction of the result it has."""
    if context.authority is not Authority.ORGANIZER:
        raise Forbidden("not_organizer", _("Only an organizer can enter a result."))
    guards.require_unvoided(game)
    guards.require_status(game, Status.PLAYING, Status.PAUSED, Status.FINISHED, Status.ABANDONED)
    if strangers := scores.keys() - game.seats.keys():
        raise Invalid(
            "scores", _("Player %(player)s is not at this table.") % {"player": min(strangers)}
        )
    if missing := game.seats.keys() - game.absent - scores.keys():
        raise Invalid("scores", _("Player %(player)s has no score.") % {"player": min(missing)})
    result = ending.result(game, scores, paper=True)
    return [(e.ResultCorrected if game.result else e.GameFinished)(result, note)]


def _round_to_rule_on(game: Game, context: Context, number: int) -> Round:
    if context.authority is Authority.NONE:
        raise Forbidden("not_referee", _("Only a referee or an organizer can make a ruling."))
    if game.result and context.authority is not Authority.ORGANIZER:
        raise Forbidden("not_organizer", _("Only an organizer can correct a finished game."))
    guards.require_unvoided(game)
    guards.require_status(game, Status.PLAYING, Status.PAUSED, Status.FINISHED)
    if game.result and game.result.paper:
        raise Refusal("paper_result", _("This game's result was entered by hand; correct that."))
    round = game.round_numbered(number)
    if not round.revealed or (game.ended and round.phase is not Phase.CLOSED):
        raise Refusal(
            "wrong_phase", _("Round %(round)s has nothing to rule on.") % {"round": number}
        )
    return round
