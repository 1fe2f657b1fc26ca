"""The end of a game: the final board, and how the racks changed the scores."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.drawing.painter import Grid
from spacewar_arcade.games.words.review.gcg import Record
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.settings import settings_of
from spacewar_arcade.games.words.spec import WORDS
from spacewar_arcade.games.words.views import navigation, panels
from spacewar_arcade.games.words.views.best import BestDialog
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.review import ReviewView, export
from spacewar_arcade.i18n import _, number, pgettext, signed
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Strip,
    Widget,
)


class ResultView(Celebration):
    game_id = WORDS.id

    def __init__(self, table: Table) -> None:
        self.table = table
        self.seen: Observation = table.observe()
        assert self.seen.outcome
        self.winners = self.seen.outcome.winners
        won = any(seat in self.winners for seat in table.humans)
        super().__init__(won)
        self.window.speaker.effect(f"assets/sounds/{'victory' if won else 'defeat'}.wav")

    @property
    def names(self) -> list[str]:
        return labels.player_names(self.seen.setup.names, self.table.players)

    @property
    def _record(self) -> Record:
        return Record(tuple(self.names), self.seen.turns)

    def back(self) -> None:
        if self.window.company:
            self.window.company.leave_result()
        else:
            navigation.to_menu(self.window)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.seen.rules)

    def _rematch(self) -> None:
        if self.window.company:
            self.window.company.rematch()
            return
        old, chosen = self.seen.setup, settings_of(self.window.home)
        first = (old.first + 1) % len(old.names)

        def renew(old: Setup) -> Setup:
            library, rules, words = self.window.library, old.rules_id, ""
            with suppress(ProblemError, InputError):
                if variants.load_variant(library, chosen.rules).id == old.rules_id:
                    rules, words = chosen.rules, chosen.words
            return make_setup(
                library, rules, old.names, words=words, family_filter=old.family_filter
            )

        again = self.table.rematch(renew)
        match = Match(WORDS, replace(again.setup, first=first), again.players, again.seed)
        game = partial(navigation.game_of, self.window, match)
        self.window.show(navigation.once_prepared(match.setup, game, self))

    def _review(self) -> None:
        def leave() -> None:
            self.window.show(self)

        self.confetti.clear()
        first = next((n for n, t in enumerate(self.seen.turns) if t.seat in self.table.humans), 0)
        self.window.show(ReviewView(self.seen.setup, self._record, leave, first, can_export=True))

    def _sheet(self, seat: int) -> Widget:
        seen, won = self.seen, seat in self.winners
        own = [turn for turn in seen.turns if turn.seat == seat]
        counted = [turn for turn in own if turn.kind == "rack"]
        played = seen.scores[seat] - sum(turn.score for turn in counted)
        ink: Ink = "accent" if won else "text"

        def line(
            text: str, figure: str, middle: Widget | None = None, verbatim: bool = False
        ) -> Widget:
            label = Label(text, SMALL, "muted", verbatim=verbatim)
            return Row(label.growing(), middle, Label(figure, SMALL.strong))

        lines = [line(_("From play"), number(played))]
        for turn in counted:
            what = _("Left on the rack") if turn.rack else _("From the other racks")
            if len(turn.returned) > seen.rules.rack_size:
                lines.append(line(labels.deed(turn), signed(turn.score), verbatim=True))
            else:
                lines.append(
                    line(
                        what, signed(turn.score), panels.small_tiles(seen.rules, turn.returned, 21)
                    )
                )
        if best := max((turn for turn in own if turn.words), key=lambda t: t.score, default=None):
            text = _("Best word: {word}, for {points}", word=best.words[0].text, points=best.score)
            lines.append(Label(text, SMALL, "muted", verbatim=True))
        marks = (
            pgettext("turn", "Resigned") if seat not in seen.playing else None,
            pgettext("game", "Assisted") if seat in seen.assisted else None,
        )
        heading = Row(
            Icon("star", "accent") if won else None,
            Label(self.names[seat], BODY.strong, ink, lines=1, verbatim=True).growing(),
            *(Label(mark, SMALL, "warning") for mark in marks if mark),
            Label(number(seen.scores[seat]), HEADING, ink),
        )
        return Column(heading, *lines, gap=2)

    def build(self) -> Widget:
        seen, names, compact = self.seen, self.names, self.is_compact
        assert seen.ending
        title = pgettext("result", "Draw")
        if self.winners[1:]:
            title = _("A shared win")
        elif self.winners:
            title = _("{name} wins", name=names[self.winners[0]])
        order = sorted(
            range(len(names)), key=lambda seat: (seat not in seen.playing, -seen.scores[seat])
        )
        sheets = [part for seat in order for part in (Rule(), self._sheet(seat))][1:]
        best = BestDialog(seen.setup.rules_id, self.table.match_id)
        small = (
            Button("best", _("Best results"), lambda: self.open(best), icon="star", small=True),
            Button(
                "export",
                _("Export"),
                lambda: export(self.window, seen.setup, self._record),
                icon="save",
                small=True,
            ),
        )
        large = (
            Button("review", _("Review"), self._review, icon="chart"),
            Button("rematch", _("Rematch"), self._rematch, icon="replay", primary=True),
        )
        side = Column(
            Row(
                Button("back", "", self.back, icon="left", tip=_("Back")),
                Label(title, HEADING if compact else TITLE, lines=1, verbatim=True).growing(),
                Button("help", "", self.window.open_help, icon="help", tip=_("Help")),
            ),
            Panel(Scroll("sheets", *sheets).growing(), pad=1.5 * GAP).growing(),
            *(Row(*(button.growing() for button in row), align="fill") for row in (small, large)),
        )
        last = next((turn.tiles for turn in reversed(seen.turns) if turn.tiles), ())
        board = Painted(
            lambda canvas, rect: Grid(seen.rules, rect, True).paint(canvas, seen.board.tiles, last)
        )
        why = labels.why_it_ended(seen.ending, names[seen.to_move])
        return Column(
            beside_board(self, board, side).growing(),
            Strip(why, keys.menu_keys(), verbatim=True),
            gap=0,
        )
