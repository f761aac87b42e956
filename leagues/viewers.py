"""Viewing links: a projector's or a parent's way into a private league. They act nowhere."""

from collections.abc import Callable
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import players, roles, tokens
from accounts.models import Grant, Player, Role
from common.http.callers import Caller
from eventlog import store
from eventlog.errors import NotFound, Refusal
from eventlog.models import StoredEvent
from leagues import aggregate, screens
from leagues.models import League, Viewer
from leagues.rules import events as e
from leagues.rules.scopes import viewing_scope

MAX_VIEWING_LINKS = 200


def working(league: League) -> QuerySet[Viewer]:
    return league.viewers.filter(player__is_active=True).select_related("player")


def issue(
    league: League,
    by: UUID,
    label: str,
    secret_for: Callable[[UUID], str],
    *,
    shows_code: bool = False,
) -> UUID:
    aggregate.lock(league.id)
    if working(league).count() >= MAX_VIEWING_LINKS:
        raise Refusal(
            "limit_reached",
            ngettext(
                "A league has %(most)s viewing link at most. Revoke one first.",
                "A league has %(most)s viewing links at most. Revoke one first.",
                MAX_VIEWING_LINKS,
            )
            % {"most": MAX_VIEWING_LINKS},
        )
    viewer = players.create_guest(label).id
    Viewer.objects.create(player_id=viewer, league=league, shows_code=shows_code)
    tokens.issue_link(viewer, viewing_scope(league.id), secret_for(viewer), single_use=False)
    aggregate.record(league.id, by, e.ViewingLinkIssued(viewer))
    return viewer


def shows_code(caller: Caller | None, league: UUID) -> bool:
    if caller is None or caller.confined_to != viewing_scope(league):
        return False
    return Viewer.objects.filter(player=caller.id, shows_code=True).exists()


def revoke(league: League, by: UUID | None, viewer: UUID) -> None:
    if not working(league).filter(player=viewer).exists():
        raise NotFound(_("There is no such viewing link."))
    aggregate.record(league.id, by, e.ViewingLinkRevoked(viewer))
    tokens.revoke_within(viewer, viewing_scope(league.id))
    Player.objects.filter(id=viewer).update(name="Revoked viewing link", is_active=False)
    screens.recheck_listeners(league.id)


def revoke_orphans(instance: Grant, **_: object) -> None:
    """When a role ends. Or a former organizer could go on reading by a link of their own making."""
    if instance.role not in (Role.ORGANIZER, Role.ADMIN):
        return
    issuer = instance.player_id
    issued = StoredEvent.objects.filter(
        stream__in=Viewer.objects.values("league"),
        type=e.ViewingLinkIssued.type_name(),
        actor=issuer,
    )
    for league in League.objects.filter(id__in=issued.values("stream"), deleted=False):
        if not roles.has_role(Caller(issuer, issuer), Role.ORGANIZER, scope=league.scope):
            events = store.read(aggregate.LEAGUE, league.id)
            theirs = (one.event for one in events if one.actor == issuer)
            links = [one.viewer for one in theirs if isinstance(one, e.ViewingLinkIssued)]
            for viewer in working(league).filter(player__in=links):
                revoke(league, None, viewer.player_id)
