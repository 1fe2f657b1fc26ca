"""The tab for a name and a briefing."""

from collections.abc import Sequence
from itertools import pairwise

from spacewar_arcade.content.fields import MAX_TEXT
from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.views.editor.tab import LONGEST_NAME, EditorTab
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.ui.widgets import Switch, Widget, heading


class TextTab(EditorTab):
    title = msg("Text")
    prompt = msg("Give it a name, and tell players what it is about.")

    def _set_puzzle(self, is_puzzle: bool) -> None:
        self.edit(lambda data: edits.update(data, {"puzzle": is_puzzle or None}))

    def page(self) -> Sequence[Widget | None]:
        mission = self.document.mission
        about_key = "brief" if mission else "description"
        titles = {"name": _("Its name"), about_key: _("A few words about it")}
        if mission:
            titles["hint"] = _("A hint for those who ask")
            titles["praise"] = _("What is said when it is won")
        rows: list[Widget] = []
        for key, next_key in pairwise([*titles, "save"]):
            most = LONGEST_NAME if key == "name" else MAX_TEXT
            words = getattr(self.document.content, key)
            rows += [heading(titles[key]), self.text_field(key, (key,), words, next_key, most)]
        if mission:
            rows.append(Switch("puzzle", mission.puzzle, self._set_puzzle, _("It is a puzzle")))
        return rows
