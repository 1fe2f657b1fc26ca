"""Gives all of Hangman's screens their wall, their help and their picture."""

from collections.abc import Sequence

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.hangman.content.numbers_file import read_numbers
from spacewar_arcade.games.hangman.content.pictures import ChalkPicture, load_pictures
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.rules.numbers import HangmanNumbers
from spacewar_arcade.games.hangman.views.help_pages import help_pages
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Choice, Label, Widget, field


class HangmanScreen(Screen):
    game_id = INFO.id
    picture_setting = "picture"
    _pictures: dict[str, ChalkPicture] | None = None

    def paint_backdrop(self, canvas: Canvas) -> None:
        if look().skin.backdrop:
            canvas.picture("assets/images/hangman/wall.jpg", self.window.area, cover=True)

    def content_changed(self) -> None:
        self._pictures = None

    @property
    def stored(self) -> HangmanOptions:
        return self.window.home.game_settings(INFO.id, HangmanOptions)

    def store(self, **changes: object) -> None:
        self.window.home.change_game_settings(INFO.id, HangmanOptions, **changes)

    @property
    def numbers(self) -> HangmanNumbers:
        try:
            return read_numbers(self.window.library)
        except ProblemError:  # starting a game says what is wrong
            return read_numbers(Library())

    @property
    def pictures(self) -> dict[str, ChalkPicture]:
        if self._pictures is None:
            self._pictures, problems = load_pictures(self.window.library)
            if problems:
                # A built-in picture stands in for a broken file that would have replaced it.
                built_in, _problems = load_pictures(Library())
                self._pictures = built_in | self._pictures
                notice = msg("A picture is left out. {problem}", problem=problems[0])
                self.window.home.tell(notice)
        return self._pictures

    @property
    def picture_id(self) -> str:
        chosen: str = getattr(self.stored, self.picture_setting)
        usual: str = getattr(HangmanOptions(), self.picture_setting)
        return chosen if chosen in self.pictures else usual

    @property
    def picture(self) -> ChalkPicture:
        return self.pictures[self.picture_id]

    def picture_choice(self, key: str) -> Widget:
        def change(picture_id: str) -> None:
            self.store(**{self.picture_setting: picture_id})
            self.refresh()

        names = {picture_id: picture.name for picture_id, picture in self.pictures.items()}
        return Choice(key, names, self.picture_id, change)

    def own_settings(self) -> Sequence[Widget]:
        heading = Label(INFO.title, SMALL.strong, "accent")
        return heading, field(_("Picture"), self.picture_choice("hangman-picture"))

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.numbers)
