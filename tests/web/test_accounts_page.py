"""Keeping, taking away and erasing what is mine."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.seating import gather

pytestmark = pytest.mark.sqlite

PASSWORD = "correct horse staple"


def test_a_guest_makes_an_account_and_finds_their_games_on_another_phone(site, visitor):
    table = gather(site, "scattergories", "Noor")
    old = visitor(table["Noor"]).open("/account")
    old.field("New username").fill("noor-on-a-phone")
    old.field("New password").fill(PASSWORD)
    old.check("guest-account")
    old.button("Create account").click()
    expect(old.text("Signed in as noor-on-a-phone")).to_be_visible()

    new = visitor().open("/account")
    new.field("Username").fill("noor-on-a-phone")
    new.field("Password").fill(PASSWORD)
    new.check("sign-in")
    new.page.keyboard.press("Enter")
    expect(new.heading("Noor")).to_be_visible()
    expect(new.open("/").link(re.compile("Scattergories.*In the lobby"))).to_be_visible()

    new.open("/account").button("Sign out").click()
    expect(new.heading("Sign in")).to_be_visible()


def test_a_player_downloads_their_data_and_erases_it(site, visitor):
    player = site.api.guest("Odile")
    phone = visitor(player).open("/account")
    with phone.page.expect_download() as download:
        phone.button("Download my data").click()
    assert "Odile" in json.dumps(json.loads(download.value.path().read_bytes()))

    phone.button("Erase my data").click()
    phone.check("erase")
    phone.button("Erase for good").click()
    expect(phone.heading("Sign in")).to_be_visible()
    assert player.refusal("GET", "/me")[0] == 401
