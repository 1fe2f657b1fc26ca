"""Every verb, by its key in an effect."""

from spacewar_arcade.games.spacewar.rules.effects.cargo_verbs import CarryVerb, DropVerb
from spacewar_arcade.games.spacewar.rules.effects.field_verbs import (
    MoveVerb,
    PushVerb,
    RemoveVerb,
    SpawnVerb,
    TerrainVerb,
)
from spacewar_arcade.games.spacewar.rules.effects.ship_verbs import (
    BecomeVerb,
    DamageVerb,
    GiveVerb,
    LearnVerb,
    ReloadVerb,
    RepairVerb,
    TakeVerb,
    WeaponsVerb,
)
from spacewar_arcade.games.spacewar.rules.effects.story_verbs import (
    AddVerb,
    SayVerb,
    SetVerb,
)
from spacewar_arcade.games.spacewar.rules.effects.verb import Verb

VERBS: dict[str, Verb] = {
    "damage": DamageVerb(),
    "repair": RepairVerb(),
    "give": GiveVerb(),
    "take": TakeVerb(),
    "push": PushVerb(),
    "move": MoveVerb(),
    "remove": RemoveVerb(),
    "become": BecomeVerb(),
    "carry": CarryVerb(),
    "drop": DropVerb(),
    "reload": ReloadVerb(),
    "weapons": WeaponsVerb(),
    "learn": LearnVerb(),
    "spawn": SpawnVerb(),
    "terrain": TerrainVerb(),
    "set": SetVerb(),
    "add": AddVerb(),
    "say": SayVerb(),
}
