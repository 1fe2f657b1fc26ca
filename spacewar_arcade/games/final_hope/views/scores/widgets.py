"""A level's medals and top ten, as widgets."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.games.final_hope.drawing.inks import picture
from spacewar_arcade.games.final_hope.result_words import result_note
from spacewar_arcade.games.final_hope.rules.levels.model import MEDALS, Level
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Column, Label, Picture, Row, Widget
from spacewar_arcade.ui.widgets.score_table import score_table


def medal_targets(level: Level) -> Widget | None:
    if level.medals is None:
        return None
    targets = (
        Row(
            Picture(picture(medal)).sized(28, 28),
            Label(_("{seconds} s", seconds=getattr(level.medals, medal)), SMALL.strong).growing(),
            gap=2,
        ).growing()
        for medal in MEDALS
    )
    return Column(Label(_("Seconds left for a medal"), SMALL, "muted"), Row(*targets), gap=4)


def top_ten(
    results: Sequence[Result], is_narrow: bool, marked: str = "", key: str = "top"
) -> Widget:
    return score_table(key, results, marked, partial(result_note, is_narrow=is_narrow))
