"""Plays the real program as a screen reader's user does: through AT-SPI, and nothing else.

The program runs in a process of its own, on a private display and a private session bus.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from jeepney import DBusAddress, HeaderFields, MatchRule, MessageType, Properties, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.helpers import ROOT
from tests.support.display import virtual_display

T = TypeVar("T")

_ACCESSIBLE = "org.a11y.atspi.Accessible"
_REGISTRY = "org.a11y.atspi.Registry"
_ROOT_PATH = "/org/a11y/atspi/accessible/root"
_KEYS_PATH = "/org/a11y/atspi/registry/deviceeventcontroller"
_BY_SYMBOL = 3  # This is AT-SPI's way of striking a key that is given by its X11 symbol.
_SYMBOLS = {
    "Backspace": 0xFF08,
    "Tab": 0xFF09,
    "Enter": 0xFF0D,
    "Escape": 0xFF1B,
    "Home": 0xFF50,
    "Left": 0xFF51,
    "Up": 0xFF52,
    "Right": 0xFF53,
    "Down": 0xFF54,
    "PageUp": 0xFF55,
    "PageDown": 0xFF56,
    "End": 0xFF57,
    "F1": 0xFFBE,
    "F2": 0xFFBF,
}
_ROLES = {
    7: "check box",
    11: "combo box",
    16: "dialog",
    23: "frame",
    29: "label",
    39: "panel",
    43: "button",
    51: "slider",
    55: "table",
    56: "cell",
    79: "entry",
    83: "heading",
    90: "row",
}
_STATES = {4: "checked", 8: "enabled", 12: "focused", 20: "pressed"}
_BETWEEN_KEYS = 0.03  # seconds
_AFTER_A_CHANGE = 0.45  # A new screen ignores presses for a moment.


class Gone(Exception):
    """The node has left the tree meanwhile."""


class Node(NamedTuple):
    path: str
    role: str
    name: str
    states: frozenset[str]


@contextmanager
def _process_group(command: list[str], **options: Any) -> Iterator[subprocess.Popen[str]]:
    process = subprocess.Popen(command, start_new_session=True, text=True, **options)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


@contextmanager
def desktop_session() -> Iterator[dict[str, str]]:
    """Yields the environment of a desktop on which assistive technology is switched on."""
    with virtual_display(1400, 1000) as display, tempfile.TemporaryDirectory() as private:
        environment = os.environ | {
            "DISPLAY": display,
            "HOME": private,
            "XDG_RUNTIME_DIR": private,
            "XDG_CONFIG_HOME": private,
            "XDG_CACHE_HOME": private,
            "XDG_DATA_HOME": private,
            "GSETTINGS_BACKEND": "memory",
            "PYTHONPATH": str(ROOT),
        }
        environment.pop("AT_SPI_BUS_ADDRESS", None)
        command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with _process_group(command, env=environment, **pipes) as daemon:
            address = daemon.stdout.readline().strip()
            status = Properties(DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Status"))
            with open_dbus_connection(address) as session:
                for switch in ("IsEnabled", "ScreenReaderEnabled"):
                    session.send_and_get_reply(status.set(switch, "b", True), timeout=30)
            yield environment | {"DBUS_SESSION_BUS_ADDRESS": address}


class Listener:
    """`heard` has every announcement so far, and `focused` asks where the focus is."""

    def __init__(self, environment: dict[str, str], program: subprocess.Popen[str]) -> None:
        self._program = program
        with open_dbus_connection(environment["DBUS_SESSION_BUS_ADDRESS"]) as session:
            launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
            (address,) = session.send_and_get_reply(new_method_call(launcher, "GetAddress")).body
        self.bus = open_dbus_connection(address)
        rule = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object")
        self.bus.send_and_get_reply(message_bus.AddMatch(rule))
        self._signals: deque[Any] = deque()
        self._filter = self.bus.filter(rule, queue=self._signals)
        self._heard: list[str] = []
        self._taken = 0
        self._focus_path = ""
        self._name = self.until(self._find_program, seconds=120)
        self.until(self.nodes)
        # With no window manager, nothing else would give the window the keyboard.
        focus = ["xdotool", "search", "--sync", "--onlyvisible", "--name", ".", "windowfocus"]
        subprocess.run(focus, env=environment, check=True, timeout=60)
        self.until(lambda: self.focused)
        self.settle()

    def _send(self, message: Any) -> Any:
        reply = self.bus.send_and_get_reply(message, timeout=60)
        if reply.header.message_type == MessageType.error:
            raise Gone(reply.body)
        return reply.body[0] if reply.body else None

    def _call(self, path: str, interface: str, method: str, *arguments: Any) -> Any:
        return self._send(
            new_method_call(DBusAddress(path, self._name, interface), method, *arguments)
        )

    def _property(self, path: str, name: str) -> Any:
        _kind, value = self._send(Properties(DBusAddress(path, self._name, _ACCESSIBLE)).get(name))
        return value

    def _find_program(self) -> str:
        desktop = DBusAddress(_ROOT_PATH, _REGISTRY, _ACCESSIBLE)
        programs = self._send(new_method_call(desktop, "GetChildren"))
        for name, path in programs:  # A real screen reader may be there too, with no window.
            if self._send(new_method_call(DBusAddress(path, name, _ACCESSIBLE), "GetChildren")):
                return name
        return ""

    def _take_signals(self) -> None:
        self._send(message_bus.GetId())  # Those that were sent before its answer are then in.
        while self._signals:
            message = self._signals.popleft()
            member = message.header.fields[HeaderFields.member]
            kind, detail, _detail, (_signature, value), _properties = message.body
            if member == "Announcement":
                self._heard.append(value)
            elif (member, kind, detail) == ("StateChanged", "focused", 1):
                self._focus_path = message.header.fields[HeaderFields.path]

    # Listening

    def until(self, found: Callable[[], T], seconds: float = 60) -> T:
        deadline = time.monotonic() + seconds
        while True:
            with suppress(Gone):
                if result := found():
                    return result
            assert self._program.poll() is None, "the program has ended"
            assert time.monotonic() < deadline, f"waited in vain, after hearing {self._heard[-5:]}"
            time.sleep(0.03)

    def settle(self) -> None:
        time.sleep(_AFTER_A_CHANGE)

    @property
    def heard(self) -> list[str]:
        self._take_signals()
        return self._heard

    def hear(self, seconds: float = 60) -> str:
        """Waits for the next announcement that has not been returned yet."""
        self.until(lambda: len(self.heard) > self._taken, seconds)
        self._taken += 1
        return self._heard[self._taken - 1]

    def skip_heard(self) -> None:
        self._taken = len(self.heard)

    def _node(self, path: str) -> Node:
        role = self._call(path, _ACCESSIBLE, "GetRole")
        bits, _more = self._call(path, _ACCESSIBLE, "GetState")
        states = frozenset(name for bit, name in _STATES.items() if bits >> bit & 1)
        return Node(path, _ROLES.get(role, str(role)), self._property(path, "Name"), states)

    def children(self, node: Node) -> list[Node]:
        paths = self._call(node.path, _ACCESSIBLE, "GetChildren")
        return [self._node(path) for _name, path in paths]

    def _walk(self, node: Node) -> Iterator[Node]:
        for child in self.children(node):
            yield child
            if child.role in ("frame", "dialog"):
                yield from self._walk(child)

    def nodes(self) -> list[Node]:
        """Returns all on the screen, but for what is within a board."""
        while True:
            with suppress(Gone):
                return list(self._walk(Node(_ROOT_PATH, "", "", frozenset())))
            assert self._program.poll() is None, "the program has ended"

    def squares(self, board: Node) -> list[list[Node]]:
        return self.until(lambda: [self.children(row) for row in self.children(board)])

    def names(self) -> list[str]:
        return [node.name for node in self.nodes()]

    def find(self, start: str, role: str = "") -> Node:
        """Waits for a node whose name starts so. With no `role`, it is not a text."""

        def matches(node: Node) -> bool:
            has_role = node.role == role if role else node.role not in ("label", "heading", "frame")
            return has_role and node.name.startswith(start)

        return self.until(lambda: next(filter(matches, self.nodes()), None))

    @property
    def focused(self) -> Node | None:
        self._take_signals()
        return self._node(self._focus_path) if self._focus_path else None

    def description(self, node: Node) -> str:
        return self._property(node.path, "Description")

    def text_in(self, field: Node) -> str:
        return self._call(field.path, "org.a11y.atspi.Text", "GetText", "ii", (0, -1))

    # Acting

    def press(self, control: Node | str) -> None:
        node = self.find(control) if isinstance(control, str) else control
        assert self._call(node.path, "org.a11y.atspi.Action", "DoAction", "i", (0,))

    def focus(self, control: Node | str) -> None:
        node = self.find(control) if isinstance(control, str) else control
        self._call(node.path, "org.a11y.atspi.Component", "GrabFocus")

    def keys(self, *names: str) -> None:
        """Strikes keys, each given by its name or its letter."""
        keyboard = DBusAddress(_KEYS_PATH, _REGISTRY, "org.a11y.atspi.DeviceEventController")
        for name in names:
            stroke = (_SYMBOLS.get(name) or ord(name), "", _BY_SYMBOL)
            self._send(new_method_call(keyboard, "GenerateKeyboardEvent", "isu", stroke))
            time.sleep(_BETWEEN_KEYS)

    def type(self, text: str) -> None:
        self.keys(*text)


@contextmanager
def listening_to(home: Path, *arguments: str) -> Iterator[Listener]:
    """Runs `spacewar-arcade` with those arguments, and fails if it has logged an error."""
    with ExitStack() as stack:
        environment = stack.enter_context(desktop_session())
        environment["SPACEWAR_ARCADE_HOME"] = str(home)
        command = [sys.executable, "-m", "spacewar_arcade", *arguments]
        program = stack.enter_context(_process_group(command, env=environment))
        listener = Listener(environment, program)
        stack.callback(listener.bus.close)
        try:
            yield listener
        finally:
            logs = [path.read_text("utf-8") for path in home.glob("logs/*")]
            assert not logs, logs[0]


def with_fast_animations(home: Path) -> None:
    """Writes the settings that keep a whole game short."""
    Home(Folders.under(home)).change(animation_speed=400, reduced_motion=True)
