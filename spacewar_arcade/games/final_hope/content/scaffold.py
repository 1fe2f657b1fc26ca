"""`new level`."""

import re

from spacewar_arcade.content.scaffolds import Files, Scaffold, ScaffoldRequest, yaml_copy
from spacewar_arcade.i18n import msg


def _level(wanted: ScaffoldRequest) -> Files:
    """A copy is open from the start, and is not a second tutorial."""
    files = yaml_copy(wanted)
    return files | {
        wanted.name: re.sub(rb"(?m)^(after|tutorial|act):.*\n", b"", files[wanted.name])
    }


LEVEL = Scaffold(
    "level",
    "level",
    msg("Final Hope level"),
    "assets/levels/*.yaml",
    "level.yaml",
    _level,
    "play final-hope --level *",
)
