"""Django's middleware, left out where it has no place."""

from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest
from django.middleware.common import CommonMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

PROBES = ("/healthz", "/metrics")


class Common(CommonMiddleware):
    """It checks the host's name, and a probe knows only an address."""

    def __call__(self, request: HttpRequest) -> Any:
        if request.path_info in PROBES:
            return self.get_response(request)
        return super().__call__(request)


class Cors(CorsMiddleware):
    """It would sort through every header to learn that there is no Origin."""

    def __call__(self, request: HttpRequest) -> Any:
        if "HTTP_ORIGIN" in request.META or request.method == "OPTIONS":
            return super().__call__(request)
        response: Any = self.get_response(request)
        if self.is_enabled(request):
            patch_vary_headers(response, ["origin"])
        return response


class _NotForTheApi(MiddlewareMixin):
    """Cookies are for the admin. The API takes tokens, and is quicker without them."""

    def __call__(self, request: HttpRequest) -> Any:
        if request.path_info.startswith("/api/v1/"):
            return self.get_response(request)
        return super().__call__(request)


class Sessions(_NotForTheApi, SessionMiddleware):
    pass


class Authentication(_NotForTheApi, AuthenticationMiddleware):
    pass


class Messages(_NotForTheApi, MessageMiddleware):
    pass
