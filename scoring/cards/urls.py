from django.urls import path

from scoring.cards import api

urlpatterns = [
    path("decks/<uuid:deck>/statistics", api.Statistics.as_view()),
    path("decks/<uuid:deck>/pairs", api.Pairs.as_view()),
    path("decks/<uuid:deck>/pairs/dismiss", api.Dismiss.as_view()),
]
