from random import Random

import pytest

from spacewar_arcade.games.spacewar.content.mission_edits import alter, put
from spacewar_arcade.games.spacewar.content.missions import load_mission
from spacewar_arcade.games.spacewar.content.scenario_document import ScenarioDocument
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.mission import Step
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.turns import RULES
from tests.games.spacewar.solver import winning_order
from tests.support.tour.pilot import click_hex, drag_hex, enter_order, finish_turn

NOTED = """\
# Above all.
name: Noted  # beside the name
ships:
  # Before the ships.
  - {id: me, race: harrier, side: 1, at: [1, 1], pilot: player}  # mine
  - race: kiln  # theirs
    side: 2
    at: [3, 3]  # a corner
    pilot: easy
  - {race: kiln, side: 2, at: [3, 1], pilot: easy}
lose: {destroyed: me}  # alone
grid: |  # the field
  . . # .
   . . .
  . . . .
# At the end.
"""


@pytest.fixture
def design(library, folder):
    return ScenarioDocument(
        library,
        "themes/frontier/missions/noted.yaml",
        load_theme(library, "frontier"),
        NOTED,
        folder,
    )


@pytest.fixture
def chooser(launch):
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("editor")
    return driver


def test_edits_keep_every_comment_and_can_be_undone(design):
    assert design.paint(Hex(2, 2), "~", False, False) is None
    assert design.edit(lambda file: put(file, "ships", 1, None)) is None
    assert design.edit(lambda file: put(file, "lose", 1, {"turns": 3})) is None
    assert (design.grid[1], len(design.mission.ships), len(design.mission.lose)) == (".~.", 2, 2)
    comments = [
        line[line.index("# ") :]
        for line in NOTED.splitlines()
        if "# " in line and ". #" not in line
    ]
    assert [comment for comment in comments if design.state.count(comment) != 1] == []
    assert "name: Noted  # beside the name" in design.state
    for _edit in range(3):
        design.undo()
    assert (design.state, design.history.can_undo) == (NOTED, False)


def test_a_fault_is_told_and_an_edit_that_cannot_be_shown_is_refused(design):
    design.paint(Hex(1, 1), "#", False, False)
    assert "is blocked" in str(design.check())
    before = design.state
    refusals = [
        design.edit(lambda file: put(file, "ships", 0, None)),
        design.edit(lambda file: alter(file, "ships", 0, {"pilot": "easy"})),
        design.edit(lambda file: alter(file, "ships", 1, {"at": (9, 9)})),
    ]
    assert (all(refusals), design.state) == (True, before)


def test_a_mission_is_made_tried_saved_and_played(chooser, run, folder):
    driver = chooser
    driver.click("new-missions")
    editor = driver.screen
    drag_hex(driver, Hex(6, 4), Hex(6, 5), Hex(6, 6))
    driver.click("tab-ships")
    driver.click("add")
    click_hex(driver, Hex(6, 5))
    assert driver.controls["try"].disabled and "is blocked" in driver.reads()  # noqa: PT018
    click_hex(driver, Hex(2, 9))
    driver.choose("race", "weaver")
    driver.click("tab-goals")
    driver.click("add-win")
    driver.choose("kind", "reaches")
    click_hex(driver, Hex(3, 5))
    driver.click("try")
    driver.click("action-none")
    click_hex(driver, Hex(3, 5))
    driver.click("confirm")
    driver.until(lambda: driver.screen is editor)
    assert "The trial was won." in map(str, driver.window.notices.seconds_left)
    driver.press("ESCAPE")
    assert "will be lost" in driver.reads()
    driver.click("no")
    driver.click("tab-text")
    driver.screen.layer.focus(driver.controls["name"])
    driver.type("007: Go")
    driver.click("save")
    assert run("check", folder / "themes/frontier/missions/007-go.yaml")[0] == 0
    library = driver.window.library
    saved = load_mission(library, "frontier", load_theme(library, "frontier"), "007-go")
    assert (str(saved.mission.name), saved.grid[5]) == ("007: Go", "...###....")
    assert (saved.mission.ships[2].race, saved.mission.win[0].reaches) == ("weaver", (3, 5))


def test_an_edit_from_outside_is_left_alone_and_the_editor_saves_beside_it(chooser, folder):
    driver = chooser
    driver.click("maps-warren")
    driver.click("save")
    path = folder / "themes/frontier/maps/my-warren.yaml"
    outside = path.read_text("utf-8") + "# from outside\n"
    path.write_text(outside, "utf-8")
    click_hex(driver, Hex(1, 1))
    driver.click("save")
    assert path.read_text("utf-8") == outside
    assert "  # . . . #" in path.with_name("my-warren-1.yaml").read_text("utf-8")


def type_into(driver, key, text):
    driver.screen.layer.focus(driver.controls[key])
    driver.type(text)


@pytest.mark.slow
def test_a_puzzle_is_made_and_solved_with_no_text_editor(chooser, run, folder):
    driver = chooser
    driver.click("new-missions")
    editor = driver.screen
    for key in ("tab-goals", "limited", "limit-less", "limit-less", "tab-ships", "ship-1"):
        driver.click(key)
    click_hex(driver, Hex(3, 6))
    type_into(driver, "ship-name", "Old Grudge")
    driver.click("shields-less")
    while editor.document.mission.ships[1].shields > 15:
        driver.click("shields-less")
    driver.click("remove-weapon-1")
    driver.choose("weapon-0", "lance")

    driver.click("tab-orders")
    driver.click("script")
    driver.choose("action", "lance")
    click_hex(driver, Hex(11, 4))
    assert "Too far" in driver.reads()
    click_hex(driver, Hex(3, 5))
    click_hex(driver, Hex(3, 9))
    assert "does not point there" in driver.reads()
    click_hex(driver, Hex(3, 3))

    driver.click("tab-events")
    driver.click("add-events")
    driver.click("turns-less")
    type_into(driver, "say", "Here he comes, again.")
    driver.click("add-effect")
    driver.click("effect-damage-less")
    driver.choose("to", 1)
    driver.click("tab-text")
    driver.click("puzzle")
    type_into(driver, "name", "Grudge")
    driver.click("save")

    assert "Warnings: 0" in run("check", folder / "themes/frontier/missions/grudge.yaml")[1]
    library = driver.window.library
    saved = load_mission(library, "frontier", load_theme(library, "frontier"), "grudge").mission
    enemy = saved.ships[1]
    assert (saved.puzzle, saved.limit, str(enemy.name)) == (True, 1, "Old Grudge")
    assert enemy.weapons == ("lance", "slug")
    assert enemy.orders == (Step(to=(3, 5), fire="lance", at=(3, 3)),)

    driver.click("try")
    state = RULES.start(editor.document.loaded.setup(), Random(0))
    assert state.ships[1].shields == enemy.shields - 5
    driver.wait(0.1)
    assert "Here he comes, again." in driver.reads()
    if "scene-next" in driver.controls:
        driver.click("scene-next")
    enter_order(driver, winning_order(state))
    finish_turn(driver)
    driver.until(lambda: driver.screen is editor)
    assert "The trial was won." in map(str, driver.window.notices.seconds_left)


EVENTFUL = """\
name: Eventful
ships:
  - {id: me, race: harrier, side: 1, at: [1, 1], pilot: player}
  - {race: kiln, side: 2, at: [5, 5], pilot: easy, cycle: [none]}
win: {variable: keys, at_least: 1}
events:
  - when: {turns: 2}
    say: [One., Two.]
    if: {below: 50}
    effects: [{add: {keys: 1}}, {damage: 5, to: all, within: 2}]
"""


def test_an_effect_on_spawned_ships_can_be_opened(launch, write):
    write("themes/frontier/missions/eventful.yaml", EVENTFUL.replace("to: all", "to: spawned"))
    driver = launch()
    driver.open_menu("spacewar")
    for key in ("editor", "missions-eventful", "tab-events", "effect-1"):
        driver.click(key)
    assert driver.controls["to"].value == "spawned"
    driver.choose("to", "enemies")
    assert driver.screen.document.mission.events[0].effects[1].to == "enemies"


@pytest.mark.slow
def test_the_editor_keeps_what_it_cannot_edit(launch, write):
    write("themes/frontier/missions/eventful.yaml", EVENTFUL)
    driver = launch()
    driver.open_menu("spacewar")
    for key in ("editor", "missions-eventful", "tab-goals", "tab-events", "effect-0", "effect-1"):
        driver.click(key)
    document = driver.screen.document
    before = document.mission
    for verb in ("spawn", "terrain", "give", "push", "repair"):
        driver.choose("verb", verb)
    driver.choose("kind", "hit")
    driver.click("arrives-1")
    [event] = document.mission.events
    assert (event.when.hit, event.arrives) == ("ship-2", ("ship-2",))
    assert event.effects == (before.events[0].effects[0], Effect(repair=10, to="all", within=2))
    assert (event.say, event.checks) == (before.events[0].say, before.events[0].checks)
    assert (document.mission.win, document.mission.ships[1].cycle) == (before.win, ("none",))


@pytest.mark.slow
def test_an_event_counts_in_a_new_variable_and_waits_for_it(chooser):
    driver = chooser
    for key in ("new-missions", "tab-events", "add-events", "add-effect"):
        driver.click(key)
    document = driver.screen.document
    driver.choose("verb", "add")
    for key in ("effect-value-more", "add-if", "if-0-at_least-more", "if-0-not", "add-if"):
        driver.click(key)
    driver.choose("if-1", "below")
    [event] = document.mission.events
    assert event.effects == (Effect(add={"count-1": 2}),)
    assert event.checks == (Check(unless=[Check(variable="count-1", at_least=2)]), Check(below=20))

    driver.choose("verb", "set")
    for key in ("effect-variable-new", "remove-if-0", "remove-if-0"):
        driver.click(key)
    [event] = document.mission.events
    assert (event.effects, event.checks) == ((Effect(set={"count-2": 1}),), ())
    assert list(document.mission.variables) == ["count-1", "count-2"]
    driver.choose("verb", "take")
    assert document.mission.events[0].effects[0].take in document.theme.abilities


def test_an_enemy_is_given_plans_a_character_and_a_boss_bar(chooser):
    driver = chooser
    for key in ("new-missions", "tab-ships", "ship-1", "plans-more", "plans-more", "boss"):
        driver.click(key)
    driver.choose("character", "sniper")
    enemy = driver.screen.document.mission.ships[1]
    assert (enemy.plans, enemy.character, enemy.boss) == (2, "sniper", True)


def test_a_sentry_can_be_given_orders(design):
    from spacewar_arcade.games.spacewar.content.scripted_course import ScriptedCourse

    sentry = {"race": "sentry", "side": 2, "at": [1, 2], "pilot": "none", "orders": [{}]}
    assert design.edit(lambda file: put(file, "ships", 3, sentry)) is None
    course = ScriptedCourse(design, design.mission.ships[3])
    assert course.end_of(0) == Hex(1, 2)
