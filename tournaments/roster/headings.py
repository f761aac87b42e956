"""What a roster's heading says that its column holds.

A heading is known only if every word of it is. So "Emergency contact name" and "Buyer first
name" are not, and never become part of a player's name.
"""

import re
from enum import StrEnum
from functools import lru_cache

from common.spreadsheets import heading_key


class Holds(StrEnum):
    FULL = "full name"
    NAME = "name"  # the whole; or beside a column for one half, the other half
    FIRST = "first name"
    LAST = "last name"
    SECOND_LAST = "second surname"
    PERSON = "player"  # a word that may also be a role, or head a column of yes and no
    NICKNAME = "display name"
    TEAM = "team name"
    DIVISION = "division"


_PERSON = """player, entrant, participant, attendee, member, student, pupil, guest, competitor,
    contestant, person, child, spieler, spielerin, teilnehmer, teilnehmerin, teilnehmende, mitglied,
    schüler, joueur, joueuse, participante, membre, élève, jugador, jugadora, jugadores, alumno,
    asistente, miembro, giocatore, giocatori, partecipante, jogador, jogadores, aluno, speler,
    deelnemer, leerling, gracz, zawodnik, uczestnik, hráč, spelare, deltagare, spiller, deltager,
    deltaker, pelaaja, oyuncu, katılımcı, játékos, jucător, игрок, участник, гравець, 参加者"""

_HEADINGS = {
    Holds.FULL: """full name, whole name, complete name, first last name, first name last name,
        first last, last first, name first last, name last first,
        name surname, first name surname, surname first name, last name first name,
        vollständiger name, voller name, vor nachname, vor zuname, vorname nachname, name vorname,
        vorname name, nachname vorname, nom complet, nom prénom, prénom nom, nombre completo,
        nombre apellido, nombre apellidos, apellidos nombre, nombres apellidos, nome completo,
        nome cognome, cognome nome, nominativo, nome sobrenome, volledige naam, voor achternaam,
        imię nazwisko, nazwisko imię, jméno příjmení, celé jméno, meno priezvisko, teljes név,
        nume prenume, nume complet, ime prezime, fullständigt namn, för efternamn, fulde navn,
        fullt navn, koko nimi, ad soyad, adı soyadı, adınız soyadınız, isim soyisim, фио, піб,
        имя фамилия, фамилия имя, ονοματεπώνυμο, 氏名, お名前, 姓名, 성명""",
    Holds.NAME: """name, names, namen, heißt, heißen, nom, noms, nombre, nombres,
        cómo te llamas, nome, nomi, come ti chiami, comment appelles, comment appelez, naam,
        hoe heet, namn, navn, nimi, jméno, meno, név, nume, isim, име, όνομα, 名前, 이름""",
    Holds.FIRST: """first name, first names, given name, given names, forename, forenames, first,
        christian name, fname, vorname, vornamen, prénom, prénoms, nombre pila, primer nombre,
        primeiro nome, nome próprio, voornaam, roepnaam, förnamn, fornavn, etunimi, imię,
        křestní jméno, keresztnév, utónév, prenume, ime, ad, adı, adınız, имя, ім'я, 名""",
    Holds.LAST: """last name, last names, surname, surnames, family name, last, second name, lname,
        nachname, familienname, zuname, nom famille, apellido, apellidos, primer apellido,
        apellido 1, apellido paterno, cognom, cognoms, cognome, sobrenome, apelido, último nome,
        achternaam, familienaam, efternamn, efternavn, etternavn, sukunimi, nazwisko, příjmení,
        priezvisko, vezetéknév, nume familie, prezime, priimek, soyad, soyadı, soyadınız, soyisim,
        фамилия, прізвище, επώνυμο, επίθετο, 姓""",
    Holds.SECOND_LAST: "segundo apellido, apellido 2, apellido materno",
    Holds.PERSON: _PERSON,
    Holds.NICKNAME: """display name, nickname, preferred name, screen name, badge name, user name,
        anzeigename, spitzname, pseudo, apodo""",
    Holds.TEAM: """team name, team, teams, mannschaft, équipe, nom équipe, equipo, nombre equipo,
        squadra, nome squadra, teamnaam""",
    Holds.DIVISION: """division, divisions, divisione, divisão, divisie, dywizja, divisjon, divize,
        spielklasse, дивизион""",
}
# The words that forms put around a heading: "What is your name? (required)".
_FILLERS = """what whats which is are you your the please enter type tell us give here in of and s
    required optional holder legal official
    wie ist lautet dein deine ihr ihre du sie und des der bitte quel est
    votre vos ton vous tu t et de d l la le cuál es su tus sus y del qual o seu teu e do è il tuo
    wat je jouw uw en van twoje i a ve och og ditt dit ваше ваша и"""
_MIDDLE = re.compile(r" (?:and )?(?:middle(?: ?names?| initials?)?|m ?i)\b")
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[/:*]in(?:nen)?\b")


def _words(text: str) -> list[str]:
    return heading_key(text).split()


_MEANINGS = {
    "".join(_words(heading)): holds
    for holds, headings in _HEADINGS.items()
    for heading in headings.split(",")
}
_UNSAID = {key for word in _FILLERS.split() for key in _words(word)}
_OWNERS = {*(key for word in _PERSON.split(",") for key in _words(word)), "ticket"}


@lru_cache(maxsize=4096)
def held_under(heading: str) -> Holds | None:
    """A note counts in "Name (first)", and not in "Name (as on your badge)"."""
    heading = heading[:120]
    if part := re.fullmatch(r"(?i).*name\W+(first|last)\W*", heading):
        heading = heading if "first" in heading[: part.start(1)].lower() else part[1]
    return _meaning(_words(heading)) or _meaning(_words(_NOTE.sub(" ", heading)))


def mentions(heading: str, holds: Holds) -> bool:
    """Whether one word of it would mean that, as "first" does in "Stu. First"."""
    return any(_MEANINGS.get(word) is holds for word in _words(heading))


def meaning_key(heading: str) -> str:
    """The same for all headings that mean the same."""
    return held_under(heading) or heading_key(heading)


def _meaning(words: list[str]) -> Holds | None:
    if {"first", "given", "forename", "firstname"}.intersection(words):
        words = _MIDDLE.sub("", " ".join(words)).split()
    said = [word for word in words if word not in _UNSAID]
    if holds := _MEANINGS.get("".join(words)) or _MEANINGS.get("".join(said)):
        return holds
    people = _OWNERS if "holder" in words else _OWNERS - {"ticket"}
    if len(said) == 1 and said[0].removesuffix("s") in people:
        return Holds.PERSON
    rest = "".join(word for word in said if word.removesuffix("s") not in _OWNERS)
    for owner in _OWNERS:  # PlayerName, Spielername
        rest = rest.removeprefix(owner)
    holds = _MEANINGS.get(rest)
    # A ticket's name is "Early bird", but its first name is its holder's.
    is_the_tickets = holds is Holds.NAME and "ticket" in "".join(said) and "holder" not in words
    return None if is_the_tickets else holds
