"""Serving the pages. Each is the same empty frame and a script, which talks to the public API."""

import threading
import zlib
from contextlib import suppress
from pathlib import Path

from cachetools import TTLCache, cached
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils._os import safe_join
from django.utils.translation import get_language
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from common.http import previews, problems
from common.http.addresses import public_url

ASSETS = Path(__file__).parent / "assets"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


@require_safe
def page(
    request: HttpRequest, script: str, styles: tuple[str, ...], public: bool, **path: object
) -> HttpResponse:
    """A `public` page has a link preview."""
    preview = None
    if public:
        with suppress(*problems.EXPECTED):  # the page itself will say what is wrong
            preview = previews.of(path, request.GET)
    picture = preview and preview.picture and public_url(request, preview.picture)
    response = frame(
        "web/page.html", script=script, styles=styles, preview=preview, picture=picture
    )
    if script == "embed":
        response["Content-Security-Policy"] = POLICY.replace("ancestors 'none'", "ancestors *")
        response.xframe_options_exempt = True
    return response


@require_safe
@gzip_page
def asset(request: HttpRequest, stamp: str, name: str) -> HttpResponse:
    """Cached for good, so a hall of phones changing tables asks for nothing but the game.

    The stamp is in the folder's address, where modules that import each other inherit it.
    """
    try:
        file = Path(safe_join(ASSETS, name))
        return HttpResponse(file.read_bytes(), MEDIA_TYPES[file.suffix], headers=FOR_GOOD)
    except (OSError, KeyError, ValueError):
        raise Http404 from None


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path == "/api" or request.path.startswith("/api/"):
        return problems.not_found(request, exception)
    response = frame("web/not_found.html")
    response.status_code = 404
    return response


def frame(template: str, **context: object) -> HttpResponse:
    response = HttpResponse(_html(template, get_language(), _stamp(), **context))
    response["Content-Security-Policy"] = POLICY
    response["Cache-Control"] = "no-cache"
    return response


@cached(TTLCache(64, ttl=2), lock=threading.Lock())
def _html(template: str, language: str, stamp: str, **context: object) -> str:
    """Rendered with no request, so that a hall of phones can share it."""
    context |= {"assets": f"/assets/{stamp}", "languages": " ".join(dict(settings.LANGUAGES))}
    return render_to_string(template, context)


@cached(TTLCache(1, ttl=2), lock=threading.Lock())
def _stamp() -> str:
    """Changes whenever an asset does. A hall that opens a page at once shares one look at them."""
    files = *ASSETS.rglob("*.*"), *Path(settings.LOCALE_PATHS[0]).glob("*/*/*.mo")
    seen = sorted((s.st_mtime_ns, s.st_size) for s in map(Path.stat, files))
    return f"{zlib.crc32(repr(seen).encode()):08x}"
