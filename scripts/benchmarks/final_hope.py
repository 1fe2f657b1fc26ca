"""Prints the timer and medals that suit each shipped level, from the autopilot's run of it."""

import math

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.bots.trials import fly
from spacewar_arcade.games.final_hope.game import GAME
from spacewar_arcade.games.final_hope.rules.controls import TICKS

# The time allowed, clocks included, as a multiple of the autopilot's, for each level.
ALLOWANCES = (19.3, 3.5, 2.7, 2.3, 2.0, 1.8, 1.65, 1.5, 1.35)
# How much of the time that the autopilot had left may be used up, for each medal.
SLACK = {"gold": 0.12, "silver": 0.38, "bronze": 0.7}

if __name__ == "__main__":
    for site, allowance in zip(GAME.setups(Library(), 1), ALLOWANCES, strict=True):
        world = fly(site)
        taken = world.ticks / TICKS
        clocks = taken + world.seconds_left - site.level.time
        timer = 5 * math.ceil((allowance * taken - clocks) / 5)
        left = timer + clocks - taken
        medals = ", ".join(f"{medal}: {int(left * (1 - slack))}" for medal, slack in SLACK.items())
        print(f"{site.id}  took: {taken:.1f}  time: {timer}  medals: {{{medals}}}")
