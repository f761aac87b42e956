"""A league's webhooks, from the organizer's page to a real receiver."""

import pytest
from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.support.services import eventually
from tests.tournaments.club import Club

pytestmark = pytest.mark.sqlite


@pytest.fixture
def site(own_site):
    own_site.env["WORDNIGHT_WEBHOOKS_ALLOW_PRIVATE"] = "1"
    return own_site.start()


def test_a_webhook_is_added_followed_resent_and_deleted(site, visitor, receiver):
    club = Club(site.api)
    host = visitor(club.organizer).open(f"/organize{club.path}#integrations")
    dialog = host.page.get_by_role("dialog").last
    host.button("New webhook").click()
    host.field("Address").fill(receiver.url)
    host.button("Create webhook").click()
    secret = dialog.locator("code").text_content()
    host.page.keyboard.press("Escape")
    host.check("organizer-webhooks")

    club.tournament(4).start()
    [hook] = club.organizer.all(f"{club.path}/webhooks")
    log = f"{club.path}/webhooks/{hook['id']}/deliveries"
    eventually(lambda: club.organizer.all(log, status="delivered"))
    host.button("Deliveries").click()
    expect(dialog).to_contain_text("HTTP 204")
    host.check("organizer-deliveries")
    host.button("Resend").click()
    eventually(lambda: len(receiver.received) == 2)

    sent = [Webhook(secret).verify(each.body, each.headers) for each in receiver.received]
    assert [entry["type"] for entry in sent] == ["round_started"] * 2

    host.page.keyboard.press("Escape")
    host.button("Switch off").click()
    expect(host.button("Switch on")).to_be_visible()
    host.button("Delete").click()
    dialog.get_by_role("button", name="Delete").click()
    expect(host.button("Deliveries")).to_have_count(0)
    assert club.organizer.all(f"{club.path}/webhooks") == []
