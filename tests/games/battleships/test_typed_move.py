from contextlib import suppress
from random import Random

import pytest

from spacewar_arcade.engine.rules import IllegalMove
from spacewar_arcade.games.battleships.api import Berth, Cell, Fire, Heading
from spacewar_arcade.games.battleships.rules.fleet_placement import FleetPlacement
from spacewar_arcade.games.battleships.rules.moves import Volley
from spacewar_arcade.games.battleships.rules.typed_move import read_berth, read_shots, read_sweep
from tests.games.battleships.helpers import battle, fire


@pytest.mark.parametrize("text", ["B7", "b7", " B-7 ", "b 7", "7B", "B07."])
def test_a_square_is_read_however_it_is_written(text):
    assert read_shots(text, battle().observe(0)) == Fire(Cell(1, 7))


def test_a_blind_salvo_takes_all_its_squares():
    seen = battle(mode="salvo", blind=True).observe(0)
    volley = read_shots("a0, a1 a2a3;A-4", seen)
    assert volley == Volley(tuple(Cell(0, column) for column in range(5)))
    with pytest.raises(IllegalMove):
        read_shots("a0 a1 a2 a3 a3", seen)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "a letter and a number"),
        ("BB7", "a letter and a number"),
        ("B700", "a letter and a number"),
        ("B10", "from A-0 to J-9"),
        ("B7 B8", "Fire at 1 square"),
        ("J9", "fired at J-9 already"),
    ],
)
def test_a_wrong_shot_says_why(text, why):
    match = battle()
    fire(match, Cell(9, 9), Cell(9, 9))
    with pytest.raises(IllegalMove) as refused:
        read_shots(text, match.observe(0))
    assert why in str(refused.value.reason)


def test_a_ship_is_laid_from_one_square_toward_another():
    seen = battle().observe(0)
    placement = FleetPlacement(seen.fleet, seen.sea, Random(1))
    assert read_berth("b0 b1", placement, 0) == Berth(1, 0, Heading.EAST)
    assert read_berth("J3-F3", placement, 0) == Berth(9, 3, Heading.NORTH)
    for wrong in ("b0", "b0 c1", "b8 b9"):
        with pytest.raises(IllegalMove):
            read_berth(wrong, placement, 0)


def test_any_text_is_refused_or_is_a_move_that_the_rules_allow():
    rng = Random(34)
    match = battle(sonar=True)
    seen = match.observe(0)
    placement = FleetPlacement(seen.fleet, seen.sea, rng)
    pieces = [*"abjzB0179" * 3, *" -,.\n\0ßİ٣²{", "b3", "c3"]
    accepted = 0
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=rng.randrange(5)))
        with suppress(IllegalMove):
            read_berth(text, placement, 0)
        for read in (read_shots, read_sweep):
            try:
                move = read(text, seen)
            except IllegalMove:
                continue
            match.game.rules.play(match.state, 0, move, rng)
            accepted += 1
    assert accepted > 50
