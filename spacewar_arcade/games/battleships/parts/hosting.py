"""Battleships at a table between computers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.parts.hosting import Hosting
from spacewar_arcade.games.battleships.options import BattleshipsOptions
from spacewar_arcade.games.battleships.rules.chart import Mark
from spacewar_arcade.games.battleships.rules.moves import Echo, Event, Move, Shot
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.setup import Setup


class SeaHosting(Hosting[BattleshipsOptions, Setup, Move, Event, Observation]):
    def is_valid_position(
        self, seen: Observation, events: Sequence[Event], seats: int, is_due: bool
    ) -> bool:
        if {seats, len(seen.charts), len(seen.layouts), len(seen.assisted)} != {2}:
            return False
        sea = seen.fleet.sea(seen.sea.close_pack)
        ships, squares = range(len(sea.lengths)), set(product(range(sea.rows), range(sea.columns)))
        shots = [event for event in events if isinstance(event, Shot)]
        fleets = (*filter(None, seen.layouts), *seen.enemy_habits, *(c.wrecks for c in seen.charts))
        berths = [pair for fleet in fleets for pair in zip(fleet, sea.shapes, strict=False)]
        middles = [event.cell for event in events if isinstance(event, Echo)]
        middles += [chart.sweep.middle for chart in seen.charts if chart.sweep]
        return (
            all(chart.sea == sea and len(chart.marks) == sea.size for chart in seen.charts)
            and all(set(c.marks) <= set(Mark) and set(c.shots) <= squares for c in seen.charts)
            and all(len(fleet) == len(ships) for fleet in fleets)
            and all(set(b.covers(shape)) <= squares - set(sea.islands) for b, shape in berths if b)
            and set(middles) <= squares
            and all(
                sum(c.volleys) in (0, len(c.shots)) and min((1, *c.volleys)) > 0
                for c in seen.charts
            )
            and not seen.daily
            and all(shot.cell in squares and shot.sunk in (None, *ships) for shot in shots)
            and seen.turn in (None, 0, 1)
            and 0 <= seen.shots_left <= sea.size
            and (not is_due or (Mark.OPEN in seen.target.marks and bool(seen.target.afloat)))
        )

    def sent_setup(self, setup: Setup) -> Setup:
        """Without the layouts of earlier games."""
        return replace(setup, habits=((), ()))

    def received(self, library: Library, seen: Observation) -> Observation:
        """A ship whose picture this computer lacks gets a stock one."""
        ships = tuple(
            ship if library.find(ship.picture or "") else ship.model_copy(update={"picture": None})
            for ship in seen.fleet.ships
        )
        return replace(seen, fleet=seen.fleet.model_copy(update={"ships": ships}))
