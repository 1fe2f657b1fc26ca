"""The story, a picture and a few sentences at a time."""

from collections.abc import Callable, Sequence

from arcade import key

from spacewar_arcade.games.final_hope.rules.levels.model import StoryPage
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.render.canvas import BLACK, Canvas
from spacewar_arcade.ui.render.fonts import BODY, Type
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Space,
    Strip,
    Widget,
)

_FADE_SECONDS = 0.5
_PICTURE_LIFT = 20  # The picture is raised by this many points, since the text covers its foot.
_PAGE_TURNS = {key.LEFT: -1, key.RIGHT: 1, key.SPACE: 1}


class LevelStoryScreen(HopeScreen):
    def __init__(self, pages: Sequence[StoryPage], then: Callable[[], None]) -> None:
        super().__init__()
        self.pages = pages
        self.page = 0
        self._then = then
        self._fade_left = 0.0

    def back(self) -> None:
        self._then()

    def _turn_page(self, by: int) -> None:
        if self.page + by >= len(self.pages):
            self._then()
        elif self.page + by >= 0:
            self.page += by
            self._fade_left = 0 if self.window.reduced_motion else _FADE_SECONDS
            self.refresh()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol not in _PAGE_TURNS:
            return False
        self.window.speaker.interface("click")
        self._turn_page(_PAGE_TURNS[symbol])
        return True

    def advance(self, seconds: float) -> None:
        if self._fade_left > 0:
            self._fade_left -= seconds
            self.window.redraw()

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.picture(
            self.pages[self.page].picture, self.window.area.move(dy=_PICTURE_LIFT), cover=True
        )

    def paint_live(self, canvas: Canvas) -> None:
        if self._fade_left > 0:
            canvas.box(self.window.area, BLACK, alpha=0.8 * self._fade_left / _FADE_SECONDS)

    def build(self) -> Widget:
        text = Label(self.pages[self.page].text, BODY if self.is_compact else Type(17))
        words = Row(
            Scroll("text", text).growing(),
            Button("skip", "", self.back, icon="skip", tip=_("Skip the story")),
            Button("next", _("Next"), lambda: self._turn_page(1), icon="right", primary=True),
            gap=1.5 * GAP,
        )
        hints = [
            (keys.enter(), pgettext("key does", "Next")),
            (keys.escape(), pgettext("key does", "Skip")),
        ]
        place = _("Page {page} of {pages}", page=self.page + 1, pages=len(self.pages))
        body = Column(Space(), Centre(Panel(words), 940), pad=1.5 * GAP)
        return Column(body.growing(), Strip(place, hints), gap=0)
