"""SpaceWar's computer captains."""

from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.games.spacewar.bots.captain import Captain
from spacewar_arcade.games.spacewar.bots.classic import classic
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order

BOTS: dict[str, Bot[Observation, Order]] = {
    "easy": Captain(own_courses=4, other_courses=1, rounds=0, whim=9),
    "normal": Captain(own_courses=10, other_courses=8, rounds=0, whim=4),
    "hard": Captain(own_courses=40, other_courses=56, rounds=24, whim=0.7, daring=0.7, caution=1.5),
    "classic": classic,
}
