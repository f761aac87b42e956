"""Rosters as forms, ticket sites and spreadsheets save them. No database."""

import csv
import io

import pytest

from common.spreadsheets import BadFile
from tests.support.workbooks import workbook
from tournaments.roster import Choice, read_roster

NAMES = ["Ada Moss", "Bo Finch"]


def read(text, **choice):
    return read_roster(text.encode(), "roster.csv", Choice(**choice))


def filled(header, row):
    """A header over a row for Ada Moss and one for Bo Finch."""
    people = [("Ada", "Moss", "Yes", 1), ("Bo", "Finch", "No", 2)]
    rows = [row.format(f=f, l=last, yes=yes, n=n) for f, last, yes, n in people]
    return "\n".join([header, *rows])


LAYOUTS = [
    ("", "{f} {l}"),
    ("", "{n}. {f} {l}"),
    ("", "- {f} {l}"),
    ("", "•\t{f} {l}\n"),
    ("#,Player", "{n},{f} {l}"),
    ("Club,Member", "North,{f} {l}"),
    ("Team name,Paid", "{f} {l},{yes}"),
    ("Team,Player", "Bears {n},{f} {l}"),
    ("Spring Open\n\nName,Paid", "{f} {l},{yes}"),
    ("First name,Last name,Member", "{f},{l},{yes}"),
    ("Member,Player", "{yes},{f} {l}"),
    ("Surname,Name", "{l},{f}"),
    ("Name,First name", "{l},{f}"),
    ("Name,Surname", "{f} {l},{l}"),
    ("Full name,First name", "{f} {l},Sunny"),
    ("Display name,First name,Last name", "quizzer{n},{f},{l}"),
    ("FirstName,LastName,Team name", "{f},{l},Bears"),
    ("first_name,last_name,emergency contact name", "{f},{l},Cy Moss"),
    ("Student Last,Student First Middle", "{l},{f}"),
    ("Last Name,First and Middle Names", "{l},{f}"),
    ("Student Legal Last Name,Student Legal First Name,Student Middle Name", "{l},{f},Q"),
    ("Last,First M.I.,Grade", "{l},{f},{n}"),
    ("Surname,Given name(s)", "{l},{f}"),
    ("Student (First Middle Last),Grade", "{f} {l},{n}"),
    ("Name (First),Name (Last)", "{f},{l}"),
    ("Name (first and last),Paid", "{f} {l},{yes}"),
    ("Name (as on your badge) *,Paid", "{f} {l},{yes}"),
    ("Child's name,Parent's name", "{f} {l},Cy Moss"),
    ("Timestamp,What is your name?,Member?", "1/5/2026 10:00,{f} {l},{yes}"),
    ("Timestamp,Your full name,Role", "1/5/2026 10:00,{f} {l},Player"),
    ("ID,Email,Name,Please enter your name", "{n},anonymous,,{f} {l}"),
    ("Number,Ticket,Ticket First Name,Ticket Last Name", "{n},Standard,{f},{l}"),
    ("Ticket name,Ticket holder", "Early bird {n},{f} {l}"),
    ("Ticket name,Attendee name", "Early bird {n},{f} {l}"),
    ("Buyer first name,Attendee first name,Attendee surname", "Cy,{f},{l}"),
    ("Vorname;Name;Verein", "{f};{l};Süd"),
    ("Zeitstempel;Wie heißt du?;Mitglied", "1.5.2026;{f} {l};Ja"),
    ("Nr.;Teilnehmer/in;Verein", "{n};{f} {l};Süd"),
    ("Spielername;Verein", "{f} {l};Süd"),
    ("Vor- und Nachname;Verein", "{f} {l};Süd"),
    ("Nom;Prénom;Club", "{l};{f};Nord"),
    ("NOM DE FAMILLE;PRENOM", "{l};{f}"),
    ("Horodateur,Quel est votre nom ?", "10:00,{f} {l}"),
    ("Apellidos;Nombre", "{l};{f}"),
    ("Nombre y apellidos;Socio", "{f} {l};Sí"),
    ("Cognome;Nome", "{l};{f}"),
    ("Nome,Sobrenome", "{f},{l}"),
    ("Voornaam;Achternaam", "{f};{l}"),
    ("Imię;Nazwisko", "{f};{l}"),
    ("Jméno;Příjmení", "{f};{l}"),
    ("Förnamn;Efternamn", "{f};{l}"),
    ("Adı;Soyadı", "{f};{l}"),
    ("Фамилия;Имя", "{l};{f}"),
    ("Name,Notes", '{f} {l},"' + "Week 1: paid, in cash\n" * 30 + '"'),
]


@pytest.mark.parametrize(("header", "row"), LAYOUTS, ids=lambda text: text[:30])
def test_the_layouts_that_organizers_keep(header, row):
    assert read(filled(header, row)).names == NAMES


@pytest.mark.parametrize(
    ("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16"), ("", "")]
)
def test_a_form_saved_again_gives_the_same_names(separator, encoding):
    rows = [["Zeit", "Name", "Vorname", "Notiz"], ["9:00", "Müller", "Jörg", 'a;b,\n"c"']]
    rows += [["9:05", "Schäfer", "Günther", ""]]
    if separator:
        csv.writer(out := io.StringIO(), delimiter=separator).writerows(rows)
    data = out.getvalue().encode(encoding) if separator else workbook(Roster=rows)
    assert read_roster(data, "roster.csv").names == ["Jörg Müller", "Günther Schäfer"]


@pytest.mark.parametrize(
    "text",
    [
        filled("", "{f} {l},Player"),
        filled("", "{f},{l}"),
        "Ada Moss,Player\nBo Finch,Referee\nCy Lee,Captain",
        filled("Timestamp,Who are you,Role", "10:00,{f} {l},Player"),
        filled("Wer,Member", "{f} {l},{yes}"),
        filled("Wer,Team", "{f} {l},Bears {n}"),
        filled("Name,Attendee name", "Cy Lee,{f} {l}"),
        filled("Player 1 name,Player 2 name", "{f} {l},Cy {l}"),
    ],
)
def test_where_the_choice_is_not_plain_the_columns_are_listed(text):
    with pytest.raises(BadFile, match=r"The columns are A “.+”, B “") as refusal:
        read(text)
    assert refusal.value.extra["layout"]["chosen"] == []


@pytest.mark.parametrize(
    "choice", [{"names": "Vorn,Hinten"}, {"names": "C, a", "header_row": 1}, {"names": "3,hinten"}]
)
def test_chosen_columns_are_joined_in_that_order(choice):
    roster = read(filled("Hinten;Verein;Vorn", "{l};Süd;{f}"), **choice)
    assert (roster.names, roster.layout.chosen, roster.warnings) == (NAMES, ["C", "A"], [])


def test_a_column_that_is_not_there_is_refused():
    with pytest.raises(BadFile, match="no column “D”"):
        read("Name,Club\nAda,North", names="D")


def test_the_layout_says_which_columns_gave_the_names():
    layout = read(filled("Display name,First name,Last name", "x{n},{f},{l}")).layout
    assert (layout.header_row, layout.chosen) == (1, ["B", "C"])
    assert (layout.columns[1].heading, layout.columns[1].sample) == ("First name", ["Ada", "Bo"])


def test_every_part_of_a_name_is_kept():
    assert read("First name,Last name\nLee,Lee\nAnne Marie,Ma").names == [
        "Lee Lee",
        "Anne Marie Ma",
    ]
    spanish = "Nombre,Primer apellido,Segundo apellido\nAna,Díaz,Ruiz"
    assert read(spanish).names == ["Ana Díaz Ruiz"]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Who\nAna Li\nBen Ng", "Row 1, “Who”, was read as a player"),
        ("First name,Clan\nAna,Li", "Only the first names were read"),
        ("Name,Paid\nAna Li,yes\n,no\nBen Ng,yes", "Row 3 has no name"),
        ("Name,Paid\nAna Li,5\nTotal,5", "Row 3 is a total"),
    ],
)
def test_what_may_be_wrong_is_pointed_out(text, warning):
    [found] = read(text).warnings
    assert warning in found


def test_a_plain_list_needs_no_warning():
    assert read("Ana\nBen\nCy").warnings == []


def test_half_a_name_is_not_entered_when_another_column_may_hold_the_rest():
    with pytest.raises(BadFile, match="which column holds the first names"):
        read(filled("Last name,Stu. First", "{l},{f}"))
