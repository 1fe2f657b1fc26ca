"""What a new ship would be worth to the side that spawns it."""

from spacewar_arcade.games.spacewar.bots.appraisal.forecast import (
    Forecast,
    expected_gain,
    hexes_between,
)
from spacewar_arcade.games.spacewar.bots.appraisal.outlook import HORIZON, WEIGHTS, Outlook
from spacewar_arcade.games.spacewar.bots.hit_chances import agility_of
from spacewar_arcade.games.spacewar.bots.ship_values import harm_of, importance
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import ANY_ATTACK
from spacewar_arcade.games.spacewar.rules.effects import spawning
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.ships.upgrades import stats_of
from spacewar_arcade.games.spacewar.rules.state import Identity, Spawning, Tally

_DRONE_SKILL = 0.6  # the share of a captain's hits that a drone lands
# These are the chances that a seeker meets its quarry. A captain sees it coming, and mostly dodges.
_RAMS_A_CAPTAIN = 0.1
_RAMS_THE_HELPLESS = 0.8
_DISTRACTION = 1.5  # what it is worth in a turn to draw fire, if no other spawned ship does
_DISTRACTING_RANGE = 8  # hexes from an enemy


def spawn_worth(outlook: Outlook, parent: SeenShip, effect: Effect) -> float:
    seen = outlook.forecast.seen
    spawned = [ship for ship in seen.ships if ship.identity.is_spawned]
    living = [ship for ship in spawned if ship.alive]
    if len(spawned) >= spawning.MOST_SPAWNED or len(living) >= spawning.MOST_SPAWNED_AT_ONCE:
        return 0
    ship = _supposed_ship(seen, parent, effect)
    turns = min(effect.turns or HORIZON, HORIZON)
    weights = WEIGHTS[:turns]
    if effect.pilot == "seeker":
        each_turn = expected_gain(outlook.forecast.of_trigger(ship, "turn"), ship.side)
        worth = each_turn * weights.sum() + _ram_worth(outlook, ship, turns)
    else:
        worth = outlook.upkeep(ship, ANY_ATTACK) * weights.sum()
        lookup = sum(other.side == ship.side for other in living)
        if any(hexes_between(ship, foe) <= _DISTRACTING_RANGE for foe in outlook.rivals_of(ship)):
            worth += _DISTRACTION * weights.sum() / (1 + lookup) ** 2
        if effect.pilot != NO_PILOT or ship.identity.is_sentry:
            worth += _DRONE_SKILL * outlook.offence(ship)[:turns] @ weights
    return float(worth if ship.side == parent.side else -worth)


def _supposed_ship(seen: Observation, parent: SeenShip, effect: Effect) -> SeenShip:
    race = seen.theme.races_in(effect.spawn or "")[0]
    if spawning.is_copy(seen.theme, effect):
        race = parent.identity.race  # Whatever it copies is taken to be much like itself.
    stats = stats_of(seen.theme, race)
    side = parent.side if effect.side is None else effect.side
    origin = Spawning(parent.seat, effect.pilot or "normal")
    return SeenShip(
        seat=len(seen.ships),
        identity=Identity(race, 0, "", "", stats, side, spawning=origin),
        shields=stats.shields,
        cloaked=False,
        position=parent.known,
        last_seen=parent.last_seen,
        glimpse=None,
        tally=Tally(),
    )


def _ram_worth(outlook: Outlook, seeker: SeenShip, turns: int) -> float:
    """Values a seeker's ram on the nearest enemy in sight, if it can get there in time."""
    forecast = outlook.forecast
    theme = forecast.seen.theme
    who = seeker.identity
    in_sight = [ship for ship in forecast.seen.ships if ship.alive and ship.position]
    enemies = [ship for ship in in_sight if ship.side != who.side]
    quarry = min(enemies, key=lambda ship: hexes_between(seeker, ship), default=None)
    if quarry is None:
        return 0
    turns_needed = _turns_to_fly(theme, seeker, hexes_between(seeker, quarry))
    if turns_needed > turns:
        return 0
    ram = forecast.ram(seeker, quarry)
    damage = theme.rules.ship.collision_damage
    if damage > seeker.shields or seeker.seat in ram.wrecks:
        damage += theme.explosion_of(who.race)
    harm = harm_of(damage * forecast.abilities_at_work(quarry).damage_taken, quarry)
    chance = _RAMS_A_CAPTAIN if _can_dodge(forecast, quarry) else _RAMS_THE_HELPLESS
    return float(chance * WEIGHTS[turns_needed - 1] * (importance(quarry) * harm + ram.gain))


def _can_dodge(forecast: Forecast, ship: SeenShip) -> bool:
    seen = forecast.seen
    entry = seen.entry_of(ship.seat)
    if ship.identity.is_spawned or (entry and entry.pilot == NO_PILOT):
        return False
    return agility_of(seen.theme, ship.identity, forecast.abilities_at_work(ship)).top_speed > 0


def _turns_to_fly(theme: Theme, seeker: SeenShip, hexes: int) -> int:
    """Returns more than `HORIZON` if it takes longer. A seeker starts at its parent's speed."""
    who = seeker.identity
    speed = seeker.known.speed
    flown = 1  # It appears a hex from its parent.
    for turn in range(1, HORIZON + 1):
        speed = min(who.stats.engine, speed + theme.speed_change_of(who.race))
        flown += speed
        if flown >= hexes:
            return turn
    return HORIZON + 1
