"""Lets the players choose the rules, the word list and who plays."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.engine.game import MatchRequest
from spacewar_arcade.engine.options import SeatChoice
from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.drawing.painter import BoardPainter
from spacewar_arcade.games.words.game import club_offer, lexicon_preparation, word_lists
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.review.record_files import open_record
from spacewar_arcade.games.words.rules.rule_file import DEFAULT_LEXICON, RuleFile
from spacewar_arcade.games.words.search import loading
from spacewar_arcade.games.words.views.editor.screen import BoardEditor
from spacewar_arcade.games.words.views.folders import folder_to_browse, records_folder
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.playing_on import play_on
from spacewar_arcade.games.words.views.review.screen import ReviewView
from spacewar_arcade.games.words.views.study.chooser import StudyChooser
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, attempt, enter
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.game_menu import Front, GameMenu
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.waiting import show_after
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Choice,
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Switch,
    Widget,
    heading,
)

_THUMBNAIL_SIDE = 44
_MOST_NOTICES = 2  # of the warnings about a record that is opened


def _board_picture(rules: RuleFile) -> Widget:
    return Painted(lambda canvas, rect: BoardPainter(rules, rect).paint(canvas))


def _is_another_language(rules: RuleFile | None) -> bool:
    """Says whether the rules name an installed lexicon other than the usual one."""
    if rules is None or Path(rules.lexicon).suffix:  # A word list of its own has no known language.
        return False
    return rules.lexicon not in ("", DEFAULT_LEXICON)


class WordMenu(GameMenu, SetupScreen[WordOptions]):
    flow: LocalFlow[WordOptions]
    shelf = Shelf[RuleFile]()

    def __init__(self, flow: LocalFlow[WordOptions]) -> None:
        super().__init__(flow)
        loading.start()
        # It stays set while the three are changed, so that none vanishes under the pointer.
        self._shows_club_rules = flow.options.has_club_rule

    def content_changed(self) -> None:
        """Reads the rule files again. One that has just been added becomes the chosen one."""
        before = set(self.shelf.playable)
        rules = self.options.rules
        words = self.options.words
        self.shelf = variants.load_shelf(self.window.library)
        added = sorted(self.shelf.playable.keys() - before)
        if before and added:
            rules = added[0]
            words = ""
        elif rules.casefold() in (*self.shelf.playable, *self.shelf.broken):
            rules = rules.casefold()
        elif os.path.isfile(rules):
            rules = self._add_rule_file(Path(rules))
        else:
            rules = variants.DEFAULT
        if os.path.isfile(words):
            words = str(Path(words).absolute())
        self.flow.options = self.options.but(rules=rules, words=words)
        self.layer.reveal_key = f"rules-{rules}"

    def _add_rule_file(self, path: Path) -> str:
        name = str(path.absolute())
        self.shelf.add(name, lambda _name: variants.read_variant(self.window.library, path).rules)
        return name

    def _edit(self) -> None:
        chosen = self.options.rules
        installed = variants.installed(Library.of(self.window.home.folders))
        path = installed.get(chosen, Path(chosen))
        enter(self, partial(BoardEditor, self.window.library, path, self))

    @property
    def rules(self) -> RuleFile | None:
        return self.shelf.playable.get(self.options.rules)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.rules)

    def _choose_rules(self, name: str) -> None:
        if name in self.shelf.playable:
            self.change(rules=name, words="")
        else:
            self.open(ProblemsDialog(msg("This rule file cannot be used"), self.shelf.broken[name]))

    def _open_rules(self, path: Path) -> None:
        name = self._add_rule_file(path)
        self.layer.reveal_key = f"rules-{name}"
        self._choose_rules(name)

    def _choose_words(self, words: object) -> None:
        self.change(words=str(words))

    def _pick_file(
        self, title: object, folder: Path, suffixes: Sequence[str], choose: Callable[[Path], object]
    ) -> None:
        def try_file(path: Path) -> None:
            attempt(self, partial(choose, path))

        self.open(FilePicker(title, folder_to_browse(folder, suffixes), suffixes, try_file))

    def _review(self, path: Path) -> None:
        window = self.window
        options = self.options
        library = Library(window.library.roots)
        setup, record = open_record(
            library,
            path,
            family_filter=options.family_filter,
            chosen=(options.rules, options.words),
        )
        # The review itself shows the warnings about turns.
        of_turns = {warning.line for warning in record.warnings}
        others = [
            warning
            for warning in library.warnings
            if warning.path != path or warning.line not in of_turns
        ]
        for warning in others[-_MOST_NOTICES:]:
            window.notices.add(warning.message)
        if not record.turns:
            raise ProblemError(Problem(path, 1, msg("no move was made in this game")))
        show_after(
            window,
            lexicon_preparation(setup, window.home.tell),
            lambda: window.show(ReviewView(setup, record, self, partial(play_on, self.flow))),
            self,
        )

    def _study(self) -> None:
        request = MatchRequest[WordOptions, Any](
            self.window.library, self.options.seated([SeatChoice("hard")] * 2)
        )
        self.open(StudyChooser(self.flow.game.setup(request), partial(play_on, self.flow)))

    def front(self) -> Front | None:
        if self.rules is None or len(self.options.taken) < self.least_players:
            return None
        note = self.line_up
        if self.options.has_club_rule:
            note = "\n".join((note, _("Club rules")))
        return Front(_board_picture(self.rules), self.rules.name, note, self.start)

    def build_choices(self) -> Widget:
        compact = self.is_compact
        body = Row(
            self._rule_files().growing(5),
            self._details(self.rules).growing(6) if self.rules and not compact else None,
            self._options().growing(6),
            gap=GAP if compact else 1.5 * GAP,
            align="fill",
        )
        prompt = _("Choose the rules and who plays.")
        return page(self, INFO.title, body, prompt, self.flow.continue_button(), *self._tools())

    def _tools(self) -> list[Widget]:
        study = partial(attempt, self, self._study)
        folder = records_folder(self.window.home)
        review = partial(self._pick_file, msg("Review a game"), folder, [".gcg"], self._review)
        return [
            self._tool("study", _("Study"), "hint", study),
            self._tool("review", _("Review a game"), "chart", review),
        ]

    def _tool(self, key: str, text: str, icon: str, action: Callable[[], object]) -> Widget:
        if self.is_compact:
            return Button(key, "", action, icon=icon, tip=text)
        return Button(key, text, action, icon=icon)

    def _rule_file_row(self, name: str) -> Widget:
        picture: Widget
        if rules := self.shelf.playable.get(name):
            picture = _board_picture(rules).sized(_THUMBNAIL_SIDE, _THUMBNAIL_SIDE)
            title = str(rules.name)
            note = labels.tagline(rules)
        else:
            picture = Icon("warning", "danger", 24)
            title = Path(name).name
            note = _("Has problems")
        words = Column(
            Label(title, BODY.strong, lines=2, verbatim=not rules),
            Label(note, SMALL, "muted", lines=4) if note else None,
            gap=0,
        )
        return CardButton(
            f"rules-{name}",
            partial(self._choose_rules, name),
            Row(picture, words.growing()),
            selected=name == self.options.rules,
            pad=6,
        )

    def _rule_files(self) -> Widget:
        boards: list[Widget] = [heading(_("Boards"))]
        languages = []
        for name in (*self.shelf.playable, *self.shelf.broken):
            if _is_another_language(self.shelf.playable.get(name)):
                languages.append(self._rule_file_row(name))
            else:
                boards.append(self._rule_file_row(name))
        rows = [*boards, heading(_("Other languages")), *languages] if languages else boards
        folder = self.window.home.folders.data / variants.FOLDER
        pick = partial(
            self._pick_file, msg("Open a rule file"), folder, variants.SUFFIXES, self._open_rules
        )
        open_button = Button("open-rules", _("Open a rule file"), pick, icon="folder", small=True)
        edit_button = Button(
            "edit", "", self._edit, icon="edit", small=True, tip=_("Make a board from this one")
        )
        return Panel(
            Scroll("rule-files", *rows, gap=5).growing(),
            Row(open_button.growing(), edit_button, gap=5),
            pad=GAP,
        )

    def _details(self, rules: RuleFile) -> Widget:
        return Panel(
            Label(rules.name, HEADING, "accent", lines=1),
            _board_picture(rules).growing(),
            Label("\n".join(labels.facts(rules)), SMALL, "muted"),
            pad=1.5 * GAP,
        )

    def _club_line(self, name: str) -> Widget:
        options = self.options
        choice = Choice(
            name,
            club_offer(options)[name],
            getattr(options, name),
            lambda value: self.change(**{name: value}),
        )
        choice.tip = options.lines()[name].label
        return choice.named(choice.tip)

    def _switch_club_rules(self, is_on: bool) -> None:
        self._shows_club_rules = is_on
        self.layer.reveal_key = "full_bag" if is_on else None
        self.change(club=is_on)

    def _club_section(self) -> list[Widget]:
        """Returns one switch, and while it is on the three rules that it stands for."""
        line = self.options.lines()["club"]
        is_on = self._shows_club_rules
        switch = Switch("club", is_on, self._switch_club_rules, line.label, tip=line.tip)
        if not is_on:
            return [switch]
        return [switch, *map(self._club_line, ("challenge", "clock")), self.line("full_bag")]

    def _options(self) -> Widget:
        options = self.options
        notes = labels.seat_notes()
        lists = word_lists(self.window.library, self.rules, options.words)
        folder = self.window.home.folders.data / "assets" / "lexicons"
        pick = partial(
            self._pick_file, msg("Open a word list"), folder, [".txt"], self._choose_words
        )
        return Panel(
            Scroll(
                "options",
                heading(_("Players")),
                *(self.seat_row(n, notes.get(options.seats[n].who)) for n in self.taken_seats),
                self.add_seat_button(),
                heading(_("Word list")),
                Row(
                    Choice("words", lists, options.words, self._choose_words, verbatim=True)
                    .named(_("Word list"))
                    .growing(),
                    Button("open-words", "", pick, icon="folder", tip=_("Open a word list")),
                    gap=5,
                ),
                self.line("family_filter"),
                *self._club_section(),
                gap=5 if self.is_compact else GAP,
            ).growing(),
            self.start_button(_("Start"), None if self.rules else _("Choose a rule file first.")),
            pad=GAP if self.is_compact else 1.5 * GAP,
        )
