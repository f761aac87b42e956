from django.urls import path

from scoring.cards import api

urlpatterns = [
    path("decks/<uuid:deck>/statistics", api.Statistics.as_view()),
    path("decks/<uuid:deck>/letters", api.Letters.as_view()),
    path("decks/<uuid:deck>/letters/strike", api.StrikeLetter.as_view()),
    path("decks/<uuid:deck>/playtests", api.Playtests.as_view()),
    path("decks/<uuid:deck>/answers", api.Answers.as_view()),
    path("decks/<uuid:deck>/pairs", api.Pairs.as_view()),
    path("decks/<uuid:deck>/pairs/dismiss", api.Dismiss.as_view()),
]
