"""Shows a scene line by line, with its speakers and pictures."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from arcade import key

from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine, Speaker
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Space,
    Widget,
)
from spacewar_arcade.ui.widgets.base import window

_PICTURE_SIZE = 144  # points
_COMPACT_PICTURE_SIZE = 104
_PAGE_PICTURE_SIZE = 64


def picture_of(line: SceneLine, speakers: Mapping[str, Speaker]) -> str | None:
    """Returns the line's picture or else its speaker's. A host's may be missing here."""
    speaker = speakers.get(line.speaker or "")
    for picture in (line.picture, speaker.picture if speaker else None):
        if picture and window().media.library.find_media(picture):
            return picture
    return None


def _words(line: SceneLine, speakers: Mapping[str, Speaker], text: Widget) -> Widget:
    speaker = speakers.get(line.speaker or "")
    return Column(Label(speaker.name, HEADING, "accent") if speaker else None, text, gap=4)


def scene_rows(lines: Sequence[SceneLine], speakers: Mapping[str, Speaker]) -> list[Widget]:
    """Shows a whole scene as a page. Lines that one speaker says in a row share a portrait."""
    rows: list[Widget] = []
    for _speaker, group in groupby(lines, lambda line: (line.speaker, line.picture)):
        speech = list(group)
        picture = picture_of(speech[0], speakers)
        paragraphs = Column(*(Label(line.say, BODY) for line in speech))
        row = Row(
            Picture(picture).sized(_PAGE_PICTURE_SIZE, _PAGE_PICTURE_SIZE) if picture else None,
            _words(speech[0], speakers, paragraphs).growing(),
            gap=2 * GAP,
            align="top",
        )
        rows.append(row)
    return rows


class SceneDialog(Dialog):
    """Stands at the foot of any screen. `then` is called once it has been read or skipped."""

    width = 760
    height = math.inf
    dimming = 0.3

    def __init__(
        self,
        lines: Sequence[SceneLine],
        speakers: Mapping[str, Speaker],
        then: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self._lines = lines
        self._speakers = speakers
        self._then = then
        self._index = 0
        self.layer.focus_key = "scene-next"

    def back(self) -> None:
        self.close()
        self._then()

    def _next(self) -> None:
        if self._index + 1 == len(self._lines):
            self.back()
        else:
            self._turn_to(self._index + 1)

    def _turn_to(self, index: int) -> None:
        self._index = index
        line = self._lines[index]
        speaker = self._speakers.get(line.speaker or "")
        window().narrator.announce(speaker.name if speaker else "", line.say)
        self.screen.refresh()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol != key.BACKSPACE:
            return False
        self._turn_to(max(0, self._index - 1))
        return True

    def _controls(self) -> Widget:
        is_last = self._index + 1 == len(self._lines)
        place = f"{number(self._index + 1)}/{number(len(self._lines))}"
        onward = _("Continue") if is_last else _("Next")
        return Row(
            Label(place, SMALL, "muted") if len(self._lines) > 1 else None,
            Space(),
            None if is_last else Button("scene-skip", _("Skip"), self.back, icon="skip"),
            Button("scene-next", onward, self._next, primary=True),
        )

    def build(self) -> Widget:
        line = self._lines[self._index]
        picture = picture_of(line, self._speakers)
        size = _COMPACT_PICTURE_SIZE if self.screen.is_compact else _PICTURE_SIZE
        text = Scroll(f"scene-line-{self._index}", Label(line.say, BODY))
        words = Column(_words(line, self._speakers, text), Space(), self._controls(), gap=4)
        body = Row(
            Picture(picture).sized(size, size) if picture else None,
            words.growing(),
            gap=2 * GAP,
            align="fill",
        )
        above_the_strip = Widget().sized(height=4 * GAP)
        return Column(Space(), Panel(body, edge="accent"), above_the_strip, gap=0)
