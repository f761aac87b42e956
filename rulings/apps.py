from django.apps import AppConfig


class RulingsConfig(AppConfig):
    name = "rulings"

    def ready(self) -> None:
        from eventlog import aggregates, consumers
        from games import advice
        from rulings import dockets, history
        from rulings.precedents import selectors
        from rulings.precedents.projection import PRECEDENTS
        from tournaments import audit

        aggregates.register(dockets.DOCKET)
        consumers.register(PRECEDENTS)
        advice.sources.docket = dockets.for_tables
        advice.sources.precedents = selectors.advice
        audit.register(history.SOURCE)
