"""What a Mac does differently with a window, simulated."""

from itertools import pairwise
from random import Random

import pytest


def test_the_picture_fills_the_window_after_a_move_between_screens(launch, monkeypatch):
    from spacewar_arcade.ui.render.look import look

    window = launch().window

    def move_to_a_screen(ratio):
        monkeypatch.setattr(window, "get_pixel_ratio", lambda: ratio)
        monkeypatch.setattr(window, "get_framebuffer_size", lambda: (800 * ratio, 480 * ratio))
        window._on_internal_scale(ratio, 96 * ratio)
        window.dispatch_pending_events()

    monkeypatch.setattr(window, "get_size", lambda: (800, 480))
    for ratio in (1, 2, 1):
        frames = window.frames_drawn
        move_to_a_screen(ratio)
        window.draw(0)
        assert window.ctx.screen._viewport == (0, 0, 800 * ratio, 480 * ratio)
        assert look().scale == ratio
        assert window.frames_drawn == frames + 1


def test_a_macs_timer_gives_sixty_even_frames_a_second(launch, monkeypatch):
    import pyglet

    from spacewar_arcade.ui.internals import loop_interval

    class CocoaAlternateEventLoop(pyglet.app.EventLoop):
        pass

    window = launch().window
    now = 0.0
    clock = pyglet.clock.Clock(lambda: now)
    loop = CocoaAlternateEventLoop()
    frames = []
    monkeypatch.setattr(pyglet.app, "event_loop", loop)
    monkeypatch.setattr(pyglet.clock, "schedule_interval", clock.schedule_interval)
    monkeypatch.setattr(window, "on_update", lambda _seconds: None)
    monkeypatch.setattr(window, "draw", lambda _seconds: frames.append(now))
    window.set_update_rate(1 / 60)
    lateness = Random(1)
    for tick in range(1, 1202):
        now = tick * loop_interval(loop) + lateness.uniform(0, 0.002)
        clock.tick()
    assert len(frames) == 600
    gaps = [later - earlier for earlier, later in pairwise(frames)]
    assert gaps == pytest.approx([1 / 60] * 599, abs=0.002)


def test_frames_wait_for_the_screen_so_that_none_is_torn(launch):
    driver = launch()
    assert driver.window.vsync
    driver.press("F11")
    assert driver.window.vsync
