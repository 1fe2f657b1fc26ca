"""Hangman's menu: the word lists, their best scores, and the ways to play."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from arcade import Rect

from spacewar_arcade import i18n
from spacewar_arcade.content.fields import RGB
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.hangman.content.lists.languages import language_name
from spacewar_arcade.games.hangman.content.lists.long_lists import ListedWords
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.lists.shelf import (
    load_shelf,
    look_up,
    path_of,
    usual_list,
)
from spacewar_arcade.games.hangman.content.tables.table_file import TableFile
from spacewar_arcade.games.hangman.drawing import slate
from spacewar_arcade.games.hangman.drawing.picture_painter import PicturePainter
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.figures import figure_button
from spacewar_arcade.games.hangman.views.lessons.class_setup import ClassSetup
from spacewar_arcade.games.hangman.views.lessons.setup import PracticeSetup
from spacewar_arcade.games.hangman.views.list_editor import ListEditor
from spacewar_arcade.games.hangman.views.loading import once_in_memory, once_opened, once_read
from spacewar_arcade.games.hangman.views.tournament import TournamentSetup
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, enter
from spacewar_arcade.ui.match.game_menu import Front, GameMenu
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Column,
    Label,
    Painted,
    Row,
    Scroll,
    Widget,
    rows_of,
)

_TINTS = ((255, 180, 110), (165, 232, 155), (150, 216, 255), (255, 179, 222), (205, 180, 255))
_ICONS = "assets/images/icons/{}.png"
_MOST_PROBLEMS = 200  # that are listed
_TWO_COLUMNS_FROM = 760  # the window's width in points, at the usual size of text
_TILES_THAT_FILL = 12  # With more, the rows share out the height.


def _tile(
    key: str, action: Callable[[], None], icon: str, tint: RGB, text: Widget, chosen: bool = False
) -> Widget:
    def badge(canvas: Canvas, rect: Rect) -> None:
        canvas.disc((rect.x, rect.y), rect.width / 2, slate.SLATE)
        canvas.icon(icon, (rect.x, rect.y), rect.width * 0.6, tint)

    face = Row(Painted(badge).sized(38, 38), text.growing())
    return CardButton(key, action, face.growing(), selected=chosen, pad=GAP - 1).growing()


class HangmanMenu(GameMenu, SetupScreen[HangmanOptions], HangmanScreen):
    flow: LocalFlow[HangmanOptions]
    shelf = Shelf[ListedWords]()

    def content_changed(self) -> None:
        """Reads the lists again. One that has just been added becomes the chosen one."""
        HangmanScreen.content_changed(self)
        library = self.window.library
        before = set(self.shelf.playable)
        wanted = self.options.words
        try:
            self.shelf = load_shelf(library)
        except ProblemError as error:
            self.shelf = Shelf({}, {error.problems[0].path.name: error.problems})
        added = sorted(self.shelf.playable.keys() - before) if before else []
        if wanted and wanted not in (*self.shelf.playable, *self.shelf.broken):
            self.shelf.add(wanted, partial(look_up, library))
        chosen = added[0] if added else wanted
        self._choose(self.shelf.playable.get(chosen) or usual_list(self.shelf))

    def _choose(self, words: ListedWords | None) -> None:
        self.words = words
        self.flow.options = self.options.but(words=words.id if words else "")
        self.refresh()

    def _edit(self, words: ListedWords | None) -> None:
        def choose(list_id: str) -> None:
            self._choose(self.shelf.playable.get(list_id, self.words))
            self.change(words=self.options.words)
            self.layer.reveal_key = f"list-{list_id}"

        def edit(source: TableFile | None) -> None:
            enter(self, partial(ListEditor, self, source, choose))

        if words:
            once_opened(self, path_of(self.window.library, words.id), edit)
        else:
            edit(None)

    def _once_read(self, then: Callable[[WordList], object]) -> None:
        def go_on(words: WordList) -> None:
            self.shelf.playable[words.id] = words
            self._choose(words)
            if words.can_be_drawn:
                then(words)

        if self.words:
            once_read(self, self.words, go_on)

    def _go_to(self, make: Callable[[WordList], Screen]) -> None:
        self.change(words=self.options.words)  # for next time
        self._once_read(lambda words: enter(self, partial(make, words)))

    def _play(self) -> None:
        self.flow.options = self.options.but(is_solo=True)
        # A game reads its list afresh, and another long one may have been read since.
        self._once_read(lambda words: once_in_memory(self, words.id, self.flow.start))

    def _show_problems(self, problems: tuple[Problem, ...]) -> None:
        self.open(ProblemsDialog(msg("Problems in this word list"), problems[:_MOST_PROBLEMS]))

    def front(self) -> Front | None:
        if self.words is None or not self.words.can_be_drawn:
            return None
        return Front(Painted(self._paint_board), self.words.title, INFO.pitch, self._play, "play")

    def build_choices(self) -> Widget:
        body = Row(
            self._lists().growing(3),
            self._chosen_list_column().growing(2),
            gap=2 * GAP,
            align="fill",
        )
        return page(
            self, INFO.title, body, _("Choose some words, then play."), self.flow.continue_button()
        )

    def _list_tile(self, words: ListedWords, tint: RGB) -> Widget:
        is_chosen = words is self.words
        icon = f"hangman-{words.icon}"
        if not (words.icon.isalpha() and self.window.library.find(_ICONS.format(icon))):
            icon = "list"
        count = _("A long list")
        if isinstance(words, WordList):
            count = ngettext("{count} word", "{count} words", len(words.words))
        language = language_name(words.language, i18n.current().locale)
        note = f"{language} · {count}" if language else count
        text = Column(
            Label(words.title, BODY.strong, verbatim=True),
            Label(note, SMALL, "text" if is_chosen else "muted", verbatim=True),
            gap=0,
        )
        return _tile(f"list-{words.id}", partial(self._choose, words), icon, tint, text, is_chosen)

    def _lists(self) -> Widget:
        usual = usual_list(self.shelf)

        def order(words: ListedWords) -> tuple[bool, bool, bool, str]:
            """Puts the usual list first, then the user's own, and those in other languages last."""
            is_foreign = usual is not None and words.language != usual.language
            return words is not usual, bool(words.icon), is_foreign, str(words.title).casefold()

        lists = sorted(self.shelf.playable.values(), key=order)
        tiles = list(map(self._list_tile, lists, cycle(_TINTS)))
        for name, problems in self.shelf.broken.items():
            label = Label(problems[0].path.name, BODY, "muted", verbatim=True)
            tell = partial(self._show_problems, problems)
            tiles.append(_tile(f"broken-{name}", tell, "warning", slate.PINK, label))
        label = Label(_("Add your own words"), BODY.strong)
        tiles.insert(0, _tile("own", partial(self._edit, None), "plus", slate.YELLOW, label))
        across = 2 if self.window.area.width / look().font_scale > _TWO_COLUMNS_FROM else 1
        rows = rows_of(tiles, across, align="fill", gap=6)
        if len(rows) * across > _TILES_THAT_FILL:
            rows = [row.growing() for row in rows]
        return Scroll("lists", *rows, gap=6)

    def _paint_board(self, canvas: Canvas, rect: Rect) -> None:
        slate.paint_slate(canvas, rect)
        room = slate.surface(rect)
        title_height = max(22, room.height * 0.16)  # Any less would be too small to read.
        title = room.resize(height=title_height).align_top(room.top)
        if self.words:
            slate.write(
                canvas, self.words.title, title, size=28, colour=slate.YELLOW, verbatim=True
            )
        # In a tiny window nothing may be left for the picture.
        below = room.resize(height=max(1, room.height - title.height)).align_bottom(room.bottom)
        PicturePainter(self.picture, below).paint(canvas, len(self.picture.parts))

    def _looks_and_edit(self, words: ListedWords) -> Widget:
        def pick_figure(figure: int) -> None:
            self.change(figure_1=figure)

        return Row(
            figure_button(self, "figure", self.options.figure_1, pick_figure),
            self.picture_choice("picture").growing(),
            Button("edit", "", partial(self._edit, words), icon="edit", tip=_("Edit this list")),
            gap=6,
        )

    def _warnings_button(self, words: ListedWords) -> Widget | None:
        if not (isinstance(words, WordList) and words.warnings):
            return None
        text = ngettext("{count} warning", "{count} warnings", len(words.warnings))
        tell = partial(self._show_problems, words.warnings)
        return Button("warnings", text, tell, icon="warning", small=True)

    def _other_mode_rows(self, why_not: str | None) -> list[Widget]:
        """Returns two rows of buttons, for the other ways to play."""
        small = self.is_compact
        seed = self.flow.seed

        def button(key: str, text: str, icon: str, make: Callable[[WordList], Screen]) -> Widget:
            go = partial(self._go_to, make)
            return Button(key, text, go, icon=icon, small=small, why_not=why_not).growing()

        make_practice = partial(PracticeSetup, self, seed=seed)
        make_class = partial(ClassSetup, self, seed=seed)
        make_tournament = partial(TournamentSetup, self.flow)
        practice = button("practice", _("Practice"), "replay", make_practice)
        lesson = button("class", _("Class"), "hangman-book", make_class)
        tournament = button("tournament", _("Tournament"), "person", make_tournament)
        return [Row(practice, lesson, align="fill"), Row(tournament, align="fill")]

    def _chosen_list_column(self) -> Widget:
        words = self.words
        board = Painted(self._paint_board).growing()
        if words is None:
            return Column(board)
        why_not = None if words.can_be_drawn else _("No font on this computer has these letters.")
        has_autosave = self.flow.find_autosave().exists()
        return Column(
            board,
            self._looks_and_edit(words),
            self._warnings_button(words),
            *self._other_mode_rows(why_not),
            Button(
                "play",
                _("Play"),
                self._play,
                icon="play",
                primary=not has_autosave,
                why_not=why_not,
            ),
        )
