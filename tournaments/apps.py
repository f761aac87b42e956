from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from eventlog import aggregates, consumers
        from tournaments import audit
        from tournaments.aggregate import TOURNAMENT
        from tournaments.audit import desk_events, table_events
        from tournaments.league import wiring
        from tournaments.reporting import TABLE_REPORTS

        aggregates.register(TOURNAMENT)
        consumers.register(TABLE_REPORTS)
        audit.register(desk_events.SOURCE)
        audit.register(table_events.SOURCE)
        wiring.connect()
