"""What a server allows. docs/server.md explains each figure."""

from dataclasses import dataclass

from spacewar_arcade.net.hosting.server import AdmissionPolicy
from spacewar_arcade.net.limited_socket import ConnectionLimits

MEGABYTE = 1_000_000
TABLE_BYTES = 8 * MEGABYTE  # that one table may store
SETUP_BYTES = MEGABYTE  # of the rules and words that a match is played with, as JSON
MOST_MOVES = 20_000  # in one match
MOVE_SECONDS = 1.0  # of processor time, for the rules of one move
MOST_OVERRUNS = 3  # moves that pass that limit, after which the table is closed
JOB_SECONDS = 60  # for a bot's move, for reading rules, and for making a replay
STRANGER_SECONDS = 120  # that a connection may go without a seat
UNSENT_BYTES = 100 * MEGABYTE  # to all guests together
OPENINGS_AT_ONCE = 100
OPENINGS_OF_AN_ADDRESS = 32
TABLES_AT_WORK = 200  # with nobody at them, which are in memory for their bots' sake
_PING_SECONDS = 20
_WORK_SHARE = 0.25
_SLICE_SECONDS = 0.015  # When moves queue, those of this much work share one wait for the disk.
_SECOND_LOOK_SECONDS = 3
_STORAGE_SHARE = 0.05  # of all, for one address


@dataclass(frozen=True)
class Limits:
    connections: int = 900  # Many systems let a process open 1,024 files.
    tables: int = 20_000
    each_address: int = 100  # connections, and tables
    storage_bytes: int = 4000 * MEGABYTE
    keep_days: float = 30
    workers: int = 1

    @property
    def storage_bytes_of_an_address(self) -> int:
        return round(self.storage_bytes * _STORAGE_SHARE)

    @property
    def admission(self) -> AdmissionPolicy:
        return AdmissionPolicy(
            ConnectionLimits(
                self.connections,
                self.each_address,
                without_a_seat=self.connections,
                ping_seconds=_PING_SECONDS,
            ),
            guesses_in_all=None,
            work_share=_WORK_SHARE,
            second_look_seconds=_SECOND_LOOK_SECONDS,
            slice_seconds=_SLICE_SECONDS,
        )
