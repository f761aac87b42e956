"""Bring every catalogue up to date with the source, and compile it. Needs gettext and npm."""

import argparse
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django
import polib
from django.conf import settings
from django.core.management import call_command

LOCALE = Path("config/locale")
NOT_SOURCE = ["benchmarks", "build", "dist", "examples", "locale", "node_modules", "tests", "tools"]


def templates() -> dict[str, polib.POFile]:
    """The source's messages, by domain."""
    with TemporaryDirectory() as folder:
        settings.configure(LOCALE_PATHS=[folder])
        django.setup()
        call_command("makemessages", locale=["en"], ignore=NOT_SOURCE, verbosity=0)
        found = {"django": polib.pofile(f"{folder}/en/LC_MESSAGES/django.po")}
    pages = subprocess.check_output(["node", "tools/page_messages.js"], encoding="utf-8")
    found["djangojs"] = polib.pofile(pages)
    for entry in found["djangojs"]:
        entry.flags = ["python-brace-format"] * ("{" in entry.msgid)  # editors then check them
        entry.comment = "\n".join(note for place in entry.occurrences for note in notes_at(*place))
    for entry in (*found["django"], *found["djangojs"]):
        entry.occurrences = sorted({(file, "") for file, _ in entry.occurrences})
    return found


def notes_at(file: str, line: str) -> list[str]:
    """Comments for translators in the two lines above. The extractor misses most."""
    above = Path(file).read_text(encoding="utf-8").splitlines()[: int(line) - 1][-2:]
    return re.findall(r"// (Translators:.*)\n(?!.*\bt[cn]?\()", "\n".join([*above, ""]))


def new_catalogue(language: str) -> polib.POFile:
    """Its plural forms are those of Django's own catalogue."""
    theirs = Path(django.__file__).parent / f"conf/locale/{language}/LC_MESSAGES/django.po"
    if not theirs.exists():
        sys.exit(f"Django has no language called {language}.")
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Project-Id-Version": "Wordnight",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": polib.pofile(str(theirs)).metadata["Plural-Forms"],
    }
    return catalogue


def update(path: Path, language: str, template: polib.POFile) -> None:
    catalogue = polib.pofile(str(path)) if path.exists() else new_catalogue(language)
    catalogue.merge(template)
    # File by file, so that a translator meets a page's messages together.
    kept = (entry for entry in catalogue if not entry.obsolete)
    catalogue[:] = sorted(kept, key=lambda entry: (entry.occurrences, entry.msgid_with_context))
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(str(path))
    catalogue.save_as_mofile(str(path.with_suffix(".mo")))
    print(f"{path}: {len(catalogue) - len(catalogue.translated_entries())} to translate")


def messages_in(catalogue: polib.POFile) -> set[tuple[str, str]]:
    return {(entry.msgid_with_context, entry.msgid_plural) for entry in catalogue}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", help="languages to add, such as it")
    parser.add_argument("--check", action="store_true", help="only say if one is out of date")
    args = parser.parse_args()
    for domain, template in templates().items():
        for language in sorted({*args.new, *(folder.name for folder in LOCALE.iterdir())}):
            path = LOCALE / language / "LC_MESSAGES" / f"{domain}.po"
            if not args.check:
                update(path, language, template)
            elif differing := messages_in(template) ^ messages_in(polib.pofile(str(path))):
                sys.exit(f"{path} is out of date, so run `make messages`: {sorted(differing)}")


main()
