import pytest
from playwright.sync_api import expect

from tests.tournaments.club import Club
from tests.web.visitors import PATIENCE_MS, PHONE, Visitor

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def visitor(browser, site):
    """Call it for each person: a stranger, or signed in as a player that `site.api` made."""
    everyone = []

    def arrive(player=None, viewport=PHONE, **options):
        everyone.append(Visitor(browser, site, viewport, player, **options))
        return everyone[-1]

    yield arrive
    errors = [error for each in everyone for error in each.errors]
    for each in everyone:
        each.context.close()
    assert errors == []


@pytest.fixture(scope="session")
def organizer(site):
    return site.api.staff("organizer", "Robin")


@pytest.fixture
def club(site, organizer):
    return Club(site.api, organizer=organizer)
