"""Gathering what tables and referees have decided, and when each tournament round ended.

A finding that a correction changes is closed, not deleted, since a round in play may still be
judged by it. One whose text has been erased is deleted.
"""

from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db.models import QuerySet

from eventlog import store
from eventlog.aggregates import AGGREGATES
from eventlog.consumers import Projection
from eventlog.feed import FeedEntry
from eventlog.models import Stream
from games.rules.kinds import KINDS
from rulings.dockets import DOCKET
from rulings.models import PROJECTION, Finding, Heat
from rulings.rules.docket import CardRuled, CardRulingWithdrawn
from scoring.cards import played
from scoring.cards.revealed import RevealedCard
from tournaments.rules.events import RoundStarted, RoundVoided, TournamentFinished


def apply(entries: Sequence[FeedEntry], generation: int) -> None:
    for entry in entries:
        match entry.event:
            case RoundStarted():
                _end_heats(entry, generation)
                _start_heat(entry, generation)
            case TournamentFinished():
                _end_heats(entry, generation)
            case RoundVoided(round=round):
                _heats(entry, generation).filter(round=round, voided=None).update(
                    voided=entry.position
                )
            case CardRuled(replaces=ended):
                _close_ruling(ended, entry, generation)
                _add_ruling(entry, generation)
            case CardRulingWithdrawn(ruling=ended):
                _close_ruling(ended, entry, generation)
            case _ if entry.kind in played.KINDS_OF_STREAM:
                _follow_game(entry, generation)


def record(
    cards: Iterable[RevealedCard], kind: str, heat: UUID | None, entry: FeedEntry, generation: int
) -> None:
    """Bring the findings of the entry's stream into line with all the cards that it has played."""
    fresh = {
        settled.subject: Finding(
            generation=generation,
            scope=entry.scope,
            heat=heat,
            card=card.card.id,
            language=card.language,
            source=entry.stream,
            subject=settled.subject,
            texts=texts,
            notes=[],
            holds=settled.holds,
            by_referee=settled.by_referee,
            players=sorted(player.hex for player in card.players),
            since=entry.position,
        )
        for card in cards
        for settled in card.settlements
        if (texts := card.texts(settled)) and _can_teach(kind, texts)
    }
    stored = Finding.objects.filter(generation=generation, source=entry.stream)
    stored.exclude(subject__in=list(fresh)).delete()
    for old in stored.filter(until=None):
        new = fresh[old.subject]
        if (old.holds, old.by_referee) == (new.holds, new.by_referee):
            del fresh[old.subject]
        else:
            stored.filter(id=old.id).update(until=entry.position)
    Finding.objects.bulk_create(fresh.values())


def _can_teach(kind: str, texts: Sequence[object]) -> bool:
    """An answer is doubted only where it can be challenged."""
    return len(texts) == 2 or KINDS[kind].answers_can_be_challenged


def _follow_game(entry: FeedEntry, generation: int) -> None:
    game = played.state_at(entry)
    if not game.ended or game.is_playtest:
        return
    record(played.cards_that_count(entry.stream, game), game.kind, game.heat, entry, generation)
    if game.heat:
        for heat in Heat.objects.filter(generation=generation, heat=game.heat, ended=None):
            heat.playing = [other for other in heat.playing if other != entry.stream.hex]
            heat.ended = None if heat.playing else entry.position
            heat.save()


def _heats(entry: FeedEntry, generation: int) -> QuerySet[Heat]:
    return Heat.objects.filter(generation=generation, tournament=entry.stream)


def _start_heat(entry: FeedEntry, generation: int) -> None:
    games = [table.game for table in entry.event.tables]
    heat = store.replay(
        AGGREGATES[Stream.objects.get(id=games[0]).kind], games[0], until=1
    ).state.heat
    assert heat
    Heat.objects.create(
        generation=generation,
        heat=heat,
        tournament=entry.stream,
        round=entry.event.round,
        playing=[game.hex for game in games],
        started=entry.position,
    )


def _end_heats(entry: FeedEntry, generation: int) -> None:
    """A table that nobody came to need not have ended."""
    _heats(entry, generation).filter(ended=None).update(playing=[], ended=entry.position)


def _add_ruling(entry: FeedEntry, generation: int) -> None:
    ruled, docket = entry.event, store.replay(DOCKET, entry.stream, until=1).state
    if _can_teach(docket.kind, ruled.texts):
        Finding.objects.bulk_create(
            Finding(
                generation=generation,
                scope=docket.scope,
                heat=entry.stream,
                card=card,
                language=docket.language,
                source=entry.stream,
                subject=ruled.ruling.hex,
                texts=[],
                notes=[note.hex for note in ruled.texts],
                holds=ruled.holds,
                by_referee=True,
                players=[],
                since=entry.position,
            )
            for card in ruled.prompts.values()
        )


def _close_ruling(ruling: UUID | None, entry: FeedEntry, generation: int) -> None:
    if ruling:
        found = Finding.objects.filter(generation=generation, source=entry.stream)
        found.filter(subject=ruling.hex).update(until=entry.position)


# Small batches, because every entry replays a whole game.
PRECEDENTS = Projection(PROJECTION, [Heat, Finding], apply, batch_size=5)
