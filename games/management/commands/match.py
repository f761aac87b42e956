import json
import os
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser

from common.http.limits import JSON_BYTES
from eventlog.errors import Refusal, TooLarge
from games.paper import PaperAnswers, judge_paper

EXAMPLE = '{"prompt": "Pets", "answers": ["hamster", "Hamsters", "parrot"]}'


class Command(BaseCommand):
    help = f"Judge which answers are the same. Reads lines like {EXAMPLE}, and answers each."
    requires_system_checks = ()
    stealth_options = ("stdin",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--explain", action="store_true", help="give each ditto and suggestion with its reason"
        )

    def handle(self, *args: Any, explain: bool, **options: Any) -> None:
        try:
            faults = self._answer(options.get("stdin", sys.stdin.buffer), explain)
        except BrokenPipeError:  # a reader such as `head` has seen enough
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return
        if faults:
            raise CommandError(f"{faults} of the lines could not be judged. A good one: {EXAMPLE}")

    def _answer(self, stream: BinaryIO, explain: bool) -> int:
        faults = 0
        for number, line in enumerate(_lines(stream), start=1):
            if not line.strip():
                continue
            try:
                reply = _judged(line, explain)
            except Refusal as fault:
                faults += 1
                self.stderr.write(f"Line {number}: {fault}")
                reply = {"error": str(fault)}  # keeps the replies in step with the lines
            self.stdout.write(json.dumps(msgspec.to_builtins(reply)))
            self.stdout.flush()
        return faults


def _judged(line: bytes, explain: bool) -> object:
    if len(line) > JSON_BYTES:
        raise TooLarge("A line is at most 64 KiB.")
    try:
        data = json.loads(line.decode("utf-8-sig"))
        paper = msgspec.convert(data, PaperAnswers)
    except msgspec.ValidationError as error:
        raise Refusal("invalid", f"{error}.") from None
    except (ValueError, RecursionError) as error:
        raise Refusal("malformed", f"This is not JSON in UTF-8: {error}.") from None
    judgement = judge_paper(paper)
    if explain:
        return judgement
    suggestions = [(pair.a, pair.b) for pair in judgement.suggestions]
    return {"groups": judgement.groups, "suggestions": suggestions}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an overlong line, only enough to tell that it is."""
    while line := stream.readline(JSON_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(JSON_BYTES)
