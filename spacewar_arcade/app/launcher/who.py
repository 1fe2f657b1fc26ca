"""The part of the launcher's heading that shows who is playing, and changes it."""

from functools import partial

from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import CardButton, Label, Picture, Row, Widget

_FIGURE = 30
_PAD = 4
_WIDEST_NAME = 110
_MOST_OTHERS = 3  # A larger household finds the rest in the dialog.


def who_is_playing(screen: Screen) -> Widget:
    """Returns a tile with the player's name, and one with a figure alone for each other player."""
    window = screen.window
    playing = window.home.player

    def open_dialog() -> None:
        from spacewar_arcade.app.household.players import PlayersDialog

        screen.open(PlayersDialog())

    name = Label(playing.shown_name, BODY.strong, lines=1, verbatim=True)
    name_width = min(name.natural_width() + GAP, _WIDEST_NAME * look().font_scale)
    face = Row(Picture(playing.picture).sized(_FIGURE, _FIGURE), name.sized(name_width), gap=6)
    tiles = [CardButton("players", open_dialog, face, pad=_PAD, selected=True, tip=_("Players"))]
    others = [player for player in window.home.players.present if player.id != playing.id]
    for player in others[:_MOST_OTHERS]:
        figure = Picture(player.picture).sized(_FIGURE, _FIGURE)
        tip = _("Change to {name}", name=player.shown_name)
        change = partial(window.turn_to, player)
        tiles.append(CardButton(f"player-{player.id}", change, figure, pad=_PAD, tip=tip))
    return Row(*tiles, gap=4)
