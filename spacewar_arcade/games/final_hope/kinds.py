"""The files of Final Hope that `check` and `show` understand."""

from typing import Any

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.content.levels import read_site
from spacewar_arcade.games.final_hope.endless import plan
from spacewar_arcade.games.final_hope.rules import tuning
from spacewar_arcade.games.final_hope.rules.level import Level


def _level(library: Library, name: str) -> Level:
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
    Kind(
        plan.KIND,
        plan.PATTERN,
        lambda *file: plan.read_plan(*file).shown(),
        model=plan.EndlessPlan,
        texts=plan.read_plan,
        is_layered=True,
    ),
)
