"""Makes the battle at a run's place: its mission, with the run's own ships in it."""

import uuid
from dataclasses import replace

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.spacewar.campaign.run import CampaignRun
from spacewar_arcade.games.spacewar.content.missions import LoadedMission, players_of, sized
from spacewar_arcade.games.spacewar.rules import upgrades
from spacewar_arcade.games.spacewar.rules.data.mission import (
    PLAYER,
    Condition,
    Mission,
    MissionShip,
)
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, ground_of
from spacewar_arcade.games.spacewar.rules.state import Setup

FLAGSHIP = "flagship"  # the id of its race, and of the ship if the mission gives it none
_PILOTS = ("easy", "normal", "hard")


def _hardened(run: CampaignRun, theme: Theme, ship: MissionShip) -> MissionShip:
    race, plain = theme.races_in(ship.race)[0], upgrades.base_stats(theme.rules)
    own = upgrades.fitted(theme, race, plain).shields if ship.shields is None else ship.shields
    factor = run.level.toughness * run.campaign.stages[len(run.path) - 1].toughness
    changes: dict[str, object] = {"shields": round(own * factor)} if factor != 1 else {}
    if ship.pilot in _PILOTS:
        changes["pilot"] = _PILOTS[max(0, min(2, _PILOTS.index(ship.pilot) + run.level.skill))]
    return ship.model_copy(update=changes)


def _berths(theme: Theme, grid: Grid, mission: Mission, own: MissionShip) -> list[Hex]:
    """For wingmen, near a ship that has a place of its own."""
    if own.at is None:
        return []
    ground, home = ground_of(theme, grid), Hex(*own.at)
    taken = {at for ship in mission.ships for at in (ship.at, *ship.route)}
    free = (at for at in ground.steps_to(home) if at not in taken and at not in ground.terrain)
    return sorted(free, key=lambda at: abs(distance(at, home) - 2))[::2]


def _with_fleet(run: CampaignRun, theme: Theme, grid: Grid, mission: Mission) -> Mission:
    own = next(ship for ship in mission.ships if ship.pilot == PLAYER)
    berths, ships = _berths(theme, grid, mission, own), []
    for n, vessel in enumerate(run.fleet):
        at = own.at if n == 0 else next(iter(berths[n - 1 :]), None)
        ship = MissionShip(race=vessel.race if n else FLAGSHIP, side=own.side, pilot=PLAYER)
        changes = {"name": vessel.name, "damage": vessel.damage, "at": at, "speed": own.speed}
        ships.append(ship.model_copy(update=changes | {"id": None if n else own.id or FLAGSHIP}))
    others = (ship for ship in mission.ships if ship is not own)
    lose = tuple(dict.fromkeys((*mission.lose, Condition(destroyed=ships[0].id))))
    return mission.model_copy(update={"ships": (*ships, *others), "lose": lose})


def setup_of(run: CampaignRun) -> Setup:
    charter, site = run.charter, run.charter.sites[run.node.mission]
    theme, mission, side = charter.theme, site.mission, site.mission.own_side
    ships = tuple(s if s.side == side else _hardened(run, theme, s) for s in mission.ships)
    mission = mission.model_copy(update={"ships": ships})
    theme = sized(theme, mission, site.grid)
    if run.fleet:
        theme = theme.model_copy(update={"races": theme.races | {FLAGSHIP: run.flagship}})
        mission = _with_fleet(run, theme, site.grid, mission)
    own_id = f"{charter.id}/{run.node.mission}"
    setup = LoadedMission(own_id, mission, charter.theme_id, theme, site.grid).setup()
    named = zip(setup.entrants, run.fleet, strict=False)
    crewed = [replace(entrant, captain=str(vessel.captain)) for entrant, vessel in named]
    return replace(setup, entrants=(*crewed, *setup.entrants[len(crewed) :]))


def match_id(run: CampaignRun) -> str:
    return uuid.uuid5(uuid.UUID(run.id), f"{run.path}/{run.losses}").hex


def match_of(game: TurnGame, run: CampaignRun, player: Player = HUMAN) -> Match:
    setup, seed = setup_of(run), run.luck("fight").getrandbits(48)
    return Match(game, setup, players_of(setup, [player]), seed, match_id=match_id(run))
