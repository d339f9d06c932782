# An example of a new crisis. It can come in place of the Sickness.
fifth-bundle: 1
id: flood
name: The Flood
version: 1.0
credit: Written for Fifth as an example
licence: CC BY-SA 4.0
text: The river is leaving its bed, and the family lives in the way.
depends: [crisis]

crises:
  flood:
    title: The Flood
    text: Each morning the water stands a little nearer to home.
    suit: diamonds
    begins:
      - say: The low path is already under water.
    tasks:
      listen:
        title: Ask the river what it wants
        appeal: the river
        paths:
          stand: Hold the water back
          leave: Move to higher ground
      dike:
        title: Raise a dike
        path: stand
        endeavor: { scale: medium }
      scout:
        title: Find dry ground, and return
        path: leave
        journey: { days: 2 }
      farewell:
        title: Take leave of what the water keeps
        after: [dike, scout]
        ask: Has the family named aloud what it lost?
    fails:
      - if: water >= 6
        text: The river runs through home.
        effects:
          - need: hearts
            text: The family is scattered along the ridge.
    succeeds:
      - adopt: The High Water Mark
        value: loyalty
        ancestor: She Who Listened

tracks:
  water:
    text: At six, the crisis fails.
    start: 1
    max: 6
    crisis: flood

tables:
  rain:
    title: The rain
    text: After each round, draw a need card.
    crisis: flood
    rows:
      - cards: [black]
        text: It rains in the hills, and the water rises.
        story: The water rises.
        effects:
          - add: water
      - cards: [red]
        text: The sky holds.

moves:
  bail:
    title: Bail and bank up
    text: At home, spend two moments of awareness to lower the water by one.
    crisis: flood
    when: [encounter]
    once: round
    conditions:
      - if: here is home
        else: The work is at home. Go there first
      - if: water > 0
        else: The ground is dry for now
    costs:
      awareness: 2
    effects:
      - take: water
    log: '{who} bails until dark'
    story: '{who} bails until dark'

reactions:
  - on: round-ended
    crisis: flood
    effects:
      - draw: rain

scenarios:
  - name: The river is heard, and the family chooses to stand
    given:
      need: diamonds
      family:
        bundles: [crisis]
        marks: { diamonds: 2 }
    play:
      - crisis: The Flood
      - encounter: Ash
      - flood/bail
      - other: The river
      - { appeal: body, drew: diamonds }
      - path: stand
    expect:
      - crisis is "The Flood"
      - listen in crisis.done
      - water is 0
  - name: The water reaches home
    given:
      cast: [Ash]
      need: diamonds
      family:
        bundles: [crisis]
        marks: { diamonds: 2 }
      tracks: { water: 5 }
    play:
      - crisis: The Flood
      - encounter: Ash
      - close
      - stay
      - flood/rain: clubs
    expect:
      - not crisis
      - needs.hearts is 1
  - name: Nobody bails before the flood
    play:
      - encounter: Ash
    refuses:
      - move: flood/bail
        because: belongs to The Flood
