"""What people call the fields that they fill in. Those that only programs send keep their names."""

import re

from django.utils.translation import pgettext_lazy

_LABELS = {
    "address": pgettext_lazy("field", "Address"),
    "advance": pgettext_lazy("field", "Players who go on from each table"),
    "answer": pgettext_lazy("field", "Answer"),
    "answers": pgettext_lazy("field", "Answers"),
    "attendance": pgettext_lazy("field", "Points for turning up"),
    "best_of": pgettext_lazy("field", "Best results that count"),
    "capacity": pgettext_lazy("field", "Capacity"),
    "cards": pgettext_lazy("field", "Cards"),
    "code": pgettext_lazy("field", "Code"),
    "count": pgettext_lazy("field", "How many"),
    "current_password": pgettext_lazy("field", "Current password"),
    "deck": pgettext_lazy("field", "Deck"),
    "decks": pgettext_lazy("field", "Decks"),
    "description": pgettext_lazy("field", "Description"),
    "division": pgettext_lazy("field", "Division"),
    "divisions": pgettext_lazy("field", "Divisions"),
    "draw_seconds": pgettext_lazy("field", "Seconds to draw"),
    "every_days": pgettext_lazy("field", "Days between rounds"),
    "every_weeks": pgettext_lazy("field", "Weeks between nights"),
    "examples": pgettext_lazy("field", "Example answers"),
    "grace_seconds": pgettext_lazy("field", "Seconds of grace"),
    "header_row": pgettext_lazy("field", "Header row"),
    "kind": pgettext_lazy("field", "Game"),
    "language": pgettext_lazy("field", "Language"),
    "letters": pgettext_lazy("field", "Letters"),
    "list": pgettext_lazy("field", "List"),
    "multiplier": pgettext_lazy("field", "Multiplier"),
    "name": pgettext_lazy("field", "Name"),
    "note": pgettext_lazy("field", "Note"),
    "only": pgettext_lazy("field", "Score for the only answer"),
    "open_hours": pgettext_lazy("field", "Hours open"),
    "password": pgettext_lazy("field", "Password"),
    "places": pgettext_lazy("field", "Points for places"),
    "players": pgettext_lazy("field", "Players"),
    "points": pgettext_lazy("field", "Points"),
    "programme": pgettext_lazy("field", "Programme"),
    "read_seconds": pgettext_lazy("field", "Seconds to read"),
    "reason": pgettext_lazy("field", "Reason"),
    "review_hours": pgettext_lazy("field", "Hours to review"),
    "review_seconds": pgettext_lazy("field", "Seconds to review"),
    "rounds": pgettext_lazy("field", "Rounds"),
    "score": pgettext_lazy("field", "Score"),
    "scores": pgettext_lazy("field", "Scores"),
    "seconds": pgettext_lazy("field", "Seconds"),
    "shared": pgettext_lazy("field", "Score for a shared answer"),
    "size": pgettext_lazy("field", "Players in the cut"),
    "skip": pgettext_lazy("field", "Dates to skip"),
    "stop_seconds": pgettext_lazy("field", "Seconds after a stop"),
    "table_size": pgettext_lazy("field", "Table size"),
    "tags": pgettext_lazy("field", "Tags"),
    "text": pgettext_lazy("field", "Text"),
    "time_zone": pgettext_lazy("field", "Time zone"),
    "unique": pgettext_lazy("field", "Score for a unique answer"),
    "until": pgettext_lazy("field", "Last date"),
    "url": pgettext_lazy("field", "URL"),
    "username": pgettext_lazy("field", "Username"),
    "venue": pgettext_lazy("field", "Venue"),
    "vote_seconds": pgettext_lazy("field", "Seconds to vote"),
    "weight": pgettext_lazy("field", "Weight"),
    "write_seconds": pgettext_lazy("field", "Seconds to write"),
}


def of(path: str) -> str:
    """Of a path such as `programme[0].settings.rounds`."""
    name = re.sub(r"\[.*?\]", "", path).rpartition(".")[2]
    return str(_LABELS.get(name, name))
