"""The files of SpaceWar that `check` and `show` understand."""

from typing import Any

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.career import reader
from spacewar_arcade.games.spacewar.content import lessons, themes
from spacewar_arcade.games.spacewar.rules.theme import Defaults, Theme


def _lesson(library: Library, name: str) -> dict[str, Any]:
    return lessons.read_lesson(library, name)[0].shown()


KINDS = (
    Kind(
        "lesson",
        lessons.PATTERN,
        _lesson,
        model=lessons.Lesson,
        texts=lambda *file: lessons.read_lesson(*file)[0],
    ),
    Kind("character", "saves/characters/*.chr", reader.shown, "*.chr"),
    Kind(
        "theme",
        themes.PATTERN,
        lambda *file: themes.read_theme(*file).shown(),
        "theme.y*ml",
        Theme,
        themes.read_theme,
        is_layered=True,
    ),
    Kind(
        "spacewar-rules",
        themes.DEFAULTS_PATTERN,
        lambda *file: themes.read_defaults(*file).shown(),
        model=Defaults,
        texts=themes.read_defaults,
        is_layered=True,
    ),
)
