from django.urls import path

from live.routes import routes
from rooms import streams
from rooms.api import disputes, host, jury, links, rooms, rounds, sheets, waiting, way_back

ROOM = "rooms/<uuid:room>"
ROUND = f"{ROOM}/rounds/<int:round>"

urlpatterns = [
    path(f"{ROUND}/answers", rounds.Answers.as_view()),
    path(f"{ROUND}/draw", rounds.Draw.as_view()),
    path(f"{ROUND}/reveal", rounds.Reveal.as_view()),
    path(f"{ROUND}/close", rounds.Close.as_view()),
    path(f"{ROUND}/groups", rounds.Groups.as_view()),
    path(f"{ROUND}/hand", jury.Hand.as_view()),
    path(f"{ROUND}/verdicts", jury.Verdicts.as_view()),
    path(f"{ROUND}/appeals", jury.Appeals.as_view()),
    path(f"{ROUND}/players/<uuid:player>/void", sheets.Void.as_view()),
    path(f"{ROUND}/claims", disputes.Claims.as_view()),
    path(f"{ROUND}/rulings", disputes.Rulings.as_view()),
    path(f"{ROUND}/votes", disputes.Votes.as_view()),
    path(f"{ROUND}/votes/<str:vote>", disputes.OneVote.as_view()),
    path(f"{ROUND}/extend", way_back.Extend.as_view()),
    path(f"{ROUND}/skip", way_back.Skip.as_view()),
    path(f"{ROUND}/sheets/<uuid:player>", way_back.PaperSheets.as_view()),
    path(ROUND, rounds.OneRound.as_view()),
    path(ROOM, rooms.OneRoom.as_view()),
    *routes(streams.LOG, streams.UPDATES),
    path(f"{ROOM}/standings", rooms.Standings.as_view()),
    path(f"{ROOM}/standings.csv", sheets.StandingsCsv.as_view()),
    path(f"{ROOM}/standings.xlsx", sheets.StandingsXlsx.as_view()),
    path(f"{ROOM}/unread", sheets.Unread.as_view()),
    path(f"{ROOM}/players/<uuid:player>/answers", sheets.OneSheet.as_view()),
    path(f"{ROOM}/leave", rooms.Leave.as_view()),
    path(f"{ROOM}/disputes", disputes.Queue.as_view()),
    path(f"{ROOM}/rulings", disputes.AllRulings.as_view()),
    path(f"{ROOM}/waiting", waiting.Waiting.as_view()),
    path(f"{ROOM}/start", host.Start.as_view()),
    path(f"{ROOM}/settings", host.Settings.as_view()),
    path(f"{ROOM}/pause", host.Pause.as_view()),
    path(f"{ROOM}/resume", host.Resume.as_view()),
    path(f"{ROOM}/reveal", host.CloseWindow.as_view()),
    path(f"{ROOM}/finish", host.Finish.as_view()),
    path(f"{ROOM}/abandon", host.Abandon.as_view()),
    path(f"{ROOM}/host", host.Host.as_view()),
    path(f"{ROOM}/takeover", host.Takeovers.as_view()),
    path(f"{ROOM}/bots", host.Bots.as_view()),
    path(f"{ROOM}/hidden-answers", host.HiddenAnswers.as_view()),
    path(f"{ROOM}/screen-link", links.ScreenLink.as_view()),
    path(f"{ROOM}/remote-link", links.RemoteLink.as_view()),
    path(f"{ROOM}/players/<uuid:player>/remove", host.Remove.as_view()),
    path(f"{ROOM}/players/<uuid:player>/link", links.SeatLinks.as_view()),
    path(f"{ROOM}/players/<uuid:player>/readmit", way_back.Readmit.as_view()),
    path(f"{ROOM}/removed", way_back.Removed.as_view()),
    path("rooms", rooms.Rooms.as_view()),
    path("rooms/join", rooms.Join.as_view()),
    path("me/rooms", rooms.MyRooms.as_view()),
]
