"""Plays Battleships through the window, as a player would."""

from collections.abc import Callable
from random import Random
from typing import Any, cast

from spacewar_arcade.games.battleships.options import BOTS
from spacewar_arcade.games.battleships.rules.sea import Cell
from tests.support.driver import LEFT, Driver


def open_setup(driver: Driver, seed: int = 1, **choices: str) -> None:
    driver.window.go_home()
    driver.open_menu("battleships")
    driver.screen.flow.seed = seed
    for name, value in choices.items():
        if name == "fleet":
            driver.choose(name, value)
        else:
            driver.click(f"{name}-{value}")


def start(driver: Driver) -> None:
    driver.click("start")
    if "yes" in driver.controls:
        driver.click("yes")


def spot(driver: Driver, cell: Cell) -> tuple[float, float]:
    """Where a square of the board in play is."""
    return cast(tuple[float, float], driver.controls["board"].parts[0].grid.centre(cell))


def drag(
    driver: Driver, start: tuple[float, float], end: tuple[float, float], drop: bool = True
) -> None:
    driver.window.input_blocked_for = 0
    driver.send("on_mouse_press", *driver.move(*start), LEFT, 0)
    x, y = (round(part * driver.window.zoom) for part in end)
    driver.send("on_mouse_drag", x, y, 0, 0, LEFT, 0)
    if drop:
        driver.send("on_mouse_release", x, y, LEFT, 0)


def drag_ship(driver: Driver, ship: int, cell: Cell, drop: bool = True) -> None:
    """From the list to the sea. It is held by its middle square, or the one aft of its middle."""
    tile = driver.controls[f"ship-{ship}"]
    tile.reveal(tile.rect)
    drag(driver, (tile.rect.x, tile.rect.y), spot(driver, cell), drop)


def click_cell(driver: Driver, cell: Cell) -> None:
    driver.click_at(*spot(driver, cell))


def aim_of(bot: str) -> Callable[[Any], Cell]:
    return lambda seen: cast(Cell, BOTS[bot](seen, Random(len(seen.target.shots))).cell)


def await_turn(driver: Driver, by_mouse: bool = False) -> bool:
    """Skips animations and takes hand-overs until a human may fire. False once the game is over."""
    battle = driver.screen
    for _ in range(20_000):
        if driver.screen is not battle:
            return False
        if battle.animation or battle.is_handing_over:
            if by_mouse:
                driver.click("board" if battle.animation else "ready")
            else:
                driver.press("ENTER")
        elif battle.seen.turn == battle.seen.seat and not battle.seen.outcome:
            return True
        else:
            driver.wait(0)
    raise TimeoutError("no turn came")


def fight(driver: Driver, bot: str = "hard", shots: int = 1000) -> None:
    """Clicks where that bot would fire."""
    battle = driver.screen
    while await_turn(driver, by_mouse=True) and (shots := shots - 1) >= 0:
        move: Any = BOTS[bot](battle.seen, Random(len(battle.seen.target.shots)))
        if move.kind == "sonar":
            driver.click("sonar")
        for cell in move.cells if move.kind == "volley" else [move.cell]:
            click_cell(driver, cell)
        if move.kind == "volley":
            driver.click("fire")
