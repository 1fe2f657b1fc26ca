"""Says why a bot has made no move."""

import traceback
from pathlib import Path

from spacewar_arcade.engine.rules import IllegalMove, Seat
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError

_LONGEST_CAUSE = 300  # characters
_OUR_PACKAGE = Path(__file__).parents[2]
_STANDARD_LIBRARY = Path(traceback.__file__).parent


class BotFailed(InputError):
    """A bot that is not ours has raised, hung or moved illegally, or is gone."""

    def __init__(self, bot: str, cause: Message, seat: Seat = 0, has_stopped: bool = False) -> None:
        super().__init__(msg("The bot “{name}” cannot play: {problem}", name=bot, problem=cause))
        self.bot = bot
        self.cause = cause
        self.seat = seat
        self.has_stopped = has_stopped  # It has hung, or its process has died.


def _is_pythons_own(path: Path) -> bool:
    return path.is_relative_to(_STANDARD_LIBRARY) and "site-packages" not in path.parts


def _last_place_in_bot(error: BaseException) -> str:
    """Returns the file and line at which the error left the bot's own code."""
    if isinstance(error, SyntaxError):
        return ""  # Its text has them.
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if not path.is_absolute():  # A stand-alone game names the modules that it holds so.
            continue
        if path.suffix == ".py" and not (
            _is_pythons_own(path) or path.is_relative_to(_OUR_PACKAGE)
        ):
            return f" ({path.name}:{frame.lineno})"
    return ""


def describe_failure(error: BaseException) -> Message:
    if isinstance(error, IllegalMove):
        return msg("its move is illegal. {problem}", problem=error.reason)
    if isinstance(error, InputError):
        return error.message
    line = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    printable = "".join(filter(str.isprintable, line))[:_LONGEST_CAUSE]
    return msg("{text}", text=printable + _last_place_in_bot(error))


def takeover_notice(failure: BotFailed, other: Message | str) -> Message:
    return msg("{problem} — {bot} plays on.", problem=failure.message, bot=other)
