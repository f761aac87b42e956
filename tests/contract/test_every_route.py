"""What holds for every route. Each try is rolled back, so all meet the same world."""

import re
from collections import Counter
from contextlib import contextmanager
from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.urls import get_resolver
from drf_spectacular.generators import EndpointEnumerator

from common.http import throttles
from eventlog import sql
from tests.contract.access import OK, ROLES
from tests.contract.reference import operation_of
from tests.contract.routes import ROUTES
from tests.contract.world import Scene, World

MARKER = "Zebedee Quill"
OUTSIDERS = ["anonymous", "stranger", "other_organizer", "other_entrant", "other_key"]
KEY = {"Idempotency-Key": "first-try"}
# These end the token that sends them, so a retry is turned away at the door.
NO_WAY_BACK = {"DELETE /tokens/current", "DELETE /me", "DELETE /me/tokens/{token}"}


@pytest.fixture
def world(api, clock, project, receiver, settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = settings.SENDS_MAIL = True
    return World(api, api.staff("admin"), receiver, project)


@contextmanager
def rolled_back():
    throttles.reset()
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def test_every_route_is_listed():
    served = [
        (method, path)
        for path, _, method, _ in EndpointEnumerator(
            get_resolver().url_patterns
        ).get_api_endpoints()
        if path.startswith("/api/v1/")
    ]
    unlisted = [one for one in served if not any(route.matches(*one) for route in ROUTES)]
    assert served
    assert unlisted == [], "say who may call these in tests/contract/routes/"


def test_every_route_as_every_role(world):
    surprises = []
    for route in ROUTES:
        scene = world.scene(route.scene)
        for role in ROLES:
            caller = world.caller(role, scene)
            with rolled_back():
                reply = route.send(caller, scene)
            if (OK if reply.is_success else reply.status_code) != route.access[role]:
                got = f"{reply.status_code} {reply.text[:200]}"
                surprises.append(f"{route} as {role}: expected {route.access[role]}, got {got}")
    assert not surprises, "\n".join(surprises)


def test_to_outsiders_a_private_league_does_not_exist(world):
    """Each route says 404, or whatever it says of an id that was never given out."""
    scenes = {route.scene: world.scene(route.scene) for route in ROUTES}
    world.organizer.patch(f"/leagues/{world.league}", {"private": True})
    world.organizer.patch(f"/leagues/{world.league}/members/{world.entrant.id}", {"name": MARKER})
    world._catch_up()
    surprises, hidden = [], 0
    for route in ROUTES:
        scene = scenes[route.scene]
        subject = re.match(r"/\w+/{(league|tournament|season|game|room)}", route.path)
        is_ours = subject and scene.ids.get("league") == world.league
        for role in OUTSIDERS:
            caller = world.caller(role, scene)
            with rolled_back():
                reply = route.send(caller, scene)
            # Whoever has its sign-up code has been invited.
            if MARKER in reply.text and not route.path.startswith("/tournaments/join"):
                surprises.append(f"{route} as {role} shows a name")
            if is_ours:
                with rolled_back():
                    unknown = route.send(caller, Scene(**scene.ids | {subject[1]: uuid4()}))
                hidden += 1
                if reply.status_code != 404 and reply.text != unknown.text:
                    surprises.append(f"{route} as {role}: {reply.text[:150]} {unknown.text[:150]}")
    assert not surprises, "\n".join(surprises)
    assert hidden > 500
    assert MARKER in str(
        world.member.all(f"/tournaments/{scenes['entry'].ids['tournament']}/entrants")
    )


def test_every_write_can_be_retried_and_its_key_serves_no_other_request(world):
    surprises = []
    for route in filter(takes_a_key, ROUTES):
        scene = world.scene(route.scene)
        caller = world.caller(route.allowed[0], scene)
        with rolled_back():
            first = route.send(caller, scene, headers=KEY)
            before = contents()
            retry = route.send(caller, scene, headers=KEY)
            written = [table for table, rows in contents().items() if rows != before[table]]
            another = route.send(caller, scene, headers=KEY, params={"another": "request"})
        same = first.is_success and (retry.status_code, retry.text) == (
            first.status_code,
            first.text,
        )
        if not same or written or another.status_code != 422:
            surprises.append(f"{route}: {first}, {retry} {retry.text[:200]}, {another}, {written}")
    assert not surprises, "\n".join(surprises)


def contents():
    """Django's query log would miss the prepared statements."""
    tables = connection.introspection.django_table_names()
    return {table: Counter(map(repr, sql.fetch(f"SELECT * FROM {table}"))) for table in tables}


def takes_a_key(route):
    parameters = operation_of(route).definition.raw.get("parameters", [])
    declared = any(one.get("$ref", "").endswith("/IdempotencyKey") for one in parameters)
    return declared and route.allowed and route.request not in NO_WAY_BACK
