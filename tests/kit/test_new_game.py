"""`new game` and the guide lead to packages that work once they are really installed."""

import ast
import importlib
import json
import os
import re
import subprocess
import sys

import pytest

from spacewar_arcade.content.scaffolds import EXAMPLES
from spacewar_arcade.workshop.new_game import new_game
from tests.helpers import ROOT
from tests.support.packages import GUIDE, follow_tutorial, pip_install
from tests.support.tour.packaged import reach_card

KIT = ("spacewar_arcade.kit", "spacewar_arcade.kit.views")


def test_it_prints_its_folder_first_and_overwrites_nothing(tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    code, out, _errors = run("new", "game", 'Bête "noire" 2')
    folder = tmp_path / "bete-noire-2"
    assert (code, out.splitlines()[0]) == (0, str(folder))
    assert "spacewar-arcade play bete-noire-2" in out
    source = (folder / "game_bete_noire_2/__init__.py").read_text("utf-8")
    texts = [node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)]
    assert 'Bête "noire" 2' in texts
    assert "exists already" in run("new", "game", "bete-noire-2", "--real-time")[2]
    assert run("new", "skin", "dusk", "--real-time")[0] == 2


@pytest.mark.parametrize("name", ["Hangman", "Words two", "Шашки", "..", "nul"])
def test_a_name_that_gives_no_usable_id_is_refused(tmp_path, monkeypatch, run, name):
    here = tmp_path / "here"
    here.mkdir()
    monkeypatch.chdir(here)
    assert run("new", "game", name)[0] == 1
    assert list(here.iterdir()) == []


@pytest.mark.parametrize("module", KIT)
def test_the_guide_lists_every_name_offered(module, display):
    section = GUIDE.read_text("utf-8").split(f"### `{module}`")[1].split("\n#")[0]
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", section, re.M))
    listed = set(re.findall(r"`(\w+)[`(\[]", first_cells))
    assert listed == set(importlib.import_module(module).__all__)


def test_the_examples_import_only_the_kit():
    sources = [path.read_text("utf-8") for path in (EXAMPLES / "games").rglob("*.py")]
    sources.append(GUIDE.read_text("utf-8"))
    imported = re.findall(r"(?:from|import) (spacewar_arcade\S*)", "\n".join(sources))
    assert set(imported) == set(KIT)


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    parent = tmp_path_factory.mktemp("projects")
    stones, _game_id = new_game(parent, "Last stone")
    coins, _game_id = new_game(parent, "Coin roll", is_real_time=True)
    return [stones, coins, follow_tutorial(parent)]


@pytest.fixture(scope="module")
def site(projects, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    pip_install(site, *projects)
    return site


def python(site, *arguments, folder=None):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(site)])}
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, cwd=folder or site.parent, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
def test_their_own_tests_pass(projects, site):
    for project in projects:
        assert "2 passed" in python(site, "-m", "pytest", "-q", folder=project)


@pytest.mark.slow
def test_the_rules_need_no_arcade(site):
    program = "import sys, game_four_in_a_row, game_coin_roll; print('arcade' in sys.modules)"
    assert python(site, "-c", program) == "False\n"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["last-stone", "four-in-a-row"])
def test_sim_plays_them_on_all_cores(site, game):
    flags = ["--games", "20", "--rules", "long", "--json"]
    result = json.loads(python(site, "-m", "spacewar_arcade", "sim", game, *flags))
    assert result["wins"][0] >= 15


@pytest.mark.slow
def test_a_bot_in_a_file_plays_them(site, tmp_path):
    bot = tmp_path / "leftmost.py"
    bot.write_text("def first(seen, rng):\n    return seen.moves[0]\n")
    flags = ["--bots", f"normal,{bot}:first", "--games", "2", "--json"]
    result = json.loads(python(site, "-m", "spacewar_arcade", "sim", "four-in-a-row", *flags))
    assert sum(result["wins"]) + result["draws"] == 2


@pytest.mark.slow
def test_the_window_plays_them(site, use_sites, launch):
    from arcade import key

    use_sites(site)
    driver = launch()
    for game, control in (("last-stone", "take-{}"), ("four-in-a-row", "{}-0")):
        reach_card(driver, game)
        driver.click(f"play-{game}")
        driver.click("start")
        board = driver.screen
        while driver.screen is board:
            if board.seen.moves:
                driver.click(control.format(board.seen.moves[0]))
            driver.wait(0.5)
        assert len(driver.home.scores.results(game)) == 1

    driver.open_game("coin-roll", seed=1)
    driver.click("start")
    driver.send("on_key_press", key.RIGHT, 0)
    driver.until(lambda: "start" in driver.controls)
    (result,) = driver.home.scores.results("coin-roll")
    assert result.points >= 100
