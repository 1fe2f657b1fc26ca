"""Effects as authors write them. `rules/effects/` says what each verb does."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from spacewar_arcade.content.fields import Id, Names, OneOrMany, Words, any_case
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes, Place, Side, Turns
from spacewar_arcade.games.spacewar.rules.data.scenes import Speech
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

MOST_CARRIED = 4  # weapons on a ship
MOST_EFFECTS = 24  # in one list
LARGEST_VARIABLE = 10**9
OPEN_TERRAIN = "open"  # For the verb `terrain`, this is no terrain at all.
MOST_STACKS = 20
SWAP = "swap"  # For the verb `move`, this is the source's hex.
GROUPS = ("allies", "enemies", "all")

Quantity = Annotated[int, Field(ge=-LARGEST_VARIABLE, le=LARGEST_VARIABLE)]
Moment = Literal["start", "turn", "hit", "hurt", "kill", "collision", "destroyed"]
Bearing = Literal[
    "east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"
]
SpawnPilot = Literal["seeker", "none", "player", "easy", "normal", "hard", "classic"]

# These are the verbs, each with the keys that go with it alone.
VERB_KEYS = {
    "damage": ("percent", "fade"),
    "repair": ("percent", "fade"),
    "give": ("turns", "stacks"),
    "take": ("stacks",),
    "push": ("toward",),
    "move": (),
    "reload": (),
    "weapons": (),
    "learn": (),
    "spawn": ("pilot", "turns", "side", "at", "aimed"),
    "terrain": ("at", "aimed", "radius", "over"),
    "set": (),
    "add": (),
    "say": ("speaker",),
}


def _bearing(written: object) -> object:
    """Takes “North West” and “northwest” for “north-west”."""
    if not isinstance(written, str):
        return written
    letters = "".join(filter(str.isalpha, written.lower()))
    is_compound = letters[:5] in ("north", "south") and len(letters) > 5
    return f"{letters[:5]}-{letters[5:]}" if is_compound else letters


def _target(written: object) -> object:
    """The fixed words may be written in any letter case, but a ship's id keeps its own."""
    is_fixed_word = any_case(written) in ("self", "other", *GROUPS)
    return any_case(written) if is_fixed_word else written


class Variable(Model):
    start: Quantity = Field(0, description="Its value at first.")
    name: Words | None = Field(None, description="With a name, players see it, as they do money.")


class Check(Model):
    """A condition under `if`. All of its keys must hold."""

    model_config = ConfigDict(validate_by_name=True)

    has: Id | None = sparse(None, "The ship has that ability, as its own or as a status.")
    below: Amount | None = sparse(None, "The ship has fewer shields.")
    race: Id | None = sparse(None, "The ship is of that race, or of that group.")
    terrain: Id | None = sparse(None, "The ship is on that terrain, or on `open`.")
    speed: Hexes | None = sparse(None, "The ship has moved at least that many hexes this turn.")
    heading: Annotated[Bearing, BeforeValidator(_bearing)] | None = sparse(
        None, "The ship points within 45° of that way."
    )
    jumped: bool | None = sparse(None, "Whether the ship has jumped this turn.")
    unseen: bool | None = sparse(None, "Whether the ship ends this turn unseen.")
    variable: Id | None = sparse(None, "That variable has the value `at_least` or more.")
    at_least: Quantity | None = sparse(
        None, "The value of `variable`, or else the stacks of `has`; 1 if left out."
    )
    unless: "Annotated[tuple[Check, ...], OneOrMany]" = sparse(
        (), "This does not hold.", alias="not", max_length=12
    )

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.at_least is not None and not (self.variable or self.has):
            raise Fault(msg("“{key}” is missing", key="variable"))
        if all(value is None or value == () for _key, value in self):
            raise Fault(msg("a condition cannot be empty"))
        return self

    @property
    def threshold(self) -> int:
        return 1 if self.at_least is None else self.at_least

    @property
    def stacks_needed(self) -> int:
        """Returns how many times the ship must have the ability under `has`."""
        return 1 if self.variable or self.at_least is None else self.at_least

    def holds_for(self, variables: Mapping[str, int]) -> bool:
        """Judges what it says of a variable, and nothing else."""
        if self.variable is None:
            return True
        return variables.get(self.variable, 0) >= self.threshold


Checks = Annotated[tuple[Check, ...], Field(max_length=12), OneOrMany]


class Effect(Model):
    model_config = ConfigDict(validate_by_name=True)

    damage: Amount | None = sparse(None, "Hurts, by the ship's `damage_taken`.")
    repair: Amount | None = sparse(None, "Mends, up to full.")
    give: Id | None = sparse(None, "The ship has that ability from the next turn, as a status.")
    take: Id | None = sparse(None, "Ends an ability that was given.")
    push: int | None = sparse(None, "Hexes that the ship is moved; below 0 pulls.", ge=-40, le=40)
    move: Id | None = sparse(
        None, "`swap` with the source, or a terrain: the ship goes to the next hex of that kind."
    )
    reload: bool | None = sparse(None, "Readies and refills the ship's weapons.")
    weapons: Annotated[tuple[Id, ...], Field(max_length=MOST_CARRIED), Names] | None = sparse(
        None, "Replaces what the ship carries."
    )
    learn: Id | None = sparse(None, "Adds a weapon. If the ship has four, its last one goes.")
    spawn: Id | None = sparse(None, "A race. A new ship appears in the nearest free hex.")
    terrain: Id | None = sparse(None, "The ship's hex becomes that terrain, or `open`.")
    set: dict[Id, Quantity] | None = sparse(None, "Gives variables these values.", max_length=12)
    add: dict[Id, Quantity] | None = sparse(None, "Adds these to variables.", max_length=12)
    say: Speech = sparse((), "A line of a scene, or a list of them.")

    turns: Turns | None = sparse(None, "How long what is given or spawned lasts.")
    percent: int | None = sparse(
        None, "With `damage` or `repair`: adds that much of the hit's own damage.", ge=1, le=1000
    )
    fade: float | None = sparse(
        None, "With `damage` or `repair`: a factor for each further ship.", ge=0, le=1
    )
    stacks: int | None = sparse(
        None, "With `give` or `take`: how many; otherwise one, or all.", ge=1, le=MOST_STACKS
    )
    aimed: bool | None = sparse(
        None, "With `spawn` or `terrain`: at the hex that the weapon was aimed at, hit or miss."
    )
    radius: int | None = sparse(None, "With `terrain`: the hexes that far around too.", ge=0, le=5)
    over: Id | None = sparse(None, "With `terrain`: only hexes of that terrain, or `open` ones.")
    toward: Annotated[Bearing, BeforeValidator(_bearing)] | None = sparse(
        None, "With `push`: a current that runs that way."
    )
    pilot: Annotated[SpawnPilot, BeforeValidator(any_case)] | None = sparse(
        None, "With `spawn`: who flies it; `normal` if left out."
    )
    side: Side | None = sparse(None, "With `spawn`, in a mission: its side, if not the source's.")
    at: Place | None = sparse(None, "With `spawn` or `terrain`: that hex, in place of the ship's.")
    speaker: Id | None = sparse(None, "With `say`: an entry of `speakers`.")

    to: Annotated[Id, BeforeValidator(_target)] | None = sparse(
        None, "Whom it reaches: self, other, allies, enemies, all, or a mission's ship id."
    )
    within: Hexes | None = sparse(None, "It reaches only that many hexes from the source.")
    nearest: int | None = sparse(None, "It reaches only that many ships, the nearest.", ge=1, le=24)
    chain: int | None = sparse(
        None,
        "It leaps to that many ships, each the nearest `within` reach of the last.",
        ge=1,
        le=12,
    )
    chance: float = sparse(1, "How likely it is, for each ship that it would reach.", gt=0, le=1)
    around: Annotated[Literal["self", "other"], BeforeValidator(any_case)] = sparse(
        "self", "From which ship `within` and `nearest` are measured."
    )
    checks: Checks = sparse((), "It reaches only ships for which all of these hold.", alias="if")

    @model_validator(mode="before")
    @classmethod
    def _with_empty_pilot_as_none(cls, written: Any) -> Any:
        # YAML reads “pilot: null” as nothing, and a mission's ship takes that for “none” too.
        if isinstance(written, dict) and written.get("pilot", "") is None:
            return written | {"pilot": "none"}
        return written

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        verbs = self._verbs()
        if not verbs:
            raise Fault(
                msg("an effect needs one of these keys: {names}", names=", ".join(VERB_KEYS))
            )
        if len(verbs) > 1:
            why = msg(
                "“{key}” and “{name}” are two effects; give each an entry of its own",
                key=verbs[0],
                name=verbs[1],
            )
            raise Fault(why, verbs[1])
        for keys in VERB_KEYS.values():
            for key in keys:
                if getattr(self, key) is not None and key not in VERB_KEYS[verbs[0]]:
                    raise Fault(
                        msg("“{key}” does not go with “{name}”", key=key, name=verbs[0]), key
                    )
        if self.reload is False:
            raise Fault(msg("“{key}” cannot be “{value}”", key="reload", value="false"), "reload")
        return self

    def _verbs(self) -> list[str]:
        verbs = [verb for verb in VERB_KEYS if getattr(self, verb) is not None]
        if not self.say:
            verbs.remove("say")
        return verbs

    @cached_property
    def verb(self) -> str:
        return self._verbs()[0]

    def __hash__(self) -> int:
        # Terrain is a key of a cache, and the dictionaries under `set` and `add` have no hash.
        return hash((self.verb, self.to, self.within))


Effects = Annotated[tuple[Effect, ...], Field(max_length=MOST_EFFECTS), OneOrMany]


class Trigger(Model):
    after: Annotated[Moment, BeforeValidator(any_case)] = Field(
        description="`start` of the battle, each `turn`, when its weapon has `hit`, when a weapon "
        "has `hurt` it, a `kill`, a `collision`, or when it is `destroyed`."
    )
    effects: Effects = Field(description="They run in order.")
