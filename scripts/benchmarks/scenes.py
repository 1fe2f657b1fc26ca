"""The busiest scene of each game. Each yields whenever a frame of it is due."""

from collections.abc import Iterator

from spacewar_arcade.games.final_hope.rules.controls import TICK
from tests.support.driver import LEFT, Driver
from tests.support.tour import battleships_pilot, hangman, pilot, words
from tests.support.tour.final_hope import Hands

Scene = Iterator[str]  # what is going on: "", "thinking" or "rehearsal"


def _while_bots_think(driver: Driver) -> Scene:
    view = driver.screen
    while (
        driver.screen is view and view.table.is_due and not view.animation and view.bots_may_move()
    ):
        yield "thinking"


def _while_it_moves(driver: Driver) -> Scene:
    view = driver.screen
    while driver.screen is view and view.animation:
        yield ""


def spacewar(driver: Driver) -> Scene:
    """Four ships that fire and are hit, three of them `hard` bots."""
    pilot.open_instant_action(driver, seed=4)
    for seat in range(3):
        driver.choose(f"seat-{seat}", ("bot", "hard"))
    pilot.start_battle(driver)
    battle = driver.screen
    while battle.seen.turn < 6 and battle.draft:
        yield from _while_bots_think(driver)
        pilot.enter_order(driver, pilot.ace(battle.seen))
        pilot.confirm(driver)
        yield from _while_bots_think(driver)
        yield from _while_it_moves(driver)


def twelve_ships(driver: Driver) -> Scene:
    """On the largest map, with its terrain. A rehearsal is scrubbed through before each order."""
    pilot.open_instant_action(driver, theme="frontier", map="crossroads")
    for seat in range(1, 11):
        driver.click("add-ship")
        driver.choose(f"seat-{seat}-side", 1 + seat % 4)
    pilot.start_battle(driver)
    battle = driver.screen
    while battle.seen.turn < 4 and battle.draft:
        yield from _while_bots_think(driver)
        pilot.enter_order(driver, pilot.ace(battle.seen))
        driver.click("rehearse")
        slider = driver.controls["moment"].rect
        driver.window.input_blocked_for = 0
        driver.send("on_mouse_press", *driver.move(slider.left + 16, slider.y), LEFT, 0)
        for step in range(100):
            x = slider.left + slider.width * step / 130
            at = round(x * driver.window.zoom), round(slider.y * driver.window.zoom)
            driver.send("on_mouse_drag", *at, 1, 0, LEFT, 0)
            yield "rehearsal"
        driver.send("on_mouse_release", *at, LEFT, 0)
        driver.press("ESCAPE")
        pilot.confirm(driver)
        yield from _while_bots_think(driver)
        yield from _while_it_moves(driver)


def battleships(driver: Driver) -> Scene:
    """Salvos on the large sea, with fires burning and the coach's map on."""
    battleships_pilot.open_setup(driver, 5, fleet="large", mode="salvo", seat_2="hard")
    battleships_pilot.start(driver)
    driver.click("random")
    driver.click("deploy")
    battleships_pilot.fight(driver, shots=24)
    battle = driver.screen
    driver.type("c")
    driver.click("yes")
    driver.wait(0.1)
    for _shot in range(14):
        if battle.table.awaited:
            battleships_pilot.click_cell(driver, battleships_pilot.aim_of("hard")(battle.seen))
        yield from _while_bots_think(driver)
        yield from _while_it_moves(driver)


def hangman_strokes(driver: Driver) -> Scene:
    """Strokes that draw themselves, and a bonus being counted."""
    hangman.open_menu(driver, "animals", seed=3)
    hangman.confirm(driver, "play")
    for _stroke in range(8):
        hangman.miss(driver, 1)
        yield from [""] * 25
    hangman.solve(driver)
    yield from [""] * 100


def word_game(driver: Driver) -> Scene:
    """The second half of a classic game against `hard`: tiles arrive on a crowded board."""
    words.open_menu(driver, "classic", "human", "hard")
    words.start(driver)
    view = driver.screen
    while words.wait_for_turn(driver):
        words.take_turn(driver)
        if view.seen.bag_size < 45:
            yield from _while_it_moves(driver)
            yield from _while_bots_think(driver)
            yield from _while_it_moves(driver)


def final_hope(driver: Driver) -> Scene:
    """Twenty seconds of the eighth level. The autopilot stands for a player, and is not timed."""
    from spacewar_arcade.games.final_hope.views.flow import FinalHopeFlow

    flow = FinalHopeFlow(driver.window)
    level_map = flow.catalog.level_map("8-final-hope")
    assert level_map
    flow.play(level_map)
    hands, world = Hands(driver), driver.screen.world
    while not world.is_over and world.ticks < 20 / TICK:
        hands.steer()
        yield ""
    hands.let_go()


SCENES = {
    "spacewar": spacewar,
    "twelve ships": twelve_ships,
    "words": word_game,
    "battleships": battleships,
    "hangman": hangman_strokes,
    "final-hope": final_hope,
}
