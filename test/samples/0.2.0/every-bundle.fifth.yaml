# Fiction, played by bots.
# A later playtest replaces this file, unless you change it. Checksum: d5f657cab0f0
fifth: 1
title: The Saga of Ember-Carries-Heron
seed: every-bundle-1
uses: [packed.fifth-bundle.yaml]
players: [North, East, South]

family:
  bundles: [knowledge, endeavors, hunt, mystery, journey, crisis]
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
  - title: The old willow follows the pike, before the broken moth mends the wren.
    id: sp4k8
    rounds: 2
    cast: [Alder, Wren, Moth]
    play:
      - call: 8C
        text: The broken tide calls the moss, before the patient tide calls the pike, while the quiet flint crosses the moss.
      - recall: The green otter crosses the elk.
        about: Ash-Remembers-Rain
        suit: clubs
        by: Alder
      - recall: The broken moth crosses the crow, while the bright willow crosses the willow.
        about: Pike-Follows-Flint
        suit: clubs
        by: Wren
      - call: 5H
      - recall: The old sedge watches the ember.
        about: Alder
        suit: clubs
        by: Moth
      - recall: The distant sedge follows the otter, and the hungry tide greets the lark.
        about: Alder
        suit: hearts
        by: Moth
      - draw: 9C
      - need: hearts
        text: The old otter greets the fern, before the small ember carries the heron, while the broken sedge greets the flint.
      - recall: The patient rain greets the sedge, and the last moss remembers the elk.
        about: Alder
        suit: diamonds
        by: Moth
      - begin: Moth
        at: 5H
        text: The bright fern feeds the elk, because the bright reed watches the elk, until the hungry ash calls the tide.
      - begin: Alder
        at: 5H
      - recall: The hungry flint wakes the sedge.
        about: Pike-Follows-Flint
        suit: hearts
        by: Wren
      - begin: Wren
        at: 5H

      - encounter: Wren
        id: rt84
        text: The broken otter carries the crow, before the small ember wakes the moth, while the distant lark crosses the elk.
      - describe: The broken ash calls the wren.
      - other: The small sedge mends the ash.
        form: animal
        played-by: Moth
      - appeal: body
        drew: clubs
        confession: true
      - mystery: Who was Tide-Greets-Otter?
      - setback: lost
        text: The quiet pike watches the sedge.
      - seasons/harvest:
        by: Moth
      - dangerous
      - pay: Moth
      - very: dangerous
      - difficult:
        text: The hungry wren greets the sedge, until the drowned crow hides the fern, because the last crow hides the tide.
      - very: difficult
        text: The distant crow watches the flint, because the green willow follows the lark, before the green ash wakes the moth.
      - pay: Alder
        text: The last wren hides the moss.
      - pay: Wren
      - learn: The last ember outruns the otter, while the patient pike remembers the reed.
        about: The small sedge mends the ash.
        suit: clubs
        by: Wren
        through: story
      - gather: Wren
        take: 1
      - pay: Moth
      - ask: What do you deserve?
        by: Wren
        custom: Cut and Choose
        answer: The wary wren hides the rain, and the distant otter feeds the reed.
      - say: The small otter remembers the fern, while the wary lark hides the moss.
      - close:
        text: The patient willow hides the moth, while the drowned elk carries the lark.
      - learn: The last pike calls the lark.
        about: The small sedge mends the ash.
        suit: hearts
        by: Wren
        through: question
      - move: 4C
        with: [Alder, Moth]
        text: The hungry moth remembers the heron, and the distant fern carries the rain, until the wary moth outruns the ember.
      - recall: The quiet lark watches the fern.
        about: Alder
        suit: spades
        by: Moth

      - encounter: Moth
        id: qksd
        text: The bright heron greets the fern, because the quiet moss mends the lark, while the hungry ember outruns the reed.
      - other: Alder
        ruled-out: [clubs]
      - describe: The hungry fern watches the flint, because the broken willow watches the wren.
      - difficult
      - seasons/harvest:
        by: Wren
      - pay: Alder
      - appeal: heart
        drew: hearts
      - clue: The quiet ash mends the flint.
        about: Who was Tide-Greets-Otter?
        color: red
      - difficult:
        text: The old rain greets the elk, because the distant wren watches the lark, and the last elk wakes the pike.
      - gather: Moth
        take: 1
        text: The broken heron wakes the moth, because the patient reed remembers the flint.
      - learn: The distant reed follows the heron.
        about: Alder
        suit: hearts
        by: Moth
        through: appeal
      - pay: Wren
      - close
      - verify: 1
        about: Who was Tide-Greets-Otter?
        by: Moth
        drew: clubs
      - endeavor: The Making of Otter-Crosses-Flint
        scale: massive
        labor:
          clubs: 3
          hearts: 1
          diamonds: 2
          spades: 3
      - move: 6D
        with: [Alder, Wren]
        text: The quiet reed wakes the wren.

      - encounter: Alder
        id: xmfk
      - other: Moth
      - describe: The wary flint greets the moth.
      - seasons/harvest:
        by: Wren
      - gather: Wren
        take: 2
        offering: true
        text: The distant reed feeds the crow, and the bright tide greets the moss, because the old heron feeds the reed.
      - appeal: mind
        drew: hearts
        text: The broken elk wakes the willow, while the small sedge follows the heron, and the last moss greets the elk.
      - setback: tasked
        text: The bright lark crosses the lark, because the wary crow mends the reed, before the bright fern mends the pike.
      - ask: What do they think of you?
        by: Alder
        custom: Backwards Day
        answer: The drowned lark crosses the heron, until the small otter greets the reed, and the drowned elk feeds the ember.
      - learn: The drowned fern outruns the fern.
        about: Moth
        suit: clubs
        by: Alder
        through: question
      - ask: What sustains you?
        by: Alder
        answer: The old tide follows the moth, and the quiet flint outruns the willow.
      - learn: The patient fern outruns the elk, until the wary moth remembers the tide.
        about: Moth
        suit: hearts
        by: Alder
        through: question
      - listen: Moth
        suit: hearts
        by: Wren
      - close
      - move: 9C
        with: [Wren, Moth]

      - encounter: Wren
        id: z9c9
      - work: The Making of Otter-Crosses-Flint
      - describe: The last ash mends the ember.
      - other: Moth
        text: The quiet fern remembers the crow, before the wary pike greets the ember, and the broken wren greets the ash.
      - gather: Wren
        take: 4
        text: The broken reed watches the heron, because the quiet tide remembers the pike.
      - appeal: body
        drew: diamonds
        text: The old wren carries the rain, until the broken wren remembers the crow.
      - clue: The small heron follows the tide, while the broken ember remembers the reed.
        about: Who was Tide-Greets-Otter?
        color: black
      - confess:
        text: The bright crow mends the wren, before the quiet otter hides the heron.
      - close
      - move: 5H
        with: [Alder, Moth]
      - verify: 2
        about: Who was Tide-Greets-Otter?
        by: Moth
        drew: diamonds

      - encounter: Moth
        id: tkb6
      - work: The Making of Otter-Crosses-Flint
      - other: The hungry flint calls the moss.
        form: place
        played-by: Alder
      - gather: Alder
        take: 4
        text: The green otter outruns the rain, because the broken elk calls the flint.
      - seasons/harvest:
        by: Wren
      - gather: Wren
        take: 1
      - close
      - move: 8C
        with: [Alder, Wren]
      - journey: The Land of Wren-Calls-Heron
        days: 4
        pace: hard
        party: [Alder, Moth]
        bring: [Elk-Watches-Lark]

      - encounter: Alder
        id: cdv7
      - travel: 2D
        traveler: Alder
        text: The distant flint greets the reed, because the small sedge calls the crow.
      - other: The small ash feeds the tide, and the last heron greets the pike.
        form: human
        played-by: Moth
      - seasons/harvest:
        by: Alder
      - appeal: spirit
        drew: clubs
      - clue:
        about: Who was Tide-Greets-Otter?
        color: black
      - learn: The drowned fern watches the wren.
        about: The small ash feeds the tide, and the last heron greets the pike.
        suit: clubs
        by: Alder
        through: appeal
      - close
      - verify: 3
        about: Who was Tide-Greets-Otter?
        by: Wren
        drew: clubs
      - stay
      - name: 4C
        as: Tide-Watches-Moss
      - met: The old otter greets the fern, before the small ember carries the heron, while the broken sedge greets the flint.
      - end:
        reached: [Welcome to the Fifth World, Getting Things Done, The Hunt Begins, The Plot Thickens, Wanderlust, Full Stores]
        text: The wary moth mends the willow, until the hungry rain hides the heron, and the wary flint watches the crow.

  - title: The drowned fern carries the wren, until the drowned elk wakes the moss.
    id: m2422
    rounds: 2
    cast: [Alder, Moth, Wren]
    play:
      - draw: 6D
      - draw: 2D
      - recall: The wary fern calls the ash, because the distant flint outruns the otter.
        about: Moth
        suit: clubs
        by: Wren
        text: The hungry rain greets the crow, because the drowned flint calls the wren, while the wary otter mends the otter.
      - call: 8C
      - need: clubs
      - recall: The drowned ash mends the otter.
        about: Moth
        suit: diamonds
        by: Wren
      - begin: Wren
        at: 6D
        text: The broken ember remembers the elk, before the broken flint crosses the rain, while the quiet rain watches the wren.
      - recall: The small fern feeds the pike.
        about: The small ash feeds the tide, and the last heron greets the pike.
        suit: hearts
        by: Alder

      - encounter: Wren
        id: hx6r
        text: The last reed watches the willow.
      - work: The Making of Otter-Crosses-Flint
      - other:
        form: animal
        played-by: Moth
      - describe: The quiet flint outruns the moss.
      - say: The green crow mends the rain.
      - appeal: heart
        drew: hearts
        text: The patient otter remembers the heron.
      - dangerous:
        text: The old elk watches the sedge.
      - clue: The wary ember greets the elk, until the bright rain remembers the fern.
        about: Who was Tide-Greets-Otter?
        color: black
      - seasons/harvest:
        by: Wren
      - pay: Wren
      - gather: Wren
        take: 1
      - close:
        text: The wary moss hides the wren, while the distant pike mends the otter, and the wary otter mends the crow.
      - move: 8C
      - verify: 4
        about: Who was Tide-Greets-Otter?
        by: Wren
        drew: hearts
      - say: The wary sedge watches the moss.

      - encounter: Alder
        id: wjsw
        text: The patient moss mends the sedge, and the quiet elk follows the lark.
      - travel: 9H
        traveler: Alder
      - difficult
      - other: The quiet pike mends the flint.
        form: human
        played-by: Wren
      - pay: Alder
      - close
      - native: 7C
        as: Wren-Crosses-Tide
      - stay:
        text: The broken moss follows the ember, and the last sedge remembers the wren.
      - prompt: The old flint mends the crow.
        answer: The green elk outruns the moss, because the drowned crow feeds the fern.

      - encounter: Moth
        id: jj64
        text: The old crow watches the sedge.
      - travel: 5C
        traveler: Moth
        text: The drowned ash remembers the rain, while the patient moth remembers the fern, until the drowned otter remembers the pike.
      - travel: 9D
        traveler: Moth
      - seasons/harvest:
        by: Alder
      - difficult:
        text: The wary tide remembers the moth.
      - pay: Alder
      - other: A majestic creature
        text: The small willow remembers the heron, while the wary sedge wakes the heron, and the drowned heron greets the rain.
      - very: difficult
        text: The distant crow remembers the fern.
      - pay: Alder
      - cover: Moth
        for: Alder
      - appeal: mind
        drew: hearts
        text: The green flint remembers the moth, while the patient pike feeds the elk.
      - ask: Where do your loyalties lie?
        by: Moth
        custom: The Long Whistle
        answer: The drowned willow outruns the flint, until the green rain carries the fern, before the wary crow follows the moth.
      - setback: lost
      - close
      - prompt: The patient tide watches the rain, because the bright moth greets the flint.
        answer: The quiet moth greets the moth.
      - learn: The patient ember hides the sedge.
        about: A majestic creature
        suit: clubs
        by: Moth
        through: question
      - listen: A majestic creature
        suit: clubs
        by: Alder
      - stay
      - prompt:
        answer: The drowned fern watches the rain, while the wary rain remembers the ember.

      - encounter: Wren
        id: mgzh
      - work: The Making of Otter-Crosses-Flint
        text: The last otter mends the elk, because the wary moth greets the crow.
      - other: The green flint hides the willow, while the quiet tide outruns the crow.
        card: JC
        form: human
        played-by: Moth
      - describe: The broken tide hides the tide.
      - seasons/harvest:
        by: Wren
      - gather: Wren
        take: 3
      - ask: Where do your loyalties lie?
        by: Wren
        answer: The quiet moss follows the pike, while the drowned fern mends the rain, and the broken sedge calls the flint.
      - appeal: body
        drew: spades
      - setback: imperiled
        text: The patient reed mends the reed, and the last ash crosses the moss.
      - learn: The quiet ember carries the tide.
        about: The green flint hides the willow, while the quiet tide outruns the crow.
        suit: clubs
        by: Wren
        through: question
      - pay: Wren
      - prompt: The bright lark outruns the elk, and the small ash remembers the moth.
        answer: The quiet elk hides the fern.
      - very: dangerous
        text: The last elk wakes the ash, because the quiet heron outruns the wren, before the small pike hides the crow.
      - gamble: red
        drew: clubs
      - pay: Wren
      - gamble: black
        drew: clubs
      - close
      - move: 4C
        bring: ["The green flint hides the willow, while the quiet tide outruns the crow."]
        text: The wary pike crosses the crow.

      - encounter: Alder
        id: qcfv
        text: The quiet lark mends the ember, before the wary pike calls the sedge.
      - travel: AH
        traveler: Moth
      - other: Moth
      - appeal: heart
        drew: hearts
      - clue: The wary tide watches the sedge.
        about: Who was Tide-Greets-Otter?
        color: black
      - learn: The wary flint greets the elk.
        about: Moth
        suit: hearts
        by: Alder
        through: appeal
      - prompt: The distant reed remembers the ash, and the small moth follows the tide.
        answer: The hungry pike calls the rain, and the wary moth feeds the pike, before the old ember calls the moss.
      - seasons/harvest:
        by: Moth
        text: The drowned flint calls the rain, until the distant moss calls the rain.
      - close
      - stay
      - journey: home
        days: 4
        pace: hard
        party: [Alder, Moth]
        text: The last sedge calls the tide, until the patient moth watches the crow, because the distant ash outruns the wren.
      - verify: 5
        about: Who was Tide-Greets-Otter?
        by: Wren
        drew: hearts
        text: The broken otter hides the elk, until the small ember carries the ash, while the green crow greets the heron.

      - encounter: Moth
        id: w8hw
      - rest: 7D
      - other: Intense heat
        text: The small ash watches the otter.
      - difficult
      - say: The green elk watches the moth, because the broken flint outruns the reed.
      - say: The broken crow remembers the crow, while the last moss outruns the ash.
      - prompt: The small rain follows the moss.
        answer: The old heron calls the lark, while the old lark watches the rain.
      - very: difficult
      - dangerous
      - difficult:
        text: The patient ash mends the otter, and the green ash mends the fern, before the quiet sedge watches the crow.
      - say: The drowned flint remembers the reed.
      - relent:
        text: The broken otter calls the ash, until the quiet heron crosses the heron, because the hungry wren hides the pike.
      - very: difficult
        text: The small flint follows the heron, because the small ash crosses the flint, while the quiet pike watches the fern.
      - say: The bright ash carries the wren, until the patient elk hides the heron.
      - recall: The hungry elk mends the ember, while the quiet heron greets the ash.
        about: A majestic creature
        suit: hearts
        by: Alder
      - relent
      - appeal: body
        drew: diamonds
      - divide:
          Alder: 4
          Moth: 3
      - clue: The hungry sedge carries the wren, because the last willow watches the heron.
        about: Who was Tide-Greets-Otter?
        color: black
      - close
      - verify: 6
        about: Who was Tide-Greets-Otter?
        by: Wren
        drew: hearts
        text: The old wren crosses the crow.
      - prompt: The broken otter calls the moth.
        answer: The wary wren mends the rain, and the old fern greets the moss, until the broken rain mends the elk.
      - stay
      - met: clubs
      - wonder: The drowned moss calls the moss.
        about: Wren
      - wonder: The quiet crow calls the flint.
        about: Wren
      - smokehouse/adjust: racks
        to: "0"
      - name: 2D
        as: Reed-Watches-Moss
      - wonder: The quiet willow mends the ember.
        about: Wren
      - wonder: The old heron wakes the sedge, until the last sedge hides the rain.
        about: Wren
      - wonder: The small moss hides the ash.
        about: Moth
      - say: The green pike follows the crow.
      - say: The hungry ember remembers the elk.
      - end:
        text: The quiet sedge feeds the reed, because the distant ember remembers the willow.
      - recall: The quiet fern remembers the crow, until the small heron wakes the fern.
        about: A majestic creature
        suit: hearts
        by: Moth
      - recall: The hungry heron greets the moss, and the wary pike hides the crow.
        about: A majestic creature
        suit: diamonds
        by: Alder

  - title: The bright moss wakes the crow.
    id: dxws2
    rounds: 2
    cast: [Wren, Alder, Moth]
    play:
      - draw: 8C
      - recall: The old flint greets the wren, while the small ash calls the rain.
        about: A majestic creature
        suit: diamonds
        by: Moth
      - call: 4H
      - draw: 3C
      - recall: The distant wren outruns the moth.
        about: A majestic creature
        suit: spades
        by: Alder
      - need: clubs
      - begin: Wren
        at: home
        text: The broken rain greets the moth, until the last flint watches the lark.

      - encounter: Wren
        id: f8f6
        text: The green otter mends the flint, until the drowned tide mends the elk, and the distant lark watches the heron.
      - other: The old fern wakes the otter, before the quiet rain remembers the lark.
        card: KS
        form: human
        played-by: Moth
        text: The green willow remembers the otter, and the small pike outruns the wren.
      - appeal: mind
        drew: diamonds
      - setback: offended
      - difficult:
        text: The hungry reed calls the heron, and the wary reed hides the fern, before the wary tide feeds the ash.
      - pay: Wren
      - veto
      - close
      - move: 8C
        bring: ["The old fern wakes the otter, before the quiet rain remembers the lark."]

      - encounter: Alder
        id: qfgz
        text: The bright rain hides the wren.
      - travel: 7S
        traveler: Alder
      - travel: 6C
        traveler: Moth
        text: The green elk watches the rain, and the wary moss hides the fern.
      - travel: 3S
        traveler: Alder
      - travel: 10D
        traveler: Moth
      - other: A territorial beast
        text: The bright lark outruns the moss.
      - seasons/harvest:
        by: Alder
      - cover: Alder
        for: Moth
      - ask: What kind of pollution taints you?
        by: Alder
        custom: Spring Keeping
      - learn: The small fern calls the heron.
        about: Reed-Watches-Moss
        suit: clubs
        by: Alder
        through: question
      - appeal: body
        drew: diamonds
      - clue: The bright wren hides the willow.
        about: Who was Tide-Greets-Otter?
        color: black
      - close
      - verify: 7
        about: Who was Tide-Greets-Otter?
        by: Wren
        drew: hearts
      - learn: The last fern remembers the reed, before the bright flint crosses the lark.
        about: A territorial beast
        suit: diamonds
        by: Alder
        through: appeal
      - stay

      - encounter: Moth
        id: zvbp
      - travel: 9H
        traveler: Moth
        text: The green crow wakes the lark, because the hungry willow wakes the pike, until the last tide carries the lark.
      - seasons/harvest:
        by: Alder
      - other: A traveling bard
      - cover: Moth
        for: Alder
      - cover: Moth
        for: Alder
      - appeal: mind
        drew: diamonds
      - setback: strained
      - say: The wary willow carries the heron, and the wary rain outruns the ash.
      - ask: What kind of pollution taints you?
        by: Moth
        custom: Smoke Greeting
        answer: The hungry moss calls the moth, and the small sedge remembers the willow.
      - close
      - learn: The small lark carries the willow.
        about: A traveling bard
        suit: clubs
        by: Moth
        through: question
      - say: The green moss outruns the wren.
      - stay

      - encounter: Wren
        id: cshj
      - other: The bright wren wakes the reed.
        card: KH
        form: human
        played-by: Moth
      - appeal: heart
        drew: hearts
      - clue: The green wren watches the willow, because the hungry ash carries the rain.
        about: Who was Tide-Greets-Otter?
        color: red
      - prompt: The drowned moss watches the crow.
        answer: The green rain greets the reed.
      - seasons/harvest:
        by: Wren
      - describe: The wary lark watches the ember.
      - learn: The broken lark remembers the moth.
        about: The bright wren wakes the reed.
        suit: hearts
        by: Wren
        through: appeal
      - gather: Wren
        take: 3
      - close
      - move: 5H
        text: The hungry moss follows the tide, while the bright ember watches the wren, until the wary tide calls the fern.

      - encounter: Alder
        id: kqg9
        text: The drowned heron follows the lark, until the distant heron outruns the elk, because the green elk hides the moss.
      - difficult:
        text: The small elk wakes the otter.
      - rest: 5C
      - divide:
          Alder: 3
          Moth: 2
      - travel: AH
        traveler: Alder
        text: The wary ash carries the ember, because the wary crow calls the flint, because the old rain calls the flint.
      - other: The distant lark hides the fern.
        form: spirit
        played-by: Moth
      - very: difficult
      - pay: Moth
      - offer: Cut and Choose
        by: Moth
        text: The old wren hides the moss.
      - pay: Alder
      - close:
        text: The small moss greets the fern, before the quiet ash follows the pike, before the old otter remembers the reed.
      - move: 3C
        with: [Moth]
        bring: [Elk-Watches-Lark]
      - verify: 8
        about: Who was Tide-Greets-Otter?
        by: Moth
        drew: clubs

      - encounter: Moth
        id: fspt
      - work: The Making of Otter-Crosses-Flint
        text: The drowned ash mends the fern, while the last ash wakes the lark, and the hungry fern calls the rain.
      - other: Elk-Watches-Lark
      - describe: The last otter carries the reed.
      - gather: Moth
        take: 5
        text: The wary moss outruns the lark.
      - seasons/harvest:
        by: Moth
      - gather: Alder
        take: 1
      - ask: How do you really feel?
        by: Moth
        answer: The broken heron wakes the wren, because the quiet ash greets the willow.
        text: The distant fern crosses the reed, and the patient otter calls the otter, before the patient reed hides the wren.
      - difficult
      - pay: Alder
        text: The patient tide wakes the elk.
      - learn: The broken fern crosses the flint.
        about: Reed-Watches-Moss
        suit: clubs
        by: Moth
        through: question
      - appeal: spirit
        drew: clubs
      - say: The bright lark greets the tide, before the patient otter wakes the flint.
      - learn: The quiet crow remembers the heron.
        about: Elk-Watches-Lark
        suit: clubs
        by: Moth
        through: appeal
      - clue: The drowned elk wakes the willow, before the drowned lark outruns the ember.
        about: Who was Tide-Greets-Otter?
        color: black
      - close:
        text: The bright wren greets the moss.
      - stay
      - say: The quiet wren follows the lark.
      - name: 3C
        as: Elk-Mends-Otter
      - wonder: The bright flint watches the crow.
        about: Wren
      - met: clubs
      - say: The distant tide mends the ash.
      - wonder: The bright heron feeds the otter.
        about: Wren
      - recall:
        about: A territorial beast
        suit: clubs
        by: Alder
      - say: The old ash crosses the elk.
      - recall: The wary moth greets the willow, until the patient rain mends the wren.
        about: Elk-Watches-Lark
        suit: hearts
        by: Moth
      - wonder: The patient fern crosses the ash.
        about: Moth
      - wonder: The hungry flint mends the flint, while the hungry rain follows the reed.
        about: Moth
        text: The wary ash hides the ember, until the broken flint wakes the fern.
      - prompt: The green fern crosses the moss, while the broken sedge outruns the moth.
        answer: The broken sedge crosses the lark, and the old fern watches the moss, before the quiet moth remembers the rain.
      - say: The small moth remembers the rain.
      - end
