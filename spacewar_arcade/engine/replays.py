"""Finished matches, kept with every position, so that watching one re-runs no rule."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from spacewar_arcade.engine import saves
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import ALL, IllegalMove, Outcome, Player
from spacewar_arcade.i18n import Text, msg
from spacewar_arcade.storage.codec import from_json, to_json
from spacewar_arcade.storage.formats import TextFormat
from spacewar_arcade.storage.problems import InputError, ProblemError, file_error

FORMAT = TextFormat(title=msg("a replay"), max_bytes=saves.MAX_BYTES)

_JsonPath = list[str | int]  # the keys and indexes that lead to a value


@dataclass(frozen=True)
class ReplaySummary:
    """What the list of replays shows."""

    game: str
    title: Text
    day: date
    players: tuple[Player | None, ...]
    names: tuple[str, ...]
    outcome: Outcome
    ended: time | None = None
    sides: tuple[int, ...] = ()  # by seat, in a game that has them
    turns: int = 0  # in a game whose moves are made together
    moves: int = 0
    is_forfeited: bool = False  # Then it has winners, but no scores.

    def __post_init__(self) -> None:
        seats = range(len(self.players))
        if len(self.names) != len(seats) or len(self.outcome.scores) != len(seats):
            raise ValueError("seats")
        if any(seat not in seats for seat in self.outcome.winners):
            raise ValueError("winners")


@dataclass(frozen=True)
class Replay:
    match: Match
    states: tuple[Any, ...]  # at the start, and after each move
    summary: ReplaySummary


def _changes(old: Any, new: Any, path: _JsonPath) -> Iterator[tuple[_JsonPath, Any]]:
    """Yields each place where two pieces of JSON data differ, with its new value."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from _changes(old[key], new[key], [*path, key])
    elif isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        for index, value in enumerate(new):
            if index < len(old):
                yield from _changes(old[index], value, [*path, index])
            else:
                yield [*path, index], value
    else:
        yield path, new


def _with_change(old: Any, path: _JsonPath, value: Any) -> Any:
    """Returns a copy of JSON data with one such change made."""
    if not path:
        return value
    new = old.copy()
    key = path[0]
    if isinstance(new, list) and key == len(new):
        new.append(None)
    new[key] = _with_change(new[key], path[1:], value)
    return new


def _played_again(match: Match) -> list[Any] | None:
    """Returns every state of the match, or None if today's rules would not lead to its end."""
    again = Match(match.game, match.setup, match.players, match.seed)
    states = [again.state]
    with suppress(IllegalMove, InputError, ProblemError):
        for entry in match.log:
            again.play(entry.seat, entry.move)
            states.append(again.state)
    has_same_end = again.state == match.state and len(again.log) == len(match.log)
    return states if has_same_end else None


def _summary(match: Match) -> ReplaySummary:
    assert match.outcome
    game = match.game
    now = datetime.now().replace(microsecond=0)
    sides, turns = game.scoring.sides_and_turns(match.state)
    return ReplaySummary(
        game=game.id,
        title=game.scoring.title(match.setup),
        day=now.date(),
        players=match.players,
        names=match.names,
        outcome=game.scoring.listed_outcome(match.state, match.outcome),
        ended=now.time(),
        sides=sides,
        turns=turns,
        moves=len(match.log),
        is_forfeited=bool(match.forfeited),
    )


def replay_text_of(match: Match) -> str | None:
    """Returns a finished match as the text of a replay, or None if it cannot be played again."""
    states = _played_again(match)
    if states is None:
        return None
    changes = []
    before = None
    for state in states:
        position = to_json(match.game.rules.state_type, state, without="setup")
        changes.append(list(_changes(before, position, [])))
        before = position
    extra = {"summary": to_json(ReplaySummary, _summary(match)), "positions": changes}
    shared = copy(match)
    shared.setup = match.game.hosting.sent_setup(match.setup)
    shared.state = replace(match.state, setup=shared.setup)
    return saves.MatchWriter().text(shared, extra)


def _stored_states(match: Match, data: Any) -> list[Any]:
    """Rebuilds the states from the changes that a replay holds."""
    game = match.game
    states = []
    position = None
    for changes in data["positions"]:
        for place, value in changes:
            position = _with_change(position, place, value)
        fields = game.upgraded("state", position or {}, data["version"]) | {"setup": match.setup}
        state = from_json(game.rules.state_type, fields)
        game.rules.observe(state, ALL)  # A state that makes no sense fails now, not on the screen.
        states.append(state)
    return states


def parse_replay(games: Mapping[str, TurnGame], text: str, path: Path) -> Replay:
    """Reads a replay, or a finished save whose moves can be played again."""
    if saves.FORMAT not in text:
        raise file_error(path, msg("this is no replay"))
    with saves.reading(path):
        game, data = saves.unpack(games, text, path)
        match = saves.match_of(game, data)
        if match.outcome is None:
            raise file_error(path, msg("this match is not finished"))
        if "positions" not in data:
            if states := _played_again(match):
                return Replay(match, tuple(states), _summary(match))
            why = msg("this match was saved under other rules, so it cannot be played again")
            raise file_error(path, why)
        states = _stored_states(match, data)
        summary = from_json(ReplaySummary, data["summary"])
        if len(states) != len(match.log) + 1 or summary.players != match.players:
            raise ValueError("positions")
        return Replay(match, tuple(states), summary)


def load_replay(games: Mapping[str, TurnGame], path: Path) -> Replay:
    return parse_replay(games, FORMAT.read(path), path)
