import json

import pytest

from spacewar_arcade.api import InputError, Library
from spacewar_arcade.games.battleships.api import load_fleet, make_setup
from spacewar_arcade.games.battleships.content.fleets import load_shelf


def fleet_file(side, *lengths):
    ships = (
        f"  - name: Ship\n    letter: {c}\n    length: {n}\n"
        for c, n in zip("ABCDEFGHIJKL", lengths, strict=False)
    )
    return f"name: Mine\nrows: {side}\ncolumns: {side}\nships:\n{''.join(ships)}"


def test_the_shipped_fleets():
    fleet = load_fleet(Library(), "standard")
    assert (fleet.rows, fleet.columns) == (10, 10)
    assert [(str(ship.name), ship.letter, ship.length) for ship in fleet.ships] == [
        ("Aircraft Carrier", "A", 5),
        ("Battleship", "B", 4),
        ("Destroyer", "D", 3),
        ("Submarine", "S", 3),
        ("PT Boat", "P", 2),
    ]
    shelf = load_shelf(library := Library())
    assert (list(shelf.playable), shelf.broken, library.warnings) == (
        ["small", "standard", "strait", "archipelago", "large"],
        {},
        [],
    )


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        (fleet_file(4, 4, 4, 4, 4, 1), 4, "do not fit in a sea of 4×4"),
        (fleet_file(6, *[4] * 9), 4, "do not fit"),  # the area would do
        (fleet_file(4, 2, 5), 10, "longer than the sea"),
        (fleet_file(30, 2), 2, "at most 20"),
        (fleet_file(9, 2, 0), 10, "at least 1"),
        (fleet_file(9, 2, 2).replace("letter: B", "letter: A"), 9, "two ships"),
        (fleet_file(9, 2).replace("letter: A", "letter: R"), 6, "at random"),
        (fleet_file(9, 2).replace("letter: A", "letter: a"), 6, "one capital letter"),
        (fleet_file(9, 2).replace("rows", "row"), 2, "did you mean “rows”"),
        (fleet_file(9, 2) + "    picture: lost.png\n", 8, "no file"),
        ("name: Mine\nships: []\n", 2, "at least 1"),
    ],
)
def test_a_faulty_fleet_is_refused_with_its_line(write, run, library, text, line, why):
    path = write("rules/battleships/mine.yaml", text)
    code, out, _ = run("check", path, "--json")
    problem = json.loads(out)["problems"][0]
    assert (code, problem["line"]) == (1, line)
    assert why in problem["message"]
    assert list(load_shelf(library).broken) == ["mine"]


def test_a_fleet_that_fits_only_close_packed(write, run, library):
    path = write("rules/battleships/mine.yaml", fleet_file(4, 4, 4, 4))
    code, out, _ = run("check", path)
    assert code == 0
    assert f"{path}:4: warning:" in out
    with pytest.raises(InputError, match="Switch close-pack on"):
        make_setup(library, "mine")
    assert run("play", "battleships", "--fleet", "mine")[0] == 1
    assert run("sim", "battleships", "--fleet", "mine", "-c", "--games", 2)[0] == 0


@pytest.mark.parametrize("command", ["play", "sim"])
def test_wrong_flags(run, command):
    assert run(command, "battleships", "-b", "-s")[0] == 2
    assert run(command, "battleships", "--salvo", "--blitz")[0] == 2
    code, _, errors = run(command, "battleships", "--fleet", "smal")
    assert code == 1
    assert "did you mean “small”" in errors
