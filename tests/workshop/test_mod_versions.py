"""A mod's life: its manifest, new versions, requirements, the order, and removal."""

import json
import zipfile

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.support.tour import hangman, pilot
from tests.support.tour.workshop import open_item

LIST = "assets/wordlists/fruit.txt"


@pytest.fixture
def mod(tmp_path):
    def mod(name, manifest=None, **files):
        files = files or {LIST: f"# title: {name}\napple\npear\n"}
        for file, text in (files | ({"mod.yaml": manifest} if manifest else {})).items():
            path = tmp_path / name / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        return tmp_path / name

    return mod


def order(folder):
    return [root.name for root in Library.of(Home(Folders.under(folder)).folders).roots[1:-1]]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (("fruit-1.9", None), ("fruit-1.10", None)),
        (("fruit", None), ("Fruit_v2 (1)", None)),
        (("fruit-1.9", None), ("basket", "Name: Fruit\nVersion: 1.10")),
        (("a", "id: f\nname: Old\nversion: 1.9"), ("b", "id: f\nname: New\nversion: 1.10")),
        (("a", "name: F\nversion: 2.0-beta"), ("b", "name: F\nversion: v2")),
    ],
)
def test_a_newer_version_replaces_the_older_and_an_older_needs_force(run, mod, folder, old, new):
    assert run("install", mod(*old))[0] == run("install", mod(*new))[0] == 0
    assert order(folder) == [new[0]]
    assert not (folder / "removed-mods").exists()
    code, _, errors = run("install", mod(*old))
    assert (code, "--force" in errors, order(folder)) == (1, True, [new[0]])
    assert run("install", mod(*old), "--force")[0] == 0
    assert order(folder) == [old[0]]


def test_numbered_mods_with_other_content_are_no_versions(run, mod, folder):
    for name in ("unit-1.1", "unit-1.2", "week-1", "week-2"):
        own = LIST if "week" in name else f"assets/wordlists/{name}.txt"
        assert run("install", mod(name, **{own: "apple\npear"}))[0] == 0
    assert order(folder) == ["unit-1.1", "unit-1.2", "week-1", "week-2"]


def test_of_two_versions_that_lie_side_by_side_the_newer_is_played(write, folder):
    for name in ("fruit-1.10", "fruit-1.9"):
        write(f"mods/{name}/{LIST}", "apple")
    assert order(folder) == ["fruit-1.9", "fruit-1.10"]


def test_install_says_which_of_two_mods_is_played(run, mod):
    run("install", mod("zoo"))
    assert "played: Mod: zoo." in run("install", mod("farm"))[1]


def test_a_requirement_is_named_and_loads_first(run, mod, folder):
    sail = mod("sail", "name: Sail\nrequires: [wind >= 1.2]")
    code, _, errors = run("install", sail)
    assert (code, f"{sail / 'mod.yaml'}:2: warning" in errors, "“wind”" in errors) == (
        0,
        True,
        True,
    )
    run("install", mod("wind-1.1"))
    assert "version 1.2 or later" in run("check", "sail")[1]
    run("install", mod("wind-1.2"))
    assert order(folder) == ["wind-1.2", "sail"]
    assert "Warnings: 0" in run("check", "sail")[1]
    assert "“Sail” needs the mod “wind”" in run("uninstall", "wind")[1]


@pytest.mark.parametrize("by_upgrade", [False, True])
def test_what_the_user_edited_is_never_deleted(run, mod, folder, by_upgrade):
    run("install", mod("fruit-1.9"))
    (folder / "mods/fruit-1.9" / LIST).write_text("quince\nplum", "utf-8")
    said = run("install", mod("fruit-2.0")) if by_upgrade else run("uninstall", "fruit")
    kept = folder / "removed-mods/fruit-1.9"
    assert ((kept / LIST).read_text("utf-8"), str(kept) in said[1]) == ("quince\nplum", True)
    assert order(folder) == ["fruit-2.0"] * by_upgrade


def test_uninstall_takes_only_a_mods_name(run, mod, folder):
    run("install", mod("fruit"))
    assert "did you mean “fruit”" in run("uninstall", "friut")[2]
    assert (run("uninstall", "..")[0], run("uninstall", "")[0], order(folder)) == (1, 1, ["fruit"])
    assert (run("uninstall", "FRUIT")[0], order(folder)) == (0, [])


def test_pack_writes_a_manifest_only_where_there_is_none(run, mod, tmp_path):
    for name, manifest in (("fruit-1.10", None), ("own", "name: Mine # kept\n")):
        run("pack", mod(name, manifest), "-o", tmp_path)
        with zipfile.ZipFile(tmp_path / f"{name}.zip") as packed:
            assert packed.read("mod.yaml").decode() == (
                manifest or 'name: "fruit"\nversion: "1.10"\n'
            )


@pytest.mark.parametrize(
    ("manifest", "code", "said"),
    [
        ("name: A\nversion: final", 1, ":2: error: a version is written like 1.2"),
        ("name: A\nauther: B", 0, "did you mean “author”"),
        ("name: A\nformat: 2", 1, "newer release"),
        ("name: 007\nlicense: MIT\nauthor: [A, B]\ndescription:\nrequires:", 0, "Warnings: 0"),
    ],
)
def test_check_reads_the_manifest(run, mod, manifest, code, said):
    result = run("check", mod("a", manifest))
    assert (result[0], said in result[1]) == (code, True)


@pytest.mark.slow
def test_commands_take_an_installed_id(run, write, tmp_path):
    run("new", "theme", "whales")
    assert json.loads(run("show", "whales")[1])["kind"] == "theme"
    assert run("check", "whales", "animals")[0] == run("pack", "whales", "-o", tmp_path)[0] == 0
    run("new", "fleet", "whales")
    assert "--kind" in run("show", "whales")[2]
    assert json.loads(run("show", "whales", "--kind", "fleet")[1])["kind"] == "fleet"
    assert "no catalog for “it”" in run("merge", "it")[2]
    path = write("locale/pt_BR/LC_MESSAGES/messages.po", 'msgid "Settings"\nmsgstr "Ajustes"\n')
    assert run("merge", "pt-br")[1].startswith(f"{path}: 1 of ")


@pytest.mark.parametrize("stray", ["notes.txt", "ideas for later.txt"])
def test_stray_notes_are_no_word_list(run, mod, folder, stray):
    beside = (
        {"fruit.txt": "apple\npear"} if stray == "notes.txt" else {"sky/theme.yaml": "name: Sky"}
    )
    code, _, errors = run("install", mod("loose", **beside, **{stray: "buy milk\nfix ships"}))
    assert (code, "taken for notes" in errors) == (0, True)
    assert not (folder / "mods/loose/assets/wordlists" / stray).exists()


@pytest.mark.parametrize("version", ["2", "1.2"])
def test_a_theme_with_a_version_is_told_where_a_mods_goes(run, write, version):
    said = run("check", write("themes/sky/theme.yaml", f"name: Sky\nversion: {version}"))[1]
    assert all(words in said for words in (":2: error", "file’s format", "mod.yaml"))


@pytest.mark.slow
def test_games_under_way_go_on_after_an_upgrade(launch, run, mod):
    def version(number, race, words):
        theme = f"name: Sky\nextends: frontier\nraces:\n  {race}: {{name: A, picture: {ship}}}"
        return mod(f"sky-{number}", **{LIST: words, "themes/sky/theme.yaml": theme})

    ship = "../../assets/images/icon.png"
    run("install", version("1.9", "kite", "banana\ncherry"))
    driver = launch()
    hangman.open_menu(driver, "fruit", 1)
    driver.click("play")
    word = hangman.secret(driver)
    driver.type(word[0])
    driver.open_game("spacewar", 1, theme="sky", race="kite")
    pilot.start_battle(driver)
    pilot.enter_order(driver, pilot.charge(driver.screen.seen))
    pilot.finish_turn(driver)
    assert run("install", version("1.10", "gull", "kiwi\nlime"))[0] == 0
    driver = launch()
    driver.click("continue-hangman")
    assert (hangman.secret(driver), driver.screen.seen.board.guessed) == (word, word[0])
    driver.window.go_home()
    driver.click("continue-spacewar")
    assert (driver.screen.seen.turn, driver.screen.seen.me.identity.race) == (2, "kite")


def test_the_mods_screen_shows_orders_and_removes_a_mod(launch, run, mod, folder):
    run("install", mod("a", "name: Apples\nauthor: Ann\nversion: 1.2\nrequires: gone"))
    run("install", mod("b"))
    driver = launch()
    open_item(driver, "mod.yaml", "a")
    assert all(text in driver.reads() for text in ("Apples 1.2", "Ann", "“gone”"))
    driver.click("later")
    assert order(folder) == ["b", "a"]
    assert driver.window.library.find(LIST).is_relative_to(folder / "mods/a")
    driver.click("uninstall")
    driver.click("yes")
    assert (order(folder), driver.window.library.roots[1].name) == (["b"], "b")
