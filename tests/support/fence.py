"""Keeps random input from reaching anything but the test's own folder and ports."""

import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import Mock, patch

from spacewar_arcade.net.limited_socket import ConnectionLimits, LimitedSocket
from tests.support.friends import LOOPBACK
from tests.support.systems import FOLDER_OPENER


@contextmanager
def fenced(folder: Path) -> Iterator[None]:
    """Whatever is typed, nothing leaves the folder, and only our own ports are called."""
    from spacewar_arcade.ui.dialogs.file_picker import FilePicker

    call, choose = socket.create_connection, FilePicker._open
    own: list[socket.socket] = []

    def loopback_socket(_bind: str, _port: int, limits: ConnectionLimits) -> socket.socket:
        own.append(LimitedSocket(LOOPBACK, 0, limits))
        return own[-1]

    def create_connection(address: tuple[str, int], *more: Any) -> socket.socket:
        if address not in [server.getsockname() for server in own if server.fileno() >= 0]:
            raise ConnectionRefusedError
        return call(address, *more)

    def within(picker: FilePicker, path: Path) -> None:
        choose(picker, path if Path(os.path.normpath(path)).is_relative_to(folder) else folder)

    with ExitStack() as stack:
        for target, stand_in in {
            "spacewar_arcade.net.links.LimitedSocket": loopback_socket,
            "socket.create_connection": create_connection,
            "spacewar_arcade.ui.access.narrator.Voice": Mock(),  # The real one would speak aloud.
            FOLDER_OPENER: lambda _folder: 1,
            "pathlib.Path.home": lambda: folder,
            "spacewar_arcade.ui.dialogs.file_picker.FilePicker._open": within,
        }.items():
            stack.enter_context(patch(target, stand_in))
        stack.enter_context(patch.dict(os.environ, SPACEWAR_ARCADE_HOME=str(folder)))
        yield
