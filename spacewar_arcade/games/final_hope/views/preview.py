"""How the Mods screen shows a level, and opens it in the editor."""

from functools import partial

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.final_hope.content.levels import read_level_map
from spacewar_arcade.games.final_hope.drawing.minimap import paint_preview
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.editor.screen import open_editor
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.content_preview import ContentPreview
from spacewar_arcade.ui.screen import Screen


def _edit(library: Library, name: str, origin: Screen) -> Screen:
    return open_editor(LevelCatalog(origin.window), library, name, origin)


LEVEL_PREVIEW = ContentPreview(
    kind="level",
    preview=lambda library, name: partial(paint_preview, read_level_map(library, name)),
    option="level",
    tool_title=msg("Edit"),
    tool=_edit,
)
