"""SpaceWar's computer captains."""

from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.games.spacewar.bots.captain import Captain
from spacewar_arcade.games.spacewar.bots.classic import classic
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order

PLANNER = "hard"  # who spends bonus points with sense
COACH = Captain(
    own_courses=30, other_courses=44, whim=0.7, rounds=14, learns=True, daring=0.7, caution=1.5
)
BOTS: dict[str, Bot[Observation, Order]] = {
    "easy": Captain(own_courses=3, other_courses=1, whim=20, slips=0.65),
    "normal": Captain(own_courses=10, other_courses=8, whim=4),
    "hard": COACH,
    "classic": classic,
}
