"""Every bot plays every other, and they are ranked by their share of the points."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.parts.simulation import SimResult
from spacewar_arcade.engine.simulation import simulate, wilson_interval
from spacewar_arcade.engine.tally import Tally

Pair = tuple[int, int]  # indexes into the bots


@dataclass(frozen=True)
class Standing:
    bot: int  # an index into the bots
    tally: Tally
    against: Mapping[int, float]  # its share of the points, by rival

    @property
    def share(self) -> float:
        return _share(self.tally)

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(_points(self.tally), self.tally.played)


def _points(tally: Tally) -> float:
    return tally.won + tally.drawn / 2


def _share(tally: Tally) -> float:
    return _points(tally) / tally.played


def _games_of(bot: int, played: Sequence[tuple[Pair, SimResult]]) -> list[tuple[Pair, SimResult]]:
    return [(pair, result) for pair, result in played if bot in pair]


def pairs_of(bots: Sequence[str]) -> list[Pair]:
    return list(combinations(range(len(bots)), 2))


def play_pairs(
    game: TurnGame, setups: Sequence[Any], bots: Sequence[str], games: int, seed: int
) -> Iterator[tuple[Pair, SimResult]]:
    """Each pair plays that many games, and all pairs have the same setups and luck."""
    for pair in pairs_of(bots):
        names = [bots[index] for index in pair]
        for result in simulate(game, setups, names, games, seed):
            yield pair, result


def _tally(bot: int, played: Sequence[tuple[Pair, SimResult]]) -> Tally:
    won = 0
    lost = 0
    for pair, result in played:
        winners = {pair[index] for index in result.winners}
        if winners == {bot}:
            won += 1
        elif len(winners) == 1:
            lost += 1
    return Tally(won, lost, drawn=len(played) - won - lost)


def ranking(bot_count: int, played: Sequence[tuple[Pair, SimResult]]) -> list[Standing]:
    """Returns each bot's standing, the best first."""
    standings = []
    for bot in range(bot_count):
        own = _games_of(bot, played)
        rivals = [rival for rival in range(bot_count) if rival != bot]
        against = {rival: _share(_tally(bot, _games_of(rival, own))) for rival in rivals}
        standings.append(Standing(bot, _tally(bot, own), against))
    return sorted(standings, key=lambda standing: standing.share, reverse=True)
