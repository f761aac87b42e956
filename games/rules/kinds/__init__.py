"""The games. Any module here that defines a `Kind` adds one."""

import pkgutil
from importlib import import_module

from games.rules.kinds.base import Kind

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

KINDS: dict[str, Kind] = {kind.name: kind() for kind in Kind.__subclasses__()}

__all__ = ["KINDS", "Kind"]
