"""What a ship carries, how hard it hits, and when it can fire."""

from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.ships.outfit import status_of
from spacewar_arcade.games.spacewar.rules.state import Outfit, Stats, WeaponUse
from spacewar_arcade.i18n import Message, msg, nmsg


def power(theme: Theme, stats: Stats, weapon: Weapon) -> int:
    """Returns a weapon's damage on a ship. An upgrade raises all of its kind by the same share."""
    if weapon.kind == "device":
        return 0
    key = KIND_DEFAULTS[weapon.kind].key
    base: int = getattr(theme.rules.ship, key)
    upgraded: int = getattr(stats, key)
    if base == 0:  # No share of nothing can be taken, so the upgrade is added.
        return weapon.damage + upgraded
    return weapon.damage * upgraded // base


def one_hit(theme: Theme, stats: Stats, weapon: Weapon) -> int:
    """Returns the damage of one projectile, one mine or one pulse of a beam."""
    if weapon.kind == "beam":
        return power(theme, stats, weapon) // weapon.pulses
    return power(theme, stats, weapon)


def shots_left(weapon: Weapon, use: WeaponUse) -> int | None:
    """Returns how many shots a weapon has left, or None if they have no limit."""
    if weapon.ammunition is None:
        return None
    return max(0, weapon.ammunition - use.fired + use.refilled)


def why_unready(weapon: Weapon, use: WeaponUse, turn: int) -> Message | None:
    if shots_left(weapon, use) == 0:
        return msg("No ammunition is left.")
    if use.ready_on > turn:
        return nmsg("Ready in {count} turn.", "Ready in {count} turns.", use.ready_on - turn)
    return None


def why_unaffordable(theme: Theme, weapon: Weapon, outfit: Outfit) -> Message | None:
    for ability_id, stacks in weapon.cost.items():
        status = status_of(outfit, ability_id)
        if status is None or status.stacks < stacks:
            return msg(
                "Needs {name} ×{value}.", name=theme.abilities[ability_id].name, value=stacks
            )
    return None
