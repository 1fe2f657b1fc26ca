import numpy as np
import pytest

from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.onlooker import observe
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder, lines_of_fire
from spacewar_arcade.games.spacewar.rules.state import Action, Order
from spacewar_arcade.games.spacewar.wording.damage_log import turn_log
from tests.helpers import match_of, ship, state_of, turn_of


def draft_for(race):
    return PendingOrder(match_of(race, "plain").observe(0))


def test_two_picks_make_an_order_which_can_still_change():
    draft = draft_for("plain")
    draft.pick(Hex(3, 2))
    assert (draft.step, draft.order) == ("aim", None)
    draft.pick(Hex(9, 9))
    draft.pick(Hex(10, 9))
    draft.choose(Action.TORPEDO)
    draft.move_again()
    assert "Too far" in str(draft.pick(Hex(9, 9)))
    draft.pick(Hex(1, 3))
    assert draft.order == Order(Hex(1, 3), Action.TORPEDO, Hex(10, 9))


@pytest.mark.parametrize(
    ("race", "far", "jumps"), [("racer", (1, 6), False), ("jumper", (9, 9), True)]
)
def test_a_hex_that_needs_an_ability_holds_fire_and_keeps_the_weapon(race, far, jumps):
    draft = draft_for(race)
    assert far in draft.extras
    draft.pick(Hex(*far))
    assert (draft.order, draft.jumps) == (Order(Hex(*far)), jumps)
    draft.pick(Hex(1, 2))
    assert (draft.action, draft.step) == (Action.PHASERS, "aim")


def test_the_line_of_fire_is_where_the_beams_go():
    lines = lines_of_fire(draft_for("plain").helm, Hex(4, 2), Hex(5, 9))
    _, turn = turn_of(ship("plain", (1, 1), (4, 2), "phasers", (5, 9), 2), ship("plain", (14, 1)))
    assert np.allclose(lines, [(pulse.start, pulse.end) for pulse in turn.pulses[::4]])


def test_the_log_tells_a_turn_in_order():
    ships = (
        ship("plain", (7, 2), action="phasers", target=(7, 6)),
        ship("ghost", (7, 6), shields=30),
        ship("plain", (8, 6), action="torpedo", target=(14, 6)),
        ship("healer", (1, 1), shields=99),
    )
    seen, turn = observe(state_of(*ships), 0), turn_of(*ships)[1]
    _you, b, c, d = (ship.identity.ship for ship in seen.ships)
    assert [(line.seat, str(line.text)) for line in turn_log(seen, turn)] == [
        (1, f"{b} slipped out of sight."),
        (2, f"Torpedo: {c} missed {b}. The shot went 1 hex wide."),
        (0, f"Phasers: You hit {b} for 40."),
        (3, f"Regeneration: {d} mended 1."),
        (1, f"{b} exploded."),
        (2, f"The blast hit {c} for 30."),
    ]
