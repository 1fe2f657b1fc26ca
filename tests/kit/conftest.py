from contextlib import ExitStack

import pytest

from spacewar_arcade.workshop.new_game import new_game
from tests.support.packages import announce_in_place, follow_tutorial, on_search_path


@pytest.fixture
def use_sites():
    with ExitStack() as stack:
        yield lambda *sites: stack.enter_context(on_search_path(*sites))


@pytest.fixture
def four(tmp_path, use_sites):
    """The tutorial's game is installed. This is its package's folder."""
    project = announce_in_place(follow_tutorial(tmp_path))
    use_sites(project)
    return project / "game_four_in_a_row"


@pytest.fixture
def coins(tmp_path, use_sites):
    """The real-time example is installed. This is its package's folder."""
    project, _game_id = new_game(tmp_path, "Coin roll", is_real_time=True)
    use_sites(announce_in_place(project))
    return project / "game_coin_roll"
