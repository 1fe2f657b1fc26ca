"""Challenges, clocks and strict exchanges, in the rules, in bots, in GCG and at a host."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from spacewar_arcade.api import Library, Match, Player, play_out
from spacewar_arcade.engine import replays
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.rules import HUMAN, IllegalMove
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.words.api import Challenge, Club, Exchange, Pass, legal_moves, make_setup
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.options import BOTS, WordOptions
from spacewar_arcade.games.words.review.gcg import read_gcg
from spacewar_arcade.games.words.review.gcg_writer import write_gcg
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.net.hosting import referee
from tests.games.words.helpers import laid, match_of, place

BAG = "EIOUNRSL" * 2


def at_club(racks=("CATZ", "DOGS"), bag=BAG, **club):
    match = match_of("classic", racks, bag, rack_size=4)
    setup = replace(match.setup, club=Club(**club))
    seconds = (0.0,) * len(racks) * ("minutes" in club)
    state = replace(match.state, setup=setup, seconds=seconds)
    return Match(GAME, setup, [HUMAN] * len(racks), 1, state=state)


def lines(match):
    return [(turn.seat, turn.kind, turn.score) for turn in match.state.turns]


def test_a_challenged_word_that_is_none_leaves_no_trace_but_its_lines():
    match = at_club(challenge="five")
    before = match.state
    match.play(0, place(7, 7, "ZTC"))
    match.play(1, Challenge())
    assert lines(match) == [(0, "place", 28), (0, "withdrawal", -28)]
    after = match.state
    assert (after.board, after.racks, after.scores) == (before.board, before.racks, (0, 0))
    assert (Counter(after.bag), after.to_move, after.scoreless) == (Counter(BAG), 1, 1)
    assert [turn.rack for turn in match.observe(1).turns] == ["", ""]


@pytest.mark.parametrize(
    ("rule", "more", "to_move"),
    [
        ("free", [(0, "challenge", 0)], 1),
        ("five", [(0, "challenge", 5)], 1),
        ("turn", [(0, "challenge", 0), (1, "pass", 0)], 0),
    ],
)
def test_what_a_wrong_challenge_costs(rule, more, to_move):
    match = at_club(challenge=rule)
    match.play(0, place(7, 7, "CAT"))
    match.play(1, Challenge())
    assert (lines(match)[1:], match.state.to_move, match.state.passes) == (more, to_move, 0)
    with pytest.raises(IllegalMove, match="no move to challenge"):
        match.play(to_move, Challenge())


def test_a_word_that_nobody_challenged_stands_and_a_casual_game_has_no_challenges():
    match = at_club(challenge="turn")
    match.play(0, place(7, 7, "ZTC"))
    match.play(1, Pass())
    assert (match.state.scores, match.state.may_challenge) == ((28, 0), False)
    casual = at_club()
    with pytest.raises(IllegalMove, match="not in the word list"):
        casual.play(0, place(7, 7, "ZTC"))
    casual.play(0, place(7, 7, "CAT"))
    with pytest.raises(IllegalMove):
        casual.play(1, Challenge())


@pytest.mark.parametrize(
    ("word", "answer", "ending", "scores"),
    [
        ("CAT", Pass(), "played_out", (16, -6)),
        ("CAT", Challenge(), "played_out", (21, -6)),
        ("TCA", Pass(), "played_out", (16, -6)),
        ("TCA", Challenge(), None, (0, 0)),
    ],
)
def test_playing_out_waits_for_an_answer(word, answer, ending, scores):
    match = at_club(("CAT", "DOGS"), "", challenge="five")
    match.play(0, place(7, 7, word))
    assert (match.outcome, match.observe(1).racks[0]) == (None, None)
    with pytest.raises(IllegalMove, match="let it stand"):
        match.play(1, place(7, 10, "S"))
    match.play(1, answer)
    assert (match.state.ending, match.state.scores) == (ending, scores)


def test_a_word_being_laid_is_not_judged_where_it_can_be_challenged():
    for word in ("CAT", "ZTC"):
        draft = PendingMove(at_club(challenge="free").observe(0))
        draft.lay_all(laid(7, 7, word))
        assert (draft.verdict.fault, draft.verdict.words[0][1]) == (None, None)


@pytest.mark.parametrize("bot", BOTS)
def test_bots_challenge_words_that_are_none_and_the_strong_ones_no_others(bot):
    def challenges(word):
        match = at_club(("CATZ", "DOGS"), "", challenge="turn")
        match.play(0, place(7, 7, word))
        moves = (finish(BOTS[bot](match.observe(1), Random(n))) for n in range(tries))
        return sum(move == Challenge() for move in moves)

    tries = 12 if bot in ("easy", "normal") else 1
    assert challenges("CAT") == 0 < challenges("ZTC")


@pytest.mark.parametrize(("seconds", "penalty"), [(60, 0), (60.1, 10), (120, 10), (121, 20)])
def test_each_minute_begun_past_the_clock_costs_ten(seconds, penalty):
    table = LocalTable(match := at_club(minutes=1))
    table.hand_over()
    table.spend(seconds)
    table.play(Pass())
    table.hand_over()
    table.play(Pass())
    assert [line for line in lines(match) if line[1] == "time"] == [(0, "time", -penalty)] * bool(
        penalty
    )


def test_a_host_times_a_guest_whatever_the_move_says(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(referee, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    host = referee.Referee(at_club(minutes=1))
    now[0] += 42
    host.play(0, Exchange("Z", seconds=1))
    assert json.loads(*host.positions(1))["observation"]["seconds"] == [42, 0]


def test_a_strict_exchange_needs_a_full_rack_in_the_bag():
    with pytest.raises(IllegalMove, match="full rack"):
        at_club(bag="EIO", full_bag=True).play(0, Exchange("Z"))
    for match in (at_club(bag="EIOU", full_bag=True), at_club(bag="EIO")):
        match.play(0, Exchange("Z"))
        assert lines(match) == [(0, "exchange", 0)]
    for bot in BOTS.values():
        seen = at_club(("QZVV", "DOGS"), "EIO", full_bag=True).observe(0)
        assert finish(bot(seen, Random(1))) == Pass()


@pytest.mark.parametrize("rule", ["free", "five", "turn"])
def test_a_club_game_goes_through_gcg_and_a_replay(write, rule):
    def bluffer(seen, rng):
        if seen.may_challenge and rng.random() < 0.5:
            return Challenge()
        if seen.must_answer or not (moves := legal_moves(seen)):
            return Pass()
        tiles = moves[0][0].tiles
        jumbled = (
            replace(a, letter=b.letter, blank=b.blank)
            for a, b in zip(tiles, tiles[::-1], strict=True)
        )
        return replace(
            moves[0][0], tiles=tuple(jumbled) if rng.random() < 0.3 else tiles, seconds=25
        )

    setup = make_setup(Library(), "classic", club=Club(rule, 1, True))
    match = Match(GAME, setup, [HUMAN, Player("hard")], 2)
    play_out(match, [bluffer, BOTS["hard"]])
    assert {"withdrawal", "challenge", "time"} <= {turn.kind for turn in match.state.turns}
    record = read_gcg(write("g.gcg", write_gcg(setup, "AB", match.state.turns)), setup.rules)
    ordered = [
        replace(t, rack=setup.rules.in_order(t.rack), returned=setup.rules.in_order(t.returned))
        for t in match.state.turns
    ]
    assert (list(record.turns), record.club) == (ordered, setup.club)
    assert replays.replay_text_of(match)


def test_one_switch_sets_them_all_and_follows_them():
    club = WordOptions.of({"club": True})
    assert (club.challenge, club.clock, club.full_bag, club.club) == ("five", 25, True, True)
    assert WordOptions.of({"club": True, "challenge": "Turn"}).challenge == "turn"
    assert (club.but(clock=0).club, club.but(clock=10).club) == (False, True)
    assert club.but(club=False) == WordOptions()
    assert WordOptions.model_validate(club.model_dump()).club


def test_a_word_that_was_withdrawn_is_not_laid_again():
    match = at_club(challenge="free")
    draft = PendingMove(match.observe(0))
    draft.lay_all(laid(7, 7, "ZTC"))
    for seat, move in ((0, place(7, 7, "ZTC")), (1, Challenge()), (1, Pass())):
        match.play(seat, move)
    draft.follow(match.observe(0))
    assert draft.tiles == ()
