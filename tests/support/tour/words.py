"""The word game's screens, and playing it through the window."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.options import BOTS
from spacewar_arcade.games.words.rules.board import Square, Tile
from spacewar_arcade.games.words.rules.state import Exchange, Place
from tests.support.driver import LEFT, Driver
from tests.support.seats import fill_seats
from tests.support.tour.network import shared_match
from tests.support.tour.workshop import open_item

BLANKS = """[LanWords]
Name=Blanks
BoardSize=5
Row01=0 1 1 1 0
Row02=1 1 6 1 1
Row03=1 1 1 1 1
Row04=1 1 7 1 1
Row05=0 1 1 1 0
RackSize=3
Alphabet=AT
Lexicon=few.txt
Distribution=0 0 12
Value=1 1 0
ExchangePenalty=2
"""


def centre_of(driver: Driver, square: Square) -> tuple[float, float]:
    cell = driver.controls["board"].grid.cell(square)
    return cell.x, cell.y


def drag(driver: Driver, start: tuple[float, float], end: tuple[float, float]) -> None:
    driver.window.input_blocked_for = 0
    driver.send("on_mouse_press", *driver.move(*start), LEFT, 0)
    at = [round(value * driver.window.zoom) for value in end]
    driver.send("on_mouse_drag", *at, 0, 0, LEFT, 0)
    driver.send("on_mouse_release", *at, LEFT, 0)


def drag_tiles(driver: Driver, tiles: Sequence[Tile]) -> None:
    for tile in tiles:
        draft = driver.screen.pending
        slot = driver.controls["rack"].slot(draft.pieces.index(draft.spare(tile.on_rack)))
        drag(driver, (slot.x, slot.y), centre_of(driver, tile.square))
        if tile.blank:
            driver.click(f"letter-{tile.letter}")


def type_tiles(driver: Driver, tiles: Sequence[Tile]) -> None:
    """By keys alone."""
    from arcade import key

    draft, (row, column) = driver.screen.pending, tiles[0].square
    if draft.cursor is None:
        driver.press("UP")
    for _ in range(60):  # luck in the order of the steps leads it around holes
        here = draft.cursor
        if here == (row, column):
            break
        across = here[1] != column and (here[0] == row or Random(_).random() < 0.5)
        driver.press(
            ("RIGHT" if here[1] < column else "LEFT")
            if across
            else ("DOWN" if here[0] < row else "UP")
        )
    if draft.down != (tiles[-1].row > row):
        driver.press("SPACE")
    for tile in tiles:
        while there := draft.seen.board.at(*draft.cursor):
            driver.type(there.letter.lower())
        driver.send("on_key_press", key.A, key.MOD_SHIFT if tile.blank else 0)
        driver.type(tile.letter if tile.blank else tile.letter.lower())


def best_move(driver: Driver, bot: str = "greedy") -> Any:
    return finish(BOTS[bot](driver.screen.seen, Random(1)))


def wait_for_turn(driver: Driver) -> bool:
    """Returns whether the game is still on."""
    game = driver.screen
    while driver.screen is game:
        if game.animation:
            driver.press("ENTER")
        elif game.is_handing_over:
            driver.click("ready")
        elif game.table.seat in game.table.awaited:
            return True
        else:
            driver.wait(0.2)
    return False


def take_turn(driver: Driver, by_keys: bool = False) -> None:
    move = best_move(driver)
    if isinstance(move, Place):
        (type_tiles if by_keys else drag_tiles)(driver, move.tiles)
        driver.press("ENTER") if by_keys else driver.click("play")
        return
    if isinstance(move, Exchange):
        driver.press("F3")
        driver.type(move.tiles.lower())
    else:
        driver.press("F4")
    driver.click("yes")


def open_menu(driver: Driver, rules: str, *players: str) -> None:
    driver.open_game("words", seed=4)
    driver.click(f"rules-{rules}")
    fill_seats(driver, *players)


def start(driver: Driver) -> None:
    driver.click("start")
    if "yes" in driver.controls:
        driver.click("yes")
    driver.until(lambda: hasattr(driver.screen, "table"))


def against_a_bot(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    driver.open_menu("words")
    yield "words-menu"
    open_menu(driver, "x", "human", "normal")
    start(driver)
    yield "words-start"
    for _ in range(4):
        take_turn(driver)
        wait_for_turn(driver)
    tiles = best_move(driver).tiles
    drag_tiles(driver, tiles)
    yield "words-game"
    driver.click("recall")
    drag_tiles(
        driver,
        [Tile(a.row, a.column, b.letter, b.blank) for a, b in zip(tiles, tiles[::-1], strict=True)],
    )
    driver.click("unseen")
    yield "words-refused"
    driver.click("exchange")
    driver.click("tile-1")
    yield "words-exchange"
    driver.press("ESCAPE")
    driver.click("type-move")
    yield "words-typed-move"
    driver.type("word")
    driver.press("ENTER")
    yield "words-typed-move-refused"
    driver.press("ESCAPE", "F1")
    for page in range(4):
        driver.click(f"page-{page}")
        yield f"words-help-{page}"
    driver.press("ESCAPE")


def at_one_computer(driver: Driver) -> Iterator[str]:
    open_menu(driver, "quick", "human", "hard", "human", "easy")
    start(driver)
    driver.click("ready")
    take_turn(driver)
    driver.until(lambda: driver.screen.arrival and driver.screen.arrival.turn.seat == 1)
    driver.wait(0.5)
    yield "words-arrival"
    driver.until(lambda: driver.screen.is_handing_over)
    yield "words-hand-over"
    driver.click("ready")
    driver.click("hint")
    driver.click("yes")
    driver.until(lambda: driver.screen.pending.tiles)
    yield "words-hint"
    driver.click("recall")
    while wait_for_turn(driver):
        take_turn(driver)
    driver.wait(0.5)
    yield "words-result"
    driver.click("review")
    driver.press(*["RIGHT"] * 3)
    driver.until(lambda: driver.screen.verdict)
    driver.click(next(key for key in driver.controls if key.startswith("best-")))
    yield "words-review"
    driver.click("simulate")
    driver.until(lambda: driver.screen.comparison.games)
    yield "words-simulating"
    driver.click("simulate")
    driver.click("own-move")
    yield "words-own-move"
    driver.click("pass")
    driver.until(lambda: not driver.screen.comparison.is_busy)
    yield "words-simulated"
    driver.press("F1")
    yield "words-review-help"
    driver.press("ESCAPE")
    driver.click("summary")
    driver.until(lambda: not driver.screen.reviewer.is_busy)
    yield "words-summary"


def a_faulty_record(driver: Driver) -> Iterator[str]:
    path = driver.folder / "records/faulty.gcg"
    path.parent.mkdir(parents=True, exist_ok=True)
    moves = ">A: DEGIOST 8G DOG +10 10\n>B: E 8G ...S +6 60\n>A: EIST (time) -10 10\n"
    path.write_text(moves, "utf-8")
    open_menu(driver, "classic", "human", "hard")
    driver.screen._review(path)
    driver.until(lambda: hasattr(driver.screen, "reviewer") and not driver.screen.reviewer.is_busy)
    yield "words-record-mistakes"
    driver.click("warning-0")
    yield "words-record-mistake"


def an_endgame(driver: Driver) -> Iterator[str]:
    open_menu(driver, "tiny", "human", "hard")
    start(driver)
    while wait_for_turn(driver):
        take_turn(driver)
    driver.wait(0.5)
    driver.click("review")
    reviewer = driver.screen.reviewer
    driver.until(lambda: not reviewer.is_busy)
    driver.screen.go_to(min(n for n, turn in reviewer.comparisons.items() if turn.is_endgame))
    yield "words-endgame"


def at_a_club(driver: Driver) -> Iterator[str]:
    open_menu(driver, "spanish-club", "human", "hard")
    driver.click("club")
    yield "words-club-menu"
    start(driver)
    take_turn(driver)
    wait_for_turn(driver)
    driver.wait(2)
    yield "words-club"
    driver.click("challenge")
    wait_for_turn(driver)
    drag_tiles(driver, best_move(driver).tiles)
    yield "words-club-laying"
    open_menu(driver, "classic", "human", "hard")
    driver.click("club")


def open_study(driver: Driver, way: str, rules: str = "classic") -> None:
    open_menu(driver, rules, "human", "hard")
    driver.click("study")
    driver.click(way)
    driver.until(lambda: {"word", "answer", "analyse"} & set(driver.controls))


def study(driver: Driver) -> Iterator[str]:
    open_menu(driver, "classic", "human", "hard")
    driver.click("study")
    yield "words-study"
    open_study(driver, "judge")
    driver.type("care zzq")
    driver.press("ENTER")
    yield "words-judge"
    open_study(driver, "quiz")
    driver.type(driver.screen.card.rack[::-1].lower())
    driver.press("ENTER")
    yield "words-quiz"
    driver.click("reveal")
    yield "words-quiz-answers"
    driver.click("narrow")
    driver.click("last")
    driver.type("500")
    driver.click("one-of")
    driver.type("jqxz")
    yield "words-quiz-narrowing"
    driver.press("ENTER")
    driver.until(lambda: "answer" in driver.controls)
    yield "words-quiz-narrowed"
    driver.click("narrow")
    driver.click("all")
    driver.until(lambda: "answer" in driver.controls)
    open_study(driver, "position")
    driver.type("quiz")
    driver.click("rack")
    driver.type("aeinrs?")
    yield "words-position"
    driver.click("analyse")
    driver.until(lambda: driver.screen.verdict)
    driver.click("best-0")
    yield "words-position-moves"
    driver.click("own-move")
    type_tiles(driver, [Tile(8, 7, "A"), Tile(9, 7, "N")])
    yield "words-own-phony"
    driver.press("ENTER")
    driver.until(lambda: not driver.screen.comparison.is_busy)
    yield "words-position-own-move"


def own_files(driver: Driver) -> Iterator[str]:
    folder = driver.folder / "rules" / "words"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "blanks.ini").write_text(BLANKS, "utf-8")
    (folder / "broken.ini").write_text("BoardSize=4", "utf-8")
    # A list that no earlier tour compiled.
    (folder / "few.txt").write_text(f"at\ntat\n# {driver.folder}", "utf-8")
    open_menu(driver, "blanks", "human", "easy")
    driver.click("open-rules")
    yield "words-open"
    driver.press("ESCAPE")
    driver.click("start")
    if "yes" in driver.controls:
        driver.click("yes")
    yield "words-preparing"
    driver.until(lambda: hasattr(driver.screen, "table"))
    driver.type("?")
    yield "words-blank"
    driver.press("ESCAPE")


def editor(driver: Driver) -> Iterator[str]:
    open_item(driver, "rules/words/quick.ini")
    driver.click("tool")
    for tab in ("tiles", "bonuses", "text", "squares"):
        driver.click(f"tab-{tab}")
        yield f"words-editor-{tab}"
    driver.click("try")
    driver.until(lambda: hasattr(driver.screen, "table"))
    yield "words-trial"


LEGS = (
    against_a_bot,
    at_one_computer,
    a_faulty_record,
    an_endgame,
    at_a_club,
    study,
    own_files,
    editor,
    shared_match("words", 5, rules="quick"),
)
