"""Erasing a player, a name or an answer from everything that is stored.

Work is done a game at a time, so that play goes on meanwhile. The account goes last: until then,
an erasure that was cut short can be asked for again, and is harmless twice.
"""

from collections.abc import Iterable
from uuid import UUID

from accounts.models import Player
from eventlog import consumers
from eventlog.errors import NotFound
from eventlog.transactions import batch, transaction
from games import directory, erasure, play
from operations.erasure import mentions, traces
from tournaments import rounds
from tournaments.aggregate import locked
from tournaments.models import Listing

ERASED_NAME = "Erased player"


def erase_player(id: UUID, by: UUID) -> None:
    player = _player(id)
    for tournament in Listing.objects.filter(entries__player=id).values_list("id", flat=True):
        _withdraw(tournament, id, by)
    games = directory.games_of(id)
    _erase_answers(games, id, by)
    with transaction():
        mentions.of_player(player, [player.name, player.username or ""])
        mentions.written_by(id)
        traces.of_account(id)
        Player.objects.filter(id=id).update(
            name=ERASED_NAME, username=None, password="!", last_login=None, is_active=False
        )
    # Their token worked until now, and another device of theirs may have used it.
    _erase_answers(set(directory.games_of(id)).difference(games), id, by)
    _finish()


def erase_name(id: UUID, by: UUID) -> None:
    """The player plays on, and may choose another name."""
    player = _player(id)
    with transaction():
        mentions.of_player(player, [player.name])
        Player.objects.filter(id=id).update(name=ERASED_NAME)
    for game in directory.games_of(id):
        with batch():
            erasure.announce_erased_name(game, id, by)
    _finish()


def erase_answer(game: UUID, answer: str, by: UUID) -> None:
    with transaction():
        mentions.of_answers(game, erasure.erase_answer(play.lock(game), answer, by))
    _finish()


def _player(id: UUID) -> Player:
    if found := Player.objects.filter(id=id).first():
        return found
    raise NotFound("player")


def _withdraw(tournament: UUID, player: UUID, by: UUID) -> None:
    with transaction():
        state = locked(tournament)
        if not state.over and player in state.entrants:
            rounds.withdraw(tournament, by, player, reason=None)


def _erase_answers(games: Iterable[UUID], player: UUID, by: UUID) -> None:
    for game in games:
        with batch(), transaction():
            mentions.of_answers(game, erasure.erase_player(play.lock(game), player, by))


def _finish() -> None:
    """So that the projections' copies are gone too by the time the caller hears of it."""
    consumers.catch_up()
    traces.in_sqlites_journal()
