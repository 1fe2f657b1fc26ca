"""Every verb, by its key in an effect."""

from spacewar_arcade.games.spacewar.rules.effects.cargo_verbs import Carry, Drop
from spacewar_arcade.games.spacewar.rules.effects.field_verbs import (
    Remove,
    Reshape,
    Shove,
    Spawn,
    Transport,
)
from spacewar_arcade.games.spacewar.rules.effects.ship_verbs import (
    Become,
    Damage,
    Give,
    Learn,
    Mend,
    Rearm,
    Reload,
    Take,
)
from spacewar_arcade.games.spacewar.rules.effects.story_verbs import (
    AddToVariables,
    Say,
    SetVariables,
)
from spacewar_arcade.games.spacewar.rules.effects.verb import Verb

VERBS: dict[str, Verb] = {
    "damage": Damage(),
    "repair": Mend(),
    "give": Give(),
    "take": Take(),
    "push": Shove(),
    "move": Transport(),
    "remove": Remove(),
    "become": Become(),
    "carry": Carry(),
    "drop": Drop(),
    "reload": Reload(),
    "weapons": Rearm(),
    "learn": Learn(),
    "spawn": Spawn(),
    "terrain": Reshape(),
    "set": SetVariables(),
    "add": AddToVariables(),
    "say": Say(),
}
