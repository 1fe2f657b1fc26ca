"""The word game's opponents, weakest first."""

from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.games.words.bots.casual import easy, greedy, normal
from spacewar_arcade.games.words.bots.expert import hard
from spacewar_arcade.games.words.bots.master import master
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Move

BOTS: dict[str, Bot[Observation, Move]] = {
    "easy": easy,
    "normal": normal,
    "greedy": greedy,
    "hard": hard,
    "master": master,
}
