"""`new theme`, and `new` for each part of one."""

import json
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from random import Random

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import (
    EXAMPLES,
    Files,
    Scaffold,
    ScaffoldRequest,
    companions,
    retitled,
)
from spacewar_arcade.games.spacewar.content.themes import (
    PATTERN,
    load_shelf,
    load_theme,
    offered_first,
)
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import make_map, size_for
from spacewar_arcade.i18n import Text, msg
from spacewar_arcade.storage.text import read_bytes, read_text


def _theme(wanted: ScaffoldRequest) -> Files:
    text = retitled(read_text(wanted.source, []), wanted.title)
    text = re.sub(
        r"(?m)^(order|featured|hidden):.*\n", "", text
    )  # a copy is listed, and after the others
    folder, start = PurePosixPath(wanted.name).parent, wanted.source.parent
    own = [*companions(wanted.source).values(), *start.glob("locale/*/LC_MESSAGES/messages.po")]
    for part in (p for of in ("maps", "missions", "campaigns") for p in start.glob(f"{of}/*.yaml")):
        own += [part, *companions(part, start).values()]
    files = {
        str(folder / Path(os.path.normpath(path.relative_to(start))).as_posix()): read_bytes(
            path, 50_000_000
        )
        for path in own
    }
    return {wanted.name: text.encode()} | files


THEME = Scaffold(
    "theme",
    "theme",
    msg("SpaceWar theme"),
    PATTERN,
    "theme/theme.yaml",
    _theme,
    "play spacewar --theme *",
)


def _themes(library: Library) -> dict[str, Text]:
    shelf = load_shelf(library)
    first = offered_first(shelf)
    titles = shelf.titles
    return {own: titles[own] for own in (first, *titles) if own}


def _part(wanted: ScaffoldRequest, fill: Callable[[Theme], dict[str, str]]) -> Files:
    """The example is filled in from the theme. A copy of another is left as it is."""
    text = retitled(read_text(wanted.source, []), wanted.title)
    if wanted.source.parent == EXAMPLES:
        blanks = fill(load_theme(wanted.library, wanted.name.split("/")[1]))
        text = re.sub(
            "|".join(rf"(?<!name: )\b{blank}\b" for blank in blanks),
            lambda found: blanks[found[0]],
            text,
        )
    return {wanted.name: text.encode()}


def _map_blanks(theme: Theme) -> dict[str, str]:
    grid, starts = make_map(theme.with_field(*size_for(theme.rules.field, 2)), [1, 1], Random(1))
    digits = {own[0]: str(side) for side, own in enumerate(starts, 1)}
    rows = (
        " " * (row % 2 == 0)
        + " ".join(digits.get(Hex(row, n), s) for n, s in enumerate(symbols, 1))
        for row, symbols in enumerate(grid, 1)
    )
    symbols = (f"{kind.symbol} {own}" for own, kind in theme.terrain.items())
    return {"GRID": "\n  ".join(rows), "SYMBOLS": "   ".join([". open", *symbols])}


def _mission_blanks(theme: Theme) -> dict[str, str]:
    _first, far, _right, below = field_of(theme.rules.field).corners
    races = [json.dumps(race) for race in theme.races]
    goal = [below.row, far.column // 2 + 1]
    return {"FIRST": races[0], "LAST": races[-1], "FAR": str(list(far)), "GOAL": str(goal)}


MAP = Scaffold(
    "map",
    "map",
    msg("SpaceWar map"),
    "themes/THEME/maps/*.yaml",
    "map.yaml",
    partial(_part, fill=_map_blanks),
    "play spacewar --theme THEME --map *",
    _themes,
)
MISSION = Scaffold(
    "mission",
    "mission",
    msg("SpaceWar mission"),
    "themes/THEME/missions/*.yaml",
    "mission.yaml",
    partial(_part, fill=_mission_blanks),
    "play spacewar --theme THEME --mission *",
    _themes,
)
CAMPAIGN = Scaffold(
    "campaign",
    "campaign",
    msg("SpaceWar campaign"),
    "themes/THEME/campaigns/*.yaml",
    "campaign.yaml",
    partial(_part, fill=_mission_blanks),
    "play spacewar --theme THEME --campaign *",
    _themes,
)
