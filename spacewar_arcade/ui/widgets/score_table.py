"""A list of best results, each under the name of whoever achieved it."""

from collections.abc import Callable, Sequence

from spacewar_arcade.i18n import _, number
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import Ink, look
from spacewar_arcade.ui.widgets import Icon, Label, Row, Scroll, Widget, window


def holder_of(result: Result) -> str:
    """Returns a player's present name, unless the result has one: a guest's, or a signature."""
    if result.name:
        return result.name
    home = window().home
    player = home.player if result.player_id is None else home.players.by_id(result.player_id)
    return player.shown_name if player else "–"


def place_among(results: Sequence[Result], match_id: str) -> int | None:
    """Returns a match's best place in a top list, from 1, or None if it is not there."""
    for place, result in enumerate(results, 1):
        if result.match_id == match_id:
            return place
    return None


def place_words(place: int) -> str:
    if place == 1:
        return _("A new best!")
    return _("Place {place} of the top ten", place=place)


def score_table(
    key: str,
    results: Sequence[Result],
    marked_match: str = "",
    note: Callable[[Result], object] = lambda result: _("{date}", date=result.day),
    figure: Callable[[Result], str] = lambda result: number(result.points),
    gap: float = 4,
) -> Widget:
    """Lists results in order. Those of `marked_match` stand out, and `note` fills the middle."""
    if not results:
        return Label(_("No result yet"), ink="muted")
    place_width = look().width_of(number(len(results)), BODY.strong) + 4
    figure_width = max(look().width_of(figure(result), BODY.strong) for result in results) + 4

    def row(place: int, result: Result) -> Widget:
        marked = result.match_id == marked_match
        ink: Ink = "accent" if marked else "text"
        return Row(
            Label(number(place), BODY.strong, "muted", "right").sized(place_width),
            Label(holder_of(result), BODY.strong, ink, verbatim=True).growing(),
            Icon("star", "accent", 14) if marked else None,
            Label(note(result), SMALL, "muted", "right", verbatim=True),
            Label(figure(result), BODY.strong, ink, "right").sized(figure_width),
        )

    return Scroll(key, *(row(place, result) for place, result in enumerate(results, 1)), gap=gap)
