"""Walks through every screen by clicking. Each game adds its own legs."""

from collections.abc import Iterator

from driver import Driver
from tour import spacewar


def arcade(driver: Driver) -> Iterator[str]:
    yield "launcher"
    driver.click("settings")
    yield "settings"
    driver.press("ESCAPE", "F1")
    yield "help"
    driver.press("ESCAPE", "ESCAPE")
    yield "quit"
    driver.click("no")


def tour(driver: Driver) -> Iterator[str]:
    """Yields a name whenever there is something new to look at."""
    for leg in (arcade, *spacewar.LEGS):
        yield from leg(driver)
