"""The tab for a name and a briefing."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from spacewar_arcade.games.spacewar.views.editor.tab import Tab
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.widgets import TextBuffer, TextField, Widget, heading

if TYPE_CHECKING:
    from spacewar_arcade.games.spacewar.views.editor.screen import Editor


class TextTab(Tab):
    title, prompt = msg("Text"), msg("Give it a name, and tell players what it is about.")

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor)
        self._titles = {"name": msg("Its name"), "description": msg("A few words about it")}
        if self.design.mission:
            self._titles["brief"] = self._titles.pop("description")
            self._titles["praise"] = msg("What is said when it is won")
        self.read()

    def _written(self, key: str) -> str:
        words = getattr(self.design.found, key)
        return str(words.source).strip() if words else ""

    def read(self) -> None:
        self.typed = {
            key: TextBuffer(self._written(key), 40 if key == "name" else 600)
            for key in self._titles
        }

    def write(self) -> None:
        for key, typed in self.typed.items():
            if typed.text.strip() != self._written(key):
                self.design.write_words(key, typed.text.strip())

    def page(self) -> Sequence[Widget | None]:
        def onward(key: str) -> None:
            self.editor.layer.focus_key = key
            self.editor.changed()

        rows: list[Widget] = []
        for key, following in pairwise([*self.typed, "save"]):
            rows += [
                heading(self._titles[key]),
                TextField(key, self.typed[key], partial(onward, following)),
            ]
        return rows
