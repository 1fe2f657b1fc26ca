"""What all of Final Hope's screens share."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.games.final_hope.drawing.labels import tool_verb
from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.games.final_hope.views.help_pages import help_pages
from spacewar_arcade.games.final_hope.views.input.bindings import bindings, usual_bindings
from spacewar_arcade.i18n import _, percent, pgettext
from spacewar_arcade.ui.bindings import GameKey
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.key_names import stored_name
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import Choice, Label, Switch, Widget, field, heading

THEME = "assets/music/final-hope-theme.ogg"
CHASE = "assets/music/final-hope-chase.ogg"
_DARK_GROUND = 128  # A ground is dark if its red, green and blue add up to less than this.


def preferences_of(window: Window) -> FinalHopeOptions:
    return window.home.game_settings(INFO.id, FinalHopeOptions)


class HopeScreen(Screen):
    game_id = INFO.id
    music = THEME
    backdrop_picture = "story-dark"  # This names a picture in assets/images/final_hope/.

    @property
    def preferences(self) -> FinalHopeOptions:
        return preferences_of(self.window)

    def prefer(self, **changes: object) -> None:
        """Changes some of the game's settings, and builds the screen again."""
        self.window.home.change_game_settings(self.game_id, FinalHopeOptions, **changes)
        self.refresh()

    def is_retry(self, symbol: int) -> bool:
        return stored_name(symbol) == self.preferences.key_retry.upper()

    def paint_backdrop(self, canvas: Canvas) -> None:
        # A skin's text is meant for its own ground, so a light one gets no night sky.
        is_dark = sum(look().skin.ground) < _DARK_GROUND
        if is_dark and look().skin.backdrop:
            canvas.picture(
                f"assets/images/final_hope/{self.backdrop_picture}.jpg",
                self.window.area,
                cover=True,
            )
        else:
            super().paint_backdrop(canvas)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.preferences)

    def _bind(self, action: str, name: str) -> None:
        """Gives an action a key. Another action that had it gets this one's old key."""
        now = bindings(self.preferences)
        swapped = {other: now[action] for other in now if now[other] == name}
        changed = now | swapped | {action: name}
        self.prefer(**changed)

    def game_keys(self) -> Sequence[GameKey]:
        titles = {
            "key_up": pgettext("key does", "Up"),
            "key_left": pgettext("key does", "Left"),
            "key_down": pgettext("key does", "Down"),
            "key_right": pgettext("key does", "Right"),
            "key_run": pgettext("key does", "Run"),
            "key_retry": pgettext("key does", "Retry"),
            "key_dash": tool_verb("dash"),
            "key_throw": tool_verb("throw"),
            "key_drop": tool_verb("field"),
        }
        return [
            GameKey(action, titles[action], name, partial(self._bind, action))
            for action, name in bindings(self.preferences).items()
        ]

    def reset_game_keys(self) -> None:
        self.prefer(**usual_bindings())

    def own_settings(self) -> Sequence[Widget]:
        def switch(name: str) -> Widget:
            def change(is_on: bool) -> None:
                self.prefer(**{name: is_on})

            return Switch(name, getattr(self.preferences, name), change)

        pace = self.preferences.pace
        paces = {n: percent(n / 100) for n in sorted({50, 75, 100, pace})}
        return (
            heading(INFO.title),
            field(_("Double-tap to run"), switch("double_tap")),
            field(_("Run until pressed again"), switch("run_toggles")),
            field(_("Walk on with no key held"), switch("walks_on")),
            field(_("Ghost of your best"), switch("ghost")),
            field(_("Golden suit, once won"), switch("golden_suit")),
            heading(_("Assists")),
            Label(_("Scores with an assist are kept apart, and win no medal."), SMALL, "muted"),
            field(_("Speed of time"), Choice("pace", paces, pace, lambda n: self.prefer(pace=n))),
            field(_("Timer"), switch("timer")),
        )
