"""Battleships at a table between computers."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.noting_library import NotingLibrary
from spacewar_arcade.engine.parts.hosting import Hosting
from spacewar_arcade.games.battleships.content.fleets import load_fleet
from spacewar_arcade.games.battleships.options import BattleshipsOptions
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.moves import Consult, Echo, Event, Move, Shot
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Sea
from spacewar_arcade.games.battleships.rules.setup import Setup


def _has_two_sides(seen: Observation) -> bool:
    return len(seen.charts) == len(seen.layouts) == len(seen.assisted) == 2


def _is_valid_chart(chart: Chart, sea: Sea) -> bool:
    if chart.sea != sea or len(chart.marks) != sea.size:
        return False
    if not set(chart.marks) <= set(Mark):
        return False
    if not all(sea.contains(cell) for cell in chart.shots):
        return False
    if chart.sweep and not sea.contains(chart.sweep.middle):
        return False
    return _volleys_add_up(chart)


def _volleys_add_up(chart: Chart) -> bool:
    if not chart.volleys:
        return True
    return min(chart.volleys) > 0 and sum(chart.volleys) == len(chart.shots)


def _lies_on_water(berths: Sequence[Berth | None], sea: Sea) -> bool:
    """Says whether there is an entry for each ship, and no ship is aground or outside the sea."""
    if len(berths) != len(sea.shapes):
        return False
    covered: list[Cell] = []
    for berth, shape in zip(berths, sea.shapes, strict=True):
        if berth:
            covered += berth.covers(shape)
    return all(sea.contains(cell) and cell not in sea.islands for cell in covered)


def _is_valid_event(event: Event, sea: Sea) -> bool:
    if isinstance(event, Shot):
        names_a_ship = event.sunk is None or 0 <= event.sunk < len(sea.lengths)
        return sea.contains(event.cell) and names_a_ship
    if isinstance(event, Echo):
        return sea.contains(event.cell)
    return True


def _is_valid_turn(seen: Observation, sea: Sea, is_due: bool) -> bool:
    if seen.turn not in (None, 0, 1) or not 0 <= seen.shots_left <= sea.size:
        return False
    has_a_target = Mark.OPEN in seen.target.marks and bool(seen.target.afloat)
    return has_a_target or not is_due


class SeaHosting(Hosting[BattleshipsOptions, Setup, Move, Event, Observation]):
    def note_rule_files(
        self, library: NotingLibrary, options: BattleshipsOptions
    ) -> BattleshipsOptions:
        load_fleet(library, options.fleet)
        return options

    def is_hint(self, move: Move) -> bool:
        return isinstance(move, Consult)

    def is_valid_position(
        self, seen: Observation, events: Sequence[Event], seats: int, is_due: bool
    ) -> bool:
        """Checks what a host has sent, so that no faulty position can break the screen."""
        if seats != 2 or not _has_two_sides(seen):
            return False
        sea = seen.fleet.sea(seen.sea.close_pack)
        layouts = [layout for layout in seen.layouts if layout]
        wrecks = [chart.wrecks for chart in seen.charts]
        return (
            not seen.daily
            and all(_is_valid_chart(chart, sea) for chart in seen.charts)
            and all(_lies_on_water(ships, sea) for ships in (*layouts, *seen.enemy_habits, *wrecks))
            and all(_is_valid_event(event, sea) for event in events)
            and _is_valid_turn(seen, sea, is_due)
        )

    def sent_setup(self, setup: Setup) -> Setup:
        """Returns the setup without the layouts of earlier games, which are private."""
        return replace(setup, habits=((), ()))

    def received(self, library: Library, seen: Observation) -> Observation:
        """Returns the host's position, with stock pictures for those that this computer lacks."""
        ships = []
        for ship in seen.fleet.ships:
            if ship.picture and not library.find(ship.picture):
                ship = ship.model_copy(update={"picture": None})
            ships.append(ship)
        return replace(seen, fleet=seen.fleet.model_copy(update={"ships": tuple(ships)}))
