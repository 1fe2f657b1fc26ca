"""What is said of a result: its medal, its time, and the list that it is in."""

from spacewar_arcade.engine.parts.record import whole_number
from spacewar_arcade.games.final_hope.progress import medal_of
from spacewar_arcade.games.final_hope.rules.levels.model import Medal
from spacewar_arcade.i18n import Message, _, msg, ngettext, number, pgettext
from spacewar_arcade.storage.scores import Result


def clock(tenths: int) -> str:
    """Formats a time as 1:05.3, with the decimal sign of the player's language."""
    minutes, rest = divmod(tenths, 600)
    seconds = rest / 10
    padding = "0" if seconds < 10 else ""
    return f"{minutes}:{padding}{number(seconds)}"


def medal_name(medal: Medal) -> str:
    return {
        "gold": pgettext("medal", "Gold"),
        "silver": pgettext("medal", "Silver"),
        "bronze": pgettext("medal", "Bronze"),
    }[medal]


def top_title(is_assisted: bool) -> Message:
    return msg("Top ten with assists") if is_assisted else msg("Top ten")


def result_note(result: Result, is_narrow: bool = False) -> str:
    cleared = whole_number(result, "levels")
    if cleared is not None:  # Only the result of an endless run has this.
        return ngettext("{count} level", "{count} levels", cleared)
    left = result.detail.get("seconds_left")
    if left is None:  # It is a timed run.
        return ""
    if is_narrow:
        return _("{seconds} s", seconds=left)
    if medal := medal_of(result):
        return _("{medal}, {seconds} s left", medal=medal_name(medal), seconds=left)
    return _("{seconds} s left", seconds=left)
