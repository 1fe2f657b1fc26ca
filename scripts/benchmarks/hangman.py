"""Measures how Hangman's words grow harder, how fair a tournament is, and how its bots do."""

import argparse
from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from spacewar_arcade.api import Library, Match, Player, play_out
from spacewar_arcade.games.hangman.api import load_list, make_setup
from spacewar_arcade.games.hangman.rules.state import Guessed, Setup
from spacewar_arcade.games.registry import TURN_GAMES

HANGMAN = TURN_GAMES["hangman"]


def misses(setup: Setup, bot: str, games: int) -> dict[tuple[int, int], list[int]]:
    """The wrong guesses in each word, by seat and round."""
    found = defaultdict(list)
    for seed in range(games):
        match = Match(HANGMAN, setup, [Player(bot)] * len(setup.names), seed)
        play_out(match, [HANGMAN.bot(bot)] * len(setup.names))
        round, wrong = 1, 0
        for event in match.history(0):
            wrong += isinstance(event, Guessed) and not event.places
            if event.kind in ("solved", "hanged"):
                found[event.seat, round].append(wrong)
            elif event.kind == "dealt":
                round, wrong = event.round, 0
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", default="english")
    parser.add_argument("--games", type=int, default=25)
    asked = parser.parse_args()
    setup = make_setup(Library(), load_list(Library(), asked.words), [""] * 4, 20)
    # Nobody is hanged, so that every round is measured.
    endless = setup.numbers.guesses.model_copy(update={"fewest": 30})
    setup = replace(setup, numbers=setup.numbers.model_copy(update={"guesses": endless}))
    for bot in HANGMAN.bots:
        found = misses(setup, bot, asked.games)
        print(f"{bot}: wrong guesses a word")
        for first in range(1, 21, 5):
            own = [n for (_, round), ns in found.items() if 0 <= round - first < 5 for n in ns]
            print(f"  rounds {first} to {first + 4}: {fmean(own):.2f}")
        for seat in range(4):
            own = [n for (who, _), ns in found.items() if who == seat for n in ns]
            print(f"  seat {seat + 1}: {fmean(own):.2f}")


if __name__ == "__main__":
    main()
