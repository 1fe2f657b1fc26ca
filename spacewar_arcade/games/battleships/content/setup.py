"""What shapes a match: the fleet, the mode, and what is known of the players' habits."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.spec import Options
from spacewar_arcade.games.battleships.content.fleets import STANDARD, Fleet, load_fleet
from spacewar_arcade.games.battleships.rules.packing import fits
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, suggest

NEEDS_CLOSE_PACK = msg("These ships do not fit without touching. Switch close-pack on.")


class Mode(StrEnum):
    CLASSIC = "classic"
    BLITZ = "blitz"
    SALVO = "salvo"


@dataclass(frozen=True)
class Setup:
    fleet_id: str
    fleet: Fleet
    mode: Mode = Mode.CLASSIC
    close_pack: bool = False
    # By seat, the layouts that its player showed at the end of earlier games, oldest first.
    habits: tuple[tuple[Layout, ...], ...] = ((), ())
    practice: bool = False  # seat 0 alone fires, at a fleet laid out at random

    @cached_property
    def sea(self) -> Sea:
        return self.fleet.sea(self.close_pack)


def make_setup(
    library: Library,
    fleet_id: str = STANDARD,
    *,
    mode: str = Mode.CLASSIC,
    close_pack: bool = False,
    habits: Sequence[Sequence[Layout]] = ((), ()),
    practice: bool = False,
) -> Setup:
    if mode not in list(Mode):
        raise InputError(suggest(msg("there is no mode “{name}”", name=mode), mode, list(Mode)))
    fleet = load_fleet(library, fleet_id)
    if not fits(fleet.sea(close_pack)):
        raise InputError(NEEDS_CLOSE_PACK)
    past = tuple(tuple(map(tuple, layouts)) for layouts in habits)
    known = (layout for layouts in past for layout in layouts)
    if len(past) != 2 or not all(fleet.sea(True).allows(layout) for layout in known):
        raise InputError(msg("habits must list, for each of two seats, layouts of this fleet"))
    return Setup(fleet_id, fleet, Mode(mode), close_pack, past, practice)


def mode_of(options: Options) -> Mode:
    if options["blitz"] and options["salvo"]:
        raise InputError(msg("blitz and salvo cannot be combined"))
    return Mode.BLITZ if options["blitz"] else Mode.SALVO if options["salvo"] else Mode.CLASSIC


def setups(library: Library, players: int, options: Options) -> list[Setup]:
    if players not in (1, 2):
        raise InputError(msg("Battleships takes two players, or one for target practice"))
    setup = make_setup(
        library,
        options["fleet"] or STANDARD,
        mode=mode_of(options),
        close_pack=options["close_pack"],
        practice=players == 1,
    )
    return [setup]
