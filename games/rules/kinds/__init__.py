"""The games. Any module here that defines a `Kind` adds one."""

import pkgutil
from importlib import import_module
from inspect import getmembers, isabstract, isclass

from games.rules.kinds.base import Kind

KINDS: dict[str, Kind] = {
    found.name: found()
    for module in pkgutil.iter_modules(__path__)
    for _, found in getmembers(import_module(f"{__name__}.{module.name}"), isclass)
    if issubclass(found, Kind) and not isabstract(found)
}

__all__ = ["KINDS", "Kind"]
