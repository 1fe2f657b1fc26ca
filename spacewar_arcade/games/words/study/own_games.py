"""Finds the full-rack plays that were missed in the player's own games."""

from dataclasses import replace
from pathlib import Path

from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.engine.background import Job, Steps, in_worker
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.review import verdicts
from spacewar_arcade.games.words.rules.lexicon import LexiconName
from spacewar_arcade.games.words.rules.state import Pass, Place, Setup, State
from spacewar_arcade.games.words.study.deck import Deck
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

MissedRacks = dict[str, list[str]]  # by the short id of their match


def _missed_racks(setup: Setup, state: State, seat: int) -> Steps[list[str]]:
    turns = state.turns
    racks = []
    for index, turn in enumerate(turns):
        if turn.seat != seat or not verdicts.had_a_choice(setup, turns, index):
            continue
        seen = verdicts.position_before(setup, len(state.racks), turns[:index], turn)
        played = Pass() if verdicts.is_withdrawn(turns, index) else Place(turn.tiles)
        missed = yield from verdicts.missed_play(seen, played)
        if missed:
            word = verdicts.as_turn(seen, missed).words[0]
            racks.append(setup.rules.in_order(word.text))
    return racks


def _has_same_tiles(first: LexiconName, second: LexiconName) -> bool:
    if first.id != second.id:
        return False
    return (first.alphabet, first.long_tiles) == (second.alphabet, second.long_tiles)


def _find_misses(
    setup: Setup, paths: list[Path], players_seats: set[tuple[str, int]]
) -> Steps[MissedRacks]:
    """Searches those of the replays that have the setup's word list and tiles."""
    lexicon = with_lexicon(setup).lexicon
    missed: MissedRacks = {}
    for done, path in enumerate(paths):
        yield done / len(paths)  # This is the progress.
        try:
            match = replays.load_replay({GAME.id: GAME}, path).match
        except ProblemError:  # The list of replays tells of it.
            continue
        racks: list[str] = []
        # A game without misses is noted too, so that it is not searched again.
        missed[replay_store.short_match_id(path)] = racks
        if not _has_same_tiles(match.setup.lexicon, lexicon):
            continue
        # The old game is judged by the words that are being studied now.
        study_setup = replace(match.setup, lexicon=lexicon, family_filter=setup.family_filter)
        for seat in range(len(match.players)):
            if (match.id, seat) in players_seats:
                found = yield from _missed_racks(study_setup, match.state, seat)
                racks.extend(found)
    return missed


def search_new_games(home: Home, setup: Setup, deck: Deck) -> Job[MissedRacks] | None:
    """Has the worker search the replays that are new to the deck, if there are any."""
    paths = [
        path
        for path in replay_store.kept(home)
        if replay_store.short_match_id(path) not in deck.games
        and replay_store.game_of(path) == GAME.id
    ]
    if not paths:
        return None
    players_seats = {(result.match_id, result.seat) for result in home.scores.results(GAME.id)}
    return in_worker(_find_misses, setup, paths, players_seats)


def add_misses(missed: MissedRacks, deck: Deck) -> None:
    for game, racks in missed.items():
        deck.add_game(game, racks)
