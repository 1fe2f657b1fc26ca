"""The busiest scene of each game. Each yields whenever a frame of it is due."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from spacewar_arcade.engine.background import in_worker
from spacewar_arcade.engine.bots import think_in_worker
from spacewar_arcade.games.final_hope.rules.controls import TICK
from spacewar_arcade.games.words.rules.state import Place
from tests.support.driver import LEFT, Driver
from tests.support.tour import battleships_pilot, hangman, pilot, spacewar_plans, words
from tests.support.tour.final_hope import SEED_THAT_OFFERS_A_THROW, Hands, start_with

Scene = Iterator[str]  # what is going on: "", "thinking", "rehearsal" or "preview"
_FRAMES_ON_A_HEX = 6  # The pointer crosses ten hexes a second.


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


def shown_plans(driver: Driver) -> Scene:
    """A boss and two more ships show six plans, and the pointer crosses the hexes within reach."""
    battle, _path = spacewar_plans.start_mission(driver)
    while battle.seen.turn < 4 and battle.draft:
        order = pilot.ace(battle.seen)
        if battle.draft.chosen != order.action:
            driver.click(f"action-{order.action}")
        for place in sorted(battle.draft.flights):
            driver.move(*battle.chart.centre(place))
            yield from ["preview"] * _FRAMES_ON_A_HEX
        pilot.enter_order(driver, order)
        yield from ["preview"] * _FRAMES_ON_A_HEX
        pilot.confirm(driver)
        yield from _while_bots_think(driver)
        yield from _while_it_moves(driver)
        yield from _while_bots_think(driver)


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


def move_of(driver: Driver, bot: str, seed: int) -> Any:
    """Asks a bot in the worker, since a player's window never loads the word game's search."""
    view = driver.screen
    game = view.flow.turn_game
    job = in_worker(think_in_worker, game, game.bot(bot), view.table.observe(), Random(seed))
    while not job.advance(0):
        time.sleep(0.001)
    return job.result


def _lay_a_word(driver: Driver) -> None:
    move = move_of(driver, "greedy", seed=1)
    if isinstance(move, Place):
        words.drag_tiles(driver, move.tiles)
        driver.click("play")
    else:
        driver.press("F4")
        driver.click("yes")


def word_game(driver: Driver, rules: str) -> Scene:
    """The second half of a game against `hard`: tiles arrive on a crowded board."""
    words.open_menu(driver, rules, "human", "hard")
    words.start(driver)
    view = driver.screen
    half_the_bag = view.seen.bag_size / 2
    while words.wait_for_turn(driver):
        _lay_a_word(driver)
        if view.seen.bag_size < half_the_bag:
            yield from _while_it_moves(driver)
            yield from _while_bots_think(driver)
            yield from _while_it_moves(driver)


def _twenty_seconds(driver: Driver) -> Scene:
    """The autopilot stands for a player, and is not timed."""
    hands = Hands(driver)
    world = driver.screen.world
    scenery = driver.screen.scene.scenery
    while not world.is_over and world.ticks < 20 / TICK:
        hands.steer()
        yield ""
    hands.let_go()
    scenery.release()  # So does leaving the game, or going on to another level.


def final_hope(driver: Driver) -> Scene:
    """The eighth level."""
    from spacewar_arcade.games.final_hope.views.flow import FinalHopeFlow

    flow = FinalHopeFlow(driver.window)
    level_map = flow.catalog.level_map("8-final-hope")
    assert level_map
    flow.play(level_map)
    yield from _twenty_seconds(driver)


def final_hope_with_tools(driver: Driver) -> Scene:
    """A level of an endless run, in which the runner dashes, throws and drops field relays."""
    start_with(driver, "dash", "field", "throw", seed=SEED_THAT_OFFERS_A_THROW)
    gear = driver.screen.world.gear
    has_used_tools = False
    for state in _twenty_seconds(driver):
        if gear.field_relays and gear.charges:
            has_used_tools = True
        yield state
    assert has_used_tools, "this seed no longer shows the tools"


SCENES: dict[str, Callable[[Driver], Scene]] = {
    "spacewar": spacewar,
    "twelve ships": twelve_ships,
    "plans": shown_plans,
    "words": partial(word_game, rules="classic"),
    "words on grand": partial(word_game, rules="grand"),
    "battleships": battleships,
    "hangman": hangman_strokes,
    "final-hope": final_hope,
    "final-hope with tools": final_hope_with_tools,
}
