"""What players call the bots, weakest first but for the original's."""

from spacewar_arcade.i18n import pmsg

BOT_NAMES = {
    "easy": pmsg("bot", "Easy bot"),
    "normal": pmsg("bot", "Normal bot"),
    "hard": pmsg("bot", "Hard bot"),
    "classic": pmsg("bot", "Classic bot"),
}
