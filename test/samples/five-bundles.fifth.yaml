# An invented saga, taken up from paper in mid-life with five bundles in play.
fifth: 1
title: The Long Winter
seed: tusk-4

family:
  name: Alderfen
  bundles: [knowledge, endeavors, hunt, mystery, journey]
  places:
    9H:
      name: Far-Spout
  endeavors:
    A bridge over the gorge:
      scale: large
      labor: { clubs: 1, hearts: 1, diamonds: 3, spades: 2 }
      done: { clubs: 1, diamonds: 1 }
  mysteries:
    Who cuts the nets?:
      clues:
        - { text: The cuts are too clean for teeth., color: red, holds: true }
        - { text: It only happens at the full moon., color: black, holds: false }
        - { text: Somebody mends them badly afterwards., color: black }
  hunts:
    Old Tusk:
      card: KD
      trail: 7D
  journeys:
    Three Myland:
      party: [Heron]
      days: 10
      pace: easy

characters:
  Reed:
    player: North
    card: JH
    age: 2
    unwritten: 2
    knowledge:
      Ash:
        clubs: [Leaves the first berry for the wrens]
        hearts: [Still grieves for her brother, Laughs when afraid]
        diamonds: [Limps in the cold]
        spades: [Counts everything]
      Old Tusk:
        diamonds: [Blind in the left eye]
        spades: [Doubles back on her own trail]
  Heron:
    player: South
    card: KC
    age: 7

games:
  - title: The Thaw
    rounds: 3
    cast: [Reed, Heron]
    play:
      - resume-hunt: Old Tusk
      - draw: 5C
      - draw: 3S
      - need: diamonds
      - begin: Reed
        at: 7D
