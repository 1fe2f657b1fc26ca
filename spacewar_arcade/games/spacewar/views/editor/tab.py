"""A tab of the editor has a page of controls, and its own use for a click on the field."""

from collections.abc import Callable, Sequence

from spacewar_arcade.games.spacewar.content.scenario_document import ScenarioDocument
from spacewar_arcade.games.spacewar.labels import (
    choice_name,
)
from spacewar_arcade.games.spacewar.rules.data.mission import (
    Mission,
)
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.views.objectives import numbered
from spacewar_arcade.i18n import Message
from spacewar_arcade.ui.editor import EditorScreen
from spacewar_arcade.ui.widgets import (
    Widget,
)


class Tab:
    title: Message
    prompt: Message

    def __init__(self, editor: EditorScreen[ScenarioDocument]) -> None:
        self.editor = editor
        self.document = editor.document

    def page(self) -> Sequence[Widget | None]:
        raise NotImplementedError

    def pick(self, place: Hex, joins: bool) -> Message | None:
        """Answers a click on the field. Returns why, if it is refused.

        `joins` is true later in a drag, whose changes are undone together.
        """
        return None

    def marked(self) -> list[Hex]:
        """Returns the hexes to outline while this tab shows."""
        return []

    def setter(self, name: str) -> Callable[[object], None]:
        """Returns a function that sets one of the tab's own choices, such as its brush."""

        def set_to(value: object) -> None:
            setattr(self, name, value)
            self.editor.changed()

        return set_to

    @property
    def mission(self) -> Mission:
        assert self.document.mission
        return self.document.mission

    @property
    def names(self) -> list[str]:
        """Returns a name for each of the mission's ships."""
        theme = self.document.theme
        return numbered(ship.name or choice_name(theme, ship.race) for ship in self.mission.ships)
