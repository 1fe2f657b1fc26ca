"""Every game in the arcade, in the launcher's order."""

from spacewar_arcade.engine.spec import GameSpec
from spacewar_arcade.games.battleships.spec import BATTLESHIPS
from spacewar_arcade.games.final_hope.spec import FINAL_HOPE
from spacewar_arcade.games.hangman.spec import HANGMAN
from spacewar_arcade.games.spacewar.spec import SPACEWAR
from spacewar_arcade.games.words.spec import WORDS

GAMES: dict[str, GameSpec] = {
    spec.id: spec for spec in (SPACEWAR, WORDS, BATTLESHIPS, HANGMAN, FINAL_HOPE)
}


def turn_based() -> dict[str, GameSpec]:
    """Those that can be hosted and watched again."""
    return {spec.id: spec for spec in GAMES.values() if spec.sharing_path}
