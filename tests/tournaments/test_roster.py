import codecs

import pytest

from common.spreadsheets import write_csv, write_xlsx
from tournaments.roster import read_roster

NAMES = ["Zoë O’Neil", "José Núñez", "Ben Ng"]
ROWS = [["Name", "Club"], *([name, "North"] for name in NAMES)]


def saved(separator=",", encoding="utf-8"):
    return "\r\n".join(separator.join(row) for row in ROWS).encode(encoding)


def entered(event):
    return [entrant["name"] for entrant in event.organizer.all(f"{event.path}/entrants")]


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(saved(), id="commas"),
        pytest.param(saved("\t"), id="tabs"),
        pytest.param(saved(";"), id="semicolons"),
        pytest.param(codecs.BOM_UTF8 + saved(), id="bom"),
        pytest.param(saved("\t", "utf-16"), id="utf-16"),
        pytest.param(saved(";", "cp1252"), id="windows-1252"),
        pytest.param(write_xlsx(ROWS[0], ROWS[1:], "Roster"), id="xlsx"),
    ],
)
def test_one_roster_however_it_is_saved(club, data):
    event = club.tournament(0)
    event.import_roster(data)
    assert entered(event) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Ana Li\nBen Ng\n",
        "1. Ana Li\n2. Ben Ng",
        "- Ana Li\n- Ben Ng",
        "#,Player\n1,Ana Li\n2,Ben Ng",
        "Timestamp,First name,Last name\n9:00,Ana,Li\n9:05,Ben,Ng",
        "Surname,Name\nLi,Ana\nNg,Ben",
        "Name,First name\nLi,Ana\nNg,Ben",
        "Full name,First name,Last name\nAna Li,Ana,Li\nBen Ng,Ben,Ng",
        "Spring Open\n\nName,Paid\nAna Li,yes\n,no\nBen Ng,yes",
        "Name,Paid\nAna Li,5\nBen Ng,5\nTotal,10",
    ],
)
def test_the_layouts_that_organizers_keep(text):
    assert read_roster(text.encode(), "roster.csv").names == ["Ana Li", "Ben Ng"]


def test_both_parts_of_a_name_are_kept_even_if_alike():
    text = b"First name,Last name\nLee,Lee\nAnne Marie,Ma"
    assert read_roster(text, "roster.csv").names == ["Lee Lee", "Anne Marie Ma"]


def test_an_unknown_heading_is_pointed_out():
    [warning] = read_roster(b"Who\nAna Li\nBen Ng", "roster.csv").warnings
    assert "Row 1, “Who”, was read as a player" in warning
    assert read_roster(b"Ana\nBen\nCy", "roster.csv").warnings == []


def test_two_people_of_one_name_are_two_entrants_and_the_preview_equals_the_result(api, club):
    ben, event = club.tournament(2)["Ben"], club.tournament(0)
    data = b"Name\nSam Lee\nben\nSam Lee\nBen\n"
    preview = event.import_roster(data, dry_run="true")
    assert entered(event) == []
    result = event.import_roster(data)
    assert entered(event) == ["Sam Lee", "Ben", "Sam Lee", "Ben"]
    assert (result["added"], result["members"], result["entrants"][1]["player"]) == (4, 1, ben.id)
    assert [warning[:21] for warning in result["warnings"]] == [
        "Row 4: “Sam Lee” is l",
        "Row 5: “Ben” is liste",
    ]

    for line in result["entrants"]:
        if line["new"]:
            assert api.post("/tokens", {"link": line["link"]})["player"]["id"] == line["player"]
            line |= {"player": None, "link": None}
    assert result == preview


def test_a_retried_import_shows_the_same_links(club):
    event = club.tournament(0)
    options = {"files": {"file": ("roster.csv", saved())}, "headers": {"Idempotency-Key": "k"}}
    assert event.post("/roster", **options) == event.post("/roster", **options)
    assert entered(event) == NAMES


def test_a_name_stays_text_and_imports_back_unchanged(club):
    event, names = club.tournament(0), ["=1+1", "<b>x</b>", "Lee, Sam", "007"]
    event.import_roster(write_csv(["name"], [[name] for name in names]))
    assert entered(event) == names


def test_every_faulty_row_is_named_and_nobody_is_entered(club):
    event = club.tournament(0)
    data = f"Name\nAna\n{'x' * 41}\nBen\n{'y' * 50}".encode()
    problem = club.organizer.send("POST", f"{event.path}/roster", files={"file": data}).json()
    assert (problem["status"], [error["row"] for error in problem["errors"]]) == (400, [3, 5])
    assert entered(event) == []


def test_a_tournament_holds_2000_entrants(club):
    event = club.tournament(1)
    for rows, refusal in ((2001, (413, "too_large")), (2000, (409, "tournament_full"))):
        data = "\n".join(f"Player {number}" for number in range(rows)).encode()
        assert (
            club.organizer.refusal("POST", f"{event.path}/roster", files={"file": data}) == refusal
        )
