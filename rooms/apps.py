from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from accounts import tokens
        from eventlog import aggregates, side_tables
        from games.side_tables import of
        from rooms import access
        from rooms.commands import ROOM

        aggregates.register(ROOM)
        side_tables.register(of(ROOM))
        for kind in ("screen", "room"):
            tokens.register(kind, access.while_hosting)
