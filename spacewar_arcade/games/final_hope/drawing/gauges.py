"""What is shown over the world: the power bar, the timer, the relay's quota and the power-ups."""

import math
from functools import partial

from arcade import LBWH, XYWH, Rect
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.minimap import paint_minimap
from spacewar_arcade.games.final_hope.drawing.scene import Scene
from spacewar_arcade.games.final_hope.rules.scoring import medal_for
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas, blend, inset
from spacewar_arcade.ui.render.fonts import BODY, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import Column, Painted, Row, Space, Widget
from spacewar_arcade.ui.widgets.display import paint_bar

HURRY = 10  # The timer warns from this many seconds left.
_MINIMAP_AREA = 17_000  # This is in square points.


def gauges(scene: Scene, button: Widget, note: Widget | None) -> Widget:
    """Lays the gauges out. `note` stands at the foot, beside the map."""
    level_map = scene.world.level_map
    font = look().font_scale
    height = 30 + 20 * font
    bar_width = 170 + 60 * font
    top = Row(
        Row(Painted(partial(_paint_pack, scene)).sized(bar_width, height), Space()).growing(),
        Painted(partial(_paint_timer, scene)).sized(50 + 84 * font, height),
        Row(
            Space(), Painted(partial(_paint_relay, scene)).sized(bar_width, height), button
        ).growing(),
    )
    zoom = min(
        math.sqrt(_MINIMAP_AREA / (level_map.width * level_map.height)),
        220 / max(level_map.width, level_map.height),
    )
    minimap = Painted(partial(paint_minimap, scene.world)).sized(
        level_map.width * zoom, level_map.height * zoom
    )
    foot = Row(Column(Space(), note).growing(), Column(Space(), minimap), gap=2 * GAP, align="fill")
    return Column(top, Painted(partial(_paint_middle, scene)).growing(), foot, pad=1.5 * GAP)


def _paint_plate(canvas: Canvas, rect: Rect, edge: RGB | None = None) -> None:
    skin = look().skin
    canvas.box(rect, skin.panel, skin.radius, alpha=0.92)
    canvas.box(rect, edge or skin.edge, skin.radius, stroke=2 if edge else skin.edge_width)


def _paint_heading(canvas: Canvas, rect: Rect, name: str, amount: float, whole: int) -> Rect:
    """Paints a gauge's name and numbers, and returns the place for its bar."""
    skin = look().skin
    inner = inset(rect, 12, 5)
    line = inner.resize(height=inner.height - 18).align_top(inner.top)
    canvas.text(look().typeset(name, SMALL.strong), line, skin.muted)
    # It is set in two parts, so that a changing amount makes only a short new text.
    whole_text = f" / {number(whole)}"
    canvas.text(look().typeset(whole_text.strip(), SMALL), line, skin.muted, "right")
    line = line.move(-look().width_of(whole_text.strip(), SMALL) - 4, 0)
    canvas.text(look().typeset(number(int(amount + 1e-6)), BODY.strong), line, skin.text, "right")
    return LBWH(inner.left, inner.bottom + 4, inner.width, 12)


def _paint_pack(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    world = scene.world
    skin = look().skin
    is_losing = world.draining and world.power > 0
    if is_losing:
        _paint_plate(canvas, rect, skin.danger)
    else:
        _paint_plate(canvas, rect, look().accent if world.charging else None)
    bar = _paint_heading(canvas, rect, _("Power"), world.power, world.rules.pack)
    colour = skin.danger if is_losing else look().accent
    share = world.power / world.rules.pack
    if world.charging:
        throb = 0.5 + 0.5 * math.sin(17 * scene.time)
        bar = inset(bar, -2 * throb, -2.5 * throb)
        colour = blend(colour, WHITE, 0.5 * throb)
        lit = bar.resize(width=max(bar.height, bar.width * share)).align_left(bar.left)
        canvas.box(lit, look().accent, 6, alpha=0.4 + 0.5 * throb, soft=8)
    paint_bar(canvas, bar, share, colour, skin.muted)
    for n in range(1, 10):
        canvas.box(
            XYWH(bar.left + bar.width * n / 10, bar.y, 1.5, bar.height), skin.panel, alpha=0.6
        )
    if 0 < world.needed < world.rules.pack:  # A notch shows the power that finishes the level.
        x = bar.left + bar.width * world.needed / world.rules.pack
        canvas.box(XYWH(x, bar.y, 3, bar.height + 6), skin.warning, 1)


def _paint_relay(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    world = scene.world
    skin = look().skin
    quota = scene.world.level_map.level.quota
    _paint_plate(canvas, rect, skin.warning if world.delivering else None)
    bar = _paint_heading(canvas, rect, _("Relay"), world.delivered, quota)
    paint_bar(canvas, bar, 0, skin.warning, skin.muted)
    if world.power:  # An outline shows how far the pack would fill it.
        share = min(1, (world.delivered + world.power) / quota)
        promised = bar.resize(width=max(bar.height, bar.width * share)).align_left(bar.left)
        canvas.box(promised, look().accent, bar.height / 2, stroke=1.5)
    if world.delivered:
        filled = bar.resize(width=max(bar.height, bar.width * world.delivered / quota))
        canvas.box(filled.align_left(bar.left), skin.warning, bar.height / 2)


def _paint_timer(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """Paints the time left, beside the medal that finishing now would win."""
    world = scene.world
    skin = look().skin
    hurry = world.seconds_left <= HURRY and world.is_timed
    _paint_plate(canvas, rect, skin.danger if hurry and world.seconds_left % 1 > 0.5 else None)
    medal = None
    if world.ticks_left and not scene.is_assisted:
        medal = medal_for(world.level_map.level, world.seconds_left)
    canvas.picture(inks.picture(medal or "time"), XYWH(rect.left + 25, rect.y, 32, 32))
    if scene.is_assisted:
        line_height = 18 * look().font_scale
        tag = LBWH(rect.left, rect.bottom - 8 - line_height, rect.width, 4 + line_height)
        _paint_plate(canvas, tag)
        canvas.text(look().typeset(_("Assists"), SMALL.strong), tag, skin.warning, "centre")
    minutes, seconds = divmod(math.ceil(world.seconds_left), 60)
    room = LBWH(rect.left + 42, rect.bottom, rect.width - 48, rect.height)
    block = look().typeset(
        f"{minutes}:{seconds:02}" if world.is_timed else "∞", TITLE, room.width, 1
    )
    canvas.text(block, room, skin.danger if hurry else skin.text, "centre")


def _paint_middle(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    _paint_pointer(scene, canvas, rect)
    _paint_goals(scene, canvas, rect)
    _paint_boosts(scene, canvas, rect)


def _paint_boosts(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """Paints the time left of each power-up, at the left."""
    world = scene.world
    font = look().font_scale
    skin = look().skin
    plate = LBWH(rect.left, rect.top - 20 - 18 * font, 70 + 110 * font, 20 + 18 * font)
    for boost, left in world.boosts.items():
        _paint_plate(canvas, plate)
        canvas.picture(inks.picture(boost), XYWH(plate.left + 20, plate.y, 30, 30))
        line = LBWH(plate.left + 40, plate.bottom + 14, plate.width - 50, plate.height - 17)
        name = look().typeset(inks.boost_name(boost), SMALL.strong, line.width - 20 * font, 1)
        canvas.text(name, line, skin.text)
        canvas.text(look().typeset(number(math.ceil(left)), SMALL.strong), line, skin.text, "right")
        bar = LBWH(line.left, plate.bottom + 7, line.width, 5)
        paint_bar(canvas, bar, left / world.duration(boost), inks.BOOSTS[boost], skin.muted)
        plate = plate.move(0, -plate.height - 4)


def _paint_goals(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """Paints a bar for each goal, at the right."""
    goals = scene.world.goals
    skin = look().skin
    bars = [
        ("relay", outpost.charge / outpost.plan.holds, outpost.is_lit) for outpost in goals.outposts
    ]
    if cart := goals.cart:
        bars.append(("cart", 1 - cart.left / max(1, cart.length), not cart.ahead))
    if boss := goals.boss:
        bars.append(("boss", boss.hits / boss.plan.hits, boss.act == "beaten"))
    plate = LBWH(rect.right - 140, rect.top - 30, 140, 30)
    for name, share, is_met in bars:
        _paint_plate(canvas, plate)
        canvas.picture(inks.picture(name), XYWH(plate.left + 20, plate.y, 26, 24))
        paint_bar(
            canvas, LBWH(plate.left + 38, plate.y - 3, 72, 6), share, skin.warning, skin.muted
        )
        canvas.icon("check", (plate.right - 16, plate.y), 14, skin.good, 1 if is_met else 0.12)
        plate = plate.move(0, -plate.height - 4)


def _paint_pointer(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """Paints an arrow to the errand if the load is good, and otherwise to the nearest well."""
    world = scene.world
    at = scene.world.runner.at
    wells = [well.at for well in world.wells if well.power]
    is_loaded = world.power >= min(world.needed, 0.7 * world.rules.pack) or not wells
    errand = world.errand
    if errand.what != "relay" and world.spare > world.rules.pack / 3:
        is_loaded = True
    goal = errand.at if is_loaded else min(wells, key=at.get_distance)
    if world.phase != "playing" or goal.get_distance(at) < 280:
        return
    way = (goal - at).normalized()
    tip = at - scene.camera + Vec2d(0, 10) + way * (84 + 3 * math.sin(6 * scene.time))
    for width, colour in ((6, BLACK), (3, inks.RELAY if is_loaded else inks.WELL)):
        for turn in (-0.7, 0.7):
            canvas.line(tip, tip - way.rotated(turn) * 11, width, colour, alpha=0.8)
