"""What the setup screen asks for, and the match that comes of it."""

from dataclasses import dataclass
from typing import Self

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.match import HUMAN, Match, Player
from spacewar_arcade.games.battleships import records
from spacewar_arcade.games.battleships.content.fleets import load_fleet
from spacewar_arcade.games.battleships.content.setup import Mode, make_setup
from spacewar_arcade.games.battleships.labels import HUMAN_RIVAL
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea
from spacewar_arcade.games.battleships.settings import Battleships
from spacewar_arcade.games.battleships.spec import BATTLESHIPS
from spacewar_arcade.storage.home import Home

LEARNER = "hard"


@dataclass(frozen=True)
class Choices:
    fleet_id: str
    mode: Mode
    close_pack: bool
    opponent: str
    seed: int | None = None

    @classmethod
    def remembered(cls, home: Home) -> Self:
        last = home.game_settings(BATTLESHIPS.id, Battleships)
        return cls(last.fleet, Mode(last.mode), last.close_pack, last.opponent)

    def remember(self, home: Home) -> None:
        home.change_game_settings(
            BATTLESHIPS.id,
            Battleships,
            fleet=self.fleet_id,
            mode=self.mode.value,
            close_pack=self.close_pack,
            opponent=self.opponent,
        )

    def tally(self, home: Home) -> records.Tally:
        variant = records.variant_name(self.fleet_id, self.mode, self.close_pack)
        return records.tally(home.scores, variant, self.opponent)

    def studied(self, home: Home, sea: Sea) -> tuple[Layout, ...]:
        """The player's earlier layouts that this opponent gets to see."""
        allowed = home.game_settings(BATTLESHIPS.id, Battleships).learning
        return records.habits(home.scores, sea) if allowed and self.opponent == LEARNER else ()


def new_match(home: Home, library: Library, choices: Choices) -> Match:
    studied = choices.studied(home, load_fleet(library, choices.fleet_id).sea())
    setup = make_setup(
        library,
        choices.fleet_id,
        mode=choices.mode,
        close_pack=choices.close_pack,
        habits=(studied, ()),
    )
    rival = HUMAN if choices.opponent == HUMAN_RIVAL else Player(choices.opponent)
    return Match(BATTLESHIPS, setup, (HUMAN, rival), choices.seed)
