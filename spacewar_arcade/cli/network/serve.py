"""`serve` holds many tables, with no window."""

import gc
import logging
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.flags import language_flag, needs_flag, text_flag
from spacewar_arcade.cli.network.shared import bind_flag, port_flag, tell
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import _, join, msg
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.storage.text import read_text

if TYPE_CHECKING:
    from spacewar_arcade.net.serving.service import Service

CODE_VARIABLE = "SPACEWAR_ARCADE_SERVER_CODE"
_TICK_SECONDS = 0.25  # to wait for a message, before looking round again
_THREAD_TURN = 0.01  # seconds; most moves are then done before the sockets' thread cuts in
_TLS_BUFFER = 17_000  # bytes, which hold one record
# A full search for garbage stops everything. This makes it ten times rarer than usual.
_GARBAGE_THRESHOLDS = (700, 10, 100)
_LONGEST_PEM = 100_000  # bytes


def _read_certificate(certificate: Path | None, key: Path | None) -> bytes:
    """Returns the chain and its key as one PEM text, or no bytes for none. Raises InputError."""
    from spacewar_arcade.net.certificates import host_context

    if certificate is None:
        if key:
            raise needs_flag("--key", "--certificate")
        return b""
    texts = [read_text(path, [], _LONGEST_PEM) for path in (certificate, key) if path]
    pem = "\n".join(texts).encode()
    try:
        host_context(pem)
    except OSError:
        why = msg(
            "{name} must be a PEM certificate, with a key that fits and has no password.",
            name=str(certificate),
        )
        raise InputError(why) from None
    return pem


def _run_until_stopped(service: "Service") -> None:
    """Stops between two pieces of work, on Ctrl+C or when the system asks."""
    signals: list[int] = []
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _frame: signals.append(number))
    while not signals:
        service.tick(_TICK_SECONDS)


def _tune_for_a_crowd() -> None:
    from asyncio.sslproto import SSLProtocol

    SSLProtocol.max_size = _TLS_BUFFER  # Each connection would otherwise hold 256 KB.
    sys.setswitchinterval(_THREAD_TURN)
    gc.freeze()  # The program's own objects need never be searched for garbage again.
    gc.set_threshold(*_GARBAGE_THRESHOLDS)


def _start_logging() -> None:
    from spacewar_arcade.net.serving.faults import LOG

    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    LOG.addHandler(handler)
    LOG.setLevel(logging.INFO)
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)  # It would name callers' addresses.


def _count_flag(flag: str, help: str) -> object:
    return typer.Option(flag, min=1, help=help, show_default=False)


def add_to(app: typer.Typer, context: CommandContext) -> None:
    code_flag = typer.Option(
        "--code",
        envvar=CODE_VARIABLE,
        help=_("What players must give to open a table."),
        show_default=False,
    )
    data_flag = text_flag("--data", _("The folder for its tables."))
    certificate_flag = text_flag("--certificate", _("A certificate with its chain, in PEM form."))
    key_flag = text_flag("--key", _("That certificate’s private key."))
    backup_flag = text_flag("--backup", _("Copy all tables to this new file, and serve nothing."))
    keep_flag = _count_flag("--keep-days", _("A table expires after so many days with no change."))
    connections_flag = _count_flag("--connections", _("The most connections at once."))
    tables_flag = _count_flag("--tables", _("The most tables."))
    address_flag = _count_flag(
        "--per-address", _("The most connections, and tables, of one address.")
    )
    storage_flag = _count_flag("--storage", _("The most megabytes that it stores."))
    workers_flag = _count_flag("--workers", _("How many processes think for bots."))

    @app.command("serve", help=_("Hold many tables for others, with no window."))
    def serve(
        bind: Annotated[str | None, bind_flag()] = None,
        port: Annotated[int | None, port_flag()] = None,
        code: Annotated[str | None, code_flag] = None,
        data: Annotated[Path | None, data_flag] = None,
        certificate: Annotated[Path | None, certificate_flag] = None,
        key: Annotated[Path | None, key_flag] = None,
        backup: Annotated[Path | None, backup_flag] = None,
        keep_days: Annotated[int | None, keep_flag] = None,
        connections: Annotated[int | None, connections_flag] = None,
        tables: Annotated[int | None, tables_flag] = None,
        per_address: Annotated[int | None, address_flag] = None,
        storage: Annotated[int | None, storage_flag] = None,
        workers: Annotated[int | None, workers_flag] = None,
        language: Annotated[str | None, language_flag()] = None,
    ) -> None:
        from spacewar_arcade.net import protocol
        from spacewar_arcade.net.addresses import EVERYWHERE, Address
        from spacewar_arcade.net.hosting.join_codes import SERVED_CODE_LENGTH, parse_code
        from spacewar_arcade.net.serving import database
        from spacewar_arcade.net.serving.limits import MEGABYTE, Limits
        from spacewar_arcade.net.serving.service import Service

        context.use_language(language)
        folder = (data or context.home.folders.server).absolute()
        if backup:
            database.back_up(folder, backup)
            return
        if code is None:
            raise needs_flag("serve", "--code")
        usual = Limits()
        allowed = Limits(
            connections=connections or usual.connections,
            tables=tables or usual.tables,
            each_address=per_address or usual.each_address,
            storage_bytes=storage * MEGABYTE if storage else usual.storage_bytes,
            keep_days=keep_days or usual.keep_days,
            workers=workers or usual.workers,
        )
        address = Address(bind or EVERYWHERE, protocol.PORT if port is None else port)
        pem = _read_certificate(certificate, key)
        code = parse_code(code)
        if len(code) < SERVED_CODE_LENGTH:
            tell(msg("This code is short enough to be guessed from the internet."))
        _start_logging()
        games = dict(TURN_GAMES)  # They are loaded now, so that no move waits for that.
        _tune_for_a_crowd()
        service = Service(folder, context.library, games, address, code, allowed, pem)
        try:
            tell(msg("Serving at {address}", address=join(service.addresses)))
            tell(msg("Invitation: {text}", text=str(service.invitation)))
            _run_until_stopped(service)
        finally:
            service.close()
