"""Programs get an error as a problem document. People, in the admin or on a page, get a page."""

import json

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from common.http import problems
from config.middleware import PROBES


class ErrorPages(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Outside the API too, a refusal or a full disk is not a crash."""
        known = isinstance(error, problems.EXPECTED)
        return problems.from_exception(error, {}) if known else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        for_a_program = request.path_info.startswith(("/api/", *PROBES))
        if not for_a_program and response.get("Content-Type") == problems.MEDIA_TYPE:
            home = "/admin/" if request.path_info.startswith("/admin/") else "/"
            context = json.loads(response.content) | {"home": home}
            response.content = render_to_string("config/problem.html", context)
            response["Content-Type"] = "text/html; charset=utf-8"
            response["Content-Length"] = len(response.content)
        return response
