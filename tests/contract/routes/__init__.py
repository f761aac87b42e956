"""Every route, a request that it accepts, and who may make it.

A row is the request, the scene of world.py that it is tried in, each role's result, and the body.
`{name}` stands for that id of the scene. A route has a row for each scene that changes who may.
Each module here has `ROWS`, and may add `SCENES` of its own.
"""

import pkgutil
import re
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from tests.contract.access import OK


@dataclass
class Route:
    request: str
    scene: str
    access: dict
    body: Any = None  # bytes are uploaded as a file

    def __post_init__(self):
        self.method, self.path = self.request.split()
        self.allowed = [role for role, result in self.access.items() if result == OK]

    def __str__(self):
        return f"{self.request} ({self.scene})"

    def matches(self, method, template):
        """Whether this is a request to that operation of the schema."""
        pattern = re.sub(r"{\w+}", r"({\\w+}|\\d+|double_ditto|curator)", template)
        return self.method == method.upper() and re.fullmatch(pattern, f"/api/v1{self.path}")

    def send(self, caller, scene, **options):
        path, body = self.path.format(**scene.ids), filled(self.body, scene.ids)
        if isinstance(body, bytes):
            return caller.send(self.method, path, files={"file": ("list.csv", body)}, **options)
        return caller.send(self.method, path, body, **options)


def filled(value, ids):
    if isinstance(value, dict):
        return {key: filled(item, ids) for key, item in value.items()}
    if isinstance(value, list):
        return [filled(item, ids) for item in value]
    return ids[value[1:-1]] if isinstance(value, str) and value.startswith("{") else value


_AREAS = [import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)]
ROUTES = [Route(*row) for area in _AREAS for row in getattr(area, "ROWS", ())]
SCENES = {name: make for area in _AREAS for name, make in getattr(area, "SCENES", {}).items()}
