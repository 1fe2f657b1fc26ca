import shutil
from random import Random

import pytest

from spacewar_arcade.api import GAMES, HUMAN, Library, Match
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.games.spacewar.api import Entrant, Hex, Order, make_setup
from tests.helpers import FIXTURES

TERRAIN = """
terrain:
  rock: {name: Rock, symbol: "#", blocks: [ships, shots]}
  fence: {name: Fence, symbol: "=", blocks: ships, strength: 20}
  screen: {name: Screen, symbol: "%", blocks: shots}
  ice: {name: Ice, symbol: "*", blocks: [ships, shots], strength: 25}
  fog: {name: Fog, symbol: "~", hides: true}
  gas: {name: Gas, symbol: "!", hides: true, damage: 3}
  storm: {name: Storm, symbol: "^", damage: 7}
  dock: {name: Dock, symbol: "+", repair: 6}
  well: {name: Well, symbol: "@", pull: 1}
"""


def grid_text(marks, rows=13, columns=13):
    lines = (
        " " * (2 + (row + 1) % 2)
        + " ".join(marks.get((row, n), ".") for n in range(1, columns + row % 2))
        for row in range(1, rows + 1)
    )
    return "name: Field\ngrid: |\n" + "\n".join(lines) + "\n"


class Range:
    """A theme of the test's own, whose one hull carries `gun`, and battles in it."""

    def __init__(self, write, folder):
        self.write, self.library = write, Library().with_root(folder)
        shutil.copy(FIXTURES / "mod/themes/proving/needle.png", write("themes/range/a.png", ""))

    def theme(self, gun="kind: beam, damage: 10", hull="", more=""):
        weapons = f"weapons:\n  gun: {{name: Gun, {gun}}}\n"
        race = f"races:\n  boat: {{name: Boat, picture: a.png, weapons: [gun], {hull}}}\n"
        return self.write("themes/range/theme.yaml", f"name: Range\n{weapons}{race}{TERRAIN}{more}")

    def map(self, marks, **size):
        return self.write("themes/range/maps/field.yaml", grid_text(marks, **size))

    def battle(self, gun, *places, marks=None, hull="", speed=0, sides=(), more=""):
        self.theme(gun, hull, more)
        self.map(marks or {})
        entrants = [
            Entrant("boat", at=Hex(*at), speed=speed, side=side)
            for at, side in zip(places, [*sides, *[None] * 12], strict=False)
        ]
        setup = make_setup(self.library, "range", entrants, map_id="field")
        self.match = Match(GAMES["spacewar"], setup, [HUMAN] * len(places), 1)
        return self.match

    def turn(self, *orders):
        """Each is the parts of an Order, or a hex to go to. The other ships stay."""
        for seat in sorted(self.match.to_act):
            here = self.match.state.ships[seat].position.at
            given = orders[seat] if seat < len(orders) and orders[seat] else here
            order = Order(*given) if isinstance(given[0], tuple) else Order(given)
            self.match.play(seat, order)
        return [ship.shields for ship in self.match.state.ships]

    def order_of(self, bot, seat=0, seed=0):
        return choice_of(GAMES["spacewar"].bot(bot), self.match.observe(seat), Random(seed))


@pytest.fixture
def firing_range(write, folder):
    return Range(write, folder)
