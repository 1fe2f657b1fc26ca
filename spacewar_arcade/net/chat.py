"""All that players can say to each other. There is no free text, since children play."""

from spacewar_arcade.i18n import pmsg

PHRASES = {
    "hello": pmsg("chat", "Hello!"),
    "good-luck": pmsg("chat", "Good luck!"),
    "nice-move": pmsg("chat", "Nice move!"),
    "oops": pmsg("chat", "Oops!"),
    "thinking": pmsg("chat", "Let me think…"),
    "later": pmsg("chat", "I’ll be back later."),
    "thanks": pmsg("chat", "Thanks!"),
    "good-game": pmsg("chat", "Good game!"),
}
