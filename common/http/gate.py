"""The one place where an id becomes a thing, and a caller is let at it or refused.

Each app declares its resources, and the permissions on them, in its `access.py`. A route
names the one that it `needs`, and an id in a body or a query goes through `admit`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar
from uuid import UUID

from django.utils.translation import gettext as _

from common.http.callers import Caller
from common.http.problems import Unauthorized
from eventlog.errors import Forbidden, NotFound, Refusal

T = TypeVar("T")
Rule = Callable[[Caller | None, T], bool]


def anyone(caller: Caller | None, thing: object) -> bool:
    return True


@dataclass(frozen=True)
class Resource(Generic[T]):
    """A kind of thing that an id can name."""

    missing: str  # the detail of its 404, marked with `gettext_noop`
    # None if the id is unknown, of another kind, or in a league that is closed to the caller.
    find: Callable[[Caller | None, UUID], T | None]
    # Those who are refused get a 404 too, unless they pass this.
    known_to: Rule[T] = anyone
    # Who the caller is there, if they can be known by another id.
    acting: Callable[[Caller, T], Caller] = lambda caller, thing: caller
    key: str = ""  # the scope with which an API key acts on it


@dataclass(frozen=True)
class Permission(Generic[T]):
    resource: Resource[T]
    rule: Rule[T] = anyone
    refusal: Callable[[], Refusal] | None = None  # a 404 without one
    # A write may use it up, as leaving does, so a retry of that write is let through.
    # The reply must then be fit for someone who no longer has it.
    expendable: bool = False


def admit(caller: Caller | None, permission: Permission[T], id: UUID) -> T:
    thing = find(caller, permission.resource, id)
    require(caller, permission, thing)
    return thing


def find(caller: Caller | None, resource: Resource[T], id: UUID) -> T:
    """What is private is refused here, with what is missing, so that the two look alike."""
    if (thing := resource.find(caller, id)) is None:
        raise NotFound(_(resource.missing))
    return thing


def require(caller: Caller | None, permission: Permission[T], thing: T) -> None:
    if permission.rule(caller, thing):
        return
    if caller is None or caller.is_idle_key:
        raise no_token()
    if permission.refusal and permission.resource.known_to(caller, thing):
        raise permission.refusal()
    raise NotFound(_(permission.resource.missing))


def require_captain(caller: Caller) -> None:
    """For what one phone may not decide for a whole team. Anyone else decides for themselves."""
    if caller.team and not caller.captain:
        raise not_captain()


def not_captain() -> Forbidden:
    return Forbidden("not_captain", _("Only the team's captain or the league's staff can do this."))


def no_token() -> Unauthorized:
    return Unauthorized("not_authenticated", _("Send a token as Authorization: Bearer."))
