# An example of the smallest kind of bundle: one milestone, and nothing else.
fifth-bundle: 1
id: open-door
name: The Open Door
version: 1.0
credit: Written for Fifth as an example
licence: CC BY-SA 4.0
text: A family that is welcome everywhere soon hears of places further off.

milestones:
  good-neighbors:
    title: Good Neighbors
    text: Word of the family has gone ahead of it. This is a second way to the Journey bundle.
    requires: [Welcome to the Fifth World]
    conditions:
      - text: Succeed in an appeal at two different places.
        on: appeal-succeeded
        times: 2
        different: place
        within: saga
      - text: Take a stranger in.
        ask: Did the family take a stranger in tonight?
    unlocks: [journey]

scenarios:
  - name: Two appeals and a guest open the road
    given:
      at: { Ash: 7D, Birch: 5C }
    play:
      - encounter: Ash
      - other: A heron
      - { appeal: heart, drew: hearts }
      - close
      - stay
      - encounter: Birch
      - other: A ferryman
      - { appeal: mind, drew: spades }
      - close
      - stay
      - open-door/declare: Good Neighbors
      - adjourn
      - end
    expect:
      - '"Good Neighbors" in milestones'
      - journey in bundles
  - name: Two appeals at one place are not enough
    given:
      at: { Ash: 7D, Birch: 7D }
    play:
      - encounter: Ash
      - other: A heron
      - { appeal: heart, drew: hearts }
      - close
      - stay
      - encounter: Birch
      - other: A ferryman
      - { appeal: mind, drew: spades }
      - close
      - stay
      - open-door/declare: Good Neighbors
      - adjourn
      - end
    expect:
      - '"Good Neighbors" not in milestones'
