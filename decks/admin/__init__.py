from decks.admin import cards, decks

__all__ = ["cards", "decks"]
