from operations.admin import events, players

__all__ = ["events", "players"]
