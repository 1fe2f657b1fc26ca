"""The search is held to the rules themselves, by trying every way to lay a rack."""

from itertools import permutations, product
from random import Random

import pytest

from spacewar_arcade.games.words.api import legal_moves
from spacewar_arcade.games.words.rules import search
from spacewar_arcade.games.words.rules.board import (
    Tile,
    placement_fault,
    score_of,
    spelling_fault,
    words_made,
)
from tests.games.words.helpers import SMALL, match_of

ALPHABET = "AETÑ"


def by_brute_force(seen):
    rules, board, found = seen.rules, seen.board, {}
    racks = {part for n in range(1, len(seen.rack) + 1) for part in permutations(seen.rack, n)}
    for row, column, down in product(range(5), range(5), (0, 1)):
        line = [(row + n * down, column + n * (1 - down)) for n in range(5)]
        free = [square for square in line if not board.at(*square)]
        for rack in (rack for rack in racks if len(rack) <= len(free)):
            for letters in product(*(ALPHABET if tile == "*" else tile for tile in rack)):
                tiles = tuple(
                    Tile(*s, c, t == "*") for s, c, t in zip(free, letters, rack, strict=False)
                )
                if placement_fault(rules, board, tiles):
                    break
                words = words_made(rules, board, tiles)
                if not spelling_fault(words, seen.lexicon):
                    found[tiles] = score_of(rules, tiles, words)
    return found


@pytest.mark.parametrize("seed", range(6))
def test_it_lists_and_scores_just_what_the_rules_allow(write, monkeypatch, seed):
    rng = Random(seed)
    monkeypatch.setattr(search, "_BATCH", rng.choice([7, 12_000]))
    words = {"".join(rng.choices(ALPHABET, k=rng.randint(2, 5))) for _ in range(90)}
    write("some.txt", "\n".join(sorted(words)))
    board = [[rng.choice([0, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7]) for _ in range(5)] for _ in range(5)]
    board[2][2] = rng.randint(1, 7)
    rows = "".join(f"Row{n}={' '.join(map(str, row))}\n" for n, row in enumerate(board, 1))
    own = f"Alphabet={ALPHABET}\nLexicon=some\nDistribution=9 9 9 9 9\nValue=1 2 3 7 {seed % 2}\n"
    rules = write("some.ini", own + rows + SMALL)
    match = match_of(rules, ["AT*", "E**"], "".join(rng.choices(ALPHABET + "*", k=30)))
    listed = 0
    while match.to_act:
        seen = match.observe(min(match.to_act))
        moves = legal_moves(seen)
        assert sorted((move.tiles, score) for move, score in moves) == sorted(
            by_brute_force(seen).items()
        )
        if not moves:
            break
        listed += len(moves)
        match.play(seen.seat, rng.choice(moves)[0])
    assert listed > 20
