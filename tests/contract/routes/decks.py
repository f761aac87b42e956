from tests.contract import access as a
from tests.contract.access import only
from tests.contract.routes.rows import CARD, DECK, EVENT

# fmt: off
ROWS = [
    ("GET /decks", "published_deck", a.ANY_TOKEN),
    ("POST /decks", "anywhere", a.CURATORS, {"name": "Pub night", "kind": "double_ditto"}),
    (f"GET {DECK}", "published_deck", a.ANY_TOKEN),
    (f"GET {DECK}", "draft_deck", only("curator", "admin", others=404)),
    (f"PATCH {DECK}", "draft_deck", a.CURATORS, {"name": "Quiz night"}),
    (f"DELETE {DECK}", "draft_deck", a.CURATORS),
    (f"POST {DECK}/import", "draft_deck", a.CURATORS, b"Types of cheeses\n"),
    (f"POST {DECK}/publish", "draft_deck", a.CURATORS),
    *((f"GET {DECK}/{part}", "published_deck", a.CURATORS) for part in (
        "cards", "draft", "lists", "versions", "changes", "review", "near-duplicates", "statistics", "pairs",
        "letters", "answers", "export.csv", "export.xlsx", "export.json", "export.pdf",
    )),
    (f"POST {DECK}/pairs/dismiss", "published_deck", a.CURATORS, {"card": "{card}", "a": "x", "b": "y"}),
    (f"POST {DECK}/review/dismiss", "draft_deck", a.CURATORS, {"text": "Planets", "warning": "small_set"}),
    (f"POST {DECK}/playtests", "published_deck", a.CURATORS, {}),
    (f"POST {DECK}/letters/strike", "draft_deck", only(others=403, curator=404, admin=404), {"list": "List 1", "letter": "Q"}),
    (f"POST {DECK}/lists", "draft_deck", a.CURATORS),
    (f"PATCH {DECK}/lists", "draft_deck", only(others=403, curator=404, admin=404), {"name": "List 1", "never_rolled": "Q"}),
    (f"POST {DECK}/cards", "draft_deck", a.CURATORS, {"text": "Types of cheeses"}),
    (f"GET {CARD}", "draft_deck", a.CURATORS),
    (f"PATCH {CARD}", "draft_deck", a.CURATORS, {"text": "Types of cheeses"}),
    (f"DELETE {CARD}", "draft_deck", a.CURATORS),
    (f"GET {CARD}/rulings", "draft_deck", a.CURATORS),
    (f"POST {CARD}/rulings", "draft_deck", a.CURATORS, {"a": "fish", "b": "cod", "same": False}),
    (f"DELETE {CARD}/rulings/{{ruling}}", "draft_deck", a.CURATORS),
    (f"POST {EVENT}/roster", "entry", a.ORGANIZERS, b"Name\nEve\nFlo\n"),
]
# fmt: on
