"""What every game, in every shipped variant, must do."""

import json
from importlib import import_module

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import play_out, think
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import ALL, ONLOOKER, IllegalMove, Player
from spacewar_arcade.engine.saves import load_match, save_match
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.storage.codec import from_json, to_json

# Each has VARIANTS (by name: players and options) and `secrets(match)`.
OWN = {game: import_module(f"tests.games.{game}.variants") for game in TURN_GAMES}
VARIANTS = [
    pytest.param(TURN_GAMES[game], *variant, id=f"{game}-{name}")
    for game, own in OWN.items()
    for name, variant in own.VARIANTS.items()
]
pytestmark = pytest.mark.parametrize(("game", "players", "options"), VARIANTS)


@pytest.fixture
def match(game, players, options):
    bots = [list(game.bots)[seat % len(game.bots)] for seat in range(players)]
    return Match(game, game.setups(Library(), players, options)[0], map(Player, bots), seed=5)


def bots_of(match):
    return [match.game.bot(player.bot) for player in match.players]


def next_move(match):
    seat = min(match.to_act)
    return seat, finish(think(match, seat, bots_of(match)[seat]))


def test_bots_finish_and_the_log_reproduces_the_state(match):
    outcome = play_out(match, bots_of(match))
    assert not match.to_act
    again, kind = (
        Match(match.game, match.setup, match.players, match.seed),
        match.game.rules.move_type,
    )
    for entry in match.log:
        again.play(entry.seat, from_json(kind, json.loads(json.dumps(to_json(kind, entry.move)))))
    assert (again.state, again.outcome, again.history(ALL)) == (
        match.state,
        outcome,
        match.history(ALL),
    )


def test_saving_and_loading_change_nothing(match, folder):
    while match.to_act and len(match.log) < 3:
        match.play(*next_move(match))
    save_match(match, folder / "match.json")
    loaded = load_match(match.game, folder / "match.json")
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


def test_changing_a_secret_changes_nothing_that_another_seat_sees(match):
    seat, twins = OWN[match.game.id].secrets(match)
    assert any(twin.state != twins[0].state for twin in twins)
    for who in (seat, ONLOOKER):
        views = [(twin.observe(who), twin.history(who)) for twin in twins]
        assert all(view == views[0] for view in views)
