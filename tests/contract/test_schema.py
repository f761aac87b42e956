"""What openapi.yaml says of streams and errors is what is sent."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from common.http.schema import error_codes
from tests.contract.reference import document
from tests.contract.routes import ROUTES
from tests.contract.world import World

STREAMS = [route for route in ROUTES if re.search("/(stream|updates)$", route.path)]


def messages(text):
    found = re.findall(r"^(?:event: (\w+)\n)?data: (.*)$", text, re.MULTILINE)
    return [(name, json.loads(data)) for name, data in found]


def test_each_stream_sends_its_type_under_the_name_in_its_example(api, clock, project, receiver):
    world = World(api, api.staff("admin"), receiver, project)
    assert len(STREAMS) >= 6
    for route in STREAMS:
        scene = world.scene(route.scene)
        sent = messages(route.send(world.caller(route.allowed[0], scene), scene).text)
        reply = document()["paths"][f"/api/v1{route.path}"]["get"]["responses"]["200"]
        media = reply["content"]["text/event-stream"]
        assert {name for name, _ in sent} == {name for name, _ in messages(media["example"])}
        validator = Draft202012Validator(media["schema"] | {"components": document()["components"]})
        for _, data in sent:
            validator.validate(data)
        assert not validator.is_valid("any text")


def test_every_error_code_is_spelt_out_where_it_is_raised():
    assert [place for place, codes in error_codes.places() if not codes] == []


@pytest.mark.parametrize(
    "code", ["too_late", "already_so", "not_found", "not_curator", "is_a_game", "server_error"]
)
def test_error_codes_are_listed_and_the_list_is_open(code):
    schemas = document()["components"]["schemas"]
    field = schemas["Problem"]["properties"]["code"]
    assert code in schemas["ErrorCode"]["enum"]
    assert field["x-extensible-enum"] == schemas["ErrorCode"]["enum"]
    assert Draft202012Validator(field).is_valid("from_a_later_release")
