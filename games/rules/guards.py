"""The checks that many commands share. Each raises a refusal, or returns."""

from eventlog.errors import Forbidden, Invalid, NotFound, Refusal
from games.rules.commands import Authority, Command
from games.rules.pieces import Answer, AnswerId, DittoId, PlayerId
from games.rules.state import Ditto, Game, Phase, Round, Status
from matching import Reason

_ORDER = list(Phase)


def require_status(game: Game, *allowed: Status) -> None:
    if game.status not in allowed:
        where = "has not started" if game.status is Status.LOBBY else f"is {game.status}"
        raise Refusal("wrong_phase", f"The game {where}.")


def require_unended(game: Game) -> None:
    require_status(game, Status.LOBBY, Status.PLAYING, Status.PAUSED)


def require_unvoided(game: Game) -> None:
    if game.voided:
        raise Refusal("voided", "This game's round was voided.")


def require_clocks(game: Game) -> None:
    if game.on_paper:
        raise Refusal("on_paper", "This table is playing on paper.")


def require_lobby(game: Game) -> None:
    if game.rounds:
        where = "is over" if game.ended else "has already started"
        raise Refusal("already_started", f"The game {where}.")
    require_status(game, Status.LOBBY)


def require_host(game: Game, command: Command) -> None:
    """In a tournament, the organizer has the host's powers instead."""
    if command.authority is Authority.ORGANIZER:
        return
    if game.in_tournament:
        raise Forbidden("not_host", "In a tournament, only an organizer can do this.")
    if command.by != game.host:
        raise Forbidden("not_host", "Only the host can do this.")


def require_playing(game: Game, player: PlayerId) -> None:
    if player not in game.seats:
        raise Forbidden("not_a_player", "You are not at this table.")
    if not game.seats[player].active:
        what = "were removed from" if player in game.removed | game.absent else "have left"
        raise Refusal("not_playing", f"You {what} this game.")


def require_at_table(game: Game, player: PlayerId) -> None:
    if player not in game.active:
        raise NotFound("player at this table")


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


def round_in(game: Game, number: int, phase: Phase, *, even_paused: bool = False) -> Round:
    """The round that a command names, if it is in that phase now."""
    require_clocks(game)
    if not 1 <= number <= len(game.rounds):
        raise Refusal("wrong_phase", f"Round {number} has not started.")
    round = game.rounds[number - 1]
    if round.phase is not phase:
        past = _ORDER.index(round.phase) > _ORDER.index(phase) and phase is not Phase.DRAWING
        code, when = ("too_late", "is past") if past else ("wrong_phase", "is not in")
        raise Refusal(code, f"Round {number} {when} its {phase} phase.")
    require_status(game, Status.PLAYING, *([Status.PAUSED] if even_paused else []))
    return round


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
