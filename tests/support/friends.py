"""Other computers at a table, within this process and on the loopback address."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.registry import GAMES, TURN_GAMES
from spacewar_arcade.net.headless import GuestBot
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home

LOOPBACK = "127.0.0.1"
CODE = "K7M2P"


class Friends:
    """Each name is a computer, with a home of its own under `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.ends: list[Host | Guest] = []
        self.bots: dict[Guest, GuestBot] = {}
        self.also: Callable[[], object] = lambda: None  # a window's turn to work

    def home(self, name: str) -> Home:
        return Home(Folders.under(self._folder / name))

    def host(self, game: str, *seats: str, name: str = "Ada", **options: Any) -> Host:
        """A seat is `local`, `guest` or a bot."""
        kinds = {"local": lambda: HostedSeat("local", name), "guest": lambda: HostedSeat("guest")}
        chairs = [kinds[who]() if who in kinds else HostedSeat("bot", bot=who) for who in seats]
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

    def send_away(self, end: Host | Guest) -> None:
        self.ends.remove(end)
        if isinstance(end, Guest):
            self.bots.pop(end, None)
        end.close()

    def close(self) -> None:
        for end in self.ends[::-1]:
            self.send_away(end)
