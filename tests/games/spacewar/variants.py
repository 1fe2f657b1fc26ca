"""SpaceWar's part in tests/engine/test_contract.py."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import think
from spacewar_arcade.engine.match import Match
from spacewar_arcade.games.spacewar.content.themes import load_shelf

CROWD = {"race": "random", "teams": True, "pixel_perfect": True, "sentries": 1}
VARIANTS = {
    f"{theme}-{players}": (players, {"theme": theme} | options)
    for theme in load_shelf(Library()).playable
    for players, options in (
        (2, {"race": "random", "map": "random"}),
        (3, CROWD | {"sides": "1,2"}),
    )
}


def secrets(match):
    """A seat, and matches that differ only in what it may not know: here a pending order."""
    twins = [Match(match.game, match.setup, match.players, n, state=match.state) for n in range(4)]
    for twin in twins:
        twin.play(0, finish(think(twin, 0, match.game.bot(match.players[0].bot))))
    return 1, twins
