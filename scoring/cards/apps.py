from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "scoring.cards"
    verbose_name = "How cards play"

    def ready(self) -> None:
        from eventlog import consumers
        from scoring.cards.projection import CARDS

        consumers.register(CARDS)
