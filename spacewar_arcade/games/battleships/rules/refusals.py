"""Why a ship cannot lie somewhere, or a shot be fired."""

from collections.abc import Sequence

from spacewar_arcade.engine.rules import IllegalMove
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark, swept
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.sea import Cell, Clash
from spacewar_arcade.i18n import Message, msg, nmsg


def explain_clash(fleet: Fleet, clash: Clash) -> Message:
    if clash.kind == "outside":
        return msg("The ship would stick out of the sea.")
    if clash.kind == "aground":
        return msg("The ship would run aground.")
    assert clash.other is not None
    other = fleet.ships[clash.other].name
    if clash.kind == "overlaps":
        return msg("Another ship is in the way: {ship}.", ship=other)
    return msg("Ships may not touch. Too close: {ship}.", ship=other)


def why_not_fire(chart: Chart, cell: Cell) -> Message | None:
    if not chart.sea.contains(cell):
        return msg("That square is outside the sea.")
    mark = chart.at(cell)
    if mark == Mark.OPEN:
        return None
    if mark == Mark.LAND:
        return msg("{square} is land.", square=str(cell))
    if mark == Mark.CLEAR and chart.sweep and cell in swept(chart.sea, chart.sweep.middle):
        return msg("No ship can lie at {square}.", square=str(cell))
    if mark == Mark.CLEAR:
        # Translators: {square} is a row and a column, such as C-4.
        return msg("No ship can lie at {square}, beside a wreck.", square=str(cell))
    return msg("You have fired at {square} already.", square=str(cell))


def check_targets(chart: Chart, cells: Sequence[Cell], due: int) -> None:
    """Raises IllegalMove unless the cells are `due` different squares that can be fired at."""
    if len(cells) != due or len(set(cells)) != due:
        raise IllegalMove(nmsg("Fire at {count} square.", "Fire at {count} squares together.", due))
    for cell in cells:
        if why := why_not_fire(chart, cell):
            raise IllegalMove(why)
