from uuid import UUID

from accounts import api
from accounts.permissions import ADMINISTER
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.throttles import Throttle
from games import play
from operations import erasure, export
from operations.export import PlayerExport
from rooms import commands
from scoring.api.players import Profile

_exports = Throttle(20)  # each replays all of a player's games


class Me(api.OwnProfile):
    @operation("erase_me")
    def delete(self, caller: Caller, once: Once) -> None:
        """Erase me, for good.

        My name, username and answers go, and my tokens and links stop working. I leave the games
        and tournaments that are under way. Scores stay, under the name "Erased player".
        """
        once.make_in_bulk(type(None), lambda: erasure.erase_player(caller.id, caller.id))


class MyExport(Endpoint):
    @operation("export_me")
    def get(self, caller: Caller) -> PlayerExport:
        """All that is stored of me."""
        _exports.hit(caller.id)
        return export.export(caller.id)


class OnePlayer(Profile):
    @operation("erase_player", needs=ADMINISTER)
    def delete(self, caller: Caller, once: Once, player: UUID) -> None:
        """Erase a player, as they could themselves. Needs an admin."""
        once.make_in_bulk(type(None), lambda: erasure.erase_player(player, caller.id))


class PlayerName(Endpoint):
    @operation("erase_name", needs=ADMINISTER)
    def delete(self, caller: Caller, once: Once, player: UUID) -> None:
        """Erase an offensive name. The player plays on, and may choose another. Needs an admin."""
        once.make_in_bulk(type(None), lambda: erasure.erase_name(player, caller.id))


class OneAnswer(Endpoint):
    @operation("erase_answer", needs=ADMINISTER)
    def delete(self, caller: Caller, once: Once, game: UUID, answer: str) -> None:
        """Erase the text of a revealed answer. It keeps its points. Needs an admin.

        So are its copies in that game, and at its tournament's other tables.
        """
        play.load(game)
        once.make_in_bulk(type(None), lambda: erasure.erase_answer(game, answer, caller.id))


class OneAnswerInRoom(Endpoint):
    @operation("erase_room_answer", needs=ADMINISTER)
    def delete(self, caller: Caller, once: Once, room: UUID, answer: str) -> None:
        """Erase every copy of a room's revealed answer, by its group's id. Needs an admin."""
        commands.load(room)
        once.make_in_bulk(type(None), lambda: erasure.erase_answer(room, answer, caller.id))
