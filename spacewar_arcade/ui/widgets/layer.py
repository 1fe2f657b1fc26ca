"""One tree of widgets (a screen's or a dialog's) and the keyboard focus within it."""

from collections.abc import Callable

from arcade import Rect, key
from pyglet.window.key import user_key

from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.widgets import Button, Control, Scroll, TextField, Widget

ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.UP: (0, 1), key.DOWN: (0, -1)}
# X11 sends Shift+Tab as a key of its own, which pyglet knows only by its place on the keyboard.
_BACK_TAB = user_key(23)
# When an arrow looks for the nearest control, a gap to the side counts this many times over.
_SIDEWAYS_WEIGHT = 3
_TIE_WEIGHT = 0.01  # The distance between the centres counts just enough to break a tie.


class Layer:
    """Builds its tree anew on each change. Focus, presses and scrolling carry over by key."""

    def __init__(self, build: Callable[[], Widget], is_dialog: bool = False) -> None:
        self._build = build
        self._is_dialog = is_dialog
        self.root = Widget()
        self.controls: dict[str, Control] = {}
        self.focus_key: str | None = None
        self.reveal_key: str | None = None  # The next rebuild scrolls this control into sight.
        self._live: list[Widget] = []

    def rebuild(self, rect: Rect) -> None:
        self.release()
        old = self.controls
        self.root = self._build()
        self.controls = {
            widget.key: widget for widget in self.root.walk() if isinstance(widget, Control)
        }
        for name, control in self.controls.items():
            if before := old.get(name):
                control.pressed = before.pressed
                if isinstance(control, Scroll) and isinstance(before, Scroll):
                    control.offset = before.offset
        self.root.place(rect)
        if wanted := self.controls.get(self.reveal_key or ""):
            self.reveal_key = None
            wanted.reveal(wanted.rect)
        self._live = [widget for widget in self.root.walk() if widget.is_live]
        if focused := self._control_to_focus():
            self.focus_key = focused.key
            focused.focused = True
        self._light_what_enter_presses()

    def _control_to_focus(self) -> Control | None:
        """Returns the control that had the focus, or else the primary one, or else the first."""
        stops = self._stops
        remembered = [control for control in stops if control.key == self.focus_key]
        primary = [control for control in stops if getattr(control, "primary", False)]
        for candidates in (remembered, primary, stops):
            if candidates:
                return candidates[0]
        return None

    def _light_what_enter_presses(self) -> None:
        """A dialog's filled button reads as its answer to Enter, so the fill follows the focus."""
        buttons = [control for control in self.controls.values() if isinstance(control, Button)]
        if not (self._is_dialog and any(button.primary for button in buttons)):
            return
        for button in buttons:
            if isinstance(self.focused, TextField):  # Enter there agrees to the dialog.
                button.is_lit = button.primary
            else:
                button.is_lit = button is self.focused

    def release(self) -> None:
        """Cuts the tree's links upward, so that it is freed without the garbage collector."""
        for widget in self.root.walk():
            widget.parent = None

    @property
    def _stops(self) -> list[Control]:
        """Returns the controls that can take the focus, in the order of the Tab key."""
        return [control for control in self.controls.values() if control.takes_focus]

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self.focus_key or "")

    def focus(self, control: Control) -> None:
        if self.focused and self.focused is not control:
            self.focused.show_as(focused=False)
        self.focus_key = control.key
        self._light_what_enter_presses()
        control.show_as(focused=True)

    def navigate(self, symbol: int, modifiers: int) -> bool:
        """Moves the focus or scrolls, and returns whether the key did either."""
        stops = self._stops
        here = self.focused
        if symbol in (key.PAGEUP, key.PAGEDOWN):
            scrolls = (control for control in self.controls.values() if isinstance(control, Scroll))
            return any(scroll.handle_key(symbol, modifiers) for scroll in scrolls)
        if here is None or here not in stops:
            return False
        goal = None
        if symbol in (key.TAB, _BACK_TAB):
            step = -1 if modifiers & key.MOD_SHIFT else 1
            goal = stops[(stops.index(here) + step) % len(stops)]
        elif symbol in ARROWS:
            goal = _neighbour(here, stops, *ARROWS[symbol])
        if goal:
            self.focus(goal)
            goal.reveal(goal.rect)
        return goal is not None

    def paint_live(self, canvas: Canvas) -> None:
        for widget in self._live:
            view = widget.viewport
            if view is None or widget.rect.overlaps(view):
                with canvas.clipped(view):
                    widget.paint_live(canvas)


def _neighbour(here: Control, stops: list[Control], right: int, up: int) -> Control | None:
    """Returns the nearest control in a direction. One that lies to the side counts as farther."""
    distances = {}
    for stop in stops:
        ahead = _gap_ahead(here.rect, stop.rect, right, up)
        if stop is not here and ahead > -1:  # Controls that touch may overlap by a rounding error.
            distances[stop] = ahead + _sideways_penalty(here.rect, stop.rect, is_across=right != 0)
    return min(distances, key=lambda stop: distances[stop], default=None)


def _gap_ahead(start: Rect, goal: Rect, right: int, up: int) -> float:
    """Returns the gap between two rectangles in a direction. Behind the start, it is negative."""
    if right > 0:
        return goal.left - start.right
    if right < 0:
        return start.left - goal.right
    if up > 0:
        return goal.bottom - start.top
    return start.bottom - goal.top


def _sideways_penalty(start: Rect, goal: Rect, is_across: bool) -> float:
    if is_across:
        aside = max(goal.bottom - start.top, start.bottom - goal.top)
    else:
        aside = max(goal.left - start.right, start.left - goal.right)
    between_centres = abs(goal.x - start.x) + abs(goal.y - start.y)
    return _SIDEWAYS_WEIGHT * max(0, aside) + _TIE_WEIGHT * between_centres
