"""Cards in JSON: strings or objects, in an array or by key; lists by name; any inside a wrapper."""

import json
import re
from collections import Counter
from itertools import chain, count
from typing import Any

from common.spreadsheets import MAX_ROWS, BadFile, RowError, check_row_count
from decks.importing.entries import COLUMNS, Entry, Reading, numbered_list
from decks.text import join_tags, split_examples, tidy
from eventlog.translation import gettext as _

_OPENING = re.compile(r'\s*(?:```\w*\s*)?(?:\[\s*["\[{]|\{\s*")')
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_WRAPPERS = {*COLUMNS["text"], "lists", "items", "deck", "data", "results"}
_NAMES = ["name", "title", *COLUMNS["list"]]
_DETAILS = {"tags", "examples", *COLUMNS["never_rolled"]}
_FIELDS = {*_NAMES, *chain(*COLUMNS.values()), "kind", "language", "description"}
_MAX_DEPTH = 8


def is_json(text: str, filename: str) -> bool:
    return filename.lower().endswith(".json") or bool(_OPENING.match(text))


def entries_in_json(text: str, reading: Reading) -> None:
    """Rows count the cards from 1, except that a syntax error has its line."""
    if not text.strip():
        raise BadFile(_("The file is empty."))
    try:
        document = json.loads(_FENCE.sub("", text), object_pairs_hook=_object, strict=False)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        message = _(
            "This is not valid JSON at column %(column)s: %(reason)s. Look for a comment,"
            " a missing quote or a comma too many."
        ) % {"column": error.colno, "reason": error.msg.lower()}
        raise BadFile([RowError(error.lineno, message)]) from None
    except ValueError:
        raise BadFile(_("The JSON holds a number that is too long.")) from None
    if not isinstance(document, list | dict):
        raise BadFile(_("The JSON must be an array of cards, or an object of named lists."))
    _Walk(reading).visit(document, "", 0)


def _too_deep() -> BadFile:
    return BadFile(
        _("The JSON is nested more than %(max_depth)s levels deep, so it is not a deck.")
        % {"max_depth": _MAX_DEPTH}
    )


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        key = Counter(pair[0] for pair in pairs).most_common(1)[0][0]
        raise BadFile(
            _("The key %(key)s comes twice in one object. Rename one.")
            % {"key": json.dumps(key[:60])}
        )
    return found


class _Walk:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.rows = count(1)
        self.visits = count(1)
        self.letters: dict[str, Any] = {}  # never rolled, by list

    def visit(self, node: Any, list_name: str, depth: int) -> None:
        if depth > _MAX_DEPTH:
            raise _too_deep()
        check_row_count(next(self.visits), 2 * MAX_ROWS)
        if isinstance(node, list):
            check_row_count(len(node), 2 * MAX_ROWS)
            # In [{"words": [...]}, {"words": [...]}], "words" is no list's name.
            keys = Counter(key for item in node if isinstance(item, dict) for key in _nested(item))
            shared = {key for key, uses in keys.items() if uses > 1}
            for item in node:
                if isinstance(item, dict):
                    self.visit_object(item, list_name, depth + 1, shared)
                else:
                    self.visit(
                        item, self.unnamed() if isinstance(item, list) else list_name, depth + 1
                    )
        elif isinstance(node, dict):
            self.visit_object(node, list_name, depth, None)
        elif isinstance(node, str) and not tidy(node):
            next(self.rows)
        else:
            self.add({"text": node}, list_name)

    def visit_object(
        self, node: dict[str, Any], list_name: str, depth: int, shared: set[str] | None
    ) -> None:
        """`shared` has the keys that its siblings use too, if it is in an array."""
        fields = {key.strip().lower(): value for key, value in node.items()}
        nested = _nested(node)
        own_name = next((fields[k] for k in _NAMES if isinstance(fields.get(k), str | int)), None)
        wrapped = [value for key, value in nested.items() if key.lower() in _WRAPPERS]
        is_card = isinstance(_first(fields, "text"), str) and not (wrapped and "text" not in fields)
        if shared is None and _holds_cards_by_key(node, depth):
            self.visit(list(node.values()), list_name, depth)
            return
        if is_card or not nested:
            self.add(fields, list_name)
            return
        if len(nested) == 1 and shared is not None and (own_name or nested.keys() <= shared):
            wrapped = list(nested.values())
        if not wrapped:
            for key, value in nested.items():
                self.visit(value, key, depth + 1)
            return
        # The outermost name is the deck's; any other is a list's.
        name = str(own_name) if depth and own_name is not None else list_name
        name = name or ("" if shared is None else self.unnamed())
        self.letters[name] = _first(fields, "never_rolled") or ""
        for value in wrapped:
            self.visit(value, name, depth + 1)

    def unnamed(self) -> str:
        self.reading.unnamed_lists.append(numbered_list(len(self.reading.unnamed_lists) + 1))
        return self.reading.unnamed_lists[-1]

    def add(self, fields: dict[str, Any], list_name: str) -> None:
        row = next(self.rows)
        check_row_count(row)
        text, name = _first(fields, "text"), _first(fields, "list")
        letters = _first(fields, "never_rolled") or self.letters.get(list_name, "")
        tags, examples = fields.get("tags") or [], fields.get("examples") or []
        if not isinstance(text, str):
            faults = [_('A card must be text, or an object with "text".')]
        elif not (
            all(map(_texts, [tags, examples, letters])) and isinstance(name, str | int | None)
        ):
            faults = [_("A card's list, tags, examples and letters must be text.")]
        else:
            entry = Entry(
                row,
                tidy(text),
                tidy(list_name if name is None else str(name)),
                join_tags([tags] if isinstance(tags, str) else tags),
                split_examples(examples if isinstance(examples, str) else "|".join(examples)),
                tidy(letters if isinstance(letters, str) else ", ".join(letters)),
            )
            faults = entry.faults()
            self.reading.entries.append(entry)
        self.reading.errors += [RowError(row, fault) for fault in faults]


def _nested(node: dict[str, Any]) -> dict[str, Any]:
    """What an object holds that may be cards."""
    return {
        key: value
        for key, value in node.items()
        if isinstance(value, list | dict) and key.lower() not in _DETAILS
    }


def _holds_cards_by_key(node: dict[str, Any], depth: int) -> bool:
    """As {"animal": "An animal", "city": "A city"} does, even if one key is "card" or "name"."""
    if nested := _nested(node):
        return len(nested) == len(node) and all(map(_is_one_card, nested.values()))
    fields = {key.strip().lower(): value for key, value in node.items()}
    others = [key for key in fields.keys() - _FIELDS if isinstance(fields[key], str)]
    # Below the top, a card may have a few fields of its author's own.
    return len(others) > (5 if depth and _first(fields, "text") else 0)


def _is_one_card(value: Any) -> bool:
    if not isinstance(value, dict) or _nested(value) or _holds_cards_by_key(value, depth=1):
        return False
    return isinstance(_first({key.strip().lower(): v for key, v in value.items()}, "text"), str)


def _first(fields: dict[str, Any], column: str) -> Any:
    return next((fields[key] for key in COLUMNS[column] if key in fields), None)


def _texts(value: Any) -> bool:
    return isinstance(value, str | list) and all(isinstance(item, str) for item in value)
