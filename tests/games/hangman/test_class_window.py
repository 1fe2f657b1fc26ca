import csv

import pytest

from spacewar_arcade.engine.background import finish as finish_job
from spacewar_arcade.games.hangman.lessons.classes import ClassFile
from spacewar_arcade.household.under_way import all_under_way, give_up, summary_of
from tests.games.hangman.workbooks import xlsx
from tests.support.tour.hangman import ROSTER, WEEK, add_list, miss, open_menu, secret, solve


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


def start_class(driver):
    add_list(driver, "Week 12", WEEK)
    driver.click("class")
    driver.paste(ROSTER)
    driver.wait(0.1)
    driver.click("start")


def finish(driver):
    view = driver.screen
    while driver.screen is view:
        solve(driver)
        driver.click("go-on")
        driver.wait(0.1)


def files_with(folder, text):
    return [p for p in folder.rglob("*") if p.is_file() and text.encode() in p.read_bytes()]


def test_from_a_pasted_list_and_roster_to_the_export_across_a_restart(driver, launch, folder):
    start_class(driver)
    assert driver.screen.picture.name.source == "Snowman"
    missed = driver.screen.table._match.state.tries[-1].word.text
    miss(driver)
    driver.click("go-on")
    driver.type(secret(driver)[0])
    before = driver.screen.seen

    driver = launch()
    driver.click("continue-hangman")
    assert driver.screen.seen == before
    finish(driver)
    assert missed in driver.reads()
    driver.click("export")
    (path,) = (folder / "exports").glob("*Words*.csv")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert {row["Word"]: row["Times missed"] for row in rows} == (
        {"friend": "0", "because": "0", "café": "0"} | {missed: "1"}
    )
    assert {row["Pupil"] for row in rows} == {"Zoë", "Maximilian Wolff", "'=1+1", "Ada"}
    assert sum(len(row["Wrong letters"].split()) for row in rows) == 10

    driver.press("ESCAPE")
    driver.click("practise")
    assert [word.text for word in driver.screen.table._match.setup.words] == [missed]


def test_the_results_name_nobody_until_that_is_asked_for(driver):
    start_class(driver)
    first = driver.screen.seen.pupil.name
    miss(driver, 1)
    finish(driver)
    assert "1 wrong letter" in driver.reads()
    assert first not in driver.reads()
    driver.click("names")
    assert f"{first}: z" in driver.reads()
    driver.press("ESCAPE")
    driver.click("results")
    assert first not in driver.reads()


def test_deleting_a_class_leaves_none_of_its_names(driver, folder):
    start_class(driver)
    finish(driver)
    driver.press("ESCAPE")
    driver.click("start")
    miss(driver, 1)
    open_menu(driver, "english")
    driver.click("class")
    assert len(files_with(folder, "Maximilian")) == 3
    driver.click("delete")
    driver.click("yes")
    assert files_with(folder, "Maximilian") == []


def recorded_lessons(home):
    [file] = ClassFile.all(home)
    return finish_job(file.history.read())


def test_a_class_ends_its_lesson_before_the_next_and_keeps_the_results(driver):
    start_class(driver)
    miss(driver, 1)
    driver.screen.flow.leave_match()
    assert "start" not in driver.controls
    driver.click("end")
    driver.click("yes")
    assert "start" in driver.controls
    assert len(recorded_lessons(driver.home)) == 1


def test_a_lesson_is_the_computers_and_its_line_names_no_pupil(driver):
    home = driver.home
    first = home.player
    home.turn_to(home.add_player("Ben", "fox"))
    start_class(driver)
    miss(driver, 1)
    lesson = driver.screen.table.match_id
    home.turn_to(first)
    driver.window.go_home()
    assert "Class, 0 words solved" in driver.reads()
    driver.click("match-0")
    assert driver.screen.table.match_id == lesson
    [saved] = all_under_way(home)
    assert "Maximilian" not in repr(summary_of(home, saved))
    give_up(home, saved)
    assert all_under_way(home) == []
    assert [report.match_id for report in recorded_lessons(home)] == [lesson]


def test_a_new_practice_leaves_the_last_and_both_are_the_players_own(driver):
    add_list(driver, "Week 12", WEEK)
    for _ in range(2):
        driver.click("practice")
        driver.click("start")
        miss(driver, 1)
        latest = driver.screen.table.match_id
        driver.screen.flow.leave_match()
    driver.click("practice")
    driver.click("continue")
    assert driver.screen.table.match_id == latest
    home = driver.home
    assert len(all_under_way(home)) == 2
    home.turn_to(home.add_player("Ben", "fox"))
    assert all_under_way(home) == []


def test_a_finished_practice_shows_on_the_card_and_in_no_top_ten(driver):
    add_list(driver, "Pets", "cat\ndog")
    driver.click("practice")
    driver.click("start")
    view = driver.screen
    while driver.screen is view:
        solve(driver)
        driver.click("go-on")
        driver.wait(0.1)
    driver.window.go_home()
    assert "2 words solved" in driver.reads()
    driver.click("record")
    assert "2\nWords solved" in driver.reads()
    driver.click("top-tens")
    assert "No result yet" in driver.reads()


def test_the_secret_word_is_hidden_as_it_is_typed(driver):
    start_class(driver)
    driver.click("menu")
    driver.click("secret")
    driver.type("zebra")
    assert driver.controls["name"].typed.shown == "•••••"
    assert "zebra" not in driver.reads()
    driver.press("ENTER")
    assert secret(driver) == "zebra"


def test_a_dropped_workbook_is_saved_by_the_chosen_sheet_columns_and_language(driver, write):
    book = xlsx({"May": [["cat"]], "June": [["hot", "sol"], ["cold", "hielo"]]})
    open_menu(driver, "english")
    driver.click("own")
    driver.send("on_file_drop", 0, 0, [str(write("year.xlsx", book))])
    driver.choose("sheet", "June")
    driver.click("tab-columns")
    driver.choose("column-1", "main")
    driver.choose("column-0", "beside")
    driver.click("tab-keys")
    driver.choose("language", "es")
    driver.click("save")
    words = driver.screen.words
    assert (words.id, words.language) == ("june", "es")
    assert words.words == (("sol", "hot"), ("hielo", "cold"))


def test_an_edited_list_keeps_its_comments_and_a_namesake_is_not_replaced(driver, write):
    path = write("assets/wordlists/pets.txt", "# From the farm trip\ncat\n")
    open_menu(driver, "pets")
    driver.click("edit")
    driver.type("dog")
    driver.press("ENTER")
    driver.click("save")
    assert path.read_text("utf-8").endswith("dog\n# From the farm trip\ncat\n")
    add_list(driver, "Pets", "hen\npig")
    assert "hen" not in path.read_text("utf-8")
    assert [word.text for word in driver.screen.words.words] == ["hen", "pig"]


def test_a_file_opened_while_editing_becomes_a_list_of_its_own(driver, launch, write):
    path = write("assets/wordlists/may.txt", "cat\n")
    open_menu(driver, "may")
    driver.click("edit")
    driver.send("on_file_drop", 0, 0, [str(write("june.csv", "sun\nsea\n"))])
    driver.click("save")
    driver = launch()
    driver.open_menu("hangman")
    assert (path.read_text("utf-8"), driver.screen.words.id) == ("cat\n", "june")


def test_a_player_picks_a_figure(driver):
    open_menu(driver, "english")
    driver.click("figure")
    driver.click("figure-5")
    driver.click("play")
    assert driver.screen.seen.standings[0].figure == 5
