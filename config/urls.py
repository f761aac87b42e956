from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from common.http import problems, qr, reachability
from config import mail_pages
from mail import letters
from operations import metrics
from operations.health import healthz
from web import views as pages

admin.site.site_header = admin.site.site_title = "Wordnight"

api: list[URLPattern | URLResolver] = [
    path("", include("games.api.urls")),  # the busiest, and routes are tried in order
    path("", include("rooms.api.urls")),
    path("", include("operations.urls")),
    path("", include("integrations.api.urls")),
    path("", include("accounts.urls")),
    path("", include("mail.urls")),
    path("", include("decks.urls")),
    path("", include("scoring.api.urls")),
    path("", include("leagues.api.urls")),
    path("", include("teams.urls")),
    path("", include("tournaments.api.lineups")),
    path("", include("tournaments.api.urls")),
    path("", include("scoring.cards.urls")),
    path("", include("rulings.urls")),
    path("installation", reachability.ThisInstallation.as_view()),
    path("qr-codes", qr.QrCodes.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("api/schema", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerSplitView.as_view(url_name="schema")),
    path("admin/", admin.site.urls),
    path(letters.CONFIRM_PATH, mail_pages.confirm),
    path(letters.UNSUBSCRIBE_PATH, mail_pages.unsubscribe),
    path("healthz", healthz),
    path("metrics", metrics.view),
    path("", include("web.urls")),
]

handler400 = problems.bad_request
handler403 = problems.forbidden
handler404 = pages.not_found
handler500 = problems.server_error
