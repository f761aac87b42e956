"""Nothing that a release's API offered has gone. `released/` holds each one's openapi.yaml."""

import json
import lzma
from pathlib import Path

import pytest

from tests.contract.reference import document

RELEASED = sorted((Path(__file__).parent / "released").iterdir())
METHODS = {"get", "put", "post", "patch", "delete"}


def offers(document):
    for path, methods in document["paths"].items():
        for method in methods.keys() & METHODS:
            operation = methods[method]
            yield method, path, operation["operationId"], *operation["tags"]
            for status in operation["responses"]:
                yield method, path, status
            for parameter in operation.get("parameters", ()):
                yield method, path, parameter.get("name") or parameter["$ref"]
    for name, schema in document["components"]["schemas"].items():
        yield (name,)
        for member in [
            *schema.get("enum", ()),
            *schema.get("discriminator", {}).get("mapping", ()),
        ]:
            yield name, member
        for field, shape in schema.get("properties", {}).items():
            yield name, field
            yield from ((name, field, value) for value in shape.get("enum", ()))


def demands(document):
    """The fields that must be sent, of the shapes that a request's body can be."""
    for path, methods in document["paths"].items():
        for method in methods.keys() & METHODS:
            body = methods[method].get("requestBody", {})
            if body.get("required"):
                yield method, path
            for content in body.get("content", {}).values():
                name = content["schema"].get("$ref", "").rpartition("/")[2]
                shape = document["components"]["schemas"].get(name, content["schema"])
                yield from ((method, path, field) for field in shape.get("required", ()))


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.name)
def test_all_is_still_offered_and_nothing_more_is_demanded(file):
    released, today = json.loads(lzma.decompress(file.read_bytes())), document()
    assert set(offers(released)) - set(offers(today)) == set()
    added = set(demands(today)) - set(demands(released))
    assert {each for each in added if each[0] in released["paths"].get(each[1], ())} == set()
