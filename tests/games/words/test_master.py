"""The simulating bot, and the endgame search against one that tries everything."""

from dataclasses import replace
from importlib import import_module
from random import Random

import numpy as np
import pytest

from spacewar_arcade.api import Library, Match, Player, play_out
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.api import Pass, legal_moves, make_setup
from spacewar_arcade.games.words.bots import endgame as endgames
from spacewar_arcade.games.words.bots import likely_racks
from spacewar_arcade.games.words.bots.endgame import Endgame
from spacewar_arcade.games.words.bots.expert import rank_moves
from spacewar_arcade.games.words.bots.rollouts import Rollouts
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.options import BOTS
from spacewar_arcade.games.words.rules.leaves import Leaves
from spacewar_arcade.games.words.rules.turns import RULES
from spacewar_arcade.games.words.search.searcher import Searcher
from tests.games.words.helpers import laid, match_of, place


@pytest.fixture
def quick(monkeypatch):
    master = import_module(BOTS["master"].__module__)
    monkeypatch.setattr(master, "EFFORT", 3_000_000)
    monkeypatch.setattr(master, "_ENDGAME_EFFORT", 1_000_000)


def played_until(rules, seed, is_there):
    match = Match(GAME, make_setup(Library(), rules), [Player("hard")] * 2, seed)
    while match.to_act and not is_there(match.state):
        seat = min(match.to_act)
        match.play(seat, finish(BOTS["hard"](match.observe(seat), Random(1))))
    return match


def by_the_rules(state):
    """The best final spread for the seat to move."""
    seat = state.to_move
    moves = [Pass(), *(move for move, _ in legal_moves(RULES.observe(state, seat)))]
    afters = (RULES.play(state, seat, move, Random(0))[0] for move in moves)
    return max(
        after.scores[seat] - after.scores[1 - seat] if after.ending else -by_the_rules(after)
        for after in afters
    )


@pytest.mark.parametrize("seed", range(8))
def test_a_small_endgame_is_solved_exactly(write, seed):
    rng = Random(seed)
    words = {"".join(rng.choices("ATEZ", k=rng.randint(2, 3))) for _ in range(11)}
    racks = ["".join(rng.choices("ATEZ", k=size)) for size in (3, 2)]
    listed = write("w.txt", "\n".join(sorted(words)))
    match = match_of(
        "tiny", racks, "", laid(2, 1, min(words)), words=listed, scoring_method=1 + seed % 2
    )
    seen = match.observe(0)
    endgame = Endgame(seen, Searcher.of(seen), 10**9)
    best = finish(endgame.ranked(2))
    assert (best[0].equity, endgame.is_exact) == (by_the_rules(match.state), True)
    assert finish(endgame.valued(best[-1].move)).equity == best[-1].equity


def test_as_many_moves_as_are_asked_for_are_ranked_with_no_effort_to_spare():
    match = played_until("classic", 5, lambda state: not state.bag)
    seen = match.observe(min(match.to_act))
    assert len(finish(Endgame(seen, Searcher.of(seen), effort=1).ranked(50))) == 50


def value_by_the_rules(state, move):
    after = RULES.play(state, 0, move, Random(0))[0]
    return after.scores[0] - after.scores[1] if after.ending else -by_the_rules(after)


@pytest.mark.slow
def test_a_narrow_search_calls_a_value_proved_only_if_it_is_right(write, monkeypatch):
    monkeypatch.setattr(endgames, "_RUNS", [(50,), (50, 2, 2)])
    verdicts = set()
    for seed in range(12):
        rng = Random(seed)
        words = {"".join(rng.choices("ATEZ", k=rng.randint(2, 3))) for _ in range(9)}
        racks = ["".join(rng.choices("ATEZ", k=3)) for _ in range(2)]
        listed = write(f"w{seed}.txt", "\n".join(sorted(words)))
        match = match_of("tiny", racks, "", laid(2, 1, min(words)), words=listed)
        seen = match.observe(0)
        for option in finish(Endgame(seen, Searcher.of(seen), 10**9).ranked(4)):
            is_right = option.equity == value_by_the_rules(match.state, option.move)
            verdicts.add((option.is_proved, is_right))
    assert verdicts == {(True, True), (False, True), (False, False)}


def test_a_proof_allows_for_a_reply_that_the_family_filter_hides(write):
    words = write("w.txt", "hit\nhi\nit\nshit\ntz")
    match = match_of("classic", ["ZQ", "S"], "", laid(7, 6, "HIT"), words=words)
    best = finish(rank_moves(match.observe(0)))[0][0]
    unfiltered = replace(match.state, setup=replace(match.state.setup, family_filter=False))
    assert (best.equity, best.is_proved) == (value_by_the_rules(unfiltered, best.move), True)
    assert best.equity < value_by_the_rules(match.state, best.move)


def test_a_game_played_forward_is_one_that_the_rules_would_play():
    match = played_until("classic", 5, lambda state: len(state.turns) == 6)
    seen, state = match.observe(0), match.state
    searcher, option = Searcher.of(seen), finish(rank_moves(seen))[0][0]
    deal = np.array([searcher.encode_tiles(state.racks[1] + state.bag)], np.int8)
    rollouts = Rollouts(seen, searcher, deal)
    trial = rollouts.trial(option)
    assert finish(rollouts.play([trial], 1, 10**9)) == 1
    match.play(0, option.move)
    reply = finish(rank_moves(match.observe(1)))[0][0]
    match.play(1, reply.move)
    answer = finish(rank_moves(match.observe(0)))[0][0]
    assert trial.outcomes["gain"][0, :2].tolist() == pytest.approx([answer.equity, reply.equity])


def test_a_rack_that_would_have_played_better_is_thought_unlikely():
    match = match_of("classic", ["ZATVVWU", "EEIIOOU"], make_setup(Library()).rules.full_bag)
    match.play(0, place(7, 7, "AT"))  # with a Z, ZA or more would have been played
    seen = match.observe(1)
    searcher = Searcher.of(seen)
    deals = finish(likely_racks.make_deals(seen, searcher, np.random.default_rng(1), 2000))
    dear = np.isin(deals, searcher.encode_tiles("ZXJKFHYW"))
    assert dear[:, :5].mean() < 0.7 * dear[:, 7:].mean()


def test_master_blocks_the_only_way_to_lose(write):
    # TZ scores most, but lets the other get rid of the Q with QAT.
    words = write("w.txt", "at\nbat\nqat\ntz")
    match = match_of("classic", ["BZ", "Q"], tiles=laid(7, 9, "AT"), words=words)
    counts = [*match.setup.rules.distribution]
    counts[match.setup.rules.tiles.index("Q")] += 1
    rules = match.setup.rules.model_copy(update={"distribution": tuple(counts), "rack_size": 2})
    setup = replace(match.setup, rules=rules, leaves=Leaves("", {}))
    match.state = replace(match.state, setup=setup, bag="Q", scores=(0, 8))
    seen = match.observe(0)
    assert finish(BOTS["hard"](seen, Random(1))) == place(8, 10, "Z")
    assert finish(BOTS["master"](seen, Random(1))) != place(8, 10, "Z")


@pytest.mark.parametrize("players", [2, 3])
def test_a_seed_repeats_a_game(quick, players):
    def game():
        setup = make_setup(Library(), "quick", players)
        match = Match(GAME, setup, [Player("master")] * players, 8)
        play_out(match, [BOTS["master"]] * players)
        return match.state.turns

    turns = game()
    assert turns == game()
    assert sum(bool(turn.tiles) for turn in turns) > 4
