from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from spacewar_arcade.engine import simulation
from spacewar_arcade.games.registry import TURN_GAMES


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_a_pool_is_no_larger_than_the_system_allows(monkeypatch, platform, workers):
    sizes = []

    def pool(size, mp_context):
        sizes.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr("os.cpu_count", lambda: 128)
    monkeypatch.setattr(simulation, "sys", SimpleNamespace(platform=platform), raising=False)
    monkeypatch.setattr(simulation, "ProcessPoolExecutor", pool)
    series = SimpleNamespace(play=lambda _bot, _seed, number: number)
    assert list(simulation.simulate_series(TURN_GAMES["hangman"], series, "easy", 20, 1)) == list(
        range(20)
    )
    assert sizes == [workers]
