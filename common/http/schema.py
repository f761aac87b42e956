"""Teaches drf-spectacular to describe operations from their msgspec annotations."""

import inspect
import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec
from drf_spectacular.openapi import AutoSchema

from common.http import idempotency, problems
from common.http.callers import Caller
from common.http.encoding import encode
from common.http.endpoints import Operation

_TYPE = "x-python-type"
_UPLOAD = {
    "type": "object",
    "required": ["file"],
    "properties": {"file": {"type": "string", "format": "binary"}},
}
_IDEMPOTENCY_KEY = {
    "name": idempotency.HEADER,
    "in": "header",
    "description": "Any unique text. Retrying a success with it writes nothing. Lasts a day.",
    "schema": {"type": "string", "maxLength": idempotency.MAX_KEY_LENGTH},
}
_PROBLEMS = {
    "400": "Malformed or invalid. `errors` names the field.",
    "401": "No token, or one that no longer works.",
    "403": "The caller may not do this.",
    "404": "No such thing, or none that the caller may know of.",
    "409": "The rules refuse it now. `code` says why.",
    "413": "The body is too large.",
    "422": "The Idempotency-Key was used for a different request.",
    "429": "Too many requests. See Retry-After.",
    "503": "The database is unavailable. See Retry-After.",
}
_WRITES_ONLY = ("409", "413", "422")


class OperationSchema(AutoSchema):
    def get_operation(
        self, path: str, path_regex: str, path_prefix: str, method: str, registry: Any
    ) -> Any:
        spec: Operation | None = getattr(getattr(self.view, method.lower()), "operation", None)
        if spec is None:
            return None
        summary, _, description = (inspect.getdoc(spec.handler) or "").partition("\n\n")
        described = {
            "operationId": spec.name,
            "summary": summary.replace("\n", " ").rstrip("."),
            "description": description,
            "tags": [spec.handler.__module__.partition(".")[0]],
            "parameters": list(_parameters(spec, path)),
            "requestBody": _request_body(spec),
            "security": _security(spec),
            "responses": _responses(spec, method),
        }
        return {key: value for key, value in described.items() if value}


def _parameters(spec: Operation, path: str) -> Iterator[dict[str, Any]]:
    for name in re.findall(r"{(\w+)}", path):
        yield {"name": name, "in": "path", "required": True, "schema": {_TYPE: spec.hints[name]}}
    for field in msgspec.structs.fields(spec.hints["query"]) if "query" in spec.hints else ():
        default = {} if field.default in (msgspec.NODEFAULT, None) else {"default": field.default}
        schema = {_TYPE: field.type, "x-never-null": True, **default}
        yield {
            "name": field.encode_name,
            "in": "query",
            "required": field.required,
            "schema": schema,
        }
    if "once" in spec.hints:
        yield {"$ref": "#/components/parameters/IdempotencyKey"}


def _request_body(spec: Operation) -> dict[str, Any] | None:
    if "upload" in spec.hints:
        return {"required": True, "content": {"multipart/form-data": {"schema": _UPLOAD}}}
    if body := spec.hints.get("body"):
        required = any(field.required for field in msgspec.structs.fields(body))
        return {"required": required, "content": {"application/json": {"schema": {_TYPE: body}}}}
    return None


def _security(spec: Operation) -> list[dict[str, Any]]:
    if "caller" not in spec.hints:
        return [{}]
    return [{"bearer": []}] if spec.hints["caller"] is Caller else [{"bearer": []}, {}]


def _responses(spec: Operation, method: str) -> dict[str, Any]:
    failures = {
        status: {"$ref": f"#/components/responses/{status}"}
        for status in _PROBLEMS
        if method != "GET" or status not in _WRITES_ONLY
    }
    if spec.hints["return"] is type(None):
        return {"204": {"description": "Done."}, **failures}
    media: dict[str, Any] = {"schema": {"type": "string"}}
    if spec.produces == "application/json":
        media["schema"] = {_TYPE: spec.hints["return"]}
    elif not spec.produces.startswith("text/"):
        media["schema"]["format"] = "binary"
    if spec.examples:
        media["examples"] = {
            title: {"value": json.loads(encode(make()))} for title, make in spec.examples.items()
        }
    return {
        str(spec.status): {"description": "Done.", "content": {spec.produces: media}},
        **failures,
    }


def add_components(result: dict[str, Any], **_generator: Any) -> dict[str, Any]:
    """Swap the Python types for schemas, all at once so that each Struct is described once."""
    problem = {problems.MEDIA_TYPE: {"schema": {_TYPE: problems.Problem}}}
    result["components"] = {
        "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
        "parameters": {"IdempotencyKey": _IDEMPOTENCY_KEY},
        "responses": {s: {"description": d, "content": problem} for s, d in _PROBLEMS.items()},
    }
    places = list(_typed_places(result))
    schemas, components = msgspec.json.schema_components(
        [place.pop(_TYPE) for place in places], ref_template="#/components/schemas/{name}"
    )
    for place, schema in zip(places, schemas, strict=True):
        place |= _without_null(schema) if place.pop("x-never-null", False) else schema
    for component in components.values():
        component.pop("title", None)
    result["components"]["schemas"] = dict(sorted(components.items()))
    return json.loads(re.sub(r"\bPage_(\w+?)_\b", r"\1Page", json.dumps(result)))


def _without_null(schema: dict[str, Any]) -> dict[str, Any]:
    """A query string has no null: the parameter is just left out."""
    options = [option for option in schema.get("anyOf", ()) if option != {"type": "null"}]
    if len(options) != 1:
        return schema
    return {key: value for key, value in schema.items() if key != "anyOf"} | options[0]


def _typed_places(node: Any, seen: set[int] | None = None) -> Iterator[dict[str, Any]]:
    seen = set() if seen is None else seen
    if not isinstance(node, dict | list) or id(node) in seen:
        return
    seen.add(id(node))
    if isinstance(node, dict) and _TYPE in node:
        yield node
    for child in node.values() if isinstance(node, dict) else node:
        yield from _typed_places(child, seen)
