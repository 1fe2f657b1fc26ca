import json

import pytest

from spacewar_arcade.api import ALL, GAMES, HUMAN, Library, Match, Player, play_out
from spacewar_arcade.engine.replays import parse_replay, replay_text_of
from spacewar_arcade.games.spacewar.api import Order
from spacewar_arcade.games.spacewar.content.lessons import read_lesson
from spacewar_arcade.games.spacewar.content.missions import load_missions, players_of
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.rules import goals
from tests.helpers import FIXTURES

GAME = GAMES["spacewar"]
YOU = "{id: you, race: boat, side: 1, at: [7, 2], pilot: player, speed: 0}"
FOE = "{id: foe, race: boat, side: 2, at: [7, 9], pilot: none, speed: 0}"
SHIPPED = [
    briefing
    for theme_id, theme in load_shelf(Library()).playable.items()
    for briefing in load_missions(Library(), theme_id, theme).playable.values()
    if not briefing.mission.puzzle
]


@pytest.fixture
def written(firing_range):
    def written(rest, *ships, marks=None):
        firing_range.theme("kind: beam, damage: 200")
        firing_range.map(marks or {})
        listed = "".join(f"  - {ship}\n" for ship in ships or (YOU, FOE))
        text = f"name: Test\nmap: field\nships:\n{listed}{rest}\n"
        return firing_range.write("themes/range/missions/test.yaml", text)

    return written


@pytest.fixture
def begin(firing_range, written):
    def begin(*parts, **marks):
        written(*parts, **marks)
        [setup] = GAME.setups(firing_range.library, 1, {"theme": "range", "mission": "test"})
        firing_range.match = Match(GAME, setup, players_of(setup, [HUMAN]), 1)
        return firing_range.match

    return begin


SHOOT = ((7, 2), "gun", (7, 9))


@pytest.mark.parametrize(
    ("rest", "orders", "winners"),
    [
        ("", [SHOOT], (0,)),
        ("win: [{destroyed: foe}]", [None, SHOOT], (0,)),
        ("win: {defeated: 2}", [SHOOT], (0,)),
        ("win: [{hit: foe}]\nlose: [{destroyed: foe}]", [SHOOT], (1,)),
        ("win: [{ship: you, reaches: [7, 5]}]", [SHOOT, (7, 4), (7, 6), (7, 5)], (0,)),
        ("win: [{side: 1, holds: [7, 5], for: 2}]", [(7, 4), (7, 3), (7, 4)], (0,)),
        (
            "win: [{side: 1, holds: [7, 8], for: 1}]\nlose: [{turns: 3}]",
            [(7, 4), (7, 7), (7, 8)],
            (1,),
        ),
        ("lose: [{side: 2, holds: [7, 8], for: 2}]", [None, None], (1,)),
        ("win: [{turns: 2}]", [None, None], (0,)),
        ("win: [{turns: 1}]", [((7, 2), "self-destruct")], (1,)),
    ],
)
def test_conditions(firing_range, begin, rest, orders, winners):
    match = begin(rest)
    for order in orders:
        assert match.outcome is None
        firing_range.turn(order)
    assert match.outcome.winners == winners


def test_arrivals_events_and_medals(firing_range, begin):
    late = "{race: boat, side: 2, at: [1, 1], pilot: none, arrives: 3}"
    called = "{id: called, race: boat, side: 1, at: [13, 1], pilot: player, speed: 0}"
    rest = (
        "win: [{turns: 4}]\nmedals: [{ship: you, reaches: [7, 3]}, {defeated: 2}]\n"
        "events:\n  - {when: {destroyed: foe}, say: Got it., arrives: called}\n"
        "  - {turns: 2, say: Two.}"
    )
    match = begin(rest, FOE, YOU, late, called)
    present = []
    for order in (SHOOT, (7, 3), (7, 4), (7, 4)):
        present.append([ship.alive for ship in match.observe(0).ships])
        firing_range.turn(order)
        if len(present) > 1:
            match.play(0, Order((13, 1)))
    assert present[:3] == [
        [True, True, False, False],
        [True, False, False, True],
        [True, False, True, True],
    ]
    assert [list(map(str, turn.said)) for turn in match.history(0)] == [
        ["Got it."],
        ["Two."],
        [],
        [],
    ]
    assert goals.medals(match.setup.mission, match.state.progress) == [True, False]


def test_a_ship_with_no_pilot_follows_its_route_round_a_wall(firing_range, begin):
    foe = FOE.replace("}", ", route: [[3, 9], [3, 3], [11, 11]]}")
    match = begin(
        "lose: [{ship: foe, reaches: [11, 11]}]", YOU, foe, marks={(n, 6): "#" for n in range(2, 8)}
    )
    while not match.outcome:
        firing_range.turn()
    visited = [turn.flights[1].end for turn in match.history(ALL)]
    assert [at for at in visited if at in ((3, 9), (3, 3), (11, 11))] == [(3, 9), (3, 3), (11, 11)]
    assert match.state.ships[1].shields == 100


RING = dict.fromkeys([(1, 2), (2, 1)], "#")


@pytest.mark.parametrize(
    ("rest", "foe", "line", "why"),
    [
        ("", FOE.replace("[7, 9]", "[1, 2]"), 5, "[1, 2] is blocked: Rock"),
        ("", FOE.replace("[7, 9]", "[2, 13]"), 5, "outside the field"),
        ("", FOE.replace("[7, 9]", "[7, 2]"), 5, "another ship starts there"),
        ("", FOE.replace("boat", "baot"), 5, "did you mean “boat”"),
        ("", FOE.replace("none", "hrad"), 5, "did you mean “hard”"),
        ("", FOE.replace("}", ", route: [[1, 1]]}"), 5, "cannot be reached"),
        ("win:\n  - {turns: 9}\n  - {ship: you, reaches: [1, 1]}", FOE, 8, "cannot be reached"),
        ("win:\n  - {ship: you, reaches: [1, 2]}", FOE, 7, "cannot be reached"),
        ("lose:\n  - {destroyed: fo}", FOE, 7, "no ship has the id “fo” (did you mean “foe”?)"),
        ("medals:\n  - {defeated: 7}", FOE, 7, "no ship is on side 7"),
        ("events:\n  - {turns: 1, arrives: cavalry}", FOE, 7, "no ship has the id"),
        ("win:\n  - {ship: you}", FOE, 7, "one of these sets of keys"),
    ],
)
def test_check_names_the_line_of_a_fault(written, run, rest, foe, line, why):
    code, out, _ = run("check", written(rest, YOU, foe, marks=RING))
    assert (code, f"test.yaml:{line}: error: " in out, why in out) == (1, True, True)


@pytest.mark.parametrize("briefing", SHIPPED, ids=lambda briefing: briefing.id)
@pytest.mark.slow
def test_every_shipped_mission_can_be_won_and_watched_again(briefing, tmp_path):
    setup = briefing.setup()
    for seed in range(8):
        players = players_of(setup, [Player("hard")])
        match = Match(GAME, setup, players, seed)
        if 0 in play_out(match, [player and GAME.bot(player.bot) for player in players]).winners:
            break
    assert 0 in match.outcome.winners
    assert parse_replay({GAME.id: GAME}, replay_text_of(match), tmp_path).states[-1] == match.state


@pytest.mark.parametrize("theme", ["frontier", "sail", "pocket"])
@pytest.mark.slow
def test_new_makes_a_map_and_a_mission_that_play(run, folder, theme):
    for kind in ("map", "mission"):
        assert run("new", kind, "My Own", "--theme", theme)[0] == 0
        code, out, _ = run(
            "sim",
            "spacewar",
            "--theme",
            theme,
            f"--{kind}",
            "my-own",
            "--bots",
            "easy,easy",
            "--games",
            2,
            "--json",
        )
        report = json.loads(out)
        assert (code, len(report["orders"])) == (0, 1 if kind == "mission" else 2)
        assert all(sum(orders.values()) for orders in report["orders"])
    assert run("check", folder / "themes")[1].endswith("Errors: 0. Warnings: 0.\n")


def test_a_lesson_of_the_first_format_becomes_the_same_mission(write, library):
    old = (FIXTURES / "v1/rules/spacewar/lessons").glob("*.yaml")
    assert (
        str(
            read_lesson(
                Library().with_root(FIXTURES / "v1"), f"rules/spacewar/lessons/{next(old).name}"
            ).mission.name
        )
        == "Extra"
    )
    text = (
        "title: T\ntext: A\ntask: B\npraise: C\ntheme: academy\nactions: [torpedo]\ngoal: hit\n"
        "you: {race: trainer, at: [11, 6]}\nrival: {race: drone, at: [5, 3], speed: 4}\n"
    )
    write(name := "rules/spacewar/lessons/9.yaml", text)
    setup = read_lesson(library, name).setup()
    match = Match(GAME, setup, players_of(setup, [HUMAN]), 1)
    for _turn in range(6):
        match.play(0, Order((11, 6)))
    assert [turn.flights[1].end.column for turn in match.history(0)] == [7, 11, 7, 3, 7, 11]
