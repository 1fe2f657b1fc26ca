"""Imports a package without the parts that the launcher has no use for.

Arcade imports all of itself at once. A part that is left out here is imported when one of its names
is first asked for, so a game in a package can still use all of Arcade.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pkgutil import resolve_name
from types import ModuleType


class LateName:
    """Says where a name that was left out can be found, as `module:name`."""

    def __init__(self, place: str) -> None:
        self.place = place

    def __call__(self, *arguments: object, **keywords: object) -> object:
        module, _name = self.place.split(":")
        _remove_stand_in(module)  # It may be called while that is still in place.
        return resolve_name(self.place)(*arguments, **keywords)

    def __or__(self, other: object) -> "LateName":
        """Lets it stand in an annotation such as `Name | None`."""
        return self


class StandIn(ModuleType):
    """Takes a module's place while others are imported."""

    def __getattr__(self, name: str) -> LateName:
        if name.startswith("__"):
            raise AttributeError(name)
        return LateName(f"{self.__name__}:{name}")


def _remove_stand_in(module: str) -> None:
    if isinstance(sys.modules.get(module), StandIn):
        del sys.modules[module]


@contextmanager
def standing_in_for(modules: Iterable[str]) -> Iterator[None]:
    """Code that is imported meanwhile may only call what it takes from those modules."""
    absent = [module for module in modules if module not in sys.modules]
    for module in absent:
        sys.modules[module] = StandIn(module)
    try:
        yield
    finally:
        for module in absent:
            _remove_stand_in(module)


def import_without(package_name: str, parts: Iterable[str]) -> None:
    """No module of the package may use these parts on import, except for its `__init__`."""
    if package_name in sys.modules:
        return
    modules = {part: f"{package_name}.{part}" for part in parts}
    with standing_in_for(modules.values()):
        package = import_module(package_name)

    late_names = dict(modules)
    for name, value in list(vars(package).items()):
        if isinstance(value, LateName):
            late_names[name] = value.place
        if isinstance(value, LateName | StandIn):
            delattr(package, name)

    def import_late(name: str) -> object:
        if name not in late_names:
            raise AttributeError(f"module {package_name!r} has no attribute {name!r}")
        value = resolve_name(late_names[name])
        setattr(package, name, value)
        return value

    vars(package)["__getattr__"] = import_late
