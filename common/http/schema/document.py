"""From described operations to one document: its sections, and each shape once under its name."""

import re
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

import msgspec
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from common.http.schema import error_codes, shared
from common.http.schema.operations import SOURCE
from common.http.schema.shared import TYPE, reference

Node = dict[str, Any]

_SCHEMAS = "#/components/schemas/"


def finish(result: Node, **_generator: Any) -> Node:
    """drf-spectacular's post-processing hook."""
    document = {
        "openapi": result["openapi"],
        "info": result["info"],
        "tags": [{"name": t, "description": d} for t, (d, _) in settings.API_SECTIONS.items()],
        "paths": _in_sections(result["paths"]),
        "components": shared.components(),
    }
    document["components"]["schemas"] = _describe_types(document)
    _list_error_codes(document["components"]["schemas"])
    for node in _nodes(document):
        if node.get("in") == "query":
            _tidy_query_parameter(node)
        if "prefixItems" in node:
            _pair_as_list(node)
    _tell_defaults_in_words(document)
    _name_unions(document)
    _publish_names(document)
    return document


def _in_sections(paths: Node) -> Node:
    """Tag each operation by its module, and keep the order in which they were written."""
    homes = [(home, tag) for tag, (_, homes) in settings.API_SECTIONS.items() for home in homes]
    placed = []
    for path, methods in paths.items():
        for method, operation in methods.items():
            module, line = operation.pop(SOURCE)
            fitting = (n for n, (home, _) in enumerate(homes) if module.startswith(home))
            if (index := max(fitting, key=lambda n: len(homes[n][0]), default=None)) is None:
                raise ImproperlyConfigured(f"No section of the API's reference holds {module}.")
            placed.append((index, line, path, method, {"tags": [homes[index][1]], **operation}))
    ordered: Node = {}
    for _, _, path, method, operation in sorted(placed):
        ordered.setdefault(path, {})[method] = operation
    return ordered


def _describe_types(document: Node) -> Node:
    """Swap the Python types for schemas, all at once so that each Struct is described once."""
    places = [node for node in _nodes(document) if TYPE in node]
    schemas, components = msgspec.json.schema_components(
        [place.pop(TYPE) for place in places], ref_template=_SCHEMAS + "{name}"
    )
    for place, schema in zip(places, schemas, strict=True):
        place |= schema
    for component in components.values():
        component.pop("title", None)
        if component.get("required") == []:
            del component["required"]
        if component.get("properties") == {}:
            # OpenAPI Generator makes no model of a plain object that has no fields.
            component["allOf"] = [{"type": "object"}]
    return components


def _list_error_codes(schemas: Node) -> None:
    """`code` stays a string, since a generated enum would fail on a later release's code."""
    codes = error_codes.in_source()
    schemas["ErrorCode"] = {"description": "The codes so far.", "type": "string", "enum": codes}
    schemas["Problem"]["properties"]["code"] |= {
        "description": "An `ErrorCode`, or one that a later release adds.",
        "x-extensible-enum": list(codes),
    }


def _tidy_query_parameter(parameter: Node) -> None:
    """A query string has no null: the parameter is just left out."""
    schema = parameter["schema"]
    options = [option for option in schema.get("anyOf", ()) if option != {"type": "null"}]
    if len(options) == 1:
        del schema["anyOf"]
        schema |= options[0]
    if "description" in schema:
        parameter["description"] = schema.pop("description")


def _pair_as_list(schema: Node) -> None:
    """Client generators stumble over tuples. The length is still given."""
    first, *others = schema["prefixItems"]
    if all(other == first for other in others):
        del schema["prefixItems"]
        schema["items"] = first


def _tell_defaults_in_words(document: Node) -> None:
    """For what is sent. Some generators take a field with a `default` to be always present."""
    bodies = [node["requestBody"] for node in _nodes(document["paths"]) if "requestBody" in node]
    for schema in _referred_to(bodies, document["components"]["schemas"]).values():
        for field in schema.get("properties", {}).values():
            if (default := field.pop("default", None)) not in (None, "", [], {}):
                said = f"Default: `{msgspec.json.encode(default).decode()}`."
                field["description"] = f"{field.get('description', '')} {said}".lstrip()


def _referred_to(tree: Any, schemas: Node) -> Node:
    found: Node = {}
    trees = [tree]
    while trees:
        for node in _nodes(trees.pop()):
            name = node.get("$ref", "").removeprefix(_SCHEMAS)
            if name in schemas and name not in found:
                found[name] = schemas[name]
                trees.append(schemas[name])
    return found


def _name_unions(document: Node) -> None:
    """A union annotated with `Meta(title=...)` becomes a component, which clients can name."""
    schemas = document["components"]["schemas"]
    for node in [node for node in _nodes(document) if "discriminator" in node and "title" in node]:
        name, members = node.pop("title"), node.pop("anyOf")
        union = {"oneOf": members, **node}
        schemas[name] = union | _in_common([schemas[m["$ref"][len(_SCHEMAS) :]] for m in members])
        node.clear()
        node |= reference("schemas", name)


def _in_common(members: list[Node]) -> Node:
    """Without this, OpenAPI Generator gives each of a union's fields its last member's type."""
    first, *others = (member["properties"] for member in members)
    common: Node = {
        name: deepcopy(field) if all(other[name] == field for other in others) else {}
        for name, field in first.items()
        if all(name in other for other in others)
    }
    return {"properties": common | {"type": {"type": "string"}}, "required": list(common)}


def _publish_names(document: Node) -> None:
    schemas = document["components"]["schemas"]
    names = {name: _published(name) for name in schemas}
    if clashes := [name for name, uses in Counter(names.values()).items() if uses > 1]:
        raise ImproperlyConfigured(f"Two shapes would be published as {', '.join(clashes)}.")
    for node in _nodes(document):
        for key, value in node.items():
            if isinstance(value, str) and value.startswith(_SCHEMAS):
                node[key] = _SCHEMAS + names[value.removeprefix(_SCHEMAS)]
    document["components"]["schemas"] = dict(sorted((names[n], s) for n, s in schemas.items()))


def _published(name: str) -> str:
    name = re.sub(r"^Page_(\w+)_$", r"\1Page", name)
    return settings.API_PUBLISHED_NAMES.get(name) or re.sub(r"View(?=Page$|$)", "", name)


def _nodes(tree: Any, seen: set[int] | None = None) -> Iterator[Node]:
    """Every dictionary in it, once."""
    seen = set() if seen is None else seen
    if not isinstance(tree, dict | list) or id(tree) in seen:
        return
    seen.add(id(tree))
    if isinstance(tree, dict):
        yield tree
    for child in tree.values() if isinstance(tree, dict) else tree:
        yield from _nodes(child, seen)
