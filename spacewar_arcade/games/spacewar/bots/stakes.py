"""What the outcomes of a turn are worth to a captain, in points of shields."""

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


def worth(me: SeenShip, ship: SeenShip) -> float:
    """Returns how welcome a point of damage to that ship is."""
    if ship.identity.side == me.identity.side:
        return ALLY
    return SENTRY if ship.identity.is_sentry else 1


def harm(damage: FloatArray, ship: SeenShip, repair: FloatArray) -> FloatArray:
    """Values damage. It counts up to the ship's shields, and `LIFE` more if it destroys it."""
    kills = damage > np.maximum(0, ship.shields + repair)
    return np.asarray(np.minimum(damage, ship.shields + 1) + kills * LIFE)


def _caught(
    ship: SeenShip, my_courses: Courses, other: Courses, damage: int, radius: int
) -> FloatArray:
    """Returns the ship's harm from a blast where the other ends, for each pair of courses."""
    suffered = harm(np.floor(damage * my_courses.taken), ship, my_courses.repair)
    return (hex_distances(my_courses.place, other.place) <= radius) * suffered[:, None]


def cost_of(seen: Observation, ship: SeenShip, weapon: Weapon) -> float:
    """Returns what it costs to fire a weapon now, and so not to have it later."""
    share = _RELOADING * min(3, weapon.reload)
    if weapon.ammunition is not None:
        share += _SCARCITY
    return share * arms.power(seen.theme, ship.identity.stats, weapon) + 0.01


def landed_volleys(
    seen: Observation,
    shooter: SeenShip,
    my_courses: Courses,
    volleys: Volleys,
    course: IndexArray,
    victim: SeenShip,
    other: Courses,
) -> tuple[IndexArray, IndexArray, FloatArray]:
    """Returns the volleys that land, the victim's course for each, and what the hit is worth."""
    theme = seen.theme
    weapon = volleys.weapon
    explosion = seen.theme.rules.explosion
    is_ally = shooter.identity.side == victim.identity.side
    berth = ALLY_BERTH if is_ally else 0
    volley, row, count = volleys.hits(other, theme.size_of(victim.identity.race), berth)
    each = arms.one_hit(theme, shooter.identity.stats, weapon)
    damage = count * np.floor(each * my_courses.dealt[course[volley]] * other.taken[row])
    kills = damage > victim.shields + other.repair[row]
    worths = harm(damage, victim, other.repair[row]) + PUSH * abs(weapon.push)
    if not is_ally:  # A ship that is destroyed nearby hurts the shooter too.
        blast = _caught(shooter, my_courses, other, explosion.damage, explosion.radius)
        worths -= kills * blast[course[volley], row]
    if weapon.blast and not is_ally:  # So does the weapon's own blast.
        flying_time = 0 if weapon.kind == "beam" else theme.rules.turn.ticks / 20
        tick = weapon.tick + flying_time
        gaps = my_courses.at(tick, theme.rules.turn)[:, None] - other.at(tick, theme.rules.turn)
        is_caught = paths.hexes_long(seen.field.rules, gaps) < weapon.blast + 1
        worths -= is_caught[course[volley], row] * harm(damage, shooter, np.zeros(()))
    return volley, row, worths


def comfort(seen: Observation, ship: SeenShip, courses: Courses) -> FloatArray:
    """Returns what each course is worth for its terrain, its repairs and the known mines."""
    theme = seen.theme
    centres = seen.field.centres
    damage = np.maximum(0, -courses.repair)
    for mine in seen.mines:
        weapon = theme.weapons[mine.weapon]
        at = np.array([complex(*centres[mine.at])])
        half = (theme.size_of(ship.identity.race) + weapon.size) / 2 + 0.1
        touches = ballistics.passes(theme.rules.turn, courses, at, np.zeros(1, complex), half)[:, 0]
        damage = damage + touches * arms.power(theme, seen.ships[mine.seat].identity.stats, weapon)
    return np.asarray(np.maximum(0, courses.repair) - harm(damage, ship, np.zeros(())))


def attraction_value(seen: Observation, courses: Courses, attraction: Attraction) -> FloatArray:
    """Returns what each course is worth for coming near a place that draws the ship."""
    places = map(courses.destination, range(len(courses)))
    ground = seen.ground
    steps = np.minimum([ground.steps(at, attraction.place) for at in places], _FAR)
    # A ship that comes too fast will fly past.
    overshoot = np.maximum(
        0, courses.speed - seen.theme.rules.ship.speed_change - steps - attraction.radius
    )
    is_there = steps <= attraction.radius
    away = np.maximum(0, steps - attraction.radius)
    if attraction.reward:
        away = away + overshoot
    return np.asarray(attraction.reward * is_there - attraction.strength * (away - away.min()))


def room_to_dodge(seen: Observation, ship: SeenShip, flown: Courses) -> FloatArray:
    """Returns, for each course, how widely spread the hexes are that the ship could reach next.

    The measure is their standard deviation, in field units.
    """
    (places, centres) = field_arrays(seen.field)
    who = ship.identity
    change = seen.theme.speed_change_of(who.race)
    walls = [complex(*at) for at in seen.ground.walls]
    here = hex_distances(np.array([complex(*ship.known.at)]), places)[0]
    is_near = (here <= 2 * who.stats.engine) | flown.jumps.any()
    is_near &= ~np.isin(places, walls)
    # `steps`, `reach` and `share` have a row for each course, and a column for each near hex.
    steps = hex_distances(flown.place, places[is_near])
    centres = centres[is_near]
    reach = (np.abs(steps - flown.speed[:, None]) <= change) & (steps <= who.stats.engine)
    share = reach / np.maximum(1, reach.sum(axis=1, keepdims=True))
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
        share_of_turn = np.minimum(1, (weapon.tick + length / max(weapon.speed, 1e-3)) / ticks)
        width = (width + weapon.size) * weapon.shots
    # The chance falls as the victim can get more of the shot's widths away before it arrives.
    chance = 1 / np.hypot(1, 1.7 * room * share_of_turn / width)
    if weapon.shots > 1:  # close up, more than one lands
        apart = np.radians(weapon.spread) / (weapon.shots - 1) * length
        chance = chance * np.clip(width / weapon.shots / (apart + 1e-3), 1, weapon.shots) ** 0.7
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
        if weapon.is_aimed and not arms.why_unready(
            weapon, shooter.tally.use(weapon_id), seen.turn + 1
        ):
            # It must steer to bring an arc to bear, and may fire a slow weapon before then.
            ease = (0.6 + 0.1 * (len(weapon.arcs) or 4)) * (0.85 if weapon.reload else 1)
            worst = np.maximum(
                worst, ease * expected_harm(seen, shooter, weapon, victim, gap, room)
            )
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
    doubled_if_fatal = 1 + (my_damage > me.shields)
    my_harm = harm(my_damage, me, my_courses.repair) * doubled_if_fatal
    ram = ram - my_harm[:, None]
    half = (theme.size_of(me.identity.race) + theme.size_of(ship.identity.race)) / 2
    value = ballistics.passes(rules.turn, my_courses, *other.line(rules.turn), half) * ram
    explodes = _FRAIL_EXPLODES if _is_frail(seen, me, ship) else _STURDY_EXPLODES
    return np.asarray(value - blast * explodes)


def _is_frail(seen: Observation, me: SeenShip, ship: SeenShip) -> bool:
    """Whether one shot could destroy it."""
    return any(
        arms.power(seen.theme, shooter.identity.stats, weapon) * min(2, weapon.shots) > ship.shields
        for shooter in (me, *seen.enemies)
        for weapon in seen.weapons(shooter.seat).values()
        if shooter is not ship
    )
