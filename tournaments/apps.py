from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from eventlog import aggregates
        from tournaments.aggregate import TOURNAMENT

        aggregates.register(TOURNAMENT)
