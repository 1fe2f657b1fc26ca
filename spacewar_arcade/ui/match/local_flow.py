"""Matches at this computer: setup, saving, results and rematches."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.game import MatchOptionsT, Terms
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import EventT, MoveT, SeenT
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, ask_before_giving_up, tell_failure
from spacewar_arcade.ui.match.flow import NOT_SAVED_YET, MatchFlow, Way
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button
from spacewar_arcade.ui.window import Window

if TYPE_CHECKING:
    from spacewar_arcade.ui.match.screens import MatchScreens


class SavedFlow(MatchFlow[MoveT, EventT, SeenT]):
    """Its match is saved after every move, and its result is stored."""

    match: Match[Any, Any, MoveT, EventT, SeenT]
    autosave: Autosave

    def __init__(self, window: Window, screens: "MatchScreens[Any, MoveT, EventT, SeenT]") -> None:
        super().__init__(window)
        self.screens = screens
        self._to_replace: Autosave | None = None

    def find_autosave(self) -> Autosave:
        return Autosave(self.window.home, self.screens.game.id)

    @property
    def origin(self) -> Screen | None:
        return self.window.showing

    def match_under_way(self) -> Match | None:
        """Returns the match that `begin` would replace. The caller asks the player about it."""
        self._to_replace = self.find_autosave()
        return self._to_replace.under_way(self.screens.game)

    def begin(self, match: Match) -> None:
        """Replaces the match that `match_under_way` returned. Any other is kept."""
        autosave = self._to_replace or self.find_autosave()
        self._to_replace = None

        def show() -> None:
            self.autosave = autosave
            autosave.begin(match)
            self._sit_down(match)

        self.once_prepared(match.state, show)

    def resume(self, autosave: Autosave | None = None) -> None:
        self._to_replace = None
        self.autosave = autosave or self.find_autosave()
        try:
            match = self.autosave.load(self.screens.game)
        except ProblemError as error:
            self.window.showing.open(
                ProblemsDialog(msg("The match cannot be continued"), error.problems)
            )
        else:
            self.resumed(match)
            self.once_prepared(match.state, partial(self._sit_down, match))

    def resumed(self, match: Match) -> None:
        pass

    def continue_button(self) -> Button | None:
        button = Button("continue", _("Continue"), self.resume, icon="play", primary=True)
        return button if self.find_autosave().exists() else None

    def _sit_down(self, match: Match) -> None:
        self.match = match
        self.window.media.keep(match.setup)
        self.show_table(LocalTable(match, self.autosave.save))

    def note(self) -> Message | None:
        if self.window.home.writes.unsaved:
            return NOT_SAVED_YET
        return msg("Every move is saved. Continue brings you back here.")

    def rescue(self) -> Message | None:
        self.autosave.save(self.match)
        if not self.autosave.is_saved:
            return NOT_SAVED_YET
        return msg("Your match is saved, and you can continue it.")

    def record_result(self) -> None:
        self.window.home.scores.record(self.screens.game.results(self.table))

    def show_result(self) -> None:
        self.record_once()
        self.autosave.discard()
        super().show_result()


class LocalFlow(SavedFlow[MoveT, EventT, SeenT], Generic[MatchOptionsT, MoveT, EventT, SeenT]):
    """One visit to a game, whose matches are made from its options."""

    def __init__(
        self, window: Window, screens: "MatchScreens[MatchOptionsT, MoveT, EventT, SeenT]"
    ) -> None:
        super().__init__(window, screens)
        self.game = screens.game
        self.options: MatchOptionsT = window.home.game_settings(self.game.id, self.game.options)
        self._continued: MatchOptionsT | None = None  # those of a match that was resumed

    def change(self, **changes: object) -> None:
        before, self.options = self.options.model_dump(), self.options.but(**changes)
        now = self.options.model_dump().items()  # one switch may set several
        changed = {name: value for name, value in now if name in changes or value != before[name]}
        self.window.home.change_game_settings(self.game.id, self.game.options, **changed)

    def show_menu(self) -> None:
        self.window.show(self.screens.menu(self))

    def show_setup(self) -> None:
        self.window.show(self.screens.setup(self))

    def start(self, given: Match | None = None) -> None:
        """After asking about the match under way. With none given, one is made from the options."""
        old = self.match_under_way()
        start = partial(self._start_with, given, old) if given else partial(self._start, old)
        if old and not old.outcome and self.game.is_worth_keeping(old.state):
            ask_before_giving_up(self.window.showing, start)
        else:
            start()

    def _start_with(self, match: Match, old: Match | None) -> None:
        if old:
            self.window.home.scores.record(self.game.results(LocalTable(old)))
        self.resumed(match)
        self.begin(match)

    def _start(self, old: Match | None) -> None:
        home, self._continued = self.window.home, None
        if hasattr(self, "match"):  # a seed is for the first match, and its rematches
            self.seed = None
        try:
            match = self._new_match()
            if old and (results := self.game.results(LocalTable(old))):
                home.scores.record(results)
                match = self._new_match()  # which those may have a say in
        except (ProblemError, InputError) as error:
            tell_failure(self.window.showing, error)
        else:
            last = home.game_settings(self.game.id, self.game.options).model_dump()
            self.change(**{k: v for k, v in self.options.model_dump().items() if v != last[k]})
            self.begin(match)

    def _new_match(self, previous: object = None) -> Match:
        library, scores = self.window.library, self.window.home.scores
        return Match.of(self.game, Terms(library, self.options, scores, previous, self.seed))

    def resumed(self, match: Match) -> None:
        self._continued, self.seed = (
            self.game.options_of(match.setup, match.players, self.options),
            None,
        )

    def rematch(self) -> None:
        """From today's files. If those cannot be used, the rules just played will do."""
        last, self.options = self.match, self._continued or self.options
        self.seed = None if self.seed is None else self.seed + 1
        try:
            self.begin(self._new_match(last.setup))
        except (ProblemError, InputError):
            self.begin(Match(self.game, last.setup, last.players, self.seed, names=last.names))

    def leave_match(self) -> None:
        self.show_menu()

    def _change_setup(self) -> None:
        self.options = self._continued or self.options
        self.show_setup()

    def onward(self) -> Sequence[Way]:
        return [
            Way("setup", _("Change setup"), "settings", self._change_setup),
            Way("rematch", _("Rematch"), "replay", self.rematch),
        ]
