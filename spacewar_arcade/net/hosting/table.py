"""A table that guests can join: its seats, and one match after another.

A chair is a seat at the table, and a link is a connection. A guest gets a secret token with its
chair, and shows that to get the chair back after a break.

A table opens no socket and no file. A `Server` hands it links and their messages, and it is given
its `TableStorage`. `Host` adds what a table in the window needs, and `ServedTable` what one at a
server does.
"""

import secrets
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.outside_bots.failures import BotFailed
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.rules import IllegalMove, Player, Seat
from spacewar_arcade.i18n import msg
from spacewar_arcade.net import chat, protocol
from spacewar_arcade.net.hosting.lobby import TableOffer
from spacewar_arcade.net.hosting.referee import Referee, told_of_move
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.links import HOST_BYTES, Link
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.net.rates import RateLimit
from spacewar_arcade.storage.codec import from_json

_TOKEN_BYTES = 16
_BACKLOG = 8  # Bots wait while a guest has this many messages coming.
_PHRASES_A_SECOND = 0.2
_PHRASES_AT_ONCE = 3


def new_token() -> str:
    return secrets.token_hex(_TOKEN_BYTES)


def refuse(link: Link, why: protocol.RefusalReason, **details: Any) -> None:
    link.send(protocol.Refused(why, **details))
    link.close()


class TableStorage(Protocol):
    """Where a table is kept. What a seat was "told" is a JSON list of events for each move."""

    def save_seats(self, plan: Seating) -> None: ...

    def save_move(self, match: Match, told: Mapping[Seat, str]) -> None:
        """Stores the match after its latest move, which has shown something to those seats."""

    def told(self, seat: Seat) -> Sequence[str]: ...

    def count_told(self, seat: Seat) -> int: ...

    def texts(self) -> str:
        """Returns the encoded message with the translations of the match's own texts."""

    def record(self) -> str | None:
        """Returns the replay of a finished match, once there is one."""


class HostedTable:
    """Seats guests and passes their moves on. `changes` goes up whenever the lobby changes."""

    is_at_server = False

    def __init__(
        self, game: TurnGame, plan: Seating, offer: TableOffer, storage: TableStorage
    ) -> None:
        self.game = game
        self.plan = plan
        self.offer = offer
        self.changes = 0
        self.referee: Referee | None = None
        self._storage = storage
        self._links: dict[HostedSeat, Link] = {}
        self._remembering: set[HostedSeat] = set()  # Their guests take brief positions.
        self._phrase_limits: dict[HostedSeat, RateLimit] = {}

    @property
    def is_playing(self) -> bool:
        return bool(self.referee and not self.referee.outcome)

    @property
    def to_act(self) -> frozenset[Seat]:
        return self.referee.to_act if self.referee else frozenset()

    @property
    def seat_statuses(self) -> tuple[SeatStatus, ...]:
        return tuple(chair.status(chair in self._links) for chair in self.plan.chairs)

    @property
    def links(self) -> list[Link]:
        return list(self._links.values())

    @property
    def kept_seats(self) -> list[Seat]:
        """The seats that are being kept for guests who are away."""
        chairs = enumerate(self.plan.chairs)
        return [seat for seat, chair in chairs if chair.token and chair not in self._links]

    @property
    def seconds_left(self) -> float | None:
        """The time until the move now due is late, at a table that has a limit."""
        return None

    # The lobby

    def pick(self, seat: Seat, pick: str) -> None:
        self.plan.chairs[seat].pick = pick
        self._changed()

    def stand_in(self, seat: Seat, bot: str | None) -> None:
        """Has a bot play the seat until its guest joins again or moves. None gives it back."""
        self.plan.chairs[seat].bot = bot
        self._changed()

    def say(self, seat: Seat, phrase: str) -> None:
        """Adds to the chat. A phrase that is unknown, or comes too soon, is passed over."""
        limit = self._phrase_limits.setdefault(
            self.plan.chairs[seat], RateLimit(_PHRASES_A_SECOND, _PHRASES_AT_ONCE)
        )
        if phrase in chat.PHRASES and limit.allows():
            earlier = self.plan.chat
            last_number = earlier[-1].number if earlier else 0
            said = protocol.Said(last_number + 1, seat, phrase)
            self.plan.chat = (*earlier, said)[-protocol.PHRASES_KEPT :]
            self._changed()

    def _changed(self) -> None:
        """Tidies the seats after any change, saves them, and sends every guest the lobby."""
        self.changes += 1
        self.plan.fit_picks(self.offer.picks)
        for chair in self.plan.chairs:
            is_kept = self.referee or chair.is_ready or chair in self._links
            if chair.occupant == "guest" and not is_kept:
                chair.free()
        self._save_seats()
        for chair, link in self._links.items():
            link.send(self._lobby_for(chair))

    def _save_seats(self) -> None:
        self._storage.save_seats(self.plan)

    def _lobby_for(self, chair: HostedSeat) -> protocol.Lobby:
        plan = self.plan
        return protocol.Lobby(
            seat=plan.chairs.index(chair),
            seats=self.seat_statuses,
            rules=self.offer.rules,
            picks=self.offer.picks,
            cards=self.offer.cards,
            hints=plan.allows_hints,
            chat=plan.chat,
            title=plan.title,
            patience=plan.patience,
            forfeited=plan.forfeited,
        )

    # The match

    def _record_messages(self) -> list[object]:
        record = self._storage.record()
        # The record grows when it is quoted inside a message, so it gets only half of the limit.
        if record and len(record) < HOST_BYTES / 2:
            return [protocol.Record(record)]
        return []

    def _whole_match_for(self, chair: HostedSeat) -> list[object]:
        assert self.referee
        seat = self.plan.chairs.index(chair)
        positions = self.referee.positions(seat, 0, self._storage.told(seat), self.seconds_left)
        return [self._storage.texts(), *positions, *self._record_messages()]

    def _show_match(self, chair: HostedSeat) -> None:
        if self.referee:
            self._links[chair].send(*self._whole_match_for(chair))

    def play(self, seat: Seat, move: Any, is_timed: bool = True) -> None:
        """Makes a move, stores it, and only then tells the guests. Raises IllegalMove."""
        assert self.referee
        if self.game.hosting.is_hint(move) and not self.plan.allows_hints:
            raise IllegalMove(msg("Hints are off at this table."))
        self._run_rules(seat, move, is_timed)
        told = self._told_of_latest_move(self.referee.match)
        self._storage.save_move(self.referee.match, told)
        self._after_move(seat)
        for chair in self._links:
            self._send_latest_move(chair, told)

    def _told_of_latest_move(self, match: Match) -> dict[Seat, str]:
        """Returns what the move has shown each guest, for those whom it has shown anything."""
        told = {}
        for seat, chair in enumerate(self.plan.chairs):
            if chair.occupant != "guest":
                continue
            if text := told_of_move(match, seat, len(match.log) - 1):
                told[seat] = text
        return told

    def _send_latest_move(self, chair: HostedSeat, told: Mapping[Seat, str]) -> None:
        assert self.referee
        link = self._links[chair]
        seat = self.plan.chairs.index(chair)
        news = [told[seat]] if seat in told else []
        since = self._storage.count_told(seat) - len(news)
        is_brief = chair in self._remembering
        link.send(*self.referee.positions(seat, since, news, self.seconds_left, is_brief))
        if self.referee.outcome:
            link.send(*self._record_messages())

    def _run_rules(self, seat: Seat, move: Any, is_timed: bool) -> None:
        """Runs the rules. Raises IllegalMove."""
        assert self.referee
        self.referee.play(seat, move, is_timed)

    def _after_move(self, seat: Seat) -> None:
        """Lets a subclass act once the move is stored, and before any guest hears of it."""

    @property
    def bots_to_act(self) -> dict[Seat, str]:
        if not (self.referee and self.is_playing):
            return {}
        # A match can have more seats than the table, such as a mission's enemies.
        chairs = self.plan.chairs
        seated: list[HostedSeat | Player | None] = [
            *chairs,
            *self.referee.match.players[len(chairs) :],
        ]
        bots = {seat: player.bot for seat, player in enumerate(seated) if player and player.bot}
        return {seat: bots[seat] for seat in self.to_act if seat in bots}

    def let_bots_think(self, seconds: float) -> bool:
        """Returns whether any had a move to think about."""
        bots = self.bots_to_act
        if not (self.referee and bots):
            return False
        if any(link.unsent >= _BACKLOG for link in self.links):
            return False
        try:
            self.referee.move_a_bot(bots, seconds, partial(self.play, is_timed=False))
        except BotFailed as failure:
            self._replace_failed_bot(failure)
        return True

    def _replace_failed_bot(self, failure: BotFailed) -> None:
        raise failure

    # Guests

    def _chair_of(self, link: Link) -> HostedSeat | None:
        return next((chair for chair, known in self._links.items() if known is link), None)

    def holds(self, link: Link) -> bool:
        return self._chair_of(link) is not None

    def readmit(self, link: Link, hello: protocol.Hello) -> bool:
        """Answers a guest whose tokens give it a seat back. Returns whether they do."""
        chair = self.plan.own_chair(hello, set(self._links))
        if chair and self._can_play(link, hello):
            self._give_chair(chair, link, hello)
        return chair is not None

    def admit(self, link: Link, hello: protocol.Hello) -> None:
        """Answers a newcomer who has given the table's code."""
        if not self._can_play(link, hello):
            return
        if free := self.plan.free_chair():
            self._give_chair(free, link, hello)
        elif self.kept_seats:
            self._ask_for_kept_seat(link, hello)
        else:
            refuse(link, "full")

    def _can_play(self, link: Link, hello: protocol.Hello) -> bool:
        """Returns whether the guest's release can play this game, and refuses it if not."""
        can_play = hello.can_play(self.game.id, self.game.version)
        if not can_play:
            refuse(link, "other-game", game=self.game.id)
        return can_play

    def _ask_for_kept_seat(self, link: Link, hello: protocol.Hello) -> None:
        refuse(link, "seat-kept")

    def _give_chair(self, chair: HostedSeat, link: Link, hello: protocol.Hello) -> None:
        if chair in self._links:
            self._links[chair].cut()
        if not chair.token:
            chair.name = self.plan.unique_name(hello.name)
            chair.token = new_token()
        self._links[chair] = link
        link.is_seated = True
        if hello.remembers:
            self._remembering.add(chair)
        else:
            self._remembering.discard(chair)
        if chair.bot and self.referee:
            self.referee.stop_bot(self.plan.chairs.index(chair))
        chair.bot = None
        self._save_seats()  # A token that the guest has must outlive a crash.
        link.send(self._welcome(chair), protocol.Texts(self.offer.catalogs))
        self._changed()
        self._show_match(chair)

    def _welcome(self, chair: HostedSeat) -> protocol.Welcome:
        return protocol.Welcome(protocol.VERSION, self.game.id, chair.token, self.is_at_server)

    def hear(self, link: Link, message: Any) -> None:
        """Acts on a message from a link that it `holds`. None stands for a lost line."""
        if chair := self._chair_of(link):
            self._hear_guest(chair, message)

    def _hear_guest(self, chair: HostedSeat, message: Any) -> None:
        """Acts on a guest's message. One that is out of place ends the link."""
        seat = self.plan.chairs.index(chair)
        match message:
            case protocol.Play():
                self._take_move(chair, message)
            case protocol.Pick():
                if message.pick in self.offer.picks and not self.is_playing:
                    self.pick(seat, message.pick)
            case protocol.Again():
                if not (self.is_playing or chair.wants_rematch):
                    chair.wants_rematch = True
                    self._changed()
            case protocol.Say():
                self.say(seat, message.phrase)
            case _:
                self._drop(chair)

    def _drop(self, chair: HostedSeat) -> None:
        self._links.pop(chair).cut()
        if not chair.is_ready:
            chair.wants_rematch = False
        self._changed()

    def _take_move(self, chair: HostedSeat, play: protocol.Play) -> None:
        referee = self.referee
        link = self._links[chair]
        seat = self.plan.chairs.index(chair)
        if chair.bot:
            self.stand_in(seat, bot=None)
        if not referee or play.match != referee.match.id or play.number != referee.moves[seat]:
            return  # It was sent again after a break, and had arrived.
        try:
            move = from_json(self.game.rules.move_type, play.move)
        except ValueError:
            self._drop(chair)
            return
        try:
            self.play(seat, move)
        except IllegalMove as refusal:
            link.send(protocol.Illegal(Phrase.of(refusal.reason)))
        else:
            link.refund()
