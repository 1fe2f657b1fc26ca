"""SpaceWar's bots against simple scripts, and `hard`'s build against random ones."""

import argparse
import math
import os
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random

from spacewar_arcade.api import GAMES, Library, Match, Player, play_out
from spacewar_arcade.engine.simulation import wilson_interval
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.api import Action, Entrant, Hex, Observation, Order, distance
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from spacewar_arcade.games.spacewar.rules.state import Setup

COMMODORE = 6
Steering = Callable[[Observation, Hex], float]


def _gap(seen: Observation, place: Hex) -> float:
    return distance(place, seen.enemies[0].known.at)


def _speed(seen: Observation, place: Hex) -> float:
    return distance(place, seen.ships[seen.seat].known.at)


def script(steer: Steering, action: str, leads: bool, seen: Observation, rng: Random) -> Order:
    """Fires at the middle of the enemy's reach, or else at where it is."""
    enemy, centres = seen.enemies[0], seen.field.centres
    reach = [centres[at] for at in seen.helm(action, enemy.seat).flights]
    middle = [sum(axis) / len(reach) for axis in zip(*reach, strict=True)]
    target = (
        min(centres, key=lambda at: math.dist(centres[at], middle)) if leads else enemy.known.at
    )
    flights = seen.helm(action).flights
    rng.shuffle(flights)
    return Order(max(flights, key=partial(steer, seen)), action, target)


SCRIPTS = {
    "runner": partial(script, lambda s, at: 99 * _speed(s, at) + _gap(s, at), Action.TORPEDO, True),
    "darter": partial(script, _speed, Action.TORPEDO, True),
    "charger": partial(script, lambda s, at: -abs(_gap(s, at) - 2), Action.TORPEDO, True),
    "beginner": partial(script, lambda s, at: -abs(_gap(s, at) - 4) // 2, Action.TORPEDO, False),
}


@cache
def _setups() -> list[Setup]:
    return GAMES["spacewar"].setups(Library(), 2)


def duel(bot: str, rival: str, rank: int, seed: int) -> str:
    """Against `unplanned`, the bot meets itself in a ship whose points are spent at random."""
    game, plain = TURN_GAMES["spacewar"], _setups()[seed // 2 % len(_setups())]
    theme, race, seat = plain.theme, plain.entrants[0].race, seed % 2
    build = upgrades.spend(theme, race, rank, Random(seed))
    own = upgrades.spend(theme, race, rank, None) if rival == "unplanned" else build
    order = slice(None, None, -1 if seat else 1)
    entrants = tuple([Entrant(race, rank, own), Entrant(race, rank, build)][order])
    match = Match(game, Setup(plain.theme_id, theme, entrants), [Player("bot")] * 2, seed)
    winners = play_out(match, [game.bot(bot), SCRIPTS.get(rival, game.bot(bot))][order]).winners
    return "drawn" if not winners else "won" if seat in winners else "lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("pairs", nargs="*", help="such as hard:runner:6, where 6 is a rank")
    asked = parser.parse_args()
    usual = [f"hard:{name}:{rank}" for name in list(SCRIPTS)[:3] for rank in (0, COMMODORE)]
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the game does
    with ProcessPoolExecutor() as pool:
        for pair in asked.pairs or [*usual, "easy:beginner:0", f"hard:unplanned:{COMMODORE}"]:
            bot, rival, rank = pair.split(":")
            seeds = range(asked.seed, asked.seed + asked.games)
            ends = Counter(pool.map(partial(duel, bot, rival, int(rank)), seeds))
            decided = ends["won"] + ends["lost"]
            low, high = wilson_interval(ends["won"], decided)
            share = f"{ends['won'] / max(1, decided):.0%} ({low:.0%} to {high:.0%})"
            print(f"{pair}: {dict(ends)}; of decided {share}", flush=True)


if __name__ == "__main__":
    main()
