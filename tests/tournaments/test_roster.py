import codecs

import pytest

from common.spreadsheets import write_csv, write_xlsx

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
        pytest.param(write_xlsx(ROWS[0], ROWS[1:], "Roster"), id="xlsx"),
    ],
)
def test_one_roster_however_it_is_saved(club, data):
    event = club.tournament(0)
    event.import_roster(data)
    assert entered(event) == NAMES


@pytest.mark.parametrize("encoding", ["windows-1252", "mac-roman"])
def test_a_guessed_encoding_is_reported_and_can_be_stated(club, encoding):
    event, data = club.tournament(0), saved(";", encoding)
    [warning] = event.import_roster(data, dry_run="true")["warnings"]
    assert "does not state its encoding" in warning
    assert "Neil;North Jos" in warning
    assert event.import_roster(data, encoding=encoding)["warnings"] == []
    assert entered(event) == NAMES


def test_an_unclear_roster_is_refused_with_its_columns_and_one_is_chosen(club):
    event, data = club.tournament(0), b"Wer;Verein\nAda Moss;Nord\nBo Finch;Ost"
    upload = {"file": ("roster.csv", data)}
    problem = club.organizer.send("POST", f"{event.path}/roster", files=upload).json()
    assert [c["sample"][0] for c in problem["layout"]["columns"]] == ["Wer", "Verein"]
    report = event.import_roster(data, columns="Wer", division_column="B")
    assert (report["layout"]["chosen"], report["division_column"]) == (["A"], "B")
    assert entered(event) == ["Ada Moss", "Bo Finch"]


def test_a_second_import_says_who_has_entered_and_leaves_them_out(club):
    event = club.tournament(0)
    event.import_roster(b"Ada Moss\nSam Lee")
    data = b"ada moss\nSam Lee\nSam Lee\nBo Finch"
    preview = event.import_roster(data, dry_run="true", skip_entered="false")
    assert (preview["added"], [line["row"] for line in preview["already_entered"]]) == (4, [1, 2])
    assert event.import_roster(data)["added"] == 2
    assert event.import_roster(data)["added"] == 0
    assert entered(event) == ["Ada Moss", "Sam Lee", "Sam Lee", "Bo Finch"]


def test_a_roster_brings_divisions(club):
    event = club.tournament(0)
    event.import_roster(b"Name,Division\nAda,Juniors\nBo,juniors\nCy,\nDi,Open")
    entrants = club.organizer.all(f"{event.path}/entrants")
    assert [entrant["division"] for entrant in entrants] == ["Juniors", "Juniors", None, "Open"]
    many = "Name,Division\n" + "".join(f"Player {n},Group {n}\n" for n in range(19))
    path = f"{event.path}/roster?dry_run=true"
    assert club.organizer.refusal("POST", path, files={"file": many.encode()})[0] == 400


def test_a_near_name_is_offered_and_joined_only_if_chosen(club):
    [bears] = club.tournament(0).import_roster(b"Quizzly Bears")["entrants"]
    event, data = club.tournament(0), b"Name\nQuizly Bears"
    preview = event.import_roster(data, dry_run="true")
    [line] = preview["entrants"]
    assert (line["new"], line["similar"][0]["id"]) == (True, bears["player"])
    assert "Did you mean “Quizzly Bears”?" in preview["warnings"][0]
    for wrong in ("2:x", f"9:{bears['player']}", f"2:{event.id}"):
        path = f"{event.path}/roster?members={wrong}"
        assert club.organizer.refusal("POST", path, files={"file": data})[0] == 400
    assert event.import_roster(data, members=f"2:{bears['player']}")["members"] == 1
    assert entered(event) == ["Quizzly Bears"]


def test_the_family_filter_names_the_row_of_a_rude_name(club):
    club.organizer.patch(club.path, {"family_filter": True})
    path = f"{club.tournament(0).path}/roster"
    problem = club.organizer.send("POST", path, files={"file": b"Ada\nShit Head"}).json()
    assert [error["row"] for error in problem["errors"]] == [2]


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
