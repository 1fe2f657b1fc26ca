"""A word list in the Mods screen."""

from arcade import Rect

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.hangman.content.lists.long_lists import UnreadList, read_if_short
from spacewar_arcade.games.hangman.content.tables.batches import thinned
from spacewar_arcade.games.hangman.content.tables.table_file import open_source
from spacewar_arcade.games.hangman.drawing.slate import SLATE
from spacewar_arcade.games.hangman.views.list_editor import ListEditor
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.ui.content_preview import ContentPreview, Painter
from spacewar_arcade.ui.render.canvas import WHITE, Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.screen import Screen

_SAMPLE_WORDS = 12


def _preview(library: Library, name: str) -> Painter:
    listed = read_if_short(library.copies(name)[-1], name, library)
    words = listed.first_words if isinstance(listed, UnreadList) else listed.words
    sample = [word.text for word in thinned(words, _SAMPLE_WORDS)[:_SAMPLE_WORDS]]

    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, SLATE, radius=8)
        room = inset(rect, 12)
        count = ngettext("{count} word", "{count} words", len(words))
        if isinstance(listed, UnreadList):
            count = _("A long list")
        for shown in range(len(sample), -1, -2):  # as many as fit
            text = f"{count}\n{' · '.join(sample[:shown])}".strip()
            block = look().typeset(text, BODY, room.width)
            if block.height / look().scale <= room.height:
                canvas.text(block, room, WHITE, "centre", verbatim=True)
                break

    return paint


def _edit(library: Library, name: str, origin: Screen) -> Screen:
    return ListEditor(origin, finish(open_source(library.copies(name)[-1])))


PREVIEW = ContentPreview("wordlist", _preview, "words", msg("Edit"), _edit)
