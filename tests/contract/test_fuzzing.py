"""Schemathesis against a real server: no 5xx, and no reply that openapi.yaml does not describe.

Each operation is called by someone who may, in a scene where it can succeed. Most requests get that
scene's real ids, or nearly all would end at a 404. WORDNIGHT_TEST_FUZZ_EXAMPLES goes deeper.
"""

import itertools
import os

import pytest
import requests
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode

from tests.contract.reference import CHECKS, operation_of
from tests.contract.routes import ROUTES, filled
from tests.contract.world import World
from tests.support.site import Site

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("WORDNIGHT_TEST_FUZZ_EXAMPLES", 6))
ONE_EACH = {operation_of(route).label: route for route in reversed(ROUTES) if route.allowed}
# Reading comes last, so that lists hold what the fuzzer has stored.
TARGETS = sorted(ONE_EACH.values(), key=lambda route: (route.method == "GET", ROUTES.index(route)))


@pytest.fixture(scope="module")
def server(stack, tmp_path_factory):
    env = {"WORDNIGHT_WEBHOOKS_ALLOW_PRIVATE": "1", "WORDNIGHT_REQUESTS_PER_MINUTE": "1000000"}
    env["EMAIL_URL"] = "dummymail://"
    with Site(tmp_path_factory.mktemp("fuzzed"), stack, **env) as site:
        yield site.start()


@pytest.fixture(scope="module")
def shared_world(server, receiver):
    return World(server.api, server.api.staff("admin"), receiver)


@pytest.mark.parametrize("route", TARGETS, ids=lambda route: route.request)
def test_an_operation_keeps_to_the_schema(route, server, shared_world, receiver):
    fresh_world = World(server.api, shared_world.admin, receiver)
    target = Target(route, shared_world if route.method == "GET" else fresh_world, server, receiver)

    for mode in GenerationMode:
        if mode is GenerationMode.POSITIVE or target.takes_input:
            target.fuzz(mode)
    if not target.succeeded:
        target.send_its_own_example()

    assert target.succeeded, target.statuses


class Target:
    def __init__(self, route, world, server, receiver):
        self.route, self.operation = route, operation_of(route)
        self.scene = world.scene(route.scene)
        self.caller = world.caller(route.allowed[0], self.scene)
        self.url, self.receiver = server.url, receiver
        self.statuses = []

    @property
    def takes_input(self):
        return any(self.operation.iter_parameters()) or any(self.operation.body)

    @property
    def succeeded(self):
        return any(status < 300 for status in self.statuses)

    def fuzz(self, mode):
        left_as_generated = itertools.cycle([False, False, False, False, True])

        # No shrinking: the server has moved on by then.
        @settings(max_examples=EXAMPLES, phases=[Phase.generate])
        @given(self.operation.as_strategy(generation_mode=mode))
        def send_each(case):
            if not next(left_as_generated):
                self._use_real_ids(case)
            self._send(case)

        send_each()

    def send_its_own_example(self):
        reply = self.route.send(self.caller, self.scene)
        self.operation.Case(path_parameters=self._real_path()).validate_response(
            reply, checks=CHECKS
        )
        self.statuses.append(reply.status_code)

    def _real_path(self):
        real = f"/api/v1{self.route.path}".format(**self.scene.ids)
        parts = zip(self.operation.path.split("/"), real.split("/"), strict=True)
        return {name[1:-1]: value for name, value in parts if name.startswith("{")}

    def _use_real_ids(self, case):
        case.path_parameters = self._real_path()
        (case.headers or {}).pop("Idempotency-Key", None)  # too often the same one
        if isinstance(case.body, dict) and isinstance(self.route.body, dict):
            real = filled(self.route.body, self.scene.ids)
            case.body |= {
                k: v for k, v in real.items() if v != self.route.body[k] and k in case.body
            }

    def _pin_webhook_address(self, case):
        """The server would deliver to a generated address, so it must never be sent one."""
        if "/webhooks" in self.operation.path and not isinstance(case.body, dict):
            case.body = {} if any(self.operation.body) else case.body
        if isinstance(case.body, dict) and "url" in case.body:
            case.body["url"] = self.receiver.url

    def _send(self, case):
        self._pin_webhook_address(case)
        token = {"Authorization": f"Bearer {self.caller.token}"} if self.caller.token else None
        request = case.as_transport_kwargs(base_url=self.url, headers=token)
        with requests.request(**request, stream=True, timeout=60, allow_redirects=False) as reply:
            self.statuses.append(reply.status_code)
            if reply.headers.get("Content-Type") != "text/event-stream":  # which never ends
                case.validate_response(reply, checks=CHECKS)
