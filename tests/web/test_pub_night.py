"""A pub's night and a club's, from an empty league."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.room import Room
from tests.web.visitors import LAPTOP, SMALL_SCREEN

pytestmark = pytest.mark.sqlite


def dialog(person):
    return person.page.get_by_role("dialog")


def started(host, club):
    host.button("Start").click()
    host.page.wait_for_url("**/organize/tournaments/*")
    path = re.search(r"/tournaments/[\w-]+", host.page.url)[0]
    return path, club.organizer.get(path)


def hand_in(phone, *answers):
    for slot, answer in enumerate(answers):
        phone.page.locator(f"#answer-{slot}").fill(answer)
    phone.button("I’m done").tap()


def shorten(host, number, length, letters=None):
    host.button(f"Change round {number}").click()
    dialog(host).last.get_by_label(length).fill("1")
    host.field("Writing").fill("600")
    host.field("Reading").fill("0")
    if letters:
        host.field("Letters on the die").fill(letters)
        host.check("pub-round")
    host.button("Done").click()


def test_an_entrant_is_told_when_the_jury_goes(visitor, club):
    rounds = [{"kind": "double_ditto", "settings": {"rounds": 1, "jury": j}} for j in (True, False)]
    event = club.tournament(4, format="room", rounds=2, programme=rounds)
    Room(event.start()["tables"][0]["game"], club.organizer, event.players).play()
    phone = visitor(event["Ana"]).open(f"{event.path}/me")
    expect(phone.link("My last round")).to_be_visible()
    expect(phone.text("Claim a ditto, and the host decides")).to_be_visible()


def test_the_pubs_night(site, visitor, club):
    host = visitor(club.organizer, LAPTOP).open(f"/organize{club.path}")
    host.button("New tournament").click()
    expect(dialog(host).get_by_role("radio")).to_have_count(3)
    host.page.get_by_role("radio", name="Pub night").click()
    host.check("pub-presets")
    dialog(host).get_by_text("Change the details").click()
    shorten(host, 1, "Cards in a game")
    shorten(host, 2, "Letters in a game", letters="S")
    shorten(host, 3, "Cards in a game")
    host.check("pub-details")
    path, night = started(host, club)

    screen = visitor(None, SMALL_SCREEN).open(f"{path}/projector")
    bears, owls = (visitor().open(f"/enter/{night['code']}") for _ in range(2))
    for phone, name in ((bears, "Bears"), (owls, "Owls")):
        phone.field("Your name").fill(name)
        phone.field("Your name").press("Enter")
        expect(phone.heading("Programme")).to_be_visible()
        expect(phone.text("a jury of players decides")).to_be_visible()
    foxes = site.api.guest("Foxes")
    foxes.post("/tournaments/join", {"code": night["code"]})
    host.field("Name").fill("Inkers")
    host.button("Add").click()
    expect(host.button("More for Inkers")).to_be_visible()
    bears.button("Joker on round 3").tap()
    expect(bears.button("Joker on round 3")).to_have_text("Joker is on")
    bears.check("pub-phone")

    remote = visitor(club.organizer)

    def open_round(number, draw):
        host.button(f"Open round {number}").click()
        host.button("Open now").click()
        remote.open(host.link("Open the host’s remote").get_attribute("href"))
        screen.page.wait_for_url("**/screen?*")
        remote.button(draw).click()
        expect(bears.page.locator("#answer-0")).to_be_visible()
        return Room(club.organizer.get(path)["room"], club.organizer, {"Foxes": foxes})

    def end_round(paper_score, jury_is_out=False):
        remote.button("End the writing").click()
        remote.button("Show the winners").click()
        if jury_is_out:
            remote.dialog_button(re.compile("Show the winners")).click()
        expect(bears.button("Share my result")).to_be_visible()
        host.link("Tables").click()
        host.button("Paper scores").click()
        host.field("Entrant").select_option(label="Inkers")
        host.field("Score").fill(paper_score)
        host.button("Save score").click()
        expect(host.button("Take back the score of Inkers")).to_be_visible()
        host.page.keyboard.press("Escape")

    # Two dittos score 3, and one scores 1. Bears 3, Owls 3, Foxes 1, Inkers 2.
    room = open_round(1, "Draw the card")
    skipped = room.round()["prompts"]
    bears.page.locator("#answer-0").fill("thrown away")
    remote.button("Controls").click()
    remote.button("Skip this card").click()
    remote.button("Skip it").click()
    remote.button("Draw the card").click()
    expect(bears.page.locator("#answer-0")).to_have_value("")
    assert room.round()["prompts"] != skipped
    hand_in(bears, "zork", "plugh")
    hand_in(owls, "zork", "plugh")
    room.write(Foxes="zork")
    end_round("2")
    expect(screen.heading("Standings after round 1. Next: Scattergories")).to_be_visible()
    owls.button("Joker on round 2").tap()
    expect(screen.text("Joker next")).to_be_visible()
    screen.check("pub-projector")

    # An answer scores 1 unless it is shared. Bears 1, Owls 2 doubled, Foxes 0, Inkers 5.
    room = open_round(2, "Roll the letter")
    hand_in(bears, "Snake", "Sugar")
    hand_in(owls, "Snake", "Spain", "Silver")
    room.write(Foxes="Snake")
    end_round("5", jury_is_out=True)

    # Double points. Bears 1 doubled twice, Owls 1 doubled, Foxes 3 doubled, Inkers 0.25 doubled.
    room = open_round(3, "Draw the card")
    hand_in(bears, "zork", "xyzzy")
    hand_in(owls, "plugh", "quux")
    room.write(Foxes="zork, plugh")
    end_round("0.25")

    host.link("Standings").click()
    host.button("Bonuses and penalties").click()
    host.field("For").select_option(label="Owls")
    host.field("Bonus or penalty").select_option(label="Penalty")
    host.field("Points").fill("2.5")
    host.field("Reason").fill("A phone under the table")
    host.button("Give").click()
    expect(host.button("Take back −2.5 for Owls")).to_be_visible()
    host.check("pub-penalty")
    host.page.keyboard.press("Escape")
    host.button("Finish the tournament").click()

    # 3 + 1 + 4; 2 + 5 + 0.5; 1 + 0 + 6; and off the podium, 3 + 4 + 2 - 2.5.
    expect(screen.page.locator(".laureate .name")).to_have_text(["Bears", "Inkers", "Foxes"])
    expect(screen.page.locator(".laureate .total")).to_have_text(["8.00", "7.50", "7.00"])
    screen.check("pub-podium")
    expect(bears.text("You won the tournament")).to_be_visible()
    owls.open(path).check("pub-standings")
    owls.button("Owls").tap()
    for words in (
        "6.50",
        "Scored 2 at Scattergories. The joker counts × 2.",
        "A phone under the table",
    ):
        expect(dialog(owls)).to_contain_text(words)
    owls.check("pub-working")


def test_a_clubs_night_takes_three_taps_and_the_next_week_two(visitor, club):
    host = visitor(club.organizer).open(f"/organize{club.path}")
    host.button("New tournament").tap()
    host.page.get_by_role("radio", name="Stadt-Land-Fluss").tap()
    _, first = started(host, club)
    assert first["settings"]["points"] == {"only": 20, "unique": 10, "shared": 5}
    assert first["same_list"]
    assert first["season"]
    cards = club.organizer.all(f"/decks/{first['deck']}/cards")
    assert [card["text"] for card in cards][:3] == ["Town or city", "Country", "River"]
    phone = visitor().open(f"/enter/{first['code']}")
    phone.field("Your name").fill("Ana")
    phone.field("Your name").press("Enter")
    expect(phone.text("The only valid answer in its category scores 20 points.")).to_be_visible()

    host.open(f"/organize{club.path}").button("New tournament").tap()
    host.check("club-presets")
    _, second = started(host, club)
    for term in ("name", "decks", "settings", "season", "same_list", "ranking", "format"):
        assert second[term] == first[term]


def test_a_clubs_columns_are_in_its_organizers_language(visitor, club):
    host = visitor(club.organizer).open(f"/organize{club.path}?lang=es")
    host.page.locator(".empty .primary").tap()
    host.page.get_by_role("radio", name=re.compile("^Basta")).tap()
    dialog(host).locator("[type=submit]").tap()
    host.page.wait_for_url("**/organize/tournaments/*")
    [deck] = club.organizer.all(f"/decks?league={club.id}")
    assert (deck["name"], deck["language"]) == ("Basta", "es")
    assert club.organizer.all(f"/decks/{deck['id']}/cards")[0]["text"] == "Nombre"


def test_a_programme_is_changed_after_its_first_round(visitor, club):
    plans = [{"kind": "double_ditto"}, {"kind": "scattergories"}]
    event = club.tournament(4, programme=plans, jokers=True)
    event.play()
    before = event.get()["programme"]
    host = visitor(club.organizer, LAPTOP).open(f"/organize{event.path}#settings")
    host.button("Add a round").click()
    expect(host.button("Change round 1")).to_have_count(0)
    host.button("Change round 3").click()
    host.field("Multiply points by").fill("1.5")
    host.button("Done").click()
    host.button("Save settings").click()
    expect(host.page.get_by_text("The settings are saved.")).to_be_visible()
    assert event.get()["programme"] == [*before, before[1] | {"multiplier": 1.5}]

    host.link("Entrants").click()
    host.button("More for Ana").click()
    host.field("Joker").select_option(label="Round 3")
    expect(dialog(host)).to_be_hidden()
    assert event["Ana"].get(f"{event.path}/me")["joker"] == 3


def test_a_seasons_bonus_shows_in_its_table(visitor, club):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Winter"})["id"]
    club.tournament(2)
    host = visitor(club.organizer).open(f"/organize{club.path}#seasons")
    host.button("Bonuses and penalties in Winter").tap()
    host.field("For").select_option(label="Ben")
    host.field("Points").fill("3")
    host.field("Reason").fill("Hosted a night")
    host.button("Give").tap()
    expect(host.button("Take back +3 for Ben")).to_be_visible()
    host.open(f"/seasons/{season}")
    expect(host.page.get_by_role("row").filter(has_text="Ben")).to_contain_text("Hosted a night")
