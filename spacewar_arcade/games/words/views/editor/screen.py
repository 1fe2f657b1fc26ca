"""The board editor: paint squares, set tiles and bonuses, try it, and save a LanWords file."""

from collections.abc import Sequence
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.board_document import BoardDocument
from spacewar_arcade.games.words.content.lexicons.store import name_of
from spacewar_arcade.games.words.drawing.painter import BoardPainter
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Move, Setup, Turn
from spacewar_arcade.games.words.views.editor.painting import Brush, EditorBoard
from spacewar_arcade.games.words.views.editor.tabs import BoardTabs
from spacewar_arcade.games.words.views.editor.texts import BoardTexts
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.play.game import WordGameView
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.content_preview import ContentPreview, Painter
from spacewar_arcade.ui.editor import EditorScreen, TrialFlow
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Widget


class BoardEditor(EditorScreen[BoardDocument]):
    game_id = INFO.id
    title = msg("Board editor")
    tab = "squares"

    def __init__(self, library: Library, path: Path, origin: Screen) -> None:
        folder = origin.window.home.folders.data / variants.FOLDER
        super().__init__(BoardDocument(library, path, folder), origin)
        self.brush = Brush()
        self._pages = BoardTabs(self, self.brush)

    @property
    def rules(self) -> RuleFile:
        self.take_typing()
        return self.document.rules

    def take_typing(self) -> None:
        self._pages.texts.write(self.document)

    def show_document(self) -> None:
        self._pages.texts = BoardTexts(self.document.rules)

    def game_help(self) -> Sequence[Page]:
        return help_pages(self.rules)

    def handle_letter(self, letter: str) -> bool:
        if letter not in set("01234567"):
            return False
        self.brush.kind = int(letter)
        self.changed()
        return True

    def try_it(self) -> None:
        setup = Setup("trial", self.rules, name_of(self.document.words, self.rules), names=("", ""))
        match = Match(GAME, setup, [HUMAN, Player("normal")])
        TrialFlow(self, _TrialScreens(), match, _verdict)

    def tab_titles(self) -> dict[str, str]:
        return {
            "squares": _("Squares"),
            "tiles": _("Tiles"),
            "bonuses": _("Bonuses"),
            "text": _("Text"),
        }

    def tab_page(self) -> list[Widget]:
        self.take_typing()
        return self._pages.page(self.tab)

    def beside_the_work(self, side: Widget) -> Widget:
        return beside_board(self, EditorBoard(self.document, self.brush, self.changed), side)

    def prompt(self) -> tuple[object, list[tuple[str, str]]]:
        hints = [
            ("0–7", pgettext("key does", "Brush")),
            (keys.space(), pgettext("key does", "Paint")),
        ]
        return _("Choose a brush, and paint on the board."), hints


class _TrialScreens(MatchScreens[WordOptions, Move, Turn, Observation]):
    game = GAME
    play = WordGameView

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.rules)


def _verdict(table: Table[Move, Turn, Observation]) -> Message:
    ours, theirs = table.observe().scores
    return msg("The trial ended {own} to {other}.", own=ours, other=theirs)


def _preview(library: Library, name: str) -> Painter:
    rules = variants.read_variant(library, library.copies(name)[-1]).rules
    return lambda canvas, rect: BoardPainter(rules, rect).paint(canvas)


def _editor(library: Library, name: str, origin: Screen) -> Screen:
    return BoardEditor(library, library.copies(name)[-1], origin)


PREVIEW = ContentPreview("word-rules", _preview, "rules", msg("Edit"), _editor)
