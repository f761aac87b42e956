"""Prometheus metrics. Each web process reports its own; workers report theirs through Redis."""

import hmac
from bisect import bisect_left
from collections.abc import Iterator
from datetime import timedelta
from itertools import accumulate
from typing import Any, cast

import prometheus_client as prometheus
from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from accounts import tokens
from accounts.authentication import bearer_token
from accounts.models import EVERYWHERE
from accounts.permissions import ADMINISTER
from common.http import gate, problems
from eventlog import broker, clock, consumers, feed
from eventlog.errors import Refusal
from eventlog.hub import hub
from eventlog.models import Checkpoint, SkippedEntry, Stream
from integrations.models import Delivery
from mail.models import Mail

_BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, float("inf"))
_WORKERS_LATENESS = "wordnight:lateness"
_in_worker = False

prometheus.disable_created_metrics()
REGISTRY = prometheus.CollectorRegistry()
_commands = prometheus.Histogram(
    "wordnight_command_seconds",
    "From a write's arrival to its reply, queueing included.",
    ["operation"],
    buckets=_BOUNDS,
    registry=REGISTRY,
)
_reads = prometheus.Histogram(
    "wordnight_read_seconds",
    "The same for reads.",
    ["operation"],
    buckets=_BOUNDS,
    registry=REGISTRY,
)
_server_errors = prometheus.Counter(
    "wordnight_server_errors", "Replies with a 5xx status.", registry=REGISTRY
)
_lateness = prometheus.Histogram(
    "wordnight_timer_lateness_seconds",
    "How long after its deadline this process moved a game on.",
    buckets=_BOUNDS,
    registry=REGISTRY,
)
prometheus.Gauge(
    "wordnight_open_streams", "Event streams open on this process.", registry=REGISTRY
).set_function(hub.listening)
prometheus.ProcessCollector(registry=REGISTRY)


def observe_request(
    operation: str | None, method: str | None, response: HttpResponse, seconds: float
) -> None:
    if operation:
        (_reads if method == "GET" else _commands).labels(operation).observe(seconds)
    if response.status_code >= 500:
        _server_errors.inc()


def observe_lateness(late: timedelta, **_signal: Any) -> None:
    if _in_worker:
        broker.send_later(lambda: _count_in_redis(late.total_seconds()))
    else:
        _lateness.observe(late.total_seconds())


def report_through_redis(**_signal: Any) -> None:
    """A worker listens on no port, so the web processes report for it."""
    global _in_worker
    _in_worker = True


@require_safe
def view(request: HttpRequest) -> HttpResponse:
    try:
        _admit(bearer_token(request) or "")
    except Refusal as refusal:
        return problems.from_refusal(refusal)
    body = prometheus.generate_latest(REGISTRY)
    return HttpResponse(body, content_type="text/plain; version=0.0.4; charset=utf-8")


def _admit(secret: str) -> None:
    scraper = settings.METRICS_TOKEN
    if scraper and hmac.compare_digest(tokens.digest(secret), tokens.digest(scraper)):
        return
    if (caller := tokens.caller_with(secret)) is None:
        raise problems.Unauthorized(
            "not_authenticated", _("Send WORDNIGHT_METRICS_TOKEN, or an admin's token.")
        )
    gate.require(caller, ADMINISTER, EVERYWHERE)


def _count_in_redis(seconds: float) -> None:
    counts = broker.client().pipeline()
    counts.hincrby(_WORKERS_LATENESS, str(_BOUNDS[bisect_left(_BOUNDS, seconds)]))
    counts.hincrbyfloat(_WORKERS_LATENESS, "sum", seconds)
    counts.execute()


class _Installation(Collector):
    """What every web process reports alike. It is read when asked for."""

    def collect(self) -> Iterator[Metric]:
        if broker.configured():
            yield from _from_redis()
        try:
            stored = list(_from_database())
        except (DatabaseError, InterfaceError):
            stored = []
        yield GaugeMetricFamily("wordnight_database_up", "1 if it answers.", bool(stored))
        yield from stored


def _from_redis() -> Iterator[Metric]:
    stored = broker.attempt(lambda: broker.client().hgetall(_WORKERS_LATENESS))
    yield GaugeMetricFamily("wordnight_redis_up", "1 if it answers.", stored is not None)
    if stored is not None:
        counts = {key.decode(): float(n) for key, n in cast(dict[bytes, bytes], stored).items()}
        so_far = accumulate(counts.get(str(bound), 0) for bound in _BOUNDS)
        yield HistogramMetricFamily(
            "wordnight_worker_timer_lateness_seconds",
            "How long after its deadline a worker moved a game on.",
            buckets=list(zip(map(prometheus.utils.floatToGoString, _BOUNDS), so_far, strict=True)),
            sum_value=counts.get("sum", 0),
        )


def _from_database() -> Iterator[Metric]:
    reached = dict(Checkpoint.objects.filter(live=True).values_list("consumer", "position"))
    head, now = feed.head(), clock.now()
    entries = GaugeMetricFamily(
        "wordnight_projection_lag_entries", "Feed entries not yet applied.", labels=["consumer"]
    )
    seconds = GaugeMetricFamily(
        "wordnight_projection_lag_seconds", "The age of the oldest of them.", labels=["consumer"]
    )
    for name in consumers.CONSUMERS:
        position = reached.get(name, 0)
        oldest = feed.read(position, 1) if position < head else []
        entries.add_metric([name], head - position)
        seconds.add_metric([name], (now - oldest[0].at).total_seconds() if oldest else 0)
    yield from (entries, seconds)
    skipped = GaugeMetricFamily(
        "wordnight_skipped_feed_entries",
        "Entries left out of the projections, by the event that cannot be read.",
        labels=["stream", "version"],
    )
    for stream, version, n in SkippedEntry.objects.values_list("stream", "version").annotate(
        Count("pk")
    ):
        skipped.add_metric([str(stream), str(version)], n)
    yield skipped
    overdue = Stream.objects.filter(deadline__lt=now - timedelta(seconds=10)).count()
    yield GaugeMetricFamily("wordnight_stuck_games", "Games 10 s past their deadline.", overdue)
    pending = Delivery.objects.filter(due__isnull=False, webhook__active=True).count()
    yield GaugeMetricFamily("wordnight_pending_deliveries", "Webhooks yet to arrive.", pending)
    yield GaugeMetricFamily("wordnight_pending_mails", "Mails yet to go.", Mail.objects.count())


REGISTRY.register(_Installation())
