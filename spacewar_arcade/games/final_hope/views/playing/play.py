"""The screen on which a level is played."""

from collections.abc import Callable

from arcade import key

from spacewar_arcade.games.final_hope.drawing.gauges import gauges
from spacewar_arcade.games.final_hope.drawing.inks import picture
from spacewar_arcade.games.final_hope.drawing.labels import tool_verb
from spacewar_arcade.games.final_hope.drawing.scene import Scene
from spacewar_arcade.games.final_hope.drawing.tool_gauges import tool_gauges
from spacewar_arcade.games.final_hope.rules.attempt import LevelAttempt
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.games.final_hope.rules.gear import TOOL_KEYS, ToolName
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Sign
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.games.final_hope.views.base import CHASE, HopeScreen
from spacewar_arcade.games.final_hope.views.input.bindings import (
    ARROW_KEYS,
    TOOL_ACTIONS,
    TOOL_BUTTONS,
    bindings,
    keys_for,
)
from spacewar_arcade.games.final_hope.views.input.keyboard import HeldKeys
from spacewar_arcade.games.final_hope.views.playing.advice import advice, loss_words
from spacewar_arcade.games.final_hope.views.playing.level_mode import LevelMode
from spacewar_arcade.games.final_hope.views.sounds import WorldSounds
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.bindings import button_label
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.dialogs.pause import PauseMenu
from spacewar_arcade.ui.key_names import shown_name
from spacewar_arcade.ui.keys import Command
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

_SIGN_NEAR = 130  # A sign's text appears when the runner comes this near.
_SIGN_FAR = 420  # It stays until the runner is this far away.
_AFTERGLOW = {"won": 1.8, "lost": 0.7}  # The next screen comes after this many seconds.
_IDLE_SECONDS = 3.5  # A level that has not been started stands still after this long.


class PlayScreen(HopeScreen):
    has_moving_backdrop = True
    is_steered = True

    def __init__(self, mode: LevelMode, level_map: LevelMap) -> None:
        super().__init__()
        self.mode = mode
        self._catalog = mode.catalog
        self.level_map = level_map
        self.keyboard = HeldKeys()
        self._start_attempt()

    def retry(self) -> None:
        if self.mode.may_retry:
            self.mode.attempt_ended(self._attempt)
            self._start_attempt()

    def _start_attempt(self) -> None:
        self.dialogs.clear()
        self.keyboard.stand_still()
        self.level_map = self.mode.latest(self.level_map)
        self.music = CHASE if self.level_map.level.music is None else self.level_map.level.music
        self.world = World(self.level_map)
        self._attempt = LevelAttempt(self.world, self.keyboard.keys)
        self.scene = Scene(self.window, self._attempt, self._catalog.scenery(self.level_map))
        self._ghost, self.scene.rival = self.mode.ghosts(self.level_map)
        self._has_gold = self._catalog.progress.has_all_golds(self._catalog.shelf)
        self._sounds = WorldSounds(self.window.speaker, self.world)
        self._sign: Sign | None = None
        self._prompt = self._advice()
        self._over_for = 0.0
        self._next_step: Callable[[], None] | None = None
        self.refresh()

    def content_changed(self) -> None:
        if self.world.phase == "ready" and not self.dialogs:
            self._start_attempt()

    def caption(self) -> str:
        return _("{level} – Spacewar Arcade", level=self.level_map.level.name)

    def leave(self) -> None:
        self.mode.attempt_ended(self._attempt)
        self.mode.leave(self.level_map)

    def _quit(self) -> None:
        self.mode.attempt_ended(self._attempt)
        self.window.quit(unasked=True)

    def _ask_first(self, leave: Callable[[], None]) -> None:
        if not isinstance(self.top, Question):
            self.open(Question(self.mode.question, self.mode.unsaved, msg("Leave"), leave))

    def back(self) -> None:
        if self.world.is_over:
            self._go_on()
        else:
            self.keyboard.stand_still()
            retry = self.retry if self.mode.may_retry else None
            note = self.mode.pause_note if self._is_under_way else None
            self.open(PauseMenu(self.ask_to_leave, note, msg("Leave this level"), restart=retry))

    @property
    def _is_under_way(self) -> bool:
        return self.world.phase == "playing" or self.mode.has_more_to_lose()

    def ask_to_leave(self) -> None:
        if self._is_under_way:
            self._ask_first(self.leave)
        else:
            self.leave()

    def may_quit(self) -> bool:
        if not self.mode.may_quit():
            return False
        if self._is_under_way:
            self._ask_first(self._quit)
            return False
        return True

    def on_deactivate(self) -> None:
        self.lose_control()

    def lose_control(self) -> None:
        self.keyboard.let_go()
        if self.world.phase == "playing" and not self.dialogs:
            self.back()

    def watch_key(self, symbol: int, is_down: bool) -> None:
        self.keyboard.watch(symbol, is_down, self.preferences, is_paused=bool(self.dialogs))
        if self.dialogs:
            self.keyboard.forget_taps()
        elif is_down and self.is_retry(symbol) and not self._next_step:
            self.retry()

    def watch_button(self, button: str, is_down: bool) -> None:
        is_paused = bool(self.dialogs)
        if button in ("a", "righttrigger"):
            self.keyboard.note(button, Keys.RUN, is_down, self.preferences, is_paused)
        for tool, tool_button in TOOL_BUTTONS.items():
            if button == tool_button:
                self.keyboard.note(button, TOOL_KEYS[tool], is_down, self.preferences, is_paused)

    def button_commands(self) -> dict[str, Command]:
        # These are listed only for their hints. `watch_button` does the running and the tools.
        commands = {"righttrigger": Command(pgettext("key does", "Run"), lambda: None)}
        for tool in self.world.gear.tools:
            commands[TOOL_BUTTONS[tool]] = Command(tool_verb(tool), lambda: None)
        if self.mode.may_retry and not self._next_step:
            commands["y"] = Command(pgettext("key does", "Retry"), self.retry)
        return commands

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        # A dash that comes a moment late must not skip on to the next screen.
        tool_keys = [TOOL_KEYS[tool] for tool in self.world.gear.tools]
        is_for_tool = keys_for(symbol, self.preferences) in tool_keys
        if self.world.is_over and symbol in (*ENTER, key.SPACE) and not is_for_tool:
            self._go_on()
        return True

    def _apply_preferences(self) -> None:
        """Passes the settings on in every frame, since they can change during a pause."""
        preferences = self.preferences
        self.world.runner.taps_run = preferences.double_tap
        self.world.is_timed = preferences.timer
        self.scene.ghost = self._ghost if preferences.ghost else ()
        self.scene.is_golden = self._has_gold and preferences.golden_suit
        if preferences.is_assisted and self.world.phase == "playing":
            self._attempt.is_assisted = True

    def advance(self, seconds: float) -> None:
        world = self.world
        scene = self.scene
        if world.phase == "ready" and scene.time > _IDLE_SECONDS and self.keyboard.is_idle:
            return
        self._apply_preferences()
        was_over = world.is_over
        self._sounds.hear(scene.advance(seconds * self.preferences.pace / 100))
        self.window.redraw()
        self._update_sign_and_advice()
        if world.is_over and not was_over:
            ending = self.mode.won if world.phase == "won" else self.mode.lost
            self._next_step = ending(self._attempt)
        if world.is_over:
            self._over_for += seconds
            if self._over_for > _AFTERGLOW[world.phase]:
                self._go_on()

    def _update_sign_and_advice(self) -> None:
        sign = self._sign_near()
        prompt = self._advice()
        if sign != self._sign or prompt != self._prompt:
            self.refresh()
        self._sign = sign
        self._prompt = prompt

    def _go_on(self) -> None:
        if self._next_step:
            self._next_step()
        else:
            self.open(LossDialog(self))

    def _sign_near(self) -> Sign | None:
        def distance(sign: Sign) -> float:
            return self.level_map.place(sign.at).get_distance(self.world.runner.at)

        nearest = min(self.level_map.level.signs, key=distance, default=None)
        if nearest and distance(nearest) < _SIGN_NEAR:
            return nearest
        if self._sign and distance(self._sign) < _SIGN_FAR:
            return self._sign
        return None

    def _advice(self) -> Message:
        retry = shown_name(self.preferences.key_retry) if self.mode.may_retry else None
        return advice(self.world, retry)

    def paint_backdrop(self, canvas: Canvas) -> None:
        self.scene.paint(canvas)

    def _note(self) -> Widget | None:
        level = self.level_map.level
        if self.world.phase == "ready":
            words = self.mode.brief(self.level_map)
            brief = Label(words) if words else None
            return Panel(Label(level.name, HEADING, "accent"), brief, gap=2, edge="accent")
        if self._sign and not self.world.is_over:
            sign = Picture(picture("sign")).sized(28, 38)
            text = Label(self._sign.text, BODY.strong).growing()
            return Panel(Row(sign, text, gap=1.5 * GAP), pad=1.5 * GAP, edge="accent")
        return None

    def _key_of(self, tool: ToolName) -> str:
        """Returns the name of a tool's key, or of its button while a controller is in use."""
        if self.window.controllers.is_in_use:
            return button_label(self.window.home.display.values.own_buttons, TOOL_BUTTONS[tool])
        return shown_name(bindings(self.preferences)[TOOL_ACTIONS[tool]])

    def build(self) -> Widget:
        pause = Button("pause", "", self.back, icon="menu", tip=_("Pause"))
        pause.takes_focus = False
        tool_keys = {tool: self._key_of(tool) for tool in self.world.gear.tools}
        hints = [(name, tool_verb(tool)) for tool, name in tool_keys.items()]
        hints += [
            (keys.ARROWS, pgettext("key does", "Walk")),
            (shown_name(self.preferences.key_run), pgettext("key does", "Run")),
        ]
        if self.mode.may_retry:
            hints.append((shown_name(self.preferences.key_retry), pgettext("key does", "Retry")))
        hints.append((keys.escape(), pgettext("key does", "Pause")))
        overlay = gauges(self.scene, pause, self._note(), tool_gauges(self.world.gear, tool_keys))
        return Column(overlay.growing(), Strip(self._prompt, hints), gap=0)


class LossDialog(Dialog):
    def __init__(self, play: PlayScreen) -> None:
        super().__init__()
        self._play = play

    def back(self) -> None:
        self._play.ask_to_leave()

    def catch_key(self, symbol: int, modifiers: int) -> bool:
        if not self._play.is_retry(symbol):
            return False
        self._play.retry()
        return True

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        # An arrow that is still held from the run must not move Enter off the retry.
        return symbol in ARROW_KEYS

    def build(self) -> Widget:
        play = self._play
        given = int(play.world.delivered)
        quota = play.level_map.level.quota
        return Panel(
            Label(loss_words(play.world), TITLE, "danger", "centre"),
            Label(_("The relay got {given} of {quota}.", given=given, quota=quota), align="centre"),
            Bar(given / quota, "warning"),
            Row(
                Button("levels", _("Leave"), play.ask_to_leave, icon="left").growing(),
                Button("retry", _("Retry"), play.retry, icon="replay", primary=True).growing(),
                align="fill",
            ),
            gap=2 * GAP,
            pad=3 * GAP,
        )
