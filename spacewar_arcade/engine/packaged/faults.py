"""Says what is wrong with a packaged game. The launcher imports this even when there is none."""

import re
import traceback
from pathlib import Path

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage import plugins
from spacewar_arcade.storage.problems import InputError

_FRAME = re.compile(r'File "(?P<path>.+)", line (?P<line>\d+)')
_LONGEST_CAUSE = 300


class BrokenGame(InputError):
    def __init__(self, game_id: str, cause: Message | str) -> None:
        super().__init__(msg("The game “{name}” is left out: {reason}", name=game_id, reason=cause))
        self.game_id = game_id


def place_in_package(error: BaseException, package: str) -> str | None:
    """Returns the last line of the package that the error passed through, as FILE:LINE."""
    location = plugins.location_of(package)
    if location is None:
        return None
    # An error from another process has its traceback only as text.
    frames = _FRAME.findall("".join(traceback.format_exception(error)))
    for path, line in reversed(frames):
        if Path(path).is_relative_to(location):
            return f"{Path(path).relative_to(location.parent).as_posix()}:{line}"
    return None


def describe_package_error(error: BaseException, package: str) -> str:
    cause = type(error).__name__
    if text := str(error).strip():
        cause += f": {text.splitlines()[0][:_LONGEST_CAUSE]}"
    if place := place_in_package(error, package):
        cause += f" ({place})"
    return cause
