"""`requires`, however it is written, and the names that its warnings give."""

import json

import pytest


@pytest.fixture
def mod(tmp_path):
    def mod(name, manifest, file="assets/wordlists/NAME.txt", text="kettle\nspoon"):
        folder = tmp_path / "downloads" / name
        path = folder / file.replace("NAME", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        (folder / "mod.yaml").write_text(manifest, "utf-8")
        return folder

    return mod


@pytest.mark.parametrize(
    ("written", "read", "is_met"),
    [
        ("[pots > 1.2]", "pots > 1.2", True),
        ("[pots>1.10]", "pots > 1.10", False),
        ("pots < 2", "pots < 2", True),
        ("pots ≤ 1.9", "pots <= 1.9", False),
        ("pots == 1.10", "pots == 1.10", True),
        ("pots = 1.1", "pots == 1.1", False),
        ("[pots >= 1.2, < 2]", "pots >= 1.2, < 2", True),
        ("[pots >= 1.2, != 1.10]", "pots >= 1.2, != 1.10", False),
        ("pots>=1.2,<1.5", "pots >= 1.2, < 1.5", False),
        ("pots (>= 1.2 and < 2)", "pots >= 1.2, < 2", True),
        ("pots 1.2 - 1.9", "pots >= 1.2, <= 1.9", False),
        ("pots ~= 1.2", "pots ~= 1.2", True),
        ("pots ^1.2", "pots >= 1.2, == 1.*", True),
        ("pots 1.x", "pots == 1.*", True),
        ("pots v1.2", "pots >= 1.2", True),
        ("pots >= 1,11", "pots >= 1.11", False),
        ("{pots: 1.2}", "pots >= 1.2", True),
        ("{pots: 2}", "pots >= 2", False),
        ("{pots: '>=1, <1.5'}", "pots >= 1, < 1.5", False),
        ("{pots}", "pots", True),
        ("\n  - pots: '*'", "pots", True),
        ("[{id: pots, version: 1.11}]", "pots >= 1.11", False),
    ],
)
def test_versions_are_compared_as_written(run, mod, written, read, is_met):
    run("install", mod("pots", "version: 1.10"))
    pans = mod("pans", f"requires: {written}")
    assert json.loads(run("show", pans / "mod.yaml")[1])["requires"] == [read]
    code, _, warned = run("install", pans)
    assert code == 0
    assert warned == "" if is_met else "“pans” needs the mod “pots” in version" in warned


def test_several_mods_and_a_name_with_a_number(run, mod):
    pans = mod("pans", "requires:\n  Unit 2\n  pots >= 1, < 3\n  week-1.5; lids")
    required = json.loads(run("show", pans / "mod.yaml")[1])["requires"]
    assert required == ["Unit 2", "pots >= 1, < 3", "week-1.5", "lids"]


@pytest.mark.parametrize("written", ["pots >= new", "[< 2]", "{pots: {a: b}}", "pots <> 1"])
def test_a_requirement_that_cannot_be_read_is_an_error(run, mod, written):
    code, out, _ = run("check", mod("pans", f"name: Pans\nrequires: {written}"))
    assert code == 1
    assert "mod.yaml:2: error:" in out
    assert "is no requirement" in out


def test_a_bare_greater_than_sign_asks_for_quotes(run, mod):
    assert "put quotes" in run("check", mod("pans", "requires:\n  pots: >= 1.2"))[1]


def test_an_upgrade_names_the_mod_that_it_leaves_behind(run, mod):
    run("install", mod("pots", "version: 1.10"))
    run("install", mod("pans", "requires: pots < 2"))
    told = run("install", mod("pots", "version: 2.0"))[1]
    assert "“pans” needs the mod “pots” in version < 2, but pots 2.0 is installed" in told


@pytest.mark.parametrize("command", ["install", "pack"])
def test_a_warning_names_a_mod_that_gives_no_name(run, mod, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "“pans” needs the mod “pots”" in run(command, mod("pans", "requires: pots"))[2]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("missions/a.yaml", "name: A"),
        ("maps/a.yaml", "name: A"),
        ("campaigns/a.yaml", "name: A"),
        ("locale/de/LC_MESSAGES/messages.po", 'msgid "Crab"\nmsgstr "Krabbe"\n'),
    ],
)
def test_an_add_on_names_its_missing_theme(run, mod, file, text):
    told = run("install", mod("more", "name: More", f"themes/reef/{file}", text))[2]
    assert "adds to the theme “reef”, which is not installed" in told
    assert "THEME" not in told


@pytest.mark.parametrize("folder_name", ["theme", "the", "s"])
def test_a_loose_mission_is_told_its_place(run, tmp_path, folder_name):
    loose = tmp_path / folder_name / "a.yaml"
    loose.parent.mkdir()
    loose.write_text("kind: mission")
    assert "as themes/THEME/missions/a.yaml" in run("check", loose)[1]
