"""A fleet that is being laid out, before it is handed in as one move."""

from random import Random

from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.packing import complete_layout, free_berths
from spacewar_arcade.games.battleships.rules.refusals import explain_clash
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Clash, Heading, Layout, Sea
from spacewar_arcade.i18n import Message, msg


class FleetPlacement:
    """Holds the ships that are placed, and the one in the player's hand.

    A method that can be refused returns the reason, and then changes nothing.
    """

    def __init__(self, fleet: Fleet, sea: Sea, rng: Random) -> None:
        self.fleet = fleet
        self.sea = sea
        self.berths: list[Berth | None] = [None] * len(fleet.ships)
        self.held: int | None = None
        self.heading = Heading.EAST
        self.grip = 0  # The ship is held by this square, counted from its stern.
        self.last_laid: int | None = None
        self._lifted_from: Berth | None = None
        self._scattered: set[int] = set()  # These ships were placed at random together.
        self._rng = rng

    @property
    def waiting(self) -> list[int]:
        return [ship for ship, berth in enumerate(self.berths) if berth is None]

    @property
    def layout(self) -> Layout | None:
        """Returns the berths of all the ships, or None while any ship is waiting."""
        if self.waiting:
            return None
        return tuple(berth for berth in self.berths if berth is not None)

    def hull_of(self, ship: int) -> list[Cell]:
        """Returns the squares of a ship. It has none while it is not placed."""
        berth = self.berths[ship]
        return self.sea.hull(ship, berth) if berth else []

    @property
    def last_laid_hull(self) -> list[Cell]:
        return [] if self.last_laid is None else self.hull_of(self.last_laid)

    def ship_at(self, cell: Cell) -> int | None:
        return self.sea.ship_at(cell, self.berths)

    def is_too_close_to_a_ship(self, cell: Cell) -> bool:
        if self.sea.close_pack:
            return False
        return any(self.ship_at(other) is not None for other in self.sea.around([cell]))

    def lift(self, ship: int, grip: int = 0) -> None:
        self.put_back()
        self.held = ship
        self.grip = grip
        self._lifted_from = self.berths[ship]
        self.berths[ship] = None
        if self._lifted_from:
            self.heading = self._lifted_from.heading

    def lift_at(self, cell: Cell) -> bool:
        """Picks up the ship on that square, and returns whether there was one."""
        ship = self.ship_at(cell)
        if ship is None:
            return False
        self.lift(ship, grip=self.hull_of(ship).index(cell))
        return True

    def put_back(self) -> None:
        if self.held is not None:
            self.berths[self.held] = self._lifted_from
            self.held = None

    def stow(self) -> None:
        """Takes the ship in hand off the sea."""
        self._lifted_from = None
        self.put_back()

    def berth_at(self, cell: Cell) -> Berth:
        """Returns where the ship in hand would lie if it were put down on that square."""
        ship = 0 if self.held is None else self.held  # With none in hand, the first stands in.
        hull = self.sea.hull(ship, Berth(0, 0, self.heading))
        down, right = hull[self.grip % len(hull)]
        return Berth(cell.row - down, cell.column - right, self.heading)

    def clash(self, berth: Berth) -> Clash | None:
        return None if self.held is None else self.sea.clash(self.held, berth, self.berths)

    def lay(self, berth: Berth) -> Message | None:
        if clash := self.clash(berth):
            return explain_clash(self.fleet, clash)
        if self.held is not None:
            self._scattered.discard(self.held)
            self.berths[self.held] = berth
            self.last_laid = self.held
            self.held = None
        return None

    def turn_at(self, cell: Cell) -> Message | None:
        """Turns a placed ship about that square, sliding it along its new line if it must."""
        if not self.lift_at(cell) or self.held is None:
            return None
        self.heading = self.heading.turned()
        pivot = self.grip
        grips = range(self.sea.lengths[self.held])
        nearest_first = sorted(grips, key=lambda grip: abs(grip - pivot))
        first_refusal = None
        for grip in nearest_first:
            self.grip = grip
            refusal = self.lay(self.berth_at(cell))
            if refusal is None:
                return None
            if first_refusal is None:
                first_refusal = refusal
        self.put_back()
        return first_refusal

    def scatter_held(self) -> Message | None:
        """Places the ship in hand at random, if possible where the others still have room."""
        if self.held is None:
            return msg("Select a ship first, with its capital letter.")
        if layout := complete_layout(self.sea, self.berths, self._rng):
            return self.lay(layout[self.held])
        if free := free_berths(self.sea, self.held, self.berths):
            return self.lay(self._rng.choice(free))
        return msg("There is no room left for this ship. Move another.")

    def scatter_rest(self) -> Message | None:
        """Places the waiting ships at random. If none waits, it moves those it placed last."""
        ships = set(self.waiting) if self.waiting else self._scattered
        if not ships:
            return msg("Every ship has its place already.")
        kept = [None if ship in ships else berth for ship, berth in enumerate(self.berths)]
        layout = complete_layout(self.sea, kept, self._rng)
        if layout is None:
            return msg("There is no room left for the other ships. Move one, or clear the sea.")
        self.berths = list(layout)
        self.held = None
        self.last_laid = max(ships)
        self._scattered = ships
        return None

    def clear(self) -> None:
        self.berths = [None] * len(self.berths)
        self.held = None
        self.last_laid = None
