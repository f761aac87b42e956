"""The cookie middleware that the admin needs. The API takes tokens, and is quicker without it."""

from typing import Any

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class _NotForTheApi(MiddlewareMixin):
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
