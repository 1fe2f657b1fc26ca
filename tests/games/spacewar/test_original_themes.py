import shutil

import pytest
from PIL import Image

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.storage.folders import BUILT_IN
from tests.helpers import link

THEME = """phasers: [255, 0, 0]
torpedo: [0, 0, 255]
Races:
  moth: moth.ship
  newt: ../other/newt.ship
Special:
  sentry: ../other/sentry.ship
  small: [moth, newt]
"""
TEXT = """<theme-pond>
Pond Life
<moth>
Moth
<newt>
Newt
<special-option-small>
Something small
<faction-name-moth>
The >moth< Kingdom
<victory-quote-moth>
To the light!
<draw-quote-pond>
Still waters.
<captain-names-moth>
Luna
Atlas
"""


@pytest.fixture
def pond(tmp_path):
    data = tmp_path / "game/data"
    pond, other = data / "themes/pond", data / "themes/other"
    for place in (pond, other):
        place.mkdir(parents=True)
        picture = Image.new("RGB", (9, 9), (255, 0, 255))
        picture.putpixel((4, 0), (255, 0, 254))
        picture.save(place / "Ship.PNG")
    ship = "image: ship.png\ncolorkey: [255, 0, 255]\n"
    five = [[n, 0, 0] for n in range(5)]
    (pond / "moth.ship").write_text(
        f"{ship}specials: [cloaking]\ncloaked: ship.png\nphasers: {five}", "utf-8"
    )
    (other / "newt.ship").write_text(
        f"{ship}specials: [regeneration, ablative]\ntorpedo: [1, 2, 3]", "utf-8"
    )
    (other / "sentry.ship").write_text(f"{ship}specials: [sentry]", "utf-8")
    (pond / "theme").write_text(THEME, "utf-8")
    (data / "English.txt").write_text(TEXT, "utf-8", newline="\r\n")
    return pond


@pytest.mark.parametrize("zipped", [False, True])
def test_it_converts_whole_and_is_played(run, pond, home, tmp_path, zipped):
    given = shutil.make_archive(tmp_path / "old", "zip", pond.parents[2]) if zipped else pond
    code, _, errors = run("install", given)
    assert (code, errors) == (0, "")
    shutil.rmtree(pond.parents[2])
    library = Library.of(home.folders)
    theme = load_theme(library, "pond")
    moth, newt = theme.races["moth"], theme.races["newt"]
    texts = theme.name, theme.draw_quote, moth.faction, moth.victory_quote, *moth.captains
    assert (
        "|".join(map(str, texts))
        == "Pond Life|Still waters.|The Moth Kingdom|To the light!|Luna|Atlas"
    )
    assert (len(moth.phasers), newt.torpedo, theme.torpedo) == (5, (1, 2, 3), (0, 0, 255))
    assert (newt.abilities, theme.groups["small"].races) == (
        ("regeneration", "ablative"),
        ("moth", "newt"),
    )
    for name in (moth.picture, moth.cloaked_picture, theme.sentry.picture):
        with Image.open(library.find(name)) as picture:
            assert picture.getchannel("A").getbbox() == (4, 0, 5, 1)
    assert run("sim", "spacewar", "--theme", "pond", "--sentries", 1, "--games", 2)[0] == 0


def test_the_themes_own_text_wins(run, pond, home):
    (pond / "English.txt").write_text("<moth>\nMiller\n", "utf-8")
    run("install", pond)
    assert str(load_theme(Library.of(home.folders), "pond").races["moth"].name) == "Miller"


@pytest.mark.parametrize("way", ["path", "link"])
def test_nothing_is_read_outside_the_data_folder(run, pond, folder, way):
    outside = shutil.copy(pond / "Ship.PNG", pond.parents[2] / "private.png")
    if way == "link":
        link(pond / "link.png", outside)
    (pond / "moth.ship").write_text(
        f"image: {'link.png' if way == 'link' else '../../../private.png'}", "utf-8"
    )
    code, _, errors = run("install", pond)
    assert (code, "moth.ship:1: error" in errors, "outside" in errors) == (1, True, True)
    assert not list(folder.glob("mods/*"))


@pytest.mark.parametrize("zipped", [False, True])
def test_it_hides_a_built_in_theme_only_by_force(run, pond, tmp_path, zipped):
    sbiti = pond.rename(pond.with_name("sbiti"))
    given = shutil.make_archive(tmp_path / "old", "zip", pond.parents[2]) if zipped else sbiti
    code, _, errors = run("install", given)
    assert (code, "hide the built-in themes/sbiti" in errors) == (1, True)
    assert run("install", given, "--force")[0] == 0


def test_it_brings_the_originals_sounds_and_its_own(run, pond, home):
    for path, name in ((pond.parents[1] / "sound/Explode.WAV", "hit"), (pond / "hit.wav", "cloak")):
        path.parent.mkdir(exist_ok=True)
        shutil.copy(BUILT_IN / f"assets/sounds/{name}.wav", path)
    assert run("install", pond)[0] == 0
    library = Library.of(home.folders)
    sounds = load_theme(library, "pond").sounds
    assert [library.find(name).read_bytes() for name in (sounds.explosion, sounds.hit)] == [
        (BUILT_IN / f"assets/sounds/{name}.wav").read_bytes() for name in ("hit", "cloak")
    ]
