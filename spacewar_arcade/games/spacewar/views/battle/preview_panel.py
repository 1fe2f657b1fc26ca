"""The rows of the side column that tell what an order will do."""

from spacewar_arcade.games.spacewar.drawing.sides import badge_widget
from spacewar_arcade.games.spacewar.foresight.happenings import Happening
from spacewar_arcade.games.spacewar.foresight.preview import UNAIMED, PlanId, Preview
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.wording.labels import and_more
from spacewar_arcade.games.spacewar.wording.preview_words import (
    PreviewLine,
    caveats,
    plan_heading,
    preview_words,
)
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.fonts import BODY, SMALL, Type
from spacewar_arcade.ui.widgets import Icon, Label, Row, Widget, heading

_MOST_LINES = 6  # in each group


def _row(seen: Observation, line: PreviewLine, font: Type) -> Widget:
    size = font.size + 2
    mark: Widget = Icon(line.icon, line.mood, size).sized(size, size)
    if line.seat is not None:
        mark = badge_widget(seen, line.seat, size)
    text = f"{line.text} · {line.odds}" if line.odds else line.text
    words = Label(text, font, line.mood, verbatim=True)
    return Row(mark, words.growing(), gap=5, align="top")


def _title(preview: Preview) -> str:
    if preview.is_rough:
        return _("A first look, with more to come")
    if preview.order is None:
        return _("Unless you step in")
    if preview.order.action == UNAIMED:
        return _("If you move there")
    return _("With this order")


def _is_unhurt(preview: Preview) -> bool:
    """Whether the player can be told so. Beside a lost battle it would be no good news."""
    may_lose = preview.chance_of(Happening("lost", preview.seat))
    return not (preview.danger.damage or preview.danger.may_destroy or may_lose)


def _group_rows(seen: Observation, plan: PlanId | None, lines: list[PreviewLine]) -> list[Widget]:
    rows = [_row(seen, line, SMALL if plan else SMALL.strong) for line in lines[:_MOST_LINES]]
    if plan:
        rows.insert(0, Label(plan_heading(seen, plan), SMALL.strong, verbatim=True))
    if rest := len(lines[_MOST_LINES:]):
        rows.append(Label(and_more(rest), SMALL, "muted"))
    return rows


def preview_rows(seen: Observation, preview: Preview) -> list[Widget]:
    words = preview_words(seen, preview)
    rows = [_row(seen, line, BODY.strong) for line in words.headlines]
    for plan, lines in words.groups.items():
        rows += _group_rows(seen, plan, lines)
    notes = [Label(doubt, SMALL, "warning", verbatim=True) for doubt in caveats(seen, preview)]
    if not rows and preview.order is None:
        return [Label(_("Point at a hex to see what happens there."), SMALL, "muted"), *notes]

    if not rows and preview.is_certain:
        rows.append(Label(_("Nobody is hurt."), SMALL, "muted"))
    elif not rows:
        rows.append(Label(_("Nobody is hurt, as far as you can tell."), SMALL, "muted"))
    elif preview.order and preview.is_certain and _is_unhurt(preview):
        rows.insert(0, Label(_("You are not hurt."), BODY.strong, "good"))
    return [heading(_title(preview)), *rows, *notes]
