import secrets
from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import sign_in_links
from accounts.models import Grant, Player, Token
from common.http.addresses import public_url

admin.site.unregister(Group)  # grants take their place


class Grants(admin.TabularInline):
    model = Grant
    extra = 0


@admin.register(Player)
class PlayerAdmin(UserAdmin):
    list_display = ("name", "username", "created", "is_active")
    list_filter = ("grants__role", "is_active")
    search_fields = ("name", "username", "=id")
    ordering = ("-created",)
    filter_horizontal = ()
    readonly_fields = ("id", "created")
    fieldsets = (
        (
            None,
            {"fields": ("id", "name", "username", "password", "listed", "is_active", "created")},
        ),
    )
    add_fieldsets = ((None, {"fields": ("name", "username", "password1", "password2")}),)
    inlines = (Grants,)
    actions = ("issue_sign_in_links", "revoke_tokens")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The log refers to players for ever. They are erased instead."""
        return False

    @admin.action(
        description=gettext_lazy("Issue a sign-in link (works once, for a day)"),
        permissions=["change"],
    )
    def issue_sign_in_links(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse:
        """As a page of its own, since a message would be stored in a cookie."""
        lines = []
        for player in players.filter(is_active=True):
            secret = secrets.token_urlsafe(32)
            sign_in_links.issue(player.id, secret, sign_in_links.BY_HAND)
            self.log_change(request, player, "sign-in link")
            lines.append(f"{player.name}\n{public_url(request, sign_in_links.PATH + secret)}")
        text = "\n\n".join(lines) or _("These accounts are closed.")
        return HttpResponse(text, content_type="text/plain; charset=utf-8")

    @admin.action(description=gettext_lazy("Revoke all their tokens (a guest cannot get back in)"))
    def revoke_tokens(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        sign_in_links.revoke(*players.values_list("id", flat=True))
        revoked = Token.objects.filter(player__in=players).delete()[0]
        self.message_user(request, _("Tokens revoked: %(revoked)s.") % {"revoked": revoked})
