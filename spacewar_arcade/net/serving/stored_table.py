"""One table in the server's database, as its `TableStorage`.

A move costs the same however long the match is. It adds a row for itself and one for each guest
whom it shows something, and replaces the state. Earlier moves are read again only for the replay.
"""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import LoggedMove, Match
from spacewar_arcade.engine.rules import Player, Seat
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.lobby import TableOffer
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.net.serving import shared_setups
from spacewar_arcade.net.serving.database import Database, TableRow
from spacewar_arcade.net.translations import Catalogs
from spacewar_arcade.storage.codec import from_json, to_text

_ROW_BYTES = 30  # SQLite's own share of a row, roughly


@dataclass(frozen=True)
class _MatchHead:
    """What is fixed when a match begins, beside its setup."""

    version: int  # of the game's values
    seed: int
    players: tuple[Player | None, ...]
    names: tuple[str, ...]
    digests: dict[str, str]  # of the setup's large fields, by name


def _log_entry(seat: Seat) -> LoggedMove:
    """Returns what a match keeps of a stored move. Its luck depends only on who has moved."""
    return LoggedMove(seat, move=None, events=())


class StoredTable:
    def __init__(self, database: Database, game: TurnGame, row: TableRow) -> None:
        self.number = row.number
        self.opener = row.opener
        self.bytes = row.bytes
        self.moved_at = row.moved_at
        self.due_since = row.due_since  # when those who are to act became so
        self._database = database
        self._game = game
        self._plan = row.plan
        self._match_id = row.match_id
        self._to_act = row.to_act
        self._saved_seats = to_text(Seating, row.plan)
        self._part_sizes = database.part_sizes(row.number)
        self._counts_told: dict[Seat, int] = {}
        self._needs_work: bool | None = None  # as it is stored, if that is known

    def _read(self, name: str) -> Any:
        return json.loads(self._database.part(self.number, name) or "null")

    def _write(self, name: str, text: str) -> None:
        size = self._database.save_part(self.number, name, text)
        self.bytes += size - self._part_sizes.get(name, 0)
        self._part_sizes[name] = size

    def _save_size(self) -> None:
        self._database.rows("UPDATE tables SET bytes = ? WHERE number = ?", self.bytes, self.number)

    def set_needs_work(self, needs_work: bool) -> None:
        if needs_work != self._needs_work:
            self._database.set_needs_work(self.number, needs_work)
            self._needs_work = needs_work

    # The lobby

    def save_rules(self, offer: TableOffer, pack: str) -> None:
        self._write("offer", to_text(TableOffer, offer))
        self._write("pack", pack)
        self._save_size()

    def offer(self) -> TableOffer:
        offer: TableOffer = from_json(TableOffer, self._read("offer"))
        return offer

    def pack(self) -> str:
        return self._database.part(self.number, "pack") or ""

    def save_seats(self, plan: Seating) -> None:
        seats = to_text(Seating, plan)
        if seats != self._saved_seats:  # Coming and going changes nothing that is stored.
            with self._database.transaction():
                self._database.save_seats(self.number, plan)
                if plan.forfeited:
                    self._database.note_match_over(self.number)
                # A change may call for a bot or a new match, and that must survive a crash.
                self.set_needs_work(True)
            self._saved_seats = seats

    # The match

    def begin(self, match: Match, catalogs: Catalogs) -> None:
        """Stores a new match in place of the last, together with the seats as they now are."""
        database = self._database
        with database.transaction():
            database.rows("DELETE FROM moves WHERE number = ?", self.number)
            database.rows("DELETE FROM told WHERE number = ?", self.number)
            of_the_match = "name NOT IN ('offer', 'pack')"
            database.rows(f"DELETE FROM parts WHERE number = ? AND {of_the_match}", self.number)
            self._part_sizes = database.part_sizes(self.number)
            self._counts_told = {}
            self.bytes = sum(self._part_sizes.values())
            self._save_beginning(match)
            self._write("texts", protocol.encode(protocol.Texts(catalogs)))
            self.save_seats(self._plan)
            self._match_id = match.id
            self._save_state(match, is_new_turn=True)

    def _save_beginning(self, match: Match) -> None:
        setup = shared_setups.split(self._game, match.setup)
        head = _MatchHead(self._game.version, match.seed, match.players, match.names, setup.digests)
        self._write("head", to_text(_MatchHead, head))
        self._write("setup", setup.small)
        for name, text in setup.large.items():
            self._write(f"setup.{name}", text)

    def _load_setup(self, head: _MatchHead) -> Any:
        game = self._game
        is_current = head.version == game.version
        shared = shared_setups.in_memory(head.digests) if is_current else {}
        fields = self._read("setup") | shared
        for name in head.digests.keys() - fields.keys():
            fields[name] = self._read(f"setup.{name}")
        if not is_current:
            return from_json(game.rules.setup_type, game.upgraded("setup", fields, head.version))
        # Reading makes a copy of a tuple, such as a list of words, so the shared one is put back.
        setup = replace(from_json(game.rules.setup_type, fields), **shared)
        shared_setups.share(setup, head.digests)
        return setup

    def _write_state(self, match: Match) -> None:
        self._write("state", to_text(self._game.rules.state_type, match.state, without="setup"))

    def _save_state(self, match: Match, is_new_turn: bool) -> None:
        self.moved_at = time.time()
        if is_new_turn:
            self.due_since = self.moved_at
        self._to_act = match.to_act
        self._needs_work = self._calls_for_work(match)
        self._write_state(match)
        self._database.rows(
            "UPDATE tables SET bytes = ?, expires_at = ?, needs_work = ?, match_id = ?, to_act = ?,"
            " moved_at = ?, due_since = ? WHERE number = ?",
            self.bytes,
            self._database.expiry_for(self._plan),
            self._needs_work,
            match.id,
            json.dumps(sorted(match.to_act)),
            self.moved_at,
            self.due_since,
            self.number,
        )

    def _calls_for_work(self, match: Match) -> bool:
        """Whether a bot is to move, or a replay is to be made."""
        chairs = self._plan.chairs
        has_bot = any(seat >= len(chairs) or chairs[seat].bot for seat in match.to_act)
        return has_bot or match.outcome is not None

    def save_move(self, match: Match, told: Mapping[Seat, str]) -> None:
        latest = match.log[-1]
        move = to_text(self._game.rules.move_type, latest.move)
        database = self._database
        with database.transaction():
            place = len(match.log) - 1
            database.rows(
                "INSERT INTO moves VALUES (?, ?, ?, ?)", self.number, place, latest.seat, move
            )
            for seat, events in told.items():
                place = self.count_told(seat)
                database.rows(
                    "INSERT INTO told VALUES (?, ?, ?, ?)", self.number, seat, place, events
                )
                self._counts_told[seat] = place + 1
            self.bytes += sum(len(text) + _ROW_BYTES for text in (move, *told.values()))
            # A move that does nothing, such as noting the time, must not put a deadline off.
            is_new_turn = bool(latest.events) or match.to_act != self._to_act
            self._save_state(match, is_new_turn)
            if not match.to_act:
                database.note_match_over(self.number)
        match.log[-1] = _log_entry(latest.seat)

    def load_match(self) -> Match | None:
        if self._match_id is None:
            return None
        game = self._game
        head: _MatchHead = from_json(_MatchHead, self._read("head"))
        if head.version > game.version:
            raise ValueError("This match was stored by a newer release.")
        setup = self._load_setup(head)
        state_data = game.upgraded("state", self._read("state"), head.version)
        state = from_json(game.rules.state_type, state_data | {"setup": setup})
        movers = self._database.rows(
            "SELECT seat FROM moves WHERE number = ? ORDER BY place", self.number
        )
        entries = [_log_entry(seat) for seat in range(len(head.players))]
        log = [entries[seat] for (seat,) in movers]
        match = Match(
            game,
            setup,
            head.players,
            head.seed,
            match_id=self._match_id,
            state=state,
            log=log,
            names=head.names,
        )
        if head.version < game.version:
            self._store_upgraded(match, head.version)
        return match

    def _store_upgraded(self, match: Match, old_version: int) -> None:
        """Rewrites a match of an earlier release, since a position has just one version."""
        database = self._database
        with database.transaction():
            self._save_beginning(match)
            self._write_state(match)
            told = database.rows("SELECT rowid, events FROM told WHERE number = ?", self.number)
            for row_id, text in told:
                old_events = json.loads(text)
                events = [self._game.upgraded("event", old, old_version) for old in old_events]
                update = "UPDATE told SET events = ? WHERE rowid = ?"
                database.rows(update, json.dumps(events), row_id)

    def told(self, seat: Seat) -> list[str]:
        query = "SELECT events FROM told WHERE number = ? AND seat = ? ORDER BY place"
        return [events for (events,) in self._database.rows(query, self.number, seat)]

    def count_told(self, seat: Seat) -> int:
        if seat not in self._counts_told:
            query = "SELECT max(place) FROM told WHERE number = ? AND seat = ?"
            latest = self._database.value(query, self.number, seat)
            self._counts_told[seat] = 0 if latest is None else latest + 1
        return self._counts_told[seat]

    def moves(self) -> list[tuple[Seat, str]]:
        """Returns each move's seat, and its JSON."""
        query = "SELECT seat, move FROM moves WHERE number = ? ORDER BY place"
        return self._database.rows(query, self.number)

    def texts(self) -> str:
        return self._database.part(self.number, "texts") or ""

    def record(self) -> str | None:
        """Returns the replay: None until it has been made, and empty if none could be."""
        return self._database.part(self.number, "record")

    def save_record(self, record: str) -> None:
        with self._database.transaction():
            self._write("record", record)
            self._save_size()
