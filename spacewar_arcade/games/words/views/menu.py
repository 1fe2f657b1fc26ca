"""Choosing the rules and the players."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.match import HUMAN, Match, Player
from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.lexicons.source import lexicon_ids
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.drawing.painter import Grid
from spacewar_arcade.games.words.review.analysis import open_with_choices
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import SEATS
from spacewar_arcade.games.words.settings import WordSettings, settings_of
from spacewar_arcade.games.words.spec import WORDS
from spacewar_arcade.games.words.views import navigation
from spacewar_arcade.games.words.views.best import BestDialog
from spacewar_arcade.games.words.views.editor.screen import Editor
from spacewar_arcade.games.words.views.game import GameView
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.review import ReviewView, records_folder
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.ui.dialogs.common import NameDialog, ProblemsDialog, Question, tell_failure
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Switch,
    Tile,
    Widget,
)

_LONGEST_NAME = 14


def _preview(rules: RuleFile) -> Widget:
    return Painted(lambda canvas, rect: Grid(rules, rect).paint(canvas))


class Menu(Screen):
    game_id = WORDS.id

    def __init__(
        self, rules: str | None = None, words: str | None = None, seed: int | None = None
    ) -> None:
        super().__init__()
        settings = settings_of(self.window.home)
        self._seed = seed
        self._look_for_rules(rules or settings.rules)
        self.words = (words or "") if rules or words else settings.words
        self._has_scrolled = False
        self._is_under_way = Autosave(self.window.home, WORDS).exists()
        self.layer.focus_key = "continue" if self._is_under_way else "start"

    def _look_for_rules(self, wanted: str) -> None:
        self._shelf: dict[str, RuleFile | Sequence[Problem]] = {}
        for rules_id, path in variants.installed(self.window.library).items():
            self._add(rules_id, path)
        self.rules_id = variants.DEFAULT
        if wanted.casefold() in self._shelf:
            self.rules_id = wanted.casefold()
        elif os.path.isfile(wanted):
            self.rules_id = self._add(str(Path(wanted).absolute()), Path(wanted))

    def content_changed(self) -> None:
        before = set(self._shelf)
        self._look_for_rules(self.rules_id)
        for added in sorted(self._shelf.keys() - before)[:1]:
            if isinstance(self._shelf[added], RuleFile):
                self.rules_id, self.words, self._has_scrolled = added, "", False

    def _edit(self) -> None:
        path = variants.installed(Library.of(self.window.home.folders)).get(
            self.rules_id, Path(self.rules_id)
        )
        self._enter(partial(Editor, self.window.library, path, self))

    def _add(self, name: str, path: Path) -> str:
        try:
            self._shelf[name] = variants.read_variant(self.window.library, path).rules
        except ProblemError as error:
            self._shelf[name] = error.problems
        return name

    @property
    def rules(self) -> RuleFile | None:
        found = self._shelf.get(self.rules_id)
        return found if isinstance(found, RuleFile) else None

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.rules)

    def _change(self, **changes: object) -> None:
        self.window.home.change_game_settings(WORDS.id, WordSettings, **changes)
        self.refresh()

    def _choose_rules(self, name: str) -> None:
        if not isinstance(problems := self._shelf[name], RuleFile):
            self.open(ProblemsDialog(msg("This rule file cannot be used"), problems))
            return
        self.rules_id, self.words = name, ""
        self._change(rules=name, words="")

    def _open_rules(self, path: Path) -> None:
        self._has_scrolled = False
        self._choose_rules(self._add(str(path), path))

    def _choose_words(self, words: object) -> None:
        self.words = str(words)
        self._change(words=self.words)

    def _pick(
        self, title: object, folder: Path, suffixes: Sequence[str], choose: Callable[[Path], object]
    ) -> None:
        start = folder if os.path.isdir(folder) else Path.cwd()
        self.open(FilePicker(title, start, suffixes, choose))

    def _enter(self, make: Callable[[], Screen]) -> None:
        try:
            self.window.show(make())
        except (ProblemError, InputError) as error:
            tell_failure(self, error)

    def resumed(self, autosave: Autosave) -> Screen:
        table = autosave.resume()
        return navigation.once_prepared(
            table.observe().setup, partial(GameView, table, autosave), self
        )

    def _new_game(self) -> Screen:
        settings = settings_of(self.window.home)
        seats = [(who, name) for who, name in settings.seats if who != "nobody"]
        setup = make_setup(
            self.window.library,
            self.rules_id,
            [name[:_LONGEST_NAME] if who == "human" else "" for who, name in seats],
            words=self.words,
            family_filter=settings.family_filter,
        )
        words = str(Path(self.words).absolute()) if os.path.isfile(self.words) else self.words
        self._change(rules=self.rules_id, words=words)  # which flags may have named
        players = [HUMAN if who == "human" else Player(who) for who, _name in seats]
        make = partial(navigation.game_of, self.window, Match(WORDS, setup, players, self._seed))
        return navigation.once_prepared(setup, make, self)

    def _show_best(self) -> None:
        try:
            self.open(BestDialog(variants.load_variant(self.window.library, self.rules_id).id))
        except (ProblemError, InputError) as error:
            tell_failure(self, error)

    def _start(self) -> None:
        start = partial(self._enter, self._new_game)
        if Autosave(self.window.home, WORDS).exists():
            text = msg("The game under way will be lost.")
            self.open(Question(msg("Start a new game?"), text, msg("Start"), start))
        else:
            start()

    def _review(self, path: Path) -> None:
        def make() -> Screen:
            family_filter = settings_of(self.window.home).family_filter
            library = Library(self.window.library.roots)
            setup, record = open_with_choices(
                library, path, self.rules_id, self.words, family_filter
            )
            for warning in library.warnings[-1:]:
                self.window.notices.add(warning.message)
            if not record.turns:
                raise ProblemError(Problem(path, 1, msg("no move was made in this game")))
            view = partial(ReviewView, setup, record, partial(self.window.show, self))
            return navigation.once_prepared(setup, view, self)

        self._enter(make)

    def build_if_stale(self) -> None:
        super().build_if_stale()
        if not self._has_scrolled and (chosen := self.layer.controls.get(f"rules-{self.rules_id}")):
            self._has_scrolled = True
            chosen.reveal(chosen.rect)

    def build(self) -> Widget:
        home, compact = self.window.home, self.is_compact
        autosave = Autosave(home, WORDS)

        def action(key: str, text: str, icon: str, do: Callable[[], object]) -> Widget:
            return Button(
                key, "" if compact else text, do, icon=icon, tip=text if compact else None
            )

        review = partial(
            self._pick, msg("Review a game"), records_folder(home), [".gcg"], self._review
        )
        resume = partial(self._enter, partial(self.resumed, autosave))
        body = Row(
            self._rule_files().growing(5),
            self._details(self.rules).growing(6) if self.rules and not compact else None,
            self._options().growing(6),
            gap=GAP if compact else 1.5 * GAP,
            align="fill",
        )
        return page(
            self,
            WORDS.title,
            body,
            _("Choose the rules and who plays."),
            Button("continue", _("Continue"), resume, icon="play", primary=True)
            if self._is_under_way
            else None,
            action("best", _("Best results"), "star", self._show_best),
            action("review", _("Review a game"), "chart", review),
        )

    def _rule_files(self) -> Widget:
        def row(name: str, rules: RuleFile | Sequence[Problem]) -> Widget:
            if isinstance(rules, RuleFile):
                picture, title, note = (
                    _preview(rules).sized(44, 44),
                    str(rules.name),
                    labels.tagline(rules),
                )
            else:
                picture, title, note = (
                    Icon("warning", "danger", 24),
                    Path(name).name,
                    _("Has problems"),
                )
            words = Column(
                Label(title, BODY.strong, lines=2, verbatim=not isinstance(rules, RuleFile)),
                Label(note, SMALL, "muted", lines=4) if note else None,
                gap=0,
            )
            choose = partial(self._choose_rules, name)
            return Tile(
                f"rules-{name}",
                choose,
                Row(picture, words.growing()),
                selected=name == self.rules_id,
                pad=6,
            )

        folder = self.window.home.folders.data / variants.FOLDER
        pick = partial(
            self._pick, msg("Open a rule file"), folder, variants.SUFFIXES, self._open_rules
        )
        return Panel(
            Scroll("rule-files", *(row(*entry) for entry in self._shelf.items()), gap=5).growing(),
            Row(
                Button(
                    "open-rules", _("Open a rule file"), pick, icon="folder", small=True
                ).growing(),
                Button(
                    "edit",
                    "",
                    self._edit,
                    icon="edit",
                    small=True,
                    tip=_("Make a board from this one"),
                ),
                gap=5,
            ),
            pad=GAP,
        )

    def _details(self, rules: RuleFile) -> Widget:
        return Panel(
            Label(rules.name, HEADING, "accent", lines=1),
            _preview(rules).growing(),
            Label("\n".join(labels.facts(rules)), SMALL, "muted"),
            pad=1.5 * GAP,
        )

    def _seat(self, number: int, who: str, name: str) -> Widget:
        titles = labels.seat_titles()
        if number <= min(SEATS):
            del titles["nobody"]
        choice = Choice(
            f"player-{number}", titles, who, lambda v: self._change(**{f"player_{number}": v})
        )
        choice.tip = labels.seat_notes().get(who)
        if who != "human":
            return Row(choice.growing())
        shown = name or _("Player {number}", number=number)

        def rename() -> None:
            change = lambda typed: self._change(**{f"name_{number}": typed})  # noqa: E731
            self.open(
                NameDialog(msg("What is your name?"), shown, msg("Keep it"), change, _LONGEST_NAME)
            )

        label = Row(Label(shown, lines=1, verbatim=bool(name)).growing(), Icon("edit"))
        return Row(
            choice.growing(), Tile(f"name-{number}", rename, label).growing(), gap=5, align="fill"
        )

    def _options(self) -> Widget:
        home, settings = self.window.home, settings_of(self.window.home)
        own = _("The rules’ own: {name}", name=self.rules.lexicon.title() if self.rules else "")
        lists = {"": own} | {name: name.title() for name in lexicon_ids(self.window.library)}
        lists.setdefault(self.words, Path(self.words).name)
        folder = home.folders.data / "assets" / "lexicons"
        pick = partial(self._pick, msg("Open a word list"), folder, [".txt"], self._choose_words)
        why_not = None if self.rules else _("Choose a rule file first.")
        if sum(who != "nobody" for who, _name in settings.seats) < min(SEATS):
            why_not = _("It takes at least two players.")
        return Panel(
            Scroll(
                "options",
                Label(_("Players"), SMALL.strong, "accent"),
                *(self._seat(n, *seat) for n, seat in enumerate(settings.seats, 1)),
                Label(_("Word list"), SMALL.strong, "accent"),
                Row(
                    Choice("words", lists, self.words, self._choose_words, verbatim=True).growing(),
                    Button("open-words", "", pick, icon="folder", tip=_("Open a word list")),
                    gap=5,
                ),
                Switch(
                    "family",
                    settings.family_filter,
                    lambda on: self._change(family_filter=on),
                    _("Family filter"),
                    tip=_("Bots and hints leave out slurs and obscenities."),
                ),
                gap=5 if self.is_compact else GAP,
            ).growing(),
            Button(
                "start",
                _("Start"),
                self._start,
                icon="play",
                primary=not self._is_under_way,
                why_not=why_not,
            ),
            pad=GAP if self.is_compact else 1.5 * GAP,
        )
