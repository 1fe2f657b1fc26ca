"""Stand-ins for the network, and for peers that misbehave. All are on the loopback address."""

import json
import socket
import threading
import time
from contextlib import ExitStack, contextmanager, suppress

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect
from websockets.sync.server import serve

from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.certificates import guest_context, host_context, new_certificate
from tests.support.friends import CODE, LOOPBACK


def free_port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def wait_for(done, seconds=60):
    deadline = time.monotonic() + seconds
    while not done():
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.01)


def dial(port, **options):
    return connect(
        f"wss://{LOOPBACK}:{port}",
        ssl=guest_context(),
        proxy=None,
        max_size=None,
        close_timeout=0,
        **options,
    )


def hello(**fields):
    return json.dumps({"type": "hello", "protocol": 1, "code": CODE} | fields)


def replies(wire, friends):
    """All that a host sends until it hangs up."""
    heard = []

    def has_hung_up():
        try:
            while True:
                heard.append(json.loads(wire.recv(0)))
        except TimeoutError:
            return False
        except ConnectionClosed:
            return True

    friends.until(has_hung_up)
    return heard


@contextmanager
def serving(handler, port=0):
    tls = host_context(new_certificate())
    with serve(handler, LOOPBACK, port, ssl=tls, max_size=None, close_timeout=0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Address(LOOPBACK, server.socket.getsockname()[1])


class Relay(ExitStack):
    """Stands between a guest and its host. A message for which `breaks_at` holds is lost, and the
    line is dead until `mend`."""

    def __init__(self, port, breaks_at=lambda message: False):
        super().__init__()
        self.heard = []  # by the guest
        self.is_broken = False
        self.breaks_at = breaks_at
        self._port = port
        self.address = self.enter_context(serving(self._join))

    def mend(self):
        self.breaks_at, self.is_broken = lambda message: False, False

    def _pass_on(self, source, target, heard):
        with suppress(ConnectionClosed):
            for text in source:
                if self.is_broken or self.breaks_at(json.loads(text)):
                    self.is_broken = True
                    break
                heard.append(json.loads(text))
                target.send(text)
        target.close()
        source.close()

    def _join(self, guest):
        with suppress(OSError, WebSocketException), dial(self._port) as host:
            threading.Thread(target=self._pass_on, args=(guest, host, []), daemon=True).start()
            self._pass_on(host, guest, self.heard)
