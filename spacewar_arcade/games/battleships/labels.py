"""The names and explanations that the rules and several screens share."""

from spacewar_arcade.games.battleships.content.fleets import Fleet
from spacewar_arcade.games.battleships.content.setup import Mode
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.sea import Cell, Clash
from spacewar_arcade.i18n import Message, msg, pmsg

HUMAN_RIVAL = "human"
DISTANT_RIVAL = "network"
RIVAL_NAMES = {
    "easy": pmsg("bot", "Easy bot"),
    "normal": pmsg("bot", "Normal bot"),
    "hard": pmsg("bot", "Hard bot"),
    HUMAN_RIVAL: msg("Two players"),
}
RIVAL_NOTES = {
    "easy": msg("Fires loosely, and often forgets a hit."),
    "normal": msg("Searches every other square, and finishes what it hits."),
    "hard": msg("Works out the odds, and learns where you like to hide."),
    HUMAN_RIVAL: msg("Take turns at this computer. Each fleet stays secret."),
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


def mode_title(mode: Mode, close_pack: bool) -> Message:
    return msg("{mode}, close-pack", mode=MODE_NAMES[mode]) if close_pack else MODE_NAMES[mode]


def explain_clash(fleet: Fleet, clash: Clash) -> Message:
    if clash.kind == "outside":
        return msg("The ship would stick out of the sea.")
    other = fleet.ships[clash.other].name
    if clash.kind == "overlaps":
        return msg("Another ship is in the way: {ship}.", ship=other)
    return msg("Ships may not touch. Too close: {ship}.", ship=other)


def why_not_fire(chart: Chart, cell: Cell) -> Message | None:
    mark = chart.at(cell)
    if mark == Mark.OPEN:
        return None
    if mark == Mark.CLEAR:
        # Translators: {square} is a row and a column, such as C-4.
        return msg("No ship can lie at {square}, beside a wreck.", square=str(cell))
    return msg("You have fired at {square} already.", square=str(cell))
