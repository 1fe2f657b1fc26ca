"""Places the tags of ships and the labels of plans on the field, and paints them."""

from collections.abc import Collection, Sequence

from arcade import XYWH, Rect

from spacewar_arcade.games.spacewar.drawing import forecast, plan
from spacewar_arcade.games.spacewar.drawing.animation import timing
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.drawing.sketches import Sketch
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites
from spacewar_arcade.games.spacewar.drawing.tag_layout import TagLayout
from spacewar_arcade.games.spacewar.drawing.tags import Chip, Tags
from spacewar_arcade.games.spacewar.foresight.preview import PlanId, Preview
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, between, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.views.battle.emphasis import FEW_PLANS, Emphasis
from spacewar_arcade.games.spacewar.wording.labels import action_icon
from spacewar_arcade.games.spacewar.wording.preview_words import plan_name
from spacewar_arcade.i18n import percent
from spacewar_arcade.ui.render.canvas import XY, Canvas

_DIMMED_LABEL = 0.3  # the alpha of a plan's label while another plan is pointed at


def _ghost_room(sprites: Sprites, chart: FieldChart, sketch: Sketch) -> Rect:
    side = 1.8 * plan.ghost_radius(sprites, chart, sketch)
    return XYWH(*chart.centre(sketch.end), side, side)


def _path_spots(chart: FieldChart, sketch: Sketch) -> list[Rect]:
    """Returns a small box for every half hex of a path."""
    centres = chart.field.centres
    steps = 2 * distance(sketch.helm.at, sketch.end)
    start = centres[sketch.helm.at]
    points = [between(start, centres[sketch.end], step / steps) for step in range(1, steps)]
    return [XYWH(*chart.at(point), chart.hex / 3, chart.hex / 3) for point in points]


def _landmarks(chart: FieldChart, seen: Observation) -> list[Rect]:
    """Returns a box for each mine, goal and hex of terrain that is near enough to a ship's tag."""
    goals = seen.mission.conditions if seen.mission else ()
    places = [*seen.ground.terrain, *(mine.at for mine in seen.mines)]
    places += [Hex(*goal.place) for goal in goals if goal.place]
    ships = [ship.known.at for ship in seen.ships if ship.alive]
    near = [place for place in places if any(distance(place, at) <= 2 for at in ships)]
    return [chart.box(place, share=0.5) for place in near]


def _only_fires(sketch: Sketch) -> bool:
    """Whether the ship stays where it is and fires. Such a plan has no ghost to label."""
    return sketch.end == sketch.helm.at and bool(sketch.lines)


def _needs_fire_label(sketch: Sketch, sketches: Sequence[Sketch]) -> bool:
    """On a crowded field, fire is labelled only if its path does not tell whose plan it is."""
    if len(sketches) <= FEW_PLANS or _only_fires(sketch) or sketch.is_lobbed:
        return True
    alternatives = [other for other in sketches if other.seat == sketch.seat and other != sketch]
    return any(other.end == sketch.end for other in alternatives)


def _fire_spot(chart: FieldChart, sketch: Sketch, reach: Collection[Hex]) -> Rect | None:
    """Returns where a plan's fire is labelled: where it lands, or far out on its first shot."""
    if sketch.is_lobbed and sketch.landing:
        spot = chart.box(sketch.landing, share=0.7)
        return spot if chart.shows(sketch.landing, margin=0) else None
    if not sketch.lines:
        return None
    line = sketch.lines[0]
    length = timing.length_of(line)
    if not length:
        return None
    points = [timing.first_part(line, length * tenths / 10)[-1] for tenths in range(10, 2, -1)]
    in_sight = [point for point in points if chart.rect.point_in_rect(chart.at(point))]
    # The hexes within the player's reach have marks of their own.
    clear = [point for point in in_sight if chart.field.hex_at(point) not in reach]
    candidates = clear or in_sight
    return XYWH(*chart.at(candidates[0]), 4, 4) if candidates else None


class PlacedTags:
    """The tags of all ships and plans. They keep off the `figures` on the hexes."""

    def __init__(
        self,
        canvas: Canvas,
        chart: FieldChart,
        seen: Observation,
        sketches: Sequence[Sketch] = (),
        figures: Sequence[Rect] = (),
    ) -> None:
        sprites = Sprites(canvas, chart, seen)
        tags = Tags(canvas, chart, seen)
        self._seen = seen
        ships = [ship for ship in seen.ships if ship.alive and chart.shows(ship.known.at, margin=0)]
        self.bodies = {ship.seat: sprites.room_of(ship) for ship in ships}
        ghosts = {sketch: _ghost_room(sprites, chart, sketch) for sketch in sketches}
        paths = [spot for sketch in sketches for spot in _path_spots(chart, sketch)]
        marks = [*ghosts.values(), *paths, *_landmarks(chart, seen)]
        layout = TagLayout(chart.rect, [*self.bodies.values(), *figures], marks)
        self.layout = layout
        self.on_hulls = {
            seat: layout.kept_inside(tags.room_on_hull(seat, body))
            for seat, body in self.bodies.items()
        }
        layout.reserve(self.on_hulls.values())
        self.of_ships = {
            ship.seat: layout.place_against(
                self.bodies[ship.seat], *tags.size_of(ship), self.on_hulls[ship.seat]
            )
            for ship in ships
        }
        self.of_plans: dict[Sketch, Rect] = {}  # beside their ghosts
        self.of_fire: dict[Sketch, Rect] = {}
        self._anchors: dict[Rect, Rect] = {}  # what each label stands beside
        several = [sketch for sketch in sketches if sketch.is_one_of_several]
        reach: set[Hex] = set()
        if several and seen.me:
            reach = seen.reach(seen.me.seat)
        layout.avoid(XYWH(*chart.centre(place), chart.hex * 0.7, tags.height) for place in reach)
        for sketch in several:
            if chart.shows(sketch.end, margin=0) and not _only_fires(sketch):
                self.of_plans[sketch] = self._place_label(
                    tags, self._ghost_label(sketch), ghosts[sketch]
                )
        for sketch in several:
            spot = _fire_spot(chart, sketch, reach)
            if spot and _needs_fire_label(sketch, sketches):
                self.of_fire[sketch] = self._place_label(tags, self._fire_label(sketch), spot)
        self._ghosts = {each: ghosts[each] for each in several if not seen.ships_at(each.end)}

    def _place_label(self, tags: Tags, label: Chip, beside: Rect) -> Rect:
        room = self.layout.place(beside, tags.chip_width(label), tags.height)
        self._anchors[room] = beside
        return room

    def _ghost_label(self, sketch: Sketch) -> Chip:
        """Names a plan with its chance, which shows that only one of the ship's plans happens."""
        text = f"{plan_name(sketch.plan_id)} · {percent(1 / sketch.plan_count)}"
        return Chip(None, text, side_colour(self._seen, sketch.seat), is_label=True)

    def _fire_label(self, sketch: Sketch) -> Chip:
        icon = action_icon(self._seen.theme, sketch.order.action)
        label = self._ghost_label(sketch)._replace(mark=icon)
        return label if _only_fires(sketch) else label._replace(text=plan_name(sketch.plan_id))

    def plan_at(self, at: XY) -> PlanId | None:
        """Returns the plan whose label or ring is at that place in the window."""
        for rooms in (self.of_plans, self.of_fire, self._ghosts):
            for sketch, room in rooms.items():
                if room.point_in_rect(at):
                    return sketch.plan_id
        return None

    def rooms_clear_of(self, ghost: Rect | None) -> dict[int, Rect]:
        """Returns the ships' tags, with any that would cover the player's ghost moved off it."""
        newcomers = [ghost] if ghost else []
        rooms = {}
        for seat, room in self.of_ships.items():
            body = self.bodies[seat]
            rooms[seat] = self.layout.stepping_aside(room, body, newcomers, self.on_hulls[seat])
            if rooms[seat] != room:
                newcomers.append(rooms[seat])
        return rooms

    def paint(
        self,
        canvas: Canvas,
        chart: FieldChart,
        emphasis: Emphasis | None = None,
        preview: Preview | None = None,
        is_lit: bool = True,
        own: Sketch | None = None,
    ) -> None:
        seen = self._seen
        tags = Tags(canvas, chart, seen)
        for rooms, label_of in (
            (self.of_plans, self._ghost_label),
            (self.of_fire, self._fire_label),
        ):
            for sketch, room in rooms.items():
                is_dimmed = emphasis and emphasis.pointed and sketch not in emphasis.pointed
                if not is_dimmed:
                    _paint_leader(canvas, seen, sketch.seat, self._anchors[room], room)
                tags.paint_chip(
                    label_of(sketch), (room.x, room.y), _DIMMED_LABEL if is_dimmed else 1
                )
        ghost = _ghost_room(Sprites(canvas, chart, seen), chart, own) if own else None
        for seat, room in self.rooms_clear_of(ghost).items():
            body = self.bodies[seat]
            loss = forecast.loss_of(seen, preview, seat, is_lit)
            if room == self.on_hulls[seat]:
                tags.paint_on_hull(seen.ships[seat], room, loss)
                continue
            used = tags.part_used(seen.ships[seat], room, body.x, loss)
            _paint_leader(canvas, seen, seat, body, used)
            tags.paint(seen.ships[seat], used, loss)


def _paint_leader(canvas: Canvas, seen: Observation, seat: int, body: Rect, tag: Rect) -> None:
    """Joins a tag to what it is about, between their nearest points."""
    on_tag = (min(max(body.x, tag.left), tag.right), min(max(body.y, tag.bottom), tag.top))
    on_body = (
        min(max(on_tag[0], body.left), body.right),
        min(max(on_tag[1], body.bottom), body.top),
    )
    canvas.line(on_body, on_tag, 1.2, side_colour(seen, seat), alpha=0.8)
