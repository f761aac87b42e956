from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from eventlog import aggregates, consumers
        from tournaments.aggregate import TOURNAMENT
        from tournaments.reporting import TABLE_REPORTS

        aggregates.register(TOURNAMENT)
        consumers.register(TABLE_REPORTS)
