"""A host's remote, a big screen and some phones."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.room import Room
from tests.support.services import eventually
from tests.web.visitors import BIG_SCREEN, LAPTOP, SMALL_SCREEN

_CUT_OFF = """() => [...document.querySelectorAll("main :is(h1, h2, li, p, strong)")]
.filter((element) => {
  const box = element.getBoundingClientRect();
  return (box.top < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1);
}).map((element) => element.innerText)"""


def check_screen(screen, name):
    for size in (SMALL_SCREEN, BIG_SCREEN):
        screen.page.set_viewport_size(size)
        screen.check(f"room-screen-{name}-{size['width']}")
        assert screen.page.evaluate(_CUT_OFF) == []


def join(phone, code, name):
    phone.open("/").field("Got a code?").fill(code.lower())
    phone.button("Join").tap()
    phone.field("Your name").fill(name)
    phone.expects_failed_requests(409)  # the code is tried as a game's first
    phone.button("Join").tap()
    expect(phone.heading(f"You’re in, {name}!")).to_be_visible()
    return phone


def hand_in(phone, *answers):
    for slot, answer in enumerate(answers):
        phone.page.locator(f"#answer-{slot}").fill(answer)
    phone.button("I’m done").tap()


LONG = "Something that you would take with you on a long weekend in the countryside, " * 3


@pytest.mark.parametrize(
    ("kind", "cards"),
    [
        ("double_ditto", [LONG[:200]]),
        ("scattergories", [f"{number} {LONG[:57]}" for number in range(12)]),
    ],
)
def test_long_cards_fit_the_big_screen(site, visitor, kind, cards):
    room = Room.gather(site.api, *"abc", kind=kind, cards=cards, rounds=1, write_seconds=600)
    link = room.start().draw().host.post(f"{room.path}/screen-link")["link"]
    card = visitor(None, SMALL_SCREEN).open(link).page.locator(".big-card, .list-card")
    expect(card).to_contain_text("Something")
    assert card.evaluate("card => card.scrollHeight <= card.clientHeight")


def test_double_ditto_from_the_home_page_to_the_podium(site, visitor):
    me = site.api.guest("Robin")
    host = visitor(me).open("/")
    host.button("Host a room of Double Ditto").tap()
    host.check("room-create")
    host.button("Open the room").tap()
    expect(host.heading("Double Ditto room")).to_be_visible()
    [made] = me.all("/me/rooms")
    assert host.page.url.endswith(made["id"])

    room = Room.gather(site.api, host=me, rounds=2, read_seconds=0, write_seconds=600)
    host.open(room.path)
    screen = visitor(None, BIG_SCREEN).open(me.post(f"{room.path}/screen-link")["link"])
    ana, bears = (join(visitor(), room.view()["code"], n) for n in ("Ana", "The Quizzly Bears"))
    host.button("Rehearse with bots").tap()
    expect(screen.heading("32 in the room")).to_be_visible()
    check_screen(screen, "lobby")
    host.check("room-remote-lobby")
    ana.check("room-phone-lobby")

    host.button("Start").tap()
    host.button("Draw the card").click()
    hand_in(ana, "zork", "plugh")
    expect(screen.text("handed in")).to_contain_text("1 of 32")
    check_screen(screen, "writing")
    bears.check("room-phone-writing")
    hand_in(bears, "quux", "Plugh")
    expect(ana.text(re.compile(r"2 of 32 said .*: a ditto at 16 tables in 100"))).to_be_visible()
    check_screen(screen, "reveal")
    ana.check("room-phone-review")

    ana.button("Claim a ditto for zork").tap()
    ana.page.get_by_role("searchbox").fill("quu")
    ana.button("Ditto with quux").tap()
    claim = host.page.get_by_role("group", name=re.compile("zork.*quux|quux.*zork"))
    expect(claim).to_contain_text("1 claim")
    host.check("room-remote-queue")
    claim.get_by_role("button", name="Vote").tap()
    expect(screen.heading("Vote on your phone")).to_be_visible()
    check_screen(screen, "vote")
    for phone in (ana, bears):
        phone.button("Yes").tap()
    expect(ana.page.get_by_text("a ditto at 16 tables in 100")).to_have_count(2)

    host.button("Next card").click()
    expect(screen.heading("The top ten after card 1")).to_be_visible()
    check_screen(screen, "leaders")
    host.button("Draw the card").click()
    ana.page.locator("#answer-0").fill("moon")
    expect(ana.text("Saved.")).to_be_visible()
    ana.page.reload()
    expect(ana.page.locator("#answer-0")).to_have_value("moon")
    host.button("End the writing").click()
    host.button("Show the winners").click()
    expect(ana.button("Share my result")).to_be_visible()
    expect(screen.heading(re.compile("win"))).to_be_visible()
    check_screen(screen, "podium")
    ana.check("room-phone-ending")


def test_scattergories_with_a_doubt_and_a_rude_answer(site, visitor):
    terms = {"rounds": 1, "read_seconds": 0, "letters": "S", "family_filter": True}
    room = Room.gather(site.api, "Ana", "Ben", kind="scattergories", **terms)
    room.do("bots", {"count": 40}).start()
    host, ana = visitor(room.host).open(room.path), visitor(room["Ana"]).open(room.path)
    screen = visitor(room.host, BIG_SCREEN).open(f"{room.path}/screen")
    host.button("Roll the letter").tap()
    expect(screen.text("handed in")).to_be_visible()
    check_screen(screen, "list")
    room.write(Ben="shit, sun")
    hand_in(ana, "Sxqzk", "sun")

    doubt = host.page.get_by_role("group", name=re.compile("Sxqzk"))
    expect(doubt).to_contain_text("Doubted")
    doubt.get_by_role("button", name="No").tap()
    expect(ana.text("It scores nothing.")).to_be_visible()
    check_screen(screen, "categories")
    ana.check("room-phone-list-review")
    host.check("room-remote-list-review")
    assert "shit" not in screen.page.content() + ana.page.content()


def test_at_my_own_pace_from_the_home_page(site, visitor):
    closes = (datetime.now(UTC) + timedelta(days=2)).isoformat()
    terms = {"pace": "own", "closes_at": closes, "read_seconds": 0, "write_seconds": 600}
    room = Room.gather(site.api, "Ana", "Ben", "Cy", rounds=2, **terms).start()
    ana = visitor(room["Ana"]).open("/")
    expect(ana.text("2 to play")).to_be_visible()
    ana.check("room-own-home")
    ana.open(room.path).button("Draw the card").tap()
    hand_in(ana, "brie")
    expect(ana.heading("1 card to play")).to_be_visible()
    ana.check("room-own-between")

    room.take(1, Ben="brie").do("reveal")
    expect(ana.heading("The answers are in")).to_be_visible()
    ana.check("room-own-review")
    room.do("finish")
    expect(ana.heading("Ana and Ben share the win!")).to_be_visible()


def test_a_tournaments_room_takes_over_the_phones_and_the_projector(visitor, club):
    event = club.tournament(
        4, format="room", rounds=1, settings={"rounds": 1, "write_seconds": 600}
    )
    desk = visitor(club.organizer, LAPTOP).open(f"/organize{event.path}")
    screen = visitor(None, SMALL_SCREEN).open(f"{event.path}/projector")
    ana = visitor().open(event.post(f"/entrants/{event['Ana'].id}/link")["link"])
    desk.button("Open round 1").click()
    desk.button("Open now").click()
    expect(desk.heading("Round 1 is in play")).to_be_visible()
    desk.check("desk-room")
    public = visitor().open(f"{event.path}#tables")
    expect(public.text("In play")).to_be_visible()
    expect(public.link("Watch")).to_be_visible()
    for tab in ("Tables", "Rulings"):
        desk.link(tab).click()
        expect(desk.link(tab)).to_have_attribute("aria-current", "page")
        expect(desk.link("Remote and rulings")).to_be_visible()
    desk.link("Open the host’s remote").click()
    desk.button("Draw the card").click()
    expect(screen.heading("Card 1 of 1")).to_be_visible()
    hand_in(ana, "brie")
    Room(event.get()["room"], club.organizer, event.players).write(Ben="brie", Cy=[], Di=[])
    desk.button("Show the winners").click()
    expect(ana.heading("Ana and Ben share the win!")).to_be_visible()
    ana.check("room-entrant-ending")


def test_a_crowd_that_is_all_level_with_the_longest_names_fits_the_screen(site, visitor):
    names = [f"{n:02} {'W' * 37}" for n in range(40)]
    room = Room.gather(site.api, *names, rounds=2, write_seconds=600)
    screen = visitor(room.host, BIG_SCREEN).open(f"{room.path}/screen")
    expect(screen.heading("40 in the room")).to_be_visible()
    check_screen(screen, "long-lobby")
    sheets = {name: ["m" * 100, f"{n} {'w' * 95}"] for n, name in enumerate(names)}
    room.start().draw().write(**sheets)
    expect(screen.text("Only one of you")).to_be_visible()
    check_screen(screen, "long-reveal")
    room.close()
    expect(screen.heading("The top ten after card 1")).to_be_visible()
    check_screen(screen, "long-leaders")
    room.play()
    expect(screen.heading("The win is shared!")).to_be_visible()
    check_screen(screen, "long-podium")


def test_a_room_of_one_table_speaks_plainly_and_answers_a_claim(site, visitor):
    room = Room.gather(site.api, "Ana", "Ben", "Cy", rounds=2, read_seconds=0).start().draw()
    room.write(Ana="brie, zork", Ben="brie", Cy="quux")
    host, ana = visitor(room.host).open(room.path), visitor(room["Ana"]).open(room.path)
    expect(ana.text(re.compile(r"2 of 3 said .*: a ditto\.$"))).to_be_visible()

    ana.button("Claim a ditto for zork").tap()
    ana.button("Ditto with quux").tap()
    expect(ana.text("Your claim")).to_contain_text("Waiting")
    claim = host.page.get_by_role("group", name=re.compile("zork"))
    expect(claim).to_contain_text("3 points at stake")  # a Double Ditto for Ana, and a ditto for Cy
    claim.get_by_role("button", name="No").tap()
    expect(ana.page.locator("#toasts")).to_contain_text("was refused")
    expect(ana.text("Your claim")).to_contain_text("Refused")
    ana.check("room-phone-refused")

    room.close()
    expect(ana.page.locator(".top-ten b")).to_have_text(["1", "1", "0"])


def test_the_big_screen_names_the_category_of_a_vote(site, visitor):
    terms = {"kind": "scattergories", "letters": "S", "read_seconds": 0, "vote_seconds": 600}
    room = Room.gather(site.api, "Ana", "Ben", **terms).start().draw()
    room.write(Ana="sun, sea", Ben="sky")
    screen = visitor(room.host, BIG_SCREEN).open(f"{room.path}/screen")
    category = eventually(lambda: room.round()["phase"] == "review" and room.round())["prompts"][1]
    room.host.post(room.round_path("votes"), {"slot": 1, "answer": "sea"})
    expect(screen.text("count?")).to_contain_text(category)
    check_screen(screen, "category-vote")


def test_a_tournaments_room_that_ends_with_no_card_is_played_again(visitor, club):
    event = club.tournament(4, format="room")
    event.post("/rounds/1/start")
    club.organizer.post(f"/rooms/{event.get()['room']}/finish")
    desk = visitor(club.organizer, LAPTOP).open(f"/organize{event.path}")
    expect(desk.heading("Round 1 has no result")).to_be_visible()
    desk.button("Void it, to play it again").click()
    desk.field("Reason").fill("Ended by mistake")
    desk.button("Void the round").click()
    expect(desk.button("Open round 1")).to_be_visible()
