"""Where a turn's ships and shots are while it is played back."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing import shots
from spacewar_arcade.games.spacewar.drawing.animation import timing
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.lobs import point_on_arc
from spacewar_arcade.games.spacewar.rules.events import Flight, ProjectileFlight, Push, Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point, between, direction
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Mine
from spacewar_arcade.ui.render.canvas import XY

PUSHING = 0.3  # seconds


def _whole_pushes(turn: Turn) -> dict[int, Push]:
    """Returns each ship's push. One in the fight and another by an event are shown as one."""
    pushes: dict[int, Push] = {}
    for push in turn.pushes:
        pushes[push.seat] = replace(pushes.get(push.seat, push), end=push.end)
    return pushes


class Motion:
    """Holds the clock, `tick`, which runs on past the turn, and what is left on the field by it."""

    def __init__(
        self,
        seen: Observation,
        turn: Turn,
        chart: Callable[[], FieldChart],
        landings: Mapping[int, Hex],
    ) -> None:
        """Starts the clock at 0. `seen` is of the time after the turn."""
        theme = seen.theme
        self.seen = seen
        self.turn = turn
        self.chart = chart
        self.landings = landings  # of lobbed shots, by seat
        self.tick = 0.0
        self.ticks_a_second = theme.rules.turn.ticks / theme.rules.turn.seconds
        # An effect may reach a ship that has no flight, since it has only just appeared.
        self.shields = defaultdict(int, {flight.seat: flight.shields for flight in turn.flights})
        self.flights = {flight.seat: flight for flight in turn.flights}
        self.pushes = _whole_pushes(turn)
        self.pushes_begin: dict[int, float] = {}  # on which tick, by seat
        # The Observation is of the time after the turn, so mines that went off are put back.
        self.mines = [mine for mine in seen.mines if mine not in turn.laid] + list(turn.laid)
        self.mines += [
            Mine(burst.seat, burst.weapon, burst.at)
            for burst in turn.bursts
            if theme.weapons[burst.weapon].kind == "mine"
        ]

    def ship_at(self, flight: Flight, tick: float) -> Point | None:
        theme = self.seen.theme
        centres = self.seen.field.centres
        after = tick - self.pushes_begin.get(flight.seat, theme.rules.turn.ticks)
        if after > 0 and (push := self.pushes.get(flight.seat)):
            share = min(1, after / self.ticks_a_second / PUSHING)
            return between(centres[push.start], centres[push.end], share)
        return timing.ship_at(theme, flight, tick)

    def spot_of(self, seat: int) -> XY | None:
        """Returns where a ship is drawn now, or None if it is not in sight."""
        point = None
        if flight := self.flights.get(seat):
            point = self.ship_at(flight, self.tick)
        elif position := self.seen.ships[seat].position:
            point = self.seen.field.centres[position.at]
        return self.chart().at(point) if point else None

    def projectile_at(
        self, projectile: ProjectileFlight, tick: float
    ) -> tuple[Point, Point] | None:
        """Returns a projectile's place and direction, or None if it is not in flight."""
        if landing := self.landings.get(projectile.seat):
            return self._lobbed_at(projectile, landing, tick)
        if tick > projectile.end_tick:
            return None
        flown = timing.flown_by(self.seen.theme, projectile, tick)
        if not flown:
            return None
        return flown[-1], direction(flown[-2], flown[-1])

    def _lobbed_at(
        self, projectile: ProjectileFlight, landing: Hex, tick: float
    ) -> tuple[Point, Point] | None:
        """Places a shell on its arc, which goes over whatever stopped it in the record."""
        share = timing.share_lobbed(self.seen.theme, projectile, tick)
        if not 0 < share <= 1:
            return None
        chart = self.chart()
        muzzle = projectile.path[0]
        at = point_on_arc(chart.at(muzzle), chart.centre(landing), share)
        return chart.point_at(*at), direction(muzzle, self.seen.field.centres[landing])

    def colours_of(self, seat: int, weapon_id: str) -> Sequence[RGB]:
        theme = self.seen.theme
        race = self.seen.ships[seat].identity.race
        return shots.colours_of(theme, race, theme.weapons[weapon_id])
