"""Each `Home` on the same folder stands for another copy of the game."""

import json
import os
import stat
from dataclasses import dataclass
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import keep_latest
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.scores import Result


@dataclass(frozen=True)
class Tally:
    marks: tuple[str, ...] = ()


FORMAT = JsonFormat(
    value_type=Tally,
    version=2,
    migrations={1: lambda fields: {"marks": list(fields["letters"])}},
    title=msg("a tally"),
    max_bytes=1000,
    is_private=True,
)
RESULT = Result("a" * 32, 0, "words", "classic", 300, True, date(2026, 1, 1), player_id=1)


def opened(home, name="tally.json"):
    path = documents.first_in_line(home.writes, home.folders.saves / name)
    return Document(home.writes, path, FORMAT)


def adding(mark):
    return lambda stored: Tally((*(stored or Tally()).marks, mark))


def on_disk(folder):
    files = sorted((folder / "saves").iterdir())
    return {path.name: "".join(FORMAT.read(path).marks) for path in files}


def test_updates_of_two_copies_add_up(home, folder):
    here, there = opened(home), opened(Home())
    here.update(adding("a"))
    there.update(adding("b"))
    here.update(adding("c"))
    assert on_disk(folder) == {"tally.json": "abc"}


def test_a_stale_save_keeps_both_and_waits_in_line(home, folder):
    here, there = opened(home), opened(Home())
    here.save(Tally(("a",)))
    there.read()
    there.save(Tally(("a", "b")))
    assert here.is_stale
    here.save(Tally(("a", "x")))
    here.save(Tally(("a", "x", "y")))
    assert on_disk(folder) == {"tally.json": "ab", "tally.json.also-1": "axy"}
    assert "Another copy" in str(home.notices[0])
    there.retire()
    assert opened(Home()).read() == Tally(("a", "x", "y"))


def test_a_file_that_was_only_touched_is_still_ours(home, folder):
    (document := opened(home)).save(Tally(("a",)))
    os.utime(document.path, (1, 1))
    document.save(Tally(("b",)))
    assert on_disk(folder) == {"tally.json": "b"}


def test_retiring_spares_what_another_copy_wrote(home, folder):
    (here := opened(home)).save(Tally(("a",)))
    opened(Home()).update(adding("b"))
    here.retire()
    assert on_disk(folder) == {"tally.json": "ab"}


def test_an_old_version_is_migrated(home, write):
    path = write("saves/tally.json", '{"version": 1, "letters": "ab"}')
    opened(home).update(adding("c"))
    assert json.loads(path.read_bytes()) == {"marks": ["a", "b", "c"], "version": 2}


@pytest.mark.parametrize(
    ("content", "why"),
    [('{"version": 3}', "newer release"), ("{", "damaged"), (" " * 1001, "larger than")],
)
def test_a_file_that_cannot_be_read_is_never_lost(home, write, content, why):
    path = write("saves/tally.json", content)
    with pytest.raises(ProblemError, match=why):
        opened(home).update(adding("a"))
    assert path.read_text("utf-8") == content
    opened(home).save(Tally())
    assert path.with_name("tally.json.kept-1").read_text("utf-8") == content


def test_a_value_too_large_to_be_read_again_does_not_replace_one_that_can(home, folder):
    (document := opened(home)).save(Tally(("a",)))
    assert not document.save(Tally(("a",) * 1000))
    assert (on_disk(folder), home.writes.unsaved) == ({"tally.json": "a"}, [FORMAT.title])


@pytest.mark.skipif(os.name == "nt", reason="the user's folder is private there")
def test_a_private_file_is_its_owners_alone(home, write):
    path = write("saves/tally.json", '{"version": 2}')
    opened(home).update(adding("a"))
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_failed_write_is_read_back_and_tried_again(home, folder, disk):
    disk.is_full = True
    opened(home).save(Tally(("a",)))
    assert opened(home).read() == Tally(("a",))
    assert documents.listing(home.writes, home.folders.saves, "*.json") == [opened(home).path]
    home.writes.retry()
    assert (on_disk(folder), home.writes.unsaved) == ({}, [FORMAT.title])
    disk.is_full = False
    home.writes.retry()
    assert (on_disk(folder), home.writes.unsaved) == ({"tally.json": "a"}, [])
    assert list(map(str, home.notices)) == [
        f"Something cannot be saved: {os.strerror(28)}. The game keeps trying.",
        "Everything is saved now.",
    ]


def test_a_late_save_does_not_overwrite_what_came_between(home, folder, disk):
    here = opened(home)
    disk.is_full = True
    here.save(Tally(("a",)))
    disk.is_full = False
    opened(Home()).save(Tally(("b",)))
    home.writes.retry()
    here.save(Tally(("a", "c")))
    assert on_disk(folder) == {"tally.json": "b", "tally.json.also-1": "ac"}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(st.sampled_from(["here", "there", "fill", "empty", "retry"]), max_size=14))
def test_every_update_is_stored_once_whatever_fails_between(disk, steps):
    homes = {"here": Home(), "there": Home()}
    disk.is_full = False
    opened(homes["here"]).delete()
    made = []
    for number, step in enumerate([*steps, "empty", "retry"]):
        if step in homes:
            opened(homes[step]).update(adding(str(number)))
            made.append(str(number))
        elif step == "retry":
            for home in homes.values():
                home.writes.retry()
        else:
            disk.is_full = step == "fill"
    assert sorted((opened(Home()).read() or Tally()).marks) == sorted(made)


def test_a_file_is_retired_only_once_its_result_is_stored(home, folder, disk):
    (document := opened(home)).save(Tally(("a",)))
    disk.is_full = True
    home.scores.record([RESULT])
    document.retire()
    assert (document.exists(), on_disk(folder)) == (False, {"tally.json": "a"})
    assert home.scores.results("words") == [RESULT]
    disk.is_full = False
    home.writes.retry()
    assert (on_disk(folder), Home().scores.results("words")) == ({}, [RESULT])


def test_two_copies_switch_and_order_mods_without_undoing_each_other(home):
    stale = Home()
    home.switch_mod("flags", on=False)
    home.order_mods(["orchard", "flags"])
    stale.switch_mod("parade", on=False)
    stale.rename_mod("orchard", "orchard-2")
    stale.change(skin="light")
    folders = Home().folders
    assert folders.switched_off == {"flags", "parade"}
    assert folders.mod_order == ("orchard-2", "flags")


def test_a_setting_is_saved_once_the_disk_has_room(home, disk):
    disk.is_full = True
    home.change(volume=10)
    disk.is_full = False
    Home().change(font_size=120)
    home.writes.retry()
    values = Home().display.values
    assert (values.volume, values.font_size) == (10, 120)


def test_the_newest_files_are_kept_after_the_clock_was_put_back(write):
    future = 4_000_000_000
    for number in range(3):
        os.utime(old := write(f"logs/old-{number}", ""), (future + number, future + number))
    for number in range(2):
        keep_latest(write(f"logs/new-{number}", ""), old.parent.iterdir(), 3)
    assert {path.name for path in old.parent.iterdir()} == {"old-2", "new-0", "new-1"}
