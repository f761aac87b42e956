from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from decks import kinds as deck_kinds
        from eventlog import aggregates
        from games.play import GAME
        from games.rules.kinds import KINDS

        aggregates.register(GAME)
        for kind in KINDS.values():
            smallest_game = kind.hands_needed(kind.rounds_for(kind.min_players)) * kind.prompts
            deck_kinds.register(
                deck_kinds.DeckKind(kind.name, kind.title, kind.prompts, smallest_game)
            )
