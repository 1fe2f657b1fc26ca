"""What each {placeholder} holds, for the comments that translators read."""

import re

_MEANINGS = {
    "a number": """bonus change columns consonant consonants damage done draws earned engine errors
        fewest files forms found friendly gain given gold height hits large least limit most needed
        now own page pages part phasers power quota rack round rounds rows shields shots size small
        spent tick ticks torpedo total translated victory vowel vowels warnings whole width won xp
        times courses each known missed lives results""",
    "the number that picks the plural form": "count",
    "a number that counts from 1": "number row column",
    "a number of seconds": "seconds",
    "a number of points, alone or as a phrase": "points",
    "a percentage": "chance share",
    "a network address, or a list of them": "address",
    "a port's number": "port",
    "a span of time as another translated phrase, such as 3 days": "duration",
    "one of the chat's fixed phrases, translated": "phrase",
    "a date": "date",
    "how a game went, as another translated phrase": "result",
    "the players' scores, such as 120 : 98": "scores",
    "minutes and seconds": "time",
    "a line's number": "line",
    "a list of line numbers": "lines",
    "the path of a file or folder": "file folder path",
    "a name: of a player, or as it is written in a file": "name",
    "a player's name": "player",
    "a captain's name": "captain",
    "a ship's name": "ship",
    "another ship's name, or the other side's score": "other",
    "the name of a race's side": "faction",
    "an ability's name": "ability",
    "a list of abilities' names": "abilities",
    "a list of races' names": "races",
    "a rank's name": "rank",
    "a bot's name": "bot",
    "a level's name": "level",
    "a medal's name": "medal",
    "a mod's name": "mod",
    "a mod's version": "version",
    "where content comes from, such as “Built in”, or a list of such places": "places winner",
    "a list of names": "all",
    "a mode's name": "mode",
    "a language's code": "language",
    "a key of a file, or a key on the keyboard": "key",
    "text as it is written in a file": "value text kind sign encoding",
    "a number, or a step of a drawing as it is written in a file": "step",
    "a list of names, or of what may be written, untranslated": "choices names kinds endings chain",
    "a command or flag to type": "command flag",
    "one letter": "letter last",
    "a letter, or a number": "first",
    "several letters": "letters",
    "the letters of some tiles, or how many there are": "tiles",
    "a word of the game": "word",
    "a list of words of the game": "words",
    "a square's name, such as C-4": "square",
    "a position: a number, a square such as 8H, or a path": "place",
    "a move, such as 8H WORD": "move",
    "a quotation": "quote",
    "another translated phrase": "allowed needs deed",
    "another message": "problem",
    "why, often in the system's own words": "reason",
}
MEANINGS = {name: meaning for meaning, names in _MEANINGS.items() for name in names.split()}
NUMBERS = {name for name, meaning in MEANINGS.items() if meaning.startswith("a number")}
NUMBERS = NUMBERS - {"number", "step"} | {"count"}
# After these, a number counts nothing.
_NOT_NOUNS = "a and at by for here in is m of on or s to when with"


def counted_in(text: str) -> list[str]:
    """The placeholders of the numbers that a word of the text must agree with."""
    found = re.findall(r"\{(\w+)\}(?: ([a-z]+))?", text)
    return [
        name
        for name, word in found
        if name == "count" or (name in NUMBERS and word and word not in _NOT_NOUNS.split())
    ]
