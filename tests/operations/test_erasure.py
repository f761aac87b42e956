import json
import re
from itertools import islice
from uuid import uuid4

import pytest
from django.db import connection

from accounts.models import Player
from eventlog import verification
from eventlog.notes import struck
from tests.operations.routes import readable_routes
from tests.support.client import Client
from tests.support.decks import AdminClient
from tests.support.services import eventually
from tests.support.table import double_ditto, scattergories
from tests.tournaments.club import Club

MARKER = "zqxmark"
PASSWORD = "correct horse staple"


def tables_with(text):
    with connection.cursor() as cursor:

        def holds_it(table):
            cursor.execute(f"SELECT * FROM {table}")
            return text in repr(cursor.fetchall()).lower()

        return {table for table in connection.introspection.table_names() if holds_it(table)}


@pytest.fixture
def admin(api):
    return api.staff("admin")


class Life:
    """A player who has left their marker wherever one can be left."""

    def __init__(self, api, admin, project):
        self.api, self.admin, self.club = api, admin, Club(api)
        account = {"name": f"Old {MARKER}", "username": f"{MARKER}99", "password": PASSWORD}
        self.player = me = Client(api.http, **api.post("/players", account))
        admin.put(f"/players/{me.id}/roles/curator")
        self.session = AdminClient(me)
        self.edit_in_the_admin()
        me.name = f"{MARKER.title()} Jones"
        me.patch("/me", {"name": me.name}, headers={"Idempotency-Key": MARKER})
        self.others = api.guests("ben", "cy", "di")

        self.finished = double_ditto(api, me, *self.others, rounds=1).draw()
        self.finished.write(**{me.name: f"{MARKER}cheese, feta"}, ben="brie", cy="edam", di="gouda")
        self.finished.ditto("ben", "ben:brie", f"{me.name}:{MARKER}cheese")
        self.finished.ditto("cy", "cy:edam", f"{me.name}:feta")
        self.finished.close_round()
        self.running = scattergories(api, me, *self.others).draw()
        self.running.write(final=False, **{me.name: [f"{MARKER}draft"]})

        hooks = f"{self.club.path}/webhooks"
        self.webhook = self.club.organizer.post(hooks, {"url": "https://club.test/hook"})["id"]
        self.event = event = self.club.tournament(4, settings={"rounds": 1})
        event.post("/entrants", {"player": me.id})
        event.players[me.name] = me
        event.start()
        self.table = event.table(1, 1)
        self.table.play_round(**{me.name: f"{MARKER}nut, ham"}, Ana="ham")
        scores = dict.fromkeys(event.players, 1) | {me.name: 4}
        event.result(1, 1, scores, reason=f"{me.name.upper()} did write “{MARKER}nut”.")
        event.post(f"/entrants/{event['Di'].id}/withdraw", {"reason": f"Fell out with {me.name}"})
        project()

    def edit_in_the_admin(self):
        player = Player.objects.get(id=self.player.id)
        form = {"name": player.name, "username": player.username, "is_active": "on"}
        form |= {"grants-TOTAL_FORMS": 0, "grants-INITIAL_FORMS": 0}
        page = f"/admin/accounts/player/{player.id}/change/"
        assert AdminClient(self.admin).post(page, form).status_code == 302

    def scores(self):
        ben, organizer = self.others[0], self.club.organizer
        games = [ben.get(self.finished.path), organizer.get(self.table.path)]
        board = self.api.all("/leaderboards/double_ditto")
        return (
            [(p["id"], p["score"], p["place"]) for game in games for p in game["players"]],
            [(row["player"]["id"], row["rating"], row["points"]) for row in board],
            [
                (e["data"].get("points"))
                for e in ben.all(f"{self.finished.path}/events")
                if "points" in e["data"]
            ],
        )

    def responses_with(self, text):
        """Every route that can be read, by everyone who could know of the player."""
        games = [self.finished.id, self.running.id, self.table.id]
        decks = self.admin.all("/decks")
        known = {
            "game": games,
            "player": [self.player.id],
            "league": [self.club.id],
            "tournament": [self.event.id],
            "webhook": [self.webhook],
            "deck": [deck["id"] for deck in decks],
            "kind": ["double_ditto"],
            **dict.fromkeys(["round", "table", "version"], (1,)),
        }
        readers = self.admin, self.others[0], self.event["Ana"]
        bodies = {
            (path, reader.name): reader.send("GET", path).text
            for path in readable_routes(known)
            for reader in readers
            if not re.search(r"\.(pdf|xlsx)$", path)
        }
        pages = ["", "accounts/player/", f"accounts/player/{self.player.id}/history/"]
        pages += ["cards/cardstatistics/", "cards/playedpair/", "eventlog/stream/"]
        pages += [f"eventlog/stream/{id}/change/" for id in (*games, self.event.id)]
        browser = AdminClient(self.admin)
        bodies |= {(page, "admin"): browser.get(f"/admin/{page}").text for page in pages}
        return {path for (path, _), body in bodies.items() if text in body.lower()}


@pytest.fixture
def life(api, admin, clock, project):
    return Life(api, admin, project)


def test_after_an_erasure_the_marker_is_in_no_table_and_no_response(life):
    assert tables_with(MARKER) == {
        *("accounts_player", "games_sheet", "eventlog_note", "cards_playedpair"),
        *("cards_cardplay", "rulings_finding", "django_admin_log"),
    }
    assert len(life.responses_with(MARKER)) > 15
    scores = life.scores()

    life.player.delete("/me")

    assert tables_with(MARKER) == set()
    assert life.responses_with(MARKER) == set()
    assert life.scores() == scores
    assert verification.faults() == []


def test_no_way_back_in_is_left(api, life):
    life.player.delete("/me")
    assert life.player.refusal("GET", "/me") == (401, "bad_token")
    sign_in = {"username": f"{MARKER}99", "password": PASSWORD}
    assert api.refusal("POST", "/tokens", sign_in) == (401, "bad_credentials")
    assert tables_with(life.session.cookies["sessionid"].value) == set()
    left_in = tables_with(life.player.id) | tables_with(life.player.id.replace("-", ""))
    assert not left_in & {"http_receipt", "accounts_token", "accounts_link", "accounts_grant"}


def test_nothing_waits_for_an_erased_player(life):
    life.running.write(ben="", cy="", di="")
    life.player.delete("/me")
    assert life.running.round("ben")["phase"] != "writing"
    life.event.enter("Eve")
    [table] = life.event.draw()["tables"]
    assert life.player.id not in table["players"]


def test_third_parties_are_told_to_drop_the_name(life):
    life.player.delete("/me")
    last = life.club.organizer.all(f"{life.club.path}/feed")[-1]
    assert last["type"] == "text_erased"
    assert last["data"]["player"] == {"id": life.player.id, "name": "Erased player"}


def test_the_export_holds_all_of_mine_and_nobody_elses(life):
    life.running.write(ben="unrevealed")
    export = life.player.get("/me/export")
    assert (export["name"], export["username"]) == (life.player.name, f"{MARKER}99")
    assert {game["id"]: game["sheets"][0]["answers"][0] for game in export["games"]} == {
        life.finished.id: f"{MARKER}cheese",
        life.running.id: f"{MARKER}draft",
        life.table.id: f"{MARKER}nut",
    }
    assert [entry["tournament"] for entry in export["tournaments"]] == [life.event.id]
    assert max(board["games"] for board in export["leaderboards"]) == 2
    for secret in ("unrevealed", "gouda", life.player.token, "md5$"):
        assert secret not in json.dumps(export)
    assert len(life.club.organizer.get("/me/export")["reasons"]) == 2


def test_an_erased_officials_reasons_go(life):
    life.club.organizer.delete("/me")
    assert tables_with("fell out") == set()


def test_a_leagues_guest_is_erased_by_an_admin_and_not_by_a_link(api, admin):
    event = Club(api).tournament(0)
    event.enter(MARKER)
    guest = event[MARKER]
    assert guest.refusal("DELETE", "/me") == (403, "confined_token")
    assert event.organizer.refusal("DELETE", f"/players/{guest.id}") == (403, "not_admin")
    admin.delete(f"/players/{guest.id}")
    assert tables_with(MARKER) == set()
    assert guest.refusal("GET", "/me")[0] == 401


def test_an_admin_erases_a_name_and_the_player_plays_on(life, admin):
    admin.delete(f"/players/{life.player.id}/name")
    assert tables_with(f"{MARKER} jones") == tables_with(f"old {MARKER}") == set()
    me = life.player.get(life.running.path)["players"][0]
    assert (me["name"], me["active"]) == ("Erased player", True)
    assert tables_with(f"{MARKER}cheese")


def test_an_admin_erases_one_answer_and_it_keeps_its_points(life, admin):
    scores, table = life.scores(), life.finished
    answer = table.answer(f"{life.player.name}:{MARKER}cheese")
    path = f"{table.path}/answers/{answer['id']}"
    assert table["ben"].refusal("DELETE", path) == (403, "not_admin")
    admin.delete(path)
    assert tables_with(f"{MARKER}cheese") == set()
    assert [a["text"] for a in table.round()["answers"] if a["player"] == answer["player"]] == [
        *("", "feta")
    ]
    assert life.scores() == scores
    assert admin.refusal("DELETE", f"{life.running.path}/answers/a1-0-0") == (404, "not_found")


@pytest.mark.parametrize(("action", "active"), [("erase_name", True), ("erase_player", False)])
def test_the_admin_asks_before_it_erases(api, admin, action, active):
    rude, browser = api.guest(MARKER), AdminClient(admin)
    chosen = {"action": action, "_selected_action": rude.id}
    assert "cannot be undone" in browser.post("/admin/accounts/player/", chosen).text
    assert tables_with(MARKER)
    browser.post("/admin/accounts/player/", chosen | {"confirmed": "Erase"})
    assert tables_with(MARKER) == set()
    assert Player.objects.get(id=rude.id).is_active is active


@pytest.mark.parametrize(
    ("text", "name", "left"),
    [
        ("Ana's banana, said ANA.", "Ana", "[erased]'s banana, said [erased]."),
        ("ZOE\u0308  Roy left", "Zoë Roy", "[erased] left"),
        ("是李雷写的", "李雷", "是[erased]写的"),
        ("a.b and axb", "a.b", "[erased] and axb"),
        ("[erased] it", "erased", "[erased] it"),
    ],
)
def test_a_mention_is_struck_as_whole_words(text, name, left):
    assert struck(text, [name, ""]) == left


@pytest.mark.sqlite
def test_the_marker_leaves_sqlites_files_too(own_site):
    api = own_site.start().api
    table = double_ditto(api, MARKER, "ben", "cy", "di", rounds=1)
    table.play_round(**{MARKER: f"{MARKER}cheese, brie"}, ben="brie")
    files = list((own_site.folder / "data").glob("*.sqlite3*"))
    assert any(MARKER.encode() in file.read_bytes() for file in files)
    table[MARKER].delete("/me")
    assert not any(MARKER.encode() in file.read_bytes() for file in files)


def test_an_erasure_reaches_a_real_servers_boards_and_open_streams(site):
    """On PostgreSQL, a worker keeps the boards."""
    marker = f"Erasable {uuid4().hex[:8]}"
    table = double_ditto(site.api, marker, "ben", "cy", rounds=1)
    table.play_round(**{marker: "brie"}, ben="brie")

    def line():
        rows = site.api.all("/leaderboards/double_ditto")
        return next((row for row in rows if row["player"]["id"] == table[marker].id), None)

    rating = eventually(line)["rating"]
    with table["ben"].stream(f"{table.path}/updates") as patches:
        assert marker in str(next(patches))
        table[marker].delete("/me")
        assert any("Erased player" in str(patch) for patch in islice(patches, 20))
    assert (line()["player"]["name"], line()["rating"]) == ("Erased player", rating)
