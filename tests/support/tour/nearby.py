"""Tables on the same network, and invitations. Discovery stays off: its findings are made up."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.discovery import NearbyTable
from tests.support.driver import Driver


@contextmanager
def made_up_finder() -> Iterator[SimpleNamespace]:
    """Play a friend lists whatever is put into its `tables`."""
    finder = SimpleNamespace(tables=(), close=lambda: None)
    joining = "spacewar_arcade.app.network.joining"
    with (
        patch(f"{joining}.Finder", lambda _games: finder),
        patch(f"{joining}.discovery", SimpleNamespace(is_on=lambda: True)),
    ):
        yield finder


def joining(driver: Driver) -> Iterator[str]:
    with made_up_finder() as finder:
        driver.window.go_home()
        driver.click("friend")
        yield "nearby-none"
        finder.tables = (
            NearbyTable(Address("192.168.178.120", 47474), "battleships"),
            NearbyTable(Address("192.168.178.31", 47474), "words"),
        )
        driver.wait(0)
        yield "nearby"
        driver.click("nearby-192.168.178.31:47474")
        yield "nearby-picked"
        driver.window.set_clipboard_text("Shall we play?")
        driver.click("paste-invitation")
        yield "invitation-missing"
        driver.window.go_home()
