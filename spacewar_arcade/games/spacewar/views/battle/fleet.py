"""Every ship at a glance, and the details of one."""

from collections.abc import Callable
from functools import partial

from arcade import Rect

from spacewar_arcade.games.spacewar.drawing.animation.playback import Playback
from spacewar_arcade.games.spacewar.drawing.portraits import ship_portrait
from spacewar_arcade.games.spacewar.drawing.sides import paint_badge
from spacewar_arcade.games.spacewar.drawing.sprites import shield_ink
from spacewar_arcade.games.spacewar.drawing.statuses import paint_status
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Status
from spacewar_arcade.games.spacewar.wording.explanations import (
    explain_ability,
    explain_explosion,
    explain_pilot,
    explain_weapon,
)
from spacewar_arcade.games.spacewar.wording.labels import (
    SPOTTED,
    labelled,
    out_of,
    relation_to_player,
    status_title,
    term,
    turns_left,
    turns_left_text,
)
from spacewar_arcade.games.spacewar.wording.status_marks import is_harmful
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Column,
    Label,
    Painted,
    Row,
    Rule,
    Widget,
    heading,
    rows_of,
)
from spacewar_arcade.ui.widgets.display import paint_bar

_TILES_PER_ROW = 6
_PORTRAIT_SIZE = 28  # points


def ship_tiles(
    seen: Observation,
    playback: Playback | None,
    inspected: int | None,
    inspect: Callable[[int], None],
) -> list[Widget]:
    tiles: list[Widget] = []
    for ship in seen.seated_ships:
        arrives_after_playback = playback and ship.seat in playback.turn.arrivals
        if ship.is_waiting or arrives_after_playback:
            continue
        tile = CardButton(
            f"ship-{ship.seat}",
            partial(inspect, ship.seat),
            _face(seen, ship, playback),
            selected=ship.seat == inspected,
            pad=3,
            tip=ship.identity.ship,
        )
        tiles.append(tile.growing())
    return rows_of(tiles, _TILES_PER_ROW, gap=3)


def _face(seen: Observation, ship: SeenShip, playback: Playback | None) -> Widget:
    # The Observation already knows how the turn ends; the panel must not tell before the field.
    def shields() -> int:
        """Returns what the ship has at this moment, or -1 once it has exploded."""
        if playback is None:
            return ship.shields
        return max(0, playback.shields[ship.seat]) if playback.is_flying(ship.seat) else -1

    def badge(canvas: Canvas, rect: Rect) -> None:
        paint_badge(canvas, seen, ship.seat, (rect.left + 4, rect.top - 5), radius=6.5)

    def gauge(canvas: Canvas, rect: Rect) -> None:
        share = max(0, shields()) / max(1, ship.identity.stats.shields)
        paint_bar(canvas, rect, share, shield_ink(share), look().skin.muted)

    size = _PORTRAIT_SIZE
    picture = ship_portrait(seen.theme, ship, size, faded=shields() < 0)
    face = Widget(picture, Painted(badge)).sized(size, size)
    bar = Painted(gauge, live=playback is not None).sized(height=4)
    return Column(Centre(face, size), bar, gap=3)


def ship_details(seen: Observation, ship: SeenShip, close: Callable[[], None]) -> list[Widget]:
    return [
        *_name_rows(seen, ship, close),
        *_status_rows(seen, ship),
        *_fact_rows(seen, ship),
        *_equipment_rows(seen, ship),
    ]


def _status_row(theme: Theme, status: Status) -> Widget:
    ability = theme.abilities[status.ability]
    colour = look().colour("danger" if is_harmful(ability) else "good")

    def paint(canvas: Canvas, rect: Rect) -> None:
        paint_status(canvas, ability, (rect.x, rect.y), rect.width, colour)

    explained = explain_ability(theme, ability)
    words = Column(
        Label(status_title(theme, status), SMALL.strong),
        Label(explained, SMALL, "muted") if explained else None,
        gap=0,
    )
    return Row(Painted(paint).sized(18, 18), words.growing(), gap=5, align="top")


def _status_rows(seen: Observation, ship: SeenShip) -> list[Widget]:
    return [_status_row(seen.theme, status) for status in ship.outfit.statuses if ship.alive]


def _name_rows(seen: Observation, ship: SeenShip, close: Callable[[], None]) -> list[Widget]:
    who = ship.identity
    relation = relation_to_player(seen, ship) if ship.alive else pgettext("ship", "Destroyed")
    rows: list[Widget] = [
        Row(
            Label(who.ship, BODY.strong, "accent", verbatim=isinstance(who.ship, str)).growing(),
            Label(relation, SMALL, "muted") if relation else None,
            Button("close-details", "", close, icon="cross", small=True, tip=_("Close")),
        ),
    ]
    if not who.spawning:
        rows.append(Label(who.captain, BODY.strong, verbatim=isinstance(who.captain, str)))
    elif not who.is_sentry:
        rows.append(Label(explain_pilot(who.spawning.pilot), SMALL, "muted"))
    if character := seen.character_of(ship.seat):
        rows.append(Label(labelled(character.name, character.description), SMALL))
    if turns := turns_left(seen, ship):
        rows.append(Label(turns_left_text(turns), SMALL.strong, "warning"))
    if seen.is_spotted(ship.seat):
        rows.append(Label(SPOTTED, SMALL.strong, "warning"))
    elif ship.alive and ship.cloaked:
        rows.append(Label(term(seen.theme, "unseen"), SMALL.strong, "warning"))
        if not ship.position:
            note = _("The mark on the field shows where it was last seen.")
            rows.append(Label(note, SMALL, "muted"))
    return rows


def _fact_rows(seen: Observation, ship: SeenShip) -> list[Widget]:
    theme = seen.theme
    who = ship.identity
    facts: dict[str, object] = {}
    if not (who.is_sentry or who.is_spawned):
        facts["rank"] = theme.rules.ranks[who.rank].name
        facts["race"] = theme.race(who.race).name
    if ship.alive:
        facts["shields"] = out_of(ship.shields, who.stats.shields)
        if ship.position:
            facts["speed"] = number(ship.position.speed)
        else:
            facts["speed"] = pgettext("speed", "Unknown")
    if not who.is_sentry:
        facts["engine"] = number(who.stats.engine)
    return [
        Row(
            Label(term(theme, name), SMALL, "muted"),
            Label(value, SMALL.strong, align="right").growing(),
        )
        for name, value in facts.items()
    ]


def _equipment_rows(seen: Observation, ship: SeenShip) -> list[Widget]:
    theme = seen.theme
    who = ship.identity
    rows: list[Widget] = []
    for weapon_id, weapon in seen.weapons(ship.seat).items():
        rows += [Rule(), heading(weapon.name)]
        if ship.alive and (why_not := seen.why_not(weapon_id, ship.seat)):
            rows.append(Label(why_not, SMALL, "warning"))
        rows.append(Label(explain_weapon(theme, who.stats, weapon), SMALL, "muted"))
    for ability in theme.abilities_of(who.race):
        explained = Label(explain_ability(theme, ability), SMALL, "muted")
        rows += [Rule(), heading(ability.name), explained]
    if explosion := explain_explosion(theme, who.race):
        rows += [Rule(), Label(explosion, SMALL, "muted")]
    return rows
