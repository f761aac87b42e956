from django.urls import URLPattern, path

from web import devices, languages, views


def page(route: str, script: str, *styles: str, public: bool = False) -> URLPattern:
    """Runs assets/js/pages/<script>.js, with assets/css/<style>.css on top of the shared styles."""
    return path(route, views.page, {"script": script, "styles": styles, "public": public})


PLAYING = "home", "game", "answers", "podium", "room"

urlpatterns = [
    path("assets/<slug:stamp>/languages/<slug:language>.js", languages.catalogue),
    path("assets/<slug:stamp>/<path:name>", views.asset),
    path("device", devices.device),
    path("language", languages.choose),
    # Players
    page("", "home", "home"),
    page("account", "account", "home"),
    page("join/<str:code>", "join", "home"),
    page("enter/<str:code>", "enter", "home"),
    page("link", "link"),
    page("sign-in", "sign-in"),
    page("team", "join-team", "home"),
    page("teams/<uuid:team>", "team", "league"),
    page("games/<uuid:game>", "game", *PLAYING),
    page("games/<uuid:game>/replay", "replay", "game", "answers"),
    page("tournaments/<uuid:tournament>/me", "entrant", *PLAYING),
    page("rooms/<uuid:room>", "room", *PLAYING),
    page("rooms/<uuid:room>/screen", "room-screen", "podium", "room", "room-screen"),
    # Organizers, the projector and the public
    page("organize", "organize", "league", "organizer"),
    page("organize/leagues/<uuid:league>", "organize-league", "league", "organizer", "decks"),
    page("organize/decks/<uuid:deck>", "organize-deck", "league", "organizer", "decks"),
    page(
        "organize/tournaments/<uuid:tournament>",
        "organize-tournament",
        "league",
        "table-cards",
        "organizer",
        "decks",
    ),
    page(
        "tournaments/<uuid:tournament>/projector", "projector", "league", "table-cards", "projector"
    ),
    page("tournaments/<uuid:tournament>", "tournament", "league", "table-cards", public=True),
    page("tournaments/<uuid:tournament>/embed", "embed", "league"),
    page("leagues", "leagues", "league"),
    page("leagues/<uuid:league>", "league", "league", public=True),
    page("seasons/<uuid:season>", "season", "league", public=True),
    page("seasons/<uuid:season>/embed", "embed", "league"),
    page("leaderboards", "leaderboards", "league"),
    page("players/<uuid:player>", "player", "league", "player"),
]
