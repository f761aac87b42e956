"""From the feed to all that standings are worked out from: who sat where, and each result.

Ranks are not stored. One result moves the tie-breaks of most of a field, and a round brings a
result for every table, so they are worked out when someone asks.
"""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

import msgspec
from django.db.models import F, Min

from eventlog.consumers import Projection
from eventlog.feed import FeedEntry
from eventlog.models import SkippedEntry
from games.rules.events import GameFinished, ResultCorrected
from scoring import bulk, models
from scoring.models import TableResult, TournamentRecord
from tournaments.aggregate import TOURNAMENT
from tournaments.rules.events import RoundStarted


def apply(entries: Sequence[FeedEntry], generation: int) -> None:
    # In this order, because a round starts before any of its games can end.
    _follow_tournaments([e for e in entries if e.kind == TOURNAMENT.kind], generation)
    _follow_results(
        [e for e in entries if e.scope and isinstance(e.event, GameFinished | ResultCorrected)],
        generation,
    )


def _follow_tournaments(entries: Sequence[FeedEntry], generation: int) -> None:
    entries = _before_any_damage(entries)
    for tournament in dict.fromkeys(entry.stream for entry in entries):
        key = {"generation": generation, "tournament": tournament}
        record = TournamentRecord.objects.filter(**key).first() or TournamentRecord(**key)
        state = record.decoded if record.version else None
        for entry in entries:
            if entry.stream != tournament or entry.version <= record.version:
                continue
            state, record.version = TOURNAMENT.fold(state, [entry.event]), entry.version
            if isinstance(entry.event, RoundStarted):
                tables = [TableResult(**key, game=table.game) for table in entry.event.tables]
                TableResult.objects.bulk_create(tables)
        record.state = msgspec.json.encode(state).decode()
        record.save()


def _before_any_damage(entries: Sequence[FeedEntry]) -> list[FeedEntry]:
    """A tournament stops at an event that cannot be read: what follows would not fit without it."""
    skipped = SkippedEntry.objects.filter(stream__in={entry.stream for entry in entries})
    stops = dict(skipped.values_list("stream").annotate(Min("version")))
    return [e for e in entries if e.stream not in stops or e.version < stops[e.stream]]


def _follow_results(entries: Sequence[FeedEntry], generation: int) -> None:
    games = {entry.stream for entry in entries}
    tables = {t.game: t for t in TableResult.objects.filter(generation=generation, game__in=games)}
    news: Counter[UUID] = Counter()
    for entry in entries:
        table, result = tables.get(entry.stream), entry.event.result
        if table and result.revision > table.revision:
            table.revision, table.result = result.revision, msgspec.json.encode(result).decode()
            news[table.tournament] += 1
    rows = [(t.game, t.tournament, t.revision, t.result) for t in tables.values()]
    bulk.upsert(TableResult, generation, ["game"], ["tournament", "revision", "result"], rows)
    for tournament, count in news.items():
        record = TournamentRecord.objects.filter(generation=generation, tournament=tournament)
        record.update(results=F("results") + count)


STANDINGS = Projection(models.STANDINGS, [TournamentRecord, TableResult], apply, edition=3)
