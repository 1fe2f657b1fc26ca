"""A level in the Mods screen."""

from functools import partial

from spacewar_arcade.games.final_hope.content.levels import read_site
from spacewar_arcade.games.final_hope.drawing.chart import paint_preview
from spacewar_arcade.games.final_hope.views.editor.screen import open_editor
from spacewar_arcade.games.final_hope.views.journey import Journey
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.content_preview import ContentPreview

EXHIBIT = ContentPreview(
    "level",
    lambda *file: partial(paint_preview, read_site(*file)),
    "level",
    msg("Edit"),
    lambda library, name, origin: open_editor(Journey(origin.window), library, name, origin),
)
