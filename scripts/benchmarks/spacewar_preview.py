"""Times SpaceWar's preview in close fights: one ship and a barge against four that show plans."""

import argparse
import math
import time
from collections import defaultdict
from dataclasses import replace
from random import Random

from scripts.benchmarks.spacewar import report
from spacewar_arcade.api import HUMAN, Library, Match, Player
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.foresight.forecaster import Forecaster
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.foresight.preview_queue import PreviewQueue
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Entrant, Order, Setup
from spacewar_arcade.games.spacewar.wording.preview_words import preview_words

_FLEET = (
    ("harrier", Hex(7, 5)),
    ("kiln", Hex(5, 4)),
    ("grappler", Hex(10, 9)),
    ("longbow", Hex(12, 2)),
    ("bulwark", Hex(4, 9)),
    ("weaver", Hex(7, 10)),
)
_TURNS = 3


def setup_with(plans: tuple[int, ...]) -> Setup:
    entrants = [
        Entrant(race, at=at, side=1 if seat < 2 else 2) for seat, (race, at) in enumerate(_FLEET)
    ]
    ships = [{"race": "harrier", "side": 1, "pilot": "player"}]
    ships.append({"race": "kiln", "side": 1, "pilot": "none"})
    for (race, _at), count in zip(_FLEET[2:], plans, strict=True):
        ships.append({"race": race, "side": 2, "pilot": "hard", "plans": count})
    mission = Mission.model_validate({"name": "Close fight", "ships": ships})
    return replace(make_setup(Library(), "frontier", entrants), mission=mission)


def time_turn(seen: Observation, order: Order, times: dict[str, list[float]]) -> None:
    """Times the work as the battle screen does it, after the preview with no order."""
    forecaster = Forecaster(seen, seen.seat)
    finish(forecaster.preview(None))
    for name, may_be_rough in (("first answers", True), ("whole answers", False)):
        started = time.process_time()
        finish(forecaster.preview(order, may_be_rough=may_be_rough))
        times[name].append(time.process_time() - started)
    moves = Planner(seen).moves()
    started = time.process_time()
    for move in moves:
        finish(forecaster.preview(move, may_be_rough=True))
    times["first marks on all hexes"].append(time.process_time() - started)
    queue = PreviewQueue(seen, seen.seat)
    queue.prepare([order], seconds=math.inf)
    started = time.process_time()
    preview = queue.preview(order, seconds=0)
    assert preview
    preview_words(seen, preview)
    times["prepared answers, put into words"].append(time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=4)
    battles = parser.parse_args().battles
    for plans in ((1, 1, 2, 1), (3, 3, 3, 3)):
        times: dict[str, list[float]] = defaultdict(list)
        for seed in range(battles):
            match = Match(GAME, setup_with(plans), [HUMAN, None, *[Player("hard")] * 4], seed)
            while match.to_act and match.state.turn <= _TURNS:
                seat = min(match.to_act)
                seen = match.observe(seat)
                order = choice_of(GAME.bot("hard"), seen, Random(seed))
                if seat == 0:
                    time_turn(seen, order, times)
                match.play(seat, order)
        print(f"Plans {plans}, {math.prod(plans)} combinations, CPU time")
        for name, seconds in times.items():
            report(name, seconds)


if __name__ == "__main__":
    main()
