"""The title screen, with the autopilot playing behind its menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from spacewar_arcade.games.final_hope.bots.autopilot import Autopilot
from spacewar_arcade.games.final_hope.content.levels import missions_in, tutorial_in
from spacewar_arcade.games.final_hope.drawing.gauges import gauges
from spacewar_arcade.games.final_hope.drawing.scene import Scene
from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.rules.attempt import LevelAttempt
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import StoryPage
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.sounds import WorldSounds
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

# A menu that nobody touches must go quiet, so the demo slows to a still after this many seconds.
LIVELY_SECONDS = 3.8
_HEAD_START = 1.5  # The demo opens this many seconds into its level.
_AFTERGLOW = 2.5  # It stays this many seconds on a finished level before it starts the next.


class TitleNavigation(Protocol):
    is_at_front: bool  # The menu shows its one obvious button, and not all its choices.

    def leave(self) -> None: ...
    def show_title(self) -> None: ...
    def show_levels(self) -> None: ...
    def show_endless_menu(self) -> None: ...
    def show_story(self, pages: Sequence[StoryPage], then: Callable[[], None]) -> None: ...
    def begin(self, level_id: str) -> None: ...


class TitleScreen(HopeScreen):
    def __init__(self, catalog: LevelCatalog, navigation: TitleNavigation) -> None:
        super().__init__()
        self._catalog = catalog
        self._navigation = navigation
        self.watching = False  # While this is set, the demo plays to its end without the menu.
        self._lively_seconds = (
            LIVELY_SECONDS  # This counts down the seconds until the demo stands still.
        )
        self._pointer = self.window.pointer
        self.demo: Scene | None = None
        # The demo takes turns through the open missions, the latest first.
        shelf = catalog.shelf
        missions = reversed(missions_in(shelf))
        is_open = partial(catalog.progress.is_open, shelf)
        self._demo_levels = list(filter(is_open, missions))
        self._start_demo()

    def _first_playable_demo(self) -> LevelMap | None:
        for level_id in self._demo_levels:
            if level_map := self._catalog.level_map(level_id):
                return level_map
        return None

    def _start_demo(self) -> None:
        level_map = self._first_playable_demo()
        if level_map is None:
            return
        self._demo_levels.append(self._demo_levels.pop(0))
        world = World(level_map)
        attempt = LevelAttempt(world, Autopilot(world).keys)
        attempt.advance(_HEAD_START)
        self.demo = Scene(self.window, attempt, self._catalog.scenery(level_map))
        self._sounds = WorldSounds(self.window.speaker, world)
        self._over_for = 0.0
        self.has_moving_backdrop = True
        self.refresh()

    def _set_watching(self, watching: bool) -> None:
        self.watching = watching
        self.layer.focus_key = "watch"
        self.window.block_input()
        self.refresh()

    def back(self) -> None:
        if self.watching:
            self._set_watching(watching=False)
        elif self._navigation.is_at_front:
            self._navigation.leave()
        else:
            self._set_front(to_front=True)

    def _set_front(self, to_front: bool) -> None:
        self._navigation.is_at_front = to_front
        self.layer.focus_key = None  # The primary button takes the focus.
        self.window.block_input()
        self.refresh()

    def watch_key(self, symbol: int, is_down: bool) -> None:
        self._lively_seconds = LIVELY_SECONDS

    def advance(self, seconds: float) -> None:
        if self.watching or self._pointer != self.window.pointer:
            self._lively_seconds = LIVELY_SECONDS
            self._pointer = self.window.pointer
        is_still = self.window.reduced_motion and not self.watching
        self._lively_seconds -= seconds
        if self.demo is None or self._lively_seconds <= 0 or is_still:
            return
        pace = min(1, self._lively_seconds)  # It slows down through its last second.
        events = self.demo.advance(seconds * pace)
        self.window.redraw()
        if self.watching:
            self._sounds.hear(events)
        if self.demo.world.is_over:
            self._over_for += seconds
        if self._over_for > _AFTERGLOW:
            if self.watching:
                self._set_watching(watching=False)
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

    def _story_buttons(self) -> list[Button]:
        """Returns the next mission and the tutorial. For a newcomer the tutorial is primary."""
        shelf = self._catalog.shelf
        progress = self._catalog.progress
        tutorial = tutorial_in(shelf)
        is_newcomer = not any(map(progress.is_finished, shelf.playable))
        buttons = []
        if mission := progress.next_mission(shelf):
            text = _("Start the story")
            if any(map(progress.is_finished, missions_in(shelf))):
                text = _("Continue: {level}", level=shelf.playable[mission].name)
            begin = partial(self._navigation.begin, mission)
            is_first = not (is_newcomer and tutorial)
            buttons.append(Button("start", text, begin, icon="play", primary=is_first))
        if tutorial:
            begin = partial(self._navigation.begin, tutorial)
            buttons.append(
                Button("tutorial", _("Tutorial"), begin, icon="person", primary=is_newcomer)
            )
        return buttons

    def _buttons(self) -> list[Button]:
        catalog = self._catalog
        navigation = self._navigation
        is_story_over = not catalog.progress.next_mission(catalog.shelf)
        buttons = [
            *self._story_buttons(),
            Button(
                "levels",
                _("Levels and scores"),
                navigation.show_levels,
                icon="list",
                primary=is_story_over,
            ),
            Button("endless", _("Endless"), navigation.show_endless_menu, icon="shuffle"),
        ]
        if pages := catalog.story_so_far:
            tell = partial(navigation.show_story, pages, navigation.show_title)
            buttons.append(Button("story", _("The story so far"), tell, icon="edit"))
        if self.demo:
            watch = partial(self._set_watching, watching=True)
            buttons.append(Button("watch", _("Watch the demo"), watch, icon="skip"))
        if navigation.is_at_front:
            obvious = next((button for button in buttons if button.primary), buttons[0])
            show_all = partial(self._set_front, to_front=False)
            buttons = [obvious, Button("more", _("More choices"), show_all, icon="list")]
        if catalog.problems:
            text = _("Problems in your files")
            buttons.append(Button("problems", text, catalog.show_problems, icon="warning"))
        return buttons

    def _heading(self) -> list[Widget]:
        if self.is_compact:
            return [Label(INFO.title, TITLE, "accent", "centre", lines=1)]
        return [
            Picture("assets/images/final_hope/banner.jpg", cover=True).sized(height=104),
            Label(INFO.title, Type(42, bold=True), "accent", "centre", lines=1),
            Label(INFO.pitch, SMALL, "muted", "centre"),
        ]

    def _demo_with_gauges(self, demo: Scene) -> Widget:
        leave = Button("back", "", self.back, icon="cross", tip=_("Back"))
        prompt = _("The autopilot plays {level}.", level=demo.world.level_map.level.name)
        strip = Strip(prompt, [(keys.escape(), pgettext("key does", "Back"))])
        return Column(gauges(demo, leave, note=None).growing(), strip, gap=0)

    def _open_settings(self) -> None:
        self.open(SettingsDialog())

    def build(self) -> Widget:
        if self.watching and self.demo:
            return self._demo_with_gauges(self.demo)
        settings = Button("settings", _("Settings"), self._open_settings, icon="settings")
        menu = Panel(
            *self._heading(),
            Scroll("menu", *self._buttons()),
            Row(
                Button("back", "", self.back, icon="left", tip=_("Back")),
                settings.growing(),
                Button("help", "", self.window.open_help, icon="help", tip=_("Help")),
            ),
            edge="accent",
        )
        width = self._menu_width
        body = Column(
            Row(Centre(menu, width).sized(width), Space(), align="fill").growing(), pad=2 * GAP
        )
        return Column(body.growing(), Strip(_("Choose how to play."), keys.menu_keys()), gap=0)
