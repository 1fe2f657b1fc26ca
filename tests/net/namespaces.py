"""Computers that are network namespaces, whose only cables end at a hub in the test's process.

A cable is a TAP device, so there is no way out, and the hub sees every frame. It also delays and
drops them, which spares the kernel's netem: not every kernel has it.
"""

import fcntl
import os
import select
import signal
import socket
import struct
import subprocess
import sys
import threading
import time
from collections import deque
from functools import partial
from ipaddress import IPv4Interface
from pathlib import Path
from random import Random

ROOT = Path(__file__).parents[2]
LONGEST_LIFE = 150  # seconds, after which a hub ends its programs, so that no test hangs
_TUNSETIFF = 0x400454CA
_TAP_WITHOUT_HEADER = 0x1002
_IPV4 = b"\x08\x00"
_UDP = 17
_MDNS_PORT = struct.pack("!H", 5353)


class NoNamespacesError(Exception):
    pass


def _is_mdns(frame):
    is_udp = frame[12:14] == _IPV4 and frame[23] == _UDP
    return is_udp and _MDNS_PORT in (frame[34:36], frame[36:38])


class Cable:
    def __init__(self, tap, address):
        self.tap = tap
        self.network = IPv4Interface(address).network
        self.is_cut = False
        self.sent = []

    @property
    def mdns(self):
        return [frame for frame in self.sent if _is_mdns(frame)]


class Computer:
    """Its namespace has no name, and so is gone when the last of its processes is."""

    def __init__(self, home, addresses):
        self.home = home
        self.started = []
        ours, theirs = socket.socketpair()
        command = ["unshare", "--user", "--map-root-user", "--net", sys.executable, __file__]
        with ours:
            with theirs:
                try:
                    self._holder = subprocess.Popen(
                        [*command, str(theirs.fileno()), *addresses],
                        pass_fds=[theirs.fileno()],
                        stdin=subprocess.PIPE,
                        stderr=subprocess.PIPE,
                        text=True,
                    )
                except FileNotFoundError as error:
                    raise NoNamespacesError(error) from error
            is_ready, taps, _flags, _sender = socket.recv_fds(ours, 1, len(addresses))
        if not is_ready:
            raise NoNamespacesError(self._holder.communicate()[1].strip().splitlines()[-1])
        self.cables = [Cable(*pair) for pair in zip(taps, addresses, strict=True)]
        assert not Path(f"/proc/{self._holder.pid}/ns/net").samefile("/proc/self/ns/net")

    def start(self, module, *arguments, discovery=""):
        """Runs a Python module. Nowhere else is discovery left on, as it is for players."""
        enter = ["nsenter", f"--target={self._holder.pid}", "--user", "--net"]
        own = {"SPACEWAR_ARCADE_HOME": str(self.home), "SPACEWAR_ARCADE_DISCOVERY": discovery}
        process = subprocess.Popen(
            [*enter, "--preserve-credentials", sys.executable, "-um", module, *map(str, arguments)],
            cwd=ROOT,
            env=os.environ | own,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            # A test run in the background ignores Ctrl+C, and its children would inherit that.
            preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
        )
        self.started.append(process)
        return process

    def switch_off(self):
        for process in (*self.started, self._holder):
            process.kill()

    def close(self):
        self.switch_off()
        for process in (*self.started, self._holder):
            with process:  # This closes its pipes, and waits for it.
                pass
        for cable in self.cables:
            os.close(cable.tap)


class Hub:
    """Passes each frame to the other cables of its network, `delay` seconds later."""

    def __init__(self, folder):
        self.delay = 0.0
        self.loss = 0.0
        self.passed = 0
        self.lost = 0
        self._folder = folder
        self._computers = []
        self._under_way = deque()
        self._rng = Random(1)
        self._is_closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def computer(self, name, *addresses):
        self._computers.append(Computer(self._folder / name, addresses))
        return self._computers[-1]

    def _take(self, sender, cables):
        frame = os.read(sender.tap, 65536)
        sender.sent.append(frame)
        for cable in cables:
            if cable is sender or cable.network != sender.network or cable.is_cut or sender.is_cut:
                continue
            if self._rng.random() < self.loss:
                self.lost += 1
            else:
                self.passed += 1
                self._under_way.append((time.monotonic() + self.delay, cable, frame))

    def _run(self):
        end = time.monotonic() + LONGEST_LIFE
        while not self._is_closed and time.monotonic() < end:
            cables = {cable.tap: cable for one in self._computers for cable in one.cables}
            for tap in select.select(cables, [], [], 0.005)[0]:
                self._take(cables[tap], cables.values())
            while self._under_way and self._under_way[0][0] <= time.monotonic():
                _due, cable, frame = self._under_way.popleft()
                os.write(cable.tap, frame)
        for computer in self._computers:
            computer.switch_off()

    def close(self):
        self._is_closed = True
        self._thread.join()
        for computer in self._computers:
            computer.close()


def _plug_in(name, address):
    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, _TUNSETIFF, struct.pack("16sH22x", name.encode(), _TAP_WITHOUT_HEADER))
    _ip("address", "add", address, "dev", name)
    _ip("link", "set", name, "up")
    return tap


def _ip(*words):
    path = f"{os.environ['PATH']}:/usr/sbin:/sbin"
    subprocess.run(["ip", *words], check=True, env={"PATH": path})


def _hold_namespace(channel, addresses):
    """Runs in the new namespace: hands its cables to the test, and waits for the test's end."""
    _ip("link", "set", "lo", "up")
    taps = [_plug_in(f"cable{index}", address) for index, address in enumerate(addresses)]
    socket.send_fds(socket.socket(fileno=channel), [b"!"], taps)
    sys.stdin.read()


if __name__ == "__main__":
    _hold_namespace(int(sys.argv[1]), sys.argv[2:])
