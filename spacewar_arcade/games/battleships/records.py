"""Finished games as stored results, and what follows from them: tallies and habits."""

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

REMEMBERED = 40  # layouts


@dataclass(frozen=True)
class Detail:
    opponent: str
    shots: int
    rows: int
    columns: int
    lengths: tuple[int, ...]
    layout: Layout  # the player's own
    version: int = 1


@dataclass(frozen=True)
class Tally:
    """From the first player's side."""

    won: int
    lost: int
    fewest_shots: int | None  # in a win without the coach


def opponent_of(table: Table) -> str:
    person = PERSON if table.humans[1:] else DISTANT_RIVAL
    return next((player.bot for player in table.players if player and player.bot), person)


def detailed(result: Result, table: Table[Any, Any, Observation]) -> Result:
    seen = table.observe()
    if daily := seen.daily:
        ahead, is_assisted = daily.par - len(seen.target.shots), seen.assisted[0]
        return replace(
            result, variant=DAILY, points=ahead, won=ahead >= 0, day=daily.day, assisted=is_assisted
        )
    shots, layout = len(seen.charts[1 - result.seat].shots), seen.layouts[result.seat] or ()
    detail = Detail(opponent_of(table), shots, *seen.sea[:3], layout)
    return replace(result, assisted=seen.assisted[result.seat], detail=to_json(Detail, detail))


def _stored(scores: Scores, variant: str | None = None) -> Iterator[tuple[Result, Detail]]:
    for result in scores.results(INFO.id, variant):
        try:
            yield result, from_json(Detail, result.detail)
        except ValueError:
            continue  # one damaged result must not cost the others


def tally(scores: Scores, variant: str, opponent: str) -> Tally:
    games = [(r, detail) for r, detail in _stored(scores, variant) if detail.opponent == opponent]
    wins = [r.won for r, _detail in games if r.seat == 0 or opponent != PERSON]
    shots = [detail.shots for r, detail in games if r.won and not r.assisted]
    return Tally(sum(wins), len(wins) - sum(wins), min(shots, default=None))


def habits(scores: Scores, sea: Sea) -> tuple[Layout, ...]:
    """The latest layouts of this fleet, in any mode. Between two humans nobody knows whose."""
    layouts = [
        detail.layout
        for _result, detail in _stored(scores)
        if detail.opponent != PERSON and (detail.rows, detail.columns, detail.lengths) == sea[:3]
    ]
    return tuple(filter(sea._replace(close_pack=True).allows, layouts[-REMEMBERED:]))
