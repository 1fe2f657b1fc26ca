"""What every game, in every shipped variant, must do."""

import json

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.bots import finish, play_out, think
from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.engine.match import Match, Player
from spacewar_arcade.engine.rules import ALL, IllegalMove
from spacewar_arcade.engine.saves import load_match, save_match
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.games.spacewar.themes import load_shelf

CROWD = {"race": "random", "teams": True, "pixel_perfect": True, "sentries": 1}
VARIANTS = [
    pytest.param(GAMES["spacewar"], players, {"theme": theme} | options, id=f"{theme}-{players}")
    for theme in load_shelf(Library()).playable
    for players, options in ((2, {"race": "random"}), (3, CROWD))
]
assert {variant.values[0].id for variant in VARIANTS} == set(GAMES), "add the new game's variants"
pytestmark = pytest.mark.parametrize(("spec", "players", "options"), VARIANTS)


@pytest.fixture
def match(spec, players, options):
    bots = [list(spec.bots)[seat % len(spec.bots)] for seat in range(players)]
    return Match(spec, spec.setups(Library(), players, options)[0], map(Player, bots), seed=5)


def bots_of(match):
    return [match.spec.bot(player.bot) for player in match.players]


def next_move(match):
    seat = min(match.to_act)
    return seat, finish(think(match, seat, bots_of(match)[seat]))


def test_bots_finish_and_the_log_reproduces_the_state(match):
    outcome = play_out(match, bots_of(match))
    assert not match.to_act
    again, kind = (
        Match(match.spec, match.setup, match.players, match.seed),
        match.spec.rules.move_type,
    )
    for entry in match.log:
        again.play(entry.seat, from_json(kind, json.loads(json.dumps(to_json(kind, entry.move)))))
    assert (again.state, again.outcome, again.history(ALL)) == (
        match.state,
        outcome,
        match.history(ALL),
    )


def test_saving_and_loading_change_nothing(match, folder):
    for _ in range(3):
        match.play(*next_move(match))
    save_match(match, folder / "match.json")
    loaded = load_match(match.spec, folder / "match.json")
    for name in ("id", "seed", "players", "setup", "state", "log"):
        assert getattr(loaded, name) == getattr(match, name)
    while match.to_act and len(match.log) < 12:
        match.play(*next_move(match))
        loaded.play(*next_move(loaded))
    assert loaded.state == match.state


def test_illegal_moves_change_nothing(match):
    seat, move = next_move(match)
    before = match.state
    for wrong in ((seat, None), (seat, "north"), (99, move), (-1, move)):
        with pytest.raises(IllegalMove):
            match.play(*wrong)
    assert (match.state, match.log) == (before, [])


def test_a_pending_move_is_a_secret(match):
    views = []
    for seed in range(4):
        twin = Match(match.spec, match.setup, match.players, seed, state=match.state)
        seat, move = next_move(twin)
        twin.play(seat, move)
        views.append((move, twin.observe(seat + 1), twin.history(seat + 1)))
    assert len({move for move, *_ in views}) > 1
    assert all(view[1:] == views[0][1:] for view in views)
