"""Final Hope's entry in the registry."""

from spacewar_arcade.engine.spec import GameSpec, Option
from spacewar_arcade.i18n import msg, pmsg

FINAL_HOPE = GameSpec(
    id="final-hope",
    title=pmsg("game", "Final Hope"),
    pitch=msg("Carry the last light through the dark."),
    picture="assets/images/cards/final-hope.jpg",
    options=(Option("level", None, msg("A level's file, or the id of an installed level.")),),
    kinds_path=f"{__package__}.kinds:KINDS",
    setups_path=f"{__package__}.bots.trials:chosen_levels",
    scaffold_path=f"{__package__}.content.scaffold:LEVEL",
    exhibit_path=f"{__package__}.views.exhibit:EXHIBIT",
    view_path=f"{__package__}.views.entry:open_game",
    record_path=f"{__package__}.progress:record_line",
    solo_sim_path=f"{__package__}.bots.trials:report",
)
