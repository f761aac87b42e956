"""Every page, opened by each role in each state that it can meet. None may fail, or hang.

A state is visited in all its tabs, and the phones and screens left open go through each change.
All is read in a pseudo-language with no Latin letters, so any English that is left shows.
"""

import re
from datetime import UTC, datetime, timedelta

import pytest

from decks.starter import deck_files
from tests.support.catalogues import PSEUDO, ROOT, write_pseudo_language
from tests.support.decks import Curated, prompts
from tests.support.room import Room
from tests.support.services import eventually
from tests.tournaments.club import Club
from tests.web.seating import UNHURRIED, gather
from tests.web.visitors import LAPTOP
from web.urls import urlpatterns

pytestmark = pytest.mark.sqlite

# Counts the requests that are under way, since a page with a stream never falls idle.
_COUNTING = """{
  window.asking = 0;
  const count = (owner, name, call = owner[name]) => (owner[name] = function (...given) {
    asking++;
    return call.apply(this, given).finally(() => setTimeout(() => asking--));
  });
  count(window, "fetch");
  count(Response.prototype, "json");
}"""
_SETTLED = """() =>
  (failure.open || (!asking && document.querySelector("main > *:not(.loading)"))) &&
  document.body.innerText"""
_TABS = "[...document.querySelectorAll('nav.tabs a:not([aria-current])')].map((a) => a.hash)"
_OPEN_TAB = """(hash) => new Promise((opened) => {
  addEventListener("hashchange", () => setTimeout(opened), { once: true });
  location.hash = hash;
})"""
# All that is seen or spoken, except what says that it is in another language, and addresses.
# Django's own template does not translate the icon of the admin's search box.
_WORDS = """() => [document.title, ...[...document.querySelectorAll("body *")]
  .filter((element) => !element.closest("body [lang], script, noscript, code, pre, textarea"))
  .filter((element) => !element.matches("label[for=searchbar] img"))
  .flatMap((element) => [
    ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE ? node.data : ""),
  ])].filter(Boolean)"""
_NONSENSE = re.compile(r"\b(undefined|null|NaN|Infinity|Invalid Date)\b|\[object")
_DECKS = [file.read() for file in deck_files()]
_GIVEN = [
    *("Wordnight", "API", "CSV", "Excel", "JSON", "PDF", "UTC"),
    *(name for deck in _DECKS for name in (deck.name, deck.language)),
    *(card.text for deck in _DECKS if deck.language == "en" for card in deck.cards),
    # What these tests name and write.
    *("Ana", "Ben", "Cy", "cy", "Di", "Robin", "robin", "Referee", "Spring Open", "Tuesday Club"),
    *("Winter", "Pub night", "Prompt", "Played on paper", "Started too early"),
    *("sun", "sea", "sky", "sxqzk", "cards.txt"),
]
# Those, addresses, time zones and join codes are the same in any language.
_UNTRANSLATED = re.compile(
    r"\S*wordnight\.test\S*|^[A-Z]\w+/[A-Z].+|\b[A-Z0-9]{3} ?[A-Z0-9]{3,7}\b|"
    rf"\b({'|'.join(map(re.escape, sorted(_GIVEN, key=len, reverse=True)))})(?!\w)"
)
SHEETS = {"Ana": "sun, sea", "Ben": "sun, sxqzk", "Cy": "sky", "Di": []}


@pytest.fixture(scope="module")
def site(new_site, tmp_path_factory):
    write_pseudo_language((folder := tmp_path_factory.mktemp("site")) / "locale")
    env = {"DJANGO_SETTINGS_MODULE": "tests.web.pseudo_settings", "PYTHONPATH": str(ROOT)}
    with new_site(folder, **env) as site:
        yield site.start()


@pytest.fixture(scope="module")
def organizer(site):
    return site.api.staff("organizer", "Robin")


class Tour:
    def __init__(self, visitor):
        self._visitor, self._left_open, self.english = visitor, [], set()

    def person(self, player=None, link=None):
        person = self._visitor(player, LAPTOP, locale=PSEUDO)
        person.expects_failed_requests(401, 403, 404)  # a page tries each key that the phone holds
        person.context.add_init_script(_COUNTING)
        if link:
            person.open(link).page.wait_for_url(lambda url: "/link" not in url)
        return person

    def leave_open(self, person, path=None):
        self._left_open.append(person.open(path) if path else person)

    def visit(self, state, rounds):
        """`rounds` gives the addresses that each person opens."""
        for person, paths in rounds.items():
            for path in paths:
                asked = f"?lang={PSEUDO}" if path.endswith(("/screen", "/projector")) else ""
                self._look(person.open(path + asked), state)  # which would follow its deck
                for tab in person.page.evaluate(_TABS):
                    person.page.evaluate(_OPEN_TAB, tab)
                    self._look(person, state)
            person.open("/assets/any/logo.svg")  # so that it stops polling
        for person in self._left_open:
            self._look(person, state)

    def _look(self, person, state):
        page = person.page
        shown = page.wait_for_function(_SETTLED).json_value()
        assert not _NONSENSE.search(shown), f"{page.url}, {state}"
        assert not page.evaluate("failure.open"), f"{page.url}, {state}"
        self.read(page)

    def read(self, page):
        said = (_UNTRANSLATED.sub("", text) for text in page.evaluate(_WORDS))
        self.english |= {text for text in said if re.search("[A-Za-z]{2}", text)}


@pytest.fixture
def tour(visitor):
    yield (tour := Tour(visitor))
    assert not tour.english, "\n".join(sorted(tour.english))


def test_this_file_knows_every_page():
    assert {route.default_args.get("script") for route in urlpatterns} - {None} == {
        "sign-in",
        *("home", "account", "join", "enter", "link", "game", "replay", "entrant", "room"),
        *("room-screen", "organize", "organize-league", "organize-deck", "organize-tournament"),
        *("projector", "tournament", "embed", "leagues", "league", "season", "leaderboards"),
        *("player", "team", "join-team"),  # the last two in test_teams.py
    }


def league(site, organizer, private):
    club = Club(site.api, organizer=organizer)
    organizer.patch(club.path, {"private": private})
    return club, organizer.post(f"{club.path}/seasons", {"name": "Winter"})["id"]


def entrant_link(event, name):
    """A new link ends the old token, which the test plays with."""
    made = event.post(f"/entrants/{event[name].id}/link")
    event[name].token = event.club.api.post("/tokens", {"link": made["link"]})["token"]
    return made["link"]


class Night:
    """A tournament of one round and a final, and everyone who looks on."""

    def __init__(self, site, organizer, tour, *, private, **terms):
        club, season = league(site, organizer, private)
        letters = {"letters": "S"} if terms.get("kind") == "scattergories" else {}
        terms |= {"rounds": 1, "season": season, "cut": {"size": 4, "advance": 2}}
        self.event = event = club.tournament(
            4, settings=UNHURRIED | letters | {"rounds": 1}, **terms
        )
        self.tour, self.desk, link = tour, f"/organize{event.path}", entrant_link(event, "Ana")
        viewing = private and organizer.post(f"{club.path}/viewing-links", {"name": "Hall"})["link"]
        self.host, self.referee = tour.person(organizer), tour.person(club.referee())
        self.entrant, self.public = tour.person(link=link), tour.person(link=viewing)
        tour.leave_open(tour.person(link=link))

    def visit(self, state, played=None, stranger=False):
        path, own = self.event.path, f"{self.event.path}/me"
        beside = "screen" if isinstance(played, Room) else "replay"
        places = [played.path, f"{played.path}/{beside}"] if played else []
        rounds = {
            self.host: [self.desk, *places[:1]],
            self.referee: [self.desk],
            self.entrant: [own],
            self.public: [path, f"{path}/projector", *places],
        }
        if stranger:
            rounds[self.tour.person()] = [self.desk, own, path, f"{path}/embed", *places]
        self.tour.visit(state, rounds)

    def open_room(self):
        self.event.post("/rounds/1/start")
        return Room(self.event.get()["room"], self.event.organizer, self.event.players)

    def review(self, played):
        eventually(lambda: played.round("Ana")["phase"] == "review")
        self.visit("in review", played)

    def finish(self, played):
        eventually(lambda: not self.event.get("/live")["unfinished"])
        self.visit("between rounds", played)
        self.event.play()
        self.event.post("/finish")
        self.visit("finished", self.event.table(2, 1), stranger=True)


@pytest.mark.parametrize(
    "terms",
    [
        {"format": "rotation", "kind": "double_ditto", "private": False},
        {"format": "swiss", "kind": "scattergories", "private": True},
    ],
    ids=["rotation", "swiss"],
)
def test_a_tournament_at_tables(site, organizer, tour, terms):
    night = Night(site, organizer, tour, **terms)
    event = night.event
    night.visit("before the draw", stranger=True)
    event.draw()
    event.post("/rounds/1/show")
    night.visit("drawn")
    event.post("/rounds/1/start")
    table = event.table(1, 1).draw()
    night.visit("in play", table)
    event.post("/rounds/1/pause")
    night.visit("paused", table)
    event.void(1)
    night.visit("voided", table)
    event.start()
    table = event.table(1, 1).draw().write(**SHEETS)
    night.review(table)
    event.result(1, 1, {"Ana": 3, "Ben": 2, "Cy": 1, "Di": 0})
    night.finish(table)


def test_a_tournament_in_one_room(site, organizer, tour):
    night = Night(site, organizer, tour, format="room", private=False)
    night.visit("before the first round")
    room = night.open_room().draw()
    night.visit("in play", room)
    night.visit("paused", room.do("pause"))
    night.event.void(1)
    night.visit("voided", room)
    room = night.open_room().draw().write(**SHEETS)
    night.review(room)
    night.finish(room.do("finish"))


def test_a_tournament_at_each_players_own_pace(site, organizer, tour):
    weekly = {
        "starts_at": (datetime.now(UTC) + timedelta(hours=1)).isoformat(),
        "schedule": {"every_days": 7, "open_hours": 24, "review_hours": 24},
    }
    night = Night(
        site, organizer, tour, format="room", kind="scattergories", private=True, **weekly
    )
    night.visit("before it opens")
    room = night.open_room()
    night.visit("open", room, stranger=True)
    night.review(room.take(1, **SHEETS).do("reveal"))
    night.finish(room.do("finish"))


@pytest.mark.parametrize("private", [False, True])
def test_a_league_and_the_pages_around_it(site, organizer, tour, private):
    club, season = league(site, organizer, private)
    deck = Curated(organizer, league=club.id)
    event, cancelled = club.tournament(4, rounds=1, season=season), club.tournament(0)
    cancelled.post("/cancel")
    office = [f"/organize{club.path}", f"/organize{deck.path}", "/organize"]
    shown = [club.path, f"/seasons/{season}", f"/players/{event['Ana'].id}"]
    front = ["/", "/account", "/leagues", "/leaderboards"]
    doors = [f"/enter/{event.post('/code')['code']}", "/join/ZZZZZZ", "/link#used"]
    host, referee = tour.person(organizer), tour.person(club.referee())
    member, stranger = tour.person(link=entrant_link(event, "Ana")), tour.person()
    tour.visit("new", {host: office + shown, stranger: office + shown + front + doors})
    deck.publish(prompts(60))
    event.play()
    event.post("/finish")
    eventually(club.rated_games)
    off = [cancelled.path, f"{cancelled.path}/projector", f"/organize{cancelled.path}"]
    rounds = {host: office + front + off, referee: office, member: office + shown + front}
    tour.visit("played", rounds | {stranger: [*shown, f"/seasons/{season}/embed"]})


@pytest.mark.parametrize("kind", ["double_ditto", "scattergories"])
def test_a_casual_game_and_a_casual_room(site, tour, kind):
    settings = {"rounds": 2} | ({"letters": "ST"} if kind == "scattergories" else {})
    table = gather(site, kind, *SHEETS, **settings)
    players = table.players.values()
    room = Room.gather(site.api, *players, kind=kind, **UNHURRIED | settings)
    host, player, stranger = tour.person(room.host), tour.person(table["Ana"]), tour.person()
    for path in (table.path, room.path):
        tour.leave_open(tour.person(table["Ben"]), path)
    screen = f"{room.path}/screen"

    def visit(state):
        tour.visit(state, {host: [room.path, screen], player: [table.path, room.path]})

    visit("in the lobby")
    table.start().draw(), room.start().draw()
    visit("writing")
    table.do("Ana", "pause"), room.do("pause")
    visit("paused")
    table.do("Ana", "resume").write(**SHEETS), room.do("resume").write(**SHEETS)
    eventually(lambda: table.round()["phase"] == room.round()["phase"] == "review")
    visit("in review")
    table.close_round(), room.close()
    visit("between cards")
    table.do("Ana", "abandon"), room.do("finish")
    visit("ended")
    outside = [table.path, f"{table.path}/replay", room.path, screen]
    tour.visit("ended", {stranger: outside, player: [f"{table.path}/replay", "/"]})


def test_the_curators_admin(site, tour):
    curator = site.api.staff("curator", "Cy")
    curator.put("/me/account", {"username": "Cy", "password": "a long enough phrase"})
    deck = Curated(curator, "scattergories")
    deck.upload(prompts(24, "Карта"), headers={"Accept-Language": PSEUDO})
    deck.publish()
    page = tour.person().open("/admin/").page
    tour.read(page)
    page.locator("[name=username]").fill("Cy")
    page.locator("[name=password]").fill("a long enough phrase")
    page.keyboard.press("Enter")
    page.wait_for_url("/admin/")  # whole, since the sign-in page's address ends the same way
    tabs = "change/", "import/", "lists/", "review/", "publish/"
    for path in (
        *("", "decks/deck/", "decks/deck/add/", f"decks/card/?deck={deck.id}"),
        *(f"decks/deck/{deck.id}/{tab}" for tab in tabs),
        f"decks/card/{deck.cards()[0]['id']}/change/",
        f"cards/cardstatistics/?deck={deck.id}",
    ):
        assert page.goto(f"/admin/{path}").ok
        assert "/login/" not in page.url
        tour.read(page)
    page.goto(f"/admin/decks/deck/{deck.id}/import/")
    page.locator("[name=pasted]").fill("\n".join(prompts(30, "Карта")))
    with page.expect_navigation():
        page.locator("#content [type=submit]").first.click()
    assert "Карта 30" in page.inner_text("#content")
    tour.read(page)
