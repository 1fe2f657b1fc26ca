"""Choosing where a run goes next."""

from dataclasses import replace
from functools import partial

from arcade import Rect

from spacewar_arcade.games.spacewar.campaign import fights, offers
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.model import Family, Prize, Stop
from spacewar_arcade.games.spacewar.campaign.sector import MapNode
from spacewar_arcade.games.spacewar.drawing import scenery
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.views.campaign.base import (
    PRIZE_ICONS,
    RunNavigation,
    RunScreen,
    fleet_panel,
)
from spacewar_arcade.games.spacewar.views.campaign.rewards import cost_text, reward_name
from spacewar_arcade.games.spacewar.views.campaign.sector_map import (
    SectorMap,
    Spot,
    legend,
    name_of,
)
from spacewar_arcade.games.spacewar.views.objectives import Objectives
from spacewar_arcade.games.spacewar.wording.field_words import shields_words
from spacewar_arcade.games.spacewar.wording.labels import labelled
from spacewar_arcade.i18n import _, counted, join, ngettext, number
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
)

_ENEMY_SIZE = 34  # points
_MOST_ENEMIES_SHOWN = 6


def _paint_start(seen: Observation, canvas: Canvas, rect: Rect) -> None:
    """Paints the field as the fight will begin."""
    chart = scenery.paint_battlefield(canvas, rect, seen)
    for ship in seen.ships:
        if not ship.alive:
            continue
        at = chart.centre(ship.known.at)
        canvas.disc(at, chart.hex * 0.7, side_colour(seen, ship.seat), stroke=1.5)
        Sprites(canvas, chart, seen).hull(ship.seat, at, angle=0)


def _enemy_row(seen: Observation, own_side: int) -> Widget:
    """Shows each enemy with its shields. One that arrives later is faded."""
    enemies = [ship for ship in seen.ships if ship.side != own_side]
    faces = []
    for ship in enemies[:_MOST_ENEMIES_SHOWN]:
        picture = portrait(seen.theme, ship.identity.race, _ENEMY_SIZE, faded=ship.is_waiting)
        shields = Label(number(ship.shields), SMALL, "muted", "centre")
        shields.named(f"{ship.identity.ship}, {shields_words(seen, ship)}")
        faces.append(Column(picture, shields, gap=0).sized(_ENEMY_SIZE))
    return Row(*faces, gap=4)


def _prize_row(prize: Prize) -> Widget:
    promises = {
        "weapon": _("A win offers a weapon."),
        "ability": _("A win offers an ability."),
        "hull": _("A win offers another ship."),
        "wingman": _("A win offers a wingman."),
    }
    promise = Label(promises[prize], SMALL.strong, "warning")
    return Row(Icon(PRIZE_ICONS[prize], "warning"), promise.growing(), gap=5)


def _family_row(family: Family, is_elite: bool, has_boss: bool) -> Widget:
    promise = _("A win offers a prize of this family: {name}.", name=family.name)
    if is_elite and has_boss:
        promise = _(
            "A boss. A win offers rare prizes, one of this family: {name}.", name=family.name
        )
    elif is_elite:
        promise = _(
            "An elite. A win offers rare prizes, one of this family: {name}.", name=family.name
        )
    mark = Picture(family.picture).sized(22, 22) if family.picture else Icon("star", "warning")
    return Row(mark, Label(promise, SMALL.strong, "warning").growing(), gap=5)


class RouteScreen(RunScreen):
    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow)
        self.chosen: Spot = len(self.run.path), self.run.ways_on[0]
        self.layer.focus_key = "go"

    def _choose(self, spot: Spot) -> None:
        column, row = spot
        if spot == self.chosen:  # Enter on the chosen place leads on to the button.
            self.layer.focus_key = "go"
        self.chosen = spot
        self.refresh()
        self.announce_details(f"about-{column}-{row}")

    def _start_of_chosen_fight(self) -> Observation:
        """A place that is farther on is shown as if the fleet came to it as it is now."""
        column, row = self.chosen
        # Which places lie between makes no difference, so the first of each column stands in.
        padded_path = self.run.path + (0,) * column
        there = replace(self.run, path=(*padded_path[:column], row))
        seen: Observation = fights.match_of(GAME, there).observe(0)
        return seen

    def _fight_rows(self, node: MapNode, seen: Observation) -> list[Widget]:
        mission = seen.mission
        assert mission
        names = [ship.identity.ship for ship in seen.ships]
        objectives = Objectives(seen.theme, mission, names, seen.progress)
        # How the run could end here matters more than what it could win.
        rows: list[Widget] = [Label(mission.brief or "", SMALL), *objectives.to_lose()]
        if node.prize:
            rows.append(_prize_row(node.prize))
        if family := self.run.campaign.families.get(node.family):
            has_boss = any(ship.boss for ship in mission.ships)
            rows.append(_family_row(family, node.is_elite, has_boss))
        if pay := cost_text(self.run, runs.pay_for(self.run, 0, node.is_elite)):
            rows.append(Label(_("A win pays: {text}.", text=pay), SMALL, "muted"))
        rows.append(_enemy_row(seen, mission.own_side))
        rows += [*objectives.to_win(), *objectives.medals()]
        repair = self.run.campaign.medal_repair
        if mission.medals and repair:
            rows.append(Label(_("Each medal mends {damage}.", damage=repair), SMALL, "muted"))
        if mission.medals and (pay := cost_text(self.run, self.run.campaign.pay.medal)):
            rows.append(Label(_("Each medal pays: {text}.", text=pay), SMALL, "muted"))
        return rows

    def _goods_text(self, stop: Stop) -> str:
        if stop.shop:
            return _("No fight. There is a shop.")
        names: list[object] = [
            reward_name(self.run, key) for key in offers.own_offers(self.run, stop)
        ]
        if stop.prizes:
            names.append(ngettext("{count} random prize", "{count} random prizes", stop.prizes))
        if not names:
            return ""
        return _("No fight. It offers {names}, and you take one.", names=join(names))

    def _stop_rows(self, node: MapNode) -> list[Widget]:
        stop = self.run.campaign.stops[node.stop]
        promise = _("You will have to make a choice.") if stop.choices else self._goods_text(stop)
        toll = counted("Taking one does {damage} damage to your ship.", damage=stop.toll)
        return [
            Label(stop.description or "", SMALL if self.is_compact else BODY),
            Label(promise, SMALL.strong, "good"),
            Label(toll if stop.toll else "", SMALL.strong, "danger"),
        ]

    def _go_button(self) -> Widget:
        run = self.run
        column, row = self.chosen
        is_next = column == len(run.path) and row in run.ways_on
        button = Button(
            "go",
            _("Go there"),
            lambda: self.flow.go(runs.travel(run, row)),
            icon="play",
            primary=True,
            why_not=None if is_next else _("No lane leads there from where you are."),
        )
        return button.named(labelled(_("Go there"), name_of(run, run.sector[column][row])))

    def _details(self) -> Widget:
        """Describes the chosen place. A fight has a picture too."""
        column, row = self.chosen
        node = self.run.sector[column][row]
        preview = None
        if node.mission:
            seen = self._start_of_chosen_fight()
            preview = Painted(partial(_paint_start, seen)).growing(4)
            rows = self._fight_rows(node, seen)
        else:
            rows = self._stop_rows(node)
        if column > len(self.run.path) and self.run.campaign.stages[column].checks:
            note = _("Whether you come here depends on what you do.")
            rows.insert(0, Label(note, SMALL, "muted"))

        title_font = BODY.strong if self.is_compact else HEADING
        title = Label(name_of(self.run, node), title_font, "accent")
        about = Scroll(f"about-{column}-{row}", title, *rows, gap=4).named(_("The chosen place"))
        words = Column(about.growing(), self._go_button(), gap=6)
        details = Row(preview, words.growing(5), gap=self.space, align="fill")
        return Panel(details.growing(), pad=GAP)

    def build(self) -> Widget:
        run = self.run
        sector = SectorMap(run, self.chosen, self._choose)
        below = Row(self._details().growing(2), fleet_panel(run), gap=self.space, align="fill")
        key = None if self.is_compact else legend(run)
        body = Column(sector.growing(6), key, below.growing(8), gap=GAP)
        return self.page(run.campaign.name, body, _("Pick a lit place to go to next."))
