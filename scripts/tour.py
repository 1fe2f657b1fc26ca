"""Walks through every screen by clicking. Each game adds its own leg to `LEGS`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from driver import LEFT, RIGHT, Driver
from spacewar_arcade.games.spacewar.field import Hex, distance
from spacewar_arcade.games.spacewar.state import Action, Order


def click_hex(driver: Driver, place: Hex, button: int = LEFT) -> None:
    x, y = driver.screen.chart.centre(place)
    driver.click_at(x, y, button)


def enter_order(driver: Driver, order: Order) -> None:
    if driver.screen.draft.chosen != order.action:
        driver.click(f"action-{order.action}")
    click_hex(driver, order.destination)
    if order.target:
        click_hex(driver, order.target)


def charge(seen: Any, action: Action = Action.PHASERS) -> Order:
    """Heads for the nearest enemy and fires at where it is."""
    helm = seen.helm(action)
    places = [
        (s.position or s.last_seen.position).at for s in seen.enemies if not s.identity.is_sentry
    ]
    enemy = min(places, key=lambda place: distance(helm.at, place))
    destination = min(helm.flights, key=lambda place: abs(distance(place, enemy) - 2))
    return Order(destination, action, enemy if action.is_aimed else None)


def finish_turn(driver: Driver) -> None:
    """Confirms, and skips the animation."""
    battle = driver.screen
    driver.click("confirm")
    driver.until(lambda: battle.animation or battle.is_handing_over)
    if battle.animation:
        driver.press("SPACE")


def fight_to_the_end(driver: Driver, captain: Callable[[Any], Order] = charge) -> None:
    battle = driver.screen
    while driver.screen is battle:
        if battle.is_handing_over:
            driver.click("ready")
        elif battle.draft:
            enter_order(driver, captain(battle.seen))
            finish_turn(driver)
        else:
            if "to-the-end" in driver.controls:
                driver.click("to-the-end")
            driver.until(lambda: driver.screen is not battle)


def open_instant_action(driver: Driver, seed: int = 1) -> None:
    driver.window.go_home()
    driver.click("play-spacewar")
    driver.screen.choices = replace(driver.screen.choices, seed=seed)


def start_battle(driver: Driver) -> None:
    driver.click("start")
    if "yes" in driver.controls:
        driver.click("yes")


def arcade(driver: Driver) -> Iterator[str]:
    yield "launcher"
    driver.click("settings")
    yield "settings"
    driver.press("ESCAPE", "F1")
    yield "help"
    driver.press("ESCAPE", "ESCAPE")
    yield "quit"
    driver.click("no")


def instant_action(driver: Driver) -> Iterator[str]:
    open_instant_action(driver, seed=4)
    driver.choose("seat-1", ("bot", "classic"))
    driver.choose("seat-2", ("sentry", None))
    races = list(driver.screen.theme.races)
    driver.choose("seat-0-race", races[2 % len(races)])
    driver.choose("seat-1-race", races[1 % len(races)])
    for race in races[::-1]:
        driver.click(f"race-{race}")
        if race == races[-1]:
            yield "spacewar-setup-last-race"
    yield "spacewar-setup"
    driver.press("F1")
    for page in [key for key in driver.controls if key.startswith("page-")]:
        driver.click(page)
        yield f"spacewar-help-{page}"
    driver.press("ESCAPE")
    start_battle(driver)
    battle = driver.screen
    click_hex(driver, Hex(9, 6))
    yield "spacewar-refusal"
    for _ in range(2):
        enter_order(driver, charge(battle.seen))
        finish_turn(driver)
    order = charge(battle.seen)
    driver.move(*battle.chart.centre(order.destination))
    yield "spacewar-move"
    enter_order(driver, order)
    yield "spacewar-aim"
    driver.click("confirm")
    driver.until(lambda: battle.playback and battle.playback.tick >= 45)
    yield "spacewar-turn"
    driver.press("SPACE")
    click_hex(driver, battle.seen.ships[3].position.at, RIGHT)
    driver.type("l")
    yield "spacewar-log"
    driver.press("ESCAPE", "ESCAPE")
    yield "pause"
    driver.click("leave")
    yield "launcher-continue"
    driver.click("continue-spacewar")
    battle = driver.screen
    enter_order(driver, charge(battle.seen, Action.SELF_DESTRUCT))
    yield "spacewar-self-destruct"
    driver.click("confirm")
    driver.until(lambda: battle.playback and battle.playback.tick >= 97)
    yield "spacewar-explosion"
    driver.press("SPACE")
    yield "spacewar-lost"
    fight_to_the_end(driver)
    yield "spacewar-report"


def hot_seat(driver: Driver) -> Iterator[str]:
    open_instant_action(driver)
    driver.click(f"race-{list(driver.screen.theme.races)[-1]}")
    driver.choose("seat-0", ("human", None))
    start_battle(driver)
    yield "hand-over"
    driver.click("ready")
    yield "spacewar-first-turn"
    for _ in range(2):
        enter_order(driver, charge(driver.screen.seen, Action.SELF_DESTRUCT))
        finish_turn(driver)
        if "ready" in driver.controls:
            driver.click("ready")
    fight_to_the_end(driver)
    yield "spacewar-draw"


def faults(driver: Driver) -> Iterator[str]:
    theme = driver.folder / "themes" / "mine" / "theme.yaml"
    theme.parent.mkdir(parents=True)
    theme.write_text("name: Mine\nextends: bsae\nphasers: #ff0000\n")
    open_instant_action(driver)
    driver.click("broken")
    yield "problems"
    theme.unlink()


LEGS = [arcade, instant_action, hot_seat, faults]


def tour(driver: Driver) -> Iterator[str]:
    """Yields a name whenever there is something new to look at."""
    for leg in LEGS:
        yield from leg(driver)
