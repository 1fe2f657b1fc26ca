"""What a ship carries, how hard it hits, and when it can fire."""

from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.state import Stats, WeaponUse
from spacewar_arcade.i18n import Message, msg, nmsg


def power(theme: Theme, stats: Stats, weapon: Weapon) -> int:
    """An upgrade raises every weapon of its kind by the same share."""
    key = KIND_DEFAULTS[weapon.kind].key
    plain: int = getattr(theme.rules.ship, key)
    own: int = getattr(stats, key)
    return weapon.damage * own // plain if plain else weapon.damage + own


def one_hit(theme: Theme, stats: Stats, weapon: Weapon) -> int:
    return power(theme, stats, weapon) // (weapon.pulses if weapon.kind == "beam" else 1)


def shots_left(weapon: Weapon, use: WeaponUse) -> int | None:
    return None if weapon.ammunition is None else max(0, weapon.ammunition - use.fired)


def why_unready(weapon: Weapon, use: WeaponUse, turn: int) -> Message | None:
    if shots_left(weapon, use) == 0:
        return msg("No ammunition is left.")
    if use.ready_on > turn:
        return nmsg("Ready in {count} turn.", "Ready in {count} turns.", use.ready_on - turn)
    return None
