"""Goes back to a turn of a finished or recorded game, and judges what was played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.bots.endgame import is_endgame
from spacewar_arcade.games.words.bots.expert import rank_moves
from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove, scored_move
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.board import placement_fault, words_made
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place, Setup, Turn
from spacewar_arcade.games.words.search.dtypes import NEVER
from spacewar_arcade.games.words.search.searcher import Searcher

_CANDIDATES = 200  # moves looked at for the five that score most; many differ only in a blank


def position_before(setup: Setup, seats: int, before: Sequence[Turn], turn: Turn) -> Observation:
    """Rebuilds the position that the player of `turn` saw. The rack may be known only in part."""
    rules = setup.rules
    board = sheet.board_after(rules, before)
    seats = max(2, seats)  # A record may stop before the second player is named.
    resigned = {earlier.seat for earlier in before if earlier.kind == "resign"}
    others = [seat for seat in range(seats) if seat != turn.seat and seat not in resigned]
    # A faulty record may use more tiles than there are.
    unseen = max(0, sum(rules.distribution) - len(board.squares) - len(turn.rack))
    # While the bag has tiles all racks are full, including one that is recorded only in part.
    on_racks = len(others) * rules.rack_size + (rules.rack_size - len(turn.rack))
    bag = max(0, unseen - on_racks)
    sizes = {turn.seat: len(turn.rack)}
    for n, seat in enumerate(others):
        # Adding `n` shares out the remainder, a tile each to the last seats.
        sizes[seat] = min(rules.rack_size, (unseen + n) // len(others))
    passes, scoreless = sheet.streaks(before)
    return Observation(
        seat=turn.seat,
        setup=setup,
        board=board,
        racks=tuple(turn.rack if seat == turn.seat else None for seat in range(seats)),
        rack_sizes=tuple(sizes.get(seat, 0) for seat in range(seats)),
        bag_size=bag,
        scores=sheet.totals(seats, before),
        to_move=turn.seat,
        turns=tuple(before),
        passes=passes,
        scoreless=scoreless,
        playing=tuple(sorted(sizes)),
        assisted=(),
        ending=None,
        outcome=None,
    )


def is_partial(seen: Observation) -> bool:
    """Tells whether the recorded rack is short although the bag is not empty."""
    others_hold = (len(seen.playing) - 1) * seen.rules.rack_size
    return len(seen.rack) < seen.rules.rack_size and len(seen.unseen) > others_hold


def tiles_not_on_rack(turn: Turn) -> str:
    """Returns the tiles that a turn lays or exchanges but its rack lacks, if it gives a rack."""
    if not turn.rack:
        return ""
    used = Counter(tile.on_rack for tile in turn.tiles) + Counter(turn.returned)
    return "".join((used - Counter(turn.rack)).elements())


def had_a_choice(setup: Setup, turns: Sequence[Turn], index: int) -> bool:
    """Tells whether a turn can be judged: the player had a choice, and the rack is sound."""
    turn = turns[index]
    if turn.kind not in sheet.CHOICES:
        return False
    if not 0 < len(turn.rack) <= setup.rules.rack_size or tiles_not_on_rack(turn):
        return False
    return setup.club.challenge == "free" or not _is_forfeited(turns, index)


def _is_forfeited(turns: Sequence[Turn], index: int) -> bool:
    """Tells whether a turn is one that a challenge cost: a pass after one that gave no points."""
    if index == 0 or turns[index].kind != "pass":
        return False
    previous = turns[index - 1]
    return previous.kind == "challenge" and not previous.score


def is_withdrawn(turns: Sequence[Turn], index: int) -> bool:
    return index + 1 < len(turns) and turns[index + 1].kind == "withdrawal"


def as_turn(seen: Observation, option: ValuedMove) -> Turn:
    move = option.move
    turn = Turn(seen.seat, move.kind, option.score, total=0, rack=seen.rack)
    if isinstance(move, Place):
        return replace(turn, tiles=move.tiles, words=words_made(seen.rules, seen.board, move.tiles))
    if isinstance(move, Exchange):
        return replace(turn, exchanged=len(move.tiles), returned=seen.rules.in_order(move.tiles))
    return turn


@dataclass(frozen=True)
class TurnVerdict:
    seen: Observation
    best: Sequence[ValuedMove]
    played: ValuedMove | None  # None for an exchange of unknown tiles, or an illegal move
    missed: ValuedMove | None  # the best play of the whole rack, if none was made

    @property
    def lost(self) -> float:
        """Returns how much less equity the move had than the best one."""
        if not self.played:
            return 0.0
        return max(0.0, round(self.best[0].equity - self.played.equity, 1))

    @property
    def is_unproved_endgame(self) -> bool:
        """Tells whether `lost` is only an estimate of what the move cost by the game's end."""
        compared = [*self.best, self.played] if self.played else self.best
        return is_endgame(self.seen) and not all(option.is_proved for option in compared)


def _choice(turn: Turn, is_withdrawn: bool) -> TurnChoice | None:
    if turn.kind == "exchange":
        return Exchange(turn.returned) if turn.returned else None
    return Place(turn.tiles) if turn.tiles and not is_withdrawn else Pass()


def judge_turn(setup: Setup, seats: int, turns: Sequence[Turn], index: int) -> Steps[TurnVerdict]:
    """Judges one turn. A move that was withdrawn counts as a pass."""
    seen = position_before(setup, seats, turns[:index], turns[index])
    choice = _choice(turns[index], is_withdrawn(turns, index))
    if isinstance(choice, Place) and placement_fault(setup.rules, seen.board, choice.tiles):
        choice = None
    best, played = yield from rank_moves(seen, choice)
    verdict = TurnVerdict(seen, best, played, missed=None)
    if not verdict.lost:
        return verdict
    missed = yield from missed_play(seen, choice)
    return replace(verdict, missed=missed)


def missed_play(seen: Observation, played: TurnChoice | None) -> Steps[ValuedMove | None]:
    """Finds the best play of the whole rack, if there was one and the player made none."""
    size = seen.rules.rack_size
    if len(seen.rack) < size or (isinstance(played, Place) and len(played.tiles) == size):
        return None
    searcher = yield from Searcher.when_ready(seen)
    leave_values = searcher.set_rack(seen.rack)
    # Part 0 keeps nothing. All others are put far below the search's bar, which is NEVER.
    leave_values[1:] = 2 * NEVER
    found = yield from searcher.best_moves(searcher.encode_board(seen.board), count=1)
    return scored_move(seen, Place(found.tiles(0))) if len(found) else None


@dataclass(frozen=True)
class ScoreRanking:
    legal_moves: int
    top_score: int  # of any word, even one that the family filter hides
    suggestions: list[Turn]


def by_score(seen: Observation, count: int) -> Steps[ScoreRanking]:
    """Ranks the moves by score alone, and suggests the `count` best."""
    unfiltered = Searcher(seen.rules, seen.lexicon)
    unfiltered.set_rack(seen.rack)
    legal = 0
    top = 0
    for batch in unfiltered.batches(unfiltered.encode_board(seen.board)):
        legal += len(batch)
        top = int(np.max(batch.found["score"], initial=top))
        yield
    searcher = Searcher.of(seen)
    leave_values = searcher.set_rack(seen.rack)
    leave_values[:] = 0  # Only the score counts.
    best: dict[tuple[str, str], Turn] = {}
    moves = yield from searcher.best_moves(searcher.encode_board(seen.board), _CANDIDATES)
    for n in range(len(moves)):
        turn = as_turn(seen, scored_move(seen, Place(moves.tiles(n))))
        # On an empty board the same word down is the same idea.
        word = turn.words[0]
        where = "" if seen.board.is_empty else word.place
        best.setdefault((word.text, where), turn)
        if len(best) == count:
            break
    return ScoreRanking(legal_moves=legal, top_score=top, suggestions=list(best.values()))
