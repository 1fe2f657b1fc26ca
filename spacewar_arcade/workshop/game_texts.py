"""Finds the texts in the source of a game's package, for its translators."""

import ast
from collections.abc import Iterator
from pathlib import Path

from polib import POEntry

from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.engine.packaged.texts import context_of
from spacewar_arcade.games.registry import installed
from spacewar_arcade.i18n import PLACEHOLDER
from spacewar_arcade.storage import plugins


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


def entries_of(game_id: str) -> dict[Key, POEntry]:
    """Returns new, untranslated entries for all the texts in the code of an installed game."""
    package = installed().packages[game_id]
    location = plugins.location_of(package)
    if location is None:
        return {}
    context = context_of(package)
    title = installed().games[game_id].info.title.id
    entries: dict[Key, POEntry] = {}
    for path in sorted(location.rglob("*.py")) if location.is_dir() else [location]:
        for english, *plural in _marked_texts(path):
            entry = POEntry(msgctxt=context, msgid=english, comment=title)
            entry.occurrences = [(path.relative_to(location.parent).as_posix(), "")]
            if plural:
                entry.msgid_plural = plural[0]
                entry.msgstr_plural = {0: "", 1: ""}
            if PLACEHOLDER.search(" ".join([english, *plural])):
                entry.flags = ["python-brace-format"]
            entries.setdefault((context, english), entry)
    return entries
