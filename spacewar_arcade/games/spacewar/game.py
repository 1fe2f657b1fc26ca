"""SpaceWar's parts, for the shell."""

import math
from collections.abc import Sequence
from dataclasses import astuple, replace
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import Files
from spacewar_arcade.engine.game import Played, Report, Terms, TurnGame
from spacewar_arcade.engine.options import PICK, Offer
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.spacewar import lineup, sim
from spacewar_arcade.games.spacewar.bots import BOTS
from spacewar_arcade.games.spacewar.content import original
from spacewar_arcade.games.spacewar.content.scaffold import THEME
from spacewar_arcade.games.spacewar.content.setup import FIRST_SENTRY_SEAT, SEATS, make_setup
from spacewar_arcade.games.spacewar.content.stand_ins import with_stand_ins
from spacewar_arcade.games.spacewar.content.themes import load_shelf, theme_asked_for
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.kinds import KINDS
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Entrant, Order, Setup, State
from spacewar_arcade.games.spacewar.rules.theme import ANY_RACE, SENTRY
from spacewar_arcade.games.spacewar.rules.turns import RULES
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.problems import Problem

_LARGEST = 10**15  # of a ship's figures


class SpaceWar(TurnGame[BattleOptions, Setup, State, Order, Turn, Observation]):
    info, options, rules, bots = INFO, BattleOptions, RULES, BOTS
    kinds, scaffold = KINDS, THEME
    seats = range(2, SEATS + 1)

    def convert(self, folder: Path, warnings: list[Problem]) -> Files | None:
        return original.convert(folder, warnings)

    def offer(self, library: Library, options: BattleOptions) -> tuple[BattleOptions, Offer]:
        theme_id, theme = theme_asked_for(library, options.theme)
        themes = load_shelf(library).playable | {theme_id: theme}
        most = SEATS - FIRST_SENTRY_SEAT if theme.sentry else 0
        races = {own: race.name for own, race in theme.races.items()}
        races |= {own: group.name for own, group in theme.groups.items()}
        order = (race for race in (options.race, ANY_RACE, *races) if race in races)
        return options.but(theme=theme_id, sentries=min(most, options.sentries)), {
            "theme": {own: other.name for own, other in themes.items()},
            "sentries": {n: str(n) for n in range(most + 1)},
            PICK: {race: races[race] for race in order},
        }

    def _line_up(self, terms: Terms[BattleOptions, Setup]) -> tuple[Setup, list[Player | None]]:
        options, first = terms.options, terms.options.seats[0]
        theme_id, theme = theme_asked_for(terms.library, options.theme)
        own = Entrant(first.pick or theme.choices[0], captain=first.name or None)
        entrants, players = lineup.seat(theme, own, lineup.slots_in(options))
        setup = make_setup(
            terms.library,
            theme_id,
            entrants,
            teams=options.teams,
            pixel_perfect=options.pixel_perfect,
            theme=theme,
        )
        return setup, [first.player, *players[1:]]

    def setup(self, terms: Terms[BattleOptions, Setup]) -> Setup:
        return self._line_up(terms)[0]

    def players(self, terms: Terms[BattleOptions, Setup]) -> list[Player | None]:
        return self._line_up(terms)[1]

    def options_of(
        self, setup: Setup, players: Sequence[Player | None], last: BattleOptions
    ) -> BattleOptions:
        return lineup.with_slots(last, lineup.slots_of(setup, players)).but(
            theme=setup.theme_id,
            race=setup.entrants[0].race,
            teams=setup.teams,
            pixel_perfect=bool(setup.masks),
        )

    def sim_setups(self, library: Library, players: int, options: BattleOptions) -> list[Setup]:
        return sim.duels(library, players, options)

    def sim_report(
        self, setups: Sequence[Setup], played: Sequence[Played], options: BattleOptions
    ) -> Report:
        return sim.report(setups, played, options)

    def variant(self, seen: Observation) -> str:
        return seen.theme_id

    def is_out(self, seen: Observation, seat: int) -> bool:
        return not seen.ships[seat].alive

    def title(self, setup: Setup) -> Text:
        return setup.theme.name

    def makes_sense(
        self, seen: Observation, events: Sequence[Turn], seats: int, is_due: bool
    ) -> bool:
        theme, ships = seen.theme, seen.ships
        races = {*theme.races, *[SENTRY] * bool(theme.sentry)}
        seen_at = [at for ship in ships for at in (ship.position, ship.last_seen.position) if at]
        killed = (seat for ship in ships for seat in ship.tally.kills)
        return (
            [ship.seat for ship in ships] == list(range(seats))
            and {*seen.fallen, *killed, *(s.identity.side for s in ships)} <= set(range(seats))
            and all(ship.identity.race in races for ship in ships)
            and all(set(race.abilities) <= set(theme.abilities) for race in theme.races.values())
            and all(0 <= ship.identity.rank < len(theme.rules.ranks) for ship in ships)
            and all(0 <= n <= _LARGEST for ship in ships for n in astuple(ship.identity.stats))
            and all(at.at in seen.field.centres and 0 <= at.speed <= _LARGEST for at in seen_at)
            and all(math.isfinite(n) for at in seen_at for n in at.heading)
            and seen.turn >= 1
            and (not is_due or bool(ships[seen.seat].alive and ships[seen.seat].position))
        )

    def received(self, library: Library, seen: Observation) -> Observation:
        return replace(seen, theme=with_stand_ins(library, seen.theme))


GAME = SpaceWar()
