"""Random input, sudden death, a full disk, and errors that nobody expected."""

import errno
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.saves import load_match
from spacewar_arcade.games.hangman.game import GAME as HANGMAN
from tests.helpers import ROOT
from tests.support import kill_in_the_window, monkey
from tests.support.kill_while_saving import kill_often
from tests.support.tour import hangman, legs


@pytest.mark.parametrize("leg", legs()[::4], ids=lambda leg: f"{leg.__module__}.{leg.__name__}")
@pytest.mark.slow
def test_a_monkey_raises_nothing_and_finds_the_way_out(display, folder, leg):
    assert monkey.spell(folder, leg, stop=1, seed=1, events=120).total() == 120


def test_the_monkey_notices_a_screen_with_no_way_out(launch, monkeypatch):
    driver = launch()
    driver.click("replays")
    monkeypatch.setattr(driver.screen, "back", lambda: None)
    with pytest.raises(AssertionError, match="no way out"):
        monkey.Monkey(driver, None).find_the_way_out()


@pytest.mark.slow
def test_a_process_killed_while_it_saves_loses_nothing(folder):
    assert sum(kill_often(folder, 8).values()) == 8


@pytest.mark.parametrize("job", [kill_in_the_window.a_class, kill_in_the_window.upgrade])
@pytest.mark.slow
def test_a_window_killed_between_two_writes_loses_nothing(display, folder, job):
    assert kill_in_the_window.kill_often(job, folder, 2) > 0


@pytest.fixture
def guessing(launch):
    driver = launch()
    hangman.open_menu(driver, "animals", seed=3)
    hangman.confirm(driver, "play")
    hangman.miss(driver, 1)
    return driver


def saved_moves(driver):
    """Counts those on the disk, and not those of a write that waits."""
    return len(load_match(HANGMAN, Autosave(driver.home, HANGMAN.id).path).log)


def test_a_full_disk_is_told_of_and_costs_nothing_that_was_saved(guessing, folder, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = sorted(folder.rglob("*"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        hangman.miss(guessing, 1)
        guessing.window.change_settings(volume=5)
        [notice] = guessing.home.notices
        assert "No space left" in str(notice)
        guessing.send("on_close")
        assert "could not be saved" in guessing.reads()
        guessing.click("no")
    assert (saved_moves(guessing), sorted(folder.rglob("*"))) == (1, before)
    hangman.miss(guessing, 1)
    assert saved_moves(guessing) == 3


def fail(*_arguments):
    raise RuntimeError("out of the blue")


@pytest.mark.parametrize("where", ["advance", "paint_live", "build"])
def test_an_unexpected_error_saves_the_match_and_names_its_log(guessing, where, monkeypatch):
    from spacewar_arcade.app.crash_recovery import CrashHandler

    window, view = guessing.window, guessing.screen
    window.rescue = CrashHandler(window)
    view.flow.autosave.path.unlink()
    monkeypatch.setattr(view, "build_table" if where == "build" else where, fail)
    view.refresh()
    guessing.wait(0)
    window.draw(0)
    [log] = guessing.home.folders.logs.iterdir()
    assert "RuntimeError: out of the blue" in log.read_text("utf-8")
    assert str(log).replace(" ", "") in guessing.reads().replace(" ", "")  # it may be wrapped
    assert "Your match is saved" in guessing.reads()
    guessing.click("go-on")
    guessing.click("continue-hangman")
    assert len(guessing.screen.seen.board.wrong) == 1


def test_an_error_that_comes_back_ends_the_program_with_no_traceback(display, run, monkeypatch):
    monkeypatch.setattr("spacewar_arcade.app.launcher.screen.Launcher.build", fail)
    code, _, errors = run()
    assert (code, "Traceback" in errors) == (1, False)
    assert "out of the blue" in Path(errors.split(" in ")[1].split(". Please")[0]).read_text(
        "utf-8"
    )


def test_so_does_one_in_a_command(run, monkeypatch, folder):
    monkeypatch.setattr("spacewar_arcade.cli.paths.print_json", fail)
    code, out, errors = run("paths", "--json")
    [log] = (folder / "logs").iterdir()
    assert (code, str(log) in errors, '"problems"' in out) == (1, True, True)


def is_running(process_id):
    try:
        return psutil.Process(int(process_id)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


CLOSING = """
import sys, psutil
from spacewar_arcade import cli
from spacewar_arcade.app import start
def opened(*arguments, open_window=start.open_window):
    import pyglet
    window = open_window(*arguments)
    def close(_seconds):
        children = [child.pid for child in psutil.Process().children()]
        print(window.connection.host.is_playing, *children)
        window.dispatch_event("on_close")
    pyglet.clock.schedule_once(lambda _seconds: window.connection.start(), 0.1)
    pyglet.clock.schedule_once(close, 1)
    return window
start.open_window = opened
cli.main(["host", "spacewar", "--bind", "127.0.0.1", "--port", "0", "--seats", "local,hard,hard"])
"""


@pytest.mark.slow
def test_closing_the_window_ends_every_process_while_it_hosts_and_bots_think(display):
    done = subprocess.run(
        [sys.executable, "-c", CLOSING], cwd=ROOT, capture_output=True, text=True, timeout=100
    )
    is_playing, *children = done.stdout.split()
    assert (done.returncode, is_playing, bool(children)) == (0, "True", True), done.stderr
    # The run ends only when every process has let go of its output, so little is left to wait for.
    deadline = time.monotonic() + 10
    while any(map(is_running, children)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
