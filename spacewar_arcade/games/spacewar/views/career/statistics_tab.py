"""A character's statistics."""

from collections.abc import Sequence
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.character import PastBattle
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.labels import choice_name, labelled, term
from spacewar_arcade.games.spacewar.views.career.context import CareerContext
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
_KILLS_A_ROW = 3


def statistics_tab(context: CareerContext) -> list[Widget]:
    character = context.character
    theme = context.theme
    compact = context.screen.is_compact
    counts = character.accuracy
    races = theme.races_in(character.race)
    carried = theme.weapons_of(races[0]) if races else {}
    fired = [weapon for weapon, (shots, _hits) in counts.items() if shots]
    figures = (
        (character.games, _("Games played")),
        (round(character.average_points), _("Average points")),
        (
            max(0, round(character.average_shields)),
            labelled(term(theme, "shields"), _("left on average")),
        ),
    )
    totals = Column(
        *(
            Row(Label(name, SMALL, "muted").growing(), Label(number(value), HEADING))
            for value, name in figures
        ),
        gap=0,
    )
    accuracy = Column(
        Label(_("Accuracy"), SMALL.strong, "accent"),
        *(
            _accuracy(
                theme.weapons[weapon].name if weapon in theme.weapons else weapon,
                *counts.get(weapon, (0, 0)),
            )
            for weapon in dict.fromkeys((*carried, *fired))
        ),
        gap=4 if compact else GAP,
    )
    question = Question(
        msg("Reset the statistics?"),
        msg(
            "Games, accuracy, averages and kills go back to zero. Experience and upgrades are kept."
        ),
        msg("Reset"),
        lambda: context.change(progress.without_statistics(context.character)),
    )
    reset = Button(
        "reset", _("Reset"), partial(context.screen.open, question), icon="replay", small=True
    )
    return [
        Scroll(
            "statistics",
            Row(totals.growing(), accuracy.growing(), gap=3 * GAP),
            *_chart(character.recent, 64 if compact else 110),
            Row(Label(_("Kills"), SMALL.strong, "accent").growing(), reset),
            *_kills(context),
            gap=4 if compact else GAP,
        ).growing()
    ]


def _accuracy(name: object, shots: int, hits: int) -> Widget:
    share = hits / shots if shots else 0
    count = _("{now} of {most}", now=hits, most=shots)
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
    most = max(1, *(battle.points for battle in battles))
    axis = look().width_of(number(most), SMALL) + GAP

    def paint(canvas: Canvas, rect: Rect) -> None:
        skin = look().skin
        line = look().height_of("0", SMALL)
        floor = rect.bottom + 16
        rise = rect.height - 16 - line / 2
        for value, y in ((0, floor), (most, floor + rise)):
            canvas.box(LBWH(rect.left + axis, y, rect.width - axis, 1), skin.edge)
            room = LBWH(rect.left, y - line / 2, axis - 4, line)
            canvas.text(look().set(number(value), SMALL), room, skin.muted, "right")
        step = (rect.width - axis) / progress.RECENT_BATTLES
        for index, battle in enumerate(battles):
            icon, role = _RESULTS[battle.result]
            bar = LBWH(
                rect.left + axis + step * (index + 0.15),
                floor,
                step * 0.7,
                max(2, rise * battle.points / most),
            )
            canvas.box(bar, look().colour(role), 3)
            canvas.icon(icon, (bar.x, rect.bottom + 7), 11, look().colour(role))

    names = pgettext("result", "Victory"), pgettext("result", "Defeat"), pgettext("result", "Draw")
    legend = (
        Row(Icon(icon, role, 11), Label(name, SMALL, "muted"), gap=3)
        for (icon, role), name in zip(_RESULTS.values(), names, strict=True)
    )
    return [Row(title, *legend), Painted(paint).sized(height=height)]


def _kills(context: CareerContext) -> list[Widget]:
    """Lists the kills of every race of the theme, and of any other that this captain has met."""
    theme = context.theme
    kills = context.character.kills
    in_theme = theme.ship_ids
    cells: list[Widget] = [
        Row(
            portrait(theme, race, 26) if race in in_theme else Icon("help", size=26),
            Label(
                choice_name(theme, race) if race in in_theme else race,
                SMALL,
                verbatim=race not in in_theme,
            ).growing(),
            Label(number(kills.get(race, 0)), BODY.strong),
            gap=6,
        ).growing()
        for race in [
            *in_theme,
            *(race for race, count in kills.items() if count and race not in in_theme),
        ]
    ]
    return rows_of(cells, _KILLS_A_ROW, gap=3 * GAP)
