from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import Grant, Player, Token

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
    actions = ("revoke_tokens",)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The log refers to players for ever. They are erased instead."""
        return False

    @admin.action(description="Revoke all their tokens (a guest cannot get back in)")
    def revoke_tokens(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        revoked, _ = Token.objects.filter(player__in=players).delete()
        self.message_user(request, f"Tokens revoked: {revoked}.")
