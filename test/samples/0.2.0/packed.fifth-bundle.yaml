# Packed by Fifth (checksum 7rz4va). This file holds all the homebrew that it needs.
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

packed-bundles:
  - |
    # An example of tracks with moves: the year turns, and the family lays food by.
    fifth-bundle: 1
    id: seasons
    name: Seasons and Stores
    version: 1.0
    credit: Written for Fifth as an example
    licence: CC BY-SA 4.0
    text: Each game is one season. What the family lays by in three of them, it eats in the fourth.

    tracks:
      season:
        text: It moves on when a game ends.
        steps: [spring, summer, autumn, winter]
      stores:
        text: Food that is dried, smoked or buried.
        start: 2
        max: 8
      picked:
        title: Picked over
        text: A place gives two harvests in a game.
        for: place
        max: 2
        resets: game

    moves:
      harvest:
        title: Bring in a harvest
        text: Away from home, spend a moment of awareness to add to the stores. Autumn gives twice as much.
        when: [encounter]
        once: encounter
        conditions:
          - if: season is not winter
            else: Nothing grows in winter. Live on the stores
          - if: here is not home
            else: Home has been picked bare. Harvest somewhere else
          - if: picked < 2
            else: This place has given enough for one season. Try another
        costs:
          awareness: 1
        effects:
          - add: stores
          - add: stores
            if: season is autumn
          - add: picked
        log: '{who} brings in a harvest at {here}'
        story: '{who} brings in a harvest at {here}'
        eagerness: 6
      feast:
        title: Hold a feast
        text: At home, open the stores. Everyone there gains a moment of awareness for each portion.
        when: [encounter]
        once: game
        fields:
          portions: { kind: number, title: How many portions, min: 1, max: 3 }
        conditions:
          - if: here is home
            else: The stores are at home. Go there first
        costs:
          stores: portions
        effects:
          - gain: present
            amount: portions
        log: The family opens its stores for a feast
        story: The family opens its stores for a feast
        eagerness: 1

    tables:
      cold:
        title: The cold
        text: After each round of a winter game, draw a need card.
        rows:
          - cards: [red]
            text: The frost is mild.
          - cards: [clubs]
            text: Snow shuts everyone in, and they eat from the stores.
            story: Snow shuts everyone in.
            effects:
              - take: stores
          - cards: [spades]
            text: Something has got into the stores.
            story: Something has got into the stores.
            effects:
              - take: stores
                amount: 2

    questions:
      - text: What have you put by for the winter?
        if: season is autumn

    reactions:
      - on: round-ended
        if: season is winter
        effects:
          - draw: cold
      - on: game-ended
        effects:
          - need: diamonds
            text: The stores ran out before the thaw.
            if: season is winter and stores is 0
          - add: season
          - say: The year turns to {season}.
          - story: The year turns to {season}.

    milestones:
      full-stores:
        title: Full Stores
        conditions:
          - text: End a game with six stores.
            if: stores >= 6
      wintered:
        title: Through the Winter
        requires: [full-stores]
        conditions:
          - text: End a winter with food to spare.
            if: season is winter and stores >= 2
        unlocks: [endeavors]

    scenarios:
      - name: An autumn harvest gives two stores
        given:
          at: { Ash: 7D }
          tracks: { season: autumn }
        play:
          - encounter: Ash
          - seasons/harvest
        expect:
          - stores is 4
          - Ash.awareness is 4
          - 7D.picked is 1
      - name: Nothing grows in winter
        given:
          at: { Ash: 7D }
          tracks: { season: winter }
        play:
          - encounter: Ash
        refuses:
          - move: seasons/harvest
            because: Nothing grows in winter
      - name: A feast feeds everyone at home
        play:
          - encounter: Ash
          - { adjust: Birch, awareness: 1 }
          - seasons/feast:
            portions: 2
        expect:
          - stores is 0
          - Birch.awareness is 3
      - name: A winter that empties the stores leaves a need
        given:
          cast: [Ash]
          rounds: 1
          tracks: { season: winter }
        play:
          - encounter: Ash
          - close
          - stay
          - seasons/cold: spades
          - end
        expect:
          - stores is 0
          - needs.diamonds is 1
          - season is spring
      - name: Six stores reach a milestone
        given:
          tracks: { stores: 6 }
        play: [adjourn, end, next-game]
        expect:
          - '"Full Stores" in milestones'
          - season is summer
