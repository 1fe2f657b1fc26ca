# A plain series of the theme's missions, with a page of story before each.
kind: campaign
version: 1
name: Homeward
description: Three actions on the long way home. A lost one can be fought again.
order: 20
stages:
  - missions: [tea-run]
    story:
      - The season’s first tea is aboard, and the first ship home names her own price.
      - Everyone between here and the Cape knows that as well as you do.
  - missions: [out-of-the-fog]
    story:
      - Nine days out, the wind drops and the sea turns white.
      - Somewhere close by, someone is trying very hard not to cough.
  - missions: [the-anchorage]
    story:
      - Land at last, and friendly sails to meet you.
      - But there are strange colours in the anchorage, and they have not come to buy tea.
ending:
  - The anchor goes down in home water. The tea is a little salty, and sells for double.
