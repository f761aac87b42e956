from enum import StrEnum
from functools import partial
from typing import Annotated, Any, Literal
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from eventlog.events import Time
from eventlog.restores import Positions
from integrations import deliveries, keys, league_feed, webhooks
from integrations.models import MAX_URL_LENGTH, Delivery, Webhook
from leagues.models import League

FeedType: Any = StrEnum("FeedType", list(league_feed.SHAPES))  # type: ignore[misc]
Url = Annotated[
    str, Meta(min_length=1, max_length=MAX_URL_LENGTH, examples=["https://club.example/hooks"])
]
Types = Annotated[list[FeedType], Meta(description="Which entries to send. Empty: all.")]


class NewWebhook(Body):
    url: Url
    types: Types = []


class WebhookChange(Body):
    url: Url | None = None
    types: Types | None = None
    active: Annotated[bool | None, Meta(description="While false, nothing is queued or sent.")] = (
        None
    )


class WebhookView(Struct):
    id: UUID
    url: str
    types: list[str]
    active: bool
    created: Time


class WebhookWithSecret(WebhookView):
    secret: Annotated[str, Meta(description="Verifies deliveries. It is shown only now.")]


class DeliveryAttempt(Struct):
    at: Time
    milliseconds: int
    status: Annotated[int | None, Meta(description="The receiver's HTTP status, if it answered.")]
    error: Annotated[
        str | None,
        Meta(
            description="If it did not: unknown_host, private_address, no_connection, tls, "
            "timeout or bad_response."
        ),
    ]


class DeliveryView(Struct):
    id: Annotated[UUID, Meta(description="The `webhook-id` of every attempt.")]
    position: int
    type: str
    status: Annotated[str, Meta(description="pending, delivered or failed.")]
    created: Time
    next_attempt: Time | None
    attempts: list[DeliveryAttempt]


class DeliveryQuery(Paged):
    status: Literal["pending", "delivered", "failed"] | None = None


class Webhooks(Endpoint):
    @operation("list_webhooks", needs=keys.MANAGE_WEBHOOKS)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: Paged
    ) -> Page[WebhookView]:
        """A league's webhooks. For its organizers, and its keys with the `webhooks` scope."""
        every = league.webhooks.order_by("created", "id")
        return page_of(request, query, every, lambda page: list(map(_view, page)))

    @operation("create_webhook", needs=keys.MANAGE_WEBHOOKS, status=201)
    def post(
        self, caller: Caller, once: Once, league: League, body: NewWebhook
    ) -> WebhookWithSecret:
        """Have each new entry of the feed posted to a URL, signed by the Standard Webhooks spec."""
        by = keys.organizer_behind(caller)
        made = once.make(UUID, lambda: webhooks.create(league, by, body.url, body.types))
        return _with_secret(webhooks.webhook_of(league, made))


class OneWebhook(Endpoint):
    @operation("get_webhook", needs=keys.MANAGE_WEBHOOKS)
    def get(self, caller: Caller, league: League, webhook: UUID) -> WebhookView:
        """A webhook."""
        return _view(webhooks.webhook_of(league, webhook))

    @operation("change_webhook", needs=keys.MANAGE_WEBHOOKS)
    def patch(
        self, caller: Caller, once: Once, league: League, webhook: UUID, body: WebhookChange
    ) -> WebhookView:
        """Move a webhook, choose what it is sent, or switch it off or on."""
        found = webhooks.webhook_of(league, webhook)
        once.do(lambda: webhooks.change(found, body.url, body.types, body.active))
        return _view(webhooks.webhook_of(league, webhook))

    @operation("delete_webhook", needs=keys.MANAGE_WEBHOOKS)
    def delete(self, caller: Caller, once: Once, league: League, webhook: UUID) -> None:
        """Delete a webhook and its deliveries."""
        once.do(lambda: webhooks.delete(league, webhook))


class Secret(Endpoint):
    @operation("rotate_webhook_secret", needs=keys.MANAGE_WEBHOOKS)
    def post(self, caller: Caller, once: Once, league: League, webhook: UUID) -> WebhookWithSecret:
        """Replace the secret. For a day, deliveries are signed with the old one too."""
        found = webhooks.webhook_of(league, webhook)
        once.do(lambda: webhooks.rotate_secret(found))
        return _with_secret(webhooks.webhook_of(league, webhook))


class Deliveries(Endpoint):
    @operation("list_deliveries", needs=keys.MANAGE_WEBHOOKS)
    def get(
        self,
        request: HttpRequest,
        caller: Caller,
        league: League,
        webhook: UUID,
        query: DeliveryQuery,
    ) -> Page[DeliveryView]:
        """The last 30 days' deliveries with their attempts, newest first."""
        log = webhooks.webhook_of(league, webhook).deliveries.order_by("-position")
        log = log.filter(status=query.status) if query.status else log
        show = partial(_logged, Positions())
        return page_of(
            request, query, log.prefetch_related("attempts"), lambda page: list(map(show, page))
        )


class Resend(Endpoint):
    @operation("resend_delivery", needs=keys.MANAGE_WEBHOOKS)
    def post(
        self, caller: Caller, once: Once, league: League, webhook: UUID, delivery: UUID
    ) -> DeliveryView:
        """Queue a delivery again, under the same id."""
        found = webhooks.webhook_of(league, webhook)
        once.do(lambda: deliveries.resend(deliveries.delivery_of(found, delivery)))
        return _logged(Positions(), deliveries.delivery_of(found, delivery))


def _view(hook: Webhook) -> WebhookView:
    return WebhookView(hook.id, hook.url, hook.types, hook.active, hook.created)


def _with_secret(hook: Webhook) -> WebhookWithSecret:
    return WebhookWithSecret(hook.id, hook.url, hook.types, hook.active, hook.created, hook.secret)


def _logged(positions: Positions, delivery: Delivery) -> DeliveryView:
    return DeliveryView(
        id=delivery.id,
        position=positions.published(delivery.position),
        type=delivery.type,
        status=delivery.status,
        created=delivery.created,
        next_attempt=delivery.due,
        attempts=[
            DeliveryAttempt(each.at, each.milliseconds, each.status, each.error or None)
            for each in delivery.attempts.all()
        ],
    )
