from django.urls import path

from games import streams
from games.api import examples, games, referee_match, rounds, table, way_back
from live.routes import routes

GAME = "games/<uuid:game>"
ROUND = f"{GAME}/rounds/<int:round>"

urlpatterns = [
    path(f"{ROUND}/answers", rounds.Answers.as_view()),
    path(f"{ROUND}/draw", rounds.Draw.as_view()),
    path(f"{ROUND}/dittos", rounds.Dittos.as_view()),
    path(f"{ROUND}/challenges", rounds.Challenges.as_view()),
    path(f"{ROUND}/challenges/<str:challenge>/vote", rounds.Vote.as_view()),
    path(f"{ROUND}/ready", rounds.Ready.as_view()),
    path(f"{ROUND}/rulings", rounds.Rulings.as_view()),
    path(f"{ROUND}/extend", way_back.Extend.as_view()),
    path(f"{ROUND}/skip", way_back.Skip.as_view()),
    path(f"{ROUND}/sheets/<uuid:player>", way_back.PaperSheets.as_view()),
    path(ROUND, games.OneRound.as_view()),
    path(GAME, games.OneGame.as_view()),
    *routes(streams.LOG, streams.UPDATES, {"A draw": examples.events}),
    path(f"{GAME}/start", table.Start.as_view()),
    path(f"{GAME}/settings", table.GameSettings.as_view()),
    path(f"{GAME}/takeover", table.Takeovers.as_view()),
    path(f"{GAME}/leave", table.Leave.as_view()),
    path(f"{GAME}/pause", table.Pause.as_view()),
    path(f"{GAME}/resume", table.Resume.as_view()),
    path(f"{GAME}/abandon", table.Abandon.as_view()),
    path(f"{GAME}/rematch", table.Rematch.as_view()),
    path(f"{GAME}/referee-call", table.CallReferee.as_view()),
    path(f"{GAME}/host", table.Host.as_view()),
    path(f"{GAME}/bots", table.Bots.as_view()),
    path(f"{GAME}/players/<uuid:player>/remove", table.Remove.as_view()),
    path(f"{GAME}/players/<uuid:player>/link", table.SeatLinks.as_view()),
    path(f"{GAME}/players/<uuid:player>/readmit", way_back.Readmit.as_view()),
    path(f"{GAME}/removed", way_back.Removed.as_view()),
    path("games", games.Games.as_view()),
    path("games/join", games.Join.as_view()),
    path("me/games", games.MyGames.as_view()),
    path("kinds", games.Kinds.as_view()),
    path("match", referee_match.Match.as_view()),
]
