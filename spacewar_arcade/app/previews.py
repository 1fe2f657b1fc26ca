"""Previews of the content that belongs to no one game."""

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.content.appearance.skins import Skin, read_skin
from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import counted, percent
from spacewar_arcade.ui.content_preview import Painter
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets.display import paint_bar
from spacewar_arcade.workshop.inventory import ContentItem


def shared_preview(library: Library, item: ContentItem) -> Painter | None:
    if item.kind.name == "skin":
        return _skin(read_skin(library, item.name))
    return _coverage(library, item.name.split("/")[-3]) if item.kind.name == "catalog" else None


def _skin(skin: Skin) -> Painter:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, skin.ground, 8)
        if skin.backdrop:
            canvas.picture(skin.backdrop, rect, cover=True, radius=8)
        card = XYWH(rect.x, rect.y, min(340, rect.width * 0.8), min(190, rect.height * 0.86))
        canvas.box(card, skin.panel, skin.radius)
        canvas.box(card, skin.edge, skin.radius, stroke=max(0.01, skin.edge_width))
        inner = inset(card, card.height * 0.1)
        line = inner.height / 8
        for n, (ink, share) in enumerate(((skin.text, 0.6), (skin.muted, 0.9), (skin.muted, 0.75))):
            canvas.box(
                LBWH(
                    inner.left, inner.top - (1.4 * n + 0.8) * line, inner.width * share, 0.7 * line
                ),
                ink,
                4,
            )
        for n, ink in enumerate((skin.good, skin.warning, skin.danger, *skin.accents.values())[:9]):
            canvas.disc(
                (inner.left + (1.4 * n + 0.5) * line, inner.bottom + 3.3 * line), 0.5 * line, ink
            )
        for n, (fill, ink, icon) in enumerate(
            ((skin.control, skin.text, "left"), (skin.accent, skin.on_accent, "play"))
        ):
            button = LBWH(
                inner.left + n * inner.width * 0.52, inner.bottom, inner.width * 0.48, 2.1 * line
            )
            canvas.box(button, fill, skin.radius * 0.8)
            canvas.icon(icon, (button.x, button.y), 1.1 * line, ink)

    return paint


def _coverage(library: Library, code: str) -> Painter:
    from spacewar_arcade.workshop.translating import coverage

    [found] = coverage(library, [code.replace("-", "_")])

    def paint(canvas: Canvas, rect: Rect) -> None:
        share, skin = 100 * found.translated // found.total / 100, look().skin
        told = counted(
            "{done} of {total} texts translated", total=found.total, done=found.translated
        )
        canvas.text(
            look().set(percent(share), HEADING),
            XYWH(rect.x, rect.y + 32, rect.width, 40),
            skin.text,
            "centre",
        )
        paint_bar(
            canvas, XYWH(rect.x, rect.y, rect.width * 0.7, 10), share, look().accent, skin.muted
        )
        canvas.text(
            look().set(told, BODY, rect.width, 1),
            XYWH(rect.x, rect.y - 28, rect.width, 36),
            skin.muted,
            "centre",
        )

    return paint
