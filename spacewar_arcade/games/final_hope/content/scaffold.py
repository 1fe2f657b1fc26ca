"""Describes what `new level` makes."""

import re

from spacewar_arcade.content.scaffolds import Files, Scaffold, ScaffoldRequest, yaml_copy
from spacewar_arcade.games.final_hope.content.levels import PATTERN
from spacewar_arcade.i18n import msg


def _copy_level(request: ScaffoldRequest) -> Files:
    """Copies a level so that it is open from the start, in no act, and not a second tutorial."""
    files = yaml_copy(request)
    level = re.sub(rb"(?m)^(after|tutorial|act):.*\n", b"", files[request.name])
    return files | {request.name: level}


LEVEL = Scaffold(
    word="level",
    kind="level",
    title=msg("Final Hope level"),
    pattern=PATTERN,
    example="level.yaml",
    make=_copy_level,
    play="play final-hope --level *",
)
