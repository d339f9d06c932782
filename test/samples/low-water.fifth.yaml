# An invented saga, and a frozen sample of format 1. Never edit it.
fifth: 1
title: Low Water
seed: clam-3
uses:
  - tides.fifth-bundle.yaml

family:
  name: Mudlark

characters:
  Dunlin:
    card: QH
    scars: 1

games:
  - title: The Flats
    rounds: 1
    cast: [Dunlin]
    play:
      - draw: 7D
      - need: diamonds
      - begin: Dunlin
        at: 7D
      - encounter: Dunlin
      - ask: What did the sea bring?
      - tides/dig
      - tides/share: Dunlin
      - close
      - stay
      - tides/wrack: KS
      - end:
        reached: [Welcome to the Fifth World, Wanderlust, Full Baskets]
  - title: The Morning After
    cast: [Dunlin]
    play:
      - draw: 5C
      - need: clubs
      - begin: Dunlin
        at: home
      - endeavor: A fish weir
        scale: small
        labor: { diamonds: 3 }
      - encounter: Dunlin
      - tides/adjust: tide
        to: low
      - tides/dig
