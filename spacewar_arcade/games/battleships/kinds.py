"""The files of Battleships that `check` and `show` understand."""

from spacewar_arcade.content.kinds import Kind, settings_kind
from spacewar_arcade.games.battleships.content import fleets
from spacewar_arcade.games.battleships.settings import Battleships
from spacewar_arcade.games.battleships.spec import BATTLESHIPS

KINDS = (
    Kind(
        fleets.KIND,
        fleets.PATTERN,
        lambda *file: fleets.read_fleet(*file).shown(),
        model=fleets.Fleet,
        texts=fleets.read_fleet,
    ),
    settings_kind(BATTLESHIPS.id, Battleships),
)
