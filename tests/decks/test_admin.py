import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from decks.models import Card, Deck
from tests.support.decks import AdminClient, Curated, prompts

CARDS = "/admin/decks/card/"


@pytest.fixture
def desk(curator):
    return AdminClient(curator)


def page(deck, name):
    return f"/admin/decks/deck/{deck.id}/{name}"


def shown(response):
    assert response.status_code == 200
    return html.unescape(response.content.decode())


def act(desk, deck, action, texts, **answer):
    chosen = Card.objects.filter(deck_id=deck.id, text__in=texts).values_list("id", flat=True)
    form = {"action": action, "_selected_action": list(chosen), "answered": "yes", **answer}
    return shown(desk.post(f"{CARDS}?deck={deck.id}&status=all", form, follow=True))


def test_pasted_cards_are_previewed_and_then_added(desk, curator):
    deck = Curated(curator, "scattergories")
    pasted = "List 1\r\n" + "\r\n".join(f"{n}. {text}" for n, text in enumerate(prompts(12), 1))
    preview = desk.post(page(deck, "import/"), {"pasted": pasted}, follow=True)
    assert "Add 12 cards" in shown(preview)
    assert deck.texts() == []

    added = desk.post(preview.redirect_chain[-1][0], follow=True)
    assert "12 added" in shown(added)
    assert deck.texts(list="List 1") == prompts(12)


def test_errors_are_listed_and_the_pasted_text_is_kept(desk, curator):
    deck = Curated(curator)
    text = shown(desk.post(page(deck, "import/"), {"pasted": "Fruits\n" + "x" * 201}))
    assert "<td>2</td><td>The card has 201 characters" in text
    assert "Fruits\nxxx" in text

    large = SimpleUploadedFile("a.txt", "\n".join(prompts(20_001)).encode())
    assert "more than 20,000 rows" in shown(desk.post(page(deck, "import/"), {"file": large}))


def test_publishing_says_why_not(desk, curator):
    deck = Curated(curator, "scattergories")
    deck.upload(["List 1", *prompts(2)])
    assert "“List 1” needs 3 to 20 cards, and has 2" in shown(desk.post(page(deck, "publish/")))
    assert curator.get(deck.path)["version"] is None


def test_bulk_actions(desk, curator):
    deck = Curated(curator, "scattergories").publish(prompts(24))
    act(desk, deck, "add_tags", prompts(3), answer="Easy, kids")
    act(desk, deck, "remove_tags", prompts(1), answer="easy")
    assert deck.texts(tag="easy") == ["Prompt 2", "Prompt 3"]

    act(desk, deck, "retire", prompts(2))
    act(desk, deck, "restore", prompts(1))
    assert deck.texts(retired=True) == ["Prompt 2"]

    act(desk, deck, "move", prompts(24)[12:], answer="")
    assert deck.texts(list="") == prompts(24)[12:]
    assert "New lists: 1" in act(desk, deck, "make_lists", prompts(24))

    deck.upload(["Mistake"])
    assert "kept, as games may have used them: 1" in act(
        desk, deck, "delete", ["Mistake", "Prompt 1"]
    )
    assert len(deck.texts()) == 23


def test_a_card_is_edited_and_ruled_on(desk, curator, django_capture_on_commit_callbacks):
    deck = Curated(curator)
    deck.upload(["Fruits", "Café drinks"])
    card = Card.objects.get(text="Fruits")
    url = f"{CARDS}{card.id}/change/"
    form = {"rulings-TOTAL_FORMS": 1, "rulings-INITIAL_FORMS": 0, "rulings-0-same": "False"}
    form |= {"rulings-0-a": "tea", "rulings-0-b": "chai", "examples": "tea\r\ncoffee"}

    assert "already in the deck" in shown(desk.post(url, form | {"text": "café drinks"}))
    assert "always match" in shown(desk.post(url, form | {"text": "x", "rulings-0-b": "Tea"}))
    with django_capture_on_commit_callbacks(execute=True):
        saved = desk.post(url, form | {"text": "Cafe drinks"})
    assert "nearly the same as “Café drinks”" in str(list(saved.wsgi_request._messages))
    assert curator.get(deck.card("Cafe drinks"))["examples"] == ["tea", "coffee"]
    assert [(r.a, r.b, r.same) for r in card.rulings.all()] == [("tea", "chai", False)]

    desk.post(page(deck, "review/"), {"action": "retire", "text": "Cafe drinks"})
    assert deck.texts() == ["Café drinks"]


def hidden(text, name):
    return {name: re.search(f'name="{name}" value="(\\w+)"', text)[1]}


def test_a_ruling_is_the_same_in_any_language(desk, curator):
    Curated(curator).upload(["Drinks"])
    card = Card.objects.get(text="Drinks")
    form = {"rulings-TOTAL_FORMS": 1, "rulings-INITIAL_FORMS": 0, "rulings-0-same": "True"}
    form |= {"rulings-0-a": "tea", "rulings-0-b": "chai", "text": "Drinks"}
    desk.post(f"{CARDS}{card.id}/change/", form, headers={"Accept-Language": "de"})
    assert card.rulings.get().same


def test_a_card_form_shows_what_a_colleague_saved_meanwhile(desk, curator):
    deck = Curated(curator)
    deck.upload(["Fruits"])
    url = f"{CARDS}{Card.objects.get().id}/change/"
    form = {"text": "Fruits", "tags": "mine", "rulings-TOTAL_FORMS": 0, "rulings-INITIAL_FORMS": 0}
    form |= hidden(shown(desk.get(url)), "stamp")
    curator.patch(deck.card("Fruits"), {"text": "Red fruits"})

    conflict = shown(desk.post(url, form))
    assert "Someone else changed this card" in conflict
    assert "It is now: Red fruits" in conflict
    assert deck.texts() == ["Red fruits"]
    desk.post(url, form | hidden(conflict, "stamp"))
    assert deck.texts(tag="mine") == ["Fruits"]


def test_a_deck_form_does_not_undo_a_colleagues_archiving(desk, curator):
    deck = Curated(curator)
    form = {"name": "Quiz", "language": "en", "audience": "family"}
    form |= hidden(shown(desk.get(page(deck, "change/"))), "stamp")
    curator.patch(deck.path, {"archived": True})
    assert "It is now: ticked" in shown(desk.post(page(deck, "change/"), form))
    assert curator.get(deck.path)["archived"]


def test_publishing_shows_first_what_changed_meanwhile(desk, curator):
    deck = Curated(curator)
    deck.upload(prompts(60))
    form = hidden(shown(desk.get(page(deck, "publish/"))), "revision")
    deck.upload(["Unfinished"])
    conflict = shown(desk.post(page(deck, "publish/"), form))
    assert "nothing was published" in conflict
    assert "Unfinished" in conflict
    desk.post(page(deck, "publish/"), hidden(conflict, "revision"))
    assert curator.get(deck.path)["card_count"] == 61


def test_retiring_from_statistics_says_that_games_need_a_new_version(desk, curator):
    deck = Curated(curator).publish(prompts(60))
    form = {"action": "retire", "_selected_action": Card.objects.get(text="Prompt 1").id}
    url = f"/admin/cards/cardstatistics/?deck={deck.id}&play=never"
    assert "deal the same cards as before until you" in shown(desk.post(url, form, follow=True))


def test_lists_are_given_letters_and_are_not_doubled_by_case(desk, curator):
    deck = Curated(curator, "scattergories")
    deck.upload(["Liste 1", *prompts(4), "Liste 2", *prompts(3, "More")])
    act(desk, deck, "move", ["Prompt 1"], answer="liste 2")
    desk.post(page(deck, "lists/"), {"name": "Liste 2", "was": "", "never_rolled": "Q X"})
    assert {
        row["name"]: (row["size"], row["never_rolled"]) for row in curator.all(f"{deck.path}/lists")
    } == {
        "Liste 1": (3, ""),
        "Liste 2": (4, "Q X"),
    }


def test_an_unclear_file_lists_its_columns_and_one_is_chosen(desk, curator):
    url, form = page(Curated(curator), "import/"), {"pasted": "Wer\tIdee\nAna\tObst\nBen\tTiere"}
    assert "Obst · Tiere" in shown(desk.post(url, form))
    assert "Add 2 cards" in shown(desk.post(url, form | {"column": "Idee"}, follow=True))


def test_a_name_that_another_deck_has_is_refused(desk, curator):
    Curated(curator)
    form = {"name": "PUB NIGHT", "kind": "double_ditto", "language": "en", "audience": "kids"}
    assert "is called “Pub night”" in shown(desk.post("/admin/decks/deck/add/", form))


def test_a_new_deck_leads_to_adding_cards(desk):
    form = {"name": "Quiz", "kind": "double_ditto", "language": "en", "audience": "kids"}
    response = desk.post("/admin/decks/deck/add/", form | {"_save": "Save"})
    assert response.url == page(Deck.objects.get(name="Quiz"), "import/")


def test_markup_stays_text_on_every_page(desk, curator):
    markup = "<b>x</b>"
    deck = Curated(curator, "scattergories", name=markup, tags=[markup])
    rows = [f"{text},{markup},{markup}" for text in [markup, "<b>é</b>", "<b>e</b>", *prompts(9)]]
    deck.upload(["text,list,tags", *rows], "<b>x.csv")
    preview = desk.post(page(deck, "import/"), {"pasted": f"{markup} too"}).url
    for url in [
        *(page(deck, name) for name in ("change/", "import/", "lists/", "publish/", "review/")),
        *(preview, "/admin/decks/deck/", CARDS, f"{CARDS}?deck={deck.id}&q=B"),
        f"{CARDS}{Card.objects.get(text=markup).id}/change/",
    ]:
        text = desk.get(url).content.decode()
        assert "&lt;b&gt;x" in text, url
        assert "<b>" not in text, url


def test_the_admin_is_closed_to_others(api, curator):
    deck = Curated(curator)
    client = AdminClient(api.staff("organizer"))
    for name in ("change/", "import/", "lists/", "publish/", "review/", "export.csv"):
        assert client.get(page(deck, name)).url.startswith("/admin/login/")
