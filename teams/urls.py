from django.urls import path

from teams import api

TEAM = "teams/<uuid:team>"

urlpatterns = [
    path("leagues/<uuid:league>/teams", api.LeagueTeams.as_view()),
    path("teams/join", api.Join.as_view()),
    path("teams/join/preview", api.Preview.as_view()),
    path(TEAM, api.OneTeam.as_view()),
    path(f"{TEAM}/tokens", api.Tokens.as_view()),
    path(f"{TEAM}/code", api.Code.as_view()),
    path(f"{TEAM}/captain", api.Captain.as_view()),
    path(f"{TEAM}/people/<uuid:player>", api.Person.as_view()),
    path("me/teams", api.MyTeams.as_view()),
]
