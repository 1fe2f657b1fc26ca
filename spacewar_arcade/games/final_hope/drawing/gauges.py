"""What is shown over the world: the power bar, the timer, the relay's quota and the power-ups.

Each gauge stands on a plate of its own. Sizes are in points, and those around text grow with it.
"""

import math
from functools import partial
from itertools import product
from typing import NamedTuple

from arcade import LBWH, XYWH, Rect
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.labels import boost_name
from spacewar_arcade.games.final_hope.drawing.minimap import paint_minimap
from spacewar_arcade.games.final_hope.drawing.scene import Scene
from spacewar_arcade.games.final_hope.rules.goals import Goals
from spacewar_arcade.games.final_hope.rules.scoring import medal_for
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas, blend, inset
from spacewar_arcade.ui.render.fonts import BODY, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import Column, Painted, Row, Space, Widget
from spacewar_arcade.ui.widgets.base import window
from spacewar_arcade.ui.widgets.display import paint_bar

HURRY_SECONDS = 10  # The timer warns from this many seconds left.
_MINIMAP_AREA = 17_000  # This is in square points.
_MINIMAP_LONGEST_SIDE = 220
_PLATE_GAP = 4
_PACK_MARKS = 10  # The pack's bar is divided into this many parts.
_ROUNDING = 1e-6  # An amount that is a hair short of a whole number shows as that number.
# The arrow leads to the errand once the pack is this full. A goal takes any load, so less will do.
_GOOD_LOAD = 0.7
_GOOD_LOAD_FOR_A_GOAL = 1 / 3
_ARROW_HIDES_WITHIN = 280  # What is nearer than this can be seen without an arrow.
_ARROW_DISTANCE = 84
_HEAD_GAP = 10
_BARB_LENGTH = 11
_BARB_ANGLE = 0.7


def gauges(
    scene: Scene, button: Widget, note: Widget | None, tools: Widget | None = None
) -> Widget:
    """Lays the gauges out. `note` and `tools` stand at the foot, beside the map."""
    font = look().font_scale
    height = max(30 + 20 * font, look().height_of("0", TITLE))
    timer_width = 50 + 84 * font
    # The timer stays in the middle, so each side keeps room for the button and the gaps.
    side_width = (window().area.width - timer_width) / 2 - button.wanted_width() - 4.5 * GAP
    bar_width = min(170 + 60 * font, side_width)
    pack = Painted(partial(_paint_pack, scene)).sized(bar_width, height)
    timer = Painted(partial(_paint_timer, scene)).sized(timer_width, height)
    relay = Painted(partial(_paint_relay, scene)).sized(bar_width, height)
    top = Row(Row(pack, Space()).growing(), timer, Row(Space(), relay, button).growing())
    middle = Painted(partial(_paint_middle, scene))
    foot = Row(
        Column(Space(), note, tools).growing(),
        Column(Space(), _minimap(scene)),
        gap=2 * GAP,
        align="fill",
    )
    return Column(top, middle.growing(), foot, pad=1.5 * GAP)


def _minimap(scene: Scene) -> Widget:
    """Returns a map that takes the same area for any level, unless that makes it too long."""
    width = scene.world.level_map.width
    height = scene.world.level_map.height
    zoom = math.sqrt(_MINIMAP_AREA / (width * height))
    zoom = min(zoom, _MINIMAP_LONGEST_SIDE / max(width, height))
    return Painted(partial(paint_minimap, scene.world)).sized(width * zoom, height * zoom)


def _filled_part(bar: Rect, share: float) -> Rect:
    """Returns that share of a bar, but no less than its round ends need."""
    return bar.resize(width=max(bar.height, bar.width * share)).align_left(bar.left)


def paint_plate(canvas: Canvas, rect: Rect, edge: RGB | None = None) -> None:
    skin = look().skin
    canvas.box(rect, skin.panel, skin.radius, alpha=0.92)
    if edge:
        canvas.box(rect, edge, skin.radius, stroke=2)
    else:
        canvas.box(rect, skin.edge, skin.radius, stroke=skin.edge_width)


def _paint_heading(canvas: Canvas, rect: Rect, name: str, amount: float, whole: int) -> Rect:
    """Paints a gauge's name and numbers, and returns the place for its bar."""
    skin = look().skin
    inner = inset(rect, 12, 5)
    line = inner.resize(height=inner.height - 18).align_top(inner.top)
    canvas.text(look().typeset(name, SMALL.strong), line, skin.muted)
    # It is set in two parts, so that a changing amount makes only a short new text.
    whole_text = f"/ {number(whole)}"
    canvas.text(look().typeset(whole_text, SMALL), line, skin.muted, "right")
    line = line.move(dx=-look().width_of(whole_text, SMALL) - 4)
    amount_text = number(int(amount + _ROUNDING))
    canvas.text(look().typeset(amount_text, BODY.strong), line, skin.text, "right")
    return LBWH(inner.left, inner.bottom + 4, inner.width, 12)


def _paint_pack(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    world = scene.world
    skin = look().skin
    is_losing = world.draining and world.power > 0
    colour = skin.danger if is_losing else look().accent
    paint_plate(canvas, rect, edge=colour if is_losing or world.charging else None)
    bar = _paint_heading(canvas, rect, _("Power"), world.power, world.rules.pack)
    share = world.pack_share
    if world.charging:  # The bar swells, pales and glows with each throb.
        throb = 0.5 + 0.5 * math.sin(17 * scene.time)
        bar = inset(bar, -2 * throb, -2.5 * throb)
        colour = blend(colour, WHITE, 0.5 * throb)
        glow = 0.4 + 0.5 * throb
        canvas.box(_filled_part(bar, share), look().accent, radius=6, alpha=glow, soft=8)
    paint_bar(canvas, bar, share, colour, skin.muted)
    for mark in range(1, _PACK_MARKS):
        x = bar.left + bar.width * mark / _PACK_MARKS
        canvas.box(XYWH(x, bar.y, width=1.5, height=bar.height), skin.panel, alpha=0.6)
    if 0 < world.needed < world.rules.pack:  # A notch shows the power that finishes the level.
        x = bar.left + bar.width * world.needed / world.rules.pack
        canvas.box(XYWH(x, bar.y, width=3, height=bar.height + 6), skin.warning, radius=1)


def _paint_relay(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    world = scene.world
    skin = look().skin
    quota = scene.world.level_map.level.quota
    paint_plate(canvas, rect, skin.warning if world.delivering else None)
    bar = _paint_heading(canvas, rect, _("Relay"), world.delivered, quota)
    paint_bar(canvas, bar, share=0, colour=skin.warning, track=skin.muted)
    if world.power:  # An outline shows how far the pack would fill it.
        share = min(1, (world.delivered + world.power) / quota)
        canvas.box(_filled_part(bar, share), look().accent, radius=bar.height / 2, stroke=1.5)
    if world.delivered:
        canvas.box(_filled_part(bar, world.relay_share), skin.warning, radius=bar.height / 2)


def _paint_timer(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """Paints the time left, beside the medal that finishing now would win."""
    world = scene.world
    skin = look().skin
    is_hurried = world.seconds_left <= HURRY_SECONDS and world.is_timed
    blinks = is_hurried and world.seconds_left % 1 > 0.5
    paint_plate(canvas, rect, skin.danger if blinks else None)
    medal = None
    if world.ticks_left and not scene.is_assisted:
        medal = medal_for(world.level_map.level, world.seconds_left)
    picture = inks.picture(medal or "time")
    canvas.picture(picture, XYWH(rect.left + 25, rect.y, width=32, height=32))
    if scene.is_assisted:
        _paint_assists_tag(canvas, under=rect)
    minutes, seconds = divmod(math.ceil(world.seconds_left), 60)
    text = f"{minutes}:{seconds:02}" if world.is_timed else "∞"
    room = LBWH(rect.left + 42, rect.bottom, rect.width - 48, rect.height)
    block = look().typeset(text, TITLE, room.width, most_lines=1)
    canvas.text(block, room, skin.danger if is_hurried else skin.text, "centre")


def _paint_assists_tag(canvas: Canvas, under: Rect) -> None:
    height = 4 + 18 * look().font_scale
    tag = LBWH(under.left, under.bottom - _PLATE_GAP - height, under.width, height)
    paint_plate(canvas, tag)
    canvas.text(look().typeset(_("Assists"), SMALL.strong), tag, look().skin.warning, "centre")


def _paint_middle(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    _paint_pointer(scene, canvas, rect)
    _paint_goals(scene, canvas, rect)
    _paint_boosts(scene, canvas, rect)


def _paint_boosts(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """Paints the time left of each power-up, at the left."""
    world = scene.world
    font = look().font_scale
    skin = look().skin
    height = 20 + 18 * font
    plate = LBWH(rect.left, rect.top - height, width=70 + 110 * font, height=height)
    for boost, left in world.boosts.items():
        paint_plate(canvas, plate)
        canvas.picture(inks.picture(boost), XYWH(plate.left + 20, plate.y, 30, 30))
        line = LBWH(plate.left + 40, plate.bottom + 14, plate.width - 50, plate.height - 17)
        name_width = line.width - 20 * font  # The seconds take the rest of the line.
        name = look().typeset(boost_name(boost), SMALL.strong, name_width, most_lines=1)
        canvas.text(name, line, skin.text)
        canvas.text(look().typeset(number(math.ceil(left)), SMALL.strong), line, skin.text, "right")
        bar = LBWH(line.left, plate.bottom + 7, line.width, 5)
        paint_bar(canvas, bar, left / world.duration(boost), inks.BOOSTS[boost], skin.muted)
        plate = plate.move(dy=-plate.height - _PLATE_GAP)


class _GoalBar(NamedTuple):
    picture: str
    share: float
    is_met: bool


def _goal_bars(goals: Goals) -> list[_GoalBar]:
    bars = []
    for outpost in goals.outposts:
        bars.append(_GoalBar("relay", outpost.charge / outpost.plan.holds, outpost.is_lit))
    if cart := goals.cart:
        share_left = cart.left / max(1, cart.length)  # A route may end where it starts.
        bars.append(_GoalBar("cart", 1 - share_left, is_met=not cart.ahead))
    if boss := goals.boss:
        bars.append(_GoalBar("boss", boss.hits / boss.plan.hits, is_met=boss.is_beaten))
    return bars


def _paint_goals(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """Paints a picture, a bar and a tick for each goal, at the right."""
    skin = look().skin
    plate = rect.resize(width=140, height=30).align_right(rect.right).align_top(rect.top)
    for goal in _goal_bars(scene.world.goals):
        paint_plate(canvas, plate)
        canvas.picture(inks.picture(goal.picture), XYWH(plate.left + 20, plate.y, 26, 24))
        bar = LBWH(plate.left + 38, plate.y - 3, width=72, height=6)
        paint_bar(canvas, bar, goal.share, skin.warning, skin.muted)
        alpha = 1 if goal.is_met else 0.12
        canvas.icon("check", (plate.right - 16, plate.y), size=14, colour=skin.good, alpha=alpha)
        plate = plate.move(dy=-plate.height - _PLATE_GAP)


def _has_good_load(world: World) -> bool:
    pack = world.rules.pack
    if world.errand.what != "relay" and world.spare > _GOOD_LOAD_FOR_A_GOAL * pack:
        return True
    return world.power >= min(world.needed, _GOOD_LOAD * pack)


def _paint_pointer(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """Paints an arrow to the errand if the load is good, and otherwise to the nearest well."""
    world = scene.world
    at = world.runner.at
    wells = [well.at for well in world.wells if well.power]
    if _has_good_load(world) or not wells:
        goal = world.errand.at
        ink = inks.RELAY
        heads = 2  # More than its colour tells this arrow from the one to a well.
    else:
        goal = min(wells, key=at.get_distance)
        ink = inks.WELL
        heads = 1
    if world.phase != "playing" or goal.get_distance(at) < _ARROW_HIDES_WITHIN:
        return
    way = (goal - at).normalized()
    nudge = 3 * math.sin(6 * scene.time)
    tip = at - scene.camera + Vec2d(0, 10) + way * (_ARROW_DISTANCE + nudge)
    tips = [tip + way * _HEAD_GAP * index for index in range(heads)]
    for width, colour in ((6, BLACK), (3, ink)):  # The wider, black one is its outline.
        for tip, angle in product(tips, (-_BARB_ANGLE, _BARB_ANGLE)):
            canvas.line(tip, tip - way.rotated(angle) * _BARB_LENGTH, width, colour, alpha=0.8)
