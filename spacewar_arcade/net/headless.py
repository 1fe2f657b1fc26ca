"""A host or a guest whose side is played by bots, with no window."""

import time
from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any, NamedTuple

from spacewar_arcade.engine.bot_process import runnable_bot
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.outside_bots.failures import (
    BotFailed,
    describe_failure,
    takeover_notice,
)
from spacewar_arcade.engine.rules import IllegalMove, Outcome
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.joining.guest import INVALID_MESSAGE, Guest
from spacewar_arcade.storage.problems import InputError

_TICK_SECONDS = 0.05  # to wait for a message, before looking round again
LEAST_MOVE_SECONDS = 5  # that a connected guest has for a move, however short the wait
_LINGER_SECONDS = 10  # for which guests can still fetch the result
_SECONDS_BETWEEN_CLAIMS = 1

Tell = Callable[[Message], None]


class _Wait(NamedTuple):
    """A guest who is being waited for. The wait starts anew when any of this changes."""

    seat: int
    is_here: bool
    moves_made: int


def _waits(host: Host) -> Iterator[_Wait]:
    assert host.referee
    for seat, status in enumerate(host.seat_statuses):
        if not status.bot and (seat in host.to_act or not status.is_here):
            yield _Wait(seat, status.is_here, host.referee.advances[seat])


def _watch_guests(
    host: Host, before: dict[_Wait, float], wait: float | None, tell: Tell
) -> dict[_Wait, float]:
    """Gives a bot the seat of a guest who takes too long. Returns when each wait began."""
    now = time.monotonic()
    waiting_since = {awaited: before.get(awaited, now) for awaited in _waits(host)}
    for awaited, since in waiting_since.items():
        if not awaited.is_here and awaited not in before:
            tell(msg("Waiting for player {number}, who is away.", number=awaited.seat + 1))
        if wait is None:
            continue
        allowed = max(wait, LEAST_MOVE_SECONDS) if awaited.is_here else wait
        if now - since >= allowed:
            host.stand_in(awaited.seat, host.game.usual_bot)
    return waiting_since


def host_to_the_end(host: Host, seed: int | None, wait: float | None, tell: Tell) -> Outcome:
    """Hosts one match. After `wait` seconds, a bot stands in for a guest who is away or silent."""
    while not host.referee:
        host.tick(timeout=_TICK_SECONDS)
        if not host.why_not_start:
            host.start(seed)
            tell(msg("The match has begun."))
    waiting_since: dict[_Wait, float] = {}
    while host.is_playing:
        host.tick(thinking=_TICK_SECONDS, timeout=_TICK_SECONDS)
        while host.notices:
            tell(host.notices.pop(0))
        assert host.table
        host.table.waiting.clear()  # No screen will show them.
        waiting_since = _watch_guests(host, waiting_since, wait, tell)
    deadline = time.monotonic() + _LINGER_SECONDS
    while host.is_owed_a_result and time.monotonic() < deadline:
        host.tick(timeout=_TICK_SECONDS)
    assert host.referee.match.outcome
    return host.referee.match.outcome


class GuestBot:
    """Makes a guest's moves."""

    def __init__(
        self, guest: Guest, bot: str, rng: Random, tell: Tell = lambda message: None
    ) -> None:
        self._tell = tell
        self._guest = guest
        self._bot = bot
        self._rng = rng
        self._tried: list[Any] = []  # the moves that were sent in the present position
        self._confirmed_at_change = -1

    def _confirm_if_due(self) -> None:
        guest = self._guest
        if guest.must_confirm and self._confirmed_at_change != guest.changes:
            self._confirmed_at_change = guest.changes
            guest.confirm()

    def _replace_bot(self, game: TurnGame, failure: BotFailed) -> None:
        if self._bot == game.usual_bot:
            raise failure
        self._bot = game.usual_bot
        self._tried.clear()
        self._tell(takeover_notice(failure, game.bots.title(self._bot)))

    def move_if_due(self) -> None:
        """Sends a move if one is due. Raises InputError if the host refuses all that it tries."""
        guest = self._guest
        table = guest.table
        game = guest.game
        self._confirm_if_due()
        while table and table.is_due:
            table.poll(seconds=0)
            self._tried.clear()
        if not (game and table and table.awaited):
            return
        if guest.awaits_answer or guest.is_cut:
            return
        why = table.take_refusal()
        seen = table.observe()
        is_refused = bool(why and self._tried)
        if why and is_refused and game.bots.place_of(self._bot):
            self._replace_bot(game, BotFailed(self._bot, describe_failure(IllegalMove(why))))
            return
        try:
            if is_refused:
                move = game.hosting.fallback_move(seen, self._tried)
            else:
                move = choice_of(runnable_bot(game, self._bot), seen, self._rng)
        except BotFailed as failure:
            self._replace_bot(game, failure)
            return
        except (ArithmeticError, LookupError, TypeError, ValueError, RuntimeError) as error:
            raise InputError(INVALID_MESSAGE) from error  # no legal match comes to that position
        if move is None:
            raise InputError(why or INVALID_MESSAGE)
        self._tried.append(move)
        table.play(move)


def _has_heard_the_end(guest: Guest) -> bool:
    """Whether the record has come, which is last, or the host has hung up after the last move."""
    if guest.has_record:
        return True
    # A server has the record for a guest who comes back, unless it has said that it is closed.
    has_hung_up = bool(guest.failure) if guest.is_at_server else guest.is_cut
    return bool(guest.position and guest.position.outcome and has_hung_up)


def _check_still_welcome(guest: Guest, wait: float, began: float) -> None:
    """Raises InputError if the guest has been turned away, or has waited for long enough."""
    now = time.monotonic()
    if guest.failure:
        raise InputError(guest.failure)
    if guest.lost_at is not None and now - guest.lost_at > wait:
        raise InputError(msg("The host at {address} has not come back.", address=guest.address))
    if guest.is_waiting and now - began > wait:
        raise InputError(msg("The host has not let you in."))


def wait_for_seat(guest: Guest) -> None:
    """Raises InputError if it is turned away."""
    while not guest.lobby:
        guest.tick(_TICK_SECONDS)
        if guest.failure and not guest.lobby:
            raise InputError(guest.failure)


def join_to_the_end(
    guest: Guest,
    bots: Mapping[str, str],
    rng: Random,
    wait: float,
    tell: Tell,
    replaces_late: bool = False,
) -> Outcome:
    """Has a bot play the guest's side of one match.

    Raises InputError if it is turned away, or if the host stays away for `wait` seconds.
    `bots` has the bot's name in each game. If it `replaces_late` guests, it has a server's bot play
    for them.
    """
    next_claim = 0.0
    player = None
    was_lost = False
    began = time.monotonic()
    while not _has_heard_the_end(guest):
        guest.tick(_TICK_SECONDS)
        if guest.forfeit and guest.failure:
            return guest.forfeit
        if replaces_late and guest.late_seats and time.monotonic() > next_claim:
            next_claim = time.monotonic() + _SECONDS_BETWEEN_CLAIMS
            guest.claim("bot")
        is_lost = guest.lost_at is not None
        is_over = guest.position and guest.position.outcome
        if not is_over:
            if is_lost and not was_lost and not guest.failure:
                tell(msg("The connection is lost. Trying again…"))
            _check_still_welcome(guest, wait, began)
        elif guest.lost_at is not None and time.monotonic() - guest.lost_at > _LINGER_SECONDS:
            break  # Only the record is missing.
        was_lost = is_lost
        if guest.game:
            player = player or GuestBot(guest, bots[guest.game.id], rng, tell)
            player.move_if_due()
    assert guest.position
    assert guest.position.outcome
    return guest.position.outcome
