"""Battleships' screens."""

from collections.abc import Iterator

from spacewar_arcade.games.battleships.rules.chart import Mark
from spacewar_arcade.games.battleships.rules.sea import Cell
from tests.support.driver import Driver
from tests.support.tour.battleships_pilot import (
    aim_of,
    await_turn,
    click_cell,
    drag_ship,
    fight,
    open_setup,
    spot,
    start,
)
from tests.support.tour.network import shared_match


def open_review(driver: Driver) -> None:
    driver.click("review")
    driver.until(lambda: "timeline" in driver.controls)


def against_a_bot(driver: Driver) -> Iterator[str]:
    open_setup(driver, 3, mode="salvo", seat_2="hard")
    yield "battleships-setup"
    driver.press("F1")
    for page in [key for key in driver.controls if key.startswith("page-")][:-1]:
        driver.click(page)
        yield f"battleships-help-{page}"
    driver.press("ESCAPE")
    driver.click("seat_2-normal")
    start(driver)
    battle = driver.screen
    drag_ship(driver, 0, Cell(1, 3))
    driver.type("jjjjjjB")
    driver.wait(1)
    yield "battleships-placing-keys"
    driver.type("l")
    drag_ship(driver, 2, Cell(2, 6))
    driver.wait(1)
    yield "battleships-placing-refused"
    click_cell(driver, Cell(4, 7))
    driver.click("random")
    driver.wait(1)
    yield "battleships-placed"
    driver.click("deploy")
    driver.until(lambda: battle.animation and battle.animation.landed)
    yield "battleships-toss"
    fight(driver, "normal", 14)
    while not battle.seen.target.cells(Mark.HIT):
        fight(driver, "normal", 1)
    driver.wait(2)
    driver.move(*spot(driver, aim_of("hard")(battle.seen)))
    yield "battleships-battle"
    driver.type("c")
    yield "battleships-coach-question"
    driver.click("yes")
    driver.wait(0.1)
    yield "battleships-coach"
    driver.click("coach")
    afloat = battle.seen.target.afloat
    while battle.seen.target.afloat == afloat and await_turn(driver):
        click_cell(driver, aim_of("hard")(battle.seen))
    driver.wait(0.2)
    yield "battleships-shell"
    driver.wait(0.4)
    yield "battleships-sunk"
    fight(driver)
    driver.wait(0.5)
    yield "battleships-report"
    open_review(driver)
    driver.click("timeline", 0.3)
    yield "battleships-review"


def hot_seat(driver: Driver) -> Iterator[str]:
    open_setup(driver, 2, fleet="small", mode="blitz", seat_2="human")
    driver.click("close_pack")
    yield "battleships-setup-small"
    start(driver)
    yield "battleships-hand-over"
    for _ in range(2):
        driver.click("ready")
        driver.click("random")
        driver.click("deploy")
    battle = driver.screen
    fight(driver, shots=6)
    while battle.table.hand_over_to is None:
        await_turn(driver)
        click_cell(driver, aim_of("easy")(battle.seen))
    driver.press("SPACE")
    yield "battleships-hand-over-battle"
    await_turn(driver)
    click_cell(driver, battle.seen.target.shots[0])
    yield "battleships-repeated-shot"
    fight(driver)
    yield "battleships-report-two"
    open_review(driver)
    yield "battleships-review-two"


def large_sea(driver: Driver) -> Iterator[str]:
    open_setup(driver, 5, fleet="large", mode="salvo", seat_2="easy")
    start(driver)
    driver.click("random")
    driver.wait(1)
    yield "battleships-large-placed"
    driver.click("deploy")
    fight(driver, shots=16)
    driver.wait(4)
    yield "battleships-large-battle"


def blind_salvo(driver: Driver) -> Iterator[str]:
    open_setup(driver, 4, fleet="archipelago", mode="salvo", seat_2="normal")
    driver.click("blind")
    driver.click("sonar")
    yield "battleships-setup-islands"
    start(driver)
    drag_ship(driver, 0, Cell(2, 2), drop=False)
    yield "battleships-aground"
    driver.press("ESCAPE")
    driver.click("random")
    driver.wait(1)
    yield "battleships-bent-placed"
    driver.click("deploy")
    fight(driver, shots=5)
    driver.click("sonar")
    driver.move(*spot(driver, Cell(4, 8)))
    yield "battleships-sonar"
    click_cell(driver, Cell(4, 8))
    for cell in driver.screen.seen.target.cells(Mark.OPEN)[:2]:
        click_cell(driver, cell)
    driver.wait(3)
    yield "battleships-marks"
    driver.click("type-move")
    yield "battleships-typed-move"
    driver.press("ESCAPE")
    for cell in driver.screen.seen.target.cells(Mark.OPEN)[:2]:
        click_cell(driver, cell)
    fight(driver)
    open_review(driver)
    driver.click("timeline", 0.7)
    yield "battleships-review-blind"
    open_setup(driver, fleet="standard")
    driver.click("blind")
    driver.click("sonar")


def daily_sea(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    driver.click("daily-battleships")
    fight(driver, shots=8)
    yield "battleships-daily"
    fight(driver)
    yield "battleships-daily-report"


def faults(driver: Driver) -> Iterator[str]:
    fleet = driver.folder / "rules" / "battleships" / "mine.yaml"
    fleet.parent.mkdir(parents=True)
    fleet.write_text(
        "name: Mine\nrow: 5\nships:\n  - {name: Raft, letter: R, length: 9}\n", "utf-8"
    )
    open_setup(driver)
    yield "battleships-setup-broken"
    driver.click("broken")
    yield "battleships-problems"
    fleet.unlink()


def seats(driver: Driver) -> Iterator[str]:
    open_setup(driver, seat_2="human")
    yield "battleships-two-players"
    driver.click("name-1")
    yield "battleships-seat-chooser"
    driver.press("ESCAPE")
    driver.click("seat_2-normal")


LEGS = (
    seats,
    blind_salvo,
    daily_sea,
    against_a_bot,
    hot_seat,
    large_sea,
    faults,
    shared_match("battleships", 20, fleet="small"),
)
