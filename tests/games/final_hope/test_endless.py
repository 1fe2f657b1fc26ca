import json
from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from spacewar_arcade.api import Library, ProblemError
from spacewar_arcade.games.final_hope.endless.run import EndlessRun, RunProgression, RunRules
from spacewar_arcade.games.final_hope.rules.levels.checks import check_level
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.games.final_hope.rules.tuning import Tuning
from spacewar_arcade.games.final_hope.views.playing.upgrade_numbers import NAMES, upgrade_numbers

OWN = "rules/final_hope/endless/standard.yaml"


@pytest.mark.parametrize("cleared", [0, 1, 2, 9, 40, 95])
def test_a_generated_level_is_sound_and_has_every_kind_of_ground(cleared):
    level_map = RunProgression(RunRules.read(Library(), False)).level_map(
        EndlessRun("run", 7, None, cleared=cleared)
    )
    assert (list(check_level(level_map)), set(np.unique(level_map.cells))) == ([], set(Surface))


def test_a_seed_repeats_a_level_and_later_ones_are_harder():
    rules = RunProgression(RunRules.read(Library(), False))
    first, again, other, later = (
        rules.level_map(EndlessRun("run", seed, None, cleared=n))
        for seed, n in ((1, 0), (1, 0), (2, 0), (1, 12))
    )
    assert first.fingerprint == again.fingerprint != other.fingerprint
    assert first.level == again.level
    assert later.level.quota > first.level.quota
    assert len(later.level.drones) > len(first.level.drones)


@pytest.mark.slow
def test_the_autopilot_finishes_generated_levels(run):
    code, out, _errors = run("sim", "final-hope", "--generated", 4, "--seed", 2, "--json")
    assert (code, [level["finished"] for level in json.loads(out)["levels"]]) == (0, [True] * 4)


def test_upgrades_change_the_rules_and_are_offered_until_they_run_out():
    rules, run = RunProgression(RunRules.read(Library(), False)), EndlessRun("run", 1, None)
    plain, better = (rules.level_map(one).level for one in (run, run.with_upgrade("pack", "watch")))
    assert (better.rules.pack, better.time) == (120, plain.time + 6)
    while offers := rules.offers(run):
        run = replace(run.with_upgrade(min(offers)), cleared=run.cleared + 1)
    assert len(run.upgrades) == sum(upgrade.most for upgrade in rules.plan.upgrades.values())


def test_a_mod_changes_the_endless_mode_but_not_the_daily_run(write, library):
    write(OWN, "first: {quota: 300}\n")
    run = EndlessRun.new(None, date(2027, 1, 1))
    assert [
        RunProgression(RunRules.read(library, daily)).level_map(run).level.quota
        for daily in (False, True)
    ] == [300, 150]
    write(OWN, "upgrades:\n  pack:\n    adds: {pak: 5}\n")
    with pytest.raises(ProblemError, match=r":3: .*pack"):
        RunProgression(RunRules.read(library, False))


def test_a_run_opens_with_the_tools_and_offers_their_upgrades_only_to_who_holds_them():
    rules = RunProgression(RunRules.read(Library(), False))
    assert set(rules.offers(EndlessRun("run", 5, None, cleared=1))) == {"dash", "throw", "field"}
    offered = set()
    for seed in range(40):
        offered |= set(rules.offers(EndlessRun("run", seed, None, upgrades=("dash",))))
    assert "coil" in offered
    assert not offered & {"sling", "lens", "lock"}


def test_a_combination_comes_once_with_its_last_part():
    rules = RunProgression(RunRules.read(Library(), False))
    run = EndlessRun("run", 1, None, upgrades=("dash",))
    offer = rules.offer(run, "throw")
    [gained] = offer.combinations
    assert (str(gained.change.name), str(gained.partners[0].name)) == ("Shock wave", "Dash")
    assert (offer.before.dash_burst, offer.after.dash_burst) == (0, 150)
    again = rules.offer(run.with_upgrade("throw"), "throw")
    assert (again.combinations, again.after.dash_burst, again.after.throws) == ([], 150, 2)


def test_every_upgrade_has_numbers_to_show_and_every_number_a_name():
    rules = RunProgression(RunRules.read(Library(), False))
    run = EndlessRun("run", 1, None, upgrades=("pack",))
    shown = {id: upgrade_numbers(rules.offer(run, id)) for id in rules.plan.upgrades}
    assert all(shown.values())
    assert [figure.value for figure in shown["pack"] + shown["watch"]] == ["120 → 140", "+6 s"]
    assert NAMES.keys() == Tuning.model_fields.keys()


def test_a_mod_may_offer_a_retired_upgrade_and_is_told_of_an_unknown_one(write, library):
    write(OWN, "upgrades:\n  lock: {most: 1, opens: true}\nchoices: 4\n")
    assert "lock" in RunProgression(RunRules.read(library, False)).offers(EndlessRun.new(1))
    write(OWN, "combinations:\n  shock:\n    needs: [dahs]\n")
    with pytest.raises(ProblemError, match=r":3: .*dash"):
        RunRules.read(library, False)
