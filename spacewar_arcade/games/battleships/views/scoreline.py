"""The tally of one mode against one opponent."""

from spacewar_arcade.engine.options import PERSON
from spacewar_arcade.games.battleships import labels, records
from spacewar_arcade.games.battleships.rules.setup import BattleVariant
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.storage.home import Home
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import Column, Icon, Label, Row, Widget


def scoreline(home: Home, variant: BattleVariant, opponent: str, compact: bool) -> Widget:
    tally = records.tally(home.scores, str(variant), opponent)
    rival = labels.RIVAL_NAMES.get(opponent, pgettext("player", "Others"))
    sides = pgettext("player", "You"), str(rival)
    if opponent == PERSON:
        sides = _("Player {number}", number=1), _("Player {number}", number=2)
    score = " · ".join(
        ngettext("{player}: {count} win", "{player}: {count} wins", wins, player=side)
        for side, wins in zip(sides, (tally.won, tally.lost), strict=True)
    )
    notes = [str(labels.mode_title(variant))]
    if tally.fewest_shots:
        notes.append(
            ngettext("Best win: {count} shot", "Best win: {count} shots", tally.fewest_shots)
        )
    text = Column(
        Label(score, (SMALL if compact else BODY).strong, lines=2),
        Label(" · ".join(notes), SMALL, "muted", lines=2),
        gap=0,
    )
    return Row(Icon("star", "warning" if tally.won else "muted", 22), text.growing())
