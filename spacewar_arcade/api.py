"""The names offered to other programs. They keep working in every later release.

docs/api.md describes each. Nothing here imports Arcade.
"""

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.bots import play_out
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import ALL, HUMAN, ONLOOKER, IllegalMove, Outcome, Player
from spacewar_arcade.engine.saves import load_match, save_match
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError

__all__ = [
    "ALL",
    "GAMES",
    "HUMAN",
    "ONLOOKER",
    "IllegalMove",
    "InputError",
    "Library",
    "Match",
    "Outcome",
    "Player",
    "Problem",
    "ProblemError",
    "installed_library",
    "load_match",
    "play_out",
    "save_match",
]


def installed_library() -> Library:
    """The built-in content, the user's mods and the user's own."""
    return Library.of(Home().folders)
