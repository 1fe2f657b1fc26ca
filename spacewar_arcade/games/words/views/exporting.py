"""Writes a game into the player's folder, as GCG."""

from spacewar_arcade.games.words.content.variants import file_name
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.review.gcg_writer import why_macondo_cannot_read, write_gcg
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.views.folders import records_folder
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import free_name, reason, safe_name, write_atomically
from spacewar_arcade.ui.screen import Window


def export(window: Window, setup: Setup, record: GameRecord) -> None:
    stem = safe_name(file_name(setup.rules_id))
    try:
        path = free_name(records_folder(window.home), f"{stem}-", ".gcg", digits=3)
        write_atomically(path, write_gcg(setup, record.names, record.turns).encode())
    except OSError as error:
        window.notices.add(msg("The game cannot be exported: {reason}.", reason=reason(error)))
    else:
        window.notices.add(msg("The game was exported as {path}", path=path))
        if why := why_macondo_cannot_read(setup, len(record.names), record.turns):
            window.notices.add(why)
    window.redraw()
