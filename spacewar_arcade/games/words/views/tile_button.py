"""A tile that can be pressed, in a dialog or in the editor."""

from collections.abc import Callable
from dataclasses import replace

from spacewar_arcade.games.words.drawing.tiles import FRESH, IN_HAND, Face, paint_faces
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.views import spoken
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Control

# These are in points.
_SELECTED_LIFT = 6
_HOVER_LIFT = 2


class TileButton(Control):
    def __init__(
        self,
        key: str,
        rules: RuleFile,
        letter: str,
        blank: bool,
        action: Callable[[], object],
        side: float,
        selected: bool = False,
    ) -> None:
        super().__init__(key)
        self._rules = rules
        self._letter = letter
        self._blank = blank
        self._action = action
        self.selected = selected
        self.sized(side, side)

    def own_name(self) -> str:
        return spoken.face_words(self._rules, self._letter or BLANK)

    def item(self) -> Item:
        return replace(super().item(), is_on=self.selected or None)

    def activate(self) -> None:
        self._action()

    def paint(self, canvas: Canvas) -> None:
        lift = _SELECTED_LIFT if self.selected else 0
        if self.hovered:
            lift += _HOVER_LIFT
        rect = self.face.move(0, lift)
        tint = FRESH if self.selected or self.hovered else IN_HAND
        paint_faces(canvas, self._rules, [Face(inset(rect, 1), self._letter, self._blank, tint)])
        if self.selected:
            badge_at = (rect.x, self.rect.bottom)
            canvas.disc(badge_at, radius=8, colour=look().accent)
            canvas.icon("check", badge_at, 11, look().skin.on_accent)
        self.paint_focus(canvas)
