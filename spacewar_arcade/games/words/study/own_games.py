"""Finds the full-rack plays that were missed in the player's own games."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace

from spacewar_arcade.engine import replays
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.rules.state import Pass, Place, Setup, State
from spacewar_arcade.games.words.study.deck import Deck
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError


def _missed_words(setup: Setup, state: State, seat: int) -> Iterator[str | None]:
    """None while it works."""
    turns = state.turns
    for index in (n for n, turn in enumerate(turns) if turn.seat == seat):
        if not verdicts.had_a_choice(setup, turns, index):
            continue
        seen = verdicts.position(setup, len(state.racks), turns[:index], turns[index])
        played = Pass() if verdicts.is_withdrawn(turns, index) else Place(turns[index].tiles)
        if missed := (yield from verdicts.missed_play(seen, played)):
            yield verdicts.as_turn(seen, missed).words[0].text


def add_misses(home: Home, setup: Setup, deck: Deck) -> Generator[float, None, None]:
    """From the replays of games with the same list and tiles, each once. Yields the share done."""
    own = {(result.match_id, result.seat) for result in home.scores.results(GAME.id)}
    kept = [path for path, summary in replays.kept(home) if summary and summary.game == GAME.id]
    for done, path in enumerate(path for path in kept if path.stem[-8:] not in deck.games):
        yield done / len(kept)
        with suppress(ProblemError):  # the list of replays tells of it
            match = replays.load_replay({GAME.id: GAME}, path).match
            its, wanted = match.setup.lexicon, setup.lexicon
            if (its.id, its.alphabet, its.long_tiles) == (
                wanted.id,
                wanted.alphabet,
                wanted.long_tiles,
            ):
                same = replace(match.setup, lexicon=wanted, family_filter=setup.family_filter)
                seats = (n for n in range(len(match.players)) if (match.id, n) in own)
                for word in (w for seat in seats for w in _missed_words(same, match.state, seat)):
                    if word:
                        deck.miss(setup.rules.in_order(word), in_a_game=True)
                    yield done / len(kept)
            deck.games.add(path.stem[-8:])
