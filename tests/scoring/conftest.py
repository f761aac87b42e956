import pytest

from tests.tournaments.club import Club


@pytest.fixture
def club(api, clock):
    return Club(api)
