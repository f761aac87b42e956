"""The table as a PDF, as a picture, and in a shared link."""

import re
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from scoring.standings.poster import Line, Poster, as_pdf, as_png
from tests.scoring.nights import Season


@pytest.fixture
def season(club):
    season = Season(club, scheme={"by": "place"})
    season.night({"Ana 🍺": 9, "<b>Ben</b>": 7, "Cy": 5, "Di": 2}, venue="Red Lion & Co")
    return season


def pages(pdf):
    return PdfReader(BytesIO(pdf)).pages


def poster(*names):
    return Poster("Winter", "Club", (), tuple(Line(1, name, 1, 1, "1") for name in names))


def test_the_pdf_is_a4_and_names_the_winner(club, season):
    [page] = pages(club.api.send("GET", f"{season.path}/standings.pdf").content)
    assert [round(side) for side in page.mediabox[2:]] == [595, 842]
    text = " ".join(page.extract_text().split())
    assert "Won at Red Lion & Co Ana Played" in text
    assert "2 <b>Ben</b> 1 8" in text


@pytest.mark.parametrize(("teams", "sheets"), [(0, 1), (6, 1), (60, 1), (200, 3)])
def test_everyone_is_printed(teams, sheets):
    printed = pages(as_pdf(poster(*(f"Team {n}" for n in range(teams)))))
    found = re.findall(r"Team (\d+)", " ".join(page.extract_text() for page in printed))
    assert (len(printed), list(map(int, found))) == (sheets, list(range(teams)))


def test_the_picture_needs_no_font_of_the_machines():
    names = "", "東", "京", "한", "글", "ש", "ب", "\U000f0000"
    assert len({as_png(poster(name)) for name in names}) == len(names)


def test_hebrew_keeps_its_letters_in_order():
    [page] = pages(as_pdf(poster("יום")))
    assert "יום" in page.extract_text()


def test_a_public_link_unfurls_with_its_picture(club, season):
    html = club.api.http.get(f"{season.path}?venue=red lion and co").text
    address = re.search(r'"og:image" content="(http.+?)"', html)[1]
    assert address.endswith("standings.png?venue=Red+Lion+%26+Co")
    assert Image.open(BytesIO(club.api.http.get(address).content)).width == 1200


def test_a_private_one_gives_nothing_away(club, season):
    picture = f"{season.path}/standings.png"
    assert club.api.send("GET", picture).status_code == 200
    club.organizer.patch(club.path, {"private": True})
    unknown = "/seasons/00000000-0000-4000-8000-000000000000"
    assert club.api.http.get(season.path).text == club.api.http.get(unknown).text
    assert club.api.refusal("GET", picture) == (404, "not_found")
    assert club.organizer.send("GET", picture).headers["Cache-Control"] == "no-store"


def test_a_link_chooses_the_posters_language(club, season):
    html = club.api.http.get(f"{season.path}?lang=de").text
    address = re.search(r'"og:image" content="(http.+?)"', html)[1]
    german, english = (club.api.http.get(one) for one in (address, address.partition("?")[0]))
    assert (german.headers["Content-Language"], english.headers["Content-Language"]) == ("de", "en")
