"""What the review says of a turn, and its page of the help."""

from spacewar_arcade.games.words.bots.endgame import is_endgame
from spacewar_arcade.games.words.review.comparison import Comparison
from spacewar_arcade.games.words.review.simulation import Measure
from spacewar_arcade.games.words.review.verdicts import TurnVerdict
from spacewar_arcade.i18n import _, counted, ngettext, pgettext
from spacewar_arcade.ui.help_page import Page, Topic


def simulation_prompt(comparison: Comparison, measure: Measure) -> str:
    if comparison.lagging:
        if comparison.is_simulating:
            return _("The new moves are playing the deals that the others had.")
        return _("Simulate again, to compare the new moves with the others.")
    _leader, *others = comparison.standings(measure)
    close = [standing for standing in others if not standing.gap.is_clearly_negative]
    if not close:
        return _("The first move is clearly ahead of the others here.")
    return ngettext(
        "{count} move cannot be told from the first yet. More games may tell.",
        "{count} moves cannot be told from the first yet. More games may tell.",
        len(close),
    )


def loss_prompt(verdict: TurnVerdict) -> str:
    """Says how the move that was played compares with the best."""
    if verdict.is_unproved_endgame:
        if not verdict.lost:
            return _("No better move was found, but that is not proved.")
        return counted(
            "The best move seems to end the game about {points} better off. That is not proved.",
            points=verdict.lost,
        )
    if not verdict.lost:
        return _("No move was better.")
    if is_endgame(verdict.seen):
        return counted("The best move ends the game {points} better off.", points=verdict.lost)
    return counted(
        "The best move was worth {points} more, with the tiles it keeps.", points=verdict.lost
    )


def review_help() -> Page:
    own_move = _(
        "Lay or type any move, exchange or pass. It is ranked and simulated with the rest."
    )
    simulating = _(
        "Each move is played forward against the same deals, until you stop. Spread is the lead "
        "that you can expect, and ± is how far it may be off, 19 times in 20."
    )
    gaps = _(
        "This is the gap to the first move. The deals are the same, so the luck that both had "
        "cancels out. Where it is smaller than its own ±, the two are too close to call."
    )
    endgames = _(
        "With two players and an empty bag, the moves are searched to the end. A value is exact "
        "only where it says Proved. ≈ marks an estimate."
    )
    topics = (
        Topic("edit", _("Your own move"), own_move),
        Topic("bot", _("Simulate"), simulating),
        Topic("chart", pgettext("simulation", "Behind"), gaps),
        Topic("flag", _("The end"), endgames),
    )
    return Page(_("Review"), topics)
