import pytest

from accounts import tokens
from accounts.models import Player, Token
from tests.support.client import Client

ACCOUNT = {"username": "Ana", "password": "purple monkey dishwasher"}


def test_a_guest_becomes_an_account_and_stays_the_same_player(api):
    ana = api.guest("Ana")
    assert ana.put("/me/account", ACCOUNT)["username"] == "ana"
    signed_in = api.post("/tokens", {**ACCOUNT, "username": "ANA "})
    assert signed_in["player"] == {"id": ana.id, "name": "Ana"}
    assert api.holder(signed_in["token"]).id == ana.id


def test_names_need_not_be_unique_but_usernames_must(api):
    first, second = api.guests("Ana", "Ana")
    first.put("/me/account", ACCOUNT)
    assert second.refusal("PUT", "/me/account", ACCOUNT) == (409, "username_taken")


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "x" * 41, "a\x07b"])
def test_a_bad_name_is_refused_by_field(api, name):
    response = api.send("POST", "/players", {"name": name})
    assert (response.status_code, response.json()["errors"][0]["field"]) == (400, "name")


def test_a_weak_password_is_refused(api):
    weak = {"username": "ana", "password": "password"}
    assert api.guest().refusal("PUT", "/me/account", weak) == (400, "invalid")


def test_changing_a_password_needs_the_old_one_and_signs_out_other_devices(api):
    phone = api.guest()
    phone.put("/me/account", ACCOUNT)
    tablet = api.holder(api.post("/tokens", ACCOUNT)["token"])
    change = {"username": "ana", "password": "a different long phrase"}
    assert phone.refusal("PUT", "/me/account", change) == (403, "bad_credentials")
    phone.put("/me/account", {**change, "current_password": ACCOUNT["password"]})
    assert tablet.refusal("GET", "/me") == (401, "bad_token")
    assert phone.get("/me")["id"] == phone.id


def test_choosing_a_password_does_not_undo_what_happened_during_the_hashing(api, monkeypatch):
    ana, hash_it = api.guest("Ana"), Player.set_password

    def deactivated_meanwhile(player, password):
        hash_it(player, password)
        Player.objects.filter(id=ana.id).update(is_active=False)

    monkeypatch.setattr(Player, "set_password", deactivated_meanwhile)
    assert ana.refusal("PUT", "/me/account", ACCOUNT) == (401, "bad_token")
    assert Player.objects.filter(id=ana.id, is_active=False, username=None).exists()


def test_tokens_are_stored_hashed_and_can_be_revoked(api):
    ana = api.guest()
    assert ana.token not in repr(list(Token.objects.values()))
    [listed] = ana.all("/me/tokens")
    assert api.guest().refusal("DELETE", f"/me/tokens/{listed['id']}") == (404, "not_found")
    ana.delete(f"/me/tokens/{listed['id']}")
    assert ana.refusal("GET", "/me") == (401, "bad_token")


def test_guessing_passwords_is_throttled_even_once_the_guess_is_right(api):
    api.guest().put("/me/account", ACCOUNT)
    wrong = {**ACCOUNT, "password": "nope"}
    assert {api.refusal("POST", "/tokens", wrong) for _ in range(10)} == {(401, "bad_credentials")}
    response = api.send("POST", "/tokens", ACCOUNT, headers={"X-Forwarded-For": "203.0.113.9"})
    assert response.status_code == 429
    assert 0 < int(response.headers["Retry-After"]) <= 300


def test_only_an_admin_grants_roles(api):
    admin, ana = api.staff("admin"), api.guest()
    assert ana.refusal("PUT", f"/players/{ana.id}/roles/admin") == (403, "not_admin")
    admin.put(f"/players/{ana.id}/roles/curator")
    assert ana.get("/me")["roles"] == [{"role": "curator", "scope": None}]
    admin.delete(f"/players/{ana.id}/roles/curator")
    assert ana.get("/me")["roles"] == []


def test_a_links_token_has_none_of_its_owners_powers(api):
    admin = api.staff("admin")
    tokens.issue_link(admin.id, "league:1", "secret", single_use=False)
    borrowed = Client(api.http, api.post("/tokens", {"link": "http://x/link#secret"})["token"])
    assert borrowed.get("/me")["roles"] == []
    assert borrowed.refusal("PUT", "/me/account", ACCOUNT) == (403, "confined_token")
    assert borrowed.refusal("PUT", f"/players/{admin.id}/roles/admin") == (403, "confined_token")
