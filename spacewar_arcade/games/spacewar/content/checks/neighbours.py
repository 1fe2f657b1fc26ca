"""What the other files of a theme mention, so that one file can be checked in their light."""

import glob
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property

from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.yaml.tree import Mapping, Node, Sequence
from spacewar_arcade.games.spacewar.content.checks.theme_checks import names_in
from spacewar_arcade.storage.problems import ProblemError


class Neighbours:
    """The missions and campaigns in some themes' folders, as bare YAML.

    A theme's weapon may name a ship of one mission, and a mission may read a variable of a
    campaign. The files are read only when such a question comes up, which is seldom.
    """

    def __init__(
        self, library: Library, theme_ids: Callable[[], Iterable[str]], *folders: str
    ) -> None:
        self._library = Library(library.roots, library.mounts)  # It keeps their warnings apart.
        self._theme_ids = theme_ids
        self._folders = folders

    def names_under(self, *keys: str) -> set[str]:
        """Returns every name that stands under one of these keys, at any depth of any file."""
        return {name for key in keys for name in self._names[key]}

    @property
    def changed_variables(self) -> set[str]:
        return self.names_under("set", "add", "variables")

    @cached_property
    def _names(self) -> defaultdict[str, set[str]]:
        names = defaultdict[str, set[str]](set)
        for theme_id in self._theme_ids():
            for folder in self._folders:
                for file in self._library.names(f"themes/{glob.escape(theme_id)}/{folder}/*.yaml"):
                    with suppress(ProblemError):  # It is reported when that file is checked.
                        _gather(load_yaml(self._library, file), names)
        return names


def _gather(node: Node, names: defaultdict[str, set[str]]) -> None:
    if isinstance(node, Sequence):
        for child in node:
            _gather(child, names)
    elif isinstance(node, Mapping):
        for key, child in node.items():
            names[key].update(child if isinstance(child, Mapping) else names_in(child))
            _gather(child, names)
