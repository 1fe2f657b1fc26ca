import json
import shutil
from datetime import date
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.reader import read_character
from spacewar_arcade.games.spacewar.career_files import Career, character_files, path_for
from spacewar_arcade.games.spacewar.lineup import Slot
from spacewar_arcade.games.spacewar.rules.turns import RULES
from spacewar_arcade.storage.problems import ProblemError
from tests.helpers import FIXTURES, PROVING, proving, ship, state_of

ORIGINAL = (FIXTURES / "original.chr").read_text("utf-8")
DAY = date(2026, 5, 6)
REUSING_FOLDERS = settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25
)


def cadet(name="Ora"):
    return progress.new_character(name, name, "proving", proving(), "plain")


@pytest.fixture
def read(write):
    return lambda text: read_character(PROVING, write("saves/characters/ora.chr", text))


def test_a_file_in_the_originals_format_opens_whole(run, folder):
    shutil.copytree(FIXTURES / "mod", folder / "mods/proving")
    code, out, err = run("show", FIXTURES / "original.chr")
    expected = {"name": "Ora Finch", "ship": "007", "xp": 5000, "rank": "lieutenant jg"}
    expected |= {"bonus_points": 4, "games": 8, "average_points": 612.5, "torpedoes_hit": 11}
    expected |= {"kills": {"ghost": 3, "sentry": 1, "vanished": 2}}
    assert (code, err, {key: json.loads(out)[key] for key in expected}) == (0, "", expected)


def test_its_battle_setup_is_understood(read):
    slots = progress.slots_of(proving().rules, read(ORIGINAL).character)
    assert slots == [Slot("bot", "ghost", 2), Slot(), Slot("sentry")]


@pytest.mark.parametrize(
    ("old", "new", "line", "why"),
    [
        ("shields: 130", "shields: 135", 19, "steps of 10"),
        ("shields: 130", "shields: 90", 19, "from 100 to 360"),
        ("engine: 6", "engine: 11", 9, "from 5 to 10"),
        ("xp: 5000", "xp: lots", 25, "whole number"),
        ("kills-ghost: 3", "kills-ghost: -3", 11, "at least 0"),
        ("- null", "- [a, b, c, d]", 7, "an opponent is written"),
        ("xp: 5000", "xp: 5000\nversion: 2", 26, "newer release"),
    ],
)
def test_a_fault_has_its_line(read, old, new, line, why):
    with pytest.raises(ProblemError, match=why) as raised:
        read(ORIGINAL.replace(old, new))
    assert [problem.line for problem in raised.value.problems] == [line]


def test_more_upgrades_than_any_rank_gives_are_impossible(read):
    text = ORIGINAL.replace("shields: 130", "shields: 360").replace("torpedo: 30", "torpedo: 120")
    with pytest.raises(ProblemError, match="19: error: the upgrades cost 61"):
        read(text.replace("phasers: 30", "phasers: 100"))


def test_a_captain_whom_the_original_demoted_keeps_its_upgrades(read):
    found = read(ORIGINAL.replace("xp: 5000", "xp: -40"))
    assert (found.character.shields, progress.bonus_points(found.rules, found.character)) == (
        130,
        0,
    )
    assert [problem.severity for problem in found.warnings] == ["warning"]


def test_a_replacement_theme_loses_nothing(read):
    found = read(ORIGINAL.replace("theme: proving", "theme: gone"))
    assert found.needs_replacement
    moved = progress.moved_to(found.character, "proving", proving(), "random")
    assert moved == read(ORIGINAL).character


def test_saving_keeps_comments_unknown_keys_and_edits_made_meanwhile(read, home):
    character = read("# my best\nmotto: 2026-13-45x\n" + ORIGINAL).character
    career = Career(home, path_for(home, "ORA"), character)
    career.path.write_text(career.path.read_text("utf-8").replace("'007'", "Edited"), "utf-8")
    career.change(character.but(xp=6000))
    assert career.path.read_text("utf-8").startswith("# my best\nmotto: 2026-13-45x\n")
    assert read_character(PROVING, career.path).character == character.but(xp=6000, ship="Edited")


def test_a_file_spoilt_meanwhile_is_kept(home):
    career = Career.begin(home, cadet())
    career.path.write_text("name: [", "utf-8")
    career.change(career.character.but(xp=5))
    assert career.path.with_name("Ora.chr.kept-1").read_text("utf-8") == "name: ["
    assert read_character(PROVING, career.path).character.xp == 5


NAMES = [
    "a/b",
    "..",
    "CON",
    "nul.txt",
    "007",
    "Zo: 7",
    "Жанна",
    "null",
    "~",
    "a\\b",
    "#1 'x' \"y\"",
    "{0}",
]


@pytest.mark.parametrize("name", NAMES)
def test_any_name_is_safe(home, name):
    careers = [Career.begin(home, cadet(name)) for _ in range(2)]
    assert sorted(career.path for career in careers) == sorted(character_files(home))
    for path in character_files(home):
        assert read_character(PROVING, path).character == cadet(name)
        assert path.name.split(".")[0].upper() not in ("", "CON", "NUL")
        assert not set(path.name) & set('<>:"/\\|?*')


@REUSING_FOLDERS
@given(st.data())
def test_a_mangled_character_is_refused_or_survives_a_save(read, home, data):
    start = data.draw(st.integers(0, len(ORIGINAL)))
    junk = data.draw(st.text("[]{}:,-&*!#'\" \n0a~", max_size=3))
    try:
        found = read(ORIGINAL[:start] + junk + ORIGINAL[start + data.draw(st.integers(0, 6)) :])
    except ProblemError:
        return
    career = Career(home, path_for(home, "ora"), found.character)
    career.change(found.character.but(games=99))
    assert read_character(PROVING, career.path).character == career.character


@pytest.mark.parametrize(("xp", "rank"), [(-5, 0), (1499, 0), (1500, 1), (799_999, 9), (10**9, 10)])
def test_a_rank_comes_at_its_threshold(xp, rank):
    assert progress.rank_of(proving().rules, xp) == rank


def test_points_are_spent_within_limits_and_come_back():
    rules, admiral = proving().rules, cadet().but(xp=800_000)
    for part in ("engine", "shields", "torpedo", "phasers"):
        for _ in range(30):
            admiral = progress.upgraded(rules, admiral, part, 1)
    assert (admiral.engine, admiral.shields, admiral.torpedo, admiral.phasers) == (10, 360, 120, 25)
    for _ in range(9):
        admiral = progress.upgraded(rules, admiral, "engine", -1)
    assert (admiral.engine, progress.bonus_points(rules, admiral)) == (5, 5)


def finished(*ships, **options):
    state = state_of(*ships, **options)
    for seat, (*_, order) in enumerate(ships):
        state, _ = RULES.play(state, seat, order, Random(0))
    return RULES.observe(state, 0)


def test_a_battle_counts_once_and_a_reset_keeps_experience():
    shooter = ship("plain", (7, 2), action="torpedo", target=(7, 6), shields=40)
    won = finished(shooter, ship("healer", (7, 6), shields=9))
    veteran = cadet().but(games=1, average_points=40, average_shields=100, xp=40)
    after = progress.after_battle(veteran, won, "one", DAY)
    assert (after.xp, after.games, after.average_points, after.average_shields) == (600, 2, 300, 70)
    assert (after.kills, after.torpedoes_hit, after.recent[0].result) == ({"healer": 1}, 1, "won")
    assert progress.after_battle(after, won, "one", DAY) == after
    reset = progress.without_statistics(after)
    assert (reset.xp, reset.games, reset.kills, reset.recent) == (600, 0, {"healer": 0}, ())


def test_friendly_fire_never_lowers_experience():
    bomb, ally = ship("plain", (7, 2), action="self-destruct"), ship("plain", (7, 3), shields=1)
    lost = finished(bomb, ally, ship("healer", (1, 1)), teams=True)
    after = progress.after_battle(cadet().but(xp=1500), lost, "one", DAY)
    assert (after.xp, after.recent[0].points) == (1500, -60)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("xp: 5000", "xp: 5000\nstarted: 2026-02-30"),
        ("xp: 5000", "xp: 5000\n---"),
        ("'007'", "2026-13-45"),
        ("'007'", "+5"),
        ("'007'", "True"),
        ("average points", "%YAML 1.1\n---\naverage points"),
    ],
)
def test_an_oddly_written_file_saves_and_reads_back_the_same(read, home, old, new):
    career = Career(home, path_for(home, "ora"), read(ORIGINAL.replace(old, new)).character)
    career.change(career.character.but(games=99))
    assert read_character(PROVING, career.path).character == career.character
    kept = "".join(path.read_text("utf-8") for path in career.path.parent.iterdir())
    assert ("2026-02-30" in kept) == ("2026-02-30" in new)


def test_an_edit_that_a_save_would_undo_is_kept_in_a_copy(home):
    career = Career.begin(home, cadet())
    career.path.write_text(career.path.read_text("utf-8").replace("xp: 0", "xp: 9000"), "utf-8")
    career.change(career.character.but(pixel_perfect=True))
    assert home.notices == []
    career.change(career.character.but(xp=500))
    assert "xp: 9000" in career.path.with_name("Ora.chr.kept-1").read_text("utf-8")
    assert "a copy was kept" in str(home.notices[0])


def test_a_replacement_theme_gives_no_free_upgrades():
    moved = progress.moved_to(cadet().but(shields=300, torpedo=100), "proving", proving(), "plain")
    assert moved == cadet()


def test_save_as_keeps_a_battle_that_it_finds_in_its_place(home, write):
    stray = write("saves/spacewar/z.json", "a battle")
    assert Career.begin(home, cadet()).save_as(path_for(home, "z"))
    assert stray.with_name("z.json.kept-1").read_text("utf-8") == "a battle"


@pytest.mark.slow
def test_check_finds_characters_in_a_moved_saves_folder(run, write):
    write("spacewar.ini", "saves_folder = elsewhere\n")
    write("elsewhere/characters/Bad.CHR", "name: [")
    assert "Bad.CHR:1: error" in run("check")[1]
