from django.apps import AppConfig

_USUAL_TABLE = 4


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from decks import kinds as deck_kinds
        from eventlog import aggregates, chores, side_tables
        from games import clerk, judging_ahead
        from games.play import GAME
        from games.rules.kinds import KINDS
        from games.side_tables import of

        aggregates.register(GAME)
        side_tables.register(of(GAME))
        chores.register(chores.Chore(clerk.CLERK, clerk.work, every=60))
        chores.register(chores.Chore(judging_ahead.CHORE, judging_ahead.work, every=10))
        for kind in KINDS.values():
            shortest_list = kind.list_sizes[0] if kind.list_sizes else kind.prompts
            fewest = kind.hands_needed(kind.rounds_for(kind.min_players)) * shortest_list
            usual = kind.hands_needed(kind.rounds_for(_USUAL_TABLE)) * shortest_list
            deck_kinds.register(
                deck_kinds.DeckKind(
                    kind.name, kind.english_title, kind.prompts, fewest, kind.list_sizes, usual
                )
            )
