"""The screen on which a level is played."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from spacewar_arcade.games.final_hope.drawing.gauges import gauges
from spacewar_arcade.games.final_hope.drawing.inks import picture
from spacewar_arcade.games.final_hope.drawing.scene import Scene
from spacewar_arcade.games.final_hope.rules.attempt import Attempt
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.games.final_hope.rules.level import Sign
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.scoring import score
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.games.final_hope.views.base import CHASE, HopeScreen
from spacewar_arcade.games.final_hope.views.keyboard import Keyboard, shown_name
from spacewar_arcade.games.final_hope.views.noises import Noises
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.controllers import Command
from spacewar_arcade.ui.dialogs.common import ask_before_losing
from spacewar_arcade.ui.dialogs.pause import PauseMenu
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Bar,
    Button,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    Strip,
    Widget,
)
from spacewar_arcade.ui.widgets.base import ENTER

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey

_SIGN_NEAR, _SIGN_FAR = 130, 420  # where a sign's text appears, and where it goes again
_AFTERGLOW = {"won": 1.8, "lost": 0.7}  # seconds before the next screen
_RESTLESS = 3.5  # seconds for which a level that has not been started keeps moving
_UNSAVED = msg("A level is saved only once it is won.")


class Play(HopeScreen):
    has_moving_backdrop = is_steered = True

    def __init__(self, journey: "Journey", site: Site) -> None:
        super().__init__()
        self._journey = journey
        self.site = site
        self.music = CHASE if site.level.music is None else site.level.music
        self.keyboard = Keyboard()
        self.retry()

    def retry(self) -> None:
        self.dialogs.clear()
        self.keyboard.forget_taps()
        self.site = self._journey.latest(self.site)
        self.world = World(self.site)
        self._attempt = Attempt(self.world, self.keyboard.keys)
        self.scene = Scene(self.window, self._attempt, self._journey.scenery(self.site))
        self._ghost = self._journey.progress.ghost(self.site)
        self._noises = Noises(self.window.speaker, self.world)
        self._sign: Sign | None = None
        self._prompt = self._advice()
        self._over_for = 0.0
        self._finish: Callable[[], None] | None = None
        self.refresh()

    def content_changed(self) -> None:
        if self.world.phase == "ready" and not self.dialogs:
            self.retry()

    def caption(self) -> str:
        return _("{level} – Spacewar Arcade", level=self.site.level.name)

    def leave(self) -> None:
        self._journey.levels(self.site.id)

    def back(self) -> None:
        if self.world.is_over:
            self._go_on()
        else:
            words, note = msg("Leave this level"), _UNSAVED if self._is_under_way else None
            self.open(PauseMenu(self._ask_to_leave, note, words, restart=self.retry))

    @property
    def _is_under_way(self) -> bool:
        return self.world.phase == "playing"

    def _ask_to_leave(self) -> None:
        ask_before_losing(self, _UNSAVED, self.leave) if self._is_under_way else self.leave()

    def may_quit(self) -> bool:
        if self._is_under_way:
            ask_before_losing(self, _UNSAVED, partial(self.window.quit, unasked=True))
        return not self._is_under_way

    def on_deactivate(self) -> None:
        self.lose_control()

    def lose_control(self) -> None:
        self.keyboard.let_go()
        if self.world.phase == "playing" and not self.dialogs:
            self.back()

    def watch_key(self, symbol: int, is_down: bool) -> None:
        self.keyboard.watch(symbol, is_down, self.preferences)
        if self.dialogs:
            self.keyboard.forget_taps()
        elif is_down and self.is_retry(symbol) and not self._finish:
            self.retry()

    def watch_button(self, button: str, is_down: bool) -> None:
        if button in ("a", "righttrigger"):
            self.keyboard.hold(button, Keys.RUN, is_down)

    def button_commands(self) -> dict[str, Command]:
        run = {"righttrigger": Command(pgettext("key does", "Run"), lambda: None)}
        return (
            run if self._finish else run | {"y": Command(pgettext("key does", "Retry"), self.retry)}
        )

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if self.world.is_over and symbol in (*ENTER, key.SPACE):
            self._go_on()
        return True

    def advance(self, seconds: float) -> None:
        world, scene = self.world, self.scene
        if world.phase == "ready" and scene.time > _RESTLESS and self.keyboard.is_idle:
            return
        world.runner.taps_run = self.preferences.double_tap
        scene.ghost = self._ghost if self.preferences.ghost else ()
        self._noises.hear(scene.advance(seconds))
        self.window.redraw()
        shown = self._sign, self._prompt
        self._sign, self._prompt = self._sign_near(), self._advice()
        if shown != (self._sign, self._prompt):
            self.refresh()
        if world.phase == "won" and self._finish is None:
            # Stored at once, so that nothing that follows can lose it.
            points, initials = score(world), self.preferences.initials
            result = self._journey.progress.record(self.site, points, self._attempt.trail, initials)
            self._finish = partial(self._journey.finish, self.site, points, result)
        if world.is_over:
            self._over_for += seconds
            if self._over_for > _AFTERGLOW[world.phase]:
                self._go_on()

    def _go_on(self) -> None:
        if self._finish:
            self._finish()
        else:
            self.open(OutOfTime(self))

    def _sign_near(self) -> Sign | None:
        def distance(sign: Sign) -> float:
            return self.site.place(sign.at).get_distance(self.world.runner.at)

        nearest = min(self.site.level.signs, key=distance, default=None)
        if nearest and distance(nearest) < _SIGN_NEAR:
            return nearest
        return self._sign if self._sign and distance(self._sign) < _SIGN_FAR else None

    def _advice(self) -> Message:
        world = self.world
        if world.phase == "ready":
            return msg("Press an arrow to start the timer.")
        if world.is_over:
            return msg("The relay is lit!") if world.phase == "won" else msg("Out of time")
        if world.is_hopeless:
            key = shown_name(self.preferences.key_retry)
            return msg("Too little power is left to fill the relay. Press {key} to retry.", key=key)
        if world.draining:
            return msg("This is a drain field. Get off it!")
        if world.power >= world.needed:
            return msg("You carry enough. Get to the relay!")
        if world.power > 0.99 * world.rules.pack:
            return msg("The pack is full. Take it to the relay.")
        if world.power > 0.9 * world.rules.pack:
            return msg("The pack is nearly full. Take it to the relay.")
        return msg("Gather power, and bring it to the relay.")

    def paint_backdrop(self, canvas: Canvas) -> None:
        self.scene.paint(canvas)

    def _note(self) -> Widget | None:
        level = self.site.level
        if self.world.phase == "ready":
            brief = Label(level.brief) if level.brief else None
            return Panel(Label(level.name, HEADING, "accent"), brief, gap=2, edge="accent")
        if self._sign and not self.world.is_over:
            sign = Picture(picture("sign")).sized(28, 38)
            text = Label(self._sign.text, BODY.strong).growing()
            return Panel(Row(sign, text, gap=1.5 * GAP), pad=1.5 * GAP, edge="accent")
        return None

    def build(self) -> Widget:
        pause = Button("pause", "", self.back, icon="menu", tip=_("Pause"))
        pause.takes_focus = False
        hints = [
            (keys.ARROWS, pgettext("key does", "Walk")),
            (shown_name(self.preferences.key_run), pgettext("key does", "Run")),
            (shown_name(self.preferences.key_retry), pgettext("key does", "Retry")),
            (keys.escape(), pgettext("key does", "Pause")),
        ]
        over = gauges(self.scene, pause, self._note())
        return Column(over.growing(), Strip(self._prompt, hints), gap=0)


class OutOfTime(Dialog):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play

    def back(self) -> None:
        self._play.leave()

    def catch_key(self, symbol: int) -> bool:
        if wanted := self._play.is_retry(symbol):
            self._play.retry()
        return wanted

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        # An arrow that is still held from the run must not move Enter off the retry.
        return symbol in (key.LEFT, key.RIGHT, key.UP, key.DOWN)

    def build(self) -> Widget:
        play = self._play
        given, quota = int(play.world.delivered), play.site.level.quota
        return Panel(
            Label(_("Out of time"), TITLE, "danger", "centre"),
            Label(_("The relay got {given} of {quota}.", given=given, quota=quota), align="centre"),
            Bar(given / quota, "warning"),
            Row(
                Button("levels", _("Levels"), play.leave, icon="list").growing(),
                Button("retry", _("Retry"), play.retry, icon="replay", primary=True).growing(),
                align="fill",
            ),
            gap=2 * GAP,
            pad=3 * GAP,
        )
