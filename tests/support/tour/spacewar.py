"""SpaceWar's screens."""

import re
from collections.abc import Iterator
from dataclasses import replace

from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Action
from tests.helpers import ROOT
from tests.support.driver import RIGHT, Driver
from tests.support.tour.network import shared_match
from tests.support.tour.pilot import (
    ace,
    charge,
    click_hex,
    confirm,
    drag_hex,
    enter_order,
    fight_to_the_end,
    finish_turn,
    lesson_order,
    open_instant_action,
    start_battle,
    step_of_run,
    watch_until,
)
from tests.support.tour.spacewar_effects import effects
from tests.support.tour.spacewar_plans import plans
from tests.support.tour.workshop import open_item


def instant_action(driver: Driver) -> Iterator[str]:
    open_instant_action(driver, seed=4)
    driver.choose("seat-0", ("bot", "classic"))
    driver.choose("seat-1", ("bot", "classic"))
    driver.choose("seat-2", ("sentry", None))
    races = list(driver.screen.pick.theme.races)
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
    enemy = battle.seen.enemies[0]
    if enemy.position:
        drag_hex(driver, enemy.known.at, min(battle.seen.reach(enemy.seat)))
    else:
        driver.click("rehearse")
    driver.click("action-torpedo")
    click_hex(driver, order.destination)
    driver.click("moment", 0.4)
    yield "spacewar-rehearsal"
    driver.press("ESCAPE")
    confirm(driver)
    watch_until(driver, 45)
    yield "spacewar-turn"
    driver.press("SPACE")
    click_hex(driver, battle.seen.ships[3].position.at, RIGHT)
    driver.type("l")
    yield "spacewar-log"
    driver.press("ESCAPE", "ESCAPE")
    yield "pause"
    driver.click("leave")
    driver.press("ESCAPE")
    yield "spacewar-front-continue"
    driver.press("ESCAPE")
    yield "launcher-continue"
    driver.click("continue-spacewar")
    battle = driver.screen
    enter_order(driver, charge(battle.seen, Action.SELF_DESTRUCT))
    yield "spacewar-self-destruct"
    confirm(driver)
    watch_until(driver, 99)
    yield "spacewar-explosion"
    driver.press("SPACE")
    yield "spacewar-lost"
    fight_to_the_end(driver)
    yield "spacewar-report"
    driver.click("review")
    driver.until(lambda: "timeline" in driver.controls)
    yield "spacewar-review"


def hot_seat(driver: Driver) -> Iterator[str]:
    open_instant_action(driver)
    driver.click(f"race-{list(driver.screen.pick.theme.races)[-1]}")
    driver.choose("seat-0", ("human", None))
    driver.click("name-1")
    yield "seat-chooser"
    driver.press("ESCAPE")
    start_battle(driver)
    yield "hand-over"
    driver.click("ready")
    yield "spacewar-first-turn"
    enter_order(driver, charge(driver.screen.seen, Action.SELF_DESTRUCT))
    confirm(driver)
    driver.click("ready")
    enter_order(driver, charge(driver.screen.seen, Action.SELF_DESTRUCT))
    confirm(driver)
    yield "everyone-watches"
    fight_to_the_end(driver)
    yield "spacewar-draw"


def other_themes(driver: Driver) -> Iterator[str]:
    open_instant_action(driver)
    for theme in [own for own, one in driver.screen.shelf.playable.items() if not one.terrain][1:]:
        open_instant_action(driver, seed=3)
        driver.choose("theme", theme)
        driver.click(f"race-{list(driver.screen.pick.theme.races)[-2]}")
        for seat in ("seat-1", "seat-2"):
            driver.choose(seat, ("bot", "easy"))
        yield f"spacewar-{theme}-setup"
        start_battle(driver)
        battle = driver.screen
        enter_order(driver, charge(battle.seen))
        finish_turn(driver)
        enter_order(driver, charge(battle.seen))
        yield f"spacewar-{theme}-aim"
        confirm(driver)
        watch_until(driver, 44)
        yield f"spacewar-{theme}-turn"
        driver.press("SPACE")
        fight_to_the_end(driver, lambda seen: charge(seen, Action.SELF_DESTRUCT))
        yield f"spacewar-{theme}-report"


def fleets(driver: Driver) -> Iterator[str]:
    """Twelve ships on the largest map."""
    open_instant_action(driver, theme="frontier", map="crossroads")
    yield "frontier-setup"
    driver.choose("side", 1)
    driver.choose("seat-0", ("wing", None))
    for seat in range(1, 11):
        driver.click("add-ship")
        driver.choose(f"seat-{seat}-side", 1 + seat % 4)
    yield "frontier-setup-twelve"
    driver.press("F1")
    for page in [key for key in driver.controls if key.startswith("page-")][1:3]:
        driver.click(page)
        yield f"frontier-help-{page}"
    driver.press("ESCAPE")
    start_battle(driver)
    battle = driver.screen
    enter_order(driver, ace(battle.seen))
    confirm(driver)
    driver.move(*battle.chart.centre(battle.seen.ground.cover[0]))
    yield "frontier-twelve"
    driver.click("zoom-in")
    enter_order(driver, ace(battle.seen))
    yield "frontier-zoomed"
    confirm(driver)
    watch_until(driver, 50)
    yield "frontier-turn"


def missions(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    driver.open_menu("spacewar")
    driver.click("missions")
    driver.choose("theme", "frontier")
    driver.click("mission-stake-a-claim")
    yield "missions"
    driver.open_game("spacewar", 2, theme="sail", mission="out-of-the-fog")
    start_battle(driver)
    yield "sail-mission"
    fight_to_the_end(driver, ace)
    yield "sail-mission-report"


def expedition(driver: Driver) -> Iterator[str]:
    driver.open_game("spacewar", 3, theme="frontier", campaign="expedition")
    yield "expedition-start"
    start_battle(driver)
    yield "expedition-story"
    step_of_run(driver)
    yield "expedition-first-map"
    flow = driver.screen.flow
    step_of_run(driver)
    yield "expedition-opening"
    flow.go(replace(flow.run, phase="route"))
    step_of_run(driver)
    yield "expedition-fight"
    step_of_run(driver)
    yield "expedition-report"
    step_of_run(driver)
    yield "expedition-prizes"
    step_of_run(driver)
    yield "expedition-map"
    driver.click("place-5-0")
    yield "expedition-boss-ahead"
    events = next(column for column in (2, 3) if flow.run.sector[column][0].stop)
    flow.go(runs.travel(replace(flow.run, path=(0,) * events), 0))
    yield "expedition-event"
    full = ("slipstream", "blur", "wake", "dynamo", "nova", "hook")
    offer = ("gravity-bomb", "hive", "tug")
    flow.go(replace(flow.run, phase="choice", taken=full, offer=offer))
    driver.click("reward-hive")
    yield "expedition-full"
    market = next(n for n, node in enumerate(flow.run.sector[4]) if node.stop == "market")
    flow.go(runs.travel(replace(flow.run, path=(0, 0, 0, 0), offer=()), market))
    yield "expedition-market"
    flow.go(replace(flow.run, phase="lost", wins=4))
    yield "expedition-end"
    driver.click("onward")


def market_day(driver: Driver) -> Iterator[str]:
    """Walks through the guide's two campaigns with choices."""
    guide = (ROOT / "docs/campaigns.md").read_text("utf-8")
    _story, fork, shop = re.findall(r"```yaml\n(.*?)```", guide, re.S)
    folder = driver.home.folders.data / "themes/frontier/campaigns"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "fork.yaml").write_text(fork, "utf-8")
    (folder / "shop.yaml").write_text(shop, "utf-8")
    driver.open_game("spacewar", 1, theme="frontier", campaign="fork")
    start_battle(driver)
    yield "campaign-scene"
    for _step in range(4):
        step_of_run(driver)
    yield "campaign-after-a-fork"
    driver.open_game("spacewar", 1, theme="frontier", campaign="shop")
    start_battle(driver)
    step_of_run(driver)
    yield "campaign-dilemma"
    step_of_run(driver)
    flow = driver.screen.flow
    flow.go(runs.travel(replace(flow.run, path=(0, 0)), 0))
    yield "campaign-shop"
    for name in ("fork", "shop"):
        (folder / f"{name}.yaml").unlink()


def puzzles(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    driver.open_menu("spacewar")
    driver.click("missions")
    driver.click("mission-puzzle-13")
    yield "puzzles"
    driver.click("start")
    driver.click("hint")
    enter_order(driver, lesson_order(driver.screen))
    yield "puzzle"
    finish_turn(driver)
    driver.wait(0.1)
    yield "puzzle-done"


def editor(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    driver.open_menu("spacewar")
    driver.click("editor")
    yield "editor-chooser"
    driver.click("missions-ore-train")
    drag_hex(driver, Hex(3, 9), Hex(3, 10), Hex(4, 10))
    yield "editor-map"
    driver.click("tab-ships")
    driver.click("ship-1")
    yield "editor-ships"
    driver.click("tab-orders")
    driver.click("ship-2")
    driver.click("script")
    driver.click("action")
    ship = driver.screen.document.mission.ships[2]
    click_hex(driver, Hex(ship.at[0], ship.at[1] - 1))
    click_hex(driver, Hex(ship.at[0], 4))
    yield "editor-orders"
    driver.click("tab-events")
    driver.click("add-events")
    driver.click("add-effect")
    yield "editor-events"
    for tab in ("goals", "text"):
        driver.click(f"tab-{tab}")
        yield f"editor-{tab}"
    while not driver.controls["undo"].disabled:
        driver.click("undo")


def career(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    driver.open_menu("spacewar")
    yield "spacewar-menu"
    driver.click("career")
    yield "career-nobody"
    driver.click("new")
    driver.choose("theme", next(iter(driver.screen.pick.shelf.playable)))
    driver.screen.layer.focus(driver.controls["name"])
    driver.type("Ada Verne")
    driver.press("ENTER")
    driver.type("Paper Moon")
    yield "career-new"
    driver.press("ENTER")
    # A veteran, one battle short of a promotion, has more to show than a cadet.
    own = driver.screen.career
    battles = [
        {"day": "2026-01-01", "result": "won" if points > 500 else "lost", "points": points}
        for points in (180, 720, 240, 760, 810, 120, 930, 1040, 320, 1180, 1260)
    ]
    figures = {"xp": 11_990, "games": 17, "average_points": 705, "average_shields": 34}
    figures |= {"torpedoes_shot": 96, "torpedoes_hit": 41, "phasers_shot": 52, "phasers_hit": 19}
    kills = dict(zip(driver.screen.theme.races, (4, 2, 3, 1, 2), strict=False))
    upgrades = {"shields": 160, "torpedo": 50, "recent": battles, "kills": kills}
    own.change(Character.model_validate(dict(own.character) | figures | upgrades))
    driver.screen.refresh()
    driver.choose("seat-0-bot", "classic")
    driver.choose("seat-1", ("bot", 2))
    driver.choose("seat-2", ("sentry", 0))
    yield "career-battle-setup"
    driver.choose("seat-1", ("empty", 0))
    driver.click("start")
    yield "career-battle"
    driver.screen.flow.leave_match()
    yield "career-battle-under-way"
    driver.click("give-up")
    yield "career-give-up"
    driver.click("no")
    driver.click("continue")
    fight_to_the_end(driver, ace)
    driver.wait(0.4)
    yield "career-report"
    driver.click("onward")
    driver.wait(0.5)
    yield "career-promotion"
    driver.click("onward")
    yield "career-player-setup"
    driver.press("F1")
    yield "career-help"
    driver.press("ESCAPE")
    driver.click("tab-statistics")
    yield "career-statistics"
    driver.click("save-as")
    yield "career-save-as"
    driver.press("ESCAPE")
    text = own.path.read_text("utf-8")
    own.path.with_name("Exile.chr").write_text(re.sub("theme: .*", "theme: gone", text), "utf-8")
    own.path.with_name("Typo.chr").write_text(text.replace("engine: 5", "engine: 55"), "utf-8")
    driver.press("ESCAPE")
    yield "career-characters"
    driver.click("character-1")
    yield "career-replacement"


def tutorial(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    driver.open_menu("spacewar")
    driver.click("tutorial")
    for number in range(1, len(driver.screen.tutorial.lessons) + 1):
        view = driver.screen
        driver.until(lambda view=view: view.draft)
        enter_order(driver, lesson_order(view))
        yield f"tutorial-{number}"
        finish_turn(driver)
        driver.until(lambda view=view: view.draft or view.dialogs)
        while not view.dialogs:
            enter_order(driver, lesson_order(view))
            finish_turn(driver)
            driver.until(lambda view=view: view.draft or view.dialogs)
        yield f"tutorial-{number}-done"
        driver.click("next")


def faults(driver: Driver) -> Iterator[str]:
    theme = driver.folder / "themes" / "mine" / "theme.yaml"
    theme.parent.mkdir(parents=True)
    theme.write_text("name: Mine\nextends: bsae\nphasers: #ff0000\n", "utf-8")
    open_instant_action(driver)
    driver.click("broken")
    yield "problems"
    theme.unlink()


def gallery(driver: Driver) -> Iterator[str]:
    open_item(driver, "themes/academy/theme.yaml")
    driver.click("tool")
    driver.wait(2.5)
    yield "gallery"


LEGS = (
    instant_action,
    hot_seat,
    other_themes,
    fleets,
    missions,
    effects,
    plans,
    expedition,
    market_day,
    puzzles,
    editor,
    career,
    tutorial,
    faults,
    gallery,
    shared_match("spacewar", 3),
)
