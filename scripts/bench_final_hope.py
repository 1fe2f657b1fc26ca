#!/usr/bin/env python3
"""Times the particle engine against arcade.particles, and Final Hope against one sprite.

Contestants take turns frame by frame at 1280×800, so that a busy machine slows both alike.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import bootstrap  # noqa: F401

from display import virtual_display
from driver import Driver
from spacewar_arcade.content.emitters import Emitter
from spacewar_arcade.games.final_hope.controls import TICK
from tour.final_hope import Hands

PARTICLES = 10_000
Frame = Callable[[], object]


def race(driver: Driver, frames: int, *contestants: Frame) -> list[list[float]]:
    """Each one's times in milliseconds, with the drawing finished and shown."""
    window = driver.window
    times: list[list[float]] = [[] for _contestant in contestants]
    for _frame in range(frames + 5):
        for own, frame in zip(times, contestants, strict=True):
            started = time.perf_counter()
            frame()
            window.ctx.finish()
            window.flip()
            own.append(1000 * (time.perf_counter() - started))
    return [own[5:] for own in times]


def report(name: str, ours: list[float], theirs: list[float]) -> None:
    def figures(times: list[float]) -> str:
        late = statistics.quantiles(times, n=100, method="inclusive")[98]
        return f"{statistics.median(times):.1f} ms (99%: {late:.1f})"

    ratio = statistics.median(ours) / statistics.median(theirs)
    print(f"{name}: {figures(ours)} against {figures(theirs)}, ratio {ratio:.2f}")


def particles(driver: Driver) -> None:
    """Both move, fade and draw 10,000 soft dots 8 pixels wide, all alive and in view throughout."""
    import arcade
    from arcade import particles as stock

    from spacewar_arcade.ui.particles import Particles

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

    report("10,000 particles", *race(driver, 60, ours, theirs))
    assert len(pool) == emitter.get_count() == PARTICLES


def levels(driver: Driver, seconds: int) -> None:
    """The autopilot plays from the start; its thinking is not timed, since a player does that."""
    import arcade

    from spacewar_arcade.games.final_hope.views.journey import Journey

    window = driver.window
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.append(arcade.Sprite(window.library.find("assets/images/night.jpg"), 2 / 3, 640, 400))

    def sprite() -> None:
        window.clear()
        sprites.draw()

    def game() -> None:
        window.on_update(TICK)
        window.paint()

    journey = Journey(window)
    for site in filter(None, map(journey.site, journey.shelf.missions)):
        journey.play(site)
        hands, world = Hands(driver), driver.screen.world
        times: list[list[float]] = [[], []]
        while not world.is_over and world.ticks < seconds / TICK:
            for _tick in range(60):
                hands.tick()
            for own, more in zip(times, race(driver, 8, game, sprite), strict=True):
                own += more
        hands.let_go()
        report(site.id, *times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20, help="of each level")
    seconds = parser.parse_args().seconds
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, PYGLET_AUDIO="silent")
        driver = Driver(Path(home), width=1280, height=800)
        driver.wait(10)  # until the notice about the sound device has gone
        particles(driver)
        levels(driver, seconds)
        driver.close()


if __name__ == "__main__":
    main()
