"""The battle's left panel: every ship's shields, and the details of one."""

from collections.abc import Callable
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.games.spacewar.drawing.playback import Playback
from spacewar_arcade.games.spacewar.drawing.sprites import paint_badge, portrait, shield_ink
from spacewar_arcade.games.spacewar.labels import explain_ability
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Column, Label, Painted, Row, Rule, Tile, Widget, heading
from spacewar_arcade.ui.widgets.display import paint_bar


def ship_tiles(
    seen: Observation,
    playback: Playback | None,
    inspected: int,
    inspect: Callable[[int], None],
    compact: bool,
) -> list[Widget]:
    return [
        Tile(
            f"ship-{ship.seat}",
            partial(inspect, ship.seat),
            _summary(seen, ship, playback, compact),
            selected=ship.seat == inspected,
            pad=4 if compact else 6,
        )
        for ship in seen.ships
    ]


def _standing(seen: Observation, ship: SeenShip) -> str | None:
    if ship.seat == seen.seat:
        return pgettext("ship", "You")
    if seen.me and seen.me.identity.side == ship.identity.side:
        return pgettext("ship", "Ally")
    return None


def _summary(seen: Observation, ship: SeenShip, playback: Playback | None, compact: bool) -> Widget:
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
        paint_badge(canvas, seen.theme, who, ship.seat, (rect.left + 5, rect.top - 5), 7)

    size = 34 if compact else 42
    face = Widget(portrait(seen.theme, who.race, size, shields() < 0), Painted(badge))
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
    facts: list[tuple[str, object]] = []
    if not who.is_sentry:
        facts += [
            (_("Rank"), theme.rules.ranks[who.rank].name),
            (_("Race"), theme.race(who.race).name),
        ]
    if ship.alive and playback is None:
        # Translators: shields left and full shields, such as "40 of 100".
        shields = _("{now} of {most}", now=ship.shields, most=who.stats.shields)
        speed = number(ship.position.speed) if ship.position else pgettext("speed", "Unknown")
        facts += [(_("Shields"), shields), (_("Speed"), speed)]
    if not who.is_sentry:
        facts += [
            (_("Top speed"), number(who.stats.engine)),
            (_("Phasers"), number(who.stats.phasers)),
        ]
    facts.append((_("Torpedo"), number(who.stats.torpedo)))
    rows: list[Widget] = [
        Widget().sized(height=1),
        Label(who.captain, BODY.strong, verbatim=isinstance(who.captain, str)),
    ]
    if ship.alive and ship.cloaked and playback is None:
        hidden = _("Cloaked. The mark on the field shows where it was last seen.")
        rows.append(Label(_("Cloaked.") if ship.position else hidden, SMALL, "warning"))
    rows += [
        Row(Label(name, SMALL, "muted"), Label(value, SMALL.strong, align="right").growing())
        for name, value in facts
    ]
    for ability in theme.abilities_of(who.race):
        explained = Label(explain_ability(ability), SMALL, "muted")
        rows += [Rule(), heading(ability.name), explained]
    return rows
