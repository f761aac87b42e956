from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rows import LINKS_REFUSED, PASSWORD

# fmt: off
ROWS = [
    ("POST /players", "anywhere", a.ANYONE, {"name": "Ana"}),
    ("POST /tokens", "account", a.ANYONE, {"username": "{username}", "password": PASSWORD}),
    ("DELETE /tokens/current", "anywhere", a.ANY_TOKEN),
    ("GET /me", "anywhere", a.ANY_TOKEN),
    ("PATCH /me", "anywhere", a.ANY_ACCOUNT, {"name": "Ana"}),
    ("PUT /me/account", "anywhere", a.ANY_ACCOUNT, {"username": "ana", "password": PASSWORD}),
    ("GET /me/tokens", "anywhere", a.ANY_ACCOUNT),
    ("DELETE /me/tokens/{token}", "account", only("stranger", others=404, **LINKS_REFUSED)),
    ("GET /me/games", "ranked", a.ANY_TOKEN),
    ("GET /me/leagues", "club", a.ANY_TOKEN),
    ("GET /me/tournaments", "entry", a.ANY_TOKEN),
    ("PUT /players/{someone}/roles/curator", "account", a.ADMINS),
    ("DELETE /players/{someone}/roles/curator", "account", a.ADMINS),
]
# fmt: on
