"""Cards in JSON: an array of strings or objects, lists by name, or either inside a wrapper."""

import json
import re
from collections import Counter
from itertools import count
from typing import Any

from common.spreadsheets import MAX_ROWS, BadFile, RowError, check_row_count
from decks.importing.entries import COLUMNS, Entry, Reading
from decks.text import join_tags, split_examples, tidy

_OPENING = re.compile(r'\s*(?:```\w*\s*)?(?:\[\s*["\[{]|\{\s*")')
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_WRAPPERS = {*COLUMNS["text"], "lists", "items", "deck", "data", "results"}
_NAMES = ["name", "title", *COLUMNS["list"]]
_MAX_DEPTH = 8
_TOO_DEEP = f"The JSON is nested more than {_MAX_DEPTH} levels deep, so it is not a deck."


def is_json(text: str, filename: str) -> bool:
    return filename.lower().endswith(".json") or bool(_OPENING.match(text))


def entries_in_json(text: str, reading: Reading) -> None:
    """Rows count the cards from 1, except that a syntax error has its line."""
    if not text.strip():
        raise BadFile("The file is empty.")
    try:
        document = json.loads(_FENCE.sub("", text), object_pairs_hook=_object, strict=False)
    except RecursionError:
        raise BadFile(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        message = (
            f"This is not valid JSON at column {error.colno}: {error.msg.lower()}. "
            "Look for a comment, a missing quote or a comma too many."
        )
        raise BadFile([RowError(error.lineno, message)]) from None
    except ValueError:
        raise BadFile("The JSON holds a number that is too long.") from None
    if not isinstance(document, list | dict):
        raise BadFile("The JSON must be an array of cards, or an object of named lists.")
    _Walk(reading).visit(document, "", 0)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadFile(f"The key {json.dumps(key[:60])} comes twice in one object. Rename one.")
    return found


class _Walk:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.rows = count(1)
        self.visits = count(1)
        self.unnamed = count(1)

    def visit(self, node: Any, list_name: str, depth: int) -> None:
        if depth > _MAX_DEPTH:
            raise BadFile(_TOO_DEEP)
        check_row_count(next(self.visits), 2 * MAX_ROWS)
        if isinstance(node, list):
            for item in node:
                name = f"List {next(self.unnamed)}" if isinstance(item, list) else list_name
                self.visit(item, name, depth + 1)
        elif isinstance(node, dict):
            self.visit_object(node, list_name, depth)
        elif isinstance(node, str) and not tidy(node):
            next(self.rows)
        else:
            self.add({"text": node}, list_name)

    def visit_object(self, node: dict[str, Any], list_name: str, depth: int) -> None:
        fields = {key.strip().lower(): value for key, value in node.items()}
        nested = {key: value for key, value in node.items() if isinstance(value, list | dict)}
        wrapped = [value for key, value in nested.items() if key.lower() in _WRAPPERS]
        if isinstance(_first(fields, "text"), str) and not (wrapped and "text" not in fields):
            self.add(fields, list_name)
        elif wrapped:
            # The outermost name is the deck's; any other is a list's.
            own_names = (fields[key] for key in _NAMES if isinstance(fields.get(key), str | int))
            name = str(next(own_names, list_name)) if depth else ""
            for value in wrapped:
                self.visit(value, name, depth + 1)
        elif named := {k: v for k, v in nested.items() if k.lower() not in ("tags", "examples")}:
            for key, value in named.items():
                self.visit(value, key, depth + 1)
        else:
            self.add(fields, list_name)

    def add(self, fields: dict[str, Any], list_name: str) -> None:
        row = next(self.rows)
        check_row_count(row)
        text, name = _first(fields, "text"), _first(fields, "list")
        tags, examples = fields.get("tags") or [], fields.get("examples") or []
        if not isinstance(text, str):
            faults = ['A card must be text, or an object with "text".']
        elif not (_texts(tags) and _texts(examples) and isinstance(name, str | int | None)):
            faults = ["A card's list, tags and examples must be text."]
        else:
            entry = Entry(
                row,
                tidy(text),
                tidy(list_name if name is None else str(name)),
                join_tags([tags] if isinstance(tags, str) else tags),
                split_examples(examples if isinstance(examples, str) else "|".join(examples)),
            )
            faults = entry.faults()
            self.reading.entries.append(entry)
        self.reading.errors += [RowError(row, fault) for fault in faults]


def _first(fields: dict[str, Any], column: str) -> Any:
    return next((fields[key] for key in COLUMNS[column] if key in fields), None)


def _texts(value: Any) -> bool:
    return isinstance(value, str | list) and all(isinstance(item, str) for item in value)
