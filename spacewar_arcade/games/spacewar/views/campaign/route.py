"""Choosing where a run goes next."""

from dataclasses import replace
from functools import partial

from arcade import Rect

from spacewar_arcade.games.spacewar.campaign import fights
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.sector import Node
from spacewar_arcade.games.spacewar.drawing import scenery
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites, portrait, side_colour
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.views.campaign.base import (
    PRIZE_ICONS,
    RunNavigation,
    RunScreen,
    fleet_panel,
)
from spacewar_arcade.games.spacewar.views.campaign.choice import reward_name
from spacewar_arcade.games.spacewar.views.campaign.sector_map import SectorMap, Spot, name_of
from spacewar_arcade.games.spacewar.views.objectives import Objectives
from spacewar_arcade.i18n import _, counted, join, ngettext, number
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Widget,
)


def _paint_start(seen: Observation, canvas: Canvas, rect: Rect) -> None:
    assert seen.mission
    chart = Chart(seen.field, inset(rect, 4))
    scenery.paint_sky(canvas, rect, seen.theme)
    scenery.paint_field(canvas, chart, seen.theme, seen.ground)
    scenery.paint_goals(canvas, chart, seen.theme, seen.mission)
    for ship in (ship for ship in seen.ships if ship.alive):
        at = chart.centre(ship.known.at)
        canvas.disc(at, chart.hex * 0.7, side_colour(seen, ship.seat), stroke=1.5)
        Sprites(canvas, chart, seen).hull(ship.seat, at, 0)


class RouteScreen(RunScreen):
    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow)
        self.chosen: Spot = len(self.run.path), self.run.ways_on[0]
        self.layer.focus_key = "go"

    def _choose(self, spot: Spot) -> None:
        self.chosen = spot
        self.refresh()

    def _fight(self, node: Node) -> tuple[Widget, list[Widget]]:
        """Returns a picture of a fight and its description.

        A place that is farther on is shown as if the fleet came to it as it is now.
        """
        column, row = self.chosen
        # Which places lie between makes no difference, so the first of each column stands in.
        padded_path = self.run.path + (0,) * column
        there = replace(self.run, path=(*padded_path[:column], row))
        seen = fights.match_of(GAME, there).observe(0)
        run = self.run
        assert seen.mission
        side = seen.mission.own_side
        names = [ship.identity.ship for ship in seen.ships]
        enemies = [
            Column(
                portrait(seen.theme, ship.identity.race, 34, ship.is_waiting),
                Label(number(ship.shields), SMALL, "muted", "centre"),
                gap=0,
            ).sized(34)
            for ship in seen.ships
            if ship.identity.side != side
        ]
        promises = {
            "weapon": _("A win offers a weapon."),
            "ability": _("A win offers an ability."),
            "hull": _("A win offers another ship."),
            "wingman": _("A win offers a wingman."),
        }
        rows: list[Widget] = [Label(seen.mission.brief or "", SMALL)]
        if node.prize:
            promise = Label(promises[node.prize], SMALL.strong, "warning").growing()
            rows.append(Row(Icon(PRIZE_ICONS[node.prize], "warning"), promise, gap=5))
        rows += [Row(*enemies[:6], gap=4), *Objectives(seen.mission, names, seen.progress).rows()]
        if seen.mission.medals and (repair := run.campaign.medal_repair):
            rows.append(Label(_("Each medal mends {damage}.", damage=repair), SMALL, "muted"))
        return Painted(partial(_paint_start, seen)), rows

    def _stop(self, node: Node) -> list[Widget]:
        stop = self.run.campaign.stops[node.stop]
        offers: list[object] = [reward_name(self.run, reward_id) for reward_id in stop.offers]
        if stop.prizes:
            offers.append(ngettext("{count} random prize", "{count} random prizes", stop.prizes))
        toll = counted("Taking one does {damage} damage to your ship.", damage=stop.toll)
        return [
            Label(stop.description or "", SMALL if self.is_compact else BODY),
            Label(
                _("No fight. It offers {names}, and you take one.", names=join(offers)),
                SMALL.strong,
                "good",
            ),
            Label(toll if stop.toll else "", SMALL.strong, "danger"),
        ]

    def build(self) -> Widget:
        run = self.run
        (column, row) = self.chosen
        space = self.space
        node = run.sector[column][row]
        preview, rows = self._fight(node) if node.mission else (None, self._stop(node))
        is_next = column == len(run.path) and row in run.ways_on
        go = Button(
            "go",
            _("Go there"),
            lambda: self.flow.go(runs.travel(run, row)),
            icon="play",
            primary=True,
            why_not=None if is_next else _("No lane leads there from where you are."),
        )
        title = Label(name_of(run, node), BODY.strong if self.is_compact else HEADING, "accent")
        words = Column(Scroll(f"about-{column}-{row}", title, *rows, gap=4).growing(), go, gap=6)
        details = Row(preview and preview.growing(4), words.growing(5), gap=space, align="fill")
        fleet = fleet_panel(run)
        below = Row(
            Panel(details.growing(), pad=GAP).growing(2),
            fleet and fleet.growing(),
            gap=space,
            align="fill",
        )
        body = Column(
            SectorMap(run, self.chosen, self._choose).growing(7), below.growing(8), gap=space
        )
        return page(self, run.campaign.name, body, _("Pick a lit place to go to next."))
