from datetime import UTC, datetime, timedelta

import pytest

from mail import sending
from tests.support.mailbox import MailServer
from tests.support.room import Room
from tests.tournaments.club import Club

SITE = "https://a-rather-long-name-for-a-site.games.example"
MONDAY = datetime(2031, 3, 3, 19, tzinfo=UTC)


@pytest.fixture
def smtp():
    server = MailServer().start()
    yield server
    server.stop()


class Post:
    """The service's mail, sent when the test says, to a real server."""

    def __init__(self, api, smtp, project):
        self.api, self.smtp, self._project = api, smtp, project

    def collect(self):
        """What has become due since the last time."""
        before = len(self.smtp.received)
        self._project()
        while sending.SENDERS.waiting():
            sending.take_turn()
        return self.smtp.received[before:]

    def subjects(self):
        return sorted((one.to[0].partition("@")[0], one.subject) for one in self.collect())

    def open(self, link, method="GET", **options):
        return self.api.http.request(method, link.removeprefix(SITE), **options)

    def sign_up(self, player, address=None, **more):
        player.put(
            "/me/email", {"address": address or f"{player.name.lower()}@example.org", **more}
        )
        [letter] = self.collect()
        assert "is confirmed" in self.open(letter.link("/confirm"), "POST").text
        return letter

    def sign_in_link(self, address):
        self.api.post("/sign-in-links", {"address": address})
        [letter] = self.collect()
        return letter.link("/sign-in#")


@pytest.fixture
def post(api, clock, smtp, project, settings):
    clock.time = MONDAY - timedelta(hours=1)
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, SITE
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", smtp.port
    return Post(api, smtp, project)


class Week:
    """Ana, Ben, Cy and Di, in a round that opens on Monday for three days."""

    def __init__(self, api, clock, project):
        self.clock, self._project, self.club = clock, project, Club(api)
        self.event = self.club.tournament(
            4,
            format="room",
            kind="scattergories",
            settings={"rounds": 1},
            starts_at=MONDAY.isoformat(),
            schedule={"every_days": 7, "open_hours": 72, "review_hours": 24},
        )

    def at(self, hours):
        self.clock.advance((MONDAY + timedelta(hours=hours) - self.clock.time).total_seconds())
        self._project()
        return self

    @property
    def room(self):
        return Room(self.event.get()["room"], self.club.organizer, self.event.players)

    def play(self, *names):
        room = self.room
        for name in names:
            letter = room[name].post(room.round_path("draw", 1))["round"]["letter"]
            self.clock.jump(30)
            room.write(number=1, **{name: [f"{letter}{name.lower() * 3}"]})


@pytest.fixture
def week(api, clock, project):
    clock.time = MONDAY - timedelta(hours=1)
    return Week(api, clock, project)
