"""`check` finds what is wrong with effects, at its line, and leaves sound ones in peace."""

import pytest

from spacewar_arcade.games.spacewar.content.themes import load_theme

THEME = """name: Deep
extends: frontier
weapons:
  drill: {name: Drill, kind: beam, damage: 8, range: 3, effects: [{give: flooding, turns: 3}]}
  tube: {name: Tube, kind: device, ammunition: 2, effects: [{spawn: fish, pilot: seeker, turns: 4}]}
races:
  fish: {name: Fish, picture: a.png, weapons: [], abilities: [trial]}
  boat: {name: Boat, picture: a.png, weapons: [drill, tube], abilities: [lamprey]}
abilities:
  flooding:
    name: Flooding
    when: always
    triggers: [{after: turn, effects: [{damage: 6}]}]
  lamprey:
    name: Lamprey
    when: always
    triggers: [{after: hit, effects: [{repair: 5}, {damage: 10, to: other, if: {has: flooding}}]}]
  trial:
    name: Trial
    %s
"""
LAST_LINE = len(THEME.splitlines())
MISSION = """name: M
ships:
  - {id: me, race: boat, side: 1, pilot: player, at: [1, 1]}
  - {id: foe, race: boat, side: 2, pilot: none, at: [5, 5]%s}
%s
"""


@pytest.fixture
def theme(firing_range, write):
    picture = firing_range.library.find("themes/range/a.png").read_bytes()
    write("themes/deep/a.png", "").write_bytes(picture)
    return lambda text="when: always": write("themes/deep/theme.yaml", THEME % text)


def after(moment, effect):
    return f"triggers: {{after: {moment}, effects: {effect}}}"


def test_sound_effects_draw_no_warning(run, theme):
    assert "Warnings: 0" in run("check", theme())[1]


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        ("{give: floding}", "no ability “floding” (did you mean “flooding”?)"),
        ("{weapons: [drill, tub]}", "no weapon “tub” (did you mean “tube”?)"),
        ("{spawn: fsh}", "no race “fsh” (did you mean “fish”?)"),
        ("{terrain: opn}", "no terrain “opn” (did you mean “open”?)"),
        ("{say: Hi, speaker: ora}", "no speaker “ora”"),
        ("{damage: 1, to: enemys}", "(did you mean “enemies”?)"),
        ("{damage: 1, if: {not: {has: lampray}}}", "(did you mean “lamprey”?)"),
    ],
)
def test_an_unknown_id_is_an_error(run, theme, effect, why):
    code, out, _ = run("check", theme(after("turn", effect)))
    assert (code, why in out, f"theme.yaml:{LAST_LINE}:" in out) == (1, True, True)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (after("hit", "{repair: 1}"), "only while the ship holds fire; see"),
        (after("turn", "{damage: 1, to: other}"), "reaches nobody"),
        (after("turn", "{damage: 1, within: 2}"), "only the ship itself"),
        (after("turn", "{damage: 1, if: {variable: air}}"), "nothing sets the variable “air”"),
        (after("turn", "[{add: {air: 1}}, {damage: 1, if: {variable: air}}]"), None),
        (after("start", "{spawn: fish}"), "sets itself off"),
        (after("start", "{spawn: boat}"), None),
        (after("destroyed", "{spawn: fish, if: {not: {has: flooding}}}"), None),
        (after("collision", "{push: 1}"), "sets itself off"),
        (after("hurt", "{give: trial}"), "“when” is left out"),
        ("when: idle\n    " + after("hurt", "{give: trial}"), None),
        ("disarms: true\n    " + after("hurt", "{give: trial}"), None),
        ("\n  spare: {name: S, when: always, " + after("turn", "{repair: 1}}"), "no ship has or"),
    ],
)
def test_a_doubtful_ability_draws_a_warning(run, theme, text, why):
    code, out, _ = run("check", theme(text))
    assert (code, (why or "Warnings: 0") in out) == (0, True)


@pytest.mark.parametrize(("speed", "why"), [(0.2, "before the turn ends"), (9, "Warnings: 0")])
def test_a_projectile_must_reach_its_range_in_time(run, firing_range, speed, why):
    path = firing_range.theme(f"kind: projectile, damage: 5, range: 8, speed: {speed}")
    assert why in run("check", path)[1]


def test_a_theme_may_lean_on_its_missions(run, theme, write):
    path = theme(after("turn", "{damage: 1, to: foe, if: {variable: alarm}}"))
    events = "events: {turns: 2, effects: {set: {alarm: 1}}}"
    write("themes/deep/missions/m.yaml", MISSION % ("", events))
    assert "Errors: 0. Warnings: 0" in run("check", path)[1]


@pytest.mark.parametrize(
    ("foe", "text", "code", "why"),
    [
        (", weapons: [dril]", "", 1, "m.yaml:4: error: there is no weapon “dril”"),
        (", weapons: [lance], orders: {fire: lance, at: [1, 1]}", "", 0, "Warnings: 0"),
        (", weapons: [lance], orders: {fire: drill, at: [1, 1]}", "", 1, "no weapon “drill”"),
        ("", "events: {turns: 1, effects: {damage: 1, to: fo}}", 1, "did you mean “foe”"),
        ("", "events: {turns: 1, effects: {terrain: open, at: [50, 1]}}", 1, "outside the field"),
        ("", "events: {turns: 1, say: Hi, speaker: ora}", 1, "no speaker “ora”"),
        ("", "win: {variable: loot, at_least: 1}", 0, "nothing sets the variable"),
        (
            "",
            "win: {variable: key, at_least: 2}\nevents: {hit: foe, effects: {set: {key: 1}}}",
            0,
            "m.yaml:5: warning: this condition can never hold",
        ),
        ("", "win: {ship: me, reaches: [12, 1]}\nlimit: 1", 0, "cannot be won"),
        (
            "",
            "win: {ship: me, reaches: [12, 1]}\nlimit: 1\n"
            "events: {turns: 0, effects: {push: 9, toward: south}}",
            0,
            "Warnings: 0",
        ),
    ],
)
def test_a_mission_is_checked(run, theme, write, foe, text, code, why):
    theme()
    result = run("check", write("themes/deep/missions/m.yaml", MISSION % (foe, text)))
    assert (result[0], why in result[1]) == (code, True)


BORROWER = """name: Other
borrow: [deep/boat]
"""


def test_a_borrowed_ship_brings_all_that_its_effects_name(theme, write, library):
    theme(
        after("destroyed", "[{terrain: oil}, {add: {spills: 1}}, {say: Oh, speaker: ora}]")
        + "\nterrain: {oil: {name: Oil, symbol: O}}"
        + "\nvariables: {spills: {start: 4}}\nspeakers: {ora: {name: Ora}}"
    )
    base = "name: Base\nabilities: {flooding: {name: Tide}}\nterrain: {ore: {name: O, symbol: O}}"
    write("themes/shallow/theme.yaml", base)
    write("themes/other/theme.yaml", BORROWER + "extends: shallow")
    other = load_theme(library, "other")
    assert list(other.races) == ["boat", "fish"]
    assert other.weapons["drill"].effects[0].give == "deep.flooding"
    assert other.abilities["lamprey"].triggers[0].effects[1].checks[0].has == "deep.flooding"
    assert str(other.abilities["flooding"].name) == "Tide"
    assert (other.terrain["ore"].symbol, other.terrain["oil"].symbol) == ("O", "a")
    assert (other.variables["spills"].start, list(other.speakers)) == (4, ["ora"])


def test_a_borrowed_weapon_costs_the_lenders_status(theme, write, library):
    theme()
    costly = "name: Costly\nextends: deep\nweapons: {drill: {cost: {flooding: 1}}}"
    write("themes/costly/theme.yaml", costly)
    write("themes/shallow/theme.yaml", "name: Base\nabilities: {flooding: {name: Tide}}")
    write("themes/other/theme.yaml", BORROWER.replace("deep", "costly") + "extends: shallow")
    assert load_theme(library, "other").weapons["drill"].cost == {"costly.flooding": 1}


def test_what_an_effect_names_is_removed_together_with_it(run, theme, write):
    theme()
    heir = "name: Heir\nextends: deep\nraces: {fish: null}\nabilities: {trial: null}\n"
    assert "no race “fish”" in run("check", write("themes/heir/theme.yaml", heir))[1]
    heir += "weapons: {tube: {effects: [{reload: true}]}}"
    assert "Errors: 0. Warnings: 0" in run("check", write("themes/heir/theme.yaml", heir))[1]
