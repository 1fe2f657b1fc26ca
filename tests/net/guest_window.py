"""A second real window, which joins a battle and fights it by mouse: HOME ADDRESS CODE."""

import sys
import time
from pathlib import Path

from tests.support.driver import Driver
from tests.support.tour import pilot


def fight(driver):
    """Returns what the report says."""
    battle = turn = None
    while battle in (None, driver.screen):
        battle = driver.screen if hasattr(driver.screen, "draft") else None
        if battle and battle.animation:
            driver.press("SPACE")
        elif battle and battle.draft and battle.seen.turn != turn:
            turn = battle.seen.turn
            pilot.enter_order(driver, pilot.charge(battle.seen))
            driver.click("confirm")
        driver.wait(0)
        time.sleep(0.002)
    return driver.reads()


if __name__ == "__main__":
    driver = Driver(Path(sys.argv[1]), width=800, height=480)
    driver.click("friend")
    for key, text in zip(("address", "code", "name"), (*sys.argv[2:], "Bo"), strict=True):
        driver.click(key)
        driver.type(text)
    driver.click("join")
    print(fight(driver))
    # The record follows the last move, whose animation was skipped.
    driver.until(lambda: time.sleep(0.002) or driver.window.connection.guest.has_record)
    driver.close()
