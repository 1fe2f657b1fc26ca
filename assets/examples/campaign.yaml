# Every part is explained in docs/campaigns.md. Without `starts`, it is a plain series of missions.
kind: campaign
version: 1
name: Example
description: Three fights in one ship.
one_life: true
starts: [{race: FIRST}, {race: LAST, after: 2}]
difficulties:
  usual: {name: Usual, shields: 40, repair: 15}
stages:
  - {missions: [duel], story: The way home leads through three patrols.}
  - {missions: [duel, hold-out], stops: [dock], width: 3}
  - {missions: [duel], toughness: 2}
ending: Home at last.
abilities:
  plating: {name: Plating, when: always, damage_taken: 0.8}
rewards:
  plating: {ability: plating}
  escort: {wingman: FIRST}
  new-ship: {hull: LAST}
  repairs: {name: Repairs, repair: 60}
stops:
  dock: {name: Dock, offers: [repairs], prizes: 1}
missions:
  duel:
    name: Patrol
    ships:
      - {race: FIRST, side: 1, pilot: player}
      - {race: LAST, side: 2, pilot: easy, shields: 40}
  hold-out:
    name: Hold Out
    ships:
      - {race: FIRST, side: 1, pilot: player}
      - {race: LAST, side: 2, pilot: normal}
    win: [{turns: 6}]
