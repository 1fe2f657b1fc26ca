"""The ships and the field while a turn runs, and the harm that comes to them.

Unlike the rest of the rules, these are changed in place. Effects that run between two turns get an
arena too, in which every ship is at rest.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.conditions.judge import Judge, ShipFacts, ShipLookup
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.checks import LARGEST_VARIABLE
from spacewar_arcade.games.spacewar.rules.data.effects import OPEN_TERRAIN
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import Cause, Consequence, Hit
from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.bearings import arcs_toward
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    Point,
    crossed,
    distance,
    quarter_turns,
)
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground, ground_of, with_symbol
from spacewar_arcade.games.spacewar.rules.movement import Helm, scaled, sum_of_abilities
from spacewar_arcade.games.spacewar.rules.ships import defences, outfit
from spacewar_arcade.games.spacewar.rules.state import (
    Identity,
    Order,
    Position,
    SecretGain,
    SecretTerrain,
    Setup,
    Ship,
    State,
)


class Fighter:
    """One ship in the arena. With no order it is at rest, and counts as holding its fire."""

    def __init__(
        self, setup: Setup, ground: Ground, seat: Seat, ship: Ship, order: Order | None
    ) -> None:
        theme = setup.theme
        who = ship.identity
        before = ship.position
        centres = ground.field.centres
        self.seat = seat
        self.ship = ship
        self.order = order or Order(before.at, HOLD_FIRE)
        self.is_at_rest = order is None
        self.weapon = theme.weapons.get(self.order.action)
        self.jumps = False
        self.is_stranded = False
        self.after = before  # This is its position for the next turn. A push may still change it.
        if order:
            helm = Helm(theme, ground, who, before, order.action, ship.outfit)
            self.jumps = helm.is_jump(order.destination)
            self.is_stranded = helm.is_stranded and order.destination == before.at
            speed = 0 if self.jumps else distance(before.at, order.destination)
            self.after = Position(order.destination, speed, helm.heading(order.destination))

        # What it is given goes into `outfit`, and counts only from the next turn.
        self.ability_ids = outfit.ability_ids(theme, who.race, ship.outfit)
        self.outfit = ship.outfit
        self.renewed: set[str] = set()  # the statuses that it was given in this turn
        self.outfit_as_known = ship.outfit_as_known
        self.renewed_as_known: set[str] = set()
        self.is_reloaded = False
        self.new_race: str | None = None  # It is of this race from the next turn.
        self.switched_off: set[str] = set()  # the abilities whose `if` does not hold
        self.spent: set[str] = set()  # the statuses that have absorbed all that they could
        self.sum_up_abilities(theme)

        # These points are in field units. `at` moves from `start` to `end` as the ticks go by.
        self.start = centres[before.at]
        self.end = centres[self.order.destination]
        self.at = self.start
        self.aim = centres[self.order.target] if self.order.target else self.end

        # Ships collide by their boxes. Shots must touch the hull, which may have a finer shape.
        self.size = theme.size_of(who.race)
        self.box = hulls.square(self.size)
        turns = 0 if who.is_sentry else quarter_turns(self.after.heading)
        self.hull = hulls.hull_of(setup.masks.get(who.race), self.size, turns)

        self.shields = ship.shields
        self.mended = 0
        self.pushed_from: Hex | None = None
        self.killer: Seat | None = None
        self.is_wreck = not ship.alive  # It has exploded, or is not on the field.
        self.is_given_away = False  # An effect has changed the field too plainly for it to hide.
        self.shows_until = 0  # the tick up to which a hit reveals it, if it is cloaked
        self.glimpses: list[tuple[int, Point]] = []  # each such tick, and where it was
        self.shot: Point | None = None  # the way that it fired
        self.landings: list[Hex] = []  # where its shots ended
        # The way of each weapon's first hit on it, by the shooter and the weapon's id.
        self.struck_by: dict[tuple[Seat, str], Point] = {}
        self.struck_for = Counter[tuple[Seat, str]]()  # their damage, before its armour

    @property
    def identity(self) -> Identity:
        return self.ship.identity

    @property
    def side(self) -> int:
        return self.ship.side

    def hexes_crossed(self) -> list[Hex]:
        """Returns the hexes of its course after the first. A jump crosses none."""
        if self.jumps:
            return []
        one_side, *_other_side = crossed(self.ship.position.at, self.order.destination)
        return one_side

    def sum_up_abilities(self, theme: Theme) -> None:
        action = self.order.action
        names = [name for name in self.ability_ids if name not in self.switched_off]
        abilities = [theme.abilities[name] for name in names]
        self.abilities = sum_of_abilities(abilities, action, self.jumps)
        self.at_work = [one for one in abilities if outfit.is_at_work(one, action, self.jumps)]

    def is_losing(self, ability_id: str) -> bool:
        """Whether that status runs out with this turn."""
        if ability_id in self.spent:
            return True
        status = outfit.status_of(self.outfit, ability_id)
        return status is not None and status.turns == 1 and ability_id not in self.renewed


class Arena:
    """All that a turn changes as it runs. With no orders, it is the moment between two turns."""

    def __init__(
        self, state: State, orders: Sequence[Order | None] | None = None, luck: Random | None = None
    ) -> None:
        """Sets the ships up. A rehearsal passes no `luck`, since it may not know the turn's."""
        self.luck = luck or Random(state.turn)
        self.state = state
        self.theme = state.setup.theme
        self.rules = state.setup.theme.rules
        self.ground = ground_of(self.theme, state.grid)
        self.first_ground = self.ground
        self.grid = state.grid
        self.ships = state.ships
        self.fighters = []
        for seat, ship in enumerate(state.ships):
            order = orders[seat] if orders else None
            if ship.alive and (order or orders is None):
                self.fighters.append(Fighter(state.setup, self.ground, seat, ship, order))
        self.is_between_turns = orders is None
        self.tick = self.rules.turn.ticks if self.is_between_turns else 0
        self.wear = Counter(dict(state.wear))
        self.hits: list[Hit] = []
        self.consequences: list[Consequence] = []
        self.spawned: list[Ship] = []
        self.removed: list[Seat] = []
        # Each ship that is aboard another has its carrier here, until it is set down on a hex.
        self.carriers = {
            seat: ship.carrier for seat, ship in enumerate(state.ships) if ship.carrier is not None
        }
        self.doomed_aboard = {
            seat for seat, ship in enumerate(state.ships) if ship.is_doomed_aboard
        }
        self.set_down: dict[Seat, Hex] = {}
        self.variables = dict(state.variables)
        self.secret_terrain = list(state.secret_terrain)
        self.terrain_ages = dict(state.terrain_ages)
        self.changed_hexes: set[Hex] = set()
        self.renewed_hexes: set[Hex] = set()
        self.secret_gains = list(state.secret_gains)
        self._switch_off_abilities()

    @property
    def next_turn(self) -> int:
        return self.state.turn if self.is_between_turns else self.state.turn + 1

    def fighter(self, seat: Seat) -> Fighter:
        """Returns any ship. One that takes no part, as a lost one does, is given as a wreck."""
        for fighter in self.fighters:
            if fighter.seat == seat:
                return fighter
        absent = Fighter(self.state.setup, self.ground, seat, self.ships[seat], order=None)
        absent.is_wreck = True
        return absent

    def facts_of(self, fighter: Fighter) -> ShipFacts:
        who = fighter.identity
        return ShipFacts(
            race=who.race,
            shields=fighter.shields,
            ability_ids=fighter.ability_ids,
            full_shields=who.stats.shields,
            terrain=self.ground.ids.get(fighter.after.at, OPEN_TERRAIN),
            speed=fighter.after.speed,
            has_jumped=fighter.jumps,
            heading=fighter.after.heading,
            is_unseen=self.is_unseen(fighter),
            at=fighter.after.at,
            side=who.side,
            is_spawned=who.is_spawned,
            action=fighter.order.action,
        )

    def _switch_off_abilities(self) -> None:
        """Judges each ability's `if`, with all ships where their orders will leave them."""
        abilities = self.theme.abilities
        if not any(abilities[name].checks for one in self.fighters for name in one.ability_ids):
            return
        everyone = [self.facts_of(fighter) for fighter in self.fighters]
        for fighter, facts in zip(self.fighters, everyone, strict=True):
            lookup = ShipLookup({"self": facts}.get, everyone.copy, self.ground)
            judge = Judge(self.theme, self.variables, lookup)
            for name in fighter.ability_ids:
                if not judge.all_hold(abilities[name].checks, facts):
                    fighter.switched_off.add(name)
            fighter.sum_up_abilities(self.theme)

    def happens(self, chance: float) -> bool:
        """Decides something that has that chance. What is certain uses up no luck."""
        if chance <= 0:
            return False
        return chance >= 1 or self.luck.random() < chance

    def ground_for(self, fighter: Fighter) -> Ground:
        return self.ground.opened(fighter.abilities.crosses)

    def defences_of(self, victim: Fighter, by: Seat) -> list[Ability]:
        """Returns the abilities that count against that ship, from where the two are now."""
        if not any(ability.guards for ability in victim.at_work):
            return victim.at_work
        here = self.nearest_hex(victim.at)
        there = self.nearest_hex(self.fighter(by).at)
        arcs = arcs_toward(self.theme, here, victim.after.heading, there)
        return defences.facing(victim.at_work, arcs)

    def nearest_hex(self, point: Point) -> Hex:
        """Returns the hex that a point is in, or for one outside the field the nearest inside."""
        field = self.ground.field
        place = field.hex_at(point)
        if place in field.centres:
            return place
        return min(field.hexes, key=lambda at: math.dist(field.centres[at], point))

    def harm(self, victim: Fighter, amount: int, cause: Cause, by: Seat, source: str = "") -> Hit:
        """Takes damage off a ship's shields, and returns the record of that hit."""
        abilities = self.defences_of(victim, by)
        resisted_as = source or ("collision" if cause == "aground" else cause)
        amount = scaled(amount, defences.factor_on(abilities, resisted_as))
        amount = max(0, amount - defences.armour_of(abilities))
        amount = self._after_absorbing(victim, amount, abilities)
        if self.next_turn == 1:  # Nothing is destroyed before the battle has begun.
            amount = min(amount, victim.shields)
        if 0 <= victim.shields < amount:  # This is the blow that destroys it.
            victim.killer = None if cause == "explosion" or by == victim.seat else by
        victim.shields -= amount
        if cause not in ("terrain", "aground", "effect"):
            victim.shows_until = self.tick + self.rules.turn.glimpse_ticks
        return Hit(self.tick, cause, by, victim.seat, amount, victim.at, source)

    def _after_absorbing(self, victim: Fighter, amount: int, at_work: Sequence[Ability]) -> int:
        """Spends the stacks of statuses that absorb damage, and returns what is left of it."""
        for status in victim.outfit.statuses:
            ability = self.theme.abilities[status.ability]
            if not (amount and ability.absorbs and ability in at_work):
                continue
            stacks = min(status.stacks, math.ceil(amount / ability.absorbs))
            amount = max(0, amount - stacks * ability.absorbs)
            victim.outfit = outfit.without_status(victim.outfit, status.ability, stacks)
            if stacks == status.stacks:
                victim.spent.add(status.ability)
        return amount

    def is_out(self, seat: Seat) -> bool:
        """Whether the ship can fire no more, in a theme with the knockout rule."""
        return self.rules.turn.knockout and any(
            fighter.seat == seat and fighter.shields < 0 for fighter in self.fighters
        )

    def is_razed(self, place: Hex) -> bool:
        """Whether the terrain there has taken as much damage as it can bear."""
        return place in self.wear and self.wear[place] >= (self.ground.terrain[place].strength or 0)

    def is_unseen(self, fighter: Fighter) -> bool:
        """Whether a ship ends the turn unseen where it is now. New terrain hides it only later."""
        if fighter.is_given_away or not fighter.ship.alive:
            return False
        if fighter.is_at_rest:
            return fighter.ship.cloaked
        place = fighter.after.at
        is_quiet = not (fighter.shot or fighter.order.action == SELF_DESTRUCT)
        is_covered = self.first_ground.hides(place) and not self.is_razed(place)
        return fighter.abilities.cloak or (is_quiet and is_covered)

    def fighter_ending_at(self, place: Hex) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.after.at == place and not fighter.is_wreck:
                return fighter
        return None

    def collide(self, a: Fighter, b: Fighter) -> None:
        damage = self.rules.ship.collision_damage
        self.hits.append(self.harm(a, damage, "collision", b.seat))
        self.hits.append(self.harm(b, damage, "collision", a.seat))

    def run_aground(self, fighter: Fighter, by: Seat) -> None:
        self.hits.append(self.harm(fighter, self.rules.ship.collision_damage, "aground", by))

    def wear_down(self, centre: Hex, radius: int, damage: int) -> None:
        """Damages any terrain within that many hexes that can be destroyed."""
        for place in self.ground.field.within(centre, radius):
            if place in self.ground.terrain and self.ground.terrain[place].strength:
                self.wear[place] += damage

    def move(self, fighter: Fighter, place: Hex) -> None:
        """Puts a ship that has ended its move on another hex."""
        if fighter.pushed_from is None:
            fighter.pushed_from = fighter.after.at
        fighter.after = replace(fighter.after, at=place)
        fighter.at = self.ground.field.centres[place]

    def change_terrain(self, place: Hex, kind_id: str | None, under: Fighter | None) -> None:
        """Makes a hex that terrain, or open. A change `under` an unseen ship stays its secret."""
        old = self.ground.terrain.get(place)
        new = self.theme.terrain[kind_id] if kind_id else None
        is_plain_to_see = any(kind and kind.shapes_the_field for kind in (old, new))
        if under and is_plain_to_see:
            under.is_given_away = True
        if under and not is_plain_to_see and self.is_unseen(under):
            old_symbol = old.symbol if old else OPEN
            self.secret_terrain.append(SecretTerrain(under.seat, place, old_symbol))
        else:
            self.secret_terrain = [secret for secret in self.secret_terrain if secret.at != place]
        self.grid = with_symbol(self.ground.field, self.grid, place, new.symbol if new else OPEN)
        self.ground = ground_of(self.theme, self.grid)
        self.wear.pop(place, None)
        self.terrain_ages.pop(place, None)
        self.changed_hexes.add(place)

    def renew_terrain(self, place: Hex, under: Fighter | None) -> None:
        """Starts the `lasts` of a hex's terrain again, unless that would show an unseen ship."""
        if not (under and self.is_unseen(under)):
            self.terrain_ages.pop(place, None)
            self.renewed_hexes.add(place)

    def change_variable(self, name: str, value: int, secret_of: Fighter | None) -> int:
        """Sets a variable within its limits, and returns what it gained."""
        value = max(-LARGEST_VARIABLE, min(LARGEST_VARIABLE, value))
        gain = value - self.variables.get(name, 0)
        self.variables[name] = value
        if secret_of and gain:
            self.secret_gains.append(SecretGain(secret_of.seat, name, gain))
        return gain
