"""The names for the rules of a game in a package of its own. They keep working in later releases.

docs/making-games.md describes each. Nothing here imports Arcade.
"""

from spacewar_arcade.engine.packaged.contract import (
    RealTimeGame,
    Rules,
    Seen,
    TurnBasedGame,
    Variant,
)
from spacewar_arcade.engine.packaged.texts import own_text as _
from spacewar_arcade.engine.packaged.trial import play_through
from spacewar_arcade.engine.rules import Outcome

__all__ = [
    "Outcome",
    "RealTimeGame",
    "Rules",
    "Seen",
    "TurnBasedGame",
    "Variant",
    "_",
    "play_through",
]
