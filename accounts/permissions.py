"""Permissions that go by a role, and those of the installation as a whole."""

from collections.abc import Callable
from typing import TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import EVERYWHERE, Role, Token
from accounts.roles import has_role
from common.http.gate import Permission, Resource
from eventlog.errors import Forbidden

T = TypeVar("T")


def for_organizers(resource: Resource[T], scope_of: Callable[[T], str]) -> Permission[T]:
    return Permission(
        resource,
        lambda caller, thing: has_role(caller, Role.ORGANIZER, scope=scope_of(thing)),
        lambda: Forbidden("not_organizer", _("This needs the organizer role of this league.")),
    )


def for_referees(resource: Resource[T], scope_of: Callable[[T], str]) -> Permission[T]:
    """An organizer may do whatever a referee may."""
    return Permission(
        resource,
        lambda caller, thing: has_role(caller, Role.REFEREE, Role.ORGANIZER, scope=scope_of(thing)),
        lambda: Forbidden(
            "not_referee", _("This needs the referee or organizer role of this league.")
        ),
    )


# Whatever id the path holds is looked at only after the role, so a refusal says nothing of it.
INSTALLATION: Resource[str] = Resource(
    gettext_noop("There is no such resource."), lambda caller, id: EVERYWHERE
)

ADMINISTER = Permission(
    INSTALLATION,
    lambda caller, _: has_role(caller, Role.ADMIN),
    lambda: Forbidden("not_admin", _("This needs the admin role.")),
)
CURATE = Permission(
    INSTALLATION,
    lambda caller, _: has_role(caller, Role.CURATOR),
    lambda: Forbidden("not_curator", _("This needs the curator role.")),
)
FOUND_LEAGUE = Permission(
    INSTALLATION,
    lambda caller, _: has_role(caller, Role.ORGANIZER),
    lambda: Forbidden("not_organizer", _("This needs the organizer role.")),
)

_TOKEN = Resource(
    gettext_noop("There is no such token."), lambda caller, id: Token.objects.filter(id=id).first()
)
OWN_TOKEN = Permission(_TOKEN, lambda caller, token: bool(caller and caller.id == token.player_id))
