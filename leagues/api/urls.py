from django.urls import path

from leagues.api import adjustments, leagues, members, names, seasons

LEAGUE = "leagues/<uuid:league>"
MEMBER = f"{LEAGUE}/members/<uuid:player>"

urlpatterns = [
    path("leagues", leagues.Leagues.as_view()),
    path(LEAGUE, leagues.OneLeague.as_view()),
    path(f"{LEAGUE}/audit", leagues.Audit.as_view()),
    path(f"{LEAGUE}/viewing-links", leagues.ViewingLinks.as_view()),
    path(f"{LEAGUE}/viewing-links/<uuid:viewer>", leagues.OneViewingLink.as_view()),
    path(f"{LEAGUE}/members", members.Members.as_view()),
    path(f"{LEAGUE}/lookalikes", members.AllLookalikes.as_view()),
    path(f"{LEAGUE}/barred", members.Barred.as_view()),
    path(f"{LEAGUE}/allowed-names", names.AllowedNames.as_view()),
    path(f"{LEAGUE}/allowed-names/<uuid:allowed>", names.OneAllowedName.as_view()),
    path("family-filter", names.Coverage.as_view()),
    path(MEMBER, members.OneMember.as_view()),
    path(f"{MEMBER}/merge", members.Merge.as_view()),
    path(f"{MEMBER}/bar", members.Bar.as_view()),
    path(f"{LEAGUE}/seasons", seasons.Seasons.as_view()),
    path("seasons/<uuid:season>", seasons.OneSeason.as_view()),
    path("seasons/<uuid:season>/adjustments", adjustments.SeasonAdjustments.as_view()),
    path(
        "seasons/<uuid:season>/adjustments/<uuid:adjustment>",
        adjustments.OneSeasonAdjustment.as_view(),
    ),
    path("me/leagues", leagues.MyLeagues.as_view()),
]
