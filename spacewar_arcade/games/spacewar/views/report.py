"""The report after a battle."""

from functools import partial

from arcade import Rect

from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.drawing.scenery import paint_sky
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.data.theme import Race
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.scoring import Points, points, standings
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.debriefing import debriefing
from spacewar_arcade.games.spacewar.views.objectives import Objectives, medal_row
from spacewar_arcade.games.spacewar.wording.labels import captain_title, labelled, term
from spacewar_arcade.i18n import _, counted, ngettext, number, pgettext, signed
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Column,
    Label,
    Painted,
    Panel,
    Picture,
    Row,
    Rule,
    Scroll,
    Widget,
)

_SCORE_WIDTH = 104  # points


def _damage_and_bonuses(ship: SeenShip, earned: Points) -> str:
    tally = ship.tally
    # Translators: damage that a ship dealt and took in the whole battle.
    facts = [_("Dealt {damage}", damage=tally.dealt), _("Took {damage}", damage=tally.taken)]
    if earned.friendly_fire:
        facts.append(_("Friendly fire {points}", points=signed(earned.friendly_fire)))
    if earned.victory:
        facts.append(_("Victory {points}", points=signed(earned.victory)))
    if earned.rank_bonus:
        facts.append(_("Rank bonus {points}", points=signed(earned.rank_bonus)))
    return " · ".join(facts)


class BattleReport(ResultScreen[Order, Turn, Observation]):
    def sound(self) -> str | None:
        sounds = self.seen.theme.sounds
        return sounds.victory if self.has_won else sounds.defeat

    def title(self) -> str:
        mission = self.seen.mission
        sides = {self.seen.ships[seat].side for seat in self.table.humans}
        if mission and sides == {mission.own_side}:
            return pgettext("result", "Victory") if self.has_won else pgettext("result", "Defeat")
        winners = self.outcome.winners
        if len(self.table.humans) > 1 and len(winners) > 1 and not mission:
            # A player who wins with wingmen is named alone.
            captains = [self.names[seat] for seat in winners if self.table.players[seat]]
            if len(captains) == 1:
                return _("{name} wins", name=captains[0])
        return super().title()

    def prompt(self) -> str:
        turns = len(self.table.history())
        return ngettext("The battle took {count} turn.", "The battle took {count} turns.", turns)

    def beside_title(self) -> Widget | None:
        return Label(_("Assisted"), BODY.strong, "warning") if self.seen.is_assisted else None

    def body(self) -> Widget:
        mission = self.seen.mission
        if mission is None:
            summary = self._winner_panel()
            rows = self._standings()
        else:
            summary = self._mission_panel(mission)
            rows = debriefing(self.seen, self.table.history(), self.table.humans)
        results = Panel(Scroll("results", *rows).growing())
        return Row(summary.growing(4), results.growing(5), gap=2 * GAP, align="fill")

    def _standings(self) -> list[Widget]:
        seen = self.seen
        rows: list[Widget] = []
        for seat in standings(self.outcome.scores, seen.fallen):
            if seen.ships[seat].is_waiting:
                continue
            if rows:
                rows.append(Rule())
            rows.append(self._ship_row(seen.ships[seat]))
        if len(seen.seated_ships) > 2:
            rows.insert(0, Label(_("Survivors first, then those who fell last."), SMALL, "muted"))
        return rows

    def _winning_race(self) -> Race | None:
        """Returns the first winner's race. In a mission it is the first surviving winner's."""
        winners = [self.seen.ships[seat] for seat in self.outcome.winners]
        if not winners:
            return None
        shown = winners[0]
        if self.seen.mission:
            shown = next((ship for ship in winners if ship.alive), shown)
        return self.seen.theme.race(shown.identity.race)

    def _scene(self, race: Race | None) -> Widget:
        if race and race.victory_picture:
            return Picture(race.victory_picture, cover=True)
        return Painted(partial(self._paint_scene, race))

    def _paint_scene(self, race: Race | None, canvas: Canvas, rect: Rect) -> None:
        """Paints the winner's ship, or after a draw all ships adrift."""
        theme = self.seen.theme
        paint_sky(canvas, rect, theme)
        room = inset(rect, min(rect.width, rect.height) * 0.15)
        if race:
            canvas.picture(race.picture, room)
            return
        width = room.width / len(self.seen.seated_ships)
        for index, ship in enumerate(self.seen.seated_ships):
            place = room.resize(width=width).align_left(room.left + index * width)
            picture = theme.race(ship.identity.race).picture
            tumble = index * 2.2 + 0.6  # Any radians will do that turn no two ships alike.
            canvas.picture(picture, inset(place, width * 0.15), alpha=0.45, angle=tumble)

    def _mission_panel(self, mission: Mission) -> Widget:
        seen = self.seen
        winning_sides = {seen.ships[seat].side for seat in self.outcome.winners}
        is_won = mission.own_side in winning_sides
        words = Scroll(
            "winner",
            Row(
                Label(mission.name, HEADING, "accent").growing(),
                medal_row(goals.medals(mission, seen.progress), size=22) if is_won else None,
            ),
            Label(mission.praise, BODY, "muted") if mission.praise and is_won else None,
            *Objectives.of(seen).rows(),
            gap=4,
        )
        scene = None if self.is_compact else self._scene(self._winning_race()).growing()
        return Panel(scene, Column(words, pad=GAP), pad=GAP)

    def _winner_panel(self) -> Widget:
        race = self._winning_race()
        heading = _("Nobody wins")
        if race:
            heading = _("Winner: {faction}", faction=race.faction or race.name)
        quote = race.victory_quote if race else self.seen.theme.draw_quote
        ships = [str(self.seen.ships[seat].identity.ship) for seat in self.outcome.winners]
        words = Scroll(
            "winner",
            Label(heading, HEADING, "accent"),
            Label(" · ".join(ships), BODY.strong, verbatim=True) if ships else None,
            Label(_("“{quote}”", quote=quote), BODY, "muted") if quote else None,
            gap=4,
        )
        return Panel(self._scene(race).growing(), Column(words, pad=GAP), pad=GAP)

    def _captain_line(self, ship: SeenShip) -> str:
        """Names the ship's captain, and says whether that is a player or a player's ally."""
        humans = self.table.humans
        captain = captain_title(self.seen.theme, ship.identity)
        if ship.seat in humans and len(humans) > 1:
            player = humans.index(ship.seat) + 1
            return _("Player {number}: {captain}", number=player, captain=captain)
        if ship.seat in humans:
            return " · ".join((pgettext("ship", "You"), captain))
        if any(self.seen.ships[seat].side == ship.side for seat in humans):
            return " · ".join((pgettext("ship", "Ally"), captain))
        return captain

    def _ship_row(self, ship: SeenShip) -> Widget:
        theme = self.seen.theme
        fleet = [other.identity for other in self.seen.seated_ships]
        earned = points(theme.rules.points, fleet, ship.seat, ship.tally, self.outcome.winners)
        size = 44 if self.is_compact else 60
        return Row(
            portrait(theme, ship.identity.race, size, faded=not ship.alive),
            self._account(ship, earned).growing(),
            self._score(ship, earned.total).sized(_SCORE_WIDTH),
            gap=1.5 * GAP,
        )

    def _account(self, ship: SeenShip, earned: Points) -> Widget:
        """Says who the ship is, and what it did."""
        name = ship.identity.ship
        is_typed = isinstance(name, str)
        is_players = ship.seat in self.table.humans
        lines = [
            Label(name, BODY.strong, "accent" if is_players else "text", verbatim=is_typed),
            Label(self._captain_line(ship), SMALL, "muted", verbatim=is_typed),
            Label(_damage_and_bonuses(ship, earned), SMALL, "muted"),
        ]
        if ship.tally.uses and not self.is_compact:
            lines.append(Label(self._accuracy(ship), SMALL, "muted"))
        return Column(*lines, gap=0)

    def _accuracy(self, ship: SeenShip) -> str:
        texts = []
        for weapon_id, use in ship.tally.uses.items():
            weapon = self.seen.theme.weapons[weapon_id]
            hits = counted("{hits} of {shots} hit", shots=use.fired, hits=use.hits)
            if weapon.kind == "device":
                hits = ngettext("{count} use", "{count} uses", use.fired)
            texts.append(labelled(weapon.name, hits))
        return " · ".join(texts)

    def _score(self, ship: SeenShip, total: int) -> Widget:
        fate = pgettext("ship", "Destroyed")
        if ship.alive:
            fate = labelled(term(self.seen.theme, "shields"), number(ship.shields))
        return Column(
            Label(number(total), HEADING, align="right", lines=1),
            Label(ngettext("point", "points", abs(total)), SMALL, "muted", "right"),
            Label(fate, SMALL, "good" if ship.alive else "danger", "right"),
            gap=0,
        )
