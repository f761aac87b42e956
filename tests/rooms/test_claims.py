"""What a claim is worth, and what its maker hears."""

import pytest

from tests.support.room import Room

DITTO, LISTS = {}, {"kind": "scattergories", "letters": "S", "alliteration": True}


@pytest.mark.parametrize(
    ("terms", "sheets", "claim"),
    [
        (DITTO, ("brie, zork", "brie", "quux"), {"a": "zork", "b": "quux", "same": True}),
        (DITTO, ("brie, zork", "brie, quux", "quux"), {"a": "zork", "b": "quux", "same": True}),
        (DITTO, ("zork, quux", "quux", "edam"), {"a": "zork", "b": "quux", "same": True}),
        (DITTO, ("cat, dog", "cats, dog", "cat"), {"a": "cat", "b": "cats", "same": False}),
        (LISTS, ("sea salt", "sky", "sun"), {"answer": "sea salt", "stands": False}),
        (LISTS, ("seal", "seals", "sun"), {"answer": "seal", "stands": False}),
        (LISTS, ("sofa", "sea salt", "sun"), {"a": "sofa", "b": "sea salt", "same": True}),
        (LISTS, ("moon", "sky", "sun"), {"answer": "moon", "stands": True}),
    ],
)
def test_the_points_at_stake_are_those_that_change_hands(api, terms, sheets, claim):
    room = Room.gather(api, "ana", "ben", "cy", **terms).start().draw()
    room.write(**dict(zip(room.players, sheets, strict=True))).claim("ana", slot=0, **claim)
    [waiting] = [each for each in room.host.all(f"{room.path}/disputes") if each["claims"]]
    before = {name: room.round(name)["points"] for name in room.players}
    room.rule(slot=0, **claim)
    assert waiting["points"] == sum(abs(room.round(n)["points"] - was) for n, was in before.items())


def test_only_its_maker_sees_a_claim_and_how_it_was_answered(api):
    room = Room.gather(api, "ana", "ben", "cy").start().draw().write(ana="zork", ben="quux", cy=[])
    pair = {"a": "zork", "b": "quux"}

    def statuses(name):
        return [claim["status"] for claim in room.round(name)["claims"]]

    room.claim("ana", same=True, **pair)
    assert (statuses("ana"), statuses("ben")) == (["waiting"], [])
    room.rule(same=False, **pair)
    assert statuses("ana") == ["refused"]
    room.rule(same=True, **pair)
    assert statuses("ana") == ["granted"]
