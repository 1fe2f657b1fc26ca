"""A page of a campaign's story, and the end of a run."""

from collections.abc import Sequence
from functools import partial

from arcade import XYWH, Rect

from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign import run_store
from spacewar_arcade.games.spacewar.campaign.discoveries import discoveries
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.drawing.scenery import paint_sky
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.views.campaign.base import RunNavigation, RunScreen, fleet_panel
from spacewar_arcade.games.spacewar.views.campaign.sector_map import SectorMap, name_of
from spacewar_arcade.games.spacewar.views.scene import scene_rows
from spacewar_arcade.games.spacewar.wording.labels import out_of
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.widgets import (
    Bar,
    Button,
    Centre,
    Column,
    Label,
    Painted,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
)

# The leader and two wingmen: how far right and up each flies, and how large it is.
_FORMATION = ((0, 0, 0.9), (-0.6, 0.5, 0.45), (-0.6, -0.5, 0.45))
_FORMATION_ANGLE = -1.2  # All three are turned by this many radians.


def paint_fleet_under_way(run: CampaignRun, canvas: Canvas, rect: Rect) -> None:
    """Paints the player's ships under way. Without a fleet, they are a mission's."""
    theme = run.theme
    races = [ship.race for ship in run.fleet]
    if not races and run.charter.sites:
        ships = next(iter(run.charter.sites.values())).mission.ships
        if run.phase == "story" and run.next_stage.fights:
            ships = run.mission(run.next_stage.fights[0]).ships
        races = [theme.races_in(ship.race)[0] for ship in ships if ship.pilot == PLAYER]
    paint_sky(canvas, rect, theme)
    size = min(rect.width, rect.height) * 0.55
    # The formation has places for the largest fleet.
    for race, (right, up, scale) in zip(races, _FORMATION, strict=False):
        place = XYWH(rect.x + size * right, rect.y + size * up, size * scale, size * scale)
        canvas.picture(theme.race(race).picture, place, angle=_FORMATION_ANGLE)


def _lines(run: CampaignRun, key: str, lines: Sequence[SceneLine], gap: float = 16) -> Widget:
    return Scroll(key, *scene_rows(lines, run.theme.speakers), gap=gap)


class StoryScreen(RunScreen):
    """Tells what has come of a choice, or else the story before the next stage."""

    def build(self) -> Widget:
        run = self.run
        text = _lines(run, "story", run.scene or run.next_stage.story)
        after = runs.after_scene(run) if run.scene else runs.after_story(run)
        onward = partial(self.flow.go, after)
        words = Column(text.growing(), Button("onward", _("Continue"), onward, primary=True))
        scene = Painted(partial(paint_fleet_under_way, run))
        body = Row(scene.growing(), words.growing(), gap=2 * self.space, align="fill")
        panel = Centre(Panel(body.growing(), pad=2 * self.space), width=980, height=440)
        return self.page(run.campaign.name, panel, _("Your run is saved at every step."))


class EndingScreen(RunScreen):
    def __init__(self, flow: RunNavigation, earlier: Sequence[Result]) -> None:
        super().__init__(flow)
        self._earlier = list(earlier)
        self.layer.focus_key = "onward"

    def _news(self) -> list[Widget]:
        """Returns rows for a new best run, and for each ship that this run has unlocked."""
        run = self.run
        rows: list[Widget] = []
        if self._earlier and run.points > max(result.points for result in self._earlier):
            rows.append(Label(_("Your best run yet!"), BODY.strong, "warning"))
        wins = run.wins + sum(map(run_store.wins_in, self._earlier))
        for start in run.campaign.starts:
            if start.after <= wins and not run_store.is_unlocked(start, self._earlier):
                text = _("Unlocked: {name}", name=self.theme.race(start.race).name)
                label = Label(text, BODY.strong, "good")
                rows.append(Row(portrait(self.theme, start.race, 36), label.growing()))
        was_open = run_store.open_difficulties(run.campaign, self._earlier)
        for key, level in run.campaign.difficulties.items():
            if run.phase == "won" and level.after == run.difficulty and key not in was_open:
                text = _("New difficulty: {name}", name=level.name)
                rows.append(Label(text, BODY.strong, "good"))
        return rows

    def _discoveries(self) -> list[Widget]:
        """Returns a bar for each kind of thing that there is more to find of."""
        loaded = self.run.charter
        found = discoveries(loaded, run_store.records(self.window.home.scores, loaded))
        rows: list[Widget] = []
        for name, share in (
            (_("Bosses beaten"), found.bosses_beaten),
            (_("Endings found"), found.endings),
            (_("Places visited"), found.places),
        ):
            if share.total > 1:
                count = Label(out_of(share.count, share.total), SMALL.strong)
                rows.append(Row(Label(name, SMALL).growing(), count))
                rows.append(Bar(share.count / share.total, "warning"))
        return rows

    def _story(self) -> Widget:
        run = self.run
        if run.phase == "lost":
            place = name_of(run, run.node)
            return Scroll("told", Label(_("The run ended here: {name}.", name=place)))
        return _lines(run, "told", runs.ending_of(run), gap=self.space)

    def _figures(self) -> Widget:
        run = self.run
        facts = (
            ngettext("{count} fight won", "{count} fights won", run.wins),
            ngettext("{count} medal", "{count} medals", run.medals),
            ngettext("{count} turn", "{count} turns", run.turns),
        )
        return Scroll(
            "figures",
            Label(ngettext("{count} point", "{count} points", run.points), HEADING, "accent"),
            Label(" · ".join(facts), SMALL, "muted"),
            *self._news(),
            *self._discoveries(),
            gap=4,
        )

    def build(self) -> Widget:
        run = self.run
        summary = Row(
            self._story().growing(), self._figures().growing(), gap=2 * self.space, align="fill"
        )
        onward = Button("onward", _("Continue"), self.flow.leave_run, primary=True)
        words = Panel(summary.growing(), onward, pad=self.space)
        fleet = None if self.is_compact else fleet_panel(run)
        below = Row(words.growing(2), fleet, gap=self.space, align="fill")
        sector = SectorMap(run, chosen=None, choose=lambda spot: None)
        is_won = run.phase == "won"
        above: Widget = sector
        if is_won:
            scene: Widget = Painted(partial(paint_fleet_under_way, run))
            if run.fleet and run.flagship.victory_picture:
                scene = Picture(run.flagship.victory_picture, cover=True)
            above = Row(scene.growing(2), sector.growing(3), gap=self.space, align="fill")
        body = Column(above.growing(), below.growing(), gap=self.space)
        title = pgettext("result", "Victory") if is_won else pgettext("result", "Defeat")
        return self.page(title, body, run.campaign.name)
