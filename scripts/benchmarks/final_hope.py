"""Prints the timer and medals that suit each shipped level, from the autopilot's run of it."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.bots.trials import autoplay, timing
from spacewar_arcade.games.final_hope.game import GAME
from spacewar_arcade.games.final_hope.rules.controls import TICKS_A_SECOND

# The time allowed, clocks included, as a multiple of the autopilot's, for each level.
ALLOWANCES = (19.3, 3.5, 2.7, 2.3, 2.0, 1.8, 1.65, 1.5, 1.35)
ALLOWANCES_OF_ACT_2 = (2.2, 2.0, 1.8, 1.7, 1.45, 1.6, 1.5, 1.7)

if __name__ == "__main__":
    for site, allowance in zip(
        GAME.setups(Library(), 1), ALLOWANCES + ALLOWANCES_OF_ACT_2, strict=True
    ):
        world = autoplay(site)
        timer, medals = timing(world, allowance)
        seconds = world.ticks / TICKS_A_SECOND
        print(f"{site.id}  {world.phase} in {seconds:.1f}  time: {timer}  {medals}")
