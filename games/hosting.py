"""What a host does that reaches beyond one game's stream: new games, bots and seat links."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from django.conf import settings as configuration
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import players
from common.http.callers import Caller
from decks import dealing
from decks.importing import typed_cards
from eventlog import clock, notes, store
from eventlog.errors import Invalid, Refusal
from eventlog.events import Value
from eventlog.store import Locked
from eventlog.transactions import transaction
from games import directory, masks, own_cards, play
from games.rules import events as e
from games.rules import table
from games.rules.context import Authority
from games.rules.controls import IDLE_LIMIT
from games.rules.kinds import Kind
from games.rules.pieces import PlayerId
from games.rules.settings import Settings
from games.rules.state import Game, GameOrRoom

_BOT_NAMES = ("Bolt", "Cog", "Dot", "Echo", "Fuse", "Gizmo", "Hex", "Iris", "Jot", "Kit")
_REMATCHES_A_LINK_LASTS = 20


class Source(Value, frozen=True):
    """What there is to know of a game's cards, besides which decks they are in."""

    language: str = "en"
    own: Sequence[str] = ()
    draft: bool = False
    scope: str = ""  # of the league that owns the decks


_PUBLIC_DECKS = Source()


def scope_of(game: UUID) -> str:
    return f"game:{game}"


def source_of(kind: Kind, decks: Sequence[UUID], host: Caller, *, draft: bool = False) -> Source:
    """Refuses decks that this host may not play, before anyone joins."""
    if not decks:
        return _PUBLIC_DECKS
    scope = dealing.choose(kind.name, decks, caller=host, draft=draft)
    return Source(dealing.stock(kind.name, decks, draft=draft).language, (), draft, scope)


def source_for(
    kind: Kind,
    decks: Sequence[UUID],
    cards: Sequence[str] | None,
    language: str,
    host: Caller,
    *,
    draft: bool = False,
) -> Source:
    if cards is None:
        return source_of(kind, decks, host, draft=draft)
    if decks:
        raise Invalid("cards", _("Give a deck or your own cards, not both."))
    return Source(language, typed_cards(cards, kind.name))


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
    source: Source = _PUBLIC_DECKS,
    earlier: Sequence[UUID] = (),
) -> Locked[Game]:
    """A lobby, hosted by the first of those seated. Cards that the host could know unrank it."""
    kind.check_own_cards(len(source.own), settings)
    id, now = id or uuid4(), clock.now()
    own = own_cards.unsaved(id, by, source.own)
    created = e.GameCreated(
        kind=kind.name,
        code=code or directory.unused_code(),
        settings=settings,
        decks=tuple(decks),
        ranked=ranked and not (own or source.draft or source.scope),
        tie_breaks=tie_breaks,
        scope=scope,
        heat=heat,
        expires=now + IDLE_LIMIT,
        language=source.language,
        own_cards=tuple(note.id for note in own),
        draft=source.draft,
        deck_scope=source.scope,
        earlier=tuple(earlier[-_REMATCHES_A_LINK_LASTS:]),
    )
    joined = [e.PlayerJoined(player, first_round=1, bot=False) for player in seated]
    with transaction():
        game = play.GAME.create(id, created, own, by)
        play.GAME.append(game, [(joined, by)], now)
    return game


def require_room_for_another(host: PlayerId) -> None:
    most, theirs = configuration.MAX_RUNNING_GAMES, directory.casual_games_running(host)
    if len(theirs) >= most and sum(host in play.load(id).state.active for id in theirs) >= most:
        message = ngettext(
            "You are playing %(most)s game already. Finish or leave one first.",
            "You are playing %(most)s games already. Finish or leave one first.",
            most,
        ) % {"most": most}
        raise Refusal("too_many_games", message)


def join(game: Locked[Game], caller: Caller, name: str | None) -> None:
    """A refusal undoes the new name too."""
    if name is not None:
        players.rename(caller.id, name)
    if caller.id not in game.state.active:
        masks.require_polite(game.state, caller.id)
    by_earlier_link = caller.confined_to in map(scope_of, game.state.earlier)
    play.perform_on(game, caller.id, table.join, by_earlier_link)


def add_bots(game: Locked[Game], count: int | None, by: PlayerId) -> None:
    """Without a count, enough of them for a lively table."""
    state = game.state
    for _bot in range(count or max(state.rules.min_players + 1 - len(state.seats), 1)):
        bot = players.create_guest(bot_name(len(game.state.seats) - 1))
        play.perform_on(game, by, table.add_bot, bot.id)
    require_examples(state)


def bot_name(number: int) -> str:
    series, name = divmod(number, len(_BOT_NAMES))
    return f"{_BOT_NAMES[name]} Bot" + (f" {series + 1}" if series else "")


def require_examples(state: GameOrRoom) -> None:
    if state.own_cards:
        raise Refusal("no_examples", _("Bots need example answers, and your own cards have none."))
    if state.decks and not _has_examples(state):
        raise Refusal("no_examples", _("Bots need example answers, and this deck has none."))


def rematch(game: Locked[Game], host: Caller, authority: Authority) -> UUID:
    """A new lobby with the same settings and bots, announced to the old table. Made only once."""
    old, by = game.state, host.id
    id, code = uuid4(), directory.unused_code()
    play.perform_on(game, by, table.offer_rematch, id, code, authority=authority)
    if old.rematch:
        return old.rematch[0]
    ranked = store.replay(play.GAME, game.id, until=1).state.for_ranking  # as first chosen
    require_room_for_another(by)
    source = source_of(old.rules, old.decks, host, draft=old.draft)
    if texts := notes.texts(old.own_cards):
        source = Source(old.language, [texts[card] for card in old.own_cards])
    new = create(
        old.rules,
        old.settings,
        old.decks,
        [by],
        by=by,
        id=id,
        code=code,
        ranked=ranked and not host.confined_to,  # whoever issued the link could have kept it
        source=source,
        earlier=(*old.earlier, game.id),
    )
    for bot in (player for player in old.active if old.seats[player].bot):
        play.perform_on(new, by, table.add_bot, bot)
    return new.id


def _has_examples(game: GameOrRoom) -> bool:
    decks = dealing.for_bots(game.kind, game.decks)
    some = dealing.stock(game.kind, decks, draft=game.draft).hands[:200]
    return bool(dealing.examples_for(hand[0].id for hand in some))
