import os
import time
from pkgutil import resolve_name

import psutil
import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import WORKER, in_slices, in_worker
from spacewar_arcade.engine.bots import play_out
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.registry import TURN_GAMES
from tests.helpers import QUICK_OPTIONS
from tests.support import jobs


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(WORKER, "is_on", True)
    yield WORKER
    WORKER.stop()


def until(done):
    deadline = time.monotonic() + 200
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def result_of(job):
    until(lambda: job.advance(0.01))
    return job.result


def test_a_job_in_slices_tells_its_progress_and_can_be_cancelled(tmp_path):
    job = in_slices(jobs.wait_for(tmp_path / "never"))
    assert (job.advance(0), job.progress) == (False, 0.5)
    job.cancel()
    assert (tmp_path / "stopped").exists()


def test_a_job_runs_in_another_process_and_others_get_their_turn(worker, tmp_path):
    slow = in_worker(jobs.wait_for, tmp_path / "go")
    assert result_of(in_worker(os.getpid)) == worker.process.pid != os.getpid()
    assert (slow.advance(0), slow.progress) == (False, 0.5)
    (tmp_path / "go").touch()
    assert result_of(slow) == worker.process.pid


@pytest.mark.parametrize("how", ["cancelled", "dropped"])
def test_a_job_that_nobody_wants_stops(worker, tmp_path, how):
    job = in_worker(jobs.wait_for, tmp_path / "never")
    until(lambda: job.advance(0) or job.progress)
    if how == "cancelled":
        job.cancel()
    job = None
    worker.collect()
    until((tmp_path / "stopped").exists)


def test_a_worker_that_dies_is_replaced(worker, tmp_path):
    job = in_worker(jobs.wait_for, tmp_path / "go")
    until(lambda: job.advance(0) or job.progress)
    first = worker.process.pid
    psutil.Process(first).kill()
    until(lambda: job.advance(0) or worker.process.pid != first)
    (tmp_path / "go").touch()
    assert result_of(job) == worker.process.pid


def test_a_job_that_no_worker_survives_or_can_be_given_runs_here(worker):
    assert result_of(in_worker(jobs.die_unless_in, os.getpid())) == "survived"
    assert result_of(in_worker(lambda: os.getpid())) == os.getpid()


def test_a_jobs_error_is_raised_to_its_owner(worker):
    with pytest.raises(ZeroDivisionError):
        result_of(in_worker(divmod, 1, 0))


def test_the_worker_loads_no_graphics(worker):
    for game in TURN_GAMES.values():
        worker.warm_up(type(game).__module__)
    assert result_of(in_worker(jobs.loaded, "spacewar_arcade.games.words.game"))
    assert not result_of(in_worker(jobs.loaded, "pyglet"))


@pytest.mark.parametrize("game_id", TURN_GAMES)
@pytest.mark.slow
def test_a_seed_repeats_a_game_in_the_worker(worker, game_id, monkeypatch):
    game = TURN_GAMES[game_id]
    setup = game.setups(Library(), 2, QUICK_OPTIONS[game_id])[0]
    here, there = (Match(game, setup, [Player("hard"), Player("easy")], 4) for _ in range(2))
    play_out(here, [game.bot("hard"), game.bot("easy")])
    # Nothing may fall back on this process.
    monkeypatch.setattr(
        resolve_name("spacewar_arcade.engine.background.jobs:_SlicedJob"), "advance", None
    )
    table = LocalTable(there)
    until(lambda: table.poll() and table.outcome)
    assert there.log == here.log
