"""The files of Final Hope that `check` and `show` understand."""

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.content import tuning_file
from spacewar_arcade.games.final_hope.content.levels import read_level_map
from spacewar_arcade.games.final_hope.endless import plan
from spacewar_arcade.games.final_hope.rules.levels.model import Level
from spacewar_arcade.games.final_hope.rules.tuning import Tuning


def _read_level(library: Library, name: str) -> Level:
    return read_level_map(library, name).level


KINDS = (
    Kind(
        "level",
        "assets/levels/*.yaml",
        lambda library, name: _read_level(library, name).shown(),
        model=Level,
        texts=_read_level,
        is_layered=True,
    ),
    Kind(
        tuning_file.KIND,
        tuning_file.PATTERN,
        lambda library, name: tuning_file.read_tuning(library, name).shown(),
        model=Tuning,
        is_layered=True,
    ),
    Kind(
        plan.KIND,
        plan.PATTERN,
        lambda library, name: plan.read_plan(library, name).shown(),
        model=plan.EndlessPlan,
        texts=plan.read_plan,
        is_layered=True,
    ),
)
