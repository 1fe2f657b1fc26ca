"""The names and explanations that several screens share."""

from spacewar_arcade.engine.options import PERSON
from spacewar_arcade.games.battleships.options import BOTS
from spacewar_arcade.games.battleships.rules.fleet import FleetShip
from spacewar_arcade.games.battleships.rules.setup import BattleVariant, Mode
from spacewar_arcade.i18n import Message, msg, ngettext, pmsg

DISTANT_RIVAL = "network"
RIVAL_NAMES = {name: BOTS.title(name) for name in BOTS if BOTS.is_built_in(name)} | {
    PERSON: msg("Two players")
}
RIVAL_NOTES = {
    "easy": msg("Fires loosely, and often forgets a hit."),
    "normal": msg("Searches every other square, and finishes what it hits."),
    "hard": msg("Works out the odds, and learns where you like to hide."),
    PERSON: msg("Take turns at this computer. Each fleet stays secret."),
}
MODE_NAMES = {
    Mode.CLASSIC: pmsg("battleships mode", "Classic"),
    Mode.BLITZ: pmsg("battleships mode", "Blitz"),
    Mode.SALVO: pmsg("battleships mode", "Salvo"),
}
MODE_NOTES = {
    Mode.CLASSIC: msg("One shot a turn."),
    Mode.BLITZ: msg("Shoot until you miss."),
    Mode.SALVO: msg("One shot a turn for each of your ships afloat."),
}


def mode_title(variant: BattleVariant) -> Message:
    name = MODE_NAMES[variant.mode]
    if variant.blind:
        name = pmsg("battleships mode", "Blind salvo")
    if variant.close_pack:
        name = msg("{mode}, close-pack", mode=name)
    if variant.sonar:
        name = msg("{mode}, sonar", mode=name)
    return name


def ship_size_words(ship: FleetShip) -> str:
    return ngettext(
        "{ship}: {count} square", "{ship}: {count} squares", ship.length, ship=ship.name
    )
