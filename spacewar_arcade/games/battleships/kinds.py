"""The files of Battleships that `check` and `show` understand."""

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.games.battleships.content import fleets
from spacewar_arcade.games.battleships.rules.fleet import Fleet

KINDS = (
    Kind(
        fleets.KIND,
        fleets.PATTERN,
        lambda library, name: fleets.read_fleet(library, name).shown(),
        model=Fleet,
        texts=fleets.read_fleet,
    ),
)
