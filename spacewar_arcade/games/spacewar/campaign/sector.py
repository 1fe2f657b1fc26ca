"""The map of a run: a column of places for each stage, and the lanes between them."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from random import Random

from spacewar_arcade.games.spacewar.campaign.model import Campaign, Prize, Stage


@dataclass(frozen=True)
class Node:
    mission: str = ""
    stop: str = ""
    prize: Prize | None = None  # the kind of prize that a win there is sure to offer
    exits: tuple[int, ...] = ()  # into the next column


Sector = tuple[tuple[Node, ...], ...]


def make_sector(campaign: Campaign, rng: Random) -> Sector:
    used = Counter[Node]()
    prizes = list(
        dict.fromkeys(reward.prize for reward in campaign.rewards.values() if reward.prize)
    )
    columns = [_column(stage, used, rng) for stage in campaign.stages]
    for column, following in pairwise(columns):
        kinds = rng.sample(prizes, len(prizes)) if campaign.starts else []
        for n, exits in enumerate(_lanes(len(column), len(following), rng)):
            prize = kinds[n % len(kinds)] if kinds and column[n].mission else None
            column[n] = replace(column[n], prize=prize, exits=exits)
    return tuple(map(tuple, columns))


def _column(stage: Stage, used: Counter[Node], rng: Random) -> list[Node]:
    """Draws a stage's places, first those of which the map has least so far.

    A stage with both fights and stops gets at least one of each, if it is wide enough.
    """

    def drawn(nodes: list[Node]) -> list[Node]:
        return sorted(rng.sample(nodes, len(nodes)), key=used.__getitem__)

    fights = drawn([Node(mission=key) for key in dict.fromkeys(stage.missions)])
    stops = drawn([Node(stop=key) for key in dict.fromkeys(stage.stops)])
    column = [*fights[:1], *stops[:1], *fights[1:], *stops[1:]][: stage.width]
    used.update(column)
    return rng.sample(column, len(column))


def _lanes(before: int, after: int, rng: Random) -> list[tuple[int, ...]]:
    """Returns the exits of each place in a column, given the sizes of it and the next.

    Every place has a way in, and a choice of two ways out if the next column has two places.
    """

    def gap(start: int, end: int) -> float:
        return abs((start + 0.5) / before - (end + 0.5) / after) + rng.uniform(0, 0.01)

    exits = [set(sorted(range(after), key=partial(gap, start))[:2]) for start in range(before)]
    for end in range(after):
        exits[min(range(before), key=partial(gap, end=end))].add(end)
    return [tuple(sorted(ways)) for ways in exits]
