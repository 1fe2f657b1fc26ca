"""What all of Final Hope's screens share."""

from collections.abc import Sequence

from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.games.final_hope.views.help_pages import help_pages
from spacewar_arcade.games.final_hope.views.keyboard import stored_name
from spacewar_arcade.games.final_hope.views.rebinding import KeysDialog
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Switch, Widget, field, heading

THEME = "assets/music/final-hope-theme.ogg"
CHASE = "assets/music/final-hope-chase.ogg"


class HopeScreen(Screen):
    game_id = INFO.id
    music = THEME
    valley = "story-dark"  # the picture behind it

    @property
    def preferences(self) -> Preferences:
        return self.window.home.game_settings(self.game_id, Preferences)

    def prefer(self, **changes: object) -> None:
        self.window.home.change_game_settings(self.game_id, Preferences, **changes)
        self.refresh()

    def is_retry(self, symbol: int) -> bool:
        return stored_name(symbol) == self.preferences.key_retry.upper()

    def paint_backdrop(self, canvas: Canvas) -> None:
        # A skin's text is meant for its own ground, so a light one gets no night sky.
        if sum(look().skin.ground) < 128 and look().skin.backdrop:
            canvas.picture(
                f"assets/images/final_hope/{self.valley}.jpg", self.window.area, cover=True
            )
        else:
            super().paint_backdrop(canvas)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.preferences)

    def own_settings(self) -> Sequence[Widget]:
        def switch(name: str) -> Widget:
            return Switch(
                name, getattr(self.preferences, name), lambda on: self.prefer(**{name: on})
            )

        return (
            heading(INFO.title),
            field(_("Double-tap to run"), switch("double_tap")),
            field(_("Ghost of your best"), switch("ghost")),
            field(_("Keys"), Button("keys", _("Change…"), lambda: self.open(KeysDialog()))),
        )
