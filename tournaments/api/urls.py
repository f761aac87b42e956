from django.urls import path

from tournaments.api import (
    entrants,
    entry,
    floor,
    history,
    league_urls,
    leagues,
    results,
    rounds,
    tournaments,
)

LEAGUE = "leagues/<uuid:league>"
TOURNAMENT = "tournaments/<uuid:tournament>"
ENTRANT = f"{TOURNAMENT}/entrants/<uuid:player>"
ROUND = f"{TOURNAMENT}/rounds/<int:round>"
TABLE = f"{ROUND}/tables/<int:table>"

urlpatterns = [
    *league_urls.urlpatterns,
    path("leagues", leagues.Leagues.as_view()),
    path(LEAGUE, leagues.OneLeague.as_view()),
    path(f"{LEAGUE}/members", leagues.Members.as_view()),
    path(f"{LEAGUE}/members/<uuid:player>", leagues.OneMember.as_view()),
    path(f"{LEAGUE}/seasons", leagues.Seasons.as_view()),
    path(f"{LEAGUE}/tournaments", tournaments.LeagueTournaments.as_view()),
    path("seasons/<uuid:season>", leagues.OneSeason.as_view()),
    path("me/leagues", leagues.MyLeagues.as_view()),
    path("me/tournaments", tournaments.MyTournaments.as_view()),
    path("tournaments", tournaments.Tournaments.as_view()),
    path("tournaments/join", entry.SignUp.as_view()),
    path(TOURNAMENT, tournaments.OneTournament.as_view()),
    path(f"{TOURNAMENT}/finish", tournaments.Finish.as_view()),
    path(f"{TOURNAMENT}/cancel", tournaments.Cancel.as_view()),
    path(f"{TOURNAMENT}/code", entry.Code.as_view()),
    path(f"{TOURNAMENT}/roster", entry.RosterImport.as_view()),
    path(f"{TOURNAMENT}/entrants", entry.Entrants.as_view()),
    path(f"{TOURNAMENT}/links", entrants.Links.as_view()),
    path(f"{TOURNAMENT}/me", entrants.Me.as_view()),
    path(ENTRANT, entrants.OneEntrant.as_view()),
    path(f"{ENTRANT}/link", entrants.OneLink.as_view()),
    path(f"{ENTRANT}/check-in", entrants.CheckIn.as_view()),
    path(f"{ENTRANT}/withdraw", entrants.Withdraw.as_view()),
    path(f"{ENTRANT}/return", entrants.Return.as_view()),
    path(f"{TOURNAMENT}/wishes", rounds.Wishes.as_view()),
    path(f"{TOURNAMENT}/cut", rounds.TheCut.as_view()),
    path(f"{TOURNAMENT}/cut/picks", rounds.Picks.as_view()),
    path(f"{TOURNAMENT}/rounds", rounds.Rounds.as_view()),
    path(ROUND, rounds.OneRound.as_view()),
    path(f"{ROUND}/start", rounds.Start.as_view()),
    path(f"{TOURNAMENT}/live", floor.Live.as_view()),
    path(f"{ROUND}/tables", floor.RoundTables.as_view()),
    path(f"{ROUND}/pause", floor.Pause.as_view()),
    path(f"{ROUND}/resume", floor.Resume.as_view()),
    path(f"{TABLE}/no-shows", floor.NoShows.as_view()),
    path(f"{TABLE}/result", results.Result.as_view()),
    path(f"{TABLE}/rulings", results.Rulings.as_view()),
    path(f"{TOURNAMENT}/events", history.Events.as_view()),
    path(f"{TOURNAMENT}/stream", history.Stream.as_view()),
    path(f"{TOURNAMENT}/ticket", history.StreamTicket.as_view()),
    path(f"{TOURNAMENT}/audit", history.Audit.as_view()),
]
