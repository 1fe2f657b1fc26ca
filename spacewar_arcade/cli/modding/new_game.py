"""The kinds of `new` that are for programmers. They write into the current folder."""

import shlex
import subprocess
import sys
from pathlib import Path

from spacewar_arcade.i18n import _

GAME = "game"
TEMPLATE = "template"


def _as_typed(*arguments: str) -> str:
    if sys.platform == "win32":
        return subprocess.list2cmdline(arguments)
    return shlex.join(arguments)


def write_game(name: str, is_real_time: bool) -> None:
    from spacewar_arcade.workshop.new_game import new_game

    folder, game_id = new_game(Path.cwd(), name, is_real_time)
    print(folder)
    is_stand_alone = getattr(sys, "frozen", False)
    if is_stand_alone:
        print(_("This build cannot load packages. Install the arcade with Python to play it."))
        return
    install = _as_typed(sys.executable, "-m", "pip", "install", "-e", str(folder))
    print(_("Install it: {command}", command=install))
    play = _as_typed("spacewar-arcade", "play", game_id)
    print(_("Try it: {command}", command=play))


def write_template(game_id: str) -> None:
    from spacewar_arcade.workshop.translating.package_template import write_package_template

    print(write_package_template(Path.cwd(), game_id))
