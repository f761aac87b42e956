"""A season, played through the API."""

from tests.support.client import Client


class Season:
    def __init__(self, club, name="Winter", **terms):
        self.club = club
        self.id = club.organizer.post(f"{club.path}/seasons", {"name": name, **terms})["id"]
        self.path = f"/seasons/{self.id}"

    def night(self, scores, **terms):
        event = self.club.tournament(0, rounds=1, season=self.id, **terms)
        return self.play(event, scores)

    def play(self, event, scores):
        for name in scores:
            made = event.post("/entrants", {"name": name})
            event.players[name] = Client(event.organizer.http, id=made["player"])
        event.play(**scores)
        event.post("/finish")
        return event

    def change(self, **terms):
        return self.club.organizer.patch(self.path, terms)

    def get(self, **query):
        return self.club.organizer.get(f"{self.path}/standings", **query)

    def column(self, field="points", **query):
        rows = self.club.organizer.all(f"{self.path}/standings", **query)
        return {row["player"]["name"]: row[field] for row in rows}
