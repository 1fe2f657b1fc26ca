"""A character's statistics."""

from collections.abc import Sequence
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.character import PastBattle
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.views.career.context import CareerContext
from spacewar_arcade.games.spacewar.wording.labels import choice_name, labelled, out_of, term
from spacewar_arcade.i18n import _, msg, number, percent, pgettext
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Role, look
from spacewar_arcade.ui.widgets import (
    Bar,
    Button,
    Column,
    Icon,
    Label,
    Painted,
    Row,
    Scroll,
    Widget,
    rows_of,
)

_RESULTS: dict[str, tuple[str, Role]] = {
    "won": ("star", "good"),
    "lost": ("cross", "danger"),
    "draw": ("minus", "muted"),
}
_KILLS_PER_ROW = 3
_ICON_SIZE = 11
_ICON_ROW_HEIGHT = 16  # The chart keeps this much below its bars, for the icons of the results.


def statistics_tab(context: CareerContext) -> list[Widget]:
    compact = context.screen.is_compact
    gap = 4 if compact else GAP
    contents = Scroll(
        "statistics",
        Row(_totals(context).growing(), _accuracy(context, gap).growing(), gap=3 * GAP),
        *_chart(context.character.recent, height=64 if compact else 110),
        Row(Label(_("Kills"), SMALL.strong, "accent").growing(), _reset_button(context)),
        *_kills(context),
        gap=gap,
    )
    return [contents.growing()]


def _totals(context: CareerContext) -> Widget:
    character = context.character
    shields_name = labelled(term(context.theme, "shields"), _("left on average"))
    figures = (
        (_("Games played"), character.games),
        (_("Average points"), round(character.average_points)),
        (shields_name, max(0, round(character.average_shields))),
    )
    rows = [
        Row(Label(name, SMALL, "muted").growing(), Label(number(value), HEADING))
        for name, value in figures
    ]
    return Column(*rows, gap=0)


def _accuracy(context: CareerContext, gap: float) -> Widget:
    """Shows a bar for each weapon that the captain carries or has ever fired."""
    theme = context.theme
    shots_and_hits = context.character.accuracy
    races = theme.races_in(context.character.race)
    weapons = theme.weapons_of(races[0]) if races else {}
    carried = [key for key, weapon in weapons.items() if weapon.kind != "device"]
    fired = [weapon for weapon, (shots, _hits) in shots_and_hits.items() if shots]
    bars = []
    for weapon in dict.fromkeys((*carried, *fired)):
        name = theme.weapons[weapon].name if weapon in theme.weapons else weapon
        shots, hits = shots_and_hits.get(weapon, (0, 0))
        bars.append(_accuracy_bar(name, shots, hits))
    return Column(Label(_("Accuracy"), SMALL.strong, "accent"), *bars, gap=gap)


def _reset_button(context: CareerContext) -> Widget:
    question = Question(
        msg("Reset the statistics?"),
        msg(
            "Games, accuracy, averages and kills go back to zero. Experience and upgrades are kept."
        ),
        msg("Reset"),
        lambda: context.change(progress.without_statistics(context.character)),
    )
    return Button(
        "reset", _("Reset"), partial(context.screen.open, question), icon="replay", small=True
    )


def _accuracy_bar(name: object, shots: int, hits: int) -> Widget:
    share = hits / shots if shots else 0
    count = out_of(hits, shots)
    heading = Row(
        Label(name, SMALL, "muted").growing(),
        Label(count, SMALL, "muted") if shots else None,
        Label(percent(share) if shots else "–", BODY.strong),
    )
    return Column(heading, Bar(share), gap=2)


def _chart(battles: Sequence[PastBattle], height: float) -> list[Widget]:
    battles = battles[-progress.RECENT_BATTLES :]
    title = Label(_("Points in recent battles"), SMALL.strong, "accent").growing()
    if not battles:
        return [Row(title), Label(_("No battle has been recorded yet."), SMALL, "muted")]
    names = {
        "won": pgettext("result", "Victory"),
        "lost": pgettext("result", "Defeat"),
        "draw": pgettext("result", "Draw"),
    }
    legend = [
        Row(Icon(icon, role, _ICON_SIZE), Label(names[result], SMALL, "muted"), gap=3)
        for result, (icon, role) in _RESULTS.items()
    ]
    bars = ", ".join(f"{names[battle.result]} {number(battle.points)}" for battle in battles)
    chart = Painted(partial(_paint_chart, battles)).named(bars)
    return [Row(title, *legend), chart.sized(height=height)]


def _paint_chart(battles: Sequence[PastBattle], canvas: Canvas, rect: Rect) -> None:
    """Paints a bar for each battle, between ruled lines at zero and at the most points."""
    skin = look().skin
    most_points = max(1, *(battle.points for battle in battles))
    label_width = look().width_of(number(most_points), SMALL) + GAP
    label_height = look().height_of("0", SMALL)
    plot_left = rect.left + label_width
    plot_width = rect.width - label_width
    plot_bottom = rect.bottom + _ICON_ROW_HEIGHT
    plot_height = rect.height - _ICON_ROW_HEIGHT - label_height / 2

    for value, y in ((0, plot_bottom), (most_points, plot_bottom + plot_height)):
        canvas.box(LBWH(plot_left, y, plot_width, 1), skin.edge)
        label_rect = LBWH(rect.left, y - label_height / 2, label_width - 4, label_height)
        canvas.text(look().typeset(number(value), SMALL), label_rect, skin.muted, "right")

    slot_width = plot_width / progress.RECENT_BATTLES
    for index, battle in enumerate(battles):
        icon, role = _RESULTS[battle.result]
        colour = look().colour(role)
        # A bar fills the middle 70% of its slot, and shows as a stub even with no points.
        bar_left = plot_left + slot_width * (index + 0.15)
        bar_height = max(2, plot_height * battle.points / most_points)
        bar = LBWH(bar_left, plot_bottom, slot_width * 0.7, bar_height)
        canvas.box(bar, colour, 3)
        canvas.icon(icon, (bar.x, rect.bottom + 7), _ICON_SIZE, colour)


def _kills(context: CareerContext) -> list[Widget]:
    """Lists the kills of every race of the theme, and of any other that this captain has met."""
    theme = context.theme
    kills = context.character.kills
    cells = []
    for race in theme.ship_ids:
        name = Label(choice_name(theme, race), SMALL)
        cells.append(_kill_cell(portrait(theme, race, 26), name, kills.get(race, 0)))
    for race, count in kills.items():
        if count and race not in theme.ship_ids:
            name = Label(race, SMALL, verbatim=True)
            cells.append(_kill_cell(Icon("help", size=26), name, count))
    return rows_of(cells, _KILLS_PER_ROW, gap=3 * GAP)


def _kill_cell(picture: Widget, name: Widget, count: int) -> Widget:
    return Row(picture, name.growing(), Label(number(count), BODY.strong), gap=6).growing()
