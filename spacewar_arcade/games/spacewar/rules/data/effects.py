"""Effects as authors write them. `rules/effects/` says what each verb does."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from spacewar_arcade.content.fields import Id, Names, OneOrMany, Words, any_case
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.checks import (
    Bearing,
    Checks,
    Count,
    Quantity,
    Target,
)
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes, Place, Side, Turns
from spacewar_arcade.games.spacewar.rules.data.scenes import Speech
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

MOST_CARRIED = 4  # weapons on a ship
MOST_EFFECTS = 24  # in one list
OPEN_TERRAIN = "open"  # For the verb `terrain`, this is no terrain at all.
MOST_STACKS = 20
# The verb `move` takes a terrain, or one of these.
SWAP = "swap"
BESIDE = "beside"
THERE = "there"
SAME_RACE = "same"  # For the verb `spawn`, this is the race of the ship that is reached.

Moment = Literal["start", "turn", "hit", "hurt", "harmed", "kill", "collision", "ends", "destroyed"]
SpawnPilot = Literal["seeker", "none", "player", "easy", "normal", "hard", "classic"]

# These are the verbs, each with the keys that go with it alone.
_AT_A_HEX = ("at", "aimed", "landed")
VERB_KEYS = {
    "damage": ("percent", "fade", "per", *_AT_A_HEX),
    "repair": ("percent", "fade", "per", *_AT_A_HEX),
    "give": ("turns", "stacks", "per", *_AT_A_HEX),
    "take": ("stacks", *_AT_A_HEX),
    "push": ("toward", *_AT_A_HEX),
    "move": _AT_A_HEX,
    "remove": (),
    "become": (),
    "carry": ("survives",),
    "drop": _AT_A_HEX,
    "reload": (),
    "weapons": (),
    "learn": (),
    "spawn": ("pilot", "turns", "side", "joins", *_AT_A_HEX),
    "terrain": ("radius", "over", "trail", *_AT_A_HEX),
    "set": (),
    "add": ("per",),
    "say": ("speaker",),
}


class Variable(Model):
    start: Quantity = Field(0, description="Its value at first.")
    name: Words | None = Field(None, description="With a name, players see it, as they do money.")


class Effect(Model):
    model_config = ConfigDict(validate_by_name=True)

    damage: Amount | None = sparse(None, "Hurts, by the ship's `damage_taken`.")
    repair: Amount | None = sparse(None, "Mends, up to full.")
    give: Id | None = sparse(None, "The ship has that ability from the next turn, as a status.")
    take: Id | None = sparse(None, "Ends an ability that was given.")
    push: int | None = sparse(None, "Hexes that the ship is moved; below 0 pulls.", ge=-40, le=40)
    move: Id | None = sparse(
        None,
        "`swap` with the source, `beside` it, `there` for the hex that the effect names, or a "
        "terrain: the next hex of that kind.",
    )
    remove: bool | None = sparse(None, "The ship leaves for good. It is lost, with no explosion.")
    become: Id | None = sparse(
        None, "A race. The ship turns into that, with its damage and statuses."
    )
    carry: bool | None = sparse(None, "The ship goes aboard the source, and is off the field.")
    drop: bool | None = sparse(None, "The ship sets down all that it carries.")
    reload: bool | None = sparse(None, "Readies and refills the ship's weapons.")
    weapons: Annotated[tuple[Id, ...], Field(max_length=MOST_CARRIED), Names] | None = sparse(
        None, "Replaces what the ship carries."
    )
    learn: Id | None = sparse(None, "Adds a weapon. If the ship has four, its last one goes.")
    spawn: Id | None = sparse(
        None, "A race, or `same`. A new ship appears in the nearest free hex."
    )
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
    per: Count | None = sparse(
        None, "With `damage`, `repair`, `give` or `add`: multiplies it by a count."
    )
    aimed: bool | None = sparse(None, "It happens at the hex that was aimed at, hit or miss.")
    landed: bool | None = sparse(None, "It happens at the hex where the shot ended, hit or miss.")
    radius: int | None = sparse(None, "With `terrain`: the hexes that far around too.", ge=0, le=5)
    trail: bool | None = sparse(None, "With `terrain`: the hexes that the ship has left behind.")
    over: Id | None = sparse(None, "With `terrain`: only hexes of that terrain, or `open` ones.")
    toward: Bearing | None = sparse(None, "With `push`: a current that runs that way.")
    pilot: Annotated[SpawnPilot, BeforeValidator(any_case)] | None = sparse(
        None, "With `spawn`: who flies it; `normal` if left out."
    )
    side: Side | None = sparse(None, "With `spawn`: its side, if not the source's.")
    survives: bool | None = sparse(None, "With `carry`: if false, it is lost with its carrier.")
    joins: bool | None = sparse(None, "With `spawn`: if it survives, it joins a campaign's fleet.")
    at: Place | None = sparse(None, "It happens at that hex.")
    speaker: Id | None = sparse(None, "With `say`: an entry of `speakers`.")

    to: Target | None = sparse(
        None,
        "Whom it reaches: self, other, giver, owner, allies, enemies, all, spawned, or a "
        "mission's ship id.",
    )
    within: Hexes | None = sparse(None, "It reaches only that many hexes from the source.")
    nearest: int | None = sparse(None, "It reaches only that many ships, the nearest.", ge=1, le=24)
    weakest: int | None = sparse(
        None, "It reaches only that many, with the fewest shields.", ge=1, le=24
    )
    random: int | None = sparse(None, "It reaches only that many, picked by chance.", ge=1, le=24)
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
        for key in ("reload", "remove", "carry", "drop"):
            if getattr(self, key) is False:
                raise Fault(msg("“{key}” cannot be “{value}”", key=key, value="false"), key)
        return self

    def _verbs(self) -> list[str]:
        verbs = [verb for verb in VERB_KEYS if getattr(self, verb) is not None]
        if not self.say:
            verbs.remove("say")
        return verbs

    @cached_property
    def verb(self) -> str:
        return self._verbs()[0]

    @property
    def is_at_shots_hex(self) -> bool:
        """Whether it runs once for a shot, wherever that goes, and not on each ship that is hit."""
        return bool(self.aimed or self.landed)

    @property
    def is_area(self) -> bool:
        """Whether it reaches the ships around a hex. Other verbs put something on that hex."""
        names_a_hex = self.at is not None or self.is_at_shots_hex
        return names_a_hex and self.verb not in ("spawn", "terrain", "move", "drop")

    def __hash__(self) -> int:
        # Terrain is a key of a cache, and the dictionaries under `set` and `add` have no hash.
        return hash((self.verb, self.to, self.within))


Effects = Annotated[tuple[Effect, ...], Field(max_length=MOST_EFFECTS), OneOrMany]


class Trigger(Model):
    after: Annotated[Moment, BeforeValidator(any_case)] = Field(
        description="`start` of the battle, each `turn`, when its weapon has `hit`, when a weapon "
        "has `hurt` it, when anything has `harmed` it, a `kill`, a `collision`, when this status "
        "`ends`, or when it is `destroyed`."
    )
    effects: Effects = Field(description="They run in order.")
