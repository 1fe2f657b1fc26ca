"""Finished games as stored results, and what follows from them: tallies and habits."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.battleships.content.setup import Mode
from spacewar_arcade.games.battleships.labels import DISTANT_RIVAL, HUMAN_RIVAL
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea
from spacewar_arcade.games.battleships.spec import BATTLESHIPS
from spacewar_arcade.i18n import Message, nmsg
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


def variant_name(fleet_id: str, mode: Mode, close_pack: bool) -> str:
    return f"{fleet_id}/{mode}" + "/close-pack" * close_pack


def opponent_of(table: Table) -> str:
    person = HUMAN_RIVAL if table.humans[1:] else DISTANT_RIVAL
    return next((player.bot for player in table.players if player and player.bot), person)


def results(table: Table) -> list[Result]:
    seen: Observation = table.observe()
    sea, opponent = seen.sea, opponent_of(table)

    def detailed(result: Result) -> Result:
        shots, layout = len(seen.charts[1 - result.seat].shots), seen.layouts[result.seat] or ()
        detail = Detail(opponent, shots, sea.rows, sea.columns, sea.lengths, layout)
        return replace(result, assisted=seen.assisted[result.seat], detail=to_json(Detail, detail))

    return list(
        map(detailed, table.results(variant_name(seen.fleet_id, seen.mode, sea.close_pack)))
    )


def _stored(scores: Scores, variant: str | None = None) -> Iterator[tuple[Result, Detail]]:
    for result in scores.results(BATTLESHIPS.id, variant):
        try:
            yield result, from_json(Detail, result.detail)
        except ValueError:
            continue  # one damaged result must not cost the others


def tally(scores: Scores, variant: str, opponent: str) -> Tally:
    games = [(r, detail) for r, detail in _stored(scores, variant) if detail.opponent == opponent]
    wins = [r.won for r, _detail in games if r.seat == 0 or opponent != HUMAN_RIVAL]
    shots = [detail.shots for r, detail in games if r.won and not r.assisted]
    return Tally(sum(wins), len(wins) - sum(wins), min(shots, default=None))


def habits(scores: Scores, sea: Sea) -> tuple[Layout, ...]:
    """The latest layouts of this fleet, in any mode. Between two humans nobody knows whose."""
    layouts = [
        detail.layout
        for _result, detail in _stored(scores)
        if detail.opponent != HUMAN_RIVAL
        and (detail.rows, detail.columns, detail.lengths) == sea[:3]
    ]
    return tuple(filter(sea._replace(close_pack=True).allows, layouts[-REMEMBERED:]))


def launcher_line(scores: Scores) -> Message | None:
    """Not those between two at this computer, which are both won and lost."""
    wins = [result.won for result, detail in _stored(scores) if detail.opponent != HUMAN_RIVAL]
    if not wins:
        return None
    return nmsg(
        "Won {won} of {count} battle", "Won {won} of {count} battles", len(wins), won=sum(wins)
    )
