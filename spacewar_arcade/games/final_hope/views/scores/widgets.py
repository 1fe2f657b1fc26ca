"""A level's medals and top ten, as widgets."""

from collections.abc import Sequence

from spacewar_arcade.games.final_hope.drawing.inks import medal_name, picture
from spacewar_arcade.games.final_hope.progress import medal_of
from spacewar_arcade.games.final_hope.rules.levels.model import MEDALS, Level
from spacewar_arcade.i18n import _, ngettext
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


def top_title(is_assisted: bool) -> str:
    return _("Top ten with assists") if is_assisted else _("Top ten")


def top_ten(
    results: Sequence[Result], is_narrow: bool, marked: str = "", key: str = "top"
) -> Widget:
    def note(result: Result) -> str:
        medal = medal_of(result)
        left = result.detail.get("seconds_left", 0)
        cleared = result.detail.get("levels")
        if type(cleared) is int:  # Only the result of an endless run has this.
            return ngettext("{count} level", "{count} levels", cleared)
        if is_narrow:
            return _("{seconds} s", seconds=left)
        if medal:
            return _("{medal}, {seconds} s left", medal=medal_name(medal), seconds=left)
        return _("{seconds} s left", seconds=left)

    return score_table(key, results, marked, note)
