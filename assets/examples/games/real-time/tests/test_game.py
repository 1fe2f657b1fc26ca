from example_package import GAME
from example_package.rules import points_for


def test_a_coin_is_worth_more_than_a_second():
    assert points_for(coins=1, seconds_left=0) > points_for(coins=0, seconds_left=1)


def test_the_standard_round_has_time_for_each_coin():
    numbers = GAME.variant()
    assert numbers.seconds >= 2 * numbers.coins
