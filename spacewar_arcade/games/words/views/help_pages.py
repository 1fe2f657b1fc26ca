"""The word game's help."""

from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.rules.rule_file import GAINS_RACKS, RuleFile
from spacewar_arcade.games.words.rules.state import (
    CHALLENGE_POINTS,
    OVERTIME_POINTS,
    SCORELESS_ROUNDS,
)
from spacewar_arcade.i18n import _, counted, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.help_page import Page, Topic
from spacewar_arcade.ui.match.typed_move import typing_help


def help_pages(rules: RuleFile | None) -> list[Page]:
    pages = [_playing(), _club(), _controls()]
    if rules:
        pages.insert(0, _these_rules(rules))
    return pages


def _these_rules(rules: RuleFile) -> Page:
    ending = _("At the end, everyone loses the value of the tiles left on their rack.")
    if rules.scoring_method == GAINS_RACKS:
        ending += " " + _("Whoever played out gains all of those points.")
    told = "\n".join(map(str, rules.help)) or labels.tagline(rules)
    topics = [
        Topic("list", _("The numbers"), "\n".join(labels.facts(rules))),
        Topic("flag", _("The final score"), ending),
    ]
    if told:
        topics.insert(0, Topic("star", rules.name, told))
    return Page(_("These rules"), topics)


def _playing() -> Page:
    return Page(
        _("How to play"),
        (
            Topic(
                "edit",
                _("Make words"),
                _(
                    "Lay tiles in one row or column. The first word covers the star, and each "
                    "later one touches a tile on the board. No word can cross a hole, and every "
                    "word that you make must be in the word list."
                ),
            ),
            Topic(
                "star",
                _("Score them"),
                _(
                    "Each new word scores the sum of its tiles. A square such as {first} "
                    "multiplies the letter laid on it, and one such as {last} the whole word. A "
                    "premium counts only in the turn when it is covered. A blank can be any "
                    "letter.",
                    first=pgettext("premium", "{times}L", times=2),
                    last=pgettext("premium", "{times}W", times=2),
                ),
            ),
            Topic(
                "exchange",
                _("Pass or exchange"),
                _(
                    "You may pass, or exchange as many tiles as the bag still holds. If you "
                    "resign, your tiles go back and the others play on."
                ),
            ),
            Topic(
                "flag",
                _("The end"),
                counted(
                    "The game ends when someone plays out with the bag empty, when all pass in "
                    "turn, or after {count} rounds with no score.",
                    count=SCORELESS_ROUNDS,
                ),
            ),
            Topic(
                "hint",
                _("Hints and the review"),
                _(
                    "A hint lays out a strong move, and keeps your game off the lists of the "
                    "best. The review after a game is free."
                ),
            ),
        ),
    )


def _club() -> Page:
    challenges = counted(
        "With challenges, words are not checked as they are laid. The next player may challenge "
        "before moving. If any word is none, the move is taken back. If all stand, the challenge "
        "costs nothing, gives their player {points} points, or costs the turn.",
        points=CHALLENGE_POINTS,
    )
    clocks = counted(
        "Your clock runs in your turn. Each minute that you begin past zero costs {points} points "
        "at the end.",
        points=OVERTIME_POINTS,
    )
    equity = _(
        "Equity is a move’s score, and what the tiles that it keeps are worth. Hints and the "
        "review rank by it. With the bag empty, it is what the move gains by the end of the game."
    )
    topics = (
        Topic("warning", _("Challenges"), challenges),
        Topic("clock", _("Clock"), clocks),
        Topic("chart", _("Equity"), equity),
    )
    return Page(_("Club play"), topics)


def _controls() -> Page:
    return Page(
        _("Controls"),
        (
            Topic(
                "target",
                _("With the mouse"),
                _(
                    "Drag tiles to the board or along the rack. Or click a square, again to turn "
                    "the arrow, and then click tiles. Click a word to see what it means."
                ),
            ),
            Topic(
                "shuffle",
                _("Your rack"),
                _(
                    "A right click moves a tile to the end of the rack. Tab goes to the rack: "
                    "there, Enter lays a tile and Space moves it to the end."
                ),
            ),
        ),
        (
            (keys.ARROWS, _("Move the arrow.")),
            (keys.space(), _("Turn it across or down.")),
            ("A–Z", _("Lay that letter, or a blank if you have none. Shift prefers a blank.")),
            (keys.backspace(), _("Take back the last tile.")),
            (pgettext("key", "Delete"), _("Take back all tiles.")),
            (keys.enter(), _("Play the word.")),
            typing_help(),
            ("F2", _("Shuffle the rack.")),
            ("F3", _("Exchange tiles.")),
            ("F4", _("Pass.")),
            ("F6", _("Get a hint, and then the next best.")),
        ),
    )
