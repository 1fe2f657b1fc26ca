"""A restored run keeps its own battle, and one that has gone on is not brought back."""

from dataclasses import replace

import pytest

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.final_hope.endless import run_store
from spacewar_arcade.games.final_hope.endless.run import EndlessRun
from spacewar_arcade.games.spacewar.campaign import fights
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.household.backup import write_backup
from spacewar_arcade.household.restore import restore_backup
from spacewar_arcade.household.under_way import all_under_way, give_up
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.games.spacewar.test_campaigns import at_first_fight

RUN_IDS = {name: str(n) * 32 for n, name in enumerate(["ours", "theirs", "third", "old", "new"])}
NAMES = {run_id: name for name, run_id in RUN_IDS.items()}


def start_run(home, name, with_battle=True):
    """Returns the id of its battle."""
    run = replace(at_first_fight(), id=RUN_IDS[name], turns=3)
    file = RunFile.for_new(home, run)
    file.save(run)
    if not with_battle:
        return None
    battle = fights.match_of(GAME, run)
    file.battle().begin(battle)
    return battle.id


def battles_by_run(home):
    files = [RunFile.of(home, saved) for saved in all_under_way(home)]
    return {
        NAMES[file.load().id]: file.battle().load(GAME).id if file.battle().exists() else None
        for file in files
    }


@pytest.mark.parametrize("with_battle", [False, True])
def test_a_battle_follows_its_run_into_a_slot_that_is_taken(home, tmp_path, with_battle):
    other = Home(Folders.under(tmp_path / "other"))
    wanted = {"theirs": start_run(other, "theirs"), "ours": start_run(home, "ours", with_battle)}
    finish(write_backup(other, tmp_path / "b.zip"))
    for _ in range(2):
        finish(restore_backup(home, tmp_path / "b.zip"))
        assert battles_by_run(home) == wanted

    finish(write_backup(home, tmp_path / "both.zip"))
    third = Home(Folders.under(tmp_path / "third"))
    wanted["third"] = start_run(third, "third")
    finish(restore_backup(third, tmp_path / "both.zip"))
    assert battles_by_run(third) == wanted


def test_a_run_that_has_ended_stays_so_and_leaves_no_battle(home, tmp_path):
    start_run(home, "old")
    finish(write_backup(home, tmp_path / "b.zip"))
    give_up(home, all_under_way(home)[0])
    start_run(home, "new", with_battle=False)
    finish(restore_backup(home, tmp_path / "b.zip"))
    assert battles_by_run(home) == {"new": None}


def test_a_run_that_has_gone_on_is_listed_once(home, tmp_path):
    document = run_store.document_for_new(home, None)
    document.save(EndlessRun("run", 7, None))
    finish(write_backup(home, tmp_path / "b.zip"))
    document.save(EndlessRun("run", 7, None, cleared=2))
    finish(restore_backup(home, tmp_path / "b.zip"))
    [saved] = all_under_way(home)
    assert run_store.document_of(home, saved).read().cleared == 2
