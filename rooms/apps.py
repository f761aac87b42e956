from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from eventlog import aggregates, side_tables
        from games.side_tables import of
        from rooms.commands import ROOM

        aggregates.register(ROOM)
        side_tables.register(of(ROOM))
