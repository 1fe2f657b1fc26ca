"""Fills the seats of a setup form by clicking."""

from tests.support.driver import Driver

_SEATS = 4


def fill_seats(driver: Driver, *players: str) -> None:
    """Puts these in the first seats, and removes the rest."""
    for seat, who in enumerate(players):
        if f"seat-{seat}" not in driver.controls:
            driver.click("add-seat")
        driver.choose(f"seat-{seat}", who)
    for seat in range(len(players), _SEATS):
        if f"remove-{seat}" in driver.controls:
            driver.click(f"remove-{seat}")


def type_name(driver: Driver, place: int, name: str) -> None:
    """Types a name for that place among the people."""
    driver.click(f"name-{place}")
    driver.click("name")
    driver.paste(name)
    driver.press("ENTER")
