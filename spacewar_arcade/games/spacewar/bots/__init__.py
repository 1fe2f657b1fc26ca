"""SpaceWar's computer captains."""

from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.games.spacewar.bots.classic import classic

BOTS: dict[str, Bot] = {"classic": classic}
