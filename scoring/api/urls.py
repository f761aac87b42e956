from django.urls import path

from scoring.api import finals, leaderboards, players, seasons, standings

STANDINGS = "tournaments/<uuid:tournament>/standings"
SEASON_TABLE = "seasons/<uuid:season>/standings"

urlpatterns = [
    path("leaderboards/<str:kind>", leaderboards.Leaderboard.as_view()),
    path("leaderboards/<str:kind>/me", leaderboards.AroundMe.as_view()),
    path("players/<uuid:player>/ratings/<str:kind>", players.RatingHistory.as_view()),
    path(STANDINGS, standings.Standings.as_view()),
    path(f"{STANDINGS}.csv", standings.StandingsCsv.as_view()),
    path(f"{STANDINGS}.xlsx", standings.StandingsXlsx.as_view()),
    path(f"{STANDINGS}/<uuid:player>", standings.OneStanding.as_view()),
    path(SEASON_TABLE, seasons.SeasonTable.as_view()),
    path(f"{SEASON_TABLE}.csv", seasons.SeasonTableCsv.as_view()),
    path(f"{SEASON_TABLE}.xlsx", seasons.SeasonTableXlsx.as_view()),
    path(f"{SEASON_TABLE}.pdf", seasons.SeasonTablePdf.as_view()),
    path(f"{SEASON_TABLE}.png", seasons.SeasonTablePng.as_view()),
    path("seasons/<uuid:season>/finalists", finals.Finalists.as_view()),
]
