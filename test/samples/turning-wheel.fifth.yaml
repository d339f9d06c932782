# An invented saga, with its cards chosen to keep it short. It reaches all six
# milestones, uses every bundle, overcomes the Monster and passes a generation.
fifth: 1
title: The Turning Wheel
seed: otter-12

family:
  name: Overpass
  customs:
    The Long Table:
      value: compassion
      ancestor: Ladle
      era: 1
      text: Whoever arrives by dusk is fed.
    Even Shares:
      value: fairness
      ancestor: Plumb Line
      era: 1
      text: Whoever cuts the meat chooses last.
    The Night Count:
      value: loyalty
      ancestor: Tally
      era: 2
      text: Nobody sleeps until every name is answered.
    Plain Speech:
      value: honor
      ancestor: Flint
      era: 2
      text: A fault is owned before the fire goes out.
    Upstream Water:
      value: purity
      ancestor: Dipper
      era: 3
      text: We drink only above the rust.
    The Lent Knife:
      value: fairness
      ancestor: Whetstone
      era: 3
      text: A tool goes back sharper than it came.
    Carrying Home:
      value: loyalty
      ancestor: Broad Back
      era: 4
      text: We leave nobody where she fell.
    The Spared Third:
      value: compassion
      ancestor: Mast Year
      era: 4
      text: A third of every harvest stays for the animals.
  places:
    6D:
      name: Chestnut Ramp
      ancestor: Mast Year
    5S:
      name: The Painted Pillar
      ancestor: Tally

characters:
  Sorrel:
    player: North
    pronouns: she/her
    card: JD
    age: 3
    custom: Carrying Home
    stance: aspire
    value: loyalty
  Moss:
    player: South
    pronouns: he/him
    card: KS
    age: 7
    custom: Plain Speech
    stance: embody
    value: honor

games:
  - title: The Empty Cache
    id: dpgz9
    date: 2026-01-09
    rounds: 1
    cast: [Sorrel, Moss]
    play:
      - call: 6D
      - draw: 3H
      - need: diamonds
        text: The winter chestnuts are gone from the cache.
      - begin: Sorrel
        at: 6D
      - begin: Moss
        at: 6D

      - encounter: Sorrel
        id: b5f2
      - other: Old Tusk
        form: animal
        text: A boar stands in the broken cache, and will not be moved.
      - difficult
      - very: difficult
      - pay: Sorrel
      - pay: Moss
        text: He bangs two hubcaps together.
      - dangerous
      - very: dangerous
      - pay: Sorrel
      - pay: Sorrel
        text: She drags the last basket from under his feet.
      - close
      - stay

      - encounter: Moss
        id: px88
      - other: Wren
        form: human
        text: The girl has not looked at anyone all day.
      - appeal: spirit
        drew: clubs
        text: He tells her about the worst thing he ever broke.
      - confess:
        text: She left the lid off. Something in the culvert was crying, and she meant to feed it.
      - close
      - move: 9C
        with: [Sorrel]
      - met: diamonds
      - end:
        reached: [Welcome to the Fifth World, Getting Things Done, The Hunt Begins, The Plot Thickens, Wanderlust]

  - title: Salt and Tusk
    id: w3zt5
    date: 2026-01-23
    rounds: 8
    cast: [Sorrel, Moss]
    play:
      - call: 6D
      - call: 5S
      - need: hearts
        text: Nobody has forgiven Wren.
      - hunt: Old Tusk
        card: KD
      - recall: He bows to the oldest tree
        about: Old Tusk
        suit: clubs
        by: Sorrel
      - recall: He lost his sounder to the flood
        about: Old Tusk
        suit: hearts
        by: Sorrel
      - recall: He is blind on the left
        about: Old Tusk
        suit: diamonds
        by: Sorrel
      - recall: He never takes a path twice
        about: Old Tusk
        suit: spades
        by: Sorrel
      - begin: Sorrel
        at: 6D
      - begin: Moss
        at: 6D
      - mystery: What cries in the culvert?
      - endeavor: A stone cache
        scale: small
        labor:
          diamonds: 2
          spades: 1

      - encounter: Sorrel
        id: jc6k
      - work: A stone cache
        text: She levers slabs from the ramp.
      - other: Wren
        form: human
      - appeal: heart
        drew: hearts
      - clue: It only cries after rain.
        about: What cries in the culvert?
        color: red
      - close
      - verify: 1
        about: What cries in the culvert?
        by: Moss
        drew: hearts
      - stay

      - encounter: Moss
        id: g8df
      - work: A stone cache
        text: He beds them in clay.
      - other: The jays
        form: animal
      - appeal: body
        drew: diamonds
      - clue: No bird will nest near it.
        about: What cries in the culvert?
        color: red
      - close
      - verify: 2
        about: What cries in the culvert?
        by: Moss
        drew: hearts
      - move: 5S
        with: [Sorrel]

      - encounter: Sorrel
        id: p85c
      - work: A stone cache
        text: An old painting shows her how to lock the lid.
      - other: The paintings
        form: spirit
      - appeal: mind
        drew: spades
      - clue: Tally drew it as a cub.
        about: What cries in the culvert?
        color: black
      - close
      - verify: 3
        about: What cries in the culvert?
        by: Sorrel
        drew: spades
      - stay

      - encounter: Moss
        id: rffm
      - seek: Old Tusk
        drew: spades
      - other: What cries in the culvert?
      - gather: Moss
        take: 2
      - appeal: spirit
        drew: clubs
      - solve: What cries in the culvert?
        answer: An orphaned tiger cub. Wren has been feeding it all winter.
      - close
      - stay

      - encounter: Sorrel
        id: sp28
      - other: Old Tusk
        ruled-out: [spades]
        text: His prints circle to the right.
      - appeal: body
        drew: diamonds
      - close
      - follow: 7H
        with: [Moss]
        drew: hearts
      - pass

      - encounter: Sorrel
        id: rsh6
      - other: Old Tusk
        ruled-out: [clubs]
      - dangerous
      - pay: Moss
      - resolve-hunt: Old Tusk
        text: She comes from his left, and drives him over the ridge alive.
      - close
      - stay
      - journey: The Salt Pans
        days: 1
        party: [Sorrel, Moss]

      - encounter: Moss
        id: b6mw
      - travel: 4S
      - travel: AH
      - other: A salt raker
        form: human
      - appeal: body
        drew: diamonds
        text: He trades the story of the boar for a full sack.
      - close
      - stay
      - journey: home
        party: [Sorrel, Moss]

      - encounter: Sorrel
        id: bm3c
      - travel: 3C
      - travel: AH
      - other: The family
        form: human
      - appeal: mind
        drew: spades
        text: She has Wren hand out the salt.
      - close
      - stay
      - adjourn
      - met: hearts
      - wonder: Will she tell anyone about the cub?
        about: Sorrel
      - end:
        reached: [Turning the Wheel]

  - title: Scratches
    id: jv449
    date: 2026-02-06
    rounds: 1
    cast: [Sorrel, Moss]
    play:
      - call: 5S
      - draw: 2C
      - need: spades
        text: Nobody can read the new marks on the pillar.
      - begin: Sorrel
        at: 5S
      - begin: Moss
        at: 5S

      - encounter: Sorrel
        id: vm6x
      - other: The marks
        form: spirit
      - ask: What have I overlooked?
        answer: Each is higher than the last.
      - close
      - stay

      - encounter: Moss
        id: q4pm
      - other: Sorrel
      - appeal: heart
        drew: spades
      - setback: offended
        text: She will not say what she suspects.
      - close
      - stay
      - end

  - title: The Quiet Wood
    id: cxztg
    date: 2026-02-20
    rounds: 1
    cast: [Sorrel, Moss]
    play:
      - call: 6D
      - draw: 4S
      - need: spades
        text: Nobody knows where the deer have gone.
      - begin: Sorrel
        at: 4S
      - begin: Moss
        at: 4S
      - recall: It belongs to no place
        about: the monster
        suit: clubs
        by: Sorrel
      - recall: It fears the painted wall
        about: the monster
        suit: clubs
        by: Sorrel
      - recall: It misses a hand that fed it
        about: the monster
        suit: hearts
        by: Sorrel
      - recall: It hates to be alone
        about: the monster
        suit: hearts
        by: Sorrel
      - recall: It has a torn ear
        about: the monster
        suit: diamonds
        by: Sorrel
      - recall: It drinks at dawn
        about: the monster
        suit: diamonds
        by: Sorrel
      - recall: It knows our names
        about: the monster
        suit: spades
        by: Sorrel
      - recall: It waits out the count
        about: the monster
        suit: spades
        by: Sorrel

      - encounter: Sorrel
        id: vv2z
      - other: A last doe
        form: animal
      - appeal: spirit
        drew: clubs
        text: She sits still until it shows her the way they fled.
      - close
      - stay
      - pass
      - met: Nobody knows where the deer have gone.
      - end

  - title: The Night Count
    id: m2bdz
    date: 2026-03-06
    rounds: 9
    cast: [Sorrel, Moss]
    play:
      - call: 6D
      - call: 5S
      - need: spades
        text: Something answers the count in a voice that is not ours.
      - crisis: The Monster
      - begin: Sorrel
        at: 5S
      - begin: Moss
        at: 5S
      - mystery: What sort of monster stalks our territory?

      - encounter: Sorrel
        id: z3tz
      - other: The marks
        form: spirit
      - appeal: heart
        drew: hearts
      - clue: They are claws, and still growing.
        about: What sort of monster stalks our territory?
        color: black
      - close
      - verify: 1
        about: What sort of monster stalks our territory?
        by: Sorrel
        drew: spades
      - stay

      - encounter: Moss
        id: wdxr
      - other: Wren
        form: human
      - appeal: body
        drew: diamonds
      - clue: She stopped going to the culvert at midsummer.
        about: What sort of monster stalks our territory?
        color: black
      - close
      - verify: 2
        about: What sort of monster stalks our territory?
        by: Moss
        drew: spades
      - stay
      - stalking: spades
      - vanish: Wren
        text: Her name goes unanswered.

      - encounter: Sorrel
        id: j6bt
      - other: The jays
        form: animal
      - appeal: mind
        drew: spades
      - clue: It is striped.
        about: What sort of monster stalks our territory?
        color: black
      - close
      - verify: 3
        about: What sort of monster stalks our territory?
        by: Sorrel
        drew: spades
      - stay

      - encounter: Moss
        id: jvsf
      - other: What sort of monster stalks our territory?
      - appeal: spirit
        drew: clubs
      - solve: What sort of monster stalks our territory?
        answer: The cub, grown, and with no fear of people.
      - close
      - move: 6D
        with: [Sorrel]
      - stalking: hearts
      - mystery: How can we defeat it?

      - encounter: Sorrel
        id: bxwk
      - other: Old Tusk
        form: animal
        ruled-out: [spades]
      - gather: Sorrel
        take: 2
      - appeal: heart
        drew: hearts
      - clue: It will not charge a loud thing.
        about: How can we defeat it?
        color: red
      - close
      - verify: 1
        about: How can we defeat it?
        by: Sorrel
        drew: hearts
      - stay

      - encounter: Moss
        id: jp94
      - other: The oldest chestnut
        form: plant
      - gather: Moss
        take: 2
      - appeal: body
        drew: diamonds
      - clue: It never learned where its own kind live.
        about: How can we defeat it?
        color: red
      - close
      - verify: 2
        about: How can we defeat it?
        by: Moss
        drew: hearts
      - stay
      - stalking: clubs

      - encounter: Sorrel
        id: fbpz
      - other: Sorrel's guilt
        form: feeling
      - appeal: mind
        drew: spades
      - clue: It still follows whoever carries food.
        about: How can we defeat it?
        color: red
      - close
      - verify: 3
        about: How can we defeat it?
        by: Sorrel
        drew: hearts
      - stay

      - encounter: Moss
        id: pt5s
      - other: How can we defeat it?
      - appeal: spirit
        drew: clubs
      - solve: How can we defeat it?
        answer: Lead it to the tiger country, with a drum at its back.
      - path: weapon
      - close
      - stay
      - stalking: diamonds
      - endeavor: Make the weapon
        scale: medium
        labor:
          diamonds: 5
        text: A drum as wide as a door.

      - encounter: Sorrel
        id: ztvc
      - work: Make the weapon
        text: She hollows a fallen trunk.
      - close
      - stay

      - encounter: Moss
        id: gjhz
      - work: Make the weapon
        text: He scrapes the hide.
      - close
      - stay
      - stalking: hearts

      - encounter: Sorrel
        id: tkt4
      - work: Make the weapon
        text: She twists the cord.
      - close
      - stay

      - encounter: Moss
        id: s3g4
      - work: Make the weapon
        text: He smokes the skin tight.
      - close
      - stay
      - stalking: clubs

      - encounter: Sorrel
        id: dxs5
      - work: Make the weapon
        text: She strikes it, and the leaves fall.
      - close
      - stay
      - adjourn
      - met: Nobody can read the new marks on the pillar.
      - end

  - title: The Drum
    id: rk7gt
    date: 2026-03-20
    rounds: 2
    cast: [Sorrel, Moss]
    play:
      - call: 6D
      - draw: 2D
      - need: hearts
        text: We want Wren back.
      - hunt: the monster
        card: QD
      - begin: Sorrel
        at: 2D
      - begin: Moss
        at: 2D

      - encounter: Sorrel
        id: t297
      - seek: the monster
        drew: diamonds
      - other: the monster
        ruled-out: [hearts, clubs]
        text: A small footprint runs beside the great ones.
      - appeal: mind
        drew: spades
      - close
      - follow: 8C
        with: [Moss]
        drew: clubs
      - pass
      - stalking: diamonds

      - encounter: Sorrel
        id: cx6b
      - other: the monster
        ruled-out: [diamonds, hearts]
      - dangerous
      - scar: Sorrel
        text: It means to play.
      - resolve-hunt: the monster
        text: She walks ahead with the meat, and Moss drums behind, until another tiger calls.
      - rescue: Wren
        drew: hearts
        text: She was in its den all along, and would not leave it alone.
      - close
      - stay
      - adjourn
      - met: hearts
      - met: spades
      - end
      - years: Sorrel
        drew: [spades, hearts, diamonds]
      - fate: hearts
      - years: Moss
        drew: [spades]
      - fate: spades
        text: He is buried with the drum.
      - relate: Sorrel
        custom: Carrying Home
        stance: embody
