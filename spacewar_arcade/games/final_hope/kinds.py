"""The files of Final Hope that `check` and `show` understand."""

from spacewar_arcade.content.kinds import Kind, showing
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.content import tuning_file
from spacewar_arcade.games.final_hope.content.levels import PATTERN, read_level_map
from spacewar_arcade.games.final_hope.endless import plan
from spacewar_arcade.games.final_hope.rules.levels.model import Level
from spacewar_arcade.games.final_hope.rules.tuning import Tuning


def _read_level(library: Library, name: str) -> Level:
    return read_level_map(library, name).level


KINDS = (
    Kind(
        "level",
        PATTERN,
        showing(_read_level),
        model=Level,
        texts=_read_level,
        is_layered=True,
    ),
    Kind(
        tuning_file.KIND,
        tuning_file.PATTERN,
        showing(tuning_file.read_tuning),
        model=Tuning,
        is_layered=True,
    ),
    Kind(
        plan.KIND,
        plan.PATTERN,
        showing(plan.read_plan),
        model=plan.EndlessPlan,
        texts=plan.read_plan,
        is_layered=True,
    ),
)
