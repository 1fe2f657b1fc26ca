"""Lets the autopilot play the same generated levels with each tool and each pair of tools.

A pair is played with its combination and without, so that the combination's own share shows.
"""

import argparse
import statistics
from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.bots.trials import autoplay
from spacewar_arcade.games.final_hope.endless.run import EndlessRun, RunProgression, RunRules
from spacewar_arcade.games.final_hope.rules.controls import TICKS_A_SECOND

LEVELS_A_SEED = 20


def play(name: str, rules: RunRules, upgrades: tuple[str, ...], seed: int, count: int) -> None:
    progression = RunProgression(rules)
    seconds = []
    finished = 0
    for index in range(count):
        later_seed, cleared = divmod(index, LEVELS_A_SEED)
        run = EndlessRun("run", seed + later_seed, rules, cleared=cleared, upgrades=upgrades)
        world = autoplay(progression.level_map(run))
        seconds.append(world.ticks / TICKS_A_SECOND)
        if world.phase == "won":
            finished += 1
    mean = statistics.mean(seconds)
    print(f"{name}: finished {finished} of {count}, in a mean of {mean:.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", nargs="*", help="such as none or dash+throw; all if left out")
    parser.add_argument("--seed", type=int, default=7001, help="the first of the seeds")
    parser.add_argument("--levels", type=int, default=100)
    asked = parser.parse_args()
    rules = RunRules.read(Library(), is_daily=True)
    uncombined = replace(rules, plan=rules.plan.model_copy(update={"combinations": {}}))
    tools = [id for id, upgrade in rules.plan.upgrades.items() if upgrade.opens]
    pairs = ["+".join(combination.needs) for combination in rules.plan.combinations.values()]
    for build in asked.builds or ["none", *tools, *pairs, "+".join(tools)]:
        upgrades = () if build == "none" else tuple(build.split("+"))
        play(build, rules, upgrades, asked.seed, asked.levels)
        if build in pairs:
            play(f"{build}, uncombined", uncombined, upgrades, asked.seed, asked.levels)


if __name__ == "__main__":
    main()
