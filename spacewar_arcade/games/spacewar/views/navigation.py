"""The ways back. Menus import every screen that leads back to them, so they are imported late."""

from spacewar_arcade.games.spacewar.career.saving import Career
from spacewar_arcade.games.spacewar.rules.theme import Theme
from spacewar_arcade.ui.window import Window


def show_menu(window: Window) -> None:
    from spacewar_arcade.games.spacewar.views.home import Menu

    window.show(Menu())


def show_roster(window: Window) -> None:
    from spacewar_arcade.games.spacewar.views.career.roster import Roster

    window.show(Roster())


def show_hub(window: Window, career: Career, theme: Theme, tab: str = "battle") -> None:
    from spacewar_arcade.games.spacewar.views.career.hub import Hub

    window.show(Hub(career, theme, tab))
