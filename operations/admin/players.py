"""Adds erasure to the players' admin, which sits too low to know of it."""

from collections.abc import Callable
from typing import cast
from uuid import UUID

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.admin import PlayerAdmin
from accounts.models import Player
from eventlog.errors import Refusal
from operations import erasure

admin.site.unregister(Player)


@admin.register(Player)
class ErasingPlayerAdmin(PlayerAdmin):
    actions = (*PlayerAdmin.actions, "erase_name", "erase_player")  # type: ignore[assignment]

    @admin.action(description=gettext_lazy("Erase their name"), permissions=["change"])
    def erase_name(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        effect = _("They play on, and may choose another name.")
        return self._erase(request, players, erasure.erase_name, _("Erase these names?"), effect)

    @admin.action(
        description=gettext_lazy("Erase them and all their answers"), permissions=["change"]
    )
    def erase_player(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        effect = _("Their names, answers, roles and ways to sign in go. Scores stay.")
        return self._erase(
            request, players, erasure.erase_player, _("Erase these players?"), effect
        )

    def _erase(
        self,
        request: HttpRequest,
        players: QuerySet[Player],
        erase: Callable[[UUID, UUID], None],
        question: str,
        effect: str,
    ) -> HttpResponse | None:
        if "confirmed" not in request.POST:
            context = {"title": question, "effect": effect, "players": players}
            context |= self.admin_site.each_context(request)
            return TemplateResponse(request, "admin/operations/erase_players.html", context)
        ids = set(players.values_list("id", flat=True))
        for id in ids:
            try:
                erase(id, cast(UUID, request.user.pk))
            except Refusal as refusal:
                self.message_user(request, refusal.detail, messages.ERROR)
                return None
            self.log_change(request, Player.objects.get(id=id), erase.__name__.replace("_", " "))
        self.message_user(request, _("Erased: %(count)s.") % {"count": len(ids)})
        return None
