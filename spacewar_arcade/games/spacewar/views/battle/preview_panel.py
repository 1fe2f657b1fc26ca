"""The rows of the side column that tell what an order will do."""

from arcade import Rect

from spacewar_arcade.games.spacewar.drawing.sprites import paint_badge
from spacewar_arcade.games.spacewar.foresight.happenings import Happening
from spacewar_arcade.games.spacewar.foresight.preview import UNAIMED, Preview
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.wording.preview_words import PreviewLine, doubts, preview_lines
from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Icon, Label, Painted, Row, Widget, heading

_MOST_LINES = 12


def _row(seen: Observation, line: PreviewLine) -> Widget:
    def badge(canvas: Canvas, rect: Rect) -> None:
        if line.seat is not None:
            paint_badge(canvas, seen, line.seat, (rect.x, rect.y), rect.width / 2)

    size = SMALL.size + 2
    mark = Icon(line.icon, line.mood, size) if line.seat is None else Painted(badge)
    text = f"{line.text} {line.odds}".strip()
    words = Label(text, SMALL if line.odds else SMALL.strong, line.mood, verbatim=True)
    return Row(mark.sized(size, size), words.growing(), gap=5, align="top")


def _title(preview: Preview) -> str:
    if preview.is_rough:
        return _("A first look, with more to come")
    if preview.order is None:
        return _("Unless you step in")
    if preview.order.action == UNAIMED:
        return _("If you move there")
    return _("With this order")


def _is_unhurt(preview: Preview) -> bool:
    """Whether that is good news, which it is not beside a lost battle."""
    may_lose = preview.chance_of(Happening("lost", preview.seat))
    return not (preview.danger.damage or preview.danger.may_destroy or may_lose)


def preview_rows(seen: Observation, preview: Preview) -> list[Widget]:
    lines = preview_lines(seen, preview)
    rows = [_row(seen, line) for line in lines[:_MOST_LINES]]
    if lines and preview.order and preview.is_certain and _is_unhurt(preview):
        rows.insert(0, Label(_("You are not hurt."), SMALL.strong, "good"))
    if rest := len(lines[_MOST_LINES:]):
        text = ngettext("And {count} more.", "And {count} more.", rest)
        rows.append(Label(text, SMALL, "muted"))
    if not lines and preview.order is None:
        rows.append(Label(_("Point at a hex to see what happens there."), SMALL, "muted"))
    elif not lines and preview.is_certain:
        rows.append(Label(_("Nobody is hurt."), SMALL, "muted"))
    elif not lines:
        rows.append(Label(_("Nobody is hurt, as far as you can tell."), SMALL, "muted"))
    rows += [Label(doubt, SMALL, "warning", verbatim=True) for doubt in doubts(seen, preview)]
    return [heading(_title(preview)), *rows]
