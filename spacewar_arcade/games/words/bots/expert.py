"""Ranks moves by equity: for `hard`, for hints and the review, and for `master` to try out.

A move's equity is its score plus the worth of its leave, the tiles that it keeps on the rack.
"""

from dataclasses import replace
from random import Random

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.bots.challenges import challenging
from spacewar_arcade.games.words.bots.endgame import Endgame, is_endgame
from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove, scored_move
from spacewar_arcade.games.words.rules.board import words_made
from spacewar_arcade.games.words.rules.letters import without
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Move, Pass, Place
from spacewar_arcade.games.words.search.dtypes import IN_PLAY
from spacewar_arcade.games.words.search.searcher import Moves, Searcher

SHOWN = 10  # by hints, and at first by the review
_LOST_TURN = 1.5  # points by which an exchange must be better, since it brings the end no nearer
_LOOKED_AT_FOR_EACH = 12  # move that is wanted, since many differ only in where a blank goes
_MOST_EXCHANGES = 2  # among the ranked moves
_STUCK_COST = 3  # what passing with no move costs, in multiples of the rack's points
_HARD_ENDGAME = 300_000  # the effort that `hard` spends on an endgame
_COACH_ENDGAME = 30_000_000  # the effort that a hint or the review spends on one


@challenging()
def hard(seen: Observation, rng: Random) -> Steps[Move]:
    searcher = yield from Searcher.when_ready(seen)
    if is_endgame(seen):
        ranked = yield from Endgame(seen, searcher, _HARD_ENDGAME).ranked(count=1)
    else:
        ranked = yield from rank_by_equity(seen, searcher, count=1)
    return ranked[0].move


def rank_moves(
    seen: Observation, played: TurnChoice | None = None, count: int = SHOWN
) -> Steps[tuple[list[ValuedMove], ValuedMove | None]]:
    """Returns the best moves, best first, and the move that was played, valued in the same way."""
    searcher = yield from Searcher.when_ready(seen)
    endgame = None
    if is_endgame(seen):
        # People may play what the family filter hides, so a proof must allow for those words.
        unfiltered = Searcher(seen.rules, seen.lexicon)
        endgame = Endgame(seen, searcher, _COACH_ENDGAME, later=unfiltered)
        ranked = yield from endgame.ranked(count)
    else:
        ranked = yield from rank_by_equity(seen, searcher, count)
        ranked = [_turned_across(seen, option) for option in ranked]
    best = [replace(option, move=in_usual_order(seen, option.move)) for option in ranked]
    if played is None:
        return best, None
    played = in_usual_order(seen, played)
    for option in best:
        if option.move == played:
            return best, option
    if endgame:
        valued = yield from endgame.valued(played)
        return best, valued
    return best, _valued_with_leave(seen, played, _worth_of_leaves(seen, searcher))


def in_usual_order(seen: Observation, move: TurnChoice) -> TurnChoice:
    """Sorts a move's tiles, so that it equals the same move made in another order."""
    if isinstance(move, Place):
        return Place(tuple(sorted(move.tiles, key=lambda tile: tile.square)))
    if isinstance(move, Exchange):
        return Exchange(seen.rules.in_order(move.tiles))
    return move


def _turned_across(seen: Observation, option: ValuedMove) -> ValuedMove:
    """Turns a first word to run across, as people lay it, if the board is the same both ways."""
    move = option.move
    if not (isinstance(move, Place) and seen.board.is_empty):
        return option
    is_down = move.tiles[0].row < move.tiles[-1].row
    is_symmetric = seen.rules.board == tuple(zip(*seen.rules.board, strict=True))
    if not (is_down and is_symmetric):
        return option
    tiles = tuple(replace(tile, row=tile.column, column=tile.row) for tile in move.tiles)
    return replace(option, move=Place(tiles))


def _worth_of_leaves(seen: Observation, searcher: Searcher) -> dict[str, float]:
    """Gives the searcher the rack, and returns what each possible leave is worth."""
    out_worth = IN_PLAY
    if not seen.bag_size:
        # After the others have resigned, there is nobody to divide by.
        others = max(1, len(seen.playing) - 1)
        out_worth = seen.rules.scoring_method * seen.rules.rack_value(seen.unseen) / others
    by_part = searcher.set_rack(seen.rack, out_worth).tolist()
    return {searcher.part_of(seen.rack, part): worth for part, worth in enumerate(by_part)}


def _valued_with_leave(seen: Observation, move: TurnChoice, worth: dict[str, float]) -> ValuedMove:
    option = scored_move(seen, move)
    cost = _LOST_TURN if isinstance(move, Exchange) else 0.0
    return replace(option, equity=option.score + worth[option.leave] - cost)


def _distinct_placements(seen: Observation, moves: Moves, count: int) -> list[Place]:
    """Returns the first moves that differ in their word, its place or their leave."""
    found: dict[tuple[str, str, str], Place] = {}
    for n in range(len(moves)):
        tiles = moves.tiles(n)
        word = words_made(seen.rules, seen.board, tiles)[0]
        # On an empty board the same word down is the same idea.
        where = "" if seen.board.is_empty else word.place
        found.setdefault((word.text, where, moves.kept(n)), Place(tiles))
        if len(found) == count:
            break
    return list(found.values())


def _best_exchanges(seen: Observation, worth: dict[str, float], count: int) -> list[Exchange]:
    """Returns the allowed exchanges that keep the best leaves."""
    leaves = [leave for leave in worth if 0 < len(seen.rack) - len(leave) <= seen.can_exchange]
    leaves.sort(key=lambda leave: -worth[leave])
    return [Exchange(without(seen.rack, leave)) for leave in leaves[:count]]


def rank_by_equity(seen: Observation, searcher: Searcher, count: int) -> Steps[list[ValuedMove]]:
    """Ranks moves by their score and their leave, best first. It returns at least one."""
    worth = _worth_of_leaves(seen, searcher)
    to_look_at = 1 + _LOOKED_AT_FOR_EACH * (count - 1)
    moves = yield from searcher.best_moves(searcher.encode_board(seen.board), to_look_at)
    choices: list[TurnChoice] = [*_distinct_placements(seen, moves, count)]
    # When the game could end for want of scoring before this seat moves again, it scores.
    must_score = bool(choices) and seen.scoreless >= len(seen.playing)
    if not must_score:
        choices += _best_exchanges(seen, worth, min(_MOST_EXCHANGES, count))
    options = [_valued_with_leave(seen, move, worth) for move in choices]
    options.sort(key=lambda option: -option.equity)
    if not len(moves):  # Staying stuck is bad, but an exchange may cost more.
        passing = _valued_with_leave(seen, Pass(), worth)
        stuck_cost = _STUCK_COST * seen.rules.rack_value(seen.rack)
        if not options or options[0].equity < passing.equity - stuck_cost:
            return [passing]
    return options[:count]
