"""Games from installed packages."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from spacewar_arcade.workshop.new_game import new_game
from tests.support.driver import Driver
from tests.support.packages import announce, announce_in_place, follow_tutorial, on_search_path


def _sites(parent: Path) -> list[Path]:
    stones, _game_id = new_game(parent, "Last stone")
    coins, _game_id = new_game(parent, "Coin roll", is_real_time=True)
    announce(parent / "broken", "broken", {"lost": "game_that_is_gone:GAME"})
    projects = [stones, coins, follow_tutorial(parent)]
    return [parent / "broken", *map(announce_in_place, projects)]


def reach_card(driver: Driver, game: str) -> None:
    driver.window.go_home()
    for arrow in ("cards-left", "cards-right"):
        while f"play-{game}" not in driver.controls and not driver.controls[arrow].disabled:
            driver.click(arrow)


def _turn_based(driver: Driver) -> Iterator[str]:
    reach_card(driver, "last-stone")
    driver.click("play-last-stone")
    yield "packaged-setup"
    driver.click("start")
    driver.click("take-2")
    driver.until(lambda: driver.screen.seen.moves)
    yield "packaged-stones"
    reach_card(driver, "four-in-a-row")
    driver.click("play-four-in-a-row")
    driver.choose("seat-1", "human")
    driver.click("start")
    for column in (3, 4, 3, 4, 3, 2):
        driver.click(f"{column}-0")
    yield "packaged-board"
    driver.click("3-0")
    driver.until(lambda: "rematch" in driver.controls)
    yield "packaged-result"


def _real_time(driver: Driver) -> Iterator[str]:
    from spacewar_arcade.kit.views import finish

    reach_card(driver, "coin-roll")
    driver.click("play-coin-roll")
    driver.click("start")
    driver.wait(0.5)
    driver.press("ESCAPE")
    yield "packaged-paused"
    driver.press("ESCAPE")
    finish(1200)
    driver.wait(0)
    yield "packaged-scores"


def packaged(driver: Driver) -> Iterator[str]:
    window = driver.window
    with TemporaryDirectory() as parent, on_search_path(*_sites(Path(parent))):
        window.workshop.reload()
        reach_card(driver, "last-stone")
        yield "packaged-cards"
        driver.click("left-out")
        yield "packaged-left-out"
        window.go_home()
        driver.click("friend")
        yield "packaged-friend"
        yield from _turn_based(driver)
        yield from _real_time(driver)
        window.go_home()
    window.workshop.reload()
    window.go_home()
