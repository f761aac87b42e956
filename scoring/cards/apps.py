from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class CardsConfig(AppConfig):
    name = "scoring.cards"
    verbose_name = gettext_lazy("How cards play")

    def ready(self) -> None:
        from eventlog import consumers
        from scoring.cards.projection import CARDS

        consumers.register(CARDS)
