"""Finished games written straight to the log, for when playing them would take too long."""

from uuid import UUID, uuid4

from msgspec.structs import replace

from accounts.models import Player
from eventlog import clock, store
from eventlog.transactions import transaction
from games import directory
from games.play import GAME
from games.rules import events as e
from games.rules.pieces import Placing, Result
from games.rules.settings import Settings


def new_players(count):
    players = [Player(name=f"Player {n}", password="!") for n in range(1, count + 1)]
    return [player.id for player in Player.objects.bulk_create(players)]


def finish(scores, *, kind="double_ditto", league=None, ranked=True, at=None):
    """`scores` are by player id. Returns the game's id."""
    scores = {UUID(str(player)): score for player, score in scores.items()}
    at, scope = at or clock.now(), f"league:{league}" if league else ""
    code = directory.unused_code()
    created = e.GameCreated(kind, code, Settings(), (), ranked, False, scope, None, at)
    joined = [e.PlayerJoined(player, first_round=1, bot=False) for player in scores]
    result = Result(kind, revision=1, ranked=ranked, paper=True, placings=placings(scores))
    with transaction():
        game = store.create(GAME, uuid4(), created, actor=None, at=at)
        directory.add(game.id, game.state, at, GAME.kind)
        GAME.append(game, [([*joined, e.GameFinished(result)], None)], at)
    return game.id


def correct(game, scores):
    with transaction():
        locked = store.lock(GAME, game)
        old = locked.state.result
        result = replace(old, revision=old.revision + 1, placings=placings(scores))
        locked.append([e.ResultCorrected(result, note=uuid4())], actor=None, at=clock.now())


def placings(scores):
    best_first = sorted(scores.values(), reverse=True)
    return tuple(Placing(p, score, best_first.index(score) + 1) for p, score in scores.items())
