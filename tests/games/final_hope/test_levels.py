import json
import re
import shutil
from itertools import product

import numpy as np
import pytest
from PIL import Image, ImageDraw

from spacewar_arcade.games.final_hope.bots.trials import autoplay
from spacewar_arcade.games.final_hope.content.level_draft import LevelDraft
from spacewar_arcade.games.final_hope.content.levels import find_level_map, load_shelf, missions_in
from spacewar_arcade.games.final_hope.content.mask_file import read_mask
from spacewar_arcade.games.final_hope.rules.levels.model import Patrol, Sparks
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface, cells_of
from tests.helpers import ROOT


@pytest.mark.slow
def test_the_autopilot_wins_gold_on_every_shipped_level_and_the_timers_tighten(run):
    code, out, _errors = run("sim", "final-hope", "--json")
    levels = json.loads(out)["levels"]
    assert (code, len(levels), levels[1]["name"]) == (0, 17, "First Light")
    assert {(level["finished"], level["medal"]) for level in levels} == {(True, "gold")}
    spare = [level["seconds_left"] / level["time"] for level in levels]
    assert spare[1] > 0.65 > 0.35 > spare[8] == min(spare[:9])


def test_shipped_levels_are_clean_larger_than_a_screen_and_need_several_loads(library):
    shelf = load_shelf(library)
    level_maps = [find_level_map(library, id)[0] for id in missions_in(shelf)]
    assert (len(level_maps), shelf.problems, library.warnings) == (16, [], [])
    assert all(level_map.width > 2000 and level_map.height > 1000 for level_map in level_maps)
    assert all(level_map.level.quota > level_map.level.rules.pack for level_map in level_maps[:8])
    assert [level_map.level.after for level_map in level_maps] == [None, *missions_in(shelf)[:-1]]


def ring(x, y):
    return lambda pen: pen.ellipse((x - 26, y - 26, x + 26, y + 26), None, "black", 3)


def narrows(gap, colour="black"):
    def paint(pen):
        pen.rectangle((150, 0, 160, 200), colour)
        pen.rectangle((150, 100, 160, 99 + gap), "white")

    return paint


def speckles(pen):
    for x, y in np.random.default_rng(1).integers(0, 300, (40_000, 2)):
        pen.point((x, y), "black")


@pytest.mark.parametrize(
    ("keys", "line", "said"),
    [
        (
            {"paint": lambda pen: pen.rectangle((40, 90, 60, 110), "black")},
            6,
            "start is inside rock",
        ),
        ({"paint": lambda pen: pen.rectangle((52, 90, 60, 110), "blue")}, 6, "start is too near"),
        ({"start": [500, 100]}, 6, "start is off the mask"),
        ({"start": [50]}, 6, "a place is written [x, y]"),
        ({"paint": ring(30, 30)}, 7, "relay cannot be reached"),
        ({"paint": ring(270, 30)}, 8, "well cannot be reached"),
        ({"paint": narrows(6)}, 8, "well cannot be reached"),
        (
            {"quota": 305, "sparks": [{"at": [90, 90]}]},
            5,
            "quota of 305: the wells and sparks in reach hold 304",
        ),
        ({"crates": [[0, 0]]}, 9, "inside rock"),
        ({"scale": 20}, 3, "6,000 by 4,000 points"),
        ({"paint": speckles}, 3, "too speckled"),
        ({"mask": "none.png"}, 3, "there is no file “none.png”"),
        ({"rules": {"run_sped": 3}}, 9, "did you mean “run_speed”"),
        ({"rules": 3}, 9, "“rules” must be followed"),
        ({"medals": {"gold": 1, "silver": 2, "bronze": 3}}, 9, "gold needs the most"),
        ({"version": 2}, 9, "newer release"),
    ],
)
def test_check_names_the_line_of_a_fault(run, level, keys, line, said):
    path = level(**keys)
    code, out, _errors = run("check", path)
    assert code == 1
    assert re.search(rf"yard.yaml:{line}: error: .*{re.escape(said)}", out), out


def test_a_spark_out_of_reach_is_only_a_warning(run, level):
    code, out, _errors = run("check", level(ring(150, 150), sparks=[{"at": [150, 150]}]))
    assert code == 0
    assert "yard.yaml:9: warning: not all of these sparks" in out


@pytest.mark.parametrize(
    "keys",
    [
        {"paint": narrows(7)},
        {"paint": narrows(1, "red")},
        {"paint": narrows(14), "boulders": [[155, 107]]},
        {"paint": lambda pen: pen.rectangle((0, 0, 300, 200), "cyan")},
        {"wells": [], "sparks": [{"at": [150, 100], "count": 30, "radius": 60}]},
        {"wells": [{"at": [52, 40], "power": 120}], "start": [42, 44]},
        {"scale": 1.5},
        {"rules": {"pack": 30}, "time": 200, "wells": [{"at": [90, 60], "power": 200}]},
    ],
)
def test_the_autopilot_finishes_levels_it_has_never_seen(level, library, keys):
    assert autoplay(find_level_map(library, str(level(**keys)))[0]).phase == "won"


def test_sim_plays_a_file_and_tells_of_a_level_it_cannot_finish(run, level):
    code, out, _errors = run("sim", "final-hope", "--level", level(time=2), "--json")
    (one,) = json.loads(out)["levels"]
    assert (code, one["name"], one["finished"], one["seconds_left"]) == (0, "Yard", False, 0)


def test_a_bad_level_is_refused_before_a_window_opens(run, level):
    code, _out, errors = run("play", "final-hope", "--level", "3-quary")
    assert (code, "did you mean “3-quarry”" in errors) == (1, True)
    code, _out, errors = run("play", "final-hope", "--level", level(quota=999))
    assert (code, "yard.yaml:5: error: too little power" in errors) == (1, True)


@pytest.mark.parametrize("suffix", ["png", "jpg"])
def test_off_and_antialiased_colours_leave_no_seam_of_a_third_kind(tmp_path, suffix):
    paints = {kind: np.abs(np.subtract(kind.paint, (24, 9, 31))) for kind in Surface}
    for one in Surface:
        for other in list(Surface)[:one]:
            large = Image.new("RGB", (160, 160), tuple(paints[one]))
            ImageDraw.Draw(large).ellipse((30, 30, 130, 130), tuple(paints[other]))
            path = tmp_path / f"mask.{suffix}"
            large.reduce(4).save(path, quality=95, subsampling=0)
            cells = cells_of(read_mask(path, 4), 4)[2:-2, 2:-2]
            assert set(cells.ravel()) == {one, other}
            assert (cells == other).sum() == pytest.approx(np.pi * 12.6**2, rel=0.06)


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGBA", "LA", "I;16"])
def test_a_mask_reads_alike_however_it_was_saved(tmp_path, mode):
    rock = np.zeros((40, 40), bool)
    rock[5:10, 5:20] = True
    if mode == "I;16":
        image = Image.fromarray(np.where(rock, 3000, 65535).astype(np.uint16))
    elif mode.endswith("A"):  # black paint on a clear layer
        image = Image.fromarray(np.dstack((rock * 0, rock * 255)).astype(np.uint8)).convert(mode)
    else:
        image = Image.fromarray(~rock).convert("RGB").convert(mode)
    image.save(tmp_path / "mask.png")
    cells = cells_of(read_mask(tmp_path / "mask.png", 4), 4)[::-1]
    assert (cells == np.where(rock, Surface.ROCK, Surface.SOIL))[2:-2, 2:-2].all()


def test_a_mod_changes_only_the_rules_it_lists(write, library, level):
    write("rules/final_hope/standard.yaml", "pack: 70\nrun_cost: 9\n")
    rules = find_level_map(library, str(level(rules={"run_cost": 1})))[0].level.rules
    assert (rules.pack, rules.run_cost, rules.walk_speed) == (70, 1, 175)


def test_a_loose_file_keeps_its_scores_apart_from_an_installed_namesake(library, level):
    installed, loose = level(folder="assets/levels"), level()
    assert find_level_map(library, str(installed))[0].id == "yard"
    assert find_level_map(library, str(loose))[0].id.startswith("file/yard/")


def test_the_level_in_the_guide_can_be_won(write, library):
    guide = (ROOT / "docs/final-hope-levels.md").read_text("utf-8")
    path = write("drafts/crater.yaml", re.search("```yaml\n(.*?)```", guide, re.S)[1])
    shutil.copy(ROOT / "tests/fixtures/final_hope/v1/assets/levels/crater.png", path.parent)
    assert autoplay(find_level_map(library, str(path))[0]).phase == "won"
    assert library.warnings == []


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"lamps": [[9, 9], [900, 9]]}, "this is off the mask"),
        ({"signs": [{"at": [9, 900], "text": "Hi"}]}, "this is off the mask"),
        ({"drones": [{"route": [[9, 9], [900, 9]]}]}, "this is off the mask"),
        ({"medals": {"gold": 60, "silver": 2, "bronze": 1}}, "gold must be less than 60"),
    ],
)
def test_what_a_player_would_never_see_is_a_warning(run, level, keys, said):
    code, out, _errors = run("check", level(**keys))
    assert code == 0
    assert re.search(rf"yard.yaml:9: warning: .*{said}\n", out), out


@pytest.mark.parametrize(("size", "scale"), [((1152, 648), 3), ((1920, 1080), 2), ((24, 16), 8)])
def test_a_mask_of_the_wrong_size_is_told_a_scale_that_fits(run, level, size, scale):
    path = level()
    Image.new("RGB", size, "white").save(path.with_suffix(".png"))
    assert f"try the line “scale: {scale}”" in run("check", path)[1]


@pytest.mark.parametrize(
    ("change", "marked"),
    [
        ({"start": (1, 1)}, [(1, 1)]),
        ({"relay": (1, 150)}, [(1, 150)]),
        ({"quota": 900}, [(200, 160)]),
        ({"crates": ((100, 100), (1, 9))}, [(1, 9)]),
        ({"lamps": ((900, 9),)}, [(900, 9)]),
        ({"sparks": (Sparks(at=(100, 100), to=(1, 100), count=2),)}, [(1, 100)]),
        ({"drones": (Patrol(route=((9, 9), (500, 9))),)}, [(500, 9)]),
    ],
)
def test_a_finding_has_the_places_of_what_it_is_about(library, change, marked):
    draft = LevelDraft.blank(library, "Yard").but(**change)
    [finding] = draft.findings
    assert list(finding.at) == draft.level_map.places(marked)


def findings_of(library, level, paint):
    level(paint, folder="assets/levels")
    return LevelDraft.of(library, "assets/levels/yard.yaml").findings


def test_a_speckled_mask_is_marked_where_it_is_worst(level, library):
    def speckle_the_right(pen):
        pen.point([(x, y) for x in range(100, 300) for y in range(x % 2, 200, 2)], "black")

    [finding] = findings_of(library, level, speckle_the_right)
    [place] = finding.at
    assert "too speckled" in str(finding.why)
    assert 400 < place.x < 1200


def test_of_too_many_brittle_walls_the_smallest_is_marked(level, library):
    def paint_walls(pen):
        for x, y in product(range(100, 200, 10), range(50, 150, 10)):
            pen.rectangle((x, y, x + 4, y + 4), "red")
        pen.point((250, 100), "red")

    [finding] = findings_of(library, level, paint_walls)
    assert finding.at == [(1002, 398)]
