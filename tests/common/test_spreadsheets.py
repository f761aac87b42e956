import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.spreadsheets import MAX_BYTES, BadFile, read_table, write_csv, write_xlsx
from eventlog.errors import TooLarge
from tests.support.workbooks import workbook

COLUMNS = {"name": ["name", "player"], "club": ["club"]}
ROSTER = [("Zoë O’Neil", "North"), ("Müller, Jörg", "South"), ("Ana", "")]


def read(data, filename="roster.csv"):
    table = read_table(data.encode() if isinstance(data, str) else data, filename, COLUMNS)
    assert not table.errors
    return [(table.cell(row, "name"), table.cell(row, "club")) for row in table.rows]


def names(data, filename="roster.csv"):
    return [name for name, _ in read(data, filename)]


def repacked(data, part, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
            for name in old.namelist():
                new.writestr(name, change(old.read(name)) if name == part else old.read(name))
        return out.getvalue()


@pytest.mark.parametrize("separator", [",", ";", "\t", ", ", "|"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_separator_and_encoding_gives_the_same_rows(separator, encoding):
    lines = [f"Name{separator}Club", *(f'"{name}"{separator}{club}' for name, club in ROSTER)]
    assert read("\r\n".join(lines).encode(encoding)) == ROSTER


@pytest.mark.parametrize(
    ("encoding", "lines"),
    [
        ("cp1251", ["Виды сыра", "Что лежит в холодильнике", "Домашние животные"]),
        ("cp932", ["チーズの種類", "冷蔵庫にあるもの", "好きな動物の名前"]),
        ("cp1250", ["Rzeczy w łazience", "Słodkie owoce", "Zwierzęta żyjące w lesie"]),
        ("cp1252", ["Café"]),
        ("cp1252", ["Harold Porter", "Keith Jones", "Tyler Sanchez", "Pat O’Neil"]),
        ("cp1252", ["Ada Moss", "Noël Day"]),
        ("cp1252", ["Ada Moss", "Iñaki Ruiz"]),
        ("cp1250", ["Věci v řece"]),
        ("cp1250", ["Łukasz Nowak", "Małgorzata Żak"]),
        ("cp1254", ["Işıl Yılmaz", "Çağrı Öztürk"]),
        ("cp932", ["山田太郎", "佐藤花子"]),
    ],
)
def test_an_old_encoding_is_guessed_and_the_guess_is_reported(encoding, lines):
    table = read_table("\n".join(["Name", *lines]).encode(encoding), "a.txt", COLUMNS)
    assert [row.cells[0] for row in table.rows] == lines
    assert "does not state its encoding" in table.warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_stray_byte_in_utf_8_is_refused_with_its_row(encoding, end):
    with pytest.raises(BadFile, match="Row 3: This row has a character that is not UTF-8"):
        read(f"Name{end}Zoë{end}".encode(encoding) + "Émile".encode("cp1252"))


def test_a_mark_of_utf_8_outweighs_any_number_of_stray_bytes():
    with pytest.raises(BadFile, match="Row 2: This row has a character that is not UTF-8"):
        read("Name\n".encode("utf-8-sig") + "Émile\nZoë".encode("cp1252"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_is_read_by_its_mark_and_refused_without_one(encoding):
    assert names("\ufeffZoë\nAna".encode(encoding)) == ["Zoë", "Ana"]
    with pytest.raises(BadFile, match="Save it as CSV"):
        read("Zoë\nAna".encode(encoding))


def test_hidden_and_filtered_rows_are_left_out_and_named():
    def hiding(*rows):
        book = openpyxl.load_workbook(io.BytesIO(workbook(Class=[["Name"], ["A"], ["B"], ["C"]])))
        for row in rows:
            book["Class"].row_dimensions[row].hidden = True
        book.save(out := io.BytesIO())
        return out.getvalue()

    table = read_table(hiding(2, 4, 9), "a.xlsx", COLUMNS)
    assert [(row.number, row.cells) for row in table.rows] == [(3, ["B"])]
    assert table.warnings == ["Hidden or filtered rows of “Class” were left out: 2, 4."]
    with pytest.raises(BadFile, match="Every row is hidden"):
        read(hiding(2, 3, 4))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Garfield, James\nAna\nBush, George", ["Garfield, James", "Ana", "Bush, George"]),
        ("name\nGarfield, James\nAna", ["Garfield, James", "Ana"]),
        ("Garfield, James,\nAna,\n,\n", ["Garfield, James", "Ana"]),
        ('"Big \\"Al\\", Jr",\n"Ana",\n', ['Big "Al", Jr', "Ana"]),
        ('"Big Al" Smith\n"Big ""Bo"""', ['"Big Al" Smith', 'Big "Bo"']),
        ('name,club\n"Ana\nMaria",x\nBen,y', ["Ana Maria", "Ben"]),
        ('name,club\n"Ana,x\nBen,y', ['"Ana', "Ben"]),
        ("Ana\nBen, player\nCy\nDi", ["Ana", "Ben, player", "Cy", "Di"]),
        ("1,Ana\n2,Ben", ["Ana", "Ben"]),
        ("sep=;\nclub;name\nx;Ana", ["Ana"]),
        ("Spring league,\n,\nname,club\nAna,x\n\nname,club\nBen,y", ["Ana", "Ben"]),
        ("```\n| name | club |\n|---|---|\n| Ana | x |\n```", ["Ana"]),
        ("Ana\nBen\nCy\nDi\nPlayer\nEd", ["Ana", "Ben", "Cy", "Di", "Player", "Ed"]),
        ('"Ana\n' + "Bo\n" * 12 + 'Cy"', ['"Ana', *["Bo"] * 12, 'Cy"']),
        ("Ana\n:-|\n|\nBen", ["Ana", ":-|", "|", "Ben"]),
    ],
)
def test_text_is_read_as_it_was_meant(text, expected):
    assert names(text) == expected


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    table = read_table(b'Title\n\nname,club\n"Ana\nMaria",x\n\nBush, George,y\n', "a.csv", COLUMNS)
    assert [row.number for row in table.rows] == [4, 6]
    assert [error.row for error in table.errors] == [6]
    assert "Row 1 is above the header" in table.warnings[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"name,club\n", "no rows"),
        (b"Ana,North\nBen,South\n", "no header that says which"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1 Ana}", "rich text"),
        (b"Ana,Player\nBen,Player\n", "no header that says which"),
        (b"PK\x03\x04 and no more", "damaged"),
        (bytes(1000), "not a text file"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(BadFile, match=cause):
        read(data)


def test_a_workbook_is_read_from_the_sheet_with_the_header():
    data = workbook(
        Notes=[["Ask about parking"]],
        Roster=[["Spring"], [], [None, "Name", "Club"], [None, "Ana", 7.0], [None, "=1+1", 0]],
    )
    assert read(data, "misnamed.csv") == [("Ana", "7"), ("=1+1", "0")]


def test_a_formula_that_gave_nothing_is_an_empty_cell():
    computed = b'<row r="2"><c r="A2" t="str"><f>IF(B2,B2,"")</f><v></v></c></row></sheetData>'
    data = repacked(
        workbook(Roster=[["Ana"]]),
        "xl/worksheets/sheet1.xml",
        lambda xml: xml.replace(b"</sheetData>", computed),
    )
    assert names(data) == ["Ana"]


def test_a_stray_cell_in_the_far_corner_costs_nothing():
    corner = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    data = repacked(
        workbook(Roster=[["Ana"]]),
        "xl/worksheets/sheet1.xml",
        lambda xml: xml.replace(b"</sheetData>", corner),
    )
    assert names(data) == ["Ana"]


def test_the_limits_are_exact():
    assert len(read("name\n" + "Ana\n" * 20_000)) == 20_000
    with pytest.raises(TooLarge, match="20,000 rows"):
        read("name\n" + "Ana\n" * 20_001)
    with pytest.raises(TooLarge, match="5 MiB"):
        read(b"a" * (MAX_BYTES + 1))


@pytest.mark.parametrize(
    "bomb",
    [
        lambda xml: xml + b" " * 50_000_000,
        lambda xml: b"<a>" * 2_000_000,
        lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml,
    ],
    ids=["size", "nesting", "entities"],
)
def test_a_workbook_that_unpacks_to_too_much_is_refused_unparsed(bomb, monkeypatch):
    data = repacked(workbook(Roster=[["Ana"]]), "xl/worksheets/sheet1.xml", bomb)
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(TooLarge, match="unpacks"):
        read(data)


def test_formulas_are_written_as_text():
    rows = [["=1+1", -2], ["@home", 0.5]]
    assert write_csv(["name", "club"], rows).decode("utf-8-sig").splitlines()[1:] == [
        '"\'=1+1",-2',
        '"\'@home",0.5',
    ]
    sheet = openpyxl.load_workbook(io.BytesIO(write_xlsx(["name", "club"], rows, "a/b"))).active
    assert [(cell.value, cell.data_type) for cell in sheet[2]] == [("=1+1", "s"), (-2, "n")]


pieces = st.sampled_from([*"ab é=+-@'\"\\,;|<1", "_x0041_", "name", "```"])
texts = st.lists(pieces, min_size=1, max_size=6).map("".join).map(str.strip).filter(bool)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(texts, texts), min_size=1, max_size=8))
def test_what_is_written_reads_back_unchanged(rows):
    assert read(write_csv(["name", "club"], rows)) == rows
    assert read(write_xlsx(["name", "club"], rows, "Roster")) == rows


notes = st.lists(st.sampled_from([*'ab ,;\t|"\\\n', "\r\n", "\n" * 15, "name"]), max_size=12)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(notes.map("".join), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_a_valid_file_has_the_rows_that_the_csv_module_wrote(notes, separator):
    rows = [(f"Ana {number}", note) for number, note in enumerate(notes)]
    csv.writer(out := io.StringIO(), delimiter=separator).writerows([("name", "club"), *rows])
    spaced = [(name, note.replace("\r\n", " ").replace("\n", " ").strip()) for name, note in rows]
    assert read(out.getvalue()) == spaced
