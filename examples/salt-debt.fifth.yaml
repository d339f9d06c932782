# An invented saga of Drifter. The people, players and places are fiction.
fifth: 1
title: The Salt Debt
seed: brine-4
rules: drifter

characters:
  Korrin:
    player: Ada
    pronouns: he/him
    kin: Hill folk
    trade: Sellsword
    look: A broken nose, set twice, by himself.
    might: 7
    agility: 11
    stamina: 8
    wits: 13
    empathy: 12
    spirit: 12
    hp: 12
    abilities: [Shield wall]
    gear:
      Notched sword: lasting
      Torches: ud6
  Sister Pell:
    player: Ravi
    pronouns: she/her
    kin: Coast folk
    trade: Bell priest
    look: Half deaf, and speaks accordingly.
    might: 15
    agility: 12
    stamina: 11
    wits: 9
    empathy: 8
    spirit: 6
    drew: [5C, 8H, red joker, 9S, JD, QC, AH]
    hp: 9
    abilities: [Toll for the dead]
    gear:
      Hand bell: lasting
      Bandages: ud4

games:
  - title: Under the Pans
    id: m5qkd
    date: 2026-03-06
    fateweaver: Wen
    cast: [Korrin, Sister Pell]
    play:
      - scene: The old salt works at low tide. The village owes a sack a year to whatever lives below.
        id: p2cw
      - say: This year there is no sack. There are Korrin and Sister Pell instead.
      - check: Korrin
        to: raise the sluice gate
        stat: might
        modifier: 2
        rolled: [9]
        text: It lifts a hand's breadth, screams, and drops.
      - check: Sister Pell
        to: find the counterweight
        stat: wits
        rolled: [14]
      - use: Korrin
        item: Torches
        rolled: [2]

      - scene: A gallery of white pillars. Some of the pillars have faces.
        id: g8tn
      - meet: the brine-men
        hp: 16
        number: 4
        morale-score: 15
      - reaction: the brine-men
        drew: [3S, 4D]
        text: They look behind the two visitors for the sack.
      - invoke: Korrin
        ability: Shield wall
        rolled: [1]
      - check: Korrin
        to: break the nearest one
        stat: might
        rolled: [18]
      - roll: 2d6
        for: the sword
        rolled: [5, 3]
        by: Korrin
      - harm: the brine-men
        hp: 8
        killed: 1
      - harm: Korrin
        hp: 5
        text: Where it grips him, the arm goes white to the elbow.
      - morale: the brine-men
        drew: [QH, 7C]
        text: They kneel, with a sound like a sledge on gravel.
      - use: Sister Pell
        item: Bandages
        rolled: [1]
      - regain: Korrin
        hp: 3
      - commune: Sister Pell
        deity: the Drowned Bell
        for: the names of the salted
        drew: [black joker, 6H]
      - joker: 10
        text: She rings once for each name. They are all village names.
      - rest: [Korrin, Sister Pell]
        hours: 1
      - end

  - title: The Creditor
    id: v9rjs
    date: 2026-03-20
    fateweaver: Wen
    cast: [Korrin, Sister Pell]
    play:
      - scene: The lowest pan, where the tide never leaves. Someone is sitting in it, counting.
        id: d3fh
      - gambit: Sister Pell
        to: present a bill of her own
        rolled: [6]
      - check: Sister Pell
        to: make the sum sound ancient
        stat: empathy
        modifier: -2
        rolled: [11]
      - meet: the Creditor
        hp: 30
        morale-score: 22
        text: It stops counting.
