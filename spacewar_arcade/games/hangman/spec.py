"""Hangman's entry in the registry."""

from spacewar_arcade.engine.spec import GameSpec, Option
from spacewar_arcade.i18n import msg, pmsg

HANGMAN = GameSpec(
    id="hangman",
    title=pmsg("game", "Hangman"),
    pitch=msg("Find the word before the picture is finished."),
    picture="assets/images/cards/hangman.jpg",
    options=(
        Option("words", None, msg("A word list's file, or the id of an installed one.")),
        Option(
            "rounds",
            0,
            msg("The tournament's rounds; 0 is the usual number."),
            sim_only=True,
            hosted=True,
        ),
    ),
    sim_bots="hard,easy",
    rules_path=f"{__package__}.rules.turns:RULES",
    bots_path=f"{__package__}.bots.guessers:BOTS",
    kinds_path=f"{__package__}.kinds:KINDS",
    setups_path=f"{__package__}.content.setup:tournaments",
    scaffold_path=f"{__package__}.content.scaffold:WORD_LIST",
    exhibit_path=f"{__package__}.views.exhibit:EXHIBIT",
    view_path=f"{__package__}.views.entry:open_game",
    resume_path=f"{__package__}.views.entry:resume_game",
    sharing_path=f"{__package__}.multiplayer:SHARING",
    table_view_path=f"{__package__}.views.entry:open_table",
)
