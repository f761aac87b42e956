from functools import partial

from django.apps import AppConfig


class ScoringConfig(AppConfig):
    name = "scoring"

    def ready(self) -> None:
        from common.http import previews
        from eventlog import chores, consumers, rebuilding
        from scoring.boards.projection import BOARDS
        from scoring.standings.previews import of_league, of_season, of_tournament
        from scoring.standings.projection import STANDINGS

        previews.register("league", of_league)
        previews.register("tournament", of_tournament)
        previews.register("season", of_season)
        consumers.register(STANDINGS)
        consumers.register(BOARDS)
        chores.register(chores.Chore("rating mender", partial(rebuilding.settle, BOARDS), every=1))
