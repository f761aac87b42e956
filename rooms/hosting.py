"""What a host does that reaches beyond the room's stream: making it, bots, and its links."""

from collections.abc import Iterator, Sequence
from uuid import UUID, uuid4

from django.conf import settings as configuration
from django.utils.translation import ngettext

from accounts import players
from accounts.models import Player
from eventlog import clock, notifications
from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.models import StoredEvent
from eventlog.store import Loaded
from games import directory, masks, own_cards
from games import hosting as of_games
from games.hosting import Source
from games.models import Listing
from games.rules import guards
from games.rules.controls import IDLE_LIMIT
from games.rules.kinds import Kind
from games.rules.pieces import PlayerId
from games.rules.state import Status
from matching import identity
from rooms import access, commands
from rooms.rules import door
from rooms.rules.context import Context
from rooms.rules.events import RoomCreated
from rooms.rules.settings import RoomSettings
from rooms.rules.state import Room
from rooms.texts import Texts

MAX_BOTS = 200


def create(
    kind: Kind,
    settings: RoomSettings,
    decks: Sequence[UUID],
    source: Source,
    *,
    by: PlayerId,
    scope: str = "",
    heat: UUID | None = None,
) -> UUID:
    """A lobby. Its host has no seat, unless they join too."""
    id, now = uuid4(), clock.now()
    own = own_cards.unsaved(id, by, source.own)
    created = RoomCreated(
        kind=kind.name,
        code=directory.unused_code(),
        host=by,
        settings=settings,
        decks=tuple(decks),
        scope=scope,
        heat=heat,
        expires=settings.closes_at or now + IDLE_LIMIT,
        language=source.language,
        own_cards=tuple(note.id for note in own),
        deck_scope=source.scope,
    )
    return commands.ROOM.create(id, created, own, by).id


def founded_by(host: PlayerId) -> list[UUID]:
    """The casual rooms of theirs that have not ended."""
    unended = Listing.objects.filter(aggregate=commands.ROOM.kind, heat=None).exclude(
        status__in=[Status.FINISHED, Status.ABANDONED]
    )
    first_events = StoredEvent.objects.filter(stream__in=unended.values("id"), version=1)
    return list(first_events.filter(actor=host).values_list("stream", flat=True))


def require_space_for_another(host: PlayerId) -> None:
    if len(founded_by(host)) >= (most := configuration.MAX_RUNNING_GAMES):
        raise Refusal(
            "too_many_games",
            ngettext(
                "You have %(most)s room open already. Finish one first.",
                "You have %(most)s rooms open already. Finish one first.",
                most,
            )
            % {"most": most},
        )


def join(id: UUID, player: PlayerId, name: str | None) -> None:
    """A refusal undoes the new name too."""
    if name is not None:
        players.rename(player, name)

    def decide(room: Room, context: Context) -> list[Event]:
        if not room.is_playing(player):
            masks.require_polite(room, player)
        return door.join(room, player)

    commands.perform(id, player, decide)


def add_bots(room: Room, context: Context, count: int) -> list[Event]:
    guards.require_lobby(room)
    of_games.require_examples(room)
    present = sum(seat.bot for seat in room.seats.values())
    if present + count > MAX_BOTS:
        raise Refusal(
            "limit_reached",
            ngettext("A room can have %(most)s bot.", "A room can have %(most)s bots.", MAX_BOTS)
            % {"most": MAX_BOTS},
        )
    names = map(of_games.bot_name, range(present, present + count))
    bots = Player.objects.bulk_create(Player(name=name, password="!") for name in names)
    return door.add(room, [bot.id for bot in bots], bots=True)


def hide_answer(room: Loaded[Room], text: str, hidden: bool) -> None:
    """With the rest of its group. In a tournament, the text itself is hidden league-wide."""
    state, own = room.state, access.scope_of(room.id)
    for each in {text, *_grouped_with(room, text)}:
        masks.hide(own, each, state.language, hidden)
        if state.scope and (each == text or not hidden):  # any spelling takes it back
            masks.hide(state.scope, each, state.language, hidden)
    notifications.refresh([room.id])


def _grouped_with(room: Loaded[Room], text: str) -> Iterator[str]:
    language = room.state.language
    wanted = identity(text, language)
    for round in room.state.rounds:
        if pool := round.pool:
            texts = Texts(room.id, round.number, pool).all()
            for answer, written in texts.items():
                if identity(written, language) == wanted:
                    yield from filter(None, map(texts.get, pool.group_of[answer].answers))
