"""The files of SpaceWar that `check` and `show` understand."""

from typing import Any

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar import lessons, themes
from spacewar_arcade.games.spacewar.career import reader


def _lesson(library: Library, name: str) -> dict[str, Any]:
    return lessons.read_lesson(library, name)[0].shown()


KINDS = (
    Kind("lesson", lessons.PATTERN, _lesson),
    Kind("character", "saves/characters/*.chr", reader.shown, "*.chr"),
    Kind("theme", themes.PATTERN, lambda *file: themes.read_theme(*file).shown(), "theme.y*ml"),
    Kind(
        "spacewar-rules", themes.DEFAULTS_PATTERN, lambda *file: themes.read_defaults(*file).shown()
    ),
)
