from django.urls import path, register_converter
from django.urls.converters import StringConverter

from accounts import api


class InstallationRole(StringConverter):
    regex = "organizer|curator|admin"


register_converter(InstallationRole, "installation_role")

urlpatterns = [
    path("players", api.Players.as_view()),
    path("players/<uuid:player>/roles/<installation_role:role>", api.PlayerRole.as_view()),
    path("tokens", api.Tokens.as_view()),
    path("tokens/current", api.CurrentToken.as_view()),
    path("me/account", api.MyAccount.as_view()),
    path("me/tokens", api.MyTokens.as_view()),
    path("me/tokens/<uuid:token>", api.MyToken.as_view()),
]
