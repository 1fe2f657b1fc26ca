"""Goes back to a turn of a finished or recorded game, and judges what was played."""

from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from spacewar_arcade.games.words.bots.expert import advice
from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove, unvalued
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.board import placement_fault, words_made
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Exchange, Pass, Place, Setup, Turn
from spacewar_arcade.games.words.search.dtypes import NEVER
from spacewar_arcade.games.words.search.searcher import Searcher

_ALIKE = 200  # moves looked at for the five that score most; many differ only in a blank


def position(setup: Setup, seats: int, before: Sequence[Turn], turn: Turn) -> Observation:
    """As the player of `turn` saw it. A record may give only a part of the rack."""
    rules, board = setup.rules, sheet.board_after(setup.rules, before)
    seats = max(2, seats)  # a record may stop before the second player is named
    out = {one.seat for one in before if one.kind == "resign"} - {turn.seat}
    others = [seat for seat in range(seats) if seat not in (turn.seat, *out)]
    unseen = max(0, sum(rules.distribution) - len(board.squares) - len(turn.rack))
    bag = max(0, unseen - (len(others) + 1) * rules.rack_size + len(turn.rack))
    sizes = {
        seat: min(rules.rack_size, (unseen + n) // len(others)) for n, seat in enumerate(others)
    } | {turn.seat: len(turn.rack)}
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
    """Whether the record leaves tiles of the rack out: it is short, though the bag is not empty."""
    others_hold = (len(seen.playing) - 1) * seen.rules.rack_size
    return len(seen.rack) < seen.rules.rack_size and len(seen.unseen) > others_hold


def tiles_not_on_rack(turn: Turn) -> str:
    """The tiles that a turn lays or exchanges, but that its rack lacks, if a rack is given."""
    if not turn.rack:
        return ""
    used = Counter(tile.on_rack for tile in turn.tiles) + Counter(turn.returned)
    return "".join((used - Counter(turn.rack)).elements())


def had_a_choice(setup: Setup, turns: Sequence[Turn], index: int) -> bool:
    """Whether a turn can be judged: the player had a choice, and the rack is known and sound."""
    turn, last = turns[index], turns[index - 1]
    if turn.kind not in sheet.CHOICES:
        return False
    if not 0 < len(turn.rack) <= setup.rules.rack_size or tiles_not_on_rack(turn):
        return False
    is_lost = turn.kind == "pass" and index > 0 and last.kind == "challenge" and not last.score
    return not is_lost or setup.club.challenge == "free"


def is_withdrawn(turns: Sequence[Turn], index: int) -> bool:
    return any(turn.kind == "withdrawal" for turn in turns[index + 1 : index + 2])


def as_turn(seen: Observation, option: ValuedMove) -> Turn:
    move, turn = option.move, Turn(seen.seat, option.move.kind, option.score, 0, seen.rack)
    if isinstance(move, Place):
        return replace(turn, tiles=move.tiles, words=words_made(seen.rules, seen.board, move.tiles))
    if isinstance(move, Exchange):
        return replace(turn, exchanged=len(move.tiles), returned=seen.rules.in_order(move.tiles))
    return turn


@dataclass(frozen=True)
class Verdict:
    seen: Observation
    best: Sequence[ValuedMove]
    played: ValuedMove | None  # None for an exchange of unknown tiles, or an illegal move
    missed: ValuedMove | None  # the best play of the whole rack, if none was made

    @property
    def lost(self) -> float:
        return max(0.0, round(self.best[0].equity - self.played.equity, 1)) if self.played else 0.0


def _choice(turn: Turn, is_withdrawn: bool) -> TurnChoice | None:
    if turn.kind == "exchange":
        return Exchange(turn.returned) if turn.returned else None
    return Place(turn.tiles) if turn.tiles and not is_withdrawn else Pass()


def judged(
    setup: Setup, seats: int, turns: Sequence[Turn], index: int
) -> Generator[None, None, Verdict]:
    """A move that was withdrawn counts as the pass that it came to."""
    seen = position(setup, seats, turns[:index], turns[index])
    choice = _choice(turns[index], is_withdrawn(turns, index))
    if isinstance(choice, Place) and placement_fault(setup.rules, seen.board, choice.tiles):
        choice = None
    best, played = yield from advice(seen, choice)
    verdict = Verdict(seen, best, played, None)
    return replace(verdict, missed=(yield from missed_play(seen, choice)) if verdict.lost else None)


def missed_play(
    seen: Observation, played: TurnChoice | None
) -> Generator[None, None, ValuedMove | None]:
    size = seen.rules.rack_size
    if len(seen.rack) < size or (isinstance(played, Place) and len(played.tiles) == size):
        return None
    searcher = yield from Searcher.when_ready(seen)
    searcher.take(seen.rack)[1:] = 2 * NEVER
    found = yield from searcher.best(searcher.board(seen.board), 1)
    return unvalued(seen, Place(found.tiles(0))) if len(found) else None


def by_score(seen: Observation, count: int) -> Generator[None, None, tuple[int, int, list[Turn]]]:
    """How many moves there are and the top score, of any words; and the top moves to suggest."""
    every, legal, top = Searcher(seen.rules, seen.lexicon), 0, 0
    every.take(seen.rack)
    for batch in every.batches(every.board(seen.board)):
        legal, top = legal + len(batch), int(np.max(batch.found["score"], initial=top))
        yield
    searcher, best = Searcher.of(seen), dict[tuple[str, str], Turn]()
    searcher.take(seen.rack)[:] = 0
    moves = yield from searcher.best(searcher.board(seen.board), _ALIKE)
    for n in range(len(moves)):
        turn = as_turn(seen, unvalued(seen, Place(moves.tiles(n))))
        # On an empty board the same word down is the same idea.
        best.setdefault(
            (turn.words[0].text, "" if seen.board.is_empty else turn.words[0].place), turn
        )
        if len(best) == count:
            break
    return legal, top, list(best.values())
