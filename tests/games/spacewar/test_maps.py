from collections import Counter
from random import Random

import pytest

from spacewar_arcade.api import ALL, GAMES, HUMAN, InputError, Library, Match, Player, play_out
from spacewar_arcade.games.spacewar.api import Entrant, distance, load_theme, make_setup
from spacewar_arcade.games.spacewar.content.maps import load_map, load_maps
from spacewar_arcade.games.spacewar.rules.deployment import deploy
from spacewar_arcade.games.spacewar.rules.geometry.ground import ground_of

SMALL = "name: Small\ngrid: |\n  1 . . .\n   . # .\n  . . . 2\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "why"),
    [
        (" . # .", " . # . .", 4, "row 2 has 4 hexes and needs 3"),
        ("1 . . .", "1 . .", 3, "row 1 has 3 hexes and needs 4"),
        (". . . 2", "\n  . ? . 2", 6, "no terrain with the symbol “?”"),
        ("  . . . 2\n", "", 3, "3 to 40 rows"),
        ("  . . . 2\n", "  . . . 2\n   . . .\n" * 20, 3, "3 to 40 rows"),
    ],
)
def test_check_names_the_line_of_a_fault(firing_range, write, run, old, new, line, why):
    firing_range.theme()
    path = write("themes/range/maps/small.yaml", SMALL.replace(old, new))
    code, out, _ = run("check", path)
    assert (code, f"small.yaml:{line}: error: " in out, why in out) == (1, True, True)


@pytest.mark.parametrize(
    "text",
    [
        SMALL.replace("\n", "\r\n"),
        "name: Small\ngrid: |-\n\n  1...\n  .#.\n\n  ...2  \n",
        "name: Small\ngrid: |\n  1\t.\t.\t.\n  .\t#\t.\n  .\t.\t.\t2",
        'name: Small\ngrid:\n  - 1 . . .\n  - " . # ."\n  - . . . 2\n',
    ],
)
def test_a_grid_as_people_type_it(firing_range, write, text):
    firing_range.theme()
    write("themes/range/maps/small.yaml", text)
    theme = load_theme(firing_range.library, "range")
    assert load_map(firing_range.library, "range", theme, "small").rows == ("1...", ".#.", "...2")


def test_a_theme_is_checked_wherever_it_lies_and_hands_its_maps_down(
    firing_range, write, run, tmp_path
):
    firing_range.theme()
    write("themes/range/maps/small.yaml", SMALL)
    write("themes/heir/theme.yaml", "name: Heir\nextends: range\n")
    setup = make_setup(firing_range.library, "heir", [Entrant("boat")] * 2, map_id="small")
    assert [ship.position.at for ship in deploy(setup, Random(0)).ships] == [(1, 1), (3, 4)]
    with pytest.raises(InputError, match="did you mean “small”"):
        make_setup(firing_range.library, "heir", [Entrant("boat")] * 2, map_id="smal")
    loose = (tmp_path / "home/themes/range").rename(tmp_path / "elsewhere")
    assert run("check", loose)[1].endswith("Checked 2 files. Errors: 0. Warnings: 0.\n")


@pytest.mark.parametrize(
    "sides", [(1, 2), (1, 2, 3), (1, 2, 3, 4), (1, 2) * 6, (1, 2, 3) * 4, range(1, 13)]
)
@pytest.mark.slow
def test_a_random_map_is_the_same_to_each_side_and_cuts_nobody_off(sides):
    entrants = [Entrant("random", side=side) for side in sides]
    setup, grids = make_setup(Library(), "frontier", entrants, map_id="random"), set()
    for seed in range(8):
        state = deploy(setup, Random(seed))
        ground, starts = ground_of(setup.theme, state.grid), [s.position.at for s in state.ships]
        assert len(set(starts)) == len(starts)
        assert ground.steps_to(starts[0], False).keys() >= set(starts)
        firsts = starts[: len(set(sides))]
        radius = 99 if len(firsts) in (2, 4) else 1  # beyond the middle, a hexagon leaves the field
        around = [
            Counter(
                (distance(start, at), own)
                for at, own in ground.ids.items()
                if distance(start, at) <= radius
            )
            for start in firsts
        ]
        assert all(own == around[0] for own in around)
        if len(firsts) <= 4:
            walks = [sorted(ground.steps(start, other) for other in starts) for start in firsts]
            assert all(own == walks[0] for own in walks)
        grids.add(state.grid)
        assert deploy(setup, Random(seed)) == state
    assert len(grids) == 8


@pytest.mark.parametrize(("theme_id", "count"), [("frontier", 12), ("sail", 4)])
def test_every_shipped_map_is_fair_and_has_room_for_twelve(theme_id, count):
    library = Library()
    theme = load_theme(library, theme_id)
    shelf = load_maps(library, theme_id, theme)
    assert (len(shelf.playable), shelf.broken, library.warnings) == (count, {}, [])
    for map_id, found in shelf.playable.items():
        turned = tuple(
            row[::-1].translate(str.maketrans("1234«»", "2143»«")) for row in found.rows[::-1]
        )
        assert turned == found.rows
        entrants = [Entrant("random", side=1 + n % 2) for n in range(12)]
        state = deploy(
            make_setup(library, theme_id, entrants, map_id=map_id, theme=theme), Random(0)
        )
        places = {ship.position.at for ship in state.ships}
        assert len(places - ground_of(state.setup.theme, state.grid).walls) == 12


def test_twelve_ships_fight_to_the_end_on_the_largest_field(firing_range):
    firing_range.theme(
        "kind: beam, damage: 200, width: 20", "engine: 9", "rules: {turn: {limit: 12}}"
    )
    firing_range.map({(20, n): "#" for n in range(10, 30)}, rows=40, columns=40)
    entrants = [Entrant("boat", side=1 + n % 3) for n in range(12)]
    setup = make_setup(firing_range.library, "range", entrants, map_id="field")
    game = GAMES["spacewar"]
    match = Match(game, setup, [Player("easy")] * 12, 1)
    outcome = play_out(match, [game.bot("easy")] * 12)
    assert (len(outcome.scores), len(match.observe(ALL).fallen) > 0) == (12, True)
    with pytest.raises(InputError, match="twelve"):
        make_setup(firing_range.library, "range", [*entrants, Entrant("boat")])


def test_a_seat_gives_the_orders_of_its_wingmen_one_by_one(firing_range):
    firing_range.theme()
    entrants = [Entrant("boat"), Entrant("boat"), Entrant("boat", commander=0)]
    firing_range.match = match = Match(
        GAMES["spacewar"],
        make_setup(firing_range.library, "range", entrants),
        [HUMAN, HUMAN, None],
        1,
    )
    flown = []
    while 0 in match.to_act:
        flown.append(match.observe(0).me.seat)
        match.play(0, firing_range.order_of("easy"))
    assert (flown, match.to_act) == ([0, 2], {1})
    assert [ship.seat for ship in match.observe(1).enemies] == [0, 2]
