# An example of a bundle that builds on another: it needs seasons.fifth-bundle.yaml beside it, unless it is packed.
fifth-bundle: 1
id: smokehouse
name: The Smokehouse
version: 1.0
credit: Written for Fifth as an example
licence: CC BY-SA 4.0
text: The family hangs part of its stores in the smoke, out of reach of damp and mice, and takes it down in winter.
depends: [seasons]

tracks:
  racks:
    title: Full racks
    text: Each takes one of the stores, and gives back two.
    max: 3

moves:
  hang:
    title: Hang food in the smoke
    text: At home, move one of the stores to a rack.
    when: [encounter]
    once: encounter
    conditions:
      - if: here is home
        else: The smokehouse is at home. Go there first
      - if: racks < 3
        else: Every rack is full. Wait for the winter
    costs:
      seasons/stores: 1
    effects:
      - add: racks
    log: '{who} hangs food in the smoke'
    story: '{who} hangs food in the smoke'
  take-down:
    title: Empty a rack
    text: In winter, a rack gives two stores.
    when: [encounter]
    once: encounter
    conditions:
      - if: seasons/season is winter
        else: It is not cured yet. Wait for the winter
    costs:
      racks: 1
    effects:
      - add: seasons/stores
        amount: 2
    log: '{who} empties a rack in the smokehouse'
    story: '{who} empties a rack in the smokehouse'

scenarios:
  - name: Hanging food takes it from the stores
    play:
      - encounter: Ash
      - smokehouse/hang
    expect:
      - racks is 1
      - seasons/stores is 1
    refuses:
      - move: smokehouse/take-down
        because: not cured yet
  - name: A rack feeds the family in winter
    given:
      tracks: { racks: 1, seasons/season: winter }
    play:
      - encounter: Ash
      - smokehouse/take-down
    expect:
      - racks is 0
      - seasons/stores is 4
