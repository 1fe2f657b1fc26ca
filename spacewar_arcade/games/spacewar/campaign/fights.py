"""Makes the battle at a run's place: its mission, with the run's own ships in it."""

import uuid
from dataclasses import replace

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.content.missions import (
    LoadedMission,
    players_of,
    with_mission_field,
)
from spacewar_arcade.games.spacewar.rules.data.mission import (
    MOST_STATUSES,
    PLAYER,
    Condition,
    Mission,
    MissionShip,
)
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, ground_of
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from spacewar_arcade.games.spacewar.rules.state import Setup

FLAGSHIP = "flagship"  # the id of its race, and of the ship if the mission gives it none
_PILOTS = ("easy", "normal", "hard")
_WINGMAN_DISTANCE = 2  # Wingmen start about this many hexes from their leader.


def _hardened(run: CampaignRun, theme: Theme, ship: MissionShip) -> MissionShip:
    """Returns an enemy with the shields and the pilot that the difficulty and the stage give it."""
    changes: dict[str, object] = {}
    factor = run.level.toughness * run.stage.toughness
    if factor != 1:
        shields = ship.shields
        if shields is None:
            race = theme.races_in(ship.race)[0]
            shields = upgrades.stats_of(theme, race).shields
        changes["shields"] = round(shields * factor)
    if ship.pilot in _PILOTS:
        skill = _PILOTS.index(ship.pilot) + run.level.skill
        changes["pilot"] = _PILOTS[max(0, min(len(_PILOTS) - 1, skill))]
    return ship.model_copy(update=changes)


def _with_hardened_enemies(run: CampaignRun, mission: Mission) -> Mission:
    ships = []
    for ship in mission.ships:
        if ship.side == mission.own_side:
            ships.append(ship)
        else:
            ships.append(_hardened(run, run.theme, ship))
    return mission.model_copy(update={"ships": tuple(ships)})


def _wingman_starts(theme: Theme, grid: Grid, mission: Mission, leader: MissionShip) -> list[Hex]:
    """Returns free hexes near the leader, best first, or none if it has no fixed start."""
    if leader.at is None:
        return []
    ground = ground_of(theme, grid)
    home = Hex(*leader.at)
    taken = {at for ship in mission.ships for at in (ship.at, *ship.route)}
    free = [at for at in ground.steps_to(home) if at not in taken and at not in ground.terrain]
    free.sort(key=lambda at: abs(distance(at, home) - _WINGMAN_DISTANCE))
    return free[::2]  # Every other hex is left out, to spread the wingmen.


def _as_mission_ship(run: CampaignRun, index: int, side: int) -> MissionShip:
    """Returns that ship of the fleet as a mission's, with its damage and its statuses."""
    vessel = run.fleet[index]
    statuses = vessel.outfit.statuses
    is_flagship = index == 0
    return MissionShip(
        race=FLAGSHIP if is_flagship else vessel.race,
        side=side,
        pilot=PLAYER,
        name=vessel.name,
        damage=vessel.damage,
        weapons=None if is_flagship else vessel.outfit.weapons,  # Its race has the flagship's.
        abilities=vessel.status_ids[:MOST_STATUSES],
        lasts={status.ability: status.turns for status in statuses if status.turns},
    )


def _with_flagship(run: CampaignRun, theme: Theme) -> Theme:
    return theme.model_copy(update={"races": theme.races | {FLAGSHIP: run.flagship}})


def _with_fleet(run: CampaignRun, theme: Theme, grid: Grid, mission: Mission) -> Mission:
    """Puts the run's fleet in place of the mission's first ship of the player."""
    replaced = next(ship for ship in mission.ships if ship.pilot == PLAYER)
    flagship_id = replaced.id or FLAGSHIP
    starts = iter(_wingman_starts(theme, grid, mission, replaced))
    fleet = []
    for index in range(len(run.fleet)):
        changes: dict[str, object] = {"speed": replaced.speed}
        if index == 0:
            changes |= {"id": flagship_id, "at": replaced.at}
        else:
            changes |= {"at": next(starts, None)}
        fleet.append(_as_mission_ship(run, index, replaced.side).model_copy(update=changes))
    others = (ship for ship in mission.ships if ship is not replaced)
    lose = tuple(dict.fromkeys((*mission.lose, Condition(destroyed=flagship_id))))
    return mission.model_copy(update={"ships": (*fleet, *others), "lose": lose})


def setup_of(run: CampaignRun) -> Setup:
    loaded = run.charter
    on_map = loaded.sites[run.mission_id]
    mission = _with_hardened_enemies(run, on_map.mission)
    mission = mission.model_copy(update={"events": (*mission.events, *run.campaign.events)})
    theme = with_mission_field(loaded.theme, mission, on_map.grid)
    if run.fleet:
        theme = _with_flagship(run, theme)
        mission = _with_fleet(run, theme, on_map.grid, mission)
    mission_id = f"{loaded.id}/{run.mission_id}"
    setup = LoadedMission(mission_id, mission, loaded.theme_id, theme, on_map.grid).setup()
    entrants = list(setup.entrants)
    for seat, vessel in enumerate(run.fleet):
        entrants[seat] = replace(entrants[seat], captain=str(vessel.captain))
    return replace(setup, entrants=tuple(entrants), variables=run.variables)


def setup_at_rest(run: CampaignRun) -> Setup:
    """Returns the fleet alone on an open field. Any ship stands in where the run keeps none."""
    loaded = run.charter
    theme = loaded.theme
    if run.fleet:
        theme = _with_flagship(run, theme)
        ships = [_as_mission_ship(run, index, side=1) for index in range(len(run.fleet))]
    else:
        ships = [MissionShip(race=next(iter(theme.races)), side=1, pilot=PLAYER)]
    mission = Mission(name=loaded.campaign.name, ships=tuple(ships))
    setup = LoadedMission("", mission, loaded.theme_id, theme, grid=()).setup()
    return replace(setup, variables=run.variables)


def match_id(run: CampaignRun) -> str:
    """Returns an id that is the same whenever this attempt at this place is made again."""
    return uuid.uuid5(uuid.UUID(run.id), f"{run.path}/{run.losses}").hex


def match_of(game: TurnGame, run: CampaignRun, player: Player = HUMAN) -> Match:
    setup = setup_of(run)
    seed = run.luck("fight").getrandbits(48)
    return Match(game, setup, players_of(setup, [player]), seed, match_id=match_id(run))
