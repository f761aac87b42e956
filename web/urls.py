from django.urls import URLPattern, path

from web import views


def page(route: str, script: str, *styles: str) -> URLPattern:
    """Runs assets/js/pages/<script>.js, with assets/css/<style>.css on top of the shared styles."""
    return path(route, views.page, {"script": script, "styles": styles})


urlpatterns = [
    path("assets/<slug:stamp>/<path:name>", views.asset),
    # Players
    page("", "home", "home"),
    page("account", "account", "home"),
    page("join/<str:code>", "join", "home"),
    page("enter/<str:code>", "enter", "home"),
    page("link", "link"),
    page("games/<uuid:game>", "game", "game", "answers", "podium"),
    page("games/<uuid:game>/replay", "replay", "game", "answers"),
    page("tournaments/<uuid:tournament>/me", "entrant", "home", "game"),
    # Organizers, the projector and the public
]
