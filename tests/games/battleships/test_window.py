import pytest

from spacewar_arcade.engine.background import WORKER
from spacewar_arcade.games.battleships.api import Berth, Cell, Heading, Mark
from spacewar_arcade.games.battleships.bots import coach
from spacewar_arcade.games.battleships.options import BattleshipsOptions
from tests.support.driver import RIGHT
from tests.support.tour.battleships_pilot import (
    aim_of,
    await_turn,
    click_cell,
    drag,
    drag_ship,
    fight,
    open_setup,
    spot,
    start,
)


@pytest.fixture
def driver(launch):
    return launch(width=1024, height=640)


def begin(driver, seed=1, **choices):
    open_setup(driver, seed, **choices)
    start(driver)
    return driver.screen


def to_battle(driver, seed=1, **choices):
    battle = begin(driver, seed, **choices)
    driver.click("random")
    driver.click("deploy")
    await_turn(driver)
    return battle


def showing(driver):
    return type(driver.top).__name__


@pytest.mark.keyboard
@pytest.mark.slow
def test_a_whole_game_by_keys_alone(driver):
    while driver.top.layer.focus_key != "play-battleships":
        driver.press("TAB")
    driver.press("ENTER", "ENTER")
    battle = driver.screen
    placement = battle.placing.placement
    driver.type("Al")
    driver.type("jjB")
    driver.press("DOWN")
    driver.type("hD")
    driver.press("NUM_8")
    driver.type("Sr")
    assert placement.berths[:3] == [(0, 0, "east"), (2, 0, "south"), (2, 9, "north")]
    assert placement.waiting == [4]
    driver.type("R")
    driver.press("ENTER")
    while await_turn(driver):
        goal = aim_of("hard")(battle.seen)
        down, right = ((a - b) % 10 for a, b in zip(goal, battle.board_input.cursor, strict=True))
        driver.type("j" * down + "l" * right)
        driver.press("SPACE" if down % 2 else "ENTER")
        assert battle.seen.target.shots[-1] == goal
    assert showing(driver) == "SeaBattleReport"
    assert all(driver.screen.seen.layouts)
    (result,) = driver.home.scores.results("battleships")
    assert (result.variant, result.won) == ("standard/classic", driver.screen.has_won)
    assert not battle.flow.autosave.exists()
    driver.press("ENTER")
    assert driver.screen.placing.placement.waiting == [0, 1, 2, 3, 4]


@pytest.mark.slow
def test_a_whole_game_by_mouse_alone_and_its_tally(driver):
    battle = begin(driver, mode="blitz", seat_2="easy")
    for ship in range(5):
        drag_ship(driver, ship, Cell(2 * ship, 4))
    assert [berth[:2] for berth in battle.placing.placement.layout] == [
        (0, 2),
        (2, 3),
        (4, 3),
        (6, 3),
        (8, 4),
    ]
    driver.click("deploy")
    fight(driver)
    shots = len(battle.seen.target.shots)
    driver.until(lambda: driver.screen.review)
    for line in ("Victory", "as good as the coach"):
        assert line in driver.reads()
    driver.click("review")
    driver.until(lambda: "later" in driver.controls)
    driver.click("later")
    assert f"Shot 2 of {shots}" in driver.reads()
    driver.click("back")
    driver.window.go_home()
    assert "Won 1 of 1 battle" in driver.reads()
    driver.click("record")
    assert f"Easy bot\nBest: {shots}\n1 win · 0 losses" in driver.reads()


@pytest.mark.parametrize("in_battle", [False, True])
@pytest.mark.keyboard
def test_every_movement_key_moves_a_wrapping_cursor(driver, in_battle):
    board_input = (to_battle if in_battle else begin)(driver).board_input
    ways = {
        (9, 9): ("y", "7", "NUM_HOME"),
        (9, 0): ("k", "8", "NUM_UP", "UP"),
        (9, 1): ("u", "9", "NUM_PAGE_UP"),
        (0, 9): ("h", "4", "NUM_LEFT", "LEFT"),
        (0, 1): ("l", "6", "NUM_RIGHT", "RIGHT"),
        (1, 9): ("b", "1", "NUM_END"),
        (1, 0): ("j", "2", "NUM_DOWN", "DOWN"),
        (1, 1): ("n", "3", "NUM_PAGE_DOWN"),
    }
    for goal, (letter, digit, *names) in ways.items():
        # With Num Lock, a pad key is followed by its digit.
        pad = [(f"NUM_{digit}", digit), (names[0], digit)]
        for name, text in [("", letter), ("", digit), *pad, *((name, "") for name in names)]:
            board_input.cursor = Cell(0, 0)
            driver.press(*[name] * bool(name))
            driver.type(text)
            assert board_input.cursor == goal, (name, text)


@pytest.mark.keyboard
def test_placing_by_keys_says_why_not_and_keeps_the_ship(driver):
    battle = begin(driver)
    placement = battle.placing.placement
    for keys, why in (
        ("a", "capital letter"),
        ("r", "Select a ship first"),
        ("An", "diagonally"),
        ("k", "stick out"),
    ):
        driver.type(keys)
        assert why in driver.reads()
    assert (placement.held, placement.waiting) == (0, [0, 1, 2, 3, 4])
    driver.press("ESCAPE")
    assert (placement.held, showing(driver)) == (None, "SeaBattleView")
    driver.type("PR")
    assert placement.layout


def test_ctrl_l_redraws_and_moves_nothing(driver):
    from arcade import key

    battle = begin(driver)
    driver.wait(1)
    driver.window.use_keys(True)
    driver.window.paint_whole()
    drawn = driver.window.frames_drawn
    driver.press("L", modifiers=key.MOD_CTRL)
    driver.window.draw(0)
    assert (driver.window.frames_drawn, battle.board_input.cursor) == (drawn + 1, (0, 0))


def test_dragging_turning_and_replacing_ships(driver):
    placement = begin(driver).placing.placement
    drag_ship(driver, 0, Cell(4, 4))
    drag_ship(driver, 4, Cell(5, 7), drop=False)
    assert "Too close: Aircraft Carrier" in driver.reads()
    click_cell(driver, Cell(4, 4))
    assert "in the way: Aircraft Carrier" in driver.reads()
    driver.click_at(*spot(driver, Cell(8, 8)), RIGHT)
    click_cell(driver, Cell(8, 8))
    assert placement.berths[4] == Berth(8, 8, Heading.SOUTH)
    click_cell(driver, Cell(4, 4))
    assert placement.berths[0] == Berth(2, 4, Heading.SOUTH)
    drag(driver, spot(driver, Cell(3, 4)), spot(driver, Cell(3, 2)))
    assert placement.berths[0] == Berth(2, 2, Heading.SOUTH)
    driver.click("rotate")
    assert placement.berths[0] == Berth(4, 4, Heading.WEST)
    drag(driver, spot(driver, Cell(8, 8)), (1000, 200))
    assert (placement.held, placement.waiting) == (None, [1, 2, 3, 4])
    assert driver.controls["deploy"].disabled


def test_leaving_asks_before_a_draft_is_lost(driver):
    begin(driver)
    driver.click("random")
    driver.press("ESCAPE")
    assert "Every move is saved" not in driver.reads()
    driver.click("leave")
    assert showing(driver) == "Question"
    driver.click("yes")
    assert showing(driver) == "BattleshipsSetup"


def test_a_salvo_shows_each_result_before_the_next_shot(driver):
    battle = to_battle(driver, mode="salvo")
    click_cell(driver, Cell(0, 0))
    assert "A-0:" not in driver.reads()
    assert battle.seas.shown.target.shots == ()
    click_cell(driver, Cell(0, 0))  # only hurries the shell
    assert "A-0:" in driver.reads()
    assert (battle.seen.target.shots, battle.seen.shots_left) == (((0, 0),), 4)
    click_cell(driver, Cell(0, 0))
    assert "You have fired at A-0 already." in driver.reads()
    assert battle.seen.shots_left == 4


def test_a_click_on_ones_own_sea_says_where_to_fire(driver):
    battle = to_battle(driver)
    driver.click_at(*battle.seas.grids[0].centre(Cell(4, 4)))
    assert "That is your own sea." in driver.reads()
    assert battle.seen.target.shots == ()
    driver.move(*spot(driver, battle.board_input.cursor))
    assert "Pick a square" in driver.reads()


def test_the_window_rests_once_the_fires_have_burnt_down(driver):
    battle = to_battle(driver)
    while not battle.seen.target.cells(Mark.HIT):
        fight(driver, shots=1)
    driver.wait(4.5)
    driver.window.paint_whole()
    drawn = driver.window.frames_drawn
    driver.wait(0.5)
    driver.window.draw(0)
    assert driver.window.frames_drawn == drawn


def test_two_humans_see_only_their_own_ships(driver, monkeypatch):
    battle = begin(driver, fleet="small", seat_2="human")
    from spacewar_arcade.games.battleships.drawing import painting

    def ships_shown():
        painted = []
        with monkeypatch.context() as patch:
            patch.setattr(painting, "paint_hull", lambda *given: painted.append(given[3]))
            driver.texts()
        return tuple(painted)

    layouts = []
    for player in (1, 2):
        assert f"Pass to player {player}" in driver.reads()
        driver.click("ready")
        assert ships_shown() == ()
        driver.type("R")
        layouts.append(battle.placing.placement.layout)
        driver.press("ENTER")
    for _ in range(2):
        await_turn(driver)
        seat = battle.seen.seat
        assert ships_shown() == layouts[seat]
        driver.press("SPACE")
        assert ships_shown() == layouts[seat]
        driver.press("SPACE")
        assert (f"Pass to player {2 - seat}" in driver.reads(), ships_shown()) == (True, ())
    fight(driver)
    assert f"Player {driver.screen.outcome.winners[0] + 1} wins" in driver.reads()
    assert len(driver.home.scores.everyones_results("battleships")) == 2
    driver.window.go_home()
    assert "of 1 battle" not in driver.reads()


def test_the_coach_marks_the_game_even_across_a_restart(driver, launch):
    to_battle(driver, fleet="small", mode="salvo", seat_2="easy")
    plain = len(driver.texts())
    driver.type("c")
    driver.click("no")
    driver.wait(0.1)
    assert not driver.screen.seen.assisted[0]
    driver.click("coach")
    driver.click("yes")
    driver.wait(0.1)
    assert len(driver.texts()) == plain + 49
    driver = launch()
    driver.click("continue-battleships")
    driver.type("c")
    assert len(driver.texts()) == plain
    fight(driver)
    driver.until(lambda: driver.screen.review)
    assert "An assisted game" in driver.reads()
    assert [(r.won, r.assisted) for r in driver.home.scores.results("battleships")] == [
        (True, True)
    ]


def test_hard_studies_finished_games_unless_told_not_to(driver):
    first = to_battle(driver, fleet="small", seat_2="hard")
    assert first.table._match.observe(1).enemy_habits == ()
    fight(driver)
    driver.click("rematch")
    assert driver.screen.table._match.observe(1).enemy_habits == (first.seen.layouts[0],)
    open_setup(driver)
    assert "my last 1 game" in driver.reads()
    driver.click("learning")
    start(driver)
    assert driver.screen.table._match.observe(1).enemy_habits == ()


@pytest.mark.parametrize(
    ("flags", "mode", "close_pack"),
    [
        (["-b"], "blitz", False),
        (["-s", "-c"], "salvo", True),
        (["--blitz", "--close-pack"], "blitz", True),
        (["--salvo"], "salvo", False),
        (["-c"], "classic", True),
    ],
)
def test_flags_reach_the_match(driver, run, monkeypatch, flags, mode, close_pack):
    def show(home, library, game, flags, seed):
        driver.open_game(game, seed, **flags)

    monkeypatch.setattr("spacewar_arcade.app.start.run", show)
    assert run("play", "battleships", *flags)[0] == 0
    start(driver)
    assert (driver.screen.seen.mode, driver.screen.seen.sea.close_pack) == (mode, close_pack)


def test_the_setup_screen_does_not_pack_its_example_at_every_click(driver, monkeypatch):
    open_setup(driver)
    driver.reads()
    monkeypatch.delattr("spacewar_arcade.games.battleships.views.board.random_layout")
    driver.click("mode-blitz")
    assert "Shoot until you miss." in driver.reads()


def test_a_fleet_that_needs_close_pack_cannot_start_without(driver, write):
    ships = "".join(f"- {{name: Barge, letter: {letter}, length: 4}}\n" for letter in "HJQ")
    write("rules/battleships/tight.yaml", f"name: Tight\nrows: 4\ncolumns: 4\nships:\n{ships}")
    open_setup(driver, fleet="tight")
    assert driver.controls["start"].disabled
    driver.click("close_pack")
    start(driver)
    driver.type("QljHljJl")
    assert [berth.row for berth in driver.screen.placing.placement.layout] == [1, 2, 0]


def test_quick_clicks_of_a_salvo_all_count_and_a_double_click_counts_once(driver):
    battle = to_battle(driver, mode="salvo")
    driver.wait(1)
    driver.picture()
    for cell in (Cell(0, 0), Cell(0, 0), Cell(5, 5), Cell(7, 2)):
        at = driver.move(*battle.seas.grids[1].centre(cell))
        driver.send("on_mouse_press", *at, 1, 0)
        driver.send("on_mouse_release", *at, 1, 0)
        driver.wait(0.1)
    assert (battle.seen.target.shots, battle.board_input.refusal) == (
        ((0, 0), (5, 5), (7, 2)),
        None,
    )


def test_a_fleet_typed_into_the_settings_is_found_in_any_letter_case(driver):
    driver.window.home.change_game_settings("battleships", BattleshipsOptions, fleet="SMALL")
    driver.open_menu("battleships")
    assert driver.controls["fleet"].value == "small"


@pytest.mark.slow
def test_the_result_shows_at_once_and_the_worker_sums_up_the_review(driver, monkeypatch):
    battle = to_battle(driver, mode="blitz", seat_2="easy")
    show_result = battle.flow.show_result

    def show_result_with_the_worker_on():
        monkeypatch.setattr(WORKER, "is_on", True)
        monkeypatch.setattr(coach, "heat_map", lambda chart: pytest.fail("it ran in the window"))
        show_result()
        assert "Both fleets are revealed." in driver.reads()

    monkeypatch.setattr(battle.flow, "show_result", show_result_with_the_worker_on)
    try:
        fight(driver)
        driver.until(lambda: driver.screen.review)
    finally:
        WORKER.stop()
    assert len(driver.screen.review.shots) == len(battle.seen.target.shots)
    assert "as good as the coach" in driver.reads()


def test_no_island_is_marked_as_water_to_keep_clear(driver):
    placer = begin(driver, fleet="archipelago").placing
    driver.click("random")
    sea = placer.placement.sea
    hulls = [sea.hull(ship, berth) for ship, berth in enumerate(placer.placement.berths)]
    beside = {cell for hull in hulls for cell in sea.around(hull)}
    assert beside & set(sea.islands)
    assert placer._squares_beside_ships() == beside - set(sea.islands)


def test_the_roster_draws_a_bent_ship_large_enough_to_count_its_squares(driver, monkeypatch):
    sides = []
    monkeypatch.setattr(
        "spacewar_arcade.games.battleships.views.roster.paint_ship",
        lambda canvas, ship, middle, side, tint, alpha: sides.append(side),
    )
    to_battle(driver, fleet="archipelago")
    driver.texts()
    assert min(sides) >= 12
