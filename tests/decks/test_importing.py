import io
import json

import openpyxl
import pypdf
import pytest
from django.core.management import CommandError, call_command

from decks import editing
from decks.importing import storing
from decks.models import Card, Deck, Import
from tests.support.decks import Curated, prompts


def test_a_dry_run_stores_nothing_and_equals_the_result(curator):
    deck = Curated(curator)
    file = ["A child's toys", "Fruits", "a child’s TOYS", "Fruits."]
    preview = deck.upload(file, dry_run=True)
    assert (preview["added"], preview["duplicates"]) == (2, 2)
    assert deck.texts() == []
    assert deck.upload(file) == preview
    assert deck.texts() == preview["cards"] == ["A child's toys", "Fruits"]


@pytest.mark.parametrize("kind", ["double_ditto", "scattergories"])
def test_importing_twice_adds_nothing(curator, kind):
    deck = Curated(curator, kind)
    deck.upload(prompts(30))
    again = deck.upload(prompts(30))
    assert (again["added"], again["duplicates"], len(deck.cards())) == (0, 30, 30)


def test_a_retried_import_gets_its_first_report(curator):
    deck = Curated(curator)
    first, retry = (deck.upload(prompts(3), headers={"Idempotency-Key": "k"}) for _ in range(2))
    assert first == retry
    assert first["added"] == 3


def test_one_bad_row_stores_nothing(curator):
    deck = Curated(curator)
    response = deck.send(["Fruits", "x" * 201, "Towns", "a\0b"])
    assert response.status_code == 400
    assert [error["row"] for error in response.json()["errors"]] == [2, 4]
    assert deck.texts() == []


def test_an_oversized_file_is_refused(curator):
    deck = Curated(curator)
    assert deck.send(b"a" * (5 * 2**20 + 1)).status_code == 413
    assert deck.send(prompts(20_001)).status_code == 413


def test_near_duplicates_are_added_with_a_warning(curator):
    deck = Curated(curator)
    deck.upload(["Café drinks", "Farm animals"])
    report = deck.upload(["Cafe drinks", "Board games"])
    assert report["added"] == 2
    assert report["near_duplicates"] == [{"text": "Cafe drinks", "resembles": "Café drinks"}]
    [pair] = curator.all(f"{deck.path}/near-duplicates")
    assert (pair["card"]["text"], pair["resembles"]["text"]) == ("Cafe drinks", "Café drinks")


def test_lists_are_named_in_the_curators_language(curator):
    deck, german = Curated(curator, "scattergories"), {"Accept-Language": "de"}
    assert deck.upload(prompts(12), headers=german)["lists"] == {"Liste 1": 12}
    assert deck.upload(prompts(12, "Mehr"), headers=german)["lists"] == {"Liste 2": 12}


def test_a_flat_pool_is_split_into_lists_and_spares_join_the_next(curator):
    deck = Curated(curator, "scattergories")
    report = deck.upload(prompts(30))
    assert report["lists"] == {"List 1": 12, "List 2": 12}
    assert "Cards in no list: 6" in report["warnings"][0]
    assert curator.post(f"{deck.path}/publish")["card_count"] == 24

    deck.upload(prompts(6, "More"))
    assert deck.texts(list="List 3") == prompts(30)[24:] + prompts(6, "More")


@pytest.mark.parametrize(
    ("sizes", "lists"), [((5, 19), [5, 19]), ((2, 22), [12, 12]), ((12, 24), [12, 12, 12])]
)
def test_unnamed_groups_become_lists_that_can_be_played(curator, sizes, lists):
    deck = Curated(curator, "scattergories")
    groups = [prompts(size, word) for size, word in zip(sizes, ["Animal", "Town"], strict=True)]
    assert list(deck.upload(json.dumps({"ideas": groups}), "a.json")["lists"].values()) == lists
    assert curator.post(f"{deck.path}/publish")["card_count"] == sum(sizes)


def test_a_few_categories_make_one_short_list(curator):
    assert Curated(curator, "scattergories").upload(prompts(8))["lists"] == {"List 1": 8}


def test_words_that_differ_by_a_sharp_s_are_two_cards(curator):
    report = Curated(curator, language="de").upload(["Masse", "Maße", "maße"])
    assert report["cards"] == ["Masse", "Maße"]


@pytest.mark.parametrize("format", ["csv", "xlsx", "json"])
def test_short_and_long_lists_and_their_letters_are_exported(curator, format):
    original, copy = Curated(curator, "scattergories"), Curated(curator, "scattergories")
    original.upload(["Zoo (never Q, CH)", *prompts(3), "List 2", *prompts(20, "Town")])
    copy.upload(original.export(format), f"deck.{format}")
    assert curator.all(f"{copy.path}/lists") == [
        {"name": "Zoo", "size": 3, "never_rolled": "Q, CH"},
        {"name": "List 2", "size": 20, "never_rolled": ""},
    ]


def test_the_pdf_has_a_lists_letters_and_a_line_for_each_category(curator):
    deck = Curated(curator, "scattergories")
    deck.upload(["Zoo (never Q, X)", *prompts(20)])
    first, last = (p.extract_text() for p in pypdf.PdfReader(io.BytesIO(deck.export("pdf"))).pages)
    assert "Roll again for Q, X" in first
    assert last.split().count("20") == 3


def test_a_second_list_1_is_a_list_of_its_own_and_may_share_a_category(curator):
    deck = Curated(curator, "scattergories")
    deck.upload(["List 1", "Fruits", *prompts(11)])
    second = ["List 1", "Fruits", *prompts(11, "More")]
    assert deck.upload(second)["lists"] == {"List 1 (2)": 12}
    assert deck.upload(second)["added"] == 0
    assert deck.upload(["List 9", *second[1:]])["added"] == 0


def test_an_import_does_not_bring_back_a_retired_card(curator):
    deck = Curated(curator)
    deck.upload(["Fruits"])
    curator.patch(deck.card("Fruits"), {"retired": True})
    assert "stay retired" in deck.upload(["Fruits"])["warnings"][0]
    assert deck.texts() == []


def test_cards_are_hidden_until_all_are_in_and_a_failure_leaves_none(curator, monkeypatch):
    deck = Curated(curator)
    seen = []

    def fail(*_):
        seen.extend([Card.objects.count(), Card._base_manager.count()])
        raise OSError("disk full")

    monkeypatch.setattr(storing, "_switch_over", fail)
    assert deck.send(prompts(600)).status_code == 500
    assert seen == [0, 600]
    assert (Card._base_manager.count(), Import.objects.count()) == (0, 0)


def test_a_card_added_during_an_import_is_not_added_twice(curator, monkeypatch):
    deck = Curated(curator)
    switch_over = storing._switch_over

    def after_another_curator(*args):
        if not Card.objects.exists():
            editing.save_card(Card(deck_id=deck.id, text="Fruits"), by=None)
        return switch_over(*args)

    monkeypatch.setattr(storing, "_switch_over", after_another_curator)
    assert deck.upload(["Fruits", "Towns"])["cards"] == ["Towns"]
    assert deck.texts() == ["Fruits", "Towns"]


AWKWARD = [
    *("=1+1", "+1+1", "-1", "@home", "'=1+1'x", "<b>x</b>", "007", "1984", "List 1", "prompt"),
    *("1. FC Köln players", "2. Liga clubs", '"Quoted"', 'a\\"b', "a; b, c", "Виды сыра", "🧀"),
]


@pytest.mark.parametrize("format", ["csv", "xlsx", "json"])
@pytest.mark.parametrize("kind", ["double_ditto", "scattergories"])
def test_an_export_imports_back_unchanged(curator, kind, format):
    def contents(deck):
        return sorted(([card[k] for k in card if k != "id"] for card in deck.cards()), key=str)

    original, copy = Curated(curator, kind), Curated(curator, kind)
    cards = [{"text": text, "tags": ["=a", "b"], "examples": ["x, y", "z"]} for text in AWKWARD]
    original.upload(json.dumps(cards), "deck.json")
    copy.upload(original.export(format), f"deck.{format}")
    assert sorted(copy.texts()) == sorted(AWKWARD)
    assert contents(copy) == contents(original)


def test_no_export_holds_a_formula(curator):
    deck = Curated(curator, name="=2+2")
    deck.upload(["=1+1"])
    assert deck.export("csv").splitlines()[1].startswith(b'"\'=1+1"')
    cell = openpyxl.load_workbook(io.BytesIO(deck.export("xlsx"))).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


@pytest.mark.parametrize(
    ("kind", "sheet"), [("double_ditto", "Answer 2"), ("scattergories", "Round 3")]
)
def test_the_pdf_has_the_cards_and_an_answer_sheet(curator, kind, sheet):
    cards = ["<b>x</b>", "Виды сыра", "Żółć", "チーズ", *prompts(7), "தமிழ்"]
    deck = Curated(curator, kind)
    deck.upload(cards)
    first, last = (p.extract_text() for p in pypdf.PdfReader(io.BytesIO(deck.export("pdf"))).pages)
    assert [card for card in cards if card not in first] == ["தமிழ்"]
    assert "the font lacks" in first
    assert sheet in last


def test_the_command_reports_as_json(db, tmp_path):
    def run(*options):
        file = tmp_path / "deck.txt"
        file.write_text("\n".join(prompts(60)))
        arguments = [file, "--kind=double_ditto", "--name=Pub night", *options]
        call_command("import_deck", *arguments, stdout=(out := io.StringIO()))
        return json.loads(out.getvalue())

    assert run("--dry-run")["added"] == 60
    assert not Deck.objects.exists()
    assert run()["added"] == 60
    again = run("--publish")
    assert (again["added"], again["version"], Deck.objects.count()) == (0, 1, 1)


def test_the_command_creates_no_deck_for_a_bad_file(db, tmp_path):
    (file := tmp_path / "deck.txt").write_text("Fruits\n" + "x" * 300)
    out = io.StringIO()
    with pytest.raises(CommandError, match="Row 2"):
        call_command("import_deck", file, "--kind=double_ditto", "--name=Pub night", stdout=out)
    assert json.loads(out.getvalue())["errors"][0]["row"] == 2
    assert not Deck.objects.exists()
