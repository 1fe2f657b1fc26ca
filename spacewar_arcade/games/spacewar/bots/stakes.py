"""What the outcomes of a turn are worth to a captain, in points of shields.

`ship_values.py` tells damage from harm. Unless a function says otherwise, its arrays have an entry
for each course. Gaps are complex numbers, x + yj, in field units.
"""

from typing import NamedTuple

import numpy as np

from spacewar_arcade.games.spacewar.bots import ballistics
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast, expected_gain
from spacewar_arcade.games.spacewar.bots.ballistics import Volleys
from spacewar_arcade.games.spacewar.bots.courses import (
    BoolArray,
    Courses,
    as_hex,
    field_arrays,
    hex_distances,
)
from spacewar_arcade.games.spacewar.bots.hit_chances import HIDDEN, agility_of, hit_chance
from spacewar_arcade.games.spacewar.bots.priorities import Attraction
from spacewar_arcade.games.spacewar.bots.ship_values import (
    ALLY,
    harm,
    harm_of,
    whole_worth,
    worth_as_target,
)
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.weapons import ANY_ATTACK, Weapon
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.paths import ComplexArray, FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.movement import sum_of_abilities
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.ships import arms
from spacewar_arcade.games.spacewar.rules.ships.outfit import a_turn_older, abilities_of

FORESIGHT = 0.8  # how much the next turn counts
ALLY_BERTH = 3  # field units of room that a shot leaves an ally
_RELOADING = 0.04  # the cost of a turn's wait, as a share of the weapon's damage
_SCARCITY = 0.1  # the cost of one round of limited ammunition, likewise
_DEVICE_POWER = 40  # For those two costs, a device counts as a weapon of this much damage.
_SHORT_OF_A_KILL = 0.8  # A status counts for at most this share of what is left of its victim.
_FAR = 60  # steps to a place that is cut off
# These are the chances that another ship explodes this turn, if one shot could destroy it or not.
_FRAIL_EXPLODES = 0.35
_STURDY_EXPLODES = 0.03
_LAST_BLAST = 2  # What a wreck does to its killer counts this often, as it is easily avoided.
_NO_REPAIR = np.zeros(())
_LONGEST_WAIT = 3  # A reload of more turns than this costs no more.
_LEAST_COST = 0.01  # Every shot costs this, so that holding fire beats a shot that does nothing.
_USUAL_FLIGHT = 20  # A projectile at a near ship is taken to fly for a turn's ticks over this.
_MINE_MARGIN = 0.1  # field units of room that it leaves a mine
# Next turn's shot is discounted, since the ship must steer to bring an arc to bear, and may fire a
# slow weapon before then. A weapon with all four arcs and no reload counts in full.
_EASE_WITH_NO_ARC = 0.6
_EASE_AN_ARC = 0.1
_EASE_IF_SLOW = 0.85


class LandedVolleys(NamedTuple):
    """Each array has an entry for each pair of a volley and a course on which that hits."""

    volley: IndexArray
    victim_course: IndexArray
    worth: FloatArray


def attention(seen: Observation, me: SeenShip, enemy: SeenShip) -> float:
    """Returns the share of an enemy's shots that are meant for me, of all that it could fire at."""
    side = enemy.side
    its_targets = [ship for ship in seen.ships if ship.alive and ship.side != side]
    visibility = HIDDEN if me.cloaked else 1
    return visibility * 2 / (1 + len(its_targets))


def explosion_damage(
    seen: Observation, my_courses: Courses, wreck: SeenShip, theirs: Courses
) -> FloatArray:
    """Returns my damage if the other ship explodes where it ends, for each pair of courses."""
    damage = np.floor(seen.theme.explosion_of(wreck.identity.race) * my_courses.taken)
    is_caught = hex_distances(my_courses.place, theirs.place) <= seen.theme.rules.explosion.radius
    return np.where(is_caught, damage[:, None], 0.0)


def _harm_of_explosion(
    seen: Observation, ship: SeenShip, my_courses: Courses, wreck: SeenShip, theirs: Courses
) -> FloatArray:
    """Returns the harm of that explosion to my ship."""
    damage = explosion_damage(seen, my_courses, wreck, theirs)
    return harm(damage, ship, my_courses.repair[:, None])


def cost_of(seen: Observation, ship: SeenShip, weapon: Weapon) -> float:
    """Returns what it costs to fire a weapon now, and so not to have it later."""
    share = _RELOADING * min(_LONGEST_WAIT, weapon.reload)
    if weapon.ammunition is not None:
        share += _SCARCITY
    if weapon.kind == "device":
        return share * _DEVICE_POWER + _LEAST_COST
    return share * arms.power(seen.theme, ship.identity.stats, weapon) + _LEAST_COST


def hit_harm(forecast: Forecast, shooter: SeenShip, weapon_id: str, victim: SeenShip) -> float:
    """Returns the harm of one hit with all its effects, whatever the courses are."""
    theme = forecast.seen.theme
    strike = forecast.strike(shooter, weapon_id, victim)
    power = arms.power(theme, shooter.identity.stats, theme.weapons[weapon_id])
    return min(harm_of(power + strike.damage, victim) + strike.harm, whole_worth(victim))


def is_helped(forecast: Forecast, shooter: SeenShip, weapon_id: str, ship: SeenShip) -> bool:
    """Whether that is an ally, to whom a hit does more good than harm."""
    is_ally = shooter.side == ship.side
    return is_ally and hit_harm(forecast, shooter, weapon_id, ship) < 0


def with_help_at_par(harms: FloatArray) -> FloatArray:
    """Scales the help among an ally's harms down, since only hurting an ally counts double."""
    return np.where(harms < 0, harms / abs(ALLY), harms)


def landed_volleys(
    forecast: Forecast,
    shooter: SeenShip,
    weapon_id: str,
    my_courses: Courses,
    volleys: Volleys,
    course: IndexArray,
    victim: SeenShip,
    other: Courses,
) -> LandedVolleys:
    """Finds the volleys that hit a victim, whose courses are `other`, and values each hit.

    `course` has the shooter's course for each volley.
    """
    seen = forecast.seen
    theme = seen.theme
    turn = theme.rules.turn
    weapon = volleys.weapon
    strike = forecast.strike(shooter, weapon_id, victim)
    is_ally = shooter.side == victim.side
    berth = ALLY_BERTH if is_ally and not is_helped(forecast, shooter, weapon_id, victim) else 0
    # From here on, each array has an entry for each hit.
    volley, theirs, count = volleys.hits(other, theme.size_of(victim.identity.race), berth)
    mine = course[volley]
    each = arms.one_hit(theme, shooter.identity.stats, weapon)
    taken = other.taken[theirs]
    damage = count * np.floor(each * my_courses.dealt[mine] * taken)
    damage += np.floor(strike.damage * taken)
    worths = harm(damage, victim, other.repair[theirs])
    worths += np.minimum(strike.harm, _SHORT_OF_A_KILL * (whole_worth(victim) - worths))
    worths += strike.shove
    if is_ally:  # What the shooter gains by a hit, as by a trigger, is no reason to hit an ally.
        return LandedVolleys(volley, theirs, with_help_at_par(worths))
    worths += strike.gain
    # A ship that is destroyed nearby hurts the shooter too.
    kills = damage > victim.shields + other.repair[theirs]
    worths -= kills * _harm_of_explosion(seen, shooter, my_courses, victim, other)[mine, theirs]
    if kills.any():
        on_destruction = forecast.of_destruction(victim, shooter)
        # Whether its last blast reaches the shooter hangs on where the two end.
        blasts = [one for one in on_destruction if one.is_on(shooter) and one.within is not None]
        on_destruction = [
            one for one in on_destruction if not any(one is blast for blast in blasts)
        ]
        for blast in blasts:
            hexes_apart = hex_distances(my_courses.place, other.place)[mine, theirs]
            is_reached = hexes_apart <= (blast.within or 0)
            worths += kills * is_reached * blast.value * _LAST_BLAST
        # Even a ship that rises again, or takes its killer along, must be fought in the end.
        gain = max(expected_gain(on_destruction, shooter.side), -whole_worth(victim) / 2)
        worths += kills * gain
    if weapon.blast:  # The weapon's own blast may hurt the shooter too.
        flying_time = 0 if weapon.kind == "beam" else turn.ticks / _USUAL_FLIGHT
        tick = weapon.tick + flying_time
        gaps = my_courses.at(tick, turn)[:, None] - other.at(tick, turn)  # my courses by theirs
        is_caught = paths.hexes_long(seen.field.rules, gaps) < weapon.blast + 1
        worths -= is_caught[mine, theirs] * harm(damage, shooter, repair=_NO_REPAIR)
    return LandedVolleys(volley, theirs, worths)


def comfort(forecast: Forecast, ship: SeenShip, courses: Courses) -> FloatArray:
    """Returns what each course is worth for its terrain, its triggers and the known mines."""
    seen = forecast.seen
    theme = seen.theme
    centres = seen.field.centres
    damage = np.maximum(0, -courses.repair)
    gain = np.maximum(0, courses.repair) + courses.gain
    for mine in seen.mines:
        weapon = theme.weapons[mine.weapon]
        at = np.array([complex(*centres[mine.at])])
        half = (theme.size_of(ship.identity.race) + weapon.size) / 2 + _MINE_MARGIN
        no_drift = np.zeros(1, complex)
        touches = ballistics.passes(theme.rules.turn, courses, at, no_drift, half)[:, 0]
        layer = seen.ships[mine.seat]
        strike = forecast.strike(layer, mine.weapon, ship)
        damage = damage + touches * (
            arms.power(theme, layer.identity.stats, weapon) + strike.damage
        )
        gain = gain - touches * strike.harm
    return np.asarray(gain - harm(damage, ship, repair=_NO_REPAIR))


def attraction_value(seen: Observation, courses: Courses, attraction: Attraction) -> FloatArray:
    """Returns what each course is worth for coming near a place that draws the ship."""
    places = map(as_hex, courses.carried_to)
    ground = seen.ground
    steps = np.minimum([ground.steps(at, attraction.place) for at in places], _FAR)
    is_there = steps <= attraction.radius
    away = np.maximum(0, steps - attraction.radius)
    if attraction.reward:  # It must stop there, and a ship that comes too fast will fly past.
        slowest_next = courses.speed - seen.theme.rules.ship.speed_change
        away = away + np.maximum(0, slowest_next - steps - attraction.radius)
    return np.asarray(attraction.reward * is_there - attraction.strength * (away - away.min()))


def _abilities_next_turn(seen: Observation, ship: SeenShip) -> tuple[Ability, ...]:
    return abilities_of(seen.theme, ship.identity.race, a_turn_older(ship.outfit))


def room_to_dodge(seen: Observation, ship: SeenShip, flown: Courses) -> FloatArray:
    """Returns, for each course, how widely spread the hexes are that the ship could reach next.

    The measure is their standard deviation, in field units.
    """
    places, centres = field_arrays(seen.field)
    who = ship.identity
    abilities = sum_of_abilities(_abilities_next_turn(seen, ship), ANY_ATTACK)
    top_speed, change = agility_of(seen.theme, who, abilities)
    walls = [complex(*at) for at in seen.ground.walls]
    # Only the open hexes within two moves matter, unless the ship can jump.
    [from_ship] = hex_distances(np.array([complex(*ship.known.at)]), places)
    is_near = (from_ship <= 2 * top_speed) | flown.jumps.any()
    is_near &= ~np.isin(places, walls)
    # `steps`, `reach` and `share` have a row for each course, and a column for each near hex.
    steps = hex_distances(flown.place, places[is_near])
    centres = centres[is_near]
    reach = (np.abs(steps - flown.speed[:, None]) <= change) & (steps <= top_speed)
    share = reach / np.maximum(1, reach.sum(axis=1, keepdims=True))
    # The variance is the mean of the squares, less the square of the mean.
    mean = np.hypot(share @ centres.real, share @ centres.imag)
    variance = share @ np.abs(centres) ** 2 - mean**2
    return np.asarray(np.sqrt(np.maximum(0, variance)))


def expected_harm(
    forecast: Forecast,
    shooter: SeenShip,
    weapon_id: str,
    victim: SeenShip,
    gap: ComplexArray,
    room: FloatArray,
) -> FloatArray:
    """Estimates the harm of a shot over that gap, at a ship with that much room to dodge."""
    weapon = forecast.seen.theme.weapons[weapon_id]
    chance = hit_chance(forecast.seen, weapon, victim, gap, room)
    return chance * hit_harm(forecast, shooter, weapon_id, victim)


def threat(
    forecast: Forecast,
    shooter: SeenShip,
    victim: SeenShip,
    flown: Courses,
    gap: ComplexArray,
    room: FloatArray,
) -> FloatArray:
    """Estimates next turn's harm for each gap. The last axis is the victim's course.

    If the shooter shows plans, the first axis is its plan.
    """
    seen = forecast.seen
    worst = np.zeros(gap.shape)
    if any(ability.disarms for ability in _abilities_next_turn(seen, shooter)):
        return worst
    for weapon_id, weapon in seen.weapons(shooter.seat).items():
        use = shooter.tally.use(weapon_id)
        if not weapon.is_aimed or arms.why_unready(weapon, use, seen.turn + 1):
            continue
        arcs = len(weapon.arcs) if weapon.arcs else 4
        ease = _EASE_WITH_NO_ARC + _EASE_AN_ARC * arcs
        if weapon.reload:
            ease *= _EASE_IF_SLOW
        harms = expected_harm(forecast, shooter, weapon_id, victim, gap, room)
        if weapon.reload and shooter.plans:  # What it fires now is not ready then.
            harms[[plan.action == weapon_id for plan in shooter.plans]] = 0
        worst = np.maximum(worst, ease * harms)
    return worst * np.where(flown.cloak, HIDDEN, 1)


def collisions(
    seen: Observation, me: SeenShip, my_courses: Courses, ship: SeenShip, theirs: Courses
) -> BoolArray:
    """Whether each of my courses (a row) meets each of the other ship's (a column)."""
    theme = seen.theme
    half = (theme.size_of(me.identity.race) + theme.size_of(ship.identity.race)) / 2
    origin, drift = theirs.line(theme.rules.turn)
    return ballistics.passes(theme.rules.turn, my_courses, origin, drift, half)


def crashes(
    forecast: Forecast,
    me: SeenShip,
    my_courses: Courses,
    ship: SeenShip,
    theirs: Courses,
    caution: float = 1,
) -> FloatArray:
    """Values rams and explosions, with a row for each of my courses and a column for each other.

    `caution` is a factor on what a ram does to me.
    """
    seen = forecast.seen
    crash = seen.theme.rules.ship.collision_damage
    my_damage = np.floor(crash * my_courses.taken)
    their_damage = np.floor(crash * theirs.taken)
    blast = _harm_of_explosion(seen, me, my_courses, ship, theirs)
    set_off = forecast.ram(me, ship)
    dies = (their_damage > ship.shields + theirs.repair) | (ship.seat in set_off.wrecks)
    ram = worth_as_target(me, ship) * harm(their_damage, ship, theirs.repair) - dies * blast
    ram = ram + set_off.gain
    # A ram that kills me is bad even if it kills them too.
    doubled_if_fatal = np.where(my_damage > me.shields, 2, 1)
    my_harm = harm(my_damage, me, my_courses.repair) * doubled_if_fatal
    ram = ram - caution * my_harm[:, None] - (caution - 1) * set_off.loss
    collides = collisions(seen, me, my_courses, ship, theirs)
    explodes = _FRAIL_EXPLODES if _is_frail(seen, me, ship) else _STURDY_EXPLODES
    return np.asarray(collides * ram - blast * explodes)


def _is_frail(seen: Observation, me: SeenShip, ship: SeenShip) -> bool:
    """Whether one shot could destroy it."""
    for shooter in (me, *seen.enemies):
        if shooter is ship:
            continue
        for weapon in seen.weapons(shooter.seat).values():
            landing = min(2, weapon.shots)  # Seldom do more than two of a fan land.
            if arms.power(seen.theme, shooter.identity.stats, weapon) * landing > ship.shields:
                return True
    return False
