"""Where an outside bot's code is, written as `FILE.py:function` or `module:function`."""

import importlib
import importlib.util
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, suggest


@dataclass(frozen=True)
class BotPlace:
    source: str  # a module's name, or a file's absolute path
    function: str
    folder: str = ""  # It is searched for modules first.

    @property
    def is_file(self) -> bool:
        return Path(self.source).is_absolute()

    @property
    def short_name(self) -> str:
        """Names the bot in saves and to other players, who are not told the user's folders."""
        last_part = self.function.rpartition(".")[2]
        return re.sub(r"[^a-z0-9]+", "-", last_part.lower()).strip("-") or "own"


def is_place(typed: str) -> bool:
    return ":" in typed or typed.lower().endswith(".py")


def parse_place(typed: str) -> BotPlace:
    """Reads what the user has typed on the command line. Raises InputError."""
    source, _colon, function = typed.rpartition(":")  # A Windows path has a colon of its own.
    is_function = all(part.isidentifier() for part in function.split("."))
    if not (source and is_function):
        raise InputError(
            msg("“{name}” must be written FILE.py:function or module:function", name=typed)
        )
    if not source.lower().endswith(".py"):
        return BotPlace(source, function, str(Path.cwd()))
    path = Path(source).expanduser().absolute()
    if not path.is_file():
        raise InputError(msg("there is no file “{name}”", name=source))
    return BotPlace(str(path), function, str(path.parent))


def place_of_function(bot: Bot) -> BotPlace | None:
    """Returns None for a bot that another process could not find by its name, such as a lambda."""
    module = sys.modules.get(getattr(bot, "__module__", ""))
    name = getattr(bot, "__qualname__", "")
    if module and module.__name__ != "__main__" and getattr(module, name, None) is bot:
        return BotPlace(module.__name__, name)
    return None


def _run_file(path: Path) -> ModuleType:
    # The name is one that cannot hide a module, whatever the file is called.
    spec = importlib.util.spec_from_file_location(f"bot_file_{path.stem}", path)
    assert spec
    module = importlib.util.module_from_spec(spec)
    sys.modules[spec.name] = module
    # Compiling it here leaves no cache behind, which could outlive a quick edit.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def load(place: BotPlace) -> Bot:
    """Runs the bot's module, and so may raise anything."""
    if place.folder and place.folder not in sys.path:
        sys.path.insert(0, place.folder)
    if place.is_file:
        module = _run_file(Path(place.source))
    else:
        module = importlib.import_module(place.source)
    found: Any = module
    for name in place.function.split("."):
        found = getattr(found, name, None)
    if not callable(found):
        functions = [name for name, value in vars(module).items() if callable(value)]
        why = msg("there is no function “{name}”", name=place.function)
        raise InputError(suggest(why, place.function, functions))
    bot: Bot = found
    return bot
