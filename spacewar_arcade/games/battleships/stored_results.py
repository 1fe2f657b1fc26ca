"""Finished games as stored results, and the habits that they show."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from spacewar_arcade.engine.options import PERSON
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships.info import DAILY, INFO
from spacewar_arcade.games.battleships.labels import DISTANT_RIVAL
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea
from spacewar_arcade.storage.codec import from_json, to_json
from spacewar_arcade.storage.scores import Result, Scores

REMEMBERED = 40  # The hard bot studies this many of the latest layouts.


@dataclass(frozen=True)
class BattleDetail:
    """Holds what is stored with a battle's result."""

    opponent: str
    shots: int
    rows: int
    columns: int
    lengths: tuple[int, ...]
    layout: Layout  # This is where the player's own ships lay.
    version: int = 1


def opponent_of(table: Table) -> str:
    """Returns the bot's id, or else whether the other person sits here or on the network."""
    for player in table.players:
        if player and player.bot:
            return player.bot
    return PERSON if len(table.humans) > 1 else DISTANT_RIVAL


def with_details(result: Result, table: Table[Any, Any, Observation]) -> Result:
    """Returns the result with what is particular to a battle or to the daily sea."""
    seen = table.observe()
    if seen.daily:
        ahead = seen.daily.shots_ahead(seen.target)
        return replace(
            result,
            variant=DAILY,
            points=ahead,
            won=ahead >= 0,
            day=seen.daily.day,
            assisted=seen.assisted[0],
        )
    detail = BattleDetail(
        opponent=opponent_of(table),
        shots=len(seen.charts[1 - result.seat].shots),
        rows=seen.sea.rows,
        columns=seen.sea.columns,
        lengths=seen.sea.lengths,
        layout=seen.layouts[result.seat] or (),
    )
    return replace(
        result, assisted=seen.assisted[result.seat], detail=to_json(BattleDetail, detail)
    )


def _battles_of(scores: Scores) -> Iterator[BattleDetail]:
    """Yields the battles whose layouts are known to be the player's own."""
    for result in scores.results(INFO.id):
        # An earlier release stored both seats of two people as the first player's.
        if not result.opponent and result.detail.get("opponent") == PERSON:
            continue
        try:
            yield from_json(BattleDetail, result.detail)
        except ValueError:
            continue  # One damaged result must not cost the others.


def habits(scores: Scores, sea: Sea) -> tuple[Layout, ...]:
    """Returns the player's latest layouts of this fleet, in any mode."""
    same_fleet = sea.rows, sea.columns, sea.lengths
    layouts = [
        detail.layout
        for detail in _battles_of(scores)
        if (detail.rows, detail.columns, detail.lengths) == same_fleet
    ]
    lenient_sea = sea._replace(close_pack=True)
    return tuple(layout for layout in layouts[-REMEMBERED:] if lenient_sea.allows(layout))
