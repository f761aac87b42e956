"""Whatever the API says to people can be translated."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from django.conf import settings
from django.utils.translation.trans_real import DjangoTranslation

from common.http import complaints
from common.wording import listed, numeral

ROOT = Path(__file__).parents[2]
PACKAGES = {app.partition(".")[0] for app in settings.INSTALLED_APPS} | {"live", "matching"}
MARKERS = re.compile(r"_|[np]*gettext(_lazy|_noop)?")
# What takes a sentence, and which argument it is.
DETAIL_AT = {
    **dict.fromkeys(["NotFound", "TooLarge", "Busy", "BadFile", "wrong_format"], 0),
    **dict.fromkeys(["Resource", "Told", "impossible", "unavailable"], 0),
    **dict.fromkeys(["Refusal", "Forbidden", "Invalid", "BadRequest", "Unauthorized"], 1),
    **dict.fromkeys(["RowError", "found", "unclear"], 1),
    **dict.fromkeys(["problem", "_refuse"], 2),
}


@cache
def sources():
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    return {
        file.relative_to(ROOT).as_posix(): ast.parse(file.read_text(encoding="utf-8"))
        for file in files
        if {"migrations", "management"}.isdisjoint(file.parts)  # the command line is in English
    }


def calls(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                yield name, node


def is_english(node, function):
    """Whether words reach this expression that no marker has seen."""
    match node:
        case ast.Constant(str(text)):
            return bool(re.search("[A-Za-z]{2}", text))
        case ast.JoinedStr(parts) | ast.BoolOp(values=parts):
            return any(is_english(part, function) for part in parts)
        case ast.IfExp(body=one, orelse=other) | ast.BinOp(one, ast.Add(), other):
            return is_english(one, function) or is_english(other, function)
        case ast.FormattedValue(text) | ast.BinOp(text) | ast.Call(ast.Attribute(text, "format")):
            return is_english(text, function)
        case ast.Call(ast.Attribute(attr="worded"), choices):
            return any(is_english(choice, function) for choice in choices)
        case ast.Name(name) if function:
            assigned = (each for each in ast.walk(function) if isinstance(each, ast.Assign))
            values = (each.value for each in assigned if ast.unparse(each.targets[0]) == name)
            return any(is_english(value, None) for value in values)
    return False


def unmarked(tree):
    for top in tree.body:
        for function in top.body if isinstance(top, ast.ClassDef) else [top]:
            bases = {ast.unparse(base) for base in getattr(top, "bases", ())}
            for name, call in calls(function):
                if name == "__init__" and bases & DETAIL_AT.keys():
                    name = min(bases & DETAIL_AT.keys())
                details = call.args[DETAIL_AT[name] :][:1] if name in DETAIL_AT else []
                details += [each.value for each in call.keywords if each.arg == "detail"]
                if any(is_english(detail, function) for detail in details):
                    yield call.lineno


def test_every_refusal_is_marked_for_translation():
    assert [f"{path}:{line}" for path, tree in sources().items() for line in unmarked(tree)] == []


@pytest.mark.parametrize(
    ("source", "faults"),
    [
        ('raise Refusal("late", "Too late.")', 1),
        ('raise Invalid("name", f"At most {n}.")', 1),
        ('raise NotFound(_("No such game.") if game else "No such room.")', 1),
        ('def f():\n why = "Not %s." % it\n raise Forbidden("no", why)', 1),
        ('class Late(Refusal):\n def __init__(s): super().__init__("late", "Too late.")', 1),
        ('raise Refusal("late", _("Round %(n)s is over.") % {"n": n})', 0),
    ],
)
def test_the_check_tells_marked_from_unmarked(source, faults):
    assert len(list(unmarked(ast.parse(source)))) == faults


def test_no_message_is_filled_in_before_it_is_looked_up():
    early = [
        f"{path}:{call.lineno}"
        for path, tree in sources().items()
        for name, call in calls(tree)
        if MARKERS.fullmatch(name) and call.args
        if isinstance(call.args[0], ast.JoinedStr | ast.BinOp)
    ]
    assert early == []


def test_no_message_is_translated_on_import():
    def on_import(node):
        if isinstance(node, ast.Call) and re.fullmatch("[np]*gettext|_", ast.unparse(node.func)):
            yield node.lineno
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            for child in ast.iter_child_nodes(node):
                yield from on_import(child)

    def is_lazy(tree):
        names = (node for node in ast.walk(tree) if isinstance(node, ast.alias))
        return any((name.name, name.asname) == ("gettext_lazy", "_") for name in names)

    found = ((path, line) for path, tree in sources().items() for line in on_import(tree))
    assert [(path, line) for path, line in found if not is_lazy(sources()[path])] == []


@pytest.fixture
def shouted(monkeypatch):
    """A language that is English in capitals, with its own marks in numbers."""

    def gettext(self, message):
        text = message.rpartition("\x04")[2]
        shout = re.sub(r"%\(\w+\)s|([a-z])", lambda it: it[1].upper() if it[1] else it[0], text)
        return {",": ".", ".": ","}.get(text, shout)

    monkeypatch.setattr(DjangoTranslation, "gettext", gettext)
    monkeypatch.setattr(
        DjangoTranslation, "ngettext", lambda self, one, many, n: gettext(self, [many, one][n == 1])
    )


def test_the_rules_the_gate_and_the_validator_all_translate(api, shouted):
    host = api.guest()
    game = host.post("/games", {"kind": "double_ditto"})["id"]
    assert "PLAYERS; 1 JOINED." in host.send("POST", f"/games/{game}/start").json()["detail"]
    assert api.guest().send("GET", f"/games/{game}").json()["detail"] == "THERE IS NO SUCH GAME."
    problem = host.send("POST", "/players", {"name": 7}).json()
    assert problem["code"] == "invalid"
    assert problem["errors"] == [{"field": "name", "message": "NAME: THIS MUST BE TEXT."}]


def test_counts_numbers_and_lists_are_in_the_readers_language(shouted):
    too_long = complaints.for_people("Expected `str` of length <= 1 - at `$.programme[1].name`")
    assert too_long.detail == "ROUND 2: NAME: USE AT MOST 1 CHARACTER."
    assert numeral(2000.5) == "2.000,5"
    assert listed(["Ana", "Ben", "Cy"]) == "Ana, Ben AND Cy"
