"""A game played through the API, in the words of the table.

table = double_ditto(api, "ana", "ben", "cy").draw()
table.write(ana="brie, feta", ben="brie", cy="edam")
assert table.close_round() == {"ana": 1, "ben": 1, "cy": 0}
"""


def double_ditto(api, *names, **options):
    return Table.gather(api, "double_ditto", names, **options).start()


def scattergories(api, *names, **options):
    return Table.gather(api, "scattergories", names, **options).start()


class Table:
    def __init__(self, id, players):
        """`players` are clients by name, in seat order."""
        self.id, self.players = id, players
        self.path = f"/games/{id}"

    @classmethod
    def gather(cls, api, kind, players, deck=None, ranked=True, cards=None, **settings):
        """A lobby. `players` are names for new guests, or clients."""
        host, *others = clients = [api.guest(p) if isinstance(p, str) else p for p in players]
        body = {"kind": kind, "deck": deck, "ranked": ranked, "settings": settings}
        game = host.post("/games", body | ({"cards": cards} if cards else {}))
        for client in others:
            client.post("/games/join", {"code": game["code"]})
        return cls(game["id"], {client.name: client for client in clients})

    def __getitem__(self, name):
        return self.players[name]

    # Looking

    def game(self, name=None):
        return (self[name] if name else next(iter(self.players.values()))).get(self.path)

    def round(self, name=None):
        return self.game(name)["round"]

    def events(self, name=None):
        return self[name or next(iter(self.players))].all(f"{self.path}/events")

    def name_of(self, player):
        return next(name for name, client in self.players.items() if client.id == player)

    def by_name(self, by_id):
        return {self.name_of(player): value for player, value in by_id.items()}

    def column(self, field):
        """Such as each player's `score` or `place`."""
        return self.by_name({player["id"]: player[field] for player in self.game()["players"]})

    def answer(self, which):
        """The revealed answer that is named like "ana:brie"."""
        name, _, text = which.partition(":")
        mine = (a for a in self.round()["answers"] if a["player"] == self[name].id)
        return next(answer for answer in mine if answer["text"] == text)

    def round_path(self, action="", number=None):
        return f"{self.path}/rounds/{number or self.round()['number']}{action and '/'}{action}"

    # Playing

    def start(self):
        return self.do(self.name_of(self.game()["host"]), "start")

    def do(self, name, action, body=None):
        self[name].post(f"{self.path}/{action}", body)
        return self

    def draw(self):
        self[self.name_of(self.round()["leader"])].post(self.round_path("draw"))
        return self

    def write(self, final=True, **sheets):
        """Each sheet is a list, or text with commas."""
        path = self.round_path("answers")
        for name, sheet in sheets.items():
            answers = sheet.split(",") if isinstance(sheet, str) else sheet
            self[name].put(path, {"answers": answers, "final": final})
        return self

    def ditto(self, name, answer, matches):
        pair = {"answer": self.answer(answer)["id"], "matches": self.answer(matches)["id"]}
        return self[name].post(self.round_path("dittos"), pair)["round"]["dittos"][-1]["id"]

    def challenge(self, name, ditto=None, answer=None):
        disputed = {"ditto": ditto} if ditto else {"answer": self.answer(answer)["id"]}
        return self[name].post(self.round_path("challenges"), disputed)["round"]["challenges"][-1][
            "id"
        ]

    def vote(self, challenge, **ballots):
        path = self.round_path(f"challenges/{challenge}/vote")
        for name, accept in ballots.items():
            self[name].put(path, {"accept": accept})
        return self

    def close_round(self):
        """Everyone who is waited for marks ready. Returns the round's points."""
        round = self.round()
        for player in round["waiting_for"]:
            self[self.name_of(player)].post(self.round_path("ready", round["number"]))
        closed = next(iter(self.players.values())).get(self.round_path(number=round["number"]))
        assert closed["phase"] == "closed"
        return self.by_name(closed["points"])

    def play_round(self, **sheets):
        """Those not named hand in a blank sheet."""
        if self.round()["phase"] == "drawing":
            self.draw()
        blanks = {self.name_of(player): [] for player in self.round()["waiting_for"]}
        return self.write(**blanks | sheets).close_round()
