"""With a hundred mods, a screen reads the files that it shows, and few others."""

import pytest

from spacewar_arcade.content.headings import FileHeading, read_heading
from spacewar_arcade.content.yaml import yaml_reader
from spacewar_arcade.net.settings import remember

MISSION = """name: Errand
ships:
  - {id: me, race: harrier, side: 1, pilot: player}
  - {race: kiln, side: 2, pilot: easy}
"""
FLEET = "name: Fleet\nships: [{name: Raft, letter: A, length: 2}]"


@pytest.fixture
def mods(write):
    for number in range(100):
        theme = f"mods/m{number}/themes/t{number:02}"
        write(f"{theme}/theme.yaml", f"name: Theme {number}\nextends: frontier\nmusic: null")
        write(f"{theme}/missions/errand.yaml", MISSION)
        write(f"{theme}/campaigns/tour.yaml", "name: Tour\nstages: [{missions: errand}]")
        write(f"mods/m{number}/rules/battleships/f{number:02}.yaml", FLEET)


@pytest.fixture
def parsed(monkeypatch, folder):
    """The user's files that have been parsed whole."""
    paths, parse = set(), yaml_reader.parse_yaml

    def counting(text, path, name):
        if path.is_relative_to(folder):
            paths.add(path)
        return parse(text, path, name)

    monkeypatch.setattr(yaml_reader, "parse_yaml", counting)
    return paths


@pytest.mark.parametrize(
    ("way", "choice", "last"),
    [
        (("play-spacewar", "more", "instant"), "theme", "t99"),
        (("play-spacewar", "more", "missions"), "theme", "t99"),
        (("play-spacewar", "more", "editor"), "theme", "t99"),
        (("play-spacewar", "more", "career", "new"), "theme", "t99"),
        (("friend", "host-spacewar"), "theme", "t99"),
        (("play-battleships", "more"), "fleet", "f99"),
        (("play-spacewar", "more", "campaigns"), "campaign-t99/tour", None),
    ],
)
@pytest.mark.slow
def test_a_screen_offers_every_mod_and_reads_hardly_any(launch, mods, parsed, way, choice, last):
    driver = launch()
    remember(driver.home, bind="127.0.0.1", port=0)
    for key in way:
        driver.click(key)
    driver.wait(1)
    if last:
        assert last in driver.controls[choice].values
    else:
        driver.choose("page", driver.controls["page"].values[-1])
        driver.click(choice)
        assert driver.screen.loaded.theme_id == "t99"
    assert len(parsed) <= 3


def test_a_theme_that_turns_out_broken_is_named_and_passed_over(launch, mods, write):
    write("mods/m0/themes/t00/theme.yaml", "name: First\norder: 41\nextends: frontier\nmusik: 1")
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("instant")
    driver.click("theme", 0.9)
    assert driver.controls["theme"].value == "frontier"
    assert "1 theme is disabled" in driver.reads()
    driver.click("theme", 0.9)
    assert driver.controls["theme"].value == "sail"


@pytest.mark.slow
def test_the_mods_screen_checks_a_page_at_a_time(launch, mods, parsed):
    driver = launch()
    driver.click("mods")
    driver.until(lambda: all(item.reading for item in driver.screen.items[:150]))
    driver.wait(1)
    assert len(parsed) <= 150
    driver.click("page", 0.9)
    assert "item-m45/themes/t45/theme.yaml" in driver.controls


def test_many_levels_are_read_behind_a_progress_bar(launch, write, parsed):
    for number in range(60):
        write(f"assets/levels/l{number}.yaml", f"name: Level {number}")
    driver = launch()
    driver.open_game("final-hope")
    assert not parsed
    assert "Reading your mods" in driver.reads()
    driver.until(lambda: driver.screen.game_id == "final-hope")
    assert len(parsed) == 60


@pytest.mark.parametrize(
    "text",
    [
        "order: 7\nraces:\n  a:\n    name: Inner\n# name: Old\nname: Far  Reach # new\n",
        "name: >\n  Far\n\n  Reach\norder:\n  7\n",
        "---\n'name': Far Reach\norder : 7",
        "{name: Far Reach, order: 7}",
        "  name: Far Reach\n  order: 7",
        "description: &same Far Reach\nname: *same\norder: 7",
        "\ufeffname: Far Reach\r\norder: 7\r\n",
    ],
)
def test_a_heading_is_that_of_the_whole_file(write, library, text):
    write("themes/far/theme.yaml", text)
    heading = read_heading(library, "themes/far/theme.yaml", FileHeading)
    assert (heading.name.source, heading.name.domain) == ("Far Reach", "themes/far")
    assert heading.order == 7
