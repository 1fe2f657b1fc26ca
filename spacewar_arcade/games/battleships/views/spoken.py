"""Puts the seas, the fleets and the shots into words, for a player who listens."""

from collections.abc import Iterable, Sequence

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships.labels import ship_size_words
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.fleet_placement import FleetPlacement
from spacewar_arcade.games.battleships.rules.moves import Echo, Event, Shot, Toss
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Layout, Sea, row_name
from spacewar_arcade.games.battleships.rules.setup import Mode
from spacewar_arcade.games.battleships.views import commentary
from spacewar_arcade.i18n import _, ngettext, percent, pgettext
from spacewar_arcade.ui.access.outline import sentences


def square_name(cell: Cell) -> str:
    """Names a square without the printed dash, which a voice would read as a minus."""
    return f"{row_name(cell.row)}{cell.column}"


def squares_words(cells: Iterable[Cell]) -> str:
    return ", ".join(map(square_name, cells))


def mark_words(mark: Mark) -> str:
    return {
        Mark.OPEN: pgettext("square", "untried"),
        Mark.MISS: pgettext("square", "miss"),
        Mark.HIT: pgettext("square", "hit"),
        Mark.SUNK: pgettext("square", "sunk"),
        Mark.CLEAR: pgettext("square", "no ship"),
        Mark.LAND: pgettext("square", "land"),
    }[mark]


def square_words(fleet: Fleet, chart: Chart, layout: Layout | None, cell: Cell) -> str:
    """Reads a square, such as “B7, hit”. A ship is named only if it is in sight."""
    parts = [square_name(cell), mark_words(chart.at(cell))]
    ship = chart.sea.ship_at(cell, layout or chart.wrecks)
    if ship is not None:
        parts.append(str(fleet.ships[ship].name))
    return ", ".join(parts)


def chance_words(chance: float) -> str:
    """Says at least 1%, since 0% would mean that no ship can lie there."""
    return percent(max(0.01, chance))


def row_words(chart: Chart, row: int) -> str:
    """Lists a row's squares by their marks."""
    told = []
    for mark in Mark:
        cells = [cell for cell in chart.cells(mark) if cell.row == row]
        if cells:
            told.append(_("{name}: {text}", name=mark_words(mark), text=squares_words(cells)))
    return sentences(told)


def _berth_words(sea: Sea, ship: int, berth: Berth) -> str:
    hull = sea.hull(ship, berth)
    if hull != berth.cells(len(hull)):  # Its two ends say too little of a bent ship.
        return squares_words(hull)
    return _("{square} to {place}", square=square_name(hull[0]), place=square_name(hull[-1]))


def fleet_words(fleet: Fleet, chart: Chart, layout: Layout | None) -> str:
    told = []
    for index, ship in enumerate(fleet.ships):
        if chart.wrecks[index]:
            told.append(_("{ship}: sunk", ship=ship.name))
        elif layout:
            text = _berth_words(chart.sea, index, layout[index])
            hull = chart.sea.hull(index, layout[index])
            hits = [cell for cell in hull if chart.at(cell) == Mark.HIT]
            if hits:
                text += f", {mark_words(Mark.HIT)} {squares_words(hits)}"
            told.append(_("{name}: {text}", name=ship.name, text=text))
        else:
            told.append(ship_size_words(ship))
    return sentences(told)


# Laying the fleet out


def placed_ship_words(placement: FleetPlacement, index: int) -> str:
    ship = placement.fleet.ships[index]
    berth = placement.berths[index]
    if berth is None:
        state = pgettext("ship", "not placed")
        return f"{ship_size_words(ship)}, {state}"
    text = _berth_words(placement.sea, index, berth)
    return _("{name}: {text}", name=ship.name, text=text)


def placement_words(placement: FleetPlacement) -> str:
    indexes = range(len(placement.berths))
    return sentences([placed_ship_words(placement, index) for index in indexes])


def next_step_words(placement: FleetPlacement) -> str:
    if placement.held is not None:
        name = placement.fleet.ships[placement.held].name
        return _("{ship}: press a direction to lay it.", ship=name)
    if placement.waiting:
        next_ship = placement.fleet.ships[placement.waiting[0]]
        return _("Next: {name}", name=ship_size_words(next_ship))
    return _("Every ship is placed. Enter goes to battle.")


def placing_square_words(placement: FleetPlacement, cell: Cell) -> str:
    ship = placement.ship_at(cell)
    if ship is not None:
        there = str(placement.fleet.ships[ship].name)
    elif cell in placement.sea.islands:
        there = mark_words(Mark.LAND)
    elif placement.is_too_close_to_a_ship(cell):
        there = pgettext("square", "too close to a ship")
    else:
        there = pgettext("square", "empty")
    return f"{square_name(cell)}, {there}"


# The battle


def _shot_words(fleet: Fleet, shot: Shot) -> str:
    result = mark_words(Mark.HIT if shot.hit else Mark.MISS)
    if shot.sunk is not None:
        result = _("{ship} sunk!", ship=fleet.ships[shot.sunk].name)
    return f"{square_name(shot.cell)}, {result}"


def shots_words(table: Table, fleet: Fleet, shots: Sequence[Shot]) -> str:
    """Tells of one side's shots."""
    told = sentences([_shot_words(fleet, shot) for shot in shots])
    return _("{name}: {text}", name=commentary.side_name(table, shots[0].seat), text=told)


def echo_words(middle: Cell, echoes: int) -> str:
    return ngettext(
        "Sonar at {square}: {count} square holds a ship.",
        "Sonar at {square}: {count} squares hold a ship.",
        echoes,
        square=square_name(middle),
    )


def due_words(table: Table, seen: Observation, turn: Seat) -> list[str]:
    told = [commentary.turn_words(table, turn)]
    if seen.mode == Mode.SALVO:
        told.append(_shots_left_words(seen))
    return told


def _shots_left_words(seen: Observation) -> str:
    return ngettext("{count} shot left", "{count} shots left", seen.shots_left)


def event_words(table: Table, seen: Observation, events: Sequence[Event]) -> list[str]:
    told = []
    for event in events:
        if isinstance(event, Toss):
            told.append(commentary.toss_words(table, event.seat))
        elif isinstance(event, Echo):
            name = commentary.side_name(table, event.seat)
            text = echo_words(event.cell, event.echoes)
            told.append(_("{name}: {text}", name=name, text=text))
    shots = [event for event in events if isinstance(event, Shot)]
    for seat in dict.fromkeys(shot.seat for shot in shots):
        told.append(shots_words(table, seen.fleet, [shot for shot in shots if shot.seat == seat]))
    if not shots or seen.outcome or seen.turn is None:
        return told
    player = table.players[seen.turn]
    if player and player.bot:  # Its shot follows at once, and says whose turn it was.
        return told
    if seen.turn != shots[-1].seat:
        return told + due_words(table, seen, seen.turn)
    if seen.mode == Mode.SALVO:
        return [*told, _shots_left_words(seen)]
    return told
