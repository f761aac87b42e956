"""One operation, described from its handler's signature and docstring."""

import inspect
import json
import re
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any
from uuid import UUID

import msgspec
from drf_spectacular.openapi import AutoSchema

from common.http import streams
from common.http.callers import Caller
from common.http.encoding import encode
from common.http.endpoints import Operation
from common.http.paging import After
from common.http.schema.shared import PROBLEMS, TYPE, reference

SOURCE = "x-python-source"

_UPLOAD = {
    "type": "object",
    "required": ["file"],
    "properties": {"file": {"type": "string", "format": "binary"}},
}
_FIRST_SENTENCE = re.compile(r"(?P<summary>.*?)\.?(?:\Z|(?<=\.)\s+(?P<rest>.*))", re.DOTALL)


class OperationSchema(AutoSchema):
    def get_operation(
        self, path: str, path_regex: str, path_prefix: str, method: str, registry: Any
    ) -> Any:
        spec: Operation | None = getattr(getattr(self.view, method.lower()), "operation", None)
        if spec is None:
            return None
        described = {
            "operationId": spec.name,
            **_prose(spec),
            "parameters": list(_parameters(spec, path)),
            "requestBody": _request_body(spec),
            "security": _security(spec),
            "responses": _success(spec) | _failures(spec, method),
            SOURCE: (spec.handler.__module__, spec.handler.__code__.co_firstlineno),
        }
        return {key: value for key, value in described.items() if value}


def _prose(spec: Operation) -> dict[str, str]:
    paragraphs = [" ".join(p.split()) for p in (inspect.getdoc(spec.handler) or "").split("\n\n")]
    opening = _FIRST_SENTENCE.fullmatch(paragraphs[0])
    assert opening
    rest = filter(None, [opening["rest"], *paragraphs[1:]])
    return {"summary": opening["summary"], "description": "\n\n".join(rest)}


def _parameters(spec: Operation, path: str) -> Iterator[dict[str, Any]]:
    for place, name in enumerate(re.findall(r"{(\w+)}", path)):
        kind = UUID if spec.needs and place == 0 else spec.hints[name]
        yield {"name": name, "in": "path", "required": True, "schema": {TYPE: kind}}
    for field in msgspec.structs.fields(spec.hints["query"]) if "query" in spec.hints else ():
        has_default = field.default not in (msgspec.NODEFAULT, None, "")
        yield {
            "name": field.encode_name,
            "in": "query",
            **({"required": True} if field.required else {}),
            "schema": {TYPE: field.type, **({"default": field.default} if has_default else {})},
        }
    if "once" in spec.hints:
        yield reference("parameters", "IdempotencyKey")
    if spec.hints.get("query") is streams.Resume:
        yield reference("parameters", "LastEventId")


def _request_body(spec: Operation) -> dict[str, Any] | None:
    if "upload" in spec.hints:
        return {"required": True, "content": {"multipart/form-data": {"schema": _UPLOAD}}}
    if body := spec.hints.get("body"):
        required = any(field.required for field in msgspec.structs.fields(body))
        media: dict[str, Any] = {"schema": {TYPE: body}}
        if spec.sample:
            msgspec.convert(spec.sample, body)  # so that it cannot go stale
            media["example"] = spec.sample
        return {"required": required, "content": {"application/json": media}}
    return None


def _security(spec: Operation) -> list[dict[str, Any]]:
    if "caller" not in spec.hints:
        return []
    return [{"bearer": []}] if spec.hints["caller"] is Caller else [{"bearer": []}, {}]


def _success(spec: Operation) -> dict[str, Any]:
    if spec.returns is type(None):
        return {"204": {"description": "Done."}}
    media: dict[str, Any] = {"schema": {"type": "string"}}
    if spec.produces == "application/json":
        media["schema"] = {TYPE: spec.returns}
    elif spec.produces == streams.MEDIA_TYPE:
        messages: streams.Messages = spec.returns.__metadata__[0]
        media = {"schema": {TYPE: messages.data}, "example": messages.example}
    elif not spec.produces.startswith("text/"):
        media["schema"]["format"] = "binary"
    if spec.examples:
        media["examples"] = {
            title: {"value": json.loads(encode(make()))} for title, make in spec.examples.items()
        }
    description = f"{HTTPStatus(spec.status).phrase}."
    if spec.produces == streams.MEDIA_TYPE:
        description = "Each message's `data` has this type, except in a heartbeat or a refresh."
    return {str(spec.status): {"description": description, "content": {spec.produces: media}}}


def _failures(spec: Operation, method: str) -> dict[str, Any]:
    writes, knows_caller = method != "GET", "caller" in spec.hints
    possible = {
        "401": writes or knows_caller,
        "403": knows_caller,
        "409": writes or spec.hints.get("query") is After,  # `start_again`
        "413": writes,
        "422": "once" in spec.hints,
    }
    return {
        status: reference("responses", name)
        for status, (name, _) in PROBLEMS.items()
        if possible.get(status, True)
    }
