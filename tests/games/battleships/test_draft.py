from random import Random

import pytest

from spacewar_arcade.api import Library
from spacewar_arcade.games.battleships.api import Berth, Cell, Heading, load_fleet
from spacewar_arcade.games.battleships.rules.fleet_placement import Draft
from tests.games.battleships.helpers import ROWS


@pytest.fixture
def draft():
    fleet = load_fleet(Library(), "standard")
    return Draft(fleet, fleet.sea(), Random(1))


def lay(draft, *berths):
    for ship, berth in enumerate(berths):
        draft.lift(ship)
        assert draft.lay(berth) is None


def test_a_refused_ship_stays_in_hand_and_can_be_put_back(draft):
    lay(draft, *ROWS[:2])
    assert draft.lift_at(Cell(2, 3))
    assert "Too close" in str(draft.lay(draft.berth_at(Cell(1, 3))))
    assert draft.held == 1
    draft.put_back()
    assert draft.berths[:2] == list(ROWS[:2])


def test_a_ship_turns_about_a_square_and_slides_if_it_must(draft):
    lay(draft, ROWS[0])
    assert draft.turn_at(Cell(0, 2)) is None
    assert draft.berths[0] == Berth(0, 2, Heading.SOUTH)
    lay(draft, *ROWS)
    assert draft.turn_at(Cell(0, 2)) is not None
    assert draft.layout == ROWS


def test_scattering_again_deals_only_the_scattered_ships(draft):
    lay(draft, *ROWS[:2])
    assert draft.scatter_rest() is None
    first = draft.layout
    assert draft.scatter_rest() is None
    assert first != draft.layout
    assert first[:2] == draft.layout[:2] == ROWS[:2]
    lay(draft, *draft.layout)
    assert "already" in str(draft.scatter_rest())


def test_no_room_is_said_and_loses_nothing(draft):
    draft.sea = draft.sea._replace(rows=5, columns=5)
    lay(draft, Berth(1, 0, Heading.EAST), Berth(3, 0, Heading.EAST))
    before = list(draft.berths)
    assert "no room" in str(draft.scatter_rest())
    draft.lift(2)
    assert "no room" in str(draft.scatter_held())
    assert (draft.berths, draft.held) == (before, 2)
