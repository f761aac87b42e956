"""A room played through the API.

room = Room.gather(api, "ana", "ben", "cy").start().draw()
room.write(ana="brie, feta", ben="brie", cy="edam")
assert room.scores() == {"ana": 1, "ben": 1, "cy": 0}
"""


class Room:
    def __init__(self, id, host, players):
        """`players` are clients by name."""
        self.id, self.host, self.players = id, host, players
        self.path = f"/rooms/{id}"

    @classmethod
    def gather(cls, api, *players, kind="double_ditto", host=None, cards=None, **settings):
        """A lobby. `players` are names for new guests, or clients."""
        host = host or api.guest("Host")
        own = {"cards": cards} if cards else {}
        made = host.post("/rooms", {"kind": kind, "settings": settings, **own})
        room = cls(made["id"], host, {})
        return room.join(*(api.guest(p) if isinstance(p, str) else p for p in players))

    def __getitem__(self, name):
        return self.players[name]

    def view(self, name=None):
        return (self[name] if name else self.host).get(self.path)

    def round(self, name=None):
        return self.view(name)["round"]

    def round_path(self, action, number=None):
        return f"{self.path}/rounds/{number or self.round()['number']}/{action}"

    def scores(self, field="score"):
        return {
            row["player"]["name"]: row[field] for row in self.host.all(f"{self.path}/standings")
        }

    def queue(self):
        waiting = self.host.all(f"{self.path}/disputes")
        return [(each["raised_as"], *sorted(each["texts"])) for each in waiting]

    def join(self, *clients):
        code = self.view()["code"]
        for client in clients:
            client.post("/rooms/join", {"code": code})
            self.players[client.name] = client
        return self

    def do(self, action, body=None):
        self.host.post(f"{self.path}/{action}", body)
        return self

    def start(self):
        return self.do("start")

    def draw(self):
        self.host.post(self.round_path("draw"))
        return self

    def write(self, final=True, number=None, **sheets):
        """Each sheet is a list, or text with commas."""
        path = self.round_path("answers", number)
        for name, sheet in sheets.items():
            answers = sheet.split(",") if isinstance(sheet, str) else sheet
            self[name].put(path, {"answers": answers, "final": final})
        return self

    def rule(self, number=None, **ruling):
        self.host.post(self.round_path("rulings", number), ruling)
        return self

    def claim(self, name, number=None, **claim):
        self[name].post(self.round_path("claims", number), claim)
        return self

    def hand(self, name, number=None):
        return self[name].post(self.round_path("hand", number))["questions"]

    def judge(self, *names, reject=(), same=(), hands=1, number=None):
        """Each accepts all answers but those to `reject`, and only pairs that are the `same`."""

        def accepts(answer, other, **_):
            return {answer, other} in same if other else answer not in reject

        for name in names * hands:
            hand = self.hand(name, number)
            verdicts = [{"id": each["id"], "accept": accepts(**each)} for each in hand]
            self[name].post(self.round_path("verdicts", number), {"verdicts": verdicts})
        return self

    def close(self):
        self.host.post(self.round_path("close"))
        return self

    def play(self, **sheets):
        """One card. Those not named hand in a blank sheet."""
        return self.draw().write(**{name: [] for name in self.players} | sheets).close()

    def take(self, number, **sheets):
        """At own pace, each draws that card and hands it in."""
        for name in sheets:
            self[name].post(self.round_path("draw", number))
        return self.write(number=number, **sheets)

    def link(self, api, kind):
        """The client that a "screen" or "remote" link makes."""
        link = self.host.post(f"{self.path}/{kind}-link")["link"]
        return type(self.host)(api.http, api.post("/tokens", {"link": link})["token"])
