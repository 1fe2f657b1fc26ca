import numpy as np
import pytest

from spacewar_arcade.content.appearance.emitters import load_emitter
from spacewar_arcade.ui.render.particles import Particles


@pytest.fixture
def burst(write, library):
    def burst(text, **options):
        write("assets/emitters/mine.yaml", "count: 500\n" + text)
        particles = Particles(seed=1)
        particles.emit(load_emitter(library, "mine"), (0, 0), **options)
        return particles

    return burst


def test_angle_spread_and_velocity_make_a_fan(burst):
    particles = burst("time: 2\nvelocity: [10, 20]\nangle: 90\nspread: 40\n")
    particles.advance(1)
    at = particles.points()[:, :2] @ (1, 1j)
    assert (np.abs(at).min(), np.abs(at).max()) == pytest.approx((10, 20), abs=0.2)
    assert np.percentile(np.angle(at, deg=True), (0, 100)) == pytest.approx((70, 110), abs=1)


def test_gravity_pulls(burst):
    particles = burst("time: 2\nvelocity: 0\ngravity: [0, -100]\n")
    for _ in range(100):
        particles.advance(0.01)
    assert particles.points()[0, :2] == pytest.approx((0, -50), abs=1)


def test_colour_and_fade_follow_the_time_left(burst):
    particles = burst('time: 4\nvelocity: 0\ncolour: ["#f00", "#00f"]\nfade: 0.5\nglow: false\n')
    particles.advance(1)
    assert particles.points()[0, 3:] == pytest.approx((0.75, 0, 0.25, 1))
    particles.advance(2)
    assert particles.points()[0, 3:] == pytest.approx((0.125, 0, 0.375, 0.5))
    particles.advance(1)
    assert len(particles) == len(particles.points()) == 0


def test_a_stream_gives_its_count_each_second(burst):
    assert len(burst("time: 1\nvelocity: 0\n", seconds=0.1)) == 50
