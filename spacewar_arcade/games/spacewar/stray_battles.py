"""Finds the character of a saved battle again, after a player has renamed the character's file.

A battle under way is saved in a slot that is named after that file, so a new name strands it.
"""

from contextlib import suppress
from pathlib import Path

from spacewar_arcade.content.yaml.yaml_reader import read_yaml_text
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.spacewar.career.reader import parse_character
from spacewar_arcade.games.spacewar.career_files import character_files
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.rules.state import Setup
from spacewar_arcade.storage.files import move
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError


def reunite(home: Home) -> dict[str, str]:
    """Gives each battle with no file back to its captain. Returns the new slots, by the old."""
    files = character_files(home)
    moved = {}
    for slot in sorted(Autosave.slots(home, INFO.id) - {path.stem for path in files}):
        if slot.endswith("@"):  # It belongs to a run or to a retry.
            continue
        stray = Autosave(home, INFO.id, slot)
        with suppress(ProblemError, OSError):
            setup = stray.load(GAME).setup
            free = [path for path in files if not Autosave(home, INFO.id, path.stem).exists()]
            if owner := _likeliest_owner(free, setup):
                move(stray.path, Autosave(home, INFO.id, owner.stem).path)
                moved[slot] = owner.stem
    return moved


def _likeliest_owner(paths: list[Path], setup: Setup) -> Path | None:
    likeness = {path: _likeness(path, setup) for path in paths}
    fitting = [path for path in paths if likeness[path] > 0]
    # Among equals the path decides, so that the answer is the same every time.
    return max(fitting, key=lambda path: (likeness[path], path), default=None)


def _likeness(path: Path, setup: Setup) -> int:
    """Scores how well a character fits a battle's first ship. A stranger scores 0.

    One of its two names may have been edited along with the file's name.
    """
    try:
        text = read_yaml_text(path, warnings=[])
        character, _tree = parse_character(text, path, warnings=[])
    except ProblemError:
        return 0
    flown = setup.entrants[0]
    same_captain = character.name == (flown.captain or "")
    same_ship_name = character.ship == (flown.ship or "")
    same_stats = character.stats == (flown.build or flown.stats)
    # It takes two clues, and a name weighs more than figures that many ships share.
    clues = [(same_captain, 2), (same_ship_name, 2), (same_stats, 1)]
    weights = [weight for matches, weight in clues if matches]
    if len(weights) < 2 or character.theme != setup.theme_id:
        return 0
    return sum(weights)
