from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rooms import HOST, ROOM

ADDRESS = {"address": "ana@example.org"}
PEOPLE = only(*a.ACCOUNTS, "entrant", "other_entrant")

# fmt: off
ROWS = [
    ("GET /me/email", "anywhere", PEOPLE),
    ("PUT /me/email", "anywhere", PEOPLE, ADDRESS),
    ("DELETE /me/email", "anywhere", PEOPLE),
    ("POST /sign-in-links", "anywhere", a.ANYONE, ADDRESS),
    ("POST /players/{someone}/sign-in-link", "account", a.ADMINS),
    (f"GET {ROOM}/waiting", "room_writing", HOST),
]
# fmt: on
