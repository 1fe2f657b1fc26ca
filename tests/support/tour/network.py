"""Hosting, joining and replays."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from random import Random
from typing import Any

from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.settings import remember
from tests.support.driver import Driver
from tests.support.friends import LOOPBACK, Friends


@contextmanager
def friends_of(driver: Driver) -> Iterator[Friends]:
    remember(driver.home, bind=LOOPBACK, port=0, name="Ada")
    with closing(Friends(driver.folder / "friends")) as friends:
        friends.also = lambda: driver.wait(0)
        yield friends
    driver.window.go_home()


def open_table(driver: Driver, game: str, **settings: object) -> Host:
    driver.window.go_home()
    driver.click("friend")
    driver.click(f"host-{game}")
    party: Any = driver.window.connection
    party.first_seed = 1
    for name, value in settings.items():
        driver.choose(name, value)
    host: Host = party.host
    return host


def join(driver: Driver, friends: Friends, host: Host, code: str = "") -> None:
    """Returns once the window is seated or turned away."""
    remember(driver.home, last_address="", last_code="")
    driver.window.go_home()
    driver.click("friend")
    driver.click("address")
    menu = driver.screen
    driver.type(str(host.addresses[0]))
    driver.press("ENTER")
    driver.type(code or host.plan.code.lower())
    driver.press("ENTER")
    friends.until(lambda: driver.screen is not menu or not driver.window.connection)


def play_on(driver: Driver, friends: Friends, done: Callable[[], object] = lambda: False) -> None:
    """A bot's moves are handed to the window, until the match ends or `done` holds."""
    view, rng = driver.screen, Random(1)

    def step() -> bool:
        if driver.screen is not view:
            return True
        table = view.table
        view.end_animation()
        if done():
            return True
        if table.seat in table.awaited and not table.is_due:
            view.play(choice_of(view.flow.screens.game.bot("hard"), table.observe(), rng))
        elif "go-on" in driver.controls:
            driver.click("go-on")
        return False

    friends.until(step)


def tables(driver: Driver) -> Iterator[str]:
    with friends_of(driver) as friends:
        driver.click("replays")
        yield "replays-none"
        host = open_table(driver, "spacewar")
        yield "lobby-waiting"
        driver.click("add-seat")
        driver.click("add-seat")
        driver.choose("seat-3", "bot:hard")
        friends.guest(host, "Maximilian Wolff")
        leaver = friends.guest(host, "Inés")
        yield "lobby-full"
        driver.click("start")
        friends.send_away(leaver)
        friends.until(lambda: not host.seat_statuses[2].is_here)
        yield "table-away"
        driver.click("seats")
        yield "table-seats"
        friends.guest(host, "Inés", computer="laptop")
        yield "table-request"
        driver.window.go_home()
        driver.click("friend")
        yield "friend"
        driver.click("listen")
        yield "friend-listen"
        driver.press("ESCAPE")
        driver.click("give-up-0")
        driver.click("yes")

        host = friends.host("spacewar", "local", "guest", "normal", name="Noor")
        join(driver, friends, host, "WRONG")
        yield "join"
        join(driver, friends, host)
        yield "lobby-guest"
        host.start(1)
        friends.until(lambda: hasattr(driver.screen, "table"))
        friends.send_away(host)
        friends.until(lambda: driver.screen.dialogs)
        yield "table-lost"
        shared = friends.host("hangman", "guest", "guest")
        for name in ("Maximilian Wolff", ""):
            friends.guest(shared, name, computer=str(driver.folder))
        join(driver, friends, shared)
        yield "join-who"
        join(driver, friends, host := friends.host("hangman", "local", "guest"))
        friends.send_away(host)
        friends.until(lambda: driver.screen.dialogs)
        yield "table-closed"


def shared_match(game: str, moves: int, **settings: object) -> Callable[[Driver], Iterator[str]]:
    """A leg that hosts a match, looks at it after that many moves, and watches it again."""

    def leg(driver: Driver) -> Iterator[str]:
        with friends_of(driver) as friends:
            host = open_table(driver, game, **settings)
            friends.guest(host, "Maximilian", "easy")
            yield f"{game}-lobby"
            driver.click("start")
            friends.until(lambda: host.referee)  # Its content may take some frames to read.
            referee = host.referee
            assert referee
            play_on(driver, friends, lambda: referee.match.log[moves:])
            yield f"{game}-hosted"
            play_on(driver, friends)
            driver.wait(2.5)
            yield f"{game}-hosted-result"
        driver.click("replays")
        yield f"{game}-replays"
        driver.click("replay-0")
        driver.click("replay-step")
        yield f"{game}-replay"
        driver.press("ESCAPE", "ESCAPE")

    return leg
