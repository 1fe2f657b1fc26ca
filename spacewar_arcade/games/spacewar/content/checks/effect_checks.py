"""Checks effects wherever they stand: in a theme, a mission or a campaign."""

from collections.abc import Collection, Iterable, Iterator

from pydantic import BaseModel

from spacewar_arcade.games.spacewar.content.checks import variable_ranges
from spacewar_arcade.games.spacewar.content.checks.findings import Finding, no_such
from spacewar_arcade.games.spacewar.content.checks.neighbours import Neighbours
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.checks import FIXED_TARGETS, Check, Count
from spacewar_arcade.games.spacewar.rules.data.effects import THERE, Effect, Trigger
from spacewar_arcade.games.spacewar.rules.data.numbers import check_tick
from spacewar_arcade.games.spacewar.rules.data.references import (
    Keys,
    effects_in,
    is_known,
    known_ids,
    parts_in,
    references_in,
    speakers_in,
)
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.i18n import Message, msg, nmsg
from spacewar_arcade.storage.faults import Fault

# A message names these sorts of reference by the ids that they mostly are.
_NAMED_AS = {
    "destination": "terrain",
    "spawn": "race",
    "hull": "race",
    "action": "weapon",
    "danger": "weapon",
}
# These keys of an ability do nothing on the turns that its `when` leaves out.
_GOVERNED_BY_WHEN = (
    *("damage_taken", "damage_dealt", "cloak", "speed_change"),
    *("regeneration", "jump", "engine", "sees"),
    *("armour", "evades", "resists", "misses", "immune", "crosses"),
)


def unknown_ids(model: BaseModel, theme: Theme, speakers: Collection[str]) -> Iterator[Finding]:
    """Finds the ids that the rules could not look up, and weapons that they could not fire."""
    for reference in references_in(model):
        if not is_known(theme, reference):
            known = known_ids(theme, reference.sort)
            sort = _NAMED_AS.get(reference.sort, reference.sort)
            yield Finding(reference.keys, no_such(sort, reference.id, known))
        elif reference.sort == "weapon":
            yield from late_weapon(reference.keys, reference.id, theme)
    for keys, speaker in speakers_in(model):
        if speaker not in speakers:
            yield Finding(keys, no_such("speaker", speaker, speakers))


def late_weapon(where: Keys, weapon_id: str, theme: Theme) -> Iterator[Finding]:
    """Finds out whether a weapon would still be firing after the turn's last tick."""
    weapon = theme.weapons[weapon_id]
    try:
        if weapon.is_aimed:
            check_tick(weapon.last_tick, theme.rules.turn.ticks, weapon_id, "tick")
    except Fault as fault:
        yield Finding(where, fault.message)


def ships_named_in(value: object) -> Iterator[tuple[Keys, str]]:
    """Yields each `to` and `of` that is a mission's ship id."""
    for keys, part in parts_in(value, BaseModel):
        if isinstance(part, Check | Count) and part.of and part.of not in FIXED_TARGETS:
            yield (*keys, "of"), part.of
    for keys, effect in parts_in(value, Effect):
        if effect.to and effect.to not in FIXED_TARGETS:
            yield (*keys, "to"), effect.to


def unknown_ships(value: object, ship_ids: Iterable[str]) -> Iterator[Finding]:
    known = [*FIXED_TARGETS, *sorted(ship_ids)]
    for keys, name in ships_named_in(value):
        if name not in known:
            yield Finding(keys, no_such("ship", name, known))


def faults_of_theme(theme: Theme, neighbours: Neighbours) -> list[Finding]:
    errors = list(unknown_ids(theme, theme, theme.speakers))
    if any(ships_named_in(theme)):
        errors += unknown_ships(theme, neighbours.names_under("id"))
    if errors:
        return errors
    warnings = list(warnings_about_parts(theme, theme))
    if theme.races:  # What a mere base leaves undone, the themes that extend it may do.
        ranges = variable_ranges.at_start(theme.variables)
        ranges = variable_ranges.widened(ranges, effects_in(theme))
        reads = variable_ranges.variables_read_in(theme)
        warnings += variable_ranges.never_set(reads, ranges, neighbours)
        warnings += _abilities_out_of_play(theme, neighbours)
    return warnings


def warnings_about_parts(owner: BaseModel, theme: Theme) -> Iterator[Finding]:
    """Warns of the weapons, abilities and terrain of a theme or a campaign that seem mistaken."""
    statuses = {effect.give for effect in effects_in(owner, theme)}
    for keys, weapon in parts_in(owner, Weapon):
        yield from _slow_projectile(keys, weapon, theme)
        if weapon.kind == "device":
            yield from aimless_effects((*keys, "effects"), weapon.effects, has_other=False)
    for keys, ability in parts_in(owner, Ability):
        ability_id = str(keys[-1])
        findings = list(_warnings_about_triggers(keys, ability_id, ability, theme))
        yield from findings
        if not findings and ability_id in statuses and _is_idle_by_oversight(ability):
            why = msg(
                "“when” is left out, so this status works only while the ship holds fire; "
                "write “when: always”, or “when: idle” if that is meant"
            )
            yield Finding(keys, why, "warning")
    for keys, terrain in parts_in(owner, Terrain):
        if terrain.effects and "ships" in terrain.blocks:
            why = msg("no ship can be on this terrain, so its effects never run")
            yield Finding((*keys, "effects"), why, "warning")


def aimless_effects(where: Keys, effects: Iterable[Effect], has_other: bool) -> Iterator[Finding]:
    """Warns of effects that miss their mark, in a place where `to` is `self` unless written."""
    for index, effect in enumerate(effects):
        if effect.to == "other" and not has_other:
            why = msg("there is no “other” ship here, so this effect reaches nobody")
            yield Finding((*where, index, "to"), why, "warning")
        elif effect.is_area:
            continue
        elif effect.move == THERE and effect.at is None:
            why = msg("“move: there” needs “at”, or in a weapon “aimed” or “landed”")
            yield Finding((*where, index, "move"), why, "warning")
        elif effect.within is not None and effect.to is None and effect.around == "self":
            why = msg("with no “to”, this reaches only the ship itself, whatever “within” says")
            yield Finding((*where, index, "within"), why, "warning")


def _slow_projectile(where: Keys, weapon: Weapon, theme: Theme) -> Iterator[Finding]:
    if weapon.kind != "projectile" or weapon.range is None:
        return
    ticks = theme.rules.turn.ticks - weapon.tick + 1
    hexes = int(weapon.speed * ticks / theme.rules.field.hex_width)
    if ticks > 0 and hexes < weapon.range:
        why = nmsg(
            "it flies only {count} hex before the turn ends, short of its “range”; "
            "raise “speed” or lower “tick”",
            "it flies only {count} hexes before the turn ends, short of its “range”; "
            "raise “speed” or lower “tick”",
            hexes,
        )
        yield Finding((*where, "range"), why, "warning")


def _is_idle_by_oversight(ability: Ability) -> bool:
    written = ability.model_fields_set
    if "when" in written or ability.disarms:  # A disarmed ship always holds fire.
        return False
    has_triggers = any(trigger.after != "start" for trigger in ability.triggers)
    return has_triggers or bool(written.intersection(_GOVERNED_BY_WHEN))


def _warnings_about_triggers(
    where: Keys, ability_id: str, ability: Ability, theme: Theme
) -> Iterator[Finding]:
    for index, trigger in enumerate(ability.triggers):
        keys = (*where, "triggers", index)
        has_other = trigger.after not in ("start", "turn", "ends")
        yield from aimless_effects((*keys, "effects"), trigger.effects, has_other)
        if why := _why_never_fires(ability, trigger, theme):
            yield Finding(keys, why, "warning")
        elif _feeds_itself(ability_id, trigger, theme):
            why = msg(
                "this trigger sets itself off again and again, until a limit stops it; "
                "give its effect an “if”"
            )
            yield Finding(keys, why, "warning")


def _why_never_fires(ability: Ability, trigger: Trigger, theme: Theme) -> Message | None:
    if trigger.after == "start":  # There is no order yet for `when` to go by.
        return None
    if ability.disarms and ability.when == "attacking":
        return msg("this trigger never fires, since a disarmed ship is never attacking")
    # A mine can hit on a turn on which its ship holds fire, but few authors count on that.
    has_mines = any(weapon.kind == "mine" for weapon in theme.weapons.values())
    may_count_on_mines = has_mines and "when" in ability.model_fields_set
    holds_fire = ability.when == "idle" or ability.disarms
    if trigger.after == "hit" and holds_fire and not may_count_on_mines:
        return msg(
            "this trigger never fires, since the ability works only while the ship holds fire; "
            "see “when”"
        )
    return None


def _feeds_itself(ability_id: str, trigger: Trigger, theme: Theme) -> bool:
    """Whether a trigger leads back to itself with no condition on the way."""
    for effect in trigger.effects:
        is_on_itself = effect.to in (None, "self") and not effect.checks
        if is_on_itself and trigger.after == "collision" and effect.push:
            return True
        if is_on_itself and trigger.after == "turn" and effect.give == ability_id and effect.turns:
            return True
    waiting = _abilities_spawned_by(trigger, theme)
    met = set()
    while waiting:
        name = waiting.pop()
        met.add(name)
        for following in theme.abilities[name].triggers:
            waiting |= _abilities_spawned_by(following, theme) - met
    return ability_id in met


def _abilities_spawned_by(trigger: Trigger, theme: Theme) -> set[str]:
    """Returns the abilities of the ships that a trigger is sure to spawn, sooner or later."""
    if trigger.after not in ("start", "turn", "destroyed"):
        return set()
    spawns = [effect.spawn for effect in trigger.effects if effect.spawn and not effect.checks]
    races = [race for spawn in spawns for race in theme.races_in(spawn) if race in theme.ship_ids]
    return {name for race in races for name in theme.race(race).abilities}


def _abilities_out_of_play(theme: Theme, neighbours: Neighbours) -> Iterator[Finding]:
    """Warns of triggers that wait for a moment at which no ship has their ability."""
    inborn = {name for race in theme.ship_ids for name in theme.race(race).abilities}
    statuses = {effect.give for effect in effects_in(theme)}
    for ability_id, ability in theme.abilities.items():
        for index, trigger in enumerate(ability.triggers):
            is_held_in_time = ability_id in statuses and trigger.after != "start"
            if ability_id in inborn or is_held_in_time:
                continue
            if ability_id in neighbours.names_under("abilities", "ability", "give"):
                continue
            if ability_id in statuses:
                why = msg("this trigger never fires, since the status is given after the start")
            else:
                why = msg("this trigger never fires, since no ship has or is given this ability")
            yield Finding(("abilities", ability_id, "triggers", index), why, "warning")
