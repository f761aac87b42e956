"""Bodies and query strings, checked against the Structs that describe them."""

import json
import re
from typing import Annotated, Any, TypeVar

import msgspec
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec.structs import asdict

from common.http import complaints
from common.http.problems import BadRequest
from eventlog.errors import Invalid

T = TypeVar("T")

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Body(msgspec.Struct, forbid_unknown_fields=True):
    """A request's JSON. A misspelt field is an error, not a silent default."""


class Query(msgspec.Struct):
    """A request's query string."""


class DryRun(Query):
    dry_run: Annotated[
        bool, msgspec.Meta(description="Report what would change, and store nothing.")
    ] = False


def given(body: msgspec.Struct) -> dict[str, Any]:
    """The fields that a PATCH names."""
    return {name: value for name, value in asdict(body).items() if value is not msgspec.UNSET}


def parse_body(request: HttpRequest, shape: type[T]) -> T:
    if request.content_type == "multipart/form-data":
        raise BadRequest("malformed", _("The body must be JSON, not a form."))
    try:
        data = json.loads(body := request.body or b"{}", parse_constant=_refuse_constant)
        if b"\\" in body or not body.isascii():  # or it cannot spell such a character
            _require_storable(data, "")
    except json.JSONDecodeError as error:
        detail = _("The body is not valid JSON, at line %(line)s, column %(column)s.") % {
            "line": error.lineno,
            "column": error.colno,
        }
        raise BadRequest("malformed", detail) from None
    except (ValueError, RecursionError):
        raise BadRequest("malformed", _("The body is not valid JSON.")) from None
    return _convert(data, shape, strict=True)


def parse_query(request: HttpRequest, shape: type[T]) -> T:
    data = request.GET.dict()
    _require_storable(data, "")
    return _convert(data, shape, strict=False)


def parse_upload(request: HttpRequest) -> UploadedFile:
    upload = request.FILES.get("file")
    if not isinstance(upload, UploadedFile):
        raise Invalid("file", _("Send the file as multipart form data, in a field named file."))
    return upload


def _convert(data: Any, shape: type[T], *, strict: bool) -> T:
    try:
        return msgspec.convert(data, shape, strict=strict, str_keys=True)
    except msgspec.ValidationError as error:
        raise complaints.for_people(str(error)) from None


def _require_storable(value: Any, path: str) -> None:
    """No database takes a NUL or half of a surrogate pair."""
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise Invalid(path or "body", _("Text may not hold a NUL or a lone surrogate."))
    if isinstance(value, list):
        for index, item in enumerate(value):
            _require_storable(item, f"{path}[{index}]")
    if isinstance(value, dict):
        for key, item in value.items():
            _require_storable(key, path)
            _require_storable(item, complaints.within(path, key))


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a JSON value")
