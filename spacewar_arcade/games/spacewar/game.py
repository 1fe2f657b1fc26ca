"""SpaceWar as the engine sees it: its rules, its kinds of file, and how options become a battle."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import Files
from spacewar_arcade.engine.game import MatchRequest, StoredPart, TurnGame
from spacewar_arcade.engine.options import PICK, Offer, Wording
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.spacewar import lineup, sim
from spacewar_arcade.games.spacewar.content import missions
from spacewar_arcade.games.spacewar.content.conversion import first_version, original
from spacewar_arcade.games.spacewar.content.maps import load_map, load_maps
from spacewar_arcade.games.spacewar.content.scaffold import CAMPAIGN, MAP, MISSION, THEME
from spacewar_arcade.games.spacewar.content.setup import make_setup, masks_of
from spacewar_arcade.games.spacewar.content.themes import load_shelf, theme_asked_for
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.kinds import KINDS
from spacewar_arcade.games.spacewar.options import EVERY_MAP, PLANNER, WING, BattleOptions
from spacewar_arcade.games.spacewar.parts.hosting import BattleHosting
from spacewar_arcade.games.spacewar.parts.record import BattleRecord
from spacewar_arcade.games.spacewar.parts.runs import CampaignRuns
from spacewar_arcade.games.spacewar.parts.scoring import BattleScoring
from spacewar_arcade.games.spacewar.parts.simulation import BattleSimulation
from spacewar_arcade.games.spacewar.rules.data.mission import MOST_SHIPS
from spacewar_arcade.games.spacewar.rules.data.theme import ANY_RACE, Theme
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.shown_plans import with_secret_seats
from spacewar_arcade.games.spacewar.rules.state import Entrant, Order, Setup, State
from spacewar_arcade.games.spacewar.rules.turns import RULES
from spacewar_arcade.games.spacewar.wording import labels
from spacewar_arcade.i18n import msg, pmsg
from spacewar_arcade.storage.problems import InputError, Problem


def _race_names(theme: Theme, first: str) -> dict[str, Wording]:
    """Names the races and groups. The wanted one comes first, and then the random one."""
    names = {key: theme.races[key].name for key in theme.playable_races}
    names |= {key: group.name for key, group in theme.groups.items()}
    return {key: names[key] for key in (first, ANY_RACE, *names) if key in names}


def _mission_names(
    playable: Mapping[str, missions.LoadedMission], chosen: str
) -> dict[str, Wording]:
    """Names the missions on offer. A puzzle is among them only if it is the chosen one."""
    names: dict[str, Wording] = {"": pmsg("mission", "None")}
    for key, loaded in playable.items():
        if key == chosen or not loaded.mission.puzzle:
            names[key] = loaded.mission.name
    return names


def _mission_line_up(
    request: MatchRequest[BattleOptions, Setup], theme_id: str, theme: Theme
) -> tuple[Setup, list[Player | None]]:
    options = request.options
    loaded = missions.load_mission(request.library, theme_id, theme, options.mission)
    if request.is_hosted:
        names = [choice.name for choice in options.taken]
        captains = [choice.player for choice in options.taken]
    else:
        names = options.people
        captains = [HUMAN] * options.captains
    setup = loaded.setup(names)
    masks = masks_of(request.library, theme, setup.entrants) if options.pixel_perfect else {}
    return replace(setup, masks=masks), missions.players_of(setup, captains)


class SpaceWar(TurnGame[BattleOptions, Setup, State, Order, Turn, Observation]):
    info = INFO
    options = BattleOptions
    rules = RULES
    kinds = KINDS
    scaffolds = (THEME, MAP, MISSION, CAMPAIGN)
    record = BattleRecord()
    hosting = BattleHosting()
    scoring = BattleScoring()
    runs = CampaignRuns()
    seats = range(2, MOST_SHIPS + 1)
    version = 2

    def __init__(self) -> None:
        self.simulation = BattleSimulation(self)

    def convert(self, folder: Path, warnings: list[Problem]) -> Files | None:
        return original.convert(folder, warnings)

    def seats_for(self, options: BattleOptions) -> range:
        return range(1, MOST_SHIPS + 1) if options.mission else self.seats

    def offer(self, library: Library, options: BattleOptions) -> tuple[BattleOptions, Offer]:
        """Returns the options fitted to what is installed, and the choices for each of them."""
        theme_id, theme = theme_asked_for(library, options.theme)
        playable = missions.load_missions(library, theme_id, theme).playable
        maps = labels.map_names(theme, load_maps(library, theme_id, theme).playable)
        most_sentries = sim.MOST_SENTRIES if theme.sentry else 0
        races = _race_names(theme, first=options.race)
        loaded = playable.get(options.mission)
        if loaded:  # A mission settles all of these.
            own_map = loaded.mission.map or ""
            maps = {own_map: maps.get(own_map, own_map)}
            most_sentries = 0
            races = {}
        chosen = options.but(
            theme=theme_id,
            mission=options.mission if loaded else "",
            map=options.map if options.map in maps else next(iter(maps)),
            sentries=min(most_sentries, options.sentries),
        )
        return chosen, {
            "theme": load_shelf(library).titles | {theme_id: theme.name},
            "mission": _mission_names(playable, options.mission),
            "map": maps,
            "sentries": {n: str(n) for n in range(most_sentries + 1)},
            PICK: races,
        }

    def _line_up(
        self, request: MatchRequest[BattleOptions, Setup]
    ) -> tuple[Setup, list[Player | None]]:
        """Makes the battle that the options describe, and says who plays each seat."""
        library = request.library
        options = request.options
        first = request.options.seats[0]
        theme_id, theme = theme_asked_for(library, options.theme)
        seated = options.taken if options.mission and request.is_hosted else [first]
        if any(choice.who == WING for choice in seated):
            raise InputError(msg("A wingman needs a leader in an earlier seat, and no mission."))
        if options.mission:
            return _mission_line_up(request, theme_id, theme)
        race = first.pick or theme.choices[0]
        entrant = Entrant(race, captain=first.name or None, side=first.side or None)
        entrants, players = lineup.entrants_and_players(
            theme, entrant, lineup.slots_in(options), is_open_field=not options.map
        )
        setup = make_setup(
            library,
            theme_id,
            entrants,
            teams=options.teams,
            pixel_perfect=options.pixel_perfect,
            map_id=options.map,
            theme=theme,
        )
        return setup, [first.player, *players[1:]]

    def setup(self, request: MatchRequest[BattleOptions, Setup]) -> Setup:
        setup, _players = self._line_up(request)
        return setup

    def players(self, request: MatchRequest[BattleOptions, Setup]) -> list[Player | None]:
        _setup, players = self._line_up(request)
        return players

    def names(self, request: MatchRequest[BattleOptions, Setup]) -> Sequence[str]:
        if request.options.mission and not request.is_hosted:
            return request.options.people
        return super().names(request)

    def seated(self, setup: Setup, players: Sequence[Player | None]) -> Setup:
        """Notes which ships people fly, since those show no plans.

        It also notes which the hard bot flies, since it plans how to spend its bonus points.
        """
        people = [seat for seat, player in enumerate(players) if player and not player.bot]
        setup = with_secret_seats(setup, people)
        if setup.planners is not None or not any(entrant.rank for entrant in setup.entrants):
            return setup
        bots = {seat: player.bot for seat, player in enumerate(players) if player}
        planners = []
        for seat, entrant in enumerate(setup.entrants):
            commander = seat if entrant.commander is None else entrant.commander
            if bots.get(commander) == PLANNER:
                planners.append(seat)
        return replace(setup, planners=tuple(planners))

    def options_of(
        self, setup: Setup, players: Sequence[Player | None], last: BattleOptions
    ) -> BattleOptions:
        last = last.but(
            theme=setup.theme_id, mission=setup.mission_id, pixel_perfect=bool(setup.masks)
        )
        if setup.mission:
            return last.but(captains=players.count(HUMAN))
        first = setup.entrants[0]
        slots = lineup.slots_of(setup, players)
        last = lineup.with_slots(last, slots, first.side or 0)
        return last.but(race=first.race, teams=setup.teams, map=setup.map_id)

    def check(self, library: Library, options: BattleOptions, players: int | None = None) -> None:
        """Raises an error if the options describe no battle, which it finds by making one."""
        if self.simulation.series(library, options):
            return
        if options.map == EVERY_MAP:  # Only `sim` knows this word, so here it must be a real map.
            theme_id, theme = theme_asked_for(library, options.theme)
            load_map(library, theme_id, theme, options.map)
        if not players:
            players = 1 if options.mission else options.seats_in_flags
        sim.battles(library, players, options)

    def setups_for(self, library: Library, players: int, options: BattleOptions) -> list[Setup]:
        return sim.battles(library, players, options)

    def upgraded(self, part: StoredPart, data: Any, version: int) -> Any:
        return first_version.upgraded(part, data) if version == 1 else data


GAME = SpaceWar()
