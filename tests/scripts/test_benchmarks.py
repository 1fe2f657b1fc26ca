"""The benchmarks that click their way to a screen still find it."""

import pytest

from scripts.benchmarks import extremes, many_mods

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("case", extremes._CASES)
def test_each_step_of_an_extreme_case_can_be_taken(launch, folder, case):
    fill, (small, _large), leading_up, timed = extremes._CASES[case]
    fill(folder, small)
    driver = launch()
    extremes._take(driver, leading_up)
    before = driver.texts()
    extremes._take(driver, timed)
    assert driver.texts() != before


def test_each_way_among_many_mods_leads_to_a_screen_of_its_own(launch):
    driver = launch()
    many_mods.remember(driver.home, bind="127.0.0.1", port=0)
    reached = set()
    for keys in many_mods.WAYS.values():
        driver.window.go_home()
        for key in keys:
            if key != "more" or key in driver.controls:  # A game's front is shown only once.
                driver.click(key)
            driver.until(lambda: type(driver.screen).__name__ != "WaitingScreen")
        reached.add((type(driver.screen), type(driver.top)))
    assert len(reached) == len(many_mods.WAYS)
