"""Makes games' packages outside the checkout, and puts them where this process finds them."""

import importlib
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from spacewar_arcade.engine.packaged import loading
from spacewar_arcade.games import registry
from spacewar_arcade.storage import plugins
from spacewar_arcade.workshop.new_game import new_game
from tests.helpers import ROOT

GUIDE = ROOT / "docs/making-games.md"


def follow_tutorial(parent: Path) -> Path:
    """Writes Four in a row as the guide says. Each of its files begins with its own path."""
    project, _game_id = new_game(parent, "Four in a row")
    blocks = re.findall(r"```\w+\n# (game_\S+)\n(.*?)```", GUIDE.read_text("utf-8"), re.S)
    assert len(blocks) == 4
    for name, text in blocks:
        (project / name).write_text(text, "utf-8")
    return project


def pip_install(site: Path, *projects: Path) -> None:
    """Builds and installs with no package index, and touches no environment."""
    options = ["--no-index", "--no-build-isolation", "--no-deps", "--no-cache-dir", "--isolated"]
    command = [sys.executable, "-m", "pip", "install", *options, "--disable-pip-version-check"]
    subprocess.run([*command, "--target", site, *projects], check=True, capture_output=True)


def announce(site: Path, distribution: str, entry_points: dict[str, str]) -> None:
    """Writes the metadata that an installer would, which is much quicker than running one."""
    folder = site / f"{distribution}-1.0.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {distribution}\nVersion: 1.0\n")
    lines = [f"{name} = {place}\n" for name, place in entry_points.items()]
    text = f"[{plugins.GAMES_GROUP}]\n{''.join(lines)}"
    (folder / "entry_points.txt").write_text(text, "utf-8")


def announce_in_place(project: Path) -> Path:
    """Makes a project's own folder one in which it is installed."""
    metadata = tomllib.loads((project / "pyproject.toml").read_text("utf-8"))["project"]
    distribution = metadata["name"].replace("-", "_")
    announce(project, distribution, metadata["entry-points"][plugins.GAMES_GROUP])
    return project


def _forget_packages() -> None:
    importlib.invalidate_caches()
    plugins.look_again()
    loading.load.cache_clear()
    registry.installed.cache_clear()
    for name in [name for name in sys.modules if name.startswith("game_")]:
        del sys.modules[name]


@contextmanager
def on_search_path(*sites: Path) -> Iterator[None]:
    """The packages' names must begin with `game_`, so that they can be forgotten afterwards."""
    sys.path.extend(map(str, sites))
    _forget_packages()
    try:
        yield
    finally:
        for site in sites:
            sys.path.remove(str(site))
        _forget_packages()
