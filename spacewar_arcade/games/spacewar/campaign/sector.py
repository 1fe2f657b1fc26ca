"""The map of a run: a column of places for each stage, and the lanes between them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, pairwise
from random import Random

from spacewar_arcade.games.spacewar.campaign.model import Campaign, Prize, Stage


@dataclass(frozen=True)
class MapNode:
    """A place on the map. It has either a mission or a stop."""

    mission: str = ""
    stop: str = ""
    prize: Prize | None = None  # the kind of prize that a win there is sure to offer
    exits: tuple[int, ...] = ()  # into the next column
    family: str = ""  # In a campaign with families, a win is sure to offer a prize of this one.
    is_elite: bool = False

    @property
    def key(self) -> str:
        """How results name the place. A mission and a stop may have the same id."""
        return f"stop/{self.stop}" if self.stop else self.mission


Sector = tuple[tuple[MapNode, ...], ...]


def make_sector(campaign: Campaign, rng: Random, visited: Iterable[str] = ()) -> Sector:
    """`visited` has a place's key for each time that the player came to it in an earlier run."""
    used = Counter[MapNode]()
    visits = Counter(visited)
    columns: list[list[MapNode]] = []
    for group in campaign.stage_groups:
        drawn = [_column(campaign.stages[index], used, visits, rng) for index in group]
        rng.shuffle(drawn)
        columns += drawn
    kinds = _kinds_of_prize(campaign)
    families = list(campaign.families)
    for column, following in pairwise(columns):
        # The fights of a column promise different things, as far as there are enough.
        kinds_in_turn = cycle(rng.sample(kinds, len(kinds)))
        families_in_turn = cycle(rng.sample(families, len(families)))
        for row, exits in enumerate(_lanes(len(column), len(following), rng)):
            node = replace(column[row], exits=exits)
            kind = next(kinds_in_turn, None)
            if node.mission and families:
                node = replace(node, family=next(families_in_turn))
            elif node.mission:
                node = replace(node, prize=kind)
            column[row] = node
    return tuple(tuple(column) for column in columns)


def _kinds_of_prize(campaign: Campaign) -> list[Prize]:
    if not campaign.starts:  # There is no ship to keep a prize.
        return []
    return list(dict.fromkeys(reward.prize for reward in campaign.rewards.values() if reward.prize))


def _column(
    stage: Stage, used: Counter[MapNode], visits: Counter[str], rng: Random
) -> list[MapNode]:
    """Draws a stage's places, first those of which the map has least so far.

    Among those, the ones that the player knows least come first. A stage with several kinds gets
    one of each, if it is wide enough, and no second elite.
    """

    def drawn(nodes: list[MapNode]) -> list[MapNode]:
        return sorted(
            rng.sample(nodes, len(nodes)), key=lambda node: (used[node], visits[node.key])
        )

    fights = drawn([MapNode(mission=key) for key in dict.fromkeys(stage.missions)])
    stops = drawn([MapNode(stop=key) for key in dict.fromkeys(stage.stops)])
    elites = drawn([MapNode(mission=key, is_elite=True) for key in dict.fromkeys(stage.elites)])
    column = [*elites[:1], *fights[:1], *stops[:1], *fights[1:], *stops[1:]][: stage.width]
    used.update(column)
    return rng.sample(column, len(column))


def _lanes(before: int, after: int, rng: Random) -> list[tuple[int, ...]]:
    """Returns the exits of each place in a column, given the sizes of it and the next.

    Every place has a way in, and a choice of two ways out if the next column has two places.
    """

    def gap(start: int, end: int) -> float:
        """Returns how far apart two places are in height. A little noise breaks ties."""
        start_height = (start + 0.5) / before
        end_height = (end + 0.5) / after
        return abs(start_height - end_height) + rng.uniform(0, 0.01)

    exits = []
    for start in range(before):
        nearest_first = sorted(range(after), key=partial(gap, start))
        exits.append(set(nearest_first[:2]))
    for end in range(after):
        nearest_start = min(range(before), key=partial(gap, end=end))
        exits[nearest_start].add(end)
    return [tuple(sorted(ways)) for ways in exits]
