"""Ranks, and the bonus points they bring."""

from dataclasses import replace
from random import Random

from spacewar_arcade.games.spacewar.rules.numbers import Numbers, Upgrade
from spacewar_arcade.games.spacewar.rules.state import Stats

PARTS = ("shields", "phasers", "torpedo", "engine")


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


def random_stats(rules: Numbers, rank: int, rng: Random) -> Stats:
    """A computer captain's ship."""
    stats = base_stats(rules)
    for _ in range(rank * rules.upgrades.per_rank):
        if parts := [part for part in PARTS if has_room(rules, stats, part)]:
            stats = stepped(rules, stats, rng.choice(parts), 1)
    return stats
