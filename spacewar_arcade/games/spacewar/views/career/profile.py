"""A captain's rank, and the way to the next."""

from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.rules.data.numbers import Numbers
from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Bar, Centre, Column, Icon, Label, Picture, Widget


def insignia(rules: Numbers, rank: int, size: float) -> Widget:
    if picture := rules.ranks[rank].insignia:
        return Picture(picture).sized(size, size)
    return Centre(Icon("star", "warning", size * 0.7), size).sized(size, size)


def rank_bar(rules: Numbers, xp: int) -> Widget:
    share = 1.0
    note = _("There is no higher rank.")
    if ahead := progress.to_next_rank(rules, xp):
        share, missing_xp = ahead
        # Translators: {count} is experience; {rank} is the next rank's name.
        note = ngettext(
            "{count} more to {rank}",
            "{count} more to {rank}",
            missing_xp,
            rank=rules.ranks[progress.rank_of(rules, xp) + 1].name,
        )
    return Column(
        Label(_("Experience: {xp}", xp=xp), SMALL.strong, align="centre"),
        Bar(share),
        Label(note, SMALL, "muted", "centre"),
        gap=4,
    )
