"""Matches at this computer: setup, saving, results and rematches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from spacewar_arcade.engine.autosave import Autosave, is_ordinary_slot
from spacewar_arcade.engine.game import MatchRequest, TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.next_bot import BotStep, bot_step_after
from spacewar_arcade.engine.options import MatchOptionsT
from spacewar_arcade.engine.people import seated_names
from spacewar_arcade.engine.results import store_results
from spacewar_arcade.engine.rules import HUMAN, EventT, MoveT, Player, SeenT
from spacewar_arcade.engine.saved_games import saved_games
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, tell_failure
from spacewar_arcade.ui.match.flow import NOT_SAVED_YET, MatchFlow, PlayScreens, ResultAction
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import Button


class SavedFlow(MatchFlow[MoveT, EventT, SeenT]):
    """Its match is saved after every move, and its result is stored."""

    match: Match[Any, Any, MoveT, EventT, SeenT]
    autosave: Autosave

    def __init__(self, window: Window, screens: PlayScreens[MoveT, EventT, SeenT]) -> None:
        super().__init__(window)
        self.screens = screens
        self._to_replace: Autosave | None = None

    def find_autosave(self) -> Autosave:
        """Returns the save that Continue offers."""
        home = self.window.home
        for saved in saved_games(home, self.screens.game.info):
            if is_ordinary_slot(saved.slot):
                return Autosave.of(home, saved)
        return Autosave(home, self.screens.game.id)

    def new_autosave(self) -> Autosave:
        """Returns where a new match is saved."""
        return self.find_autosave()

    @property
    def origin(self) -> Screen | None:
        return self.window.showing

    def match_under_way(self) -> Match | None:
        """Returns the match that `begin` would replace. The caller asks the player about it."""
        self._to_replace = self.find_autosave()
        return self._to_replace.under_way(self.screens.game)

    def begin(self, match: Match) -> None:
        """Replaces the match that `match_under_way` returned. Any other is kept."""
        autosave = self._to_replace or self.new_autosave()
        self._to_replace = None

        def show() -> None:
            self.autosave = autosave
            autosave.begin(match)
            self._show_match(match)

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
            self.once_prepared(match.state, partial(self._show_match, match))

    def resumed(self, match: Match) -> None:
        """Is called before a match is shown that was not just made from the options."""

    def continue_button(self) -> Button | None:
        button = Button("continue", _("Continue"), self.resume, icon="play", primary=True)
        return button if self.find_autosave().exists() else None

    def _show_match(self, match: Match) -> None:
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
        store_results(self.window.home, self.screens.game, self.table)

    def show_result(self) -> None:
        self.record_once()
        self.autosave.discard()
        super().show_result()


class LocalScreens(PlayScreens[MoveT, EventT, SeenT], Generic[MatchOptionsT, MoveT, EventT, SeenT]):
    """Adds the screens that come before a match at this computer."""

    game: TurnGame[MatchOptionsT, Any, Any, MoveT, EventT, SeenT]
    setup: Callable[["LocalFlow[MatchOptionsT, MoveT, EventT, SeenT]"], Screen]

    def menu(self, flow: "LocalFlow[MatchOptionsT, MoveT, EventT, SeenT]") -> Screen:
        """Returns the game's first screen, which by default is its setup."""
        return self.setup(flow)


class LocalFlow(SavedFlow[MoveT, EventT, SeenT], Generic[MatchOptionsT, MoveT, EventT, SeenT]):
    """One visit to a game, whose matches are made from its options."""

    screens: LocalScreens[MatchOptionsT, MoveT, EventT, SeenT]

    def __init__(
        self, window: Window, screens: LocalScreens[MatchOptionsT, MoveT, EventT, SeenT]
    ) -> None:
        super().__init__(window, screens)
        self.game = screens.game
        self.options: MatchOptionsT = window.home.game_settings(self.game.id, self.game.options)
        self._resumed_options: MatchOptionsT | None = None
        self.is_at_front = True  # The menu shows its one obvious button, and not all its choices.

    def change(self, **changes: object) -> None:
        """Changes options and remembers them. One switch may set several others."""
        before = self.options.model_dump()
        self.options = self.options.but(**changes)
        changed = {
            name: value
            for name, value in self.options.model_dump().items()
            if name in changes or value != before[name]
        }
        self.window.home.change_game_settings(self.game.id, self.game.options, **changed)

    @property
    def people(self) -> list[str]:
        """Returns the names of the people who would play, in the order of their seats."""
        return seated_names(self.window.home, self.options.people)

    def change_people(self, names: Sequence[str]) -> None:
        seated = self.options.with_people(names)
        self.change(**{key: value for key, value in seated if value != getattr(self.options, key)})

    def show_menu(self) -> None:
        self.window.show(self.screens.menu(self))

    def show_setup(self) -> None:
        self.is_at_front = False
        self.window.show(self.screens.setup(self))

    def new_autosave(self) -> Autosave:
        return Autosave.unused(self.window.home, self.game.id)

    def start(self, given: Match | None = None) -> None:
        """Starts the given match, or one from the options. Those under way stay as they are."""
        if given:
            self.resumed(given)
            self.begin(given)
            return
        self._resumed_options = None
        has_played = hasattr(self, "match")
        if has_played:  # A seed is only for the first match and its rematches.
            self.seed = None
        try:
            match = self._new_match()
        except (ProblemError, InputError) as error:
            tell_failure(self.window.showing, error)
        else:
            self._remember_options()
            self.begin(match)

    def _remember_options(self) -> None:
        """Stores the options that came from flags or from a saved match."""
        stored = self.window.home.game_settings(self.game.id, self.game.options).model_dump()
        chosen = self.options.model_dump()
        self.change(**{name: value for name, value in chosen.items() if value != stored[name]})

    def _new_match(self, previous: object = None) -> Match:
        scores = self.window.home.scores
        options = self.options.with_people(self.people)
        request = MatchRequest(self.window.library, options, scores, previous, self.seed)
        return Match.of(self.game, request)

    def resumed(self, match: Match) -> None:
        # Options cannot name a bot that is gone. The match itself asks for another.
        players = [
            Player(self.game.usual_bot) if self._is_gone(player) else player
            for player in match.players
        ]
        options = self.game.options_of(match.setup, players, self.options)
        seats = zip(match.players, match.names, strict=True)
        people = [name for player, name in seats if player == HUMAN]
        if len(people) > 1:
            options = options.with_people(people)
        self._resumed_options = options
        self.seed = None

    def _is_gone(self, player: Player | None) -> bool:
        return bool(player and player.bot and player.bot not in self.game.bots)

    def _adopt_resumed_options(self) -> None:
        """After a match that was resumed, the next one starts from that match's options."""
        if self._resumed_options is not None:
            self.options = self._resumed_options

    def rematch(self) -> None:
        """Plays again from today's files, or by the same rules if those cannot be used."""
        last = self.match
        self._adopt_resumed_options()
        if self.seed is not None:
            self.seed += 1
        try:
            self.begin(self._new_match(last.setup))
        except (ProblemError, InputError):
            self.begin(Match(self.game, last.setup, last.players, self.seed, names=last.names))

    def leave_match(self) -> None:
        self.show_menu()

    def bot_step(self) -> BotStep | None:
        return bot_step_after(self.game, self.table, self.window.home.scores)

    def take_bot_step(self, step: BotStep) -> None:
        played = self.game.options_of(self.match.setup, self.match.players, self.options)
        self.options = step.applied_to(played)
        self._resumed_options = None
        self._remember_options()
        self.rematch()

    def _change_setup(self) -> None:
        self._adopt_resumed_options()
        self.show_setup()

    def onward(self) -> Sequence[ResultAction]:
        return [
            ResultAction("setup", _("Change setup"), "settings", self._change_setup),
            ResultAction("rematch", _("Rematch"), "replay", self.rematch),
        ]
