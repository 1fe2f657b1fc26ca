"""A table at a server. Nobody presides, so it starts by itself, and its guests need never meet."""

import time
from collections.abc import Callable, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from spacewar_arcade.engine.background import Job
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import IllegalMove, Seat
from spacewar_arcade.i18n import msg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.referee import Referee
from spacewar_arcade.net.hosting.seating import Clock, HostedSeat, Seating
from spacewar_arcade.net.hosting.table import HostedTable, refuse
from spacewar_arcade.net.links import Link
from spacewar_arcade.net.serving import chores, limits, standing
from spacewar_arcade.net.serving.faults import LOG, TimeLimitExceeded, outline_of, time_limit
from spacewar_arcade.net.serving.pool import JobFailed, Pool
from spacewar_arcade.net.serving.stored_table import StoredTable

_CANNOT_WORK_OUT = msg("The server cannot work this move out.")


class Unplayable(Exception):
    """The table can never go on, and is to be closed. Its message holds no secret."""


@dataclass(frozen=True)
class SharedResources:
    """What all of a server's tables share."""

    roots: tuple[Path, ...]  # of its library
    workers: Pool
    has_room: Callable[[StoredTable], bool]  # whether the disk has any for more of that table


class ServedTable(HostedTable):
    is_at_server = True

    def __init__(
        self, game: TurnGame, plan: Seating, stored: StoredTable, shared: SharedResources
    ) -> None:
        super().__init__(game, plan, stored.offer(), stored)
        self.stored = stored
        self._shared = shared
        self._starting: Job[chores.NewMatch | chores.BadRules] | None = None
        self._recording: Job[str] | None = None
        self._overruns = 0
        match = self._load_match()
        self._lacks_record = bool(match) and not self.is_playing and stored.record() is None
        self._changed()  # This frees the seats of those who had not said that they were ready.

    def _load_match(self) -> Match | None:
        match = self.stored.load_match()
        if match:
            waited = max(0, time.time() - self.stored.moved_at)
            clock = Clock(match.id, len(match.log), waited)
            start_job = partial(self._shared.workers.start, self.stored.opener)
            self.referee = Referee(match, clock, start_job)
        return match

    @property
    def is_playing(self) -> bool:
        return super().is_playing and not self.plan.forfeited

    @property
    def seconds_left(self) -> float | None:
        return standing.seconds_left(self.plan, self.stored.due_since) if self.is_playing else None

    # What it does by itself

    @property
    def _is_due_to_start(self) -> bool:
        if self.is_playing or self.plan.forfeited or self._lacks_record:
            return False
        guests = [chair for chair in self.plan.chairs if chair.occupant == "guest"]
        if self.referee:
            # Someone for whom a bot has played to the end may never come back to ask.
            asked = [chair.wants_rematch for chair in guests if not chair.bot]
            return bool(asked) and all(asked)
        return all(chair.is_ready for chair in guests)

    @property
    def has_work(self) -> bool:
        return bool(self.bots_to_act) or self._is_due_to_start or self._lacks_record

    def work(self) -> None:
        """Hands work to the workers, and takes in what they have done. It never waits."""
        if self._lacks_record:
            self._work_on_record()
        if self._is_due_to_start:
            self._work_on_start()
        self.let_bots_think(seconds=0)

    def _start_chore(self, chore: Callable[..., Any], *arguments: Any) -> Job[Any]:
        """Chores have a line of their own, and so do not wait behind all the opener's bots."""
        return self._shared.workers.start(f"{self.stored.opener}/chores", chore, *arguments)

    def _work_on_start(self) -> None:
        if self._starting is None:
            rules = chores.TableRules(self.game, self._shared.roots, self.stored.pack())
            previous = self.referee.match.setup if self.referee else None
            plan = deepcopy(self.plan)
            self._starting = self._start_chore(chores.make_match, rules, plan, previous)
        if not self._starting.advance(0):
            return
        made = self._starting.result
        self._starting = None
        if isinstance(made, chores.BadRules):
            if self.referee:  # The last match can still be looked at.
                raise JobFailed("its rules no longer make a match")
            raise Unplayable("its rules no longer make a match")
        for chair in self.plan.chairs:
            chair.wants_rematch = False
        self.stored.begin(made.match, made.catalogs)
        self._load_match()  # The worker's own has a copy of the game in it.
        self._changed()
        for chair in self._links:
            self._show_match(chair)

    def _work_on_record(self) -> None:
        assert self.referee
        if self._recording is None:
            ended = copy(self.referee.match)
            ended.forfeited = self.plan.forfeited
            self._recording = self._start_chore(chores.make_record, ended, self.stored.moves())
        try:
            if not self._recording.advance(0):
                return
            record = self._recording.result
        except JobFailed as failure:
            LOG.warning("Table %d has no replay: %s", self.stored.number, failure)
            record = ""
        self.stored.save_record(record if len(record) < limits.TABLE_BYTES else "")
        self._recording = None
        self._lacks_record = False
        for link in self.links:
            link.send(*self._record_messages())
        if self.plan.forfeited:
            self._send_away(self.links)

    def _record_messages(self) -> list[object]:
        """A guest waits for the record, so the table closes for it if none could be made."""
        if self.is_playing or self._lacks_record:
            return []
        return super()._record_messages() or [protocol.Closed()]

    def stop_work(self) -> None:
        for job in (self._starting, self._recording):
            if job:
                job.cancel()
        if self.referee:
            for seat in self.to_act:
                self.referee.stop_bot(seat)

    # Moves

    def _run_rules(self, seat: Seat, move: Any, is_timed: bool) -> None:
        """A move on which the rules fail, or take too long, is refused like an illegal one."""
        assert self.referee
        match = self.referee.match
        if not self.is_playing:
            raise IllegalMove(msg("The match is over."))
        if self.stored.bytes > limits.TABLE_BYTES or len(match.log) >= limits.MOST_MOVES:
            raise IllegalMove(msg("This match has grown too long for the server."))
        if not self._shared.has_room(self.stored):
            raise IllegalMove(msg("The server’s storage is full. Try again later."))
        match.state = self.game.loaded(match.state)
        try:
            self.referee.play(seat, move, is_timed, limit=time_limit(limits.MOVE_SECONDS))
        except IllegalMove:
            raise
        except TimeLimitExceeded:
            self._overruns += 1
            if self._overruns >= limits.MOST_OVERRUNS:
                raise Unplayable("its moves take too long") from None
            raise IllegalMove(_CANNOT_WORK_OUT) from None
        except Exception as error:
            LOG.error("Table %d refused a move: %s", self.stored.number, outline_of(error))
            raise IllegalMove(_CANNOT_WORK_OUT) from None

    def _after_move(self, seat: Seat) -> None:
        self._lacks_record = not self.is_playing

    # Guests

    def _give_chair(self, chair: HostedSeat, link: Link, hello: protocol.Hello) -> None:
        if not hello.confirms:
            chair.is_ready = True
        super()._give_chair(chair, link, hello)
        if self.plan.forfeited and not self._lacks_record:
            self._send_away([link])

    def _ask_for_kept_seat(self, link: Link, hello: protocol.Hello) -> None:
        refuse(link, "full")  # There is nobody to ask.

    def _hear_guest(self, chair: HostedSeat, message: Any) -> None:
        match message:
            case protocol.Ready():
                if not chair.is_ready:
                    chair.is_ready = True
                    self._changed()
            case protocol.Claim():
                self._claim(self.plan.chairs.index(chair), message)
            case protocol.Pick() if self._starting:
                pass  # The match is being made with the picks as they were.
            case protocol.Again() if self.referee is None:
                pass
            case _:
                super()._hear_guest(chair, message)

    def _claim(self, seat: Seat, claim: protocol.Claim) -> None:
        """A claim is passed over unless another seat is late, and the claimer is not."""
        late = standing.late_seats(self.plan, self.to_act, self.stored.due_since)
        if not (self.is_playing and late) or seat in late:
            return
        if claim.what == "win":
            self._forfeit(late)
        else:
            for other in late:
                self.stand_in(other, self.game.usual_bot)

    def give_up(self, seat: Seat) -> None:
        """A bot takes the seat if two other people can still play. Otherwise it has lost."""
        chairs = self.plan.chairs
        people = [chair for chair in chairs if chair.occupant == "guest" and not chair.bot]
        others = [chair for chair in people if chair is not chairs[seat]]
        if self.is_playing and len(others) > 1:
            self.stand_in(seat, self.game.usual_bot)
        elif self.is_playing:
            self._forfeit([seat])
        elif self.referee is None:
            if not any(chair.is_ready for chair in others):
                raise Unplayable("nobody wants it any more")
            self._free_before_the_start(chairs[seat])

    def _free_before_the_start(self, chair: HostedSeat) -> None:
        self.stop_work()
        self._starting = None
        if link := self._links.pop(chair, None):
            self._send_away([link])
        chair.free()
        self._changed()

    def _forfeit(self, seats: Sequence[Seat]) -> None:
        """Ends the match as lost by these seats. The guests go once they have the replay."""
        self.stop_work()
        self.plan.forfeited = tuple(seats)
        self._lacks_record = True
        self._changed()

    def _send_away(self, links: Sequence[Link]) -> None:
        for link in links:
            link.send(protocol.Closed())
            link.close()

    def close(self) -> None:
        self._send_away(self.links)
