"""The title screen, with the autopilot playing behind its menu."""

from functools import partial
from typing import TYPE_CHECKING

from spacewar_arcade.games.final_hope.bots.autopilot import Autopilot
from spacewar_arcade.games.final_hope.content.levels import missions_in, tutorial_in
from spacewar_arcade.games.final_hope.drawing.gauges import gauges
from spacewar_arcade.games.final_hope.drawing.scene import Scene
from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.rules.attempt import Attempt
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.noises import Noises
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.settings import SettingsDialog
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL, TITLE, Type
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Space,
    Strip,
    Widget,
)

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey

# A menu that nobody touches must go quiet, so the demo slows to a still after this many seconds.
LIVELY = 3.8
_HEAD_START, _AFTERGLOW = 1.5, 2.5


class Title(HopeScreen):
    def __init__(self, journey: "Journey") -> None:
        super().__init__()
        self._journey = journey
        self.watching = False  # the demo alone, to its end
        self._lively = LIVELY
        self._pointer = self.window.pointer
        self.demo: Scene | None = None
        shelf, progress = journey.shelf, journey.progress
        self._reel = [id for id in missions_in(shelf) if progress.is_open(shelf, id)][::-1]
        self._start_demo()

    def _start_demo(self) -> None:
        if site := next(filter(None, map(self._journey.site, self._reel)), None):
            self._reel.append(self._reel.pop(0))
            world = World(site)
            attempt = Attempt(world, Autopilot(world).keys)
            attempt.advance(_HEAD_START)
            self.demo = Scene(self.window, attempt, self._journey.scenery(site))
            self._noises = Noises(self.window.speaker, world)
            self._over_for = 0.0
            self.has_moving_backdrop = True
            self.refresh()

    def _watch(self, watching: bool) -> None:
        self.watching = watching
        self.layer.focus_key = "watch"
        self.window.block_input()
        self.refresh()

    def back(self) -> None:
        if self.watching:
            self._watch(False)
        else:
            self._journey.leave()

    def watch_key(self, symbol: int, is_down: bool) -> None:
        self._lively = LIVELY

    def advance(self, seconds: float) -> None:
        if self.watching or self._pointer != self.window.pointer:
            self._lively, self._pointer = LIVELY, self.window.pointer
        is_still = self.window.reduced_motion and not self.watching
        self._lively -= seconds
        if self.demo is None or self._lively <= 0 or is_still:
            return
        events = self.demo.advance(seconds * min(1, self._lively))
        self.window.redraw()
        if self.watching:
            self._noises.hear(events)
        self._over_for += seconds * self.demo.world.is_over
        if self._over_for > _AFTERGLOW:
            if self.watching:
                self._watch(False)
            self._start_demo()

    def paint_backdrop(self, canvas: Canvas) -> None:
        if self.demo:
            self.demo.covered = 0 if self.watching else self._menu_width + 3 * GAP
            self.demo.paint(canvas)
        else:
            super().paint_backdrop(canvas)

    @property
    def _menu_width(self) -> float:
        return 80 + 250 * look().font_scale

    def _buttons(self) -> list[Widget | None]:
        journey = self._journey
        shelf, progress = journey.shelf, journey.progress
        mission, tutorial = progress.next_mission(shelf), tutorial_in(shelf)
        is_new = not any(map(progress.is_finished, shelf.playable))
        go_on = learn = None
        if mission:
            text = _("Continue: {level}", level=shelf.playable[mission].name)
            text = (
                text if any(map(progress.is_finished, missions_in(shelf))) else _("Start the story")
            )
            first = not (is_new and tutorial)
            go_on = Button(
                "start", text, partial(journey.begin, mission), icon="play", primary=first
            )
        if tutorial:
            begin = partial(journey.begin, tutorial)
            learn = Button("tutorial", _("Tutorial"), begin, icon="person", primary=is_new)
        pages = journey.story_so_far
        story = partial(journey.tell, pages, journey.title)
        return [
            *((learn, go_on) if is_new else (go_on, learn)),
            Button(
                "levels", _("Levels and scores"), journey.levels, icon="list", primary=not mission
            ),
            Button("endless", _("Endless"), journey.endless, icon="shuffle"),
            Button("story", _("The story so far"), story, icon="edit") if pages else None,
            Button("watch", _("Watch the demo"), partial(self._watch, True), icon="skip")
            if self.demo
            else None,
            Button("problems", _("Problems in your files"), journey.show_problems, icon="warning")
            if journey.problems
            else None,
        ]

    def build(self) -> Widget:
        if self.watching and self.demo:
            leave = Button("back", "", self.back, icon="cross", tip=_("Back"))
            prompt = _("The autopilot plays {level}.", level=self.demo.world.site.level.name)
            strip = Strip(prompt, [(keys.escape(), pgettext("key does", "Back"))])
            return Column(gauges(self.demo, leave, None).growing(), strip, gap=0)
        compact = self.is_compact
        menu = Panel(
            None
            if compact
            else Picture("assets/images/final_hope/banner.jpg", cover=True).sized(None, 104),
            Label(INFO.title, TITLE if compact else Type(42, True), "accent", "centre", lines=1),
            None if compact else Label(INFO.pitch, SMALL, "muted", "centre"),
            Scroll("menu", *self._buttons()),
            Row(
                Button("back", "", self.back, icon="left", tip=_("Back")),
                Button(
                    "settings", _("Settings"), lambda: self.open(SettingsDialog()), icon="settings"
                ).growing(),
                Button("help", "", self.window.open_help, icon="help", tip=_("Help")),
            ),
            edge="accent",
        )
        width = self._menu_width
        body = Column(
            Row(Centre(menu, width).sized(width), Space(), align="fill").growing(), pad=2 * GAP
        )
        return Column(body.growing(), Strip(_("Choose how to play."), keys.menu_keys()), gap=0)
