from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from spacewar_arcade.api import ALL, GAMES, HUMAN, Library, Match
from spacewar_arcade.games.hangman.api import GoOn, Guess, load_list, make_setup
from spacewar_arcade.games.hangman.content.lists.languages import read_alphabets
from spacewar_arcade.games.hangman.content.lists.reader import read_list

HANGMAN = GAMES["hangman"]


@cache
def languages():
    return read_alphabets(Library()).languages


@cache
def shipped(list_id):
    return load_list(Library(), list_id)


def read(content, name="list.txt"):
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_list(path, name, Library(), languages())


def match_of(words, players=1, rounds=None, seed=1, **options):
    words = read(words) if isinstance(words, str) else words
    setup = make_setup(Library(), words, [""] * players, rounds, **options)
    return Match(HANGMAN, setup, [HUMAN] * players, seed)


def board(match):
    return match.observe(0).board


def word(match):
    return match.observe(ALL).board.word


def score(match, seat=0):
    return match.observe(0).standings[seat].score


def play(match, move):
    match.play(min(match.to_act), move)


def guess(match, letters):
    for letter in letters:
        play(match, Guess(letter))


def solve(match):
    keys = dict.fromkeys(match.setup.alphabet.keys(word(match)))
    tried = " " + board(match).guessed
    guess(match, [key for key in keys if key not in tried])


def miss(match, count):
    taken = match.setup.alphabet.keys(word(match)) + board(match).guessed
    guess(match, [key for key in match.setup.alphabet.letters if key not in taken][:count])


def win_rounds(match, count):
    """Returns their words."""
    words = []
    for _ in range(count):
        words.append(word(match))
        solve(match)
        if match.to_act:
            play(match, GoOn())
    return words
