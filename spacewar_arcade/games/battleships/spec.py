"""Battleships' entry in the registry."""

from spacewar_arcade.engine.spec import GameSpec, Option
from spacewar_arcade.i18n import msg, pmsg

BATTLESHIPS = GameSpec(
    id="battleships",
    title=pmsg("game", "Battleships"),
    pitch=msg("Hide your fleet. Find theirs first."),
    picture="assets/images/cards/battleships.jpg",
    options=(
        Option("blitz", False, msg("Shoot until you miss."), short="b", excludes="salvo"),
        Option("salvo", False, msg("One shot a turn for each of your ships afloat."), short="s"),
        Option("close_pack", False, msg("Ships may touch."), short="c"),
        Option("fleet", None, msg("The sea and its ships: a file in rules/battleships/.")),
    ),
    sim_bots="hard,normal",
    rules_path=f"{__package__}.rules.turns:RULES",
    bots_path=f"{__package__}.bots:BOTS",
    kinds_path=f"{__package__}.kinds:KINDS",
    setups_path=f"{__package__}.content.setup:setups",
    sim_report_path=f"{__package__}.bots.practice:report",
    sim_shortcut_path=f"{__package__}.bots.practice:shortcut",
    record_path=f"{__package__}.records:launcher_line",
    scaffold_path=f"{__package__}.content.scaffold:FLEET",
    exhibit_path=f"{__package__}.views.exhibit:EXHIBIT",
    view_path=f"{__package__}.views.entry:open_game",
    resume_path=f"{__package__}.views.entry:resume_game",
    sharing_path=f"{__package__}.multiplayer:SHARING",
    table_view_path=f"{__package__}.views.entry:open_table",
)
