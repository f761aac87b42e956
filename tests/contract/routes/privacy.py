from tests.contract import access as a
from tests.contract.routes.rows import GAME

# fmt: off
ROWS = [
    ("DELETE /me", "anywhere", a.ANY_ACCOUNT | {"admin": 409}),
    ("GET /me/export", "ranked", a.ANY_ACCOUNT),
    ("DELETE /players/{someone}", "account", a.ADMINS),
    ("DELETE /players/{someone}/name", "account", a.ADMINS),
    (f"DELETE {GAME}/answers/{{answer}}", "review", a.ADMINS),
]
# fmt: on
