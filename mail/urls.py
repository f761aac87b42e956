from django.urls import path

from mail import api

urlpatterns = [
    path("me/email", api.MyEmail.as_view()),
    path("sign-in-links", api.SignInLinks.as_view()),
    path("players/<uuid:player>/sign-in-link", api.PlayersSignInLink.as_view()),
]
