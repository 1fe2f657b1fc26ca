"""The launcher and the menu of tables stay usable with any number of games."""

import pytest

from spacewar_arcade.games.registry import INFOS
from tests.support.packages import announce


@pytest.mark.parametrize("count", [1, 3, 12])
@pytest.mark.parametrize("size", [(800, 480), (1280, 800)])
def test_every_card_is_reached_and_no_text_is_cut(four, tmp_path, use_sites, launch, count, size):
    copies = {f"copy-{number}": "game_four_in_a_row:GAME" for number in range(count - 1)}
    announce(tmp_path / "site", "copies", copies)
    use_sites(tmp_path / "site")
    width, height = size
    driver = launch(width=width, height=height, language="de")
    reached = set()
    for _page in INFOS:
        reached |= {key.removeprefix("play-") for key in driver.controls if key.startswith("play-")}
        assert [text.text for text in driver.texts() if text.cut] == []
        if "cards-right" not in driver.controls or driver.controls["cards-right"].disabled:
            break
        driver.click("cards-right")
    assert len(reached) == 5 + count

    driver.click("friend")
    last = driver.controls["host-four-in-a-row"]
    last.reveal(last.rect)
    assert 0 < last.rect.bottom < last.rect.top < driver.window.area.top
