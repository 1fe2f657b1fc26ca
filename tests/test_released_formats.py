"""What earlier releases stored must open whole. Never change a sample; add one."""

import json
import shutil
from collections import Counter
from datetime import date

import pytest

from spacewar_arcade import i18n
from spacewar_arcade.content.appearance.emitters import load_emitter
from spacewar_arcade.content.appearance.skins import load_skin
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import load_language
from spacewar_arcade.engine.bots import choice_of, play_out
from spacewar_arcade.engine.replays import load_replay, replay_text_of
from spacewar_arcade.engine.rules import ALL
from spacewar_arcade.engine.saves import load_match
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign import run_store
from spacewar_arcade.games.spacewar.career.reader import read_character
from spacewar_arcade.games.spacewar.content.lessons import load_lessons
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.game import GAME as SPACEWAR
from spacewar_arcade.games.spacewar.lineup import Slot, slots_in
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.wording.damage_log import turn_log
from spacewar_arcade.storage.home import Home
from tests.helpers import FIXTURES


@pytest.fixture
def v1(folder):
    shutil.copytree(FIXTURES / "v1", folder)
    return Home()


def test_version_1_checks_clean(v1, run):
    assert run("check")[1].endswith("Errors: 0. Warnings: 0.\n")


def test_version_1_settings_and_scores(v1):
    assert (v1.general.values.skin, v1.display.values.font_size, v1.problems) == ("dusk", 115, [])
    best = v1.scores.best("spacewar")
    assert (best.points, best.won, best.day) == (740, True, date(2026, 12, 25))


def test_version_1_instant_action(v1):
    last = v1.game_settings("spacewar", BattleOptions)
    assert (last.theme, last.race, last.teams, v1.notices) == ("comets", "comet", True, [])
    assert slots_in(last) == [Slot("bot", "dart", bot="hard"), Slot(), Slot("sentry")]


def test_version_1_content(v1):
    library = Library.of(v1.folders)
    theme = load_theme(library, "comets")
    assert (theme.rules.field.rows, list(theme.races)) == (10, ["dart", "comet"])
    assert theme.rules.points.victory == 600
    assert load_skin(library, "dusk").radius == 2
    assert load_emitter(library, "sparks").count == 7
    assert str(load_lessons(library)[-1].mission.name) == "Extra"
    i18n.use(load_language(library, "eo"))
    assert (i18n._("Play"), str(theme.races["comet"].name)) == ("Ludi", "Kometo")


def test_version_1_character(v1):
    found = read_character(Library.of(v1.folders), v1.folders.characters / "Ora.chr")
    character = found.character
    assert (character.name, character.xp, character.torpedo, found.warnings) == (
        "Ora",
        1740,
        35,
        (),
    )
    assert character.battle_settings == (True, ("ensign", "dart", "hard"), None, ("sentry",))
    assert (character.kills, character.recent[0].points) == ({"dart": 2}, 740)


def test_version_1_match_continues(v1):
    match = load_match(SPACEWAR, v1.folders.saves / "spacewar.json")
    assert (len(match.history(ALL)), match.to_act) == (4, {1, 2})
    assert [ship.shields for ship in match.observe(ALL).ships] == [75, 112, 86, 185]
    assert len(play_out(match, [SPACEWAR.bot("easy")] * 3).scores) == 4
    assert replay_text_of(match)  # so today's rules come to the same positions


def test_a_version_2_match_continues():
    match = load_match(SPACEWAR, FIXTURES / "spacewar/v2-match.json")
    assert (len(match.log), len(match.history(ALL)), match.to_act) == (6, 3, {0, 1})
    assert play_out(match, [SPACEWAR.bot("easy")] * 2).scores
    assert replay_text_of(match)


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_a_spacewar_replay_opens_and_tells_its_turns(version):
    replay = load_replay(TURN_GAMES, FIXTURES / f"spacewar/{version}-replay.json")
    match = replay.match
    turns = match.history(ALL)
    assert all(turn_log(match.observe(ALL), turn) for turn in turns)
    assert replay.states[-1] == match.state
    for seat, ship in enumerate(match.state.ships):
        fired = Counter(f.action for turn in turns for f in turn.flights if f.seat == seat)
        assert {own: use.fired for own, use in ship.tally.uses.items()} == {
            own: count for own, count in fired.items() if own in match.setup.theme.weapons
        }
    assert any(hit.cause == "weapon" and hit.source for turn in turns for hit in turn.hits)


def test_a_version_1_manifest(run):
    shown = json.loads(run("show", FIXTURES / "manifest/v1/mods/whales/mod.yaml")[1])
    assert (shown["id"], shown["author"], shown["version"]) == ("star-whales", "Zoë", "1.10")
    assert len(shown["requires"]) == 2


def test_the_first_theme_with_effects_checks_clean(run):
    assert run("check", FIXTURES / "effects/v1/themes/deep")[1].endswith("Warnings: 0.\n")


def test_the_first_match_with_effects_continues():
    match = load_match(SPACEWAR, FIXTURES / "effects/v1/saves/spacewar.json")
    _boat, jelly, fish = match.state.ships
    assert [(status.ability, status.turns) for status in jelly.outfit.statuses] == [("flooding", 2)]
    assert (jelly.shields, fish.identity.race) == (86, "fish")
    match.play(0, choice_of(SPACEWAR.bot("easy"), match.observe(0), match.bot_random(0)))
    assert match.state.ships[1].shields <= 80  # It is still flooding.


def test_the_first_run_at_a_shop_continues():
    run = run_store.FORMAT.read(FIXTURES / "effects/v1/saves/spacewar/campaign@deep@market.json")
    assert (run.phase, run.taken, run.offer) == ("shop", ("ears",), ("plates",))
    assert [status.ability for status in run.fleet[0].outfit.statuses] == ["listening"]
    assert runs.take(run, "plates").variables == {"shells": 5}
