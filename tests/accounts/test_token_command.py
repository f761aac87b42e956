"""`wordnight token`, and the first run's admin, give nothing to whoever took the name first."""

import io

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Player
from config import installation
from tests.tournaments.club import Club

PASSWORD = "correct horse staple"


def token(*arguments):
    printed = io.StringIO()
    call_command("token", *arguments, stdout=printed)
    return printed.getvalue().strip()


def registered(api, username):
    account = {"name": "A guest", "username": username, "password": PASSWORD}
    return api.holder(api.post("/players", account)["token"])


def roles_of(person):
    return [held["role"] for held in person.get("/me")["roles"] if held["scope"] is None]


@pytest.mark.parametrize("arguments", [["you"], ["You", "--role", "organizer"]])
def test_a_strangers_account_is_refused_even_if_they_are_in_a_league(api, arguments):
    stranger, club = registered(api, "you"), Club(api)
    club.organizer.post(f"{club.path}/members", {"player": stranger.id, "roles": ["referee"]})
    with pytest.raises(CommandError, match="--existing"):
        token(*arguments)
    assert (roles_of(stranger), len(stranger.all("/me/tokens"))) == ([], 1)


def test_with_existing_it_is_allowed_and_then_holds_a_role(api):
    friend = registered(api, "you")
    assert api.holder(token("you", "--role", "organizer", "--existing")).id == friend.id
    token("you", "--role", "curator")
    assert roles_of(friend) == ["curator", "organizer"]


def test_an_account_from_the_terminal_is_allowed_until_it_takes_another_username(api):
    bo = api.holder(token("bo"))
    bo.put("/me/account", {"username": "bo", "password": PASSWORD})
    assert api.holder(token("bo")).id == bo.id
    bo.put("/me/account", {"username": "you", "password": PASSWORD, "current_password": PASSWORD})
    with pytest.raises(CommandError, match="--existing"):
        token("you", "--role", "admin")


def test_a_closed_account_gets_no_token(api):
    Player.objects.filter(id=api.holder(token("bo")).id).update(is_active=False)
    with pytest.raises(CommandError, match="closed"):
        token("bo")


def test_the_first_run_makes_no_admin_of_whoever_took_the_name(api, caplog):
    stranger = registered(api, "admin")
    assert installation._create_first_admin() is None
    assert roles_of(stranger) == []
    assert "--role admin" in caplog.text
