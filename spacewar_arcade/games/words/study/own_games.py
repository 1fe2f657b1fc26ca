"""Finds the full-rack plays that were missed in the player's own games."""

from collections.abc import Generator, Iterator
from dataclasses import replace

from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.rules.lexicon import LexiconName
from spacewar_arcade.games.words.rules.state import Pass, Place, Setup, State
from spacewar_arcade.games.words.study.deck import Deck, StoredDeck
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


def _has_same_tiles(one: LexiconName, other: LexiconName) -> bool:
    return (one.id, one.alphabet, one.long_tiles) == (other.id, other.alphabet, other.long_tiles)


def add_misses(home: Home, setup: Setup, stored: StoredDeck) -> Generator[float, None, None]:
    """Searches each replay with the same list and tiles once. Yields the share that is done."""
    own_seats = {(result.match_id, result.seat) for result in home.scores.results(GAME.id)}
    kept = [path for path in replay_store.kept(home) if path.stem[-8:] not in stored.deck.games]
    missed: dict[str, list[str]] = {}
    for done, path in enumerate(kept):
        yield done / len(kept)
        if replay_store.game_of(path) != GAME.id:
            continue
        try:
            match = replays.load_replay({GAME.id: GAME}, path).match
        except ProblemError:  # The list of replays tells of it.
            continue
        racks = missed[path.stem[-8:]] = []
        if not _has_same_tiles(match.setup.lexicon, setup.lexicon):
            continue
        same = replace(match.setup, lexicon=setup.lexicon, family_filter=setup.family_filter)
        for seat in range(len(match.players)):
            if (match.id, seat) not in own_seats:
                continue
            for word in _missed_words(same, match.state, seat):
                if word:
                    racks.append(setup.rules.in_order(word))
                yield done / len(kept)

    def add_games(deck: Deck) -> None:
        for game, racks in missed.items():
            deck.add_game(game, racks)

    if missed:
        stored.change(add_games)
