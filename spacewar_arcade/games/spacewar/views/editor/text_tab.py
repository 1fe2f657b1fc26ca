"""The tab for a name and a briefing."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from spacewar_arcade.games.spacewar.content.scenario_document import ScenarioDocument
from spacewar_arcade.games.spacewar.views.editor.tab import Tab
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.editor import EditorScreen
from spacewar_arcade.ui.widgets import TextBuffer, TextField, Widget, heading

_LONGEST_NAME = 40
_LONGEST_TEXT = 600


class TextTab(Tab):
    title = msg("Text")
    prompt = msg("Give it a name, and tell players what it is about.")

    def __init__(self, editor: EditorScreen[ScenarioDocument]) -> None:
        super().__init__(editor)
        about_key = "brief" if self.document.mission else "description"
        self._titles = {"name": msg("Its name"), about_key: msg("A few words about it")}
        if self.document.mission:
            self._titles["praise"] = msg("What is said when it is won")
        self.read()

    def _written(self, key: str) -> str:
        words = getattr(self.document.content, key)
        return str(words.source).strip() if words else ""

    def read(self) -> None:
        """Fills the fields in from the document."""
        self.typed = {
            key: TextBuffer(self._written(key), _LONGEST_NAME if key == "name" else _LONGEST_TEXT)
            for key in self._titles
        }

    def write(self) -> None:
        """Puts what was typed into the document."""
        for key, typed in self.typed.items():
            if typed.text.strip() != self._written(key):
                self.document.write_words(key, typed.text.strip())

    def page(self) -> Sequence[Widget | None]:
        rows: list[Widget] = []
        for key, next_key in pairwise([*self.typed, "save"]):
            rows.append(heading(self._titles[key]))
            rows.append(TextField(key, self.typed[key], partial(self.editor.focus, next_key)))
        return rows
