# The five races come from MageKing17's Space: Battles in the Infinite; see CREDITS.md.
# The pictures, captains, ship names and quotes are this project's own.
kind: theme
version: 1
name: "Space: Battles in the Infinite"
description: Five races, each with one trick that works only while it holds its fire.
order: 10
extends: base

abilities:
  cloaking: {name: Psionic Cloak}
  teleportation: {name: Subspace Jumpdrive}

races:
  terran:
    name: Terran
    picture: ships/terran.png
    victory_picture: victory/terran.jpg
    abilities: [ablative]
    phasers: "#8fd3ff"
    torpedo: "#bfe6ff"
    faction: The Terran Concord
    victory_quote: Patch the hull, log the win, and somebody put the kettle on.
    captains: [Ines Okoro, Tomas Reyl, Hana Voss, Dmitri Achebe, Lucia Marsh, Ren Calloway, Asha Brandvold, Piet Navarro]
    ships: [Steadfast, Iron Orchard, Late Harvest, Cape Resolve, Plain Dealer, Northern Light, Second Wind, Homeward]
  psiloth:
    name: Psiloth
    picture: ships/psiloth.png
    victory_picture: victory/psiloth.jpg
    abilities: [cloaking]
    phasers: "#ff3b47"
    torpedo: "#ff7d8a"
    faction: The Psiloth Chorus
    victory_quote: We heard you decide to lose some time ago.
    captains: [Ysh-Velune, Oolith, Saa-Miren, Thessiul, Ilu-Vaan, Nyssoth, Eth-Oriel, Vesh-Amun]
    ships: [Afterthought, Held Breath, Quiet Doubt, Half Memory, Sixth Sense, Unspoken, Night Whisper, Faint Omen]
  zlorg:
    name: Zlorg
    picture: ships/zlorg.png
    victory_picture: victory/zlorg.jpg
    abilities: [acceleration]
    phasers: ["#ff3b3b", "#ffe23b", "#3bff6a", "#3b7bff", "#b53bff"]
    torpedo: "#c6ff4d"
    faction: The Zlorg Stampede
    victory_quote: Too slow! Too slow! Again, again, and this time run!
    captains: [Grix Zabbo, Blorva, Krunt Zizzik, Zug Pellow, Snorv, Vrakka Dun, Glim Torko, Zazz Murgle]
    ships: [No Brakes, Big Hurry, Loud Comet, Hot Gravel, Already Gone, Teeth First, More Engine, Skid Mark]
  wental:
    name: Wental
    picture: ships/wental.png
    victory_picture: victory/wental.jpg
    abilities: [regeneration]
    phasers: "#b06bff"
    torpedo: "#d9b8ff"
    faction: The Wental Drift
    victory_quote: Ice closes over every wound. It will close over you as well.
    captains: [Hael Isk, Sorrin Fell, Aune Kelvar, Rimma Tesk, Ulvane, Oska Thrim, Neve Halloran, Yrsa Vint]
    ships: [Slow Glacier, First Frost, Deep Winter, Hoar Lantern, Still Water, Pale Thaw, Snowblind, Cold Comfort]
  riftbound:
    name: Riftbound
    picture: ships/riftbound.png
    victory_picture: victory/riftbound.jpg
    abilities: [teleportation, regeneration]
    phasers: ["#000000", "#403a00", "#807400", "#bfae00", "#ffe800"]
    torpedo: "#ffd84d"
    faction: The Riftbound Exiles
    victory_quote: You aimed at where we were. We have never lived there.
    captains: [Kaum the Absent, Ondrel, Ix Varrow, Sele Nocturn, Marrok Vey, Tavi Null, Orrow, Quen Halfgone]
    ships: [Elsewhere, Torn Seam, Last Threshold, Missing Hour, Far Side, Open Door, Between, Lost Meridian]

groups:
  stalwarts:
    name: Random stalwart
    races: [terran, wental]
  tricksters:
    name: Random trickster
    races: [psiloth, zlorg, riftbound]
