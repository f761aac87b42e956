import json

from integrations.models import ApiKey
from tests.support.client import Client
from tests.tournaments.club import Club


def key_for(club, **body):
    made = club.organizer.post(f"{club.path}/keys", {"name": "Website", **body})
    return Client(club.api.http, made["key"], made["id"])


def test_a_key_is_shown_once_and_stored_hashed(club):
    key = key_for(club)
    [listed] = club.organizer.all(f"{club.path}/keys")
    assert listed["scopes"] == ["feed"]
    assert key.token not in repr(listed) + repr(list(ApiKey.objects.values()))


def test_a_retry_gets_the_same_key(club):
    retry = {"headers": {"Idempotency-Key": "once"}}
    first, second = (club.organizer.post(f"{club.path}/keys", {"name": "A"}, **retry) for _ in "12")
    assert first == second
    assert ApiKey.objects.count() == 1


def test_a_key_opens_only_its_scopes_of_its_league(api, club):
    reader, manager = key_for(club), key_for(club, scopes=["webhooks"])
    other = Club(api, "Other")
    assert reader.all(f"{club.path}/feed") == manager.all(f"{club.path}/webhooks") == []
    assert reader.refusal("GET", f"{club.path}/webhooks") == (403, "missing_scope")
    assert manager.refusal("GET", f"{club.path}/feed") == (403, "missing_scope")
    assert reader.refusal("GET", f"{other.path}/feed") == (403, "wrong_league")
    assert other.organizer.refusal("GET", f"{club.path}/feed") == (403, "not_organizer")
    assert api.refusal("GET", f"{club.path}/feed") == (401, "not_authenticated")


def test_elsewhere_a_key_is_nobody(club):
    key = key_for(club, scopes=["feed", "webhooks"])
    assert key.get(club.path)["my_roles"] == []
    assert key.refusal("GET", "/me")[0] == 401
    assert key.refusal("POST", f"{club.path}/keys", {"name": "Another"})[0] == 401


def test_a_revoked_key_stops_at_once(club):
    key = key_for(club)
    club.organizer.delete(f"{club.path}/keys/{key.id}")
    assert key.refusal("GET", f"{club.path}/feed") == (401, "bad_token")


def test_keys_and_webhooks_end_with_their_makers_role(api, club, allow_private):
    dee, members = api.staff("organizer", "Dee"), f"{club.path}/members"
    club.organizer.post(members, {"player": dee.id, "roles": ["organizer"]})
    made = dee.post(f"{club.path}/keys", {"name": "Dee's", "scopes": ["feed", "webhooks"]})
    hers, other = Client(api.http, made["key"]), key_for(club)
    for maker in (dee, hers, club.organizer):
        maker.post(f"{club.path}/webhooks", {"url": "http://127.0.0.1:9/"})
    club.organizer.patch(f"{members}/{dee.id}", {"roles": ["organizer", "referee"]})
    assert hers.all(f"{club.path}/feed") == []

    club.organizer.patch(f"{members}/{dee.id}", {"roles": ["referee"]})
    assert hers.refusal("GET", f"{club.path}/feed") == (401, "bad_token")
    assert other.all(f"{club.path}/feed") == []
    webhooks = club.organizer.all(f"{club.path}/webhooks")
    assert sorted(webhook["active"] for webhook in webhooks) == [False, False, True]


def test_the_feed_tells_of_rounds_results_and_corrections_in_order(api, club):
    event = club.tournament(4, rounds=1)
    event.play(Ana=9, Ben=5, Cy=5, Di=1)
    Club(api, "Other").tournament(4).play()
    event.result(1, 1, {"Ana": 2, "Ben": 5, "Cy": 5, "Di": 1}, reason="Miscounted")
    event.post("/finish")

    feed = key_for(club).all(f"{club.path}/feed")
    assert [entry["type"] for entry in feed] == [
        *("round_started", "game_finished", "result_corrected", "tournament_finished")
    ]
    started, finished, corrected, _ = (entry["data"] for entry in feed)
    assert finished["game"] == corrected["game"] == started["tables"][0]["game"]
    assert (corrected["tournament"], corrected["round"], corrected["table"]) == (event.id, 1, 1)
    assert (finished["revision"], corrected["revision"]) == (1, 2)
    assert {p["player"]["name"]: (p["score"], p["place"]) for p in corrected["placings"]} == {
        "Ben": (5, 1),
        "Cy": (5, 1),
        "Ana": (2, 3),
        "Di": (1, 4),
    }


def test_the_feed_resumes_from_any_position(api, club):
    ours, theirs = club.tournament(8), Club(api, "Other").tournament(4)
    for _ in range(2):
        ours.play()
        theirs.play()
    key, path = key_for(club), f"{club.path}/feed"
    whole = key.all(path)
    assert len(whole) == 6
    for after in range(whole[-1]["position"] + 2):
        assert key.all(path, after=after, limit=2) == [e for e in whole if e["position"] > after]


def test_the_feed_gives_away_no_card_answer_or_reason(club):
    event = club.tournament(8, settings={"rounds": 1})
    event.start("Ana Ben Cy Di", "Eve Flo Gus Hal")
    table = event.table(1, 1).draw()
    [card] = table.round()["prompts"]
    table.play_round(Ana="quokka", Ben="quokka")
    event.result(1, 1, {"Ana": 0, "Ben": 1, "Cy": 0, "Di": 0}, reason="Whispered")

    feed = club.organizer.all(f"{club.path}/feed")
    assert feed[-1]["type"] == "result_corrected"
    for secret in (json.dumps(card), "quokka", "Whispered"):
        assert secret not in json.dumps(feed)


def test_the_feed_takes_back_a_voided_round_and_changes_no_earlier_entry(club):
    event, path = club.tournament(4), f"{club.path}/feed"
    game = event.play()["tables"][0]["game"]
    before = club.organizer.all(path)

    event.void(1)

    *earlier, abandoned, voided = club.organizer.all(path)
    assert earlier == before
    assert (abandoned["type"], abandoned["data"]["cause"]) == ("game_abandoned", "voided")
    assert (voided["type"], voided["data"]["games"]) == ("round_voided", [game])
    assert "too early" not in json.dumps(voided)
