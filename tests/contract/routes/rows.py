"""What the rows of the table are written with."""

from tests.contract import access as a

GAME = "/games/{game}"
ROUND = GAME + "/rounds/1"
DECK = "/decks/{deck}"
CARD = DECK + "/cards/{card}"
LEAGUE = "/leagues/{league}"
WEBHOOK = LEAGUE + "/webhooks/{webhook}"
EVENT = "/tournaments/{tournament}"
HEAT = EVENT + "/rounds/1"

PASSWORD = "correct horse staple"
SHEET = {"answers": ["brie"]}
DITTO = {"answer": "{answer}", "matches": "{matches}"}
RULING = {"ditto": "{ditto}", "stands": False, "reason": "Prearranged"}
TERMS = {"name": "Cup", "kind": "double_ditto", "format": "swiss", "rounds": 3, "table_size": 4}
LINKS_REFUSED = dict.fromkeys(a.LINKS, 403)
OUT_OF_REACH = {"seat": 403, "other_entrant": 403}
