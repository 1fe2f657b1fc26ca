"""Hangman's menu: the word lists, their best scores, and the ways to play."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from arcade import Rect

from spacewar_arcade import i18n
from spacewar_arcade.content.fields import RGB
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.hangman.content.lists.languages import language_name
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.lists.shelf import Shelf, load_list, load_shelf
from spacewar_arcade.games.hangman.drawing import slate
from spacewar_arcade.games.hangman.settings import preferences
from spacewar_arcade.games.hangman.spec import HANGMAN
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.game import Game
from spacewar_arcade.games.hangman.views.own_list import OwnListDialog
from spacewar_arcade.games.hangman.views.results import ScoresDialog
from spacewar_arcade.games.hangman.views.starting import start
from spacewar_arcade.games.hangman.views.tournament import TournamentSetup
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Label,
    Painted,
    Row,
    Scroll,
    Space,
    Tile,
    Widget,
)

_TINTS = ((255, 180, 110), (165, 232, 155), (150, 216, 255), (255, 179, 222), (205, 180, 255))
_ICONS = "assets/images/icons/{}.png"


def _tile(
    key: str, action: Callable[[], None], icon: str, tint: RGB, text: Widget, chosen: bool = False
) -> Widget:
    def badge(canvas: Canvas, rect: Rect) -> None:
        canvas.disc((rect.x, rect.y), rect.width / 2, slate.SLATE)
        canvas.icon(icon, (rect.x, rect.y), rect.width * 0.6, tint)

    face = Row(Painted(badge).sized(38, 38), text.growing())
    return Tile(key, action, face.growing(), selected=chosen, pad=GAP - 1).growing()


class Menu(HangmanScreen):
    def __init__(self, list_id: str | None = None, seed: int | None = None) -> None:
        super().__init__()
        self.seed = seed
        self.words: WordList | None = None
        self._look_for_lists(list_id or preferences(self.window.home).words)

    def _look_for_lists(self, wanted: str) -> None:
        library = self.window.library
        try:
            self.shelf = load_shelf(library)
        except ProblemError as error:
            self.shelf = Shelf({}, {error.problems[0].path.name: error.problems})
        if wanted and wanted not in self.shelf.playable:
            try:
                loose = load_list(library, wanted)
                self.shelf.playable[loose.id] = loose
            except ProblemError as error:
                self.shelf.broken[wanted] = error.problems
            except InputError:
                pass  # the file has gone since it was played
        self.words = self.shelf.playable.get(wanted) or self.shelf.usual()

    def _look_again(self) -> None:
        before = set(self.shelf.playable)
        self._look_for_lists(self.words.id if self.words else "")
        for list_id in sorted(self.shelf.playable.keys() - before)[:1]:
            self._choose(self.shelf.playable[list_id])
        self.refresh()

    def content_changed(self) -> None:
        super().content_changed()
        self._look_again()

    def _choose(self, words: WordList) -> None:
        self.words = words
        self.refresh()

    def _continue(self, autosave: Autosave) -> None:
        try:
            self.window.show(Game(autosave.resume(), autosave))
        except ProblemError as error:
            self.open(ProblemsDialog(msg("The match cannot be continued"), error.problems))

    def _tell_of(self, problems: tuple[Problem, ...]) -> None:
        self.open(ProblemsDialog(msg("Problems in this word list"), problems[:200]))

    def build(self) -> Widget:
        autosave, resume = Autosave(self.window.home, HANGMAN), None
        if autosave.exists():
            go_on = partial(self._continue, autosave)
            resume = Button("continue", _("Continue"), go_on, icon="play", primary=True)
        body = Row(self._lists().growing(3), self._chosen().growing(2), gap=2 * GAP, align="fill")
        return page(self, HANGMAN.title, body, _("Choose some words, then play."), resume)

    def _list_tile(self, words: WordList, tint: RGB) -> Widget:
        is_chosen, icon = words is self.words, f"hangman-{words.icon}"
        if not (words.icon.isalpha() and self.window.library.find(_ICONS.format(icon))):
            icon = "list"
        count = ngettext("{count} word", "{count} words", len(words.words))
        note = " · ".join(
            filter(None, (language_name(words.language, i18n.current().locale), count))
        )
        text = Column(
            Label(words.title, BODY.strong, verbatim=True),
            Label(note, SMALL, "text" if is_chosen else "muted", verbatim=True),
            gap=0,
        )
        return _tile(f"list-{words.id}", partial(self._choose, words), icon, tint, text, is_chosen)

    def _lists(self) -> Widget:
        usual = self.shelf.usual()

        def order(words: WordList) -> tuple[bool, bool, bool, str]:
            """The usual list, then the user's own, then the rest with foreign ones last."""
            is_foreign = usual is not None and words.language != usual.language
            return words is not usual, bool(words.icon), is_foreign, str(words.title).casefold()

        lists = sorted(self.shelf.playable.values(), key=order)
        tiles = list(map(self._list_tile, lists, cycle(_TINTS)))
        for name, problems in self.shelf.broken.items():
            label = Label(problems[0].path.name, BODY, "muted", verbatim=True)
            tell = partial(self._tell_of, problems)
            tiles.append(_tile(f"broken-{name}", tell, "warning", slate.PINK, label))
        own, label = OwnListDialog(self._look_again), Label(_("Add your own words"), BODY.strong)
        tiles.append(_tile("own", partial(self.open, own), "plus", slate.YELLOW, label))
        across = 2 if self.window.area.width / look().font_scale > 760 else 1
        tiles += [Space() for _spare in range(-len(tiles) % across)]
        rows = (
            Row(*tiles[start : start + across], align="fill", gap=6)
            for start in range(0, len(tiles), across)
        )
        return Scroll("lists", *(row.growing(len(tiles) > 12) for row in rows), gap=6)

    def _paint_board(self, canvas: Canvas, rect: Rect) -> None:
        slate.paint_slate(canvas, rect)
        room = slate.surface(rect)
        line = room.resize(height=max(22, room.height * 0.16)).align_top(room.top)
        if self.words:
            slate.write(canvas, self.words.title, line, 28, slate.YELLOW, verbatim=True)
        below = room.resize(height=max(1, room.height - line.height)).align_bottom(room.bottom)
        slate.Drawing(self.picture, below).paint(canvas, len(self.picture.parts))

    def _chosen(self) -> Widget:
        words, small = self.words, self.is_compact
        board = Painted(self._paint_board).growing()
        if words is None:
            return Column(board)
        why_not = None
        if not words.can_be_drawn:
            why_not = _("The window can show only Latin, Greek and Cyrillic letters.")

        def scores() -> None:
            self.open(ScoresDialog(words, self.numbers.top_scores))

        warnings = Button(
            "warnings",
            ngettext("{count} warning", "{count} warnings", len(words.warnings)),
            partial(self._tell_of, words.warnings),
            icon="warning",
            small=True,
        )
        return Column(
            board,
            self.picture_choice("picture"),
            warnings if words.warnings else None,
            Row(
                Button(
                    "tournament",
                    _("Tournament"),
                    lambda: self.window.show(TournamentSetup(words, self.seed)),
                    icon="person",
                    small=small,
                    why_not=why_not,
                ).growing(),
                Button(
                    "scores", _("Best scores"), scores, icon="hangman-cup", small=small
                ).growing(),
                align="fill",
            ),
            Button(
                "play",
                _("Play"),
                lambda: start(self, words, self.seed),
                icon="play",
                primary=not Autosave(self.window.home, HANGMAN).exists(),
                why_not=why_not,
            ),
        )
