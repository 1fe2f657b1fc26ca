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

HURRY = 10  # seconds left, from which the timer warns
_CHART_AREA = 17_000  # square points


def gauges(scene: Scene, button: Widget, note: Widget | None) -> Widget:
    """`note` stands at the foot, beside the map."""
    level_map, font = scene.world.level_map, look().font_scale
    height, bar_width = 30 + 20 * font, 170 + 60 * font
    top = Row(
        Row(Painted(partial(_pack, scene)).sized(bar_width, height), Space()).growing(),
        Painted(partial(_timer, scene)).sized(50 + 84 * font, height),
        Row(Space(), Painted(partial(_relay, scene)).sized(bar_width, height), button).growing(),
    )
    zoom = min(
        math.sqrt(_CHART_AREA / (level_map.width * level_map.height)),
        220 / max(level_map.width, level_map.height),
    )
    chart = Painted(partial(paint_minimap, scene.world)).sized(
        level_map.width * zoom, level_map.height * zoom
    )
    foot = Row(Column(Space(), note).growing(), Column(Space(), chart), gap=2 * GAP, align="fill")
    return Column(top, Painted(partial(_between, scene)).growing(), foot, pad=1.5 * GAP)


def _plate(canvas: Canvas, rect: Rect, edge: RGB | None = None) -> None:
    skin = look().skin
    canvas.box(rect, skin.panel, skin.radius, alpha=0.92)
    canvas.box(rect, edge or skin.edge, skin.radius, stroke=2 if edge else skin.edge_width)


def _heading(canvas: Canvas, rect: Rect, name: str, amount: float, whole: int) -> Rect:
    """Returns the place of the bar under it."""
    skin, inner = look().skin, inset(rect, 12, 5)
    line = inner.resize(height=inner.height - 18).align_top(inner.top)
    canvas.text(look().set(name, SMALL.strong), line, skin.muted)
    # In two parts, so that a changing amount makes only a short line to set.
    whole_text = f" / {number(whole)}"
    canvas.text(look().set(whole_text.strip(), SMALL), line, skin.muted, "right")
    line = line.move(-look().width_of(whole_text.strip(), SMALL) - 4, 0)
    canvas.text(look().set(number(int(amount + 1e-6)), BODY.strong), line, skin.text, "right")
    return LBWH(inner.left, inner.bottom + 4, inner.width, 12)


def _pack(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    world, skin = scene.world, look().skin
    is_losing = world.draining and world.power > 0
    _plate(canvas, rect, skin.danger if is_losing else look().accent if world.charging else None)
    bar = _heading(canvas, rect, _("Power"), world.power, world.rules.pack)
    colour, share = skin.danger if is_losing else look().accent, world.power / world.rules.pack
    if world.charging:
        throb = 0.5 + 0.5 * math.sin(17 * scene.time)
        bar, colour = inset(bar, -2 * throb, -2.5 * throb), blend(colour, WHITE, 0.5 * throb)
        lit = bar.resize(width=max(bar.height, bar.width * share)).align_left(bar.left)
        canvas.box(lit, look().accent, 6, alpha=0.4 + 0.5 * throb, soft=8)
    paint_bar(canvas, bar, share, colour, skin.muted)
    for n in range(1, 10):
        canvas.box(
            XYWH(bar.left + bar.width * n / 10, bar.y, 1.5, bar.height), skin.panel, alpha=0.6
        )
    if 0 < world.needed < world.rules.pack:  # this much would finish the level
        x = bar.left + bar.width * world.needed / world.rules.pack
        canvas.box(XYWH(x, bar.y, 3, bar.height + 6), skin.warning, 1)


def _relay(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    world, skin, quota = scene.world, look().skin, scene.world.level_map.level.quota
    _plate(canvas, rect, skin.warning if world.delivering else None)
    bar = _heading(canvas, rect, _("Relay"), world.delivered, quota)
    paint_bar(canvas, bar, 0, skin.warning, skin.muted)
    if world.power:  # only an outline for what is still in the pack
        share = min(1, (world.delivered + world.power) / quota)
        promised = bar.resize(width=max(bar.height, bar.width * share)).align_left(bar.left)
        canvas.box(promised, look().accent, bar.height / 2, stroke=1.5)
    if world.delivered:
        filled = bar.resize(width=max(bar.height, bar.width * world.delivered / quota))
        canvas.box(filled.align_left(bar.left), skin.warning, bar.height / 2)


def _timer(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """Beside it stands the medal that finishing now would win."""
    world, skin = scene.world, look().skin
    hurry = world.seconds_left <= HURRY and world.is_timed
    _plate(canvas, rect, skin.danger if hurry and world.seconds_left % 1 > 0.5 else None)
    medal = medal_for(world.level_map.level, world.seconds_left) if world.ticks_left else None
    medal = None if scene.is_assisted else medal
    canvas.picture(inks.picture(medal or "time"), XYWH(rect.left + 25, rect.y, 32, 32))
    if scene.is_assisted:
        _plate(
            canvas,
            tag := LBWH(
                rect.left,
                rect.bottom - 8 - 18 * look().font_scale,
                rect.width,
                4 + 18 * look().font_scale,
            ),
        )
        canvas.text(look().set(_("Assists"), SMALL.strong), tag, skin.warning, "centre")
    minutes, seconds = divmod(math.ceil(world.seconds_left), 60)
    room = LBWH(rect.left + 42, rect.bottom, rect.width - 48, rect.height)
    block = look().set(f"{minutes}:{seconds:02}" if world.is_timed else "∞", TITLE, room.width, 1)
    canvas.text(block, room, skin.danger if hurry else skin.text, "centre")


def _between(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    world, font, skin = scene.world, look().font_scale, look().skin
    _pointer(scene, canvas, rect)
    _goals(scene, canvas, rect)
    plate = LBWH(rect.left, rect.top - 20 - 18 * font, 70 + 110 * font, 20 + 18 * font)
    for boost, left in world.boosts.items():
        _plate(canvas, plate)
        canvas.picture(inks.picture(boost), XYWH(plate.left + 20, plate.y, 30, 30))
        line = LBWH(plate.left + 40, plate.bottom + 14, plate.width - 50, plate.height - 17)
        name = look().set(inks.boost_name(boost), SMALL.strong, line.width - 20 * font, 1)
        canvas.text(name, line, skin.text)
        canvas.text(look().set(number(math.ceil(left)), SMALL.strong), line, skin.text, "right")
        bar = LBWH(line.left, plate.bottom + 7, line.width, 5)
        paint_bar(canvas, bar, left / world.duration(boost), inks.BOOSTS[boost], skin.muted)
        plate = plate.move(0, -plate.height - 4)


def _goals(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """A bar for each, at the right."""
    goals, skin = scene.world.goals, look().skin
    bars = [("relay", one.charge / one.plan.holds, one.is_lit) for one in goals.outposts]
    if cart := goals.cart:
        bars.append(("cart", 1 - cart.left / max(1, cart.length), not cart.ahead))
    if boss := goals.boss:
        bars.append(("boss", boss.hits / boss.plan.hits, boss.act == "beaten"))
    plate = LBWH(rect.right - 140, rect.top - 30, 140, 30)
    for name, share, is_met in bars:
        _plate(canvas, plate)
        canvas.picture(inks.picture(name), XYWH(plate.left + 20, plate.y, 26, 24))
        paint_bar(
            canvas, LBWH(plate.left + 38, plate.y - 3, 72, 6), share, skin.warning, skin.muted
        )
        canvas.icon("check", (plate.right - 16, plate.y), 14, skin.good, 1 if is_met else 0.12)
        plate = plate.move(0, -plate.height - 4)


def _pointer(scene: Scene, canvas: Canvas, rect: Rect) -> None:
    """An arrow near the runner: to the errand with a good load, else to the nearest well."""
    world, at = scene.world, scene.world.runner.at
    wells = [well.at for well in world.wells if well.power]
    is_loaded = world.power >= min(world.needed, 0.7 * world.rules.pack) or not wells
    errand = world.errand
    is_loaded |= errand.what != "relay" and world.spare > world.rules.pack / 3
    goal = errand.at if is_loaded else min(wells, key=at.get_distance)
    if world.phase != "playing" or goal.get_distance(at) < 280:
        return
    way = (goal - at).normalized()
    tip = at - scene.camera + Vec2d(0, 10) + way * (84 + 3 * math.sin(6 * scene.time))
    for width, colour in ((6, BLACK), (3, inks.RELAY if is_loaded else inks.WELL)):
        for turn in (-0.7, 0.7):
            canvas.line(tip, tip - way.rotated(turn) * 11, width, colour, alpha=0.8)
