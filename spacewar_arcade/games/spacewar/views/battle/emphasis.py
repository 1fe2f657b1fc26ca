"""Decides which of the shown plans stand out.

The field answers one question at a time. While a move is chosen the enemies' lines of fire stand
out, and while a shot is aimed their paths do.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from spacewar_arcade.games.spacewar.drawing.sketches import Sketch
from spacewar_arcade.games.spacewar.foresight.preview import PlanId, Preview
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.observation import Observation

# A plan's parts are drawn this strongly, as an alpha.
_LIT = 1.0
_ASKED_ABOUT = 0.75
_ASIDE = 0.5
_BLAMELESS = 0.3
_DIMMED = 0.15
_COURSE_BOOST = 1.3  # Dashes and ghosts are fainter than lines of fire to begin with.
FEW_PLANS = 2  # With no more than these on the field, nothing needs to stand aside.


@dataclass(frozen=True)
class Emphasis:
    """Says which of the shown plans stand out."""

    pointed: Collection[Sketch] = ()  # If there are any, the rest are dimmed.
    # These plans' fire strikes the player's side, at these points.
    shots_that_land: Mapping[PlanId, list[Point]] = field(default_factory=dict)
    courses_that_are_hit: Collection[PlanId] = ()
    is_aiming: bool = False
    is_crowded: bool = False
    has_course: bool = False  # The player points at a destination, or has picked one.
    culprits: Collection[PlanId] = ()  # Their fire hurts the player on that course.
    rams: Collection[PlanId] = ()  # Their courses run into the player or an ally.

    def is_ruled_out(self, sketch: Sketch) -> bool:
        """Whether another plan of the same ship is pointed at, and this one is not."""
        return sketch not in self.pointed and any(each.seat == sketch.seat for each in self.pointed)

    def _strength(self, sketch: Sketch, is_lit: bool, is_asked_about: bool) -> float:
        if sketch in self.pointed:
            return _LIT
        if self.is_ruled_out(sketch):
            return 0
        if self.pointed:
            return _ASIDE if is_lit else _DIMMED
        if is_lit:
            return _LIT
        return _ASKED_ABOUT if is_asked_about or not self.is_crowded else _ASIDE

    def of_course(self, sketch: Sketch) -> float:
        if sketch.plan_id in self.rams and not self.is_ruled_out(sketch):
            return _LIT
        is_hit = sketch.plan_id in self.courses_that_are_hit
        return min(1, _COURSE_BOOST * self._strength(sketch, is_hit, self.is_aiming))

    def of_action(self, sketch: Sketch) -> float:
        if sketch.plan_id in self.culprits and not self.is_ruled_out(sketch):
            return _LIT
        lands = sketch.plan_id in self.shots_that_land
        strength = self._strength(sketch, lands, not (self.is_aiming or self.has_course))
        if self.culprits and sketch not in self.pointed:
            return min(strength, _BLAMELESS)
        return strength

    def blows_of(self, sketch: Sketch) -> list[Point] | None:
        """Returns where a plan's fire strikes, or None if all of its shots are to be drawn."""
        if list(self.pointed) == [sketch]:
            return None
        return self.shots_that_land.get(sketch.plan_id, [])


def pointed_at(
    seen: Observation,
    sketches: Sequence[Sketch],
    cursor: Hex | None,
    inspected: int | None,
    singled_out: PlanId | None = None,
) -> list[Sketch]:
    """Returns the plan that is singled out, or those of the ship or the ghost under the cursor."""
    seats = [ship.seat for ship in seen.ships_at(cursor)] if cursor else []
    if alone := [sketch for sketch in sketches if sketch.plan_id == singled_out]:
        return alone
    if of_ships := [sketch for sketch in sketches if sketch.seat in seats]:
        return of_ships
    if ending_there := [sketch for sketch in sketches if sketch.end == cursor]:
        return ending_there
    return [sketch for sketch in sketches if sketch.seat == inspected]


def emphasis_of(
    seen: Observation,
    sketches: Sequence[Sketch],
    pointed: Sequence[Sketch],
    preview: Preview | None,
    is_aiming: bool,
) -> Emphasis:
    """Lights the plans that the player's shot hurts, and those that hurt the player's side."""
    landing: dict[PlanId, list[Point]] = {}
    struck = set()
    culprits = set()
    rams = set()
    if preview:
        side = seen.ships[preview.seat].side
        friends = seen.seats_on(side)
        actions = {each.plan_id: each.order.action for each in sketches}
        lobs = {each.plan_id for each in sketches if each.is_lobbed}
        for hit, dealers_plan, victims_plan in preview.hits:
            if dealers_plan in lobs and not hit.damage:
                continue  # A shell only passes over that ship.
            if dealers_plan and hit.seat in friends and hit.source == actions.get(dealers_plan):
                blows = landing.setdefault(dealers_plan, [])
                if hit.at:
                    blows.append(hit.at)
                if hit.seat == preview.seat and hit.damage:
                    culprits.add(dealers_plan)
            if dealers_plan and hit.seat in friends and hit.cause == "collision":
                rams.add(dealers_plan)
            if victims_plan and hit.by == preview.seat:
                struck.add(victims_plan)
    is_crowded = len(sketches) > FEW_PLANS
    has_course = bool(preview and preview.order)
    return Emphasis(pointed, landing, struck, is_aiming, is_crowded, has_course, culprits, rams)
