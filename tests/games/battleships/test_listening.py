"""What a player who listens is told, and that it is no more than the seat may see."""

from spacewar_arcade.games.battleships.rules.chart import Mark
from tests.support.hearing import all_names, focused_name, listen
from tests.support.tour.battleships_pilot import await_turn, open_setup, start


def type_move(driver, text):
    driver.type(f"/{text}")
    driver.press("ENTER")


def place_by_typing(driver, rows):
    for row in rows:
        type_move(driver, f"{row}0 {row}1")
    driver.click("deploy")


def test_two_people_hear_the_shots_but_not_each_others_ships(launch):
    driver = launch()
    open_setup(driver, fleet="small", mode="classic", seat_2="human")
    start(driver)
    heard = listen(driver)
    for _seat in range(2):
        driver.click("ready")
        place_by_typing(driver, "aceg")
    await_turn(driver)
    ships = [str(ship.name) for ship in driver.screen.seen.fleet.ships]
    assert f"A0, untried, {ships[0]}" in all_names(driver)
    assert focused_name(driver) == "A0, untried"
    driver.type("e")
    assert "A0" not in heard[-1]
    driver.type("m")
    assert heard[-1].startswith(f"{ships[0]}: A0 to A")

    shooter = driver.screen.seen.seat + 1
    heard.clear()
    type_move(driver, "a0")
    assert heard == [f"Player {shooter}: A0, hit. Player {3 - shooter}’s turn."]
    driver.type("m")
    assert "A0 to" not in heard[-1]
    assert f"A1, untried, {ships[0]}" not in all_names(driver)


def test_a_blind_salvo_tells_nothing_until_it_is_fired(launch):
    driver = launch()
    open_setup(driver, fleet="small", mode="salvo", seat_2="easy")
    driver.click("blind")
    driver.click("sonar")
    start(driver)
    place_by_typing(driver, "aceg")
    await_turn(driver)
    heard = listen(driver)
    driver.press("SPACE")
    assert heard == ["A0. Mark 3 more squares."]
    assert focused_name(driver) == "A0, untried, marked"
    driver.type("s")
    type_move(driver, "f5")
    assert heard[-1].startswith("You: Sonar at F5: ")
    heard.clear()
    type_move(driver, "a0 a1")
    assert heard == ["Fire at 4 squares together."]
    driver.type(" a2 a3")
    driver.press("ENTER")
    assert len(heard) == 2
    assert heard[1].startswith("You: A0, ")
    assert Mark.OPEN not in driver.screen.seen.target.marks[:4]


def test_a_refusal_is_told_while_placing_and_while_firing(launch):
    driver = launch()
    open_setup(driver, fleet="small", mode="classic", seat_2="easy")
    start(driver)
    heard = listen(driver)
    driver.press("ENTER", "UP")
    assert heard[-1] == "The ship would stick out of the sea."
    place_by_typing(driver, "aceg")
    for _ in range(2):
        await_turn(driver)
        driver.press("SPACE")
    assert heard.count("You have fired at A-0 already.") == 1


def test_a_listener_is_told_when_arrows_move_and_when_they_lay_the_ship(launch):
    driver = launch()
    open_setup(driver, fleet="standard", mode="classic", seat_2="easy")
    start(driver)
    heard = listen(driver)
    driver.press("ENTER", "RIGHT", "ENTER")
    assert "no room here" in heard[-1]
    heard.clear()
    driver.press("DOWN", "DOWN")
    assert heard == ["Battleship: press a direction to lay it."]
