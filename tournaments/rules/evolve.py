"""How each event changes a tournament.

Standings fold the milestones alone, so what a milestone does may not depend on any other event.
"""

from collections.abc import Iterable
from functools import reduce
from typing import Any
from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Event
from tournaments.rules import events as e
from tournaments.rules.state import Entrant, Round, Tournament, TournamentStatus


def begin(event: e.TournamentCreated) -> Tournament:
    return Tournament(event.league, event.terms)


def evolve(state: Tournament, event: Event) -> Tournament:
    for part in (_settings, _entry, _entrants, _draws, _floor, _points, _course, _schedule):
        state = part(state, event)
    return state


def after(state: Tournament, events: Iterable[Event]) -> Tournament:
    return reduce(evolve, events, state)


def _settings(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.TermsChanged(terms):
            return replace(state, terms=terms)
        case e.CapacityChanged(capacity):
            return replace(state, capacity=capacity)
        case e.DivisionsChanged(divisions, renamed):
            now: dict[Any, str] = {name: name for name in divisions} | renamed
            entrants = {
                player: replace(entrant, division=now.get(entrant.division))
                for player, entrant in state.entrants.items()
            }
            return replace(state, divisions=divisions, entrants=entrants)
        case e.WishesChanged(keep_apart, pins):
            return replace(state, keep_apart=keep_apart, pins=pins)
    return state


def _entry(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.EntrantsAdded(players):
            return replace(state, entrants=state.entrants | dict.fromkeys(players, Entrant()))
        case e.EntrantsWaitlisted(players, first):
            others = _except(state.waiting, *players)
            return replace(state, waiting=players + others if first else others + players)
        case e.EntrantsAdmitted(players):
            state = replace(state, waiting=_except(state.waiting, *players))
            return _marking(state, *players, moved_up=True)
        case e.EntrantRemoved(player):
            return _without(state, player)
    return state


def _entrants(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.EntrantWithdrew(player):
            return _marking(state, player, withdrawn=True)
        case e.NoShowMarked(round=number, player=player, withdrew=True):
            return _marking(state, player, withdrawn_in=number)
        case e.EntrantReturned(player):
            return _marking(state, player, withdrawn=False, withdrawn_in=None)
        case e.EntrantDisqualified(player):
            return _marking(state, player, disqualified=True)
        case e.DisqualificationLifted(player):
            return _marking(state, player, disqualified=False)
        case e.EntrantCheckedIn(player):
            return _marking(state, player, checked_in=True)
        case e.EntrantCheckedOut(player):
            return _marking(state, player, checked_in=False)
        case e.DivisionAssigned(players, division):
            return _marking(state, *players, division=division)
    return state


def _draws(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.RoundDrawn():
            return replace(state, draft=event)
        case e.DraftDiscarded():
            return _undrawn(state)
        case e.SeatingShown() | e.SeatingHidden():
            return replace(state, draft_shown=isinstance(event, e.SeatingShown))
        case e.LotDrawn(order):
            return replace(state, lot=order)
        case e.QualifiersPicked(players):
            return replace(state, picks=players)
        case e.CutMade(seeds):
            return replace(state, seeds=seeds)
        case e.CardsDealt(_, cards):
            return replace(state, dealt=state.dealt.union(cards))
        case e.CardsReturned(_, cards):
            return replace(state, dealt=state.dealt.difference(cards))
    return state


def _floor(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.LettersDealt(number, letters):
            return _amending(state, number, letters=letters)
        case e.RoundPaused(number) | e.RoundResumed(number):
            return _amending(state, number, paused=isinstance(event, e.RoundPaused))
        case e.PutOnPaper(number, tables):
            on_paper = tuple(sorted({*state.round(number).on_paper, *tables}))
            return _amending(state, number, on_paper=on_paper, printable=True)
        case e.TakenOffPaper(number, tables):
            return _amending(state, number, on_paper=_except(state.round(number).on_paper, *tables))
        case e.PlayersMoved(round=number, tables=changed):
            tables_now = {table.number: table for table in (*state.round(number).tables, *changed)}
            return _amending(state, number, tables=tuple(tables_now.values()))
        case e.LatecomersSeated(number, players):
            [room] = state.round(number).tables
            return _amending(state, number, tables=(replace(room, players=room.players + players),))
        case e.NoShowMarked(round=number, player=player):
            return _amending(state, number, absent=(*state.round(number).absent, player))
        case e.NoShowTakenBack(round=number, player=player):
            return _amending(state, number, absent=_except(state.round(number).absent, player))
    return state


def _points(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.JokerPlayed(player, number):
            return replace(state, jokers=state.jokers | {player: number})
        case e.JokerTakenBack(player):
            return replace(state, jokers=_lacking(state.jokers, player))
        case e.PointsAdjusted():
            return replace(state, adjustments=(*state.adjustments, event))
        case e.AdjustmentTakenBack(id):
            return replace(state, adjustments=tuple(a for a in state.adjustments if a.id != id))
        case e.ScoreEntered(number, player, score):
            others = _lacking(state.round(number).paper_scores, player)
            scores = others if score is None else others | {player: score}
            return _amending(state, number, paper_scores=scores)
    return state


def _course(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.RoundStarted(number, stage, tables):
            room = tables[0].game if state.next_is_a_room else None
            return _running(state, (*state.rounds, Round(number, stage, tables, room=room)))
        case e.RoundVoided(number):
            state = _running(state, state.rounds[: number - 1])
            cut_stands = len(state.rounds) > len(state.qualifying_rounds)
            return replace(state, seeds=state.seeds if cut_stands else ())
        case e.TournamentReopened():
            return _running(state, state.rounds)
        case e.TournamentFinished():
            return _undrawn(state, status=TournamentStatus.FINISHED)
        case e.TournamentCancelled():
            return _undrawn(state, status=TournamentStatus.CANCELLED)
        case e.TournamentDeleted():
            return _undrawn(state, status=TournamentStatus.CANCELLED, deleted=True)
    return state


def _schedule(state: Tournament, event: Event) -> Tournament:
    match event:
        case e.ScheduleChanged():
            return replace(state, scheduled=event if event.schedule else None, stalled=None)
        case e.ScheduleStalled(code):
            return replace(state, stalled=code)
        case e.RoundVoided() | e.TournamentReopened():
            return replace(state, stalled="taken_back")  # or it would do the same again at once
        case e.RoundStarted() | e.TermsChanged():
            return replace(state, stalled=None)
        case e.EntrantsAdded() | e.EntrantCheckedIn() if state.stalled == "not_enough_players":
            return replace(state, stalled=None)
        case e.TableReported(number, table, _, revision) if number <= len(state.rounds):
            others = state.round(number).reported - {table}
            state = _amending(state, number, reported=others | {table} if revision else others)
            early = not state.round(number).all_reported
            return replace(state, early_reports=state.early_reports + early)
    return state


def _running(state: Tournament, rounds: tuple[Round, ...]) -> Tournament:
    status = TournamentStatus.PLAYING if rounds else TournamentStatus.OPEN
    return _undrawn(state, status=status, rounds=rounds)


def _undrawn(state: Tournament, **changes: Any) -> Tournament:
    return replace(state, draft=None, draft_shown=False, **changes)


def _amending(state: Tournament, number: int, **changes: Any) -> Tournament:
    rounds = (replace(one, **changes) if one.number == number else one for one in state.rounds)
    return replace(state, rounds=tuple(rounds))


def _marking(state: Tournament, *players: UUID, **marks: Any) -> Tournament:
    marked = {player: replace(state.entrants[player], **marks) for player in players}
    return replace(state, entrants=state.entrants | marked)


def _without(state: Tournament, player: UUID) -> Tournament:
    return replace(
        state,
        entrants=_lacking(state.entrants, player),
        jokers=_lacking(state.jokers, player),
        adjustments=tuple(one for one in state.adjustments if one.player != player),
        waiting=_except(state.waiting, player),
        keep_apart=tuple(pair for pair in state.keep_apart if player not in pair),
        pins=tuple(pin for pin in state.pins if pin.player != player),
    )


def _lacking(entries: dict[UUID, Any], player: UUID) -> dict[UUID, Any]:
    return {other: value for other, value in entries.items() if other != player}


def _except(items: tuple[Any, ...], *gone: Any) -> tuple[Any, ...]:
    unwanted = set(gone)
    return tuple(item for item in items if item not in unwanted)
