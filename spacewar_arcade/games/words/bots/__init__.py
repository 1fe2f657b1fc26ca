"""The word game's opponents, weakest first."""

from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.games.words.bots.casual import easy, greedy, normal
from spacewar_arcade.games.words.bots.expert import hard

BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "greedy": greedy, "hard": hard}
