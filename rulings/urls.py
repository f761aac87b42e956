from django.urls import path

from rulings.api import disputes, precedents, rulings

TOURNAMENT = "tournaments/<uuid:tournament>"
ROUND = f"{TOURNAMENT}/rounds/<int:round>"
PRECEDENTS = "leagues/<uuid:league>/precedents"

urlpatterns = [
    path(f"{ROUND}/rulings", rulings.Rulings.as_view()),
    path(f"{ROUND}/rulings/<uuid:ruling>/withdraw", rulings.Withdraw.as_view()),
    path(f"{ROUND}/disputes", disputes.Disputes.as_view()),
    path(f"{TOURNAMENT}/unusual-matches", disputes.UnusualMatches.as_view()),
    path("rooms/<uuid:room>/unusual-matches", disputes.UnusualMatchesInRoom.as_view()),
    path(PRECEDENTS, precedents.Precedents.as_view()),
    path(f"{PRECEDENTS}/strike", precedents.Strike.as_view()),
    path(f"{PRECEDENTS}/restore", precedents.Restore.as_view()),
    path("decks/<uuid:deck>/precedents", precedents.Shared.as_view()),
]
