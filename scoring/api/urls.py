from django.urls import path

from scoring.api import leaderboards

urlpatterns = [
    path("leaderboards/<str:kind>", leaderboards.Leaderboard.as_view()),
    path("leaderboards/<str:kind>/me", leaderboards.AroundMe.as_view()),
]
