"""How a mission went: the player's figures and best turn, and what became of each ship."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.drawing.sprites import LOW_SHIELDS
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.wording.labels import out_of
from spacewar_arcade.i18n import _, counted, number, pgettext
from spacewar_arcade.ui.render.fonts import BODY, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.widgets import Bar, Column, Icon, Label, Row, Rule, Widget

_PORTRAIT = 40  # points


def _figure(value: int, name: str, ink: Ink) -> Widget:
    return Column(
        Label(number(value), TITLE, ink, "centre", lines=1),
        Label(name, SMALL, "muted", "centre"),
        gap=0,
    ).growing()


def damage_to_enemies(seen: Observation, side: int, turn: Turn) -> int:
    """Returns all that a side's enemies took in that turn, be it from one another."""
    return sum(hit.damage for hit in turn.all_hits if seen.ships[hit.seat].side != side)


def _best_turn_row(seen: Observation, side: int, turns: Sequence[Turn]) -> Widget | None:
    if len(turns) < 2:
        return None
    best = max(turns, key=lambda turn: damage_to_enemies(seen, side, turn))
    damage = damage_to_enemies(seen, side, best)
    if not damage:
        return None
    text = counted(
        "Your best turn was turn {number}: the enemy took {damage} damage.",
        damage=damage,
        number=best.number,
    )
    return Row(Icon("star", "warning"), Label(text, SMALL.strong, "warning").growing(), gap=6)


def _ship_row(seen: Observation, ship: SeenShip, is_friend: bool) -> Widget:
    name = ship.identity.ship
    full = ship.identity.stats.shields
    left = max(0, ship.shields) if ship.alive else 0
    fate = out_of(left, full)
    if not ship.alive:
        fate = pgettext("ship", "Destroyed")
    ink: Ink = "good" if is_friend and left >= LOW_SHIELDS * full else "danger"
    heading = Row(
        Label(name, SMALL.strong, verbatim=isinstance(name, str)).growing(),
        Label(fate, SMALL, "muted"),
    )
    account = Column(heading, Bar(left / max(1, full), ink), gap=2)
    face = portrait(seen.theme, ship.identity.race, _PORTRAIT, faded=not ship.alive)
    return Row(face, account.growing(), gap=1.5 * GAP)


def debriefing(seen: Observation, turns: Sequence[Turn], humans: Sequence[int]) -> list[Widget]:
    """Tells it from the side of the first person's seat, or with none from the mission's own."""
    assert seen.mission
    side = seen.ships[humans[0]].side if humans else seen.mission.own_side
    ships = [ship for ship in seen.seated_ships if not ship.is_waiting]
    friends = [ship for ship in ships if ship.side == side]
    enemies = [ship for ship in ships if ship.side != side]
    taken = sum(ship.tally.taken for ship in friends)
    figures = Row(
        _figure(sum(ship.tally.dealt for ship in friends), _("Damage dealt"), "accent"),
        _figure(taken, _("Damage taken"), "danger" if taken else "good"),
        align="top",
    )
    rows = [figures, _best_turn_row(seen, side, turns), Rule()]
    rows += [_ship_row(seen, ship, is_friend=True) for ship in friends]
    if enemies:
        rows.append(Label(_("The enemy"), BODY.strong, "muted"))
        rows += [_ship_row(seen, ship, is_friend=False) for ship in enemies]
    return [row for row in rows if row]
