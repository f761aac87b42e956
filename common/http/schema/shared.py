"""What many operations have in common: credentials, headers and errors."""

from typing import Any

from common.http import idempotency, problems

# Marks a place that holds a Python type until `document.finish` swaps it for a schema.
TYPE = "x-python-type"

PROBLEMS = {
    "400": ("Invalid", "Malformed or invalid. `errors` names the field."),
    "401": ("Unauthorized", "No token, or one that no longer works."),
    "403": ("Forbidden", "The caller may not do this."),
    "404": ("NotFound", "No such thing, or none that the caller may know of."),
    "409": ("Refused", "The rules refuse it now. `code` says why."),
    "413": ("TooLarge", "The body is too large."),
    "422": ("KeyReused", "The Idempotency-Key was used for a different request."),
    "429": ("Throttled", "Too many requests."),
    "503": ("Unavailable", "The database cannot be reached, or the server is too busy."),
}
_RETRY_AFTER = {
    "description": "How many seconds to wait before trying again.",
    "required": True,
    "schema": {"type": "integer", "minimum": 1},
}
_PARAMETERS = {
    "IdempotencyKey": {
        "name": idempotency.HEADER,
        "in": "header",
        "description": "Any unique text, such as a UUID. For a day, retrying a success with it "
        "writes nothing and returns the same resource.",
        "schema": {"type": "string", "maxLength": idempotency.MAX_KEY_LENGTH},
    },
    "LastEventId": {
        "name": "Last-Event-ID",
        "in": "header",
        "description": "The `id` of the last message received. The stream resumes after it, "
        "whatever `after` says. EventSource sends it by itself.",
        "schema": {"type": "string", "pattern": "^[0-9]{1,9}$"},
    },
}
_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "A token from `POST /players`, `POST /tokens` or `wordnight token`; or, for a "
    "league's feed and webhooks, one of its API keys.",
}


def reference(kind: str, name: str) -> dict[str, str]:
    return {"$ref": f"#/components/{kind}/{name}"}


def components() -> dict[str, Any]:
    return {
        "securitySchemes": {"bearer": _BEARER},
        "parameters": _PARAMETERS,
        "responses": {name: _problem(status, text) for status, (name, text) in PROBLEMS.items()},
    }


def _problem(status: str, description: str) -> dict[str, Any]:
    headers = {"headers": {"Retry-After": _RETRY_AFTER}} if status in ("429", "503") else {}
    content = {problems.MEDIA_TYPE: {"schema": {TYPE: problems.Problem}}}
    return {"description": description, **headers, "content": content}
