from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class RulingsConfig(AppConfig):
    name = "rulings"
    verbose_name = gettext_lazy("Rulings")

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
