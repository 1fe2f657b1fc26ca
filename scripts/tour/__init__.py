"""Walks through every screen by clicking. Each game adds its own legs."""

from collections.abc import Iterator
from importlib import import_module

from driver import Driver
from spacewar_arcade.games.registry import GAMES
from tour import network, workshop


def arcade(driver: Driver) -> Iterator[str]:
    yield "launcher"
    driver.click("settings")
    yield "settings"
    driver.press("ESCAPE", "F1")
    yield "help"
    driver.press("ESCAPE", "ESCAPE")
    yield "quit"
    driver.click("no")
    yield from workshop.mods(driver)
    yield from network.tables(driver)


def tour(driver: Driver, part: str | None = None) -> Iterator[str]:
    """Yields a name whenever there is something new to look at. A part is a game, or "arcade"."""
    if part in (None, "arcade"):
        yield from arcade(driver)
    for game in GAMES:
        if part in (None, game):
            for leg in import_module(f"tour.{game.replace('-', '_')}").LEGS:
                yield from leg(driver)
