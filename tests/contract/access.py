"""The roles, and the patterns of who is let in. Each pattern gives every role's result."""

OK = "ok"

ACCOUNTS = [
    *("stranger", "player", "host", "member", "referee", "organizer"),
    *("other_organizer", "curator", "admin"),
]
LINKS = ["seat", "entrant", "other_entrant"]  # tokens that act in one game or league
KEYS = ["key", "other_key"]
ROLES = ["anonymous", *ACCOUNTS, *LINKS, *KEYS]


def only(*allowed, others=403, **exceptions):
    """Where a key opens nothing, it counts as no token."""
    nobody = dict.fromkeys(["anonymous", *KEYS], 401)
    return dict.fromkeys(ROLES, others) | nobody | dict.fromkeys(allowed, OK) | exceptions


ANYONE = only(*ROLES)
ANY_TOKEN = only(*ACCOUNTS, *LINKS)
ANY_ACCOUNT = only(*ACCOUNTS)
ADMINS = only("admin")
CURATORS = only("curator", "admin")

# Those outside a casual game, admins too, may not know that it exists.
PLAYERS = only("host", "player", "seat", others=404)
HOST = only("host", others=404, player=403, seat=403)

AT_THE_TABLE = only("entrant", "seat")
ORGANIZERS = only("organizer", "admin")
OFFICIALS = only("referee", "organizer", "admin")
ENTRANT_OR_ORGANIZERS = only("entrant", "organizer", "admin")
KEY_OR_ORGANIZERS = only("key", "organizer", "admin", other_key=403)


def unseen_but_by(*allowed):
    """A public route, asked for something that is not yet public."""
    return dict.fromkeys(ROLES, 404) | dict.fromkeys(allowed, OK)
