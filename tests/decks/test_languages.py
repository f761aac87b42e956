"""The admin in its reader's language."""

from django.utils import translation

from decks.models import Deck
from decks.review import drafts
from tests.support.decks import AdminClient, Curated


def test_the_switch_returns_to_the_page_in_another_language(curator):
    desk, decks = AdminClient(curator), "/admin/decks/deck/"
    assert b'name="language" value="de"' in desk.get(decks).content
    page = desk.post("/language", {"language": "de", "next": decks}, follow=True)
    assert (page.request["PATH_INFO"], page["Content-Language"]) == (decks, "de")
    elsewhere = desk.post("/language", {"language": "en", "next": "//elsewhere.test/"})
    assert "Location" not in elsewhere


def test_a_review_is_not_kept_in_its_first_readers_language(curator):
    deck = Curated(curator, "double_ditto")
    curator.post(
        f"/decks/{deck.id}/cards", {"text": "Quelque chose que l'on trouve dans la cuisine"}
    )
    stored = Deck.objects.get(id=deck.id)
    assert "French" in drafts.of_draft(stored, []).warnings[0].detail
    with translation.override("de"):
        assert "Französisch" in drafts.of_draft(stored, []).warnings[0].detail


def test_a_downloads_language_does_not_outlast_it(curator):
    deck = Curated(curator)
    deck.upload(["Fruits"])
    assert curator.send("GET", f"{deck.path}/export.pdf?lang=de").status_code == 200
    assert translation.get_language() == "en"
