"""What the outcomes of a turn are worth to a captain, in points of shields.

Damage is what the rules take off a ship. Harm is what that is worth: no more than the ship has, and
much more if it is destroyed. Unless a function says otherwise, its arrays have an entry for each
course. Gaps are complex numbers, x + yj, in field units.
"""

from typing import NamedTuple

import numpy as np

from spacewar_arcade.games.spacewar.bots import ballistics
from spacewar_arcade.games.spacewar.bots.ballistics import Volleys
from spacewar_arcade.games.spacewar.bots.courses import Courses, field_arrays, hex_distances
from spacewar_arcade.games.spacewar.bots.priorities import Attraction
from spacewar_arcade.games.spacewar.rules import arms
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.paths import ComplexArray, FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip

LIFE = 60  # what a ship is worth beyond its shields
FORESIGHT = 0.8  # how much the next turn counts
HIDDEN = 0.45  # how often a shot finds an unseen ship, against one in plain view
SENTRY = 0.05  # a sentry's worth as a target: it scores, but wins nothing
ALLY = -2  # an ally's worth as a target
ALLY_BERTH = 3  # field units of room that a shot leaves an ally
PUSH = 2  # what pushing a ship one hex is worth
_RELOADING = 0.04  # the cost of a turn's wait, as a share of the weapon's damage
_SCARCITY = 0.1  # the cost of one round of limited ammunition, likewise
_FAR = 60  # steps to a place that is cut off
# These are the chances that another ship explodes this turn, if one shot could destroy it or not.
_FRAIL_EXPLODES = 0.35
_STURDY_EXPLODES = 0.03
_NO_REPAIR = np.zeros(())
_LONGEST_WAIT = 3  # A reload of more turns than this costs no more.
_TINY = 1e-3  # It keeps a divisor from being zero.
_LEAST_COST = 0.01  # Every shot costs this, so that holding fire beats a shot that does nothing.
_USUAL_FLIGHT = 20  # A projectile at a near ship is taken to fly for a turn's ticks over this.
_MINE_MARGIN = 0.1  # field units of room that it leaves a mine
_DODGING = 1.7  # how much a victim's room to dodge lowers the chance of a hit
_FAN_OVERLAP = 0.7  # Several shots of a fan that could land count as their number to this power.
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


def worth(me: SeenShip, ship: SeenShip) -> float:
    """Returns how welcome a point of damage to that ship is."""
    if ship.identity.side == me.identity.side:
        return ALLY
    return SENTRY if ship.identity.is_sentry else 1


def attention(seen: Observation, me: SeenShip, enemy: SeenShip) -> float:
    """Returns the share of an enemy's shots that are meant for me, of all that it could fire at."""
    side = enemy.identity.side
    its_targets = [ship for ship in seen.ships if ship.alive and ship.identity.side != side]
    visibility = HIDDEN if me.cloaked else 1
    return visibility * 2 / (1 + len(its_targets))


def harm(damage: FloatArray, ship: SeenShip, repair: FloatArray) -> FloatArray:
    """Values damage. It counts up to the ship's shields, and `LIFE` more if it destroys it."""
    kills = damage > np.maximum(0, ship.shields + repair)
    return np.asarray(np.minimum(damage, ship.shields + 1) + kills * LIFE)


def _caught(
    ship: SeenShip, my_courses: Courses, other: Courses, damage: int, radius: int
) -> FloatArray:
    """Returns the ship's harm from a blast where the other ends, for each pair of courses."""
    suffered = harm(np.floor(damage * my_courses.taken), ship, my_courses.repair)
    is_caught = hex_distances(my_courses.place, other.place) <= radius
    return is_caught * suffered[:, None]


def cost_of(seen: Observation, ship: SeenShip, weapon: Weapon) -> float:
    """Returns what it costs to fire a weapon now, and so not to have it later."""
    share = _RELOADING * min(_LONGEST_WAIT, weapon.reload)
    if weapon.ammunition is not None:
        share += _SCARCITY
    return share * arms.power(seen.theme, ship.identity.stats, weapon) + _LEAST_COST


def landed_volleys(
    seen: Observation,
    shooter: SeenShip,
    my_courses: Courses,
    volleys: Volleys,
    course: IndexArray,
    victim: SeenShip,
    other: Courses,
) -> LandedVolleys:
    """Finds the volleys that hit a victim, whose courses are `other`, and values each hit.

    `course` has the shooter's course for each volley.
    """
    theme = seen.theme
    turn = theme.rules.turn
    weapon = volleys.weapon
    explosion = theme.rules.explosion
    is_ally = shooter.identity.side == victim.identity.side
    berth = ALLY_BERTH if is_ally else 0
    # From here on, each array has an entry for each hit.
    volley, theirs, count = volleys.hits(other, theme.size_of(victim.identity.race), berth)
    mine = course[volley]
    each = arms.one_hit(theme, shooter.identity.stats, weapon)
    damage = count * np.floor(each * my_courses.dealt[mine] * other.taken[theirs])
    worths = harm(damage, victim, other.repair[theirs]) + PUSH * abs(weapon.push)
    if is_ally:
        return LandedVolleys(volley, theirs, worths)
    # A ship that is destroyed nearby hurts the shooter too.
    kills = damage > victim.shields + other.repair[theirs]
    blast = _caught(shooter, my_courses, other, explosion.damage, explosion.radius)
    worths -= kills * blast[mine, theirs]
    if weapon.blast:  # So does the weapon's own blast.
        flying_time = 0 if weapon.kind == "beam" else turn.ticks / _USUAL_FLIGHT
        tick = weapon.tick + flying_time
        gaps = my_courses.at(tick, turn)[:, None] - other.at(tick, turn)  # my courses by theirs
        is_caught = paths.hexes_long(seen.field.rules, gaps) < weapon.blast + 1
        worths -= is_caught[mine, theirs] * harm(damage, shooter, repair=_NO_REPAIR)
    return LandedVolleys(volley, theirs, worths)


def comfort(seen: Observation, ship: SeenShip, courses: Courses) -> FloatArray:
    """Returns what each course is worth for its terrain, its repairs and the known mines."""
    theme = seen.theme
    centres = seen.field.centres
    damage = np.maximum(0, -courses.repair)
    for mine in seen.mines:
        weapon = theme.weapons[mine.weapon]
        at = np.array([complex(*centres[mine.at])])
        half = (theme.size_of(ship.identity.race) + weapon.size) / 2 + _MINE_MARGIN
        no_drift = np.zeros(1, complex)
        touches = ballistics.passes(theme.rules.turn, courses, at, no_drift, half)[:, 0]
        damage = damage + touches * arms.power(theme, seen.ships[mine.seat].identity.stats, weapon)
    return np.asarray(np.maximum(0, courses.repair) - harm(damage, ship, repair=_NO_REPAIR))


def attraction_value(seen: Observation, courses: Courses, attraction: Attraction) -> FloatArray:
    """Returns what each course is worth for coming near a place that draws the ship."""
    places = map(courses.destination, range(len(courses)))
    ground = seen.ground
    steps = np.minimum([ground.steps(at, attraction.place) for at in places], _FAR)
    is_there = steps <= attraction.radius
    away = np.maximum(0, steps - attraction.radius)
    if attraction.reward:  # It must stop there, and a ship that comes too fast will fly past.
        slowest_next = courses.speed - seen.theme.rules.ship.speed_change
        away = away + np.maximum(0, slowest_next - steps - attraction.radius)
    return np.asarray(attraction.reward * is_there - attraction.strength * (away - away.min()))


def room_to_dodge(seen: Observation, ship: SeenShip, flown: Courses) -> FloatArray:
    """Returns, for each course, how widely spread the hexes are that the ship could reach next.

    The measure is their standard deviation, in field units.
    """
    places, centres = field_arrays(seen.field)
    who = ship.identity
    change = seen.theme.speed_change_of(who.race)
    walls = [complex(*at) for at in seen.ground.walls]
    # Only the open hexes within two moves matter, unless the ship can jump.
    [from_ship] = hex_distances(np.array([complex(*ship.known.at)]), places)
    is_near = (from_ship <= 2 * who.stats.engine) | flown.jumps.any()
    is_near &= ~np.isin(places, walls)
    # `steps`, `reach` and `share` have a row for each course, and a column for each near hex.
    steps = hex_distances(flown.place, places[is_near])
    centres = centres[is_near]
    reach = (np.abs(steps - flown.speed[:, None]) <= change) & (steps <= who.stats.engine)
    share = reach / np.maximum(1, reach.sum(axis=1, keepdims=True))
    # The variance is the mean of the squares, less the square of the mean.
    mean = np.hypot(share @ centres.real, share @ centres.imag)
    variance = share @ np.abs(centres) ** 2 - mean**2
    return np.asarray(np.sqrt(np.maximum(0, variance)))


def expected_harm(
    seen: Observation,
    shooter: SeenShip,
    weapon: Weapon,
    victim: SeenShip,
    gap: ComplexArray,
    room: FloatArray,
) -> FloatArray:
    """Estimates the harm of a shot over that gap, at a ship with that much room to dodge."""
    theme = seen.theme
    ticks = seen.theme.rules.turn.ticks
    length = np.abs(gap)
    width: float | FloatArray = theme.size_of(victim.identity.race)
    damage = arms.power(theme, shooter.identity.stats, weapon)
    if weapon.kind == "beam":
        width = width + weapon.width
        share_of_turn = np.array(weapon.tick / ticks)
    else:
        share_of_turn = np.minimum(1, (weapon.tick + length / max(weapon.speed, _TINY)) / ticks)
        width = (width + weapon.size) * weapon.shots
    # The chance falls as the victim can get more of the shot's widths away before it arrives.
    chance = 1 / np.hypot(1, _DODGING * room * share_of_turn / width)
    if weapon.shots > 1:  # Close up, more than one lands.
        apart = np.radians(weapon.spread) / (weapon.shots - 1) * length
        landing = np.clip(width / weapon.shots / (apart + _TINY), 1, weapon.shots)
        chance = chance * landing**_FAN_OVERLAP
    if weapon.range:  # The chance fades from one hex inside the range to two beyond it.
        hexes = np.abs(paths.regular(seen.field.rules, gap))
        chance = chance * np.clip((weapon.range + 2 - hexes) / 3, 0, 1)
    harm_of_a_hit = victim.shields + 1 + LIFE if damage > victim.shields else damage
    return np.asarray(chance * harm_of_a_hit)


def threat(
    seen: Observation,
    shooter: SeenShip,
    victim: SeenShip,
    flown: Courses,
    gap: ComplexArray,
    room: FloatArray,
) -> FloatArray:
    """Estimates next turn's harm for each gap. The last axis is the victim's course."""
    worst = np.zeros(gap.shape)
    for weapon_id, weapon in seen.weapons(shooter.seat).items():
        use = shooter.tally.use(weapon_id)
        if not weapon.is_aimed or arms.why_unready(weapon, use, seen.turn + 1):
            continue
        arcs = len(weapon.arcs) if weapon.arcs else 4
        ease = _EASE_WITH_NO_ARC + _EASE_AN_ARC * arcs
        if weapon.reload:
            ease *= _EASE_IF_SLOW
        worst = np.maximum(worst, ease * expected_harm(seen, shooter, weapon, victim, gap, room))
    return worst * np.where(flown.cloak, HIDDEN, 1)


def crashes(
    seen: Observation, me: SeenShip, my_courses: Courses, ship: SeenShip, other: Courses
) -> FloatArray:
    """Values rams and explosions, with a row for each of my courses and a column for each other."""
    theme = seen.theme
    rules = seen.theme.rules
    crash = rules.ship.collision_damage
    my_damage = np.floor(crash * my_courses.taken)
    their_damage = np.floor(crash * other.taken)
    blast = _caught(me, my_courses, other, rules.explosion.damage, rules.explosion.radius)
    dies = their_damage > ship.shields + other.repair
    ram = worth(me, ship) * harm(their_damage, ship, other.repair) - dies * blast
    # A ram that kills me is bad even if it kills them too.
    doubled_if_fatal = np.where(my_damage > me.shields, 2, 1)
    my_harm = harm(my_damage, me, my_courses.repair) * doubled_if_fatal
    ram = ram - my_harm[:, None]
    half = (theme.size_of(me.identity.race) + theme.size_of(ship.identity.race)) / 2
    origin, drift = other.line(rules.turn)
    collides = ballistics.passes(rules.turn, my_courses, origin, drift, half)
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
