"""Views of a room, with the names and text that the log leaves out filled in."""

from collections.abc import Sequence
from functools import cache

from accounts import scopes
from common.http.encoding import EncodedParts
from eventlog import clock
from eventlog.store import Loaded
from games import advice, masks, own_cards, sheets
from games.rules.pieces import Card
from live.shared_views import SharedViews
from matching import DoubtReason
from rooms import access
from rooms.names import told_apart
from rooms.rules import view
from rooms.rules.card_view import Made, Sources
from rooms.rules.secrecy import Viewer
from rooms.rules.shapes import RoomView
from rooms.rules.state import Room
from rooms.texts import Texts

_rooms = SharedViews[tuple[Made, EncodedParts]](streams=100)


def room_view(room: Loaded[Room], viewer: Viewer) -> RoomView:
    """For a reply, and good only for encoding."""
    views, parts = _views(room, [viewer])
    shown, made = views.room(viewer), views.made
    if shown.round and (card := made.cards.get((shown.round.number, viewer.hosts))):
        shown.round = parts.put_into(shown.round, card)
    return parts.put_into(shown, made.room or shown)


def views_for(room: Loaded[Room], viewers: Sequence[Viewer]) -> view.Views:
    return _views(room, viewers)[0]


def _views(room: Loaded[Room], viewers: Sequence[Viewer]) -> tuple[view.Views, EncodedParts]:
    state, players = room.state, [viewer.player for viewer in viewers if viewer.player]

    @cache
    def prompts(number: int) -> tuple[Card, ...]:
        return own_cards.filled_in(state.dealt(number)[0])

    @cache
    def texts(number: int) -> Texts:
        found = Texts.shared(room, number)
        found.fetch(players)
        return found

    def doubt(number: int, prompt: int, text: str) -> DoubtReason | None:
        return advice.doubt(state, prompts(number), prompts(number)[prompt], text)

    def handed_in(number: int) -> int:
        bots = len(state.board.active) - len(state.board.people)
        return sheets.count_final(room.id, number) + bots

    named, mask = view.people_shown(state), masks.for_texts(state, access.scope_of(room.id))
    sources = Sources(
        prompts=prompts,
        texts=lambda number, answers: texts(number).of(answers),
        sheet=lambda number, player: texts(number).sheet(player),
        handed_in=handed_in,
        doubt=doubt,
        names=told_apart(state, [*players, *named]),
        is_masked=mask,
    )
    league_filter = scopes.has_family_filter(state.scope or state.deck_scope)
    masked = mask.in_force() if any(round.pool for round in state.rounds) else None
    facts = [sources.names[player] for player in named], masked, league_filter
    made, parts = _rooms.of(room, facts, lambda: (Made(), EncodedParts()))
    now = clock.now()
    return view.Views(state, room.id, room.version, now, sources, league_filter, made), parts
