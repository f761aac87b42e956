"""A tournament round of several tables, as its referees see it."""

FOURS = ("Ana Ben Cy Di", "Eve Flo Gus Hal", "Ida Jo Kit Lu", "Max Ned Oz Pia")
UNHURRIED = {"write_seconds": 600, "review_seconds": 600, "draw_seconds": 0}


class Hall:
    """Round 1 has started, and every table is writing. `hall[2]` is table 2."""

    def __init__(self, club, deck, tables=2, cards=1, kind="double_ditto", playing=None):
        """`playing` is a member who takes Di's seat."""
        letters = {"letters": "B"} if kind == "scattergories" else {}
        settings = UNHURRIED | letters | {"rounds": cards}
        self.event = club.tournament(0, kind=kind, decks=[deck.id], settings=settings)
        self.club, self.seating = club, FOURS[:tables]
        names = " ".join(self.seating).split()
        if playing:
            self.event.post("/entrants", {"player": playing.id})
            self.event.players[names.pop(3)] = playing
        self.event.enter(*names)
        self.start()

    def start(self):
        self.number = self.event.start(*self.seating)["number"]
        self.path = f"{self.event.path}/rounds/{self.number}"
        self.tables = [self.event.table(self.number, n + 1) for n in range(len(self.seating))]
        return self

    def __getitem__(self, number):
        return self.tables[number - 1]

    def write(self, number, *sheets):
        """In seat order. The rest hand in a blank sheet."""
        table = self[number]
        return table.write(**dict(zip(table.players, [*sheets, [], [], [], []], strict=False)))

    def points(self, number, card=1):
        table = self[number]
        reader = next(iter(table.players.values()))
        points = table.by_name(reader.get(table.round_path(number=card))["points"])
        return [points[name] for name in table.players]

    def declare(self, number, a="zork", b="quux", *, stands=None):
        """The first two write these, and the first says that they match."""
        table = self.write(number, [a], [b])
        first, second, *_ = table.players
        table.declared = table.ditto(first, f"{first}:{a}", f"{second}:{b}")
        return table if stands is None else self.vote(number, stands, ditto=table.declared)

    def vote(self, number, stands, **subject):
        table = self[number]
        challenge = table.challenge(list(table.players)[-1], **subject)
        return table.vote(challenge, **dict.fromkeys(table.players, stands))

    def finish(self):
        """Tables that have not written give one answer, so that their game counts."""
        for number, table in enumerate(self.tables, 1):
            while table.game()["status"] == "playing":
                if table.round()["phase"] == "writing":
                    self.write(number, "brie")
                table.close_round()
        return self

    def rule(self, by=None, dry_run=False, **ruling):
        body = {"round": 1, "reason": "Looked it up", **ruling}
        query = {"dry_run": dry_run}
        return (by or self.club.organizer).post(f"{self.path}/rulings", body, params=query)

    def withdraw(self, ruling, by=None, dry_run=False):
        path, query = f"{self.path}/rulings/{ruling['ruling']}/withdraw", {"dry_run": dry_run}
        return (by or self.club.organizer).post(path, {"reason": "Misread it"}, params=query)

    def rulings(self, by=None):
        return (by or self.club.organizer).all(f"{self.path}/rulings")

    def disputes(self, by=None):
        return (by or self.club.organizer).get(f"{self.path}/disputes")

    def history(self, by=None):
        types = "card_ruled,card_ruling_withdrawn"
        return (by or self.club.organizer).all(f"{self.event.path}/audit", type=types)
