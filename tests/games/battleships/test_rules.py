from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewar_arcade.api import ALL, ONLOOKER, IllegalMove, InputError, Library
from spacewar_arcade.games.battleships.api import (
    Berth,
    Cell,
    Deploy,
    Fire,
    Heading,
    Mark,
    make_setup,
    random_layout,
)
from spacewar_arcade.games.battleships.rules.drawn_shapes import shape_of
from spacewar_arcade.games.battleships.rules.moves import Consult, Shot
from spacewar_arcade.games.battleships.rules.packing import complete_layout, fits
from spacewar_arcade.games.battleships.rules.sea import Sea, straight
from tests.games.battleships.helpers import HULLS, ROWS, WATER, battle, fire, new_match


@pytest.mark.parametrize(
    ("boat", "apart", "packed"),
    [
        (Berth(9, 9, Heading.EAST), "stick out", "stick out"),
        (Berth(0, 9, Heading.NORTH), "stick out", "stick out"),
        (Berth(0, 4, Heading.EAST), "in the way: Aircraft Carrier", "in the way"),
        (Berth(0, 5, Heading.EAST), "Too close: Aircraft Carrier", None),
        (Berth(1, 5, Heading.EAST), "Too close: Aircraft Carrier", None),  # by a corner
        (Berth(0, 7, Heading.WEST), None, None),
    ],
)
def test_where_a_ship_may_lie(boat, apart, packed):
    for close_pack, why in ((False, apart), (True, packed)):
        match = new_match(close_pack=close_pack)
        if why:
            with pytest.raises(IllegalMove, match=why):
                match.play(0, Deploy((*ROWS[:4], boat)))
        else:
            match.play(0, Deploy((*ROWS[:4], boat)))
        assert match.to_act == ({0, 1} if why else {1})


def test_moves_out_of_their_time_are_refused():
    for move in (Fire(Cell(0, 0)), Consult(), Deploy(ROWS[:4]), Deploy((*ROWS, ROWS[0]))):
        with pytest.raises(IllegalMove):
            new_match().play(0, move)
    with pytest.raises(IllegalMove, match="cannot move"):
        battle().play(0, Deploy(ROWS))


def test_a_coin_picks_who_starts():
    starters = Counter()
    for seed in range(60):
        match = new_match(seed, fleet_id="small")
        for seat in (0, 1):
            match.play(seat, Deploy(random_layout(match.setup.sea, Random(1))))
        starters.update(match.to_act)
    assert min(starters[0], starters[1]) >= 20


@pytest.mark.parametrize("close_pack", [False, True])
def test_turns_in_each_mode(close_pack):
    hit, other_hit = HULLS[0][:2]
    classic = battle(close_pack=close_pack)
    assert fire(classic, hit, hit, WATER[0], WATER[0]) == [0, 1, 0, 1]
    blitz = battle(mode="blitz", close_pack=close_pack)
    assert fire(blitz, hit, other_hit, WATER[0], WATER[0], WATER[1]) == [0, 0, 0, 1, 0]
    salvo = battle(mode="salvo", close_pack=close_pack)
    assert fire(salvo, *HULLS[4], *WATER[:3]) == [0] * 5
    assert salvo.observe(1).shots_left == 4
    assert fire(salvo, *WATER[:4], *WATER[4:10]) == [1] * 4 + [0] * 5 + [1]


def test_sinking_names_a_ship_reveals_it_and_marks_the_water_around():
    match = battle(mode="blitz")
    fire(match, HULLS[4][0])
    assert match.history(ONLOOKER)[-1] == Shot(0, Cell(8, 0), True)
    assert match.observe(0).target.wrecks == (None,) * 5
    fire(match, HULLS[4][1])
    assert match.history(ONLOOKER)[-1] == Shot(0, Cell(8, 1), True, 4, ROWS[4])
    assert match.observe(0).target.marks[70:] == "~~~.......##~.......~~~......."
    packed = battle(mode="blitz", close_pack=True)
    fire(packed, *HULLS[4])
    assert packed.observe(0).target.marks[70:] == "..........##.................."


def test_a_pointless_shot_is_refused_and_costs_nothing():
    match = battle(mode="salvo")
    fire(match, *HULLS[4], WATER[0], HULLS[0][0])
    before = match.state
    for cell, why in (
        (WATER[0], "fired at A-6 already"),
        (HULLS[0][0], "already"),
        (HULLS[4][0], "already"),
        (Cell(9, 0), "beside a wreck"),
        (Cell(-1, 0), "outside"),
        (Cell(0, 10), "outside"),
    ):
        with pytest.raises(IllegalMove, match=why):
            match.play(0, Fire(cell))
    assert (match.state, match.observe(0).shots_left) == (before, 1)


def test_fleets_are_secret_until_the_end():
    match = battle(mode="blitz")
    cells = [cell for hull in HULLS for cell in hull]
    fire(match, *cells[:-1])
    assert [match.observe(seat).layouts for seat in (0, 1, ONLOOKER, ALL)] == [
        (ROWS, None),
        (None, ROWS),
        (None, None),
        (ROWS, ROWS),
    ]
    fire(match, cells[-1])
    assert (match.outcome.winners, match.outcome.scores, match.to_act) == ((0,), (83, 0), set())
    assert match.observe(ONLOOKER).layouts == (ROWS, ROWS)
    assert match.observe(0).target.cells(Mark.SUNK) == cells


def test_the_coach_marks_one_seat_and_takes_no_turn():
    match = battle()
    match.play(0, Consult())
    assert (match.observe(0).assisted, match.to_act) == ((True, False), {0})
    with pytest.raises(IllegalMove):
        match.play(0, Consult())


def test_habits_reach_only_the_enemy():
    match = new_match(habits=([ROWS], []))
    assert [match.observe(seat).enemy_habits for seat in (0, 1, ONLOOKER)] == [(), (ROWS,), ()]


@pytest.mark.parametrize("wrong", [{"mode": "blits"}, {"habits": ([ROWS[:2]], [])}, {"habits": []}])
def test_a_setup_that_makes_no_sense_is_refused(wrong):
    with pytest.raises(InputError):
        make_setup(Library(), **wrong)


def every_layout(sea):
    layouts = [()]
    for ship, shape in enumerate(sea.shapes):
        layouts = [
            (*some, berth)
            for some in layouts
            for berth in sea.berths(shape)
            if not sea.clash(ship, berth, some)
        ]
    return layouts


def test_random_layouts_are_uniform():
    sea, rng = Sea(4, 4, (3, 2), False), Random(1)

    def squares(layout):
        return tuple(frozenset(b.cells(n)) for b, n in zip(layout, sea.lengths, strict=True))

    legal = set(map(squares, every_layout(sea)))
    drawn = Counter(squares(random_layout(sea, rng)) for _ in range(60 * len(legal)))
    assert set(drawn) == legal
    assert sum((count - 60) ** 2 / 60 for count in drawn.values()) < 1.4 * len(legal)  # chi-square


@given(
    st.integers(2, 4),
    st.integers(2, 4),
    st.lists(st.integers(1, 4), min_size=1, max_size=3),
    st.booleans(),
    st.sampled_from([None, "XX/X.", "XX./.XX"]),
    st.sampled_from([(), ((1, 1),)]),
)
def test_the_packer_agrees_with_trying_everything(rows, columns, lengths, close_pack, bent, land):
    shapes = (*map(straight, lengths[1:]), shape_of(bent) if bent else straight(lengths[0]))
    sea = Sea(rows, columns, tuple(map(len, shapes)), close_pack, land, shapes)
    assert fits(sea) == bool(every_layout(sea))
    if fits(sea):
        assert sea.allows(random_layout(sea, Random(1)))


@pytest.mark.parametrize(
    "sea",
    [
        Sea(6, 6, (3,) * 12, True),
        Sea(9, 9, (4,) * 10, False),
        Sea(7, 7, (4, 3, 3, 2, 2, 2, 1, 1, 1, 1), False),
    ],
)
def test_a_full_sea_can_still_be_laid_out(sea):
    assert sea.allows(random_layout(sea, Random(1)))


def test_completing_keeps_what_is_placed():
    sea = Sea(10, 10, (5, 4, 3, 3, 2), False)
    layout = complete_layout(sea, [ROWS[0], None, ROWS[2], None, None], Random(1))
    assert sea.allows(layout)
    assert (layout[0], layout[2]) == (ROWS[0], ROWS[2])
    assert (
        complete_layout(Sea(3, 3, (3, 3), False), [Berth(1, 0, Heading.EAST), None], Random(1))
        is None
    )
