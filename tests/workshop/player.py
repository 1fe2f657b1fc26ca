"""Runs a command that opens the window, starts what it shows, and prints what can be read."""

import sys

import pyglet

from spacewar_arcade.app import start
from spacewar_arcade.cli import main
from tests.support.driver import Driver


def open_and_play(home, library, open_window=start.open_window):
    driver = Driver.__new__(Driver)
    driver.window = open_window(home, library)

    def play(_interval):
        driver.wait(0.5)
        print(driver.reads())
        if button := {"start", "play"} & set(driver.controls):
            driver.click(*button)
        driver.until(lambda: type(driver.screen).__name__ != "Preparing")
        driver.wait(1)
        print(driver.reads(), type(driver.screen).__name__, start.__file__, sep="\n")

    pyglet.app.run = play
    return driver.window


if __name__ == "__main__":
    start.open_window = open_and_play
    main(sys.argv[1:])
