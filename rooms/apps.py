from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from accounts import tokens
        from eventlog import aggregates, chores, side_tables
        from games.side_tables import of
        from rooms import access, jurors, jury
        from rooms.commands import ROOM

        aggregates.register(ROOM)
        side_tables.register(of(ROOM))
        side_tables.register(side_tables.SideTables(ROOM.kind, jurors.faults, jurors.rebuild))
        chores.register(chores.Chore("jury's count", jury.count_what_is_due, every=0.5))
        for kind in ("screen", "room"):
            tokens.register(kind, access.while_hosting)
