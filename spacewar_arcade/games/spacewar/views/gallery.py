"""A theme's ships firing, cloaked and exploding; and previews for the Mods screen."""

import math
from collections.abc import Sequence
from functools import partial

from arcade import XYWH, Rect

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.themes import read_theme
from spacewar_arcade.games.spacewar.drawing import shots
from spacewar_arcade.games.spacewar.drawing.scenery import paint_sky
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.labels import explain_ability, explain_weapon, labelled, term
from spacewar_arcade.games.spacewar.rules.data.theme import Race
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.upgrades import base_stats, fitted
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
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
    Column,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Tile,
    Widget,
)

# The show's timetable, in seconds. It ends on a still of all three stages, so the window can doze.
_FIRST_SHOT = 0.3
_NEXT_SHOT = 0.35
_CLOAK = 1.2
_BLAST = 1.9
_END = 2.25


def _paint_ship(canvas: Canvas, rect: Rect, race: Race, alpha: float = 1, cloak: float = 0) -> None:
    if race.plate:
        canvas.disc((rect.x, rect.y), rect.width * 0.5, race.plate, alpha=alpha * (1 - 0.5 * cloak))
        rect = inset(rect, rect.width * 0.16)
    if race.cloaked_picture and cloak:
        canvas.picture(race.cloaked_picture, rect, alpha=cloak)
    canvas.picture(
        race.picture, rect, alpha=alpha * (1 - cloak * (1 if race.cloaked_picture else 0.6))
    )


def _preview(library: Library, name: str) -> Painter:
    theme = read_theme(library, name)
    ships = theme.ship_ids[:12]

    def paint(canvas: Canvas, rect: Rect) -> None:
        paint_sky(canvas, rect, theme)
        columns = min(len(ships), 3 if len(ships) <= 6 else 4) or 1
        rows = math.ceil(len(ships) / columns) or 1
        pitch = min(rect.width / columns, rect.height / rows, 170)
        for n, ship in enumerate(ships):
            x = rect.x + (n % columns - (columns - 1) / 2) * pitch
            y = rect.y - (n // columns - (rows - 1) / 2) * pitch
            _paint_ship(canvas, XYWH(x, y, pitch * 0.8, pitch * 0.8), theme.race(ship))

    return paint


class Gallery(Screen):
    game_id = INFO.id

    def __init__(self, library: Library, name: str, origin: Screen) -> None:
        super().__init__()
        self._name = name
        self.origin = origin
        self.theme = read_theme(library, name)
        self._sparks = Particles()
        self._show(next(iter(self.theme.ship_ids), ""))

    def content_changed(self) -> None:
        try:
            self.theme = read_theme(self.window.library, self._name)
        except ProblemError:  # the window says so
            return
        self._show(
            self.ship if self.ship in self.theme.ship_ids else next(iter(self.theme.ship_ids), "")
        )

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
        theme = self.theme
        weapons = self._weapons
        ship = ship.move(0, -rect.height * 0.18)
        for n, (cue, weapon) in enumerate(weapons):
            colours = shots.colours_of(theme, self.ship, weapon)
            is_beam = weapon.kind == "beam"
            if not (gone := self._since(cue, 0.15 if is_beam else _END - cue)):
                continue
            across = rect.width * 0.7 * ((n + 0.5) / len(weapons) - 0.5)
            at = ship.x + across * gone, ship.y + (rect.top - 24 - ship.y) * gone
            colour = colours[int((self.time - cue) * 12) % len(colours)]
            if is_beam:
                shots.paint_beam(canvas, theme.board, weapon, ((ship.x, ship.y), at), 54, colour)
            elif weapon.is_aimed:
                shots.paint_projectile(canvas, theme.board, weapon, at, 54, colour)
            else:
                canvas.icon("mine", (ship.x + across, ship.bottom - 10), 22, colour, gone)
        _paint_ship(canvas, ship, theme.race(self.ship))

    def _paint_exploding(self, canvas: Canvas, rect: Rect, ship: Rect) -> None:
        board = self.theme.board
        spent = self._since(_BLAST, 0.6)
        _paint_ship(canvas, ship, self.theme.race(self.ship), alpha=1 - spent)
        if not spent:
            return
        emitter = self.window.emitter("explosion", self.theme.emitters)
        if emitter and not (self._has_burst or board.retro):
            self._sparks.emit(emitter, (ship.x, ship.y), scale=ship.width / 70)
        self._has_burst = True
        colour = board.ink if board.retro else board.aim
        if not board.retro:
            canvas.disc(
                (ship.x, ship.y),
                ship.width * 0.3,
                colour,
                alpha=1 - spent,
                soft=ship.width * 0.3,
                glow=True,
            )
        canvas.disc(
            (ship.x, ship.y), ship.width * 1.1 * spent, colour, alpha=1 - spent * 0.7, stroke=4
        )
        canvas.dots(self._sparks.points())

    def _paint_stage(self, stage: str, canvas: Canvas, rect: Rect) -> None:
        side = min(rect.width * 0.6, rect.height * 0.5)
        ship = XYWH(rect.x, rect.y, side, side)
        with canvas.clipped(rect):
            if stage == "cloaked":
                _paint_ship(
                    canvas, ship, self.theme.race(self.ship), cloak=self._since(_CLOAK, 0.6)
                )
            elif stage == "firing":
                self._paint_firing(canvas, rect, ship)
            else:
                self._paint_exploding(canvas, rect, ship)

    def _details(self) -> Widget:
        theme = self.theme
        race = self.theme.race(self.ship)
        titles = {
            "firing": _("Firing"),
            "cloaked": term(theme, "unseen"),
            "exploding": _("Exploding"),
        }
        stages = (
            Column(
                Widget(
                    Painted(lambda canvas, rect: paint_sky(canvas, rect, theme)),
                    Painted(partial(self._paint_stage, stage), live=True),
                ).growing(),
                Label(title, SMALL.strong, "muted", "centre"),
                gap=4,
            ).growing()
            for stage, title in titles.items()
        )
        stats = fitted(theme, self.ship, base_stats(theme.rules))
        weapons = (
            Label(labelled(weapon.name, explain_weapon(theme, stats, weapon)), SMALL)
            for _cue, weapon in self._weapons
        )
        abilities = (
            Label(f"{ability.name}: {explain_ability(ability)}", SMALL)
            for ability in theme.abilities_of(self.ship)
        )
        return Panel(
            Label(race.name, HEADING, "accent", lines=1),
            Row(*stages, align="fill").growing(),
            Scroll(
                "about",
                *weapons,
                *abilities,
                Label(race.victory_quote or "", SMALL, "muted"),
                gap=2,
            ).sized(height=64),
            pad=1.5 * GAP,
        )

    def build(self) -> Widget:
        theme = self.theme
        if not self.ship:
            return page(self, theme.name, Column(), _("This theme has no ships."))
        tiles = (
            Tile(
                f"ship-{ship}",
                partial(self._show, ship),
                Row(
                    portrait(theme, ship, 36),
                    Label(theme.race(ship).name, BODY.strong, lines=2).growing(),
                ),
                selected=ship == self.ship,
                pad=6,
            )
            for ship in theme.ship_ids
        )
        listing = Panel(Scroll("ships", *tiles, gap=4).growing(), pad=GAP)
        body = Row(listing.growing(2), self._details().growing(5), gap=1.5 * GAP, align="fill")
        again = Button(
            "again", "", partial(self._show, self.ship), icon="replay", tip=_("Show it again")
        )
        return page(self, theme.name, body, _("Choose a ship."), again)


EXHIBIT = ContentPreview("theme", _preview, "theme", msg("Ship gallery"), Gallery)
