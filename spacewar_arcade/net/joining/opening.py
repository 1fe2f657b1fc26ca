"""Asking a server to open a table with this computer's rules."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.noting_library import NotingLibrary
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.i18n import msg
from spacewar_arcade.net import protocol, rule_packs
from spacewar_arcade.net.hosting.join_codes import parse_code
from spacewar_arcade.net.hosting.lobby import TableChoices
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.net.hosting.table import new_token
from spacewar_arcade.net.translations import Catalogs, TranslationFinder
from spacewar_arcade.storage.problems import InputError, ProblemError


@dataclass(frozen=True)
class TableRequest:
    wanted: protocol.Open
    parts: Sequence[protocol.Part]


def _catalogs_for(library: Library, game: TurnGame, plan: Seating) -> Catalogs:
    """Returns the translations of a mod's texts, which the server lacks."""
    choices = TableChoices(library, game, replace(plan), TranslationFinder(library))
    with suppress(InputError, ProblemError):  # Its word list may be only at the server.
        choices.choose()
        setup = choices.new_match().setup
        return choices.catalogs_for([choices.rules, choices.picks, choices.cards, setup])
    return {}


def table_request(
    library: Library, game: TurnGame, plan: Seating, server_code: str
) -> TableRequest:
    """Returns the messages that open a table, whose one `local` seat is the opener's.

    Raises InputError or ProblemError.
    """
    own_seats = [chair for chair in plan.chairs if chair.occupant == "local"]
    if len(own_seats) != 1:
        raise InputError(msg("At a server, exactly one seat is at this computer."))
    noting = NotingLibrary(library.roots, library.mounts)
    options = game.hosting.note_rule_files(noting, game.options.of(plan.options))
    lines = rule_packs.rule_options(options)
    rule_packs.check_names(lines)
    catalogs = _catalogs_for(library, game, plan) if noting.noted else {}
    parts = rule_packs.parts_of(rule_packs.pack_of(noting.noted, catalogs))
    usual_pick = options.seats[0].pick
    seats = []
    for chair in plan.chairs:
        bot = chair.bot if chair.occupant == "bot" else None
        seats.append(protocol.WantedSeat(chair.occupant, bot, chair.pick or usual_pick, chair.side))
    wanted = protocol.Open(
        protocol=protocol.VERSION,
        server_code=parse_code(server_code),
        code=plan.code,
        token=new_token(),
        game=game.id,
        seats=tuple(seats),
        name=own_seats[0].name,
        options=lines,
        hints=plan.hints,
        patience=plan.patience,
        parts=len(parts),
        reads=game.version,
    )
    return TableRequest(wanted, parts)
