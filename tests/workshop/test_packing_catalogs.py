"""A packed catalog gives nothing away of the mods that stay at home."""

import zipfile
from pathlib import Path

import polib
import pytest

pytestmark = pytest.mark.slow

FLEET = "name: Hushed River\nships: [{name: Submarine, letter: S, length: 3}]"
THEME = "extends: pocket\nname: Hushed Stars\n"


@pytest.fixture
def catalog(run, write):
    """It is started while an unpublished mod is installed, and translates some of that."""
    write("mods/hushed/rules/battleships/hushed.yaml", FLEET)
    write("mods/hushed/themes/hushed/theme.yaml", THEME)
    path = Path(run("new", "language", "it")[1].splitlines()[0])
    entries = polib.pofile(path)
    entries.find("Hushed River").msgstr = "Fiume hushed"
    entries.find("Hushed Stars").msgstr = "Stelle hushed"
    entries.find("Submarine", msgctxt="data").msgstr = "Sommergibile"
    entries.find("Settings").msgstr = "Opzioni"
    guess = entries.find("Paused")
    guess.msgstr = "Hushed"
    guess.previous_msgid = "Hushed pause"
    guess.flags.append("fuzzy")
    entries.append(polib.POEntry(msgctxt="data", msgid="Hushed Lake", msgstr="Lago", obsolete=True))
    entries.save()
    return path


def packed(run, path, tmp_path):
    code, _printed, warnings = run("pack", path, "-o", tmp_path / "out.zip")
    assert code == 0
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}, warnings


def test_other_mods_are_left_out_and_the_translators_file_is_untouched(run, catalog, tmp_path):
    before = catalog.read_bytes()
    files, warnings = packed(run, catalog, tmp_path)
    text = files["locale/it/LC_MESSAGES/messages.po"]
    assert "hushed" not in text.lower()
    assert ("Sommergibile" in text, "Opzioni" in text) == (True, True)
    assert "2 translations were left out" in warnings
    assert catalog.read_bytes() == before


def test_a_mod_keeps_its_own_text(run, catalog, write, tmp_path):
    write("mods/other/rules/battleships/other.yaml", FLEET)
    mod = write("mods/other/locale/it/LC_MESSAGES/messages.po", catalog.read_bytes()).parents[3]
    text = packed(run, mod, tmp_path)[0]["locale/it/LC_MESSAGES/messages.po"]
    assert ("Fiume hushed" in text, "Stelle" in text, "fleet hushed" in text) == (
        True,
        False,
        False,
    )


def test_a_required_mods_text_is_packed(run, catalog, write, tmp_path):
    write("mods/other/mod.yaml", "name: Other\nrequires: [hushed]\n")
    mod = write("mods/other/locale/it/LC_MESSAGES/messages.po", catalog.read_bytes()).parents[3]
    assert "Stelle hushed" in packed(run, mod, tmp_path)[0]["locale/it/LC_MESSAGES/messages.po"]


def test_another_themes_catalog_is_packed_only_by_itself(run, catalog, folder, tmp_path):
    own = Path(run("new", "language", "it", "--theme", "hushed")[1].splitlines()[0])
    assert "hushed" not in str(packed(run, folder, tmp_path)[0]).lower()
    (tmp_path / "out.zip").unlink()
    assert "Stelle hushed" in str(packed(run, own, tmp_path)[0])
