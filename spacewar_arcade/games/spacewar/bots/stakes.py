"""What the outcomes of a turn are worth to a captain, in points of shields."""

import numpy as np

from spacewar_arcade.games.spacewar.bots import ballistics
from spacewar_arcade.games.spacewar.bots.courses import Courses, Floats, field_arrays, hex_distances
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip

LIFE = 60  # what a ship is worth beyond its shields
FORESIGHT = 0.8  # how much the next turn counts
HIDDEN = 0.45  # how often a shot finds a cloaked ship, against one in plain view
SENTRY = 0.05  # a sentry's worth as a target: it scores, but wins nothing
ALLY = -2
ALLY_BERTH = 3  # field units of room that a shot leaves an ally


def worth(seen: Observation, ship: SeenShip) -> float:
    """How welcome damage to a ship is."""
    if ship.identity.side == seen.ships[seen.seat].identity.side:
        return ALLY
    return SENTRY if ship.identity.is_sentry else 1


def harm(damage: Floats, ship: SeenShip, repair: Floats) -> Floats:
    """Damage counts up to the ship's shields, and more when it destroys it."""
    shields = np.float32(ship.shields)
    return np.minimum(damage, shields + 1) + (damage > shields + repair) * np.float32(LIFE)


def blast_risk(seen: Observation, ship: SeenShip, own: Courses, other: Courses) -> Floats:
    """What the ship would suffer if the other exploded, by both courses."""
    blast = seen.theme.rules.explosion
    suffered = harm(np.floor(blast.damage * own.taken), ship, own.repair)
    return (hex_distances(own.place, other.place) <= blast.radius) * suffered[:, None]


def shots(
    seen: Observation,
    shooter: SeenShip,
    own: Courses,
    targets: Floats,
    victim: SeenShip,
    other: Courses,
    weapon: int,
) -> Floats:
    """The harm of phasers (0) or a torpedo (1), by own course, target and the victim's course."""
    rules, stats = seen.theme.rules, shooter.identity.stats
    berth = ALLY_BERTH * (shooter.identity.side == victim.identity.side)
    if weapon:
        hits, full = ballistics.torpedo_hits(rules, own, targets, other, berth), stats.torpedo
    else:
        hits = ballistics.phaser_hits(rules, own, targets, other, berth)
        full = stats.phasers - stats.phasers % rules.phasers.pulses
    damage = np.floor(full * (own.dealt * own.armed)[:, None] * other.taken)
    kills = damage > victim.shields + other.repair
    value = harm(damage, victim, other.repair) - kills * blast_risk(seen, shooter, own, other)
    # A volley that only grazes is valued below its share, as it may not kill.
    return np.asarray(hits * hits * value[:, None], np.float32)


def standing(
    seen: Observation, me: SeenShip, own: Courses, ship: SeenShip, other: Courses, daring: float
) -> Floats:
    """All that follows from two courses whatever is fired: rams, blasts, and the next turn."""
    rules, welcome = seen.theme.rules, worth(seen, ship)
    crash = rules.ship.collision_damage
    mine, theirs = np.floor(crash * own.taken), np.floor(crash * other.taken)
    blast = blast_risk(seen, me, own, other)
    ram = (
        welcome * harm(theirs, ship, other.repair) - (theirs > ship.shields + other.repair) * blast
    )
    # A ram that kills me is bad even if it kills them too.
    ram = ram - (harm(mine, me, own.repair) * (1 + (mine > me.shields)))[:, None]
    value = ballistics.collisions(rules, own, other) * ram
    strongest = max(
        max(s.identity.stats.torpedo, s.identity.stats.phasers) for s in seen.ships if s.alive
    )
    value -= blast * (0.35 if ship.shields < strongest + crash else 0.03)
    if welcome == 1:
        gap = np.linalg.norm(own.end[:, None] - other.end[None], axis=2)
        ours = _threat(seen, me, ship, other, gap)
        value += FORESIGHT * (daring * ours - _threat(seen, ship, me, own, gap.T).T) - other.repair
    return np.asarray(value, np.float32)


def _threat(
    seen: Observation, shooter: SeenShip, victim: SeenShip, flown: Courses, gap: Floats
) -> Floats:
    """The harm to expect next turn, by the gap and the victim's course (the last axis)."""
    rules, stats = seen.theme.rules, shooter.identity.stats
    spread = _room_to_dodge(seen, victim, flown)
    arrival = (rules.torpedo.tick + gap / rules.torpedo.speed) / rules.turn.ticks
    expected = []
    for damage, width, share in (
        (stats.torpedo, rules.ship.size + rules.torpedo.size, np.minimum(1, arrival)),
        (
            stats.phasers,
            rules.ship.size + rules.phasers.width,
            rules.phasers.tick / rules.turn.ticks,
        ),
    ):
        chance = 1 / np.hypot(1, 1.7 * spread * share / width)
        expected.append(
            chance * (min(damage, victim.shields + 1) + LIFE * (damage > victim.shields))
        )
    return np.asarray(np.maximum(*expected) * np.where(flown.cloak, HIDDEN, 1), np.float32)


def _room_to_dodge(seen: Observation, ship: SeenShip, flown: Courses) -> Floats:
    """How widely the hexes are spread that it could reach on the turn after."""
    places, centres = field_arrays(seen.field)
    steps, change = hex_distances(flown.place, places), seen.theme.rules.ship.speed_change
    reach = (np.abs(steps - flown.speed[:, None]) <= change) & (steps <= ship.identity.stats.engine)
    share = reach / np.maximum(1, reach.sum(axis=1, keepdims=True))
    variance = share @ (centres**2).sum(axis=1) - ((share @ centres) ** 2).sum(axis=1)
    return np.asarray(np.sqrt(np.maximum(0, variance)), np.float32)
