import shutil

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.content.levels import find_level_map
from spacewar_arcade.games.final_hope.endless.run import RunProgression, RunRules
from spacewar_arcade.games.final_hope.endless.run_store import FORMAT
from spacewar_arcade.games.final_hope.ghosts import read_ghost
from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.games.final_hope.progress import PlayerProgress
from spacewar_arcade.games.final_hope.rules.levels.checks import check_level
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.helpers import FIXTURES


def test_the_first_formats_open_whole(folder):
    shutil.copytree(FIXTURES / "final_hope/v1", folder)
    home = Home(Folders.under(folder))
    library = Library.of(home.folders)
    level_map = find_level_map(library, "crater")[0]
    level = level_map.level
    assert (level.quota, level.medals.gold, level.drones[1].sight) == (160, 35, 100)
    assert (level.soil, str(level.ending[0].text)) == ((128, 96, 80), "After.")
    assert (level.rules.pack, level.rules.run_cost) == (110, 3)
    kinds = [level_map.surface(level_map.place((265 + 20 * n, 280))).name for n in range(6)]
    assert kinds == ["BUILDING", "BRITTLE", "ROAD", "ICE", "MUD", "DRAIN"]
    assert level_map.surface(level_map.place((200, 120))) == Surface.ROCK

    preferences = home.game_settings("final-hope", FinalHopeOptions)
    assert (preferences.key_run, preferences.ghost) == ("SPACE", False)

    progress = PlayerProgress(home.scores)
    (best,) = progress.top("crater")
    assert (best.name, best.points, best.detail["seconds_left"]) == ("ORA", 6480, 43.4)
    assert progress.medal("crater") == "gold"
    assert (len(progress.ghost(level_map)), progress.ghost(level_map)[1]) == (166, (799, 201))
    assert (library.warnings, home.notices) == ([], [])

    # Another player sees the top ten, but has neither the medal nor the ghost.
    home.turn_to(home.add_player("Ben", "fox"))
    others = PlayerProgress(home.scores)
    assert (others.top("crater"), others.own_best("crater")) == ([best], [])
    assert (others.is_finished("crater"), others.medal("crater")) == (False, None)
    assert others.ghost(level_map) == ()


def test_a_run_and_a_ghost_open_whole():
    run = FORMAT.read(FIXTURES / "final_hope/v1/saves/final-hope/daily.json")
    assert (str(run.day), run.cleared, run.points, run.upgrades) == (
        "2027-01-21",
        2,
        9100,
        ("pack",),
    )
    ghost = read_ghost(FIXTURES / "final_hope/v1/exports/crater.ghost")
    assert (ghost.name, ghost.points, ghost.trail[1]) == ("ORA", 6480, (799, 201))


def test_a_run_of_version_2_goes_on_by_the_rules_that_it_holds():
    run = FORMAT.read(FIXTURES / "final_hope/v2/saves/final-hope/endless.json")
    assert (run.cleared, run.points, run.losses, len(run.upgrades)) == (2, 1830, 1, 1)
    assert list(check_level(RunProgression(run.rules).level_map(run))) == []


def test_a_run_of_version_2_keeps_retired_upgrades_that_it_holds_or_was_offered():
    run = FORMAT.read(FIXTURES / "final_hope/v2-choosing/saves/final-hope/endless.json")
    progression = RunProgression(run.rules)
    offers = progression.offers(run)
    assert list(offers) == ["cable", "pack", "boots"]
    assert str(offers["pack"].upgrade.text) == "You carry more on each trip."
    rules = progression.level_map(run.with_upgrade("cable")).level.rules
    assert (rules.theft, rules.spark_power, rules.reach, rules.dashes) == (13, 7, 106, 0)


def test_a_run_of_version_1_keeps_a_retired_upgrade():
    path = FIXTURES / "final_hope/v1/saves/final-hope/daily.json"
    run = FORMAT.decode(path.read_bytes().replace(b'"pack"', b'"lock"'), path)
    progression = RunProgression(RunRules.read(Library(), is_daily=True))
    assert progression.level_map(run).level.rules.theft == 13


def test_a_run_of_version_3_keeps_its_build():
    run = FORMAT.read(FIXTURES / "final_hope/v3/saves/final-hope/endless.json")
    rules = RunProgression(run.rules).level_map(run).level.rules
    assert (rules.dashes, rules.dash_length, rules.dash_burst) == (1, 280, 150)
