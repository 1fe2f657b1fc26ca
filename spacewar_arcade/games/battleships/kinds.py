"""The files of Battleships that `check` and `show` understand."""

from spacewar_arcade.content.kinds import Kind, showing
from spacewar_arcade.games.battleships.content import fleets
from spacewar_arcade.games.battleships.rules.fleet import Fleet

KINDS = (
    Kind(
        fleets.KIND,
        fleets.PATTERN,
        showing(fleets.read_fleet),
        model=Fleet,
        texts=fleets.read_fleet,
    ),
)
