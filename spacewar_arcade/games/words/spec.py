"""The word game's entry in the registry."""

from spacewar_arcade.engine.spec import GameSpec, Option
from spacewar_arcade.i18n import msg, pmsg

RULES_OPTION = Option("rules", None, msg("A rule file's id or path; classic by default."))
WORDS_OPTION = Option("words", None, msg("A word list's id or path, in place of the rules' own."))

WORDS = GameSpec(
    id="words",
    title=pmsg("game", "Words"),
    pitch=msg("Crossword tiles, on any board you can dream up."),
    picture="assets/images/cards/words.jpg",
    options=(RULES_OPTION, WORDS_OPTION),
    kinds_path=f"{__package__}.kinds:KINDS",
    setups_path=f"{__package__}.content.setup:setups",
    scaffold_path=f"{__package__}.content.scaffold:BOARD",
    exhibit_path=f"{__package__}.views.editor.screen:EXHIBIT",
    view_path=f"{__package__}.views.entry:open_game",
    rules_path=f"{__package__}.rules.turns:RULES",
    bots_path=f"{__package__}.bots:BOTS",
    resume_path=f"{__package__}.views.entry:resume_game",
    sharing_path=f"{__package__}.multiplayer:SHARING",
    table_view_path=f"{__package__}.views.entry:open_table",
    sim_bots="hard,greedy",
    sim_report_path=f"{__package__}.records:sim_report",
)
