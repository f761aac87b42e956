"""A table that does everything twice, in memory and in the database, and compares the two."""

from msgspec.structs import replace

from accounts.models import Player
from eventlog import store, timers
from eventlog.errors import Refusal
from eventlog.models import StoredEvent
from eventlog.transactions import transaction
from games import hosting, play, sheets
from games.models import Attendance, Sheet
from matching import judge
from tests.games.tabletop import Table, id_of, refused


class MirroredTable(Table):
    def __init__(self, clock, kind, *names, **options):
        super().__init__(kind, *names, matcher=judge, **options)
        self.clock, clock.time = clock, self.now
        game, seated = self.state, list(self.state.seats)
        created = hosting.create(
            game.rules, game.settings, (), seated, by=game.host, scope=game.scope, heat=game.heat
        )
        self.id, self.state = created.id, created.state
        self.log[0] = store.read(play.GAME, self.id)[0].event

    def __getitem__(self, name):
        if id_of(name) not in self.names:
            Player.objects.get_or_create(id=id_of(name), defaults={"name": name})
        return super().__getitem__(name)

    def perform(self, by, authority, move, *args):
        before = self._stored()
        try:
            super().perform(by, authority, move, *args)
        except Refusal as refusal:
            # Caught inside the transaction, so that no rollback hides a write.
            with transaction(), refused(refusal.code):
                play.perform_on(play.lock(self.id), by, move, *args, authority=authority)
            assert self._stored() == before
            raise
        with transaction():
            game = play.perform_on(play.lock(self.id), by, move, *args, authority=authority)
        play.caught_up(game)
        self._compare()

    def jump(self, seconds):
        self.clock.time = super().jump(seconds).now
        return self

    def wait(self, seconds):
        super().wait(seconds)
        timers.sweep()
        self._compare()
        return self

    def _compare(self):
        assert store.replay(play.GAME, self.id).state == self.state
        stored = sheets.of_round(self.id, self.number).items()
        assert {p: replace(sheet, seals=()) for p, sheet in stored} == self.sheets[self.number]

    def _stored(self):
        rows = [list(model.objects.filter(game=self.id).values()) for model in (Sheet, Attendance)]
        return StoredEvent.objects.filter(stream=self.id).count(), rows
