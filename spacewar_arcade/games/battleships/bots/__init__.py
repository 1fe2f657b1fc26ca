"""The computer's admirals. Each sees only its own Observation."""

from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.games.battleships.bots.hard import hard
from spacewar_arcade.games.battleships.bots.simple import easy, normal
from spacewar_arcade.games.battleships.rules.moves import Move
from spacewar_arcade.games.battleships.rules.observation import Observation

BOTS: dict[str, Bot[Observation, Move]] = {"easy": easy, "normal": normal, "hard": hard}
