"""Runs effects in an arena. What an effect sets off runs at once, before the next one."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.effects import Effect, Moment
from spacewar_arcade.games.spacewar.rules.effects.reach import reached, times_for
from spacewar_arcade.games.spacewar.rules.effects.verb import EffectUse, Occasion
from spacewar_arcade.games.spacewar.rules.effects.verbs import VERBS
from spacewar_arcade.games.spacewar.rules.events import Hit, Origin
from spacewar_arcade.games.spacewar.rules.ships import outfit

DEEPEST_CHAIN = 8  # Effects set each other off this many times in a row, and then no more.
MOST_STEPS = 2000  # In one go, this many effects are tried on a ship. Any others are dropped.


class Interpreter:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._steps_left = MOST_STEPS

    def run(self, effects: Sequence[Effect], occasion: Occasion) -> None:
        if occasion.depth > DEEPEST_CHAIN:
            return
        for effect in effects:
            if self._steps_left <= 0:
                return
            ships = reached(self._arena, occasion, effect)
            self._steps_left -= max(1, len(ships))
            for position, ship in enumerate(ships):
                times = times_for(self._arena, occasion, effect.per, ship)
                if times and self._arena.happens(effect.chance):
                    self._apply(EffectUse(self._arena, occasion, effect, ship, position, times))

    def _apply(self, use: EffectUse) -> None:
        verb = VERBS[use.effect.verb]
        if use.ship.is_wreck and not verb.reaches_wrecks:
            return
        hits_before = len(self._arena.hits)
        verb.apply(use)
        self.answer_collisions(self._arena.hits[hits_before:], use.occasion.depth + 1)

    def trigger(
        self,
        ship: Fighter,
        moment: Moment,
        other: Fighter | None = None,
        depth: int = 0,
        blow: int = 0,
    ) -> None:
        """Runs the triggers that the ship's abilities have for that moment."""
        if ship.is_wreck:
            return
        # Each stack of a status has its triggers, but the status ends only once.
        ability_ids = ship.ability_ids
        if moment == "ends":
            ability_ids = tuple(dict.fromkeys(ability_ids))
        for ability_id in ability_ids:
            ability = self._arena.theme.abilities[ability_id]
            # Between turns there is no order for `when` to go by.
            if not (ship.is_at_rest or outfit.is_at_work(ability, ship.order.action, ship.jumps)):
                continue
            if ability_id in ship.switched_off:
                continue
            if moment == "ends" and not ship.is_losing(ability_id):
                continue
            status = outfit.status_of(ship.ship.outfit, ability_id)
            occasion = Occasion(
                Origin("ability", ability_id, moment),
                source=ship,
                other=other,
                giver=status.by if status else None,
                depth=depth,
                blow=blow,
            )
            for trigger in ability.all_triggers:
                is_still_held = ability_id in ship.ability_ids
                if trigger.after == moment and is_still_held:
                    self.run(trigger.effects, occasion)

    def answer_collisions(self, hits: Sequence[Hit], depth: int = 0) -> None:
        """Runs the triggers of each ship that those hits show to have met a ship or a wall."""
        arena = self._arena
        for hit in hits:
            if hit.cause == "collision":
                self.trigger(arena.fighter(hit.seat), "collision", arena.fighter(hit.by), depth)
            elif hit.cause == "aground":
                self.trigger(arena.fighter(hit.seat), "collision", depth=depth)
