"""The API's routes, from its schema, so that one added later is covered too."""

import functools
import itertools
import re

from drf_spectacular.generators import SchemaGenerator


@functools.cache
def _templates():
    paths = SchemaGenerator().get_schema(public=True)["paths"]
    return [path.removeprefix("/api/v1") for path, methods in paths.items() if "get" in methods]


def readable_routes(known):
    """Every GET route, with each combination of the known values of its parameters."""
    for template in _templates():
        names = re.findall(r"{(\w+)}", template)
        for values in itertools.product(*(known.get(name, ()) for name in names)):
            yield template.format(**dict(zip(names, values, strict=True)))
