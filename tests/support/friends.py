"""Other computers at a table, within this process and on the loopback address."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.registry import GAMES, TURN_GAMES
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.headless import GuestBot
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.invitations import Invitation
from spacewar_arcade.net.joining import served_matches
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.joining.opening import table_request
from spacewar_arcade.net.serving.limits import Limits
from spacewar_arcade.net.serving.service import Service
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home

LOOPBACK = "127.0.0.1"
CODE = "K7M2P"
SERVER_CODE = "OPENSESAME"


def _chairs(seats: Sequence[str], name: str) -> list[HostedSeat]:
    kinds = {"local": lambda: HostedSeat("local", name), "guest": lambda: HostedSeat("guest")}
    return [kinds[who]() if who in kinds else HostedSeat("bot", bot=who) for who in seats]


class Friends:
    """Each name is a computer, with a home of its own under `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.ends: list[Host | Guest | Service] = []
        self.bots: dict[Guest, GuestBot] = {}
        self.also: Callable[[], object] = lambda: None  # a window's turn to work

    def home(self, name: str) -> Home:
        return Home(Folders.under(self._folder / name))

    def host(self, game: str, *seats: str, name: str = "Ada", **options: Any) -> Host:
        """A seat is `local`, `guest` or a bot."""
        chairs = _chairs(seats, name)
        home, spec = self.home(name), GAMES[game]
        plan = Seating(game, CODE, LOOPBACK, 0, chairs, options)
        self.ends.append(host := Host(home, Library.of(home.folders), spec, plan))
        return host

    def guest(self, host: Host, name: str = "Bo", bot: str = "", **other: Any) -> Guest:
        """Returns once it is seated, turned away or told to wait."""
        home = self.home(other.pop("computer", name))
        asked: Any = {"address": host.addresses[0], "code": host.plan.code, "name": name} | other
        self.ends.append(guest := Guest(home, Library.of(home.folders), TURN_GAMES, **asked))
        self.until(lambda: guest.lobby or guest.failure or guest.is_waiting)
        if bot:
            self.let_play(guest, bot)
        return guest

    def server(self, port: int = 0, certificate: bytes = b"", **limits: Any) -> Service:
        """Starts a server, or starts it again on the tables that it had."""
        home = self.home("server")
        address = Address(LOOPBACK, port)
        service = Service(
            home.folders.data / "server",
            Library.of(home.folders),
            TURN_GAMES,
            address,
            SERVER_CODE,
            Limits(**limits),
            certificate,
        )
        self.ends.append(service)
        return service

    def open_at(
        self,
        server: Any,
        game: str,
        *seats: str,
        name: str = "Ada",
        code: str = CODE,
        patience: float | None = None,
        hints: bool = False,
        server_code: str = SERVER_CODE,
        **options: Any,
    ) -> Guest:
        """Returns the opener, once it is seated or turned away."""
        home = self.home(name)
        library = Library.of(home.folders)
        plan = Seating(
            game, code, "", 0, _chairs(seats, name), options, hints=hints, patience=patience
        )
        opening = table_request(library, TURN_GAMES[game], plan, server_code)
        return self._seated(
            Guest(home, library, TURN_GAMES, server.addresses[0], code, name, opening=opening)
        )

    def join_at(self, invitation: Invitation, name: str = "Bo", confirms: bool = True) -> Guest:
        home = self.home(name)
        address, code, fingerprint = invitation
        guest = Guest(
            home, Library.of(home.folders), TURN_GAMES, address, code, name, fingerprint=fingerprint
        )
        self._seated(guest)
        if confirms and guest.must_confirm:
            guest.confirm()
            self.until(lambda: not guest.must_confirm)
        return guest

    def come_back(self, name: str) -> Guest:
        """Opens that player's latest match at a server, as the launcher does."""
        home = self.home(name)
        served = served_matches.held(home)[0]
        library = Library.of(home.folders)
        return self._seated(
            Guest(home, library, TURN_GAMES, served.address, served.code, served=served)
        )

    def _seated(self, guest: Guest) -> Guest:
        self.ends.append(guest)
        self.until(lambda: guest.lobby or guest.failure)
        return guest

    def let_play(self, guest: Guest, bot: str) -> None:
        self.bots[guest] = GuestBot(guest, bot, Random(1))

    def until(self, done: Callable[[], object], seconds: float = 60) -> None:
        deadline = time.monotonic() + seconds
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError("the table did not get there")
            is_busy = sum(end.tick() for end in self.ends)
            for bot in self.bots.values():
                bot.move_if_due()
            self.also()
            time.sleep(0 if is_busy else 0.001)

    def send_away(self, end: Host | Guest | Service) -> None:
        self.ends.remove(end)
        if isinstance(end, Guest):
            self.bots.pop(end, None)
        end.close()

    def close(self) -> None:
        for end in self.ends[::-1]:
            self.send_away(end)
