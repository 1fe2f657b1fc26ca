"""A stop shows every choice that its author wrote."""

import pytest

from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.reader import load_campaign
from spacewar_arcade.games.spacewar.content.themes import load_theme

CAMPAIGN = """
name: Buoy
starts: [{race: harrier}]
wingmen: 0
stages: [{stops: [buoy]}, {missions: [ore-train]}]
rewards:
  strip: {name: Strip its plates, shields: 10}
  wave: {name: Wave and fly on}
  weld: {name: Weld the hull, repair: 30}
  twin: {hull: harrier}
  escort: {wingman: kiln}
  gun: {weapon: lance}
stops:
  buoy: {name: A buoy, offers: [strip, wave, OTHER], toll: 12}
"""


def test_a_choice_that_gives_nothing_is_offered_and_costs_no_toll(write, library):
    write("themes/frontier/campaigns/buoy.yaml", CAMPAIGN.replace("OTHER", "weld"))
    charter = load_campaign(library, "frontier", load_theme(library, "frontier"), "buoy")
    run = runs.travel(runs.begin(charter, 1), 0)
    assert run.offer == ("strip", "wave")
    assert runs.take(run, "wave").fleet[0].damage == 0
    assert runs.take(run, "strip").fleet[0].damage == 12


@pytest.mark.parametrize(
    ("other", "why"),
    [
        ("weld", "Nothing needs mending."),
        ("twin", "You have this already."),
        ("gun", "You have this already."),
        ("escort", "Your fleet is full."),
    ],
)
@pytest.mark.slow
def test_a_choice_of_no_use_shows_and_says_why(launch, write, other, why):
    write("themes/frontier/campaigns/buoy.yaml", CAMPAIGN.replace("OTHER", other))
    driver = launch()
    driver.open_game("spacewar", theme="frontier", campaign="buoy")
    driver.click("start")
    flow = driver.screen.flow
    flow.go(runs.travel(driver.screen.run, 0))
    assert driver.controls[f"reward-{other}"].disabled
    assert why in driver.reads()
    driver.click("reward-wave")
    driver.click("take")
    assert driver.screen.run.taken == ("wave",)
