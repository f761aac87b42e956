"""Someone in every role, and the scenes in which routes are tried. All is made on first use."""

from datetime import timedelta
from functools import cached_property

from eventlog import clock
from tests.support.client import Client
from tests.support.decks import Curated, prompts
from tests.support.services import eventually
from tests.support.table import Table

# So slow that no clock runs out in the middle of a test.
SLOW = dict.fromkeys(["draw_seconds", "write_seconds", "review_seconds", "vote_seconds"], 600)
SHEETS = ["brie, tulip", "anchor, violin", "glacier, pepper", "walrus, lantern"]


class Scene:
    """`ids` fill in a route's placeholders. `seat` holds a seat link's token."""

    def __init__(self, seat=None, table=None, **ids):
        self.seat, self.table, self.ids = seat, table, ids


class World:
    def __init__(self, api, admin, receiver, catch_up=lambda: None):
        self.anonymous, self.admin = api, admin
        self._receiver, self._catch_up = receiver, catch_up
        self._scenes = {}

    def scene(self, name):
        from tests.contract.routes import SCENES  # which import `Scene` from here

        if name not in self._scenes:
            self._scenes[name] = (
                SCENES[name](self) if name in SCENES else getattr(self, f"_{name}")()
            )
        return self._scenes[name]

    def caller(self, role, scene):
        if role == "seat":
            return scene.seat or self.scene("lobby").seat
        return getattr(self, role)

    def tomorrow(self):
        return (clock.now() + timedelta(days=1)).isoformat()

    # People

    stranger = cached_property(lambda self: self._guest("Stranger"))
    host = cached_property(lambda self: self._guest("Host"))
    player = cached_property(lambda self: self._guest("Player"))
    curator = cached_property(lambda self: self._staff("curator"))
    organizer = cached_property(lambda self: self._staff("organizer"))
    member = cached_property(lambda self: self._in_league("member"))
    referee = cached_property(lambda self: self._in_league("referee"))
    entrant = cached_property(lambda self: self._entrants[0])
    key = cached_property(lambda self: self._key(self.league))
    _neighbours = cached_property(lambda self: World(self.anonymous, self.admin, self._receiver))
    other_organizer = cached_property(lambda self: self._neighbours.organizer)
    other_entrant = cached_property(lambda self: self._neighbours.entrant)
    other_key = cached_property(lambda self: self._neighbours.key)

    @cached_property
    def league(self):
        return self.organizer.post("/leagues", {"name": "Tuesday Club", "private": False})["id"]

    @cached_property
    def _entrants(self):
        path = f"/tournaments/{self._tournament()}/entrants"
        made = [self.organizer.post(path, {"name": name}) for name in ("Ana", "Ben", "Cy", "Di")]
        return [self._holder(one["token"], one["player"], one["name"]) for one in made]

    def _guest(self, name):
        return self.anonymous.guest(name)

    def _holder(self, *credentials):
        return Client(self.anonymous.http, *credentials)

    def _staff(self, role):
        person = self._guest(role.title())
        self.admin.put(f"/players/{person.id}/roles/{role}")
        return person

    def _in_league(self, role):
        person = self._guest(role.title())
        body = {"player": person.id, "roles": [role]}
        self.organizer.post(f"/leagues/{self.league}/members", body)
        return person

    def _key(self, league):
        body = {"name": "Website", "scopes": ["feed", "webhooks"]}
        made = self.organizer.post(f"/leagues/{league}/keys", body)
        return self._holder(made["key"], made["id"])

    def _seat(self, issuer, table, player):
        link = issuer.post(f"{table.path}/players/{player.id}/link")["link"]
        return self._holder(self.anonymous.post("/tokens", {"link": link})["token"])

    # Accounts and decks

    def _anywhere(self):
        return Scene()

    def _account(self):
        username = f"user-{self.stranger.id}"
        account = {"name": "Someone", "username": username, "password": "correct horse staple"}
        someone = self.anonymous.post("/players", account)["id"]
        token = self.stranger.get("/me/tokens")["results"][0]["id"]
        return Scene(someone=someone, username=username, token=token)

    def _draft_deck(self):
        deck = Curated(self.curator, name=f"Deck {len(self._scenes)} {self.curator.id[:8]}")
        deck.upload(prompts(60))
        card = deck.cards()[0]["id"]
        pair = {"a": "sofa", "b": "couch", "same": True}
        ruling = self.curator.post(f"{deck.path}/cards/{card}/rulings", pair)["id"]
        return Scene(deck=deck.id, card=card, ruling=ruling)

    def _published_deck(self):
        scene = self._draft_deck()
        self.curator.post(f"/decks/{scene.ids['deck']}/publish")
        return scene

    # A casual game: `host`, `player` and someone else. The seat link is to `player`'s seat.

    def _lobby(self):
        people = [self.host, self.player, self._guest("Someone")]
        table = Table.gather(self.anonymous, "double_ditto", people, rounds=1, **SLOW)
        seat = self._seat(self.host, table, self.player)
        return Scene(seat, table, game=table.id, someone=people[2].id, code=table.game()["code"])

    def _drawing(self):
        scene = self._lobby()
        scene.table.start()
        return scene

    def _writing(self):
        scene = self._drawing()
        scene.table.draw()
        return scene

    def _paused(self):
        scene = self._drawing()
        scene.table.do("Host", "pause")
        return scene

    def _review(self):
        return _reviewing(self._drawing())

    def _finished(self):
        scene = self._drawing()
        scene.table.play_round(Host="brie", Player="brie")
        return scene

    # A tournament of one table. The seat link is to `entrant`'s seat.

    def _tournament(self, **terms):
        usual = {"kind": "double_ditto", "format": "rotation", "rounds": 1, "table_size": 4}
        body = {"league": self.league, "name": "Open", "settings": SLOW, **usual, **terms}
        return self.organizer.post("/tournaments", body)["id"]

    def _club(self):
        season = self.organizer.post(f"/leagues/{self.league}/seasons", {"name": "Spring"})["id"]
        someone = self._in_league("member").id
        return Scene(league=self.league, season=season, someone=someone, key=self.key.id)

    def _entry(self, **terms):
        season = self.scene("club").ids["season"]
        tournament = self._tournament(cut={"size": 4, "advance": 2}, season=season, **terms)
        path, ids = f"/tournaments/{tournament}", [entrant.id for entrant in self._entrants]
        for player in ids:
            self.organizer.post(f"{path}/entrants", {"player": player})
        return Scene(
            tournament=tournament,
            season=season,
            league=self.league,
            code=self.organizer.post(f"{path}/code")["code"],
            entrant=ids[0],
            someone=ids[1],
            seating=[ids],
            scores=dict(zip(ids, (4, 3, 2, 1), strict=True)),
        )

    def _draft(self):
        scene = self._entry()
        path = f"/tournaments/{scene.ids['tournament']}/rounds/1"
        self.organizer.put(path, {"tables": scene.ids["seating"]})
        return scene

    def _table_drawing(self):
        scene = self._draft()
        round = self.organizer.post(f"/tournaments/{scene.ids['tournament']}/rounds/1/start")
        scene.table = Table(round["tables"][0]["game"], {one.name: one for one in self._entrants})
        scene.ids["game"] = scene.table.id
        scene.seat = self._seat(self.organizer, scene.table, self.entrant)
        return scene

    def _table_writing(self):
        scene = self._table_drawing()
        scene.table.draw()
        return scene

    def _table_review(self):
        return _reviewing(self._table_drawing())

    def _table_paused(self):
        scene = self._table_drawing()
        self.organizer.post(f"/tournaments/{scene.ids['tournament']}/rounds/1/pause")
        return scene

    def _referee_called(self):
        scene = self._table_drawing()
        scene.table.do("Ben", "referee-call")
        return scene

    def _played(self):
        scene = self._table_drawing()
        result = {"scores": scene.ids["scores"], "reason": "Played on paper"}
        path = f"/tournaments/{scene.ids['tournament']}/rounds/1/tables/1/result"
        self.organizer.put(path, result)
        return scene

    def _ranked(self):
        """`host`, `player` and `entrant` have each finished a game."""
        self.scene("played")
        return self.scene("finished")

    def _delivered(self):
        path, url = f"/leagues/{self.league}/webhooks", self._receiver.url
        webhook = self.organizer.post(path, {"url": url})["id"]
        self._played()

        def deliveries():
            self._catch_up()
            return self.organizer.get(f"{path}/{webhook}/deliveries")["results"]

        eventually(deliveries)
        return Scene(league=self.league, webhook=webhook, delivery=deliveries()[0]["id"], url=url)


def _reviewing(scene):
    """One ditto stands, another is being voted on, and two answers are still unmatched."""
    table = scene.table
    first, second, third, *_ = table.players
    table.draw().write(**dict(zip(table.players, SHEETS, strict=False)))
    scene.ids["ditto"] = table.ditto(third, f"{third}:glacier", f"{first}:brie")
    disputed = table.ditto(third, f"{third}:pepper", f"{second}:anchor")
    scene.ids["challenge"] = table.challenge(third, ditto=disputed)
    scene.ids["answer"] = table.answer(f"{first}:tulip")["id"]
    scene.ids["matches"] = table.answer(f"{second}:violin")["id"]
    return scene
