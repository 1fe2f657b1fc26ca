"""Makes the setup of a match."""

from collections.abc import Sequence

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.battleships.content.fleets import STANDARD, load_fleet
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.packing import fits
from spacewar_arcade.games.battleships.rules.sea import Layout
from spacewar_arcade.games.battleships.rules.setup import Mode, Setup
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, suggest

NEEDS_CLOSE_PACK = msg("These ships do not fit without touching. Switch close-pack on.")
NEEDS_SALVO = msg("only a salvo can be blind; add --salvo")


def make_setup(
    library: Library,
    fleet_id: str = STANDARD,
    *,
    mode: str = Mode.CLASSIC,
    close_pack: bool = False,
    habits: Sequence[Sequence[Layout]] = ((), ()),
    practice: bool = False,
    blind: bool = False,
    sonar: bool = False,
) -> Setup:
    if mode not in list(Mode):
        raise InputError(suggest(msg("there is no mode “{name}”", name=mode), mode, list(Mode)))
    if blind and mode != Mode.SALVO:
        raise InputError(NEEDS_SALVO)
    fleet = load_fleet(library, fleet_id)
    if not fits(fleet.sea(close_pack)):
        raise InputError(NEEDS_CLOSE_PACK)
    return Setup(
        fleet_id=fleet_id,
        fleet=fleet,
        mode=Mode(mode),
        close_pack=close_pack,
        habits=_checked_habits(fleet, habits),
        practice=practice,
        blind=blind,
        sonar=sonar,
    )


def _checked_habits(
    fleet: Fleet, habits: Sequence[Sequence[Layout]]
) -> tuple[tuple[Layout, ...], ...]:
    """Returns each seat's layouts from earlier games as tuples, if they suit this fleet."""
    lenient_sea = fleet.sea(close_pack=True)
    by_seat = [tuple(map(tuple, layouts)) for layouts in habits]
    are_legal = all(lenient_sea.allows(layout) for layouts in by_seat for layout in layouts)
    if len(by_seat) != 2 or not are_legal:
        raise InputError(msg("habits must list, for each of two seats, layouts of this fleet"))
    return tuple(by_seat)
