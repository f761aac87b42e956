"""How openapi.yaml is arranged for its readers. The operations describe themselves."""

DESCRIPTION = """\
Double Ditto and Scattergories for leagues. To try it, call `POST /players` and press
**Authorize** with the token that comes back. `docs/clients.md` is the guide.

- Bodies are JSON, up to 64 KiB. Times are UTC, with milliseconds.
- Every error is a problem document (RFC 9457) with a stable `code`.
- `Accept-Language` chooses the language of messages, such as a problem's `detail`: `en` (the
  default), `de`, `es`, `fr` or `pt`. Every reply names its own in `Content-Language`.
- A write that carries an `Idempotency-Key` is safe to retry for a day.
- A list is `{results, next, previous}`. Follow `next` until it is null.
- Ignore fields, event types and codes that you do not know: later releases add them.
"""

# Tag: (description, the modules whose operations it holds), all in reading order. A module
# belongs where the longest beginning of its name is listed.
SECTIONS = {
    "accounts": (
        "Guests, accounts and their tokens. A token from a link acts only in its league or game.",
        ["accounts", "mail"],
    ),
    "games": (
        "Create, join and run a table. A casual game is read by its players alone.",
        ["games.api.games", "games.api.table", "games.api"],
    ),
    "play": (
        "A round goes from `drawing` to `writing`, `review` and `closed`. "
        "Each move returns the game as the caller may see it.",
        ["games.api.rounds"],
    ),
    "rooms": (
        "One host and up to 2,000 players on the same card, live or at each player's own pace.",
        [
            f"rooms.api.{part}"
            for part in ("rooms", "host", "way_back", "links", "rounds", "jury", "disputes")
        ]
        + ["rooms.api.sheets", "rooms.api.waiting"],
    ),
    "events": (
        "Follow a game, a room or a tournament, by polling or as server-sent events.",
        ["live", "tournaments.api.history"],
    ),
    "leaderboards": (
        "Ratings and totals, overall and in each league. Public.",
        ["scoring.api.leaderboards", "scoring.api.players"],
    ),
    "leagues": (
        "Leagues, their people and their seasons. Writing needs an organizer of that league.",
        [
            "leagues.api.adjustments",
            "leagues.api.leagues",
            "leagues.api.members",
            "leagues.api.names",
            "leagues.api.seasons",
            "tournaments.api.calendar",
        ],
    ),
    "teams": (
        "A team is one member of a league, and any of its people's phones plays for it.",
        ["teams", "tournaments.api.lineups"],
    ),
    "tournaments": (
        "Anyone may read a tournament. Writing needs an organizer of its league.",
        ["tournaments.api.tournaments"],
    ),
    "entrants": (
        "Who plays in a tournament, and their private links.",
        [
            "tournaments.api.entry",
            "tournaments.api.entrants",
            "tournaments.api.roster",
            "tournaments.api.sign_ups",
            "tournaments.api.seats",
        ],
    ),
    "rounds": (
        "Draw a tournament's round, start it, watch its tables, and enter or correct results.",
        [
            "tournaments.api.rounds",
            "tournaments.api.floor",
            "tournaments.api.results",
            "tournaments",
        ],
    ),
    "rulings": (
        "One ruling for every table, what tables dispute, and a league's precedents.",
        ["rulings"],
    ),
    "standings": (
        "Tournament standings and season tables. Public.",
        ["scoring.api.standings", "scoring.api.seasons", "scoring"],
    ),
    "decks": (
        "Any token may list the published decks. All else, reading cards too, needs a curator.",
        ["decks.api.decks", "decks.api.cards", "decks.api.files", "decks", "scoring.cards"],
    ),
    "integrations": (
        "A league's API keys, its feed of results, and its webhooks.",
        ["integrations.api.keys", "integrations.api.feed", "integrations.api.webhooks"],
    ),
    "privacy": (
        "Export and erasure. No score changes.",
        ["operations"],
    ),
    "tools": (
        "Helpers that store nothing.",
        ["games.api.referee_match", "common.http"],
    ),
}

# A shape is published under its class's name, less any "View". These are the exceptions: names
# that are clear inside their package but not beside all the others. Generated clients are
# compiled against published names, so none may change.
PUBLISHED_NAMES = {
    "Abandonment": "AbandonmentCause",
    "Account": "AccountChange",
    "Card": "DealtCard",
    "Cut": "CutTerms",
    "Disputed": "NewChallenge",
    "DrawView": "TournamentRound",
    "DrawViewPage": "TournamentRoundPage",
    "Finding": "NewClaim",
    "Format": "TournamentFormat",
    "Named": "Player",
    "Outcome": "AnswerOutcome",
    "Pair": "MatchedPair",
    "Reason": "MatchReason",
    "Rename": "NewName",
    "Result": "GameResult",
    "Settings": "GameSettings",
    "Status": "GameStatus",
    "Subject": "NewVote",
    "Table": "TournamentTable",
    "Terms": "TournamentTerms",
    "Titled": "SeasonTournament",
}
