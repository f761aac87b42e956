"""Every kind of id of a private league, sent wherever a route takes an id, by every outsider.

The requests are those of `routes/`, which must list every route, so new ones are tried too.
"""

import re
from typing import get_args
from uuid import UUID, uuid4

import msgspec
import pytest
from django.urls import get_resolver

from common.http.routing import operation_at
from tests.contract.routes import ROUTES
from tests.contract.test_every_route import rolled_back, world  # noqa: F401
from tests.contract.world import SLOW, Scene
from tests.support.client import Client
from tests.support.decks import Curated, prompts
from tests.support.room import Room
from tests.tournaments.club import Club

SECRET = "Zebedee"  # in every name that the private league has
SUBJECTS = ("league", "season", "tournament", "game", "room", "deck")


class Class:
    """A private league with one of everything."""

    def __init__(self, api):
        club = Club(api, f"{SECRET}'s class")
        teacher = club.organizer
        teacher.patch(club.path, {"private": True})
        season = teacher.post(f"{club.path}/seasons", {"name": f"{SECRET}'s term"})["id"]
        deck = Curated(teacher, name=f"{SECRET}'s deck", league=club.id)
        deck.upload([f"{SECRET} {prompt}" for prompt in prompts(60)])
        teacher.post(f"{deck.path}/publish")
        terms = {"name": f"{SECRET}'s cup", "season": season, "deck": deck.id, "settings": SLOW}
        pupils = [f"{SECRET} {surname}" for surname in ("Ash", "Birch", "Cedar", "Dogwood", "Elm")]
        at_tables, in_a_room = (club.tournament(0, format=f, **terms) for f in ("swiss", "room"))
        for event in (at_tables, in_a_room):
            event.enter(*pupils)
        at_tables.post("/rounds")
        game = at_tables.post("/rounds/1/start")["tables"][0]["game"]
        room = in_a_room.post("/rounds/1/start")["room"]
        teacher.post(f"/rooms/{room}/rounds/1/draw")
        viewing = teacher.post(f"{club.path}/viewing-links", {"name": f"{SECRET}'s parent"})
        key = teacher.post(f"{club.path}/keys", {"name": SECRET, "scopes": ["tournaments"]})
        pupil, self.barred = at_tables[pupils[0]], at_tables[pupils[-1]]
        seat = teacher.post(f"/games/{game}/players/{self.barred.id}/link")
        self.barred_seat = redeemed(api, seat)
        teacher.post(f"{club.path}/members/{self.barred.id}/bar")
        self.screen = redeemed(api, teacher.post(f"/rooms/{room}/screen-link"))
        self.teacher, signed_up = teacher, api.guest(f"{SECRET} Fir")
        teacher.post(f"{club.path}/members", {"player": signed_up.id})
        self.ids = {
            **{"league": club.id, "season": season, "tournament": at_tables.id, "game": game},
            **{"room": room, "deck": deck.id, "card": deck.cards()[0]["id"], "player": pupil.id},
            **{"viewer": viewing["id"], "key": key["id"], "member": signed_up.id},
        }


def redeemed(api, issued):
    return Client(api.http, api.post("/tokens", {"link": issued["link"]})["token"])


def outsiders(world, private):  # noqa: F811
    api, room = world.anonymous, Room.gather(world.anonymous)
    viewing = world.organizer.post(f"/leagues/{world.league}/viewing-links", {"name": "Wall"})
    key = {"name": "Robot", "scopes": ["feed", "webhooks", "tournaments"]}
    return {
        "nobody": api,
        "another league's member": world.member,
        "another league's entrant link": world.entrant,
        "another league's viewing link": redeemed(api, viewing),
        "another league's key": Client(
            api.http, world.organizer.post(f"/leagues/{world.league}/keys", key)["key"]
        ),
        "a casual seat's link": world.scene("lobby").seat,
        "a casual room's remote": redeemed(api, room.host.post(f"{room.path}/remote-link")),
        "the league's own screen": private.screen,
        "a barred pupil's seat link": private.barred_seat,
    }


def is_id(value):
    return bool(re.fullmatch(r"[0-9a-f-]{36}", str(value)))


def slots(route, scene):
    """Each place for an id, as a function that sends the request with that id there."""

    def in_place_of(name):
        return lambda caller, id: route.send(caller, Scene(**scene.ids | {name: id}))

    def in_query(name):
        return lambda caller, id: route.send(caller, scene, params={name: id})

    named = dict.fromkeys(re.findall(r"{(\w+)}", f"{route.path} {route.body}"))
    found = {name: in_place_of(name) for name in named if is_id(scene.ids[name])}
    operation = operation_at(route.method, f"/api/v1{route.path.format(**scene.ids)}")
    for field in msgspec.structs.fields(operation.hints.get("query", msgspec.Struct)):
        if holds_an_id(field.type):
            found[f"?{field.name}"] = in_query(field.name)
    return found


def holds_an_id(hint):
    return hint is UUID or any(map(holds_an_id, get_args(hint)))


def answer(send, caller, id):
    with rolled_back():
        reply = send(caller, id)
    return reply.status_code, reply.text.replace(id, "<id>")


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.timeout(1200)  # over 20,000 requests
def test_no_id_of_a_private_league_tells_an_outsider_anything(world):  # noqa: F811
    private = Class(world.anonymous)
    strangers, surprises, tried = outsiders(world, private), [], set()
    routes = {route.request: route for route in ROUTES}.values()
    scenes = {route.scene: world.scene(route.scene) for route in routes}
    world._catch_up()
    for route in routes:
        scene = scenes[route.scene]
        # Whoever the route is for gets furthest with an id that is not the path's first.
        role = next((one for one in route.allowed if one != "admin"), "stranger")
        for slot, send in slots(route, scene).items():
            leads = re.match(rf"/\w+/{{{slot}}}", route.path)
            callers = {role: world.caller(role, scene)} | (strangers if leads else {})
            for who, caller in callers.items():
                unknown = answer(send, caller, str(uuid4()))
                for kind, id in private.ids.items():
                    if (who, kind) in (("the league's own screen", "room"), ("curator", "deck")):
                        continue  # a screen shows its room, and curators edit every deck
                    status, text = answer(send, caller, id)
                    tried.add((slot, kind))
                    if SECRET in text or (leads and (status, text) != unknown):
                        surprises.append(f"{route}, {kind} as {slot}, by {who}: {text[:150]}")
    assert not surprises, "\n".join(surprises)
    assert {(slot, kind) for slot in (*SUBJECTS, "?league") for kind in private.ids} <= tried
    for kind in SUBJECTS:
        assert SECRET in private.teacher.send("GET", f"/{kind}s/{private.ids[kind]}").text


def test_an_id_of_the_wrong_kind_is_not_found_even_by_an_admin(world):  # noqa: F811
    ids, surprises = Class(world.anonymous).ids, []
    for route in {route.request: route for route in ROUTES}.values():
        if leading := re.match(r"/(\w+)s/{(\w+)}", route.path):
            send = slots(route, world.scene(route.scene))[leading[2]]
            for kind in {*SUBJECTS, "player"} - {leading[1]}:
                if (reply := answer(send, world.admin, ids[kind]))[0] != 404:
                    surprises.append(f"{route} with a {kind}: {reply}")
    assert not surprises, "\n".join(surprises)


def test_no_page_names_a_private_league(api):
    pages = [str(page.pattern) for page in get_resolver("web.urls").url_patterns]
    with_an_id = [page for page in pages if "<uuid:" in page]
    assert with_an_id
    for id in Class(api).ids.values():
        for page in with_an_id:
            assert SECRET not in api.http.get("/" + re.sub("<.*?>", id, page)).text
