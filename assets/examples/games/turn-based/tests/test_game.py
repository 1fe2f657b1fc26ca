from example_package import GAME

from spacewar_arcade.kit import play_through


def test_every_match_can_be_saved_and_comes_to_an_end():
    for seed in range(20):
        assert len(play_through(GAME, seed=seed).scores) == 2


def test_the_normal_bot_beats_the_random_one():
    outcomes = [play_through(GAME, ["normal", "random"], seed=seed) for seed in range(20)]
    wins = [outcome for outcome in outcomes if outcome.winners == (0,)]
    assert len(wins) >= 15
