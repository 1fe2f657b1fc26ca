"""The verbs that tell a story: they count, and they speak."""

from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.effects.verb import Appraiser, EffectUse, Verb, Worth
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.i18n import Message, join, msg, signed


class _ChangeVariables(Verb):
    reaches_wrecks = True
    is_added: bool

    def _values(self, effect: Effect) -> dict[str, int]:
        return (effect.add if self.is_added else effect.set) or {}

    def apply(self, use: EffectUse) -> None:
        arena = use.arena
        for name, value in self._values(use.effect).items():
            if self.is_added:
                value = arena.variables.get(name, 0) + value * use.times
            gain = arena.change_variable(name, value, secret_of=use.ship if use.is_secret else None)
            if gain:
                use.record(gain, name)

    def describe(self, theme: Theme, effect: Effect) -> Message | None:
        """Tells only of the variables that have a name for players."""
        parts = []
        for key, value in self._values(effect).items():
            variable = theme.variables.get(key)
            if not (variable and variable.name):
                continue
            if self.is_added:
                parts.append(msg("{name} {change}", name=variable.name, change=signed(value)))
            else:
                parts.append(msg("{name} becomes {value}", name=variable.name, value=value))
        return msg("{text}", text=join(parts)) if parts else None

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        values = self._values(effect).items()
        gains = (appraiser.variable_for(ship, name, value, self.is_added) for name, value in values)
        return Worth(points=sum(gains))


class SetVerb(_ChangeVariables):
    is_added = False


class AddVerb(_ChangeVariables):
    is_added = True


class SayVerb(Verb):
    reaches_wrecks = True

    def apply(self, use: EffectUse) -> None:
        speaker = use.effect.speaker
        lines = tuple(
            line.model_copy(update={"speaker": line.speaker or speaker}) for line in use.effect.say
        )
        # A line that reaches several ships, or is set off twice, is still said once a turn.
        if all(consequence.lines != lines for consequence in use.arena.consequences):
            use.record(lines=lines)

    def describe(self, theme: Theme, effect: Effect) -> None:
        return None

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        return Worth()
