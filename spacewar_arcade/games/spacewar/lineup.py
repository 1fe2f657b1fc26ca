"""Who takes the three seats beside the player's, as a setup screen has it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from spacewar_arcade.engine.options import NOBODY, PERSON, Sitter
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.spacewar.content.setup import FIRST_SENTRY_SEAT
from spacewar_arcade.games.spacewar.options import BOT_NAMES, BY_RANK, BattleOptions
from spacewar_arcade.games.spacewar.rules.field import field_of
from spacewar_arcade.games.spacewar.rules.state import Entrant, Setup
from spacewar_arcade.games.spacewar.rules.theme import ANY_RACE, SENTRY, Theme

Occupant = Literal["empty", "bot", "human", "sentry"]
_OCCUPANTS: dict[str, Occupant] = {NOBODY: "empty", PERSON: "human", SENTRY: "sentry"}


@dataclass(frozen=True)
class Slot:
    occupant: Occupant = "empty"
    race: str = ANY_RACE
    rank: int = 0
    bot: str | None = None  # otherwise the rank decides
    name: str = ""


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
            entrants.append(Entrant(slot.race, slot.rank, captain=slot.name or None, at=corner))
            players.append(HUMAN if slot.occupant == "human" else Player(bot_of(slot, theme)))
    return entrants, players


def slots_in(options: BattleOptions) -> list[Slot]:
    """Sentries that were asked for by number take the free seats that can hold one."""
    slots, sentries = [], options.sentries
    for seat, (who, name, race) in enumerate(options.seats[1:], 1):
        if who == NOBODY and seat >= FIRST_SENTRY_SEAT and sentries > 0:
            who, sentries = SENTRY, sentries - 1
        occupant = _OCCUPANTS.get(who, "bot")
        slots.append(Slot(occupant, race, 0, who if who in BOT_NAMES else None, name))
    return slots


def with_slots(options: BattleOptions, slots: Sequence[Slot]) -> BattleOptions:
    words = {occupant: who for who, occupant in _OCCUPANTS.items()}
    others = (Sitter(words.get(s.occupant, s.bot or BY_RANK), s.name, s.race) for s in slots)
    return options.seated([options.seats[0], *others]).but(sentries=0)


def slots_of(setup: Setup, players: Sequence[Player | None]) -> list[Slot]:
    """The slots that `seat` made this battle of."""
    corners = field_of(setup.theme.rules.field).corners[1:]
    slots = [Slot()] * len(corners)
    for index, (entrant, player) in enumerate(zip(setup.entrants[1:], players[1:], strict=True)):
        place = corners.index(entrant.at) if entrant.at in corners else index
        occupant: Occupant = "bot" if player and player.bot else "human"
        slots[place] = Slot(occupant, entrant.race, 0, player.bot) if player else Slot("sentry")
    return slots


def is_one_race(theme: Theme, first: str, slots: Sequence[Slot]) -> bool:
    """Whether it is certain already that teams by race would make a single team."""
    others = (fitted(slot, theme).race for slot in slots if slot.occupant in ("bot", "human"))
    return len({race for choice in (first, *others) for race in theme.races_in(choice)}) == 1
