from functools import partial

from django.apps import AppConfig


class ScoringConfig(AppConfig):
    name = "scoring"

    def ready(self) -> None:
        from eventlog import chores, consumers, rebuilding
        from scoring.boards.projection import BOARDS
        from scoring.standings.projection import STANDINGS

        consumers.register(STANDINGS)
        consumers.register(BOARDS)
        chores.register(chores.Chore("rating mender", partial(rebuilding.settle, BOARDS), every=1))
