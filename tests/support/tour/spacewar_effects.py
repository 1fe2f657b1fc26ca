"""A mission with statuses, a device, a seeker, pickups, a variable and scenes."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Order
from tests.helpers import ROOT
from tests.support.driver import RIGHT, Driver
from tests.support.tour.pilot import click_hex, confirm, enter_order, start_battle, watch_until

THEME = """
name: Deep
wording: {ship: Boat, captain: Skipper}
variables: {pearls: {name: Pearls}, secret: {start: 1}}
speakers: {mate: {name: First mate, picture: boat.png}}
abilities:
  flooding:
    name: Flooding
    when: always
    stacks: 3
    triggers: [{after: turn, effects: [{damage: 6}]}]
  dazed: {name: Dazed, disarms: true}
  listening: {name: Listening, picture: fish.png, when: always, sees: 6}
  lamprey:
    name: Lamprey
    when: always
    triggers: [{after: hit, effects: [{repair: 5}, {damage: 10, to: other, if: {has: flooding}}]}]
  sting:
    name: Sting
    when: always
    triggers: [{after: turn, effects: [{damage: 3, to: enemies, within: 3}]}]
weapons:
  drill:
    name: Drill
    kind: beam
    damage: 8
    effects: [{give: flooding, turns: 3}, {give: dazed, turns: 1}]
  tube:
    name: Homing tube
    kind: device
    ammunition: 2
    effects: [{spawn: fish, pilot: seeker, turns: 4}]
  sonar: {name: Sonar, kind: device, effects: [{give: listening, turns: 2}]}
terrain:
  oyster: {name: Oyster, symbol: o, used_up: true, effects: [{add: {pearls: 3, secret: 1}}]}
  current: {name: Current, symbol: "~", effects: [{push: 1, toward: north-west}]}
races:
  boat: {name: Diver, picture: boat.png, abilities: [lamprey], weapons: [tube, drill, sonar]}
  jelly: {name: Jelly, picture: jelly.png, abilities: [sting], weapons: [drill]}
  fish: {name: Fish, picture: fish.png, size: 5, shields: 5, weapons: [], explosion: 20}
"""
MISSION = """
name: Pearl dive
grid: |
  . . . . . . . . .
   . . . . . . . .
  . . . . ~ ~ ~ . .
   . . . . . . . .
  . . . o . . . . .
   . . . . . . o .
  . . . . . . . . .
ships:
  - {race: boat, side: 1, at: [5, 3], speed: 0, pilot: player, damage: 20}
  - {id: jelly, race: jelly, side: 2, at: [5, 7], speed: 0, pilot: none}
win: [{variable: pearls, at_least: 6}]
medals: [{ship: jelly, has: dazed}]
events:
  - turns: 0
    say:
      - {speaker: mate, say: "Two oysters, skipper, and something guards the far one."}
      - The water grows darker.
  - {turns: 1, say: One more pearl bed to go.}
  - {turns: 2, say: Fish away!, speaker: mate}
"""
DRILL = Order(Hex(5, 4), "drill", Hex(5, 7))
LAUNCH = Order(Hex(5, 3), "tube")


def write_theme(folder: Path) -> Path:
    theme = folder / "themes" / "deep"
    (theme / "missions").mkdir(parents=True, exist_ok=True)
    for picture, hull in (("boat", "harrier"), ("jelly", "weaver"), ("fish", "skiff")):
        shutil.copy(ROOT / f"themes/frontier/ships/{hull}.png", theme / f"{picture}.png")
    (theme / "theme.yaml").write_text(THEME, "utf-8")
    (theme / "missions" / "dive.yaml").write_text(MISSION, "utf-8")
    return theme


def effects(driver: Driver) -> Iterator[str]:
    theme = write_theme(driver.folder)
    driver.open_game("spacewar", 1, theme="deep", mission="dive")
    start_battle(driver)
    battle = driver.screen
    driver.until(lambda: battle.dialogs)
    yield "effects-scene"
    driver.click("scene-skip")
    enter_order(driver, DRILL)
    confirm(driver)
    watch_until(driver, battle.seen.theme.rules.turn.ticks + 30)
    yield "effects-turn"
    driver.press("SPACE")
    yield "effects-remark"
    enter_order(driver, LAUNCH)
    yield "effects-device"
    confirm(driver)
    driver.until(lambda: battle.dialogs)
    driver.click("scene-next")
    click_hex(driver, Hex(5, 7), RIGHT)
    yield "effects-statuses"
    driver.press("F1")
    driver.click([key for key in driver.controls if key.startswith("page-")][4])
    yield "effects-help"
    driver.press("ESCAPE")
    battle.flow.leave_match()
    shutil.rmtree(theme)
