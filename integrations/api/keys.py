from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct, field

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from eventlog.events import Time
from integrations import keys
from integrations.keys import KeyScope
from integrations.models import ApiKey
from leagues import access
from leagues.models import League


class NewApiKey(Body):
    name: Annotated[str, Meta(min_length=1, max_length=40, examples=["Club website"])]
    scopes: Annotated[list[KeyScope], Meta(min_length=1)] = field(
        default_factory=lambda: [KeyScope.FEED]
    )


class ApiKeyView(Struct):
    id: UUID
    name: str
    scopes: list[KeyScope]
    created: Time


class IssuedApiKey(ApiKeyView):
    key: Annotated[str, Meta(description="Send it as the bearer token. It is shown only now.")]


class Keys(Endpoint):
    @operation("list_api_keys", needs=access.ORGANIZE)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: Paged
    ) -> Page[ApiKeyView]:
        """A league's API keys, newest first. For its organizers."""

        def show(page: list[ApiKey]) -> list[ApiKeyView]:
            return [ApiKeyView(key.id, key.name, key.scopes, key.created) for key in page]

        every = league.keys.order_by("-created", "id")
        return page_of(request, query, every, show)

    @operation("create_api_key", needs=access.ORGANIZE, status=201)
    def post(self, caller: Caller, once: Once, league: League, body: NewApiKey) -> IssuedApiKey:
        """Give someone's software a key to this league. Without `scopes`, it reads the feed."""
        made = once.make(
            UUID, lambda: keys.issue(league, caller.id, body.name, body.scopes, once.secret)
        )
        key = keys.key_of(league, made)
        secret = keys.PREFIX + once.secret(made)
        return IssuedApiKey(key.id, key.name, key.scopes, key.created, secret)


class OneKey(Endpoint):
    @operation("revoke_api_key", needs=access.ORGANIZE)
    def delete(self, caller: Caller, once: Once, league: League, key: UUID) -> None:
        """Revoke a key. Webhooks that it made stay until they are deleted."""
        once.do(lambda: keys.revoke(keys.key_of(league, key)))
