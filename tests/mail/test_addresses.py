"""Giving an address, and getting back in."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import tokens
from common.http import throttles
from eventlog import sql
from mail import outbox
from tests.mail.conftest import SITE

ANA = {"address": "ana@example.org"}
ACCOUNT = {"username": "ana", "password": "correct horse staple"}
NEW = {"username": "ana", "password": "battery on a staple"}
DAY = 24 * 3600


@pytest.fixture
def ana(api):
    return api.guest("Ana")


def redeem(api, link):
    return api.holder(api.post("/tokens", {"link": link})["token"])


def is_spent(api, link):
    return api.refusal("POST", "/tokens", {"link": link}) == (401, "bad_link")


def stored():
    tables = connection.introspection.django_table_names()
    return str([sql.fetch(f"SELECT * FROM {table}") for table in tables if "decks" not in table])


def test_without_a_mail_server_nothing_pretends(api, ana):
    assert not api.get("/installation")["mail"]
    assert not ana.get("/me/email")["offered"]
    assert ana.refusal("PUT", "/me/email", ANA) == (409, "no_mail")
    assert api.refusal("POST", "/sign-in-links", ANA) == (409, "no_mail")


def test_an_address_counts_once_its_owner_has_pressed_the_button(post, ana):
    assert ana.send("PUT", "/me/email", ANA, headers={"Host": "other.test"}).status_code == 202
    [letter] = post.collect()
    assert all(link.startswith(SITE) for link in letter.links)
    assert "Confirm my address" in post.open(letter.link("/confirm")).text
    assert not ana.get("/me/email")["confirmed"]
    post.open(letter.link("/confirm"), "POST")
    ana.put("/me/email", {"address": "typo@example.org"})
    mine = ana.get("/me/email")
    assert (mine["address"], mine["pending_address"]) == ("ana@example.org", "typo@example.org")


def test_a_link_to_confirm_expires(post, ana, clock):
    ana.put("/me/email", ANA)
    [letter] = post.collect()
    clock.jump(3 * DAY)
    assert post.open(letter.link("/confirm"), "POST").status_code == 404
    outbox.forget_old()
    assert "example.org" not in stored()


@pytest.mark.parametrize(
    "typed",
    [
        *("", "ana", "ana@localhost", "ana@[127.0.0.1]", '"ana"@example.org', "a\0@example.org"),
        *("a@example.org, b@example.org", "a@example.org\nBcc: b@example.org", "a@example..org"),
        *("=?utf-8?q?ana?=@example.org", "ana%example.org@relay.example", "änä@example.org"),
    ],
)
def test_only_one_plain_address_is_taken(api, post, ana, typed):
    assert ana.refusal("PUT", "/me/email", {"address": typed})[1] == "invalid"
    assert api.refusal("POST", "/sign-in-links", {"address": typed})[1] == "invalid"


def test_an_address_as_a_phone_types_it(api, post, ana):
    assert post.sign_up(ana, " Ana@Bücher.example ").to == ["Ana@xn--bcher-kva.example"]
    assert redeem(api, post.sign_in_link("ana@bücher.example")).id == ana.id


def test_nobody_can_flood_a_mailbox(api, post, ana, clock):
    post.sign_up(ana)
    for n in range(8):
        throttles.reset()  # as another process, or a restart, would have it
        api.guest().put("/me/email", {"address": f"A.na+{n}@example.org"})
        api.post("/sign-in-links", ANA)
        post.collect()
    subjects = [letter.subject[:7] for letter in post.smtp.received]
    assert (subjects.count("Confirm"), subjects.count("Sign in")) == (3, 5)
    clock.jump(DAY)
    assert post.sign_in_link("ana@example.org")


def test_a_stranger_can_ask_to_be_left_alone(api, post, ana, clock):
    ana.put("/me/email", ANA)
    post.open(post.collect()[0].unsubscribe, "POST")
    clock.jump(29 * DAY)
    api.guest().put("/me/email", ANA)
    assert post.collect() == []


def test_a_sign_in_link_works_once_and_expires(api, post, ana, clock):
    post.sign_up(ana)
    first, second = (post.sign_in_link("ana@example.org") for _ in range(2))
    assert redeem(api, first).get("/me")["id"] == ana.id
    assert is_spent(api, first)
    clock.jump(30 * 60)
    assert is_spent(api, second)


def test_asking_does_the_same_work_for_any_address(api, post, ana):
    post.sign_up(ana)
    api.guest().put("/me/email", {"address": "unconfirmed@example.org"})
    post.collect()
    seen = set()
    for name in ("ana", "unconfirmed", "nobody"):
        with CaptureQueriesContext(connection) as queries:
            reply = api.send("POST", "/sign-in-links", {"address": f"{name}@example.org"})
        seen.add((reply.status_code, reply.text, *(query["sql"][:23] for query in queries)))
    assert seen == {(202, '{"accepted":true}', 'INSERT INTO "mail_mail"')}
    assert [letter.to for letter in post.collect()] == [["ana@example.org"]]
    assert "nobody@" not in stored()


def test_a_lost_password_can_be_replaced_once(api, post, ana):
    ana.put("/me/account", ACCOUNT)
    post.sign_up(ana, current_password=ACCOUNT["password"])
    unused = post.sign_in_link("ana@example.org")
    back = redeem(api, post.sign_in_link("ana@example.org"))
    back.put("/me/account", NEW)
    assert api.post("/tokens", NEW)["player"]["id"] == ana.id
    assert back.refusal("PUT", "/me/account", ACCOUNT) == (403, "bad_credentials")
    assert is_spent(api, unused)


def test_a_borrowed_phone_is_not_enough_to_take_an_account(api, post, ana):
    ana.put("/me/account", ACCOUNT)
    post.sign_up(ana, "borrower@example.org")
    borrower = redeem(api, post.sign_in_link("borrower@example.org"))
    assert borrower.refusal("PUT", "/me/account", NEW) == (403, "bad_credentials")
    ana.put("/me/account", NEW | {"current_password": ACCOUNT["password"]})
    assert "borrower@" not in stored()


def test_an_entrants_address_reaches_no_further_than_their_link(api, post, week):
    entrant = week.event["Ana"]
    post.sign_up(entrant)
    assert "example.org" not in str(entrant.get("/me/email"))
    back = redeem(api, post.sign_in_link("ana@example.org"))
    assert back.get("/me")["scope"] == f"league:{week.club.id}"
    week.event.post(f"/entrants/{entrant.id}/link")
    assert "example.org" not in stored()


def test_a_family_gets_one_mail_with_a_link_each(api, post):
    family = api.guests("Ana", "Ben")
    for one in family:
        post.sign_up(one, "home@example.org")
    api.post("/sign-in-links", {"address": "home@example.org"})
    [letter] = post.collect()
    assert {redeem(api, link).name for link in letter.links if "#" in link} == {"Ana", "Ben"}


def test_an_address_is_exported_and_erased(api, post, ana):
    post.sign_up(ana)
    link = post.sign_in_link("ana@example.org")
    api.post("/sign-in-links", ANA)
    assert [one["address"] for one in ana.get("/me/export")["addresses"]] == ["ana@example.org"]
    ana.delete("/me")
    assert "example.org" not in stored()
    assert is_spent(api, link)


def test_an_admin_issues_a_link_without_mail(api, ana, clock):
    ana.put("/me/account", ACCOUNT)
    admin = api.staff("admin")
    used, late = (admin.post(f"/players/{ana.id}/sign-in-link")["link"] for _ in range(2))
    back = redeem(api, used)
    assert back.get("/me")["may_reset_password"]
    clock.jump(DAY)
    assert back.refusal("PUT", "/me/account", NEW) == (403, "bad_credentials")
    assert is_spent(api, late)


def test_the_admin_site_issues_one_too(api, ana, client, django_user_model):
    client.force_login(django_user_model.objects.get(id=api.staff("admin").id))
    chosen = {"action": "issue_sign_in_links", "_selected_action": ana.id}
    link = client.post("/admin/accounts/player/", chosen).text.split()[-1]
    assert tokens.redeem(link)[0].player.name == "Ana"
