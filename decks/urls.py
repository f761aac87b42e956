from django.urls import include, path

from decks.api import cards, decks, files, lists, review

within_deck = [
    path("publish", decks.Publish.as_view()),
    path("draft", decks.Draft.as_view()),
    path("lists", lists.Lists.as_view()),
    path("versions", decks.Versions.as_view()),
    path("changes", decks.Changes.as_view()),
    path("import", files.ImportCards.as_view()),
    path("export.csv", files.ExportCsv.as_view()),
    path("export.xlsx", files.ExportXlsx.as_view()),
    path("export.json", files.ExportJson.as_view()),
    path("export.pdf", files.ExportPdf.as_view()),
    path("review", review.Review.as_view()),
    path("review/dismiss", review.Dismiss.as_view()),
    path("near-duplicates", review.NearDuplicates.as_view()),
    path("cards", cards.Cards.as_view()),
    path("cards/<uuid:card>", cards.OneCard.as_view()),
    path("cards/<uuid:card>/rulings", cards.Rulings.as_view()),
    path("cards/<uuid:card>/rulings/<uuid:ruling>", cards.OneRuling.as_view()),
]

urlpatterns = [
    path("decks", decks.Decks.as_view()),
    path("decks/<uuid:deck>", decks.OneDeck.as_view()),
    path("decks/<uuid:deck>/", include(within_deck)),
]
