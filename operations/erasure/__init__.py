"""Erasing a player, a name or an answer from everything that is stored.

Work is done a game at a time, so that play goes on meanwhile. The account goes last: until then,
an erasure that was cut short can be asked for again, and is harmless twice.
"""

from collections.abc import Iterable
from uuid import UUID

from django.utils.translation import gettext as _

import rooms.commands
from accounts import roles
from accounts.models import Player
from accounts.players import ERASED_NAME
from eventlog import consumers, notifications
from eventlog.errors import found
from eventlog.transactions import batch, transaction
from games import directory
from games import erasure as in_games
from leagues import erasure as in_leagues
from leagues import merges
from operations.erasure import mentions, traces
from teams import membership as in_teams
from tournaments import rounds, sign_ups
from tournaments.aggregate import locked
from tournaments.models import Listing, TableGame


def erase_player(id: UUID, by: UUID) -> None:
    player = _player(id)
    roles.require_another_admin(id)
    for record in merges.guests_merged_into(id):
        erase_player(record, by)
    for tournament in Listing.objects.filter(entries__player=id).values_list("id", flat=True):
        _withdraw(tournament, id, by)
    played = _played_by(id)
    _erase_answers(played, id, by)
    with transaction():
        mentions.of_player(player, [*_names_of(player), player.username or ""])
        mentions.written_by(id)
        in_leagues.erase_name(id)
        sign_ups.erase_requests(id)
        in_teams.erase(id)
        traces.of_account(id)
        Player.objects.filter(id=id).update(
            name=ERASED_NAME, username=None, password="!", last_login=None, is_active=False
        )
    # Their token worked until now, and another device of theirs may have used it.
    _erase_answers(_played_by(id) - played, id, by)
    _finish()


def erase_name(id: UUID, by: UUID) -> None:
    """The player plays on, and may choose another name."""
    player = _player(id)
    with transaction():
        mentions.of_player(player, _names_of(player))
        in_leagues.erase_name(id)
        Player.objects.filter(id=id).update(name=ERASED_NAME)
    for game in _played_by(id):
        with batch():
            in_games.announce_erased_name(game, id, by)
    _finish()


def erase_answer(game: UUID, answer: str, by: UUID) -> None:
    """With every copy of it in that game or room, and at its tournament's other tables."""
    text = in_games.answer_text(game, answer)
    tournament = TableGame.objects.filter(game=game).values("tournament")
    others = TableGame.objects.filter(tournament__in=tournament).values_list("game", flat=True)
    for id in {game, *others} if text else ():
        with batch(), transaction():
            erased = in_games.erase_copies(id, text, by)
            mentions.of_answers(id, erased)
            notifications.refresh([id] if erased else [])
    _finish()


def _names_of(player: Player) -> list[str]:
    return [player.name, *player.personas.exclude(name="").values_list("name", flat=True)]


def _played_by(player: UUID) -> set[UUID]:
    return {*directory.games_of(player), *directory.games_of(player, rooms.commands.ROOM.kind)}


def _player(id: UUID) -> Player:
    return found(Player.objects.filter(id=id).first(), _("There is no such player."))


def _withdraw(tournament: UUID, player: UUID, by: UUID) -> None:
    with transaction():
        state = locked(tournament)
        if not state.over and player in state.entrants:
            rounds.withdraw(tournament, by, player, reason=None)


def _erase_answers(games: Iterable[UUID], player: UUID, by: UUID) -> None:
    for game in games:
        with batch(), transaction():
            mentions.of_answers(game, in_games.erase_player(game, player, by))


def _finish() -> None:
    """So that the projections' copies are gone too by the time the caller hears of it."""
    consumers.catch_up()
    traces.in_sqlites_journal()
