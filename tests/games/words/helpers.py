from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.game import GAME as WORDS
from spacewar_arcade.games.words.rules.board import Board, Tile
from spacewar_arcade.games.words.rules.state import Place

SMALL = """\
; A comment, with = in it
[LanWords]
Name=Small
Desc=, 100% ours
Rule01=Words join up; they read left
Rule02=to right.
Rule03=
Rule04=Café is played as CAFE.
BoardSize=5
Row01= 7 1 1 1 0
Row02= 1 2 1 0 1
Row03= 1 1 3 1 4
Row04= 1 1 1 1 1
Row05= 6 1 1 1 5
RackSize=3
Distribution= 4 1 1 1 4 0 0 0 2 0 0 1 0 1 2 0 0 1 2 3 0 0 0 0 0 0 1
Value= 1 3 3 2 1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10 0
FullRackBonus=20
WordBonus=5
ExchangePenalty=7
ScoringMethod=2
"""


def laid(row, column, letters, down=False):
    """Lower case is a blank, and a dot is a square that is passed over."""
    return tuple(
        Tile(row + n * down, column + n * (not down), letter.upper(), letter.islower())
        for n, letter in enumerate(letters)
        if letter != "."
    )


def place(*where, **how):
    return Place(laid(*where, **how))


def match_of(rules, racks, bag="", tiles=(), *, words=None, players=None, family=True, **changes):
    setup = make_setup(Library(), rules, len(racks), words=words, family_filter=family)
    if not bag:  # then the unseen tiles must be just those on the other racks
        held = "".join([*racks, *(tile.on_rack for tile in tiles)])
        changes["distribution"] = tuple(map(held.count, setup.rules.tiles))
    setup = replace(setup, rules=setup.rules.model_copy(update=changes))
    board = Board.empty(setup.rules.board_size).plus(tiles)
    state = replace(Match(WORDS, setup, [HUMAN] * len(racks)).state, board=board)
    state = replace(state, racks=tuple(racks), bag=bag)
    return Match(WORDS, setup, players or [HUMAN] * len(racks), 1, state=state)
