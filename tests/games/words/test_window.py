from collections import Counter

import pytest

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.words.best_results import best_words
from spacewar_arcade.games.words.game import GAME as WORDS
from tests.games.words.helpers import SMALL, laid, match_of
from tests.support.tour import words as pilot

GREEDY = Player("greedy")
BAG = "EEEEAAAAOOOIIINNRRSSTT"


@pytest.fixture
def sit(launch):
    """Opens a game with the racks given, against a bot unless `players` says otherwise."""

    def sit(*arguments, players=(HUMAN, GREEDY), **options):
        driver = launch()
        driver.open_game("words")
        driver.click("more")
        driver.screen.flow.begin(match_of("classic", *arguments, players=players, **options))
        driver.until(lambda: hasattr(driver.screen, "table"))
        return driver

    return sit


def spelt(driver):
    return "".join(t.letter.lower() if t.blank else t.letter for t in driver.screen.pending.tiles)


@pytest.mark.slow
def test_a_bracket_keeps_typed_letters_from_becoming_one_tile(launch):
    driver = launch()
    driver.open_game("words")
    driver.click("more")
    match = match_of("spanish-club", ["LL*A", "E"], BAG, players=(HUMAN, GREEDY))
    driver.screen.flow.begin(match)
    driver.until(lambda: hasattr(driver.screen, "table"))
    driver.click_at(*pilot.centre_of(driver, (7, 7)))
    driver.type("l[l]a")
    assert spelt(driver) == "LLA"


def test_a_game_on_x_to_its_end_by_mouse_and_keys_with_a_restart(launch, folder):
    driver = launch()
    pilot.open_menu(driver, "x", "human", "hard")
    pilot.start(driver)
    pilot.take_turn(driver)
    pilot.wait_for_turn(driver)
    before = driver.screen.seen
    driver = launch()
    driver.click("continue-words")
    assert driver.screen.seen == before
    while pilot.wait_for_turn(driver):
        pilot.take_turn(driver, by_keys=len(driver.screen.seen.turns) % 4 == 0)
    seen = driver.screen.seen
    losses = [turn for turn in seen.turns if turn.kind == "rack"]
    assert (seen.bag_size, len(losses)) == (0, sum(map(bool, seen.racks)))
    assert all(f"Left on the rack\n{loss.score}\n" in driver.reads() for loss in losses)
    assert not Autosave(driver.home, WORDS.id).exists()
    [result] = driver.home.scores.top("words", "x")
    best = max((turn for turn in seen.turns if turn.seat == 0), key=lambda turn: turn.score)
    assert (result.points, best_words([result])[0].points) == (
        seen.scores[0],
        best.score,
    )
    assert "A new best!" in driver.reads()

    driver.click("export")
    driver.click("back")
    driver.show_choices()
    driver.click("review")
    driver.click("entry-0")
    driver.until(lambda: driver.screen.verdict)
    assert "Score, leave, equity" in driver.reads()
    driver.press("END")
    assert driver.screen.step.totals == seen.scores
    assert [path.name for path in (folder / "records").iterdir()] == ["x-001.gcg"]


@pytest.mark.keyboard
def test_typing_shows_each_words_worth_and_a_refusal_keeps_the_tiles(sit):
    driver = sit(["COXSE*Q", "E"], BAG, laid(7, 7, "AT"))
    driver.click_at(*pilot.centre_of(driver, (8, 6)))
    driver.type("cqx")
    driver.press("ENTER")
    assert "CQX, AQ, and TX are not in the word list." in driver.reads()
    driver.press("BACKSPACE", "BACKSPACE")
    driver.type("é1")
    assert (spelt(driver), driver.screen.seen.turns) == ("CE", ())
    assert [(w.text, good) for w, good in driver.screen.pending.verdict.words] == [
        ("CE", False),
        ("AE", True),
    ]
    driver.press("ESCAPE")
    assert (spelt(driver), driver.screen.dialogs) == ("", [])
    driver.click_at(*pilot.centre_of(driver, (7, 6)))
    driver.type("cats")  # through the tiles that are there
    driver.type("z")
    driver.type("z")
    assert (spelt(driver), "There is no Z on your rack." in driver.reads()) == ("CSz", True)
    driver.press("BACKSPACE", "ENTER")
    assert driver.screen.seen.scores[0] == 6


def test_the_mouse_lays_moves_and_orders_tiles(sit):
    driver = sit(["ABC*", "E"], BAG)
    draft = driver.screen.pending

    def slot(n):
        return tuple(driver.controls["rack"].slot(n).center)

    driver.click_at(*pilot.centre_of(driver, (7, 7)))  # turns the arrow
    driver.click_at(*slot(2))
    driver.click_at(*slot(3))
    driver.click("letter-O")
    assert draft.tiles == laid(7, 7, "Co", down=True)
    pilot.drag(driver, pilot.centre_of(driver, (8, 7)), pilot.centre_of(driver, (7, 8)))
    assert draft.tiles == laid(7, 7, "Co")
    pilot.drag(driver, pilot.centre_of(driver, (7, 7)), slot(0))
    driver.click_at(*pilot.centre_of(driver, (7, 8)))
    assert ("".join(piece.face for piece in draft.pieces), draft.tiles) == ("CAB*", ())
    orders = set()
    for _ in range(12):
        driver.click("shuffle")
        orders.add("".join(piece.face for piece in draft.pieces))
    assert len(orders) > 1


def test_exchanging_passing_and_resigning(sit):
    driver = sit(["QVVWWUU", "E", "E"], "AB", players=(HUMAN, HUMAN, Player("easy")))
    assert "Q" not in "".join(driver.screen.seen.racks[0] or "")
    driver.click("ready")
    driver.press("F3")
    driver.type("qvv")
    assert "only 2 tiles left" in driver.reads()
    driver.click("tile-2")
    driver.click("yes")
    assert driver.screen.seen.rack == ""  # the next player is not shown it
    pilot.wait_for_turn(driver)
    driver.click("menu")
    driver.click("resign")
    driver.click("yes")
    pilot.wait_for_turn(driver)
    assert Counter(driver.screen.seen.rack) == Counter("VWWUUAB")
    assert (driver.screen.seen.playing, "Resigned" in driver.reads()) == ((0, 2), True)
    driver.click("pass")
    driver.click("yes")
    assert driver.screen.seen.turns[-1].kind == "pass"


def test_a_rack_is_hidden_at_once_though_a_bot_moves_next(sit):
    driver = sit(["AT", "E", "E"], BAG, players=(HUMAN, GREEDY, HUMAN))
    driver.click("ready")
    driver.type("at")
    driver.press("ENTER")
    assert (driver.screen.seen.to_move, driver.screen.pending.pieces) == (1, [])


def test_a_hint_is_family_friendly_and_keeps_the_game_off_the_lists(sit, write):
    driver = sit(["SHIT", "Q"], words=write("w.txt", "shit\nhit"))
    driver.click("hint")
    driver.click("yes")
    driver.until(lambda: driver.screen.pending.tiles)
    assert "Hint: HIT for 12 points." in driver.reads()
    driver.click("menu")
    driver.click("resign")
    driver.click("yes")
    pilot.wait_for_turn(driver)
    assert "Assisted" in driver.reads()
    assert "From play" not in driver.reads()  # No rack changed the scores.
    scores = driver.home.scores
    assert (len(scores.results("words")), scores.top("words", "classic")) == (1, [])


def test_a_word_is_explained_unless_the_filter_hides_it(sit):
    driver = sit(["E", "E"], BAG, laid(7, 7, "AA") + laid(0, 0, "PISS"))
    driver.click_at(*pilot.centre_of(driver, (7, 8)))
    assert "AA: a dry form of lava" in driver.reads()
    driver.click_at(*pilot.centre_of(driver, (0, 0)))
    assert "PISS: in the word list, but with no definition." in driver.reads()


def test_own_files_are_opened_from_the_menu_and_remembered(launch, write):
    rules, words = write("away/small.rul", SMALL), write("away/few.txt", "at\nzzyzx")
    write("rules/words/broken.ini", SMALL.replace("RackSize=3", "RackSize=10"))
    driver = launch()
    driver.open_menu("words")
    driver.click("rules-broken")
    assert "broken.ini:15: error" in driver.reads()
    driver.press("ESCAPE")
    for button, path in (("open-rules", rules), ("open-words", words)):
        driver.click(button)
        driver.type(str(path))
        driver.press("ENTER")
    driver.home.players.edit(1, "Ora", "owl")
    driver.click("family_filter")
    driver = launch()
    driver.open_menu("words")
    driver.click("start")
    assert "Preparing the word list" in driver.reads()
    driver.until(lambda: hasattr(driver.screen, "table"))
    setup = driver.screen.seen.setup
    assert (setup.rules_id, setup.lexicon.id, setup.names, setup.family_filter) == (
        "small@3e7a2e73",
        "few",
        ("Ora", ""),
        False,
    )
    driver.press("F1")
    assert "Café is played as CAFE." in driver.reads()


def test_after_a_move_the_cursor_comes_back_to_your_word(sit):
    driver = sit(["CATSEEE", "VVVVVVV"], bag=BAG)
    driver.press("LEFT", "LEFT")
    driver.type("cat")
    driver.press("ENTER")
    pilot.wait_for_turn(driver)
    driver.press("DOWN")
    assert driver.screen.pending.cursor == (7, 5)


def test_with_no_records_the_chooser_starts_among_the_players_documents(launch, folder, write):
    documents = folder.parent / "Documents"
    documents.mkdir()
    (documents / "club-night.gcg").touch()
    (folder / "records").mkdir(parents=True)
    driver = launch()
    driver.open_game("words")
    driver.click("more")
    driver.click("review")
    assert "club-night.gcg" in driver.reads()
    driver.press("ESCAPE")
    write("records/mine.gcg", "")
    driver.click("review")
    assert "mine.gcg" in driver.reads()


def test_the_reviews_buttons_have_words_in_the_smallest_window(launch, write):
    write("records/g.gcg", ">A: DEGIOST 8G DOG +10 10\n")
    driver = launch()
    driver.resize(800, 480)
    driver.open_game("words")
    driver.click("more")
    driver.click("review")
    driver.click("entry-0")
    driver.until(lambda: "simulate" in driver.controls)
    texts = [driver.controls[key].text for key in ("summary", "own-move", "simulate", "play-on")]
    assert texts == ["Summary", "Try a move", "Simulate", "Play from here"]


def test_a_blank_played_as_l_is_not_listed_like_an_i(sit):
    driver = sit(["OI*", "E"], BAG, players=(HUMAN, HUMAN))
    driver.until(lambda: driver.screen.is_handing_over)
    driver.click("ready")
    driver.type("oil")
    driver.press("ENTER")
    driver.until(lambda: driver.screen.is_handing_over)
    assert "OI\N{SCRIPT SMALL L}" in driver.reads()


def test_the_rows_of_moves_follow_a_new_language_and_larger_text(launch):
    driver = launch()
    pilot.open_menu(driver, "classic", "human", "greedy")
    pilot.start(driver)
    pilot.wait_for_turn(driver)
    driver.press("F4")
    driver.click("yes")
    pilot.wait_for_turn(driver)
    key = f"move-{[turn.kind for turn in driver.screen.seen.turns].index('pass')}"
    english = driver.controls[key].own_name()
    height = driver.controls[key].rect.height
    driver.window.change_settings(language="de")
    assert driver.controls[key].own_name() != english
    driver.window.change_settings(font_size=150)
    assert driver.controls[key].rect.height > height
