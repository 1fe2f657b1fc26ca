"""The tour's leg through the record, for a household that has played for a month."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count
from random import Random

from spacewar_arcade.app.screens import SCREENS
from spacewar_arcade.engine.bots import play_out
from spacewar_arcade.engine.game import MatchRequest
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.storage.scores import NO_PLAYER, Result
from spacewar_arcade.ui.match.local_flow import LocalFlow
from tests.support.driver import Driver

FIRST_DAY = date(2026, 11, 1)


def _samples(rng: Random) -> list[tuple[str, str, str, dict]]:
    """Returns one sort of result each: its game, variant, opponent and detail."""
    bot = "bot:" + rng.choice(["easy", "normal", "hard"])
    run = {"wins": rng.randint(1, 9), "medals": 2, "race": "", "difficulty": "normal"}
    level = {"medal": rng.choice(["gold", "silver", "bronze"]), "seconds_left": rng.randint(5, 60)}
    words = {"words": [[rng.choice(["QUARTZ", "JINX", "WALTZES"]), rng.randint(30, 120)]]}
    return [
        ("spacewar", "frontier", bot, {}),
        ("spacewar-campaign", "frontier/expedition", "", run),
        ("words", "classic", rng.choice([bot, bot, "person:Grace"]), words),
        ("battleships", "standard/classic", bot, {"shots": rng.randint(35, 70)}),
        ("battleships", "daily", "", {}),
        ("hangman", "animals", "", {"solved": rng.randint(1, 12), "is_finished": True}),
        ("final-hope", rng.choice(["0-training-yard", "1-first-light"]), "", level),
        ("final-hope", "mode/endless", "", {"levels": rng.randint(1, 9)}),
    ]


def month_of_results(rounds: int = 24) -> list[Result]:
    rng = Random(1)
    results = []
    for index in range(rounds):
        is_guest = index % 6 == 5
        for game, variant, opponent, detail in _samples(rng):
            has_won = rng.random() < 0.6
            result = Result(
                match_id=f"tour-{len(results)}",
                seat=0,
                game=game,
                variant=variant,
                points=rng.randint(-9, 9) if variant == "daily" else rng.randint(150, 300) + index,
                won=has_won,
                day=FIRST_DAY + timedelta(days=index * 30 // rounds),
                name="Grace" if is_guest else "",
                detail=detail,
                player_id=NO_PLAYER if is_guest else None,
                opponent=opponent,
                is_draw=bool(opponent) and not has_won and rng.random() < 0.2,
            )
            results.append(result)
    return results


def finish_battle(driver: Driver, bot: str, *, is_won: bool) -> None:
    """Shows the result of a whole game of Battleships against that bot."""
    flow = LocalFlow(driver.window, SCREENS["battleships"])
    flow.change(seat_2=bot)
    game = flow.game
    for seed in count():
        flow.match = Match.of(game, MatchRequest(driver.window.library, flow.options, seed=seed))
        play_out(flow.match, [game.bot("normal")] * 2)
        if (0 in flow.match.outcome.winners) == is_won:
            break
    flow.autosave = flow.new_autosave()
    flow.table = LocalTable(flow.match)
    flow.show_result()
    driver.wait(0.4)


def record(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    driver.click("record")
    yield "record-first"
    driver.press("ESCAPE")
    # The results go to a file of their own, so that the other legs meet none of them.
    scores = driver.home.scores
    kept_path = scores.path
    scores.path = kept_path.with_name("tour.sqlite")
    scores.record(month_of_results())
    driver.click("record")
    for game in ("spacewar", "battleships", "hangman", "final-hope", "words"):
        driver.click(f"game-{game}")
        yield f"record-{game}"
    driver.click("top-tens")
    yield "record-top-tens"
    driver.click("game-spacewar")
    yield "record-holders"
    driver.click("variant-run:frontier/expedition")
    yield "record-top-runs"
    driver.click("game-final-hope")
    driver.click("variant-1-first-light")
    yield "record-top-level"
    for _battle in range(3):
        finish_battle(driver, "normal", is_won=True)
    yield "next-bot"
    scores.path = kept_path
    driver.window.go_home()
