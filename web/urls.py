from django.urls import URLPattern, path

from web import views


def page(route: str, script: str, *styles: str) -> URLPattern:
    """Runs assets/js/pages/<script>.js, with assets/css/<style>.css on top of the shared styles."""
    return path(route, views.page, {"script": script, "styles": styles})


urlpatterns = [
    path("assets/<slug:stamp>/<path:name>", views.asset),
    # Players
    page("", "home", "home"),
    # Organizers, the projector and the public
]
