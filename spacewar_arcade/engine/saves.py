"""A match as a JSON file. Loading re-runs nothing, so a changed mod or rule cannot strand it."""

import json
import zlib
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import LoggedMove, Match
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.engine.saved_games import SaveSummary
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.codec import compact, from_json, to_json, with_members
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.formats import Format, decode_text, reporting_damage
from spacewar_arcade.storage.problems import ProblemError, file_error, newer_release

FORMAT = "spacewar-arcade-match"
MAX_BYTES = 400_000_000  # SpaceWar's longest battle comes to about half of it

_TITLE = msg("a match under way")
_Players = tuple[Player | None, ...]


def _first_human_seat(match: Match) -> int:
    return next((seat for seat, player in enumerate(match.players) if player == HUMAN), 0)


def _opponents(match: Match) -> tuple[Phrase, ...]:
    """Names those who play against the first human. Several bots of one kind are named once."""
    own_seat = _first_human_seat(match)
    sides, _turns = match.game.scoring.sides_and_turns(match.state)
    names: list[Wording] = []
    for seat, player in enumerate(match.players):
        if player is None or seat == own_seat:
            continue
        if sides and sides[seat] == sides[own_seat]:
            continue
        if player.bot:
            names.append(match.game.bots.title(player.bot))
        else:
            names.append(match.names[seat] or msg("Player {number}", number=seat + 1))
    return tuple(Phrase.of(name) for name in dict.fromkeys(names))


def summary_of(match: Match) -> SaveSummary:
    scoring = match.game.scoring
    state = msg("Finished") if match.outcome else scoring.progress(match.state, len(match.log))
    return SaveSummary(
        title=Phrase.of(scoring.title(match.setup)),
        opponents=_opponents(match),
        state=Phrase.of(state),
        daily=scoring.daily_of(match.setup),
        first_person=match.names[_first_human_seat(match)],
    )


class MatchWriter:
    """Turns one match into text again and again, encoding its setup and each move only once."""

    def __init__(self) -> None:
        self._match: Match | None = None
        self._moves: list[str] = []
        self._setup = ""
        # A state may hold a setup too, which is most of it. That one is remembered with its JSON.
        self._state_setup: object = None
        self._state_setup_text = ""

    def _catch_up(self, match: Match) -> None:
        """Encodes the setup of a match that is new here, and the moves that are."""
        rules = match.game.rules
        if match is not self._match:
            self._setup = compact(to_json(rules.setup_type, match.setup))
            self._moves = []
            self._match = match
        for entry in match.log[len(self._moves) :]:
            move = to_json(rules.move_type, entry.move)
            events = [to_json(rules.event_type, event) for event in entry.events]
            self._moves.append(compact({"seat": entry.seat, "move": move, "events": events}))

    def _state_text(self, match: Match) -> str:
        state_type = match.game.rules.state_type
        setup = getattr(match.state, "setup", None)
        if self._state_setup_text and self._state_setup is setup:
            data = to_json(state_type, match.state, without="setup")
        else:
            data = to_json(state_type, match.state)
            has_setup = isinstance(data, dict) and "setup" in data and len(data) > 1
            if not (has_setup and setup == match.setup):
                return compact(data)
            self._state_setup = setup
            self._state_setup_text = compact(data.pop("setup"))
        return with_members(compact(data), {"setup": self._state_setup_text})

    def _match_text(self, match: Match, extra: Mapping[str, Any]) -> str:
        self._catch_up(match)
        head = {
            "game": match.game.id,
            "id": match.id,
            "seed": match.seed,
            "players": to_json(_Players, match.players),
        }
        if any(match.names):
            head["names"] = match.names
        if match.forfeited:
            head["forfeited"] = match.forfeited
        head.update(extra)
        encoded = {
            "setup": self._setup,
            "state": self._state_text(match),
            "moves": f"[{','.join(self._moves)}]",
        }
        return with_members(compact(head), encoded)

    def text(self, match: Match, extra: Mapping[str, Any] | None = None) -> str:
        """Returns the whole file. `extra` holds what a replay adds to the match."""
        body = self._match_text(match, extra or {})
        label: dict[str, object] = {
            "format": FORMAT,
            "version": match.game.version,
            "checksum": zlib.crc32(body.encode()),
        }
        if extra is None:
            label = summary_of(match).as_member() | label
        return with_members(compact(label), {"match": body}) + "\n"


@dataclass(frozen=True, kw_only=True)
class MatchFormat(Format[Match]):
    game: TurnGame
    title: Message | None = _TITLE
    max_bytes: int = MAX_BYTES
    is_private: bool = True  # It holds every seat's secrets, and a lesson holds children's names.
    _writer: MatchWriter = field(default_factory=MatchWriter)

    def encode(self, value: Match) -> bytes:
        return self._writer.text(value).encode()

    def decode(self, data: bytes, path: Path) -> Match:
        with reading(path):
            game, stored = unpack({self.game.id: self.game}, decode_text(data, path), path)
            return match_of(game, stored)


def save_match(match: Match, path: Path) -> None:
    """Raises OSError, also for a file that would be too large to be read again."""
    file_format = MatchFormat(game=match.game)
    data = file_format.encode(match)
    file_format.check_size(data)
    write_atomically(Path(path), data)


def load_match(game: TurnGame, path: Path) -> Match:
    return MatchFormat(game=game).read(Path(path))


def reading(path: Path) -> AbstractContextManager[None]:
    """Turns any fault in the shape of a match's data into a Problem."""
    return reporting_damage(path, msg("this saved match is damaged"))


def unpack(games: Mapping[str, TurnGame], text: str, path: Path) -> tuple[TurnGame, Any]:
    """Checks a file's version and checksum. Returns its game, and its match as JSON data."""
    file = json.loads(text)
    game = games.get(file.get("match", {}).get("game"))
    latest_version = game.version if game else max(other.version for other in games.values())
    if file["format"] == FORMAT and file["version"] > latest_version:
        raise ProblemError(newer_release(path))
    # Valid JSON can still be a battle that makes no sense; the checksum catches that.
    if file["checksum"] != zlib.crc32(compact(file["match"]).encode()):
        raise ValueError("checksum")
    if game is None:
        raise file_error(path, msg("this match belongs to another game"))
    return game, file["match"] | {"version": file["version"]}


def _logged_move(game: TurnGame, entry: Any, version: int) -> LoggedMove:
    events = [
        from_json(game.rules.event_type, game.upgraded("event", event, version))
        for event in entry["events"]
    ]
    return LoggedMove(entry["seat"], from_json(game.rules.move_type, entry["move"]), tuple(events))


def match_of(game: TurnGame, data: Any) -> Match:
    """Makes a match from the JSON data that `unpack` returned."""
    rules = game.rules
    version = data["version"]
    return Match(
        game,
        from_json(rules.setup_type, game.upgraded("setup", data["setup"], version)),
        from_json(_Players, data["players"]),
        data["seed"],
        match_id=data["id"],
        state=from_json(rules.state_type, game.upgraded("state", data["state"], version)),
        log=[_logged_move(game, entry, version) for entry in data["moves"]],
        names=from_json(tuple[str, ...], data.get("names", ())),
        forfeited=from_json(tuple[int, ...], data.get("forfeited", ())),
    )
