"""Plays SpaceWar through the window, as a player would."""

from collections.abc import Callable
from random import Random
from typing import Any, cast

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.spacewar.content.themes import theme_asked_for
from spacewar_arcade.games.spacewar.options import BOTS, BattleOptions
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.state import Action, Order
from tests.games.spacewar.solver import winning_order
from tests.support.driver import LEFT, Driver


def click_hex(driver: Driver, place: Hex, button: int = LEFT) -> None:
    driver.controls["board"].bring_into_view(place)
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
    places = [s.known.at for s in seen.enemies if not s.identity.is_sentry]
    enemy = min(places, key=lambda place: distance(helm.at, place))
    destination = min(helm.flights, key=lambda place: abs(distance(place, enemy) - 2))
    return Order(destination, action, enemy if helm.weapon else None)


def ace(seen: Any) -> Order:
    return cast(Order, finish(BOTS["hard"](seen, Random(seen.turn))))


def lesson_order(view: Any) -> Order:
    """Returns what a pupil would do who reads the plans."""
    seen = view.seen
    if view.lesson.puzzle:
        return cast(Order, winning_order(view.table._match.state))
    return ace(seen)


def confirm(driver: Driver) -> None:
    driver.click("confirm")
    if "yes" in driver.controls:
        driver.click("yes")


def finish_turn(driver: Driver) -> None:
    """Confirms, and skips the animation."""
    battle = driver.screen
    confirm(driver)
    driver.until(lambda: battle.animation or battle.is_handing_over or battle.draft)
    if "watch" in driver.controls:
        driver.click("watch")
    if battle.animation:
        driver.press("SPACE")


def watch_until(driver: Driver, tick: int) -> None:
    driver.until(lambda: driver.screen.playback and driver.screen.playback.tick >= tick)


def fight_to_the_end(driver: Driver, captain: Callable[[Any], Order] = charge) -> None:
    from spacewar_arcade.games.spacewar.views.scene import SceneDialog

    battle = driver.screen
    while driver.screen is battle:
        if isinstance(driver.top, SceneDialog):
            driver.press("ESCAPE")
        elif battle.is_handing_over:
            driver.click("watch" if "watch" in driver.controls else "ready")
        elif battle.draft and battle.animation:
            driver.press("SPACE")
        elif battle.draft:
            enter_order(driver, captain(battle.seen))
            finish_turn(driver)
        else:
            if "to-the-end" in driver.controls:
                driver.click("to-the-end")
            driver.until(lambda: driver.top is not battle or battle.draft)


def open_instant_action(driver: Driver, seed: int = 1, **choices: Any) -> None:
    """By default, the original's duel."""
    driver.window.go_home()
    driver.open_menu("spacewar")
    flow = driver.screen.flow
    flow.options, flow.seed = (
        BattleOptions(**{"theme": theme_asked_for(driver.window.library, None)[0]} | choices),
        seed,
    )
    flow.show_setup()


def start_battle(driver: Driver) -> None:
    driver.click("start")
    if "yes" in driver.controls:
        driver.click("yes")


def open_roster(driver: Driver) -> None:
    driver.window.go_home()
    driver.open_menu("spacewar")
    driver.click("career")


def drag_hex(driver: Driver, *places: Hex) -> None:
    driver.window.input_blocked_for = 0
    points = [driver.screen.chart.centre(place) for place in places]
    driver.send("on_mouse_press", *driver.move(*points[0]), LEFT, 0)
    for point in points[1:]:
        at = [round(part * driver.window.zoom) for part in point]
        driver.send("on_mouse_drag", *at, 0, 0, LEFT, 0)
        driver.screen.build_if_stale()
    driver.send("on_mouse_release", *at, LEFT, 0)


def step_of_run(driver: Driver, captain: Callable[[Any], Order] = ace) -> None:
    """Whatever the screen asks for: a whole fight, a way on, or a reward."""
    if "board" in driver.controls or "scene-next" in driver.controls:  # A scene may cover it.
        fight_to_the_end(driver, captain)
    else:
        driver.click(
            next(key for key in ("go", "take", "decide", "onward") if key in driver.controls)
        )


def go_to_the_first_fight(driver: Driver) -> None:
    while "board" not in driver.controls:
        step_of_run(driver)
