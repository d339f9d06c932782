# A frozen sample of format 1. Never edit it: every later Fifth must read it as it is.
fifth-bundle: 1
id: tides
name: Tides
version: 1.0
credit: Written for Fifth's tests
licence: CC BY-SA 4.0
depends: [knowledge]

tracks:
  tide: { steps: [low, high] }
  shells: { max: 9 }
  soaked: { for: character, max: 3 }
  dug: { for: place }
  finds: { holds: names }

tables:
  wrack:
    deck: full
    rows:
      - cards: [2-10]
        text: Only weed.
      - cards: [else]
        text: The sea leaves a gift.
        effects:
          - { add: finds, name: drew }

questions:
  - text: What did the sea bring?
    cost: 0

moves:
  dig:
    title: Dig for clams
    when: [encounter]
    conditions:
      - { if: tide is low, else: The flats are under water }
    costs:
      awareness: 1
    effects:
      - { add: shells, amount: 3 }
      - add: soaked
      - add: dug
  share:
    fields:
      share: { kind: character }
    costs: { shells: 1 }
    effects:
      - heal: share

reactions:
  - on: round-ended
    effects:
      - add: tide
      - draw: wrack
  - on: gather
    if: soaked > 1
    refuse: '{who} is too cold to gather'

crises:
  surge:
    title: The Surge
    suit: spades
    tasks:
      warn: { title: Warn the coast, ask: Does everyone know? }

milestones:
  baskets:
    title: Full Baskets
    requires: [Welcome to the Fifth World]
    conditions:
      - { text: End a game with two shells., if: shells >= 2 }
    unlocks: [endeavors]

scenarios:
  - name: Digging fills the basket
    play:
      - encounter: Ash
      - tides/dig
    expect: [shells is 3, Ash.soaked is 1]
