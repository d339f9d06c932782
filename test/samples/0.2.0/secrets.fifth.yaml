# Fiction, played by bots.
# A later playtest replaces this file, unless you change it. Checksum: 04006871343f
fifth: 1
title: The Saga of Flint-Carries-Pike
seed: secrets-1
uses: [debts-and-secrets.fifth-bundle.yaml]
players: [North, East, South]

family:
  name: Hazel Ridge
  customs:
    The Spare Bowl:
      value: compassion
      ancestor: Ladle
      era: 1
      text: We fill one bowl more than there are mouths, for whoever may come.
    Cut and Choose:
      value: fairness
      ancestor: Two-Knives
      era: 1
      text: Whoever divides a thing takes the last share of it.
    The Long Whistle:
      value: loyalty
      ancestor: Marmot
      era: 2
      text: When one of us whistles from the ridge, all who hear it come.
    Backwards Day:
      value: honor
      ancestor: Stands-on-Hands
      era: 2
      text: Once a year the children lead, and the elders must ask.
    Seed Debt:
      value: fairness
      ancestor: Jay
      era: 3
      text: For every basket of nuts that we gather, we bury a handful.
    Smoke Greeting:
      value: purity
      ancestor: Juniper
      era: 3
      text: Whoever has been in the ruins stands in smoke before she is touched.
    The Orphan Watch:
      value: compassion
      ancestor: Soft-Step
      era: 4
      text: A hunter who takes a mother guards her young until spring.
    Spring Keeping:
      value: purity
      ancestor: Clear-Eye
      era: 4
      text: Each of us has one spring to keep clean, all her life.
  places:
    6D:
      name: Where-the-Deer-Kneel
      ancestor: Clear-Eye
    5H:
      name: Whistling Rib
      ancestor: Marmot
    4H:
      name: Swallows-in-the-Glass
      ancestor: Juniper
    8C:
      name: Grandmother Shade
      ancestor: Soft-Step

characters:
  Wren:
    player: North
    pronouns: she/her
    card: JH
    age: 2
    custom: The Long Whistle
    stance: aspire
    value: loyalty
    look: Scabbed knees, and always first up the tree.
    parents: [Alder]
  Alder:
    player: East
    pronouns: he/him
    card: KD
    age: 5
    custom: The Orphan Watch
    stance: embody
    value: compassion
    look: Broad and slow, with a fawn at his heels.
    parents: [Moth]
  Moth:
    player: South
    pronouns: she/her
    card: QS
    age: 8
    custom: Backwards Day
    stance: embody
    value: honor
    look: A cloak sewn from a hundred borrowed scraps.

games:
  - title: The distant reed remembers the reed, before the last reed hides the otter.
    id: zwkh8
    rounds: 2
    cast: [Alder, Moth, Wren]
    play:
      - draw: 4D
      - draw: 5C
        text: The patient wren watches the lark, until the wary otter crosses the otter, before the last lark outruns the moss.
      - draw: 5S
        text: The drowned moth carries the wren, before the small fern remembers the ember, because the hungry fern follows the otter.
      - need: clubs
        text: The broken heron wakes the moth.
      - begin: Alder
        at: 5S
      - begin: Wren
        at: 5S
        text: The green pike outruns the reed, while the distant willow feeds the reed, because the quiet tide calls the willow.
      - begin: Moth
        at: 5S
        text: The quiet wren remembers the rain, before the quiet ember hides the pike, before the distant crow follows the moss.

      - encounter: Wren
        id: pk2g
      - describe: The small tide crosses the lark, because the broken ember remembers the pike.
      - other: Alder
      - debts/hide:
        secret: The distant wren mends the pike.
        by: Wren
      - difficult:
        text: The drowned otter outruns the lark.
      - pay: Moth
      - debts/lie: Wren
        words: The last fern crosses the ash.
      - prompt: The old ash greets the fern.
        answer: The drowned tide crosses the flint.
      - debts/press:
        whom: Wren
        sign: The small otter hides the elk, while the old flint carries the sedge, while the last moth watches the flint.
        by: Alder
      - appeal: mind
        drew: clubs
      - setback: lost
        text: The small crow feeds the lark, while the last sedge wakes the fern.
      - debts/hide:
        secret: The old fern greets the willow, until the patient rain outruns the moss.
        by: Alder
      - debts/hide:
        secret: The bright rain watches the otter, and the small crow mends the rain.
        by: Moth
      - very: difficult
      - pay: Wren
        text: The bright tide follows the sedge, until the old ember remembers the sedge.
      - gather: Moth
        take: 1
        text: The wary fern greets the ash, until the bright heron hides the ash, until the patient ash follows the otter.
      - ask: What do you wish I would do?
        by: Alder
        answer: The quiet crow wakes the willow.
      - ask: What have I overlooked?
        by: Alder
        answer: The small moss follows the moss, before the bright heron hides the crow.
      - prompt: The wary elk follows the otter.
        answer: The green moth greets the willow.
      - difficult
      - very: difficult
      - pay: Alder
      - ask: What kind of pollution taints you?
        by: Alder
        custom: Smoke Greeting
        answer: The last willow calls the crow, before the patient flint crosses the pike.
        text: The wary fern calls the sedge, before the last reed calls the moth.
      - ask: How do you really feel?
        by: Moth
        answer: The hungry moth mends the elk, and the drowned otter outruns the sedge, while the small willow remembers the fern.
      - cover: Moth
        for: Wren
      - ask: What do they think of you?
        by: Wren
        custom: Backwards Day
      - debts/come-clean:
        by: Alder
        text: The small willow outruns the moth.
      - relent:
        text: The bright fern wakes the ember, because the distant sedge crosses the willow, because the broken pike feeds the ember.
      - prompt: The distant sedge remembers the heron, while the patient flint calls the elk.
        answer: The last otter feeds the crow, and the patient flint greets the flint, because the wary wren outruns the moth.
      - debts/come-clean:
        by: Wren
      - ask: What pains you?
        by: Moth
        custom: The Spare Bowl
        answer: The distant ember calls the rain.
      - close
      - move: 9D
        with: [Alder, Moth]

      - encounter: Alder
        id: fwg4
        text: The hungry tide carries the flint, while the broken willow feeds the crow.
      - difficult
      - pay: Wren
      - other: Moth
      - describe: The bright sedge outruns the moss, while the wary lark follows the sedge.
      - close:
        text: The last heron remembers the fern, while the wary ember follows the elk.
      - move: 5C
        with: [Moth, Wren]
        text: The bright heron crosses the ash, while the broken pike outruns the crow, because the green heron follows the sedge.

      - encounter: Moth
        id: pvz6
        text: The broken elk crosses the wren.
      - describe: The distant fern wakes the otter, because the distant pike greets the willow.
      - other: Alder
        text: The hungry moth crosses the fern.
      - difficult
      - pay: Wren
        text: The drowned heron calls the flint, before the drowned wren watches the moth.
      - gather: Wren
        take: 2
      - debts/hide:
        secret: The wary pike watches the moth.
        by: Wren
      - appeal: mind
        drew: spades
      - close
      - move: 4H
        with: [Alder, Wren]

      - encounter: Wren
        id: wt24
      - other: Alder
      - describe: The broken wren watches the moss.
      - dangerous
      - debts/lie: Wren
        words: The green willow outruns the lark, before the broken wren mends the moth.
      - pay: Alder
      - close
      - stay

      - encounter: Alder
        id: rdwg
        text: The bright crow mends the otter.
      - say: The small elk calls the moth, before the distant ember hides the tide.
      - other: The drowned moth mends the heron.
        form: place
        played-by: Wren
      - gather: Alder
        take: 4
      - appeal: mind
        drew: diamonds
      - setback: tasked
      - prompt: The wary wren follows the tide, before the patient moss feeds the lark.
        answer: The bright rain follows the elk, because the wary crow greets the moss, until the drowned pike remembers the crow.
      - debts/come-clean:
        by: Wren
      - close
      - stay:
        text: The patient pike greets the pike.

      - encounter: Moth
        id: kvt7
        text: The small elk feeds the fern, until the old crow hides the heron, until the quiet heron hides the willow.
      - other: The drowned otter greets the pike, because the broken fern watches the ash.
        card: KS
        form: human
        played-by: Alder
      - ask: What do you wish I would do?
        by: Wren
      - debts/press:
        whom: Moth
        by: Wren
      - appeal: mind
        drew: spades
      - debts/borrow:
        favor: The distant moth mends the heron.
      - debts/lie: Moth
        words: The quiet ash hides the tide, because the quiet rain wakes the lark, until the wary ember crosses the rain.
      - debts/hide:
        secret: The bright moss outruns the willow.
        by: Wren
      - difficult
      - pay: Moth
      - confess
      - say: The last moss watches the fern.
      - ask: What have I overlooked?
        by: Alder
        answer: The hungry moth calls the fern.
      - debts/pledge:
        keepsake: Sedge-Feeds-Heron
        to: The drowned otter greets the pike, because the broken fern watches the ash.
        past: The patient reed follows the moss, before the drowned lark carries the wren, while the quiet moss follows the moss.
      - say: The bright lark watches the tide, until the bright rain mends the willow.
      - close:
        text: The hungry otter carries the tide, until the drowned pike mends the lark, until the bright flint feeds the ember.
      - stay:
        text: The old elk carries the tide, because the wary sedge outruns the heron, until the quiet sedge follows the tide.
      - met: The broken heron wakes the moth.
        text: The last pike hides the willow.
      - name: 5C
        as: Ember-Outruns-Lark
      - wonder: The distant flint hides the crow.
        about: Wren
        text: The wary sedge follows the pike, and the broken tide greets the otter.
      - say: The quiet tide carries the pike, until the drowned moss watches the heron.
      - wonder: The small tide follows the pike.
        about: Alder
      - say: The hungry lark greets the tide, while the bright moss wakes the flint.
      - wonder: The drowned pike crosses the moss, before the drowned flint remembers the reed.
        about: Wren
      - wonder: The green flint wakes the ember, and the small tide outruns the lark.
        about: Moth
        text: The small crow mends the sedge, and the patient pike feeds the rain, because the quiet moss greets the otter.
      - say: The distant sedge remembers the willow.
      - say: The hungry elk outruns the otter.
      - wonder: The bright crow feeds the wren, while the wary otter watches the ember.
        about: Moth
      - prompt:
        answer: The small ash greets the ash, until the patient pike crosses the willow.
      - wonder: The quiet wren greets the willow, while the green heron calls the ember.
        about: Alder
      - wonder: The bright willow greets the otter.
        about: Moth
      - say: The wary ember wakes the sedge.
      - prompt: The wary tide outruns the rain, until the old moth greets the ember.
        answer: The broken flint outruns the heron.
      - wonder: The old fern wakes the ember.
        about: Moth
      - wonder: The small crow wakes the fern.
        about: Wren
      - wonder: The hungry moss carries the fern.
        about: Wren
      - prompt: The green willow greets the heron, and the bright lark crosses the flint.
        answer: The last tide hides the ember, because the small wren wakes the otter.
      - end:
        reached: [Welcome to the Fifth World, Getting Things Done, The Plot Thickens, Wanderlust]

  - title: The last wren outruns the flint, because the drowned elk outruns the reed.
    id: ddbh6
    rounds: 3
    cast: [Moth, Alder, Wren]
    play:
      - debts/hide:
        secret: The hungry lark crosses the moth, while the wary moth feeds the fern, because the distant fern remembers the heron.
        by: Alder
      - call: 5H
      - recall: The quiet fern carries the sedge.
        about: Wren
        suit: clubs
        by: Moth
      - recall: The distant otter hides the pike, before the last otter mends the heron.
        about: Rain-Wakes-Willow
        suit: clubs
        by: Wren
      - recall: The broken reed carries the lark.
        about: Reed-Watches-Lark
        suit: clubs
        by: Alder
      - recall: The old reed outruns the moss, until the last tide calls the wren.
        about: Wren
        suit: hearts
        by: Moth
      - recall: The bright ash feeds the fern, and the last flint hides the ember.
        about: Wren
        suit: diamonds
        by: Moth
      - draw: 9C
      - call: 6D
      - need: spades
        text: The quiet otter greets the lark, while the green heron watches the sedge.
      - recall: The broken heron carries the lark.
        about: Rain-Wakes-Willow
        suit: hearts
        by: Wren
      - recall: The hungry heron carries the tide, while the old lark follows the sedge.
        about: Reed-Watches-Lark
        suit: hearts
        by: Alder
        text: The bright crow carries the tide, while the drowned heron carries the heron.
      - recall: The bright flint carries the ash.
        about: Wren
        suit: spades
        by: Moth
      - recall: The drowned fern hides the crow, because the hungry flint crosses the heron.
        about: Wren
        suit: clubs
        by: Moth
      - recall: The drowned pike hides the ash.
        about: Reed-Watches-Lark
        suit: diamonds
        by: Alder
      - begin: Alder
        at: home
        text: The broken crow greets the otter.
      - invite: Rain-Wakes-Willow
        by: Wren
        card: JC
      - mystery: Who was Sedge-Hides-Crow?
      - recall: The distant ash remembers the moss.
        about: Reed-Watches-Lark
        suit: spades
        by: Alder
      - endeavor: The Making of Heron-Hides-Crow
        scale: medium
        labor:
          clubs: 1
          diamonds: 3
          spades: 1
      - recall: The old ash calls the elk.
        about: Rain-Wakes-Willow
        suit: diamonds
        by: Wren
      - begin: Moth
        at: home
      - begin: Wren
        at: 9C
      - first: Alder

      - encounter: Alder
        id: fc6x
      - other: The quiet ash feeds the elk.
        card: QD
        form: spirit
        played-by: Moth
      - appeal: mind
        drew: clubs
      - pay: Moth
      - close
      - move: 5C
        with: [Moth]

      - encounter: Wren
        id: r2ft
        text: The quiet willow follows the moth.
      - work: The Making of Heron-Hides-Crow
      - other: The drowned moss calls the willow, before the bright otter watches the crow.
        card: JS
        form: human
        played-by: Moth
      - describe
      - close
      - say: The drowned heron remembers the rain, and the green moth watches the rain.
      - stay

      - encounter: Moth
        id: vxtt
      - other: Alder
      - describe: The drowned pike follows the ember, while the broken ember greets the pike.
      - say: The drowned otter greets the willow, while the wary wren watches the lark.
      - debts/come-clean:
        by: Moth
      - close
      - prompt: The small elk calls the willow, and the patient ash hides the sedge.
        answer: The distant otter outruns the willow, and the distant lark mends the moss.
      - stay:
        text: The green crow outruns the heron, because the distant pike crosses the flint.

      - encounter: Alder
        id: hdks
      - other: The hungry willow remembers the reed.
        card: QH
        form: place
        played-by: Wren
      - recall: The wary fern greets the ember, while the green elk carries the sedge.
        about: Wren
        suit: hearts
        by: Moth
      - debts/redeem:
        keepsake: Sedge-Feeds-Heron
        price: The broken fern hides the willow, before the patient fern outruns the reed, until the small willow mends the lark.
        by: Moth
      - debts/come-clean:
        by: Alder
      - say: The small elk mends the moth.
      - appeal: body
        drew: diamonds
      - difficult:
        text: The small flint wakes the reed.
      - debts/borrow:
        favor: The quiet moss wakes the sedge.
      - pay: Moth
      - clue: The drowned otter greets the willow, before the wary pike wakes the otter.
        about: Who was Sedge-Hides-Crow?
        color: red
      - learn: The wary reed follows the elk.
        about: The hungry willow remembers the reed.
        suit: diamonds
        by: Alder
        through: appeal
      - say
      - gather: Moth
        take: 3
      - debts/repay:
        to: The hungry willow remembers the reed.
        deed: The drowned ash feeds the rain, and the green elk hides the elk.
        by: Moth
      - close
      - move: 9C
        with: [Moth]

      - encounter: Wren
        id: qgfc
      - other: Alder
      - appeal: mind
        drew: spades
      - clue: The quiet ember hides the moth, before the broken ember wakes the crow.
        about: Who was Sedge-Hides-Crow?
        color: red
      - learn: The green pike outruns the moss.
        about: Alder
        suit: spades
        by: Wren
        through: appeal
      - close
      - move: home
        with: [Moth]
      - recall: The hungry ember hides the rain.
        about: The hungry willow remembers the reed.
        suit: clubs
        by: Alder
      - verify: 1
        about: Who was Sedge-Hides-Crow?
        by: Wren
        drew: clubs
        text: The distant ash carries the moth, because the wary moss feeds the crow.
      - prompt: The small wren watches the wren, because the old pike carries the sedge.
        answer: The wary elk carries the moth, and the small otter watches the tide.
      - prompt: The bright elk follows the flint.
        answer: The quiet otter crosses the pike, because the hungry reed remembers the ash.

      - encounter: Moth
        id: q3gt
      - other: Wren
        ruled-out: [spades]
        text: The green elk remembers the sedge.
      - appeal: spirit
        drew: hearts
        text: The distant wren remembers the moth, while the small lark wakes the sedge.
      - debts/come-clean:
        by: Wren
      - meal:
          Wren: 2
          Moth: 1
      - setback: tasked
      - dangerous
      - pay: Moth
      - prompt: The last fern follows the pike.
        answer: The green ash follows the sedge.
      - meal:
          Moth: 1
      - close
      - move: 9C
        with: [Wren]
        bring: [The quiet ash feeds the elk.]
      - verify: 2
        about: Who was Sedge-Hides-Crow?
        by: Moth
        drew: spades
      - debts/hide:
        secret: The drowned sedge watches the lark.
        by: Wren

      - encounter: Alder
        id: w267
      - other: The drowned moss calls the willow, before the bright otter watches the crow.
        card: JS
      - appeal: heart
        drew: diamonds
      - pay: Wren
      - learn: The patient ash remembers the wren.
        about: The drowned moss calls the willow, before the bright otter watches the crow.
        suit: diamonds
        by: Alder
        through: appeal
      - clue: The wary heron hides the sedge.
        about: Who was Sedge-Hides-Crow?
        color: black
      - debts/hide:
        secret: The wary flint mends the ember, until the small ember outruns the pike.
        by: Alder
      - debts/borrow:
        favor: The drowned willow crosses the sedge, because the old tide outruns the crow, before the last wren hides the otter.
      - close
      - move: 4D
        with: [Wren]
        bring: [Rain-Wakes-Willow]
        text: The distant moss outruns the sedge, before the hungry rain hides the heron, until the hungry rain remembers the otter.

      - encounter: Wren
        id: z6x7
      - describe: The green elk remembers the sedge, until the last flint outruns the ember.
      - other: Alder
        text: The wary elk crosses the wren.
      - difficult:
        text: The distant moth carries the wren.
      - pay: Wren
        text: The distant crow carries the otter.
      - appeal: body
        drew: hearts
        text: The patient flint remembers the wren, and the hungry otter calls the moth.
      - pay: Wren
      - clue: The bright fern crosses the rain.
        about: Who was Sedge-Hides-Crow?
        color: red
      - learn: The distant elk calls the ember, until the broken moss watches the rain.
        about: Alder
        suit: hearts
        by: Wren
        through: appeal
      - debts/repay:
        to: The drowned moss calls the willow, before the bright otter watches the crow.
        deed: The small rain carries the flint.
        by: Wren
      - say: The drowned lark remembers the lark.
      - close
      - move: 6D
        with: [Alder]
      - verify: 3
        about: Who was Sedge-Hides-Crow?
        by: Alder
        drew: spades
      - verify: 4
        about: Who was Sedge-Hides-Crow?
        by: Alder
        drew: spades

      - encounter: Moth
        id: tbcz
      - other: The quiet moss feeds the reed, until the wary otter follows the otter.
        card: JD
        form: animal
        played-by: Alder
        text: The old sedge watches the moth, and the wary ash outruns the crow, and the small rain outruns the sedge.
      - appeal: mind
        drew: spades
        text: The bright reed carries the heron, and the wary pike watches the reed, before the last ash crosses the tide.
      - clue: The hungry sedge crosses the flint, while the old wren remembers the flint.
        about: Who was Sedge-Hides-Crow?
        color: red
      - learn: The broken willow calls the ash.
        about: The quiet moss feeds the reed, until the wary otter follows the otter.
        suit: spades
        by: Moth
        through: appeal
      - close
      - verify: 5
        about: Who was Sedge-Hides-Crow?
        by: Moth
        drew: diamonds
      - move: 8C
        bring: ["The drowned moss calls the willow, before the bright otter watches the crow."]
      - say: The old moth feeds the fern.
      - say: The last fern greets the ember, while the green wren greets the wren.
      - extend:
        text: The wary ash crosses the reed, and the broken wren carries the crow, because the quiet lark wakes the sedge.

      - encounter: Alder
        id: bc6r
        text: The broken fern hides the rain, and the last moth watches the sedge.
      - work: The Making of Heron-Hides-Crow
      - other: The drowned sedge calls the heron, because the green pike crosses the heron.
        card: red joker
        form: place
        played-by: Moth
      - describe: The hungry ash remembers the fern, until the distant crow remembers the wren.
      - ask: How much have you guessed about me?
        by: Wren
        answer: The broken pike greets the lark, because the quiet elk calls the reed.
      - gather: Alder
        take: 2
      - say: The patient sedge crosses the pike.
      - learn: The hungry wren greets the flint, before the last heron feeds the rain.
        about: The drowned sedge calls the heron, because the green pike crosses the heron.
        suit: clubs
        by: Wren
        through: question
      - ask: Where do your loyalties lie?
        by: Alder
        custom: The Long Whistle
        answer: The patient crow follows the wren, and the drowned sedge feeds the crow, and the wary willow feeds the fern.
      - learn: The broken fern watches the rain.
        about: Ember-Outruns-Lark
        suit: clubs
        by: Alder
        through: question
      - listen: Ember-Outruns-Lark
        suit: clubs
        by: Wren
        text: The distant sedge follows the reed, and the wary ember wakes the elk, until the small ash crosses the lark.
      - debts/borrow:
        favor: The wary reed crosses the crow, until the hungry rain wakes the ash.
      - listen: The drowned sedge calls the heron, because the green pike crosses the heron.
        suit: clubs
        by: Alder
      - debts/come-clean:
        by: Alder
      - gather: Wren
        take: 5
      - debts/lie: Wren
        words: The patient flint calls the wren, and the bright heron outruns the willow, because the old flint remembers the pike.
      - difficult
      - debts/hide:
        secret: The broken reed remembers the ember, until the hungry tide follows the pike, until the small elk carries the crow.
        by: Alder
      - pay: Wren
      - close
      - move: 4D
        with: [Wren]
        text: The bright crow remembers the willow.
      - journey: The Land of Flint-Mends-Reed
        kilometers: 120
        climb-meters: 1200
        pace: easy
        party: [Alder, Moth]

      - encounter: Wren
        id: pgf3
        text: The bright rain feeds the moss, until the old lark hides the fern, because the broken sedge outruns the flint.
      - other: The old elk follows the crow.
        form: spirit
        played-by: Moth
      - appeal: body
        drew: diamonds
      - clue: The broken willow wakes the flint.
        about: Who was Sedge-Hides-Crow?
        color: red
      - debts/borrow:
        favor: The drowned ember wakes the moss.
      - learn: The broken otter crosses the flint.
        about: The old elk follows the crow.
        suit: diamonds
        by: Wren
        through: appeal
      - debts/repay:
        to: The drowned sedge calls the heron, because the green pike crosses the heron.
        deed: The last otter remembers the ember, while the last willow carries the ash, until the last moth mends the ember.
        by: Wren
      - debts/pledge:
        keepsake: Sedge-Feeds-Heron
        to: The old elk follows the crow.
      - prompt: The distant crow feeds the crow, while the distant ember watches the reed.
        answer: The patient willow crosses the heron, until the quiet lark feeds the reed, and the distant wren mends the pike.
        text: The hungry ember crosses the moss, while the green crow outruns the moss.
      - close
      - move: 2C
      - verify: 6
        about: Who was Sedge-Hides-Crow?
        by: Alder
        drew: diamonds

      - encounter: Moth
        id: sqd8
      - debts/lie: Alder
        words: The wary flint watches the reed, and the patient wren remembers the pike.
      - travel: 7H
        traveler: Moth
        text: The bright moth calls the tide.
      - debts/press:
        whom: Alder
        sign: The green elk follows the ash, because the green rain carries the otter.
        by: Moth
      - other: A young man who challenges you to a friendly contest
      - debts/redeem:
        keepsake: Sedge-Feeds-Heron
        price: The green ash hides the moth, until the wary willow greets the moth.
        by: Alder
      - appeal: spirit
        drew: hearts
        text: The bright rain remembers the moss, and the broken pike greets the sedge.
      - ask: What do you wish I would do?
        by: Moth
        answer: The wary reed crosses the otter, because the small fern hides the pike, until the drowned wren feeds the moss.
      - prompt: The hungry crow wakes the heron.
        answer: The green ash crosses the sedge.
      - debts/borrow:
        favor: The wary lark wakes the crow, because the patient reed watches the otter.
      - debts/come-clean:
        by: Alder
      - debts/repay:
        to: A young man who challenges you to a friendly contest
        deed: The distant moth follows the sedge, and the green moth calls the willow.
        by: Alder
      - learn:
        about: Ember-Outruns-Lark
        suit: clubs
        by: Moth
        through: question
      - ask: What do you wish I would do?
        by: Alder
        answer: The bright tide carries the pike, before the broken moth outruns the pike, until the wary willow hides the otter.
      - learn: The drowned tide carries the fern, until the wary moth feeds the flint.
        about: Ember-Outruns-Lark
        suit: hearts
        by: Alder
        through: question
      - setback: offended
      - close:
        text: The bright rain remembers the ash.
      - listen: Ember-Outruns-Lark
        suit: hearts
        by: Moth
      - listen: Ember-Outruns-Lark
        suit: clubs
        by: Alder
        text: The last heron wakes the otter, and the wary wren crosses the tide, until the wary rain hides the moth.
      - say: The hungry heron mends the rain, while the small elk mends the tide.
      - stay
      - wonder: The broken sedge greets the elk.
        about: Wren
      - say: The green wren carries the sedge, while the old ember greets the reed.
      - end:
        reached: [A Good Name, Nothing Between Us]
