"""The battle's left panel: every ship's shields, and the details of one."""

from collections.abc import Callable
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.games.spacewar.drawing.playback import Playback
from spacewar_arcade.games.spacewar.drawing.sprites import paint_badge, portrait, shield_ink
from spacewar_arcade.games.spacewar.labels import explain_ability, explain_weapon, term
from spacewar_arcade.games.spacewar.rules import arms
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import (
    Centre,
    Column,
    Label,
    Painted,
    Row,
    Rule,
    Tile,
    Widget,
    heading,
    rows_of,
)
from spacewar_arcade.ui.widgets.display import paint_bar

_MOST_LISTED = 4


def ship_tiles(
    seen: Observation,
    playback: Playback | None,
    inspected: int,
    inspect: Callable[[int], None],
    compact: bool,
) -> list[Widget]:
    """A large battle's are small, and several to a row."""
    is_crowd = len(seen.ships) > _MOST_LISTED
    tiles: list[Widget] = [
        Tile(
            f"ship-{ship.seat}",
            partial(inspect, ship.seat),
            _summary(seen, ship, playback, compact, is_crowd),
            selected=ship.seat == inspected,
            pad=4 if compact or is_crowd else 6,
            tip=ship.identity.ship if is_crowd else None,
        ).growing(is_crowd)
        for ship in seen.ships
        if not ship.is_waiting and not (playback and ship.seat in playback.turn.arrivals)
    ]
    return rows_of(tiles, 4, gap=3) if is_crowd else tiles


def _standing(seen: Observation, ship: SeenShip) -> str | None:
    if ship in seen.fleet:
        return pgettext("ship", "You")
    if seen.me and seen.me.identity.side == ship.identity.side:
        return pgettext("ship", "Ally")
    return None


def _summary(
    seen: Observation, ship: SeenShip, playback: Playback | None, compact: bool, is_small: bool
) -> Widget:
    who = ship.identity

    # The Observation already knows how the turn ends; the panel must not tell before the field.
    def shields() -> int:
        if playback is None:
            return ship.shields
        return max(0, playback.shields[ship.seat]) if playback.is_flying(ship.seat) else -1

    def paint_shields(canvas: Canvas, rect: Rect) -> None:
        now, skin = shields(), look().skin
        text = number(now) if now >= 0 else pgettext("ship", "Destroyed")
        figure = look().width_of(number(who.stats.shields), SMALL.strong) + 6
        block = look().set(text, SMALL.strong, rect.width, 1)
        canvas.text(
            block, rect, skin.text if now >= 0 else skin.danger, "right" if now >= 0 else "left"
        )
        if now >= 0:
            share = now / max(1, who.stats.shields)
            bar = LBWH(rect.left, rect.y - 3, max(1, rect.width - figure), 6)
            paint_bar(canvas, bar, share, shield_ink(share), skin.muted)

    def badge(canvas: Canvas, rect: Rect) -> None:
        paint_badge(canvas, seen, ship.seat, (rect.left + 5, rect.top - 5), 7)

    def paint_slim(canvas: Canvas, rect: Rect) -> None:
        share = max(0, shields()) / max(1, who.stats.shields)
        paint_bar(canvas, rect, share, shield_ink(share), look().skin.muted)

    size = 34 if compact else 42
    face = Widget(portrait(seen.theme, who.race, size, shields() < 0), Painted(badge))
    if is_small:
        slim = Painted(paint_slim, live=playback is not None).sized(height=4)
        return Column(Centre(face.sized(size - 6, size - 6), size - 6), slim, gap=3)
    standing = _standing(seen, ship)
    gauge = Painted(paint_shields, live=playback is not None)
    return Row(
        face.sized(size, size),
        Column(
            Label(who.ship, SMALL.strong, lines=2, verbatim=isinstance(who.ship, str)),
            Row(
                Label(standing, SMALL.strong, "accent", lines=1) if standing else None,
                gauge.sized(height=look().height_of("0", SMALL)).growing(),
                gap=5,
            ),
            gap=0,
        ).growing(),
    )


def ship_details(seen: Observation, ship: SeenShip, playback: Playback | None) -> list[Widget]:
    theme, who = seen.theme, ship.identity
    facts: dict[str, object] = {}
    if not who.is_sentry:
        facts = {"rank": theme.rules.ranks[who.rank].name, "race": theme.race(who.race).name}
    if ship.alive and playback is None:
        # Translators: what is left of something and its whole, such as "40 of 100".
        facts["shields"] = _("{now} of {most}", now=ship.shields, most=who.stats.shields)
        facts["speed"] = (
            number(ship.position.speed) if ship.position else pgettext("speed", "Unknown")
        )
    if not who.is_sentry:
        facts["engine"] = number(who.stats.engine)
    rows: list[Widget] = [
        Widget().sized(height=1),
        Label(who.ship, BODY.strong, "accent", verbatim=isinstance(who.ship, str))
        if seen.ships[_MOST_LISTED:]
        else Widget(),
        Label(who.captain, BODY.strong, verbatim=isinstance(who.captain, str)),
    ]
    if ship.alive and ship.cloaked and playback is None:
        rows.append(Label(term(theme, "unseen"), SMALL.strong, "warning"))
        if not ship.position:
            rows.append(
                Label(_("The mark on the field shows where it was last seen."), SMALL, "muted")
            )
    rows += [
        Row(
            Label(term(theme, name), SMALL, "muted"),
            Label(value, SMALL.strong, align="right").growing(),
        )
        for name, value in facts.items()
    ]
    for own, weapon in seen.weapons(ship.seat).items():
        state = (
            playback is None
            and ship.alive
            and arms.why_unready(weapon, ship.tally.use(own), seen.turn)
        )
        rows += [Rule(), heading(weapon.name), *([Label(state, SMALL, "warning")] if state else [])]
        rows.append(Label(explain_weapon(theme, who.stats, weapon), SMALL, "muted"))
    for ability in theme.abilities_of(who.race):
        explained = Label(explain_ability(ability), SMALL, "muted")
        rows += [Rule(), heading(ability.name), explained]
    return rows
