"""The tables of a round have the same cards, whatever is skipped."""

from tests.rulings.hall import Hall


def skip(hall, table, card):
    return hall.club.organizer.send("POST", hall[table].round_path("skip", card))


def test_a_table_that_is_behind_gets_the_new_card_too(club, deck):
    hall = Hall(club, deck, cards=2)
    hall.write(1, "brie", "brie").close_round()
    bad, in_hand = hall[1].round()["prompts"], hall[2].round()["prompts"]
    assert skip(hall, 1, 2).is_success
    assert hall[2].round()["prompts"] == in_hand
    hall.write(2, "brie", "brie").close_round()
    assert hall[1].round()["prompts"] == hall[2].round()["prompts"] != bad


def test_every_table_that_is_writing_it_skips_it(club, deck):
    hall = Hall(club, deck, cards=2)
    bad = hall[1].round()["prompts"]
    assert skip(hall, 2, 1).is_success
    assert hall[1].round()["prompts"] == hall[2].round()["prompts"] != bad


def test_it_is_too_late_once_another_table_has_played_the_card(club, deck):
    hall = Hall(club, deck)
    card = hall.write(1, "brie", "brie").round()["prompts"]
    assert skip(hall, 2, 1).json()["code"] == "too_late"
    assert hall[2].round()["prompts"] == card
