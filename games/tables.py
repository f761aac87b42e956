"""The door for tournaments. The caller has already checked that `by` may do this.

The moves of `rules/floor.py` go straight to `play.perform`.
To act on several games in one transaction, take them in order of id. For a dry run, wrap any of
this in `eventlog.transactions.rehearsal()`.
"""

from collections.abc import Mapping, Sequence
from uuid import UUID, uuid4

from django.utils.translation import gettext_noop
from msgspec.structs import replace

from decks import dealing
from eventlog import notes
from eventlog.transactions import transaction
from games import advice, hosting, play, sheets
from games.judge import Hearing
from games.rules import floor, hall, table
from games.rules import rulings as by_referees
from games.rules.context import Authority
from games.rules.evolve import after
from games.rules.hall import Docketed
from games.rules.kinds import Kind
from games.rules.pieces import Card, Deal, PlayerId
from games.rules.settings import ChosenSettings, Settings
from games.rules.state import Game

# The reasons of those who give none. Stored in English, for each reader to translate.
NO_SHOW, NO_SHOW_TAKEN_BACK = gettext_noop("No-show"), gettext_noop("No-show taken back")


def settings_for(kind: Kind, chosen: ChosenSettings, decks: Sequence[UUID] = ()) -> Settings:
    """Every table has the same length, whatever its size, and nobody joins late."""
    settings = kind.settings(chosen, dealing.stock(kind.name, decks).language if decks else "en")
    return replace(settings, rounds=settings.rounds or kind.tournament_rounds, late_join=False)


def open_table(
    kind: Kind,
    settings: Settings,
    dealt: Deal,
    players: Sequence[PlayerId],
    *,
    by: PlayerId,
    scope: str,
    heat: UUID,
    tie_breaks: bool = False,
    paper: bool = False,
) -> UUID:
    """Create and start a game. The tables of one `heat` cannot be watched until all end."""
    with transaction():
        game = hosting.create(
            kind, settings, (), players, by=by, scope=scope, heat=heat, tie_breaks=tie_breaks
        )
        if paper:
            play.perform_on(game, by, floor.put_on_paper)
        play.perform_on(game, by, table.start, lambda _: dealt, authority=Authority.ORGANIZER)
    return game.id


def state_of(game: UUID) -> Game:
    return play.load(game).state


def cards_to_print(game: Game) -> list[tuple[tuple[Card, ...], str | None]]:
    """Each round's cards, and its letter if it has one."""
    return [game.rules.draw(game.deal, number) for number in range(1, game.rounds_total + 1)]


def mark(game: UUID, player: PlayerId, by: PlayerId, note: UUID | None, *, absent: bool) -> None:
    """As a no-show, or not after all. Only a corrected result records a reason."""
    with transaction():
        locked, reason = play.lock(game), NO_SHOW if absent else NO_SHOW_TAKEN_BACK
        note = note or (notes.write(game, by, reason) if locked.state.result else uuid4())
        play.perform_on(
            locked, by, floor.mark_absent if absent else floor.mark_present, player, note
        )


def enter_result(game: UUID, scores: Mapping[PlayerId, int], reason: str, by: PlayerId) -> Game:
    """A paper result, which ends the game; or a correction, if it has a result already."""
    with transaction():
        locked = play.lock(game)
        note = notes.write(game, by, reason)
        play.perform_on(
            locked, by, by_referees.enter_result, scores, note, authority=Authority.ORGANIZER
        )
        return locked.state


def follow_rulings(game: UUID, number: int, *, by: PlayerId, note: UUID) -> Game:
    """Make a table agree with the rulings for every table that are now in force on that round.

    Call it with no transaction open, once they are stored. A table that has yet to reveal the
    round follows them when it does.
    """
    while True:
        seen = state_of(game)
        if seen.judging:
            with transaction():
                # A reveal that has not heard of the rulings may be about to commit.
                seen = play.lock(game).state
        rulings = advice.in_hall(seen.heat, number)
        if not hall.can_follow(seen, number):
            return seen
        found = _find(game, seen, number, rulings)
        if not hall.follow(seen, number, rulings, found, note, play.GAME.context(game)):
            return seen
        with transaction():
            locked, context = play.lock(game), play.GAME.context(game)
            state = locked.state
            same = state.round_numbered(number).answers == seen.round_numbered(number).answers
            if (
                same
                and hall.can_follow(state, number)
                and advice.in_hall(seen.heat, number) == rulings
            ):
                following = hall.follow(state, number, rulings, found, note, context)
                play.GAME.append(locked, [(following, by)], context.now)
                return play.GAME.perform_on(locked, None, lambda state, context: []).state


def preview_rulings(game: UUID, number: int, rulings: Sequence[Docketed]) -> tuple[Game, Game]:
    """The game as it is, and as it would be under these rulings. It locks and writes nothing."""
    state = state_of(game)
    if not hall.can_follow(state, number):
        return state, state
    found = _find(game, state, number, rulings)
    events = hall.follow(state, number, rulings, found, uuid4(), play.GAME.context(game))
    return state, after(state, events)


def _find(game: UUID, state: Game, number: int, rulings: Sequence[Docketed]) -> hall.Found:
    round, written = state.round_numbered(number), sheets.of_round(game, number)
    return Hearing(
        lambda ask, name: hall.find(state, round, round.answers.values(), written, rulings, name),
        state.language,
        f"the rulings on round {number} of game {game}",
    ).result()
