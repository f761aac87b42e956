"""One record for each person, and what the staff can do about names and answers."""

import pytest

from eventlog import verification
from tests.support.client import Client

WHY = {"reason": "One team"}


def finished(club, *names, **terms):
    event = club.tournament(0, rounds=1, **terms)
    event.enter(*names)
    event.play()
    event.post("/finish")
    return event


def member(club, client):
    return f"{club.path}/members/{client.id}"


def signing_up(event):
    return {"code": event.post("/code")["code"]}


def test_a_merge_makes_one_season_line_and_one_rating_and_can_be_undone(club, project):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Winter"})["id"]
    first = finished(club, "Quizzly Bears", "Ben", "Cy", "Di", season=season)
    second = finished(club, "Quizly Bears", "Ben", "Cy", "Di", season=season)
    kept, typo = first["Quizzly Bears"], second["Quizly Bears"]

    def published():
        project()
        rows = club.api.all(f"/seasons/{season}/standings")
        return [row["player"]["name"] for row in rows], club.rated_games()

    apart = published()
    assert len(club.organizer.all(f"{club.path}/lookalikes")) == 1
    merge, into = f"{member(club, typo)}/merge", {"into": kept.id, **WHY}
    assert club.organizer.post(merge, into, params={"dry_run": True})["tournaments"]
    assert published() == apart

    club.organizer.post(merge, into)
    names, games = published()
    assert (names, set(games.values())) == (["Quizzly Bears", "Ben", "Cy", "Di"], {2})
    third = club.tournament(0)
    third.enter("Quizzly Bears")
    assert typo.get(f"{third.path}/me")["player"] == kept.get(f"{third.path}/me")["player"]
    assert typo.get("/me")["id"] == typo.id
    assert "One team" in str(club.organizer.all(f"{club.path}/audit"))

    club.organizer.delete(merge)
    assert published() == apart
    assert verification.faults() == []


def test_two_who_played_in_one_tournament_are_two_people(club):
    event = finished(club, "Ana", "Anna", "Cy", "Di")
    body = {"into": event["Ana"].id, **WHY}
    refusal = club.organizer.send("POST", f"{member(club, event['Anna'])}/merge", body)
    assert refusal.status_code == 409
    assert "Spring Open" in refusal.json()["detail"]


@pytest.mark.parametrize("name", ["Zoe Moss", "Moss Zoë", "ZoëMoss", "Zoë Mos"])
def test_a_like_name_is_offered_and_never_joined(api, club, name):
    club.tournament(0).enter("Zoë Moss")
    event = club.tournament(0)
    asked = api.guest().post("/tournaments/join/preview", signing_up(event) | {"name": name})
    [line] = event.import_roster(name.encode(), dry_run="true")["entrants"]
    assert line["new"]
    for similar in (asked["similar"], line["similar"]):
        assert [each["name"] for each in similar] == ["Zoë Moss"]


def test_a_link_for_someone_who_lost_their_phone_acts_only_in_the_league(api, club):
    event, zed = club.tournament(0), api.guest("Zed")
    zed.post("/tournaments/join", signing_up(event))
    link = event.post(f"/entrants/{zed.id}/link")["link"]
    again = Client(api.http, api.post("/tokens", {"link": link})["token"])
    assert again.get(f"{event.path}/me")["player"] == zed.id
    assert again.refusal("DELETE", "/me") == (403, "confined_token")


def test_a_referee_hides_a_name_and_an_answer_and_no_score_changes(club):
    event, referee = club.tournament(8, settings={"rounds": 1}), club.referee()
    event.start("Ana Ben Cy Di", "Eve Flo Gus Hal")
    one, other = event.table(1, 1), event.table(1, 2)
    points = one.play_round(Ana="nasty", Ben="Nasty")
    other.play_round(Eve="NASTY")
    referee.patch(member(club, event["Ana"]), {"name_hidden": True})
    referee.post(f"{one.path}/hidden-answers", {"answer": one.answer("Ana:nasty")["id"]})

    for path in (one.path, other.path, f"{one.path}/events", f"{event.path}/entrants"):
        seen = club.api.send("GET", path).text
        assert "nasty" not in seen.lower()
        assert '"Ana"' not in seen
    assert "nasty" in referee.send("GET", one.path).text.lower()
    assert one.column("score") == points
    assert len(club.organizer.all(f"{club.path}/audit")) >= 2
    referee.patch(member(club, event["Ana"]), {"name_hidden": False})
    assert '"Ana"' in club.api.send("GET", one.path).text


def test_someone_who_is_barred_cannot_join_again(api, club):
    event, zed = club.tournament(0), api.guest("Zed")
    code = signing_up(event)
    zed.post("/tournaments/join", code)
    club.referee().post(f"{member(club, zed)}/bar")
    assert event.entrants("name") == {}
    assert zed.refusal("POST", "/tournaments/join", code) == (403, "barred")
    club.organizer.delete(f"{member(club, zed)}/bar")
    zed.post("/tournaments/join", code)


def test_sign_ups_can_wait_for_approval_and_rude_names_are_refused(api, club):
    club.organizer.patch(club.path, {"approve_sign_ups": True, "family_filter": True})
    event, (ada, bo) = club.tournament(0), api.guests("Ada Dickens", "Bo")
    code = signing_up(event)
    assert api.guest("Sh1thead").refusal("POST", "/tournaments/join", code) == (400, "invalid")
    for child in (ada, bo):
        assert child.refusal("POST", "/tournaments/join", code) == (409, "awaiting_approval")
    event.post(f"/sign-ups/{ada.id}/approve", {})
    event.post(f"/sign-ups/{bo.id}/decline")
    assert list(event.entrants("name")) == ["Ada Dickens"]
    assert bo.refusal("POST", "/tournaments/join", code) == (403, "declined")


@pytest.mark.parametrize("first", ["Ann Moss", "Annie M"])
@pytest.mark.parametrize("way", ["name", "id", "roster"])
def test_a_merged_member_has_one_line_and_one_seat_however_they_are_entered(club, first, way):
    earlier, event = club.tournament(0), club.tournament(3)
    earlier.enter("Ann Moss", "Annie M")
    event.enter(first)
    body = {"into": earlier["Ann Moss"].id, **WHY}
    club.organizer.post(f"{member(club, earlier['Annie M'])}/merge", body)

    for name in ("Ann Moss", "Annie M"):
        if way == "roster":
            assert event.post("/roster", files={"file": name.encode()})["added"] == 0
        else:
            who = {"name": name} if way == "name" else {"player": earlier[name].id}
            assert event.post("/entrants", who)["player"] == event[first].id

    assert list(event.column("rank")) == ["Ana", "Ben", "Cy", "Ann Moss"]
    assert [len(table["players"]) for table in event.draw()["tables"]] == [4]
    assert event.post("/entrants", {"name": "Ann Moss", "new": True})["new"]


def test_a_roster_with_both_spellings_of_a_merged_member_enters_them_once(club):
    earlier, event = club.tournament(0), club.tournament(0)
    earlier.enter("Ann Moss", "Annie M")
    body = {"into": earlier["Ann Moss"].id, **WHY}
    club.organizer.post(f"{member(club, earlier['Annie M'])}/merge", body)
    assert event.import_roster(b"Annie M\nBen\nAnn Moss")["added"] == 2
    assert list(event.entrants("name")) == ["Ann Moss", "Ben"]
