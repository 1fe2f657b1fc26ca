"""Tables that are being opened: their rules arrive, a worker checks them, and they are stored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from spacewar_arcade.engine.background import Job
from spacewar_arcade.engine.bot_registry import no_such_bot
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.join_codes import GuessLimit, is_same_code, parse_code
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.hosting.table import refuse
from spacewar_arcade.net.links import Link
from spacewar_arcade.net.serving import chores, limits
from spacewar_arcade.net.serving.database import Database
from spacewar_arcade.net.serving.faults import LOG
from spacewar_arcade.net.serving.pool import JobFailed
from spacewar_arcade.net.serving.served_table import SharedResources
from spacewar_arcade.net.serving.stored_table import StoredTable
from spacewar_arcade.storage.problems import InputError


@dataclass
class _Opening:
    wanted: protocol.Open
    plan: Seating
    parts: list[str] = field(default_factory=list)
    checking: Job[chores.CheckedRules | chores.BadRules] | None = None


def _chair_for(game: TurnGame, wanted: protocol.Open, seat: protocol.WantedSeat) -> HostedSeat:
    """Makes a seat as it is wanted, or raises InputError."""
    if seat.occupant == "local":  # To the table, its opener is a guest like the others.
        return HostedSeat(
            "guest", wanted.name, pick=seat.pick, token=wanted.token, side=seat.side, is_ready=True
        )
    if seat.occupant == "guest":
        return HostedSeat("guest", pick=seat.pick, side=seat.side)
    known = [*game.bots.own_names, *game.options.followers]
    if seat.bot not in known:
        raise InputError(no_such_bot(seat.bot or "", known))
    return HostedSeat("bot", bot=seat.bot, pick=seat.pick, side=seat.side)


def _plan_for(game: TurnGame, wanted: protocol.Open) -> Seating:
    """Raises InputError."""
    if [seat.occupant for seat in wanted.seats].count("local") != 1:
        raise InputError(msg("At a server, exactly one seat is at this computer."))
    lines = game.options.lines()
    return Seating(
        game=game.id,
        code=parse_code(wanted.code),
        bind="",
        port=0,
        chairs=[_chair_for(game, wanted, seat) for seat in wanted.seats],
        options={name: value for name, value in wanted.options.items() if name in lines},
        hints=wanted.hints,
        patience=wanted.patience,
    )


def _refuse_rules(link: Link, why: Message) -> None:
    refuse(link, "bad-rules", reason=Phrase.of(why))


class Openings:
    """Takes each opener from its request to its seat.

    `seat` leads an opener to a table. `is_full` says whether an address may have no more.
    """

    def __init__(
        self,
        server_code: str,
        database: Database,
        games: Mapping[str, TurnGame],
        shared: SharedResources,
        is_full: Callable[[str], bool],
        seat: Callable[[Link, protocol.Hello, int], object],
    ) -> None:
        self._server_code = server_code
        self._database = database
        self._games = games
        self._shared = shared
        self._is_full = is_full
        self._seat = seat
        self._openings: dict[Link, _Opening] = {}

    def __contains__(self, link: Link) -> bool:
        return link in self._openings

    def begin(self, link: Link, wanted: protocol.Open, guesses: GuessLimit) -> None:
        game = self._games.get(wanted.game)
        if guesses.is_reached_by(link.origin):
            refuse(link, "too-many-guesses")
        elif not is_same_code(wanted.server_code, self._server_code):
            guesses.note_wrong(link.origin)
            refuse(link, "wrong-server-code")
        elif game is None or wanted.reads < game.version:
            refuse(link, "other-game", game=wanted.game)
        elif self._is_crowded(link.origin):
            refuse(link, "server-full")
        else:
            self._take_request(link, game, wanted, guesses)

    def _is_crowded(self, origin: str) -> bool:
        origins = [link.origin for link in self._openings]
        is_at_own_limit = origins.count(origin) >= limits.OPENINGS_OF_AN_ADDRESS
        return is_at_own_limit or len(origins) >= limits.OPENINGS_AT_ONCE

    def _take_request(
        self, link: Link, game: TurnGame, wanted: protocol.Open, guesses: GuessLimit
    ) -> None:
        try:
            plan = _plan_for(game, wanted)
        except InputError as error:
            _refuse_rules(link, error.message)
            return
        is_repeated = self._database.with_token(wanted.token) is not None
        if not is_repeated and self._is_taken(plan.code):
            guesses.note_wrong(link.origin)  # Otherwise openers could try out codes this way.
            refuse(link, "code-taken")
        elif not is_repeated and self._is_full(link.origin):
            refuse(link, "server-full")
        else:
            self._openings[link] = _Opening(wanted, plan)
            link.send(protocol.Waiting())
            self._check_if_whole(link)

    def _is_taken(self, code: str) -> bool:
        return self._database.with_code(code) is not None

    def hear(self, link: Link, message: object) -> None:
        """Takes a message from a link that is opening a table."""
        opening = self._openings[link]
        if isinstance(message, protocol.Part) and opening.checking is None:
            opening.parts.append(message.data)
            self._check_if_whole(link)
            return
        if opening.checking:
            opening.checking.cancel()
        del self._openings[link]
        link.cut()

    def _check_if_whole(self, link: Link) -> None:
        opening = self._openings[link]
        if len(opening.parts) == opening.wanted.parts:
            game = self._games[opening.plan.game]
            rules = chores.TableRules(game, self._shared.roots, "".join(opening.parts))
            opening.checking = self._shared.workers.start(
                link.origin, chores.check_rules, rules, opening.plan
            )

    def finish_checked(self) -> None:
        for link, opening in list(self._openings.items()):
            if opening.checking and opening.checking.is_done:
                del self._openings[link]
                self._finish(link, opening, opening.checking)

    def _finish(
        self, link: Link, opening: _Opening, checking: Job[chores.CheckedRules | chores.BadRules]
    ) -> None:
        try:
            checking.advance(0)
        except JobFailed as failure:
            LOG.error("A table's rules could not be read: %s", failure)
            _refuse_rules(link, msg("The server cannot read these rules."))
            return
        checked = checking.result
        wanted = opening.wanted
        number = self._database.with_token(wanted.token)  # It has one if it is asking again.
        if isinstance(checked, chores.BadRules):
            refuse(link, "bad-rules", reason=checked.reason)
        elif number is None and self._is_taken(checked.plan.code):
            refuse(link, "code-taken")
        elif number is None and self._is_full(link.origin):
            refuse(link, "server-full")
        else:
            number = number or self._store(checked, "".join(opening.parts), link.origin)
            hello = protocol.Hello(protocol.VERSION, "", tokens=(wanted.token,), resuming=True)
            self._seat(link, hello, number)

    def _store(self, checked: chores.CheckedRules, pack: str, origin: str) -> int:
        database = self._database
        plan = checked.plan
        with database.transaction():
            number = database.add_table(plan, origin)
            row = database.row(number)
            assert row
            StoredTable(database, self._games[plan.game], row).save_rules(checked.offer, pack)
        LOG.info("Table %d is open, for %s", number, plan.game)
        return number
