import pytest

from decks import kinds

for _kind in [
    kinds.DeckKind("double_ditto", "Double Ditto", 1, 12),
    kinds.DeckKind("scattergories", "Scattergories", 12, 12),
]:
    if _kind.name not in dict(kinds.kind_choices()):
        kinds.register(_kind)


@pytest.fixture
def curator(api):
    return api.staff("curator", "Cora")
