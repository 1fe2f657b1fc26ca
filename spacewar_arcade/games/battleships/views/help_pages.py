"""Battleships' help. The ships in it are those of the fleet in use."""

from spacewar_arcade.engine.options import PERSON
from spacewar_arcade.games.battleships.labels import (
    MODE_NAMES,
    MODE_NOTES,
    RIVAL_NAMES,
    RIVAL_NOTES,
    ship_size_words,
)
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.setup import Mode
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.help_page import Page, Topic
from spacewar_arcade.ui.match.typed_move import typing_help

MODE_ICONS = {Mode.CLASSIC: "target", Mode.BLITZ: "beam", Mode.SALVO: "battleships-salvo"}
RIVAL_ICONS = {rival: f"battleships-{rival}" for rival in RIVAL_NAMES} | {PERSON: "person"}


def help_pages(fleet: Fleet) -> list[Page]:
    return [_basics(), _modes(), _placing(fleet), _firing(), _opponents()]


def _basics() -> Page:
    return Page(
        _("Basics"),
        (
            Topic(
                "battleships-anchor",
                _("Hide your fleet"),
                _("Lay each ship along a row or a column. Ships may not touch, even at a corner."),
            ),
            Topic(
                "target",
                _("Find the other one"),
                _(
                    "A coin decides who starts. Take turns to fire at a square: white rings are a "
                    "miss, and fire is a hit. Corner marks show the latest shots."
                ),
            ),
            Topic(
                "burst",
                _("Sink every ship"),
                _(
                    "A ship sinks when all its squares are hit. Its wreck is shown, and dots mark "
                    "the water around it, where no other can lie. Sink them all first to win."
                ),
            ),
        ),
    )


def _modes() -> Page:
    close_pack = Topic(
        "plus",
        _("Close-pack"),
        _("Ships may touch, so a wreck says nothing of the water around it. Goes with any mode."),
    )
    modes = (Topic(MODE_ICONS[mode], MODE_NAMES[mode], MODE_NOTES[mode]) for mode in Mode)
    blind = Topic(
        "hidden",
        pgettext("battleships mode", "Blind salvo"),
        _("Mark every shot of your salvo, then fire them together with F."),
    )
    sonar = Topic(
        "network",
        pgettext("key does", "Sonar"),
        _("Once a game, S counts the ships’ squares among nine. It costs no shot."),
    )
    return Page(_("Modes"), (*modes, blind, close_pack, sonar))


def _placing(fleet: Fleet) -> Page:
    mouse = Topic(
        "battleships-rotate",
        _("With the mouse"),
        _(
            "Drag ships onto the sea and about it. A right click or the wheel turns the ship in "
            "hand, and a click turns one that is placed."
        ),
    )
    ships = [
        (pgettext("key", "Shift+{letter}", letter=ship.letter), ship_size_words(ship))
        for ship in fleet.ships
    ]
    return Page(
        _("Placing"),
        topics=(mouse,),
        keys=(
            *ships,
            (
                keys.ARROWS,
                _("Lay the selected ship from the cursor. So do h, j, k, l and the number pad."),
            ),
            typing_help(),
            ("r", _("Place the selected ship at random.")),
            (pgettext("key", "Shift+{letter}", letter="R"), _("Place all that remain at random.")),
            (keys.enter(), _("Select the next ship, or go to battle when all are placed.")),
        ),
    )


def _firing() -> Page:
    return Page(
        _("Firing"),
        topics=(Topic("target", _("With the mouse"), _("Click a square of the enemy’s sea.")),),
        keys=(
            (keys.ARROWS, _("Move the cursor. It wraps around the edges.")),
            ("h j k l", _("Left, down, up and right.")),
            ("y u b n", _("Diagonally.")),
            ("1–9", _("The number pad moves in all eight directions.")),
            (keys.space(), _("Fire, or skip an animation. So does Enter.")),
            typing_help(),
            ("C", _("Show or hide the coach’s odds.")),
            (keys.with_control("L"), _("Draw the screen again.")),
        ),
    )


def _opponents() -> Page:
    coach = Topic(
        "chart",
        _("Coach"),
        _(
            "It shows where the enemy probably is, from what you can see yourself. Using it marks "
            "the game as assisted. Its review after a game is free."
        ),
    )
    rivals = (
        Topic(RIVAL_ICONS[rival], RIVAL_NAMES[rival], RIVAL_NOTES[rival]) for rival in RIVAL_NAMES
    )
    return Page(_("Opponents"), (*rivals, coach))
