"""The computer's admirals. Each sees only its own Observation."""

from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.games.battleships.bots.hard import hard
from spacewar_arcade.games.battleships.bots.simple import easy, normal

BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "hard": hard}
