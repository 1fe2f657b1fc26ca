"""`check` is silent about the game's own files, and says which keys it knows."""

import zipfile

import pytest

from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.net.settings import remember


@pytest.mark.slow
def test_nothing_that_the_game_writes_is_warned_of(run, home, folder, write):
    remember(home, name="Ada", last_address="127.0.0.1:4000", last_code="ABCD")
    home.change(language="en", volume=50)
    for game in GAMES.values():
        home.change_game_settings(game.id, game.options)
    write("exports/3b.csv", "Pupil,Words,Solved\n,1,1\n")
    write("removed-mods/old/rules/battleships/half.yaml", "name: Half done")
    assert (folder / "settings/network.cfg").exists()
    for named in ((), (folder,), (folder / "settings/network.cfg",)):
        assert "Errors: 0. Warnings: 0." in run("check", *named)[1]


@pytest.mark.parametrize(
    ("name", "text", "known"),
    [
        ("themes/frontier/missions/m.yaml", "zzqq: 1", "win_all"),
        ("themes/t/theme.yaml", "name: T\nzzqq: 1", "terrain"),
        ("themes/t/theme.yaml", "name: T\nweapons: {gun: {zzqq: 1}}", "damage"),
        ("assets/levels/l.yaml", "rules: {zzqq: 1}", "second_points"),
        ("mod.yaml", "zzqq: 1", "requires"),
        ("settings/spacewar.cfg", "zzqq = 1", "pixel_perfect"),
        ("settings/network.cfg", "zzqq = 1", "last_address"),
        ("rules/words/r.ini", "zzqq=1", "Lexicon"),
        ("saves/characters/c.chr", "zzqq: 1", "ship"),
    ],
)
def test_an_unknown_key_that_is_like_no_other_lists_them_all(run, write, name, text, known):
    lines = run("check", write(name, text))[1].splitlines()
    complaint = next(line for line in lines if "unknown key “zzqq”" in line)
    assert known in complaint.partition("(known: ")[2]


@pytest.mark.parametrize("command", ["show", "check", "install", "pack"])
@pytest.mark.parametrize("name", ["notes.docx", "notes.pdf", "notes", "notes.yaml"])
def test_only_a_yaml_file_of_no_known_kind_gets_advice_about_yaml(run, tmp_path, command, name):
    path = tmp_path / name
    if name.endswith(".docx"):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("word/document.xml", "<document/>")
    else:
        path.write_text("title: Notes\n")
    code, out, err = run(command, path)
    assert code == 1
    assert "no content was recognised here" in out + err
    assert ("YAML" in out + err) == name.endswith(".yaml")
