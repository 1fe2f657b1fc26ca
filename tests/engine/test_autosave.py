import pytest

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.spacewar.spec import SPACEWAR
from spacewar_arcade.storage.problems import ProblemError
from tests.helpers import match_of, stay


def test_every_move_is_saved_and_continues_without_the_mod(home):
    match = match_of("plain", "ghost")
    table = Autosave(home, SPACEWAR).begin(match)
    table.hand_over()
    table.play(stay(match, 0))
    resumed = Autosave(home, SPACEWAR).resume()
    assert resumed.hand_over_to == 1
    resumed.hand_over()
    assert resumed.observe() == match.observe(1)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[:500], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"turn":1', '"turn":-5'), "damaged"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer release"),
    ],
)
def test_a_save_that_cannot_be_read_is_reported_and_never_overwritten(home, spoil, why):
    autosave = Autosave(home, SPACEWAR)
    autosave.begin(match_of("plain", "plain"))
    spoilt = spoil(autosave.path.read_text("utf-8"))
    autosave.path.write_text(spoilt, "utf-8")
    autosave = Autosave(home, SPACEWAR)
    with pytest.raises(ProblemError, match=why):
        autosave.resume()
    autosave.discard()
    autosave.begin(match_of("plain", "plain"))
    assert autosave.path.with_name("spacewar.json.kept-1").read_text("utf-8") == spoilt
    assert "kept as" in str(home.notices[0])


def test_the_match_goes_on_when_it_cannot_be_saved(home, write):
    write("saves", "a file where the folder should be")
    autosave, match = Autosave(home, SPACEWAR), match_of("plain", "plain")
    table = autosave.begin(match)
    table.hand_over()
    table.play(stay(match, 0))
    assert autosave.failed
    assert len(match.log) == len(home.notices) == 1


def test_two_copies_at_once_lose_neither_match(home):
    here, there = Autosave(home, SPACEWAR), Autosave(home, SPACEWAR)
    ours, theirs = match_of("plain", "plain"), match_of("ghost", "ghost")
    table = here.begin(ours)
    there.begin(theirs)
    table.hand_over()
    table.play(stay(ours, 0))
    assert "Another copy" in str(home.notices[0])
    for match in (theirs, ours):
        next_in_line = Autosave.latest(home, SPACEWAR)
        assert (next_in_line.load().id, next_in_line.load().log) == (match.id, match.log)
        next_in_line.discard()
    assert Autosave.latest(home, SPACEWAR) is None


def test_the_end_of_a_match_does_not_remove_another_copys(home):
    here, theirs = Autosave(home, SPACEWAR), match_of("ghost", "ghost")
    here.begin(match_of("plain", "plain"))
    Autosave(home, SPACEWAR).begin(theirs)
    here.discard()
    assert Autosave(home, SPACEWAR).load().id == theirs.id
