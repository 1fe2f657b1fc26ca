"""The template for the catalogs that a game's package ships: its own texts, and none of ours."""

from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.registry import installed
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage import plugins
from spacewar_arcade.storage.files import write_atomically, writing
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import InputError, suggest
from spacewar_arcade.workshop.all_content import DATA, texts_of_file
from spacewar_arcade.workshop.translating.parts import game_part
from spacewar_arcade.workshop.translating.template import add_text, as_po, package_entries


def write_package_template(folder: Path, game_id: str) -> Path:
    """Writes GAME.pot, in place of any earlier one. Raises InputError."""
    games = installed().games
    if game_id not in games:
        why = msg("no installed package has a game “{name}”", name=game_id)
        raise InputError(suggest(why, game_id, games))
    game = games[game_id]
    entries = package_entries(game_id)
    data = plugins.data_folder(installed().packages[game_id])
    without_mods = Library((BUILT_IN, data) if data else ())
    kind = game.variants.kind
    for name in without_mods.names(kind.pattern):
        for text, where in texts_of_file(without_mods, kind, name):
            add_text(entries, (DATA, text.source), game_part(game_id).comment(where))
    path = folder / f"{game_id}.pot"
    with writing(path):
        write_atomically(path, as_po(entries.values(), {"Project-Id-Version": game.info.title.id}))
    return path
