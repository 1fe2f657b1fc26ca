"""What a player who listens can have read out with one key."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from spacewar_arcade.i18n import _
from spacewar_arcade.ui.help_page import Page


class Reading(NamedTuple):
    letter: str  # as it is typed, in lower case
    title: object
    text: Callable[[], object]


def listening_help(readings: Sequence[Reading]) -> Page:
    controls = [(reading.letter.upper(), str(reading.title)) for reading in readings]
    return Page(_("Listening"), (), (*controls, ("0", _("The whole screen"))))
