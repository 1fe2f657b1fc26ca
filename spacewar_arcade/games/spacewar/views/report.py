"""The report after a battle."""

from arcade import Rect

from spacewar_arcade.games.spacewar.drawing.scenery import paint_sky
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.labels import captain_title, labelled, term
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.scoring import points, standings
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.objectives import Objectives, medal_row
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


class BattleReport(ResultScreen[Order, Turn, Observation]):
    def sound(self) -> str | None:
        sounds = self.seen.theme.sounds
        return sounds.victory if self.has_won else sounds.defeat

    def title(self) -> str:
        mission, sides = (
            self.seen.mission,
            {self.seen.ships[s].identity.side for s in self.table.humans},
        )
        if mission and sides == {mission.own_side}:
            return pgettext("result", "Victory") if self.has_won else pgettext("result", "Defeat")
        winners = self.outcome.winners
        if self.table.humans[1:] and winners[1:] and not mission:
            people = [self.names[seat] for seat in winners if self.table.players[seat]]
            return _("{name} wins", name=people[0]) if len(people) == 1 else super().title()
        return super().title()

    def prompt(self) -> str:
        turns = len(self.table.history())
        return ngettext("The battle took {count} turn.", "The battle took {count} turns.", turns)

    def beside_title(self) -> Widget | None:
        return Label(_("Assisted"), BODY.strong, "warning") if self.seen.is_assisted else None

    def body(self) -> Widget:
        seen, rows = self.seen, []
        for seat in standings(self.outcome.scores, seen.fallen):
            rows += [Rule(), self._row(seen.ships[seat])] * (not seen.ships[seat].is_waiting)
        order = Label(_("Survivors first, then those who fell last."), SMALL, "muted")
        results = Panel(Scroll("results", order if seen.ships[2:] else None, *rows[1:]).growing())
        return Row(self._winner().growing(4), results.growing(5), gap=2 * GAP, align="fill")

    def _winner(self) -> Widget:
        theme = self.seen.theme
        race = None
        heading, quote = _("Nobody wins"), theme.draw_quote
        if self.outcome.winners:
            best = max(self.outcome.winners, key=lambda n: self.seen.ships[n].alive)
            race = theme.race(
                self.seen.ships[
                    best if self.seen.mission else self.outcome.winners[0]
                ].identity.race
            )
            heading = _("Winner: {faction}", faction=race.faction or race.name)
        said = race.victory_quote if race else quote
        ships = [str(self.seen.ships[seat].identity.ship) for seat in self.outcome.winners]

        def paint_scene(canvas: Canvas, rect: Rect) -> None:
            paint_sky(canvas, rect, theme)
            fleet = [race] if race else [theme.race(s.identity.race) for s in self.seen.ships]
            room = inset(rect, min(rect.width, rect.height) * 0.15)
            for index, one in enumerate(fleet):
                place = room.resize(width=room.width / len(fleet))
                place = place.align_left(room.left + index * place.width)
                canvas.picture(
                    one.picture,
                    inset(place, place.width * 0.15 * (not race)),
                    alpha=1 if race else 0.45,
                    angle=0 if race else index * 2.2 + 0.6,
                )

        scene = (
            Picture(race.victory_picture, cover=True)
            if race and race.victory_picture
            else Painted(paint_scene)
        )
        if mission := self.seen.mission:
            is_won = any(
                self.seen.ships[n].identity.side == mission.own_side for n in self.outcome.winners
            )
            told = Scroll(
                "winner",
                Row(
                    Label(mission.name, HEADING, "accent").growing(),
                    medal_row(goals.medals(mission, self.seen.progress), 22) if is_won else None,
                ),
                Label(mission.praise, BODY, "muted") if mission.praise and is_won else None,
                *Objectives.of(self.seen).rows(),
                gap=4,
            )
            return Panel(
                None if self.is_compact else scene.growing(), Column(told, pad=GAP), pad=GAP
            )
        words = Scroll(
            "winner",
            Label(heading, HEADING, "accent"),
            Label(" · ".join(ships), BODY.strong, verbatim=True) if ships else None,
            Label(_("“{quote}”", quote=said), BODY, "muted") if said else None,
            gap=4,
        )
        return Panel(scene.growing(), Column(words, pad=GAP), pad=GAP)

    def _row(self, ship: SeenShip) -> Widget:
        theme, who, tally = self.seen.theme, ship.identity, ship.tally
        fleet = [other.identity for other in self.seen.ships]
        earned = points(theme.rules.points, fleet, ship.seat, tally, self.outcome.winners)
        fate = pgettext("ship", "Destroyed")
        if ship.alive:
            fate = labelled(term(theme, "shields"), number(ship.shields))
        # Translators: damage that a ship dealt and took in the whole battle.
        facts = [_("Dealt {damage}", damage=tally.dealt), _("Took {damage}", damage=tally.taken)]
        if earned.friendly_fire:
            facts.append(_("Friendly fire {points}", points=signed(earned.friendly_fire)))
        if earned.victory:
            facts.append(_("Victory {points}", points=signed(earned.victory)))
        if earned.rank_bonus:
            facts.append(_("Rank bonus {points}", points=signed(earned.rank_bonus)))
        aim = [
            labelled(
                theme.weapons[own].name,
                counted("{hits} of {shots} hit", shots=use.fired, hits=use.hits),
            )
            for own, use in tally.uses.items()
        ]
        captain = captain_title(theme, who)
        if ship.seat in self.table.humans and self.table.humans[1:]:
            captain = _(
                "Player {number}: {captain}",
                number=self.table.humans.index(ship.seat) + 1,
                captain=captain,
            )
        elif ship.seat in self.table.humans:
            captain = " · ".join((pgettext("ship", "You"), str(captain)))
        elif any(self.seen.ships[seat].identity.side == who.side for seat in self.table.humans):
            captain = " · ".join((pgettext("ship", "Ally"), str(captain)))
        typed = isinstance(who.ship, str)
        return Row(
            portrait(theme, who.race, 44 if self.is_compact else 60, faded=not ship.alive),
            Column(
                Label(
                    who.ship,
                    BODY.strong,
                    "accent" if ship.seat in self.table.humans else "text",
                    verbatim=typed,
                ),
                Label(captain, SMALL, "muted", verbatim=typed),
                Label(" · ".join(facts), SMALL, "muted"),
                None if self.is_compact or not aim else Label(" · ".join(aim), SMALL, "muted"),
                gap=0,
            ).growing(),
            Column(
                Label(number(earned.total), HEADING, align="right", lines=1),
                Label(ngettext("point", "points", abs(earned.total)), SMALL, "muted", "right"),
                Label(fate, SMALL, "good" if ship.alive else "danger", "right"),
                gap=0,
            ).sized(104),
            gap=1.5 * GAP,
        )
