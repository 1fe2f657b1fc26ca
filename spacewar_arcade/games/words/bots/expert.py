"""Ranks moves by equity: for `hard`, for hints and the review, and for `master` to try out."""

from collections import Counter
from collections.abc import Generator
from dataclasses import replace
from random import Random

from spacewar_arcade.games.words.bots.challenges import Deciding, challenging
from spacewar_arcade.games.words.bots.endgame import Endgame, is_endgame
from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove, unvalued
from spacewar_arcade.games.words.rules.board import words_made
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place
from spacewar_arcade.games.words.search.searcher import IN_PLAY, Moves, Searcher

SHOWN = 5  # by a hint, and by the review
_LOST_TURN = 1.5  # an exchange must be this much better, since it brings the end no nearer
_ALIKE = 12  # moves looked at for each that is wanted; many differ only in where a blank goes
_HARD_ENDGAME, _COACH_ENDGAME = 900_000, 20_000_000  # effort
Ranking = Generator[None, None, list[ValuedMove]]


@challenging()
def hard(seen: Observation, rng: Random) -> Deciding:
    searcher = yield from Searcher.when_ready(seen)
    if is_endgame(seen):
        return (yield from Endgame(seen, searcher, _HARD_ENDGAME).ranked(1))[0].move
    return (yield from by_leave(seen, searcher, 1))[0].move


def advice(
    seen: Observation, played: TurnChoice | None = None
) -> Generator[None, None, tuple[list[ValuedMove], ValuedMove | None]]:
    """The best moves, best first, and one that was played on the same scale."""
    searcher = yield from Searcher.when_ready(seen)
    if not is_endgame(seen):
        best = [_across(seen, own) for own in (yield from by_leave(seen, searcher, SHOWN))]
        return best, _with_leave(seen, played, _worth_of_leaves(seen, searcher)) if played else None
    endgame = Endgame(seen, searcher, _COACH_ENDGAME)
    best = yield from endgame.ranked(SHOWN)
    own = next((option for option in best if option.move == played), None)
    return best, own or ((yield from endgame.valued(played)) if played else None)


def _across(seen: Observation, option: ValuedMove) -> ValuedMove:
    """People lay the first word across, where the board makes no difference."""
    move, board = option.move, seen.rules.board
    is_down = isinstance(move, Place) and move.tiles[0].row < move.tiles[-1].row
    if not (is_down and seen.board.is_empty and board == tuple(zip(*board, strict=True))):
        return option
    assert isinstance(move, Place)
    tiles = tuple(replace(tile, row=tile.column, column=tile.row) for tile in move.tiles)
    return replace(option, move=Place(tiles))


def _worth_of_leaves(seen: Observation, searcher: Searcher) -> dict[str, float]:
    """The searcher takes the rack for it."""
    rules, others = seen.rules, max(1, len(seen.playing) - 1)
    out = (
        IN_PLAY if seen.bag_size else rules.scoring_method * rules.rack_value(seen.unseen) / others
    )
    worth = searcher.take(seen.rack, out).tolist()
    return {searcher.part_of(seen.rack, part): own for part, own in enumerate(worth)}


def _with_leave(seen: Observation, move: TurnChoice, worth: dict[str, float]) -> ValuedMove:
    option = unvalued(seen, move)
    cost = _LOST_TURN * isinstance(move, Exchange)
    return replace(option, equity=option.score + worth[option.leave] - cost)


def _distinct(seen: Observation, moves: Moves, count: int) -> list[Place]:
    found: dict[object, Place] = {}
    for n in range(len(moves)):
        word = words_made(seen.rules, seen.board, tiles := moves.tiles(n))[0]
        # On an empty board the same word down is the same idea.
        where = "" if seen.board.is_empty else word.place
        found.setdefault((word.text, where, moves.kept(n)), Place(tiles))
        if len(found) == count:
            break
    return list(found.values())


def by_leave(seen: Observation, searcher: Searcher, count: int) -> Ranking:
    """By score and leave, best first; never none."""
    worth = _worth_of_leaves(seen, searcher)
    moves = yield from searcher.best(searcher.board(seen.board), 1 + _ALIKE * (count - 1))
    choices: list[TurnChoice] = [*_distinct(seen, moves, count)]
    # When the game could end for want of scoring before this seat moves again, it scores.
    if not (choices and seen.scoreless >= len(seen.playing)):
        leaves = (own for own in worth if 0 < len(seen.rack) - len(own) <= seen.can_exchange)
        for leave in sorted(leaves, key=lambda own: -worth[own])[: min(2, count)]:
            choices.append(Exchange("".join((Counter(seen.rack) - Counter(leave)).elements())))
    options = [_with_leave(seen, move, worth) for move in choices]
    options.sort(key=lambda option: -option.equity)
    if not len(moves):  # staying stuck is bad, but an exchange may cost more
        passing = _with_leave(seen, Pass(), worth)
        if not options or options[0].equity < passing.equity - 3 * seen.rules.rack_value(seen.rack):
            return [passing]
    return options[:count]
