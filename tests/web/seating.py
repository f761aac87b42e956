"""Tables set up through the API, some of whose players hold a phone."""

from tests.support.table import Table

# Nothing happens by the clock unless a test asks for it.
UNHURRIED = {
    "draw_seconds": 600,
    "read_seconds": 0,
    "write_seconds": 600,
    "review_seconds": 600,
    "vote_seconds": 600,
}


def gather(site, kind, *names, **settings):
    return Table.gather(site.api, kind, names, **UNHURRIED | settings)


def phone_at(table, name, visitor):
    return visitor(table[name]).open(table.path)


def sheet_of(table, name):
    """What the server holds for that player in this round."""
    return [a["text"] for a in table.round(name)["answers"] if a["player"] == table[name].id]
