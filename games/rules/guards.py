"""The checks that many moves share. Each raises a refusal, or returns."""

from eventlog.errors import Forbidden, Invalid, Refusal
from games.rules.context import Authority, Moment
from games.rules.pieces import Answer, AnswerId, DittoId, PlayerId
from games.rules.round_state import Ditto, Phase, Round
from games.rules.state import Game, GameOrRoom, Play, R, Status
from matching import Reason

_ORDER = list(Phase)


def require_status(game: GameOrRoom, *allowed: Status) -> None:
    if game.status not in allowed:
        where = "has not started" if game.status is Status.LOBBY else f"is {game.status}"
        raise Refusal("wrong_phase", f"The {game.noun} {where}.")


def require_unended(game: GameOrRoom) -> None:
    require_status(game, Status.LOBBY, Status.PLAYING, Status.PAUSED)


def require_unvoided(game: Game) -> None:
    if game.voided:
        raise Refusal("voided", "This game's round was voided.")


def require_lobby(game: GameOrRoom) -> None:
    if game.deal.cards:
        where = "is over" if game.ended else "has already started"
        raise Refusal("already_started", f"The {game.noun} {where}.")
    require_status(game, Status.LOBBY)


def require_a_host(game: GameOrRoom) -> None:
    require_unended(game)
    if game.heat:
        raise Refusal("no_host", f"A tournament's {game.noun} is run by the league's staff.")


def require_host(game: Game, context: Moment) -> None:
    """In a tournament, the organizer has the host's powers instead."""
    if context.authority is Authority.ORGANIZER:
        return
    if game.in_tournament:
        raise Forbidden("not_host", "In a tournament, only an organizer can do this.")
    if context.by != game.host:
        raise Forbidden("not_host", "Only the host can do this.")


def require_playing(game: GameOrRoom, player: PlayerId) -> None:
    if player not in game.seats:
        raise Forbidden("not_a_player", f"You are not a player in this {game.noun}.")
    if not game.seats[player].active:
        what = "were removed from" if game.is_barred(player) else "have left"
        raise Refusal("not_playing", f"You {what} this {game.noun}.")


def require_voter(game: Game, player: PlayerId) -> None:
    require_playing(game, player)
    if player not in game.voters:
        if game.seats[player].first_round > game.rounds_total:
            raise Refusal("not_your_turn", "You joined in the last round, so you can only watch.")
        raise Refusal("not_your_turn", "You play from the next round.")


def require_writer(game: Game, player: PlayerId) -> None:
    require_voter(game, player)
    if player not in game.round.writers:
        raise Refusal("not_your_turn", "In a tie-break round, the others only vote and mark ready.")


def round_in(game: Play[R], number: int, phase: Phase, *, even_paused: bool = False) -> R:
    """The round that a move names, if it is in that phase now."""
    if isinstance(game, Game):
        game.require_clocks()
    if not has_reached(game, number, phase):
        raise Refusal("wrong_phase", f"{game.round_noun} {number} is not in its {phase} phase yet.")
    if has_reached(game, number, _ORDER[_ORDER.index(phase) + 1]):
        raise Refusal("too_late", f"{game.round_noun} {number} is past its {phase} phase.")
    require_status(game, Status.PLAYING, *([Status.PAUSED] if even_paused else []))
    return game.rounds[number - 1]


def has_reached(game: GameOrRoom, number: int, phase: Phase) -> bool:
    known = 1 <= number <= len(game.rounds)
    return known and _ORDER.index(game.rounds[number - 1].phase) >= _ORDER.index(phase)


def any_answer(round: Round, answer: AnswerId, field: str = "answer") -> Answer:
    if answer not in round.answers:
        raise Invalid(field, "This round has no such answer.")
    return round.answers[answer]


def valid_answer(round: Round, answer: AnswerId, field: str = "answer") -> Answer:
    found = any_answer(round, answer, field)
    if void := round.void(answer):
        raise Refusal("void_answer", f"That answer is void: {void.replace('_', ' ')}.")
    return found


def require_comparable(game: Game, round: Round, answer: AnswerId, matches: AnswerId) -> None:
    one, other = valid_answer(round, answer), valid_answer(round, matches, "matches")
    if one.player == other.player:
        raise Refusal("same_player", "A ditto joins two different players' answers.")
    if game.rules.prompt_of(one.slot) != game.rules.prompt_of(other.slot):
        raise Invalid("matches", "A ditto joins two answers to the same prompt.")


def disputable_ditto(round: Round, ditto: DittoId) -> Ditto:
    if ditto not in round.dittos:
        raise Invalid("ditto", "This round has no such ditto.")
    if round.dittos[ditto].reason == Reason.IDENTICAL:
        raise Refusal("identical_answers", "Identical answers always match.")
    return round.dittos[ditto]
