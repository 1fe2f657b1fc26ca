"""Finds the texts in the source of a game's package, for its translators."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.engine.packaged.texts import context_of
from spacewar_arcade.games.registry import installed
from spacewar_arcade.storage import plugins


class PackageText(NamedTuple):
    key: Key
    plural: str  # empty if it has none
    file: str


def _marked_texts(path: Path) -> Iterator[list[str]]:
    """Yields the text of each call of `_`, with its plural if it has one, in the file's order."""
    try:
        tree = ast.parse(path.read_bytes())
    except (OSError, SyntaxError, ValueError):  # Opening the game tells of that.
        return
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if ast.unparse(call.func) not in ("_", "kit._"):
            continue
        values = [part.value for part in call.args if isinstance(part, ast.Constant)]
        texts = [value for value in values if isinstance(value, str) and value]
        if texts and len(texts) == len(call.args):
            yield texts


def texts_of_package(game_id: str) -> Iterator[PackageText]:
    """Yields all the texts in the code of an installed game."""
    package = installed().packages[game_id]
    location = plugins.location_of(package)
    if location is None:
        return
    sources = sorted(location.rglob("*.py")) if location.is_dir() else [location]
    for path in sources:
        file = path.relative_to(location.parent).as_posix()
        for english, *plurals in _marked_texts(path):
            yield PackageText((context_of(package), english), "".join(plurals), file)
