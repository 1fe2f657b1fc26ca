"""Leads through a career: the roster, a character's own screen, its battles and promotions."""

from datetime import date
from functools import partial
from pathlib import Path

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.saved_games import set_save_aside
from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.reader import LoadedCharacter
from spacewar_arcade.games.spacewar.career_files import Career, character_files, load_character
from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.shown_plans import with_secret_seats
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.stray_battles import reunite
from spacewar_arcade.games.spacewar.views.career.character_screen import CharacterScreen
from spacewar_arcade.games.spacewar.views.career.enlist import NewCharacterScreen, ReplacementScreen
from spacewar_arcade.games.spacewar.views.career.profile import rank_bar
from spacewar_arcade.games.spacewar.views.career.promotion import Promotion
from spacewar_arcade.games.spacewar.views.career.roster import CharacterList
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.dialogs.common import (
    ProblemsDialog,
    Question,
    attempt,
)
from spacewar_arcade.ui.match.local_flow import LocalFlow, SavedFlow
from spacewar_arcade.ui.widgets import Panel, Widget


class CareerFlow(SavedFlow[Order, Turn, Observation]):
    career: Career
    theme: Theme

    def __init__(self, visit: LocalFlow) -> None:
        super().__init__(visit.window, visit.screens)
        self._visit = visit

    def show_menu(self) -> None:
        self._visit.show_menu()

    def show_roster(self) -> None:
        self.window.show(CharacterList(self))

    def enlist(self, shelf: Shelf[Theme]) -> None:
        """Shows the screen that makes a new character."""
        self.window.show(NewCharacterScreen(self, shelf))

    def take_up(self, path: Path, found: LoadedCharacter) -> bool:
        """Returns whether the character can play as it is. If not, the player is told."""
        self.career = Career(self.window.home, path, found.character)
        if found.theme and not found.needs_replacement:
            self.theme = found.theme
            return True
        shelf = load_shelf(self.window.library)
        if shelf.playable:
            self.window.show(ReplacementScreen(self, shelf))
        else:
            title = msg("No theme with races is installed.")
            self.window.showing.open(ProblemsDialog(title, found.warnings))
        return False

    def show_character(self, tab: str = "battle") -> None:
        self.window.show(CharacterScreen(self, tab))

    def resume_battle(self, autosave: Autosave) -> bool:
        """Resumes a saved battle if it belongs to a character, and returns whether it does."""
        window = self.window
        slot = reunite(window.home).get(autosave.slot, autosave.slot)

        def resume(path: Path) -> None:
            if self.take_up(path, load_character(window.home, window.library, path)):
                has_moved = slot != autosave.slot
                self.resume(self.find_autosave() if has_moved else autosave)

        for path in character_files(window.home):
            if path.stem == slot:
                attempt(window.showing, partial(resume, path))
                return True
        return False

    def find_autosave(self) -> Autosave:
        return self.career.autosave()

    def start(self, map_id: str) -> None:
        attempt(self.window.showing, partial(self._start, map_id))

    def ask_to_give_up(self) -> None:
        screen = self.window.showing
        text = msg("It earns no experience, and cannot be continued afterwards.")
        give_up = partial(attempt, screen, self._give_up)
        screen.open(Question(msg("Give this match up?"), text, msg("Give it up"), give_up))

    def _give_up(self) -> None:
        autosave = self.find_autosave()
        if autosave.under_way(GAME):
            autosave.discard()
        else:
            set_save_aside(autosave.path)
        self.window.showing.refresh()

    def _start(self, map_id: str) -> None:
        character = self.career.character
        theme = self.theme
        captain = progress.entrant(theme.rules, character)
        slots = progress.slots_of(theme.rules, character)
        entrants, players = lineup.entrants_and_players(
            theme, captain, slots, is_open_field=not map_id
        )
        setup = make_setup(
            self.window.library,
            character.theme,
            entrants,
            teams=character.has_teams,
            pixel_perfect=character.pixel_perfect,
            map_id=map_id,
            theme=theme,
        )
        setup = with_secret_seats(setup, range(len(entrants)))  # A career shows no plans.
        self.begin(Match(GAME, setup, players, names=[character.name]))

    def record_result(self) -> None:
        super().record_result()
        seen = self.table.observe()
        match_id = self.table.match_id
        today = date.today()
        self.career.advance(lambda stored: progress.after_battle(stored, seen, match_id, today))

    def leave_match(self) -> None:
        self.show_character()

    def leave_result(self) -> None:
        # The rank it flew with: after a crash the character may already hold the new one.
        old_rank = self.table.observe().ships[0].identity.rank
        gained = progress.rank_of(self.theme.rules, self.career.character.xp) - old_rank
        if gained > 0:
            onward = partial(self.show_character, "captain")
            self.window.show(Promotion(self.career, self.theme, gained, onward))
        else:
            self.show_character()

    def standing(self) -> Widget:
        return Panel(rank_bar(self.theme.rules, self.career.character.xp), pad=6)
