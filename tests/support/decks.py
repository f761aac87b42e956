"""Curating a deck through the API and the admin."""

from django.contrib.auth import get_user_model
from django.core import signals
from django.db import close_old_connections
from django.test import Client


class AdminClient(Client):
    def __init__(self, person):
        super().__init__()
        self.force_login(get_user_model().objects.get(id=person.id))

    def request(self, **request):
        response = super().request(**request)
        # Django's client has just undone what the `api` fixture needs.
        for signal in (signals.request_started, signals.request_finished):
            signal.disconnect(close_old_connections)
        return response


def prompts(count, word="Prompt"):
    return [f"{word} {number}" for number in range(1, count + 1)]


class Curated:
    def __init__(self, curator, kind="double_ditto", name="Pub night", **details):
        self.curator = curator
        self.id = curator.post("/decks", {"name": name, "kind": kind, **details})["id"]
        self.path = f"/decks/{self.id}"

    def send(self, content, filename="cards.txt", dry_run=False, **options):
        """Upload bytes, text or a list of lines."""
        text = "\n".join(content) if isinstance(content, list) else content
        data = text.encode() if isinstance(text, str) else text
        path = f"{self.path}/import{'?dry_run=true' if dry_run else ''}"
        return self.curator.send("POST", path, files={"file": (filename, data)}, **options)

    def upload(self, *file, **options):
        response = self.send(*file, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def publish(self, cards=None):
        if cards:
            self.upload(cards)
        self.curator.post(f"{self.path}/publish")
        return self

    def cards(self, **filters):
        return self.curator.all(f"{self.path}/cards", limit=200, **filters)

    def texts(self, **filters):
        return [card["text"] for card in self.cards(**filters)]

    def card(self, text):
        """The path of a card."""
        [card] = [card for card in self.cards() if card["text"] == text]
        return f"{self.path}/cards/{card['id']}"

    def export(self, format):
        response = self.curator.send("GET", f"{self.path}/export.{format}")
        assert response.status_code == 200, response.text
        return response.content
