import pytest


@pytest.fixture
def curator(api):
    return api.staff("curator", "Cora")
