from datetime import timedelta

import pytest

from eventlog import clock
from tests.support.client import Client
from tests.support.room import Room
from tests.tournaments.club import Club

STALE = 409, "stale_revision"


class Team:
    """`team["Ana"]` is her phone, which plays for it, and `team.people["Ana"]` her own token."""

    def __init__(self, club, name, *people):
        made = club.organizer.post(f"{club.path}/teams", {"name": name})
        self.club, self.id, self.code = club, made["player"]["id"], made["code"]
        self.path, self.people, self.phones = f"/teams/{self.id}", {}, {}
        for person in people:
            self.join(person)

    def __getitem__(self, name):
        return self.phones[name]

    def join(self, name):
        person = self.people[name] = self.club.api.guest(name)
        token = person.post("/teams/join", {"code": self.code.lower()})["token"]
        self.phones[name] = Client(person.http, token, self.id, name)

    def place(self, name):
        return f"{self.path}/people/{self.people[name].id}"

    def captains(self):
        people = self.club.organizer.get(self.path)["people"]
        return [one["player"]["name"] for one in people if one["captain"]]

    def played(self):
        nights = self.club.organizer.all(f"{self.path}/nights")
        return [[one["name"] for one in night["played"]] for night in nights]


@pytest.fixture
def club(api):
    return Club(api)


@pytest.fixture
def bears(club):
    return Team(club, "Bears", "Ana", "Ben", "Cy")


PLACES = {
    "table": {},
    "room": {"format": "room"},
    "own pace": {"format": "room", "schedule": {}},
}


def writing(club, team, where, **terms):
    """The night, and the path of where the team is now writing."""
    tomorrow = (clock.now() + timedelta(days=1)).isoformat()
    event = club.tournament(3, starts_at=tomorrow, **PLACES[where], **terms)
    event.post("/entrants", {"player": team.id})
    event.start()
    seat = team["Ana"].get(f"{event.path}/me")
    path = f"/rooms/{seat['room']}" if seat["room"] else f"/games/{seat['game']}"
    for drawer in (team["Ana"], event.organizer, *event.players.values()):
        if drawer.send("POST", f"{path}/rounds/1/draw").status_code == 200:
            return event, path
    raise AssertionError("Nobody could draw")


def sheet_of(phone, path):
    return [answer["text"] for answer in phone.get(path)["round"]["answers"]]


@pytest.mark.parametrize("where", PLACES)
def test_a_team_writes_one_sheet_and_loses_no_answer(club, bears, where):
    _, path = writing(club, bears, where)
    ana, ben, sheet = bears["Ana"], bears["Ben"], f"{path}/rounds/1/answers"
    ana.put(sheet, {"answers": ["bri"], "seen": []})
    ana.put(sheet, {"answers": ["brie"], "seen": []})  # she never heard the first reply
    ben.put(sheet, {"answers": ["edam", "feta"], "seen": []})
    assert sheet_of(ana, path) == sheet_of(ben, path) == ["brie", "feta"]

    assert (
        ana.refusal("PUT", sheet, {"answers": ["brie"], "seen": ["brie"], "final": True}) == STALE
    )
    ben.put(sheet, {"answers": ["edam", "feta"], "seen": ["brie", "feta"]})
    ana.put(sheet, {"answers": ["brie", "feta"], "seen": ["brie", "feta"]})
    assert sheet_of(ana, path) == ["edam", "feta"]

    ana.put(sheet, {"answers": ["edam", "feta"], "final": True})
    assert ben.refusal("PUT", sheet, {"answers": ["x"], "seen": []}) == (409, "already_final")
    assert bears.played() == [["Ana", "Ben"]]


@pytest.mark.parametrize("where", PLACES)
def test_a_client_that_knows_only_revisions_overwrites_nothing_unawares(club, bears, where):
    _, path = writing(club, bears, where)
    ana, ben, sheet = bears["Ana"], bears["Ben"], f"{path}/rounds/1/answers"
    ana.put(sheet, {"answers": ["bri"]})
    ana.put(sheet, {"answers": ["brie"]})
    for revision in (None, 2, 1_800_000_000_000):
        assert ben.refusal("PUT", sheet, {"answers": ["edam"], "revision": revision}) == STALE
    ben.put(sheet, {"answers": ["edam"], "revision": 3})
    assert sheet_of(ana, path) == ["edam"]


@pytest.mark.parametrize("where", ["table", "room"])
def test_a_phone_does_nothing_that_is_a_persons_or_the_whole_teams(club, bears, where):
    event, path = writing(club, bears, where)
    ben, confined = bears["Ben"], (403, "confined_token")
    assert ben.get("/me")["id"] == bears.id
    assert ben.refusal("DELETE", "/me") == ben.refusal("GET", "/me/export") == confined
    assert ben.refusal("PATCH", "/me", {"name": "Cubs"}) == confined
    assert ben.refusal("PUT", "/me/account", {"username": "b", "password": "x" * 12}) == confined
    assert ben.refusal("GET", "/me/tokens") == confined
    assert ben.refusal("POST", f"{bears.path}/tokens") == confined
    owls = Team(club, "Owls", "Di")
    assert ben.refusal("POST", "/teams/join", {"code": owls.code}) == confined
    assert ben.refusal("GET", owls.path) == (403, "not_in_team")
    withdrawal = f"{event.path}/entrants/{bears.id}/withdraw"
    for request in [("POST", withdrawal), ("POST", f"{path}/leave"), ("DELETE", bears.place("Cy"))]:
        assert ben.refusal(*request) == (403, "not_captain")
    assert ben.refusal("POST", f"{path}/players/{bears.id}/link")[0] == 403
    assert event.refusal("POST", f"/entrants/{bears.id}/link") == (403, "not_league_guest")
    assert bears["Ana"].post(withdrawal)["withdrawn"]


def test_whoever_is_removed_cannot_come_back_with_the_old_code(api, club, bears):
    club.organizer.patch(club.path, {"private": True})
    _, path = writing(club, bears, "table")
    bears["Ben"].put(f"{path}/rounds/1/answers", {"answers": ["brie"]})
    bears["Ana"].delete(bears.place("Ben"))

    assert bears["Ben"].refusal("GET", path) == (401, "bad_token")
    assert bears.people["Ben"].refusal("GET", bears.path)[0] == 404
    for ben in (bears.people["Ben"], api.guest("Not Ben")):
        assert ben.refusal("POST", "/teams/join", {"code": bears.code})[0] == 404
    assert sheet_of(bears["Cy"], path) == ["brie"]
    assert bears.played() == [["Ben"]]


def test_three_phones_are_one_juror_and_one_vote(club, bears):
    event, path = writing(club, bears, "room", kind="scattergories", settings={"letters": "T"})
    room = Room(path.rpartition("/")[2], club.organizer, event.players | {"Bears": bears["Ana"]})
    room.write(Ana="Tundra", Ben=[], Cy=[], Bears=[])
    hands = [phone.post(room.round_path("hand"))["questions"] for phone in bears.phones.values()]
    assert hands[0]
    assert hands[0] == hands[1] == hands[2]
    verdicts = [{"id": question["id"], "accept": False} for question in hands[0]]
    for phone in bears.phones.values():
        phone.send("POST", room.round_path("verdicts"), {"verdicts": verdicts})
    [vote] = room.host.post(room.round_path("votes"), {"answer": "Tundra"})["round"]["votes"]
    for phone in bears.phones.values():
        phone.put(room.round_path(f"votes/{vote['id']}"), {"accept": False})
    assert room.close().scores()["Ana"] == 1  # it takes two to strike an answer out


def test_a_referee_who_is_in_a_team_sees_no_other_tables_card(club, bears):
    event = club.tournament(7)
    event.post("/entrants", {"player": bears.id})
    event.players["Bears"] = bears["Ana"]
    event.start("Ana Ben Cy Bears", "Di Eve Flo Gus")
    other, referee = event.table(1, 2), club.referee()
    other.draw()
    assert referee.get(other.path)["round"]["prompts"]
    referee.post("/teams/join", {"code": bears.code})
    assert not referee.get(other.path)["round"]["prompts"]


def test_the_captaincy_is_handed_on_and_never_lost(club, bears):
    assert bears.captains() == ["Ana"]
    bears["Ana"].put(f"{bears.path}/captain", {"player": bears.people["Cy"].id})
    assert bears["Ana"].refusal("DELETE", bears.place("Ben")) == (403, "not_captain")
    bears["Cy"].delete(bears.place("Cy"))
    assert bears.captains() == ["Ana"]
    assert bears["Ana"].get(bears.path)["code"] == bears.code


def test_an_erased_person_leaves_the_team_and_its_answers(club, bears):
    _, path = writing(club, bears, "table")
    bears["Ana"].put(f"{path}/rounds/1/answers", {"answers": ["brie"]})
    [exported] = bears.people["Ana"].get("/me/export")["teams"]
    assert (exported["id"], exported["captain"], len(exported["played_in"])) == (bears.id, True, 1)
    bears.people["Ana"].delete("/me")
    assert bears["Ana"].refusal("GET", path) == (401, "bad_token")
    assert (bears.captains(), bears.played()) == (["Ben"], [[]])
    assert sheet_of(bears["Ben"], path) == ["brie"]


def test_a_person_has_one_team_in_a_league(club, bears):
    ben, owls = bears.people["Ben"], Team(club, "Owls")
    assert ben.refusal("POST", "/teams/join", {"code": owls.code}) == (409, "in_another_team")
    ben.post("/teams/join", {"code": bears.code})
    assert len(ben.get(bears.path)["people"]) == 3
    assert club.organizer.refusal("POST", f"{club.path}/teams", {"name": "OWLS"})[1] == "name_taken"


def test_a_barred_teams_phones_stop(club, bears):
    club.organizer.post(f"{club.path}/members/{bears.id}/bar")
    assert bears["Ana"].refusal("GET", "/me") == (401, "bad_token")


def test_a_team_is_not_merged_into_a_person_who_could_then_erase_it(club, bears):
    captain = club.tournament(4)["Ana"].id
    merge = f"{club.path}/members/{bears.id}/merge"
    why = {"reason": "One team"}
    assert "cannot become" in club.organizer.send("POST", merge, {"into": captain} | why).text
    club.organizer.post(f"{club.path}/members/{captain}/merge", {"into": bears.id} | why)


def test_a_removal_ends_the_link_of_a_guest_who_was_merged_into_the_team(club, bears):
    old = club.tournament(1)["Ana"]
    club.organizer.post(f"{club.path}/members/{old.id}/merge", {"into": bears.id, "reason": "One"})
    bears["Ana"].delete(bears.place("Ben"))
    assert old.refusal("GET", "/me") == (401, "bad_token")


def test_nobody_seems_removed_whose_own_token_would_still_play(club, bears):
    merge = f"{club.path}/members/{bears.people['Ben'].id}/merge"
    club.organizer.post(merge, {"into": bears.id, "reason": "He played as the team"})
    assert bears["Ana"].refusal("DELETE", bears.place("Ben")) == (409, "merged_into_team")
    club.organizer.delete(merge)
    bears["Ana"].delete(bears.place("Ben"))


@pytest.mark.parametrize("where", PLACES)
def test_merged_teams_share_a_sheet_and_their_nights(club, bears, where):
    cubs = Team(club, "Cubs", "Di")
    club.organizer.post(f"{club.path}/members/{cubs.id}/merge", {"into": bears.id, "reason": "One"})
    _, path = writing(club, bears, where)
    bears["Ana"].put(f"{path}/rounds/1/answers", {"answers": ["brie"], "seen": []})
    assert cubs["Di"].refusal("PUT", f"{path}/rounds/1/answers", {"answers": ["edam"]}) == STALE
    cubs["Di"].put(f"{path}/rounds/1/answers", {"answers": ["", "edam"], "seen": []})
    assert sheet_of(bears["Ana"], path) == ["brie", "edam"]
    assert bears.played() == [["Ana", "Di"]]


def test_staff_rename_hide_and_bar_a_teams_people(club, bears):
    ana, ben = (f"{club.path}/members/{bears.people[name].id}" for name in ("Ana", "Ben"))
    club.organizer.patch(ana, {"name": "Ana Moss"})
    club.organizer.patch(ben, {"name_hidden": True})
    seen = bears["Cy"].get(bears.path)
    assert "Ana Moss" in str(seen)
    assert "Ben" not in str(seen["people"])
    assert club.organizer.get(bears.path)["people"][1]["own_name"] == "Ben"

    club.organizer.post(f"{ana}/bar")
    team = club.organizer.get(bears.path)
    assert [one["captain"] for one in team["people"]] == [True, False]
    assert team["code"] != bears.code
    assert bears.people["Ana"].refusal("POST", "/teams/join", {"code": team["code"]})[1] == "barred"


def test_the_family_filter_holds_for_a_teams_people(api, club, bears):
    club.organizer.patch(club.path, {"family_filter": True})
    join, rude = {"code": bears.code}, {"name": "Fuckface"}
    assert api.guest(**rude).refusal("POST", "/teams/join", join)[0] == 400
    assert api.guest("Di").refusal("POST", "/teams/join", join | rude)[0] == 400
    assert bears.people["Ana"].refusal("PATCH", "/me", rude)[0] == 400


def test_a_private_leagues_teammate_is_kept_secret_like_a_member(api, club, bears):
    club.organizer.patch(club.path, {"private": True})
    assert api.guest("Nosy").refusal("GET", f"/players/{bears.people['Ana'].id}")[0] == 404


def test_a_team_that_was_made_by_mistake_is_a_plain_member_again(club):
    event = club.tournament(4)
    team = Team(club, "Ana", "Flo")
    club.organizer.delete(team.path)
    assert team["Flo"].refusal("GET", "/me") == (401, "bad_token")
    assert club.organizer.all(f"{club.path}/teams") == team.people["Flo"].all("/me/teams") == []
    assert event.post(f"/entrants/{team.id}/link")["link"]
    assert Team(club, "Ana").id == team.id


def test_a_team_that_shared_one_phone_keeps_its_record(club):
    ana = club.tournament(4)["Ana"]
    assert Team(club, "Ana").id == ana.id
    assert ana.refusal("GET", "/me") == (401, "bad_token")


def test_every_phone_that_scans_the_nights_code_is_the_one_team(club, bears):
    event = club.tournament(0)
    code = {"code": event.post("/code")["code"]}
    assert bears["Ben"].post("/tournaments/join/preview", code)["regular"]["name"] == "Bears"
    for phone in bears.phones.values():
        phone.post("/tournaments/join", code | {"name": phone.name})
    assert list(event.entrants("name")) == ["Bears"]


def test_a_new_phone_with_a_teams_name_starts_no_second_line(api, club, bears):
    club.organizer.patch(club.path, {"private": True})
    event, phone = club.tournament(0), api.guest("The Bears")
    code = {"code": event.post("/code")["code"]}
    assert phone.refusal("POST", "/tournaments/join", code) == (409, "awaiting_approval")
    [[like]] = [one["similar"] for one in event.get("/sign-ups")["results"]]
    event.post(f"/sign-ups/{phone.id}/approve", {"member": like["id"]})
    assert list(event.entrants("name")) == ["Bears"]
    assert phone.post(f"{bears.path}/tokens")["player"]["name"] == "Bears"


ROSTER = b"Name,Team\nAna,Bears\nDi,Owls\nBen,bears \nEd,\n,Cubs"


def test_a_roster_enters_its_teams_and_their_people_claim_their_names(api, club):
    event = club.tournament(0)
    report = event.import_roster(ROSTER)
    lines = {line["name"]: line["people"] for line in report["entrants"]}
    assert lines == {"Bears": ["Ana", "Ben"], "Owls": ["Di"], "Ed": None, "Cubs": []}
    assert report["warnings"] == ["Row 5: “Ed” has no team, and is entered alone."]
    ben = api.guest("ben")
    ben.post("/teams/join", {"code": report["entrants"][0]["link"].partition("#")[2]})

    assert club.tournament(0).import_roster(ROSTER + b"\nCy,Bears")["members"] == 4
    [bears] = ben.all("/me/teams")
    people = [(one["player"]["name"], one["captain"]) for one in bears["people"]]
    assert people == [("Ana", False), ("ben", True), ("Cy", False)]


def test_a_rosters_team_column_can_be_chosen_or_ignored(club):
    def entered(roster, **choice):
        return [
            one["name"] for one in club.tournament(0).import_roster(roster, **choice)["entrants"]
        ]

    assert entered(ROSTER, team_column="0") == ["Ana", "Di", "Ben", "Ed"]
    assert entered(b"Name,Side\nAna,Reds\nBen,Reds", team_column="Side") == ["Reds"]
    assert entered(b"Name,Team\n,Reds\n,Blues\n,Reds") == ["Reds", "Blues"]
