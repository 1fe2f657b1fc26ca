import json
from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from spacewar_arcade.api import Library, ProblemError
from spacewar_arcade.games.final_hope.endless.run import EndlessRun, RunProgression, RunRules
from spacewar_arcade.games.final_hope.rules.levels.checks import check_level
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface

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
