from tests.contract import access as a
from tests.contract.routes.rows import LEAGUE, WEBHOOK

# fmt: off
ROWS = [
    # Third parties. A key cannot make or see keys.
    (f"GET {LEAGUE}/keys", "club", a.ORGANIZERS),
    (f"POST {LEAGUE}/keys", "club", a.ORGANIZERS, {"name": "Scoreboard"}),
    (f"DELETE {LEAGUE}/keys/{{key}}", "club", a.ORGANIZERS),
    (f"GET {LEAGUE}/feed", "played", a.KEY_OR_ORGANIZERS),
    (f"GET {LEAGUE}/webhooks", "delivered", a.KEY_OR_ORGANIZERS),
    (f"POST {LEAGUE}/webhooks", "delivered", a.KEY_OR_ORGANIZERS, {"url": "{url}"}),
    (f"GET {WEBHOOK}", "delivered", a.KEY_OR_ORGANIZERS),
    (f"PATCH {WEBHOOK}", "delivered", a.KEY_OR_ORGANIZERS, {"url": "{url}"}),
    (f"DELETE {WEBHOOK}", "delivered", a.KEY_OR_ORGANIZERS),
    (f"POST {WEBHOOK}/secret", "delivered", a.KEY_OR_ORGANIZERS),
    (f"GET {WEBHOOK}/deliveries", "delivered", a.KEY_OR_ORGANIZERS),
    (f"POST {WEBHOOK}/deliveries/{{delivery}}/resend", "delivered", a.KEY_OR_ORGANIZERS),

    # Tools
    ("POST /qr-codes", "anywhere", a.ANYONE, {"path": "/join/KQ7M2X"}),
    ("GET /installation", "anywhere", a.ANYONE),
]
# fmt: on
