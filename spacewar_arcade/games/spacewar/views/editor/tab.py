"""A tab of the editor has a page of controls, and its own use for a click on the field."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from spacewar_arcade.games.spacewar.labels import (
    choice_name,
)
from spacewar_arcade.games.spacewar.rules.data.mission import (
    Mission,
)
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.views.objectives import numbered
from spacewar_arcade.i18n import Message
from spacewar_arcade.ui.widgets import (
    Widget,
)

if TYPE_CHECKING:
    from spacewar_arcade.games.spacewar.views.editor.screen import Editor


class Tab:
    title: Message
    prompt: Message

    def __init__(self, editor: "Editor") -> None:
        self.editor, self.design = editor, editor.design

    def page(self) -> Sequence[Widget | None]:
        raise NotImplementedError

    def pick(self, place: Hex, joins: bool) -> Message | None:
        return None

    def marked(self) -> list[Hex]:
        return []

    def setter(self, name: str) -> Callable[[object], None]:
        """For a choice that is the tab's own, and no part of the design."""

        def set_to(value: object) -> None:
            setattr(self, name, value)
            self.editor.changed()

        return set_to

    @property
    def mission(self) -> Mission:
        assert self.design.mission
        return self.design.mission

    @property
    def names(self) -> list[str]:
        return numbered(
            s.name or choice_name(self.design.theme, s.race) for s in self.mission.ships
        )
