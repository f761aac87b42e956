"""The checks that many moves share. Each raises a refusal, or returns."""

from eventlog.errors import Forbidden, Invalid, NotFound, Refusal
from eventlog.translation import gettext as _
from eventlog.translation import gettext_noop
from games.rules.context import Authority, Moment
from games.rules.pieces import Answer, AnswerId, DittoId, Outcome, PlayerId
from games.rules.round_state import Ditto, Phase, Round
from games.rules.state import Game, GameOrRoom, Play, R, Status
from matching import Reason

_ORDER = list(Phase)
# Each pair is said of a game, and of a room.
_STATUSES = {
    Status.LOBBY: (
        gettext_noop("The game has not started."),
        gettext_noop("The room has not started."),
    ),
    Status.PLAYING: (gettext_noop("The game is playing."), gettext_noop("The room is playing.")),
    Status.PAUSED: (gettext_noop("The game is paused."), gettext_noop("The room is paused.")),
    Status.FINISHED: (gettext_noop("The game is finished."), gettext_noop("The room is finished.")),
    Status.ABANDONED: (
        gettext_noop("The game is abandoned."),
        gettext_noop("The room is abandoned."),
    ),
}
_TOO_EARLY = {
    Phase.DRAWING: (
        gettext_noop("Round %(number)s is not in its drawing phase yet."),
        gettext_noop("Card %(number)s is not in its drawing phase yet."),
    ),
    Phase.WRITING: (
        gettext_noop("Round %(number)s is not in its writing phase yet."),
        gettext_noop("Card %(number)s is not in its writing phase yet."),
    ),
    Phase.REVIEW: (
        gettext_noop("Round %(number)s is not in its review phase yet."),
        gettext_noop("Card %(number)s is not in its review phase yet."),
    ),
}
_TOO_LATE = {
    Phase.DRAWING: (
        gettext_noop("Round %(number)s is past its drawing phase."),
        gettext_noop("Card %(number)s is past its drawing phase."),
    ),
    Phase.WRITING: (
        gettext_noop("Round %(number)s is past its writing phase."),
        gettext_noop("Card %(number)s is past its writing phase."),
    ),
    Phase.REVIEW: (
        gettext_noop("Round %(number)s is past its review phase."),
        gettext_noop("Card %(number)s is past its review phase."),
    ),
}


def require_status(game: GameOrRoom, *allowed: Status) -> None:
    if game.status not in allowed:
        raise Refusal("wrong_phase", _(game.worded(*_STATUSES[game.status])))


def require_unended(game: GameOrRoom) -> None:
    require_status(game, Status.LOBBY, Status.PLAYING, Status.PAUSED)


def require_unvoided(game: Game) -> None:
    if game.voided:
        raise Refusal("voided", _("This game's round was voided."))


def require_lobby(game: GameOrRoom) -> None:
    if game.deal.cards and game.ended:
        raise Refusal(
            "already_started", game.worded(_("The game is over."), _("The room is over."))
        )
    if game.deal.cards:
        detail = game.worded(_("The game has already started."), _("The room has already started."))
        raise Refusal("already_started", detail)
    require_status(game, Status.LOBBY)


def require_a_host(game: GameOrRoom) -> None:
    require_unended(game)
    if game.heat:
        detail = game.worded(
            _("A tournament's game is run by the league's staff."),
            _("A tournament's room is run by the league's staff."),
        )
        raise Refusal("no_host", detail)


def require_host(game: Game, context: Moment) -> None:
    """In a tournament, the organizer has the host's powers instead."""
    if context.authority is Authority.ORGANIZER:
        return
    if game.in_tournament:
        raise Forbidden("not_host", _("In a tournament, only an organizer can do this."))
    if context.by != game.host:
        raise Forbidden("not_host", _("Only the host can do this."))


def require_playing(game: GameOrRoom, player: PlayerId) -> None:
    if player not in game.seats:
        detail = game.worded(
            _("You are not a player in this game."), _("You are not a player in this room.")
        )
        raise Forbidden("not_a_player", detail)
    if not game.seats[player].active:
        if game.is_barred(player):
            detail = game.worded(
                _("You were removed from this game."), _("You were removed from this room.")
            )
        else:
            detail = game.worded(_("You have left this game."), _("You have left this room."))
        raise Refusal("not_playing", detail)


def no_such_player(game: GameOrRoom) -> NotFound:
    return NotFound(
        game.worded(
            _("There is no such player in this game."), _("There is no such player in this room.")
        )
    )


def require_voter(game: Game, player: PlayerId) -> None:
    require_playing(game, player)
    if player not in game.voters:
        if game.seats[player].first_round > game.rounds_total:
            raise Refusal(
                "not_your_turn", _("You joined in the last round, so you can only watch.")
            )
        raise Refusal("not_your_turn", _("You play from the next round."))


def require_writer(game: Game, player: PlayerId) -> None:
    require_voter(game, player)
    if player not in game.round.writers:
        raise Refusal(
            "not_your_turn", _("In a tie-break round, the others only vote and mark ready.")
        )


def round_in(game: Play[R], number: int, phase: Phase, *, even_paused: bool = False) -> R:
    """The round that a move names, if it is in that phase now."""
    if isinstance(game, Game):
        game.require_clocks()
    if not has_reached(game, number, phase):
        raise Refusal("wrong_phase", _(game.worded(*_TOO_EARLY[phase])) % {"number": number})
    if has_reached(game, number, _ORDER[_ORDER.index(phase) + 1]):
        raise Refusal("too_late", _(game.worded(*_TOO_LATE[phase])) % {"number": number})
    require_status(game, Status.PLAYING, *([Status.PAUSED] if even_paused else []))
    return game.rounds[number - 1]


def has_reached(game: GameOrRoom, number: int, phase: Phase) -> bool:
    known = 1 <= number <= len(game.rounds)
    return known and _ORDER.index(game.rounds[number - 1].phase) >= _ORDER.index(phase)


def any_answer(round: Round, answer: AnswerId, field: str = "answer") -> Answer:
    if answer not in round.answers:
        raise Invalid(field, _("This round has no such answer."))
    return round.answers[answer]


def valid_answer(round: Round, answer: AnswerId, field: str = "answer") -> Answer:
    found = any_answer(round, answer, field)
    if void := round.void(answer):
        repeated = void is Outcome.REPEATED
        raise Refusal(
            "void_answer",
            _("That answer is void: repeated.")
            if repeated
            else _("That answer is void: wrong letter."),
        )
    return found


def require_comparable(game: Game, round: Round, answer: AnswerId, matches: AnswerId) -> None:
    one, other = valid_answer(round, answer), valid_answer(round, matches, "matches")
    if one.player == other.player:
        raise Refusal("same_player", _("A ditto joins two different players' answers."))
    if game.rules.prompt_of(one.slot) != game.rules.prompt_of(other.slot):
        raise Invalid("matches", _("A ditto joins two answers to the same prompt."))


def disputable_ditto(round: Round, ditto: DittoId) -> Ditto:
    if ditto not in round.dittos:
        raise Invalid("ditto", _("This round has no such ditto."))
    if round.dittos[ditto].reason == Reason.IDENTICAL:
        raise Refusal("identical_answers", _("Identical answers always match."))
    return round.dittos[ditto]
