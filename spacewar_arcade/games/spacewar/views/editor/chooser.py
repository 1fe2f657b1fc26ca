"""What to open in the editor."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from textwrap import indent

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content import parts
from spacewar_arcade.games.spacewar.content.design import Design, blank
from spacewar_arcade.games.spacewar.content.maps import grid_text, load_maps
from spacewar_arcade.games.spacewar.content.missions import load_missions
from spacewar_arcade.games.spacewar.content.themes import load_shelf, offered_first
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.views.editor.screen import Editor, open_editor
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import enter, frame
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.widgets import Button, Choice, Column, Label, Row, Scroll, Widget

_NEW_SIZE = 11


def _new(library: Library, theme_id: str, theme: Theme, folder: str, origin: Screen) -> Editor:
    rows = list(blank(_NEW_SIZE, _NEW_SIZE))
    title, races = _("My map") if folder == "maps" else _("My mission"), list(theme.races)
    text = f"kind: {folder[:-1]}\nversion: 1\nname: {json.dumps(title, ensure_ascii=False)}\n"
    if folder == "maps":
        rows[1], rows[-2] = ".1" + rows[1][2:], rows[-2][:-2] + "2."
    else:
        text += "ships:\n"
        text += f"  - {{race: {json.dumps(races[0])}, side: 1, pilot: player, at: [3, 3]}}\n"
        text += f"  - {{race: {json.dumps(races[-1])}, side: 2, pilot: easy, at: [9, 9]}}\n"
    text += "grid: |\n" + indent(grid_text(tuple(rows)), "  ")
    return Editor(Design(library, f"themes/{theme_id}/{folder}/new.yaml", theme, text), origin)


class EditorChooser(Dialog):
    width, height = 620, 520

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library, self._shelf = library, load_shelf(library)
        self._theme_id = offered_first(self._shelf)

    def _use(self, theme_id: str) -> None:
        self._theme_id = self._shelf.first_of(theme_id, self._theme_id)
        self.screen.refresh()

    def _open(self, make: Callable[[Screen], Screen]) -> None:
        self.close()
        enter(self.screen, partial(make, self.screen))

    def _column(self, folder: str, new: str, titles: Mapping[str, object]) -> Widget:
        library, theme_id = self._library, self._theme_id
        names, theme = parts.names_in(library, theme_id, folder), self._shelf.playable[theme_id]
        make = partial(self._open, partial(_new, library, theme_id, theme, folder))
        buttons = (
            Button(
                f"{folder}-{own}",
                title,
                partial(self._open, partial(open_editor, library, names[own])),
                small=True,
            )
            for own, title in titles.items()
        )
        first = Button(f"new-{folder}", new, make, icon="plus", primary=folder == "missions")
        return Column(first.sized(height=40), Scroll(folder, *buttons, gap=4).growing()).growing()

    def build(self) -> Widget:
        if not self._theme_id:
            return frame(self, _("Editor"), Label(_("No theme with races is installed.")))
        within = self._library, self._theme_id, self._shelf.playable[self._theme_id]
        maps = {own: one.name for own, one in load_maps(*within).playable.items()}
        missions = {own: one.mission.name for own, one in load_missions(*within).playable.items()}
        themes = self._shelf.titles
        lists = Row(
            self._column("maps", _("New map"), maps),
            self._column("missions", _("New mission"), missions),
            align="fill",
        )
        return frame(
            self, _("Editor"), Choice("theme", themes, self._theme_id, self._use), lists.growing()
        )
