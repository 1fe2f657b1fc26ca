"""The word game between computers. A host's word list decides, and a guest's only advises."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.parts.hosting import Hosting
from spacewar_arcade.games.words.api import legal_moves
from spacewar_arcade.games.words.content.lexicons import store
from spacewar_arcade.games.words.content.lexicons.source import installed_source
from spacewar_arcade.games.words.options import MOST_MINUTES, WordOptions
from spacewar_arcade.games.words.rules.board import EMPTY, is_square
from spacewar_arcade.games.words.rules.letters import LARGEST_RACK, LONGEST_TILE, MOST_LETTERS
from spacewar_arcade.games.words.rules.lexicon import LexiconName
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import MOST_PER_LETTER, PREMIUMS
from spacewar_arcade.games.words.rules.state import (
    SEATS,
    Move,
    Pass,
    Setup,
    Turn,
)
from spacewar_arcade.storage.problems import InputError, ProblemError

_MOST_TRIES = 20  # of a guest's bot in one turn; then it passes


@lru_cache(maxsize=4)
def _own_list(roots: tuple[Path, ...], theirs: LexiconName, usual: str) -> LexiconName:
    if store.ready(theirs):
        return theirs
    for name in (theirs.id, usual):
        with suppress(InputError, ProblemError):
            own = store.name_of(installed_source(Library(roots), name), theirs)
            return replace(own, stands_in=own != theirs)
    return replace(store.no_list(theirs.alphabet), long_tiles=theirs.long_tiles)


class WordHosting(Hosting[WordOptions, Setup, Move, Turn, Observation]):
    def is_out(self, seen: Observation, seat: int) -> bool:
        return seat not in seen.playing

    def is_valid_position(
        self, seen: Observation, events: Sequence[Turn], seats: int, is_due: bool
    ) -> bool:
        rules, size = seen.rules, seen.rules.board_size
        laid = [tile for turn in (*seen.turns, *events) for tile in turn.tiles]
        shown = [*filter(None, seen.racks), *(turn.rack + turn.returned for turn in seen.turns)]
        rows = (rules.board, seen.board.rows, *rules.board, *seen.board.rows)
        made = (word for turn in (*seen.turns, *events) for word in turn.words)
        named = [*seen.board.blanks, *(square for word in made for square in word.squares)]
        by_seat = (seen.racks, seen.rack_sizes, seen.scores, seen.setup.names)
        return (
            {len(values) for values in by_seat} == {seats}
            and seats in SEATS
            and {seen.to_move, seen.setup.first, *seen.playing, *seen.assisted} <= set(range(seats))
            and {len(row) for row in rows} == {size}
            and all(0 <= kind < len(PREMIUMS) for row in rules.board for kind in row)
            and rules.alphabet == seen.setup.lexicon.alphabet
            and 2 <= len(set(rules.alphabet)) == len(rules.alphabet) <= MOST_LETTERS
            and rules.long_tiles == seen.setup.lexicon.long_tiles
            and len(rules.long_tiles) <= MOST_LETTERS
            and all(2 <= len(tile) <= LONGEST_TILE for tile in rules.long_tiles)
            and 0 <= seen.setup.club.minutes <= MOST_MINUTES
            and len(seen.seconds) in (0, seats)
            and all(0 <= seconds < 1e9 for seconds in seen.seconds)
            and (not seen.may_challenge or any(turn.words for turn in seen.turns[-1:]))
            and len(rules.distribution) == len(rules.values) == len(rules.tiles)
            and all(0 <= n <= MOST_PER_LETTER for n in (*rules.distribution, *rules.values))
            and 0 <= seen.bag_size <= sum(rules.distribution)
            and all(0 <= count <= rules.rack_size for count in seen.rack_sizes)
            and all(len(turn.rack) <= LARGEST_RACK for turn in seen.turns)
            and len(seen.rack) == seen.rack_sizes[seen.seat]
            and set("".join(shown)) <= set(rules.tiles)
            and set("".join(seen.board.rows)) <= {*rules.alphabet, EMPTY}
            and all(is_square(rules, *t.square) and t.letter in set(rules.alphabet) for t in laid)
            and all(is_square(rules, *square) for square in named)
            and (not is_due or (bool(seen.rack) and seen.to_move == seen.seat in seen.playing))
        )

    def sent_setup(self, setup: Setup) -> Setup:
        return replace(setup, lexicon=replace(setup.lexicon, path="", loaded=None))

    def sent(self, seen: Observation) -> Observation:
        return replace(seen, setup=self.sent_setup(seen.setup))

    def received(self, library: Library, seen: Observation) -> Observation:
        setup = self.sent_setup(seen.setup)
        own = _own_list(library.roots, setup.lexicon, setup.rules.lexicon)
        return replace(seen, setup=replace(setup, lexicon=own))

    def fallback_move(self, seen: Observation, refused: Sequence[Move]) -> Move | None:
        if Pass() in refused:
            return None
        others = (move for move, _score in legal_moves(seen) if move not in refused)
        return next(others, Pass()) if len(refused) < _MOST_TRIES else Pass()
