"""A character. Its keys are the original game's, so that game's files are ours too."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from spacewar_arcade.content.models import Model
from spacewar_arcade.games.spacewar.rules.data.numbers import Side
from spacewar_arcade.games.spacewar.rules.data.theme import ANY_RACE, SENTRY
from spacewar_arcade.games.spacewar.rules.state import Stats
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

SLOTS = 3  # The original has this many opponents, in `battle-settings`. The rest have another key.
# The original's names for the two standard weapons, in the keys of its statistics.
_STANDARD_WEAPON_KEYS = {"phasers": "phasers", "torpedo": "torpedoes"}
_Count = Annotated[int, Field(ge=0, le=10**15)]
_Average = Annotated[float, Field(ge=-(10**15), le=10**15)]
# The original lets a name be empty.
Name = Annotated[
    str,
    BeforeValidator(lambda name: name or ""),
    AfterValidator(lambda name: " ".join(name.split())),
]


def _opponent(value: Any) -> Any:
    if value is None:
        return None
    if value == SENTRY:
        return (SENTRY,)
    if isinstance(value, list | tuple) and (len(value) in (2, 3) or tuple(value) == (SENTRY,)):
        return value
    raise Fault(msg("an opponent is written [rank, race], [rank, race, bot], sentry or null"))


def _padded(value: Any) -> Any:
    """Fills up a `battle-settings` list that names fewer than three opponents."""
    if not (isinstance(value, list) and 0 < len(value) <= SLOTS):
        return value
    missing = 1 + SLOTS - len(value)  # The team flag comes first.
    return value + [None] * missing


# ("sentry",), (rank, race) or (rank, race, bot). The bot may be "wing".
Opponent = Annotated[tuple[str, ...] | None, BeforeValidator(_opponent)]
BattleSettings = Annotated[tuple[bool, Opponent, Opponent, Opponent], BeforeValidator(_padded)]


class PastBattle(Model):
    day: date = Field(description="Such as 2026-01-31.")
    result: Literal["won", "lost", "draw"] = Field(description="How it ended.")
    points: int = Field(ge=-(10**15), le=10**15, description="What it scored.")


class Character(Model):
    model_config = ConfigDict(extra="ignore", validate_by_name=True)

    name: Name = Field(description="The captain's name.")
    ship: Name = Field(description="The ship's name.")
    theme: str = Field(description="The id of the theme it plays in.")
    race: str = Field(ANY_RACE, description="The id of a race or of a random group.")
    xp: int = Field(ge=-(10**15), le=10**15, description="Experience, which decides the rank.")
    shields: _Count = Field(description="The ship's shields, with upgrades.")
    phasers: _Count = Field(description="Its phaser damage.")
    torpedo: _Count = Field(description="Its torpedo damage.")
    engine: _Count = Field(description="Its top speed.")
    battle_settings: BattleSettings = Field(
        (False, ("cadet", ANY_RACE), None, None),
        alias="battle-settings",
        description="The team flag, then three opponents.",
    )
    more_opponents: tuple[Opponent, ...] = Field(
        (), alias="more opponents", max_length=8, description="Those after the third."
    )
    sides: tuple[Side, ...] = Field(
        (), max_length=12, description="The captain's side, then each opponent's. 0 is none."
    )
    map: str = Field("", description="A map's id, `random`, or empty for the open field.")
    pixel_perfect: bool = Field(False, alias="pixel-perfect", description="A battle option.")
    games: _Count = Field(0, alias="games played", description="Battles finished.")
    average_points: _Average = Field(0, alias="average points", description="Per battle.")
    average_shields: _Average = Field(0, alias="average shields", description="Left at the end.")
    phasers_shot: _Count = Field(0, alias="phasers shot", description="Volleys fired.")
    phasers_hit: _Count = Field(0, alias="phasers hit", description="Volleys that hit.")
    torpedoes_shot: _Count = Field(0, alias="torpedoes shot", description="Torpedoes fired.")
    torpedoes_hit: _Count = Field(0, alias="torpedoes hit", description="Torpedoes that hit.")
    other_weapons: dict[str, tuple[_Count, _Count]] = Field(
        {}, alias="other weapons", description="The shots and the hits of each, by its id."
    )
    kills: dict[str, _Count] = Field(
        {}, description="Written as a `kills-RACE: N` line for each race."
    )
    recent: tuple[PastBattle, ...] = Field(
        (), alias="recent battles", description="The day, result and points of each, oldest first."
    )
    last_battle: str = Field(
        "",
        alias="last battle",
        description="The id of the last battle counted, so none counts twice.",
    )

    @property
    def stats(self) -> Stats:
        return Stats(self.shields, self.phasers, self.torpedo, self.engine)

    @property
    def has_teams(self) -> bool:
        return self.battle_settings[0]

    @property
    def opponents(self) -> tuple[Opponent, ...]:
        return (*self.battle_settings[1:], *self.more_opponents)

    @property
    def accuracy(self) -> dict[str, tuple[int, int]]:
        """The numbers of shots and of hits, by weapon."""
        standard = {
            weapon: (getattr(self, f"{key}_shot"), getattr(self, f"{key}_hit"))
            for weapon, key in _STANDARD_WEAPON_KEYS.items()
        }
        return standard | self.other_weapons

    def with_accuracy(self, accuracy: dict[str, tuple[int, int]]) -> "Character":
        changes: dict[str, object] = {}
        for weapon, key in _STANDARD_WEAPON_KEYS.items():
            changes[f"{key}_shot"], changes[f"{key}_hit"] = accuracy.get(weapon, (0, 0))
        changes["other_weapons"] = {
            weapon: counts
            for weapon, counts in accuracy.items()
            if weapon not in _STANDARD_WEAPON_KEYS
        }
        return self.but(**changes)

    def but(self, **changes: Any) -> "Character":
        """Returns a copy with those fields changed."""
        return self.model_copy(update=changes)
