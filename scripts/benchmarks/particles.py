"""Our particles against Arcade's: 10,000 soft dots 8 pixels wide that move and fade in view."""

import random
from pathlib import Path

from scripts.benchmarks.frames import TICK, report, timed
from spacewar_arcade.content.appearance.emitters import Emitter
from tests.support.driver import Driver

PARTICLES = 10_000


def run(home: Path) -> None:
    driver = Driver(home, width=1280, height=800)
    import arcade
    from arcade import particles as stock

    from spacewar_arcade.ui.render.particles import Particles

    window, middle = driver.window, (640, 400)
    pool = Particles(1)
    pool.emit(Emitter(count=PARTICLES, time=(9, 9), velocity=(0, 300), size=(8, 8)), middle)
    dot = arcade.make_soft_circle_texture(8, arcade.color.WHITE)

    def stock_particle(_emitter: stock.Emitter) -> stock.Particle:
        velocity = arcade.math.rand_vec_magnitude(random.uniform(0, 360), 0, 300 * TICK)
        return stock.FadeParticle(dot, velocity, 9)

    emitter = stock.Emitter(middle, stock.EmitBurst(PARTICLES), stock_particle)

    def ours() -> None:
        window.clear()
        pool.advance(TICK)
        window.drawing.begin(window.get_framebuffer_size(), 1)
        window.drawing.dots(pool.points())

    def theirs() -> None:
        window.clear()
        emitter.update()
        emitter.draw()  # type: ignore[no-untyped-call]

    pairs = [(timed(driver, ours), timed(driver, theirs)) for _frame in range(65)][5:]
    report("10,000 particles", *map(list, zip(*pairs, strict=True)))
    assert len(pool) == emitter.get_count() == PARTICLES
    driver.close()
