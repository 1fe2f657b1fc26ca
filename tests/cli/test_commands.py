import json
import shutil
import subprocess
import sys

import pytest

from spacewar_arcade import __version__
from spacewar_arcade.cli.context import CommandContext
from tests.helpers import FIXTURES

PROVING = FIXTURES / "mod/themes/proving"


def test_version(run):
    assert run("--version") == (0, f"spacewar-arcade {__version__}\n", "")


@pytest.mark.slow
def test_all_built_in_content_is_clean(run):
    code, out, _ = run("check", "--json")
    assert (code, json.loads(out)["problems"]) == (0, [])
    assert json.loads(out)["files"] > 10


@pytest.mark.slow
def test_check_finds_a_fault_in_an_installed_mod(run, write):
    path = write("mods/a/assets/emitters/x.yaml", "count: 1\ntime: 1\nvelocity: 1\nsprad: 3\n")
    code, out, _ = run("check", "--json")
    message = "unknown key “sprad” (did you mean “spread”?)"
    problem = {"path": str(path), "line": 4, "severity": "error", "message": message}
    assert (code, json.loads(out)["problems"]) == (1, [problem])
    assert run("check", path)[1].startswith(f"{path}:4: error: {message}\n")


def test_a_theme_is_read_wherever_it_lies(run, tmp_path):
    loose = shutil.copytree(PROVING, tmp_path / "Mein Thema [é]")
    renamed = shutil.copy(loose / "theme.yaml", loose / "other.YML")
    for path in (PROVING, PROVING / "theme.yaml", loose, renamed):
        code, out, _ = run("show", path)
        shown = json.loads(out)
        assert (code, shown["name"], shown["races"]["ghost"]["phasers"]) == (
            0,
            "Proving Ground",
            ["#ff0000"],
        )


@pytest.mark.parametrize(
    ("arguments", "code", "why"),
    [
        ("show nowhere.yaml", 1, "no such file"),
        ("sim spacewar --bots classic,clasic", 1, "did you mean “classic”"),
        ("sim spacewar --bots classic", 1, "two to twelve seats"),
        ("sim spacewar --theme base", 1, "no races"),
        ("sim spacewar --sentries 3", 1, "third and fourth"),
        ("play spacewar --theme nope", 1, "no theme “nope”"),
        ("play spacewar --race nope", 1, "no race “nope”"),
        ("play spacewar --language xx", 1, "no language"),
        ("sim spacewar --games 0", 2, "--games"),
        ("play chess", 2, "chess"),
        ("sim", 2, "Usage"),
    ],
)
def test_bad_input_gets_a_message_and_its_exit_code(run, arguments, code, why):
    result = run(*arguments.split())
    assert result[:2] == (code, "")
    assert why in result[2]


def test_a_file_of_no_known_kind_is_an_error(run, write):
    assert run("check", write("notes.yaml", "a: 1\n"))[0] == 1
    assert "did you mean “skin”" in run("check", write("notes.yaml", "kind: skn\n"))[1]


@pytest.mark.slow
def test_sim_repeats_with_its_seed(run):
    results = [
        json.loads(
            run(
                "sim",
                "spacewar",
                "--bots",
                "classic,classic",
                "--games",
                12,
                "--seed",
                seed,
                "--json",
            )[1]
        )
        for seed in (3, 3)
    ]
    assert results[0] == results[1]
    assert sum(results[0]["wins"]) + results[0]["draws"] == results[0]["games"] == 12


def test_paths_follow_the_home_variable(run, folder):
    assert json.loads(run("paths", "--json")[1])["saves"] == str(folder / "saves")


@pytest.mark.parametrize("arguments", ["--help", "check", "sim spacewar --games 1"])
@pytest.mark.slow
def test_only_a_window_imports_arcade(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "spacewar_arcade", *arguments.split()]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"arcade", "pyglet"}


def test_balance_has_every_pair_of_races(run, folder):
    shutil.copytree(PROVING, folder / "themes/proving")
    (folder / "themes/duo").mkdir()
    theme = "name: Duo\nborrow: [proving/plain, proving/furious]\n"
    theme += "abilities: {fury: {damage_dealt: 0}}\n"
    (folder / "themes/duo/theme.yaml").write_text(theme, "utf-8")
    arguments = ("sim", "spacewar", "--theme", "duo", "--balance", "--games", 4)
    balance = json.loads(run(*arguments, "--json")[1])["balance"]
    assert balance["plain"]["furious"] > 0.5 > balance["furious"]["plain"]
    assert "Furious" in run(*arguments)[1]


def test_a_fault_is_json_too_when_json_is_asked_for(run):
    for arguments in (("sim", "spacewar", "--theme", "nope"), ("show", "x" * 300)):
        code, out, _ = run(*arguments, "--json")
        assert (code, json.loads(out)["problems"][0]["severity"]) == (1, "error")


@pytest.mark.parametrize(
    "flags", ["--theme frontier --mission ore-train", "--theme frontier --sides 1,1,2,2"]
)
def test_play_takes_flags_that_describe_other_than_two_players(run, monkeypatch, flags):
    opened = []
    monkeypatch.setattr(CommandContext, "open_window", lambda _self, *given: opened.append(given))
    assert (run("play", "spacewar", *flags.split())[0], len(opened)) == (0, 1)
    assert run("play", "spacewar", "--theme", "frontier", "--map", "all")[0] == 1
