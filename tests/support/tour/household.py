"""The tour of the players, their matches under way, and backups."""

from collections.abc import Iterator
from datetime import date, timedelta

from spacewar_arcade.storage.scores import Result
from tests.household.helpers import start_battle
from tests.support.driver import Driver


def add_player(driver: Driver, name: str, figure: str) -> None:
    driver.click("players")
    driver.click("add")
    driver.type(name)
    driver.click(f"figure-{figure}")
    driver.click("save")


def household(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    first = driver.home.player
    looks = {
        "language": driver.home.personal.values.language,
        "skin": driver.home.personal.values.skin,
        "font_size": driver.home.display.values.font_size,
    }
    for name, figure in (
        ("Mum", "owl"),
        ("Wolfgang Amadeus", "fox"),
        ("Bo", "cat"),
        ("Al", "frog"),
    ):
        add_player(driver, name, figure)
        driver.window.change_settings(**looks)
    driver.click("player-3")
    for days_ago in range(3):
        day = date.today() - timedelta(days_ago)
        driver.home.scores.record([Result(f"sea{day}", 0, "battleships", "daily", 4, True, day)])
        start_battle(driver.home, driver.window.library)
    driver.window.go_home()
    yield "launcher-household"
    driver.click("matches")
    yield "matches"
    driver.click("give-up-0")
    yield "matches-give-up"
    driver.press("ESCAPE", "ESCAPE")
    driver.click("players")
    driver.click("remove-5")
    yield "players-remove"
    driver.click("yes")
    yield "players"
    driver.click("edit-3")
    yield "players-form"
    driver.press("ESCAPE", "ESCAPE")
    driver.click("settings")
    driver.click("backup")
    driver.until(lambda: "yes" in driver.controls)
    yield "backup-made"
    driver.click("no")
    driver.click("settings")
    driver.click("restore")
    driver.click("entry-0")
    driver.until(lambda: "go-on" in driver.controls)
    yield "backup-restored"
    driver.click("go-on")
    # The other legs are walked by someone who is alone.
    for player in driver.home.players.present[1:]:
        driver.home.players.remove(player.id)
    driver.window.turn_to(first)
