"""The mode itself, which lies over every screen: the bar, the marks and the editor."""

from collections.abc import Iterable

import arcade
from arcade import LBWH, Rect, key
from arcade.gui import (
    UIEvent,
    UIKeyPressEvent,
    UIMouseEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
)

from spacewar_arcade import i18n
from spacewar_arcade.app.translating.bar import BAR_HEIGHT, TranslatingBar
from spacewar_arcade.app.translating.editor import EntryEditor, Remark
from spacewar_arcade.app.translating.progress import ProgressDialog
from spacewar_arcade.app.translating.session import TranslationSession, message_of
from spacewar_arcade.app.translating.spots import TextSpot, TextSpots
from spacewar_arcade.app.translating.tracing import key_of_source
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.shell.game_window import GameWindow
from spacewar_arcade.workshop.translating.parts import Part

_TIP_ROOM = 64  # The editor leaves this much height free on each side of a control, for its tip.
_LONGEST_VALUE = 60


class TranslatingMode:
    def __init__(self, window: GameWindow, code: str) -> None:
        self.session = TranslationSession(window, code)
        self.panel: EntryEditor | None = None
        self.spots = TextSpots(window.drawing, self.session.tracer, self.session.is_done)
        self.bar = TranslatingBar(self.translate_next, self.show_progress, self.stop)
        self._window = window
        self._route: list[Key] = []  # The editor steps through these texts.
        self._place: Rect | None = None  # The text that is being edited was last seen here.
        self._previewed: object = None
        self._laid_out_for: object = None
        self._failures: dict[tuple[str, ...], Message] = {}  # Why these forms could not be saved.

    def start(self) -> None:
        self._window.set_overlay(self, BAR_HEIGHT)

    def stop(self) -> None:
        if self.may_quit():
            self._window.set_overlay(None)

    def language_loaded(self) -> None:
        if i18n.current().code == self.session.code:
            self.session.read_again()
            self._previewed = None
        else:
            self._window.notices.add(msg("The language has changed, so translating has stopped."))
            self._window.set_overlay(None)

    def may_quit(self) -> bool:
        self.leave()
        return self.panel is None

    # Moving from text to text

    def _still_english(self, keys: Iterable[Key]) -> list[Key]:
        return [key for key in keys if not self.session.is_done(key)]

    def _open_first_english(self, keys: list[Key]) -> None:
        """Opens the first of these texts that is still English, or else the first of all."""
        english = self._still_english(keys)
        self._open(english[0] if english else keys[0])

    def _learn(self, spot: TextSpot) -> None:
        for source in spot.sources:
            self.session.learn(source)

    def translate_next(self) -> None:
        """Opens the first English text of the screen, or its first text if none is English."""
        if self.panel:
            self.accept()
        elif route := self._screen_route():
            self._route = route
            self._open_first_english(route)

    def translate_part(self, part: Part) -> None:
        """Goes through all the English texts of a part, also those that are seldom on a screen."""
        self._route = self.session.keys_of(part)
        self._open_first_english(self._route)

    def show_progress(self) -> None:
        screen = self._window.showing
        if self.may_quit() and not isinstance(screen.top, ProgressDialog):
            screen.open(ProgressDialog(self.session, self.translate_part, self.stop))

    def _screen_route(self) -> list[Key]:
        self._window.paint()  # What happened since the last frame may have changed the screen.
        for spot in self.spots.all:
            self._learn(spot)
        return self.spots.keys_in_order(self.session.language.is_rtl)

    def _point_at(self, spot: TextSpot) -> None:
        if self._save():
            self._route = list(dict.fromkeys([*self._screen_route(), *spot.keys]))
            self._learn(spot)
            self._open_first_english(spot.keys)
            self._place = spot.rect

    def _open(self, key: Key) -> None:
        self._close()
        try:
            self.panel = EntryEditor(self.session.start_draft(key), self)
        except ProblemError as error:
            self._window.speaker.interface("refuse")
            self._window.notices.add(message_of(error))
            return
        self.panel.screen = self._window.showing
        self.panel.lay_out(self._window.area, None)  # It must take keys before the next frame.
        self._laid_out_for = None

    def _close(self) -> None:
        if self.panel:
            self.panel.layer.release()
        self.panel = None
        self._place = None
        self._previewed = None
        self._failures.clear()
        self.session.end_preview()
        self._window.showing.refresh()

    def _save(self, even_if_unchanged: bool = False) -> bool:
        """Saves what is typed. Returns whether the editor can be left with nothing lost."""
        if self.panel is None or not (self.panel.draft.is_changed or even_if_unchanged):
            return True
        draft = self.panel.draft
        try:
            self.session.save(draft)
        except (ProblemError, InputError) as error:
            self._failures[draft.forms] = message_of(error)
            self._window.speaker.interface("refuse")
            self._window.redraw()
            return False
        draft.first_forms = draft.forms
        if draft.answer.is_fuzzy:
            self._window.notices.add(msg("That is kept as unfinished, and is not used yet."))
        return True

    def accept(self) -> None:
        assert self.panel
        draft = self.panel.draft
        if draft.placeholder_fault:
            self._window.speaker.interface("refuse")
            return
        # Accepting an entry that needed work says that it is right as it is.
        if not self._save(even_if_unchanged=draft.stored.answer.is_fuzzy):
            return
        # It does not start over, or a text that was passed over would come up for ever.
        later = self._route[self._route.index(draft.key) + 1 :]
        english = self._still_english(later)
        if english:
            self._open(english[0])
        else:
            self._window.speaker.interface("confirm")
            self._close()
            self._window.block_input()  # One Enter too many must not press a button of the game.

    def step(self, by: int) -> None:
        assert self.panel
        place = self._route.index(self.panel.draft.key) + by
        self.go_to(self._route[place % len(self._route)])

    def go_to(self, key: Key) -> None:
        if key not in self._route:
            self._route = [*self._route, key]
        if self._save():
            self._open(key)

    def leave(self) -> None:
        if self.panel and self._save():
            self._close()

    # What the window calls

    def catch_event(self, event: UIEvent) -> bool:
        if self.panel:
            self._window.redraw()
            if self.panel.is_stale:
                self.panel.lay_out(self._window.area, self._place)
        if isinstance(event, UIKeyPressEvent):
            return self._catch_key(event)
        if isinstance(event, UIMousePressEvent) and self._catch_press(event):
            return True
        if isinstance(event, UIMouseEvent):
            return bool(self.bar.layer.root.on_event(event))
        return False

    def _catch_key(self, event: UIKeyPressEvent) -> bool:
        if not (event.symbol == key.T and event.modifiers & key.MOD_CTRL):
            return False
        if event.modifiers & key.MOD_SHIFT:
            self.show_progress()
        else:
            self.translate_next()
        return True

    def _catch_press(self, event: UIMousePressEvent) -> bool:
        """Opens the text under the pointer. An ordinary click does so only while one is open."""
        if self.panel and self.panel.layer.root.rect.point_in_rect(event.pos):
            return False
        is_gesture = event.button == arcade.MOUSE_BUTTON_RIGHT or event.modifiers & key.MOD_CTRL
        spot = self.spots.at(event.x, event.y)
        if spot and (is_gesture or self.panel):
            self._point_at(spot)
            return True
        if self.panel and event.y < self._window.area.top:
            self.leave()
            return True
        return False

    def begin_frame(self, canvas: Canvas) -> None:
        if self.panel and self._previewed != self.panel.draft.forms:
            self._previewed = self.panel.draft.forms
            self.session.preview(self.panel.draft)
            self._window.showing.refresh()
        self.spots = TextSpots(canvas, self.session.tracer, self.session.is_done)
        canvas.watcher = self.spots

    def paint(self, canvas: Canvas) -> None:
        window = self._window
        canvas.watcher = None
        self.spots.see_tips(window.showing.top.layer.controls.values())
        if self.panel:
            self._paint_editor(canvas, self.panel)
        area = window.area
        keys = {key for spot in self.spots.all for key in spot.keys}
        self.bar.show(
            canvas,
            LBWH(area.left, area.top, area.width, BAR_HEIGHT),
            english=len(self._still_english(keys)),
            coverage=self.session.coverage(),
            game_id=window.showing.game_id,
        )

    def _edited_spot(self, key: Key) -> TextSpot | None:
        """Returns the place of the text that is being edited. It may have several."""
        spots = self.spots.showing(key)
        if not spots:
            return None
        if not self._place:
            return spots[0]
        last_seen = self._place.center
        return min(spots, key=lambda spot: spot.rect.center.distance(last_seen))

    def _remark(self, editor: EntryEditor, spot: TextSpot | None) -> Remark | None:
        draft = editor.draft
        if fault := self._failures.get(draft.forms) or draft.placeholder_fault:
            return Remark(fault, "danger")
        if draft.stored.answer.is_fuzzy and not draft.is_changed:
            return Remark(msg("This needs work, and is not used until you save it."), "warning")
        if not any(draft.forms):
            return None
        misfit = self.spots.misfit(draft.key, self._window.area)
        if self._place and spot is None:
            misfit = msg("It does not fit. Try fewer or shorter words.")
        return Remark(misfit, "warning") if misfit else None

    def _paint_editor(self, canvas: Canvas, editor: EntryEditor) -> None:
        window = self._window
        area = window.area
        edited = editor.draft.key
        spot = self._edited_spot(edited)
        related = []
        if spot:
            related = [key for key in spot.keys if key != edited]
            self._place = inset(spot.rect, 0, -_TIP_ROOM) if spot.tip else spot.rect
            self._paint_focus(canvas, spot)
        editor.tell(self._remark(editor, spot), related, _values_in(spot, edited))
        wanted_for = (area, look(), i18n.current(), self._place, self.session.tracer.revision)
        if editor.is_stale or wanted_for != self._laid_out_for:
            self._laid_out_for = wanted_for
            editor.lay_out(area, self._place)
            if window.pointer:
                editor.layer.root.on_event(UIMouseMovementEvent(self, *window.pointer, dx=0, dy=0))
        canvas.cover()
        editor.layer.root.paint(canvas)
        editor.layer.paint_live(canvas)
        for control in editor.layer.controls.values():
            if control.tip and (control.shows_focus or control.hovered):
                look().paint_bubble(canvas, str(control.tip), control.rect, area)

    def _paint_focus(self, canvas: Canvas, spot: TextSpot) -> None:
        self._learn(spot)
        skin = look().skin
        canvas.box(inset(spot.rect, -7, -5), skin.ground, radius=7, stroke=4)
        canvas.box(inset(spot.rect, -6, -4), skin.warning, radius=6, stroke=2)
        if spot.tip:
            look().paint_bubble(canvas, spot.tip, spot.rect, self._window.area, "warning")


def _values_in(spot: TextSpot | None, key: Key) -> dict[str, str]:
    """Returns what a text's placeholders hold at that place."""
    if spot is None:
        return {}
    for source in spot.sources:
        if isinstance(source, Message) and key_of_source(source) == key:
            return {
                name: " ".join(i18n.current().format(value).split())[:_LONGEST_VALUE]
                for name, value in source.params
                if f"{{{name}}}" in f"{source.id} {source.plural}"
            }
    return {}
