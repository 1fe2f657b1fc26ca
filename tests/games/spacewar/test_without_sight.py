"""SpaceWar for a player who listens."""

import re
import sys
from unittest.mock import MagicMock

import pytest

from spacewar_arcade.engine.background import in_slices
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.spacewar.content.missions import players_of
from spacewar_arcade.games.spacewar.drawing.sides import badge_shape, paint_badge
from spacewar_arcade.games.spacewar.foresight.forecaster import Forecaster
from spacewar_arcade.games.spacewar.foresight.happenings import Happening
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.foresight.shortlist import shortlist
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.ui.access.narrator import Narrator
from spacewar_arcade.ui.access.outline import outline_of, whole_text
from tests.games.spacewar.test_puzzles import PUZZLES
from tests.support.tour.pilot import confirm, enter_order, finish_turn, start_battle
from tests.support.tour.spacewar import expedition, open_instant_action
from tests.support.tour.spacewar_plans import await_dangers, start_mission

GRID = "grid: |\n" + "  . . . . . . . . .\n   . . . . . . . .\n" * 3 + "  . . # . . . . . .\n"
AMBUSH = f"""\
name: Ambush
brief: Swat it.
{GRID}ships:
  - {{name: Gambit, race: harrier, side: 1, at: [3, 3], speed: 0, pilot: player}}
  - {{name: Gnat, race: harrier, side: 2, at: [3, 7], speed: 0, pilot: none, shields: 10,
     weapons: [arc], orders: {{fire: arc, at: [3, 3]}}}}
"""


@pytest.fixture
def heard(monkeypatch):
    """Has somebody listen, and collects what is announced."""
    texts = []
    monkeypatch.setattr(Narrator, "is_heard", True)
    monkeypatch.setattr(Narrator, "announce", lambda _, *news: texts.extend(map(str, news)))
    return texts


def answer_to(driver, heard, letter):
    heard.clear()
    driver.type(letter)
    driver.until(lambda: heard)
    return " | ".join(heard)


def begin(launch, heard, mission=AMBUSH):
    driver = launch()
    battle, _path = start_mission(driver, mission)
    driver.until(lambda: "Choose where to move." in heard)
    return driver, battle


def hex_names(driver):
    return [item.name for item in outline_of(driver.screen).walk() if item.role == "square"]


def test_the_hexes_and_the_keys_tell_the_position(launch, heard):
    driver, _battle = begin(launch, heard)
    assert "Ambush | Swat it." in " | ".join(heard)
    await_dangers(driver)
    assert {
        "row 5, column 3, in reach, safe",
        "row 3, column 4, in reach, 20 damage",
        "row 7, column 3, Asteroid",
        "row 1, column 9",
    } <= set(hex_names(driver))
    assert answer_to(driver, heard, "s").startswith("Gambit, You, row 3, column 3, Shields: ")
    ships = answer_to(driver, heard, "n")
    assert ships.startswith("Gnat, Enemy, 4 hexes east, row 3, column 7, Shields: 10 of ")
    assert ships.endswith("Arc Coil · 20 damage, aimed at row 3, column 3, stays.")
    assert "Every enemy is destroyed" in answer_to(driver, heard, "g")
    assert answer_to(driver, heard, "w").startswith("1: Lance. 3 instant pulses")


def test_a_refusal_and_a_turn_are_announced_once(launch, heard):
    driver, battle = begin(launch, heard)
    heard.clear()
    battle.pick(Hex(1, 9))
    driver.wait(0.2)
    assert [text[:7] for text in heard] == ["Too far"]
    enter_order(driver, Order(Hex(3, 3)))
    finish_turn(driver)
    driver.until(lambda: "Turn 2" in heard)
    assert heard.count("Arc Coil: Gnat hit you for 20.") == 1
    assert answer_to(driver, heard, "h") == "Arc Coil: Gnat hit you for 20."


def test_stepping_offers_safe_hexes_first_and_then_the_winning_shot(launch, heard):
    driver, battle = begin(launch, heard)
    dangers = await_dangers(driver)
    driver.type("2")
    driver.until(lambda: "Stinger" in heard)
    assert answer_to(driver, heard, "j").startswith("1 of ")
    first = battle.cursor.place
    assert dangers[first].is_harmless
    assert answer_to(driver, heard, "j").startswith("2 of ")
    answer_to(driver, heard, "k")
    assert battle.cursor.place == first
    assert "You take" in answer_to(driver, heard, "k")  # Before the best comes the worst.
    answer_to(driver, heard, "j")
    driver.press("ENTER")
    driver.until(lambda: "Choose a hex to fire at." in heard)
    assert "You win" in answer_to(driver, heard, "j")


def test_nothing_is_said_of_where_an_unseen_ship_is(launch, heard):
    fog = GRID.replace("#", "~")
    hiding = AMBUSH.replace(GRID, fog).replace("at: [3, 7]", "at: [6, 4]")
    hiding = hiding.replace("{fire: arc, at: [3, 3]}", "[{to: [7, 3]}]")
    driver, battle = begin(launch, heard, hiding)
    enter_order(driver, Order(Hex(3, 3)))
    finish_turn(driver)
    driver.until(lambda: "Turn 2" in heard)
    assert battle.seen.ships[1].position is None
    assert "last seen at" in answer_to(driver, heard, "n")
    assert "row 7, column 3" not in whole_text(outline_of(battle))
    assert [name for name in hex_names(driver) if "Gnat" in name] == [
        "row 6, column 4, Gnat was last seen here"
    ]


def test_two_people_at_one_computer_hear_nothing_of_each_others_orders(launch, heard):
    driver = launch()
    open_instant_action(driver)
    driver.choose("seat-0", ("human", None))
    start_battle(driver)
    driver.click("ready")
    driver.until(lambda: "Choose where to move." in heard)
    battle = driver.screen
    destination = next(at for at in battle.draft.flights if at != battle.seen.me.known.at)
    enter_order(driver, Order(destination))
    confirm(driver)
    heard.clear()
    driver.type("snjhc")
    driver.wait(0.2)
    assert heard == []
    driver.click("ready")
    driver.until(lambda: "Choose where to move." in heard)
    driver.type("n")
    told = " ".join([*heard, *hex_names(driver), whole_text(outline_of(battle))])
    assert "Enemy" in told
    assert "moves to" not in told
    assert "comes here" not in told


def test_a_campaigns_map_tells_its_places_and_lanes(launch, heard):
    driver = launch()
    next(stop for stop in expedition(driver) if stop == "expedition-first-map")
    items = {item.key: item for item in outline_of(driver.screen).walk()}
    assert items["place-0-0"].name == "The Fire Sale, Stage 1, Event, you can go here next"
    assert items["place-0-0"].description == "It leads to First Notice and Claim Jumpers."
    heard.clear()
    driver.click("place-1-0")
    assert heard[0] == "First Notice"
    assert "Every enemy is destroyed" in heard


def test_the_stepping_keys_do_nothing_while_nobody_listens(launch):
    driver = launch()
    battle, _path = start_mission(driver, AMBUSH)
    place = battle.cursor.place
    driver.type("j")
    driver.wait(0.2)
    assert battle.cursor.place == place


def first_choices(seen):
    """Yields, for each action and destination, the order with the first target of the list."""
    forecaster = Forecaster(seen, seen.seat)
    planner = Planner(seen)
    draft = planner.draft
    for action in [action for action in draft.actions if not draft.why_not(action)]:
        draft.choose(action)
        draft.move_again()
        for destination in worked_out(shortlist(planner, forecaster, may_use_odds=True)):
            draft.move_again()
            draft.pick(destination)
            if draft.is_aimed:
                draft.aim_again()
                for target in worked_out(shortlist(planner, forecaster, may_use_odds=True))[:1]:
                    draft.pick(target)
            if draft.order:
                yield draft.order


def worked_out(steps):
    job = in_slices(steps)
    while not job.advance(1):
        pass
    return job.result


@pytest.mark.slow
def test_each_puzzle_of_one_turn_and_one_ship_is_won_by_a_first_target():
    solved = {}
    for puzzle in PUZZLES:
        setup = puzzle.setup()
        match = Match(GAME, setup, players_of(setup, [HUMAN]))
        seen = match.observe(0)
        if puzzle.mission.limit == 1 and len(seen.fleet) == 1:
            forecaster = Forecaster(seen, 0)
            previews = (worked_out(forecaster.preview(order)) for order in first_choices(seen))
            solved[puzzle.id] = any(each.chance_of(Happening("won", 0)) == 1 for each in previews)
    assert solved
    assert [puzzle for puzzle, is_solved in solved.items() if not is_solved] == []


def test_a_badges_shape_tells_a_ships_side(launch):
    battle, _path = start_mission(launch(), AMBUSH)
    shapes = []
    for seat in (0, 1):
        canvas = MagicMock(scale=1)
        paint_badge(canvas, battle.seen, seat, (0, 0), radius=8)
        shapes.append((canvas.disc.called, canvas.box.called))
    assert shapes == [(True, False), (False, True)]


def battle_of_sides(driver, sides):
    """The player is on side 1, and one more ship is on each of those sides."""
    places = [[row, column] for row in (1, 5) for column in range(1, 9)]
    ships = [
        f"  - {{name: Gnat, race: harrier, side: {side}, at: {at}, pilot: none}}\n"
        for side, at in zip(sides, places, strict=False)
    ]
    only_the_player = AMBUSH[: AMBUSH.index("  - {name: Gnat")]
    battle, _path = start_mission(driver, only_the_player + "".join(ships))
    return battle


def test_enemies_share_a_badges_shape_only_if_they_share_a_side(launch):
    sides = [1, 2, 3, 4, 5, 6, 2, 6]
    seen = battle_of_sides(launch(), sides).seen
    shapes = [badge_shape(seen, seat) for seat in range(1, len(sides) + 1)]
    assert shapes[0] == "round"
    assert len(set(shapes)) == len(set(zip(sides, shapes, strict=True))) == len(set(sides))


def hear_of(listener, pattern):
    while not re.search(pattern, words := listener.hear()):
        pass
    return words


def step(listener):
    listener.keys("j")
    return hear_of(listener, r"^\d+ of \d+\.")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs AT-SPI")
def test_a_puzzle_is_solved_by_ear(folder):
    from tests.support.screen_reader import listening_to

    with listening_to(folder) as listener:
        for button in ("Play, SpaceWar", "More", "Missions", "Lead the Target", "Start"):
            listener.press(button)
        assert "Destroy the runner." in hear_of(listener, "Puzzle 1 of")
        listener.keys("n")
        hear_of(listener, r"Quarry, Enemy, 5 hexes east.*moves to row 6, column 6")
        listener.press("Hint")
        hear_of(listener, "Close in")

        # It tries the best target from each destination, until one is said to win.
        for _destination in range(30):
            step(listener)
            listener.until(lambda: "in reach" in listener.focused.name)
            listener.keys("Enter")
            hear_of(listener, "Choose a hex to fire at")
            if "You win" in step(listener):
                break
            listener.keys("Backspace")
            hear_of(listener, "Choose where to move")
        listener.keys("Enter")
        assert "You win" in hear_of(listener, "aimed at")
        listener.press("Confirm")
        assert "Quarry exploded." in hear_of(listener, "You hit Quarry")
        result = listener.find("Well done", "dialog")
        assert "Quarry (2) is destroyed" in listener.description(result)
