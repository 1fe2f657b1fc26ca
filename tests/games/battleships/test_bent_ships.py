"""The pictures that are built for ships of any shape."""

from random import Random

import numpy as np
import pytest

from spacewar_arcade.games.battleships.drawing.bent_ships import bent_ship, hulls_of
from spacewar_arcade.games.battleships.rules.drawn_shapes import shape_of

SHIPPED = ["X../X../XXX", "XXX/.X.", "XX/XX", "XX./.XX", "XX/X."]
ODD = [".X./XXX/.X.", "XXX/X.X/XXX", "X/X/X", "XXXXXXXX", "..X/XXX/X..", "X./XX/XX"]


@pytest.mark.parametrize("drawn", SHIPPED + ODD)
def test_a_ship_stands_on_each_of_its_squares_and_on_no_other(drawn):
    rows = drawn.split("/")
    picture = bent_ship(shape_of(drawn))
    opacity = np.asarray(picture.resize((len(rows[0]), len(rows)), resample=4))[..., 3] / 255
    is_ship = np.array([[sign == "X" for sign in row] for row in rows])
    assert opacity[is_ship].min() > 0.4
    assert opacity[~is_ship].max(initial=0) < 0.02


def test_any_shape_is_cut_into_straight_hulls_of_which_the_first_is_no_arm():
    rng = Random(1)
    for _ in range(300):
        squares = [0j]
        for _ in range(rng.randint(1, 7)):
            beside = [square + way for square in squares for way in (1, -1, 1j, -1j)]
            squares.append(rng.choice([square for square in beside if square not in squares]))
        hulls = hulls_of(sorted(squares, key=lambda square: (-square.imag, square.real)))
        covered = [square for hull in hulls for square in hull.squares]
        assert (len(covered), set(covered)) == (len(squares), set(squares))
        assert not hulls[0].is_arm
        for hull in hulls:
            assert hull.squares == [
                hull.squares[0] + n * hull.way for n in range(len(hull.squares))
            ]
