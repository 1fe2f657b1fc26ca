"""The search is held to the rules themselves, by trying every way to lay a rack."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.api import legal_moves, make_setup
from spacewar_arcade.games.words.content.lexicons.word_list import MAX_BYTES
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.options import BOTS
from spacewar_arcade.games.words.rules.board import (
    Tile,
    placement_fault,
    score_of,
    spelling_fault,
    words_made,
)
from spacewar_arcade.games.words.rules.leave_estimates import estimate_leaves
from spacewar_arcade.games.words.search import searcher as searching
from spacewar_arcade.games.words.search import word_index
from spacewar_arcade.games.words.search.searcher import Searcher
from tests.games.words.helpers import SMALL, laid, match_of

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
                if not spelling_fault(rules, words, seen.lexicon):
                    found[tiles] = score_of(rules, tiles, words)
    return found


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_it_lists_and_scores_just_what_the_rules_allow(write, monkeypatch, seed):
    rng = Random(seed)
    monkeypatch.setattr(searching, "SLICE", rng.choice([7, 120_000]))
    words = {"".join(rng.choices(ALPHABET, k=rng.randint(2, 5))) for _ in range(90)}
    write("some.txt", "\n".join(sorted(words)))
    board = [[rng.choice([0, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7]) for _ in range(5)] for _ in range(5)]
    board[2][2] = rng.randint(1, 7)
    rows = "".join(f"Row{n}={' '.join(map(str, row))}\n" for n, row in enumerate(board, 1))
    own = f"Alphabet={ALPHABET}\nLexicon=some\nDistribution=9 9 9 9 9\nValue=1 2 3 7 {seed % 2}\n"
    rules = write("some.ini", own + rows + SMALL)
    match = match_of(
        rules, ["AT*", "E**"], "".join(rng.choices(ALPHABET + "*", k=30)), family=False
    )
    listed = 0
    while match.to_act:
        seen = match.observe(min(match.to_act))
        moves = legal_moves(seen)
        assert sorted((move.tiles, score) for move, score in moves) == sorted(
            by_brute_force(seen).items()
        )
        assert_the_best_are_found(seen, rng.randint(1, 6))
        if not moves:
            break
        listed += len(moves)
        match.play(seen.seat, rng.choice(moves)[0])
    assert listed > 20


def assert_the_best_are_found(seen, count):
    """Pruning must lose none of them, and equity must be what `Leaves` says."""
    searcher = Searcher.of(seen)
    leaves = seen.setup.leaves or estimate_leaves(seen.rules, seen.lexicon)
    searcher.set_rack(seen.rack)
    board = searcher.encode_board(seen.board)
    every, best = searcher.all_moves(board), finish(searcher.best_moves(board, count))
    wanted = sorted(every.found["equity"], reverse=True)[:count]
    assert best.found["equity"].tolist() == pytest.approx(wanted)
    for n in range(len(best)):
        tiles, leave = best.tiles(n), best.kept(n)
        assert sorted(leave + "".join(tile.on_rack for tile in tiles)) == sorted(seen.rack)
        score = score_of(seen.rules, tiles, words_made(seen.rules, seen.board, tiles))
        worth = leaves.worth(leave) if leave else 0
        assert best.found["equity"][n] == pytest.approx(score + worth)
        after, fresh = best.laid_on(board, n), searcher.encode_board(seen.board.plus(tiles))
        is_empty = fresh["letter"] < 0
        assert (after["letter"] == fresh["letter"]).all()
        assert all((after[f] == fresh[f])[is_empty].all() for f in ("allowed", "crossing"))


@pytest.mark.parametrize(
    ("rules", "rack_size"),
    [("classic", 7), ("grand", 7), ("x", 7), ("atoll", 9), ("spanish-club", 8)],
)
@pytest.mark.slow
def test_pruning_loses_no_best_move_in_real_games(rules, rack_size):
    setup = make_setup(Library(), rules)
    more_blanks = (*setup.rules.distribution[:-1], 5)
    own = setup.rules.model_copy(update={"rack_size": rack_size, "distribution": more_blanks})
    match = Match(GAME, replace(setup, rules=own), [Player("hard")] * 2, 3)
    while match.to_act:
        seen = match.observe(min(match.to_act))
        assert_the_best_are_found(seen, 1 + len(match.log) % 3)
        match.play(seen.seat, finish(BOTS["hard"](seen, Random(1))))
    assert match.state.ending


def test_a_rack_of_nine_is_laid_whole(write):
    words = write("w.txt", "at\nstrengths\n")
    match = match_of("classic", ["STRENGTH*", "A"], "AAA", words=words, rack_size=9)
    best, score = legal_moves(match.observe(0))[0]
    assert "".join(tile.letter for tile in best.tiles) == "STRENGTHS"
    match.play(0, best)
    assert match.state.scores[0] == score > 50


@pytest.mark.parametrize("blanks", range(7))
def test_any_number_of_blanks_spells_each_word_once_for_each_way(write, blanks):
    rng = Random(blanks)
    words = {"".join(rng.choices("AETZ", k=rng.randint(2, 7))) for _ in range(60)}
    rack = "AAETZTE"[blanks:] + "*" * blanks
    match = match_of("classic", [rack, "A"], "AAA", words=write("w.txt", "\n".join(sorted(words))))
    wanted = Counter()
    for word in words:
        for is_blank in product((False, True), repeat=len(word)):
            tiles = ["*" if blank else letter for letter, blank in zip(word, is_blank, strict=True)]
            if Counter(tiles) <= Counter(rack):
                wanted[word, is_blank] = 2 * len(word)  # Each tile may be on the centre, both ways.
    found = Counter(
        ("".join(tile.letter for tile in move.tiles), tuple(tile.blank for tile in move.tiles))
        for move, _ in legal_moves(match.observe(0))
    )
    assert found == wanted != Counter()


@pytest.mark.parametrize("is_down", [False, True])
def test_a_word_fills_the_last_line_of_the_largest_board(write, is_down):
    word = "COUNTERREVOLUTIONISTS"
    line = laid(20, 0, word)
    if is_down:
        line = tuple(replace(tile, row=tile.column, column=tile.row) for tile in line)
    match = match_of("grand", ["COSS", "A"], "AAA", line[2:-1], words=write("w.txt", word))
    [(move, score)] = legal_moves(match.observe(0))
    assert move.tiles == (*line[:2], line[-1])
    match.play(0, move)
    assert match.state.scores[0] == score == 16 * 26


@pytest.mark.parametrize("length", [4, 5, 9, 21])
def test_the_index_of_the_largest_list_is_under_150_megabytes(length):
    counts = [0] * 22
    counts[length] = MAX_BYTES // (length + 1)
    assert sum(array.nbytes for array in word_index._empty_index(counts)) < 150_000_000


def test_a_word_that_is_none_can_still_be_played_through(write):
    match = match_of("classic", ["SE", "A"], "AAA", laid(7, 7, "XQ"), words=write("w.txt", "ex"))
    assert [move.tiles for move, _ in legal_moves(match.observe(0))] == [laid(6, 7, "E")]


def test_the_games_parts_and_its_check_do_not_load_the_kernel():
    program = (
        "import sys; from spacewar_arcade.games.words import api, game, kinds; "
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
