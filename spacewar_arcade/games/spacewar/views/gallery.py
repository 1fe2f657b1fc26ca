"""Shows a theme's ships firing, cloaked and exploding, and its preview on the Mods screen."""

import math
from collections.abc import Sequence
from functools import partial

from arcade import XYWH, Rect

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.themes import read_theme
from spacewar_arcade.games.spacewar.drawing import shots
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.drawing.scenery import paint_sky
from spacewar_arcade.games.spacewar.drawing.sprites import opacity_under_cloak
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import Race
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.ships.upgrades import stats_of
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.wording.explanations import explain_ability, explain_weapon
from spacewar_arcade.games.spacewar.wording.labels import labelled, term
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.content_preview import ContentPreview, Painter
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Column,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Widget,
)

# The show's timetable, in seconds. It ends on a still of all three stages, so the window can doze.
_FIRST_SHOT = 0.3
_NEXT_SHOT = 0.35
_CLOAK = 1.2
_BLAST = 1.9
_END = 2.25
_BEAM_SECONDS = 0.15  # A beam reaches its full length in this time.
_FADE_SECONDS = 0.6  # Cloaking and exploding each take this long.
_COLOURS_A_SECOND = 12  # A shot with several colours flickers through them this fast.
_HEX_WIDTH = 54  # Shots are drawn as on a field whose hexes are this many points wide.
_USUAL_SHIP_WIDTH = 70  # An explosion's particles are at full scale for a ship this wide.
_MOST_IN_PREVIEW = 12
_LARGEST_PREVIEW_CELL = 170  # points


def _paint_ship(canvas: Canvas, rect: Rect, race: Race, alpha: float = 1, cloak: float = 0) -> None:
    if race.plate:
        canvas.disc((rect.x, rect.y), rect.width * 0.5, race.plate, alpha=alpha * (1 - 0.5 * cloak))
        rect = inset(rect, rect.width * 0.16)
    if race.cloaked_picture and cloak:
        canvas.picture(race.cloaked_picture, rect, alpha=cloak)
    canvas.picture(race.picture, rect, alpha=alpha * opacity_under_cloak(race, cloak))


def _preview(library: Library, name: str) -> Painter:
    theme = read_theme(library, name)
    ships = theme.ship_ids[:_MOST_IN_PREVIEW]

    def paint(canvas: Canvas, rect: Rect) -> None:
        paint_sky(canvas, rect, theme)
        if not ships:
            return
        columns = min(len(ships), 3) if len(ships) <= 6 else 4
        rows = math.ceil(len(ships) / columns)
        cell = min(rect.width / columns, rect.height / rows, _LARGEST_PREVIEW_CELL)
        for index, ship in enumerate(ships):
            row, column = divmod(index, columns)
            x = rect.x + (column - (columns - 1) / 2) * cell
            y = rect.y - (row - (rows - 1) / 2) * cell
            _paint_ship(canvas, XYWH(x, y, cell * 0.8, cell * 0.8), theme.race(ship))

    return paint


class Gallery(Screen):
    game_id = INFO.id

    def __init__(self, library: Library, name: str, origin: Screen) -> None:
        super().__init__()
        self._name = name
        self.origin = origin
        self.theme = read_theme(library, name)
        self._sparks = Particles()
        self._show(self._first_ship())

    def content_changed(self) -> None:
        try:
            self.theme = read_theme(self.window.library, self._name)
        except ProblemError:  # The window tells of the fault.
            return
        self._show(self.ship if self.ship in self.theme.ship_ids else self._first_ship())

    def _first_ship(self) -> str:
        return next(iter(self.theme.ship_ids), "")

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.theme) if self.theme.races else ()

    def _show(self, ship: str) -> None:
        self.ship = ship
        self.time = 0.0
        self._has_burst = False
        self._sparks.clear()
        self.refresh()

    def advance(self, seconds: float) -> None:
        if not self.ship or self.time >= _END:
            return
        sounds = self.theme.sounds
        before = self.time
        self.time = min(_END, self.time + seconds)
        cues = (
            *((cue, shots.sound_of(self.theme, weapon)) for cue, weapon in self._weapons),
            (_CLOAK, sounds.cloak),
            (_BLAST, sounds.explosion),
        )
        for cue, sound in cues:
            if before < cue <= self.time:
                self.window.speaker.effect(sound)
        self._sparks.advance(seconds)
        self.window.redraw()

    @property
    def _weapons(self) -> list[tuple[float, Weapon]]:
        """The ship's weapons, each with the moment at which it fires."""
        weapons = self.theme.weapons_of(self.ship).values()
        return [(_FIRST_SHOT + n * _NEXT_SHOT, weapon) for n, weapon in enumerate(weapons)]

    def _since(self, cue: float, lasting: float) -> float:
        """Returns how far something has come, from 0 to 1, that begins at `cue`."""
        return max(0.0, min(1.0, (self.time - cue) / lasting))

    def _paint_firing(self, canvas: Canvas, rect: Rect, ship: Rect) -> None:
        """Paints the ship low in the picture, with its shots fanning out above it."""
        weapons = self._weapons
        ship = ship.move(0, -rect.height * 0.18)
        for index, (cue, weapon) in enumerate(weapons):
            sideways = rect.width * 0.7 * ((index + 0.5) / len(weapons) - 0.5)
            upward = rect.top - 24 - ship.y
            self._paint_shot(canvas, ship, weapon, cue, sideways, upward)
        _paint_ship(canvas, ship, self.theme.race(self.ship))

    def _paint_shot(
        self, canvas: Canvas, ship: Rect, weapon: Weapon, cue: float, sideways: float, upward: float
    ) -> None:
        """Paints a shot on its way to a point that far from the ship. A mine stays behind it."""
        board = self.theme.board
        is_beam = weapon.kind == "beam"
        share = self._since(cue, _BEAM_SECONDS if is_beam else _END - cue)
        if not share:
            return
        at = (ship.x + sideways * share, ship.y + upward * share)
        colours = shots.colours_of(self.theme, self.ship, weapon)
        colour = colours[int((self.time - cue) * _COLOURS_A_SECOND) % len(colours)]
        if is_beam:
            shots.paint_beam(canvas, board, weapon, ((ship.x, ship.y), at), _HEX_WIDTH, colour)
        elif weapon.is_aimed:
            shots.paint_projectile(canvas, board, weapon, at, _HEX_WIDTH, colour)
        else:
            astern = (ship.x + sideways, ship.bottom - 10)
            canvas.icon(
                KIND_DEFAULTS[weapon.kind].icon, astern, size=22, colour=colour, alpha=share
            )

    def _paint_exploding(self, canvas: Canvas, rect: Rect, ship: Rect) -> None:
        board = self.theme.board
        spent = self._since(_BLAST, _FADE_SECONDS)
        _paint_ship(canvas, ship, self.theme.race(self.ship), alpha=1 - spent)
        if not spent:
            return
        at = (ship.x, ship.y)
        emitter = self.window.emitter("explosion", self.theme.emitters)
        if emitter and not (self._has_burst or board.retro):
            self._sparks.emit(emitter, at, scale=ship.width / _USUAL_SHIP_WIDTH)
        self._has_burst = True
        colour = board.ink if board.retro else board.aim
        if not board.retro:
            flash_radius = ship.width * 0.3
            canvas.disc(at, flash_radius, colour, alpha=1 - spent, soft=flash_radius, glow=True)
        ring_radius = ship.width * 1.1 * spent
        canvas.disc(at, ring_radius, colour, alpha=1 - spent * 0.7, stroke=4)
        canvas.dots(self._sparks.points())

    def _paint_stage(self, stage: str, canvas: Canvas, rect: Rect) -> None:
        side = min(rect.width * 0.6, rect.height * 0.5)
        ship = XYWH(rect.x, rect.y, side, side)
        with canvas.clipped(rect):
            if stage == "cloaked":
                cloak = self._since(_CLOAK, _FADE_SECONDS)
                _paint_ship(canvas, ship, self.theme.race(self.ship), cloak=cloak)
            elif stage == "firing":
                self._paint_firing(canvas, rect, ship)
            else:
                self._paint_exploding(canvas, rect, ship)

    def _stage(self, stage: str, title: str) -> Widget:
        sky = Painted(lambda canvas, rect: paint_sky(canvas, rect, self.theme))
        picture = Widget(sky, Painted(partial(self._paint_stage, stage), live=True))
        caption = Label(title, SMALL.strong, "muted", "centre")
        return Column(picture.growing(), caption, gap=4).growing()

    def _description(self) -> Widget:
        theme = self.theme
        stats = stats_of(theme, self.ship)
        rows = []
        for weapon in theme.weapons_of(self.ship).values():
            rows.append(Label(labelled(weapon.name, explain_weapon(theme, stats, weapon)), SMALL))
        for ability in theme.abilities_of(self.ship):
            rows.append(Label(labelled(ability.name, explain_ability(theme, ability)), SMALL))
        rows.append(Label(theme.race(self.ship).victory_quote or "", SMALL, "muted"))
        return Scroll("about", *rows, gap=2).sized(height=64)

    def _details(self) -> Widget:
        stages = Row(
            self._stage("firing", _("Firing")),
            self._stage("cloaked", term(self.theme, "unseen")),
            self._stage("exploding", _("Exploding")),
            align="fill",
        )
        name = Label(self.theme.race(self.ship).name, HEADING, "accent", lines=1)
        return Panel(name, stages.growing(), self._description(), pad=1.5 * GAP)

    def _ship_tile(self, ship: str) -> Widget:
        name = Label(self.theme.race(ship).name, BODY.strong, lines=2)
        face = Row(portrait(self.theme, ship, 36), name.growing())
        show = partial(self._show, ship)
        return CardButton(f"ship-{ship}", show, face, selected=ship == self.ship, pad=6)

    def build(self) -> Widget:
        theme = self.theme
        if not self.ship:
            return page(self, theme.name, Column(), _("This theme has no ships."))
        tiles = [self._ship_tile(ship) for ship in theme.ship_ids]
        listing = Panel(Scroll("ships", *tiles, gap=4).growing(), pad=GAP)
        body = Row(listing.growing(2), self._details().growing(5), gap=1.5 * GAP, align="fill")
        again = Button(
            "again", "", partial(self._show, self.ship), icon="replay", tip=_("Show it again")
        )
        return page(self, theme.name, body, _("Choose one to look at."), again)


PREVIEW = ContentPreview("theme", _preview, option="theme", tool_title=msg("Gallery"), tool=Gallery)
