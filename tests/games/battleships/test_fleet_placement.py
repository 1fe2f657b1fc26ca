from random import Random

import pytest

from spacewar_arcade.api import Library
from spacewar_arcade.games.battleships.api import Berth, Cell, Heading, load_fleet
from spacewar_arcade.games.battleships.rules.fleet_placement import FleetPlacement
from tests.games.battleships.helpers import ROWS


@pytest.fixture
def placement():
    fleet = load_fleet(Library(), "standard")
    return FleetPlacement(fleet, fleet.sea(), Random(1))


def lay(placement, *berths):
    for ship, berth in enumerate(berths):
        placement.lift(ship)
        assert placement.lay(berth) is None


def test_a_refused_ship_stays_in_hand_and_can_be_put_back(placement):
    lay(placement, *ROWS[:2])
    assert placement.lift_at(Cell(2, 3))
    assert "Too close" in str(placement.lay(placement.berth_at(Cell(1, 3))))
    assert placement.held == 1
    placement.put_back()
    assert placement.berths[:2] == list(ROWS[:2])


def test_a_ship_turns_about_a_square_and_slides_if_it_must(placement):
    lay(placement, ROWS[0])
    assert placement.turn_at(Cell(0, 2)) is None
    assert placement.berths[0] == Berth(0, 2, Heading.SOUTH)
    lay(placement, *ROWS)
    assert placement.turn_at(Cell(0, 2)) is not None
    assert placement.layout == ROWS


def test_scattering_again_deals_only_the_scattered_ships(placement):
    lay(placement, *ROWS[:2])
    assert placement.scatter_rest() is None
    first = placement.layout
    assert placement.scatter_rest() is None
    assert first != placement.layout
    assert first[:2] == placement.layout[:2] == ROWS[:2]
    lay(placement, *placement.layout)
    assert "already" in str(placement.scatter_rest())


def test_no_room_is_said_and_loses_nothing(placement):
    placement.sea = placement.sea._replace(rows=5, columns=5)
    lay(placement, Berth(1, 0, Heading.EAST), Berth(3, 0, Heading.EAST))
    before = list(placement.berths)
    assert "no room" in str(placement.scatter_rest())
    placement.lift(2)
    assert "no room" in str(placement.scatter_held())
    assert (placement.berths, placement.held) == (before, 2)
