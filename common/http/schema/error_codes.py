"""Every `code` that an error can have, read from where each is raised so that none is missed."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django.conf import settings

from eventlog.errors import Refusal

_ROOT = Path(__file__).parents[3]
_LIBRARIES = {"corsheaders", "django", "drf_spectacular", "drf_spectacular_sidecar"}
_CODE = re.compile(r"[a-z]+(_[a-z]+)*")


@cache
def in_source() -> list[str]:
    return sorted({code for _, codes in places() for code in codes})


def places() -> Iterator[tuple[str, list[str]]]:
    """Each that gives a code, and those that it spells out: none, if it builds one."""
    takers = _that_take_a_code(Refusal)
    packages = {app.partition(".")[0] for app in settings.INSTALLED_APPS} - _LIBRARIES
    for file in (file for package in packages for file in (_ROOT / package).rglob("*.py")):
        source = file.read_text(encoding="utf-8")
        if any(name in source for name in (*takers, "problem(")):
            tree = ast.parse(source)
            for code in _code_arguments(tree, takers | _makers(tree, takers)):
                if not _is_passed_on(code, tree):
                    yield f"{file}:{code.lineno}", _spelt(code, tree)


def _that_take_a_code(kind: type[Refusal]) -> set[str]:
    heirs = (heir for heir in kind.__subclasses__() if heir.__init__ is Refusal.__init__)
    return {kind.__name__}.union(*map(_that_take_a_code, heirs))


def _makers(tree: ast.Module, takers: set[str]) -> set[str]:
    """Functions that make a refusal of the code that they are given."""
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    makers = (each for each in functions if each.returns and ast.unparse(each.returns) in takers)
    return {each.name for each in makers if ast.unparse(each.args).startswith("code:")}


def _is_passed_on(code: ast.expr, tree: ast.Module) -> bool:
    is_parameter = isinstance(code, ast.Name) and not _values(code.id, tree)
    return is_parameter or isinstance(code, ast.Attribute)


def _code_arguments(tree: ast.Module, takers: set[str]) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [first, *others]):
                if name in takers:
                    yield first
                elif name in ("problem", "_refuse") and isinstance(first, ast.Constant):
                    yield others[0]  # after the status
            case ast.ClassDef(bases=[ast.Name(base)]) if base in takers:
                calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
                yield from (c.args[0] for c in calls if ast.unparse(c.func) == "super().__init__")


def _spelt(code: ast.expr, tree: ast.Module) -> list[str]:
    match code:
        case ast.Constant(str(text)) if _CODE.fullmatch(text):
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return _spelt(one, tree) + _spelt(other, tree)
        case ast.Tuple([first, *_]):  # as in `code, detail = "too_late", "..."`
            return _spelt(first, tree)
        case ast.Dict(values=choices):
            return [text for choice in choices for text in _spelt(choice, tree)]
        case ast.Name(name) | ast.Subscript(ast.Name(name)):
            return [text for value in _values(name, tree) for text in _spelt(value, tree)]
    return []


def _values(name: str, tree: ast.Module) -> list[ast.expr]:
    assignments = (node for node in ast.walk(tree) if isinstance(node, ast.Assign))
    return [each.value for each in assignments if re.match(rf"\(?{name}\b", ast.unparse(each))]
