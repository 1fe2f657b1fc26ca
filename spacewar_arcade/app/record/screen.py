"""One screen for a player's results in every game, from which the top tens are reached."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.app.record.plot import TrendPlot
from spacewar_arcade.app.record.rows import fact_tiles, medal_mark, own_result_row, rivalry_row
from spacewar_arcade.content.fields import RGB
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.parts.record import TopList
from spacewar_arcade.engine.tally import games_played
from spacewar_arcade.games.registry import GAMES, INFOS
from spacewar_arcade.household.record import GameRecord
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.help_page import Page, Topic
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Choice,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
)
from spacewar_arcade.ui.widgets.score_table import holder_of, score_table

_MOST_OWN_RESULTS = 50
_MOST_ROWS = 100  # A longer list of opponents or of variants is cut. The chooser has all variants.


class RecordScreen(Screen):
    """`variant` is None while all of a game's variants are shown together."""

    def __init__(self) -> None:
        super().__init__()
        scores = self.window.home.scores
        self._lines = {info.id: info.record_line(scores, info.id) for info in INFOS.values()}
        self._records: dict[str, GameRecord] = {}
        self.shows_top_tens = False
        self._choose_game(self._first_game())
        self.layer.focus_key = f"game-{self.chosen_game}"

    def _first_game(self) -> str:
        """Returns the game that was open last, or else the first that has been played."""
        played = [game_id for game_id, line in self._lines.items() if line]
        if self.window.last_game in played:
            return self.window.last_game
        return played[0] if played else next(iter(INFOS))

    @property
    def record(self) -> GameRecord:
        """Returns the chosen game's record, for which that game is loaded the first time."""
        game_id = self.chosen_game
        if game_id not in self._records:
            window = self.window
            self._records[game_id] = GameRecord(window.home, window.library, GAMES[game_id])
        return self._records[game_id]

    @property
    def _colour(self) -> RGB:
        return look().accent_of(self.chosen_game)

    @property
    def _space(self) -> float:
        return GAP * (1 if self.is_compact else 1.5)

    def _choose_game(self, game_id: str) -> None:
        self.chosen_game = game_id
        variants = list(self.record.titles)
        self._choose_variant(variants[0] if len(variants) == 1 else None)

    def _choose_variant(self, variant: str | None) -> None:
        self.variant = variant
        self.refresh()

    def _open_variant(self, variant: str) -> None:
        self._choose_variant(variant)
        self.layer.focus_key = "variant"  # The row that was pressed is gone.

    def _show_top_tens(self, is_wanted: bool) -> None:
        self.shows_top_tens = is_wanted
        self.refresh()

    def help_pages(self) -> Sequence[Page]:
        own = _("Games with help count as wins or losses, but not for bests and averages.")
        shared = _("They hold the results of everyone who plays on this computer.")
        topics = [Topic("chart", _("My record"), own), Topic("star", _("Top tens"), shared)]
        return [Page(_("My record"), topics)]

    # Choosing what to see

    def _game_button(self, info: GameInfo) -> Widget:
        line = self._lines[info.id]
        is_chosen = info.id == self.chosen_game
        words = Column(
            Label(info.title, BODY.strong, look().accent_of(info.id)),
            Label(line or _("Not played yet"), SMALL, "text" if is_chosen else "muted"),
            gap=0,
        )
        picture = None if self.is_compact else Picture(info.picture, cover=True).sized(56, 72)
        return CardButton(
            f"game-{info.id}",
            partial(self._choose_game, info.id),
            Row(picture, words.growing(), gap=1.25 * GAP).growing(),
            selected=is_chosen,
            pad=GAP * (0.75 if self.is_compact else 1),
        ).growing()

    def _choosers(self) -> Widget:
        titles = self.record.titles
        names: dict[str | None, object] = {None: _("All ways to play")}
        names.update(titles.items())
        which: Widget
        if len(titles) > 1:
            which = Choice("variant", names, self.variant, self._choose_variant, verbatim=True)
        else:
            which = Label(names[self.variant], BODY.strong, self._colour, verbatim=True)
        own = Button(
            "own",
            _("My results"),
            partial(self._show_top_tens, False),
            icon="chart",
            selected=not self.shows_top_tens,
        )
        top_tens = Button(
            "top-tens",
            _("Top tens"),
            partial(self._show_top_tens, True),
            icon="star",
            selected=self.shows_top_tens,
        )
        return Row(which.growing(), own, top_tens, gap=GAP / 2)

    def _variant_row(self, variant: str, note: object, *marks: Widget | None) -> Widget:
        words = Column(
            Label(self.record.titles[variant], SMALL.strong, verbatim=True),
            Label(note, SMALL, "muted", verbatim=True),
            gap=0,
        )
        return CardButton(
            f"variant-{variant}",
            partial(self._open_variant, variant),
            Row(words.growing(), *marks, gap=4),
            pad=0.75 * GAP,
        )

    def _figure(self, variant: str, result: Result) -> Widget:
        return Label(self.record.measure(variant).text_of(result), BODY.strong, verbatim=True)

    def _heading(self, text: object) -> Widget:
        return Label(text, SMALL.strong, self._colour)

    def _scroll(self, name: str, rows: Sequence[Widget]) -> Widget:
        # The key names what is shown, so that another list starts at its own top.
        return Scroll(f"{name}-{self.chosen_game}-{self.variant}", *rows).growing()

    # The player's own results

    def _rivalry_rows(self) -> list[Widget]:
        rivalries = self.record.rivalries(self.variant)[:_MOST_ROWS]
        if not rivalries:
            return []
        return [self._heading(_("Opponents")), *map(rivalry_row, rivalries)]

    def _best_of_each_variant(self) -> list[Widget]:
        record = self.record
        played = [variant for variant in record.titles if record.games(variant)]
        rows = []
        for variant in played[:_MOST_ROWS]:
            marks = [medal_mark(medal, 20) for medal in record.medals(variant)]
            if best := record.best_games(variant):
                marks.append(self._figure(variant, best[0]))
            rows.append(self._variant_row(variant, games_played(record.games(variant)), *marks))
        return rows

    def _best_of_variant(self, variant: str) -> list[Widget]:
        note = self.record.note(variant)
        measure = self.record.measure(variant)
        best = self.record.best_games(variant)[:_MOST_OWN_RESULTS]
        return [
            own_result_row(place, result, note(result), measure.text_of(result))
            for place, result in enumerate(best, 1)
        ]

    def _plot_panel(self) -> Widget:
        trend = self.record.trend(self.variant)
        if trend is None:
            why = Label(
                _("Games with help and practice are not plotted."), SMALL, "muted", "centre"
            )
            return Panel(self._game_picture().growing(), why, pad=self._space)
        plot = TrendPlot(trend, self._colour)
        return Panel(self._heading(trend.title), plot.growing(), pad=self._space)

    def _own_results(self) -> Widget:
        record = self.record
        variant = self.variant
        if not record.games(variant):
            return self._nothing_yet()
        rows = self._rivalry_rows()
        bests = self._best_of_each_variant() if variant is None else self._best_of_variant(variant)
        if bests:
            rows += [self._heading(_("Your bests")), *bests]
        panels = [self._plot_panel()]
        if rows:
            panels.append(Panel(self._scroll("own", rows), pad=self._space))
        return Column(
            fact_tiles(
                record.facts(variant), record.medals(variant), self._colour, self.is_compact
            ),
            Row(*(panel.growing() for panel in panels), align="fill").growing(),
        )

    def _game_picture(self) -> Widget:
        return Centre(Picture(INFOS[self.chosen_game].picture, cover=True), width=320, height=300)

    def _nothing_yet(self) -> Widget:
        return Panel(
            self._game_picture().growing(),
            Label(_("No result yet"), HEADING, self._colour, "centre"),
            Label(_("Finish a game, and it shows here."), BODY, "muted", "centre"),
            pad=self._space,
        )

    # The computer's top tens

    def _filled_lists(self, variant: str) -> list[TopList]:
        return [top for top in self.record.top_lists(variant) if top.results]

    def _record_holders(self) -> Widget:
        """Lists the variants, each with whoever leads its top ten."""
        rows = []
        for variant in list(self.record.titles)[:_MOST_ROWS]:
            if lists := self._filled_lists(variant):
                best = lists[0].results[0]
                rows.append(
                    self._variant_row(variant, holder_of(best), self._figure(variant, best))
                )
        if not rows:
            return self._nothing_yet()
        heading = self._heading(_("The best on this computer"))
        return Panel(heading, self._scroll("holders", rows), pad=self._space)

    def _top_list(self, variant: str, index: int, top: TopList, across: int) -> Widget:
        note = top.note or self.record.note(variant)

        def words(result: Result) -> str:
            # The more lists stand side by side, the less each has room to say.
            if across > 2:
                return ""
            day = _("{date}", date=result.day)
            if across == 1 and note(result):
                return f"{note(result)} · {day}"
            return note(result) or day

        measure = self.record.measure(variant)
        gap = GAP * (0.5 if self.is_compact else 1.75)
        key = f"top-{index}-{self.chosen_game}-{variant}"
        table = score_table(key, top.results, note=words, figure=measure.text_of, gap=gap)
        title = Row(self._heading(top.title).growing(), Label(measure.title, SMALL, "muted"))
        return Panel(title, table.growing(), pad=self._space).growing()

    def _top_tens(self) -> Widget:
        variant = self.variant
        if variant is None:
            return self._record_holders()
        lists = self._filled_lists(variant)
        if not lists:
            return self._nothing_yet()
        panels = (
            self._top_list(variant, index, top, len(lists)) for index, top in enumerate(lists)
        )
        return Row(*panels, align="fill")

    def build(self) -> Widget:
        games = Scroll("games", *map(self._game_button, INFOS.values()), gap=self._space / 2)
        if not self.record.titles:
            shown = self._nothing_yet()
        else:
            results = self._top_tens() if self.shows_top_tens else self._own_results()
            shown = Column(self._choosers(), results.growing())
        body = Row(games.growing(1), shown.growing(3.2), gap=self._space, align="fill")
        player = self.window.home.player
        who = None
        if player.name:
            figure = Picture(player.picture).sized(32, 32)
            who = Row(figure, Label(player.name, BODY.strong, lines=1, verbatim=True))
        return page(self, _("My record"), body, _("Pick a game."), who)
