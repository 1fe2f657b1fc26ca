"""What to open in the editor."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from textwrap import indent

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content import parts
from spacewar_arcade.games.spacewar.content.maps import grid_text, load_maps
from spacewar_arcade.games.spacewar.content.missions import load_missions
from spacewar_arcade.games.spacewar.content.scenario_document import ScenarioDocument
from spacewar_arcade.games.spacewar.content.themes import load_shelf, offered_first
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.ground import blank_grid
from spacewar_arcade.games.spacewar.views.editor.screen import ScenarioEditor, open_editor
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import enter, frame
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.widgets import Button, Choice, Column, Label, Row, Scroll, Widget

_NEW_SIZE = 11  # rows and columns


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _grid_lines(rows: Sequence[str]) -> str:
    return "grid: |\n" + indent(grid_text(tuple(rows)), "  ")


def _new_map_text() -> str:
    """Returns the file of an empty map, on which two sides start in opposite corners."""
    rows = list(blank_grid(_NEW_SIZE, _NEW_SIZE))
    rows[1] = ".1" + rows[1][2:]
    rows[-2] = rows[-2][:-2] + "2."
    name = _quoted(_("My map"))
    return f"kind: map\nversion: 1\nname: {name}\n" + _grid_lines(rows)


def _new_mission_text(theme: Theme) -> str:
    name = _quoted(_("My mission"))
    races = list(theme.playable_races)
    return (
        f"kind: mission\nversion: 1\nname: {name}\n"
        "ships:\n"
        f"  - {{race: {_quoted(races[0])}, side: 1, pilot: player, at: [3, 3]}}\n"
        f"  - {{race: {_quoted(races[-1])}, side: 2, pilot: easy, at: [9, 9]}}\n"
    ) + _grid_lines(blank_grid(_NEW_SIZE, _NEW_SIZE))


def _new_editor(
    library: Library, theme_id: str, theme: Theme, folder: str, origin: Screen
) -> ScenarioEditor:
    text = _new_map_text() if folder == "maps" else _new_mission_text(theme)
    name = f"themes/{theme_id}/{folder}/new.yaml"
    user_root = origin.window.home.folders.data
    return ScenarioEditor(ScenarioDocument(library, name, theme, text, user_root), origin)


class EditorChooser(Dialog):
    width = 620
    height = 520

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._shelf = load_shelf(library)
        self._theme_id = offered_first(self._shelf)

    def _use_theme(self, theme_id: str) -> None:
        self._theme_id = self._shelf.first_playable(theme_id, self._theme_id)
        self.screen.refresh()

    def _open(self, make: Callable[[Screen], Screen]) -> None:
        self.close()
        enter(self.screen, partial(make, self.screen))

    def _column(self, folder: str, new: str, titles: Mapping[str, object]) -> Widget:
        """Lists the theme's maps or missions, under a button that starts a new one."""
        library = self._library
        theme_id = self._theme_id
        theme = self._shelf.playable[theme_id]
        names = parts.names_in(library, theme_id, folder)
        open_new = partial(self._open, partial(_new_editor, library, theme_id, theme, folder))
        new_button = Button(
            f"new-{folder}", new, open_new, icon="plus", primary=folder == "missions"
        )
        buttons = []
        for part_id, title in titles.items():
            open_part = partial(self._open, partial(open_editor, library, names[part_id]))
            buttons.append(Button(f"{folder}-{part_id}", title, open_part, small=True))
        existing = Scroll(folder, *buttons, gap=4)
        return Column(new_button.sized(height=40), existing.growing()).growing()

    def build(self) -> Widget:
        if not self._theme_id:
            return frame(self, _("Editor"), Label(_("No theme with races is installed.")))
        theme = self._shelf.playable[self._theme_id]
        map_shelf = load_maps(self._library, self._theme_id, theme)
        mission_shelf = load_missions(self._library, self._theme_id, theme)
        maps = {key: found.name for key, found in map_shelf.playable.items()}
        missions = {key: found.mission.name for key, found in mission_shelf.playable.items()}
        themes = self._shelf.titles
        lists = Row(
            self._column("maps", _("New map"), maps),
            self._column("missions", _("New mission"), missions),
            align="fill",
        )
        return frame(
            self,
            _("Editor"),
            Choice("theme", themes, self._theme_id, self._use_theme).named(_("Theme")),
            lists.growing(),
        )
