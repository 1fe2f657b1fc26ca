from itertools import pairwise

import pytest

from spacewar_arcade.api import Library, Match, Player
from spacewar_arcade.engine import saves
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.saved_games import saved_games
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.spacewar.api import Action, Entrant, Order, make_setup
from spacewar_arcade.games.spacewar.game import GAME as SPACEWAR
from spacewar_arcade.storage.problems import ProblemError
from tests.helpers import match_of, stay


def begun(autosave, match):
    autosave.begin(match)
    return LocalTable(match, autosave.save)


def test_every_move_is_saved_and_continues_without_the_mod(home):
    match = match_of("plain", "ghost")
    table = begun(Autosave(home, SPACEWAR.id), match)
    table.hand_over()
    table.play(stay(match, 0))
    resumed = LocalTable(Autosave(home, SPACEWAR.id).load(SPACEWAR))
    assert resumed.hand_over_to == 1
    resumed.hand_over()
    assert resumed.observe() == match.observe(1)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[:500], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"turn":1', '"turn":-5'), "damaged"),
        (lambda text: text.replace('"version":2', '"version":3'), "newer release"),
    ],
)
def test_a_save_that_cannot_be_read_is_reported_and_never_overwritten(home, spoil, why):
    autosave = Autosave(home, SPACEWAR.id)
    autosave.begin(match_of("plain", "plain"))
    spoilt = spoil(autosave.path.read_text("utf-8"))
    autosave.path.write_text(spoilt, "utf-8")
    autosave = Autosave(home, SPACEWAR.id)
    with pytest.raises(ProblemError, match=why):
        autosave.load(SPACEWAR)
    autosave.discard()
    autosave.begin(match_of("plain", "plain"))
    assert autosave.path.with_name("spacewar.json.kept-1").read_text("utf-8") == spoilt
    assert "kept as" in str(home.notices[0])


def test_the_match_goes_on_when_it_cannot_be_saved(home, write):
    write("saves", "a file where the folder should be")
    autosave, match = Autosave(home, SPACEWAR.id), match_of("plain", "plain")
    table = begun(autosave, match)
    table.hand_over()
    table.play(stay(match, 0))
    assert not autosave.is_saved
    assert len(match.log) == len(home.notices) == 1


def test_two_copies_at_once_lose_neither_match(home):
    here, there = Autosave(home, SPACEWAR.id), Autosave(home, SPACEWAR.id)
    ours, theirs = match_of("plain", "plain"), match_of("ghost", "ghost")
    table = begun(here, ours)
    there.load(SPACEWAR)  # and gives it up
    there.begin(theirs)
    table.hand_over()
    table.play(stay(ours, 0))
    assert "Another copy" in str(home.notices[0])
    listed = [Autosave.of(home, saved).load(SPACEWAR) for saved in saved_games(home, SPACEWAR.info)]
    assert {match.id: match.log for match in listed} == {ours.id: ours.log, theirs.id: theirs.log}


def test_a_new_match_does_not_replace_one_that_nobody_gave_up(home):
    theirs, rematch = match_of("ghost", "ghost"), match_of("plain", "plain")
    Autosave(home, SPACEWAR.id).begin(theirs)
    (here := Autosave(home, SPACEWAR.id)).begin(rematch)
    assert Autosave(home, SPACEWAR.id).load(SPACEWAR).id == theirs.id
    assert saves.load_match(SPACEWAR, here.path).id == rematch.id


def test_the_end_of_a_match_does_not_remove_another_copys(home):
    here, theirs = Autosave(home, SPACEWAR.id), match_of("ghost", "ghost")
    here.begin(match_of("plain", "plain"))
    there = Autosave(home, SPACEWAR.id)
    there.load(SPACEWAR)
    there.begin(theirs)
    here.discard()
    assert Autosave(home, SPACEWAR.id).load(SPACEWAR).id == theirs.id


def test_the_longest_battle_that_a_theme_allows_fits_a_save(write, home):
    """The largest turn of four ships that fire the most pulses, times the most turns."""
    rules = "{turn: {ticks: 600}, phasers: {pulses: 60}, ship: {shields: 100000}}"
    write("themes/long/theme.yaml", f"name: Long\nextends: sbiti\nrules: {rules}\n")
    library = Library.of(home.folders)
    setup = make_setup(library, "long", [Entrant("random")] * 4)
    match = Match(SPACEWAR, setup, [Player("classic")] * 4, 1)
    sizes = []
    for _turn in range(12):
        for seat in sorted(match.to_act):
            seen = match.observe(seat)
            helm = seen.helm(Action.PHASERS)
            target = seen.enemies[0].last_seen.position.at
            match.play(seat, Order(min(helm.flights), Action.PHASERS, target))
        sizes.append(len(saves.MatchWriter().text(match)))
    a_turn = max(after - before for before, after in pairwise(sizes))
    assert 50_000_000 < 2_000 * a_turn < saves.MAX_BYTES / 2
