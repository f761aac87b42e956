"""Ways in, private links and check-in."""

from tests.tournaments.club import Club


def redeem(api, link):
    return api.holder(api.post("/tokens", {"link": link})["token"])


def test_a_new_entrant_gets_a_token_and_a_link_that_act_only_in_the_league(api, club):
    event, elsewhere = club.tournament(0), Club(api, "Another Club").tournament(0)
    ana = event.post("/entrants", {"name": "Ana"})
    assert ana["link"].startswith("http://testserver/link#")
    for phone in (api.holder(ana["token"]), redeem(api, ana["link"]), redeem(api, ana["link"])):
        assert phone.get(f"{event.path}/me")["player"] == ana["player"]
        assert phone.refusal("PATCH", "/me", {"name": "A"}) == (403, "confined_token")
    elsewhere.post("/entrants", {"player": ana["player"]})
    assert phone.refusal("GET", f"{elsewhere.path}/me") == (403, "confined_token")
    withdrawal = f"{elsewhere.path}/entrants/{ana['player']}/withdraw"
    assert phone.refusal("POST", withdrawal) == (403, "confined_token")


def test_a_retry_shows_the_same_token_and_link_and_enters_nobody_else(club):
    event, key = club.tournament(0), {"Idempotency-Key": "ana"}
    first = event.post("/entrants", {"name": "Ana"}, headers=key)
    assert event.post("/entrants", {"name": "Ana"}, headers=key) == first
    assert event.get()["entrants"] == 1


def test_no_link_is_ever_issued_for_a_player_whom_the_league_did_not_create(api, club):
    event, theirs = club.tournament(1), Club(api, "Another Club").tournament(1)
    for player in (api.guest("Zed").id, theirs["Ana"].id):
        added = event.post("/entrants", {"player": player})
        assert (added["player"], added["token"], added["link"]) == (player, None, None)
        assert event.refusal("POST", f"/entrants/{player}/link") == (403, "not_league_guest")
        both = {"players": [event["Ana"].id, player]}
        assert event.refusal("POST", "/links", both) == (403, "not_league_guest")
    assert [entrant["guest"] for entrant in event.get("/entrants")["results"]] == [
        True,
        False,
        False,
    ]
    assert event["Ana"].get("/me")["name"] == "Ana"


def test_reissuing_a_link_stops_the_old_one_and_its_phones(api, club):
    event = club.tournament(1)
    ben = event.post("/entrants", {"name": "Ben"})
    lost_phone = redeem(api, ben["link"])
    new = event.post(f"/entrants/{ben['player']}/link")["link"]
    assert api.refusal("POST", "/tokens", {"link": ben["link"]}) == (401, "bad_link")
    assert lost_phone.refusal("GET", "/me") == (401, "bad_token")
    assert redeem(api, new).id == ben["player"]

    everyone = [event["Ana"].id, ben["player"]]
    printed = event.post("/links", {"players": everyone})["links"]
    assert [redeem(api, card["link"]).id for card in printed] == everyone


def test_a_key_used_again_does_not_bring_back_an_old_link(api, club, clock):
    event, key = club.tournament(0), {"Idempotency-Key": "ana"}
    colleague = api.guest("Colleague")
    club.organizer.post(f"{club.path}/members", {"player": colleague.id, "roles": ["organizer"]})
    ana = event.post("/entrants", {"name": "Ana"}, headers=key)
    reissue = f"{event.path}/entrants/{ana['player']}/link"
    by_another = colleague.post(reissue, headers=key)["link"]
    clock.jump(7 * 24 * 3600)
    next_week = colleague.post(reissue, headers=key)["link"]
    assert colleague.post(reissue, headers=key)["link"] == next_week
    for old in (ana["link"], by_another):
        assert api.refusal("POST", "/tokens", {"link": old}) == (401, "bad_link")


def test_a_name_that_fits_one_member_is_that_member(club):
    ana, event = club.tournament(1)["Ana"], club.tournament(0)
    preview = event.post("/entrants", {"name": " ANA "}, params={"dry_run": "true"})
    assert (preview["player"], preview["new"], event.get()["entrants"]) == (ana.id, False, 0)
    assert event.post("/entrants", {"name": " ANA "}) == preview
    assert (preview["token"], preview["link"]) == (None, None)
    assert ana.get(f"{event.path}/me")["rank"] == 1

    namesake = event.post("/entrants", {"name": "Ana"})
    assert namesake["new"]
    assert "already entered" in namesake["warnings"][0]
    third = club.tournament(0).post("/entrants", {"name": "Ana"})
    assert third["new"]
    assert "Several members" in third["warnings"][0]


def test_an_organizer_can_say_that_a_namesake_is_someone_new(club):
    ana = club.tournament(1)["Ana"]
    assert club.tournament(0).post("/entrants", {"name": "Ana", "new": True})["player"] != ana.id


def test_entering_a_player_by_id_can_be_previewed_and_does_not_undo_a_withdrawal(api, club):
    event = club.tournament(1)
    event.post("/entrants", {"player": api.guest("Zed").id}, params={"dry_run": "true"})
    event.withdraw("Ana")
    assert "still withdrawn" in event.post("/entrants", {"player": event["Ana"].id})["warnings"][0]
    assert (event.get()["entrants"], event.get()["present"]) == (1, 0)


def test_players_sign_up_by_code_while_it_is_open(api, club):
    event, zed = club.tournament(0), api.guest("Zed")
    old, code = event.post("/code")["code"], event.post("/code")["code"]
    assert api.get(event.path)["code"] is None
    assert zed.refusal("POST", "/tournaments/join", {"code": old}) == (404, "not_found")
    for typed in (code, f"{code[:4]}-{code[4:]} ".lower()):
        joined = zed.post("/tournaments/join", {"code": typed})
        assert (joined["id"], joined["entrants"], joined["code"]) == (event.id, 1, None)
    assert zed.get(club.path)["my_roles"] == ["member"]

    club.organizer.delete(f"{event.path}/code")
    assert api.guest().refusal("POST", "/tournaments/join", {"code": code}) == (404, "not_found")


def test_wrong_codes_are_throttled_by_player_and_by_address(api, club):
    code = club.tournament(0).post("/code")["code"]
    for _ in range(10):
        guesser = api.guest()
        for _ in range(10):
            assert guesser.refusal("POST", "/tournaments/join", {"code": "WRONG"})[0] == 404
        assert guesser.refusal("POST", "/tournaments/join", {"code": code}) == (429, "throttled")
    assert api.guest().refusal("POST", "/tournaments/join", {"code": code}) == (429, "throttled")


def test_with_check_in_only_those_who_are_here_are_seated(club):
    event = club.tournament(6, check_in=True)
    assert "checked in is 0" in event.problem("POST", "/rounds")["detail"]
    for name in ("Ana", "Ben", "Cy", "Di"):
        assert event[name].post(f"{event.path}/entrants/{event[name].id}/check-in")["checked_in"]
    eve = f"{event.path}/entrants/{event['Eve'].id}"
    assert event["Ana"].refusal("POST", f"{eve}/check-in")[0] == 403
    assert event["Ana"].refusal("POST", f"{eve}/withdraw")[0] == 403
    club.organizer.post(f"{eve}/check-in")
    club.organizer.delete(f"{event.path}/entrants/{event['Ana'].id}/check-in")
    assert event.seating(event.draw()) == [["Ben", "Cy", "Di", "Eve"]]


def test_a_mistaken_entry_can_be_removed_until_it_has_had_a_table(club):
    event = club.tournament(5)
    event.put("/wishes", {"pins": [{"player": event["Eve"].id, "table": 1}]})
    event.draw()
    club.organizer.delete(f"{event.path}/entrants/{event['Eve'].id}")
    assert event["Eve"].refusal("GET", f"{event.path}/me") == (404, "not_found")
    assert event["Eve"].all("/me/tournaments") == event.get("/wishes")["pins"] == []
    assert event.seating(event.start()) == [["Ana", "Ben", "Cy", "Di"]]
    assert event.refusal("DELETE", f"/entrants/{event['Ana'].id}") == (409, "already_seated")
