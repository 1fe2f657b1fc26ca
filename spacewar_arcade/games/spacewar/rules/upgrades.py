"""Ranks, and the bonus points they bring."""

from dataclasses import fields, replace
from functools import partial
from random import Random

from spacewar_arcade.games.spacewar.rules import arms
from spacewar_arcade.games.spacewar.rules.data.numbers import Numbers, Upgrade
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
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
    """A hull's own figures, with the upgrades that are in the build."""
    race, plain = theme.race(race_id), theme.rules.ship
    own = {
        part: max(0, getattr(build, part) + getattr(race, part) - getattr(plain, part))
        for part in ("shields", "engine")
        if getattr(race, part) is not None
    }
    return replace(build, **own)


def sentry_stats(theme: Theme) -> Stats:
    rules, own = theme.rules, theme.race(SENTRY).shields
    damage = {
        part: getattr(rules.sentry, part, getattr(rules.ship, part))
        for part in parts_of(theme, SENTRY)
    }
    shields = rules.sentry.shields if own is None else own
    return Stats(**dict.fromkeys(PARTS, 0) | damage | {"shields": shields, "engine": 0})


def raised_by(theme: Theme, choice: str, part: str) -> list[Weapon]:
    """The weapons of a race, or of any in a group, that an upgrade makes stronger."""
    carried = {
        own: w for race in theme.races_in(choice) for own, w in theme.weapons_of(race).items()
    }
    return [weapon for weapon in carried.values() if KIND_DEFAULTS[weapon.kind].key == part]


def parts_of(theme: Theme, choice: str) -> list[str]:
    """The upgrades that are of any use to it."""
    arming = {usual.key for usual in KIND_DEFAULTS.values()}
    return [part for part in PARTS if part not in arming or raised_by(theme, choice, part)]


def _strength(theme: Theme, race: str, build: Stats) -> float:
    """How long a ship lasts, times what it deals meanwhile."""
    stats, weapons = fitted(theme, race, build), theme.weapons_of(race).values()
    blows = sorted(
        (
            arms.power(theme, stats, w) * w.shots**0.5 / (1 + w.reload)
            for w in weapons
            if w.is_aimed
        ),
        reverse=True,
    )
    damage = sum(blow / 4**place for place, blow in enumerate(blows))
    return float((stats.shields + 1) * (damage + 1) * (stats.engine + 1) ** _DODGING)


def spend(theme: Theme, race: str, rank: int, rng: Random | None) -> Stats:
    """A computer captain's build: at random, or with no luck, each point where it gains most."""
    rules, build = theme.rules, base_stats(theme.rules)
    for _point in range(rank * rules.upgrades.per_rank):
        parts = (part for part in parts_of(theme, race) if has_room(rules, build, part))
        builds = [stepped(rules, build, part, 1) for part in parts] or [build]
        if rng is None:
            build = max(builds, key=partial(_strength, theme, race))
        elif builds != [build]:
            build = rng.choice(builds)
    return build
