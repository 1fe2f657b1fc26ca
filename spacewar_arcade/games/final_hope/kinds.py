"""The files of Final Hope that `check` and `show` understand."""

from typing import Any

from spacewar_arcade.content.kinds import Kind, settings_kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.rules import tuning
from spacewar_arcade.games.final_hope.rules.level import Level
from spacewar_arcade.games.final_hope.settings import Preferences
from spacewar_arcade.games.final_hope.spec import FINAL_HOPE


def _level(library: Library, name: str) -> Level:
    # Checking another game's file should not wait for pymunk and numpy to load.
    from spacewar_arcade.games.final_hope.content.levels import read_site

    return read_site(library, name).level


def _rules(library: Library, name: str) -> dict[str, Any]:
    return tuning.read_tuning(library, name).shown()


KINDS = (
    Kind(
        "level",
        "assets/levels/*.yaml",
        lambda *file: _level(*file).shown(),
        model=Level,
        texts=_level,
        is_layered=True,
    ),
    Kind(tuning.KIND, tuning.PATTERN, _rules, model=tuning.Tuning, is_layered=True),
    settings_kind(FINAL_HOPE.id, Preferences),
)
