"""Every message is translated into every language. `make messages` mends most failures here."""

import polib
import pytest

from tests.support.catalogues import CATALOGUES, LOCALE, PLACEHOLDER

each_catalogue = pytest.mark.parametrize(
    "path", CATALOGUES, ids=lambda path: f"{path.parts[-3]}/{path.stem}"
)


def forms_of(entry):
    return [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def messages_in(catalogue):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in catalogue}


def mismatched(entry):
    """A singular must show its number if the plural does: in French it also stands for 0."""
    wanted = set(PLACEHOLDER.findall(f"{entry.msgid} {entry.msgid_plural}"))
    return any(
        set(PLACEHOLDER.findall(form)) != wanted
        or ("python-format" in entry.flags and "%" in PLACEHOLDER.sub("", form))
        for form in forms_of(entry)
    )


def test_each_language_has_both_catalogues():
    for language in ("de", "es", "fr", "pt", *(folder.name for folder in LOCALE.iterdir())):
        names = {path.stem for path in CATALOGUES if path.parts[-3] == language}
        assert names == {"django", "djangojs"}, language


@each_catalogue
def test_no_translation_is_missing(path):
    assert [entry.msgid for entry in polib.pofile(path) if not entry.translated()] == []


@each_catalogue
def test_a_translation_has_its_messages_placeholders(path):
    assert [entry.msgid for entry in polib.pofile(path) if mismatched(entry)] == []


@pytest.mark.parametrize(
    ("message", "translation"),
    [
        ("Hello, {name}", "Hallo"),
        ("Hello, {name}", "Hallo, {Name}"),
        ("Hello", "Hallo, {name}"),
        ("Round %(number)s", "Runde %(number)d"),
        ("Round %(number)s", "Runde %(number)s zu 100 %"),
        ("<b>Stop</b>", "<b>Halt"),
    ],
)
def test_a_mismatch_is_noticed(message, translation):
    assert mismatched(polib.POEntry(msgid=message, msgstr=translation, flags=["python-format"]))


@each_catalogue
def test_what_ships_is_compiled_from_the_catalogue(path):
    written, compiled = (
        {message: forms_of(entry) for message, entry in messages_in(catalogue).items()}
        for catalogue in (polib.pofile(path), polib.mofile(path.with_suffix(".mo")))
    )
    assert written == compiled
