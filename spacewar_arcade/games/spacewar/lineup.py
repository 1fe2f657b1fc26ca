"""Who takes the three seats beside the player's, as a setup screen has it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from spacewar_arcade.engine.match import HUMAN, Player
from spacewar_arcade.games.spacewar.field import field_of
from spacewar_arcade.games.spacewar.setup import FIRST_SENTRY_SEAT
from spacewar_arcade.games.spacewar.state import Entrant
from spacewar_arcade.games.spacewar.theme import ANY_RACE, SENTRY, Theme

Occupant = Literal["empty", "bot", "human", "sentry"]


@dataclass(frozen=True)
class Slot:
    occupant: Occupant = "empty"
    race: str = ANY_RACE
    rank: int = 0
    bot: str | None = None  # otherwise the rank decides


def may_hold_sentry(theme: Theme, index: int) -> bool:
    return theme.sentry is not None and index + 1 >= FIRST_SENTRY_SEAT


def fitted(slot: Slot, theme: Theme) -> Slot:
    """The slot, less whatever this theme does not have."""
    return replace(
        slot,
        occupant="empty" if slot.occupant == "sentry" and not theme.sentry else slot.occupant,
        race=slot.race if slot.race in theme.choices else ANY_RACE,
        rank=min(slot.rank, len(theme.rules.ranks) - 1),
    )


def bot_of(slot: Slot, theme: Theme) -> str:
    return slot.bot or theme.rules.ranks[slot.rank].bot


def has_opponent(slots: Sequence[Slot]) -> bool:
    return any(slot.occupant in ("bot", "human") for slot in slots)


def seat(
    theme: Theme, first: Entrant, slots: Sequence[Slot]
) -> tuple[list[Entrant], list[Player | None]]:
    """The ships of a battle and who plays them. An empty slot leaves its corner free."""
    entrants, corners = [first], field_of(theme.rules.field).corners[1:]
    players: list[Player | None] = [HUMAN]
    for corner, slot in zip(corners, (fitted(slot, theme) for slot in slots), strict=False):
        if slot.occupant == "sentry":
            entrants.append(Entrant(SENTRY, at=corner))
            players.append(None)
        elif slot.occupant != "empty":
            entrants.append(Entrant(slot.race, slot.rank, at=corner))
            players.append(HUMAN if slot.occupant == "human" else Player(bot_of(slot, theme)))
    return entrants, players
