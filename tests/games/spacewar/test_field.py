from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    HexField,
    Point,
    distance,
    quarter_turns,
)
from tests.helpers import proving

FIELD = HexField(proving().rules.field)


def test_the_standard_field():
    assert (len(FIELD.hexes), FIELD.width, FIELD.height) == (147, 160, 160)
    assert FIELD.corners == ((1, 1), (14, 10), (1, 11), (14, 1))
    for (row, column), centre in FIELD.centres.items():
        assert centre == (14 * column - 5 + 7 * (row % 2 == 0), 10 * row + 12)


def test_distance_is_the_number_of_steps():
    def neighbours(a):
        x, y = FIELD.centres[a]
        offsets = {b: (abs(at.x - x), abs(at.y - y)) for b, at in FIELD.centres.items()}
        return {b for b, offset in offsets.items() if offset in ((14, 0), (7, 10))}

    for start in (Hex(1, 1), Hex(8, 5), Hex(13, 11)):
        ring, seen, steps = {start}, set(), 0
        while ring:
            assert {distance(start, place) for place in ring} == {steps}
            seen |= ring
            ring, steps = set().union(*map(neighbours, ring)) - seen, steps + 1


def test_a_modded_field_has_its_own_extent_and_corners():
    field = HexField(FIELD.rules.model_copy(update={"rows": 7, "columns": 5}))
    assert (field.width, field.height) == (76, 90)
    assert field.corners == ((1, 1), (7, 5), (1, 5), (7, 1))


def test_a_diagonal_faces_up_or_down():
    headings = [(5, -5), (6, -5), (-5, 5), (-6, 5)]
    assert [quarter_turns(Point(*heading)) for heading in headings] == [0, 1, 2, 3]
