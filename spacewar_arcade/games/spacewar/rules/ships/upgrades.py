"""Ranks, and the bonus points they bring.

A point raises one part of a ship: its shields, phasers, torpedo or engine. A build is the standard
ship's figures with those upgrades, and `fitted` carries it over to a race's own hull.
"""

from dataclasses import fields, replace
from functools import partial
from random import Random

from spacewar_arcade.games.spacewar.rules.data.numbers import Numbers, Upgrade
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.ships import arms
from spacewar_arcade.games.spacewar.rules.state import Stats

PARTS = tuple(part.name for part in fields(Stats))
_DODGING = 0.6  # the power of its top speed by which a ship lasts longer


def base_stats(rules: Numbers) -> Stats:
    return Stats(*(getattr(rules.ship, part) for part in PARTS))


def upgrade_of(rules: Numbers, part: str) -> Upgrade:
    upgrade: Upgrade = getattr(rules.upgrades, part)
    return upgrade


def has_room(rules: Numbers, stats: Stats, part: str) -> bool:
    upgrade = upgrade_of(rules, part)
    return bool(getattr(stats, part) + upgrade.step <= upgrade.most)


def stepped(rules: Numbers, stats: Stats, part: str, steps: int) -> Stats:
    return replace(stats, **{part: getattr(stats, part) + steps * upgrade_of(rules, part).step})


def fitted(theme: Theme, race_id: str, build: Stats) -> Stats:
    """Returns a race's own figures, with the upgrades that are in the build."""
    race = theme.race(race_id)
    standard = theme.rules.ship
    figures = {}
    for part in ("shields", "engine"):
        own_figure = getattr(race, part)
        if own_figure is not None:
            upgrade = getattr(build, part) - getattr(standard, part)
            figures[part] = max(0, own_figure + upgrade)
    return replace(build, **figures)


def sentry_stats(theme: Theme) -> Stats:
    rules = theme.rules
    figures = dict.fromkeys(PARTS, 0)
    for part in parts_of(theme, SENTRY):
        figures[part] = getattr(rules.sentry, part, getattr(rules.ship, part))
    shields = theme.race(SENTRY).shields
    figures["shields"] = rules.sentry.shields if shields is None else shields
    figures["engine"] = 0
    return Stats(**figures)


def raised_by(theme: Theme, choice: str, part: str) -> list[Weapon]:
    """Returns the weapons of a race, or of any in a group, that an upgrade makes stronger."""
    carried: dict[str, Weapon] = {}
    for race in theme.races_in(choice):
        carried |= theme.weapons_of(race)
    harmful = [weapon for weapon in carried.values() if weapon.kind != "device"]
    return [weapon for weapon in harmful if KIND_DEFAULTS[weapon.kind].key == part]


def parts_of(theme: Theme, choice: str) -> list[str]:
    """Returns the upgrades that are of any use to a race or a group."""
    weapon_parts = {defaults.key for defaults in KIND_DEFAULTS.values()}
    return [part for part in PARTS if part not in weapon_parts or raised_by(theme, choice, part)]


def _strength(theme: Theme, race: str, build: Stats) -> float:
    """Estimates a build's strength: how long the ship lasts, times what it deals meanwhile."""
    stats = fitted(theme, race, build)
    weapons = theme.weapons_of(race).values()
    blows = []  # what each weapon deals in a turn
    for weapon in weapons:
        if weapon.is_aimed:
            landing = weapon.shots**0.5  # Only some shots of a fan land.
            blows.append(arms.power(theme, stats, weapon) * landing / (1 + weapon.reload))
    blows.sort(reverse=True)
    # A ship fires one weapon a turn, so each further one counts a quarter of the one before.
    damage = sum(blow / 4**place for place, blow in enumerate(blows))
    return float((stats.shields + 1) * (damage + 1) * (stats.engine + 1) ** _DODGING)


def spend(theme: Theme, race: str, rank: int, rng: Random | None) -> Stats:
    """Spends a bot's bonus points at random, or with no `rng` each where it gains most."""
    rules = theme.rules
    build = base_stats(theme.rules)
    for _point in range(rank * rules.upgrades.per_rank):
        parts = (part for part in parts_of(theme, race) if has_room(rules, build, part))
        builds = [stepped(rules, build, part, steps=1) for part in parts]
        if not builds:  # Every part is at its limit.
            break
        if rng is None:
            build = max(builds, key=partial(_strength, theme, race))
        else:
            build = rng.choice(builds)
    return build


def stats_of(theme: Theme, race: str) -> Stats:
    """Returns the figures of a race's ship, or of the sentry, with no upgrades."""
    if race == SENTRY:
        return sentry_stats(theme)
    return fitted(theme, race, base_stats(theme.rules))
