"""Lists the moves of a reviewed turn, by their equity or by how their simulated games went."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.games.words import figures, labels
from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove
from spacewar_arcade.games.words.content.lexicons.store import lexicon_of
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.review.comparison import Comparison, Standing
from spacewar_arcade.games.words.review.gcg_writer import shown_word
from spacewar_arcade.games.words.review.simulation import Measure, final_spread
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Setup, Turn
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.i18n import _, counted, pgettext, signed
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import CardButton, Icon, Label, Row, Widget

PLAYED_KEY = "played"
_EQUITY_DIGITS = 5  # the width of the column that shows an equity
_COLUMN_SHARES = (6, 4, 6)  # of the spread, the chance and the gap
_ICON_SIZE = 13
_CARD_PAD = 5
_SCROLL_BAR = 12  # The list is narrower than the titles above it by this many points.


def phonies(setup: Setup, turn: Turn) -> list[str]:
    """Returns the words of a turn that are not in the word list."""
    if setup.lexicon.stands_in:
        return []
    lexicon = lexicon_of(setup.lexicon)
    return [word.text for word in turn.words if word.text not in lexicon]


def _columns(*cells: Widget) -> Widget:
    shared = (cell.growing(share) for cell, share in zip(cells, _COLUMN_SHARES, strict=True))
    return Row(*shared, gap=4)


def _cell(title: str, text: str, ink: Ink, is_ranked_by: bool = False) -> Widget:
    font = SMALL.strong if is_ranked_by else SMALL
    label = Label(text, font, ink, "right", lines=1, verbatim=True)
    return label.named(_("{name}: {text}", name=title, text=text))


def _titles() -> tuple[str, str, str]:
    return (
        pgettext("simulation", "Spread"),
        pgettext("simulation", "Win"),
        pgettext("simulation", "Behind"),
    )


def _note(icon: str, ink: Ink, text: str) -> Widget:
    return Row(Icon(icon, ink, _ICON_SIZE), Label(text, SMALL, ink).growing(), gap=4)


def _group_heading(icon: str, ink: Ink, text: str) -> Widget:
    return Row(Icon(icon, ink, _ICON_SIZE), Label(text, SMALL.strong, ink).growing(), gap=4)


def _list_heading(text: str, names_columns: bool) -> Widget:
    columns = _("Score, leave, equity") if names_columns else ""
    return Row(
        Label(text, SMALL.strong, "muted"), Label(columns, SMALL, "muted", "right").growing()
    )


def _ending(seen: Observation, option: ValuedMove) -> Widget:
    """Says how an endgame ends after a move, and whether that is certain."""
    spread = round(final_spread(seen, option))
    points = abs(spread)
    if option.is_proved:
        if spread > 0:
            text = counted("Proved: wins by {points}", points=points)
        elif spread < 0:
            text = counted("Proved: loses by {points}", points=points)
        else:
            text = _("Proved: a draw")
        return _note("check", "good", text)
    if spread > 0:
        text = counted("Estimate: wins by about {points}", points=points)
    elif spread < 0:
        text = counted("Estimate: loses by about {points}", points=points)
    else:
        text = _("Estimate: about level")
    return _note("help", "muted", text)


class MoveTable:
    """Builds the cards of a turn's moves.

    `recorded` is the game's own turn, `shown` is on the board, and `show` puts another there.
    """

    def __init__(
        self, comparison: Comparison, recorded: Turn, shown: Turn, show: Callable[[Turn], object]
    ) -> None:
        self._recorded = recorded
        self._comparison = comparison
        self._seen = comparison.verdict.seen
        self._played = comparison.verdict.played
        self._shown = shown
        self._show = show

    @staticmethod
    def key_of(comparison: Comparison, move: TurnChoice) -> str:
        """Returns the key of a move's card. It outlasts a new ranking, and so does the focus."""
        played = comparison.verdict.played
        if played and move == played.move:
            return PLAYED_KEY
        return f"best-{list(comparison.options).index(move)}"

    def _was_played(self, option: ValuedMove) -> bool:
        return self._played is not None and option.move == self._played.move

    def _leave(self, option: ValuedMove) -> str:
        return self._seen.rules.spelt_rack(option.leave)

    def _notes(self, option: ValuedMove, turn: Turn) -> list[Widget]:
        notes = []
        if option.move in self._comparison.own_moves:
            notes.append(_note("edit", "accent", _("Your own move")))
        if phonies(self._seen.setup, turn):
            notes.append(_note("cross", "warning", _("Not in the word list")))
        return notes

    def _card(self, option: ValuedMove, turn: Turn, *lines: Widget | None) -> Widget:
        to_show = self._recorded if self._was_played(option) else turn
        return CardButton(
            self.key_of(self._comparison, option.move),
            partial(self._show, to_show),
            *lines,
            *self._notes(option, turn),
            selected=self._shown in (turn, to_show),
            pad=_CARD_PAD,
            gap=1,
        )

    def _equity_card(self, option: ValuedMove, turn: Turn) -> Widget:
        equity = figures.tenths(option.equity)
        ending = None
        if self._comparison.is_endgame:
            equity = figures.endgame_value(option.equity, option.is_proved)
            ending = _ending(self._seen, option)
        leave = Label(self._leave(option), SMALL, "muted", "right", lines=1, verbatim=True)
        figure = panels.figure(equity, "text", _EQUITY_DIGITS)
        row = panels.move_row(turn, self._seen.rules, None, leave.growing(2), figure)
        return self._card(option, turn, row, ending)

    def by_equity(self) -> list[Widget]:
        """Returns the move that was played, and then the others from the best down."""
        comparison = self._comparison
        others = [option for option in comparison.by_equity() if not self._was_played(option)]
        rows: list[Widget] = []
        if self._played:
            rows.append(_list_heading(pgettext("move", "Played"), names_columns=True))
            rows.append(self._equity_card(self._played, self._recorded))
        if others:
            title = _("Other moves") if self._played else _("Best")
            rows.append(_list_heading(title, names_columns=not self._played))
        for option in others:
            rows.append(self._equity_card(option, verdicts.as_turn(self._seen, option)))
        has_proof = any(option.is_proved for option in comparison.options.values())
        if has_proof and self._seen.setup.family_filter:
            caveat = _("A proof leaves out the words that the family filter hides.")
            rows.append(Label(caveat, SMALL, "muted"))
        return rows

    @staticmethod
    def column_titles() -> Widget:
        titles = (Label(title, SMALL, "muted", "right", lines=1) for title in _titles())
        margin = Widget().sized(width=_CARD_PAD + _SCROLL_BAR)
        return Row(_columns(*titles).growing(), margin, gap=0)

    def _result_card(self, option: ValuedMove, result: Widget) -> Widget:
        """Shows a move as one phrase, so that only its result stands under the columns' titles."""
        rules = self._seen.rules
        turn = verdicts.as_turn(self._seen, option)
        phrase = labels.describe_turn(turn, rules)
        if turn.words:
            word = shown_word(turn, rules)
            phrase = f"{turn.words[0].place} {word} {signed(turn.score)}"
        if option.leave:
            phrase += f" · {self._leave(option)}"
        played = None
        if self._was_played(option):
            played = _note("person", "accent", _("The move that was played"))
        return self._card(option, turn, Label(phrase, SMALL.strong, verbatim=True), result, played)

    def _simulated_card(self, standing: Standing, measure: Measure, is_leader: bool) -> Widget:
        spread_title, chance_title, gap_title = _titles()
        spread = figures.with_margin(*standing.spread)
        chance = figures.estimated_chance(standing.chance.mean)
        gap = standing.gap
        scale = 100 if measure is Measure.CHANCE else 1  # Chances differ by points of a percent.
        gap_text = figures.with_margin(scale * gap.mean, scale * gap.margin)
        if is_leader:
            gap_cell: Widget = Label(pgettext("simulation", "Leads"), SMALL.strong, "good", "right")
        else:
            gap_cell = _cell(gap_title, gap_text, "muted" if gap.is_clearly_negative else "warning")
        result = _columns(
            _cell(spread_title, spread, "text", is_ranked_by=measure is Measure.SPREAD),
            _cell(chance_title, chance, "text", is_ranked_by=measure is Measure.CHANCE),
            gap_cell,
        )
        return self._result_card(standing.option, result)

    def _lagging_cards(self) -> list[Widget]:
        cards = []
        for option in self._comparison.lagging:
            games = self._comparison.tallies[option.move].games
            progress = _("Games so far: {done}", done=games)
            cards.append(self._result_card(option, _note("clock", "muted", progress)))
        return cards

    def by_simulation(self, measure: Measure) -> list[Widget]:
        """Returns the leader, then the moves that cannot be told from it, and then the rest."""
        leader, *others = self._comparison.standings(measure)
        close = [standing for standing in others if not standing.gap.is_clearly_negative]
        behind = [standing for standing in others if standing.gap.is_clearly_negative]

        def group(heading: Widget, standings: Sequence[Standing]) -> list[Widget]:
            cards = [self._simulated_card(one, measure, is_leader=False) for one in standings]
            return [heading, *cards] if cards else []

        return [
            self._simulated_card(leader, measure, is_leader=True),
            *group(_group_heading("help", "warning", _("Too close to call")), close),
            *group(_group_heading("minus", "muted", _("Clearly behind")), behind),
            *self._lagging_cards(),
        ]
