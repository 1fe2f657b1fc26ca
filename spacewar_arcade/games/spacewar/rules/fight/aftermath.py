"""The end of a turn. Its effects run in the order of `run_effects`, and then ships explode."""

from collections.abc import Sequence

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.effects.cargo_verbs import unload_wrecks
from spacewar_arcade.games.spacewar.rules.effects.interpreter import Interpreter
from spacewar_arcade.games.spacewar.rules.effects.verb import Occasion
from spacewar_arcade.games.spacewar.rules.events import USED_UP, Consequence, Explosion, Hit, Origin
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.ships.outfit import without_status


def run_effects(arena: Arena, interpreter: Interpreter) -> None:
    """Within each step, ships take their turn by seat."""
    hits_in_flight = list(arena.hits)
    for fighter in arena.fighters:
        _pay_for_weapon(fighter)
    for victim in arena.fighters:
        _run_weapons_on(arena, interpreter, victim)
    for fighter in arena.fighters:
        _run_at_aim(arena, interpreter, fighter)
        _run_at_landings(interpreter, fighter)
        _run_device(arena, interpreter, fighter)
    for victim in arena.fighters:
        _answer_hits_on(arena, interpreter, victim)
    interpreter.answer_collisions(hits_in_flight)
    for fighter in arena.fighters:
        _run_terrain(arena, interpreter, fighter)
    for fighter in arena.fighters:
        interpreter.trigger(fighter, "turn")
    for fighter in arena.fighters:
        interpreter.trigger(fighter, "ends")
    hits_so_far = list(arena.hits)
    for fighter in arena.fighters:
        _answer_harm(arena, interpreter, fighter, hits_so_far)


def _pay_for_weapon(fighter: Fighter) -> None:
    cost = fighter.weapon.cost if fighter.weapon else {}
    for ability_id, stacks in cost.items():
        fighter.outfit = without_status(fighter.outfit, ability_id, stacks)


def _damage_dealt(arena: Arena, shooter: Seat, weapon_id: str, victim: Fighter) -> int:
    return sum(
        hit.damage
        for hit in arena.hits
        if (hit.cause, hit.by, hit.source, hit.seat) == ("weapon", shooter, weapon_id, victim.seat)
    )


def _run_weapons_on(arena: Arena, interpreter: Interpreter, victim: Fighter) -> None:
    for (shooter, weapon_id), way in victim.struck_by.items():
        weapon = arena.theme.weapons[weapon_id]
        effects = [
            effect
            for effect in weapon.all_effects
            if not (effect.is_at_shots_hex and weapon.is_aimed)
        ]
        if effects:
            occasion = Occasion(
                Origin("weapon", weapon_id),
                source=arena.fighter(shooter),
                other=victim,
                way=way,
                blow=_damage_dealt(arena, shooter, weapon_id, victim),
            )
            interpreter.run(effects, occasion)


def _run_at_aim(arena: Arena, interpreter: Interpreter, fighter: Fighter) -> None:
    """Runs a shot's `aimed` effects. They go over everything, but no farther than its range."""
    weapon = fighter.weapon
    aim = fighter.order.target
    if not (weapon and aim and fighter.shot):
        return
    effects = [effect for effect in weapon.effects if effect.aimed]
    if not effects:
        return
    aim = arena.ground.field.last_in_range(fighter.ship.position.at, aim, weapon.range)
    interpreter.run(effects, Occasion(Origin("weapon", fighter.order.action), fighter, aim=aim))


def _run_at_landings(interpreter: Interpreter, fighter: Fighter) -> None:
    """Runs a shot's `landed` effects, once for each hex in which a shot of its fan has ended."""
    if fighter.weapon is None:
        return
    effects = [effect for effect in fighter.weapon.effects if effect.landed]
    origin = Origin("weapon", fighter.order.action)
    for place in dict.fromkeys(fighter.landings):
        interpreter.run(effects, Occasion(origin, fighter, aim=place))


def _run_device(arena: Arena, interpreter: Interpreter, fighter: Fighter) -> None:
    weapon = fighter.weapon
    if weapon and weapon.kind == "device" and not arena.is_out(fighter.seat):
        interpreter.run(weapon.effects, Occasion(Origin("weapon", fighter.order.action), fighter))


def _answer_hits_on(arena: Arena, interpreter: Interpreter, victim: Fighter) -> None:
    for seat, weapon_id in victim.struck_by:
        shooter = arena.fighter(seat)
        if shooter is not victim:
            dealt = _damage_dealt(arena, seat, weapon_id, victim)
            interpreter.trigger(shooter, "hit", victim, blow=dealt)
        # This is the damage before armour, so that a mirror returns what it has kept off.
        interpreter.trigger(victim, "hurt", shooter, blow=victim.struck_for[seat, weapon_id])


def _answer_harm(
    arena: Arena, interpreter: Interpreter, victim: Fighter, hits: Sequence[Hit]
) -> None:
    """Runs `harmed` once for all of a turn's damage. `other` is whoever dealt the heaviest hit."""
    taken = [hit for hit in hits if hit.seat == victim.seat and hit.damage]
    if not taken:
        return
    heaviest = max(taken, key=lambda hit: hit.damage)
    other = None if heaviest.by == victim.seat else arena.fighter(heaviest.by)
    interpreter.trigger(victim, "harmed", other, blow=sum(hit.damage for hit in taken))


def _run_terrain(arena: Arena, interpreter: Interpreter, fighter: Fighter) -> None:
    """Runs the terrain that the ship has crossed, once for each kind, and then its own hex's."""
    ground = arena.first_ground
    met = {ground.ids.get(fighter.after.at)}
    for place in fighter.hexes_crossed():
        terrain = ground.terrain.get(place)
        if terrain and terrain.on_the_way and ground.ids[place] not in met:
            met.add(ground.ids[place])
            _run_hex(arena, interpreter, fighter, place)
    _run_hex(arena, interpreter, fighter, fighter.after.at)


def _run_hex(arena: Arena, interpreter: Interpreter, fighter: Fighter, place: Hex) -> None:
    if fighter.is_wreck:
        return
    terrain = arena.ground.terrain.get(place)
    # Terrain that an effect has just made counts from the next turn, as a status does.
    if terrain is None or arena.first_ground.terrain.get(place) != terrain:
        return
    origin = Origin("terrain", arena.ground.ids[place])
    interpreter.run(
        terrain.all_effects, Occasion(origin, source=fighter, other=fighter, underfoot=place)
    )
    if terrain.used_up and arena.ground.terrain.get(place) == terrain:
        arena.change_terrain(place, None, under=fighter)
        is_secret = arena.is_unseen(fighter)
        used_up = Consequence(
            origin, fighter.seat, fighter.seat, USED_UP, at=place, is_secret=is_secret
        )
        arena.consequences.append(used_up)


def _is_lost_for_good(arena: Arena, interpreter: Interpreter, fighter: Fighter) -> bool:
    """Runs the triggers of a ship that is below zero, which may yet save it, and its killer's."""
    killer = None if fighter.killer is None else arena.fighter(fighter.killer)
    interpreter.trigger(fighter, "destroyed", killer)
    if fighter.shields >= 0:
        return False
    if killer:
        interpreter.trigger(killer, "kill", fighter)
    return True


def _blow_up(arena: Arena, wreck: Fighter) -> Explosion:
    damage = arena.theme.explosion_of(wreck.identity.race)
    radius = arena.rules.explosion.radius
    wreck.is_wreck = True
    hits = []
    if arena.theme.race(wreck.identity.race).explosion != 0:
        for fighter in arena.fighters:
            if fighter.shields >= 0 and distance(fighter.after.at, wreck.after.at) <= radius:
                hits.append(arena.harm(fighter, damage, "explosion", wreck.seat))
    arena.wear_down(wreck.after.at, radius, damage)
    return Explosion(wreck.seat, wreck.after.at, tuple(hits))


def explode(arena: Arena, interpreter: Interpreter) -> list[Explosion]:
    """Blows up every ship that is below zero, and then those that its blast takes below zero."""
    for fighter in arena.fighters:
        if fighter.order.action == SELF_DESTRUCT:
            fighter.shields = -1
    explosions = []
    doomed: list[Fighter] = []  # They wait here to explode.
    answered: set[Fighter] = set()  # A ship's triggers can save it once a turn.
    while True:
        for fighter in arena.fighters:
            if fighter.shields >= 0 or fighter.is_wreck or fighter in doomed:
                continue
            if fighter in answered or _is_lost_for_good(arena, interpreter, fighter):
                doomed.append(fighter)
            answered.add(fighter)
        if doomed:
            wreck = doomed.pop(0)
            if wreck.shields < 0:  # Another wreck's trigger may have mended it.
                explosions.append(_blow_up(arena, wreck))
        elif all(fighter.shields >= 0 or fighter.is_wreck for fighter in arena.fighters):
            unload_wrecks(arena)
            return explosions
