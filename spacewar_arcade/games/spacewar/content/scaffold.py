"""`new theme`, and `new` for each part of one.

The examples have blanks, which are words in capitals such as GRID. They are filled in from the
theme, so that what is written can be played at once.
"""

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
from spacewar_arcade.games.spacewar.content.maps import grid_text
from spacewar_arcade.games.spacewar.content.themes import (
    PATTERN,
    load_shelf,
    load_theme,
    offered_first,
)
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import with_symbol
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import make_map, size_for
from spacewar_arcade.i18n import Text, msg
from spacewar_arcade.storage.text import read_bytes, read_text

_LARGEST_FILE = 50_000_000  # bytes


def _copy_theme(request: ScaffoldRequest) -> Files:
    """Copies a theme with its pictures, sounds, catalogs, maps, missions and campaigns."""
    text = retitled(read_text(request.source, warnings=[]), request.title)
    # Without these keys the copy is listed, and comes after the other themes.
    text = re.sub(r"(?m)^(order|featured|hidden):.*\n", "", text)
    source = request.source.parent
    paths = [*companions(request.source).values(), *source.glob("locale/*/LC_MESSAGES/messages.po")]
    for folder in ("maps", "missions", "campaigns"):
        for part in source.glob(f"{folder}/*.yaml"):
            paths += [part, *companions(part, source).values()]
    target = PurePosixPath(request.name).parent
    files = {}
    for path in paths:
        inside = Path(os.path.normpath(path.relative_to(source))).as_posix()
        files[str(target / inside)] = read_bytes(path, _LARGEST_FILE)
    return {request.name: text.encode()} | files


THEME = Scaffold(
    word="theme",
    kind="theme",
    title=msg("SpaceWar theme"),
    pattern=PATTERN,
    example="theme/theme.yaml",
    make=_copy_theme,
    play="play spacewar --theme *",
)


def _themes(library: Library) -> dict[str, Text]:
    shelf = load_shelf(library)
    first = offered_first(shelf)
    titles = shelf.titles
    return {theme_id: titles[theme_id] for theme_id in (first, *titles) if theme_id}


def _copy_theme_part(request: ScaffoldRequest, fill: Callable[[Theme], dict[str, str]]) -> Files:
    """Fills in the example's blanks from the theme. A copy of another file is left as it is."""
    text = retitled(read_text(request.source, warnings=[]), request.title)
    if request.source.parent == EXAMPLES:
        _themes, theme_id, *_rest = request.name.split("/")
        blanks = fill(load_theme(request.library, theme_id))
        # The user's own title may look like a blank, and is left alone.
        any_blank = "|".join(rf"(?<!name: )\b{blank}\b" for blank in blanks)
        text = re.sub(any_blank, lambda found: blanks[found.group()], text)
    return {request.name: text.encode()}


def _map_blanks(theme: Theme) -> dict[str, str]:
    sized = theme.with_field(*size_for(theme.rules.field, ships=2))
    grid, starts = make_map(sized, fleets=[1, 1], rng=Random(1))
    for side, places in enumerate(starts, 1):
        grid = with_symbol(field_of(sized.rules.field), grid, places[0], str(side))
    rows = grid_text(grid).splitlines()
    symbols = (f"{kind.symbol} {kind_id}" for kind_id, kind in theme.terrain.items())
    return {"GRID": "\n  ".join(rows), "SYMBOLS": "   ".join([". open", *symbols])}


def _mission_blanks(theme: Theme) -> dict[str, str]:
    _first, far, _right, below = field_of(theme.rules.field).corners
    races = [json.dumps(race) for race in theme.playable_races]
    goal = [below.row, far.column // 2 + 1]
    return {"FIRST": races[0], "LAST": races[-1], "FAR": str(list(far)), "GOAL": str(goal)}


MAP = Scaffold(
    word="map",
    kind="map",
    title=msg("SpaceWar map"),
    pattern="themes/THEME/maps/*.yaml",
    example="map.yaml",
    make=partial(_copy_theme_part, fill=_map_blanks),
    play="play spacewar --theme THEME --map *",
    themes=_themes,
)
MISSION = Scaffold(
    word="mission",
    kind="mission",
    title=msg("SpaceWar mission"),
    pattern="themes/THEME/missions/*.yaml",
    example="mission.yaml",
    make=partial(_copy_theme_part, fill=_mission_blanks),
    play="play spacewar --theme THEME --mission *",
    themes=_themes,
)
CAMPAIGN = Scaffold(
    word="campaign",
    kind="campaign",
    title=msg("SpaceWar campaign"),
    pattern="themes/THEME/campaigns/*.yaml",
    example="campaign.yaml",
    make=partial(_copy_theme_part, fill=_mission_blanks),
    play="play spacewar --theme THEME --campaign *",
    themes=_themes,
)
