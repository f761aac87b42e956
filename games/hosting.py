"""What a host does that reaches beyond one game's stream: new games, bots and seat links."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from accounts import players, tokens
from decks import dealing
from eventlog import clock, store
from eventlog.errors import Refusal
from eventlog.store import Locked
from eventlog.transactions import transaction
from games import directory, play
from games.rules import commands as c
from games.rules import events as e
from games.rules.kinds import Kind
from games.rules.pieces import PlayerId
from games.rules.settings import Settings
from games.rules.state import Game
from games.rules.table import IDLE_LIMIT

_BOT_NAMES = ("Bolt", "Cog", "Dot", "Echo", "Fuse", "Gizmo", "Hex", "Iris", "Jot", "Kit")


def scope_of(game: UUID) -> str:
    return f"game:{game}"


def create(
    kind: Kind,
    settings: Settings,
    decks: Sequence[UUID],
    seated: Sequence[PlayerId],
    *,
    by: PlayerId,
    id: UUID | None = None,
    code: str | None = None,
    ranked: bool = True,
    tie_breaks: bool = True,
    scope: str = "",
    heat: UUID | None = None,
) -> Locked[Game]:
    """A lobby, hosted by the first of those seated."""
    if decks:
        dealing.stock(kind.name, decks)  # so that a wrong deck is refused before anyone joins
    now = clock.now()
    created = e.GameCreated(
        kind=kind.name,
        code=code or directory.unused_code(),
        settings=settings,
        decks=tuple(decks),
        ranked=ranked,
        tie_breaks=tie_breaks,
        scope=scope,
        heat=heat,
        expires=now + IDLE_LIMIT,
    )
    joined = [e.PlayerJoined(player, first_round=1, bot=False) for player in seated]
    with transaction():
        game = store.create(play.GAME, id or uuid4(), created, actor=by, at=now)
        empty = game.state
        directory.add(game.id, empty, now)
        game.append(joined, actor=by, at=now)
        directory.update(game.id, empty, game.state, joined, now)
    return game


def add_bots(game: Locked[Game], count: int | None, by: PlayerId) -> None:
    """Without a count, enough of them for a lively table."""
    state = game.state
    for _ in range(count or max(state.rules.min_players + 1 - len(state.seats), 1)):
        number = len(game.state.seats) - 1
        name = f"{_BOT_NAMES[number % len(_BOT_NAMES)]} Bot"
        bot = players.create_guest(name if number < len(_BOT_NAMES) else f"{name} II")
        play.perform_on(game, c.AddBot(bot.id, by=by))
    if state.decks and not _has_examples(state):
        raise Refusal("no_examples", "Bots need example answers, and this deck has none.")


def rematch(game: Locked[Game], by: PlayerId, authority: c.Authority) -> UUID:
    """A new lobby with the same settings and bots, announced to the old table. Made only once."""
    old = game.state
    offer = c.OfferRematch(uuid4(), directory.unused_code(), by=by, authority=authority)
    play.perform_on(game, offer)
    if old.rematch:
        return old.rematch[0]
    ranked = store.replay(play.GAME, game.id, until=1).state.for_ranking  # as first chosen
    new = create(
        old.rules,
        old.settings,
        old.decks,
        [by],
        by=by,
        id=offer.game,
        code=offer.code,
        ranked=ranked,
    )
    for bot in (player for player in old.active if old.seats[player].bot):
        play.perform_on(new, c.AddBot(bot, by=by))
    return new.id


def issue_seat_link(game: Locked[Game], command: c.IssueSeatLink, secret: str) -> None:
    play.perform_on(game, command)
    tokens.issue_link(command.player, scope_of(game.id), secret, single_use=True)


def _has_examples(game: Game) -> bool:
    some = dealing.stock(game.kind, game.decks).hands[:200]
    return bool(dealing.examples_for(hand[0].id for hand in some))
