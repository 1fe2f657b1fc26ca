"""The marks by which a stranger reads a boss's turn."""

from dataclasses import replace
from itertools import product
from unittest.mock import MagicMock, patch

import pytest

from spacewar_arcade.games.spacewar.drawing import forecast, plan
from spacewar_arcade.games.spacewar.drawing.danger.choice import MOST_MARKS, NO_MARKS, choose_marks
from spacewar_arcade.games.spacewar.drawing.danger.marks import danger_chip, paint_dangers
from spacewar_arcade.games.spacewar.drawing.sketches import landings_of, shown_sketches
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites
from spacewar_arcade.games.spacewar.drawing.tags import Tags
from spacewar_arcade.games.spacewar.drawing.tethers import tethers_in
from spacewar_arcade.games.spacewar.drawing.traces import paint_moment
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.foresight.preview import Danger, PlanId, Span
from spacewar_arcade.games.spacewar.foresight.preview_queue import PreviewQueue
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Order, Outfit, Status
from spacewar_arcade.games.spacewar.rules.turns import RULES
from spacewar_arcade.games.spacewar.views import review
from spacewar_arcade.games.spacewar.views.battle.emphasis import emphasis_of, pointed_at
from spacewar_arcade.games.spacewar.wording.preview_words import plan_name
from tests.games.spacewar.test_plans_window import AMBUSH, overlap
from tests.games.spacewar.test_preview import BEAM, HERE, THERE, boat, start
from tests.games.spacewar.test_readable_battle import FIRE, RED, drawing_of, duel, told
from tests.support.tour.pilot import enter_order, finish_turn
from tests.support.tour.spacewar_plans import await_dangers, await_preview, start_mission

HEXES = [Hex(row, column) for row in range(1, 9) for column in range(1, 9)]


def danger(least, most):
    span = Span(least, most)
    return Danger({1: span} if most else {}, False, False, span, (least + most) / 2)


SAFE = danger(0, 0)


def survey(few, of_the_few, of_the_rest):
    return dict.fromkeys(HEXES, of_the_rest) | dict.fromkeys(HEXES[:few], of_the_few)


@pytest.mark.parametrize(
    ("of_the_few", "of_the_rest", "subject"),
    [
        (danger(9, 9), SAFE, "hurtful"),
        (SAFE, danger(9, 9), "safe"),
        (danger(0, 9), danger(9, 9), "least-bad"),
        (danger(9, 9), danger(0, 4)._replace(may_destroy=True), "least-bad"),
    ],
)
def test_the_few_hexes_are_marked_and_not_the_many(of_the_few, of_the_rest, subject):
    chosen = choose_marks(survey(5, of_the_few, of_the_rest), may_call_safe=True)
    assert (chosen.subject, list(chosen.marks)) == (subject, HEXES[:5])
    assert bool(chosen.outlined) == (subject != "hurtful")


def test_a_large_area_is_outlined_and_has_few_marks():
    chosen = choose_marks(survey(30, danger(9, 9), SAFE), may_call_safe=True)
    assert chosen.outlined == set(HEXES[:30])
    assert 0 < len(chosen.marks) <= MOST_MARKS


def test_no_hex_is_called_safe_too_early_or_among_secret_orders():
    assert choose_marks(survey(5, SAFE, None), may_call_safe=True) == NO_MARKS
    assert choose_marks(survey(5, SAFE, danger(9, 9)), may_call_safe=False).subject == "hurtful"


def test_sure_damage_and_possible_damage_read_differently():
    chips = [danger_chip(danger(*span), RED) for span in ((9, 9), (0, 9), (4, 9))]
    assert [chip.text for chip in chips] == ["-9", "-9?", "-4…9"]
    assert [chip.is_filled for chip in chips] == [True, False, True]


def test_the_rings_of_two_plans_on_one_hex_do_not_merge(firing_range):
    firing_range.theme(BEAM)
    seen, _preview = duel(firing_range, [FIRE])
    corners = []
    for lane in (0, 1):
        canvas, chart = drawing_of(seen)
        chart.ring(canvas, HERE, 2, RED, alpha=1, lane=lane)
        corners.append(max(call.args[0][0] for call in canvas.line.call_args_list))
    assert chart.centre(Hex(HERE.row, HERE.column + 2))[0] < corners[0] < corners[1] - 3
    assert corners[1] < chart.centre(Hex(HERE.row, HERE.column + 3))[0]


def test_a_tether_leads_from_each_ship_that_a_defence_needs(firing_range):
    more = (
        "abilities: {held: {name: Held, when: always, damage_taken: 0.25,"
        " if: {near: {ships: allies, within: 2}}}}"
    )
    firing_range.theme(BEAM, more=more)
    near = Hex(THERE.row + 2, THERE.column)
    ships = [boat(HERE, 1), boat(THERE, 2, abilities=["held"]), boat(near, 2), boat(Hex(1, 1), 2)]
    assert tethers_in(RULES.observe(start(firing_range, "range", ships), 0)) == [(2, 1)]


def test_a_rehearsed_shell_flies_in_an_arc_to_its_hex(firing_range):
    firing_range.theme("kind: projectile, damage: 0, effects: [{damage: 8, aimed: true}]")
    seen, _preview = duel(firing_range, [FIRE], marks={Hex(7, 6): "#"})
    planner = Planner(seen)
    landings = landings_of(seen, planner.rehearsed_orders)
    canvas, chart = drawing_of(seen)
    canvas.textures.size.return_value = (256, 256)
    paint_moment(canvas, chart, seen, planner.rehearsal, 0.9, landings)
    tips = [call.args[1] for call in canvas.line.call_args_list]
    assert pytest.approx(chart.centre(HERE)) in tips
    assert max(y for _x, y in tips) > chart.centre(HERE)[1] + chart.hex * 0.65


def test_a_plan_is_shown_alone_by_its_label_or_by_a_key(launch):
    driver = launch()
    battle, _path = start_mission(driver)
    driver.wait(4)
    painter = battle._painter
    placed = painter.tags(driver.window.drawing, battle.chart)
    firing = [each for each in painter.sketches if each.is_one_of_several and each.lines]
    assert set(placed.of_fire) == set(firing) - set(placed.of_plans)  # The field is crowded.
    sketch = firing[-1]
    assert battle.cursor.plan is None
    room = placed.of_plans[sketch]
    driver.move(room.x, room.y)
    assert battle.cursor.plan == sketch.plan_id
    assert f"{plan_name(sketch.plan_id)}: " in driver.reads()
    assert "takes just one of" in driver.reads()
    pointed = pointed_at(battle.seen, painter.sketches, None, None, battle.cursor.plan)
    emphasis = emphasis_of(battle.seen, painter.sketches, pointed, None, is_aiming=False)
    own = [each for each in painter.sketches if each.seat == sketch.seat]
    assert [each for each in own if emphasis.of_action(each)] == [sketch]

    driver.move(0, 0)
    stepped = []
    for _press in range(7):
        driver.type("p")
        stepped.append(battle.cursor.plan)
    assert stepped == [(2, 0), (3, 0), (3, 1), (4, 0), (4, 1), (4, 2), None]


def test_a_spawned_ship_has_a_number_of_its_own(launch):
    driver = launch()
    event = "events: [{turns: 0, effects: [{spawn: kiln, side: 2, at: [6, 7]}]}]\n"
    battle, _path = start_mission(driver, AMBUSH + event)
    await_preview(driver)
    assert plan_name(PlanId(2, 1)) == "3B"
    assert "Kiln (3)" in driver.reads()
    enter_order(driver, Order(Hex(5, 3)))
    finish_turn(driver)
    driver.move(*battle.chart.centre(battle.seen.ships[2].known.at))
    assert "Kiln (3) · " in driver.reads()


def test_a_tag_tells_stacks_from_turns_and_leaves_out_passive_gear(launch):
    driver = launch()
    mission = AMBUSH.replace("player}", "player, abilities: [regeneration]}")
    battle, _path = start_mission(driver, mission)
    seen = battle.seen
    tags = Tags(driver.window.drawing, battle.chart, seen)
    assert seen.me.outfit.statuses
    assert tags._chips_of(seen.me) == []
    spawned = replace(seen.ships[1], seat=len(seen.ships))
    assert tags._is_extra(spawned)
    stacked = replace(seen.ships[1], outfit=Outfit((Status("regeneration", turns=3, stacks=2),)))
    chip = tags._chips_of(stacked)[-1]
    assert (chip.text, chip.turns) == ("×2", 3)


def test_a_loss_stands_beside_the_shield_figure(launch, monkeypatch):
    driver = launch()
    battle, _path = start_mission(driver, AMBUSH.replace("player}", "player, shields: 77}"))
    await_dangers(driver)
    driver.move(*battle.chart.centre(Hex(3, 3)))
    await_preview(driver)
    written = []
    monkeypatch.setattr(
        "spacewar_arcade.games.spacewar.drawing.tags.write",
        lambda _canvas, text, *_rest: written.append(text),
    )
    driver.window.repaint()
    assert "Outlines with ticks are safe" in driver.reads()
    assert written[written.index("77") + 1] == "-20"


@pytest.mark.parametrize("size", [(1280, 800), (800, 480)], ids=str)
def test_a_lesson_keeps_the_preview_in_sight(launch, size):
    driver = launch(width=size[0], height=size[1])
    driver.open_menu("spacewar")
    driver.click("tutorial")
    driver.screen.tutorial.go_to(3)
    battle = driver.screen
    driver.until(lambda: battle.draft)
    dangers = await_dangers(driver)
    hurtful = next(place for place in dangers if dangers[place].damage)
    driver.move(*battle.chart.centre(hurtful))
    await_preview(driver)
    assert driver.reads().count("You take") >= 2  # The headline, and the plan that brings it.


def test_what_was_worked_out_in_spare_time_is_shown_at_once(firing_range):
    firing_range.theme(BEAM)
    seen, expected = duel(firing_range, [Order(THERE), FIRE], Order(HERE, "gun", THERE))
    queue = PreviewQueue(seen, 0)
    assert queue.survey([Order(HERE)], seconds=60)
    while not queue.prepare([expected.order], seconds=60):
        pass
    queue._forecaster = None  # Any further work would fail.
    assert queue.preview(expected.order, seconds=0).prospects == expected.prospects
    assert queue.preview(Order(HERE), seconds=0).danger.total == (0, 10)


def test_damage_that_every_hex_shares_counts_as_safe():
    chosen = choose_marks(survey(5, danger(3, 3), danger(18, 18)), may_call_safe=True)
    assert (chosen.subject, chosen.shared, chosen.best) == ("safe", 3, set(HEXES[:5]))
    assert all(mark.is_harmless for mark in chosen.marks.values())
    chosen = choose_marks(survey(5, danger(18, 18), danger(3, 3)), may_call_safe=True)
    assert chosen.marks == dict.fromkeys(HEXES[:5], danger(18, 18))


def test_the_least_harm_is_green_and_more_harm_is_not(firing_range, monkeypatch):
    firing_range.theme(BEAM)
    seen, _preview = duel(firing_range, [FIRE])
    chips = []
    monkeypatch.setattr(Tags, "chip_width", lambda _tags, _chip: 10)
    monkeypatch.setattr(Tags, "paint_chip", lambda _tags, chip, _at: chips.append(chip))
    for rest, is_green in ((danger(9, 9), True), (SAFE, False)):
        chips.clear()
        chosen = choose_marks(survey(5, danger(0, 4), rest), may_call_safe=True)
        paint_dangers(*drawing_of(seen), seen, 0, chosen, ())
        assert [chip.colour == seen.theme.board.aim for chip in chips] == [is_green] * 5


def test_no_tag_covers_a_figure(launch):
    driver = launch()
    battle, _path = start_mission(driver, AMBUSH)
    await_dangers(driver)
    driver.window.repaint()
    painter = battle._painter
    figures = [painter.tags(driver.window.drawing, battle.chart).of_ships[1]]
    painter._figures = figures
    placed = painter.tags(driver.window.drawing, battle.chart)
    assert not any(overlap(*pair) for pair in product(placed.of_ships.values(), figures))


def test_only_the_plan_that_hurts_is_lit_and_a_ram_has_its_own_mark(firing_range):
    firing_range.theme(BEAM)
    plans = [FIRE, Order(THERE, "gun", Hex(1, 1)), Order(Hex(7, 5))]
    seen, preview = duel(firing_range, plans, Order(Hex(7, 5)))
    sketches = shown_sketches(seen)
    emphasis = emphasis_of(seen, sketches, [], preview, is_aiming=False)
    assert [emphasis.of_action(each) for each in sketches[:2]] == [1, 0.3]
    assert emphasis.rams == {PlanId(1, 2)}
    canvas, chart = drawing_of(seen)
    with patch.object(forecast, "paint_badge") as badge:
        forecast.paint_blows(canvas, chart, seen, preview)
    assert [call.args[2] for call in badge.call_args_list] == [1]


def test_a_limit_counts_down(launch):
    driver = launch()
    start_mission(driver, AMBUSH + "limit: 5\n")
    assert "You have 5 turns." in driver.reads()
    enter_order(driver, Order(Hex(5, 3)))
    finish_turn(driver)
    assert "You have 4 turns left." in driver.reads()


def test_the_preview_names_the_terrain_that_blocks_your_shot(firing_range):
    firing_range.theme(BEAM)
    shot = Order(HERE, "gun", THERE)
    seen, preview = duel(firing_range, [Order(THERE)], shot, marks={Hex(7, 6): "#"})
    [line] = told(seen, preview)[1][None]
    assert line.startswith("Your shot is stopped (")


@pytest.mark.parametrize(
    ("weapon", "is_stopped"),
    [("damage: 8", True), ("damage: 0, effects: [{damage: 8, aimed: true}]", False)],
)
def test_a_shot_that_lands_anyway_is_not_called_stopped(firing_range, weapon, is_stopped):
    firing_range.theme(f"kind: projectile, {weapon}")
    seen, preview = duel(firing_range, [FIRE], Order(HERE, "gun", THERE))
    assert {shot.fate for shot in preview.futures[0].turn.runs} == {"met"}
    assert ("stopped" in str(told(seen, preview))) == is_stopped


def test_a_tag_has_the_panels_figure_and_then_what_is_mended(firing_range):
    trigger = "{after: turn, effects: [{repair: 4}]}"
    more = f"abilities: {{fix: {{name: Fix, when: always, triggers: [{trigger}]}}}}"
    firing_range.theme(BEAM, more=more)
    seen, preview = duel(firing_range, [FIRE], me={"abilities": ["fix"]})
    assert told(seen, preview)[0] == ["You take 10 (Gun)"]
    assert forecast.loss_of(seen, preview, 0, is_lit=True).chip.text == "-10 +4"


@pytest.mark.parametrize(
    ("effect", "helps"), [("repair: 5, to: allies", True), ("damage: 5, to: enemies", False)]
)
def test_an_aura_that_only_helps_is_dotted_and_has_shields(firing_range, effect, helps):
    firing_range.theme(f"kind: device, effects: [{{{effect}, within: 2}}]")
    seen, _preview = duel(firing_range, [Order(THERE, "gun")])
    canvas, chart = drawing_of(seen)
    plan.paint_action(canvas, chart, seen, shown_sketches(seen)[0], RED, strength=1)
    assert ("shield" in [call.args[0] for call in canvas.icon.call_args_list]) == helps
    assert canvas.line.called != helps


def test_a_large_ship_on_an_edge_hex_stays_inside_the_field(firing_range, monkeypatch):
    firing_range.theme(BEAM)
    seen = RULES.observe(start(firing_range, "range", [boat(HERE, 1), boat(Hex(1, 1), 2)]), 0)
    canvas, chart = drawing_of(seen)
    monkeypatch.setattr(f"{Sprites.__module__}._bulk", lambda _seen, _seat: 2.2)
    assert Sprites(canvas, chart, seen).room_of(seen.ships[1]).left == pytest.approx(0)


def test_the_review_draws_a_lobbed_shot_as_an_arc(firing_range):
    firing_range.theme("kind: projectile, damage: 0, effects: [{damage: 8, aimed: true}]")
    seen, preview = duel(firing_range, [Order(THERE)], Order(HERE, "gun", THERE))
    screen = MagicMock()
    screen.verdict.seen = seen
    screen._shown_outcome = MagicMock(order=preview.order, turn=preview.futures[0].turn, odds=None)
    canvas, chart = drawing_of(seen)
    canvas.textures.size.return_value = (256, 256)
    with (
        patch.object(review, "field"),
        patch.object(review.scenery, "paint_battlefield", return_value=chart),
        patch.object(review.traces, "_paint_damage"),
        patch.object(review.traces.lobs, "paint_lob") as paint_lob,
    ):
        review.BattleReview._paint_turn(screen, canvas, chart.rect)
    assert paint_lob.call_count == 1
