from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from eventlog import aggregates, side_tables
        from rooms.commands import ROOM
        from rooms.side_tables import SIDE_TABLES

        aggregates.register(ROOM)
        side_tables.register(SIDE_TABLES)
