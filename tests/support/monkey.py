"""Sends seeded random clicks, keys, text, controller moves and resizes to every screen.

It starts from each stop of the tour in turn, and after each spell checks that there is a way out.
With `--two-copies`, a second process has the same home open, and the two take turns.
"""

import argparse
import gc
import multiprocessing
import os
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from itertools import chain, islice
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from spacewar_arcade.content.translation import catalog_cache
from spacewar_arcade.storage.folders import Folders
from tests.support.display import virtual_display
from tests.support.driver import LEFT, RIGHT, Driver
from tests.support.fence import fenced
from tests.support.gamepad import AXES, BUTTONS, Gamepad
from tests.support.tour import Leg, legs

_Tally = tuple[Counter[str], int]  # the events by screen, and the number of failures

_KEYS = (
    "ENTER " * 6
    + "TAB SPACE LEFT RIGHT UP DOWN " * 3
    + "ESCAPE BACKSPACE DELETE HOME END PAGEUP PAGEDOWN NUM_1 NUM_5 NUM_9 NUM_ENTER LSHIFT "
    + "F1 F2 F3 F4 F6 KEY_1 A B C E L N S T V W Z"
).split()
_TEXT = "abcdefghijklmnopqrstuvwxyz" * 2 + "ABDPRSE0123456789 ?*{}%/\\.:éÑßЖ中😀\u0301\u202e\r"
# Random letters would never get past the readers of moves, invitations and rosters.
_PHRASES = (
    *("8H AT", "H8 ?ON", "-E", "pass", "B7", "A0 A4", "c3 d4 e5", "Ada\tRed\nBo\tBlue", "{count}"),
    f"spacewar://127.0.0.1:9/K7M2P#{'0' * 32}",
)
_SIZES = ((800, 480), (1024, 640), (1280, 800), (800, 1100), (1700, 480), (300, 200))
_PAINT_EVERY = 80  # events; a screen or dialog is also painted when first met
_DIALOG_EVENTS = 25  # then Escape, or dialogs would get most of them
_EVERYWHERE = ("HelpDialog", "PauseMenu", "SettingsDialog")  # met so often that a few events do
_FEW_EVENTS = 4
# What answers a question on the way out.
_WAYS_OUT = ("leave", "yes")
_SHARE_TRANSLATING = 0.08  # of the spells, which have the translating mode over their screens
_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # Widgets are made so fast that collecting them is costly.
_TURN = 20  # events, after which the other copy of the game has its turn


def _name_of(screen: object) -> str:
    """Several games have a screen of the same name, so the module is part of it."""
    kind = type(screen)
    return f"{kind.__module__.removeprefix('spacewar_arcade.')}.{kind.__name__}"


class Monkey:
    def __init__(self, driver: Driver, rng: Random) -> None:
        self.events: Counter[str] = Counter()  # by the screen or dialog that got them
        self._events_in_dialog = 0
        self._driver, self._rng, self._pad = driver, rng, Gamepad(driver)
        self._acts: dict[Callable[[], None], float] = {
            self._click_a_control: 30,
            self._click_anywhere: 14,
            self._drag: 5,
            self._point: 4,
            self._scroll: 2,
            self._press: 24,
            self._hold: 3,
            self._type: 17,
            self._paste: 0.5,
            self._enter_a_phrase: 1,
            self._press_a_slow_key: 0.03,
            self._push_a_button: 8,
            self._tilt: 2,
            self._replug: 0.1,
            self._resize: 0.03,
            self._lose_focus: 0.3,
        }

    def _spot(self) -> tuple[float, float]:
        area = self._driver.window.area
        return self._rng.uniform(-5, area.width + 5), self._rng.uniform(-5, area.height + 5)

    def _click_a_control(self) -> None:
        if controls := list(self._driver.controls.values()):
            control = self._rng.choice(controls)
            control.reveal(control.rect)
            rect, share = control.rect, self._rng.random
            self._driver.click_at(
                rect.left + rect.width * share(), rect.bottom + rect.height * share()
            )

    def _click_anywhere(self) -> None:
        self._driver.click_at(*self._spot(), self._rng.choice((LEFT, LEFT, LEFT, RIGHT)))

    def _drag(self) -> None:
        driver = self._driver
        driver.window.input_blocked_for = 0
        driver.send("on_mouse_press", *driver.move(*self._spot()), LEFT, 0)
        end = [round(part * driver.window.zoom) for part in self._spot()]
        driver.send("on_mouse_drag", *end, 1, 1, LEFT, 0)
        if self._rng.random() < 0.8:  # or something else happens with the button down
            driver.send("on_mouse_release", *end, LEFT, 0)

    def _point(self) -> None:
        self._driver.move(*self._spot())

    def _scroll(self) -> None:
        at = self._driver.move(*self._spot())
        self._driver.send("on_mouse_scroll", *at, 0, self._rng.randint(-9, 9))

    def _press(self) -> None:
        from arcade import key

        held = self._rng.choice((0, 0, 0, 0, key.MOD_SHIFT, key.MOD_CTRL))
        self._driver.press(self._rng.choice(_KEYS), modifiers=held)

    def _hold(self) -> None:
        from arcade import key

        event = self._rng.choice(("on_key_press", "on_key_release"))
        self._driver.send(event, self._rng.choice((key.LEFT, key.RIGHT, key.UP, key.DOWN)), 0)

    def _type(self) -> None:
        self._driver.type(self._rng.choice(_TEXT))

    def _paste(self) -> None:
        self._driver.paste("".join(self._rng.choices(_TEXT + "\n\t,;" * 4, k=40)))

    def _enter_a_phrase(self) -> None:
        self._driver.paste(self._rng.choice(_PHRASES))
        self._driver.press("ENTER")

    def _press_a_slow_key(self) -> None:
        """These reload the content and switch speech on, which slows all later events."""
        self._driver.press(self._rng.choice(("F5", "F7")))

    def _push_a_button(self) -> None:
        self._pad.press(self._rng.choice((*BUTTONS, *AXES[2:])))

    def _tilt(self) -> None:
        self._pad.tilt(*self._rng.choices((-1, -0.4, 0, 0, 0, 0.6, 1), k=2))

    def _replug(self) -> None:
        self._pad.plug("on_disconnect")
        self._pad.plug("on_connect")

    def _resize(self) -> None:
        self._driver.resize(*self._rng.choice(_SIZES))

    def _lose_focus(self) -> None:
        self._driver.send("on_deactivate")

    def play(self, events: int) -> None:
        driver, window, rng = self._driver, self._driver.window, self._rng
        for _event in range(events):
            if window.closed:  # A copy that has quit is still given its turns.
                return
            self.events[_name_of(driver.top)] += 1
            self._events_in_dialog = self._events_in_dialog + 1 if driver.screen.dialogs else 0
            is_everywhere = type(driver.top).__name__ in _EVERYWHERE
            if self._events_in_dialog > (_FEW_EVENTS if is_everywhere else _DIALOG_EVENTS):
                driver.press("ESCAPE")
            else:
                rng.choices(list(self._acts), list(self._acts.values()))[0]()
            if window.closed:
                return
            driver.wait(rng.choices((0, 0.2, 1.5), (96, 3.5, 0.5))[0])
            if _name_of(driver.top) not in self.events or self.events.total() % _PAINT_EVERY == 1:
                window.paint_whole()

    def find_the_way_out(self) -> None:
        """Escape, and agreeing to leave, must lead to the launcher."""
        driver, trail = self._driver, []
        self._pad.tilt(0, 0)
        for _step in range(40):
            if driver.window.closed or type(driver.screen).__name__ == "Launcher":
                return
            trail.append(type(driver.top).__name__)
            usable = [key for key, control in driver.controls.items() if not control.disabled]
            ways = [way for way in _WAYS_OUT if way in usable]
            driver.click(ways[0]) if ways else driver.press("ESCAPE")
        raise AssertionError(f"no way out: {trail}")


@contextmanager
def _let_loose(driver: Driver, rng: Random, counted: Counter[str]) -> Iterator[Monkey]:
    """Yields a monkey, and afterwards looks for the way out. Its events are added to `counted`."""
    from spacewar_arcade.app.translating.mode import TranslatingMode

    window = driver.window
    language = rng.choice(("en", "de", "pseudo"))
    window.change_settings(language=language, font_size=rng.choice((85, 100, 130, 200)))
    if rng.random() < _SHARE_TRANSLATING and not window.overlay:
        window.change_settings(language="de")
        TranslatingMode(window, "de").start()
    monkey = Monkey(driver, rng)
    try:
        with patch.object(window, "quit"), patch.object(window, "set_fullscreen"):
            yield monkey
            monkey.find_the_way_out()
    finally:
        counted.update(monkey.events)


@contextmanager
def _own_display_and_caches() -> Iterator[None]:
    """Readies a process for many spells. Their new homes would each parse the catalogs again."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with virtual_display() as display, tempfile.TemporaryDirectory() as cache:
        os.environ.update(DISPLAY=display, PYGLET_AUDIO="silent")
        catalog_cache.use_cache_of(Folders.under(Path(cache)))
        with patch.object(catalog_cache, "use_cache_of"):
            yield


def _play_second_copy(pipe: Connection, folder: Path, seed: str, counted: Counter[str]) -> None:
    rng = Random(seed)
    with fenced(folder):
        driver = Driver(folder, width=800, height=480)
        try:
            # Most can go wrong where both copies play on from one save.
            if under_way := [key for key in driver.controls if key.startswith("continue-")]:
                driver.click(rng.choice(under_way))
            with _let_loose(driver, rng, counted) as monkey:
                pipe.send(None)
                while events := pipe.recv():
                    monkey.play(events)
                    pipe.send(None)
        finally:
            driver.close()


def _be_second_copy(pipe: Connection) -> None:
    """Answers each turn with None, and the end of a spell with its events and any fault."""
    # On one display, a copy that waits for its turn could not hand over the clipboard.
    with _own_display_and_caches():
        while start := pipe.recv():
            counted: Counter[str] = Counter()
            fault = ""
            try:
                _play_second_copy(pipe, *start, counted)
            except Exception:
                fault = traceback.format_exc(limit=-7)
            pipe.send((counted, fault))


class SecondCopy:
    """Another process of the game. It acts only when told to, so that a seed repeats a spell."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_be_second_copy, args=(theirs,))
        self._process.start()
        theirs.close()
        self._is_open = False
        self._counted: Counter[str] = Counter()

    def _ask(self, order: object) -> None:
        self._pipe.send(order)
        ending = self._pipe.recv()
        self._is_open = ending is None
        if ending:
            events, fault = ending
            self._counted.update(events)
            assert not fault, f"in the second copy:\n{fault}"

    @contextmanager
    def opened(self, folder: Path, seed: str, counted: Counter[str]) -> Iterator[None]:
        self._counted = counted
        self._ask((folder, seed))
        try:
            yield
        finally:
            if self._is_open:
                self._ask(0)

    def play(self, events: int) -> None:
        self._ask(events)

    def close(self) -> None:
        self._pipe.send(None)
        self._process.join()


def stops_of(leg: Leg) -> list[tuple[str, str]]:
    """Returns the name of each stop, and that of the screen or dialog which shows there."""
    with tempfile.TemporaryDirectory() as home, fenced(Path(home)):
        driver = Driver(Path(home), width=800, height=480)
        stops = [(name, _name_of(driver.top)) for name in leg(driver)]
        driver.close()
    return stops


def spell(
    folder: Path,
    leg: Leg,
    stop: int,
    seed: int,
    events: int,
    second: SecondCopy | None = None,
    counted: Counter[str] | None = None,
) -> Counter[str]:
    """Walks to one stop of the tour with a new home, and lets the monkey loose there.

    Returns `counted` with the events added, which a caller can also read after a fault.
    """
    counted = Counter() if counted is None else counted
    luck = f"{seed}/{leg.__module__}.{leg.__name__}/{stop}"
    with fenced(folder):
        driver = Driver(folder, width=800, height=480)
        walk: Any = leg(driver)
        try:
            list(islice(walk, stop + 1))
            with _let_loose(driver, Random(luck), counted) as monkey:
                if second is None:
                    monkey.play(events)
                else:
                    with second.opened(folder, f"{luck}/second", counted):
                        for _round in range(events // (2 * _TURN)):
                            second.play(_TURN)
                            monkey.play(_TURN)
            return counted
        finally:
            walk.close()
            driver.close()


def _run_leg(
    number: int, asked: argparse.Namespace, second: SecondCopy | None, started_from: set[str]
) -> _Tally:
    leg = legs()[number]
    gc.collect()
    gc.freeze()  # What earlier legs imported need not be searched for garbage again.
    events: Counter[str] = Counter()
    failures = 0
    for stop, (name, screen) in enumerate(stops_of(leg)):
        if asked.stop and name not in asked.stop:
            continue
        if asked.once_a_screen and screen in started_from:
            continue
        started_from.add(screen)
        with tempfile.TemporaryDirectory() as home:
            try:
                spell(Path(home), leg, stop, asked.seed, asked.each, second, events)
            except Exception:
                failures += 1
                where = f"--leg {number} --stop {name}:"
                print(where, traceback.format_exc(limit=-7), sep="\n", flush=True)
    print(f"--leg {number}: {events.total()} events, {dict(events)}", flush=True)
    return events, failures


def _run_legs(numbers: Sequence[int], asked: argparse.Namespace) -> list[_Tally]:
    copies = closing(SecondCopy()) if asked.two_copies else nullcontext()
    started_from: set[str] = set()
    with _own_display_and_caches(), copies as second:
        return [_run_leg(number, asked, second, started_from) for number in numbers]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=1200, help="events from each stop")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--leg", type=int, nargs="*", default=range(len(legs())))
    parser.add_argument("--stop", nargs="*", help="only the stops of these names")
    parser.add_argument("--once-a-screen", action="store_true", help="only its first stop")
    parser.add_argument("--two-copies", action="store_true")
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    shares = [asked.leg[first :: asked.processes] for first in range(asked.processes)]
    with ProcessPoolExecutor(asked.processes, max_tasks_per_child=1) as pool:
        results = list(chain.from_iterable(pool.map(partial(_run_legs, asked=asked), shares)))
    events = sum((own for own, _failures in results), Counter[str]())
    failures = sum(own for _events, own in results)
    print(f"{events.total()} events on {len(events)} screens and dialogs; {failures} failures")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
