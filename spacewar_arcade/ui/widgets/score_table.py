"""A list of best results."""

from collections.abc import Callable, Sequence

from spacewar_arcade.i18n import _, number
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import Ink, look
from spacewar_arcade.ui.widgets import Icon, Label, Row, Scroll, Widget


def score_table(
    key: str,
    results: Sequence[Result],
    marked_match: str = "",
    note: Callable[[Result], object] = lambda result: _("{date}", date=result.day),
) -> Widget:
    """Lists results in order. Those of `marked_match` stand out, and `note` fills the middle."""
    if not results:
        return Label(_("No result yet"), ink="muted")
    place_width = look().width_of(number(len(results)), BODY.strong) + 4
    widest_points = max(look().width_of(number(result.points), BODY.strong) for result in results)
    points_width = widest_points + 4

    def row(place: int, result: Result) -> Widget:
        marked = result.match_id == marked_match
        ink: Ink = "accent" if marked else "text"
        return Row(
            Label(number(place), BODY.strong, "muted", "right").sized(place_width),
            Label(result.name or "–", BODY.strong, ink, verbatim=True).growing(),
            Icon("star", "accent", 14) if marked else None,
            Label(note(result), SMALL, "muted", "right", verbatim=True),
            Label(number(result.points), BODY.strong, ink, "right").sized(points_width),
        )

    return Scroll(key, *(row(place, result) for place, result in enumerate(results, 1)), gap=4)
