"""Tables at a server, and chat."""

from collections.abc import Iterator
from random import Random

from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.net.joining import served_matches
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.serving.service import Service
from tests.support.driver import Driver
from tests.support.friends import SERVER_CODE, Friends
from tests.support.tour.network import friends_of


def choose_server(driver: Driver, game: str) -> None:
    driver.window.go_home()
    driver.click("friend")
    driver.choose("place", True)
    driver.click(f"host-{game}")


def name_server(driver: Driver, where: object, code: str = SERVER_CODE) -> None:
    driver.click("server-address")
    driver.paste(str(where))
    driver.press("ENTER")
    driver.paste(code.lower())
    driver.press("ENTER")


def open_planned_table(driver: Driver, friends: Friends) -> Guest:
    """Returns the window's own guest."""
    driver.click("start")
    friends.until(lambda: "copy-invitation" in driver.controls)
    return driver.window.connection.guest


def await_match(driver: Driver, friends: Friends) -> None:
    friends.until(lambda: hasattr(driver.screen, "table"))


def move_for(guest: Guest, friends: Friends) -> None:
    """Makes one move in that guest's seat."""
    friends.until(lambda: guest.table)
    while guest.table.poll():
        pass
    guest.table.play(choice_of(guest.game.bot("easy"), guest.table.observe(), Random(1)))
    friends.until(lambda: not guest.awaits_answer)


def seat_window(driver: Driver, friends: Friends, opener: Guest) -> None:
    """Leaves the window in the lobby of that guest's table."""
    from spacewar_arcade.app.network.menu import join_at_once

    driver.window.go_home()
    join_at_once(driver.window, str(opener.address), opener.code, "Ada")
    friends.until(lambda: "ready" in driver.controls)


def _opening(driver: Driver, friends: Friends, server: Service) -> Iterator[str]:
    choose_server(driver, "spacewar")
    if "server-address" not in driver.controls:
        driver.click("server")
    yield "server-dialog"
    name_server(driver, server.addresses[0], "WRONG")
    driver.choose("days", 3)
    yield "server-form"
    driver.click("start")
    friends.until(lambda: not driver.window.connection)
    yield "server-refused"
    driver.click("server")
    name_server(driver, server.addresses[0])
    own = open_planned_table(driver, friends)
    yield "server-inviting"
    driver.click("chat")
    yield "chat"
    driver.click("say-good-luck")
    other = friends.join_at(own.invitation, "Maximilian")
    await_match(driver, friends)
    while driver.screen.dialogs:
        driver.press("ESCAPE")
    other.say("later")
    friends.until(lambda: len(own.lobby.chat) == 2)
    yield "server-match"
    driver.screen.pause()
    yield "server-paused"
    move_for(own, friends)
    driver.window.go_home()
    move_for(other, friends)
    other.say("oops")
    friends.send_away(other)
    driver.window.go_home()
    friends.until(lambda: served_matches.held(driver.home)[0].is_calling)
    yield "launcher-your-move"
    driver.click("matches")
    yield "matches-your-move"
    driver.click("give-up-0")
    yield "server-give-up"
    driver.click("no")
    driver.click("match-0")
    yield "server-calling"
    await_match(driver, friends)
    yield "meanwhile"


def _lateness(driver: Driver, friends: Friends, server: Service) -> Iterator[str]:
    opener = friends.open_at(server, "battleships", "local", "guest", name="Maximilian", patience=1)
    seat_window(driver, friends, opener)
    yield "server-guest"
    friends.send_away(opener)
    driver.click("ready")
    await_match(driver, friends)
    move_for(driver.window.connection.guest, friends)
    friends.until(lambda: "late" in driver.controls)
    yield "server-late"
    driver.click("late")
    yield "server-claim"
    driver.click("claim-win")
    friends.until(lambda: "leave" in driver.controls)
    yield "server-forfeit"


def by_turns(driver: Driver) -> Iterator[str]:
    with friends_of(driver) as friends:
        server = friends.server()
        yield from _opening(driver, friends, server)
        yield from _lateness(driver, friends, server)
        driver.window.connect(None)
        for served in served_matches.held(driver.home):  # Later legs expect none in the launcher.
            served_matches.forget(driver.home, served)
