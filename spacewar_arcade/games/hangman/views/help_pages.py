"""Hangman's help. Every number in it comes from the rules in use."""

from spacewar_arcade.games.hangman.rules.numbers import HangmanNumbers
from spacewar_arcade.i18n import _, counted, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.help_page import Page, Topic


def letter_keys() -> str:
    return pgettext("key", "A–Z")


def help_pages(numbers: HangmanNumbers) -> list[Page]:
    return [_playing(numbers), _scoring(numbers), _tournaments(), *lesson_pages(), _controls()]


def _playing(numbers: HangmanNumbers) -> Page:
    guesses = numbers.guesses
    topics = (
        Topic(
            "edit",
            _("Guess the word"),
            _(
                "Pick one letter at a time. A right one is written wherever it belongs. A wrong "
                "one adds to the picture, and when the picture is finished the game is over."
            ),
        ),
        Topic(
            "star",
            _("It gets harder"),
            counted(
                "Wrong guesses to finish the picture: {first} at first, and one fewer after every "
                "{rounds} rounds, down to {fewest}. The words get harder too.",
                rounds=guesses.rounds_per_step,
                first=guesses.at_first,
                fewest=guesses.fewest,
            ),
        ),
        Topic(
            "hangman-speech",
            _("Accents"),
            _("E also finds É. A letter with its own key, such as Ñ in Spanish, needs that key."),
        ),
    )
    return Page(_("Playing"), topics)


def _scoring(numbers: HangmanNumbers) -> Page:
    points = numbers.points
    topics = (
        Topic(
            "check",
            _("Letters"),
            _(
                "A right vowel scores {vowel} and a right consonant {consonant}, however often it "
                "is in the word. Vowels are underlined on their keys.",
                vowel=points.vowel,
                consonant=points.consonant,
            ),
        ),
        Topic(
            "star",
            _("The bonus"),
            _("A solved word adds {bonus} × the round × the guesses left.", bonus=points.bonus),
        ),
        Topic(
            "hangman-bulb",
            _("Hints"),
            _("Some words have a hint. It costs the bonus of that round."),
        ),
        Topic(
            "hangman-cup",
            _("Best scores"),
            _("Every word list keeps its own best scores. My record, in the launcher, shows them."),
        ),
    )
    return Page(_("Scoring"), topics)


def _tournaments() -> Page:
    topics = (
        Topic(
            "person",
            _("One after another"),
            _(
                "Up to four players each play all of their rounds, or until their picture is "
                "finished. Everyone gets different words that are just as hard, so all may watch."
            ),
        ),
        Topic(
            "hangman-bot",
            _("Robots"),
            _(
                "An easy robot tries common letters. A hard one works out which words of the list "
                "still fit. Neither can see the word."
            ),
        ),
        Topic(
            "hangman-cup",
            _("The ranking"),
            _("The highest score wins. Equal scores share a place."),
        ),
    )
    return Page(_("Tournament"), topics)


def _controls() -> Page:
    return Page(
        _("Keys"),
        keys=(
            (letter_keys(), _("Guess a letter. Trying one again costs nothing.")),
            (keys.ARROWS, _("Move over the letters on the screen.")),
            (keys.enter(), _("Guess the letter you are on, or go on to the next word.")),
            (keys.space(), _("Skip the counting, or a robot’s turn.")),
            ("F2", _("Buy the hint.")),
        ),
    )


def lesson_pages() -> list[Page]:
    practice = _("Every word comes once. Hints are free, and a word that you miss comes back.")
    spelling = _(
        "In a spelling turn you hear the word or see its hint, and type all of it. Accents count. "
        "With no voice and no hint, the teacher reads it out."
    )
    whole_word = _("In an ordinary round you may guess the whole word. A wrong one costs a star.")
    undo = _("Backspace takes back a mistyped letter or word, and gives the turn back.")
    turns = _(
        "Pupils take turns, and teams in turn. Those who have had the fewest turns go first, and "
        "the absent are passed over."
    )
    secret = _(
        "In the pause menu, the teacher can type a word that nobody sees. It is played next."
    )
    results = _(
        "They show the hardest words, and the next lesson offers the missed ones. Each pupil’s "
        "mistakes and words spelt show only when you ask. Names stay on this computer."
    )
    topics = (
        Topic("replay", _("Practice"), practice),
        Topic("hangman-pencil", _("Spelling"), spelling),
        Topic("edit", _("Whole word"), whole_word),
        Topic("left", _("Undo"), undo),
        Topic("person", _("Class"), turns),
        Topic("hidden", _("A secret word"), secret),
        Topic("chart", _("Results"), results),
    )
    return [Page(_("Practice"), topics)]
