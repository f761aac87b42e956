from functools import partial

import pytest

from tests.rulings.hall import Hall
from tests.support.decks import Curated, prompts
from tests.tournaments.club import Club


@pytest.fixture
def club(api, clock):
    return Club(api)


@pytest.fixture
def curator(api, monkeypatch):
    """Every game and tournament of their decks draws "Prompt 1" first."""
    monkeypatch.setattr("games.dealer.Random.shuffle", lambda self, hands: None)
    return api.staff("curator")


@pytest.fixture
def deck(curator):
    return Curated(curator).publish(prompts(20))


@pytest.fixture
def categories(curator):
    return Curated(curator, "scattergories", "Categories").publish(prompts(12))


@pytest.fixture
def night(club, deck):
    """Call it for each of the club's tournaments."""
    return partial(Hall, club, deck)
