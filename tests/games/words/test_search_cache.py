"""The compiled search is kept in the user's cache, and outlives whatever happens there."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from spacewar_arcade.games.words.search import loading, windows_runtime
from tests.helpers import ROOT

LIST_WHAT_IS_COMPILED = """
from spacewar_arcade.games.words.search import loading
for name, value in vars(loading.kernel()).items():
    if hasattr(value, "py_func") and value.stats.cache_misses:
        print(name)
"""


def double(number):
    return 2 * number


@pytest.fixture
def start(monkeypatch):
    """Does for a small function what each start of the game does for the search."""
    windows_runtime.add_to_search_path()
    import numba

    from spacewar_arcade.games.words.search.compiling import compile_cached

    def start():
        compiled = compile_cached(double, (numba.int64,))
        assert compiled(21) == 42
        return "loaded" if compiled.stats.cache_hits else "compiled"

    monkeypatch.delenv("NUMBA_CACHE_DIR")
    return start


def test_the_real_search_is_mended_in_the_users_cache(folder):
    shared = Path(loading.kernel().set_rack.stats.cache_path).parent
    assert shared.parent == ROOT / ".numba_cache"
    own = shutil.copytree(shared, folder / "cache" / shared.name)
    for path in own.glob("set_rack/*.nbc"):
        path.write_bytes(b"")
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    command = [sys.executable, "-c", LIST_WHAT_IS_COMPILED]
    assert subprocess.check_output(command, env=env, cwd=ROOT, text=True).split() == ["set_rack"]
    assert all(path.stat().st_size for path in own.glob("set_rack/*.nbc"))


def with_a_hole(data):
    third = len(data) // 3
    return data[:third] + bytes(third) + data[2 * third :]


@pytest.mark.parametrize("name", ["*.nbc", "*.nbi", "checksum"])
@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], with_a_hole])
def test_a_damaged_file_is_made_again(start, folder, name, damage):
    assert start() == "compiled"
    (path,) = (folder / "cache").rglob(name)
    path.write_bytes(damage(path.read_bytes()))
    assert [start(), start()] == ["compiled", "loaded"]


def test_both_stand_alone_programs_and_a_clone_share_it(start, monkeypatch, write):
    assert start() == "compiled"
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    for name in ("Spacewar Arcade", "spacewar-arcade"):
        monkeypatch.setattr(sys, "executable", str(write(name, name)))
        assert start() == "loaded"


def test_two_releases_do_not_discard_each_others(start, monkeypatch):
    starts = []
    for release in ("old", "new", "old", "new"):
        name = "spacewar_arcade.games.words.search.compiling._version"
        monkeypatch.setattr(name, lambda release=release: release)
        starts.append(start())
    assert starts == ["compiled", "compiled", "loaded", "loaded"]


def test_it_works_where_no_cache_can_be_made(start, write):
    write("cache", "a file is in the way")
    assert [start(), start()] == ["compiled", "compiled"]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES])
def test_it_works_where_the_cache_cannot_be_written(start, monkeypatch, code):
    def refuse(*_paths):
        raise OSError(code, os.strerror(code))

    def hang(**_where):
        pytest.fail("On Windows this never returns from a folder that cannot be written.")

    monkeypatch.setattr("os.replace", refuse)
    monkeypatch.setattr("tempfile.TemporaryFile", hang)
    assert [start(), start()] == ["compiled", "compiled"]


def test_a_programs_own_numba_functions_are_cached_as_ever(start):
    from numba.core import config

    start()
    assert not config.CACHE_LOCATOR_CLASSES


@pytest.mark.parametrize("place", ["environment", "user"])
def test_windows_is_told_where_the_cpp_library_is(monkeypatch, write, folder, place):
    """Under scripts/wine, every test of the search fails without this."""
    write(f"{place}/msvcp140.dll", "")
    added = []
    windows = SimpleNamespace(platform="win32", prefix=str(folder / "environment"))
    monkeypatch.setattr(windows_runtime, "sys", windows)
    monkeypatch.setattr("site.getuserbase", lambda: str(folder / "user"))
    monkeypatch.setattr("os.add_dll_directory", added.append, raising=False)
    windows_runtime.add_to_search_path.__wrapped__()
    assert added == [str(folder / place)]
