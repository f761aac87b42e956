import json
import sys
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser

from common.spreadsheets import read_upload
from decks import advice, editing, importing, versions
from decks.kinds import all_kinds
from decks.models import Deck
from eventlog.errors import Refusal


class Command(BaseCommand):
    help = "Import a CSV, TSV, xlsx, JSON or text file into a deck, and print the report as JSON."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--kind", required=True, choices=[kind.name for kind in all_kinds()])
        parser.add_argument("--name", required=True, help="the deck; it is created if need be")
        parser.add_argument("--language", default="en", help="of a new deck (default: en)")
        parser.add_argument("--column", default="", help="of the cards: a letter or a heading")
        parser.add_argument("--header-row", type=int, help="its number, or 0 for none")
        then = parser.add_mutually_exclusive_group()
        then.add_argument("--dry-run", action="store_true", help="report, and store nothing")
        then.add_argument("--publish", action="store_true", help="publish the deck afterwards")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        report: dict[str, Any] = {}
        try:
            deck = _deck(options["name"], options["kind"], options["language"])
            reading = importing.read_cards(
                _read(file),
                file.name,
                deck.needs,
                column=options["column"],
                header_row=options["header_row"],
            )
            visible = list(Deck.objects.all())
            if options["dry_run"]:
                report = msgspec.to_builtins(importing.preview(deck, reading, visible)[1])
            else:
                editing.save_deck(deck)
                report = msgspec.to_builtins(importing.import_cards(deck, reading, None, visible))
                report["deck"] = str(deck.id)
            if options["publish"]:
                report["version"] = versions.publish(deck, by=None).number
                noted = advice.before_publishing(deck, versions.playable_cards(deck))
                report["warnings"] = list(dict.fromkeys(report["warnings"] + noted))
        except Refusal as refusal:
            self._print(report | {"code": refusal.code, "detail": refusal.detail} | refusal.extra)
            raise CommandError(refusal.detail) from None
        self._print(report)

    def _print(self, report: dict[str, Any]) -> None:
        unicode = (sys.stdout.encoding or "").lower() == "utf-8"
        self.stdout.write(json.dumps(report, indent=2, ensure_ascii=not unicode))


def _deck(name: str, kind: str, language: str) -> Deck:
    deck = Deck(name=name, kind=kind, language=language)
    editing.check_deck(deck)
    found = list(Deck.objects.filter(name=deck.name, kind=kind, scope="")[:2])
    if len(found) > 1:
        raise CommandError(f"Several {kind} decks are named “{name}”. Rename one in the admin.")
    return found[0] if found else deck


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_upload(file)
    except OSError as error:
        raise CommandError(f"{path} cannot be read: {error.strerror}.") from None
