"""Sends seeded random clicks, keys, text, controller moves and resizes to every screen.

It starts from each stop of the tour in turn, and after each spell checks that there is a way out.
"""

import argparse
import os
import socket
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import Mock, patch

from spacewar_arcade.net.gate import ConnectionLimits, Gate
from tests.support.display import virtual_display
from tests.support.driver import LEFT, RIGHT, Driver
from tests.support.friends import LOOPBACK
from tests.support.gamepad import AXES, BUTTONS, Gamepad
from tests.support.systems import FOLDER_OPENER
from tests.support.tour import Leg, legs

_KEYS = (
    "ENTER " * 6
    + "TAB SPACE LEFT RIGHT UP DOWN " * 3
    + "ESCAPE BACKSPACE DELETE HOME END PAGEUP PAGEDOWN NUM_1 NUM_5 NUM_9 NUM_ENTER LSHIFT "
    + "F1 F2 F3 F4 F6 A C L S V W Z"
).split()
_TEXT = "abcdefghijklmnopqrstuvwxyz" * 2 + "ABDPRSE0123456789 ?*{}%/\\.:éÑßЖ中😀\u0301\u202e\r"
_SIZES = ((800, 480), (1024, 640), (1280, 800), (800, 1100), (1700, 480), (300, 200))
_PAINT_EVERY = 40  # events; a screen or dialog is also painted when first met
_DIALOG_EVENTS = 25  # then Escape, or dialogs would get most of them
_EVERYWHERE = ("HelpDialog", "PauseMenu", "SettingsDialog")  # met so often that a few events do
_FEW_EVENTS = 4
# What answers a question on the way out.
_WAYS_OUT = ("leave", "yes")


@contextmanager
def fenced(folder: Path) -> Iterator[None]:
    """Whatever is typed, nothing leaves the folder, and only our own ports are called."""
    from spacewar_arcade.ui.dialogs.file_picker import FilePicker

    call, choose = socket.create_connection, FilePicker._open
    own: list[socket.socket] = []

    def loopback_gate(_bind: str, _port: int, limits: ConnectionLimits) -> socket.socket:
        own.append(Gate(LOOPBACK, 0, limits))
        return own[-1]

    def create_connection(address: tuple[str, int], *more: Any) -> socket.socket:
        if address not in [server.getsockname() for server in own if server.fileno() >= 0]:
            raise ConnectionRefusedError
        return call(address, *more)

    def within(picker: FilePicker, path: Path) -> None:
        choose(picker, path if Path(os.path.normpath(path)).is_relative_to(folder) else folder)

    with ExitStack() as stack:
        for target, stand_in in {
            "spacewar_arcade.net.links.Gate": loopback_gate,
            "socket.create_connection": create_connection,
            "spacewar_arcade.ui.access.narrator.Voice": Mock(),  # The real one would speak aloud.
            FOLDER_OPENER: lambda _folder: 1,
            "pathlib.Path.home": lambda: folder,
            "spacewar_arcade.ui.dialogs.file_picker.FilePicker._open": within,
        }.items():
            stack.enter_context(patch(target, stand_in))
        stack.enter_context(patch.dict(os.environ, SPACEWAR_ARCADE_HOME=str(folder)))
        yield


class Monkey:
    def __init__(self, driver: Driver, rng: Random) -> None:
        self.events: Counter[str] = Counter()  # by the screen or dialog that got them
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
        in_dialog = 0
        for number in range(events):
            self.events[name := type(driver.top).__name__] += 1
            in_dialog = in_dialog + 1 if driver.screen.dialogs else 0
            if in_dialog > (_FEW_EVENTS if name in _EVERYWHERE else _DIALOG_EVENTS):
                driver.press("ESCAPE")
            else:
                rng.choices(list(self._acts), list(self._acts.values()))[0]()
            if window.closed:
                return
            driver.wait(rng.choices((0, 0.2, 1.5), (96, 3.5, 0.5))[0])
            if type(driver.top).__name__ not in self.events or number % _PAINT_EVERY == 0:
                window.paint()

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


def stops_of(leg: Leg) -> list[str]:
    with tempfile.TemporaryDirectory() as home, fenced(Path(home)):
        driver = Driver(Path(home), width=800, height=480)
        names = list(leg(driver))
        driver.close()
    return names


def spell(folder: Path, leg: Leg, stop: int, seed: int, events: int) -> Counter[str]:
    """Walks to one stop of the tour with a new home, and lets the monkey loose there."""
    rng = Random(f"{seed}/{stop}")
    with fenced(folder):
        driver = Driver(folder, width=800, height=480)
        walk: Any = leg(driver)
        try:
            list(islice(walk, stop + 1))
            driver.window.change_settings(
                language=rng.choice(("en", "de", "pseudo")), font_size=rng.choice((85, 100, 130))
            )
            monkey = Monkey(driver, rng)
            with patch.object(driver.window, "quit"), patch.object(driver.window, "set_fullscreen"):
                monkey.play(events)
                monkey.find_the_way_out()
            return monkey.events
        finally:
            walk.close()
            driver.close()


def run_leg(task: tuple[int, int, int]) -> tuple[Counter[str], int]:
    """In a process of its own. Returns the events and the number of failures."""
    number, seed, each = task
    leg, events, failures = legs()[number], Counter[str](), 0
    with virtual_display() as display:
        os.environ.update(DISPLAY=display, PYGLET_AUDIO="silent")
        for stop, name in enumerate(stops_of(leg)):
            with tempfile.TemporaryDirectory() as home:
                try:
                    events += spell(Path(home), leg, stop, seed, each)
                except Exception:
                    failures += 1
                    where = f"--leg {number}, from {name}:"
                    print(where, traceback.format_exc(limit=-7), sep="\n", flush=True)
    print(f"--leg {number}: {events.total()} events", flush=True)
    return events, failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=1200, help="events from each stop")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--leg", type=int, nargs="*", default=range(len(legs())))
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    tasks = [(leg, asked.seed, asked.each) for leg in asked.leg]
    with ProcessPoolExecutor(asked.processes, max_tasks_per_child=1) as pool:
        results = list(pool.map(run_leg, tasks))
    events, failures = sum((own for own, _ in results), Counter[str]()), sum(n for _, n in results)
    print(", ".join(f"{name} {number}" for name, number in events.most_common()))
    print(f"{events.total()} events on {len(events)} screens and dialogs; {failures} failures")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
