"""Explains weapons, abilities and terrain from their data."""

from collections.abc import Iterable, Iterator, Sequence

from spacewar_arcade.games.spacewar.rules.conditions.words import (
    Setting,
    conditions_text,
    stacked_name,
)
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT, Weapon
from spacewar_arcade.games.spacewar.rules.effects.spawning import is_copy
from spacewar_arcade.games.spacewar.rules.geometry.bearings import BEARINGS
from spacewar_arcade.games.spacewar.rules.movement import scaled, sum_of_abilities
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.ships import arms
from spacewar_arcade.games.spacewar.rules.state import Stats
from spacewar_arcade.games.spacewar.wording.effect_words import effects_text
from spacewar_arcade.games.spacewar.wording.labels import choice_name, labelled, term
from spacewar_arcade.i18n import _, counted, join, msg, ngettext, number, percent, pmsg, signed

_PILOTS = {
    "seeker": msg("It rams the nearest enemy that it sees."),
    "none": msg("It stays where it is."),
    "player": msg("Its owner gives its orders."),
}

_BLUNT_CAUSES = {"collision": msg("Collisions"), "explosion": msg("Explosions")}

_COMPULSIONS = {
    "betray": msg("It takes no orders, and attacks its own side."),
    "obey": msg("It serves whoever gave this."),
    "flee": msg("It takes no orders, and flees."),
    "chase": msg("It takes no orders, and goes for whoever gave this."),
}

_ARCS = {
    "fore": pmsg("arc", "ahead"),
    "aft": pmsg("arc", "astern"),
    "port": pmsg("arc", "to port"),
    "starboard": pmsg("arc", "to starboard"),
}


def _joined(sentences: Iterable[object]) -> str:
    """Joins the sentences, and leaves out those that are empty or None."""
    return " ".join(str(sentence) for sentence in sentences if sentence)


def _terrain_names(theme: Theme, kinds: Sequence[str]) -> object:
    open_field = pmsg("map", "Open field")
    return join(theme.terrain[key].name if key in theme.terrain else open_field for key in kinds)


def _danger_name(theme: Theme, danger: str) -> object:
    """Names what `resists` can name."""
    part = theme.weapons.get(danger) or theme.abilities.get(danger) or theme.terrain.get(danger)
    return part.name if part else _BLUNT_CAUSES[danger]


def _side_name(side: str) -> object:
    if side in _ARCS:
        return _ARCS[side]
    _way, name = BEARINGS[side]
    return name


def _resistance(theme: Theme, danger: str, factor: float) -> str:
    name = _danger_name(theme, danger)
    if factor == 0:
        return _("{name}: it takes no damage.", name=name)
    return _("{name}: it takes {value} times the damage.", name=name, value=number(factor))


def _defence_sentences(theme: Theme, ability: Ability) -> Iterator[str]:
    if ability.armour:
        yield _("Each hit does {value} less.", value=ability.armour)
    if ability.absorbs:
        yield _("Each stack soaks up {value}, and is spent.", value=ability.absorbs)
    if ability.evades:
        yield _("It evades {chance} of hits.", chance=percent(ability.evades))
    for danger, factor in ability.resists.items():
        yield _resistance(theme, danger, factor)
    if ability.guards:
        # Translators: {names} is a list such as "ahead and to port".
        yield _("It guards only {names}.", names=join(map(_side_name, ability.guards)))
    if ability.immune:
        statuses = [theme.abilities[name].name for name in ability.immune]
        yield _("It cannot be given: {names}.", names=join(statuses))


def _order_sentences(theme: Theme, ability: Ability) -> Iterator[str]:
    """Yields what an ability does to the ship's orders, whatever its `when` says."""
    if ability.disarms or ability.weapons == ():
        yield _("It must hold its fire.")
    if ability.weapons:
        carried = [theme.weapons[name].name for name in ability.weapons]
        yield _("It carries only: {names}.", names=join(carried))
    if ability.compels:
        yield str(_COMPULSIONS[ability.compels])


def _ability_sentences(theme: Theme, ability: Ability) -> Iterator[str]:
    """Yields what an ability does while it is at work."""
    if ability.cloak:
        yield _("Enemies cannot see it.")
    if ability.damage_taken != 1:
        # Translators: "It" is the ship; {value} is a factor such as 0.5.
        yield _("It takes {value} times the damage.", value=number(ability.damage_taken))
    if ability.damage_dealt != 1:
        yield _("It deals {value} times the damage.", value=number(ability.damage_dealt))
    yield from _defence_sentences(theme, ability)
    if ability.misses:
        yield _("Its hits fail {chance} of the time.", chance=percent(ability.misses))
    if ability.crosses:
        yield _("It crosses freely: {names}.", names=_terrain_names(theme, ability.crosses))
    if ability.speed_change is not None:
        yield _("Its speed can change by {change}.", change=ability.speed_change)
    if ability.engine:
        yield labelled(term(theme, "engine"), signed(ability.engine)) + "."
    if ability.regeneration:
        yield counted("It mends {damage} damage.", damage=ability.regeneration)
    if ability.jump:
        yield _("It can jump to any hex, and arrives at speed 0.")
    if ability.sees:
        yield ngettext(
            "It sees what is hidden within {count} hex.",
            "It sees what is hidden within {count} hexes.",
            ability.sees,
        )
    for trigger in ability.triggers:
        yield effects_text(theme, trigger.effects, trigger.after)


def ability_in_brief(theme: Theme, ability: Ability) -> str:
    """Says what an ability does, with no flavour and nothing of the statuses that it gives."""
    if ability.explanation:
        return str(ability.explanation)
    at_work = _joined(_ability_sentences(theme, ability))
    sentences = list(_order_sentences(theme, ability))
    if at_work and ability.when == "idle":
        sentences.append(_("Works on a turn when it holds its fire."))
    elif at_work and ability.when == "attacking":
        sentences.append(_("Works on a turn when it attacks."))
    if ability.checks:
        sentences.append(_("Works {text}.", text=conditions_text(theme, ability.checks)))
    sentences.append(at_work)
    if ability.stacks > 1:
        sentences.append(
            ngettext("Stacks up to {count} time.", "Stacks up to {count} times.", ability.stacks)
        )
    if ability.kept:
        sentences.append(_("It is kept from fight to fight."))
    return _joined(sentences)


def explain_ability(theme: Theme, ability: Ability) -> str:
    effects = [effect for trigger in ability.triggers for effect in trigger.effects]
    others = [effect for effect in effects if theme.abilities.get(effect.give or "") != ability]
    text = _joined([ability.description, ability_in_brief(theme, ability)])
    return _with_footnotes(text, theme, others)


def explain_explosion(theme: Theme, race: str) -> str:
    """Says what a race's explosion deals. It is empty if that is the theme's usual damage."""
    damage = theme.race(race).explosion
    if damage is None:
        return ""
    if damage == 0:
        return _("It harms nobody when it is destroyed.")
    return counted("It explodes for {damage} damage.", damage=damage)


def explain_pilot(pilot: str | None) -> str:
    """Says who flies a spawned ship."""
    return str(_PILOTS.get(pilot or "") or _("It fights on its own."))


def _spawn_footnote(theme: Theme, effect: Effect) -> str:
    if is_copy(theme, effect):
        return ""
    race = effect.spawn or ""
    sentences = [] if race == SENTRY else [explain_pilot(effect.pilot)]
    if race not in theme.groups:
        sentences += [ability_in_brief(theme, ability) for ability in theme.abilities_of(race)]
        sentences.append(explain_explosion(theme, race))
    return _footnote(choice_name(theme, race), _joined(sentences))


def _terrain_footnote(theme: Theme, kind: Terrain) -> str:
    text = effects_text(theme, kind.all_effects, "terrain")
    if text and kind.on_the_way:
        text = _joined([text, _("Crossing it is enough.")])
    return _footnote(kind.name, kind.explanation or text)


def _footnote(name: object, text: object) -> str:
    """Returns nothing where there is nothing to explain."""
    return labelled(name, text) if text else ""


def _with_footnotes(text: str, theme: Theme, effects: Sequence[Effect]) -> str:
    return f"{text}\n{footnotes(theme, effects)}".strip()


def footnotes(theme: Theme, effects: Sequence[Effect]) -> str:
    """Explains the statuses that those effects give and the ships that they spawn, a line each."""
    notes = []
    for effect in effects:
        if effect.give:
            status = theme.abilities[effect.give]
            text = ability_in_brief(theme, status) or status.description
            notes.append(_footnote(status.name, text))
        elif kind := theme.terrain.get(effect.terrain or ""):
            notes.append(_terrain_footnote(theme, kind))
        elif effect.spawn:
            notes.append(_spawn_footnote(theme, effect))
    return "\n".join(note for note in dict.fromkeys(notes) if note)


def _timing_sentence(theme: Theme, weapon: Weapon) -> str:
    share = weapon.tick / theme.rules.turn.ticks
    if share < 1 / 4:
        return _("Fires at the start of the turn.")
    if share < 2 / 5:
        return _("Fires early in the turn.")
    if share < 2 / 3:
        return _("Fires in mid-turn.")
    return _("Fires late in the turn.")


def _damage_sentence(weapon: Weapon, damage: int) -> str:
    if weapon.kind == "beam":
        return ngettext(
            "{count} instant pulse of {damage} damage.",
            "{count} instant pulses of {damage} damage.",
            weapon.pulses,
            damage=damage,
        )
    if weapon.kind == "device":
        return _("It needs no target.")
    if weapon.kind == "mine":
        return counted(
            "{damage} damage to whatever touches it. It stays where you start your move, "
            "armed from the next turn.",
            damage=damage,
        )
    return ngettext(
        "{count} shot of {damage} damage, which takes time to arrive.",
        "{count} shots of {damage} damage, which take time to arrive.",
        weapon.shots,
        damage=damage,
    )


def explain_weapon(theme: Theme, stats: Stats, weapon: Weapon, factor: float = 1) -> str:
    damage = scaled(arms.one_hit(theme, stats, weapon), factor)
    sentences = []
    if damage or not weapon.is_aimed:  # A shot that does no damage has only its effects to tell.
        sentences.append(_damage_sentence(weapon, damage))
    if weapon.is_aimed:
        sentences.append(_timing_sentence(theme, weapon))
    sentences += _reach_sentences(theme, weapon, damage)
    sentences += _cost_sentences(theme, weapon)
    return _with_footnotes(_joined(sentences), theme, weapon.effects)


def _reach_sentences(theme: Theme, weapon: Weapon, damage: int) -> Iterator[str]:
    """Yields where a weapon can fire, and what its shot does there beside damage."""
    is_device = weapon.kind == "device"
    if weapon.is_aimed and weapon.arcs:
        # Translators: {names} is a list such as "ahead and to port".
        yield _("Fires {names}.", names=join(_ARCS[arc] for arc in weapon.arcs))
    if weapon.is_aimed and weapon.range:
        yield ngettext("Reaches {count} hex.", "Reaches {count} hexes.", weapon.range)
    if weapon.blast and not is_device:
        yield ngettext(
            "Also hurts within {count} hex.", "Also hurts within {count} hexes.", weapon.blast
        )
    if weapon.is_aimed and weapon.pierces and damage:
        yield _("Goes on through all that it hits.")
    if weapon.is_aimed and weapon.target_if:
        yield _("It is aimed {text}.", text=conditions_text(theme, weapon.target_if))
    if weapon.checks:
        yield _("Works {text}.", text=conditions_text(theme, weapon.checks))
    if weapon.push > 0 and not is_device:
        yield ngettext("Pushes {count} hex.", "Pushes {count} hexes.", weapon.push)
    if weapon.push < 0 and not is_device:
        yield ngettext("Pulls {count} hex.", "Pulls {count} hexes.", -weapon.push)

    setting: Setting = "device" if is_device else "weapon"
    yield str(weapon.explanation or effects_text(theme, weapon.effects, setting))
    if weapon.kind == "mine" and weapon.hidden:
        yield _("Enemies do not see it.")
    if weapon.kind == "mine" and weapon.spares_allies:
        yield _("It lets your own side pass.")
    if weapon.is_aimed and weapon.spares_allies:
        yield _("It never hits its own side.")


def _cost_sentences(theme: Theme, weapon: Weapon) -> Iterator[str]:
    for ability_id, stacks in weapon.cost.items():
        yield _("Spends {name}.", name=stacked_name(theme, ability_id, stacks))
    if weapon.reload:
        yield ngettext("Reloads for {count} turn.", "Reloads for {count} turns.", weapon.reload)
    if weapon.ammunition is not None:
        yield ngettext("{count} use a battle.", "{count} uses a battle.", weapon.ammunition)


def explain_action(seen: Observation, seat: int, action: str) -> str:
    theme = seen.theme
    who = seen.ships[seat].identity
    abilities = seen.abilities(seat)
    if action == SELF_DESTRUCT:
        damage = theme.explosion_of(who.race)
        return counted("Destroys you, and deals {damage} damage to those near you.", damage=damage)
    if action != HOLD_FIRE:
        factor = sum_of_abilities(abilities, action).damage_dealt
        return explain_weapon(theme, who.stats, theme.weapons[action], factor)
    idle = [
        ability.name
        for ability in abilities
        if ability.when == "idle" and any(_ability_sentences(theme, ability))
    ]
    if idle:
        return _("No shot. Switches on {abilities}.", abilities=join(dict.fromkeys(idle)))
    return _("No shot this turn.")


def _changes_by_itself(theme: Theme, kind: Terrain) -> list[str]:
    sentences = []
    if kind.lasts:
        sentences.append(ngettext("Lasts {count} turn.", "Lasts {count} turns.", kind.lasts))
    if kind.lasts and kind.becomes in theme.terrain:
        sentences.append(_("It then becomes {name}.", name=theme.terrain[kind.becomes].name))
    if kind.drifts:
        _way, bearing = BEARINGS[kind.drifts]
        sentences.append(_("It drifts {name}.", name=bearing))
    if kind.spreads_to:
        sentences.append(_("Spreads to: {names}.", names=_terrain_names(theme, kind.spreads_to)))
    return sentences


def _terrain_sentences(theme: Theme, kind: Terrain, worn: int) -> Iterator[str]:
    if "ships" in kind.blocks:
        yield _("Cannot be entered.")
    if "shots" in kind.blocks:
        yield _("Stops shots.")
    if "sight" in kind.blocks:
        yield _("Nothing hidden is spotted through it.")
    if kind.slows:
        yield _("Each hex of it counts as {value}.", value=1 + kind.slows)
    if kind.stops:
        yield _("A move ends here.")
    if kind.hides:
        yield _("Hides whoever ends here and fires no shot.")
    yield effects_text(theme, kind.all_effects, "terrain")
    if kind.on_the_way:
        yield _("Crossing it is enough.")
    if kind.used_up:
        yield _("The first to end a turn here uses it up.")
    yield from _changes_by_itself(theme, kind)
    if kind.pull > 0:
        yield _("Bends flying shots toward it.")
    if kind.pull < 0:
        yield _("Bends flying shots away from it.")
    if kind.strength:
        yield counted("Breaks after {damage} damage.", damage=kind.strength - worn)


def explain_terrain(theme: Theme, kind: Terrain, worn: int = 0) -> str:
    text = kind.explanation or _joined(_terrain_sentences(theme, kind, worn))
    return _with_footnotes(str(text), theme, kind.effects)
