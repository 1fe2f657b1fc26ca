"""SpaceWar's entry in the registry."""

from spacewar_arcade.engine.spec import GameSpec, Option
from spacewar_arcade.i18n import msg, pmsg

SPACEWAR = GameSpec(
    id="spacewar",
    title=pmsg("game", "SpaceWar"),
    pitch=msg("Everyone moves at once. Aim where they will be."),
    picture="assets/images/cards/spacewar.jpg",
    options=(
        Option("theme", None, msg("The theme's id.")),
        Option("race", None, msg("A race or a random group of the theme.")),
        Option("teams", False, msg("Ships of one race fight as a team.")),
        Option("pixel_perfect", False, msg("Shots must touch a ship's shape, not just its box.")),
        Option("sentries", 0, msg("How many sentry guns join the battle.")),
        Option("rank", None, msg("Every captain's rank; the lowest by default."), sim_only=True),
        Option(
            "balance",
            False,
            msg("Play each race against each other, and print their win rates."),
            sim_only=True,
        ),
    ),
    sim_bots="normal,normal",
    rules_path=f"{__package__}.rules.turns:RULES",
    bots_path=f"{__package__}.bots:BOTS",
    kinds_path=f"{__package__}.kinds:KINDS",
    setups_path=f"{__package__}.bots.duels:duels",
    sim_report_path=f"{__package__}.bots.balance:report",
    scaffold_path=f"{__package__}.content.scaffold:THEME",
    convert_path=f"{__package__}.content.original:convert",
    exhibit_path=f"{__package__}.views.gallery:EXHIBIT",
    view_path=f"{__package__}.views.entry:open_game",
    resume_path=f"{__package__}.views.entry:resume_game",
    sharing_path=f"{__package__}.multiplayer:SHARING",
    table_view_path=f"{__package__}.views.entry:open_table",
)
