"""A crowded turn is told and drawn in few, true strokes."""

from unittest.mock import MagicMock

import pytest
from arcade import LBWH

from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.drawing import forecast, plan, shots
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.sketches import crossing_of, shown_sketches, sketch_of
from spacewar_arcade.games.spacewar.foresight.preview import PlanId
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.rules.turns import RULES
from spacewar_arcade.games.spacewar.views.battle.emphasis import emphasis_of
from spacewar_arcade.games.spacewar.wording.preview_words import preview_words
from tests.games.spacewar.test_preview import (
    BEAM,
    HERE,
    THERE,
    boat,
    preview_of,
    start,
    with_plans,
)

FIRE = Order(THERE, "gun", HERE)
RED = (255, 0, 0)


def duel(firing_range, plans, order=None, me=None, enemy=None, **mission):
    """Returns what the player sees of one enemy with those plans, and the preview of an order."""
    ships = [boat(HERE, 1, **me or {}), boat(THERE, 2, plans=len(plans), **enemy or {})]
    state = with_plans(start(firing_range, "range", ships, **mission), plans)
    return RULES.observe(state, 0), preview_of(state, order or Order(HERE))


def told(seen, preview):
    words = preview_words(seen, preview)
    groups = {plan: [line.text for line in lines] for plan, lines in words.groups.items()}
    return [line.text for line in words.headlines], groups


def drawing_of(seen):
    return MagicMock(), FieldChart(seen.field, LBWH(0, 0, 900, 700), 1, seen.field.centres[HERE])


def test_what_you_take_and_deal_comes_first_and_then_each_plan(firing_range):
    firing_range.theme(BEAM)
    plans = [Order(THERE), FIRE]
    seen, preview = duel(firing_range, plans, Order(HERE, "gun", THERE), enemy={"name": "Gnat"})
    assert told(seen, preview) == (
        ["You take up to 10", "You deal 10"],
        {None: ["Gnat takes 10 (Gun)"], PlanId(1, 1): ["You take 10 (Gun)"]},
    )


def test_a_wreck_is_told_once_and_without_its_overkill(firing_range):
    firing_range.theme("kind: beam, damage: 99")
    weak = {"name": "Gnat", "shields": 9}
    seen, preview = duel(firing_range, [Order(THERE)], Order(HERE, "gun", THERE), enemy=weak)
    assert told(seen, preview)[1] == {None: ["You win", "Gnat is destroyed"]}
    assert forecast.loss_of(seen, preview, 1, is_lit=True).chip[:2] == ("cross", "")

    me = {"id": "you", "shields": 9}
    seen, preview = duel(firing_range, [FIRE], me=me, lose=[{"destroyed": "you"}])
    assert told(seen, preview) == (["You are destroyed"], {None: ["You take 99 (Gun)"]})


@pytest.mark.parametrize(("shields", "chip"), [(10, "0 left"), (9, "")])
def test_only_a_ship_that_is_left_with_exactly_nought_survives_with_it(firing_range, shields, chip):
    firing_range.theme(BEAM)
    enemy = {"name": "Gnat", "shields": shields}
    seen, preview = duel(firing_range, [Order(THERE)], Order(HERE, "gun", THERE), enemy=enemy)
    assert ("Gnat survives with 0" in told(seen, preview)[1][None]) == (shields == 10)
    assert forecast.loss_of(seen, preview, 1, is_lit=True).chip.text == chip


def test_a_status_that_is_bad_for_the_player_does_not_look_friendly(firing_range):
    more = "abilities: {slow: {name: Slow, engine: -1}, quick: {name: Quick, engine: 1}}"
    firing_range.theme(f"{BEAM}, effects: [{{give: slow}}, {{give: quick, to: self}}]", more=more)
    seen, preview = duel(firing_range, [FIRE], enemy={"name": "Gnat"})
    moods = {line.text: line.mood for line in preview_words(seen, preview).groups[None]}
    assert moods == {"You get Slow": "danger", "Gnat gets Quick": "warning"}


def test_a_fan_is_a_clear_wedge_and_the_shot_that_hits_is_brightest(firing_range):
    firing_range.theme("kind: projectile, damage: 5, shots: 7, spread: 120")
    seen, preview = duel(firing_range, [FIRE, Order(THERE, "gun", Hex(7, 11)), Order(Hex(5, 7))])
    sketches = shown_sketches(seen)
    emphasis = emphasis_of(seen, sketches, [], preview, is_aiming=False)

    def bright_lines(sketch):
        canvas, chart = drawing_of(seen)
        strength = emphasis.of_action(sketch)
        plan.paint_action(canvas, chart, seen, sketch, RED, strength, emphasis.blows_of(sketch))
        return sum(call.kwargs["alpha"] == 1 for call in canvas.line.call_args_list)

    assert [bright_lines(sketch) for sketch in sketches] == [3, 0, 0]  # A line has two barbs.
    assert min(map(emphasis.of_action, sketches)) >= 0.3


def test_one_of_several_plans_ends_in_a_small_ring_and_not_in_a_ship(firing_range):
    firing_range.theme(BEAM)
    seen, _preview = duel(firing_range, [Order(Hex(5, 7)), Order(Hex(9, 7))])
    canvas, chart = drawing_of(seen)
    plan.paint_course(canvas, chart, seen, shown_sketches(seen)[0], strength=1)
    assert not canvas.picture.called
    assert canvas.disc.call_args.args[1] < chart.hex / 4


def test_a_lobbed_shell_is_an_arc_over_the_rock_to_a_ring(firing_range):
    firing_range.theme("kind: projectile, damage: 0, effects: [{damage: 8, aimed: true}]")
    seen, _preview = duel(firing_range, [FIRE], marks={Hex(7, 6): "#"})
    canvas, chart = drawing_of(seen)
    plan.paint_action(canvas, chart, seen, shown_sketches(seen)[0], RED, strength=1)
    landing = chart.centre(HERE)
    tips = [call.args[1] for call in canvas.line.call_args_list]
    assert pytest.approx(landing) in tips
    assert max(y for _x, y in tips) > landing[1] + chart.hex * 0.65
    assert canvas.disc.call_args.args[0] == landing


def test_only_the_ship_has_a_diamond_and_the_shot_a_dot(firing_range, monkeypatch):
    firing_range.theme("kind: projectile, damage: 5")
    seen, _preview = duel(firing_range, [Order(Hex(5, 7))])
    own = sketch_of(seen, 0, Order(HERE, "gun", Hex(9, 7)))
    crossing = crossing_of(own, shown_sketches(seen)[0])
    canvas, chart = drawing_of(seen)
    diamond = MagicMock()
    monkeypatch.setattr(plan, "_paint_diamond", diamond)
    plan.paint_crossings(canvas, chart, seen, own, [crossing], RED)
    assert [call.args[2] for call in diamond.call_args_list] == [crossing.point]
    assert canvas.disc.call_args.args[2] == RED


def test_beams_have_tiles_of_their_own_colours(firing_range):
    theme = load_theme(firing_range.library, "frontier")
    beams = [theme.weapons[weapon] for weapon in ("lance", "arc")]
    assert len({shots.plate_colour(theme, "harrier", beam) for beam in beams}) == 2


def test_a_summons_is_drawn_where_it_will_appear(firing_range):
    firing_range.theme("kind: device, effects: [{spawn: boat}]")
    seen, preview = duel(firing_range, [Order(THERE, "gun")])
    [(place, race, is_ally)] = preview.spawns
    canvas, chart = drawing_of(seen)
    forecast.paint_spawns(canvas, chart, seen, preview)
    drawn = canvas.picture.call_args.args[1]
    assert (race, is_ally, chart.hex_at(drawn.x, drawn.y)) == ("boat", False, place)
    [line] = preview_words(seen, preview).groups[None]
    assert (line.text, line.mood) == ("Boat appears", "warning")


@pytest.mark.parametrize("side", [1, 2])
def test_a_ship_that_an_event_brings_is_shown_as_of_its_own_side(firing_range, side):
    firing_range.theme(BEAM)
    event = {"turns": 1, "effects": [{"spawn": "boat", "side": side, "at": [3, 3]}]}
    _seen, preview = duel(firing_range, [Order(THERE)], events=[event])
    assert preview.spawns == [(Hex(3, 3), "boat", side == 1)]
