"""SpaceWar's own menu."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.spec import SPACEWAR
from spacewar_arcade.games.spacewar.views.career.roster import Roster
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.instant import InstantBattle, InstantSetup
from spacewar_arcade.games.spacewar.views.tutorial import LessonView
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Label,
    OneOf,
    Picture,
    Row,
    Tile,
    Widget,
)


class Menu(Screen):
    game_id = SPACEWAR.id

    def __init__(self) -> None:
        super().__init__()
        self.layer.focus_key = "instant"

    def help_pages(self) -> Sequence[Page]:
        first = next(iter(load_shelf(self.window.library).playable.values()), None)
        return help_pages(first) if first else ()

    def _enter(self, make: Callable[[], Screen]) -> None:
        try:
            self.window.show(make())
        except ProblemError as error:
            self.open(ProblemsDialog(msg("This cannot be opened"), error.problems))

    def build(self) -> Widget:
        autosave = Autosave(self.window.home, SPACEWAR)
        modes: list[tuple[str, str, str, Callable[[], Screen]]] = [
            (
                "instant",
                _("Instant Action"),
                _("One battle, against bots or friends at this computer."),
                InstantSetup,
            ),
            (
                "career",
                _("Career"),
                _("Rise from Cadet to Fleet Admiral, and build up your ship."),
                Roster,
            ),
            (
                "tutorial",
                _("Tutorial"),
                _("New here? Learn to fly and fight in a few short lessons."),
                LessonView.first,
            ),
        ]
        notes = [
            [Label(other[2], SMALL if self.is_compact else BODY, "muted") for other in modes]
            for _mode in modes
        ]
        tiles = (
            Tile(
                key,
                partial(self._enter, make),
                Picture(f"assets/images/spacewar/{key}.jpg", cover=True).growing(),
                Column(
                    Label(name, HEADING, "accent", lines=1),
                    OneOf(notes[index], index),
                    gap=4,
                    pad=GAP,
                ),
            ).growing()
            for index, (key, name, _note, make) in enumerate(modes)
        )
        resume = None
        if autosave.exists():
            battle = partial(self._enter, lambda: InstantBattle(autosave.resume(), autosave))
            resume = Button("continue", _("Continue"), battle, icon="play", primary=True)
        body = Centre(Row(*tiles, gap=2 * GAP, align="fill"), 1100, 440)
        return page(self, SPACEWAR.title, body, _("Choose how to play."), resume)
