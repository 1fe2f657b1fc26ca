"""A tab of the editor has a page of controls, and its own use for a click on the field."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from spacewar_arcade.content.fields import MAX_TEXT
from spacewar_arcade.content.yaml.yaml_editing import YamlData
from spacewar_arcade.games.spacewar.content.scenario_document import KeyPath, ScenarioDocument
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.views.objectives import numbered
from spacewar_arcade.games.spacewar.wording.labels import choice_name
from spacewar_arcade.i18n import Message, Text, _
from spacewar_arcade.ui.editor import EditorScreen
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Label,
    Row,
    TextBuffer,
    TextField,
    Widget,
    heading,
    rows_of,
)

LONGEST_NAME = 40


@dataclass
class _Typing:
    """What is in a text field, and which text of the document that stands for."""

    path: KeyPath
    written: str  # as the document has it
    buffer: TextBuffer


class EditorTab:
    title: Message
    prompt: Message

    def __init__(self, editor: EditorScreen[ScenarioDocument]) -> None:
        self.editor = editor
        self.document = editor.document
        self._typings: dict[str, _Typing] = {}  # by the key of their field

    def page(self) -> Sequence[Widget | None]:
        raise NotImplementedError

    def instruction(self) -> object:
        """Returns what the strip says while this tab shows."""
        return self.prompt

    def pick(self, place: Hex, joins: bool) -> Message | None:
        """Answers a click on the field. Returns why, if it is refused.

        `joins` is true later in a drag, whose changes are undone together.
        """
        return None

    def marked(self) -> list[Hex]:
        """Returns the hexes to outline while this tab shows."""
        return []

    def paint(self, canvas: Canvas, chart: FieldChart) -> None:
        """Paints the tab's own marks on the field."""
        chart.fill(canvas, self.marked(), self.document.theme.board.aim, stroke=3)

    def setter(self, name: str) -> Callable[[object], None]:
        """Returns a function that sets one of the tab's own choices, such as its brush."""

        def set_to(value: object) -> None:
            setattr(self, name, value)
            self.editor.changed()

        return set_to

    def edit(self, edit: Callable[[YamlData], object], joins: bool = False) -> Message | None:
        """Changes the document and shows that. Returns why, if it is refused."""
        self.editor.take_typing()  # The change may move the entry that is being typed into.
        refusal = self.document.edit(edit, joins)
        self.editor.changed(refusal)
        return refusal

    def text_field(
        self, key: str, path: KeyPath, words: Text | None, then: str, most: int = MAX_TEXT
    ) -> Widget:
        """Returns a field for the words that that path leads to. Enter moves on to `then`."""
        written = words.source if words else ""
        typing = self._typings.get(key)
        if typing is None or (typing.path, typing.written) != (path, written):
            typing = _Typing(path, written, TextBuffer(written, most))
            self._typings[key] = typing
        return TextField(key, typing.buffer, partial(self.editor.focus, then))

    def take_typing(self) -> None:
        for typing in self._typings.values():
            words = " ".join(typing.buffer.text.split())
            if words != typing.written and self.document.write_words(typing.path, words):
                typing.written = words

    def forget_typing(self) -> None:
        self._typings.clear()

    @property
    def mission(self) -> Mission:
        assert self.document.mission
        return self.document.mission

    @property
    def names(self) -> list[str]:
        """Returns a name for each of the mission's ships."""
        theme = self.document.theme
        return numbered(ship.name or choice_name(theme, ship.race) for ship in self.mission.ships)

    @property
    def middle(self) -> Hex:
        hexes = field_of(self.document.theme.rules.field).hexes
        return hexes[len(hexes) // 2]

    def portraits(self, chosen: int, choose: Callable[[int], object]) -> list[Widget]:
        """Returns rows with a button for each ship."""
        buttons = [
            CardButton(
                f"ship-{seat}",
                partial(choose, seat),
                Centre(portrait(self.document.theme, ship.race, 30), 30),
                selected=seat == chosen,
                pad=3,
                tip=self.names[seat],
            ).growing()
            for seat, ship in enumerate(self.mission.ships)
        ]
        return rows_of(buttons, 6, gap=3)


def list_heading(key: str, title: str, add: Callable[[], object], why_not: object = None) -> Widget:
    button = Button(
        f"add-{key}", "", add, icon="plus", small=True, tip=_("Add one"), why_not=why_not
    )
    return Row(heading(title).growing(), button)


def removable(key: str, entry: Widget, remove: Callable[[], object]) -> Widget:
    button = Button(f"remove-{key}", "", remove, icon="cross", small=True, tip=_("Remove"))
    if entry.name:
        button.named(_("{name}, {text}", name=_("Remove"), text=entry.name))
    return Row(entry.growing(), button, gap=4)


def list_entry(key: str, text: object, choose: Callable[[], object], is_chosen: bool) -> Widget:
    return CardButton(key, choose, Label(text, SMALL), selected=is_chosen, pad=6)


def hand_written() -> Widget:
    return Label(_("This is kept as it was written in the file."), SMALL, "muted")
