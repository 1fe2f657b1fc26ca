"""The three daily challenges keep their seeds, and find their days among the stored results."""

from datetime import date

import pytest

from spacewar_arcade.games.battleships.info import DAILY_SEA
from spacewar_arcade.games.final_hope.info import DAILY_RUN as FINAL_HOPE_RUN
from spacewar_arcade.games.spacewar.campaign.daily import DAILY_RUN as SPACEWAR_RUN
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.scores import Result

DAY = date(2027, 1, 4)
NEXT_DAY = date(2027, 1, 5)


def test_a_date_gives_the_seeds_that_were_released():
    assert DAILY_SEA.seed(DAY) == "2027-01-04"
    assert SPACEWAR_RUN.seed(DAY) == 20270104
    assert FINAL_HOPE_RUN.seed(DAY) == 739985


@pytest.mark.parametrize(
    ("challenge", "game", "daily", "others"),
    [
        (DAILY_SEA, "battleships", ("daily", DAY, {}), [("standard/classic", DAY, {})]),
        (
            SPACEWAR_RUN,
            "spacewar-campaign",
            ("frontier/expedition", NEXT_DAY, {"daily": "2027-01-04"}),
            [("frontier/expedition", DAY, {"daily": None}), ("a/b", DAY, {"daily": "soon"})],
        ),
        (
            FINAL_HOPE_RUN,
            "final-hope",
            ("mode/daily/2027-01-04", NEXT_DAY, {}),
            [("mode/endless", DAY, {}), ("2027-01-04", DAY, {}), ("mode/daily/soon", DAY, {})],
        ),
    ],
)
def test_a_result_counts_for_the_day_of_its_challenge(challenge, game, daily, others):
    scores = Home().scores
    for n, (variant, finished, detail) in enumerate([daily, *others, daily]):
        scores.record([Result(f"m{n}", 0, game, variant, n, True, finished, detail=detail)])
    days = challenge.results_by_day(scores)
    assert list(days) == [DAY]
    assert [result.points for result in days[DAY]] == [0, len(others) + 1]
