# Fiction, played by bots.
fifth: 1
title: The Saga of Lark-Remembers-Flint
seed: playtest-9
players: [North, East, South, West, Hearth]

family:
  name: Wren-Greets-Pike
  customs:
    Ash-Hides-Rain:
      value: purity
      ancestor: Reed-Watches-Flint
      era: 1
    Pike-Outruns-Fern:
      value: honor
      ancestor: Ember-Follows-Sedge
      era: 1
    Ash-Outruns-Wren:
      value: compassion
      ancestor: Wren-Outruns-Willow
      era: 2
    Elk-Remembers-Tide:
      value: fairness
      ancestor: Elk-Wakes-Elk
      era: 2
    Moth-Crosses-Heron:
      value: loyalty
      ancestor: Ember-Hides-Pike
      era: 3
    Otter-Outruns-Moth:
      value: purity
      ancestor: Sedge-Feeds-Flint
      era: 3
    Ember-Crosses-Crow:
      value: loyalty
      ancestor: Pike-Follows-Sedge
      era: 4
    Crow-Follows-Flint:
      value: compassion
      ancestor: Flint-Hides-Lark
      era: 4
  places:
    5S:
      name: Crow-Hides-Lark
      ancestor: Otter-Outruns-Tide
    7S:
      name: Elk-Greets-Crow
      ancestor: Lark-Follows-Pike
    2D:
      name: Rain-Crosses-Wren
      ancestor: Ember-Carries-Moth
    4C:
      name: Lark-Carries-Moss
      ancestor: Otter-Feeds-Elk

characters:
  Willow-Mends-Moth:
    player: North
    pronouns: he/him
    card: KD
    age: 7
    custom: Ember-Crosses-Crow
    stance: subvert
    value: compassion
    look: The broken crow watches the sedge.
  Elk-Greets-Reed:
    player: East
    pronouns: they/them
    card: KS
    age: 7
    custom: Ash-Outruns-Wren
    stance: embody
    value: compassion
    look: The quiet willow crosses the tide, and the old wren watches the wren, because the patient otter remembers the ash.
  Elk-Remembers-Otter:
    player: South
    pronouns: she/her
    card: JD
    age: 7
    custom: Elk-Remembers-Tide
    stance: rebel
    value: purity
    look: The distant fern outruns the lark, until the small ash watches the flint, and the green flint remembers the crow.
  Sedge-Wakes-Pike:
    player: West
    pronouns: she/her
    card: QC
    age: 5
    custom: Ash-Hides-Rain
    stance: subvert
    value: honor
    look: The old sedge hides the otter, before the hungry pike calls the pike, before the patient tide crosses the reed.
  Moth-Greets-Rain:
    player: Hearth
    pronouns: they/them
    card: JS
    age: 8
    custom: Ash-Outruns-Wren
    stance: subvert
    value: purity
    look: The distant crow watches the wren, and the broken flint hides the crow.
  Pike-Wakes-Pike:
    player: East
    pronouns: he/him
    card: JC
    age: 2
    custom: Ash-Hides-Rain
    stance: aspire
    value: purity
    look: The last lark hides the heron, until the quiet reed feeds the flint, while the wary elk watches the pike.
  Ash-Watches-Reed:
    player: South
    pronouns: she/her
    card: KC
    age: 1
    custom: Moth-Crosses-Heron
    stance: rebel
    value: compassion
    look: The hungry sedge wakes the heron.
  Pike-Follows-Sedge:
    player: North
    pronouns: she/her
    card: KH
    age: 1
    custom: Moth-Crosses-Heron
    stance: aspire
    value: loyalty
    look: The bright crow feeds the pike, while the small pike greets the flint, until the old flint calls the moss.
  Crow-Feeds-Elk:
    player: North
    pronouns: he/him
    card: QH
    age: 5
    custom: Ash-Hides-Rain
    stance: subvert
    value: compassion
    look: The quiet heron feeds the heron, before the patient flint crosses the crow, before the wary sedge calls the wren.
  Moth-Mends-Otter:
    player: South
    pronouns: they/them
    card: QD
    age: 1
    custom: Crow-Follows-Flint
    stance: aspire
    value: compassion
    look: The last moth carries the ember, before the quiet tide watches the sedge, because the wary crow hides the heron.
  Pike-Watches-Moss:
    player: West
    pronouns: she/her
    card: JH
    age: 5
    custom: Ash-Hides-Rain
    stance: aspire
    value: purity
    look: The last reed hides the wren, because the quiet rain mends the willow, because the drowned elk follows the wren.

creation:
  - settle: urban
    players: [North, East, South, West, Hearth]
  - push: hold
    by: North
    reason: The small fern watches the reed, while the hungry willow hides the heron.
  - push: hold
    by: East
    reason: The broken lark feeds the moss.
  - veto: last
  - push: left
    by: East
    reason: The hungry moss carries the pike, until the patient otter outruns the reed.
  - push: right
    by: South
    reason: The distant crow outruns the ash, because the wary elk crosses the lark, because the bright willow feeds the wren.
  - push: left
    by: West
    reason: The last lark calls the rain, and the last heron follows the rain, and the green otter wakes the rain.
  - push: right
    by: Hearth
    reason: The patient ash crosses the reed, and the wary heron remembers the pike, until the small flint mends the otter.
  - adopt: Ash-Hides-Rain
  - adopt: Pike-Outruns-Fern
  - explore: 5S
  - discover: Crow-Hides-Lark
  - push: hold
    by: North
    reason: The green rain greets the moss.
  - push: right
    by: East
    reason: The bright ash follows the rain, and the last lark calls the moth.
  - push: left
    by: South
    reason: The bright reed calls the pike, because the quiet sedge carries the heron.
  - push: right
    by: West
    reason: The drowned reed watches the sedge.
  - push: left
    by: Hearth
    reason: The old rain calls the fern, because the patient pike greets the heron, while the old moss hides the otter.
  - adopt: Ash-Outruns-Wren
  - adopt: Elk-Remembers-Tide
  - explore: 7S
  - prompt: The green moss mends the heron, until the old pike wakes the crow.
    answer: The quiet fern watches the otter, and the patient lark hides the otter.
  - discover: Elk-Greets-Crow
  - push: left
    by: North
    reason: The green lark outruns the ember.
  - push: right
    by: East
    reason: The green lark mends the sedge, before the hungry willow outruns the crow.
  - push: left
    by: South
    reason: The quiet fern mends the flint, because the distant tide carries the wren.
  - push: right
    by: West
    reason: The hungry reed greets the ember.
  - push: hold
    by: Hearth
    reason: The wary otter outruns the reed.
  - adopt: Moth-Crosses-Heron
  - adopt: Otter-Outruns-Moth
  - explore: 2D
    text: The hungry rain follows the lark, before the distant ash watches the rain.
  - discover: Rain-Crosses-Wren
  - push: right
    by: North
    reason: The hungry wren outruns the wren, because the wary flint wakes the otter.
  - push: left
    by: East
    reason: The distant otter crosses the otter.
  - push: right
    by: South
    reason: The bright ash mends the moss, and the green elk calls the moss, and the last moss calls the ash.
  - say: The small moth crosses the fern, while the broken willow outruns the flint.
  - push: right
    by: West
    reason: The last pike hides the heron, because the quiet ember greets the sedge.
  - push: right
    by: Hearth
    reason: The small ember hides the rain, because the distant wren calls the sedge.
  - adopt: Ember-Crosses-Crow
  - adopt: Crow-Follows-Flint
  - explore: 9S
  - explore: 2H
    text: The small tide mends the moss, because the broken fern mends the heron.
  - explore: 4C
  - discover: Lark-Carries-Moss
  - introduce: Willow-Mends-Moth
    question: Which secret society do you belong to?

games:
  - title: The broken crow watches the moth, until the distant wren crosses the pike.
    id: j86sd
    rounds: 2
    cast: [Willow-Mends-Moth, Moth-Greets-Rain, Sedge-Wakes-Pike, Elk-Remembers-Otter, Elk-Greets-Reed]
    play:
      - draw: 9S
        text: The hungry fern calls the pike.
      - draw: 6H
      - draw: 5D
        text: The wary tide outruns the ember.
      - draw: 7H
      - draw: 3D
      - need: diamonds
      - begin: Elk-Greets-Reed
        at: 9S
      - begin: Sedge-Wakes-Pike
        at: 9S
      - begin: Elk-Remembers-Otter
        at: 9S
      - begin: Moth-Greets-Rain
        at: 5D
        text: The drowned flint follows the moss, and the last sedge greets the sedge, until the wary ash outruns the lark.
      - begin: Willow-Mends-Moth
        at: 5D

      - encounter: Sedge-Wakes-Pike
        id: dpgs
      - describe: The bright reed mends the wren.
        text: The old ember carries the flint, while the drowned pike crosses the flint, and the last crow carries the flint.
      - other: Elk-Greets-Reed
      - prompt: The green reed mends the pike.
        answer: The broken ember greets the reed, because the patient heron hides the otter, before the hungry reed crosses the wren.
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
        answer: The old pike follows the rain, and the small moth mends the elk.
      - ask: What do you intend to do?
        by: Sedge-Wakes-Pike
        answer: The wary flint hides the crow, while the last reed crosses the ash, because the patient reed mends the flint.
        text: The bright moth carries the reed, before the last ash calls the moss.
      - ask: What do they think of you?
        by: Sedge-Wakes-Pike
        answer: The drowned tide mends the ember.
      - close
      - move: 2D
        with: [Elk-Remembers-Otter, Elk-Greets-Reed]

      - encounter: Elk-Remembers-Otter
        id: p8qx
      - describe: The small fern greets the flint.
      - gather: Sedge-Wakes-Pike
        take: 2
      - other: The small ember carries the moss.
        form: spirit
        played-by: Elk-Greets-Reed
      - appeal: spirit
        drew: spades
      - pay: Sedge-Wakes-Pike
      - say: The bright elk follows the fern, before the drowned rain outruns the wren.
      - ask: What pains you?
        by: Elk-Remembers-Otter
        custom: Ash-Outruns-Wren
      - say: The drowned moss mends the moss, because the distant willow hides the heron.
      - close
      - stay

      - encounter: Elk-Greets-Reed
        id: vfrc
      - other: Sedge-Wakes-Pike
      - gather: Sedge-Wakes-Pike
        take: 2
        text: The last pike calls the ember.
      - say: The distant crow greets the elk.
      - ask: Where do your loyalties lie?
        by: Elk-Remembers-Otter
        custom: Ember-Crosses-Crow
        answer: The wary crow outruns the rain, before the bright crow hides the rain.
      - ask: What do they think of you?
        by: Sedge-Wakes-Pike
        answer: The hungry pike hides the flint, until the hungry moth greets the willow, until the green otter watches the tide.
      - ask: How do you really feel?
        by: Elk-Greets-Reed
        answer: The distant flint wakes the flint.
      - veto
      - dangerous:
        text: The last reed watches the crow.
      - pay: Elk-Remembers-Otter
      - dangerous
      - pay: Sedge-Wakes-Pike
      - appeal: mind
        drew: spades
      - confess
      - close
      - stay:
        text: The last heron follows the pike.

      - encounter: Willow-Mends-Moth
        id: w4gh
      - prompt: The last wren carries the fern, while the drowned sedge crosses the wren.
        answer: The patient elk mends the otter, while the patient pike carries the wren, until the broken crow crosses the ash.
      - describe: The distant heron outruns the crow, and the broken wren carries the heron.
      - other: The hungry moss follows the sedge, while the green moss mends the otter.
        form: human
        played-by: Elk-Remembers-Otter
      - close:
        text: The last elk remembers the wren.
      - say: The patient wren outruns the lark.
      - move: 4C
        with: [Moth-Greets-Rain]
        text: The drowned moss greets the moth, before the hungry wren greets the sedge.

      - encounter: Moth-Greets-Rain
        id: s2w7
      - say: The bright pike follows the ember.
      - describe: The broken elk calls the pike.
      - other: The bright ash carries the crow, before the patient pike watches the pike.
        card: JC
        form: animal
        played-by: Elk-Remembers-Otter
        text: The distant reed greets the crow.
      - dangerous
      - scar: Moth-Greets-Rain
      - dangerous:
        text: The patient pike hides the flint.
      - veto: last
      - close
      - move: 7H
        with: [Willow-Mends-Moth]

      - encounter: Sedge-Wakes-Pike
        id: x9rr
      - other: The green otter wakes the rain, because the patient wren calls the ash.
        form: spirit
        played-by: Elk-Greets-Reed
        text: The wary otter greets the wren, while the drowned heron carries the moss.
      - appeal: spirit
        drew: clubs
        text: The broken moth hides the pike.
      - close
      - move: 6C
        with: [Elk-Remembers-Otter, Elk-Greets-Reed]

      - encounter: Elk-Remembers-Otter
        id: dsvk
      - describe: The small ember calls the lark, because the broken moth calls the moss.
      - gather: Elk-Greets-Reed
        take: 1
      - other: Sedge-Wakes-Pike
      - say: The small fern feeds the tide, and the small lark wakes the moth.
      - appeal: mind
        drew: spades
        confession: true
      - ask: What do they think of you?
        by: Elk-Greets-Reed
        custom: Pike-Outruns-Fern
        answer: The old flint follows the willow.
        text: The bright pike mends the rain, before the broken flint carries the moss, because the bright moss mends the ash.
      - close
      - stay:
        text: The broken wren follows the lark.

      - encounter: Elk-Greets-Reed
        id: kthv
      - other: The patient ash crosses the moth.
        form: place
        played-by: Moth-Greets-Rain
      - appeal: heart
        drew: clubs
      - ask: What pains you?
        by: Elk-Remembers-Otter
        custom: Crow-Follows-Flint
        answer: The quiet sedge carries the moth, because the hungry pike mends the heron, while the green moss hides the moss.
      - setback: offended
      - close
      - move: home
        with: [Sedge-Wakes-Pike, Elk-Remembers-Otter]

      - encounter: Willow-Mends-Moth
        id: stbx
        text: The wary pike watches the elk, and the wary crow remembers the fern.
      - describe: The wary ash calls the otter, until the old heron crosses the lark.
      - other: Moth-Greets-Rain
      - appeal: spirit
        drew: spades
      - pay: Moth-Greets-Rain
      - close
      - stay:
        text: The broken fern carries the moth, before the green rain mends the reed, and the distant pike feeds the otter.

      - encounter: Moth-Greets-Rain
        id: jc37
        text: The green otter follows the ember.
      - prompt: The broken heron watches the wren, and the broken willow mends the flint.
        answer: The broken willow outruns the ember, until the drowned tide crosses the elk, because the broken ember outruns the crow.
      - other: The broken ember calls the moth, and the broken lark outruns the moss.
        card: QS
        form: human
        played-by: Willow-Mends-Moth
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The hungry lark hides the willow, until the wary sedge calls the ember, before the hungry willow follows the elk.
      - close
      - say: The green heron follows the lark.
      - stay:
        text: The quiet elk greets the crow.
      - name: 7H
        as: Rain-Follows-Pike
      - wonder: The broken reed outruns the tide.
        about: Elk-Greets-Reed
      - end:
        reached: [Welcome to the Fifth World, The Plot Thickens]
        text: The quiet willow carries the ash, because the hungry elk wakes the reed.

  - title: The bright ash hides the crow, because the broken tide follows the fern.
    id: stbkq
    rounds: 2
    cast: [Willow-Mends-Moth, Elk-Remembers-Otter, Elk-Greets-Reed, Moth-Greets-Rain, Sedge-Wakes-Pike]
    play:
      - mystery: Who was Elk-Mends-Fern?
      - recall: The old crow hides the rain.
        about: Rain-Follows-Pike
        suit: clubs
        by: Elk-Greets-Reed
      - recall: The patient otter follows the willow, before the quiet reed feeds the ash.
        about: Rain-Follows-Pike
        suit: clubs
        by: Sedge-Wakes-Pike
      - recall: The broken otter watches the crow, while the patient lark outruns the heron.
        about: Rain-Follows-Pike
        suit: hearts
        by: Elk-Greets-Reed
      - recall: The bright fern mends the lark.
        about: Rain-Follows-Pike
        suit: diamonds
        by: Elk-Greets-Reed
      - draw: 10S
      - call: 7H
      - draw: 10D
      - draw: 2H
        text: The distant rain outruns the tide.
      - recall: The wary elk feeds the ash, before the broken wren calls the ember.
        about: Pike-Feeds-Fern
        suit: clubs
        by: Moth-Greets-Rain
      - draw: 8C
      - need: spades
      - begin: Elk-Remembers-Otter
        at: 2H
        text: The last ember outruns the pike, and the patient crow calls the elk.
      - begin: Willow-Mends-Moth
        at: 2H
      - begin: Moth-Greets-Rain
        at: home
      - begin: Sedge-Wakes-Pike
        at: home
      - begin: Elk-Greets-Reed
        at: home

      - encounter: Sedge-Wakes-Pike
        id: fdf3
      - prompt: The small tide follows the fern.
        answer: The distant flint watches the willow, and the old moss outruns the ember, until the hungry elk wakes the rain.
      - prompt: The small ember follows the willow, while the bright pike carries the rain.
        answer: The old reed follows the pike.
      - other: The quiet wren follows the moss.
        form: animal
        played-by: Willow-Mends-Moth
        text: The bright willow wakes the sedge, while the drowned fern mends the elk, before the old elk wakes the sedge.
      - close
      - move: 7H
        with: [Elk-Greets-Reed, Moth-Greets-Rain]

      - encounter: Willow-Mends-Moth
        id: rvrw
        text: The quiet heron crosses the tide, because the drowned elk carries the flint.
      - describe: The quiet sedge feeds the heron, and the bright fern outruns the moth.
      - other:
        card: JC
        form: spirit
        played-by: Sedge-Wakes-Pike
        text: The broken ember feeds the flint, and the broken lark feeds the heron, because the bright tide mends the sedge.
      - ask: What do you intend to do?
        by: Willow-Mends-Moth
        answer: The wary wren outruns the moss.
      - veto
      - gather: Willow-Mends-Moth
        take: 1
      - prompt: The hungry elk feeds the wren.
        answer: The green otter watches the fern, while the broken moth watches the ash.
      - difficult
      - ask: What kind of pollution taints you?
        by: Willow-Mends-Moth
        custom: Ash-Hides-Rain
        answer: The wary heron greets the reed, and the broken lark carries the lark.
        text: The quiet tide wakes the moss, and the green wren follows the elk, until the green willow carries the crow.
      - pay: Willow-Mends-Moth
      - close
      - move: 5S
        with: [Elk-Remembers-Otter]

      - encounter: Elk-Remembers-Otter
        id: gtgp
      - describe: The hungry fern follows the lark.
      - other: Willow-Mends-Moth
      - appeal: body
        drew: diamonds
      - learn: The small moss feeds the moth, and the old moss carries the ember.
        about: Willow-Mends-Moth
        suit: diamonds
        by: Elk-Remembers-Otter
        through: appeal
      - clue: The small moss mends the ash, because the drowned fern hides the sedge.
        about: Who was Elk-Mends-Fern?
        color: red
      - close:
        text: The distant crow hides the moss, and the hungry rain hides the willow, before the wary moss greets the sedge.
      - move: 7H
        with: [Willow-Mends-Moth]
      - verify: 1
        about: Who was Elk-Mends-Fern?
        by: Moth-Greets-Rain
        drew: spades

      - encounter: Elk-Greets-Reed
        id: pck4
      - describe: The drowned moss remembers the heron.
      - other: The hungry reed follows the pike, and the last ash feeds the willow.
        card: QD
        form: animal
        played-by: Willow-Mends-Moth
      - close:
        text: The green moss watches the fern.
      - move: 2H
        with: [Willow-Mends-Moth, Elk-Remembers-Otter, Moth-Greets-Rain, Sedge-Wakes-Pike]

      - encounter: Moth-Greets-Rain
        id: fwr3
      - other: The distant heron mends the heron, while the drowned tide follows the moth.
        card: red joker
        form: place
        played-by: Elk-Remembers-Otter
        text: The old flint remembers the willow.
      - appeal: spirit
        drew: clubs
        text: The patient sedge outruns the moth, until the patient moth mends the otter.
      - clue: The distant flint greets the sedge, and the small sedge outruns the wren.
        about: Who was Elk-Mends-Fern?
        color: red
        text: The distant willow watches the crow, and the drowned otter watches the ash, because the bright wren crosses the fern.
      - close
      - verify: 2
        about: Who was Elk-Mends-Fern?
        by: Sedge-Wakes-Pike
        drew: hearts
      - learn: The small fern carries the sedge, because the bright tide outruns the lark.
        about: The distant heron mends the heron, while the drowned tide follows the moth.
        suit: clubs
        by: Moth-Greets-Rain
        through: appeal
      - move: 7S
        with: [Willow-Mends-Moth, Elk-Remembers-Otter, Elk-Greets-Reed, Sedge-Wakes-Pike]
        text: The green tide mends the pike, before the drowned reed mends the elk.

      - encounter: Sedge-Wakes-Pike
        id: bkrz
        text: The patient tide calls the elk.
      - other: Elk-Remembers-Otter
      - describe: The green wren greets the rain, because the broken crow mends the willow.
      - appeal: body
        drew: diamonds
        text: The patient rain outruns the crow, and the bright reed calls the ash, because the patient moss remembers the fern.
      - clue: The hungry willow wakes the moth, while the small moth carries the otter.
        about: Who was Elk-Mends-Fern?
        color: red
      - learn: The patient fern remembers the elk.
        about: Elk-Remembers-Otter
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: appeal
      - ask: How do you really feel?
        by: Willow-Mends-Moth
        answer: The hungry heron carries the moss.
        text: The green ember calls the flint, because the last moss hides the reed.
      - learn: The bright heron watches the fern.
        about: Rain-Follows-Pike
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - ask: Where do your loyalties lie?
        by: Sedge-Wakes-Pike
        custom: Moth-Crosses-Heron
        answer: The old crow hides the ember.
        text: The last wren crosses the pike.
      - dangerous
      - pay: Elk-Remembers-Otter
        text: The distant willow carries the sedge.
      - dangerous:
        text: The patient wren remembers the tide, and the drowned sedge greets the wren.
      - pay: Willow-Mends-Moth
      - learn: The drowned elk follows the ember, because the quiet lark outruns the lark.
        about: Elk-Remembers-Otter
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - close:
        text: The drowned reed crosses the flint.
      - verify: 3
        about: Who was Elk-Mends-Fern?
        by: Willow-Mends-Moth
        drew: diamonds
        text: The bright pike calls the willow.
      - move: 2H
        with: [Willow-Mends-Moth, Elk-Remembers-Otter, Elk-Greets-Reed, Moth-Greets-Rain]

      - encounter: Willow-Mends-Moth
        id: zcwt
      - other: The old heron carries the moth.
        form: animal
        played-by: Elk-Remembers-Otter
        text: The wary rain follows the ash, before the old moth feeds the wren, until the old sedge feeds the elk.
      - close
      - move: 10D
        with: [Elk-Remembers-Otter, Elk-Greets-Reed, Moth-Greets-Rain, Sedge-Wakes-Pike]
        text: The wary willow greets the fern.

      - encounter: Elk-Remembers-Otter
        id: wj34
      - other: The broken elk hides the rain.
        form: animal
        played-by: Moth-Greets-Rain
      - describe: The wary moss greets the pike.
      - difficult:
        text: The last ember wakes the ash, while the green otter outruns the pike.
      - very: difficult
      - pay: Moth-Greets-Rain
      - ask: What have I overlooked?
        by: Elk-Remembers-Otter
        answer: The green wren remembers the ember, while the green tide greets the heron.
      - pay: Elk-Greets-Reed
        text: The quiet heron carries the wren.
      - dangerous
      - learn: The quiet pike greets the flint, because the patient sedge carries the heron.
        about: The broken elk hides the rain.
        suit: clubs
        by: Elk-Remembers-Otter
        through: question
      - pay: Sedge-Wakes-Pike
        text: The patient fern outruns the rain.
      - appeal: spirit
        drew: clubs
      - close
      - move: 5S
        with: [Willow-Mends-Moth, Elk-Greets-Reed, Moth-Greets-Rain, Sedge-Wakes-Pike]

      - encounter: Elk-Greets-Reed
        id: gwwf
      - other: The broken ash greets the tide.
        form: animal
        played-by: Elk-Remembers-Otter
      - difficult
      - pay: Sedge-Wakes-Pike
      - appeal: mind
        drew: hearts
        text: The old otter calls the heron, until the distant heron remembers the sedge, before the hungry wren outruns the moth.
      - gather: Moth-Greets-Rain
        take: 2
        text: The quiet lark outruns the pike.
      - gather: Sedge-Wakes-Pike
        take: 4
      - setback: imperiled
      - very: dangerous
        text: The broken elk follows the elk, and the hungry elk follows the otter.
      - pay: Elk-Remembers-Otter
        text: The drowned sedge hides the ash.
      - pay: Moth-Greets-Rain
      - gather: Willow-Mends-Moth
        take: 5
      - gather: Elk-Remembers-Otter
        take: 3
        offering: true
      - say: The patient wren crosses the flint, before the small wren watches the reed.
      - close:
        text: The old willow mends the elk, until the wary otter follows the crow.
      - move: 10D
        with: [Willow-Mends-Moth, Elk-Remembers-Otter, Moth-Greets-Rain, Sedge-Wakes-Pike]

      - encounter: Moth-Greets-Rain
        id: hp8m
      - other: Sedge-Wakes-Pike
      - appeal: heart
        drew: clubs
      - setback: imperiled
      - pay: Elk-Remembers-Otter
      - close
      - move: home
        with: [Willow-Mends-Moth, Elk-Remembers-Otter, Elk-Greets-Reed, Sedge-Wakes-Pike]
      - name: 10D
        as: Flint-Remembers-Moth
        text: The small elk hides the ash, and the old flint remembers the crow.
      - wonder: The quiet wren hides the tide.
        about: Moth-Greets-Rain
      - met: spades
      - met: diamonds
      - end

  - title: The distant ash hides the fern, until the wary ember greets the reed.
    id: f4bj5
    rounds: 3
    cast: [Pike-Wakes-Pike, Ash-Watches-Reed, Sedge-Wakes-Pike, Willow-Mends-Moth, Moth-Greets-Rain]
    play:
      - call: 2D
      - draw: 4H
        text: The bright sedge crosses the sedge, until the hungry flint feeds the willow, while the bright rain outruns the willow.
      - draw: 9D
        text: The patient otter watches the ember, because the bright fern mends the tide.
      - draw: 10S
        text: The small fern calls the wren.
      - recall: The small tide watches the flint, before the old willow carries the sedge.
        about: Rain-Follows-Pike
        suit: hearts
        by: Willow-Mends-Moth
      - draw: 10D
        text: The green moth remembers the elk, until the small elk mends the reed.
      - recall: The small ember mends the reed, because the drowned otter mends the reed.
        about: Rain-Follows-Pike
        suit: diamonds
        by: Willow-Mends-Moth
      - recall: The patient tide feeds the ember.
        about: Flint-Remembers-Moth
        suit: clubs
        by: Pike-Wakes-Pike
      - recall: The drowned otter wakes the crow.
        about: The distant heron mends the heron, while the drowned tide follows the moth.
        suit: hearts
        by: Moth-Greets-Rain
      - need: hearts
      - recall: The green tide hides the rain.
        about: Elk-Remembers-Otter
        suit: hearts
        by: Sedge-Wakes-Pike
      - recall: The bright moth hides the tide.
        about: Elk-Remembers-Otter
        suit: spades
        by: Sedge-Wakes-Pike
      - begin: Sedge-Wakes-Pike
        at: 2D
      - begin: Moth-Greets-Rain
        at: 4H
      - begin: Ash-Watches-Reed
        at: 2D
      - begin: Willow-Mends-Moth
        at: 2D
      - begin: Pike-Wakes-Pike
        at: 4H
        text: The green willow outruns the ash, while the small fern feeds the flint, because the bright flint hides the ember.

      - encounter: Ash-Watches-Reed
        id: s37s
      - describe: The old reed wakes the fern, and the bright pike outruns the tide.
      - other: Sedge-Wakes-Pike
      - recall: The green reed carries the crow.
        about: Moth-Greets-Rain
        suit: clubs
        by: Ash-Watches-Reed
      - ask: What have I overlooked?
        by: Ash-Watches-Reed
        answer: The distant otter greets the otter, because the distant rain carries the wren.
      - learn: The small fern hides the lark.
        about: Sedge-Wakes-Pike
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - ask: What do you deserve?
        by: Willow-Mends-Moth
        custom: Elk-Remembers-Tide
        answer: The patient sedge calls the heron, and the wary moth outruns the moss.
        text: The old ember calls the tide.
      - appeal: mind
        drew: clubs
      - setback: lost
      - learn: The bright ash carries the pike.
        about: Sedge-Wakes-Pike
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - close:
        text: The green ember crosses the moss, until the bright reed outruns the moth, while the old reed wakes the wren.
      - move: 9C
        with: [Sedge-Wakes-Pike, Willow-Mends-Moth]

      - encounter: Sedge-Wakes-Pike
        id: jg2x
      - describe: The hungry sedge crosses the heron.
      - other: The hungry ash greets the willow.
        card: black joker
        form: place
        played-by: Ash-Watches-Reed
      - gather: Willow-Mends-Moth
        take: 1
      - appeal: mind
        drew: spades
      - clue: The distant fern wakes the heron.
        about: Who was Elk-Mends-Fern?
        color: black
      - learn: The broken elk wakes the reed.
        about: The hungry ash greets the willow.
        suit: spades
        by: Sedge-Wakes-Pike
        through: appeal
      - difficult:
        text: The patient otter calls the ash, while the quiet sedge wakes the ember.
      - pay: Willow-Mends-Moth
      - adjust: 4H
        awareness: 2
        reason: The last lark mends the lark.
      - recall:
        about: The distant heron mends the heron, while the drowned tide follows the moth.
        suit: diamonds
        by: Moth-Greets-Rain
      - say: The bright willow hides the reed.
      - ask: What do you wish I would do?
        by: Sedge-Wakes-Pike
        answer: The green elk crosses the tide, and the last rain hides the ash, before the drowned moth outruns the moss.
      - close
      - move: 9D
        with: [Ash-Watches-Reed, Willow-Mends-Moth]
      - verify: 4
        about: Who was Elk-Mends-Fern?
        by: Willow-Mends-Moth
        drew: diamonds
        text: The quiet rain follows the tide.

      - encounter: Willow-Mends-Moth
        id: rwf2
      - describe: The patient heron outruns the ember.
      - other: The green ember watches the sedge.
        card: QD
        form: spirit
        played-by: Sedge-Wakes-Pike
      - dangerous:
        text: The broken elk wakes the pike, while the quiet moth mends the tide, because the broken lark crosses the sedge.
      - pay: Ash-Watches-Reed
      - appeal: mind
        drew: spades
        confession: true
      - learn: The last crow crosses the lark.
        about: The green ember watches the sedge.
        suit: spades
        by: Willow-Mends-Moth
        through: appeal
      - clue: The small heron greets the crow, and the quiet lark outruns the lark.
        about: Who was Elk-Mends-Fern?
        color: red
      - dangerous
      - pay: Sedge-Wakes-Pike
      - close
      - verify: 5
        about: Who was Elk-Mends-Fern?
        by: Sedge-Wakes-Pike
        drew: diamonds
      - stay:
        text: The hungry moss outruns the ember, while the small sedge calls the moth, while the bright heron follows the pike.

      - encounter: Moth-Greets-Rain
        id: zcm9
      - other: Who was Elk-Mends-Fern?
      - describe: The hungry otter feeds the lark.
      - dangerous
      - pay: Pike-Wakes-Pike
      - close
      - move: 9C
        with: [Pike-Wakes-Pike]
        text: The green elk follows the rain, before the bright ember carries the otter, until the patient wren watches the pike.

      - encounter: Pike-Wakes-Pike
        id: h52s
      - other: Who was Elk-Mends-Fern?
      - say: The old fern mends the wren, while the broken elk carries the reed.
      - appeal: spirit
        drew: clubs
        text: The quiet tide outruns the tide, while the green reed crosses the pike.
      - solve: Who was Elk-Mends-Fern?
        by: Pike-Wakes-Pike
        answer: The broken otter mends the pike, and the drowned flint carries the rain, until the old crow outruns the sedge.
      - prompt: The hungry flint follows the elk.
        answer: The last pike carries the otter.
      - prompt: The quiet ash mends the pike.
        answer: The patient ember remembers the flint, and the wary elk carries the moss.
      - gather: Pike-Wakes-Pike
        take: 2
      - learn: The wary tide watches the lark.
        about: Who was Elk-Mends-Fern?
        suit: clubs
        by: Pike-Wakes-Pike
        through: appeal
      - difficult
      - very: difficult
      - pay: Moth-Greets-Rain
      - pay: Moth-Greets-Rain
      - gather: Moth-Greets-Rain
        take: 1
      - say: The broken moth hides the wren, until the drowned lark carries the fern.
      - close:
        text: The small otter follows the ash, until the quiet flint remembers the willow, while the distant ash mends the otter.
      - move: 7S
        with: [Moth-Greets-Rain]
        bring: [The hungry ash greets the willow.]
        text: The drowned willow wakes the moss.
      - prompt: The broken wren follows the ash.
        answer: The hungry lark outruns the tide.

      - encounter: Ash-Watches-Reed
        id: zwmr
      - other: Willow-Mends-Moth
      - prompt: The distant moss greets the willow.
        answer: The patient moss remembers the sedge, and the old tide wakes the wren, and the distant wren follows the fern.
        text: The last ember mends the rain, until the last lark follows the elk, because the hungry fern wakes the ember.
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
        answer: The hungry rain watches the moss, until the broken lark calls the reed, and the distant ember remembers the fern.
        text: The small flint greets the ember, until the wary tide greets the pike.
      - learn: The last moth feeds the ember, before the broken reed crosses the fern.
        about: Rain-Follows-Pike
        suit: hearts
        by: Sedge-Wakes-Pike
        through: question
      - appeal: body
        drew: clubs
      - gather: Sedge-Wakes-Pike
        take: 4
      - ask: What do you intend to do?
        by: Sedge-Wakes-Pike
        answer: The patient crow calls the lark.
        text: The wary pike carries the willow.
      - setback: lost
      - learn: The quiet flint watches the crow, because the quiet fern greets the willow.
        about: Rain-Follows-Pike
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: question
      - listen: Rain-Follows-Pike
        suit: diamonds
        by: Willow-Mends-Moth
      - gather: Willow-Mends-Moth
        take: 2
      - close:
        text: The broken moth hides the flint, until the distant moss follows the fern, because the old tide carries the flint.
      - move: 7H
        with: [Sedge-Wakes-Pike, Willow-Mends-Moth]
        bring: [The green ember watches the sedge.]
        text: The distant reed watches the ember.

      - encounter: Sedge-Wakes-Pike
        id: qt4k
      - describe: The last pike carries the moth, because the old wren hides the rain.
      - other: The broken ember remembers the otter, and the drowned elk mends the lark.
        form: place
        played-by: Willow-Mends-Moth
      - appeal: spirit
        drew: clubs
      - learn: The distant lark feeds the heron, because the old willow crosses the lark.
        about: The broken ember remembers the otter, and the drowned elk mends the lark.
        suit: clubs
        by: Sedge-Wakes-Pike
        through: appeal
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
        answer: The last pike mends the reed, while the wary moss outruns the moss.
      - learn: The small otter mends the heron, until the drowned ember feeds the crow.
        about: The broken ember remembers the otter, and the drowned elk mends the lark.
        suit: hearts
        by: Sedge-Wakes-Pike
        through: question
      - listen: The broken ember remembers the otter, and the drowned elk mends the lark.
        suit: hearts
        by: Willow-Mends-Moth
        text: The last pike carries the willow, before the hungry heron greets the heron.
      - close
      - stay
      - leave: Ash-Watches-Reed

      - encounter: Willow-Mends-Moth
        id: qhdb
      - other: The green ember watches the sedge.
        card: QD
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
        answer: The drowned reed carries the heron, before the quiet willow follows the otter.
      - dangerous
      - pay: Willow-Mends-Moth
        text: The wary elk feeds the flint, before the distant tide follows the moth, because the last lark remembers the sedge.
      - learn:
        about: Rain-Follows-Pike
        suit: spades
        by: Sedge-Wakes-Pike
        through: question
      - appeal: spirit
        drew: hearts
      - mystery: Who was Wren-Greets-Flint?
      - gather: Sedge-Wakes-Pike
        take: 2
      - aid: Rain-Follows-Pike
        by: Sedge-Wakes-Pike
      - say: The wary crow crosses the flint, before the green flint wakes the heron.
      - setback: lost
      - listen: Rain-Follows-Pike
        suit: spades
        by: Willow-Mends-Moth
      - close
      - move: 6C
        with: [Sedge-Wakes-Pike]

      - encounter: Moth-Greets-Rain
        id: qwbm
        text: The broken moth hides the flint, because the wary crow outruns the rain, until the hungry otter remembers the ember.
      - describe: The last heron greets the moss, and the drowned rain crosses the pike.
      - other: The drowned fern remembers the ember.
        form: human
        played-by: Pike-Wakes-Pike
        text: The small ember greets the ash.
      - gather: Moth-Greets-Rain
        take: 1
      - appeal: body
        drew: diamonds
      - clue: The last reed remembers the moss, and the distant crow watches the tide.
        about: Who was Wren-Greets-Flint?
        color: black
      - learn: The small otter feeds the reed.
        about: The drowned fern remembers the ember.
        suit: diamonds
        by: Moth-Greets-Rain
        through: appeal
      - listen: The drowned fern remembers the ember.
        suit: diamonds
        by: Pike-Wakes-Pike
      - dangerous
      - pay: Pike-Wakes-Pike
      - ask: What do you intend to do?
        by: Moth-Greets-Rain
        answer: The green tide greets the willow, before the patient tide follows the ash.
      - learn: The last ember wakes the flint, while the patient tide carries the reed.
        about: The drowned fern remembers the ember.
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - prompt: The patient crow follows the moss.
        answer: The small tide follows the elk, while the patient otter feeds the heron.
      - gather: Moth-Greets-Rain
        take: 1
      - veto: last
      - listen: The drowned fern remembers the ember.
        suit: clubs
        by: Pike-Wakes-Pike
        text: The wary ember follows the ash.
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The wary flint mends the flint.
        text: The patient moss crosses the otter, and the drowned elk wakes the ember.
      - gather: Pike-Wakes-Pike
        take: 3
      - close:
        text: The last ember greets the crow, and the old tide remembers the heron.
      - move: 2D
        with: [Pike-Wakes-Pike]

      - encounter: Pike-Wakes-Pike
        id: f48v
      - other: The quiet moss wakes the ash.
        form: spirit
        played-by: Willow-Mends-Moth
      - appeal: heart
        drew: spades
        text: The hungry ember mends the lark.
      - setback: lost
      - close:
        text: The distant willow wakes the pike, until the old ember greets the ember, while the green ash outruns the flint.
      - verify: 1
        about: Who was Wren-Greets-Flint?
        by: Moth-Greets-Rain
        drew: spades
      - move: 8S
        with: [Moth-Greets-Rain]

      - encounter: Sedge-Wakes-Pike
        id: gfdp
      - gather: Willow-Mends-Moth
        take: 3
      - say: The bright rain hides the lark.
      - other: Willow-Mends-Moth
      - describe: The drowned sedge crosses the wren, because the last elk mends the elk.
      - appeal: body
        drew: spades
      - say: The wary ash wakes the heron, because the small lark wakes the moth.
      - setback: offended
      - ask: What do you wish I would do?
        by: Willow-Mends-Moth
        answer: The last moth greets the sedge, and the broken lark greets the ash, until the drowned rain remembers the elk.
      - close
      - move: 9S
        with: [Willow-Mends-Moth]
      - arrive: Elk-Remembers-Otter
        at: home

      - encounter: Willow-Mends-Moth
        id: d4w9
        text: The small wren remembers the sedge, until the last wren feeds the pike, because the patient fern outruns the moth.
      - other: The drowned sedge outruns the crow, because the hungry wren feeds the moth.
        form: place
        played-by: Moth-Greets-Rain
      - describe: The broken moss follows the elk, because the hungry flint follows the tide.
      - dangerous
      - gather: Willow-Mends-Moth
        take: 1
      - pay: Sedge-Wakes-Pike
      - appeal: body
        drew: diamonds
      - learn: The quiet flint carries the lark.
        about: The drowned sedge outruns the crow, because the hungry wren feeds the moth.
        suit: diamonds
        by: Willow-Mends-Moth
        through: appeal
        text: The last tide feeds the crow, until the quiet heron hides the ember, while the drowned fern calls the crow.
      - clue: The old moth watches the otter.
        about: Who was Wren-Greets-Flint?
        color: black
      - say: The drowned fern watches the sedge.
      - say: The bright fern wakes the flint.
      - difficult
      - relent
      - say: The small reed calls the moss, and the old ash crosses the moss.
      - close
      - verify: 2
        about: Who was Wren-Greets-Flint?
        by: Elk-Remembers-Otter
        drew: diamonds
      - move: 10S
        with: [Sedge-Wakes-Pike]
      - extend
      - say: The last elk outruns the moth, because the hungry heron hides the heron.

      - encounter: Moth-Greets-Rain
        id: c9hs
        text: The broken lark wakes the tide.
      - describe: The green moth feeds the tide.
      - other: The old pike wakes the ash.
        form: animal
        played-by: Elk-Remembers-Otter
      - close
      - move: 9C
        with: [Pike-Wakes-Pike]

      - encounter: Elk-Remembers-Otter
        id: khqb
        text: The last pike wakes the sedge, while the quiet moss greets the wren, before the distant fern carries the otter.
      - other: The drowned reed wakes the pike, before the patient heron mends the flint.
        form: spirit
        played-by: Sedge-Wakes-Pike
      - appeal: body
        drew: diamonds
      - clue: The distant willow outruns the moss, while the last flint greets the wren.
        about: Who was Wren-Greets-Flint?
        color: black
      - learn: The broken moth wakes the elk, before the patient fern carries the lark.
        about: The drowned reed wakes the pike, before the patient heron mends the flint.
        suit: diamonds
        by: Elk-Remembers-Otter
        through: appeal
      - say: The old sedge feeds the otter.
      - difficult:
        text: The patient ash follows the heron, and the old tide watches the pike, before the drowned flint follows the flint.
      - meal:
          Elk-Remembers-Otter: 1
      - very: difficult
      - pay: Elk-Remembers-Otter
      - pay: Elk-Remembers-Otter
        text: The wary willow remembers the pike, before the wary reed calls the reed.
      - meal:
          Elk-Remembers-Otter: 2
      - close
      - verify: 3
        about: Who was Wren-Greets-Flint?
        by: Pike-Wakes-Pike
        drew: clubs
      - move: 9C
        text: The bright rain remembers the ember.
      - pass:
        text: The patient lark follows the sedge, until the hungry ash greets the willow, before the distant wren watches the fern.

      - encounter: Sedge-Wakes-Pike
        id: j93q
        text: The bright pike wakes the pike, until the last ember remembers the heron.
      - other: Willow-Mends-Moth
        text: The patient otter crosses the willow.
      - describe: The wary moss outruns the heron, before the patient flint crosses the crow.
      - appeal: mind
        drew: clubs
      - veto: last
      - dangerous
      - pay: Sedge-Wakes-Pike
        text: The last ember crosses the reed, and the last tide follows the pike, while the drowned reed mends the moss.
      - difficult
      - ask: What do they think of you?
        by: Sedge-Wakes-Pike
        answer: The bright wren mends the reed, and the hungry elk crosses the lark, and the distant fern greets the rain.
        text: The quiet lark wakes the moth, before the quiet flint feeds the fern, before the bright pike carries the fern.
      - pay: Willow-Mends-Moth
      - appeal: body
        drew: clubs
        confession: true
        text: The bright wren mends the moss, while the hungry moth watches the ember.
      - learn: The small elk wakes the ember, while the distant pike feeds the crow.
        about: Rain-Follows-Pike
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - setback: offended
      - gather: Sedge-Wakes-Pike
        take: 3
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
        answer: The bright rain watches the ember, while the distant ash greets the pike, until the patient reed carries the moth.
      - close
      - learn: The old reed wakes the reed.
        about: Willow-Mends-Moth
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - move: 6C
        with: [Willow-Mends-Moth]
      - say: The patient fern remembers the heron, until the small pike mends the flint.

      - encounter: Willow-Mends-Moth
        id: h68p
      - other: The patient crow feeds the elk, while the broken tide watches the flint.
        form: animal
        played-by: Sedge-Wakes-Pike
      - ask: What kind of pollution taints you?
        by: Sedge-Wakes-Pike
        custom: Otter-Outruns-Moth
        answer: The old reed crosses the wren, while the broken fern hides the moth.
      - appeal: body
        drew: diamonds
      - clue: The small lark carries the flint.
        about: Who was Wren-Greets-Flint?
        color: black
      - learn: The broken heron crosses the sedge, while the old ember feeds the wren.
        about: Rain-Follows-Pike
        suit: hearts
        by: Sedge-Wakes-Pike
        through: question
        text: The drowned elk crosses the otter.
      - dangerous
      - very: dangerous
        text: The bright crow calls the flint, until the quiet fern carries the heron.
      - listen: Rain-Follows-Pike
        suit: hearts
        by: Willow-Mends-Moth
        text: The hungry fern wakes the lark, before the green elk remembers the wren, before the quiet crow feeds the ash.
      - pay: Sedge-Wakes-Pike
      - difficult:
        text: The hungry ember hides the sedge.
      - gather: Sedge-Wakes-Pike
        take: 3
        text: The drowned reed feeds the tide.
      - learn: The hungry rain carries the otter, before the last heron calls the reed.
        about: The patient crow feeds the elk, while the broken tide watches the flint.
        suit: diamonds
        by: Willow-Mends-Moth
        through: appeal
      - gamble: red
        drew: hearts
        text: The distant pike outruns the ember.
      - very: difficult
      - gather: Willow-Mends-Moth
        take: 2
      - relent
      - close
      - move: 10C
        with: [Sedge-Wakes-Pike]
        text: The wary tide feeds the crow.
      - verify: 4
        about: Who was Wren-Greets-Flint?
        by: Willow-Mends-Moth
        drew: diamonds
        text: The last heron feeds the heron, until the patient willow crosses the reed.

      - encounter: Moth-Greets-Rain
        id: pr66
        text: The wary reed watches the pike, until the patient fern hides the willow.
      - other:
        form: animal
        played-by: Willow-Mends-Moth
        text: The green fern carries the fern.
      - gather: Moth-Greets-Rain
        take: 3
        text: The green crow watches the moss, while the broken rain hides the tide.
      - difficult:
        text: The bright ember feeds the ember, until the hungry lark feeds the rain, while the wary crow mends the ash.
      - pay: Pike-Wakes-Pike
      - appeal: spirit
        drew: spades
      - pay: Elk-Remembers-Otter
      - gather: Pike-Wakes-Pike
        take: 2
        text: The quiet moss follows the heron, while the distant tide carries the willow.
      - clue: The hungry ember outruns the otter, while the drowned ash watches the wren.
        about: Who was Wren-Greets-Flint?
        color: black
      - dangerous
      - very: difficult
      - very: dangerous
      - gamble: red
        drew: hearts
        text: The green fern wakes the rain.
      - pay: Moth-Greets-Rain
        text: The green ember remembers the rain.
      - difficult
      - say: The small ember hides the lark.
      - very: difficult
      - pay: Moth-Greets-Rain
      - gather: Moth-Greets-Rain
        take: 2
      - gather: Elk-Remembers-Otter
        take: 1
      - pay: Pike-Wakes-Pike
        text: The wary rain outruns the sedge.
      - gather: Pike-Wakes-Pike
        take: 1
        text: The bright crow carries the lark, until the small lark calls the crow, because the old ember outruns the ash.
      - learn: The last otter wakes the lark.
        about: Lark-Feeds-Tide
        suit: spades
        by: Moth-Greets-Rain
        through: appeal
      - pay: Moth-Greets-Rain
      - gather: Moth-Greets-Rain
        take: 1
        text: The hungry otter feeds the moss.
      - difficult
      - very: difficult
      - pay: Moth-Greets-Rain
        text: The distant otter remembers the lark, before the bright wren greets the pike.
      - pay: Elk-Remembers-Otter
      - listen: Lark-Feeds-Tide
        suit: spades
        by: Pike-Wakes-Pike
      - say: The small flint greets the crow, because the distant moth outruns the pike.
      - close
      - verify: 5
        about: Who was Wren-Greets-Flint?
        by: Sedge-Wakes-Pike
        drew: clubs
        text: The last pike outruns the otter.
      - move: 6C
        with: [Pike-Wakes-Pike, Elk-Remembers-Otter]

      - encounter: Elk-Remembers-Otter
        id: kkvv
      - other: Pike-Wakes-Pike
        text: The green lark crosses the ash, while the hungry willow outruns the otter.
      - gather: Elk-Remembers-Otter
        take: 1
        text: The distant rain crosses the ash.
      - appeal: spirit
        drew: clubs
      - close
      - learn: The green crow follows the flint.
        about: Pike-Wakes-Pike
        suit: clubs
        by: Elk-Remembers-Otter
        through: appeal
      - move: 9H
        with: [Pike-Wakes-Pike, Moth-Greets-Rain]
        text: The last sedge watches the moss.

      - encounter: Pike-Wakes-Pike
        id: svgc
      - describe: The green rain greets the ember, until the broken sedge crosses the lark.
      - other: Who was Wren-Greets-Flint?
      - appeal: spirit
        drew: spades
        text: The small heron mends the moss, while the small otter watches the crow, before the small flint mends the ash.
      - pay: Moth-Greets-Rain
        text: The green otter hides the ember.
      - solve: Who was Wren-Greets-Flint?
        by: Moth-Greets-Rain
        answer: The distant wren carries the reed, before the bright moth greets the moth, while the last sedge follows the rain.
      - close:
        text: The green moth remembers the rain, while the distant pike watches the rain.
      - stay
      - met: hearts
        text: The old otter remembers the fern, until the bright tide outruns the lark.
      - wonder: The wary elk mends the lark.
        about: Willow-Mends-Moth
      - mystery: Who was Otter-Mends-Moss?
      - name: 9D
        as: Otter-Crosses-Rain
      - wonder: The small sedge watches the willow, while the patient sedge follows the rain.
        about: Pike-Wakes-Pike
        text: The drowned flint greets the willow, until the old moth feeds the sedge, because the last ash follows the heron.
      - prompt: The hungry pike carries the moss.
        answer: The quiet heron wakes the wren, until the distant flint watches the tide, and the small elk crosses the pike.
      - say: The old sedge watches the otter.
      - end:
        reached: [The Hunt Begins, Wanderlust]
        text: The bright otter watches the willow.

  - title: The distant rain remembers the elk.
    id: f9mf4
    rounds: 3
    cast: [Willow-Mends-Moth, Pike-Wakes-Pike, Ash-Watches-Reed, Sedge-Wakes-Pike, Moth-Greets-Rain]
    play:
      - draw: 6S
        text: The small moth greets the tide.
      - invite: The distant heron mends the heron, while the drowned tide follows the moth.
        by: Moth-Greets-Rain
        card: JH
      - draw: 10C
        text: The green moth watches the ash.
      - call: 7S
      - hunt: Rain-Crosses-Pike
        card: QD
      - draw: 6D
      - call: 4C
      - need: hearts
        text: The old ash outruns the fern, before the quiet crow outruns the crow.
      - begin: Sedge-Wakes-Pike
        at: 4C
      - begin: Willow-Mends-Moth
        at: 4C
        text: The patient rain calls the flint, before the wary wren watches the moth.
      - begin: Ash-Watches-Reed
        at: home
        text: The small otter mends the moss, while the wary fern carries the moss.
      - begin: Pike-Wakes-Pike
        at: home
      - begin: Moth-Greets-Rain
        at: 4C
        text: The last lark carries the pike.

      - encounter: Ash-Watches-Reed
        id: vg33
      - other: The distant ash outruns the tide, until the patient crow outruns the lark.
        card: QH
        form: spirit
        played-by: Willow-Mends-Moth
      - dangerous
      - pay: Pike-Wakes-Pike
      - meal:
          Pike-Wakes-Pike: 1
      - offer: Ash-Outruns-Wren
        by: Ash-Watches-Reed
      - say: The small moss calls the reed, because the quiet otter follows the pike.
      - ask: What pains you?
        by: Pike-Wakes-Pike
        custom: Ash-Outruns-Wren
      - appeal: spirit
        drew: spades
        text: The distant elk calls the moss, because the distant lark mends the otter, before the last sedge crosses the tide.
      - pay: Pike-Wakes-Pike
      - offer: Crow-Follows-Flint
        by: Ash-Watches-Reed
      - clue: The broken reed calls the crow.
        about: Who was Otter-Mends-Moss?
        color: red
      - close
      - learn: The wary flint crosses the ember, because the quiet flint calls the moss.
        about: The distant ash outruns the tide, until the patient crow outruns the lark.
        suit: spades
        by: Ash-Watches-Reed
        through: appeal
      - verify: 1
        about: Who was Otter-Mends-Moss?
        by: Willow-Mends-Moth
        drew: diamonds
        text: The distant rain follows the ash.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: g6fp
      - other: Willow-Mends-Moth
        text: The quiet ember outruns the heron, and the old ember greets the heron.
      - describe: The wary ash crosses the tide, and the quiet crow follows the willow.
      - appeal: body
        drew: diamonds
        text: The broken lark outruns the sedge, and the broken tide crosses the wren, before the broken reed follows the lark.
      - clue: The hungry ember greets the rain, because the quiet willow greets the moth.
        about: Who was Otter-Mends-Moss?
        color: red
      - learn: The wary crow outruns the pike, and the old heron remembers the moth.
        about: Willow-Mends-Moth
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: appeal
      - close
      - move: 6D
        with: [Willow-Mends-Moth, Moth-Greets-Rain]
      - verify: 2
        about: Who was Otter-Mends-Moss?
        by: Moth-Greets-Rain
        drew: clubs
        text: The wary pike crosses the ash, and the patient lark greets the moss, and the distant otter crosses the tide.

      - encounter: Moth-Greets-Rain
        id: h36r
      - seek: Rain-Crosses-Pike
        drew: diamonds
      - other: The distant moth mends the heron.
        form: human
        played-by: Willow-Mends-Moth
      - describe: The broken moss follows the moss.
        text: The hungry flint crosses the flint.
      - appeal: spirit
        drew: clubs
      - clue:
        about: Who was Otter-Mends-Moss?
        color: red
      - say: The quiet flint watches the sedge.
      - close
      - move: 4C
        with: [Willow-Mends-Moth, Sedge-Wakes-Pike]
      - verify: 3
        about: Who was Otter-Mends-Moss?
        by: Sedge-Wakes-Pike
        drew: diamonds

      - encounter: Willow-Mends-Moth
        id: jc7q
      - other: The old flint remembers the elk.
        card: black joker
        form: animal
        played-by: Pike-Wakes-Pike
        text: The green tide crosses the moth.
      - close
      - move: 10C
        with: [Sedge-Wakes-Pike, Moth-Greets-Rain]
        text: The small rain hides the wren.

      - encounter: Pike-Wakes-Pike
        id: zj7q
      - other: The bright elk mends the ash.
        form: animal
        played-by: Sedge-Wakes-Pike
        text: The distant reed mends the rain, while the patient pike feeds the heron, because the bright tide carries the pike.
      - dangerous
      - pay: Ash-Watches-Reed
        text: The old lark outruns the rain.
      - appeal: spirit
        drew: diamonds
        text: The wary ash follows the elk.
      - setback: strained
        text: The green heron feeds the moss.
      - meal:
          Pike-Wakes-Pike: 2
          Ash-Watches-Reed: 2
      - recall: The patient heron remembers the flint.
        about: Willow-Mends-Moth
        suit: hearts
        by: Sedge-Wakes-Pike
      - offer: Ash-Outruns-Wren
        by: Ash-Watches-Reed
      - close
      - move: 6D
        with: [Ash-Watches-Reed]

      - encounter: Ash-Watches-Reed
        id: rx4m
      - other: Pike-Wakes-Pike
      - difficult:
        text: The hungry wren carries the crow, before the distant tide feeds the moth.
      - gather: Pike-Wakes-Pike
        take: 1
        text: The patient sedge watches the tide, and the patient tide greets the tide, while the hungry flint wakes the sedge.
      - very: difficult
        text: The wary otter outruns the sedge, and the last elk remembers the sedge.
      - gather: Ash-Watches-Reed
        take: 2
      - pay: Ash-Watches-Reed
      - ask: What pains you?
        by: Pike-Wakes-Pike
        custom: Crow-Follows-Flint
        answer: The old pike mends the ash, and the distant flint remembers the flint, and the old moss remembers the fern.
        text: The small rain remembers the ember.
      - ask: What have I overlooked?
        by: Ash-Watches-Reed
        answer: The small sedge feeds the flint, because the old crow greets the moss.
        text: The small rain watches the ember.
      - pay: Ash-Watches-Reed
      - gather: Ash-Watches-Reed
        take: 3
      - close
      - stay

      - encounter: Sedge-Wakes-Pike
        id: tpzh
        text: The last lark crosses the reed.
      - other: The drowned tide follows the otter.
        form: spirit
        played-by: Pike-Wakes-Pike
        text: The wary tide follows the wren, before the green reed carries the willow, before the small pike carries the ash.
      - describe: The wary lark feeds the tide.
      - gather: Sedge-Wakes-Pike
        take: 1
      - appeal: heart
        drew: hearts
      - clue: The last fern greets the crow.
        about: Who was Otter-Mends-Moss?
        color: black
      - learn: The old lark feeds the ember.
        about: The drowned tide follows the otter.
        suit: hearts
        by: Sedge-Wakes-Pike
        through: appeal
      - close
      - move: 4C
        with: [Willow-Mends-Moth, Moth-Greets-Rain]
      - verify: 4
        about: Who was Otter-Mends-Moss?
        by: Pike-Wakes-Pike
        drew: spades

      - encounter: Moth-Greets-Rain
        id: pxm6
        text: The small rain feeds the sedge.
      - other: Sedge-Wakes-Pike
      - dangerous
      - pay: Sedge-Wakes-Pike
      - gather: Moth-Greets-Rain
        take: 2
      - appeal: mind
        drew: spades
      - say: The hungry reed outruns the reed, while the wary flint carries the lark.
      - close
      - move: 10C
        with: [Willow-Mends-Moth, Sedge-Wakes-Pike]

      - encounter: Willow-Mends-Moth
        id: s5p9
      - other: Who was Otter-Mends-Moss?
      - appeal: body
        drew: diamonds
      - solve: Who was Otter-Mends-Moss?
        by: Sedge-Wakes-Pike
        answer: The bright otter remembers the sedge, because the old tide follows the wren, until the drowned ash watches the reed.
      - close
      - move: 6D
        with: [Sedge-Wakes-Pike, Moth-Greets-Rain]
        text: The last flint remembers the reed.

      - encounter: Pike-Wakes-Pike
        id: gvtp
      - other: Rain-Crosses-Pike
        text: The wary moss follows the wren, because the old wren wakes the elk.
      - ask: What do you wish I would do?
        by: Sedge-Wakes-Pike
        answer: The quiet wren greets the ember, and the last fern outruns the pike, because the green flint carries the tide.
        text: The last ember greets the tide, before the green crow hides the sedge.
      - learn: The green lark greets the elk, because the drowned otter hides the moth.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - ask: What pains you?
        by: Pike-Wakes-Pike
        custom: Ash-Outruns-Wren
        answer: The distant reed crosses the ash, and the small wren remembers the sedge.
      - dangerous
      - ask: What have I overlooked?
        by: Pike-Wakes-Pike
        answer: The old otter follows the elk, because the small pike outruns the reed, while the drowned lark watches the pike.
        text: The patient rain mends the ash.
      - pay: Ash-Watches-Reed
      - learn: The small sedge carries the reed, until the old heron watches the crow.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Pike-Wakes-Pike
        through: question
      - learn:
        about: Rain-Crosses-Pike
        suit: hearts
        by: Pike-Wakes-Pike
        through: question
      - gather: Pike-Wakes-Pike
        take: 4
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The hungry heron greets the elk.
      - ask: What do you wish I would do?
        by: Willow-Mends-Moth
        answer: The bright pike wakes the tide.
      - ask: What do you intend to do?
        by: Pike-Wakes-Pike
        answer: The hungry otter feeds the fern.
        text: The hungry elk crosses the ember, while the broken sedge wakes the flint.
      - ask: What pains you?
        by: Ash-Watches-Reed
        answer: The distant flint crosses the crow, because the distant rain mends the ember.
        text: The broken pike outruns the crow.
      - learn: The old willow crosses the tide, and the wary sedge hides the otter.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Pike-Wakes-Pike
        through: question
      - ask: What kind of pollution taints you?
        by: Pike-Wakes-Pike
        answer: The small pike feeds the heron.
        text: The drowned tide carries the elk, because the small crow watches the willow.
      - ask: How do you really feel?
        by: Pike-Wakes-Pike
        answer: The small otter hides the tide, until the last lark outruns the otter.
      - listen: Rain-Crosses-Pike
        suit: clubs
        by: Sedge-Wakes-Pike
      - learn: The drowned elk remembers the rain.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - learn: The broken willow outruns the heron, because the wary willow remembers the pike.
        about: Rain-Follows-Pike
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - appeal: mind
        drew: spades
      - learn: The green heron wakes the reed.
        about: Otter-Crosses-Rain
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - learn:
        about: Rain-Crosses-Pike
        suit: spades
        by: Pike-Wakes-Pike
        through: appeal
      - listen: Rain-Crosses-Pike
        suit: hearts
        by: Ash-Watches-Reed
      - difficult
      - pay: Willow-Mends-Moth
        text: The broken rain watches the pike.
      - say: The hungry elk calls the moss.
      - prompt: The green flint watches the elk.
        answer: The drowned heron mends the flint, until the hungry ash calls the ember.
      - dangerous:
        text: The green pike wakes the fern, because the old moth calls the reed.
      - pay: Sedge-Wakes-Pike
      - learn: The distant pike feeds the rain.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Pike-Wakes-Pike
        through: question
      - difficult:
        text: The last heron greets the flint, and the patient pike wakes the moss.
      - pay: Willow-Mends-Moth
        text: The quiet fern calls the otter.
      - difficult
      - pay: Moth-Greets-Rain
        text: The quiet willow outruns the heron.
      - dangerous
      - learn: The old willow carries the rain, and the green crow hides the heron.
        about: Rain-Crosses-Pike
        suit: hearts
        by: Pike-Wakes-Pike
        through: question
      - pay: Moth-Greets-Rain
        text: The broken ember greets the flint.
      - close
      - follow: 2H
        with: [Willow-Mends-Moth, Ash-Watches-Reed, Sedge-Wakes-Pike, Moth-Greets-Rain]
        drew: spades

      - encounter: Ash-Watches-Reed
        id: qprj
      - other: Willow-Mends-Moth
      - close
      - stay

      - encounter: Sedge-Wakes-Pike
        id: c93s
        text: The green elk calls the heron, until the drowned flint remembers the fern, while the hungry otter greets the fern.
      - other: Rain-Crosses-Pike
        text: The wary rain follows the fern, until the quiet moss remembers the wren, before the small ash greets the flint.
      - gather: Ash-Watches-Reed
        take: 2
      - ask: What do you wish I would do?
        by: Ash-Watches-Reed
        answer: The hungry moss watches the lark, while the wary pike hides the sedge, before the patient ash feeds the flint.
        text: The last crow crosses the ember, because the patient tide carries the pike.
      - learn: The drowned wren follows the lark, until the distant rain carries the ash.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Ash-Watches-Reed
        through: question
      - ask: What pains you?
        by: Willow-Mends-Moth
        answer: The old sedge crosses the pike.
      - recall: The old reed mends the tide, because the distant otter mends the otter.
        about: Rain-Crosses-Pike
        suit: hearts
        by: Sedge-Wakes-Pike
      - say: The small wren crosses the flint.
      - learn: The small fern calls the flint.
        about: Rain-Follows-Pike
        suit: spades
        by: Willow-Mends-Moth
        through: question
      - dangerous
      - pay: Pike-Wakes-Pike
      - difficult
      - very: dangerous
        text: The broken pike remembers the sedge.
      - relent:
        text: The bright heron hides the otter.
      - gamble: red
        drew: clubs
      - ask: What do you wish I would do?
        by: Pike-Wakes-Pike
        answer: The quiet willow watches the tide, because the distant lark remembers the moss.
      - learn: The last elk wakes the rain, and the last fern follows the wren.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Pike-Wakes-Pike
        through: question
      - pay: Moth-Greets-Rain
      - say
      - pay: Ash-Watches-Reed
      - difficult:
        text: The hungry pike greets the flint, before the old moth calls the crow, before the hungry sedge calls the wren.
      - pay: Ash-Watches-Reed
        text: The patient tide watches the fern, before the distant fern mends the lark.
      - aid: Rain-Crosses-Pike
        by: Pike-Wakes-Pike
      - appeal: body
        drew: diamonds
      - listen: Rain-Follows-Pike
        suit: spades
        by: Pike-Wakes-Pike
      - learn: The old fern outruns the elk.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: appeal
      - close:
        text: The last lark outruns the otter, and the old fern crosses the moss.
      - follow: 2D
        with: [Willow-Mends-Moth, Pike-Wakes-Pike, Ash-Watches-Reed, Moth-Greets-Rain]
        drew: hearts
        text: The small rain hides the heron.
      - journey: The Land of Sedge-Watches-Reed
        kilometers: 160
        pace: steady
        party: [Ash-Watches-Reed, Pike-Wakes-Pike, Willow-Mends-Moth]

      - encounter: Moth-Greets-Rain
        id: tpg4
        text: The green flint follows the sedge.
      - other: Rain-Crosses-Pike
      - describe: The broken willow outruns the sedge.
      - gather: Sedge-Wakes-Pike
        take: 2
      - difficult
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
        text: The hungry elk feeds the sedge, until the green heron outruns the lark, because the broken ash calls the sedge.
      - pay: Sedge-Wakes-Pike
      - learn: The wary fern follows the tide.
        about: Rain-Crosses-Pike
        suit: spades
        by: Sedge-Wakes-Pike
        through: question
      - appeal: body
        drew: clubs
      - setback: offended
        text: The wary crow greets the moss, and the quiet flint carries the crow.
      - say: The broken flint remembers the otter.
      - close
      - stay:
        text: The broken flint feeds the elk, while the green otter carries the ash, before the hungry crow carries the ember.

      - encounter: Willow-Mends-Moth
        id: wvp3
      - rest: 3C
        text: The broken otter feeds the sedge, until the hungry reed outruns the ash.
      - divide:
          Willow-Mends-Moth: 2
          Pike-Wakes-Pike: 1
      - travel: 8S
      - travel: 10H
        text: The wary heron greets the lark.
      - dangerous:
        text: The broken sedge crosses the fern.
      - very: dangerous
      - other: A wanderer
      - gamble: red
        drew: hearts
      - pay: Ash-Watches-Reed
      - ask: What have I overlooked?
        by: Pike-Wakes-Pike
        answer: The patient fern hides the flint, while the wary reed watches the reed.
        text: The green ash hides the pike, before the quiet elk remembers the moth, because the broken elk outruns the heron.
      - appeal: body
        drew: diamonds
      - learn: The quiet rain greets the reed.
        about: Rain-Follows-Pike
        suit: clubs
        by: Pike-Wakes-Pike
        through: question
      - recall: The patient lark outruns the rain.
        about: Otter-Crosses-Rain
        suit: hearts
        by: Moth-Greets-Rain
      - learn: The last moss crosses the otter.
        about: A wanderer
        suit: diamonds
        by: Willow-Mends-Moth
        through: appeal
      - close
      - stay:
        text: The distant tide feeds the sedge, and the small heron outruns the heron, because the hungry heron mends the rain.

      - encounter: Pike-Wakes-Pike
        id: dwxg
        text: The quiet rain wakes the sedge.
      - travel: 9S
      - travel: 10C
      - travel: 7S
        text: The broken moss crosses the wren, and the drowned moss mends the otter, because the bright pike greets the heron.
      - travel: 4H
      - other: The hungry reed feeds the rain, before the green rain outruns the ember.
        form: animal
        played-by: Willow-Mends-Moth
      - appeal: mind
        drew: spades
      - learn: The quiet willow wakes the ember.
        about: The hungry reed feeds the rain, before the green rain outruns the ember.
        suit: spades
        by: Pike-Wakes-Pike
        through: appeal
      - say: The broken flint follows the flint.
      - say: The green otter calls the moth, because the small ember calls the moss.
      - close
      - say: The broken otter remembers the willow.
      - say: The wary willow carries the elk.
      - stay
      - end:
        reached: [Getting Things Done]
      - recall: The drowned elk watches the reed.
        about: Rain-Follows-Pike
        suit: spades
        by: Elk-Greets-Reed

  - title: The distant ash greets the wren, and the wary pike calls the sedge.
    id: pm8px
    rounds: 2
    cast: [Elk-Greets-Reed, Ash-Watches-Reed, Sedge-Wakes-Pike, Moth-Greets-Rain, Willow-Mends-Moth]
    play:
      - resume-hunt: Rain-Crosses-Pike
      - mystery: Who was Lark-Hides-Ash?
      - draw: 2C
        text: The last pike greets the sedge, while the drowned reed feeds the pike, while the green tide wakes the sedge.
      - recall: The patient willow outruns the lark, until the quiet wren wakes the ash.
        about: Otter-Crosses-Rain
        suit: diamonds
        by: Moth-Greets-Rain
      - recall: The patient flint mends the rain, until the broken sedge remembers the heron.
        about: Rain-Follows-Pike
        suit: clubs
        by: Elk-Greets-Reed
      - invite: The broken ember remembers the otter, and the drowned elk mends the lark.
        by: Willow-Mends-Moth
        card: JC
      - invite: The distant heron mends the heron, while the drowned tide follows the moth.
        by: Moth-Greets-Rain
        card: JH
      - draw: 4D
      - draw: 2S
      - draw: 5D
      - recall: The small heron crosses the rain, because the small heron watches the ember.
        about: Otter-Crosses-Rain
        suit: spades
        by: Moth-Greets-Rain
      - recall: The hungry sedge carries the ash.
        about: Rain-Crosses-Pike
        suit: hearts
        by: Sedge-Wakes-Pike
      - draw: 3H
      - veto
      - need: spades
        text: The patient ember greets the reed.
      - recall: The small ash remembers the sedge.
        about: Otter-Crosses-Rain
        suit: clubs
        by: Moth-Greets-Rain
      - begin: Moth-Greets-Rain
        at: 3H
        text: The last ash wakes the reed, because the bright fern greets the sedge, until the hungry sedge feeds the pike.
      - begin: Elk-Greets-Reed
        at: 2D
      - begin: Sedge-Wakes-Pike
        at: 2D

      - encounter: Ash-Watches-Reed
        id: kczz
        text: The last willow feeds the reed.
      - travel: AH
        text: The last ember remembers the tide, because the broken wren follows the moss.
      - other: The broken ember remembers the otter, and the drowned elk mends the lark.
        card: JC
      - ask: What worries you?
        by: Willow-Mends-Moth
        answer: The old lark follows the fern, until the bright tide hides the rain, because the green fern greets the rain.
        text: The broken reed calls the elk, and the hungry ember follows the fern, before the distant tide carries the ember.
      - difficult:
        text: The last crow feeds the crow, while the old heron crosses the pike, because the hungry pike outruns the willow.
      - pay: Willow-Mends-Moth
      - learn: The distant moss follows the pike, because the green pike mends the sedge.
        about: The broken ember remembers the otter, and the drowned elk mends the lark.
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - ask: What do you intend to do?
        by: Willow-Mends-Moth
        answer: The patient wren outruns the moth, because the wary ember greets the sedge.
        text: The distant willow remembers the sedge.
      - appeal: spirit
        drew: clubs
        text: The distant ember calls the fern.
      - clue: The wary willow remembers the pike.
        about: Who was Lark-Hides-Ash?
        color: black
      - prompt: The old heron wakes the elk.
        answer: The green crow follows the heron, and the drowned ember watches the fern.
      - learn: The old moss greets the moth.
        about: The broken ember remembers the otter, and the drowned elk mends the lark.
        suit: diamonds
        by: Willow-Mends-Moth
        through: question
      - close
      - learn: The green moss hides the fern, because the bright moss remembers the elk.
        about: The broken ember remembers the otter, and the drowned elk mends the lark.
        suit: clubs
        by: Ash-Watches-Reed
        through: appeal
      - verify: 1
        about: Who was Lark-Hides-Ash?
        by: Sedge-Wakes-Pike
        drew: hearts
        text: The old tide crosses the fern, while the old otter wakes the wren, and the small elk calls the flint.
      - stay
      - journey: home
        days: 4
        pace: hard
        party: [Ash-Watches-Reed, Willow-Mends-Moth]
        text: The wary ash carries the ember, because the hungry rain hides the moss, before the hungry tide follows the moth.

      - encounter: Sedge-Wakes-Pike
        id: q96v
      - other: Rain-Crosses-Pike
        ruled-out: [spades]
      - describe: The patient fern feeds the moth, while the drowned willow hides the elk.
      - difficult
      - pay: Elk-Greets-Reed
      - difficult
      - endeavor: The Making of Crow-Carries-Pike
        scale: medium
        labor:
          clubs: 2
          hearts: 3
      - pay: Sedge-Wakes-Pike
        text: The last otter watches the moss.
      - difficult
      - pay: Sedge-Wakes-Pike
        text: The wary moss watches the willow, before the distant rain hides the wren.
      - dangerous:
        text: The drowned reed calls the ash, until the quiet ember hides the flint.
      - pay: Elk-Greets-Reed
      - gather: Elk-Greets-Reed
        take: 2
        text: The hungry moss wakes the moss.
      - appeal: spirit
        drew: clubs
        confession: true
      - clue: The patient willow wakes the wren, and the distant pike wakes the tide.
        about: Who was Lark-Hides-Ash?
        color: red
      - close
      - follow: 4H
        with: [Elk-Greets-Reed]
        drew: spades
        text: The drowned lark remembers the rain, until the small flint hides the pike.
      - verify: 2
        about: Who was Lark-Hides-Ash?
        by: Willow-Mends-Moth
        drew: hearts

      - encounter: Moth-Greets-Rain
        id: t3vs
      - describe: The hungry lark wakes the flint.
      - other: The wary lark calls the crow, before the green moss greets the ember.
        form: place
        played-by: Ash-Watches-Reed
        text: The old fern greets the flint.
      - difficult:
        text: The old lark watches the rain, while the quiet willow calls the reed.
      - pay: Moth-Greets-Rain
        text: The bright moss feeds the fern.
      - appeal: body
        drew: diamonds
        text: The bright tide feeds the fern.
      - clue: The green willow carries the wren, and the old flint watches the moth.
        about: Who was Lark-Hides-Ash?
        color: red
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The broken reed follows the pike, until the old ember carries the moss, because the drowned pike crosses the sedge.
        text: The green moss greets the tide.
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The last ember outruns the ash, because the old lark hides the pike, because the small moss feeds the tide.
      - gather: Moth-Greets-Rain
        take: 3
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The distant moth crosses the heron, while the broken ember wakes the rain.
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The last wren crosses the moth.
      - dangerous:
        text: The quiet pike mends the willow.
      - learn: The broken moth remembers the pike.
        about: The wary lark calls the crow, before the green moss greets the ember.
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - pay: Moth-Greets-Rain
      - learn: The green fern crosses the otter, and the small crow watches the heron.
        about: The wary lark calls the crow, before the green moss greets the ember.
        suit: diamonds
        by: Moth-Greets-Rain
        through: appeal
      - close
      - move: 4D
        bring: ["The distant heron mends the heron, while the drowned tide follows the moth."]
        text: The patient crow watches the pike.

      - encounter: Willow-Mends-Moth
        id: tgcg
        text: The quiet wren hides the wren, because the broken fern calls the willow, and the old wren outruns the moss.
      - travel: 2C
        traveler: Ash-Watches-Reed
        text: The distant ember mends the pike, because the distant moss wakes the elk.
      - travel: 3C
        traveler: Ash-Watches-Reed
      - travel: 7S
        traveler: Ash-Watches-Reed
      - travel: 7D
        traveler: Ash-Watches-Reed
      - other: Intense heat
        text: The last ember feeds the ember, before the distant pike calls the willow, until the green rain feeds the crow.
      - ask: What have I overlooked?
        by: Ash-Watches-Reed
        answer: The green tide calls the moss, while the small otter watches the flint.
        text: The small sedge calls the willow, until the small ember calls the lark.
      - learn: The last elk hides the elk.
        about: Otter-Crosses-Rain
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - appeal: heart
        drew: hearts
      - clue: The broken otter carries the heron.
        about: Who was Lark-Hides-Ash?
        color: red
        text: The small ember outruns the willow, before the old reed calls the pike.
      - close
      - verify: 3
        about: Who was Lark-Hides-Ash?
        by: Sedge-Wakes-Pike
        drew: hearts
      - learn: The distant elk feeds the flint, before the patient heron outruns the flint.
        about: Intense heat
        suit: hearts
        by: Willow-Mends-Moth
        through: appeal
      - verify: 4
        about: Who was Lark-Hides-Ash?
        by: Sedge-Wakes-Pike
        drew: clubs
      - learn: The hungry otter hides the pike, while the drowned heron watches the moss.
        about: Intense heat
        suit: clubs
        by: Willow-Mends-Moth
        through: story
      - stay

      - encounter: Elk-Greets-Reed
        id: v56j
      - other: Rain-Crosses-Pike
        text: The patient reed watches the moss.
      - describe: The green pike feeds the elk.
      - gather: Sedge-Wakes-Pike
        take: 3
      - ask: What have I overlooked?
        by: Elk-Greets-Reed
        answer: The green crow follows the otter.
      - ask: What do you wish I would do?
        by: Elk-Greets-Reed
        answer: The bright moss calls the otter.
        text: The small willow feeds the willow, and the broken sedge carries the lark.
      - ask: What do you intend to do?
        by: Elk-Greets-Reed
        answer: The distant moss greets the flint, and the broken crow wakes the moth, until the distant otter carries the heron.
      - learn:
        about: Rain-Follows-Pike
        suit: hearts
        by: Elk-Greets-Reed
        through: question
      - learn: The hungry ember watches the reed, and the patient ash greets the sedge.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - ask: What pains you?
        by: Elk-Greets-Reed
        answer: The small ash remembers the sedge, before the last moth mends the rain.
      - learn: The hungry reed remembers the wren.
        about: Rain-Crosses-Pike
        suit: hearts
        by: Elk-Greets-Reed
        through: question
      - ask: What worries you?
        by: Elk-Greets-Reed
        answer: The broken reed follows the elk, until the green ember crosses the flint.
      - ask: What do you wish I would do?
        by: Sedge-Wakes-Pike
        answer: The hungry elk carries the moth, until the quiet ember carries the tide, until the wary elk feeds the willow.
      - learn: The hungry crow calls the pike.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Elk-Greets-Reed
        through: question
      - learn: The bright moth greets the tide.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: question
      - learn: The wary wren outruns the tide.
        about: Rain-Crosses-Pike
        suit: spades
        by: Elk-Greets-Reed
        through: question
      - say: The quiet moth follows the lark, and the bright rain watches the otter.
      - say:
        text: The patient crow hides the pike, until the bright tide remembers the rain.
      - appeal: spirit
        drew: spades
        confession: true
      - pay: Sedge-Wakes-Pike
      - clue: The last moth wakes the heron.
        about: Who was Lark-Hides-Ash?
        color: red
      - learn: The small rain outruns the moss.
        about: Rain-Crosses-Pike
        suit: spades
        by: Elk-Greets-Reed
        through: appeal
      - ask: What worries you?
        by: Sedge-Wakes-Pike
        answer: The old fern hides the elk, while the broken fern calls the heron.
      - close
      - learn: The patient fern remembers the crow.
        about: Rain-Crosses-Pike
        suit: spades
        by: Sedge-Wakes-Pike
        through: question
      - follow: 8D
        with: [Sedge-Wakes-Pike]
        drew: spades
      - say: The small moth feeds the fern.

      - encounter: Ash-Watches-Reed
        id: pv5b
      - difficult
      - relent
      - rest: 9H
      - other: The wary wren watches the flint.
        form: place
        played-by: Elk-Greets-Reed
        text: The quiet fern outruns the reed, before the green reed mends the ember.
      - close
      - say: The small lark outruns the pike.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: mp4x
        text: The broken moth outruns the ember, because the broken wren greets the elk.
      - difficult:
        text: The patient elk remembers the pike, because the old wren follows the pike.
      - other: Rain-Crosses-Pike
        ruled-out: [diamonds, clubs]
        text: The green moss mends the tide, and the bright flint hides the heron, because the quiet pike outruns the moth.
      - gather: Elk-Greets-Reed
        take: 2
        text: The small ash watches the sedge, and the bright ember outruns the lark.
      - describe
      - pay: Elk-Greets-Reed
      - appeal: mind
        drew: hearts
        text: The small elk wakes the willow, until the patient wren feeds the elk.
      - setback: lost
      - aid: Rain-Crosses-Pike
        by: Sedge-Wakes-Pike
      - difficult
      - dangerous
      - pay: Sedge-Wakes-Pike
        text: The wary pike mends the lark, until the patient flint follows the moss, while the bright wren crosses the pike.
      - say: The last tide calls the sedge.
      - very: dangerous
        text: The old sedge calls the moth, while the distant sedge outruns the willow, and the last wren outruns the moss.
      - very: difficult
      - gamble: red
        drew: diamonds
      - pay: Elk-Greets-Reed
      - say: The small flint carries the heron.
      - relent
      - say: The quiet moth remembers the rain.
      - close
      - move: 9D

      - encounter: Moth-Greets-Rain
        id: s3jz
      - other: The distant fern outruns the willow, while the patient wren wakes the otter.
        card: KH
        form: animal
        played-by: Sedge-Wakes-Pike
      - describe: The patient crow remembers the lark, before the hungry sedge greets the moss.
      - gather: Moth-Greets-Rain
        take: 4
      - appeal: mind
        drew: diamonds
        confession: true
      - prompt: The wary moth greets the wren.
        answer: The distant flint follows the pike.
      - setback: imperiled
        text: The broken crow remembers the pike.
      - pay: Moth-Greets-Rain
        text: The hungry elk carries the reed, and the quiet flint hides the reed, before the hungry elk crosses the elk.
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The drowned rain outruns the lark.
        text: The wary heron watches the fern.
      - learn: The small rain mends the ash.
        about: The distant fern outruns the willow, while the patient wren wakes the otter.
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The wary elk mends the heron, until the broken pike watches the ember.
        text: The hungry reed watches the crow, before the broken wren remembers the otter, because the last tide carries the fern.
      - learn: The small heron remembers the tide, and the bright reed remembers the ember.
        about: The distant fern outruns the willow, while the patient wren wakes the otter.
        suit: hearts
        by: Moth-Greets-Rain
        through: question
      - close
      - move: 8D
        text: The quiet willow remembers the crow, until the distant crow outruns the wren, until the last sedge hides the rain.

      - encounter: Willow-Mends-Moth
        id: cgkj
        text: The patient sedge feeds the lark, until the small tide greets the ash, until the hungry ash calls the flint.
      - rest: 7C
        text: The hungry reed mends the ash, and the wary fern watches the ash, until the small ember outruns the lark.
      - divide:
          Ash-Watches-Reed: 4
          Willow-Mends-Moth: 3
      - travel: 4C
        traveler: Ash-Watches-Reed
        text: The bright fern wakes the tide, and the wary flint crosses the moss, before the broken otter hides the elk.
      - travel: AH
        traveler: Ash-Watches-Reed
        text: The last reed outruns the ash, because the small otter follows the willow, before the bright pike calls the moss.
      - other: The broken ember remembers the otter, and the drowned elk mends the lark.
        card: JC
      - appeal: spirit
        drew: clubs
        text: The wary moss feeds the moss, because the bright rain mends the fern, while the old flint calls the pike.
      - clue: The drowned wren hides the moss, before the old heron remembers the heron.
        about: Who was Lark-Hides-Ash?
        color: black
      - close
      - move: 5D
        with: [Ash-Watches-Reed]
        bring: ["The broken ember remembers the otter, and the drowned elk mends the lark."]
      - verify: 6
        about: Who was Lark-Hides-Ash?
        by: Moth-Greets-Rain
        drew: clubs
      - say: The bright ash outruns the sedge.

      - encounter: Elk-Greets-Reed
        id: zpjk
      - other: Rain-Crosses-Pike
        ruled-out: [spades]
      - appeal: body
        drew: hearts
        text: The bright moth remembers the heron, and the small crow greets the pike, and the bright tide hides the elk.
      - setback: offended
        text: The green otter mends the reed, and the green flint carries the crow, because the hungry moth feeds the elk.
      - difficult
      - gather: Elk-Greets-Reed
        take: 3
        text: The patient elk calls the moss.
      - say: The quiet pike crosses the ember.
      - veto: last
      - pay: Elk-Greets-Reed
      - close:
        text: The bright tide greets the wren, and the old fern hides the ash.
      - stay:
        text: The green wren greets the fern.
      - name: 4H
        as: Tide-Wakes-Fern
      - wonder: The patient ash feeds the lark.
        about: Moth-Greets-Rain
      - say: The broken willow remembers the moss.
      - end
      - recall: The patient moss greets the flint.
        about: Intense heat
        suit: diamonds
        by: Willow-Mends-Moth
      - prompt:
        answer: The last pike carries the wren.

  - title: The broken ember wakes the willow.
    id: h92pq
    rounds: 2
    cast: [Ash-Watches-Reed, Elk-Greets-Reed, Sedge-Wakes-Pike, Willow-Mends-Moth, Moth-Greets-Rain]
    play:
      - draw: 2D
      - resume-hunt: Rain-Crosses-Pike
        text: The small fern remembers the reed.
      - recall: The distant moth outruns the rain.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Elk-Greets-Reed
      - recall: The last lark remembers the ember, while the small elk greets the willow.
        about: The distant fern outruns the willow, while the patient wren wakes the otter.
        suit: diamonds
        by: Moth-Greets-Rain
      - recall: The green rain wakes the elk, before the green sedge calls the pike.
        about: Intense heat
        suit: spades
        by: Willow-Mends-Moth
        text: The last flint watches the heron.
      - recall: The wary flint hides the heron, while the wary tide feeds the crow.
        about: Sedge-Wakes-Pike
        suit: hearts
        by: Willow-Mends-Moth
      - call: 9D
      - recall: The hungry crow outruns the heron.
        about: Rain-Crosses-Pike
        suit: hearts
        by: Elk-Greets-Reed
      - recall: The last fern feeds the pike, while the bright moss feeds the elk.
        about: The drowned tide follows the otter.
        suit: clubs
        by: Sedge-Wakes-Pike
      - call: 10D
      - draw: 10H
      - recall: The green ash feeds the flint, while the small willow hides the flint.
        about: The distant fern outruns the willow, while the patient wren wakes the otter.
        suit: spades
        by: Moth-Greets-Rain
      - say: The patient heron watches the lark.
      - draw: 9H
      - need: clubs
      - begin: Ash-Watches-Reed
        at: 10H
      - begin: Sedge-Wakes-Pike
        at: 8D
      - begin: Willow-Mends-Moth
        at: 8D
      - begin: Moth-Greets-Rain
        at: 10H
      - begin: Elk-Greets-Reed
        at: 8D
        text: The bright pike watches the heron.

      - encounter: Ash-Watches-Reed
        id: c7g7
      - other: Who was Lark-Hides-Ash?
      - difficult
      - describe
      - very: difficult
        text: The last lark follows the heron, before the quiet pike watches the tide.
      - pay: Moth-Greets-Rain
        text: The last willow calls the lark, while the quiet fern watches the rain.
      - relent
      - say: The patient lark calls the rain.
      - say: The patient reed feeds the willow.
      - prompt:
        answer: The quiet ash carries the tide.
      - appeal: spirit
        drew: diamonds
      - setback: lost
      - close
      - move: 6D
        text: The wary willow crosses the crow, while the last flint crosses the moss, while the broken wren watches the sedge.

      - encounter: Elk-Greets-Reed
        id: bxg5
      - other: Sedge-Wakes-Pike
        text: The green fern wakes the elk, while the broken heron crosses the elk.
      - describe: The green moth crosses the otter, while the small sedge follows the pike.
      - say: The green tide watches the crow.
      - recall: The bright lark calls the sedge, before the drowned heron mends the sedge.
        about: The drowned tide follows the otter.
        suit: diamonds
        by: Sedge-Wakes-Pike
      - appeal: spirit
        drew: clubs
      - teach: Rain-Crosses-Pike
        suit: clubs
        slot: 2
        text: The broken sedge feeds the elk, until the small lark crosses the wren.
      - learn: The patient tide follows the heron, because the old ash watches the flint.
        about: Sedge-Wakes-Pike
        suit: clubs
        by: Elk-Greets-Reed
        through: appeal
      - gather: Elk-Greets-Reed
        take: 1
      - close
      - stay

      - encounter: Sedge-Wakes-Pike
        id: mqms
      - other: Elk-Greets-Reed
      - ask: What do you intend to do?
        by: Willow-Mends-Moth
        answer: The broken tide remembers the lark, because the bright rain feeds the lark.
        text: The hungry ash hides the fern.
      - appeal: spirit
        drew: spades
      - setback: lost
      - close
      - learn: The last lark hides the moth.
        about: Elk-Greets-Reed
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - move: 6S
        with: [Willow-Mends-Moth]

      - encounter: Willow-Mends-Moth
        id: kwpw
      - other: Who was Lark-Hides-Ash?
      - describe: The distant ash watches the wren.
      - gather: Willow-Mends-Moth
        take: 1
      - appeal: mind
        drew: clubs
      - pay: Sedge-Wakes-Pike
        text: The distant wren watches the heron, and the patient moss mends the moth, until the old lark remembers the otter.
      - solve: Who was Lark-Hides-Ash?
        by: Sedge-Wakes-Pike
        answer: The distant rain hides the otter, and the small wren watches the fern.
      - close
      - move: 9H
        with: [Sedge-Wakes-Pike]

      - encounter: Moth-Greets-Rain
        id: jzhf
      - work: The Making of Crow-Carries-Pike
      - other: The wary ember outruns the willow, until the broken lark remembers the sedge.
        form: human
        played-by: Willow-Mends-Moth
      - dangerous
      - pay: Moth-Greets-Rain
      - close
      - move: 7H

      - encounter: Ash-Watches-Reed
        id: dj4d
      - other: The patient reed greets the ash.
        form: animal
        played-by: Moth-Greets-Rain
      - describe: The bright otter watches the rain.
      - difficult
      - very: difficult
        text: The small reed wakes the fern, because the quiet tide mends the moss.
      - pay: Ash-Watches-Reed
      - pay: Ash-Watches-Reed
      - prompt: The last lark carries the ash, because the green tide follows the ember.
        answer: The distant pike watches the otter.
      - gather: Ash-Watches-Reed
        take: 2
        text: The green heron crosses the reed, because the drowned rain carries the wren, until the distant lark feeds the crow.
      - difficult
      - difficult
      - ask: What have I overlooked?
        by: Ash-Watches-Reed
        answer: The broken heron mends the fern, while the hungry heron watches the moss.
        text: The quiet ember feeds the rain, until the last fern hides the crow.
      - ask: What have I overlooked?
        by: Ash-Watches-Reed
        answer: The last crow wakes the rain.
      - pay: Ash-Watches-Reed
      - pay: Ash-Watches-Reed
      - learn: The bright flint wakes the crow, while the bright moth crosses the elk.
        about: Otter-Crosses-Rain
        suit: hearts
        by: Ash-Watches-Reed
        through: question
      - gather: Ash-Watches-Reed
        take: 3
      - appeal: mind
        drew: spades
      - learn: The patient pike wakes the wren.
        about: The patient reed greets the ash.
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - close
      - learn: The quiet sedge hides the wren.
        about: The patient reed greets the ash.
        suit: spades
        by: Ash-Watches-Reed
        through: appeal
      - stay

      - encounter: Elk-Greets-Reed
        id: mm4g
      - say: The last wren watches the moss.
        text: The broken wren watches the flint.
      - other: Rain-Crosses-Pike
        ruled-out: [hearts]
      - ask: What pains you?
        by: Elk-Greets-Reed
        answer: The drowned wren hides the flint.
      - difficult
      - learn: The broken otter remembers the ash.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Elk-Greets-Reed
        through: question
      - pay: Elk-Greets-Reed
      - appeal: heart
        drew: spades
        text: The bright ember watches the wren.
      - recall: The hungry tide feeds the willow.
        about: Elk-Greets-Reed
        suit: hearts
        by: Willow-Mends-Moth
      - setback: lost
      - say: The old fern outruns the crow, until the distant crow remembers the elk.
        text: The drowned crow carries the pike, before the patient flint watches the elk.
      - gather: Elk-Greets-Reed
        take: 2
      - ask: What do you wish I would do?
        by: Elk-Greets-Reed
        answer: The bright moss carries the fern, because the patient pike remembers the ash, because the small elk watches the moth.
      - close
      - move: 3C
      - pass

      - encounter: Willow-Mends-Moth
        id: j685
      - other: The old tide hides the rain, until the hungry elk feeds the lark.
        card: QH
        form: human
        played-by: Sedge-Wakes-Pike
      - describe: The small moth carries the lark.
      - appeal: body
        drew: diamonds
      - gather: Sedge-Wakes-Pike
        take: 2
      - learn: The hungry flint hides the tide.
        about: The old tide hides the rain, until the hungry elk feeds the lark.
        suit: diamonds
        by: Willow-Mends-Moth
        through: appeal
      - difficult
      - pay: Willow-Mends-Moth
        text: The hungry tide watches the pike, because the patient ember mends the moss, before the bright heron watches the willow.
      - close
      - move: 8D

      - encounter: Moth-Greets-Rain
        id: w9bf
      - other: The distant fern outruns the willow, while the patient wren wakes the otter.
        ruled-out: [clubs]
      - describe: The patient elk wakes the sedge, while the last crow wakes the fern.
      - gather: Moth-Greets-Rain
        take: 2
        text: The green moss wakes the reed.
      - appeal: mind
        drew: spades
      - learn: The last moss hides the wren, until the green reed hides the willow.
        about: The distant fern outruns the willow, while the patient wren wakes the otter.
        suit: spades
        by: Moth-Greets-Rain
        through: appeal
      - close
      - move: 8D
      - met: clubs
      - met: The patient ember greets the reed.
      - met: The old ash outruns the fern, before the quiet crow outruns the crow.
      - say
      - name: 3C
        as: Heron-Greets-Crow
      - end:
        text: The patient ash calls the tide.

  - title: The old rain wakes the sedge, before the small tide wakes the willow.
    id: htf57
    rounds: 2
    cast: [Sedge-Wakes-Pike, Willow-Mends-Moth, Ash-Watches-Reed, Pike-Wakes-Pike, Moth-Greets-Rain]
    play:
      - call: 5S
        text: The broken ash feeds the ash, before the last lark crosses the ember, before the last ember follows the lark.
      - resume-hunt: Rain-Crosses-Pike
      - recall: The drowned reed follows the elk.
        about: Otter-Crosses-Rain
        suit: hearts
        by: Moth-Greets-Rain
      - recall: The last moth watches the heron, until the quiet reed calls the lark.
        about: The drowned tide follows the otter.
        suit: spades
        by: Sedge-Wakes-Pike
      - call: 4H
      - call: 9D
      - call: 7H
        text: The last pike follows the reed, and the old reed wakes the ash, while the distant flint mends the willow.
      - recall: The drowned elk calls the pike, because the drowned reed watches the moss.
        about: The hungry reed feeds the rain, before the green rain outruns the ember.
        suit: clubs
        by: Pike-Wakes-Pike
      - recall: The patient moss watches the moth.
        about: The drowned tide follows the otter.
        suit: clubs
        by: Sedge-Wakes-Pike
      - draw: 7D
      - recall: The last sedge follows the moss, before the old reed follows the moss.
        about: The old tide hides the rain, until the hungry elk feeds the lark.
        suit: clubs
        by: Willow-Mends-Moth
        text: The hungry flint remembers the ash, before the hungry ash carries the moss, while the bright lark carries the ash.
      - need: hearts
      - recall: The green willow follows the otter, before the quiet tide greets the lark.
        about: The old tide hides the rain, until the hungry elk feeds the lark.
        suit: hearts
        by: Willow-Mends-Moth
      - begin: Pike-Wakes-Pike
        at: 4H
      - begin: Sedge-Wakes-Pike
        at: home
      - begin: Ash-Watches-Reed
        at: 5S
      - begin: Willow-Mends-Moth
        at: 7H
      - begin: Moth-Greets-Rain
        at: 8D
        text: The old pike greets the moth, and the small sedge wakes the moss.

      - encounter: Ash-Watches-Reed
        id: qzww
      - describe: The wary heron follows the lark.
      - other: The bright lark remembers the sedge, and the old ember feeds the fern.
        card: JD
        form: animal
        played-by: Pike-Wakes-Pike
      - dangerous
      - pay: Ash-Watches-Reed
      - ask: What pains you?
        by: Ash-Watches-Reed
        answer: The quiet lark remembers the willow, until the distant wren feeds the rain, while the hungry wren feeds the rain.
      - ask: What do you intend to do?
        by: Ash-Watches-Reed
        answer: The quiet reed greets the elk.
      - close
      - move: 8D

      - encounter: Pike-Wakes-Pike
        id: dgfz
        text: The drowned flint follows the willow.
      - work: The Making of Crow-Carries-Pike
        text: The quiet ember greets the otter.
      - describe: The quiet elk remembers the wren.
      - other: The drowned crow outruns the wren.
        card: JH
        form: spirit
        played-by: Moth-Greets-Rain
      - appeal: mind
        drew: clubs
        text: The distant pike watches the crow, before the small reed mends the rain.
      - pay: Pike-Wakes-Pike
      - learn: The quiet willow follows the crow, while the bright lark remembers the ash.
        about: The drowned crow outruns the wren.
        suit: clubs
        by: Pike-Wakes-Pike
        through: appeal
      - ask: How do you really feel?
        by: Pike-Wakes-Pike
        answer: The distant sedge carries the moss, until the last lark feeds the wren, while the old sedge greets the otter.
        text: The wary moss greets the fern, and the green rain carries the heron.
      - learn: The green ash hides the heron, and the patient rain carries the heron.
        about: The drowned crow outruns the wren.
        suit: hearts
        by: Pike-Wakes-Pike
        through: question
      - aid: Rain-Crosses-Pike
        by: Pike-Wakes-Pike
      - close
      - move: 8D

      - encounter: Moth-Greets-Rain
        id: rhzk
      - other: Ash-Watches-Reed
      - describe: The quiet heron crosses the tide.
      - ask: What do you intend to do?
        by: Pike-Wakes-Pike
        answer: The drowned elk follows the flint, until the quiet heron hides the rain.
      - learn: The quiet crow follows the tide, while the hungry pike calls the willow.
        about: Rain-Follows-Pike
        suit: hearts
        by: Pike-Wakes-Pike
        through: question
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The last lark watches the moss, because the bright willow mends the moss, until the quiet ember carries the ember.
      - appeal: heart
        drew: clubs
        text: The drowned fern hides the elk.
      - gather: Moth-Greets-Rain
        take: 1
      - learn: The quiet otter follows the ember, before the bright pike carries the otter.
        about: Ash-Watches-Reed
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - setback: lost
      - close
      - move: 3C

      - encounter: Sedge-Wakes-Pike
        id: pjp9
      - other: The quiet sedge greets the ember.
        form: spirit
        played-by: Moth-Greets-Rain
      - appeal: mind
        drew: spades
      - dangerous
      - pay: Sedge-Wakes-Pike
      - learn: The drowned sedge outruns the ember, until the bright fern watches the willow.
        about: The quiet sedge greets the ember.
        suit: spades
        by: Sedge-Wakes-Pike
        through: appeal
      - ask: What do they think of you?
        by: Sedge-Wakes-Pike
        answer: The patient otter hides the moss.
      - offer: Pike-Outruns-Fern
        by: Sedge-Wakes-Pike
      - recall: The hungry reed feeds the heron.
        about: Ash-Watches-Reed
        suit: hearts
        by: Moth-Greets-Rain
      - difficult
      - meal:
          Sedge-Wakes-Pike: 3
      - learn: The broken lark wakes the pike.
        about: The quiet sedge greets the ember.
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - pay: Sedge-Wakes-Pike
        text: The patient heron carries the rain.
      - close:
        text: The drowned wren follows the tide, before the quiet flint mends the willow.
      - move: 9C

      - encounter: Willow-Mends-Moth
        id: cf8b
      - describe: The hungry pike carries the otter.
      - work: The Making of Crow-Carries-Pike
      - other: Intense heat
        ruled-out: [hearts]
      - appeal: spirit
        drew: clubs
      - learn: The last fern wakes the moth, because the wary moth calls the pike.
        about: Intense heat
        suit: clubs
        by: Willow-Mends-Moth
        through: appeal
      - close:
        text: The broken sedge crosses the otter, before the wary fern greets the otter.
      - move: 9C

      - encounter: Ash-Watches-Reed
        id: wpxw
      - other: Rain-Crosses-Pike
      - gather: Ash-Watches-Reed
        take: 3
      - difficult:
        text: The bright rain remembers the reed, while the drowned sedge feeds the tide, while the bright crow hides the wren.
      - pay: Ash-Watches-Reed
        text: The quiet rain hides the tide, before the bright moss calls the elk, until the wary ember remembers the willow.
      - ask: How do you really feel?
        by: Ash-Watches-Reed
        answer: The bright crow crosses the otter, because the drowned fern carries the moth, while the hungry tide mends the willow.
      - learn: The old lark carries the ash.
        about: Rain-Crosses-Pike
        suit: spades
        by: Ash-Watches-Reed
        through: question
      - appeal: mind
        drew: spades
        text: The patient moth wakes the moss, because the patient ember mends the ash, before the quiet elk mends the elk.
      - learn: The patient moss follows the moth.
        about: Rain-Crosses-Pike
        suit: spades
        by: Ash-Watches-Reed
        through: appeal
        text: The hungry rain calls the elk, until the quiet willow feeds the ash.
      - listen: Rain-Crosses-Pike
        suit: spades
        by: Pike-Wakes-Pike
      - say: The green sedge remembers the flint, until the green wren wakes the flint.
      - gather: Ash-Watches-Reed
        take: 2
      - aid: Rain-Crosses-Pike
        by: Pike-Wakes-Pike
      - close
      - follow: 9S
        with: [Pike-Wakes-Pike]
        drew: hearts

      - encounter: Pike-Wakes-Pike
        id: wzck
        text: The patient sedge feeds the moss, because the last crow hides the lark.
      - other: Rain-Crosses-Pike
        ruled-out: [diamonds, hearts]
      - appeal: spirit
        drew: spades
        text: The wary otter hides the ember, and the green moss wakes the heron.
      - describe: The wary willow follows the fern, because the bright reed watches the wren.
      - setback: lost
        text: The wary moss feeds the willow, until the wary ash crosses the rain.
      - close:
        text: The broken lark mends the fern.
      - move: 10D
        text: The last rain follows the ash.

      - encounter: Moth-Greets-Rain
        id: kpc9
      - work: The Making of Crow-Carries-Pike
      - other: The distant fern outruns the willow, while the patient wren wakes the otter.
        ruled-out: [spades]
        text: The patient pike wakes the fern.
      - describe: The hungry ash crosses the moth, because the distant rain calls the reed.
      - close
      - move: home

      - encounter: Sedge-Wakes-Pike
        id: tqp9
      - describe: The hungry sedge carries the willow.
      - work: The Making of Crow-Carries-Pike
      - other: Willow-Mends-Moth
      - ask: What do they think of you?
        by: Willow-Mends-Moth
        custom: Pike-Outruns-Fern
        answer: The distant ember greets the wren.
      - difficult:
        text: The old rain feeds the moth.
      - pay: Willow-Mends-Moth
        text: The patient otter crosses the wren, while the small willow calls the lark, until the drowned ash crosses the fern.
      - gather: Sedge-Wakes-Pike
        take: 1
      - gather: Willow-Mends-Moth
        take: 2
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
        answer: The wary willow outruns the tide.
      - learn: The bright fern calls the wren.
        about: Willow-Mends-Moth
        suit: spades
        by: Sedge-Wakes-Pike
        through: question
      - endeavor: The Making of Elk-Feeds-Fern
        scale: small
        labor:
          clubs: 1
          spades: 2
      - appeal: body
        drew: spades
        confession: true
      - setback: imperiled
        text: The last lark hides the sedge, before the bright wren mends the fern, because the last wren outruns the reed.
      - very: dangerous
      - very: difficult
      - ask: What pains you?
        by: Willow-Mends-Moth
        answer: The small heron outruns the sedge, until the hungry wren calls the wren, before the green pike wakes the pike.
      - learn: The distant wren greets the fern, until the hungry fern wakes the ember.
        about: Elk-Calls-Flint
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - scar: Sedge-Wakes-Pike
        text: The bright moth carries the ash, because the hungry wren remembers the heron.
      - pay: Willow-Mends-Moth
        text: The distant reed remembers the moth, before the green ash greets the reed, and the drowned moth calls the moth.
      - gather: Willow-Mends-Moth
        take: 2
        text: The wary crow remembers the wren, while the patient wren outruns the rain, until the drowned sedge follows the pike.
      - pay: Sedge-Wakes-Pike
        text: The hungry pike hides the heron, until the bright fern watches the fern.
      - close:
        text: The green moss watches the sedge, because the small sedge greets the heron.
      - move: 9S
        with: [Willow-Mends-Moth]
        text: The distant elk feeds the elk, before the distant willow outruns the fern.

      - encounter: Willow-Mends-Moth
        id: dbfv
      - other: Rain-Crosses-Pike
        text: The wary moth mends the moss, until the green rain mends the flint.
      - ask: What pains you?
        by: Willow-Mends-Moth
        answer: The wary otter wakes the wren, until the broken ember remembers the moss, while the patient tide hides the fern.
      - learn: The green tide feeds the fern, until the wary moth wakes the ash.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - ask: What worries you?
        by: Willow-Mends-Moth
        answer: The broken flint follows the lark.
      - say: The hungry rain outruns the ash, before the patient fern calls the crow.
      - ask: How do you really feel?
        by: Willow-Mends-Moth
        answer: The patient crow outruns the ember, while the distant crow crosses the rain.
      - appeal: body
        drew: clubs
      - ask: What have I overlooked?
        by: Willow-Mends-Moth
        answer: The quiet tide feeds the elk.
      - ask: What do you intend to do?
        by: Willow-Mends-Moth
        answer: The green rain feeds the otter, and the patient moss carries the fern.
      - learn:
        about: Rain-Crosses-Pike
        suit: hearts
        by: Willow-Mends-Moth
        through: question
        text: The hungry lark crosses the moss.
      - setback: imperiled
      - pay: Sedge-Wakes-Pike
      - close
      - stay:
        text: The drowned otter feeds the wren, because the last willow mends the reed.
      - met: hearts
      - veto: last
      - prompt: The green rain watches the moth.
        answer: The patient lark remembers the ash.
      - wonder: The last sedge crosses the tide.
        about: Willow-Mends-Moth
      - name: 9C
        as: Willow-Watches-Wren
      - wonder: The patient heron calls the willow.
        about: Sedge-Wakes-Pike
      - say: The patient flint outruns the lark, before the green moth watches the elk.
      - forget: Elk-Greets-Reed
        by: Willow-Mends-Moth
      - met: hearts
      - end

  - title: The quiet moss remembers the sedge, while the drowned tide watches the willow.
    id: hqjrv
    rounds: 2
    cast: [Elk-Greets-Reed, Moth-Greets-Rain, Sedge-Wakes-Pike, Willow-Mends-Moth, Ash-Watches-Reed]
    play:
      - call: 2D
      - resume-hunt: Rain-Crosses-Pike
      - recall: The last moth follows the elk.
        about: The patient reed greets the ash.
        suit: hearts
        by: Ash-Watches-Reed
      - draw: 4S
      - call: 4H
      - recall: The patient moth wakes the ash, and the patient wren mends the tide.
        about: The quiet sedge greets the ember.
        suit: hearts
        by: Sedge-Wakes-Pike
      - recall: The patient wren watches the otter, and the broken heron carries the sedge.
        about: The quiet sedge greets the ember.
        suit: diamonds
        by: Sedge-Wakes-Pike
      - draw: 5D
      - recall: The broken fern feeds the ember.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Willow-Mends-Moth
      - draw: 5C
      - recall: The drowned willow hides the reed.
        about: The quiet sedge greets the ember.
        suit: clubs
        by: Sedge-Wakes-Pike
      - recall: The drowned moss greets the otter.
        about: The quiet sedge greets the ember.
        suit: hearts
        by: Sedge-Wakes-Pike
      - mystery: Who was Pike-Remembers-Wren?
      - recall: The drowned pike carries the flint, until the quiet moth carries the heron.
        about: The quiet sedge greets the ember.
        suit: diamonds
        by: Sedge-Wakes-Pike
      - recall: The green reed crosses the otter, and the drowned reed follows the flint.
        about: Ash-Watches-Reed
        suit: diamonds
        by: Moth-Greets-Rain
      - recall: The distant elk carries the tide.
        about: Rain-Crosses-Pike
        suit: spades
        by: Willow-Mends-Moth
      - recall: The patient tide feeds the rain, until the quiet sedge watches the moth.
        about: Reed-Calls-Reed
        suit: clubs
        by: Willow-Mends-Moth
      - recall: The hungry reed greets the willow.
        about: Sedge-Wakes-Pike
        suit: hearts
        by: Elk-Greets-Reed
      - forget: The drowned sedge outruns the crow, because the hungry wren feeds the moth.
        by: Willow-Mends-Moth
      - need: clubs
      - begin: Ash-Watches-Reed
        at: 9S
        text: The patient reed calls the otter, until the drowned flint greets the pike.
      - begin: Elk-Greets-Reed
        at: 9S
      - begin: Willow-Mends-Moth
        at: 9S
      - begin: Sedge-Wakes-Pike
        at: 9S
      - begin: Moth-Greets-Rain
        at: 9S

      - encounter: Ash-Watches-Reed
        id: t82j
      - other: Rain-Crosses-Pike
        ruled-out: [spades]
      - difficult
      - describe: The quiet lark remembers the elk, until the quiet ember watches the pike.
      - pay: Sedge-Wakes-Pike
        text: The small reed feeds the tide, until the green reed carries the fern, and the wary flint mends the fern.
      - appeal: heart
        drew: hearts
        confession: true
      - clue: The broken tide calls the heron, while the quiet rain remembers the pike.
        about: Who was Pike-Remembers-Wren?
        color: red
      - close
      - verify: 1
        about: Who was Pike-Remembers-Wren?
        by: Elk-Greets-Reed
        drew: diamonds
      - follow: 5H
        with: [Elk-Greets-Reed, Moth-Greets-Rain, Sedge-Wakes-Pike, Willow-Mends-Moth]
        drew: diamonds

      - encounter: Elk-Greets-Reed
        id: jgz3
        text: The distant ember calls the moth, until the distant fern carries the flint, before the distant rain mends the moth.
      - other: Ash-Watches-Reed
      - describe: The bright moss wakes the elk, and the quiet ash outruns the crow.
      - ask: What pains you?
        by: Willow-Mends-Moth
        answer: The bright ash wakes the moss.
      - learn: The wary ash watches the otter, while the wary elk calls the rain.
        about: Ash-Watches-Reed
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - close
      - stay:
        text: The distant willow outruns the ember, while the hungry tide mends the pike.

      - encounter: Moth-Greets-Rain
        id: wq52
      - other: Rain-Crosses-Pike
      - appeal: body
        drew: diamonds
      - clue: The last sedge outruns the crow.
        about: Who was Pike-Remembers-Wren?
        color: red
      - ask: What worries you?
        by: Willow-Mends-Moth
        answer: The hungry flint hides the willow, while the old tide carries the wren.
      - close:
        text: The broken reed carries the tide, before the last rain carries the flint, until the hungry ember watches the ember.
      - learn: The bright ember outruns the lark.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Moth-Greets-Rain
        through: appeal
      - say: The last sedge follows the pike, and the broken wren hides the crow.
      - learn: The green ember carries the willow.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - verify: 2
        about: Who was Pike-Remembers-Wren?
        by: Moth-Greets-Rain
        drew: spades
      - follow: 3S
        with: [Elk-Greets-Reed, Sedge-Wakes-Pike, Willow-Mends-Moth, Ash-Watches-Reed]
        drew: diamonds

      - encounter: Sedge-Wakes-Pike
        id: j84j
      - other: Rain-Crosses-Pike
        ruled-out: [clubs, diamonds]
      - describe: The patient tide mends the sedge.
      - ask: What pains you?
        by: Elk-Greets-Reed
        answer: The green flint feeds the wren, and the broken otter greets the moth, because the broken heron follows the crow.
      - appeal: heart
        drew: hearts
        confession: true
        text: The patient otter follows the ember.
      - difficult:
        text: The broken willow calls the willow.
      - very: difficult
      - clue: The old pike follows the flint.
        about: Who was Pike-Remembers-Wren?
        color: red
      - pay: Willow-Mends-Moth
      - gather: Willow-Mends-Moth
        take: 1
      - aid: The distant fern outruns the willow, while the patient wren wakes the otter.
        by: Moth-Greets-Rain
      - pay: Elk-Greets-Reed
      - forget: Reed-Calls-Reed
        by: Willow-Mends-Moth
      - close
      - follow: 7D
        with: [Elk-Greets-Reed, Moth-Greets-Rain, Willow-Mends-Moth, Ash-Watches-Reed]
        drew: spades

      - encounter: Willow-Mends-Moth
        id: jd8h
      - other: The wary ember watches the wren, before the bright moth mends the ash.
        form: animal
        played-by: Moth-Greets-Rain
      - gather: Willow-Mends-Moth
        take: 1
      - describe: The wary fern wakes the otter.
      - aid: The drowned tide follows the otter.
        by: Sedge-Wakes-Pike
      - difficult
      - pay: Moth-Greets-Rain
      - ask: What do you intend to do?
        by: Moth-Greets-Rain
        answer: The broken ash wakes the elk, while the drowned reed crosses the lark, because the drowned reed calls the pike.
      - very: difficult
      - say: The patient pike watches the lark.
      - pay: Elk-Greets-Reed
      - close:
        text: The bright willow wakes the ash, and the patient reed greets the ember.
      - stay
      - verify: 3
        about: Who was Pike-Remembers-Wren?
        by: Moth-Greets-Rain
        drew: clubs

      - encounter: Ash-Watches-Reed
        id: rmhs
      - other: Rain-Crosses-Pike
        ruled-out: [hearts]
      - appeal: mind
        drew: clubs
      - pay: Sedge-Wakes-Pike
        text: The wary lark watches the willow, until the quiet lark crosses the ember, because the distant tide feeds the sedge.
      - clue: The last elk crosses the sedge, and the wary lark remembers the otter.
        about: Who was Pike-Remembers-Wren?
        color: red
      - say: The green heron hides the crow, before the broken ash feeds the tide.
        text: The old pike follows the otter, until the quiet tide outruns the elk, because the green wren calls the reed.
      - close:
        text: The green otter feeds the wren, and the last ash mends the wren.
      - follow: 3D
        with: [Elk-Greets-Reed, Moth-Greets-Rain, Sedge-Wakes-Pike, Willow-Mends-Moth]
        drew: clubs
      - verify: 4
        about: Who was Pike-Remembers-Wren?
        by: Willow-Mends-Moth
        drew: spades
        text: The old fern feeds the otter, while the small willow follows the wren, until the small wren wakes the otter.

      - encounter: Elk-Greets-Reed
        id: bbsf
      - other: Rain-Crosses-Pike
        ruled-out: [clubs, diamonds]
        text: The small otter outruns the flint, because the old lark greets the rain.
      - describe: The wary rain carries the elk.
      - difficult
      - pay: Moth-Greets-Rain
      - dangerous:
        text: The quiet moth wakes the elk, and the bright pike wakes the ash, before the bright elk greets the ash.
      - gather: Sedge-Wakes-Pike
        take: 1
        text: The hungry wren crosses the flint.
      - pay: Elk-Greets-Reed
        text: The drowned fern watches the fern, before the last ember greets the crow.
      - ask: What do you wish I would do?
        by: Sedge-Wakes-Pike
        answer: The drowned rain follows the reed.
      - very: dangerous
      - very: difficult
        text: The old moth feeds the lark.
      - pay: Sedge-Wakes-Pike
      - pay: Ash-Watches-Reed
      - appeal: heart
        drew: spades
      - setback: lost
        text: The old moss wakes the ember.
      - close:
        text: The hungry pike watches the sedge, because the patient wren feeds the otter.
      - move: 6S
        with: [Moth-Greets-Rain, Willow-Mends-Moth, Ash-Watches-Reed]

      - encounter: Moth-Greets-Rain
        id: q4wv
      - work: The Making of Elk-Feeds-Fern
      - other: The distant fern outruns the willow, while the patient wren wakes the otter.
        ruled-out: [clubs]
        text: The wary elk watches the pike, while the small rain crosses the elk.
      - describe: The broken willow calls the pike.
      - aid: Intense heat
        by: Willow-Mends-Moth
        text: The green otter crosses the moss.
      - say: The distant sedge follows the otter.
      - appeal: heart
        drew: diamonds
        text: The last otter mends the elk, while the drowned rain calls the wren, and the old reed hides the elk.
      - pay: Ash-Watches-Reed
        text: The small elk carries the crow, and the broken wren follows the tide.
      - clue: The distant sedge hides the elk.
        about: Who was Pike-Remembers-Wren?
        color: black
      - gather: Moth-Greets-Rain
        take: 1
      - learn: The last rain calls the heron, while the bright fern watches the lark.
        about: The distant fern outruns the willow, while the patient wren wakes the otter.
        suit: diamonds
        by: Moth-Greets-Rain
        through: appeal
      - close
      - move: 3D
        with: [Elk-Greets-Reed, Willow-Mends-Moth]
      - verify: 5
        about: Who was Pike-Remembers-Wren?
        by: Moth-Greets-Rain
        drew: hearts

      - encounter: Sedge-Wakes-Pike
        id: mxmt
      - other: Rain-Crosses-Pike
        ruled-out: [hearts, diamonds]
      - difficult:
        text: The quiet crow greets the crow.
      - say: The drowned willow remembers the moth.
      - gather: Moth-Greets-Rain
        take: 2
        text: The quiet reed carries the ember, because the broken willow hides the flint, and the broken rain mends the moss.
      - relent:
        text: The bright crow wakes the moss, before the green tide crosses the elk, before the old pike feeds the pike.
      - dangerous:
        text: The old elk watches the moth.
      - say
      - pay: Moth-Greets-Rain
      - appeal: body
        drew: spades
      - setback: tasked
      - close
      - stay

      - encounter: Willow-Mends-Moth
        id: w7qp
      - other: Sedge-Wakes-Pike
      - difficult
      - pay: Moth-Greets-Rain
        text: The patient moth carries the wren, while the broken lark calls the ash, and the old otter watches the otter.
      - appeal: mind
        drew: diamonds
      - say: The hungry rain outruns the sedge.
      - gather: Moth-Greets-Rain
        take: 1
      - setback: imperiled
      - pay: Moth-Greets-Rain
      - very: difficult
      - pay: Willow-Mends-Moth
      - difficult:
        text: The drowned wren greets the otter.
      - very: dangerous
        text: The distant elk hides the ash, before the old reed calls the elk, and the green crow carries the willow.
      - relent
      - gamble: black
        drew: clubs
        text: The distant reed watches the moss, until the distant lark greets the flint.
      - say: The old wren mends the flint, while the drowned sedge wakes the ash.
        text: The distant moth wakes the ember.
      - aid: Rain-Crosses-Pike
        by: Elk-Greets-Reed
      - close
      - stay
      - name: 3S
        as: Rain-Calls-Wren
      - wonder:
        about: Willow-Mends-Moth
      - end

  - title: The old elk crosses the moth, and the hungry pike carries the crow.
    id: pq5f8
    rounds: 2
    cast: [Pike-Wakes-Pike, Willow-Mends-Moth, Ash-Watches-Reed, Moth-Greets-Rain, Sedge-Wakes-Pike]
    play:
      - resume-hunt: Rain-Crosses-Pike
      - draw: 3S
      - draw: 5D
      - call: 2D
      - recall: The old fern crosses the lark.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Moth-Greets-Rain
      - recall: The hungry wren follows the flint.
        about: The drowned crow outruns the wren.
        suit: diamonds
        by: Pike-Wakes-Pike
      - draw: 2H
      - recall: The distant sedge hides the willow, and the broken fern follows the reed.
        about: Ash-Watches-Reed
        suit: hearts
        by: Willow-Mends-Moth
      - draw: 5C
      - recall:
        about: The quiet sedge greets the ember.
        suit: spades
        by: Sedge-Wakes-Pike
      - need: diamonds
        text: The patient fern follows the reed, because the patient crow crosses the willow.
      - begin: Ash-Watches-Reed
        at: 2D
      - begin: Moth-Greets-Rain
        at: 3D
        text: The distant moth carries the pike, and the quiet elk crosses the wren.
      - begin: Willow-Mends-Moth
        at: 3D
      - begin: Pike-Wakes-Pike
        at: 3D
        text: The wary flint calls the pike.
      - begin: Sedge-Wakes-Pike
        at: 3D

      - encounter: Ash-Watches-Reed
        id: xwdw
      - other: The wary willow wakes the pike, and the small ash calls the willow.
        card: JD
        form: animal
        played-by: Moth-Greets-Rain
        text: The small wren calls the moss, until the patient willow greets the flint.
      - describe: The bright otter follows the wren, until the wary moss wakes the tide.
      - appeal: heart
        drew: hearts
        confession: true
      - clue: The wary elk outruns the rain.
        about: Who was Pike-Remembers-Wren?
        color: red
      - learn: The small otter follows the rain.
        about: The wary willow wakes the pike, and the small ash calls the willow.
        suit: hearts
        by: Ash-Watches-Reed
        through: appeal
      - close
      - move: 3D
        bring: ["The wary willow wakes the pike, and the small ash calls the willow."]
        text: The distant moth crosses the moss, and the old tide hides the fern, until the wary otter calls the sedge.

      - encounter: Moth-Greets-Rain
        id: sqr3
      - other: Rain-Crosses-Pike
        text: The small ember follows the ember, before the bright moth feeds the ash.
      - describe: The patient heron remembers the pike.
      - ask: How do you really feel?
        by: Willow-Mends-Moth
        answer: The drowned crow remembers the pike.
        text: The bright lark follows the reed.
      - gather: Willow-Mends-Moth
        take: 1
      - learn: The drowned ash hides the ember.
        about: Rain-Crosses-Pike
        suit: hearts
        by: Willow-Mends-Moth
        through: question
      - prompt: The hungry elk mends the moth, until the quiet heron remembers the moth.
        answer: The small moss outruns the lark, until the old fern outruns the otter.
      - close
      - stay

      - encounter: Sedge-Wakes-Pike
        id: gjrr
      - other: Ash-Watches-Reed
        text: The last rain mends the lark.
      - close:
        text: The patient moss outruns the elk, because the small reed calls the moss.
      - move: 9C
        with: [Pike-Wakes-Pike, Willow-Mends-Moth, Ash-Watches-Reed, Moth-Greets-Rain]
        bring: ["The wary willow wakes the pike, and the small ash calls the willow."]
      - verify: 6
        about: Who was Pike-Remembers-Wren?
        by: Willow-Mends-Moth
        drew: diamonds

      - encounter: Pike-Wakes-Pike
        id: t599
      - other: Moth-Greets-Rain
      - describe: The distant otter carries the tide, while the quiet willow calls the crow.
      - appeal: spirit
        drew: diamonds
      - setback: imperiled
      - pay: Ash-Watches-Reed
      - close
      - move: 3D
        with: [Ash-Watches-Reed]
        bring: ["The wary willow wakes the pike, and the small ash calls the willow."]

      - encounter: Willow-Mends-Moth
        id: fq3m
      - work: The Making of Elk-Feeds-Fern
      - other: The wary wren crosses the crow, and the green tide crosses the elk.
        form: animal
        played-by: Pike-Wakes-Pike
        text: The hungry ash watches the fern, until the bright fern carries the flint.
      - appeal: heart
        drew: hearts
      - ask: What do you wish I would do?
        by: Willow-Mends-Moth
        answer: The distant rain outruns the flint.
      - clue: The old pike greets the rain, before the small wren remembers the lark.
        about: Who was Pike-Remembers-Wren?
        color: black
      - learn: The quiet flint feeds the rain.
        about: The wary wren crosses the crow, and the green tide crosses the elk.
        suit: hearts
        by: Willow-Mends-Moth
        through: appeal
      - forget: The patient crow feeds the elk, while the broken tide watches the flint.
        by: Willow-Mends-Moth
      - aid: Rain-Crosses-Pike
        by: Willow-Mends-Moth
      - learn: The quiet flint mends the sedge, before the hungry crow watches the moss.
        about: The wary wren crosses the crow, and the green tide crosses the elk.
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - close:
        text: The patient moss greets the ash, while the bright elk watches the willow.
      - move: 7S
        with: [Moth-Greets-Rain, Sedge-Wakes-Pike]
      - verify: 7
        about: Who was Pike-Remembers-Wren?
        by: Moth-Greets-Rain
        drew: spades

      - encounter: Ash-Watches-Reed
        id: szjb
        text: The distant ash crosses the otter, before the small lark crosses the ash, until the hungry crow remembers the otter.
      - other: The wary willow wakes the pike, and the small ash calls the willow.
        card: JD
      - adjust: Moth-Crosses-Heron
        marked: true
        reason: The hungry flint calls the pike, before the small moss hides the elk, until the hungry otter wakes the rain.
      - ask: What do you wish I would do?
        by: Ash-Watches-Reed
        answer: The quiet flint remembers the reed, because the broken heron feeds the moth, before the small tide wakes the wren.
      - learn: The quiet tide follows the elk.
        about: The wary willow wakes the pike, and the small ash calls the willow.
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - gather: Ash-Watches-Reed
        take: 2
      - appeal: spirit
        drew: clubs
        text: The drowned reed follows the lark, because the broken otter calls the elk.
      - close
      - move: 5S
        with: [Pike-Wakes-Pike]
      - pass

      - encounter: Sedge-Wakes-Pike
        id: qp65
      - other: The green ash feeds the elk, until the hungry crow outruns the tide.
        form: place
        played-by: Ash-Watches-Reed
        text: The broken otter greets the tide.
      - describe: The old reed remembers the flint.
      - appeal: heart
        drew: hearts
      - gather: Willow-Mends-Moth
        take: 2
        offering: true
        text: The quiet lark calls the fern, while the drowned sedge carries the reed.
      - close
      - move: 9D
        with: [Willow-Mends-Moth]

      - encounter: Pike-Wakes-Pike
        id: jw73
      - other: Who was Pike-Remembers-Wren?
      - describe
      - close
      - move: 2D
        with: [Ash-Watches-Reed]
        text: The small willow outruns the flint, because the broken pike feeds the crow, until the quiet ash carries the pike.

      - encounter: Willow-Mends-Moth
        id: kk75
      - other: Intense heat
        ruled-out: [diamonds]
      - describe: The broken moth feeds the pike, because the distant elk mends the lark.
      - say: The broken sedge mends the pike, because the bright willow mends the crow.
      - learn: The old moth outruns the sedge.
        about: Intense heat
        suit: hearts
        by: Willow-Mends-Moth
        through: story
      - prompt: The distant heron watches the crow.
      - prompt: The drowned ember hides the otter, before the broken wren hides the moss.
        answer: The bright fern greets the sedge.
      - recall: The small willow carries the tide.
        about: Heron-Follows-Flint
        suit: clubs
        by: Sedge-Wakes-Pike
      - appeal: spirit
        drew: hearts
      - prompt: The bright pike wakes the heron.
        answer: The green pike hides the tide, while the green wren feeds the rain.
      - setback: strained
        text: The drowned crow crosses the reed.
      - gather: Willow-Mends-Moth
        take: 1
        text: The drowned tide crosses the otter, before the hungry wren greets the ember, and the quiet flint greets the moss.
      - ask: What do you intend to do?
        by: Willow-Mends-Moth
        answer: The old wren remembers the rain, while the hungry otter mends the fern.
      - learn: The quiet wren remembers the elk.
        about: Intense heat
        suit: diamonds
        by: Willow-Mends-Moth
        through: question
      - gather: Willow-Mends-Moth
        take: 1
      - close:
        text: The drowned fern carries the ember.
      - move: 5C
        with: [Sedge-Wakes-Pike]
        text: The small moth follows the crow, while the hungry otter outruns the wren, and the wary flint remembers the pike.
      - wonder:
        about: Willow-Mends-Moth
      - say: The wary wren mends the flint.
      - name: 2H
        as: Pike-Hides-Sedge
      - met: The patient fern follows the reed, because the patient crow crosses the willow.
      - wonder: The bright rain carries the wren, before the drowned otter remembers the moth.
        about: Ash-Watches-Reed
      - wonder: The wary lark calls the flint, because the patient pike wakes the lark.
        about: Ash-Watches-Reed
      - say: The last crow mends the sedge, before the last ember remembers the willow.
      - say: The drowned heron greets the ember, because the bright fern feeds the sedge.
      - met: clubs
      - say: The distant wren crosses the moss.
      - wonder: The small lark outruns the willow.
        about: Willow-Mends-Moth
      - end:
        text: The small tide feeds the rain.

  - title: The distant moth greets the crow, until the hungry elk outruns the reed.
    id: kbbkj
    rounds: 3
    cast: [Elk-Remembers-Otter, Willow-Mends-Moth, Sedge-Wakes-Pike, Moth-Greets-Rain, Pike-Wakes-Pike]
    play:
      - resume-hunt: Rain-Crosses-Pike
        text: The hungry wren outruns the willow.
      - recall: The old willow outruns the rain, because the drowned lark watches the otter.
        about: The drowned crow outruns the wren.
        suit: spades
        by: Pike-Wakes-Pike
      - invite: The drowned reed wakes the pike, before the patient heron mends the flint.
        by: Elk-Remembers-Otter
        card: JH
      - invite: Lark-Feeds-Tide
        by: Pike-Wakes-Pike
        card: black joker
      - recall:
        about: The wary wren crosses the crow, and the green tide crosses the elk.
        suit: diamonds
        by: Willow-Mends-Moth
      - draw: 5C
      - draw: 7D
      - veto: last
      - invite: The green ember watches the sedge.
        by: Willow-Mends-Moth
        card: red joker
        text: The wary elk carries the moss.
      - draw: 7D
        text: The last fern greets the otter, until the distant pike carries the rain.
      - recall: The bright moss feeds the rain, until the bright tide mends the willow.
        about: Pike-Wakes-Pike
        suit: hearts
        by: Elk-Remembers-Otter
      - recall: The drowned moth outruns the willow.
        about: Pike-Wakes-Pike
        suit: diamonds
        by: Elk-Remembers-Otter
      - recall: The old ash follows the heron, before the drowned elk mends the ash.
        about: The wary wren crosses the crow, and the green tide crosses the elk.
        suit: spades
        by: Willow-Mends-Moth
      - recall: The patient willow wakes the elk.
        about: Rain-Crosses-Pike
        suit: hearts
        by: Moth-Greets-Rain
      - draw: 10C
      - recall: The small moth crosses the wren, until the last heron feeds the rain.
        about: Pike-Wakes-Pike
        suit: spades
        by: Elk-Remembers-Otter
      - invite: Ash-Watches-Reed
        by: Moth-Greets-Rain
        card: KC
      - recall: The hungry flint outruns the moss.
        about: The drowned crow outruns the wren.
        suit: clubs
        by: Pike-Wakes-Pike
      - draw: 5D
      - recall: The green crow wakes the reed.
        about: Rain-Crosses-Pike
        suit: spades
        by: Moth-Greets-Rain
      - recall: The small moth carries the tide, and the old tide carries the heron.
        about: The drowned crow outruns the wren.
        suit: hearts
        by: Pike-Wakes-Pike
      - recall: The bright tide remembers the otter, while the patient ash remembers the wren.
        about: The wary wren crosses the crow, and the green tide crosses the elk.
        suit: clubs
        by: Willow-Mends-Moth
      - recall: The wary moss wakes the moss, and the broken ember carries the reed.
        about: Flint-Remembers-Moth
        suit: clubs
        by: Willow-Mends-Moth
      - recall: The patient tide watches the crow.
        about: Heron-Follows-Flint
        suit: hearts
        by: Sedge-Wakes-Pike
      - draw: 6D
      - need: hearts
      - begin: Moth-Greets-Rain
        at: 3D
      - begin: Elk-Remembers-Otter
        at: 3D
      - begin: Willow-Mends-Moth
        at: 3D
      - begin: Sedge-Wakes-Pike
        at: 3D
      - begin: Pike-Wakes-Pike
        at: 3D

      - encounter: Pike-Wakes-Pike
        id: w4b3
      - other: Who was Pike-Remembers-Wren?
        text: The patient moss greets the lark, because the distant moth crosses the otter.
      - difficult
      - pay: Willow-Mends-Moth
        text: The last reed mends the ember, because the wary willow greets the tide.
      - difficult:
        text: The last ember follows the ember, until the distant pike feeds the rain.
      - describe: The bright reed outruns the fern.
      - pay: Pike-Wakes-Pike
      - say: The broken crow calls the willow.
      - forget: Flint-Remembers-Moth
        by: Willow-Mends-Moth
      - say: The small rain crosses the rain.
      - gather: Elk-Remembers-Otter
        take: 1
      - ask: How do you really feel?
        by: Elk-Remembers-Otter
        answer: The broken moss mends the willow.
      - learn: The bright sedge outruns the tide.
        about: Who was Pike-Remembers-Wren?
        suit: clubs
        by: Elk-Remembers-Otter
        through: question
      - prompt: The broken tide carries the flint.
        answer: The drowned rain hides the otter.
      - say: The distant ember crosses the willow, before the green willow outruns the fern.
      - aid: Intense heat
        by: Willow-Mends-Moth
      - very: difficult
      - pay: Sedge-Wakes-Pike
      - say: The small crow hides the heron, and the green ash follows the rain.
      - appeal: body
        drew: clubs
        text: The small pike crosses the tide, before the last rain hides the tide, before the old tide outruns the pike.
      - aid: The distant fern outruns the willow, while the patient wren wakes the otter.
        by: Moth-Greets-Rain
      - setback: tasked
      - close
      - stay:
        text: The drowned sedge follows the ember.

      - encounter: Elk-Remembers-Otter
        id: v2rc
        text: The broken otter watches the elk.
      - other: Rain-Crosses-Pike
      - difficult:
        text: The patient elk carries the willow, while the patient wren remembers the elk.
      - gather: Pike-Wakes-Pike
        take: 1
        text: The wary wren remembers the ember, before the small moth crosses the pike, until the hungry otter wakes the flint.
      - pay: Moth-Greets-Rain
        text: The hungry willow carries the flint.
      - appeal: heart
        drew: clubs
        text: The old willow remembers the sedge.
      - ask: What have I overlooked?
        by: Elk-Remembers-Otter
        answer: The wary otter mends the willow.
      - learn: The distant pike feeds the heron, before the broken reed calls the willow.
        about: Pike-Hides-Sedge
        suit: clubs
        by: Elk-Remembers-Otter
        through: question
      - setback: strained
      - ask: What do you intend to do?
        by: Elk-Remembers-Otter
        answer: The distant otter remembers the pike.
        text: The hungry flint greets the pike.
      - aid: Rain-Crosses-Pike
        by: Moth-Greets-Rain
        text: The distant pike feeds the ash.
      - learn: The green heron calls the pike.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Elk-Remembers-Otter
        through: question
      - aid: Rain-Crosses-Pike
        by: Willow-Mends-Moth
        text: The drowned lark wakes the wren, until the drowned fern follows the fern.
      - listen: Pike-Hides-Sedge
        suit: clubs
        by: Pike-Wakes-Pike
      - ask: What kind of pollution taints you?
        by: Elk-Remembers-Otter
        answer: The green heron carries the ember.
      - close
      - stay

      - encounter: Willow-Mends-Moth
        id: wk3j
      - other: Who was Pike-Remembers-Wren?
      - prompt: The quiet ember wakes the crow.
        answer: The quiet willow feeds the moss, before the hungry pike feeds the fern.
      - prompt: The small fern feeds the moth, and the last willow watches the heron.
        answer: The wary crow mends the rain.
      - difficult:
        text: The small tide crosses the flint.
      - pay: Moth-Greets-Rain
      - gather: Elk-Remembers-Otter
        take: 1
      - appeal: spirit
        drew: hearts
      - setback: strained
      - close
      - stay:
        text: The distant pike remembers the willow, and the green rain hides the heron.

      - encounter: Sedge-Wakes-Pike
        id: jjqg
      - other: Ash-Watches-Reed
        card: KC
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
        answer: The small flint feeds the ash.
      - gather: Elk-Remembers-Otter
        take: 1
      - learn: The hungry ember feeds the elk, while the last heron outruns the rain.
        about: Ash-Watches-Reed
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - appeal: body
        drew: hearts
      - pay: Sedge-Wakes-Pike
        text: The patient otter greets the elk, before the bright moss follows the moth.
      - learn: The small elk carries the elk.
        about: Ash-Watches-Reed
        suit: hearts
        by: Sedge-Wakes-Pike
        through: appeal
      - close
      - stay:
        text: The patient sedge calls the crow.

      - encounter: Moth-Greets-Rain
        id: z69c
      - other: Who was Pike-Remembers-Wren?
      - close
      - stay

      - encounter: Pike-Wakes-Pike
        id: fj7s
      - other: Moth-Greets-Rain
        text: The patient moss calls the reed, and the green sedge greets the fern.
      - learn: The drowned moth watches the willow, until the quiet wren wakes the heron.
        about: Moth-Greets-Rain
        suit: clubs
        by: Pike-Wakes-Pike
        through: story
      - difficult
      - ask: What worries you?
        by: Willow-Mends-Moth
        answer: The small pike wakes the sedge.
      - pay: Pike-Wakes-Pike
      - prompt: The green tide greets the lark, because the patient otter follows the heron.
        answer: The hungry reed crosses the reed.
      - appeal: spirit
        drew: diamonds
        text: The last ember follows the reed, while the quiet sedge greets the rain.
      - setback: imperiled
      - pay: Elk-Remembers-Otter
      - difficult
      - pay: Elk-Remembers-Otter
      - difficult
      - pay: Sedge-Wakes-Pike
      - learn: The green crow wakes the rain.
        about: Moth-Greets-Rain
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - close:
        text: The old willow outruns the pike, because the quiet crow greets the heron.
      - stay

      - encounter: Elk-Remembers-Otter
        id: mz3s
      - other: Rain-Crosses-Pike
        text: The quiet ember crosses the moss, until the green otter wakes the fern.
      - ask: What kind of pollution taints you?
        by: Elk-Remembers-Otter
        answer: The small flint wakes the willow, until the small tide carries the sedge.
      - gather: Sedge-Wakes-Pike
        take: 3
      - learn: The green otter calls the wren.
        about: Rain-Crosses-Pike
        suit: hearts
        by: Elk-Remembers-Otter
        through: question
      - ask: What pains you?
        by: Willow-Mends-Moth
        answer: The old lark calls the willow, until the last moth feeds the moss.
        text: The distant flint carries the elk.
      - aid: The quiet sedge greets the ember.
        by: Sedge-Wakes-Pike
      - forget: A wanderer
        by: Willow-Mends-Moth
        text: The last moth follows the ash, before the hungry moth mends the ash, and the distant pike remembers the crow.
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
        answer: The old reed follows the moth.
      - close
      - stay

      - encounter: Willow-Mends-Moth
        id: t3r4
        text: The broken lark mends the willow.
      - other: The wary wren crosses the crow, and the green tide crosses the elk.
        ruled-out: [clubs]
      - appeal: spirit
        drew: spades
      - setback: strained
        text: The hungry rain carries the ember, before the green wren follows the elk.
      - close
      - stay:
        text: The drowned tide remembers the rain, until the bright ember crosses the moss.

      - encounter: Sedge-Wakes-Pike
        id: mc3b
      - other: The small flint watches the rain.
        card: KS
        form: human
        played-by: Moth-Greets-Rain
      - appeal: body
        drew: diamonds
      - gather: Sedge-Wakes-Pike
        take: 1
      - learn: The last rain mends the willow.
        about: The small flint watches the rain.
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: appeal
      - close
      - stay:
        text: The quiet pike mends the fern.

      - encounter: Moth-Greets-Rain
        id: g9k9
      - other: Who was Pike-Remembers-Wren?
      - gather: Pike-Wakes-Pike
        take: 2
      - ask: What have I overlooked?
        by: Willow-Mends-Moth
        answer: The hungry heron follows the fern.
      - learn: The bright pike greets the wren.
        about: Who was Pike-Remembers-Wren?
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - difficult
      - very: difficult
      - forget: Moth-Greets-Rain
        by: Willow-Mends-Moth
      - relent
      - say: The broken heron crosses the tide, and the bright moss watches the otter.
      - appeal: body
        drew: hearts
      - setback: lost
        text: The distant heron watches the rain.
      - close
      - move: 4H
        with: [Elk-Remembers-Otter, Willow-Mends-Moth, Sedge-Wakes-Pike]
        bring: [Lark-Feeds-Tide]
        text: The bright reed greets the wren, and the last otter wakes the reed, because the wary otter greets the ember.

      - encounter: Pike-Wakes-Pike
        id: tqbq
      - other: Who was Pike-Remembers-Wren?
        text: The old sedge wakes the fern, while the quiet lark crosses the heron, until the quiet ember crosses the ember.
      - ask: What do you wish I would do?
        by: Pike-Wakes-Pike
        answer: The hungry flint greets the lark, and the bright rain remembers the tide, because the small willow hides the tide.
      - learn: The drowned crow feeds the crow, because the bright moss mends the heron.
        about: Who was Pike-Remembers-Wren?
        suit: clubs
        by: Pike-Wakes-Pike
        through: question
      - appeal: spirit
        drew: hearts
      - setback: tasked
      - close
      - stay
      - prompt: The small moth greets the ash, and the green reed feeds the lark.
        answer: The broken rain follows the fern.

      - encounter: Elk-Remembers-Otter
        id: fwhv
      - other: Who was Pike-Remembers-Wren?
        text: The green rain wakes the heron.
      - describe: The bright heron hides the pike.
      - appeal: spirit
        drew: clubs
      - solve: Who was Pike-Remembers-Wren?
        by: Sedge-Wakes-Pike
        answer: The last rain mends the pike.
      - learn: The green pike feeds the wren.
        about: Who was Pike-Remembers-Wren?
        suit: clubs
        by: Elk-Remembers-Otter
        through: appeal
      - gather: Moth-Greets-Rain
        take: 1
      - close
      - move: 3D
        with: [Sedge-Wakes-Pike, Moth-Greets-Rain]

      - encounter: Willow-Mends-Moth
        id: pdcg
        text: The old crow watches the crow, until the broken pike wakes the crow, because the bright ember feeds the tide.
      - other: The distant willow crosses the heron.
        form: spirit
        played-by: Sedge-Wakes-Pike
      - gather: Willow-Mends-Moth
        take: 2
      - difficult
      - ask: What have I overlooked?
        by: Willow-Mends-Moth
        answer: The last ash outruns the heron.
      - pay: Willow-Mends-Moth
      - dangerous
      - very: difficult
      - very: dangerous
        text: The wary reed watches the reed, because the broken ash follows the sedge.
      - learn: The distant pike carries the fern, before the patient flint outruns the moss.
        about: The distant willow crosses the heron.
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - gamble: black
        drew: hearts
        text: The drowned flint greets the wren.
      - forget: The green ember watches the sedge.
        by: Willow-Mends-Moth
      - say
      - aid: The wary wren crosses the crow, and the green tide crosses the elk.
        by: Willow-Mends-Moth
      - pay: Willow-Mends-Moth
      - gamble: red
        drew: hearts
      - mystery: Who was Moth-Feeds-Elk?
      - say: The distant wren follows the willow.
      - say: The last tide feeds the ash.
      - scar: Willow-Mends-Moth
      - relent
      - close:
        text: The green fern follows the sedge, before the quiet moth greets the willow.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: mjqk
      - other: Rain-Crosses-Pike
        ruled-out: [spades, clubs]
        text: The hungry willow watches the lark, before the old otter follows the otter.
      - appeal: body
        drew: diamonds
        text: The patient sedge outruns the wren.
      - clue: The quiet wren watches the elk.
        about: Who was Moth-Feeds-Elk?
        color: red
      - close
      - verify: 1
        about: Who was Moth-Feeds-Elk?
        by: Pike-Wakes-Pike
        drew: clubs
      - follow: 7C
        with: [Elk-Remembers-Otter, Moth-Greets-Rain, Pike-Wakes-Pike]
        drew: clubs

      - encounter: Moth-Greets-Rain
        id: tmhk
      - other: Rain-Crosses-Pike
        card: QD
        ruled-out: [diamonds]
      - describe
      - resolve-hunt: Rain-Crosses-Pike
      - close
      - move: 7D
        with: [Sedge-Wakes-Pike, Pike-Wakes-Pike]
      - name: 7C
        as: Flint-Hides-Otter
      - wonder: The small reed wakes the reed.
        about: Elk-Remembers-Otter
      - say: The quiet rain carries the wren.
      - wonder: The broken fern hides the heron, because the small ash hides the moth.
        about: Willow-Mends-Moth
      - wonder: The drowned sedge hides the pike.
        about: Moth-Greets-Rain
      - met: hearts
      - prompt: The wary rain watches the heron, before the distant flint follows the reed.
        answer: The last otter wakes the heron, while the drowned fern calls the willow.
      - say: The quiet reed hides the moss, while the quiet reed follows the ash.
      - wonder: The broken rain greets the fern, because the patient lark follows the lark.
        about: Moth-Greets-Rain
      - end:
        reached: [Turning the Wheel]
      - say: The green flint wakes the moss, before the quiet tide carries the otter.

  - title: The green heron carries the rain.
    id: q3qt3
    rounds: 2
    cast: [Moth-Greets-Rain, Pike-Wakes-Pike, Elk-Remembers-Otter, Willow-Mends-Moth, Sedge-Wakes-Pike]
    play:
      - hunt: Fern-Crosses-Fern
        card: JH
      - draw: 4H
      - recall: The bright crow calls the ember, while the broken flint calls the ember.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Elk-Remembers-Otter
      - recall: The small sedge remembers the elk.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Moth-Greets-Rain
      - recall: The bright willow watches the moth.
        about: Rain-Crosses-Pike
        suit: spades
        by: Elk-Remembers-Otter
      - prompt: The distant reed carries the flint, because the bright wren mends the moth.
        answer: The broken moth greets the willow, because the green elk calls the heron, before the distant elk calls the wren.
      - recall: The drowned wren follows the elk.
        about: Rain-Crosses-Pike
        suit: hearts
        by: Moth-Greets-Rain
      - recall: The small ember watches the lark, because the small sedge greets the ash.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Elk-Remembers-Otter
      - call: 5S
        text: The last moss crosses the ember, until the small tide mends the ash, before the small otter feeds the moth.
      - recall: The broken moss mends the flint.
        about: The distant willow crosses the heron.
        suit: hearts
        by: Willow-Mends-Moth
      - recall: The old pike crosses the otter, while the quiet ash follows the moth.
        about: Rain-Crosses-Pike
        suit: diamonds
        by: Moth-Greets-Rain
      - draw: 4D
      - draw: 7S
      - draw: 3D
      - recall: The bright wren watches the wren.
        about: The distant willow crosses the heron.
        suit: diamonds
        by: Willow-Mends-Moth
      - need: spades
        text: The green sedge follows the crow.
      - begin: Pike-Wakes-Pike
        at: 7S
        text: The old ember hides the elk.
      - begin: Sedge-Wakes-Pike
        at: 3D
      - begin: Elk-Remembers-Otter
        at: 4D
      - begin: Willow-Mends-Moth
        at: 4H
      - begin: Moth-Greets-Rain
        at: 4H

      - encounter: Pike-Wakes-Pike
        id: tqx7
        text: The small willow hides the moss, until the last sedge greets the ember, because the small crow wakes the moth.
      - describe: The old willow calls the wren, before the drowned moth remembers the crow.
      - other: The old ember wakes the moss.
        card: KS
        form: human
        played-by: Sedge-Wakes-Pike
        text: The distant sedge crosses the crow, until the patient ash follows the crow, because the old lark carries the rain.
      - difficult:
        text: The patient ash feeds the willow, and the bright ember remembers the moth.
      - pay: Pike-Wakes-Pike
        text: The green pike remembers the otter, while the small wren outruns the willow.
      - difficult:
        text: The bright moss calls the ash.
      - aid: The drowned crow outruns the wren.
        by: Pike-Wakes-Pike
        text: The bright moth crosses the ash, before the green willow carries the lark.
      - pay: Pike-Wakes-Pike
        text: The bright sedge follows the elk.
      - aid: Rain-Crosses-Pike
        by: Pike-Wakes-Pike
        text: The old ember feeds the willow.
      - close
      - move: 3S

      - encounter: Elk-Remembers-Otter
        id: wrf3
      - difficult:
        text: The quiet otter wakes the ember.
      - other: The wary crow carries the moss.
        form: animal
        played-by: Pike-Wakes-Pike
      - describe: The broken wren carries the pike, because the hungry crow remembers the ember.
      - pay: Elk-Remembers-Otter
        text: The distant willow hides the tide, while the wary flint watches the otter.
      - very: difficult
      - pay: Elk-Remembers-Otter
      - gather: Elk-Remembers-Otter
        take: 2
      - prompt: The drowned elk feeds the tide.
        answer: The distant reed watches the crow, and the wary otter follows the moth, because the distant ember hides the rain.
      - ask: What kind of pollution taints you?
        by: Elk-Remembers-Otter
        answer: The wary sedge outruns the ember, until the green reed remembers the pike.
      - learn: The quiet heron wakes the elk.
        about: The wary crow carries the moss.
        suit: clubs
        by: Elk-Remembers-Otter
        through: question
      - recall: The distant lark feeds the moth, and the last pike greets the wren.
        about: The small flint watches the rain.
        suit: clubs
        by: Sedge-Wakes-Pike
      - appeal: spirit
        drew: clubs
      - clue: The last crow remembers the ash, because the old ash crosses the fern.
        about: Who was Moth-Feeds-Elk?
        color: red
      - learn: The small rain follows the rain, and the last ash mends the tide.
        about: The wary crow carries the moss.
        suit: clubs
        by: Elk-Remembers-Otter
        through: appeal
      - recall: The green moss feeds the ash.
        about: Rain-Crosses-Pike
        suit: spades
        by: Moth-Greets-Rain
      - close
      - verify: 2
        about: Who was Moth-Feeds-Elk?
        by: Willow-Mends-Moth
        drew: spades
        text: The last elk remembers the willow, until the quiet flint wakes the elk.
      - move: 2D

      - encounter: Willow-Mends-Moth
        id: w47g
      - describe: The broken fern wakes the rain, until the distant sedge follows the fern.
        text: The old pike watches the crow.
      - other: Moth-Greets-Rain
        text: The hungry tide wakes the wren, because the small pike wakes the elk.
      - difficult
      - gather: Willow-Mends-Moth
        take: 1
      - pay: Willow-Mends-Moth
      - prompt: The wary ember carries the otter, while the broken moss crosses the pike.
        answer: The small moth watches the lark.
      - close:
        text: The hungry rain carries the reed.
      - move: 7C
        with: [Moth-Greets-Rain]
        text: The small otter calls the heron.
      - say: The broken lark crosses the tide.

      - encounter: Sedge-Wakes-Pike
        id: tcvd
      - seek: Fern-Crosses-Fern
        drew: spades
      - other: Rain-Crosses-Pike
        ruled-out: [clubs, diamonds]
      - describe: The patient wren watches the ember.
      - appeal: body
        drew: spades
      - prompt: The small moth remembers the otter.
        answer: The quiet crow remembers the willow.
      - setback: lost
        text: The last lark greets the wren, before the patient pike hides the pike.
      - close
      - move: 6H
      - journey: The Land of Ember-Watches-Fern
        kilometers: 120
        climb-meters: 1200
        pace: steady
        party: [Pike-Wakes-Pike, Elk-Remembers-Otter]
      - crisis/adjust: clubs-marks
        to: "0"

      - encounter: Moth-Greets-Rain
        id: x4tq
        text: The green reed wakes the heron, until the drowned heron feeds the elk, and the drowned lark hides the sedge.
      - seek: Fern-Crosses-Fern
        drew: hearts
        text: The hungry elk outruns the ember, while the bright flint feeds the sedge.
      - other: The distant fern outruns the willow, while the patient wren wakes the otter.
        ruled-out: [hearts]
        text: The quiet wren watches the willow.
      - describe: The green wren calls the ash.
      - appeal: spirit
        drew: spades
      - pay: Willow-Mends-Moth
        text: The bright flint follows the sedge, and the patient heron wakes the ash, while the drowned heron watches the otter.
      - clue: The bright rain hides the ember.
        about: Who was Moth-Feeds-Elk?
        color: black
      - close
      - move: 7S
        with: [Willow-Mends-Moth]
      - verify: 3
        about: Who was Moth-Feeds-Elk?
        by: Moth-Greets-Rain
        drew: clubs

      - encounter: Pike-Wakes-Pike
        id: d8rm
      - travel: 10C
      - travel: 9H
      - other: The broken wren carries the rain, while the bright fern crosses the lark.
        form: spirit
        played-by: Moth-Greets-Rain
      - ask: What kind of pollution taints you?
        by: Pike-Wakes-Pike
        answer: The old heron carries the ember, because the quiet tide watches the elk.
        text: The broken moth follows the sedge, and the last crow mends the tide, until the wary fern hides the ember.
      - learn: The old tide mends the sedge.
        about: Rain-Follows-Pike
        suit: diamonds
        by: Pike-Wakes-Pike
        through: question
      - listen: Rain-Follows-Pike
        suit: diamonds
        by: Elk-Remembers-Otter
      - dangerous
      - pay: Pike-Wakes-Pike
      - appeal: body
        drew: spades
      - setback: lost
      - say: The patient heron carries the elk.
      - close
      - stay:
        text: The broken willow remembers the lark, and the last rain wakes the moth, before the distant tide hides the willow.

      - encounter: Elk-Remembers-Otter
        id: qjmz
      - travel: 3D
      - other: A dangerous path
      - ask: What do you intend to do?
        by: Pike-Wakes-Pike
        answer: The drowned pike hides the fern.
      - prompt: The hungry ash outruns the fern, while the old flint feeds the reed.
        answer: The drowned lark feeds the ember, and the broken fern crosses the moth, and the distant wren greets the fern.
      - appeal: mind
        drew: spades
      - ask: What kind of pollution taints you?
        by: Pike-Wakes-Pike
        answer: The small rain greets the willow.
      - dangerous:
        text: The patient ember carries the wren, and the wary flint feeds the elk.
      - pay: Pike-Wakes-Pike
      - clue: The small flint follows the flint.
        about: Who was Moth-Feeds-Elk?
        color: red
      - learn:
        about: A dangerous path
        suit: spades
        by: Elk-Remembers-Otter
        through: appeal
      - learn: The last ember watches the ember, until the patient reed mends the crow.
        about: Rain-Follows-Pike
        suit: clubs
        by: Pike-Wakes-Pike
        through: question
        text: The small lark remembers the willow.
      - gather: Elk-Remembers-Otter
        take: 2
        text: The quiet reed feeds the otter, until the distant moss follows the sedge.
      - learn: The old moth feeds the pike.
        about: Rain-Follows-Pike
        suit: hearts
        by: Pike-Wakes-Pike
        through: question
      - learn: The drowned reed hides the crow.
        about: A dangerous path
        suit: clubs
        by: Elk-Remembers-Otter
        through: story
      - close
      - stay:
        text: The drowned otter wakes the wren, because the small wren calls the heron.

      - encounter: Willow-Mends-Moth
        id: mqwz
        text: The small heron hides the sedge, while the green willow hides the crow, before the bright willow follows the reed.
      - work: The Making of Elk-Feeds-Fern
        text: The drowned flint feeds the ember, until the patient moss greets the wren, before the small heron remembers the moss.
      - other: The old ember wakes the moss.
        card: KS
      - close
      - verify: 4
        about: Who was Moth-Feeds-Elk?
        by: Elk-Remembers-Otter
        drew: diamonds
      - stay

      - encounter: Sedge-Wakes-Pike
        id: gmz5
        text: The distant pike wakes the pike, because the old ash carries the lark.
      - seek: Fern-Crosses-Fern
        drew: clubs
      - other: Rain-Crosses-Pike
        ruled-out: [clubs, spades]
      - describe: The broken fern hides the reed, while the wary lark greets the rain.
      - recall: The patient moss remembers the heron.
        about: A dangerous path
        suit: hearts
        by: Elk-Remembers-Otter
      - say: The hungry heron mends the moss.
      - difficult
      - pay: Sedge-Wakes-Pike
        text: The green wren crosses the willow, while the old fern crosses the fern, while the bright fern crosses the moth.
      - appeal: spirit
        drew: hearts
      - say: The bright heron mends the moss, until the last sedge calls the ash.
      - setback: tasked
      - aid: Rain-Crosses-Pike
        by: Sedge-Wakes-Pike
      - difficult
      - say: The bright wren outruns the moth.
      - pay: Sedge-Wakes-Pike
        text: The distant otter outruns the sedge.
      - say: The green crow calls the sedge.
      - difficult
      - dangerous:
        text: The hungry moss mends the wren, until the distant rain feeds the moth.
      - very: dangerous
      - very: difficult
      - aid: The quiet sedge greets the ember.
        by: Sedge-Wakes-Pike
      - pay: Sedge-Wakes-Pike
      - gamble: black
        drew: spades
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
        answer: The last otter watches the pike, while the small crow wakes the moss, while the hungry wren crosses the sedge.
        text: The last fern mends the sedge, while the drowned ash crosses the pike, until the broken reed outruns the wren.
      - pay: Sedge-Wakes-Pike
      - aid: The drowned tide follows the otter.
        by: Sedge-Wakes-Pike
      - pay: Sedge-Wakes-Pike
      - close
      - stay

      - encounter: Moth-Greets-Rain
        id: gj98
      - seek: Fern-Crosses-Fern
        drew: spades
      - other: The distant fern outruns the willow, while the patient wren wakes the otter.
        ruled-out: [spades]
      - dangerous:
        text: The last otter wakes the rain, because the patient moss watches the rain, until the distant ash wakes the elk.
      - gather: Willow-Mends-Moth
        take: 2
      - pay: Willow-Mends-Moth
      - appeal: mind
        drew: clubs
      - pay: Moth-Greets-Rain
        text: The last wren outruns the pike.
      - clue: The wary moss mends the ember.
        about: Who was Moth-Feeds-Elk?
        color: black
      - learn: The hungry sedge mends the rain, and the distant sedge mends the wren.
        about: The distant fern outruns the willow, while the patient wren wakes the otter.
        suit: clubs
        by: Moth-Greets-Rain
        through: appeal
      - close
      - stay:
        text: The quiet moss calls the willow, until the broken elk follows the wren, and the last pike hides the reed.
      - wonder: The last moss wakes the wren.
        about: Elk-Remembers-Otter
      - end

  - title: The hungry ash crosses the sedge.
    id: mjx72
    rounds: 3
    cast: [Moth-Greets-Rain, Willow-Mends-Moth, Elk-Remembers-Otter, Sedge-Wakes-Pike, Pike-Wakes-Pike]
    play:
      - resume-hunt: Fern-Crosses-Fern
      - recall: The old elk hides the tide.
        about: Ash-Watches-Reed
        suit: spades
        by: Moth-Greets-Rain
      - recall: The distant tide feeds the ember, and the bright ember wakes the sedge.
        about: Heron-Wakes-Lark
        suit: clubs
        by: Moth-Greets-Rain
      - draw: 4C
        text: The quiet elk wakes the elk, and the last moss crosses the moss, while the drowned crow feeds the heron.
      - crisis/adjust: clubs-marks
        to: "0"
      - call: 3S
        text: The small moth mends the moss, until the distant reed feeds the heron.
      - recall: The small moss carries the willow, until the small moss outruns the sedge.
        about: A dangerous path
        suit: diamonds
        by: Elk-Remembers-Otter
      - endeavor: The Making of Heron-Crosses-Moth
        scale: enormous
        labor:
          clubs: 2
          hearts: 2
          diamonds: 4
          spades: 3
      - recall: The green flint outruns the sedge, because the last wren greets the crow.
        about: Who was Pike-Remembers-Wren?
        suit: hearts
        by: Pike-Wakes-Pike
      - recall: The hungry wren follows the pike.
        about: The distant willow crosses the heron.
        suit: spades
        by: Willow-Mends-Moth
      - recall: The quiet ash feeds the wren, because the bright wren outruns the flint.
        about: The distant willow crosses the heron.
        suit: clubs
        by: Willow-Mends-Moth
      - draw: 10S
      - draw: 6S
      - call: 9D
      - need: diamonds
      - begin: Moth-Greets-Rain
        at: 6S
        text: The broken elk mends the willow, until the green flint follows the tide, because the small fern follows the heron.
      - begin: Sedge-Wakes-Pike
        at: 7S
        text: The green crow hides the ash, and the broken otter greets the sedge.
      - begin: Willow-Mends-Moth
        at: 7S

      - encounter: Pike-Wakes-Pike
        id: xpwp
        text: The patient moth remembers the tide, before the hungry heron carries the crow.
      - travel: 5H
      - difficult
      - pay: Elk-Remembers-Otter
      - other: A scout who offers to lead you through his family's territory
      - appeal: mind
        drew: spades
        text: The bright tide watches the sedge, because the distant moss calls the ember.
      - clue: The last otter greets the moth, and the last crow mends the otter.
        about: Who was Moth-Feeds-Elk?
        color: red
        text: The old ash carries the sedge.
      - close:
        text: The broken fern carries the fern, because the broken elk feeds the pike, until the wary fern wakes the moth.
      - verify: 6
        about: Who was Moth-Feeds-Elk?
        by: Willow-Mends-Moth
        drew: spades
      - learn: The patient ember outruns the ember.
        about: A scout who offers to lead you through his family's territory
        suit: spades
        by: Pike-Wakes-Pike
        through: appeal
      - stay
      - verify: 5
        about: Who was Moth-Feeds-Elk?
        by: Moth-Greets-Rain
        drew: diamonds

      - encounter: Moth-Greets-Rain
        id: mq34
      - describe: The distant ash calls the pike.
      - other: The broken sedge mends the ember.
        form: spirit
        played-by: Willow-Mends-Moth
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The bright lark feeds the ember, while the old moth outruns the moss.
      - dangerous
      - pay: Moth-Greets-Rain
      - learn: The bright ash follows the lark, while the patient heron remembers the sedge.
        about: The broken sedge mends the ember.
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The bright willow hides the rain, until the patient tide wakes the fern, until the quiet moth feeds the pike.
        text: The broken otter wakes the flint, and the bright willow mends the rain, before the quiet moss wakes the rain.
      - forget: Lark-Feeds-Tide
        by: Pike-Wakes-Pike
      - learn:
        about: The broken sedge mends the ember.
        suit: hearts
        by: Moth-Greets-Rain
        through: question
      - say: The broken elk remembers the rain.
      - gather: Moth-Greets-Rain
        take: 2
      - appeal: heart
        drew: hearts
        text: The small crow carries the crow, because the broken rain crosses the willow.
      - clue: The green crow calls the lark, and the drowned rain outruns the crow.
        about: Who was Moth-Feeds-Elk?
        color: black
      - aid: Rain-Crosses-Pike
        by: Moth-Greets-Rain
      - difficult
      - learn: The hungry lark crosses the wren.
        about: The broken sedge mends the ember.
        suit: hearts
        by: Moth-Greets-Rain
        through: appeal
      - very: dangerous
      - gamble: red
        drew: hearts
      - pay: Moth-Greets-Rain
      - close
      - move: 7S
        text: The quiet reed wakes the sedge.

      - encounter: Willow-Mends-Moth
        id: s6jx
        text: The green reed greets the elk.
      - describe: The drowned crow calls the sedge, before the bright wren remembers the moss.
      - other: Fern-Crosses-Fern
      - close:
        text: The old fern carries the ash.
      - move: 4H
        with: [Moth-Greets-Rain]
      - verify: 7
        about: Who was Moth-Feeds-Elk?
        by: Pike-Wakes-Pike
        drew: hearts

      - encounter: Elk-Remembers-Otter
        id: wx9x
      - travel: 3S
      - travel: 10H
      - other: A wanderer
      - close
      - say: The hungry tide calls the fern.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: cr94
        text: The broken fern hides the ash.
      - other: Fern-Crosses-Fern
      - difficult
      - pay: Sedge-Wakes-Pike
      - appeal: heart
        drew: spades
      - aid: The quiet sedge greets the ember.
        by: Sedge-Wakes-Pike
        text: The quiet lark remembers the pike, while the quiet flint outruns the willow.
      - ask: What do they think of you?
        by: Sedge-Wakes-Pike
        answer: The quiet tide crosses the willow, and the broken reed mends the heron, and the quiet reed greets the ember.
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
        answer: The quiet fern wakes the willow.
      - learn: The broken tide crosses the moss, and the patient ash watches the rain.
        about: Fern-Crosses-Fern
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - setback: strained
      - gather: Sedge-Wakes-Pike
        take: 3
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
        answer: The green crow hides the sedge.
      - learn: The broken pike calls the heron.
        about: Fern-Crosses-Fern
        suit: hearts
        by: Sedge-Wakes-Pike
        through: question
      - learn: The last pike watches the crow.
        about: Fern-Crosses-Fern
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: question
      - close:
        text: The bright tide hides the sedge, while the distant flint wakes the pike, before the patient rain greets the moth.
      - stay

      - encounter: Pike-Wakes-Pike
        id: vtbj
      - travel: AH
        text: The bright sedge mends the ash.
      - other: Elk-Remembers-Otter
      - close
      - prompt: The small heron wakes the ash.
        answer: The broken crow remembers the flint, until the last lark feeds the ember.
      - stay
      - journey: The Land of Heron-Crosses-Flint
        kilometers: 120
        climb-meters: 1200
        pace: hard
        party: [Elk-Remembers-Otter, Pike-Wakes-Pike]

      - encounter: Moth-Greets-Rain
        id: ctgq
      - other: The old moth mends the otter.
        card: KS
        form: spirit
        played-by: Willow-Mends-Moth
      - describe: The patient heron outruns the elk, while the green tide follows the reed.
      - appeal: heart
        drew: spades
      - setback: imperiled
      - pay: Willow-Mends-Moth
      - close
      - move: 7H
        with: [Willow-Mends-Moth]
        bring: [The old moth mends the otter.]

      - encounter: Willow-Mends-Moth
        id: z5tk
      - work: The Making of Heron-Crosses-Moth
      - other: Intense heat
        ruled-out: [diamonds]
      - describe: The quiet ember carries the lark.
      - gather: Willow-Mends-Moth
        take: 1
        text: The old heron mends the ember, while the green rain watches the crow, until the wary reed watches the willow.
      - appeal: spirit
        drew: spades
      - ask: What worries you?
        by: Moth-Greets-Rain
      - pay: Willow-Mends-Moth
      - clue: The small tide greets the moss.
        about: Who was Moth-Feeds-Elk?
        color: red
      - aid: Rain-Crosses-Pike
        by: Moth-Greets-Rain
      - ask: What have I overlooked?
        by: Willow-Mends-Moth
        answer: The quiet rain greets the willow, because the patient wren outruns the reed, until the old crow greets the moss.
      - ask: What worries you?
        by: Willow-Mends-Moth
        answer: The small fern carries the otter, and the quiet ash watches the rain.
        text: The old heron carries the heron, while the patient ember calls the ash.
      - learn: The quiet crow follows the flint.
        about: Intense heat
        suit: spades
        by: Willow-Mends-Moth
        through: appeal
        text: The last crow carries the heron.
      - learn: The hungry pike watches the lark, until the hungry willow mends the crow.
        about: Intense heat
        suit: clubs
        by: Moth-Greets-Rain
        through: question
        text: The old tide crosses the wren.
      - forget: The hungry ash greets the willow.
        by: Sedge-Wakes-Pike
      - close
      - move: 7S
      - verify: 8
        about: Who was Moth-Feeds-Elk?
        by: Sedge-Wakes-Pike
        drew: diamonds
        text: The small reed follows the flint, before the small flint wakes the rain, because the drowned reed remembers the crow.

      - encounter: Elk-Remembers-Otter
        id: r3vh
      - travel: 3C
        traveler: Elk-Remembers-Otter
      - say: The small moss remembers the moth, because the green flint hides the reed.
      - travel: 6S
        traveler: Elk-Remembers-Otter
        text: The distant rain carries the otter, and the distant lark feeds the rain.
      - travel: 2H
        traveler: Pike-Wakes-Pike
        text: The drowned sedge calls the reed.
      - other: The bright crow wakes the rain.
        form: human
        played-by: Sedge-Wakes-Pike
        text: The patient reed hides the otter.
      - ask: What kind of pollution taints you?
        by: Pike-Wakes-Pike
        answer: The patient reed wakes the reed.
        text: The quiet pike watches the willow, while the green willow greets the moss, until the broken fern crosses the crow.
      - learn: The wary wren outruns the ember, before the drowned otter follows the pike.
        about: Rain-Follows-Pike
        suit: diamonds
        by: Pike-Wakes-Pike
        through: question
      - ask: What kind of pollution taints you?
        by: Pike-Wakes-Pike
        answer: The green willow hides the pike.
      - learn: The patient elk crosses the rain, and the broken heron remembers the fern.
        about: Rain-Follows-Pike
        suit: spades
        by: Pike-Wakes-Pike
        through: question
      - appeal: heart
        drew: diamonds
        text: The broken wren remembers the tide, because the quiet otter crosses the crow.
      - ask: How do you really feel?
        by: Pike-Wakes-Pike
        answer: The drowned sedge hides the moth, and the drowned moth watches the reed.
      - listen: Rain-Follows-Pike
        suit: diamonds
        by: Elk-Remembers-Otter
        text: The last elk follows the wren, until the bright flint calls the moth.
      - aid: Rain-Crosses-Pike
        by: Elk-Remembers-Otter
        text: The last lark mends the pike, before the hungry pike mends the crow, while the distant tide greets the crow.
      - forget: Pike-Feeds-Fern
        by: Moth-Greets-Rain
      - learn: The drowned rain wakes the moth, until the small otter wakes the ember.
        about: The bright crow wakes the rain.
        suit: clubs
        by: Pike-Wakes-Pike
        through: question
      - listen: Rain-Follows-Pike
        suit: spades
        by: Elk-Remembers-Otter
      - pay: Elk-Remembers-Otter
        text: The quiet flint carries the moss, and the drowned moth calls the rain, and the old flint calls the moss.
      - learn: The bright elk crosses the moss, until the bright willow hides the ash.
        about: The bright crow wakes the rain.
        suit: diamonds
        by: Elk-Remembers-Otter
        through: appeal
      - close:
        text: The old crow mends the lark, until the bright moss wakes the moss, until the old rain crosses the pike.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: vg5v
      - other: Rain-Crosses-Pike
        ruled-out: [hearts, clubs]
      - gather: Willow-Mends-Moth
        take: 4
      - appeal: heart
        drew: diamonds
        text: The quiet heron crosses the reed, and the wary elk wakes the crow, until the green tide greets the elk.
      - setback: strained
        text: The green fern feeds the wren, while the quiet pike hides the elk.
      - gather: Sedge-Wakes-Pike
        take: 3
      - difficult
      - pay: Willow-Mends-Moth
      - dangerous
      - recall: The old ember carries the sedge.
        about: Pike-Wakes-Pike
        suit: clubs
        by: Willow-Mends-Moth
      - scar: Sedge-Wakes-Pike
      - ask: What do they think of you?
        by: Sedge-Wakes-Pike
        text: The bright pike feeds the crow.
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
        answer: The bright tide outruns the fern, until the patient lark calls the tide.
      - close
      - stay

      - encounter: Pike-Wakes-Pike
        id: q654
      - travel: AH
        traveler: Elk-Remembers-Otter
      - other: Who was Moth-Feeds-Elk?
        text: The small pike feeds the moth, while the bright elk mends the ember.
      - difficult
      - forget: Flint-Remembers-Moth
        by: Pike-Wakes-Pike
      - forget: Elk-Calls-Flint
        by: Willow-Mends-Moth
        text: The broken wren crosses the ember.
      - very: difficult
      - dangerous
      - aid: The drowned crow outruns the wren.
        by: Pike-Wakes-Pike
      - pay: Pike-Wakes-Pike
      - aid: Rain-Crosses-Pike
        by: Pike-Wakes-Pike
      - very: dangerous
        text: The wary crow calls the willow, because the small wren carries the heron.
      - gamble: black
        drew: hearts
      - pay: Pike-Wakes-Pike
        text: The broken moss wakes the lark, until the drowned fern follows the tide.
      - say: The quiet elk outruns the flint, because the patient wren mends the fern.
      - prompt: The drowned rain carries the rain.
        answer: The bright willow outruns the reed, before the wary sedge outruns the ember.
        text: The drowned moth greets the crow.
      - gamble: red
        drew: hearts
      - relent
      - say: The quiet reed feeds the ember, and the old willow watches the flint.
      - difficult
      - prompt: The green flint hides the sedge, before the drowned tide feeds the heron.
        answer: The distant fern follows the lark, and the green heron watches the otter.
      - difficult:
        text: The quiet otter calls the sedge.
      - say: The patient lark calls the reed, while the wary willow hides the ember.
      - very: difficult
      - aid: A dangerous path
        by: Elk-Remembers-Otter
        text: The hungry ash greets the pike, and the patient otter carries the willow.
      - scar: Pike-Wakes-Pike
      - difficult:
        text: The hungry crow feeds the rain.
      - pay: Elk-Remembers-Otter
      - aid: Rain-Crosses-Pike
        by: Pike-Wakes-Pike
      - pay: Pike-Wakes-Pike
      - relent
      - prompt: The broken crow greets the elk, until the drowned reed wakes the ash.
        answer: The small moth hides the ash, because the bright reed follows the willow, until the patient ash mends the fern.
      - relent
      - prompt: The distant sedge carries the ash.
        answer: The small crow outruns the sedge, until the bright tide crosses the rain.
      - appeal: spirit
        drew: clubs
      - learn: The green moss hides the lark, before the patient pike outruns the lark.
        about: Who was Moth-Feeds-Elk?
        suit: clubs
        by: Pike-Wakes-Pike
        through: appeal
      - say: The old heron wakes the fern.
      - difficult:
        text: The last reed hides the moth, while the wary wren greets the crow, while the old pike calls the heron.
      - forget: A scout who offers to lead you through his family's territory
        by: Pike-Wakes-Pike
        text: The small tide greets the pike, until the hungry wren calls the lark, because the small ember follows the lark.
      - relent:
        text: The wary moss watches the tide, while the wary wren follows the moss, until the bright ash remembers the reed.
      - dangerous
      - difficult
      - very: difficult
      - prompt: The hungry moth outruns the moth.
        answer: The bright willow remembers the pike.
      - very: dangerous
      - gamble: black
        drew: clubs
      - veto
      - scar: Pike-Wakes-Pike
        text: The distant wren feeds the ember, until the hungry rain calls the heron, because the patient ash outruns the crow.
      - relent
      - difficult
      - prompt: The drowned moss greets the sedge, and the broken flint watches the crow.
        answer: The patient fern crosses the moth, while the bright ash feeds the sedge.
      - veto: last
      - say: The patient ash remembers the moth.
      - difficult:
        text: The wary elk greets the willow, and the green flint outruns the wren, and the old wren hides the lark.
      - say: The distant fern carries the heron, until the wary moss calls the pike.
      - prompt: The distant elk greets the wren.
        answer: The wary pike carries the ember, and the last flint follows the heron, until the green wren calls the moth.
      - relent
      - very: difficult
      - dangerous:
        text: The bright flint wakes the wren.
      - say: The old wren crosses the ember.
      - relent
      - very: dangerous
      - say: The last moth carries the otter.
      - gamble: red
        drew: clubs
      - scar: Pike-Wakes-Pike
        text: The drowned flint follows the heron, and the old crow follows the elk.
      - gamble: red
        drew: diamonds
      - say: The bright tide carries the moth.
      - say: The broken sedge feeds the crow, until the drowned elk greets the sedge.
      - say: The drowned willow wakes the pike.
      - say: The green moth greets the rain, and the green tide watches the elk.
      - prompt: The wary heron crosses the elk.
        answer: The broken tide outruns the otter.
      - prompt: The last otter crosses the pike.
        answer: The drowned tide calls the willow, before the distant willow calls the pike.
      - dangerous
      - very: dangerous
      - gamble: red
        drew: clubs
      - prompt: The bright wren feeds the wren, until the hungry ember mends the crow.
        answer: The small elk remembers the tide.
      - dangerous
      - very: dangerous
      - scar: Pike-Wakes-Pike
      - say: The old sedge crosses the sedge, until the wary elk outruns the rain.
      - gamble: black
        drew: spades
        text: The wary ash greets the sedge, and the distant fern wakes the wren, until the small crow hides the elk.
      - gamble: black
        drew: clubs
        text: The quiet flint crosses the ash.
      - say: The small elk feeds the ash, and the hungry heron follows the ash.
      - say: The hungry wren outruns the willow.
      - scar: Pike-Wakes-Pike
      - become-ancestor: Pike-Wakes-Pike
        at: 7H
        text: The green pike outruns the pike, because the drowned ash carries the lark.
      - close:
        text: The drowned moss hides the pike, before the quiet lark watches the ember.
      - recall: The broken tide outruns the heron.
        about: Intense heat
        suit: hearts
        by: Moth-Greets-Rain
      - stay

      - encounter: Moth-Greets-Rain
        id: vcsp
      - other: Who was Moth-Feeds-Elk?
        text: The green willow calls the fern.
      - appeal: body
        drew: spades
      - aid: The distant fern outruns the willow, while the patient wren wakes the otter.
        by: Moth-Greets-Rain
      - gather: Moth-Greets-Rain
        take: 1
      - setback: tasked
        text: The quiet willow remembers the rain.
      - close
      - move: 7S
        text: The hungry sedge mends the crow.
      - journey: The Land of Ash-Watches-Ash
        miles: 100
        pace: steady
        party: [Elk-Remembers-Otter]

      - encounter: Willow-Mends-Moth
        id: g628
      - other: Fern-Crosses-Fern
        text: The old elk crosses the sedge.
      - appeal: mind
        drew: spades
      - learn: The old sedge mends the rain.
        about: Fern-Crosses-Fern
        suit: spades
        by: Willow-Mends-Moth
        through: appeal
      - ask: What do they think of you?
        by: Sedge-Wakes-Pike
        answer: The patient pike carries the willow, until the green rain follows the wren, because the small tide carries the elk.
        text: The bright wren wakes the crow, until the last fern remembers the heron.
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The last ash watches the ash, until the last fern wakes the ember.
      - learn: The bright wren hides the lark.
        about: Fern-Crosses-Fern
        suit: spades
        by: Sedge-Wakes-Pike
        through: question
      - learn: The quiet lark hides the moss, while the last heron greets the rain.
        about: Fern-Crosses-Fern
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - close:
        text: The hungry reed mends the ember.
      - follow: 4D
        with: [Moth-Greets-Rain, Sedge-Wakes-Pike]
        drew: diamonds
      - say: The distant heron hides the reed, because the hungry sedge greets the moth.

      - encounter: Elk-Remembers-Otter
        id: fqvg
      - travel: 5C
      - say: The drowned otter wakes the wren, before the quiet pike wakes the rain.
        text: The hungry crow feeds the elk, while the patient ash follows the ash.
      - difficult:
        text: The green willow remembers the moss, because the small ember mends the rain, because the drowned rain follows the wren.
      - travel: 10C
        text: The broken willow greets the sedge, until the green pike wakes the flint.
      - travel: 4S
      - travel: 10S
        text: The drowned lark watches the sedge, before the quiet crow follows the otter.
      - gather: Elk-Remembers-Otter
        take: 5
      - travel: 3H
      - other: The old crow greets the pike, and the broken moss feeds the fern.
        form: animal
        played-by: Sedge-Wakes-Pike
      - pay: Elk-Remembers-Otter
        text: The old heron remembers the wren, until the bright moth wakes the moss, before the green flint carries the moss.
      - dangerous
      - pay: Elk-Remembers-Otter
      - very: difficult
        text: The last wren remembers the moth.
      - pay: Elk-Remembers-Otter
        text: The drowned lark hides the pike.
      - appeal: body
        drew: hearts
      - forget: Fern-Crosses-Fern
        by: Moth-Greets-Rain
      - pay: Elk-Remembers-Otter
        text: The broken elk remembers the moth, while the small crow greets the rain.
      - difficult
      - learn: The old elk hides the moth, until the patient ember calls the rain.
        about: The old crow greets the pike, and the broken moss feeds the fern.
        suit: hearts
        by: Elk-Remembers-Otter
        through: appeal
      - pay: Elk-Remembers-Otter
      - difficult
      - very: dangerous
        text: The quiet rain hides the elk.
      - gamble: black
        drew: spades
        text: The broken wren crosses the moss.
      - prompt: The wary willow remembers the crow, and the green otter greets the lark.
        answer: The bright willow greets the fern, and the broken pike calls the heron.
      - very: difficult
        text: The green lark crosses the rain, while the wary pike feeds the rain, while the quiet moth outruns the rain.
      - dangerous
      - very: dangerous
      - gamble: red
        drew: clubs
      - forget: The wary crow carries the moss.
        by: Elk-Remembers-Otter
        text: The wary elk remembers the rain.
      - difficult
      - very: difficult
      - forget: Who was Pike-Remembers-Wren?
        by: Willow-Mends-Moth
        text: The green fern outruns the elk.
      - dangerous
      - say: The patient willow feeds the moss, before the wary pike wakes the otter.
        text: The drowned elk carries the ember, while the patient ember follows the moth, and the green moss calls the heron.
      - adjust: Elk-Remembers-Otter
        awareness: 0
        reason: The quiet lark crosses the sedge, because the patient lark feeds the lark, because the drowned moth greets the tide.
      - say: The old tide hides the wren, and the drowned sedge hides the elk.
      - scar: Elk-Remembers-Otter
        text: The patient crow follows the lark, while the distant heron watches the pike.
      - gamble: black
        drew: diamonds
        text: The green moss remembers the heron.
      - scar: Elk-Remembers-Otter
        text: The quiet heron outruns the moth, while the green ember mends the ash.
      - gamble: black
        drew: diamonds
        text: The quiet heron follows the rain, while the wary ash remembers the moss.
      - very: dangerous
        text: The wary otter watches the rain.
      - scar: Elk-Remembers-Otter
      - gamble: red
        drew: hearts
      - gamble: red
        drew: clubs
      - say: The distant sedge follows the lark, and the drowned moss remembers the tide.
      - scar: Elk-Remembers-Otter
        text: The last otter remembers the heron.
      - gamble: red
        drew: diamonds
      - veto
      - say: The wary moth greets the elk, and the drowned elk watches the rain.
      - relent
      - difficult
      - very: difficult
      - prompt: The bright ash outruns the lark, before the hungry lark crosses the otter.
        answer: The bright moss mends the heron, while the small heron crosses the otter.
      - difficult:
        text: The distant elk carries the moss, before the wary fern carries the lark.
      - say: The drowned moth remembers the tide.
      - say: The last heron crosses the lark.
      - learn: The drowned crow carries the elk.
        about: The old crow greets the pike, and the broken moss feeds the fern.
        suit: clubs
        by: Elk-Remembers-Otter
        through: story
      - scar: Elk-Remembers-Otter
        text: The patient pike greets the moth.
      - close
      - stay:
        text: The quiet flint hides the tide, while the hungry elk watches the ember, while the quiet sedge follows the moss.
      - leave: Moth-Greets-Rain

      - encounter: Sedge-Wakes-Pike
        id: kq27
      - work: The Making of Heron-Crosses-Moth
      - other: Who was Moth-Feeds-Elk?
        text: The wary reed calls the moss, while the broken elk crosses the heron, before the distant ash watches the pike.
      - describe: The drowned lark wakes the elk, because the green tide greets the sedge.
      - aid: The quiet sedge greets the ember.
        by: Sedge-Wakes-Pike
        text: The drowned moth crosses the flint.
      - appeal: heart
        drew: hearts
      - solve: Who was Moth-Feeds-Elk?
        by: Willow-Mends-Moth
        answer: The drowned heron calls the lark, because the hungry moth crosses the moss.
      - ask: What have I overlooked?
        by: Willow-Mends-Moth
        answer: The last lark follows the rain, until the small crow calls the willow.
      - learn: The quiet moss crosses the lark.
        about: Who was Moth-Feeds-Elk?
        suit: hearts
        by: Sedge-Wakes-Pike
        through: appeal
      - close:
        text: The drowned wren remembers the fern, while the hungry elk crosses the rain, because the wary fern feeds the rain.
      - stay:
        text: The quiet wren outruns the moth.
      - met: The green sedge follows the crow.
      - say: The quiet lark crosses the wren, because the last fern watches the heron.
      - end

  - title: The hungry tide remembers the reed.
    id: ppkcw
    rounds: 2
    cast: [Elk-Greets-Reed, Ash-Watches-Reed, Moth-Greets-Rain, Willow-Mends-Moth, Sedge-Wakes-Pike]
    play:
      - call: 5S
      - resume-hunt: Fern-Crosses-Fern
      - draw: 8C
      - recall: The hungry otter hides the otter.
        about: Intense heat
        suit: diamonds
        by: Moth-Greets-Rain
      - draw: 8S
        text: The last willow carries the flint, and the quiet heron follows the fern.
      - draw: 7C
      - draw: 6C
      - recall: The green fern outruns the wren.
        about: Intense heat
        suit: spades
        by: Moth-Greets-Rain
      - recall: The last pike mends the flint.
        about: Sedge-Wakes-Pike
        suit: diamonds
        by: Elk-Greets-Reed
      - need: spades
      - begin: Sedge-Wakes-Pike
        at: 4D
      - begin: Moth-Greets-Rain
        at: 5S
      - begin: Willow-Mends-Moth
        at: 4D
      - begin: Ash-Watches-Reed
        at: 4D
      - begin: Elk-Greets-Reed
        at: 7C

      - encounter: Ash-Watches-Reed
        id: gbms
      - work: The Making of Heron-Crosses-Moth
      - other: Fern-Crosses-Fern
        text: The distant tide hides the elk, while the drowned lark watches the rain, until the last moth remembers the heron.
      - ask: What have I overlooked?
        by: Ash-Watches-Reed
        answer: The small otter watches the tide, because the green tide follows the lark.
        text: The green fern feeds the willow, and the wary reed remembers the wren.
      - learn: The patient wren wakes the lark.
        about: Fern-Crosses-Fern
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - describe: The green moss remembers the sedge, before the last otter remembers the flint.
      - ask: What have I overlooked?
        by: Ash-Watches-Reed
        answer: The drowned willow hides the reed, because the green lark greets the fern, while the last willow hides the otter.
      - difficult
      - ask: What pains you?
        by: Ash-Watches-Reed
        answer: The green reed calls the lark, until the small moss crosses the heron, because the hungry crow mends the reed.
        text: The bright willow carries the ash.
      - ask: What worries you?
        by: Sedge-Wakes-Pike
        answer: The drowned otter wakes the moss, and the small elk outruns the otter, while the quiet tide greets the willow.
        text: The patient flint crosses the otter, before the quiet ash watches the elk, before the patient heron carries the elk.
      - learn:
        about: Fern-Crosses-Fern
        suit: hearts
        by: Ash-Watches-Reed
        through: question
      - pay: Sedge-Wakes-Pike
      - learn: The wary ember remembers the lark, before the old rain remembers the heron.
        about: Fern-Crosses-Fern
        suit: diamonds
        by: Ash-Watches-Reed
        through: question
      - learn: The distant moth remembers the wren, until the quiet ash hides the wren.
        about: Fern-Crosses-Fern
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - listen: Fern-Crosses-Fern
        suit: diamonds
        by: Sedge-Wakes-Pike
      - difficult
      - pay: Willow-Mends-Moth
        text: The small otter greets the pike, while the green crow remembers the tide.
      - close
      - stay:
        text: The bright lark greets the wren, until the quiet moth mends the lark.

      - encounter: Moth-Greets-Rain
        id: q4s8
      - other: The small willow hides the ash, while the patient pike outruns the flint.
        card: KH
        form: place
        played-by: Willow-Mends-Moth
      - describe: The last tide carries the moth, and the patient sedge feeds the heron.
      - appeal: spirit
        drew: clubs
      - dangerous:
        text: The bright heron hides the reed.
      - learn: The patient moth follows the lark, while the distant rain remembers the pike.
        about: The small willow hides the ash, while the patient pike outruns the flint.
        suit: clubs
        by: Moth-Greets-Rain
        through: appeal
      - pay: Moth-Greets-Rain
      - veto
      - forget: The small willow hides the ash, while the patient pike outruns the flint.
        by: Moth-Greets-Rain
        text: The last lark hides the crow.
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The broken pike watches the willow, and the green elk hides the tide.
      - learn:
        about: Otter-Crosses-Rain
        suit: diamonds
        by: Moth-Greets-Rain
        through: question
      - dangerous
      - pay: Moth-Greets-Rain
      - dangerous:
        text: The quiet heron watches the flint, while the patient sedge hides the ember, while the wary pike wakes the rain.
      - gather: Moth-Greets-Rain
        take: 3
      - pay: Moth-Greets-Rain
      - close
      - move: 3C
        bring: ["The small willow hides the ash, while the patient pike outruns the flint."]
      - forget: Who was Moth-Feeds-Elk?
        by: Sedge-Wakes-Pike

      - encounter: Willow-Mends-Moth
        id: qhkt
      - other: Fern-Crosses-Fern
      - ask: What do you intend to do?
        by: Willow-Mends-Moth
      - appeal: spirit
        drew: diamonds
        text: The wary crow remembers the fern, while the wary crow wakes the moth, because the distant wren watches the rain.
      - ask: What do you intend to do?
        by: Willow-Mends-Moth
        answer: The wary moss watches the fern.
      - learn: The distant flint outruns the ember, until the drowned tide hides the rain.
        about: Fern-Crosses-Fern
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - ask: How do you really feel?
        by: Willow-Mends-Moth
        answer: The last sedge calls the ember, until the old rain wakes the ash, and the distant moss mends the flint.
      - mystery: Who was Elk-Crosses-Crow?
      - setback: tasked
      - gather: Willow-Mends-Moth
        take: 3
      - learn:
        about: Fern-Crosses-Fern
        suit: hearts
        by: Willow-Mends-Moth
        through: question
      - aid: Intense heat
        by: Willow-Mends-Moth
      - learn: The bright fern calls the wren.
        about: Fern-Crosses-Fern
        suit: diamonds
        by: Willow-Mends-Moth
        through: question
      - close
      - stay:
        text: The hungry flint feeds the elk, before the hungry rain wakes the pike.

      - encounter: Sedge-Wakes-Pike
        id: zs8r
        text: The wary ash calls the lark, and the drowned otter hides the otter.
      - other: Fern-Crosses-Fern
        ruled-out: [diamonds]
        text: The quiet tide feeds the sedge, until the quiet tide follows the ember, before the patient reed calls the moss.
      - gather: Ash-Watches-Reed
        take: 1
      - difficult
      - pay: Ash-Watches-Reed
      - prompt: The drowned willow watches the wren.
        answer: The hungry willow follows the moss.
      - prompt: The small elk greets the moth, until the last heron crosses the crow.
      - dangerous
      - pay: Ash-Watches-Reed
      - difficult
      - say: The distant crow greets the reed, while the quiet moth feeds the otter.
      - pay: Ash-Watches-Reed
      - say: The green wren outruns the moth.
      - appeal: heart
        drew: hearts
      - clue: The drowned ember greets the lark, because the drowned ash remembers the willow.
        about: Who was Elk-Crosses-Crow?
        color: red
      - very: difficult
      - pay: Willow-Mends-Moth
        text: The quiet otter follows the reed, while the broken elk carries the crow.
      - close
      - follow: 7S
        with: [Ash-Watches-Reed, Willow-Mends-Moth]
        drew: clubs
        text: The hungry ember mends the otter, and the wary lark follows the wren, while the bright pike carries the ash.

      - encounter: Elk-Greets-Reed
        id: z232
      - work: The Making of Heron-Crosses-Moth
      - other: The distant moss mends the ash, and the wary otter wakes the ember.
        form: spirit
        played-by: Willow-Mends-Moth
      - describe: The broken ash calls the pike.
      - appeal: spirit
        drew: hearts
      - setback: tasked
        text: The quiet moss outruns the reed.
      - close
      - move: 7S
      - verify: 1
        about: Who was Elk-Crosses-Crow?
        by: Moth-Greets-Rain
        drew: hearts
        text: The drowned sedge watches the rain, and the hungry reed feeds the willow, before the broken lark crosses the rain.
      - journey: The Land of Fern-Crosses-Otter
        kilometers: 160
        pace: steady
        party: [Ash-Watches-Reed, Sedge-Wakes-Pike]

      - encounter: Ash-Watches-Reed
        id: rrxj
      - travel: 4D
        text: The green sedge hides the wren, until the distant moss follows the willow.
      - gather: Ash-Watches-Reed
        take: 2
      - other: The last reed watches the moss.
        form: human
        played-by: Sedge-Wakes-Pike
      - say
      - ask: What do you wish I would do?
        by: Ash-Watches-Reed
        answer: The bright rain mends the heron, while the green ash feeds the rain, because the patient flint calls the tide.
      - close
      - learn: The old tide mends the wren, because the last crow carries the moth.
        about: The last reed watches the moss.
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - stay

      - encounter: Moth-Greets-Rain
        id: d8cx
        text: The bright wren mends the moss, and the distant lark calls the lark.
      - other: The small tide feeds the pike.
        form: spirit
        played-by: Willow-Mends-Moth
      - describe: The quiet rain calls the lark, because the small crow wakes the crow.
      - gather: Moth-Greets-Rain
        take: 2
        text: The bright ash remembers the sedge, while the quiet ash outruns the willow.
      - appeal: mind
        drew: clubs
      - pay: Moth-Greets-Rain
      - clue: The patient rain outruns the moth, while the patient sedge feeds the ash.
        about: Who was Elk-Crosses-Crow?
        color: black
      - aid: Intense heat
        by: Moth-Greets-Rain
      - learn: The last pike calls the moss.
        about: The small tide feeds the pike.
        suit: clubs
        by: Moth-Greets-Rain
        through: appeal
      - difficult:
        text: The distant tide remembers the rain, before the quiet moss remembers the moss, and the broken moth watches the otter.
      - pay: Moth-Greets-Rain
      - forget: The wary lark calls the crow, before the green moss greets the ember.
        by: Moth-Greets-Rain
      - ask: How do you really feel?
        by: Moth-Greets-Rain
      - gather: Moth-Greets-Rain
        take: 2
      - close:
        text: The small pike carries the rain, because the last sedge crosses the pike, and the wary wren mends the wren.
      - move: 7S
        text: The wary lark watches the willow.
      - verify: 2
        about: Who was Elk-Crosses-Crow?
        by: Elk-Greets-Reed
        drew: hearts

      - encounter: Willow-Mends-Moth
        id: rgxk
      - other: Fern-Crosses-Fern
        ruled-out: [diamonds]
      - describe: The last moth mends the elk, because the small reed hides the fern.
      - appeal: heart
        drew: hearts
      - clue:
        about: Who was Elk-Crosses-Crow?
        color: red
      - aid: Rain-Crosses-Pike
        by: Willow-Mends-Moth
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The bright crow outruns the lark, because the broken fern remembers the ash.
        text: The bright elk crosses the ember, while the hungry flint outruns the fern, until the drowned sedge watches the ash.
      - gather: Elk-Greets-Reed
        take: 2
        offering: true
      - gather: Moth-Greets-Rain
        take: 1
      - learn: The broken lark wakes the wren, while the green wren carries the ash.
        about: Fern-Crosses-Fern
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - close
      - prompt: The hungry lark hides the wren, and the broken heron hides the reed.
        answer: The quiet flint crosses the otter.
        text: The hungry pike mends the elk.
      - follow: 9H
        with: [Elk-Greets-Reed, Moth-Greets-Rain]
        drew: hearts
      - verify: 3
        about: Who was Elk-Crosses-Crow?
        by: Moth-Greets-Rain
        drew: spades

      - encounter: Sedge-Wakes-Pike
        id: xck7
      - dangerous
      - travel: 7S
        text: The hungry rain wakes the flint, while the broken lark follows the wren.
      - pay: Ash-Watches-Reed
      - travel: 3S
        text: The small rain hides the crow, before the patient flint carries the moth, until the quiet sedge watches the crow.
      - travel: 6D
      - other: A flood
      - appeal: mind
        drew: spades
      - clue: The distant rain outruns the otter, because the last wren feeds the reed.
        about: Who was Elk-Crosses-Crow?
        color: red
      - learn: The patient tide crosses the wren, before the wary elk greets the elk.
        about: A flood
        suit: spades
        by: Sedge-Wakes-Pike
        through: appeal
        text: The small ash greets the otter, until the green heron crosses the wren.
      - close
      - stay

      - encounter: Elk-Greets-Reed
        id: g3vd
        text: The green willow watches the elk, and the bright moss remembers the reed, and the small crow carries the moss.
      - describe: The old otter crosses the ember.
      - other: Fern-Crosses-Fern
        card: JH
      - ask: What do you intend to do?
        by: Willow-Mends-Moth
        answer: The last ember greets the pike, because the patient willow calls the elk.
      - ask: How do you really feel?
        by: Elk-Greets-Reed
        answer: The bright ember outruns the moss, while the green heron watches the ember.
        text: The broken crow watches the willow, until the old heron feeds the crow, while the hungry lark hides the sedge.
      - appeal: spirit
        drew: diamonds
      - learn: The small heron remembers the lark, while the hungry pike carries the crow.
        about: Fern-Crosses-Fern
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - setback: strained
      - learn:
        about: Fern-Crosses-Fern
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - ask: What do you wish I would do?
        by: Willow-Mends-Moth
        answer: The bright tide mends the wren, before the last tide outruns the tide, until the green willow calls the crow.
      - close:
        text: The patient otter feeds the fern.
      - stay
      - met: spades
      - name: 6C
        as: Wren-Mends-Ash
      - forget: Fern-Crosses-Fern
        by: Moth-Greets-Rain
      - met: diamonds
      - prompt: The old rain watches the lark, because the bright crow crosses the willow.
        answer: The last pike calls the sedge, before the small wren feeds the sedge.
      - end
      - recall: The drowned tide remembers the lark, because the small wren mends the heron.
        about: Fern-Crosses-Fern
        suit: hearts
        by: Elk-Greets-Reed

  - title: The distant heron hides the pike, until the wary willow outruns the otter.
    id: z6pdm
    rounds: 3
    cast: [Ash-Watches-Reed, Willow-Mends-Moth, Elk-Greets-Reed, Sedge-Wakes-Pike, Moth-Greets-Rain]
    play:
      - resume-hunt: Fern-Crosses-Fern
        text: The hungry crow greets the heron.
      - recall: The quiet crow mends the ember.
        about: Fern-Crosses-Fern
        suit: hearts
        by: Willow-Mends-Moth
      - recall: The bright ash wakes the moss.
        about: Fern-Crosses-Fern
        suit: diamonds
        by: Elk-Greets-Reed
      - call: 2D
      - draw: 3S
      - draw: 4H
      - invite: The distant willow crosses the heron.
        by: Willow-Mends-Moth
        card: JC
      - recall: The old ash mends the moth.
        about: Fern-Crosses-Fern
        suit: spades
        by: Elk-Greets-Reed
      - forget: Ash-Watches-Reed
        by: Sedge-Wakes-Pike
        text: The bright ember mends the lark, while the distant sedge crosses the wren.
      - recall: The patient otter calls the tide.
        about: Willow-Mends-Moth
        suit: clubs
        by: Elk-Greets-Reed
      - call: 9D
      - draw: 5C
      - say: The drowned reed remembers the ember, before the small heron follows the ember.
      - need: clubs
      - begin: Elk-Greets-Reed
        at: 5C
      - begin: Moth-Greets-Rain
        at: 9H
      - begin: Willow-Mends-Moth
        at: 9H
        text: The hungry flint mends the reed, until the bright rain outruns the reed, until the wary ash watches the reed.
      - verify: 4
        about: Who was Elk-Crosses-Crow?
        by: Elk-Greets-Reed
        drew: hearts
        text: The hungry sedge outruns the flint, because the green fern follows the pike.
      - say: The last tide outruns the wren.

      - encounter: Ash-Watches-Reed
        id: dmpm
      - travel: 3D
      - other: The bright elk mends the willow, because the broken fern follows the moth.
        form: human
        played-by: Elk-Greets-Reed
      - difficult
      - pay: Sedge-Wakes-Pike
      - ask: What do you intend to do?
        by: Sedge-Wakes-Pike
        answer: The last fern follows the sedge.
      - learn: The last elk outruns the ash.
        about: Wren-Mends-Ash
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - dangerous
      - pay: Ash-Watches-Reed
      - forget: A flood
        by: Sedge-Wakes-Pike
      - ask: What worries you?
        by: Sedge-Wakes-Pike
        answer: The hungry lark remembers the ember.
      - learn: The small reed hides the wren.
        about: The bright elk mends the willow, because the broken fern follows the moth.
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - difficult:
        text: The old elk mends the wren.
      - very: difficult
      - very: dangerous
        text: The wary reed greets the pike, before the quiet sedge greets the flint.
      - listen: Wren-Mends-Ash
        suit: clubs
        by: Ash-Watches-Reed
        text: The broken moss carries the crow.
      - relent:
        text: The quiet wren wakes the pike, and the distant wren hides the heron.
      - forget: Heron-Follows-Flint
        by: Sedge-Wakes-Pike
      - gamble: red
        drew: diamonds
      - appeal: heart
        drew: hearts
      - clue: The green wren carries the willow.
        about: Who was Elk-Crosses-Crow?
        color: red
      - learn: The hungry elk follows the pike.
        about: The bright elk mends the willow, because the broken fern follows the moth.
        suit: hearts
        by: Ash-Watches-Reed
        through: appeal
      - close:
        text: The patient sedge feeds the ash.
      - verify: 5
        about: Who was Elk-Crosses-Crow?
        by: Ash-Watches-Reed
        drew: clubs
      - forget: The broken ember remembers the otter, and the drowned elk mends the lark.
        by: Ash-Watches-Reed
      - prompt: The old pike outruns the tide.
        answer: The drowned crow calls the ash, until the old ash calls the wren, and the small crow outruns the heron.
      - say: The broken sedge carries the reed, and the broken lark remembers the fern.
      - stay:
        text: The patient heron calls the ash, until the patient moth carries the willow.

      - encounter: Willow-Mends-Moth
        id: hkgb
        text: The broken fern hides the flint, until the old tide watches the pike.
      - other: Fern-Crosses-Fern
        ruled-out: [hearts]
      - describe: The drowned willow crosses the otter.
      - say
      - gather: Willow-Mends-Moth
        take: 1
      - appeal: spirit
        drew: diamonds
      - setback: strained
      - close:
        text: The old heron follows the moss.
      - stay

      - encounter: Elk-Greets-Reed
        id: q3hm
      - work: The Making of Heron-Crosses-Moth
      - other: The quiet willow follows the tide.
        card: KH
        form: human
        played-by: Ash-Watches-Reed
      - describe: The drowned ember feeds the elk, and the distant heron calls the pike.
      - ask: What worries you?
        by: Elk-Greets-Reed
        answer: The green flint greets the heron, because the distant ash crosses the moth, until the bright pike outruns the moth.
      - say: The quiet wren follows the rain.
      - prompt: The patient reed carries the moth.
        answer: The hungry moth mends the elk, until the bright ash carries the willow, and the patient sedge watches the moss.
      - appeal: mind
        drew: spades
        text: The broken fern follows the sedge.
      - learn: The drowned pike remembers the crow.
        about: The quiet willow follows the tide.
        suit: spades
        by: Elk-Greets-Reed
        through: appeal
      - clue: The last lark mends the reed.
        about: Who was Elk-Crosses-Crow?
        color: red
      - learn: The broken flint remembers the sedge, until the quiet willow carries the otter.
        about: The quiet willow follows the tide.
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - gather: Elk-Greets-Reed
        take: 2
      - close:
        text: The drowned moth carries the otter.
      - move: 9H

      - encounter: Sedge-Wakes-Pike
        id: z9w4
      - rest: 4S
        text: The bright otter wakes the sedge.
      - divide:
          Ash-Watches-Reed: 2
          Sedge-Wakes-Pike: 2
      - difficult
      - pay: Ash-Watches-Reed
      - rest: 7D
      - other: The quiet willow wakes the flint.
        form: place
        played-by: Elk-Greets-Reed
      - say: The green ember calls the willow.
      - ask: What do they think of you?
        by: Sedge-Wakes-Pike
        answer: The distant wren remembers the ash, because the patient tide remembers the heron, because the broken moss remembers the ash.
      - learn:
        about: Wren-Mends-Ash
        suit: hearts
        by: Sedge-Wakes-Pike
        through: question
      - difficult:
        text: The hungry heron feeds the flint, and the broken moss wakes the wren.
      - learn: The bright pike mends the rain.
        about: The quiet willow wakes the flint.
        suit: clubs
        by: Sedge-Wakes-Pike
        through: story
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
        answer: The broken lark feeds the crow, while the quiet reed watches the moth.
      - very: difficult
      - learn: The drowned ember follows the lark.
        about: The quiet willow wakes the flint.
        suit: hearts
        by: Sedge-Wakes-Pike
        through: question
      - pay: Ash-Watches-Reed
      - pay: Ash-Watches-Reed
      - dangerous
      - forget: Wren-Mends-Ash
        by: Sedge-Wakes-Pike
      - very: dangerous
        text: The broken elk crosses the tide, before the last lark crosses the pike.
      - difficult
      - gamble: red
        drew: hearts
      - very: difficult
      - pay: Ash-Watches-Reed
      - learn: The drowned otter feeds the flint.
        about: The quiet willow wakes the flint.
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: story
        text: The small lark feeds the tide, and the quiet crow calls the ash, before the drowned rain outruns the reed.
      - say: The drowned reed outruns the ember.
      - relent:
        text: The old flint carries the lark, because the small fern calls the sedge, before the bright pike carries the fern.
      - difficult:
        text: The bright sedge mends the willow, because the wary rain remembers the rain.
      - very: difficult
      - relent
      - veto
      - appeal: mind
        drew: clubs
      - setback: strained
        text: The small fern crosses the ember, and the broken otter watches the sedge, while the old moss wakes the elk.
      - say: The green moss follows the elk, while the last elk calls the wren.
      - close
      - say: The old pike calls the elk.
      - stay:
        text: The wary moth outruns the moss.
      - say: The bright wren outruns the heron.

      - encounter: Moth-Greets-Rain
        id: x8d2
      - other: Fern-Crosses-Fern
      - ask: What do you intend to do?
        by: Moth-Greets-Rain
        answer: The hungry moth follows the flint.
      - learn: The broken crow hides the moss, while the hungry otter outruns the elk.
        about: Fern-Crosses-Fern
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - appeal: heart
        drew: hearts
        text: The drowned sedge feeds the moth, because the green wren watches the rain.
      - clue: The distant pike greets the willow, before the drowned wren carries the willow.
        about: Who was Elk-Crosses-Crow?
        color: red
      - gather: Moth-Greets-Rain
        take: 1
      - learn: The hungry willow hides the otter.
        about: Fern-Crosses-Fern
        suit: hearts
        by: Moth-Greets-Rain
        through: appeal
      - close
      - verify: 6
        about: Who was Elk-Crosses-Crow?
        by: Willow-Mends-Moth
        drew: diamonds
      - follow: 6H
        with: [Willow-Mends-Moth, Elk-Greets-Reed]
        drew: hearts

      - encounter: Ash-Watches-Reed
        id: bw3t
      - travel: 10S
        text: The wary moth wakes the reed, and the old sedge greets the lark, until the quiet moss greets the tide.
      - forget: Heron-Wakes-Lark
        by: Moth-Greets-Rain
      - travel: AH
      - other: Who was Elk-Crosses-Crow?
      - learn: The distant otter hides the otter, while the small heron follows the heron.
        about: Who was Elk-Crosses-Crow?
        suit: clubs
        by: Ash-Watches-Reed
        through: story
        text: The bright tide carries the moss, while the wary heron remembers the heron, until the distant heron watches the reed.
      - crisis/adjust: clubs-marks
        to: "1"
      - appeal: spirit
        drew: clubs
      - forget: Otter-Crosses-Rain
        by: Ash-Watches-Reed
      - close
      - learn: The old sedge hides the ember, because the old ash calls the wren.
        about: Who was Elk-Crosses-Crow?
        suit: clubs
        by: Ash-Watches-Reed
        through: appeal
      - stay
      - journey: The Land of Lark-Mends-Moth
        kilometers: 120
        climb-meters: 1200
        pace: steady
        party: [Ash-Watches-Reed, Sedge-Wakes-Pike]

      - encounter: Willow-Mends-Moth
        id: rtbw
      - other: The wary moss hides the moss.
        form: animal
        played-by: Elk-Greets-Reed
      - describe: The wary crow calls the rain, and the quiet flint hides the rain.
      - appeal: heart
        drew: hearts
      - learn: The quiet willow mends the willow, until the green flint carries the lark.
        about: The wary moss hides the moss.
        suit: hearts
        by: Willow-Mends-Moth
        through: appeal
      - listen: The wary moss hides the moss.
        suit: hearts
        by: Elk-Greets-Reed
        text: The small ember watches the moss, until the bright ash outruns the sedge, while the small ash feeds the moss.
      - difficult
      - pay: Moth-Greets-Rain
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The distant reed wakes the lark, and the distant wren wakes the fern.
      - close
      - stay
      - forget: The broken ember remembers the otter, and the drowned elk mends the lark.
        by: Willow-Mends-Moth

      - encounter: Elk-Greets-Reed
        id: hrb7
      - other: Who was Elk-Crosses-Crow?
      - learn: The last rain hides the crow.
        about: Who was Elk-Crosses-Crow?
        suit: clubs
        by: Elk-Greets-Reed
        through: story
      - gather: Elk-Greets-Reed
        take: 1
      - close:
        text: The last willow remembers the moth.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: cqk6
      - travel: 3S
      - travel: 2C
      - travel: 3H
      - other: A magician who says she must ritually purify you before you proceed
      - aid: Rain-Crosses-Pike
        by: Ash-Watches-Reed
      - say: The quiet tide remembers the crow, because the wary heron crosses the ash.
      - appeal: spirit
        drew: clubs
      - aid: The drowned tide follows the otter.
        by: Sedge-Wakes-Pike
      - ask: How do you really feel?
        by: Ash-Watches-Reed
        answer: The small fern follows the sedge, until the patient ember feeds the ash, while the broken fern outruns the moss.
      - learn:
        about: A magician who says she must ritually purify you before you proceed
        suit: clubs
        by: Sedge-Wakes-Pike
        through: appeal
      - learn: The old willow mends the crow, while the hungry moth carries the willow.
        about: A magician who says she must ritually purify you before you proceed
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - dangerous
      - pay: Sedge-Wakes-Pike
      - recall: The quiet tide follows the crow, before the green rain carries the fern.
        about: A magician who says she must ritually purify you before you proceed
        suit: hearts
        by: Ash-Watches-Reed
      - close:
        text: The wary wren hides the otter, because the patient elk remembers the heron, before the hungry flint mends the willow.
      - forget: The distant ash outruns the tide, until the patient crow outruns the lark.
        by: Ash-Watches-Reed
        text: The patient pike follows the lark, until the distant heron outruns the ember.
      - stay:
        text: The small pike follows the elk, because the green tide remembers the sedge.

      - encounter: Moth-Greets-Rain
        id: wzdf
        text: The old wren follows the willow, while the distant moss watches the lark, before the bright wren outruns the moss.
      - other: Who was Elk-Crosses-Crow?
      - gather: Willow-Mends-Moth
        take: 2
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The patient heron follows the pike, while the bright crow wakes the reed, before the wary reed wakes the tide.
        text: The green tide carries the pike, and the distant ash carries the sedge.
      - ask: How do you really feel?
        by: Willow-Mends-Moth
        answer: The last sedge feeds the reed.
      - aid: Rain-Crosses-Pike
        by: Willow-Mends-Moth
      - difficult
      - learn: The wary rain outruns the tide, because the broken tide follows the heron.
        about: Who was Elk-Crosses-Crow?
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - relent
      - appeal: body
        drew: hearts
      - learn: The quiet elk crosses the ember.
        about: Who was Elk-Crosses-Crow?
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - pay: Willow-Mends-Moth
      - solve: Who was Elk-Crosses-Crow?
        by: Willow-Mends-Moth
        answer: The small moth follows the ash, before the wary tide mends the moss.
      - close
      - stay

      - encounter: Ash-Watches-Reed
        id: k7tq
        text: The quiet ash wakes the wren, until the quiet ember crosses the tide.
      - rest: 6C
      - divide:
          Ash-Watches-Reed: 4
          Sedge-Wakes-Pike: 2
      - travel: 3C
      - travel: 7C
        text: The drowned willow calls the fern.
      - travel: 4C
      - travel: AH
      - other: Sedge-Wakes-Pike
        text: The drowned pike greets the otter, before the quiet ember crosses the ember.
      - mystery: Who was Flint-Remembers-Pike?
      - appeal: mind
        drew: diamonds
        confession: true
      - setback: offended
      - close:
        text: The old ember wakes the heron.
      - say: The small moth crosses the wren.
      - stay:
        text: The hungry willow follows the elk.

      - encounter: Willow-Mends-Moth
        id: q4q7
      - work: The Making of Heron-Crosses-Moth
      - other: Fern-Crosses-Fern
        card: JH
        ruled-out: [clubs]
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The broken pike greets the pike.
      - resolve-hunt: Fern-Crosses-Fern
      - learn: The last crow crosses the willow, until the broken moss remembers the crow.
        about: Fern-Crosses-Fern
        suit: diamonds
        by: Moth-Greets-Rain
        through: question
      - veto: last
      - learn: The patient elk watches the otter, before the patient moth crosses the ash.
        about: Fern-Crosses-Fern
        suit: diamonds
        by: Moth-Greets-Rain
        through: question
      - forget: Lark-Feeds-Tide
        by: Moth-Greets-Rain
      - appeal: heart
        drew: spades
      - gather: Moth-Greets-Rain
        take: 4
      - listen: Fern-Crosses-Fern
        suit: diamonds
        by: Willow-Mends-Moth
        text: The distant rain crosses the rain, and the quiet fern watches the ash, before the quiet ash outruns the pike.
      - setback: offended
      - aid: Intense heat
        by: Willow-Mends-Moth
      - close:
        text: The green elk carries the reed.
      - move: 5S
        with: [Elk-Greets-Reed, Moth-Greets-Rain]
        text: The green wren remembers the pike.

      - encounter: Elk-Greets-Reed
        id: bg3q
      - other: Fern-Crosses-Fern
        ruled-out: [spades]
      - describe: The distant wren mends the pike, before the green ember calls the rain.
      - ask: What have I overlooked?
        by: Elk-Greets-Reed
        answer: The last ember calls the elk.
      - gather: Willow-Mends-Moth
        take: 2
        text: The drowned flint wakes the otter, while the quiet flint watches the elk.
      - learn: The hungry heron carries the ember, and the distant rain hides the tide.
        about: Fern-Crosses-Fern
        suit: clubs
        by: Elk-Greets-Reed
        through: question
        text: The drowned heron hides the sedge.
      - close
      - move: 5C
        with: [Willow-Mends-Moth, Moth-Greets-Rain]

      - encounter: Sedge-Wakes-Pike
        id: mtjm
      - other: The bright reed outruns the tide.
        form: spirit
        played-by: Willow-Mends-Moth
      - ask: What do you wish I would do?
        by: Sedge-Wakes-Pike
        answer: The drowned rain feeds the wren.
        text: The drowned moth crosses the rain, and the old wren feeds the heron.
      - forget: A magician who says she must ritually purify you before you proceed
        by: Sedge-Wakes-Pike
        text: The distant ash carries the reed, before the patient pike carries the reed, while the drowned reed hides the lark.
      - dangerous
      - ask: What worries you?
        by: Sedge-Wakes-Pike
        answer: The quiet lark hides the ash, because the small tide carries the ash.
      - very: dangerous
        text: The bright pike watches the crow, because the wary pike calls the pike, until the hungry moth outruns the elk.
      - pay: Ash-Watches-Reed
      - pay: Ash-Watches-Reed
      - appeal: mind
        drew: spades
      - clue: The hungry reed feeds the sedge.
        about: Who was Flint-Remembers-Pike?
        color: red
      - difficult
      - say: The wary reed watches the moss.
        text: The patient crow feeds the rain.
      - learn: The hungry elk hides the fern, while the old pike greets the fern.
        about: Wren-Mends-Ash
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - say: The small heron greets the lark, until the small flint greets the flint.
      - very: difficult
      - listen: Wren-Mends-Ash
        suit: clubs
        by: Ash-Watches-Reed
      - pay: Ash-Watches-Reed
      - relent
      - forget: Pike-Wakes-Pike
        by: Willow-Mends-Moth
      - close
      - verify: 1
        about: Who was Flint-Remembers-Pike?
        by: Moth-Greets-Rain
        drew: hearts
      - forget: The broken ember remembers the otter, and the drowned elk mends the lark.
        by: Sedge-Wakes-Pike
        text: The patient sedge calls the flint.
      - learn: The broken flint follows the elk, until the patient ash carries the otter.
        about: The bright reed outruns the tide.
        suit: spades
        by: Sedge-Wakes-Pike
        through: appeal
      - learn: The patient fern mends the heron.
        about: The bright reed outruns the tide.
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - stay:
        text: The quiet fern wakes the ash, because the green flint feeds the flint.

      - encounter: Moth-Greets-Rain
        id: rq5q
      - other: Intense heat
        ruled-out: [diamonds]
      - appeal: body
        drew: clubs
      - setback: strained
      - dangerous
      - gather: Elk-Greets-Reed
        take: 1
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The distant lark outruns the fern, until the hungry moss mends the pike, until the bright otter feeds the tide.
        text: The green wren hides the heron.
      - veto: last
      - pay: Willow-Mends-Moth
      - close
      - move: 9D
        with: [Willow-Mends-Moth, Elk-Greets-Reed]
      - say: The hungry moss greets the elk.
      - end
      - forget: The bright elk mends the willow, because the broken fern follows the moth.
        by: Sedge-Wakes-Pike
        text: The wary heron calls the moss, and the quiet flint feeds the ash, because the last flint hides the reed.

  - title: The quiet reed feeds the ash, because the drowned ember wakes the fern.
    id: zxckg
    rounds: 3
    cast: [Ash-Watches-Reed, Sedge-Wakes-Pike, Moth-Greets-Rain, Elk-Greets-Reed, Willow-Mends-Moth]
    play:
      - hunt: Heron-Crosses-Pike
        card: JH
      - recall: The broken moss hides the flint, before the last crow outruns the willow.
        about: Who was Elk-Crosses-Crow?
        suit: hearts
        by: Moth-Greets-Rain
      - recall: The broken tide greets the willow, because the old crow greets the fern.
        about: Who was Elk-Crosses-Crow?
        suit: hearts
        by: Elk-Greets-Reed
      - draw: 4C
        text: The distant ash watches the elk, while the patient moss mends the elk, before the drowned ash outruns the crow.
      - recall: The small crow greets the fern, because the distant flint mends the tide.
        about: The bright reed outruns the tide.
        suit: hearts
        by: Sedge-Wakes-Pike
      - call: 3S
      - recall: The small reed mends the moss.
        about: Who was Elk-Crosses-Crow?
        suit: diamonds
        by: Elk-Greets-Reed
      - recall: The patient rain mends the sedge.
        about: A magician who says she must ritually purify you before you proceed
        suit: diamonds
        by: Ash-Watches-Reed
      - recall: The bright otter crosses the willow, until the green pike wakes the reed.
        about: Who was Elk-Crosses-Crow?
        suit: spades
        by: Elk-Greets-Reed
      - draw: 4D
      - draw: 9D
      - recall:
        about: Who was Elk-Crosses-Crow?
        suit: hearts
        by: Willow-Mends-Moth
      - recall: The hungry reed watches the tide.
        about: Who was Elk-Crosses-Crow?
        suit: diamonds
        by: Willow-Mends-Moth
      - draw: 8D
        text: The small ash remembers the fern, until the old tide wakes the fern.
      - need: clubs
        text: The last fern crosses the pike, until the green willow crosses the fern.
      - begin: Elk-Greets-Reed
        at: 8D
      - begin: Willow-Mends-Moth
        at: 9D
        text: The quiet flint feeds the elk, and the old moss follows the heron, before the wary heron greets the sedge.
      - begin: Moth-Greets-Rain
        at: 4D

      - encounter: Ash-Watches-Reed
        id: ptpc
      - other: The hungry ember follows the moss, until the hungry moth outruns the elk.
        form: animal
        played-by: Willow-Mends-Moth
        text: The wary crow hides the moth, before the broken moth remembers the rain, until the distant moss greets the tide.
      - close
      - say: The patient ash crosses the reed, before the broken sedge feeds the ash.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: hkpj
      - dangerous:
        text: The distant elk watches the moth.
      - other: The green ember outruns the flint.
        form: human
        played-by: Ash-Watches-Reed
      - pay: Ash-Watches-Reed
        text: The patient otter crosses the pike, because the small sedge follows the ember.
      - veto: last
      - pay: Sedge-Wakes-Pike
        text: The hungry flint outruns the reed, until the broken pike hides the elk, and the hungry reed wakes the crow.
      - ask: What have I overlooked?
        by: Ash-Watches-Reed
        answer: The bright ember crosses the heron, until the patient tide follows the crow.
      - learn: The broken wren mends the flint, while the quiet pike mends the moth.
        about: Wren-Mends-Ash
        suit: hearts
        by: Ash-Watches-Reed
        through: question
      - aid: The quiet sedge greets the ember.
        by: Sedge-Wakes-Pike
      - listen: Wren-Mends-Ash
        suit: hearts
        by: Sedge-Wakes-Pike
      - appeal: spirit
        drew: diamonds
        text: The broken moth hides the ash, and the small heron greets the ash, until the wary ember hides the willow.
      - aid: Rain-Crosses-Pike
        by: Sedge-Wakes-Pike
        text: The old ash feeds the fern.
      - setback: lost
      - close
      - say: The wary otter mends the reed, until the wary ash greets the elk.
      - stay
      - journey: The Land of Willow-Hides-Moth
        kilometers: 120
        climb-meters: 1200
        pace: hard
        party: [Ash-Watches-Reed, Sedge-Wakes-Pike]

      - encounter: Moth-Greets-Rain
        id: cvbd
      - describe: The last crow remembers the moth.
      - work: The Making of Heron-Crosses-Moth
      - other: Rain-Crosses-Pike
        ruled-out: [diamonds, spades]
      - appeal: mind
        drew: clubs
        confession: true
      - pay: Moth-Greets-Rain
      - clue: The last reed greets the fern, while the hungry heron greets the sedge.
        about: Who was Flint-Remembers-Pike?
        color: red
      - close
      - verify: 2
        about: Who was Flint-Remembers-Pike?
        by: Ash-Watches-Reed
        drew: spades
      - move: 9D

      - encounter: Elk-Greets-Reed
        id: jp5g
      - describe: The wary fern hides the pike, because the old heron calls the crow.
      - seek: Heron-Crosses-Pike
        drew: spades
      - work: The Making of Heron-Crosses-Moth
        text: The broken moss feeds the flint, while the distant otter calls the lark.
      - other: Who was Elk-Crosses-Crow?
        ruled-out: [hearts]
      - ask: What worries you?
        by: Elk-Greets-Reed
        answer: The last moth hides the reed, while the last elk crosses the tide.
        text: The patient rain calls the elk.
      - learn: The green moss remembers the flint.
        about: Who was Elk-Crosses-Crow?
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - aid: Rain-Crosses-Pike
        by: Elk-Greets-Reed
      - appeal: body
        drew: diamonds
        text: The green moss calls the elk, while the wary ember hides the fern, because the old ember mends the moss.
      - learn: The green sedge crosses the pike.
        about: Who was Elk-Crosses-Crow?
        suit: diamonds
        by: Elk-Greets-Reed
        through: appeal
      - clue: The patient tide feeds the elk.
        about: Who was Flint-Remembers-Pike?
        color: red
      - close
      - verify: 3
        about: Who was Flint-Remembers-Pike?
        by: Sedge-Wakes-Pike
        drew: spades
        text: The green ash remembers the lark.
      - stay

      - encounter: Willow-Mends-Moth
        id: j5hd
      - seek: Heron-Crosses-Pike
        drew: hearts
      - other: The drowned ember outruns the moth.
        card: QD
        form: spirit
        played-by: Ash-Watches-Reed
      - appeal: heart
        drew: hearts
        text: The wary crow calls the otter, and the bright reed mends the ember.
      - clue: The bright fern calls the pike, and the green rain mends the heron.
        about: Who was Flint-Remembers-Pike?
        color: red
        text: The old elk greets the rain, while the small heron remembers the fern.
      - learn: The green otter outruns the moss, while the bright sedge greets the reed.
        about: The drowned ember outruns the moth.
        suit: hearts
        by: Willow-Mends-Moth
        through: appeal
        text: The drowned flint hides the ash, because the wary lark crosses the tide, and the bright lark crosses the tide.
      - close
      - verify: 4
        about: Who was Flint-Remembers-Pike?
        by: Ash-Watches-Reed
        drew: diamonds
        text: The small moth crosses the heron, and the hungry moss outruns the wren.
      - move: 10D
        with: [Moth-Greets-Rain]
        text: The patient heron outruns the flint.

      - encounter: Ash-Watches-Reed
        id: bxbk
      - travel: 2S
        traveler: Ash-Watches-Reed
      - travel: 5D
        traveler: Sedge-Wakes-Pike
        text: The quiet willow mends the moss, because the green ash outruns the elk, while the old tide follows the heron.
      - other: A storm
      - appeal: heart
        drew: diamonds
        text: The green moth calls the moss, until the hungry pike follows the sedge, and the drowned moss crosses the elk.
      - setback: imperiled
      - pay: Sedge-Wakes-Pike
        text: The quiet crow greets the moth, because the small tide crosses the pike.
      - forget: The wary moss hides the moss.
        by: Willow-Mends-Moth
      - dangerous
      - pay: Ash-Watches-Reed
      - difficult
      - very: dangerous
      - gamble: black
        drew: diamonds
      - very: difficult
        text: The last moth crosses the heron, and the drowned pike mends the crow, while the green rain calls the crow.
      - aid: The drowned tide follows the otter.
        by: Sedge-Wakes-Pike
        text: The old fern outruns the wren, before the drowned ember crosses the willow, and the quiet ember carries the flint.
      - pay: Sedge-Wakes-Pike
      - relent
      - gamble: black
        drew: clubs
      - say: The patient ember carries the elk.
      - difficult
      - relent
      - difficult
      - very: difficult
        text: The wary otter carries the ember, while the wary moth mends the ember, while the quiet rain mends the moss.
      - recall: The green ash hides the crow, and the hungry fern mends the ember.
        about: The drowned ember outruns the moth.
        suit: clubs
        by: Willow-Mends-Moth
      - relent
      - dangerous:
        text: The last lark outruns the fern, and the hungry moth crosses the moss, before the quiet ash follows the flint.
      - learn: The hungry heron hides the fern.
        about: A storm
        suit: clubs
        by: Ash-Watches-Reed
        through: story
      - say: The last crow follows the otter, while the small wren outruns the moss.
      - scar: Ash-Watches-Reed
        text: The quiet reed greets the fern.
      - difficult
      - forget: A storm
        by: Ash-Watches-Reed
        text: The patient wren wakes the fern, until the last fern wakes the otter, while the hungry tide mends the ember.
      - say: The old heron feeds the flint, and the green heron carries the pike.
      - very: difficult
      - very: dangerous
      - gamble: black
        drew: diamonds
      - scar: Ash-Watches-Reed
        text: The green flint hides the ember, while the quiet pike feeds the rain, while the old willow hides the heron.
      - relent
      - say: The green moth greets the ember.
      - gamble: red
        drew: clubs
      - prompt: The patient reed hides the moss.
        answer: The patient reed mends the heron, because the distant lark wakes the heron, while the distant pike wakes the otter.
      - say: The drowned tide outruns the lark, while the hungry fern wakes the elk.
      - aid: The quiet sedge greets the ember.
        by: Sedge-Wakes-Pike
      - pay: Sedge-Wakes-Pike
      - veto
      - gamble: black
        drew: diamonds
      - aid: Rain-Crosses-Pike
        by: Sedge-Wakes-Pike
      - listen: A storm
        suit: clubs
        by: Sedge-Wakes-Pike
      - forget: The bright reed outruns the tide.
        by: Sedge-Wakes-Pike
        text: The last ash hides the otter, and the bright reed feeds the wren, because the bright tide remembers the willow.
      - scar: Ash-Watches-Reed
      - aid: Fern-Crosses-Fern
        by: Sedge-Wakes-Pike
      - gamble: red
        drew: spades
      - pay: Sedge-Wakes-Pike
        text: The hungry wren greets the flint, because the quiet ash follows the pike.
      - say: The green wren follows the otter, because the wary fern outruns the flint.
      - say: The green flint follows the rain, while the last heron follows the lark.
      - gamble: red
        drew: diamonds
        text: The quiet sedge hides the fern, and the green flint outruns the willow, because the quiet ember outruns the ash.
      - close
      - stay:
        text: The patient moth watches the lark, and the old moss watches the rain, until the green pike hides the flint.

      - encounter: Sedge-Wakes-Pike
        id: rr66
        text: The quiet wren feeds the ember, before the broken moss wakes the ember.
      - rest: 7D
        text: The broken ember greets the elk, and the drowned crow outruns the sedge, before the distant rain remembers the ember.
      - other: Intense heat
        text: The bright heron follows the reed, before the distant heron calls the crow.
      - appeal: body
        drew: diamonds
      - divide:
          Sedge-Wakes-Pike: 3
          Ash-Watches-Reed: 2
      - learn: The drowned ash remembers the heron, before the distant tide calls the rain.
        about: Intense heat
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: appeal
      - clue: The hungry elk remembers the ash.
        about: Who was Flint-Remembers-Pike?
        color: red
      - close
      - verify: 5
        about: Who was Flint-Remembers-Pike?
        by: Sedge-Wakes-Pike
        drew: clubs
      - forget: Intense heat
        by: Sedge-Wakes-Pike
      - stay
      - say: The hungry wren wakes the tide.

      - encounter: Moth-Greets-Rain
        id: zccv
      - dangerous:
        text: The last otter greets the wren, before the old reed feeds the moss.
      - describe: The small flint wakes the ember.
      - seek: Heron-Crosses-Pike
        drew: diamonds
        text: The old reed crosses the ash, until the bright wren mends the sedge, because the bright rain remembers the otter.
      - other: Heron-Crosses-Pike
      - pay: Willow-Mends-Moth
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The wary wren calls the crow.
      - learn: The bright tide outruns the tide, and the patient flint wakes the pike.
        about: Heron-Crosses-Pike
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - ask: What makes you feel wealthy?
        by: Moth-Greets-Rain
        answer: The wary crow greets the flint, until the quiet flint greets the fern, before the patient sedge wakes the ash.
      - aid: Intense heat
        by: Willow-Mends-Moth
      - ask: What makes you feel wealthy?
        by: Moth-Greets-Rain
        answer: The bright flint greets the crow, because the drowned otter mends the fern, until the small reed outruns the willow.
        text: The patient otter outruns the sedge, and the bright reed carries the moss, because the distant fern outruns the wren.
      - learn: The quiet reed calls the elk.
        about: Heron-Crosses-Pike
        suit: hearts
        by: Moth-Greets-Rain
        through: question
        text: The hungry elk calls the elk.
      - learn: The hungry heron remembers the ash, before the old flint crosses the lark.
        about: Heron-Crosses-Pike
        suit: diamonds
        by: Moth-Greets-Rain
        through: question
      - listen: Heron-Crosses-Pike
        suit: clubs
        by: Willow-Mends-Moth
      - dangerous
      - very: dangerous
      - pay: Willow-Mends-Moth
      - gather: Willow-Mends-Moth
        take: 2
        text: The old rain wakes the sedge, while the broken otter watches the otter, while the small pike calls the fern.
      - gamble: red
        drew: diamonds
      - appeal: body
        drew: diamonds
        text: The broken ash crosses the reed, and the wary otter remembers the lark, before the broken rain hides the heron.
      - clue: The last moss greets the flint.
        about: Who was Flint-Remembers-Pike?
        color: red
      - aid: The distant fern outruns the willow, while the patient wren wakes the otter.
        by: Moth-Greets-Rain
      - learn: The old ember remembers the wren.
        about: Heron-Crosses-Pike
        suit: diamonds
        by: Moth-Greets-Rain
        through: appeal
      - gather: Moth-Greets-Rain
        take: 1
      - listen: Heron-Crosses-Pike
        suit: diamonds
        by: Willow-Mends-Moth
      - listen: Heron-Crosses-Pike
        suit: diamonds
        by: Willow-Mends-Moth
        text: The quiet crow calls the wren.
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The hungry flint carries the reed, while the quiet flint hides the elk.
        text: The hungry ember greets the otter, while the hungry ember wakes the lark.
      - learn: The bright crow watches the moss.
        about: Heron-Crosses-Pike
        suit: spades
        by: Moth-Greets-Rain
        through: question
      - prompt: The hungry ash wakes the fern.
        answer: The wary heron feeds the otter.
      - listen: Heron-Crosses-Pike
        suit: hearts
        by: Willow-Mends-Moth
      - close
      - verify: 6
        about: Who was Flint-Remembers-Pike?
        by: Moth-Greets-Rain
        drew: clubs
      - follow: 5S
        with: [Willow-Mends-Moth]
        drew: diamonds
        text: The old moth crosses the sedge, because the drowned wren greets the moth.

      - encounter: Elk-Greets-Reed
        id: w83f
      - other: The broken elk feeds the heron.
        card: KH
        form: animal
        played-by: Willow-Mends-Moth
        text: The wary moth crosses the lark, while the last pike wakes the pike, while the hungry wren mends the rain.
      - say: The last otter remembers the moss, while the wary moss carries the pike.
      - appeal: mind
        drew: diamonds
      - setback: imperiled
      - pay: Elk-Greets-Reed
      - dangerous
      - pay: Elk-Greets-Reed
      - gather: Elk-Greets-Reed
        take: 2
      - difficult:
        text: The small moss watches the wren.
      - ask: What do you intend to do?
        by: Elk-Greets-Reed
        answer: The bright fern carries the rain.
      - learn: The last rain follows the lark, while the patient moss follows the tide.
        about: The broken elk feeds the heron.
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - pay: Elk-Greets-Reed
      - gather: Elk-Greets-Reed
        take: 2
      - say: The patient moss greets the willow.
      - close
      - move: 5S

      - encounter: Willow-Mends-Moth
        id: vmzx
      - other: Heron-Crosses-Pike
        text: The drowned elk mends the willow.
      - describe: The small moth calls the reed, until the broken ash greets the willow.
      - gather: Moth-Greets-Rain
        take: 4
      - difficult
      - pay: Moth-Greets-Rain
      - ask: How do you really feel?
        by: Willow-Mends-Moth
        answer: The quiet elk greets the crow.
      - very: difficult
      - pay: Moth-Greets-Rain
      - learn: The patient heron mends the heron.
        about: Heron-Crosses-Pike
        suit: spades
        by: Willow-Mends-Moth
        through: question
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The wary rain follows the wren, because the hungry rain outruns the ember.
      - prompt: The wary moss remembers the moth.
        answer: The old willow remembers the elk, until the quiet otter calls the wren.
      - appeal: heart
        drew: spades
      - aid: Intense heat
        by: Moth-Greets-Rain
      - setback: tasked
      - learn: The quiet pike mends the elk, because the patient lark outruns the elk.
        about: Heron-Crosses-Pike
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - forget: The distant heron mends the heron, while the drowned tide follows the moth.
        by: Moth-Greets-Rain
      - listen: Heron-Crosses-Pike
        suit: spades
        by: Elk-Greets-Reed
      - close
      - stay

      - encounter: Ash-Watches-Reed
        id: gzqg
      - travel: 9H
        traveler: Ash-Watches-Reed
      - other: The hungry willow mends the sedge.
        form: place
        played-by: Willow-Mends-Moth
      - close:
        text: The green elk watches the reed, before the distant flint wakes the crow, before the bright moth wakes the ember.
      - veto
      - stay

      - encounter: Sedge-Wakes-Pike
        id: qs7q
      - travel: AH
        traveler: Sedge-Wakes-Pike
      - other: The hungry crow follows the crow.
        form: human
        played-by: Moth-Greets-Rain
        text: The hungry willow calls the lark, until the hungry crow remembers the heron, while the wary rain remembers the heron.
      - difficult
      - pay: Ash-Watches-Reed
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
      - forget: The drowned ember outruns the moth.
        by: Willow-Mends-Moth
        text: The drowned ash carries the lark.
      - recall: The last tide calls the lark, until the last wren watches the otter.
        about: Heron-Crosses-Pike
        suit: clubs
        by: Elk-Greets-Reed
      - learn: The last otter follows the crow.
        about: The hungry crow follows the crow.
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - appeal: spirit
        drew: spades
      - aid: Rain-Crosses-Pike
        by: Ash-Watches-Reed
        text: The green moss outruns the flint, because the drowned reed watches the moth, until the bright reed outruns the flint.
      - pay: Ash-Watches-Reed
      - clue: The quiet ash follows the crow, until the green wren feeds the otter.
        about: Who was Flint-Remembers-Pike?
        color: red
      - learn: The broken otter hides the tide.
        about: The hungry crow follows the crow.
        suit: spades
        by: Sedge-Wakes-Pike
        through: appeal
      - difficult:
        text: The last ash crosses the flint, and the broken tide hides the heron, while the distant ash crosses the crow.
      - very: difficult
        text: The broken flint watches the sedge.
      - forget: A storm
        by: Sedge-Wakes-Pike
      - relent
      - say: The green moth follows the heron, and the broken rain greets the wren.
      - close
      - stay
      - verify: 7
        about: Who was Flint-Remembers-Pike?
        by: Elk-Greets-Reed
        drew: hearts
        text: The last willow wakes the elk, until the green otter remembers the sedge, until the broken pike outruns the otter.
      - journey: The Land of Moth-Hides-Wren
        days: 4
        pace: steady
        party: [Ash-Watches-Reed, Sedge-Wakes-Pike]

      - encounter: Moth-Greets-Rain
        id: mgc7
      - other: Heron-Crosses-Pike
        ruled-out: [diamonds]
        text: The broken crow calls the crow, until the green elk crosses the pike.
      - say: The last tide hides the sedge, while the old elk wakes the reed.
      - appeal: heart
        drew: spades
      - gather: Willow-Mends-Moth
        take: 4
      - aid: Rain-Crosses-Pike
        by: Elk-Greets-Reed
      - ask: How do you really feel?
        by: Willow-Mends-Moth
      - learn: The wary tide follows the sedge, because the drowned otter watches the crow.
        about: Heron-Crosses-Pike
        suit: clubs
        by: Willow-Mends-Moth
        through: question
      - learn: The distant flint carries the rain, while the quiet elk calls the ember.
        about: Heron-Crosses-Pike
        suit: hearts
        by: Moth-Greets-Rain
        through: story
      - setback: offended
      - listen: Heron-Crosses-Pike
        suit: hearts
        by: Willow-Mends-Moth
      - close:
        text: The broken moss greets the pike.
      - move: 9C
        with: [Elk-Greets-Reed, Willow-Mends-Moth]

      - encounter: Elk-Greets-Reed
        id: x47v
      - other: Who was Elk-Crosses-Crow?
        ruled-out: [diamonds]
        text: The green moss greets the ember, and the hungry reed crosses the willow.
      - describe: The green ash hides the sedge.
      - aid: Heron-Crosses-Pike
        by: Moth-Greets-Rain
      - prompt: The green lark follows the heron, before the old reed feeds the elk.
        answer: The wary lark outruns the rain, before the bright moth mends the sedge, because the small lark wakes the sedge.
      - appeal: heart
        drew: hearts
      - learn: The small heron hides the lark, before the green otter wakes the willow.
        about: Who was Elk-Crosses-Crow?
        suit: hearts
        by: Elk-Greets-Reed
        through: appeal
      - listen: Who was Elk-Crosses-Crow?
        suit: hearts
        by: Willow-Mends-Moth
        text: The drowned fern feeds the moth, until the broken willow hides the rain, and the last moth crosses the ash.
      - close:
        text: The quiet fern crosses the moss, until the drowned lark remembers the crow, before the wary willow hides the rain.
      - move: 5S
        with: [Moth-Greets-Rain, Willow-Mends-Moth]

      - encounter: Willow-Mends-Moth
        id: g25c
      - work: The Making of Heron-Crosses-Moth
        text: The old moth feeds the ember, before the wary pike calls the sedge, until the hungry flint crosses the elk.
      - other: Intense heat
        ruled-out: [spades, diamonds]
        text: The hungry lark calls the moth, and the patient lark feeds the rain, before the distant moss follows the heron.
      - ask: What do you wish I would do?
        by: Willow-Mends-Moth
        answer: The patient ash crosses the heron.
      - appeal: mind
        drew: clubs
        text: The patient ember calls the willow, while the broken crow carries the tide, before the small crow watches the lark.
      - say: The quiet willow outruns the pike, until the distant reed greets the reed.
      - pay: Elk-Greets-Reed
      - close
      - stay:
        text: The small crow calls the sedge, until the small fern feeds the heron, because the small wren wakes the rain.
      - end

  - title: The small flint carries the ash, while the last moss hides the ember.
    id: qc3fz
    rounds: 3
    cast: [Ash-Watches-Reed, Moth-Greets-Rain, Sedge-Wakes-Pike, Willow-Mends-Moth, Elk-Greets-Reed]
    play:
      - recall: The hungry moth outruns the elk.
        about: Heron-Crosses-Pike
        suit: hearts
        by: Elk-Greets-Reed
      - resume-hunt: Heron-Crosses-Pike
      - recall: The last reed feeds the crow.
        about: Heron-Crosses-Pike
        suit: diamonds
        by: Elk-Greets-Reed
      - recall: The patient otter carries the elk.
        about: Elk-Greets-Reed
        suit: clubs
        by: Willow-Mends-Moth
      - forget: Sedge-Wakes-Pike
        by: Willow-Mends-Moth
        text: The wary fern wakes the ember, and the hungry ember hides the fern, before the quiet ember watches the sedge.
      - draw: 3H
      - draw: 3S
      - recall: The drowned crow crosses the ember.
        about: Otter-Crosses-Rain
        suit: clubs
        by: Elk-Greets-Reed
      - recall: The hungry moss feeds the fern, because the wary flint crosses the rain.
        about: Otter-Crosses-Rain
        suit: hearts
        by: Elk-Greets-Reed
      - recall: The wary heron remembers the willow.
        about: Heron-Crosses-Pike
        suit: spades
        by: Moth-Greets-Rain
      - draw: 3D
        text: The broken reed remembers the pike, until the wary moss watches the willow, because the quiet willow mends the crow.
      - recall: The old ember carries the wren, while the hungry pike mends the pike.
        about: Otter-Crosses-Rain
        suit: diamonds
        by: Elk-Greets-Reed
      - draw: 4H
        text: The patient moth mends the ember, before the patient ember carries the otter.
      - recall: The hungry moth calls the tide.
        about: Otter-Crosses-Rain
        suit: spades
        by: Elk-Greets-Reed
      - recall: The wary fern carries the crow, and the patient wren remembers the crow.
        about: Who was Elk-Crosses-Crow?
        suit: diamonds
        by: Moth-Greets-Rain
      - invite: The old tide hides the rain, until the hungry elk feeds the lark.
        by: Willow-Mends-Moth
        card: JC
      - recall: The distant moss wakes the otter.
        about: Elk-Greets-Reed
        suit: hearts
        by: Willow-Mends-Moth
      - recall: The green ash follows the ash.
        about: Who was Elk-Crosses-Crow?
        suit: spades
        by: Moth-Greets-Rain
      - draw: 4C
        text: The quiet reed carries the moth, and the last crow wakes the pike, before the old lark wakes the tide.
      - need: spades
      - crisis: The Monster
      - begin: Willow-Mends-Moth
        at: 5S
      - begin: Moth-Greets-Rain
        at: 5S
        text: The quiet tide hides the flint, while the small ember mends the lark, before the small tide hides the lark.
      - begin: Elk-Greets-Reed
        at: 5S

      - encounter: Ash-Watches-Reed
        id: g767
        text: The distant crow mends the ember, before the bright reed follows the ember, because the broken tide greets the otter.
      - travel: 2S
      - travel: 8H
      - other: A merchant
      - mystery: What sort of monster stalks our territory?
      - say: The bright willow wakes the crow.
      - appeal: spirit
        drew: spades
      - pay: Ash-Watches-Reed
      - clue: The bright reed remembers the elk.
        about: What sort of monster stalks our territory?
        color: red
      - close
      - learn: The small fern watches the pike, before the hungry ash outruns the elk.
        about: A merchant
        suit: spades
        by: Ash-Watches-Reed
        through: appeal
        text: The drowned lark greets the crow, until the distant crow calls the heron, before the old heron mends the elk.
      - verify: 1
        about: What sort of monster stalks our territory?
        by: Moth-Greets-Rain
        drew: clubs
        text: The last ember carries the pike, until the patient willow follows the tide, while the small crow mends the ash.
      - say: The broken crow calls the flint.
      - stay:
        text: The distant fern remembers the crow.

      - encounter: Moth-Greets-Rain
        id: kd9d
      - work: The Making of Heron-Crosses-Moth
      - other: Heron-Crosses-Pike
        ruled-out: [spades, clubs]
      - forget: The wary willow wakes the pike, and the small ash calls the willow.
        by: Ash-Watches-Reed
        text: The drowned crow wakes the moss, while the old fern watches the crow, and the patient elk watches the flint.
      - aid: Intense heat
        by: Willow-Mends-Moth
        text: The patient pike greets the ash, while the last willow greets the otter.
      - describe: The bright fern outruns the elk.
      - ask: What worries you?
        by: Willow-Mends-Moth
        answer: The drowned crow wakes the moss, because the quiet ember mends the willow, while the bright wren feeds the wren.
      - gather: Willow-Mends-Moth
        take: 1
      - learn: The last tide calls the flint.
        about: Heron-Crosses-Pike
        suit: spades
        by: Willow-Mends-Moth
        through: question
      - close
      - stay

      - encounter: Sedge-Wakes-Pike
        id: bfwh
        text: The drowned otter greets the ash.
      - travel: 4S
        text: The small sedge wakes the heron, while the green reed outruns the moth, while the patient pike mends the otter.
      - travel: 10D
        text: The distant otter hides the elk, until the small crow greets the heron, and the bright willow mends the flint.
      - other: The drowned lark wakes the flint, before the distant elk mends the moth.
        form: spirit
        played-by: Elk-Greets-Reed
      - appeal: heart
        drew: spades
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
        answer: The distant pike calls the rain, because the green pike follows the flint, until the small otter follows the crow.
      - setback: strained
      - close
      - stay:
        text: The broken elk calls the wren.

      - encounter: Willow-Mends-Moth
        id: pqj6
      - other: Heron-Crosses-Pike
        ruled-out: [spades, clubs]
      - appeal: body
        drew: hearts
      - gather: Moth-Greets-Rain
        take: 2
        offering: true
      - pay: Willow-Mends-Moth
      - close
      - clue: The quiet pike follows the fern.
        about: What sort of monster stalks our territory?
        color: red
      - verify: 2
        about: What sort of monster stalks our territory?
        by: Ash-Watches-Reed
        drew: spades
      - follow: 6D
        with: [Moth-Greets-Rain, Elk-Greets-Reed]
        drew: hearts

      - encounter: Elk-Greets-Reed
        id: pk27
        text: The green ash remembers the flint, and the distant otter follows the flint, until the distant ember watches the rain.
      - other: Fern-Crosses-Fern
        ruled-out: [hearts]
      - describe: The hungry moth mends the wren.
      - gather: Willow-Mends-Moth
        take: 1
        text: The hungry wren greets the willow, while the wary wren carries the elk, before the hungry heron watches the pike.
      - close
      - stay
      - stalking: hearts

      - encounter: Ash-Watches-Reed
        id: j47q
      - travel: 9S
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
        answer: The small rain mends the reed, because the hungry moth greets the reed.
      - prompt: The drowned wren outruns the flint, before the last crow greets the wren.
        answer: The patient sedge outruns the moth, before the patient crow mends the ash.
      - travel: 7S
      - aid: The quiet sedge greets the ember.
        by: Sedge-Wakes-Pike
      - travel: AH
      - other: Who was Flint-Remembers-Pike?
      - learn: The patient moth greets the crow, and the old reed calls the fern.
        about: Wren-Mends-Ash
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: question
      - dangerous
      - pay: Sedge-Wakes-Pike
        text: The hungry ash greets the elk.
      - aid: Fern-Crosses-Fern
        by: Sedge-Wakes-Pike
        text: The green pike crosses the otter, until the wary ember crosses the crow.
      - appeal: body
        drew: diamonds
        text: The old pike carries the reed, because the bright rain carries the elk.
      - clue: The last ember feeds the pike, because the bright tide carries the fern.
        about: What sort of monster stalks our territory?
        color: red
      - close:
        text: The wary rain follows the elk, until the hungry pike follows the moth, until the patient fern outruns the heron.
      - verify: 3
        about: What sort of monster stalks our territory?
        by: Moth-Greets-Rain
        drew: diamonds
      - learn: The distant pike carries the elk.
        about: Who was Flint-Remembers-Pike?
        suit: diamonds
        by: Ash-Watches-Reed
        through: appeal
      - forget: Fern-Crosses-Fern
        by: Ash-Watches-Reed
      - stay

      - encounter: Moth-Greets-Rain
        id: kzxc
      - other: The distant fern outruns the willow, while the patient wren wakes the otter.
        ruled-out: [clubs]
      - say: The small otter carries the ember, and the green flint follows the moth.
      - close:
        text: The drowned flint feeds the wren, before the drowned fern wakes the ember, until the broken otter greets the elk.
      - stay
      - journey: The Land of Sedge-Outruns-Heron
        kilometers: 160
        pace: easy
        party: [Ash-Watches-Reed, Sedge-Wakes-Pike]
        text: The small flint follows the wren, and the quiet moss hides the moss, because the bright pike feeds the moss.

      - encounter: Sedge-Wakes-Pike
        id: dhjc
        text: The hungry flint watches the crow, while the green wren remembers the willow, while the distant wren feeds the sedge.
      - prompt: The wary crow hides the lark.
        answer: The quiet willow mends the rain, until the green pike feeds the wren, and the quiet ember carries the ember.
      - travel: 4H
        traveler: Ash-Watches-Reed
      - other: The patient ash follows the willow.
        form: spirit
        played-by: Moth-Greets-Rain
      - appeal: mind
        drew: spades
      - clue: The distant moss greets the lark, while the small pike calls the flint.
        about: What sort of monster stalks our territory?
        color: red
      - aid: Rain-Crosses-Pike
        by: Sedge-Wakes-Pike
      - aid: Rain-Crosses-Pike
        by: Sedge-Wakes-Pike
        text: The broken crow hides the rain.
      - dangerous:
        text: The old pike feeds the lark.
      - pay: Sedge-Wakes-Pike
      - learn: The quiet wren outruns the crow.
        about: The patient ash follows the willow.
        suit: spades
        by: Sedge-Wakes-Pike
        through: appeal
      - difficult
      - prompt: The drowned flint greets the ash, while the old flint wakes the otter.
      - pay: Ash-Watches-Reed
        text: The distant moth hides the otter.
      - very: difficult
        text: The hungry reed feeds the ash, because the distant elk greets the lark.
      - pay: Sedge-Wakes-Pike
      - close
      - forget: The patient ash follows the willow.
        by: Sedge-Wakes-Pike
      - verify: 4
        about: What sort of monster stalks our territory?
        by: Sedge-Wakes-Pike
        drew: clubs
      - stay:
        text: The bright pike remembers the flint, because the distant ember follows the tide.

      - encounter: Willow-Mends-Moth
        id: f8h3
      - other: The wary wren crosses the crow, and the green tide crosses the elk.
        ruled-out: [clubs]
      - close
      - stay:
        text: The hungry reed feeds the reed, before the green sedge greets the otter.

      - encounter: Elk-Greets-Reed
        id: tssx
        text: The drowned ash carries the crow.
      - other: Heron-Crosses-Pike
        ruled-out: [diamonds]
      - close:
        text: The wary wren hides the tide, because the quiet heron greets the reed, while the green ash hides the moth.
      - stay:
        text: The green sedge calls the otter, until the green moss hides the rain, before the quiet elk crosses the wren.
      - stalking: spades
        text: The quiet fern mends the heron, and the quiet moss mends the moss.
      - vanish: Moss-Watches-Willow

      - encounter: Ash-Watches-Reed
        id: dhtk
      - aid: The quiet sedge greets the ember.
        by: Sedge-Wakes-Pike
      - difficult:
        text: The quiet pike crosses the ember, before the patient tide mends the fern.
      - pay: Sedge-Wakes-Pike
      - travel: 9H
        traveler: Sedge-Wakes-Pike
      - other: The hungry wren calls the moth.
        form: animal
        played-by: Sedge-Wakes-Pike
      - ask: What do you intend to do?
        by: Sedge-Wakes-Pike
        answer: The green fern outruns the reed.
      - learn:
        about: Wren-Mends-Ash
        suit: spades
        by: Sedge-Wakes-Pike
        through: question
      - appeal: spirit
        drew: spades
      - setback: offended
      - close
      - stay

      - encounter: Moth-Greets-Rain
        id: twj5
      - other: Heron-Crosses-Pike
        ruled-out: [spades, hearts]
      - appeal: spirit
        drew: clubs
      - ask: What do you intend to do?
        by: Moth-Greets-Rain
        answer: The quiet pike follows the ash, before the small heron hides the moss.
      - ask: How do you really feel?
        by: Willow-Mends-Moth
        answer: The patient flint mends the pike, until the small otter remembers the heron.
        text: The broken ash feeds the fern, and the distant moss watches the ash.
      - clue: The last crow calls the flint.
        about: What sort of monster stalks our territory?
        color: red
      - gather: Moth-Greets-Rain
        take: 2
      - close
      - verify: 5
        about: What sort of monster stalks our territory?
        by: Elk-Greets-Reed
        drew: hearts
      - follow: 2C
        with: [Willow-Mends-Moth, Elk-Greets-Reed]
        drew: clubs

      - encounter: Sedge-Wakes-Pike
        id: js2h
        text: The distant fern hides the willow.
      - travel: 7C
        traveler: Sedge-Wakes-Pike
        text: The old lark feeds the tide.
      - travel: 4S
        traveler: Ash-Watches-Reed
      - dangerous
      - pay: Sedge-Wakes-Pike
        text: The green reed remembers the reed, and the patient rain calls the otter, and the wary rain feeds the pike.
      - travel: 6H
        traveler: Sedge-Wakes-Pike
        text: The last crow watches the ash, because the bright lark calls the pike.
      - other: The drowned lark follows the pike.
        form: place
        played-by: Moth-Greets-Rain
      - ask: What do you intend to do?
        by: Sedge-Wakes-Pike
        answer: The old pike carries the willow, until the green fern mends the ash, because the hungry tide carries the ember.
      - learn: The patient crow mends the sedge, while the green otter follows the ember.
        about: Wren-Mends-Ash
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - close:
        text: The quiet moss greets the wren.
      - stay

      - encounter: Willow-Mends-Moth
        id: km49
      - other: Who was Flint-Remembers-Pike?
      - describe: The patient elk crosses the flint.
      - aid: Rain-Crosses-Pike
        by: Willow-Mends-Moth
      - gather: Elk-Greets-Reed
        take: 1
      - appeal: spirit
        drew: spades
        text: The green ember wakes the lark, while the distant tide wakes the reed.
      - pay: Moth-Greets-Rain
      - solve: Who was Flint-Remembers-Pike?
        by: Willow-Mends-Moth
        answer: The green rain mends the flint, while the hungry moth feeds the reed.
      - clue: The small lark follows the ember.
        about: What sort of monster stalks our territory?
        color: black
      - task: nature
        text: The drowned fern crosses the crow, and the green ember follows the moth.
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The distant ash greets the moss, before the quiet rain calls the fern, and the small heron calls the elk.
      - close:
        text: The wary fern carries the tide, because the bright reed remembers the heron, until the last ember hides the pike.
      - move: 3H
        with: [Moth-Greets-Rain, Elk-Greets-Reed]
        bring: [Heron-Crosses-Pike]
      - say: The small willow mends the lark.
      - verify: 6
        about: What sort of monster stalks our territory?
        by: Elk-Greets-Reed
        drew: spades
        text: The wary pike carries the heron, while the drowned elk watches the wren, because the wary moss outruns the tide.

      - encounter: Elk-Greets-Reed
        id: r3b5
        text: The hungry willow outruns the willow, and the bright crow mends the fern.
      - other: Heron-Crosses-Pike
        card: JH
        ruled-out: [clubs]
      - describe: The broken sedge feeds the reed, while the broken tide watches the moth.
      - resolve-hunt: Heron-Crosses-Pike
        text: The drowned fern remembers the moth, because the green rain crosses the rain, before the distant lark crosses the lark.
      - appeal: spirit
        drew: diamonds
      - gather: Moth-Greets-Rain
        take: 2
      - say: The last ember feeds the elk, while the wary moss calls the reed.
      - setback: imperiled
      - pay: Moth-Greets-Rain
      - gather: Moth-Greets-Rain
        take: 1
      - close
      - move: 3S
        with: [Moth-Greets-Rain, Willow-Mends-Moth]
      - stalking: spades
      - vanish: Willow-Mends-Moth
      - prompt: The bright lark remembers the ember.
        answer: The last reed carries the reed.
      - name: 3H
        as: Ash-Greets-Rain
      - met: The last fern crosses the pike, until the green willow crosses the fern.
        text: The wary crow wakes the pike.
      - met: clubs
      - end

  - title: The hungry moss carries the sedge.
    id: w4bmx
    rounds: 3
    cast: [Sedge-Wakes-Pike, Elk-Greets-Reed, Pike-Follows-Sedge, Ash-Watches-Reed, Moth-Greets-Rain]
    play:
      - hunt: Moss-Watches-Willow
        card: JC
      - recall: The patient pike feeds the willow.
        about: Otter-Crosses-Rain
        suit: clubs
        by: Elk-Greets-Reed
      - hunt: Willow-Mends-Moth
        card: JD
      - recall: The wary rain mends the willow, while the hungry sedge wakes the ash.
        about: Otter-Crosses-Rain
        suit: clubs
        by: Pike-Follows-Sedge
      - draw: 6D
        text: The last otter outruns the heron, and the quiet lark mends the otter.
      - recall:
        about: Otter-Crosses-Rain
        suit: hearts
        by: Elk-Greets-Reed
      - draw: 2S
      - draw: 5D
        text: The quiet pike crosses the reed.
      - draw: 3D
        text: The hungry moss feeds the lark, because the distant reed mends the moss, before the drowned otter follows the rain.
      - recall: The broken wren greets the moss, before the green heron greets the moth.
        about: Wren-Mends-Ash
        suit: clubs
        by: Moth-Greets-Rain
        text: The quiet pike remembers the wren.
      - call: 3S
      - recall: The quiet moss remembers the rain, because the patient moth calls the lark.
        about: Otter-Crosses-Rain
        suit: hearts
        by: Pike-Follows-Sedge
      - forget: The small tide feeds the pike.
        by: Moth-Greets-Rain
        text: The hungry willow wakes the otter, because the broken wren carries the elk, and the hungry crow greets the elk.
      - need: spades
      - recall: The hungry sedge carries the willow.
        about: Otter-Crosses-Rain
        suit: diamonds
        by: Elk-Greets-Reed
      - recall: The green pike mends the heron, while the bright rain crosses the ember.
        about: Wren-Mends-Ash
        suit: hearts
        by: Moth-Greets-Rain
        text: The small pike calls the crow, before the patient pike calls the otter, until the distant willow follows the crow.
      - begin: Elk-Greets-Reed
        at: 3S
      - begin: Pike-Follows-Sedge
        at: 6D
      - begin: Moth-Greets-Rain
        at: 2S

      - encounter: Ash-Watches-Reed
        id: mx5x
      - dangerous
      - pay: Sedge-Wakes-Pike
      - rest: 9S
      - divide:
          Sedge-Wakes-Pike: 1
      - travel: 9C
        traveler: Sedge-Wakes-Pike
      - travel: 8C
        traveler: Sedge-Wakes-Pike
        text: The broken heron crosses the pike.
      - travel: AH
        traveler: Sedge-Wakes-Pike
      - other: What sort of monster stalks our territory?
      - appeal: mind
        drew: diamonds
        text: The drowned willow hides the otter, until the wary ember hides the willow.
      - setback: lost
        text: The patient ash mends the elk.
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
        answer: The small flint carries the ember, while the distant wren carries the rain, and the small ash crosses the tide.
      - prompt: The green pike watches the willow.
      - close
      - learn: The green wren greets the wren.
        about: What sort of monster stalks our territory?
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - stay

      - encounter: Moth-Greets-Rain
        id: gqkm
      - other: What sort of monster stalks our territory?
        text: The drowned sedge remembers the moss, because the green reed carries the heron, while the bright otter mends the rain.
      - describe: The bright sedge watches the fern, and the quiet willow remembers the fern.
      - say: The drowned flint carries the reed.
      - prompt: The patient moss wakes the elk.
        answer: The wary ember outruns the elk, while the bright ember wakes the crow.
      - forget: What sort of monster stalks our territory?
        by: Sedge-Wakes-Pike
        text: The quiet ash calls the fern, because the drowned fern carries the sedge.
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The green crow mends the crow, and the bright ash watches the moth, because the drowned fern crosses the ash.
      - learn: The green flint feeds the ash, while the broken pike wakes the moss.
        about: Otter-Crosses-Rain
        suit: spades
        by: Moth-Greets-Rain
        through: question
      - difficult:
        text: The hungry reed follows the lark, until the hungry ember hides the otter.
      - gather: Moth-Greets-Rain
        take: 1
      - pay: Moth-Greets-Rain
        text: The bright tide calls the fern.
      - appeal: mind
        drew: spades
        confession: true
      - solve: What sort of monster stalks our territory?
        by: Moth-Greets-Rain
        answer: The drowned flint watches the ember, before the old tide hides the tide, because the distant wren calls the rain.
      - task: weakness
        text: The drowned heron carries the heron, until the green otter watches the moss, while the patient pike hides the crow.
      - path: weapon
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The hungry tide calls the flint, because the broken elk outruns the crow, until the small otter follows the reed.
      - learn: The broken flint calls the willow, while the wary rain feeds the heron.
        about: What sort of monster stalks our territory?
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - mystery: Who was Crow-Hides-Pike?
      - clue: The bright flint outruns the heron, while the broken ash carries the moss.
        about: Who was Crow-Hides-Pike?
        color: black
      - endeavor: Make the weapon
        scale: medium
        labor:
          clubs: 2
          hearts: 1
          diamonds: 1
          spades: 1
      - aid: Rain-Crosses-Pike
        by: Moth-Greets-Rain
        text: The hungry moss crosses the crow, until the last otter hides the tide, while the patient elk outruns the wren.
      - learn: The wary moth hides the ember.
        about: What sort of monster stalks our territory?
        suit: spades
        by: Moth-Greets-Rain
        through: appeal
      - difficult
      - relent
      - close
      - move: 3C

      - encounter: Sedge-Wakes-Pike
        id: fshb
        text: The bright lark carries the tide, while the patient lark carries the crow, while the wary rain follows the heron.
      - other: The hungry sedge carries the rain.
        form: animal
        played-by: Moth-Greets-Rain
      - say: The broken moth calls the tide, while the broken moss greets the crow.
      - appeal: body
        drew: diamonds
      - clue: The drowned ember hides the heron.
        about: Who was Crow-Hides-Pike?
        color: red
      - learn: The broken ember hides the wren, because the last willow mends the tide.
        about: The hungry sedge carries the rain.
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: appeal
      - close:
        text: The bright fern outruns the crow.
      - verify: 2
        about: Who was Crow-Hides-Pike?
        by: Pike-Follows-Sedge
        drew: spades
      - verify: 1
        about: Who was Crow-Hides-Pike?
        by: Elk-Greets-Reed
        drew: hearts
      - stay

      - encounter: Elk-Greets-Reed
        id: pt5f
      - seek: Willow-Mends-Moth
        drew: clubs
      - seek: Moss-Watches-Willow
        drew: diamonds
      - describe: The hungry fern hides the heron, until the old otter crosses the otter.
      - work: The Making of Heron-Crosses-Moth
      - other: The quiet tide watches the pike, until the distant heron mends the rain.
        form: human
        played-by: Moth-Greets-Rain
        text: The wary otter follows the elk.
      - task: forging
      - gather: Elk-Greets-Reed
        take: 1
        text: The patient moth wakes the willow.
      - close:
        text: The distant heron remembers the pike, before the small moth crosses the elk.
      - move: 2D
      - journey: home
        days: 20
        pace: steady
        party: [Sedge-Wakes-Pike, Ash-Watches-Reed]
      - leave: Elk-Greets-Reed

      - encounter: Pike-Follows-Sedge
        id: gcqk
      - work: Make the weapon
      - describe
      - seek: Willow-Mends-Moth
        drew: spades
      - seek: Moss-Watches-Willow
        drew: hearts
      - other: The old heron remembers the ash, before the drowned otter greets the crow.
        form: animal
        played-by: Sedge-Wakes-Pike
        text: The bright wren crosses the reed, until the hungry tide feeds the wren, until the hungry crow greets the otter.
      - forget: The hungry sedge carries the rain.
        by: Sedge-Wakes-Pike
        text: The patient rain outruns the rain, until the bright moss greets the moss, until the bright ember calls the moth.
      - gather: Pike-Follows-Sedge
        take: 1
      - dangerous
      - pay: Pike-Follows-Sedge
      - ask: What have I overlooked?
        by: Pike-Follows-Sedge
        answer: The last tide crosses the fern, before the small rain outruns the rain, because the last heron remembers the otter.
      - learn: The green fern hides the tide.
        about: Otter-Crosses-Rain
        suit: diamonds
        by: Pike-Follows-Sedge
        through: question
      - appeal: spirit
        drew: clubs
      - learn: The small reed watches the moss, while the wary tide calls the wren.
        about: The old heron remembers the ash, before the drowned otter greets the crow.
        suit: clubs
        by: Pike-Follows-Sedge
        through: appeal
      - difficult:
        text: The old crow watches the fern, before the quiet reed feeds the moss.
      - clue: The old tide wakes the wren, because the hungry lark outruns the moss.
        about: Who was Crow-Hides-Pike?
        color: red
      - ask: Where do your loyalties lie?
        by: Pike-Follows-Sedge
        answer: The distant flint feeds the lark, and the broken flint greets the pike.
      - relent:
        text: The old tide outruns the rain.
      - say: The green heron follows the moth.
      - learn: The old elk greets the rain.
        about: The old heron remembers the ash, before the drowned otter greets the crow.
        suit: hearts
        by: Pike-Follows-Sedge
        through: question
      - close:
        text: The drowned crow wakes the willow, before the distant flint mends the pike.
      - move: home
      - stalking: diamonds
        text: The quiet lark hides the elk.
      - verify: 3
        about: Who was Crow-Hides-Pike?
        by: Pike-Follows-Sedge
        drew: spades
        text: The broken sedge wakes the tide, and the old wren calls the crow, until the broken reed crosses the moth.

      - encounter: Ash-Watches-Reed
        id: xrfw
      - travel: 3D
        text: The drowned moth crosses the otter, because the bright flint crosses the ember, while the last tide remembers the tide.
      - other: The broken reed outruns the ash, until the drowned moss feeds the pike.
        form: animal
        played-by: Pike-Follows-Sedge
      - difficult
      - difficult
      - gather: Sedge-Wakes-Pike
        take: 1
      - pay: Sedge-Wakes-Pike
      - pay: Sedge-Wakes-Pike
      - say: The small ember outruns the fern.
      - gather: Sedge-Wakes-Pike
        take: 2
        text: The distant lark mends the otter, and the green moth carries the heron.
      - prompt: The last otter follows the pike.
        answer: The last fern mends the willow.
      - appeal: mind
        drew: spades
      - learn: The last pike remembers the rain.
        about: The broken reed outruns the ash, until the drowned moss feeds the pike.
        suit: spades
        by: Ash-Watches-Reed
        through: appeal
      - clue: The old moth crosses the flint.
        about: Who was Crow-Hides-Pike?
        color: red
        text: The drowned elk remembers the fern, before the bright crow calls the ember, before the hungry elk wakes the lark.
      - close
      - stay
      - verify: 4
        about: Who was Crow-Hides-Pike?
        by: Ash-Watches-Reed
        drew: hearts
        text: The drowned otter feeds the pike, and the small rain hides the reed, before the green sedge calls the ember.

      - encounter: Moth-Greets-Rain
        id: gf6z
      - describe: The patient pike watches the ember.
        text: The wary otter hides the sedge.
      - seek: Willow-Mends-Moth
        drew: diamonds
        text: The distant ash mends the pike.
      - other: Rain-Crosses-Pike
        ruled-out: [clubs, hearts]
      - close:
        text: The drowned crow watches the heron, before the patient moth remembers the reed, before the broken heron crosses the ash.
      - move: 5S

      - encounter: Sedge-Wakes-Pike
        id: hm4k
        text: The patient tide wakes the elk, because the quiet rain crosses the ash, while the broken willow mends the wren.
      - travel: 9D
        text: The broken willow wakes the fern, and the last otter outruns the ember, and the drowned willow wakes the flint.
      - other: The quiet moth outruns the ash.
        form: animal
        played-by: Ash-Watches-Reed
      - close:
        text: The old willow crosses the crow.
      - forget: The drowned fern remembers the ember.
        by: Moth-Greets-Rain
      - say: The last reed mends the reed.
      - stay

      - encounter: Pike-Follows-Sedge
        id: c67q
      - other: The distant tide calls the moss, while the drowned lark watches the willow.
        form: place
        played-by: Sedge-Wakes-Pike
      - meal:
          Pike-Follows-Sedge: 4
      - close
      - move: 7C
      - stalking: hearts
        text: The bright reed mends the ash, before the quiet pike outruns the wren.

      - encounter: Ash-Watches-Reed
        id: djs5
      - dangerous
      - pay: Sedge-Wakes-Pike
      - travel: 5D
      - say: The broken tide follows the willow, before the quiet ember greets the otter.
      - other: A storm
      - forget: Who was Flint-Remembers-Pike?
        by: Ash-Watches-Reed
      - say: The quiet moss greets the wren, until the broken pike crosses the heron.
      - appeal: mind
        drew: clubs
      - pay: Sedge-Wakes-Pike
      - clue: The drowned sedge mends the sedge.
        about: Who was Crow-Hides-Pike?
        color: red
      - learn: The drowned flint feeds the flint.
        about: A storm
        suit: clubs
        by: Ash-Watches-Reed
        through: appeal
      - aid: Rain-Crosses-Pike
        by: Sedge-Wakes-Pike
        text: The quiet elk carries the rain.
      - forget: A merchant
        by: Ash-Watches-Reed
      - close
      - stay:
        text: The last sedge carries the ash, because the small moss mends the otter.
      - verify: 5
        about: Who was Crow-Hides-Pike?
        by: Sedge-Wakes-Pike
        drew: hearts

      - encounter: Moth-Greets-Rain
        id: pc47
        text: The hungry heron mends the ash.
      - describe: The drowned otter wakes the ember.
      - work: Make the weapon
        text: The quiet sedge carries the moth.
      - other: The distant wren calls the fern.
        form: human
        played-by: Pike-Follows-Sedge
      - gather: Moth-Greets-Rain
        take: 2
      - difficult
      - pay: Moth-Greets-Rain
        text: The drowned wren follows the elk, until the old lark outruns the wren, and the hungry ash hides the moth.
      - appeal: heart
        drew: hearts
      - clue: The old sedge watches the tide, because the hungry lark wakes the elk.
        about: Who was Crow-Hides-Pike?
        color: black
      - gather: Moth-Greets-Rain
        take: 2
        offering: true
      - close
      - stay
      - verify: 6
        about: Who was Crow-Hides-Pike?
        by: Pike-Follows-Sedge
        drew: diamonds

      - encounter: Sedge-Wakes-Pike
        id: qhqr
        text: The old ember follows the willow.
      - travel: 10S
        text: The broken moss crosses the crow, and the last tide greets the willow.
      - travel: 3S
        text: The last elk hides the crow, and the quiet rain remembers the fern, and the drowned lark carries the lark.
      - travel: 6D
        text: The drowned heron hides the elk, until the distant pike carries the lark, because the broken fern remembers the pike.
      - other: A flood
        text: The last ash follows the fern, before the distant moth watches the crow.
      - ask: What do you believe in?
        by: Sedge-Wakes-Pike
        answer: The distant moth greets the pike.
      - difficult
      - learn: The patient moss remembers the tide, while the green ash outruns the wren.
        about: Wren-Mends-Ash
        suit: hearts
        by: Sedge-Wakes-Pike
        through: question
      - pay: Ash-Watches-Reed
        text: The quiet ember wakes the elk.
      - difficult
      - gather: Sedge-Wakes-Pike
        take: 3
        text: The old sedge outruns the sedge.
      - pay: Sedge-Wakes-Pike
        text: The distant lark mends the ember, while the patient elk greets the willow.
      - difficult:
        text: The distant wren carries the willow.
      - relent:
        text: The hungry crow feeds the tide.
      - appeal: mind
        drew: spades
      - clue: The drowned elk crosses the reed.
        about: Who was Crow-Hides-Pike?
        color: red
      - learn: The drowned moth crosses the reed, until the wary moth wakes the elk.
        about: A flood
        suit: spades
        by: Sedge-Wakes-Pike
        through: appeal
      - forget: The quiet willow wakes the flint.
        by: Sedge-Wakes-Pike
        text: The quiet tide mends the sedge, before the broken crow watches the rain.
      - gather: Sedge-Wakes-Pike
        take: 1
      - learn: The broken moss calls the moss, before the green elk mends the reed.
        about: A flood
        suit: clubs
        by: Sedge-Wakes-Pike
        through: story
      - close
      - verify: 7
        about: Who was Crow-Hides-Pike?
        by: Sedge-Wakes-Pike
        drew: clubs
      - recall: The wary lark mends the willow, and the broken moth feeds the ember.
        about: What sort of monster stalks our territory?
        suit: hearts
        by: Moth-Greets-Rain
      - stay:
        text: The last crow greets the willow.
      - arrive: Elk-Greets-Reed
        at: home

      - encounter: Elk-Greets-Reed
        id: rm37
      - other: The patient ash feeds the moth, until the patient elk outruns the sedge.
        form: animal
        played-by: Pike-Follows-Sedge
      - offer: Elk-Remembers-Tide
        by: Elk-Greets-Reed
        text: The drowned moth crosses the ash.
      - appeal: spirit
        drew: clubs
      - clue: The bright moth feeds the wren.
        about: Who was Crow-Hides-Pike?
        color: black
      - close
      - verify: 8
        about: Who was Crow-Hides-Pike?
        by: Sedge-Wakes-Pike
        drew: spades
      - move: 2H
        text: The patient tide greets the flint.

      - encounter: Pike-Follows-Sedge
        id: h579
      - seek: Willow-Mends-Moth
        drew: diamonds
      - other: The small tide crosses the elk.
        form: animal
        played-by: Moth-Greets-Rain
        text: The broken lark watches the moth.
      - describe: The green reed outruns the lark, because the wary rain hides the moth.
      - difficult
      - pay: Pike-Follows-Sedge
      - gather: Pike-Follows-Sedge
        take: 2
        text: The wary lark carries the moss, while the small rain remembers the wren.
      - very: difficult
      - pay: Pike-Follows-Sedge
      - difficult
      - pay: Pike-Follows-Sedge
      - gather: Pike-Follows-Sedge
        take: 2
      - say: The old sedge carries the rain.
      - dangerous
      - pay: Pike-Follows-Sedge
      - appeal: mind
        drew: hearts
        confession: true
      - setback: offended
      - dangerous
      - gather: Pike-Follows-Sedge
        take: 1
      - pay: Pike-Follows-Sedge
      - close:
        text: The distant heron hides the reed, before the old otter follows the wren, and the green flint remembers the fern.
      - move: 4C
      - stalking: hearts
      - met: spades
      - wonder: The last otter watches the moth, before the wary ash mends the reed.
        about: Moth-Greets-Rain
      - name: 2S
        as: Ember-Carries-Pike
      - met: spades
      - say: The patient ember follows the tide, until the small sedge crosses the reed.
      - end

  - title: The old ash watches the flint, because the bright heron feeds the ash.
    id: rqvfv
    rounds: 2
    cast: [Ash-Watches-Reed, Moth-Greets-Rain, Pike-Follows-Sedge, Sedge-Wakes-Pike, Elk-Greets-Reed]
    play:
      - hunt: the monster
        card: QS
      - draw: 7C
        text: The green pike carries the fern.
      - hunt: Moss-Watches-Willow
        card: QD
      - draw: 7D
        text: The patient elk carries the wren.
      - draw: 9S
      - draw: 3S
      - invite: The wary moss hides the moss.
        by: Elk-Greets-Reed
        card: JC
      - hunt: Willow-Mends-Moth
        card: JH
      - draw: 6D
      - need: diamonds
      - begin: Elk-Greets-Reed
        at: 7C
      - begin: Pike-Follows-Sedge
        at: 6D
      - begin: Moth-Greets-Rain
        at: 7C

      - encounter: Ash-Watches-Reed
        id: bgdb
      - travel: 9C
      - travel: 8C
        text: The wary ash watches the ash.
      - ask: What do you wish I would do?
        by: Ash-Watches-Reed
        answer: The old tide follows the pike, until the wary moth hides the ember, while the small lark wakes the wren.
        text: The drowned flint feeds the otter, because the small pike feeds the rain, before the last lark hides the ash.
      - travel: 4C
      - travel: 10H
      - other: A wanderer
      - appeal: mind
        drew: hearts
        text: The old otter follows the ash.
      - setback: strained
      - learn: The broken heron greets the lark.
        about: A wanderer
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - forget: A storm
        by: Ash-Watches-Reed
      - ask: How do you really feel?
        by: Sedge-Wakes-Pike
      - dangerous:
        text: The hungry tide hides the ember, before the drowned pike feeds the wren, because the hungry tide remembers the fern.
      - pay: Sedge-Wakes-Pike
      - learn: The patient heron outruns the rain, because the distant sedge follows the flint.
        about: A wanderer
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - close
      - say: The last rain outruns the willow, and the distant elk wakes the otter.
      - listen: A wanderer
        suit: clubs
        by: Sedge-Wakes-Pike
        text: The distant flint wakes the fern.
      - stay:
        text: The quiet heron crosses the lark, because the old moss feeds the reed.

      - encounter: Moth-Greets-Rain
        id: vfjq
      - other: Who was Elk-Crosses-Crow?
        ruled-out: [hearts]
      - describe: The bright moth outruns the pike, before the broken ash follows the sedge.
      - gather: Elk-Greets-Reed
        take: 1
        text: The distant elk watches the lark, because the small elk outruns the elk.
      - ask: What beauty within you must you express?
        by: Elk-Greets-Reed
        answer: The old heron wakes the ash, until the small crow crosses the reed.
      - learn: The green rain follows the ember, because the patient wren remembers the heron.
        about: Who was Elk-Crosses-Crow?
        suit: spades
        by: Elk-Greets-Reed
        through: question
      - dangerous:
        text: The patient ash calls the rain, while the hungry reed hides the fern.
      - pay: Moth-Greets-Rain
      - difficult
      - pay: Elk-Greets-Reed
      - difficult
      - ask: How do you really feel?
        by: Elk-Greets-Reed
      - gather: Moth-Greets-Rain
        take: 1
        text: The hungry elk outruns the moss, until the old ash calls the moth.
      - ask: What beauty within you must you express?
        by: Elk-Greets-Reed
        answer: The quiet ash mends the willow.
      - pay: Moth-Greets-Rain
      - ask: What do you intend to do?
        by: Moth-Greets-Rain
        answer: The bright moth crosses the tide.
      - appeal: mind
        drew: clubs
      - setback: strained
      - learn: The bright moss watches the flint.
        about: Otter-Crosses-Rain
        suit: spades
        by: Elk-Greets-Reed
        through: question
      - learn: The wary wren crosses the ember, until the quiet otter remembers the rain.
        about: Who was Elk-Crosses-Crow?
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - dangerous:
        text: The last fern feeds the otter, and the distant otter crosses the flint, until the drowned wren carries the moth.
      - pay: Elk-Greets-Reed
        text: The last moss crosses the heron, and the wary heron watches the reed, until the small ember watches the ash.
      - close:
        text: The hungry moss calls the lark.
      - move: 4H

      - encounter: Pike-Follows-Sedge
        id: t6mz
      - seek: Willow-Mends-Moth
        drew: clubs
      - other: Who was Crow-Hides-Pike?
      - veto
      - dangerous:
        text: The small sedge feeds the sedge.
      - describe: The patient tide crosses the wren.
        text: The small moss carries the ember, while the hungry lark mends the reed.
      - difficult
      - scar: Pike-Follows-Sedge
        text: The last reed outruns the pike.
      - pay: Pike-Follows-Sedge
      - difficult:
        text: The bright lark feeds the elk, before the bright reed wakes the fern.
      - ask: What do you deserve?
        by: Pike-Follows-Sedge
        custom: Elk-Remembers-Tide
        answer: The drowned tide follows the rain, because the distant moth wakes the tide, and the hungry lark remembers the sedge.
      - pay: Pike-Follows-Sedge
      - appeal: mind
        drew: hearts
        text: The hungry willow greets the crow, until the patient moss outruns the willow, while the broken flint hides the crow.
      - learn: The patient fern greets the sedge, while the quiet moth crosses the lark.
        about: Otter-Crosses-Rain
        suit: spades
        by: Pike-Follows-Sedge
        through: question
      - setback: offended
      - very: difficult
        text: The green pike greets the ember.
      - pay: Pike-Follows-Sedge
      - very: dangerous
        text: The wary tide calls the wren, because the patient elk wakes the ember.
      - gather: Pike-Follows-Sedge
        take: 3
      - pay: Pike-Follows-Sedge
      - difficult
      - pay: Pike-Follows-Sedge
      - close
      - move: 5S

      - encounter: Sedge-Wakes-Pike
        id: gbcz
        text: The patient rain outruns the willow, and the distant rain remembers the moth, until the green moss hides the willow.
      - rest: 7D
        text: The patient otter watches the moss.
      - other: Intense heat
        text: The last otter calls the heron.
      - gather: Sedge-Wakes-Pike
        take: 3
      - close:
        text: The broken tide remembers the sedge, and the distant heron remembers the moss.
      - stay

      - encounter: Elk-Greets-Reed
        id: k7z5
      - seek: the monster
        drew: diamonds
      - seek: Willow-Mends-Moth
        drew: diamonds
      - other: Who was Elk-Crosses-Crow?
        ruled-out: [diamonds, clubs]
        text: The old moss follows the fern, before the old pike watches the pike.
      - gather: Elk-Greets-Reed
        take: 3
        text: The broken heron outruns the moss, because the bright moth feeds the wren, until the bright ash outruns the reed.
      - aid: Fern-Crosses-Fern
        by: Elk-Greets-Reed
      - say: The broken lark watches the elk.
      - appeal: mind
        drew: spades
      - ask: Whom do you serve?
        by: Elk-Greets-Reed
        answer: The bright willow remembers the ash, and the small tide hides the rain, while the broken flint feeds the ember.
        text: The old crow feeds the elk, until the hungry crow outruns the fern.
      - aid: Heron-Crosses-Pike
        by: Elk-Greets-Reed
      - close
      - move: 9C
        bring: [The wary moss hides the moss.]
        text: The quiet pike remembers the lark.
      - stalking: hearts
      - say: The old heron wakes the crow, and the old willow hides the pike.

      - encounter: Ash-Watches-Reed
        id: v6vx
        text: The distant reed wakes the rain, while the patient pike wakes the moss.
      - travel: 9H
      - other: A traveling bard
        text: The bright willow calls the pike.
      - appeal: heart
        drew: hearts
        text: The last willow greets the crow, while the old reed carries the reed, until the patient ash watches the wren.
      - prompt: The wary heron follows the willow, while the hungry pike outruns the reed.
        answer: The old lark outruns the willow.
      - learn: The patient rain calls the pike, until the patient lark hides the moss.
        about: A traveling bard
        suit: hearts
        by: Ash-Watches-Reed
        through: appeal
      - forget: Moth-Greets-Rain
        by: Ash-Watches-Reed
        text: The wary wren greets the moth, while the old ash crosses the moth, because the wary lark wakes the ash.
      - close:
        text: The bright fern hides the flint.
      - stay

      - encounter: Moth-Greets-Rain
        id: wgpf
        text: The bright tide hides the willow, before the old flint watches the willow.
      - work: Make the weapon
        text: The distant fern mends the tide.
      - seek: the monster
        drew: diamonds
      - other: Who was Elk-Crosses-Crow?
        ruled-out: [diamonds]
      - describe: The drowned pike watches the lark, until the small sedge greets the lark.
      - gather: Moth-Greets-Rain
        take: 3
      - ask: What do you wish I would do?
        by: Moth-Greets-Rain
        answer: The wary moss watches the willow, because the wary ash greets the willow.
      - learn: The distant pike feeds the ember.
        about: Who was Elk-Crosses-Crow?
        suit: hearts
        by: Moth-Greets-Rain
        through: question
      - say: The wary moth calls the sedge, until the hungry crow hides the lark.
        text: The distant fern mends the ember, until the hungry heron carries the otter, while the quiet elk watches the crow.
      - appeal: body
        drew: clubs
      - ask: What do you intend to do?
        by: Moth-Greets-Rain
        answer: The green moth wakes the elk, while the quiet lark wakes the lark.
      - learn: The green sedge carries the willow, while the quiet heron outruns the heron.
        about: Who was Elk-Crosses-Crow?
        suit: diamonds
        by: Moth-Greets-Rain
        through: question
      - setback: offended
      - close
      - move: 6C
        text: The patient flint calls the moth, and the broken reed outruns the ash, before the small otter hides the sedge.

      - encounter: Pike-Follows-Sedge
        id: s6r6
      - other: Who was Crow-Hides-Pike?
      - describe: The hungry ember greets the wren, before the last fern calls the moth.
      - ask: What have I overlooked?
        by: Pike-Follows-Sedge
        answer: The wary moss remembers the reed, before the distant heron hides the crow.
      - say:
        text: The last heron carries the heron, before the drowned ash mends the reed, before the wary elk follows the pike.
      - appeal: mind
        drew: diamonds
        confession: true
        text: The broken moss wakes the pike.
      - learn: The patient moss remembers the moss, while the bright moss watches the elk.
        about: Who was Crow-Hides-Pike?
        suit: clubs
        by: Pike-Follows-Sedge
        through: question
      - say: The broken ash follows the otter.
      - gather: Pike-Follows-Sedge
        take: 4
        text: The hungry wren carries the elk, because the old moss greets the moss, until the patient moth follows the willow.
      - setback: imperiled
      - pay: Pike-Follows-Sedge
      - close
      - move: 2C

      - encounter: Sedge-Wakes-Pike
        id: c6fv
        text: The old reed hides the crow, while the distant reed mends the lark.
      - travel: 8H
      - other: A merchant
      - appeal: spirit
        drew: diamonds
        confession: true
        text: The green rain mends the rain, because the last willow feeds the moss.
      - setback: tasked
      - ask: What worries you?
        by: Sedge-Wakes-Pike
        answer: The wary otter remembers the rain, and the distant pike watches the crow.
      - say: The last ash hides the lark.
      - close
      - say: The last crow remembers the moth.
      - stay:
        text: The green flint calls the lark, because the last rain carries the lark.

      - encounter: Elk-Greets-Reed
        id: c8hm
        text: The wary moss hides the crow, and the green willow watches the moth, until the last sedge feeds the elk.
      - other: Rain-Crosses-Pike
        ruled-out: [clubs, spades]
      - difficult:
        text: The quiet willow follows the moth, until the drowned rain remembers the moss, before the last fern wakes the crow.
      - describe: The last heron greets the ember.
      - say: The green flint remembers the wren, and the last willow watches the fern.
      - prompt: The patient ash feeds the heron.
        answer: The distant sedge greets the tide.
      - pay: Elk-Greets-Reed
        text: The quiet tide outruns the heron, and the bright moss follows the otter, before the old willow watches the crow.
      - dangerous
      - pay: Elk-Greets-Reed
      - appeal: heart
        drew: hearts
      - crisis/adjust: clubs-marks
        to: "2"
      - gather: Elk-Greets-Reed
        take: 3
      - close:
        text: The small otter carries the moth, because the drowned willow mends the tide.
      - move: home
      - stalking: spades
      - vanish: Pike-Follows-Sedge
      - name: 9S
        as: Heron-Outruns-Crow
      - wonder: The broken sedge calls the sedge.
        about: Pike-Follows-Sedge
      - say: The quiet flint greets the fern, before the small elk watches the otter.
      - end
      - forget: The small flint watches the rain.
        by: Sedge-Wakes-Pike
      - say: The last sedge outruns the heron, because the bright flint follows the ember.

  - title: The bright flint hides the crow.
    id: txck8
    rounds: 3
    cast: [Ash-Watches-Reed, Crow-Feeds-Elk, Sedge-Wakes-Pike, Moth-Greets-Rain, Elk-Greets-Reed]
    play:
      - hunt: the monster
        card: JH
      - hunt: Moss-Watches-Willow
        card: KD
      - recall: The patient lark greets the wren.
        about: Heron-Outruns-Crow
        suit: clubs
        by: Crow-Feeds-Elk
      - recall: The patient willow watches the flint.
        about: Heron-Crosses-Pike
        suit: clubs
        by: Elk-Greets-Reed
      - call: 6C
      - draw: 10S
        text: The patient reed follows the moss.
      - recall: The green sedge calls the willow, before the drowned tide carries the sedge.
        about: Heron-Outruns-Crow
        suit: hearts
        by: Crow-Feeds-Elk
      - recall: The broken moth calls the rain, while the green fern mends the elk.
        about: Heron-Outruns-Crow
        suit: diamonds
        by: Crow-Feeds-Elk
      - recall: The quiet pike follows the ash.
        about: Heron-Outruns-Crow
        suit: spades
        by: Crow-Feeds-Elk
      - hunt: Willow-Mends-Moth
        card: JD
      - invite: Fern-Crosses-Fern
        by: Sedge-Wakes-Pike
        card: JC
      - native: 10C
        as: Rain-Calls-Flint
      - recall: The last ember calls the pike.
        about: Heron-Outruns-Crow
        suit: clubs
        by: Crow-Feeds-Elk
      - hunt: Pike-Follows-Sedge
        card: QS
      - draw: 4D
      - recall: The small ember outruns the flint.
        about: Heron-Outruns-Crow
        suit: hearts
        by: Crow-Feeds-Elk
      - draw: 10D
        text: The broken elk mends the fern.
      - draw: 9S
        text: The wary ash crosses the willow.
      - recall: The old heron wakes the moth.
        about: Heron-Outruns-Crow
        suit: diamonds
        by: Crow-Feeds-Elk
      - need: hearts
      - begin: Crow-Feeds-Elk
        at: 9S
      - begin: Moth-Greets-Rain
        at: 10D
      - recall: The drowned pike hides the crow, while the hungry sedge remembers the ember.
        about: Heron-Outruns-Crow
        suit: spades
        by: Crow-Feeds-Elk
      - recall: The broken rain mends the moss, because the old pike calls the tide.
        about: Willow-Watches-Wren
        suit: clubs
        by: Crow-Feeds-Elk
      - recall: The wary otter mends the moss.
        about: Willow-Watches-Wren
        suit: hearts
        by: Crow-Feeds-Elk
      - begin: Elk-Greets-Reed
        at: 4D

      - encounter: Ash-Watches-Reed
        id: tskg
      - travel: 3H
      - other: A magician who says she must ritually purify you before you proceed
      - appeal: mind
        drew: spades
      - learn: The hungry flint crosses the sedge, because the green elk watches the elk.
        about: A magician who says she must ritually purify you before you proceed
        suit: spades
        by: Ash-Watches-Reed
        through: appeal
      - close
      - stay

      - encounter: Crow-Feeds-Elk
        id: c4sb
        text: The old ash watches the heron, and the wary fern outruns the heron.
      - describe: The wary lark remembers the tide, because the bright wren greets the moss.
      - seek: Moss-Watches-Willow
        drew: hearts
      - other: Who was Crow-Hides-Pike?
        text: The green ash feeds the otter, until the drowned moth watches the tide.
      - prompt: The patient heron wakes the crow.
        answer: The broken wren calls the rain, until the last crow outruns the sedge.
      - close
      - move: 4C

      - encounter: Sedge-Wakes-Pike
        id: w627
      - travel: 10C
      - travel: 2C
      - travel: 8S
        text: The drowned fern greets the reed, until the quiet lark calls the rain, until the patient rain crosses the moss.
      - travel: 2H
        text: The bright flint watches the sedge.
      - other: Scouts who warn you against trespassing in their territory
        text: The old ash wakes the wren.
      - appeal: spirit
        drew: clubs
      - aid: The drowned tide follows the otter.
        by: Sedge-Wakes-Pike
      - close
      - learn: The patient ember feeds the lark, until the drowned elk follows the ember.
        about: Scouts who warn you against trespassing in their territory
        suit: clubs
        by: Sedge-Wakes-Pike
        through: appeal
      - listen: Scouts who warn you against trespassing in their territory
        suit: clubs
        by: Ash-Watches-Reed
      - stay

      - encounter: Moth-Greets-Rain
        id: vdj5
      - seek: Pike-Follows-Sedge
        drew: clubs
      - other: Who was Crow-Hides-Pike?
      - dangerous
      - pay: Moth-Greets-Rain
        text: The bright crow outruns the pike.
      - describe: The last elk mends the crow.
      - appeal: mind
        drew: diamonds
      - setback: tasked
      - close
      - move: 9D

      - encounter: Elk-Greets-Reed
        id: ttqr
      - seek: Pike-Follows-Sedge
        drew: clubs
      - other: Who was Crow-Hides-Pike?
        text: The green wren follows the heron, before the wary ash hides the otter, while the quiet heron calls the flint.
      - describe: The quiet heron calls the flint.
      - forget: A flood
        by: Sedge-Wakes-Pike
        text: The small ash watches the ember, and the patient pike remembers the moth.
      - ask: What pains you?
        by: Elk-Greets-Reed
        answer: The last flint hides the lark, while the quiet elk mends the moss.
      - close:
        text: The wary tide hides the moss, while the last ember wakes the reed.
      - move: 7H
      - stalking: hearts

      - encounter: Ash-Watches-Reed
        id: pd4q
      - travel: 2S
      - travel: 6S
      - travel: 6C
      - travel: 5C
      - travel: AH
      - other: Who was Crow-Hides-Pike?
      - close
      - forget: The broken reed outruns the ash, until the drowned moss feeds the pike.
        by: Ash-Watches-Reed
      - stay

      - encounter: Crow-Feeds-Elk
        id: tq5p
      - other: Who was Crow-Hides-Pike?
      - appeal: heart
        drew: clubs
      - describe: The last pike follows the pike.
      - setback: tasked
        text: The last elk mends the ember, because the bright moth outruns the elk, while the last moss calls the sedge.
      - close
      - move: 9D
      - journey: The Land of Moss-Carries-Ember
        miles: 100
        pace: steady
        party: [Moth-Greets-Rain, Ash-Watches-Reed, Crow-Feeds-Elk]

      - encounter: Sedge-Wakes-Pike
        id: mk48
      - other: Who was Crow-Hides-Pike?
      - offer: Elk-Remembers-Tide
        by: Sedge-Wakes-Pike
      - close
      - move: 9C
        text: The wary ash follows the otter, before the last pike watches the moss, while the bright pike mends the heron.

      - encounter: Moth-Greets-Rain
        id: h6b4
      - travel: 5C
      - travel: 7S
        text: The small crow calls the willow, because the hungry heron wakes the flint, because the small reed watches the elk.
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The bright ash mends the ash, until the wary otter mends the lark, because the old ash mends the wren.
      - travel: 3C
        text: The last sedge hides the heron, before the distant crow hides the tide, while the quiet wren greets the reed.
      - travel: 6H
      - other: A family that welcomes you to stay the night with them
      - dangerous
      - pay: Crow-Feeds-Elk
      - appeal: heart
        drew: clubs
      - say: The green pike calls the heron, until the green ash crosses the reed.
      - learn: The hungry ash remembers the heron.
        about: A family that welcomes you to stay the night with them
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - say: The small heron carries the otter, because the wary willow crosses the crow.
      - setback: strained
        text: The small otter watches the rain.
      - forget: Wren-Mends-Ash
        by: Moth-Greets-Rain
      - listen: A family that welcomes you to stay the night with them
        suit: clubs
        by: Crow-Feeds-Elk
      - ask: What do you wish I would do?
        by: Ash-Watches-Reed
        answer: The patient moth follows the flint, while the drowned crow carries the heron, because the patient fern remembers the ember.
        text: The patient sedge follows the reed, before the quiet fern calls the willow.
      - learn: The drowned reed mends the moss.
        about: A family that welcomes you to stay the night with them
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - close
      - stay

      - encounter: Elk-Greets-Reed
        id: fmxh
      - seek: the monster
        drew: clubs
        text: The distant heron carries the sedge.
      - other: Heron-Crosses-Pike
        ruled-out: [diamonds]
      - describe: The bright wren wakes the wren.
      - close
      - move: 6C
      - stalking: diamonds
      - say: The quiet lark feeds the elk, and the bright ember outruns the heron.

      - encounter: Ash-Watches-Reed
        id: hwrz
      - travel: 5S
      - travel: AH
      - other: Who was Crow-Hides-Pike?
        text: The distant flint greets the sedge, before the quiet crow crosses the sedge.
      - appeal: body
        drew: diamonds
      - solve: Who was Crow-Hides-Pike?
        by: Crow-Feeds-Elk
      - forget: A family that welcomes you to stay the night with them
        by: Ash-Watches-Reed
      - learn: The patient ash carries the reed, because the last moss hides the heron.
        about: Who was Crow-Hides-Pike?
        suit: diamonds
        by: Ash-Watches-Reed
        through: appeal
      - forget: The last reed watches the moss.
        by: Ash-Watches-Reed
        text: The hungry rain hides the flint, while the green lark hides the fern, before the broken otter calls the moss.
      - dangerous:
        text: The drowned reed outruns the tide.
      - pay: Crow-Feeds-Elk
      - close
      - stay
      - journey: home
        days: 4
        pace: hard
        party: [Ash-Watches-Reed, Crow-Feeds-Elk, Moth-Greets-Rain]

      - encounter: Crow-Feeds-Elk
        id: rjs7
        text: The wary sedge mends the reed, until the old ember mends the pike.
      - travel: 3H
        traveler: Crow-Feeds-Elk
      - other: The hungry lark greets the crow.
        form: place
        played-by: Ash-Watches-Reed
        text: The last fern outruns the tide, before the drowned tide calls the moth, until the drowned ash greets the ember.
      - mystery: Who was Flint-Carries-Flint?
      - appeal: body
        drew: diamonds
      - say: The patient wren mends the flint.
      - clue: The patient ember outruns the moss, until the old flint crosses the rain.
        about: Who was Flint-Carries-Flint?
        color: red
      - learn: The wary reed calls the lark.
        about: The hungry lark greets the crow.
        suit: diamonds
        by: Crow-Feeds-Elk
        through: appeal
      - say: The bright lark calls the crow, and the bright ember calls the ember.
      - difficult
      - pay: Moth-Greets-Rain
      - close
      - verify: 1
        about: Who was Flint-Carries-Flint?
        by: Elk-Greets-Reed
        drew: diamonds
        text: The bright ash outruns the heron, because the green ash follows the rain.
      - stay:
        text: The wary rain crosses the fern, and the drowned tide feeds the wren, because the bright flint feeds the moth.

      - encounter: Sedge-Wakes-Pike
        id: p5sc
        text: The drowned ember feeds the crow.
      - work: Make the weapon
        text: The drowned elk watches the fern.
      - describe: The distant rain mends the tide.
      - seek: the monster
        drew: diamonds
        text: The broken elk hides the crow, until the green fern watches the ember.
      - seek: Moss-Watches-Willow
        drew: clubs
      - other: Moss-Watches-Willow
      - ask: What do you hold sacred?
        by: Sedge-Wakes-Pike
        answer: The hungry reed outruns the elk.
      - ask: What do you believe in?
        by: Sedge-Wakes-Pike
        answer: The patient sedge hides the fern.
      - learn: The green wren carries the ash.
        about: Wren-Mends-Ash
        suit: diamonds
        by: Sedge-Wakes-Pike
        through: question
      - learn: The patient sedge mends the tide.
        about: Wren-Mends-Ash
        suit: spades
        by: Sedge-Wakes-Pike
        through: question
      - gather: Sedge-Wakes-Pike
        take: 3
      - difficult:
        text: The small reed mends the crow, and the wary reed crosses the moth.
      - pay: Sedge-Wakes-Pike
      - ask: What do they think of you?
        by: Sedge-Wakes-Pike
        answer: The patient ember hides the wren, because the last fern follows the otter, while the distant fern calls the heron.
        text: The quiet ember greets the reed, while the distant pike calls the heron.
      - learn: The bright heron carries the moth.
        about: Moss-Watches-Willow
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - ask: What do you deserve?
        by: Sedge-Wakes-Pike
        custom: Elk-Remembers-Tide
      - close:
        text: The wary moth hides the crow, because the bright moss outruns the ash.
      - stay

      - encounter: Moth-Greets-Rain
        id: ppqk
      - rest: 7S
        text: The patient moss remembers the wren, because the hungry sedge crosses the fern.
      - divide:
          Crow-Feeds-Elk: 4
          Moth-Greets-Rain: 2
          Ash-Watches-Reed: 1
      - travel: 5S
        traveler: Crow-Feeds-Elk
        text: The old ash hides the fern.
      - travel: 7D
        traveler: Crow-Feeds-Elk
      - other: The drowned sedge outruns the moth.
        form: animal
        played-by: Ash-Watches-Reed
      - appeal: body
        drew: diamonds
        text: The small ash watches the reed, while the last wren follows the moss.
      - clue: The drowned heron calls the flint.
        about: Who was Flint-Carries-Flint?
        color: red
      - learn: The small willow remembers the heron.
        about: The drowned sedge outruns the moth.
        suit: diamonds
        by: Moth-Greets-Rain
        through: appeal
      - difficult
      - pay: Crow-Feeds-Elk
      - close
      - verify: 2
        about: Who was Flint-Carries-Flint?
        by: Moth-Greets-Rain
        drew: diamonds
        text: The wary fern follows the tide, before the last sedge mends the rain, until the bright sedge greets the moth.
      - say: The quiet wren remembers the lark.
      - stay

      - encounter: Elk-Greets-Reed
        id: qw9k
        text: The last pike calls the willow, while the hungry heron greets the crow.
      - seek: the monster
        drew: diamonds
        text: The hungry crow remembers the tide, while the old lark follows the wren, while the distant wren watches the wren.
      - work: Make the weapon
        text: The bright sedge mends the ember, before the green elk calls the moss, and the distant ember mends the reed.
      - other: Who was Elk-Crosses-Crow?
        ruled-out: [hearts, spades]
        text: The bright wren remembers the sedge.
      - close
      - move: 9C
        text: The last flint outruns the fern, because the drowned flint crosses the moth.
      - stalking: diamonds
      - met: hearts
      - name: 10S
        as: Otter-Hides-Tide
      - wonder: The green tide hides the wren.
        about: Crow-Feeds-Elk
      - wonder: The last reed greets the reed, before the quiet rain feeds the fern.
        about: Crow-Feeds-Elk
      - met: diamonds
      - end
      - recall: The hungry crow outruns the crow.
        about: The hungry lark greets the crow.
        suit: clubs
        by: Crow-Feeds-Elk

  - title: The wary elk remembers the wren.
    id: xd79t
    rounds: 3
    cast: [Sedge-Wakes-Pike, Elk-Greets-Reed, Crow-Feeds-Elk, Moth-Greets-Rain, Ash-Watches-Reed]
    play:
      - recall: The patient ash carries the crow, until the old reed greets the rain.
        about: The hungry lark greets the crow.
        suit: hearts
        by: Crow-Feeds-Elk
      - recall: The bright moss calls the ash, while the old ash crosses the sedge.
        about: The hungry lark greets the crow.
        suit: spades
        by: Crow-Feeds-Elk
      - resume-hunt: Moss-Watches-Willow
        text: The green flint outruns the pike, before the last moss carries the fern, and the bright willow remembers the rain.
      - heal: Pike-Follows-Sedge
        text: The bright heron carries the crow.
      - invite: Who was Elk-Crosses-Crow?
        by: Moth-Greets-Rain
        card: JC
      - hunt: the monster
        card: QD
      - hunt: Willow-Mends-Moth
        card: red joker
      - recall: The distant reed hides the elk, and the quiet crow greets the flint.
        about: Heron-Crosses-Pike
        suit: hearts
        by: Elk-Greets-Reed
      - forget: The drowned sedge outruns the moth.
        by: Moth-Greets-Rain
      - draw: 3S
        text: The drowned fern crosses the rain.
      - hunt: Pike-Follows-Sedge
        card: JH
      - draw: 6D
      - forget: Scouts who warn you against trespassing in their territory
        by: Sedge-Wakes-Pike
        text: The last pike calls the crow, while the patient elk mends the heron, until the patient lark wakes the otter.
      - recall: The distant rain outruns the heron, because the quiet reed remembers the elk.
        about: The hungry lark greets the crow.
        suit: clubs
        by: Crow-Feeds-Elk
      - draw: 5H
      - recall: The patient ember calls the sedge, because the old otter outruns the lark.
        about: Ash-Greets-Rain
        suit: clubs
        by: Crow-Feeds-Elk
      - draw: 5S
        text: The distant reed calls the ash, until the small rain wakes the wren, until the bright lark mends the moss.
      - draw: 5D
      - recall: The quiet flint remembers the crow, until the wary crow calls the lark.
        about: Ash-Greets-Rain
        suit: hearts
        by: Crow-Feeds-Elk
      - need: hearts
      - begin: Elk-Greets-Reed
        at: home
        text: The drowned flint wakes the rain, and the old sedge hides the rain.
      - begin: Sedge-Wakes-Pike
        at: 9C
        text: The broken tide mends the reed, because the bright wren hides the heron, while the last wren carries the otter.

      - encounter: Ash-Watches-Reed
        id: s6wz
      - travel: 3C
        traveler: Crow-Feeds-Elk
      - travel: AH
        traveler: Crow-Feeds-Elk
      - other: Elk-Greets-Reed
        text: The distant elk calls the moth, before the patient rain follows the heron.
      - endeavor: The Making of Heron-Outruns-Rain
        scale: medium
        labor:
          clubs: 2
          diamonds: 2
          spades: 1
      - meal:
          Crow-Feeds-Elk: 1
      - adjust: 9C
        awareness: 1
        reason: The hungry sedge watches the tide, until the green heron calls the flint.
      - appeal: spirit
        drew: spades
        text: The quiet moss greets the ash.
      - offer: Ember-Crosses-Crow
        by: Ash-Watches-Reed
      - pay: Crow-Feeds-Elk
      - clue: The last rain follows the ash.
        about: Who was Flint-Carries-Flint?
        color: black
      - learn: The last crow mends the willow, before the old moss hides the flint.
        about: Elk-Greets-Reed
        suit: spades
        by: Ash-Watches-Reed
        through: appeal
      - close:
        text: The old reed crosses the sedge, and the green willow outruns the wren, until the wary crow follows the flint.
      - move: 9C
        with: [Elk-Greets-Reed, Crow-Feeds-Elk, Moth-Greets-Rain]
        bring: ["Who was Elk-Crosses-Crow?"]

      - encounter: Sedge-Wakes-Pike
        id: jrbx
      - other: Fern-Crosses-Fern
        ruled-out: [diamonds]
      - describe: The green lark wakes the wren, while the drowned pike follows the heron.
      - gather: Moth-Greets-Rain
        take: 1
      - say: The last moss outruns the fern, before the quiet moss outruns the sedge.
      - gather: Ash-Watches-Reed
        take: 1
      - appeal: body
        drew: hearts
        text: The hungry ember greets the heron.
      - setback: tasked
      - difficult:
        text: The patient sedge carries the willow.
      - pay: Crow-Feeds-Elk
      - close
      - stay

      - encounter: Elk-Greets-Reed
        id: r295
      - other: Moss-Watches-Willow
      - appeal: spirit
        drew: clubs
      - clue: The green lark remembers the tide.
        about: Who was Flint-Carries-Flint?
        color: red
      - close
      - learn: The wary willow hides the flint, before the drowned reed follows the fern.
        about: Moss-Watches-Willow
        suit: clubs
        by: Elk-Greets-Reed
        through: appeal
      - verify: 3
        about: Who was Flint-Carries-Flint?
        by: Elk-Greets-Reed
        drew: hearts
      - follow: 6S
        with: [Sedge-Wakes-Pike, Crow-Feeds-Elk, Moth-Greets-Rain, Ash-Watches-Reed]
        drew: diamonds
      - forget: The wary moss hides the moss.
        by: Elk-Greets-Reed
      - verify: 4
        about: Who was Flint-Carries-Flint?
        by: Moth-Greets-Rain
        drew: hearts

      - encounter: Crow-Feeds-Elk
        id: gshf
      - seek: Willow-Mends-Moth
        drew: spades
      - other: Moss-Watches-Willow
      - gather: Crow-Feeds-Elk
        take: 1
      - describe: The wary rain wakes the tide.
      - difficult:
        text: The last moth calls the moss.
      - pay: Elk-Greets-Reed
      - say: The green lark hides the moth, while the last rain mends the reed.
      - difficult
      - ask: What do you intend to do?
        by: Crow-Feeds-Elk
        answer: The wary flint carries the heron, because the bright lark crosses the pike, and the drowned ash carries the sedge.
      - ask: What worries you?
        by: Sedge-Wakes-Pike
        answer: The last reed follows the heron, until the last crow carries the wren.
      - pay: Moth-Greets-Rain
        text: The last fern hides the otter, and the quiet tide remembers the crow.
      - ask: What do you intend to do?
        by: Crow-Feeds-Elk
        answer: The quiet ash crosses the lark, while the last ember outruns the elk, while the green willow crosses the pike.
      - ask: Where do your loyalties lie?
        by: Crow-Feeds-Elk
        custom: Ember-Crosses-Crow
        answer: The broken wren greets the moss.
      - appeal: body
        drew: spades
        confession: true
        text: The patient lark follows the tide.
      - setback: offended
        text: The broken sedge carries the sedge.
      - learn: The green reed calls the moss, because the drowned moss mends the tide.
        about: Moss-Watches-Willow
        suit: clubs
        by: Crow-Feeds-Elk
        through: question
      - close:
        text: The small ember feeds the ember, while the hungry otter crosses the crow.
      - stay

      - encounter: Moth-Greets-Rain
        id: jmpk
      - seek: the monster
        drew: diamonds
        text: The small sedge calls the ember.
      - other: Willow-Mends-Moth
        text: The patient moss watches the pike.
      - gather: Sedge-Wakes-Pike
        take: 1
      - difficult:
        text: The wary ember calls the otter, and the drowned ash mends the rain.
      - prompt: The wary heron carries the willow.
        answer: The small sedge carries the ash, and the green otter mends the flint.
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The bright ember feeds the otter.
        text: The patient pike calls the lark, before the distant sedge greets the willow, while the drowned fern mends the elk.
      - learn: The small crow calls the reed.
        about: Willow-Mends-Moth
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - pay: Elk-Greets-Reed
      - close
      - stay:
        text: The green flint remembers the reed, and the patient crow carries the ash, while the patient heron outruns the moss.
      - stalking: spades
        text: The hungry flint crosses the crow, before the quiet heron mends the fern.
      - vanish: Elk-Mends-Elk

      - encounter: Ash-Watches-Reed
        id: psfh
      - other: Rain-Crosses-Pike
        ruled-out: [diamonds]
      - appeal: spirit
        drew: clubs
      - dangerous
      - pay: Sedge-Wakes-Pike
      - learn: The broken willow hides the rain, and the distant willow feeds the pike.
        about: Rain-Crosses-Pike
        suit: clubs
        by: Ash-Watches-Reed
        through: appeal
      - forget: The bright elk mends the willow, because the broken fern follows the moth.
        by: Ash-Watches-Reed
      - gather: Crow-Feeds-Elk
        take: 1
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The patient otter mends the lark, and the hungry lark watches the crow, while the distant fern hides the pike.
      - ask: What worries you?
        by: Sedge-Wakes-Pike
        answer: The drowned moth remembers the tide.
      - forget: Willow-Mends-Moth
        by: Moth-Greets-Rain
      - learn: The small heron carries the moss, until the distant crow feeds the moth.
        about: Ember-Remembers-Willow
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
        text: The last crow remembers the rain.
      - prompt: The distant lark feeds the crow.
        answer: The broken wren hides the fern, because the green moss crosses the wren, until the hungry heron mends the wren.
      - difficult:
        text: The last willow watches the rain, before the green heron calls the flint.
      - pay: Crow-Feeds-Elk
      - forget: Moss-Watches-Willow
        by: Sedge-Wakes-Pike
      - close
      - say: The wary sedge hides the elk.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: qmg5
      - other: The quiet sedge greets the ember.
        ruled-out: [spades, diamonds]
      - appeal: mind
        drew: clubs
        confession: true
      - crisis/adjust: clubs-marks
        to: "2"
      - ask: What do you intend to do?
        by: Elk-Greets-Reed
        answer: The wary sedge carries the otter, because the drowned lark remembers the pike, before the wary sedge remembers the fern.
      - gather: Elk-Greets-Reed
        take: 1
      - pay: Ash-Watches-Reed
      - learn: The old ember watches the willow, and the last willow crosses the ash.
        about: The quiet sedge greets the ember.
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - ask: What beauty within you must you express?
        by: Elk-Greets-Reed
        answer: The small lark wakes the heron, until the old willow outruns the lark, while the wary lark mends the wren.
      - learn: The small sedge crosses the flint, before the green heron wakes the otter.
        about: The quiet sedge greets the ember.
        suit: hearts
        by: Elk-Greets-Reed
        through: question
      - prompt: The old ember hides the sedge, because the drowned willow feeds the moss.
        answer: The patient otter wakes the crow.
      - dangerous
      - endeavor: The Making of Otter-Greets-Crow
        scale: enormous
        labor:
          clubs: 4
          hearts: 3
          diamonds: 3
          spades: 1
      - pay: Sedge-Wakes-Pike
      - forget: The broken elk feeds the heron.
        by: Elk-Greets-Reed
      - close
      - stay
      - journey: The Land of Wren-Mends-Moth
        miles: 100
        pace: hard
        party: [Ash-Watches-Reed]

      - encounter: Elk-Greets-Reed
        id: hqhv
        text: The bright otter calls the ash.
      - work: The Making of Heron-Outruns-Rain
        text: The green willow greets the reed, while the bright sedge follows the rain, because the distant reed mends the elk.
      - other: Willow-Mends-Moth
      - aid: Heron-Crosses-Pike
        by: Moth-Greets-Rain
      - gather: Moth-Greets-Rain
        take: 1
      - appeal: body
        drew: diamonds
      - aid: The drowned tide follows the otter.
        by: Sedge-Wakes-Pike
      - ask: What do you intend to do?
        by: Elk-Greets-Reed
        answer: The wary tide carries the fern.
      - learn: The hungry wren crosses the reed.
        about: Willow-Mends-Moth
        suit: diamonds
        by: Elk-Greets-Reed
        through: appeal
      - difficult
      - pay: Sedge-Wakes-Pike
      - learn: The wary moth outruns the otter.
        about: Willow-Mends-Moth
        suit: hearts
        by: Elk-Greets-Reed
        through: question
      - aid: Fern-Crosses-Fern
        by: Sedge-Wakes-Pike
      - very: difficult
        text: The drowned ash mends the ash, and the last lark carries the moss.
      - pay: Moth-Greets-Rain
      - close
      - follow: 2D
        with: [Sedge-Wakes-Pike, Crow-Feeds-Elk, Moth-Greets-Rain]
        drew: hearts
        text: The wary pike crosses the wren, and the drowned willow calls the otter.

      - encounter: Crow-Feeds-Elk
        id: wh2j
        text: The green ember greets the ember.
      - seek: Pike-Follows-Sedge
        drew: clubs
      - other: Willow-Mends-Moth
      - describe: The drowned sedge follows the rain.
      - gather: Elk-Greets-Reed
        take: 2
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The last pike feeds the ash, while the small ember carries the sedge, and the small lark mends the wren.
        text: The wary moth greets the fern, while the wary rain mends the elk.
      - appeal: body
        drew: diamonds
        text: The distant heron feeds the flint, before the small flint wakes the moss.
      - learn: The bright wren follows the sedge.
        about: Willow-Mends-Moth
        suit: diamonds
        by: Crow-Feeds-Elk
        through: appeal
      - learn: The quiet elk mends the flint, while the green tide crosses the fern.
        about: Willow-Mends-Moth
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - dangerous
      - very: dangerous
      - aid: The hungry lark greets the crow.
        by: Crow-Feeds-Elk
      - scar: Crow-Feeds-Elk
      - difficult
      - pay: Elk-Greets-Reed
      - say: The bright moss remembers the sedge, because the broken otter outruns the ember.
      - pay: Crow-Feeds-Elk
      - close
      - follow: 7C
        with: [Sedge-Wakes-Pike, Elk-Greets-Reed, Moth-Greets-Rain]
        drew: clubs

      - encounter: Moth-Greets-Rain
        id: c95d
      - other: Willow-Mends-Moth
        card: red joker
        text: The drowned otter wakes the tide, before the bright ash remembers the ember.
      - rescue: Willow-Mends-Moth
        drew: clubs
      - describe: The broken flint wakes the reed, and the distant ember mends the pike.
      - gather: Crow-Feeds-Elk
        take: 1
      - appeal: spirit
        drew: diamonds
      - ask: What pains you?
        by: Elk-Greets-Reed
        answer: The drowned willow wakes the fern, because the old sedge feeds the pike, and the drowned pike follows the sedge.
      - setback: strained
        text: The bright ember follows the moth.
      - dangerous:
        text: The wary moss watches the pike.
      - say: The quiet rain mends the ember, because the drowned fern crosses the pike.
        text: The broken moss greets the flint, before the bright wren crosses the lark.
      - pay: Sedge-Wakes-Pike
        text: The quiet tide outruns the lark, while the old rain carries the rain.
      - close
      - move: 6S
        with: [Sedge-Wakes-Pike, Crow-Feeds-Elk]
        text: The wary tide outruns the elk.
      - stalking: clubs

      - encounter: Ash-Watches-Reed
        id: mfxh
      - travel: 4S
        traveler: Ash-Watches-Reed
      - rest: 4H
      - other: The wary moth watches the crow.
        form: animal
        played-by: Crow-Feeds-Elk
      - say: The last flint calls the moth.
      - say: The patient lark feeds the pike, before the bright wren hides the flint.
      - appeal: heart
        drew: hearts
        text: The last lark watches the heron.
      - divide:
          Ash-Watches-Reed: 2
      - ask: What do you wish I would do?
        by: Ash-Watches-Reed
        answer: The small otter outruns the moss.
      - forget: Ash-Watches-Reed
        by: Moth-Greets-Rain
        text: The quiet willow hides the flint, because the patient willow feeds the ash, until the distant moth crosses the pike.
      - ask: What do you wish I would do?
        by: Ash-Watches-Reed
        answer: The small elk outruns the moss, and the broken elk feeds the sedge, while the small moss calls the willow.
        text: The old willow crosses the ash, while the bright otter mends the elk, before the bright fern watches the willow.
      - learn: The last lark mends the fern.
        about: Wren-Mends-Ash
        suit: diamonds
        by: Ash-Watches-Reed
        through: question
      - aid: Rain-Crosses-Pike
        by: Ash-Watches-Reed
      - close
      - learn: The small elk outruns the fern, before the patient ember follows the lark.
        about: The wary moth watches the crow.
        suit: hearts
        by: Ash-Watches-Reed
        through: appeal
      - prompt:
        answer: The small elk remembers the crow, while the small wren hides the reed, because the patient heron remembers the moth.
      - say: The last elk outruns the moss, until the drowned elk watches the wren.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: fjsw
      - other: Moss-Watches-Willow
      - appeal: body
        drew: spades
        text: The last willow crosses the elk.
      - setback: tasked
      - gather: Crow-Feeds-Elk
        take: 3
      - close
      - stay:
        text: The broken tide follows the crow, and the hungry crow greets the wren, until the distant flint greets the lark.

      - encounter: Elk-Greets-Reed
        id: j432
        text: The bright moth greets the sedge, until the wary tide remembers the moss, because the broken reed remembers the moth.
      - seek: the monster
        drew: hearts
      - other: Heron-Crosses-Pike
        ruled-out: [hearts]
        text: The green wren calls the rain, and the old elk hides the ember, and the wary ember follows the willow.
      - difficult
      - say: The quiet moss follows the tide.
      - gather: Elk-Greets-Reed
        take: 3
      - pay: Elk-Greets-Reed
        text: The green lark feeds the elk.
      - difficult
      - ask: What have I overlooked?
        by: Elk-Greets-Reed
        answer: The broken tide carries the sedge.
      - pay: Elk-Greets-Reed
      - appeal: spirit
        drew: clubs
        confession: true
      - say: The bright lark hides the flint.
      - say: The small moss carries the ember.
      - learn: The wary reed carries the flint, until the hungry fern watches the elk.
        about: Heron-Crosses-Pike
        suit: diamonds
        by: Elk-Greets-Reed
        through: question
      - close
      - move: 6S

      - encounter: Crow-Feeds-Elk
        id: h2bd
      - other: Moss-Watches-Willow
      - gather: Elk-Greets-Reed
        take: 3
      - appeal: mind
        drew: spades
      - ask: What pains you?
        by: Crow-Feeds-Elk
        answer: The last moth calls the willow, because the old rain crosses the tide, before the drowned otter mends the heron.
        text: The small moth outruns the sedge, before the drowned lark watches the lark.
      - close:
        text: The old tide hides the otter, and the drowned elk watches the ash.
      - learn: The broken ash mends the flint.
        about: Moss-Watches-Willow
        suit: hearts
        by: Crow-Feeds-Elk
        through: question
      - forget: Who was Elk-Crosses-Crow?
        by: Ash-Watches-Reed
        text: The drowned crow wakes the heron, before the wary otter mends the crow, because the drowned wren watches the willow.
      - learn: The patient willow watches the ash, until the drowned sedge crosses the ash.
        about: Moss-Watches-Willow
        suit: spades
        by: Crow-Feeds-Elk
        through: appeal
      - follow: 7H
        with: [Sedge-Wakes-Pike, Elk-Greets-Reed, Moth-Greets-Rain]
        drew: spades

      - encounter: Moth-Greets-Rain
        id: g28p
      - other: Heron-Crosses-Pike
        ruled-out: [spades, diamonds]
      - describe: The wary reed greets the tide.
      - appeal: spirit
        drew: clubs
      - close:
        text: The old crow carries the otter.
      - stay
      - stalking: spades
      - say: The distant ash outruns the fern.
      - say: The green moss crosses the sedge.
      - vanish: Who was Elk-Crosses-Crow?
      - rescue: Moss-Watches-Willow
        drew: hearts
      - rescue: Pike-Follows-Sedge
        drew: diamonds
      - rescue: Who was Elk-Crosses-Crow?
        drew: spades
      - rescue: Elk-Mends-Elk
        drew: diamonds
      - end
      - years: Pike-Follows-Sedge
        drew: [spades, diamonds, hearts, clubs]
      - fate: hearts
      - years: Sedge-Wakes-Pike
        drew: [clubs, spades]
      - fate: clubs
      - years: Ash-Watches-Reed
        drew: [clubs, hearts, diamonds, spades]
        text: The distant moth carries the moss.
      - fate: diamonds
      - years: Crow-Feeds-Elk
        drew: [hearts, spades]
      - fate: hearts
      - years: Moth-Greets-Rain
        drew: [diamonds]
      - fate: diamonds
      - years: Elk-Greets-Reed
        drew: [hearts]
      - fate: hearts
      - forget: Rain-Crosses-Pike
        by: Sedge-Wakes-Pike
        suit: spades
        slot: 1
      - recall: The last heron follows the otter, while the hungry fern mends the crow.
        about: The quiet sedge greets the ember.
        suit: diamonds
        by: Elk-Greets-Reed
      - forget: Rain-Crosses-Pike
        by: Sedge-Wakes-Pike
        suit: diamonds
        slot: 2
      - forget: Wren-Mends-Ash
        by: Sedge-Wakes-Pike
        suit: spades
        slot: 2
      - relate: Crow-Feeds-Elk
        custom: Crow-Follows-Flint
        stance: rebel
        value: fairness
      - forget: Wren-Mends-Ash
        by: Sedge-Wakes-Pike
        suit: clubs
        slot: 2

  - title: The distant reed wakes the rain.
    id: t2s3g
    rounds: 2
    cast: [Moth-Greets-Rain, Moth-Mends-Otter, Crow-Feeds-Elk, Elk-Greets-Reed, Sedge-Wakes-Pike]
    play:
      - relate: Sedge-Wakes-Pike
        custom: Ember-Crosses-Crow
        stance: aspire
        value: loyalty
        text: The last rain hides the fern.
      - draw: 5H
        text: The hungry sedge outruns the fern, before the green elk feeds the crow, while the last elk follows the moss.
      - recall: The small tide greets the crow, before the drowned pike mends the crow.
        about: Willow-Mends-Moth
        suit: clubs
        by: Crow-Feeds-Elk
      - relate: Pike-Follows-Sedge
        custom: Moth-Crosses-Heron
        stance: embody
      - call: 7H
      - recall: The quiet heron carries the flint.
        about: Willow-Mends-Moth
        suit: hearts
        by: Crow-Feeds-Elk
      - relate: Moth-Greets-Rain
        custom: Moth-Crosses-Heron
        stance: rebel
      - draw: 9C
      - recall: The small flint greets the elk, and the small crow feeds the tide.
        about: Ember-Remembers-Willow
        suit: hearts
        by: Sedge-Wakes-Pike
      - hunt: Tide-Carries-Moss
        card: black joker
      - relate: Elk-Greets-Reed
        custom: Crow-Follows-Flint
        stance: aspire
      - recall: The last heron calls the wren.
        about: The quiet sedge greets the ember.
        suit: spades
        by: Elk-Greets-Reed
        text: The bright pike calls the otter.
      - call: 6C
        text: The broken lark crosses the lark, until the small moss mends the ember.
      - heal: Pike-Follows-Sedge
      - draw: 6H
        text: The drowned reed follows the crow.
      - need: spades
      - begin: Moth-Greets-Rain
        at: 9C
        text: The bright otter carries the lark, because the quiet moth crosses the ash, while the broken crow outruns the moss.
      - begin: Crow-Feeds-Elk
        at: 7H
      - begin: Moth-Mends-Otter
        at: 6C
        text: The old fern watches the flint.
      - begin: Elk-Greets-Reed
        at: 7H
      - begin: Sedge-Wakes-Pike
        at: home

      - encounter: Moth-Mends-Otter
        id: m8xh
        text: The bright crow crosses the heron, while the broken tide mends the lark.
      - work: The Making of Heron-Outruns-Rain
      - other: The patient moss remembers the ember, and the small fern remembers the elk.
        card: KH
        form: spirit
        played-by: Crow-Feeds-Elk
      - say: The small rain mends the fern.
      - describe: The small willow carries the pike.
        text: The distant willow crosses the pike, and the drowned flint crosses the rain, while the last willow carries the tide.
      - appeal: mind
        drew: spades
      - difficult
      - learn: The distant otter feeds the moth.
        about: The patient moss remembers the ember, and the small fern remembers the elk.
        suit: spades
        by: Moth-Mends-Otter
        through: appeal
      - pay: Moth-Mends-Otter
      - close
      - move: 4H
        bring: ["The patient moss remembers the ember, and the small fern remembers the elk."]

      - encounter: Crow-Feeds-Elk
        id: h6bv
        text: The bright pike carries the moth, because the quiet crow crosses the fern.
      - work: The Making of Otter-Greets-Crow
      - seek: Tide-Carries-Moss
        drew: spades
      - other:
        form: spirit
        played-by: Moth-Greets-Rain
        text: The green tide mends the flint, while the quiet tide crosses the ash, until the small sedge outruns the moss.
      - describe: The bright wren remembers the willow, before the hungry fern follows the otter.
      - appeal: mind
        drew: diamonds
      - setback: offended
      - close
      - stay

      - encounter: Elk-Greets-Reed
        id: m2xd
        text: The last ash hides the moss, and the broken crow wakes the fern.
      - work: The Making of Otter-Greets-Crow
      - seek: Tide-Carries-Moss
        drew: hearts
      - other: Tide-Carries-Moss
        text: The small moth crosses the ash, because the wary otter calls the sedge.
      - ask: What pains you?
        by: Elk-Greets-Reed
        answer: The broken tide crosses the lark, until the small willow carries the willow, and the old rain carries the lark.
      - say: The drowned flint outruns the sedge, until the distant pike feeds the moth.
      - learn: The hungry fern follows the flint, while the patient elk crosses the moth.
        about: Tide-Carries-Moss
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - ask: What worries you?
        by: Elk-Greets-Reed
        answer: The broken rain carries the heron.
        text: The quiet tide outruns the reed, until the broken pike remembers the crow, until the small moth crosses the elk.
      - learn: The distant crow feeds the reed, because the last lark crosses the crow.
        about: Tide-Carries-Moss
        suit: hearts
        by: Elk-Greets-Reed
        through: question
      - gather: Elk-Greets-Reed
        take: 2
        text: The old reed feeds the ember, until the bright lark watches the willow.
      - difficult
      - very: difficult
      - pay: Crow-Feeds-Elk
      - ask: What have I overlooked?
        by: Elk-Greets-Reed
        answer: The patient lark follows the reed, because the quiet heron calls the pike, before the hungry moss feeds the otter.
        text: The small reed feeds the moth, before the bright heron outruns the elk, because the quiet fern crosses the moss.
      - learn: The small otter hides the ember.
        about: Tide-Carries-Moss
        suit: diamonds
        by: Elk-Greets-Reed
        through: question
      - pay: Elk-Greets-Reed
        text: The small rain follows the reed, because the distant moth hides the willow, until the bright crow remembers the rain.
      - appeal: spirit
        drew: hearts
      - gather: Elk-Greets-Reed
        take: 3
        offering: true
      - setback: offended
      - ask: What beauty within you must you express?
        by: Elk-Greets-Reed
        answer: The hungry otter greets the pike, because the distant rain feeds the lark, while the small ember calls the ember.
      - learn: The hungry tide crosses the tide.
        about: Tide-Carries-Moss
        suit: spades
        by: Elk-Greets-Reed
        through: question
      - close:
        text: The drowned tide greets the rain.
      - stay
      - prompt: The drowned otter hides the heron.
        answer: The hungry moss crosses the flint.

      - encounter: Sedge-Wakes-Pike
        id: zf6x
      - other: Who was Flint-Carries-Flint?
        text: The last moss outruns the pike, before the quiet sedge greets the reed.
      - adjust: The Land of Wren-Mends-Moth
        reason: The wary crow watches the otter, until the wary pike hides the willow.
        cards: 5
      - forget: Moss-Watches-Willow
        by: Elk-Greets-Reed
      - difficult
      - pay: Sedge-Wakes-Pike
        text: The distant pike calls the elk, while the wary elk outruns the reed.
      - meal:
          Sedge-Wakes-Pike: 1
      - appeal: mind
        drew: diamonds
        confession: true
      - setback: offended
      - close
      - move: 7H
        text: The small heron wakes the sedge, and the green flint follows the reed.

      - encounter: Moth-Greets-Rain
        id: pvds
      - work: The Making of Otter-Greets-Crow
      - other: Who was Flint-Carries-Flint?
        text: The bright crow watches the elk.
      - describe
      - appeal: heart
        drew: hearts
      - solve: Who was Flint-Carries-Flint?
        by: Moth-Greets-Rain
        answer: The quiet moth follows the elk.
      - learn: The green tide calls the lark.
        about: Who was Flint-Carries-Flint?
        suit: hearts
        by: Moth-Greets-Rain
        through: appeal
      - forget: Who was Flint-Carries-Flint?
        by: Moth-Greets-Rain
        text: The patient ash hides the reed, while the bright fern mends the ember.
      - difficult
      - very: difficult
      - gather: Moth-Greets-Rain
        take: 1
      - pay: Moth-Greets-Rain
      - pay: Moth-Greets-Rain
      - dangerous
      - very: dangerous
        text: The green sedge remembers the moth, because the bright crow hides the sedge, before the quiet reed carries the tide.
      - pay: Moth-Greets-Rain
      - gamble: black
        drew: spades
      - close:
        text: The small willow carries the willow, because the small fern watches the elk.
      - move: 7H
        text: The quiet otter outruns the lark.

      - encounter: Moth-Mends-Otter
        id: rhq7
        text: The last wren crosses the pike.
      - describe: The small ember mends the moth.
      - work: The Making of Otter-Greets-Crow
        text: The wary otter wakes the ember.
      - other: The distant otter crosses the ash.
        form: human
        played-by: Elk-Greets-Reed
      - difficult
      - pay: Moth-Mends-Otter
      - close
      - move: 7H
        text: The wary rain feeds the pike, until the patient heron crosses the crow.
      - prompt: The bright elk wakes the wren.
        answer: The patient lark follows the crow, and the bright willow feeds the tide, while the old ember carries the fern.

      - encounter: Crow-Feeds-Elk
        id: rb6k
        text: The drowned elk mends the crow, before the distant moss follows the ember.
      - other: The wary tide hides the sedge.
        form: animal
        played-by: Moth-Mends-Otter
      - gather: Moth-Mends-Otter
        take: 2
      - gather: Moth-Greets-Rain
        take: 3
        text: The green reed calls the wren, while the patient moss calls the tide.
      - difficult
      - very: difficult
      - pay: Sedge-Wakes-Pike
        text: The small rain calls the moss, until the old fern calls the rain, until the green reed outruns the wren.
      - pay: Moth-Greets-Rain
        text: The patient sedge hides the reed.
      - close:
        text: The small moss crosses the flint, before the drowned lark carries the elk, and the distant ember carries the sedge.
      - stay

      - encounter: Elk-Greets-Reed
        id: msdb
      - other: Rain-Crosses-Pike
        ruled-out: [diamonds, spades]
      - appeal: body
        drew: clubs
      - setback: tasked
        text: The hungry tide follows the moss.
      - close:
        text: The broken pike wakes the wren, until the wary elk mends the crow, and the hungry ember watches the otter.
      - stay

      - encounter: Sedge-Wakes-Pike
        id: w43s
      - other: Moth-Mends-Otter
      - say: The old wren remembers the sedge.
      - difficult
      - pay: Moth-Mends-Otter
      - dangerous
      - very: dangerous
      - pay: Elk-Greets-Reed
        text: The green crow remembers the pike, while the green flint outruns the flint.
      - pay: Crow-Feeds-Elk
      - say
      - aid: Heron-Crosses-Pike
        by: Elk-Greets-Reed
      - gather: Moth-Mends-Otter
        take: 1
      - appeal: spirit
        drew: diamonds
      - gather: Crow-Feeds-Elk
        take: 2
      - setback: strained
      - aid: Rain-Follows-Pike
        by: Sedge-Wakes-Pike
      - mystery: Who was Reed-Calls-Moth?
      - close:
        text: The green lark watches the fern, before the broken elk greets the pike.
      - stay:
        text: The drowned rain feeds the elk, while the green wren watches the moss.

      - encounter: Moth-Greets-Rain
        id: mt2v
      - other: Tide-Carries-Moss
      - appeal: spirit
        drew: clubs
      - clue:
        about: Who was Reed-Calls-Moth?
        color: black
      - difficult
      - pay: Elk-Greets-Reed
        text: The patient ash crosses the ash.
      - learn: The broken crow hides the crow, and the green crow carries the willow.
        about: Tide-Carries-Moss
        suit: clubs
        by: Moth-Greets-Rain
        through: appeal
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The quiet rain wakes the pike, until the small willow mends the heron, before the green reed feeds the flint.
      - learn: The broken ember carries the reed, and the hungry flint mends the fern.
        about: Tide-Carries-Moss
        suit: hearts
        by: Moth-Greets-Rain
        through: question
      - ask: What do you intend to do?
        by: Sedge-Wakes-Pike
        answer: The small pike calls the moth, until the quiet crow hides the rain.
        text: The hungry wren carries the pike, while the distant crow wakes the flint, until the hungry lark outruns the otter.
      - close:
        text: The old flint calls the wren.
      - verify: 1
        about: Who was Reed-Calls-Moth?
        by: Moth-Greets-Rain
        drew: diamonds
      - learn: The drowned heron mends the pike.
        about: Wren-Mends-Ash
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - forget: What sort of monster stalks our territory?
        by: Moth-Greets-Rain
      - follow: 8D
        with: [Moth-Mends-Otter, Crow-Feeds-Elk, Elk-Greets-Reed, Sedge-Wakes-Pike]
        drew: diamonds
      - met: hearts
      - met: spades
      - end
      - recall:
        about: Who was Crow-Hides-Pike?
        suit: hearts
        by: Pike-Follows-Sedge
        text: The wary rain crosses the rain, until the last fern calls the moss, until the small rain carries the tide.

  - title: The patient pike mends the wren.
    id: tsx4d
    rounds: 2
    cast: [Pike-Follows-Sedge, Elk-Greets-Reed, Ash-Watches-Reed, Moth-Greets-Rain, Sedge-Wakes-Pike]
    play:
      - resume-hunt: Tide-Carries-Moss
      - recall: The old flint hides the lark.
        about: Who was Crow-Hides-Pike?
        suit: diamonds
        by: Pike-Follows-Sedge
      - draw: 3H
      - heal: Crow-Feeds-Elk
      - draw: 10S
      - draw: 4S
      - draw: 7S
      - draw: 3C
      - need: diamonds
      - begin: Pike-Follows-Sedge
        at: 8D
      - begin: Sedge-Wakes-Pike
        at: 8D
      - recall: The broken pike calls the willow.
        about: The wary moth watches the crow.
        suit: clubs
        by: Ash-Watches-Reed
      - begin: Elk-Greets-Reed
        at: 8D
        text: The old sedge calls the fern, before the broken crow remembers the crow, and the distant otter outruns the wren.
      - begin: Moth-Greets-Rain
        at: 8D
      - leave: Elk-Greets-Reed

      - encounter: Ash-Watches-Reed
        id: qdmm
      - travel: 6H
        traveler: Ash-Watches-Reed
      - other: The hungry sedge mends the rain.
        form: place
        played-by: Moth-Greets-Rain
        text: The broken ember carries the sedge, because the old wren calls the willow, because the distant wren watches the elk.
      - appeal: heart
        drew: hearts
        text: The wary heron feeds the moth.
      - clue: The old lark watches the reed.
        about: Who was Reed-Calls-Moth?
        color: red
      - learn: The broken willow hides the ember, while the drowned rain mends the tide.
        about: The hungry sedge mends the rain.
        suit: hearts
        by: Ash-Watches-Reed
        through: appeal
      - aid: A magician who says she must ritually purify you before you proceed
        by: Ash-Watches-Reed
        text: The bright ember mends the otter.
      - veto: last
      - close:
        text: The broken wren follows the wren.
      - verify: 2
        about: Who was Reed-Calls-Moth?
        by: Pike-Follows-Sedge
        drew: spades
        text: The last moss remembers the moth, until the patient otter hides the tide.
      - stay:
        text: The last ember follows the moth, and the old elk carries the lark, until the bright moss wakes the rain.

      - encounter: Moth-Greets-Rain
        id: qc6r
      - other: Tide-Carries-Moss
      - describe: The hungry lark feeds the otter.
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The small ash outruns the willow, because the distant flint carries the crow.
        text: The hungry wren watches the lark.
      - learn: The patient crow outruns the rain, because the quiet reed greets the moth.
        about: Tide-Carries-Moss
        suit: diamonds
        by: Moth-Greets-Rain
        through: question
      - appeal: body
        drew: spades
        text: The broken heron remembers the ember, because the broken moss follows the ember.
      - setback: tasked
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The broken wren feeds the lark.
      - close
      - stay
      - arrive: Elk-Greets-Reed
        at: home

      - encounter: Sedge-Wakes-Pike
        id: qgxt
        text: The small rain hides the flint, because the green sedge greets the ember, because the drowned moss calls the rain.
      - work: The Making of Otter-Greets-Crow
      - other: Tide-Carries-Moss
      - aid: The distant fern outruns the willow, while the patient wren wakes the otter.
        by: Moth-Greets-Rain
        text: The hungry moss remembers the sedge, until the green otter crosses the elk.
      - forget: The patient reed greets the ash.
        by: Ash-Watches-Reed
      - dangerous
      - pay: Pike-Follows-Sedge
        text: The broken rain watches the moth, while the last heron wakes the moth.
      - ask: Where do your loyalties lie?
        by: Sedge-Wakes-Pike
        answer: The wary tide mends the pike, while the broken pike hides the willow, and the wary lark feeds the tide.
        text: The hungry sedge outruns the elk.
      - learn: The drowned otter mends the sedge, because the hungry fern greets the fern.
        about: Wren-Mends-Ash
        suit: spades
        by: Sedge-Wakes-Pike
        through: question
      - appeal: heart
        drew: hearts
      - close
      - clue: The broken crow carries the rain.
        about: Who was Reed-Calls-Moth?
        color: black
      - verify: 3
        about: Who was Reed-Calls-Moth?
        by: Elk-Greets-Reed
        drew: spades
      - follow: 4H
        with: [Pike-Follows-Sedge, Moth-Greets-Rain]
        drew: spades

      - encounter: Pike-Follows-Sedge
        id: kz9k
        text: The green elk calls the rain, while the green sedge outruns the reed.
      - other: Sedge-Wakes-Pike
      - describe: The last tide feeds the flint, while the broken reed mends the moss.
      - gather: Pike-Follows-Sedge
        take: 1
        text: The broken reed crosses the ash, because the small flint carries the pike.
      - appeal: spirit
        drew: diamonds
        text: The quiet otter remembers the reed, before the last moth watches the pike, until the patient heron hides the tide.
      - setback: strained
        text: The patient lark crosses the crow.
      - difficult
      - say: The hungry otter watches the wren, because the hungry ash follows the heron.
      - pay: Sedge-Wakes-Pike
      - aid: Heron-Crosses-Pike
        by: Moth-Greets-Rain
      - close
      - stay:
        text: The bright willow wakes the lark.

      - encounter: Elk-Greets-Reed
        id: pk2k
      - other: Who was Elk-Crosses-Crow?
        ruled-out: [clubs, diamonds]
      - meal:
          Elk-Greets-Reed: 1
      - appeal: mind
        drew: spades
      - clue: The broken ash watches the crow, and the drowned ember feeds the heron.
        about: Who was Reed-Calls-Moth?
        color: black
      - say: The old heron greets the elk.
      - difficult
      - relent
      - close
      - move: 7S
        text: The broken lark feeds the reed, because the distant crow follows the crow.

      - encounter: Ash-Watches-Reed
        id: rrvd
      - difficult
      - rest: 2C
      - divide:
          Ash-Watches-Reed: 1
      - relent:
        text: The drowned lark watches the lark, while the quiet ember outruns the flint, before the small ember outruns the rain.
      - travel: 4C
        traveler: Ash-Watches-Reed
        text: The broken moth feeds the ash, because the drowned willow calls the moss.
      - rest: 3S
      - divide:
          Ash-Watches-Reed: 1
      - travel: 2S
        traveler: Ash-Watches-Reed
        text: The patient flint hides the lark, before the bright heron follows the heron, while the last lark wakes the ash.
      - rest: 7H
        text: The quiet ember wakes the elk, because the old rain calls the heron, before the hungry moss remembers the crow.
      - other: The patient wren remembers the willow, while the bright elk wakes the wren.
        form: animal
        played-by: Moth-Greets-Rain
        text: The hungry ash watches the elk, because the quiet ember greets the heron.
      - appeal: mind
        drew: hearts
        text: The bright flint greets the wren.
      - setback: imperiled
      - very: dangerous
      - gamble: black
        drew: hearts
        text: The old ember greets the willow.
      - aid: A magician who says she must ritually purify you before you proceed
        by: Ash-Watches-Reed
      - pay: Ash-Watches-Reed
      - gamble: red
        drew: clubs
      - recall: The drowned moss hides the pike, until the green moss hides the fern.
        about: Who was Crow-Hides-Pike?
        suit: spades
        by: Pike-Follows-Sedge
      - say: The patient flint feeds the crow.
      - say: The hungry ash watches the lark.
      - aid: Rain-Crosses-Pike
        by: Ash-Watches-Reed
        text: The wary flint feeds the otter.
      - ask: What pains you?
        by: Ash-Watches-Reed
        answer: The last moth carries the otter.
      - say: The drowned moss watches the pike, while the drowned elk greets the fern.
      - learn: The distant otter follows the flint.
        about: The patient wren remembers the willow, while the bright elk wakes the wren.
        suit: clubs
        by: Ash-Watches-Reed
        through: question
      - learn: The small lark outruns the moss.
        about: The patient wren remembers the willow, while the bright elk wakes the wren.
        suit: hearts
        by: Ash-Watches-Reed
        through: story
      - forget: Who was Crow-Hides-Pike?
        by: Ash-Watches-Reed
      - prompt:
        answer: The old sedge follows the otter, while the patient crow crosses the lark.
      - difficult:
        text: The patient elk follows the pike, until the hungry otter calls the willow, and the broken willow follows the pike.
      - say: The quiet elk crosses the sedge.
      - very: difficult
      - say: The hungry pike watches the ash.
      - scar: Ash-Watches-Reed
        text: The distant fern carries the flint.
      - close
      - verify: 4
        about: Who was Reed-Calls-Moth?
        by: Sedge-Wakes-Pike
        drew: diamonds
      - stay:
        text: The small fern crosses the moss.

      - encounter: Moth-Greets-Rain
        id: rh4p
      - other: Tide-Carries-Moss
        text: The bright lark watches the fern.
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The patient pike feeds the reed, while the bright willow wakes the moss.
        text: The green crow remembers the rain, until the bright crow watches the rain.
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        text: The last pike follows the flint, and the wary moth watches the rain, because the drowned moth greets the flint.
      - appeal: heart
        drew: clubs
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The drowned heron mends the moss, until the quiet crow calls the rain.
      - learn: The patient sedge carries the otter.
        about: Tide-Carries-Moss
        suit: spades
        by: Moth-Greets-Rain
        through: question
      - learn: The broken ash carries the wren.
        about: Tide-Carries-Moss
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - setback: offended
      - close
      - move: 9C
        with: [Pike-Follows-Sedge, Sedge-Wakes-Pike]
        text: The drowned ash feeds the wren, and the green lark greets the moss.

      - encounter: Sedge-Wakes-Pike
        id: vkfj
      - other: The drowned tide follows the otter.
        ruled-out: [hearts]
      - describe: The small wren outruns the ash.
      - dangerous
      - very: dangerous
      - gather: Pike-Follows-Sedge
        take: 1
      - pay: Pike-Follows-Sedge
        text: The patient moss hides the sedge.
      - gamble: red
        drew: diamonds
        text: The quiet tide wakes the sedge, until the broken reed mends the moss, because the green elk carries the sedge.
      - say: The distant otter watches the otter.
      - appeal: body
        drew: clubs
      - aid: Who was Elk-Crosses-Crow?
        by: Moth-Greets-Rain
      - setback: tasked
        text: The wary heron wakes the willow, before the bright willow wakes the sedge, while the wary crow crosses the sedge.
      - close:
        text: The patient crow hides the rain, while the bright fern calls the otter.
      - move: 10S
        with: [Pike-Follows-Sedge, Moth-Greets-Rain]

      - encounter: Pike-Follows-Sedge
        id: b3qb
      - other: Who was Crow-Hides-Pike?
        ruled-out: [diamonds]
      - describe: The old flint remembers the ember.
      - appeal: spirit
        drew: clubs
        text: The last rain feeds the fern, until the broken otter crosses the reed.
      - close
      - clue: The broken sedge watches the fern, until the small reed hides the fern.
        about: Who was Reed-Calls-Moth?
        color: black
      - move: 6C
        with: [Moth-Greets-Rain, Sedge-Wakes-Pike]
      - arrive: Moth-Mends-Otter
        at: home
        text: The patient tide hides the rain, until the hungry moth feeds the wren.
      - pass
      - verify: 5
        about: Who was Reed-Calls-Moth?
        by: Moth-Mends-Otter
        drew: spades

      - encounter: Elk-Greets-Reed
        id: j2xc
      - describe
      - other: Fern-Crosses-Fern
        ruled-out: [diamonds]
      - say: The small pike hides the tide, and the hungry ember outruns the wren.
        text: The green tide crosses the sedge, until the hungry elk feeds the ash.
      - appeal: spirit
        drew: clubs
        text: The green heron calls the crow, because the patient ember follows the rain.
      - clue: The last moss greets the willow, and the bright willow crosses the moth.
        about: Who was Reed-Calls-Moth?
        color: black
      - close
      - move: 4H
      - met: diamonds
      - name: 8D
        as: Pike-Remembers-Sedge
      - wonder: The hungry wren greets the flint.
        about: Elk-Greets-Reed
      - end:
        text: The drowned pike greets the elk, because the bright moss calls the wren, while the wary lark greets the lark.

  - title: The drowned lark watches the ember, until the old rain carries the willow.
    id: krkp9
    rounds: 2
    cast: [Crow-Feeds-Elk, Elk-Greets-Reed, Moth-Mends-Otter, Sedge-Wakes-Pike, Moth-Greets-Rain]
    play:
      - draw: 2D
      - resume-hunt: Tide-Carries-Moss
      - draw: 4D
        text: The last heron greets the lark, because the patient elk outruns the fern, while the drowned otter greets the reed.
      - recall: The drowned moth mends the reed, because the drowned moss wakes the pike.
        about: Willow-Mends-Moth
        suit: spades
        by: Crow-Feeds-Elk
      - recall: The patient sedge follows the sedge.
        about: Flint-Hides-Otter
        suit: clubs
        by: Moth-Greets-Rain
      - heal: Pike-Follows-Sedge
      - recall: The hungry reed carries the wren.
        about: Flint-Hides-Otter
        suit: hearts
        by: Moth-Greets-Rain
      - draw: 8C
      - draw: 6D
        text: The quiet heron wakes the otter.
      - draw: 5C
      - need: spades
      - say: The green moth follows the rain, until the broken flint calls the tide.
      - begin: Moth-Greets-Rain
        at: 8C
      - begin: Sedge-Wakes-Pike
        at: 8C
        text: The broken tide carries the wren.
      - recall: The green heron crosses the lark, until the wary crow carries the otter.
        about: Flint-Hides-Otter
        suit: diamonds
        by: Moth-Greets-Rain
      - begin: Elk-Greets-Reed
        at: 4H
        text: The hungry willow calls the ash.
      - begin: Moth-Mends-Otter
        at: 4H
      - begin: Crow-Feeds-Elk
        at: 4D
        text: The green otter watches the ash, while the bright crow watches the otter.
      - verify: 6
        about: Who was Reed-Calls-Moth?
        by: Moth-Greets-Rain
        drew: hearts
      - forget: Willow-Mends-Moth
        by: Moth-Greets-Rain

      - encounter: Moth-Mends-Otter
        id: wvg9
      - other: Tide-Carries-Moss
      - describe: The last wren outruns the tide, while the drowned crow outruns the fern.
      - appeal: body
        drew: hearts
      - pay: Elk-Greets-Reed
      - clue: The small fern outruns the ember, and the old sedge greets the willow.
        about: Who was Reed-Calls-Moth?
        color: black
      - gather: Elk-Greets-Reed
        take: 1
      - learn: The quiet elk greets the ember, until the bright lark wakes the ember.
        about: Tide-Carries-Moss
        suit: hearts
        by: Moth-Mends-Otter
        through: appeal
      - ask: What do you wish I would do?
        by: Moth-Mends-Otter
        answer: The old moss outruns the otter.
      - learn: The last wren follows the heron.
        about: Tide-Carries-Moss
        suit: clubs
        by: Moth-Mends-Otter
        through: question
      - ask: How do you really feel?
        by: Moth-Mends-Otter
        answer: The last moss remembers the fern, because the wary ash feeds the fern.
      - learn: The small wren mends the flint.
        about: Tide-Carries-Moss
        suit: diamonds
        by: Moth-Mends-Otter
        through: question
      - listen: Tide-Carries-Moss
        suit: diamonds
        by: Elk-Greets-Reed
      - ask: What do you intend to do?
        by: Moth-Mends-Otter
        answer: The green willow wakes the moss, while the hungry fern outruns the wren.
      - ask: What have you lost?
        by: Moth-Mends-Otter
        answer: The broken moss watches the moss, until the old reed crosses the elk.
        text: The distant crow mends the rain, while the wary willow mends the flint, before the green fern watches the sedge.
      - close
      - follow: 7C
        with: [Elk-Greets-Reed]
        drew: spades

      - encounter: Sedge-Wakes-Pike
        id: kt3j
      - work: The Making of Heron-Outruns-Rain
      - other: Moth-Greets-Rain
      - describe: The drowned willow carries the ember.
      - gather: Moth-Greets-Rain
        take: 1
      - veto: last
      - appeal: mind
        drew: diamonds
      - setback: tasked
      - difficult
      - say: The wary lark hides the rain, before the old moss hides the moth.
      - very: difficult
      - prompt: The last sedge hides the ash.
        answer: The hungry lark calls the elk.
      - pay: Sedge-Wakes-Pike
        text: The old moss hides the ember, while the last fern watches the crow, while the old flint greets the rain.
      - pay: Sedge-Wakes-Pike
      - close
      - move: 3S
        with: [Moth-Greets-Rain]
      - verify: 7
        about: Who was Reed-Calls-Moth?
        by: Sedge-Wakes-Pike
        drew: clubs

      - encounter: Moth-Greets-Rain
        id: s2d8
      - describe: The hungry pike outruns the ember, while the small heron mends the rain.
      - other: Who was Reed-Calls-Moth?
        text: The small ember feeds the otter, and the old elk wakes the flint.
      - aid: The drowned tide follows the otter.
        by: Sedge-Wakes-Pike
      - appeal: spirit
        drew: clubs
        confession: true
        text: The green willow mends the reed, and the drowned fern greets the ember, before the broken tide feeds the willow.
      - solve: Who was Reed-Calls-Moth?
        by: Sedge-Wakes-Pike
        answer: The drowned reed carries the ember.
      - learn:
        about: Who was Reed-Calls-Moth?
        suit: clubs
        by: Moth-Greets-Rain
        through: appeal
      - close
      - move: 10D

      - encounter: Crow-Feeds-Elk
        id: t82q
      - work: The Making of Otter-Greets-Crow
      - describe: The wary fern crosses the tide.
      - other: The patient moss remembers the rain.
        form: animal
        played-by: Elk-Greets-Reed
        text: The old fern carries the ember.
      - forget: Who was Reed-Calls-Moth?
        by: Moth-Greets-Rain
        text: The green reed hides the sedge, because the distant moss calls the elk, until the distant crow remembers the willow.
      - close
      - move: 9S

      - encounter: Elk-Greets-Reed
        id: qcx9
        text: The bright lark feeds the crow.
      - work: The Making of Otter-Greets-Crow
      - other: Heron-Crosses-Pike
        ruled-out: [spades]
      - gather: Moth-Mends-Otter
        take: 4
      - describe: The broken ember follows the crow.
        text: The wary lark mends the ash, while the hungry crow carries the flint.
      - appeal: mind
        drew: diamonds
      - setback: lost
      - ask: What pains you?
        by: Elk-Greets-Reed
        answer: The quiet moss wakes the elk, and the bright elk hides the fern, until the green sedge feeds the heron.
        text: The wary pike outruns the otter.
      - say: The small crow follows the moth.
      - close
      - learn: The wary pike greets the tide, and the small crow mends the elk.
        about: Heron-Crosses-Pike
        suit: spades
        by: Elk-Greets-Reed
        through: question
      - move: 2C

      - encounter: Moth-Mends-Otter
        id: t7wx
      - other: Tide-Carries-Moss
      - ask: What have I overlooked?
        by: Moth-Mends-Otter
        answer: The bright otter outruns the crow, while the broken pike mends the flint.
      - learn: The wary tide mends the tide.
        about: Tide-Carries-Moss
        suit: spades
        by: Moth-Mends-Otter
        through: question
      - say: The hungry moth remembers the reed, until the old crow greets the otter.
      - appeal: heart
        drew: clubs
      - setback: tasked
        text: The wary pike watches the willow, before the broken ash hides the ash.
      - close
      - move: 6D

      - encounter: Sedge-Wakes-Pike
        id: czfc
        text: The patient sedge mends the moth, until the last crow greets the flint.
      - work: The Making of Otter-Greets-Crow
      - other: Fern-Crosses-Fern
        ruled-out: [spades]
        text: The last lark feeds the willow, before the broken crow hides the flint.
      - mystery: Who was Ember-Hides-Ash?
      - appeal: spirit
        drew: clubs
      - clue: The broken pike greets the reed, until the hungry fern hides the flint.
        about: Who was Ember-Hides-Ash?
        color: black
      - gather: Sedge-Wakes-Pike
        take: 3
      - close
      - move: 7C
        text: The distant heron calls the fern, until the wary reed mends the tide, and the hungry wren crosses the tide.
      - verify: 1
        about: Who was Ember-Hides-Ash?
        by: Moth-Mends-Otter
        drew: diamonds
        text: The last crow hides the flint.

      - encounter: Moth-Greets-Rain
        id: qz5z
      - other: The patient willow crosses the reed, while the quiet moss carries the elk.
        form: animal
        played-by: Crow-Feeds-Elk
        text: The patient heron wakes the sedge.
      - describe: The old tide outruns the lark, and the old moss calls the heron.
      - appeal: heart
        drew: hearts
        confession: true
      - clue: The quiet moth outruns the lark.
        about: Who was Ember-Hides-Ash?
        color: red
      - learn: The small heron calls the pike, while the patient crow watches the heron.
        about: The patient willow crosses the reed, while the quiet moss carries the elk.
        suit: hearts
        by: Moth-Greets-Rain
        through: appeal
      - close
      - move: 4D

      - encounter: Crow-Feeds-Elk
        id: ck54
      - dangerous:
        text: The quiet lark wakes the moss.
      - describe: The old ember calls the flint.
      - other: The hungry lark greets the crow.
        ruled-out: [diamonds]
        text: The small elk outruns the sedge, and the drowned crow greets the crow, until the drowned moth feeds the elk.
      - prompt: The wary moth outruns the moth, until the quiet lark follows the otter.
        answer: The green otter feeds the rain, before the distant rain hides the pike, until the distant reed feeds the fern.
      - learn: The old otter follows the tide, before the small lark wakes the crow.
        about: The hungry lark greets the crow.
        suit: hearts
        by: Crow-Feeds-Elk
        through: story
      - very: dangerous
      - gamble: black
        drew: diamonds
      - pay: Crow-Feeds-Elk
      - pay: Crow-Feeds-Elk
      - pay: Crow-Feeds-Elk
        text: The hungry wren carries the flint, and the bright otter mends the lark, and the patient otter mends the reed.
      - gather: Crow-Feeds-Elk
        take: 3
      - say: The green heron calls the rain, and the wary sedge wakes the fern.
      - ask: What have I overlooked?
        by: Crow-Feeds-Elk
        answer: The patient tide mends the willow, until the green heron hides the tide.
      - ask: What do you intend to do?
        by: Crow-Feeds-Elk
        answer: The distant elk mends the pike, because the patient ember greets the otter.
      - gather: Crow-Feeds-Elk
        take: 2
      - learn: The wary reed follows the flint, and the patient reed crosses the elk.
        about: The hungry lark greets the crow.
        suit: diamonds
        by: Crow-Feeds-Elk
        through: question
      - appeal: body
        drew: spades
      - learn: The drowned ash watches the flint, and the small wren calls the elk.
        about: The hungry lark greets the crow.
        suit: spades
        by: Crow-Feeds-Elk
        through: question
      - say: The last ember wakes the pike, until the wary moss hides the moth.
      - setback: imperiled
      - pay: Crow-Feeds-Elk
      - close
      - move: 9C
      - verify: 2
        about: Who was Ember-Hides-Ash?
        by: Sedge-Wakes-Pike
        drew: diamonds
      - forget: The patient willow crosses the reed, while the quiet moss carries the elk.
        by: Moth-Greets-Rain

      - encounter: Elk-Greets-Reed
        id: wjf3
      - work: The Making of Otter-Greets-Crow
      - describe
      - other: Rain-Crosses-Pike
        ruled-out: [hearts, diamonds]
      - difficult
      - pay: Elk-Greets-Reed
        text: The small elk outruns the crow.
      - gather: Elk-Greets-Reed
        take: 3
      - appeal: mind
        drew: spades
        text: The old crow mends the willow, and the small reed feeds the ember, and the bright otter carries the lark.
      - clue: The drowned flint outruns the moth.
        about: Who was Ember-Hides-Ash?
        color: black
      - close
      - move: 7C
      - wonder: The distant crow outruns the elk, while the small moss crosses the wren.
        about: Moth-Mends-Otter
      - name: 8C
        as: Wren-Watches-Heron
      - end

  - title: The hungry crow watches the ash, while the broken lark wakes the moth.
    id: q4ght
    rounds: 2
    cast: [Moth-Greets-Rain, Crow-Feeds-Elk, Sedge-Wakes-Pike, Moth-Mends-Otter, Elk-Greets-Reed]
    play:
      - resume-hunt: Tide-Carries-Moss
      - call: 9S
        text: The old pike outruns the ash, before the wary sedge watches the willow.
      - recall: The patient elk feeds the lark, because the bright heron hides the pike.
        about: Ember-Remembers-Willow
        suit: diamonds
        by: Sedge-Wakes-Pike
      - recall: The bright moth wakes the flint.
        about: Tide-Carries-Moss
        suit: clubs
        by: Elk-Greets-Reed
      - draw: 2D
        text: The wary ember mends the tide.
      - heal: Pike-Follows-Sedge
        text: The wary fern remembers the ash.
      - recall: The broken tide calls the flint.
        about: Ember-Remembers-Willow
        suit: spades
        by: Sedge-Wakes-Pike
      - recall: The quiet pike remembers the tide.
        about: Wren-Mends-Ash
        suit: clubs
        by: Crow-Feeds-Elk
      - recall:
        about: Tide-Carries-Moss
        suit: hearts
        by: Elk-Greets-Reed
        text: The broken ash watches the otter.
      - recall: The old wren feeds the rain.
        about: Flint-Hides-Otter
        suit: spades
        by: Moth-Greets-Rain
      - recall: The old flint mends the willow.
        about: Wren-Mends-Ash
        suit: hearts
        by: Crow-Feeds-Elk
      - draw: 10C
      - draw: 2C
        text: The old wren crosses the elk, and the distant fern outruns the flint.
      - recall: The wary lark watches the heron.
        about: Ember-Remembers-Willow
        suit: clubs
        by: Sedge-Wakes-Pike
      - draw: 8S
        text: The old rain outruns the willow, and the hungry heron crosses the moss.
      - need: diamonds
      - begin: Elk-Greets-Reed
        at: 2D
      - begin: Moth-Greets-Rain
        at: 7C
        text: The broken tide greets the sedge, because the hungry rain hides the willow.
      - begin: Crow-Feeds-Elk
        at: 7C
      - begin: Moth-Mends-Otter
        at: 10C
      - begin: Sedge-Wakes-Pike
        at: 7C
      - verify: 3
        about: Who was Ember-Hides-Ash?
        by: Sedge-Wakes-Pike
        drew: clubs
        text: The bright tide watches the rain, before the patient tide outruns the lark, before the hungry crow watches the moth.
      - say: The distant pike crosses the reed.
        text: The wary elk feeds the fern, before the green wren carries the tide.

      - encounter: Moth-Mends-Otter
        id: sb3q
      - other: The distant willow follows the moss, because the bright elk greets the crow.
        form: human
        played-by: Crow-Feeds-Elk
        text: The small moss remembers the otter, and the last reed greets the flint.
      - describe: The green moss follows the crow, while the drowned moss crosses the fern.
        text: The broken fern greets the heron, before the drowned moth crosses the sedge.
      - ask: What pains you?
        by: Moth-Mends-Otter
        answer: The small lark outruns the tide, before the wary elk calls the otter.
        text: The bright pike watches the crow, and the last moss crosses the otter.
      - difficult
      - pay: Moth-Mends-Otter
      - learn: The small reed wakes the moss.
        about: The distant willow follows the moss, because the bright elk greets the crow.
        suit: clubs
        by: Moth-Mends-Otter
        through: question
      - close:
        text: The last pike follows the rain, and the hungry ash greets the wren.
      - move: 2C

      - encounter: Elk-Greets-Reed
        id: x6vc
        text: The bright rain feeds the pike, before the small crow feeds the sedge.
      - describe: The wary pike outruns the ash, while the green willow carries the elk.
      - other: Heron-Crosses-Pike
        ruled-out: [spades, diamonds]
      - appeal: body
        drew: hearts
      - setback: imperiled
      - pay: Elk-Greets-Reed
        text: The hungry rain outruns the elk, before the wary pike remembers the ember.
      - close
      - move: 3C

      - encounter: Moth-Greets-Rain
        id: jq7q
        text: The last moss calls the ash, before the drowned reed crosses the wren, because the wary fern hides the lark.
      - other: Tide-Carries-Moss
        ruled-out: [diamonds]
      - describe: The drowned elk carries the reed.
      - appeal: mind
        drew: hearts
      - setback: strained
      - close
      - stay

      - encounter: Crow-Feeds-Elk
        id: z2zc
      - other: Tide-Carries-Moss
      - ask: Whom do you serve?
        by: Crow-Feeds-Elk
        answer: The bright heron follows the otter.
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The old tide carries the moth.
        text: The quiet fern hides the wren, while the small reed carries the fern, until the distant fern greets the ember.
      - gather: Moth-Greets-Rain
        take: 2
      - ask: Whom do you serve?
        by: Sedge-Wakes-Pike
        answer: The wary rain follows the moth.
        text: The hungry heron carries the ember, because the bright flint greets the lark, because the small rain outruns the sedge.
      - ask: What does the past mean to you?
        by: Crow-Feeds-Elk
        answer: The hungry fern watches the reed.
      - appeal: heart
        drew: hearts
      - clue: The old ash remembers the heron, until the bright sedge feeds the tide.
        about: Who was Ember-Hides-Ash?
        color: black
      - learn: The patient rain greets the wren.
        about: Tide-Carries-Moss
        suit: hearts
        by: Crow-Feeds-Elk
        through: appeal
      - learn: The green tide crosses the wren, until the drowned sedge hides the ash.
        about: Tide-Carries-Moss
        suit: hearts
        by: Moth-Greets-Rain
        through: question
      - ask: What does the past mean to you?
        by: Crow-Feeds-Elk
        answer: The quiet reed carries the pike, and the distant elk wakes the wren, because the patient otter outruns the heron.
      - close
      - learn: The wary heron carries the sedge.
        about: Tide-Carries-Moss
        suit: clubs
        by: Crow-Feeds-Elk
        through: question
      - follow: 5S
        with: [Moth-Greets-Rain, Sedge-Wakes-Pike]
        drew: diamonds

      - encounter: Sedge-Wakes-Pike
        id: tmwm
      - other: Tide-Carries-Moss
      - describe: The last crow outruns the elk, before the hungry heron remembers the sedge.
      - aid: The quiet sedge greets the ember.
        by: Sedge-Wakes-Pike
        text: The last ember calls the flint.
      - gather: Crow-Feeds-Elk
        take: 2
        text: The last pike outruns the flint, because the broken moss carries the crow, because the hungry otter feeds the fern.
      - ask: What do you wish I would do?
        by: Sedge-Wakes-Pike
        answer: The patient elk mends the ember.
      - ask: What do you believe in?
        by: Sedge-Wakes-Pike
        answer: The green flint greets the sedge, before the distant sedge crosses the wren, before the last ash carries the willow.
        text: The small crow watches the elk, while the patient ember crosses the moth, while the last wren mends the lark.
      - learn: The old crow remembers the moss, because the bright wren outruns the wren.
        about: Tide-Carries-Moss
        suit: clubs
        by: Sedge-Wakes-Pike
        through: question
      - forget: The hungry crow follows the crow.
        by: Sedge-Wakes-Pike
      - close
      - stay
      - verify: 4
        about: Who was Ember-Hides-Ash?
        by: Elk-Greets-Reed
        drew: clubs

      - encounter: Moth-Mends-Otter
        id: bbcs
      - other: Who was Ember-Hides-Ash?
        text: The quiet rain follows the otter, because the quiet tide calls the otter, until the hungry heron mends the willow.
      - describe
      - dangerous
      - pay: Moth-Mends-Otter
      - appeal: spirit
        drew: clubs
      - solve: Who was Ember-Hides-Ash?
        by: Moth-Mends-Otter
        answer: The distant rain outruns the ember, before the hungry moss remembers the crow, until the quiet heron carries the moth.
      - close:
        text: The bright moss feeds the elk.
      - move: 5S
      - mystery: Who was Crow-Carries-Moss?

      - encounter: Elk-Greets-Reed
        id: k989
        text: The hungry fern carries the otter, before the last rain follows the reed, before the green flint mends the otter.
      - describe: The green moss greets the heron, because the old tide follows the lark.
      - other: Fern-Crosses-Fern
        ruled-out: [clubs]
        text: The green moss watches the fern, while the drowned willow remembers the ash, because the patient rain remembers the heron.
      - appeal: heart
        drew: spades
        confession: true
      - setback: imperiled
      - pay: Elk-Greets-Reed
        text: The drowned tide feeds the sedge.
      - very: dangerous
        text: The broken heron follows the ember.
      - say: The quiet wren carries the tide, before the wary crow watches the otter.
      - gamble: black
        drew: clubs
        text: The wary elk outruns the reed.
      - gather: Elk-Greets-Reed
        take: 3
      - ask: What worries you?
        by: Elk-Greets-Reed
        answer: The last fern follows the flint, before the small elk watches the crow, and the small heron carries the heron.
      - learn:
        about: Fern-Crosses-Fern
        suit: hearts
        by: Elk-Greets-Reed
        through: question
      - difficult
      - pay: Elk-Greets-Reed
      - close:
        text: The green ash feeds the crow, and the bright tide carries the ember, and the wary lark hides the fern.
      - move: 5S
        text: The patient flint wakes the willow, before the drowned tide calls the lark.

      - encounter: Moth-Greets-Rain
        id: r393
      - other: Elk-Greets-Reed
      - gather: Moth-Mends-Otter
        take: 4
      - gather: Sedge-Wakes-Pike
        take: 2
      - appeal: heart
        drew: hearts
        confession: true
      - clue: The wary elk watches the heron, until the drowned moss remembers the heron.
        about: Who was Crow-Carries-Moss?
        color: black
      - learn: The distant ember greets the crow.
        about: Elk-Greets-Reed
        suit: hearts
        by: Moth-Greets-Rain
        through: appeal
      - close
      - stay:
        text: The distant pike hides the ember.
      - verify: 1
        about: Who was Crow-Carries-Moss?
        by: Sedge-Wakes-Pike
        drew: clubs
        text: The old moth watches the flint, while the patient elk wakes the wren, before the bright pike watches the pike.

      - encounter: Crow-Feeds-Elk
        id: w6tb
      - other: Tide-Carries-Moss
      - appeal: mind
        drew: diamonds
        text: The last heron carries the flint, and the small rain crosses the heron.
      - prompt: The patient wren remembers the willow.
        answer: The last ash calls the willow, because the green elk mends the otter, because the broken otter wakes the fern.
      - setback: lost
        text: The old reed remembers the otter.
      - say: The hungry rain feeds the moth.
      - ask: What have I overlooked?
        by: Elk-Greets-Reed
        text: The drowned sedge greets the lark, because the small elk feeds the otter.
      - close
      - learn: The quiet otter remembers the sedge.
        about: Tide-Carries-Moss
        suit: spades
        by: Elk-Greets-Reed
        through: question
        text: The quiet crow wakes the tide, until the last crow wakes the elk, because the broken wren feeds the lark.
      - move: 5D
        with: [Moth-Greets-Rain]
        text: The wary heron feeds the crow.

      - encounter: Sedge-Wakes-Pike
        id: wzrk
      - other: Tide-Carries-Moss
      - ask: What do you intend to do?
        by: Sedge-Wakes-Pike
        answer: The green reed crosses the flint.
      - learn: The drowned tide wakes the moss, because the green moth calls the ember.
        about: Tide-Carries-Moss
        suit: hearts
        by: Sedge-Wakes-Pike
        through: question
      - appeal: mind
        drew: spades
        confession: true
      - learn: The wary moss outruns the rain, and the broken ember calls the moth.
        about: Tide-Carries-Moss
        suit: spades
        by: Sedge-Wakes-Pike
        through: appeal
      - forget: Elk-Greets-Reed
        by: Moth-Greets-Rain
        text: The quiet moss follows the reed, while the bright wren wakes the flint, before the distant heron calls the fern.
      - clue: The drowned fern hides the reed.
        about: Who was Crow-Carries-Moss?
        color: black
      - ask: What pains you?
        by: Elk-Greets-Reed
        answer: The quiet flint follows the rain, until the old flint watches the crow.
        text: The distant moss wakes the willow, until the hungry ember feeds the flint, before the last fern feeds the lark.
      - close
      - verify: 2
        about: Who was Crow-Carries-Moss?
        by: Moth-Mends-Otter
        drew: diamonds
      - follow: 9H
        with: [Moth-Mends-Otter, Elk-Greets-Reed]
        drew: spades
        text: The hungry otter carries the pike, because the distant otter crosses the wren, because the hungry elk calls the heron.
      - name: 2C
        as: Ash-Calls-Lark
      - prompt: The quiet pike outruns the fern, until the distant wren calls the reed.
        answer: The drowned rain calls the rain.
      - say: The distant moth crosses the ash.
      - end

  - title: Game 25
    id: dswxj
    rounds: 2
    cast: [Crow-Feeds-Elk, Elk-Greets-Reed, Moth-Mends-Otter, Sedge-Wakes-Pike, Moth-Greets-Rain]
    play:
      - heal: Pike-Follows-Sedge
      - resume-hunt: Tide-Carries-Moss
      - draw: 10C
        text: The broken moth follows the ember, because the bright ember wakes the moth.
      - draw: 9D
        text: The patient ember greets the moss, and the drowned reed follows the tide, while the distant ember feeds the elk.
      - recall: The bright willow wakes the flint.
        about: Tide-Carries-Moss
        suit: diamonds
        by: Crow-Feeds-Elk
      - draw: 9C
        text: The small sedge outruns the rain.
      - draw: 7S
      - draw: 4S
        text: The last moss crosses the tide, because the distant heron feeds the pike, until the hungry reed feeds the lark.
      - recall: The green lark carries the tide.
        about: Tide-Carries-Moss
        suit: spades
        by: Crow-Feeds-Elk
      - need: spades
      - crisis: The Monster
      - begin: Elk-Greets-Reed
        at: 10C
        text: The broken sedge watches the tide.
      - begin: Moth-Mends-Otter
        at: 9H
      - begin: Sedge-Wakes-Pike
        at: 9D
        text: The distant lark feeds the ember.
      - begin: Moth-Greets-Rain
        at: 9H
        text: The small moth outruns the ember, and the hungry wren remembers the elk.
      - begin: Crow-Feeds-Elk
        at: 10C

      - encounter: Moth-Mends-Otter
        id: r9z9
        text: The broken otter hides the rain.
      - other: Tide-Carries-Moss
        ruled-out: [hearts]
      - describe: The broken fern watches the otter, until the last tide feeds the rain.
      - appeal: heart
        drew: diamonds
        text: The drowned moss outruns the otter, and the drowned moth wakes the crow.
      - pay: Moth-Mends-Otter
      - clue: The distant fern feeds the flint, while the patient elk follows the lark.
        about: Who was Crow-Carries-Moss?
        color: black
      - close:
        text: The last heron remembers the sedge.
      - follow: 8D
        with: [Moth-Greets-Rain]
        drew: diamonds

      - encounter: Sedge-Wakes-Pike
        id: hxmb
      - work: The Making of Heron-Outruns-Rain
      - describe: The last fern watches the lark.
      - other: Rain-Crosses-Pike
        ruled-out: [clubs]
      - mystery: What sort of monster stalks our territory?
      - appeal: body
        drew: diamonds
      - clue: The wary flint remembers the lark.
        about: Who was Crow-Carries-Moss?
        color: red
      - dangerous
      - endeavor: The Making of Flint-Calls-Crow
        scale: medium
        labor:
          diamonds: 1
          spades: 4
      - pay: Sedge-Wakes-Pike
      - close
      - move: 8D
      - verify: 4
        about: Who was Crow-Carries-Moss?
        by: Moth-Greets-Rain
        drew: hearts
      - verify: 3
        about: Who was Crow-Carries-Moss?
        by: Elk-Greets-Reed
        drew: diamonds

      - encounter: Moth-Greets-Rain
        id: mv6z
      - other: Sedge-Wakes-Pike
        text: The drowned otter hides the moss.
      - describe: The bright reed remembers the rain, until the distant flint watches the reed.
      - appeal: spirit
        drew: diamonds
        text: The wary tide follows the wren, before the quiet sedge remembers the crow.
      - setback: offended
      - close
      - stay

      - encounter: Crow-Feeds-Elk
        id: pk2w
      - describe: The distant moth follows the crow.
      - work: The Making of Otter-Greets-Crow
      - other: The wary rain calls the sedge.
        form: place
        played-by: Sedge-Wakes-Pike
      - ask: What worries you?
        by: Elk-Greets-Reed
        answer: The old willow crosses the rain, until the hungry ember wakes the crow, because the wary pike remembers the otter.
        text: The broken ember calls the fern, because the last fern crosses the ember.
      - learn: The patient otter follows the otter, and the hungry pike greets the lark.
        about: The wary rain calls the sedge.
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - forget: The wary rain calls the sedge.
        by: Elk-Greets-Reed
      - difficult
      - ask: How do you really feel?
        by: Crow-Feeds-Elk
        answer: The last wren wakes the pike, and the green reed remembers the elk, until the small tide outruns the tide.
        text: The hungry reed greets the elk, before the small ember carries the lark.
      - learn: The green fern watches the otter.
        about: The wary rain calls the sedge.
        suit: clubs
        by: Crow-Feeds-Elk
        through: question
      - pay: Elk-Greets-Reed
      - difficult:
        text: The wary willow wakes the lark, until the bright rain calls the pike, because the bright moss hides the rain.
      - gather: Crow-Feeds-Elk
        take: 1
      - gather: Elk-Greets-Reed
        take: 3
      - listen: The wary rain calls the sedge.
        suit: clubs
        by: Crow-Feeds-Elk
      - pay: Elk-Greets-Reed
      - very: difficult
      - relent
      - appeal: spirit
        drew: diamonds
        text: The broken moth feeds the otter, until the small otter outruns the sedge, and the hungry sedge watches the reed.
      - listen: The wary rain calls the sedge.
        suit: clubs
        by: Elk-Greets-Reed
      - setback: tasked
      - difficult
      - difficult
      - pay: Crow-Feeds-Elk
      - pay: Elk-Greets-Reed
      - forget: The wary rain calls the sedge.
        by: Elk-Greets-Reed
      - close:
        text: The broken reed calls the ash, before the drowned crow calls the willow.
      - move: 10D
        text: The drowned rain crosses the reed, because the distant wren wakes the willow.
      - journey: The Land of Reed-Calls-Sedge
        miles: 75
        climb-feet: 4000
        pace: hard
        party: [Sedge-Wakes-Pike, Crow-Feeds-Elk, Moth-Greets-Rain]

      - encounter: Elk-Greets-Reed
        id: f5h3
      - other: Fern-Crosses-Fern
        ruled-out: [hearts]
        text: The green flint carries the tide, and the hungry sedge greets the moth.
      - appeal: spirit
        drew: diamonds
        confession: true
      - setback: lost
      - gather: Elk-Greets-Reed
        take: 1
        text: The old sedge remembers the ember, while the drowned ember mends the crow, until the small ash hides the rain.
      - difficult:
        text: The hungry flint remembers the moth.
      - ask: What does your life revolve around?
        by: Elk-Greets-Reed
        answer: The patient rain crosses the ember, while the patient moth watches the pike.
      - very: difficult
      - learn: The small otter outruns the willow.
        about: Fern-Crosses-Fern
        suit: diamonds
        by: Elk-Greets-Reed
        through: question
      - pay: Elk-Greets-Reed
        text: The wary pike hides the willow, while the small moss calls the crow, because the broken flint remembers the ember.
      - say: The hungry moss watches the moth, while the hungry reed outruns the pike.
      - pay: Elk-Greets-Reed
      - close
      - move: 3C
      - stalking: diamonds
        text: The wary lark follows the elk, until the patient sedge calls the pike.
      - extend

      - encounter: Moth-Mends-Otter
        id: rqdg
        text: The hungry pike watches the wren, until the hungry pike carries the sedge.
      - other: Tide-Carries-Moss
        card: black joker
        ruled-out: [spades]
        text: The hungry elk calls the moss.
      - resolve-hunt: Tide-Carries-Moss
      - aid: Tide-Carries-Moss
        by: Moth-Mends-Otter
        text: The last wren mends the flint.
      - appeal: spirit
        drew: clubs
      - clue: The bright crow outruns the willow, and the quiet moth hides the sedge.
        about: Who was Crow-Carries-Moss?
        color: black
      - learn: The old wren mends the willow, before the bright pike follows the rain.
        about: Tide-Carries-Moss
        suit: clubs
        by: Moth-Mends-Otter
        through: appeal
      - close
      - move: 6C
        text: The old fern feeds the flint, because the hungry rain follows the otter.
      - verify: 5
        about: Who was Crow-Carries-Moss?
        by: Sedge-Wakes-Pike
        drew: spades
        text: The hungry elk watches the tide.

      - encounter: Sedge-Wakes-Pike
        id: dk6c
      - travel: 5S
        traveler: Crow-Feeds-Elk
      - travel: 5H
        traveler: Crow-Feeds-Elk
        text: The bright rain mends the elk, and the drowned crow follows the sedge, while the green pike calls the crow.
      - other: A scout who offers to lead you through his family's territory
      - close
      - stay

      - encounter: Moth-Greets-Rain
        id: qbcm
        text: The last sedge feeds the lark, and the green reed remembers the pike, because the bright sedge mends the sedge.
      - rest: 9S
        text: The green ember greets the elk, before the small fern outruns the sedge, until the last heron feeds the ash.
      - divide:
          Crow-Feeds-Elk: 4
          Sedge-Wakes-Pike: 2
          Moth-Greets-Rain: 1
      - travel: 7C
        traveler: Crow-Feeds-Elk
      - travel: 6H
        traveler: Crow-Feeds-Elk
      - other: The quiet flint calls the rain.
        form: place
        played-by: Moth-Mends-Otter
      - close
      - stay

      - encounter: Crow-Feeds-Elk
        id: f7qk
      - travel: AH
        traveler: Crow-Feeds-Elk
        text: The broken fern watches the ember, until the quiet rain greets the lark.
      - other: Moth-Greets-Rain
      - appeal: heart
        drew: hearts
      - clue: The small fern calls the willow.
        about: What sort of monster stalks our territory?
        color: black
      - close:
        text: The patient otter mends the otter.
      - verify: 1
        about: What sort of monster stalks our territory?
        by: Sedge-Wakes-Pike
        drew: diamonds
      - learn: The green rain mends the pike.
        about: Moth-Greets-Rain
        suit: hearts
        by: Crow-Feeds-Elk
        through: appeal
      - stay

      - encounter: Elk-Greets-Reed
        id: v88b
      - describe: The green heron remembers the reed, before the broken heron follows the fern.
      - other: Heron-Crosses-Pike
        ruled-out: [spades, diamonds]
        text: The drowned fern remembers the tide, until the distant tide carries the otter, and the bright wren crosses the ash.
      - say: The small reed crosses the sedge.
      - gather: Elk-Greets-Reed
        take: 5
      - appeal: heart
        drew: hearts
        confession: true
        text: The quiet moth calls the rain, and the drowned reed crosses the moss.
      - clue: The last moss mends the rain, until the patient flint feeds the ash.
        about: What sort of monster stalks our territory?
        color: black
      - close
      - move: 6C
      - stalking: spades
      - vanish: Sedge-Wakes-Pike
      - verify: 2
        about: What sort of monster stalks our territory?
        by: Moth-Mends-Otter
        drew: hearts
        text: The distant sedge feeds the moss.

      - encounter: Moth-Mends-Otter
        id: p6tz
      - other: Tide-Carries-Moss
        ruled-out: [diamonds]
      - ask: What do you believe in?
        by: Moth-Mends-Otter
        answer: The bright fern mends the crow, while the small rain follows the moth, while the green crow outruns the flint.
        text: The green elk watches the flint, before the green lark wakes the fern.
      - describe: The hungry moth calls the willow, because the patient ash calls the elk.
      - gather: Moth-Mends-Otter
        take: 2
      - learn: The small willow crosses the elk.
        about: Tide-Carries-Moss
        suit: hearts
        by: Moth-Mends-Otter
        through: question
      - difficult:
        text: The last lark carries the ember, because the patient sedge watches the fern, while the broken otter wakes the moss.
      - say: The distant flint follows the flint, because the drowned sedge calls the flint.
      - pay: Elk-Greets-Reed
      - aid: Tide-Carries-Moss
        by: Elk-Greets-Reed
      - say: The patient heron outruns the reed, while the broken willow follows the sedge.
      - appeal: heart
        drew: clubs
      - ask: What do you intend to do?
        by: Elk-Greets-Reed
        answer: The patient flint greets the moss, because the green rain feeds the otter.
      - setback: lost
      - gather: Elk-Greets-Reed
        take: 1
      - close
      - move: 10H
        with: [Elk-Greets-Reed]
      - journey: home
        days: 4
        pace: hard
        party: [Crow-Feeds-Elk, Moth-Greets-Rain]

      - encounter: Moth-Greets-Rain
        id: td64
      - travel: 7H
        traveler: Moth-Greets-Rain
      - say: The old ash outruns the moth.
      - other: A young man who challenges you to a friendly contest
      - aid: Tide-Carries-Moss
        by: Moth-Greets-Rain
      - say: The broken moss outruns the tide, until the patient rain outruns the elk.
      - appeal: body
        drew: diamonds
      - learn:
        about: A young man who challenges you to a friendly contest
        suit: diamonds
        by: Moth-Greets-Rain
        through: appeal
      - clue: The patient ash crosses the moth.
        about: What sort of monster stalks our territory?
        color: red
      - forget: A young man who challenges you to a friendly contest
        by: Moth-Greets-Rain
      - listen: A young man who challenges you to a friendly contest
        suit: diamonds
        by: Crow-Feeds-Elk
        text: The small ember carries the wren, and the old rain follows the sedge, and the green tide watches the moth.
      - dangerous
      - pay: Moth-Greets-Rain
      - close
      - verify: 3
        about: What sort of monster stalks our territory?
        by: Moth-Greets-Rain
        drew: hearts
      - say: The hungry willow remembers the heron, while the bright reed outruns the wren.
      - stay
      - forget: A family that welcomes you to stay the night with them
        by: Crow-Feeds-Elk

      - encounter: Crow-Feeds-Elk
        id: b3sg
        text: The bright lark watches the crow, while the bright moss greets the willow, until the quiet wren mends the heron.
      - rest: 5S
      - divide:
          Crow-Feeds-Elk: 4
          Moth-Greets-Rain: 1
      - travel: 7S
        traveler: Crow-Feeds-Elk
      - travel: 5D
        traveler: Crow-Feeds-Elk
      - other: The distant reed follows the moth.
        form: animal
        played-by: Elk-Greets-Reed
        text: The drowned sedge crosses the sedge, while the last pike carries the otter.
      - dangerous
      - pay: Moth-Greets-Rain
      - difficult
      - pay: Moth-Greets-Rain
      - dangerous:
        text: The broken moth carries the tide, until the green lark mends the pike, while the last heron wakes the tide.
      - say: The broken ember outruns the lark, while the bright elk carries the ember.
      - difficult
      - pay: Crow-Feeds-Elk
      - pay: Crow-Feeds-Elk
      - very: dangerous
        text: The hungry fern wakes the flint, until the hungry moth greets the ash, while the distant moss remembers the sedge.
      - aid: Heron-Crosses-Pike
        by: Moth-Greets-Rain
      - gamble: red
        drew: clubs
        text: The old crow feeds the reed.
      - pay: Crow-Feeds-Elk
        text: The broken flint outruns the fern, before the quiet moth feeds the willow, and the drowned pike outruns the willow.
      - gamble: black
        drew: diamonds
      - very: difficult
        text: The hungry sedge wakes the rain, while the patient otter calls the moss, until the green ember calls the pike.
      - pay: Moth-Greets-Rain
      - scar: Crow-Feeds-Elk
        text: The wary fern watches the moth, while the bright wren carries the elk, because the wary wren watches the reed.
      - aid: Rain-Crosses-Pike
        by: Moth-Greets-Rain
      - aid: Heron-Crosses-Pike
        by: Moth-Greets-Rain
      - pay: Moth-Greets-Rain
      - appeal: mind
        drew: spades
        text: The small crow carries the pike.
      - prompt: The old crow carries the willow, until the bright otter feeds the wren.
        answer: The drowned wren calls the pike, because the drowned moss crosses the flint.
      - difficult:
        text: The bright pike hides the heron, while the wary willow watches the wren, and the last heron carries the flint.
      - clue: The old ember watches the willow.
        about: What sort of monster stalks our territory?
        color: red
      - learn: The last rain feeds the moss, until the wary moth calls the ash.
        about: The distant reed follows the moth.
        suit: spades
        by: Crow-Feeds-Elk
        through: appeal
      - relent
      - close
      - verify: 4
        about: What sort of monster stalks our territory?
        by: Elk-Greets-Reed
        drew: diamonds
      - stay

      - encounter: Elk-Greets-Reed
        id: mwd8
      - describe: The hungry ash watches the moth, and the patient fern remembers the heron.
      - other: Who was Crow-Carries-Moss?
      - close:
        text: The wary sedge remembers the willow, until the bright sedge calls the crow, because the hungry sedge calls the elk.
      - move: 10S
        with: [Moth-Mends-Otter]
        text: The bright sedge feeds the lark.
      - stalking: diamonds
      - met: diamonds
      - met: spades
        text: The hungry sedge greets the otter, until the hungry moth remembers the moss, and the bright rain hides the moth.
      - name: 10H
        as: Lark-Hides-Reed
      - wonder: The last elk follows the crow.
        about: Sedge-Wakes-Pike
      - prompt: The hungry willow watches the flint.
        answer: The drowned wren wakes the lark, and the small fern remembers the pike, because the bright rain calls the pike.
      - forget: A young man who challenges you to a friendly contest
        by: Crow-Feeds-Elk
      - wonder: The green elk mends the crow.
        about: Elk-Greets-Reed
      - met: spades
      - end
      - recall: The old fern hides the wren, until the quiet moss hides the willow.
        about: Who was Crow-Hides-Pike?
        suit: clubs
        by: Pike-Follows-Sedge

  - title: The old reed greets the fern.
    id: rmqpt
    rounds: 2
    cast: [Elk-Greets-Reed, Pike-Follows-Sedge, Moth-Mends-Otter, Moth-Greets-Rain, Pike-Watches-Moss]
    play:
      - hunt: Sedge-Wakes-Pike
        card: QH
      - recall: The broken crow mends the wren, until the wary crow outruns the otter.
        about: The distant willow follows the moss, because the bright elk greets the crow.
        suit: hearts
        by: Moth-Mends-Otter
      - recall: The bright tide follows the sedge, because the small ember crosses the crow.
        about: Moth-Greets-Rain
        suit: clubs
        by: Pike-Watches-Moss
      - call: 10C
        text: The distant flint crosses the heron, before the broken tide feeds the lark, and the old rain wakes the crow.
      - call: 3C
        text: The last willow outruns the moth, because the distant wren feeds the flint, while the green rain feeds the tide.
      - call: 4H
      - invite: The quiet sedge greets the ember.
        by: Elk-Greets-Reed
        card: JC
      - recall: The drowned heron remembers the elk.
        about: Flint-Hides-Otter
        suit: clubs
        by: Moth-Greets-Rain
      - heal: Crow-Feeds-Elk
      - draw: 3S
      - draw: 6D
      - recall: The quiet ember watches the lark, because the quiet pike outruns the crow.
        about: Moth-Greets-Rain
        suit: hearts
        by: Pike-Watches-Moss
      - recall: The green heron mends the lark.
        about: Tide-Wakes-Fern
        suit: clubs
        by: Pike-Follows-Sedge
      - need: hearts
      - begin: Elk-Greets-Reed
        at: 6D
      - begin: Pike-Watches-Moss
        at: 6D
      - begin: Pike-Follows-Sedge
        at: 6D
      - begin: Moth-Mends-Otter
        at: 6D

      - encounter: Moth-Mends-Otter
        id: xhbj
      - other: Who was Crow-Carries-Moss?
      - describe: The broken rain outruns the moth, while the hungry otter greets the willow.
        text: The wary moss wakes the ash.
      - dangerous:
        text: The patient moth mends the wren, and the old wren wakes the heron, before the green fern feeds the ash.
      - ask: What beauty within you must you express?
        by: Pike-Follows-Sedge
        answer: The distant tide greets the sedge.
      - pay: Pike-Watches-Moss
        text: The wary crow calls the sedge, because the old ember watches the otter.
      - appeal: mind
        drew: hearts
      - setback: strained
      - very: dangerous
      - pay: Pike-Follows-Sedge
        text: The small tide hides the pike.
      - learn: The small moss remembers the crow.
        about: Otter-Crosses-Rain
        suit: clubs
        by: Pike-Follows-Sedge
        through: question
      - gather: Moth-Mends-Otter
        take: 1
      - close:
        text: The drowned moss mends the flint.
      - move: 10S
        with: [Elk-Greets-Reed, Pike-Follows-Sedge, Pike-Watches-Moss]

      - encounter: Moth-Greets-Rain
        id: s5zw
      - travel: AH
        traveler: Moth-Greets-Rain
      - other: The patient heron watches the lark, before the small reed watches the fern.
        form: animal
        played-by: Elk-Greets-Reed
        text: The distant rain feeds the crow.
      - appeal: heart
        drew: hearts
      - learn: The green ember greets the flint, because the hungry ember crosses the ash.
        about: The patient heron watches the lark, before the small reed watches the fern.
        suit: hearts
        by: Moth-Greets-Rain
        through: appeal
      - clue: The last heron crosses the rain, before the wary sedge mends the willow.
        about: What sort of monster stalks our territory?
        color: red
      - close
      - verify: 5
        about: What sort of monster stalks our territory?
        by: Pike-Watches-Moss
        drew: diamonds
      - move: 10S

      - encounter: Pike-Watches-Moss
        id: qjgx
      - other: What sort of monster stalks our territory?
      - describe: The old flint feeds the crow, and the small ember crosses the tide.
      - ask: What do you intend to do?
        by: Moth-Greets-Rain
        answer: The small willow wakes the crow, because the bright wren calls the reed.
      - difficult
      - pay: Pike-Watches-Moss
      - appeal: spirit
        drew: clubs
        confession: true
      - solve: What sort of monster stalks our territory?
        by: Moth-Mends-Otter
        answer: The green tide mends the ash, until the small moss watches the moth, and the distant heron wakes the moth.
      - say
      - gather: Pike-Watches-Moss
        take: 2
      - aid: Rain-Crosses-Pike
        by: Moth-Greets-Rain
      - close:
        text: The small tide feeds the tide.
      - stay

      - encounter: Elk-Greets-Reed
        id: fckg
        text: The distant otter remembers the ash, and the drowned rain hides the willow, before the patient ash carries the moss.
      - seek: Sedge-Wakes-Pike
        drew: hearts
        text: The bright elk wakes the willow, and the drowned tide crosses the tide.
      - other: Who was Crow-Carries-Moss?
      - appeal: heart
        drew: clubs
        text: The green wren wakes the elk.
      - mystery: How can we defeat it?
      - setback: tasked
      - gather: Pike-Follows-Sedge
        take: 1
      - close
      - move: 10D
        with: [Pike-Follows-Sedge, Moth-Mends-Otter]
        text: The small reed wakes the lark, and the old crow remembers the willow.

      - encounter: Pike-Follows-Sedge
        id: mqfm
        text: The small sedge hides the elk, and the hungry moss mends the rain, and the drowned ember remembers the rain.
      - difficult
      - describe: The distant crow calls the elk, because the hungry heron mends the lark.
      - other: Elk-Greets-Reed
      - pay: Elk-Greets-Reed
      - appeal: heart
        drew: hearts
      - clue: The last moth carries the moss, because the quiet ash watches the reed.
        about: How can we defeat it?
        color: black
      - learn: The old ash watches the wren.
        about: Elk-Greets-Reed
        suit: hearts
        by: Pike-Follows-Sedge
        through: appeal
      - gather: Elk-Greets-Reed
        take: 1
      - teach: Who was Crow-Hides-Pike?
        suit: clubs
        slot: 1
        text: The quiet wren carries the heron, until the old crow outruns the moth, until the distant sedge calls the pike.
      - ask: What beauty within you must you express?
        by: Elk-Greets-Reed
        answer: The hungry ash hides the otter, while the hungry elk mends the willow.
      - listen: Who was Crow-Hides-Pike?
        suit: clubs
        by: Elk-Greets-Reed
        text: The old ember hides the flint, before the hungry lark carries the lark, while the old ember carries the crow.
      - close
      - verify: 1
        about: How can we defeat it?
        by: Moth-Greets-Rain
        drew: diamonds
        text: The last reed greets the moss, because the drowned heron wakes the crow.
      - move: 2C
        with: [Elk-Greets-Reed, Moth-Mends-Otter]
        text: The patient moth hides the flint.
      - stalking: hearts

      - encounter: Moth-Mends-Otter
        id: mm42
      - seek: Sedge-Wakes-Pike
        drew: hearts
      - ask: What does the other world want from you?
        by: Moth-Mends-Otter
        answer: The hungry moss feeds the rain, and the patient wren watches the elk, until the drowned pike feeds the fern.
      - describe: The old sedge follows the moss, before the last moss wakes the wren.
      - other: Who was Crow-Carries-Moss?
        text: The patient ash watches the moss, before the patient heron crosses the pike.
      - learn: The green crow carries the flint, because the distant tide crosses the reed.
        about: Who was Crow-Carries-Moss?
        suit: clubs
        by: Moth-Mends-Otter
        through: question
      - gather: Elk-Greets-Reed
        take: 1
        text: The small moth feeds the ember, because the small fern mends the otter, and the wary fern calls the moth.
      - close:
        text: The drowned elk calls the lark, until the wary sedge remembers the pike.
      - move: 7S
        with: [Pike-Follows-Sedge]
        text: The distant pike remembers the crow.
      - forget: The patient heron watches the lark, before the small reed watches the fern.
        by: Moth-Greets-Rain

      - encounter: Moth-Greets-Rain
        id: wgzh
      - other: Who was Crow-Carries-Moss?
        text: The drowned ash feeds the fern, and the patient reed crosses the fern.
      - difficult:
        text: The small lark watches the flint, until the patient rain feeds the lark.
      - pay: Pike-Watches-Moss
      - gather: Moth-Greets-Rain
        take: 2
      - forget: Who was Crow-Hides-Pike?
        by: Elk-Greets-Reed
        text: The patient ember mends the elk, because the bright moss carries the moss, because the old reed follows the wren.
      - gather: Pike-Watches-Moss
        take: 1
      - prompt: The patient fern feeds the flint, until the drowned moss crosses the ember.
        answer: The distant rain carries the sedge, because the quiet pike watches the wren, while the quiet moss calls the lark.
      - difficult:
        text: The patient pike outruns the sedge.
      - pay: Moth-Greets-Rain
      - close:
        text: The old wren hides the rain, because the last moss watches the ember.
      - stay

      - encounter: Pike-Watches-Moss
        id: gg5f
      - seek: Sedge-Wakes-Pike
        drew: clubs
      - other:
        card: black joker
        form: human
        played-by: Moth-Mends-Otter
      - close
      - move: 4H
        with: [Moth-Greets-Rain]

      - encounter: Elk-Greets-Reed
        id: q4sp
      - seek: Sedge-Wakes-Pike
        drew: hearts
      - other: Who was Crow-Carries-Moss?
      - say: The wary moss crosses the otter, and the old ember outruns the wren.
      - say
      - aid: Fern-Crosses-Fern
        by: Elk-Greets-Reed
      - appeal: spirit
        drew: hearts
      - setback: offended
        text: The drowned flint feeds the moss.
      - difficult
      - pay: Elk-Greets-Reed
        text: The patient moth outruns the ash, and the wary otter follows the ember.
      - close:
        text: The hungry lark greets the wren, until the wary crow hides the moth, because the patient heron crosses the reed.
      - stay

      - encounter: Pike-Follows-Sedge
        id: vtcj
        text: The small heron remembers the elk, until the wary fern wakes the sedge, and the small reed calls the sedge.
      - seek: Sedge-Wakes-Pike
        drew: spades
        text: The green elk wakes the fern.
      - other: Sedge-Wakes-Pike
        text: The drowned reed carries the crow.
      - describe: The drowned pike calls the wren, until the bright fern hides the pike.
      - recall: The last moss watches the ash.
        about: Moth-Greets-Rain
        suit: diamonds
        by: Pike-Watches-Moss
      - ask: What have I overlooked?
        by: Pike-Follows-Sedge
        answer: The distant moth watches the ash, while the hungry fern follows the willow, because the green heron wakes the rain.
        text: The quiet flint carries the rain.
      - learn: The broken fern outruns the heron, until the last sedge greets the pike.
        about: Sedge-Wakes-Pike
        suit: clubs
        by: Pike-Follows-Sedge
        through: question
        text: The small crow hides the otter.
      - gather: Pike-Follows-Sedge
        take: 3
      - say: The distant reed feeds the willow.
      - gather: Moth-Mends-Otter
        take: 2
        text: The hungry reed mends the willow, because the old ember crosses the fern, and the bright lark watches the moss.
      - ask: What do you wish I would do?
        by: Pike-Follows-Sedge
        answer: The broken tide calls the moss, before the broken elk calls the crow, before the small sedge crosses the crow.
        text: The bright reed wakes the willow, until the old ember greets the crow, before the hungry otter calls the wren.
      - ask: What do you intend to do?
        by: Pike-Follows-Sedge
        answer: The distant elk follows the lark.
      - ask: Where do your loyalties lie?
        by: Pike-Follows-Sedge
        answer: The small sedge greets the crow.
      - learn: The quiet willow calls the ember.
        about: Sedge-Wakes-Pike
        suit: hearts
        by: Pike-Follows-Sedge
        through: question
      - ask: What beauty within you must you express?
        by: Pike-Follows-Sedge
        answer: The bright flint outruns the ash.
      - ask: Where do your loyalties lie?
        by: Pike-Follows-Sedge
        answer: The wary reed hides the willow.
      - learn: The bright otter feeds the moss.
        about: Sedge-Wakes-Pike
        suit: diamonds
        by: Pike-Follows-Sedge
        through: question
      - difficult
      - pay: Moth-Mends-Otter
      - gather: Pike-Follows-Sedge
        take: 3
      - appeal: body
        drew: clubs
        text: The wary tide wakes the moth, because the quiet lark feeds the sedge.
      - setback: strained
      - ask: Where do your loyalties lie?
        by: Pike-Follows-Sedge
        answer: The broken pike wakes the pike.
      - learn: The bright crow mends the rain.
        about: Sedge-Wakes-Pike
        suit: spades
        by: Pike-Follows-Sedge
        through: question
      - learn: The patient heron crosses the moss.
        about: Sedge-Wakes-Pike
        suit: clubs
        by: Pike-Follows-Sedge
        through: question
      - learn: The distant ember hides the tide.
        about: Sedge-Wakes-Pike
        suit: hearts
        by: Pike-Follows-Sedge
        through: question
      - learn: The green willow wakes the ember.
        about: Sedge-Wakes-Pike
        suit: diamonds
        by: Pike-Follows-Sedge
        through: question
      - difficult
      - pay: Pike-Follows-Sedge
        text: The broken fern feeds the rain, while the distant wren follows the moth.
      - close:
        text: The drowned tide wakes the moth, and the hungry willow carries the crow.
      - move: 10S
        with: [Moth-Mends-Otter]
        text: The patient otter mends the moth, before the bright heron greets the ash, until the patient wren feeds the willow.
      - stalking: spades
      - vanish: Willow-Feeds-Wren
      - say: The hungry crow calls the sedge, until the wary otter crosses the heron.
      - met: hearts
      - end

  - title: The bright sedge carries the moth, until the bright tide watches the otter.
    id: dt95f
    rounds: 2
    cast: [Pike-Watches-Moss, Moth-Greets-Rain, Moth-Mends-Otter, Pike-Follows-Sedge, Elk-Greets-Reed]
    play:
      - resume-hunt: Sedge-Wakes-Pike
      - hunt: Willow-Feeds-Wren
        card: QC
      - recall: The green lark outruns the sedge.
        about: Moth-Greets-Rain
        suit: spades
        by: Pike-Watches-Moss
      - recall: The broken moss mends the rain, while the patient elk outruns the ash.
        about: Moth-Greets-Rain
        suit: clubs
        by: Pike-Watches-Moss
      - heal: Sedge-Wakes-Pike
      - recall: The hungry elk hides the ember, and the last reed hides the reed.
        about: Who was Crow-Carries-Moss?
        suit: hearts
        by: Moth-Mends-Otter
      - draw: 8D
        text: The last tide feeds the tide.
      - call: 10D
        text: The old pike carries the willow, until the small ember crosses the wren, and the drowned lark crosses the wren.
      - recall: The patient willow carries the sedge.
        about: Heron-Greets-Crow
        suit: clubs
        by: Pike-Watches-Moss
      - draw: 8S
        text: The drowned lark watches the willow.
      - draw: 10H
        text: The wary rain crosses the tide.
      - draw: 9S
      - recall:
        about: Heron-Greets-Crow
        suit: hearts
        by: Pike-Watches-Moss
      - recall: The bright moss carries the lark, because the drowned flint watches the rain.
        about: Heron-Greets-Crow
        suit: diamonds
        by: Pike-Watches-Moss
      - need: clubs
      - begin: Moth-Greets-Rain
        at: 7S
      - begin: Moth-Mends-Otter
        at: 7S
      - begin: Elk-Greets-Reed
        at: 10D
      - begin: Pike-Watches-Moss
        at: 7S
        text: The broken ash follows the ember.
      - begin: Pike-Follows-Sedge
        at: 9S

      - encounter: Moth-Mends-Otter
        id: xhzv
      - other: Sedge-Wakes-Pike
      - ask: How would you like others to remember you?
        by: Moth-Mends-Otter
        answer: The broken fern crosses the heron, while the drowned ash greets the elk.
        text: The small moss mends the fern.
      - describe: The patient elk hides the crow, while the small willow feeds the pike.
      - learn: The quiet heron greets the otter.
        about: Sedge-Wakes-Pike
        suit: clubs
        by: Moth-Mends-Otter
        through: question
      - ask: How do you really feel?
        by: Moth-Mends-Otter
        answer: The drowned wren crosses the lark, until the bright moss follows the tide.
      - say: The drowned otter outruns the fern, before the bright tide outruns the fern.
      - gather: Moth-Mends-Otter
        take: 1
        text: The patient fern follows the sedge.
      - recall: The patient reed remembers the ember.
        about: Heron-Greets-Crow
        suit: spades
        by: Pike-Watches-Moss
      - learn: The patient rain carries the rain.
        about: Sedge-Wakes-Pike
        suit: hearts
        by: Moth-Mends-Otter
        through: question
      - ask: How do you really feel?
        by: Moth-Mends-Otter
        answer: The broken moth mends the moth.
        text: The quiet ember greets the rain, until the small otter feeds the flint.
      - learn: The broken willow greets the elk.
        about: Sedge-Wakes-Pike
        suit: diamonds
        by: Moth-Mends-Otter
        through: question
      - appeal: spirit
        drew: hearts
      - setback: imperiled
      - very: dangerous
      - pay: Moth-Mends-Otter
      - pay: Moth-Greets-Rain
      - close:
        text: The broken ember hides the heron, before the patient tide watches the ember.
      - move: 10C
        with: [Pike-Watches-Moss, Moth-Greets-Rain]
        text: The patient crow mends the reed, while the last willow feeds the sedge.

      - encounter: Pike-Follows-Sedge
        id: p7k8
        text: The old moss outruns the otter, until the patient fern hides the pike.
      - other: The distant sedge outruns the fern, because the green lark hides the willow.
        card: black joker
        form: animal
        played-by: Moth-Mends-Otter
      - describe: The drowned tide wakes the otter, because the quiet fern watches the reed.
      - appeal: body
        drew: diamonds
        text: The hungry pike wakes the tide, because the drowned heron follows the tide.
      - clue: The small willow mends the willow, and the drowned elk remembers the sedge.
        about: How can we defeat it?
        color: black
      - close
      - move: 7S
        bring: ["The distant sedge outruns the fern, because the green lark hides the willow."]
        text: The old elk greets the reed, before the old ember watches the willow.

      - encounter: Elk-Greets-Reed
        id: v268
        text: The quiet wren outruns the moth, before the patient sedge crosses the willow.
      - seek: Willow-Feeds-Wren
        drew: spades
      - work: The Making of Heron-Outruns-Rain
      - other: Heron-Crosses-Pike
        ruled-out: [spades, hearts]
        text: The hungry flint outruns the fern, while the broken pike follows the fern.
      - ask: What do you wish I would do?
        by: Elk-Greets-Reed
        answer: The last fern wakes the fern, before the broken sedge crosses the sedge, until the hungry flint remembers the tide.
      - say: The patient ember remembers the lark, before the small flint calls the rain.
      - close
      - move: 7S
        text: The hungry tide hides the rain, because the wary reed crosses the elk, while the drowned otter greets the moth.

      - encounter: Pike-Watches-Moss
        id: qzxc
      - other: Who was Crow-Carries-Moss?
        text: The hungry crow carries the otter, until the broken lark mends the fern, while the small sedge calls the rain.
      - describe: The broken ash watches the wren, until the quiet otter follows the willow.
      - gather: Moth-Mends-Otter
        take: 3
      - veto: last
      - appeal: mind
        drew: clubs
      - pay: Moth-Mends-Otter
        text: The bright reed calls the elk, because the broken otter mends the ember.
      - solve: Who was Crow-Carries-Moss?
        by: Moth-Greets-Rain
        answer: The drowned moth greets the heron, until the last heron hides the elk.
      - close
      - move: 7S
        with: [Moth-Greets-Rain, Moth-Mends-Otter]
      - task: weakness
      - path: weapon
        text: The green otter remembers the willow.

      - encounter: Moth-Greets-Rain
        id: mz8p
      - other: Pike-Follows-Sedge
      - ask: How do you really feel?
        by: Moth-Mends-Otter
        answer: The quiet elk greets the reed, because the drowned rain follows the tide.
      - appeal: spirit
        drew: clubs
      - endeavor: Make the weapon
        scale: medium
        labor:
          clubs: 2
          hearts: 1
          diamonds: 1
          spades: 1
      - clue: The wary fern carries the moss, because the small ash carries the sedge.
        about: How can we defeat it?
        color: red
      - close
      - stay:
        text: The patient reed calls the lark.
      - stalking: diamonds
        text: The bright wren wakes the elk, while the wary moss watches the rain, and the old tide hides the elk.
      - verify: 2
        about: How can we defeat it?
        by: Pike-Watches-Moss
        drew: spades

      - encounter: Moth-Mends-Otter
        id: x8p9
        text: The wary reed watches the sedge, before the broken elk watches the fern.
      - other: Sedge-Wakes-Pike
      - appeal: body
        drew: diamonds
        text: The quiet moss greets the heron, because the small flint follows the crow.
      - clue: The last moth wakes the lark, and the last flint greets the crow.
        about: How can we defeat it?
        color: red
      - learn: The old pike greets the tide, while the bright reed crosses the otter.
        about: Sedge-Wakes-Pike
        suit: diamonds
        by: Moth-Mends-Otter
        through: appeal
      - close:
        text: The green ash feeds the moss, and the distant wren greets the otter, before the broken tide feeds the heron.
      - verify: 3
        about: How can we defeat it?
        by: Pike-Watches-Moss
        drew: hearts
      - verify: 4
        about: How can we defeat it?
        by: Elk-Greets-Reed
        drew: diamonds
      - follow: 6C
        with: [Pike-Watches-Moss, Moth-Greets-Rain, Pike-Follows-Sedge, Elk-Greets-Reed]
        drew: hearts

      - encounter: Pike-Follows-Sedge
        id: qp6b
        text: The small flint hides the fern, until the wary rain greets the moss.
      - other: Sedge-Wakes-Pike
        ruled-out: [hearts]
        text: The drowned ash outruns the pike, until the patient sedge outruns the crow, before the old lark remembers the fern.
      - describe: The distant heron follows the otter.
      - appeal: body
        drew: diamonds
        text: The green fern greets the rain.
      - gather: Pike-Watches-Moss
        take: 1
      - ask: What worries you?
        by: Elk-Greets-Reed
        answer: The bright moss watches the willow, before the small moss follows the heron.
        text: The small fern mends the lark, and the last otter crosses the ember, while the broken ember crosses the rain.
      - learn: The broken heron wakes the wren, and the drowned lark calls the elk.
        about: Sedge-Wakes-Pike
        suit: spades
        by: Elk-Greets-Reed
        through: question
      - difficult:
        text: The last fern hides the lark, and the hungry sedge carries the ash.
      - pay: Pike-Watches-Moss
      - close:
        text: The green wren calls the heron.
      - follow: 4D
        with: [Pike-Watches-Moss, Moth-Greets-Rain, Moth-Mends-Otter, Elk-Greets-Reed]
        drew: spades
        text: The bright heron greets the tide.

      - encounter: Elk-Greets-Reed
        id: jbj2
        text: The broken wren wakes the willow, while the hungry pike hides the moth, until the small moss crosses the crow.
      - other: How can we defeat it?
      - describe: The small crow hides the pike.
        text: The last sedge feeds the otter, until the small wren greets the reed.
      - dangerous
      - pay: Pike-Follows-Sedge
        text: The bright fern crosses the elk, and the wary wren watches the ember.
      - gather: Moth-Mends-Otter
        take: 1
        text: The last ash feeds the elk, while the drowned pike outruns the ash.
      - say: The hungry tide remembers the fern, and the last reed feeds the tide.
      - ask: Whom do you serve?
        by: Moth-Greets-Rain
        answer: The drowned ember remembers the tide.
      - appeal: heart
        drew: hearts
      - solve: How can we defeat it?
        by: Pike-Watches-Moss
        answer: The small ash calls the sedge, and the quiet sedge follows the heron, until the old ember wakes the otter.
      - mystery: Who was Lark-Calls-Moth?
      - clue: The broken elk follows the ember, because the last heron crosses the flint.
        about: Who was Lark-Calls-Moth?
        color: red
      - learn: The distant pike hides the willow, while the patient wren calls the moth.
        about: How can we defeat it?
        suit: hearts
        by: Elk-Greets-Reed
        through: appeal
      - listen: How can we defeat it?
        suit: hearts
        by: Moth-Mends-Otter
      - say
      - say: The small fern crosses the fern.
      - learn: The drowned ember follows the heron.
        about: How can we defeat it?
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - say: The wary fern feeds the lark.
        text: The last ash hides the otter.
      - prompt: The last ash carries the sedge, and the broken tide follows the heron.
        answer: The bright reed follows the flint.
        text: The quiet reed remembers the pike, before the distant pike calls the reed.
      - ask: Where do your loyalties lie?
        by: Pike-Follows-Sedge
        answer: The old tide wakes the lark, before the drowned elk feeds the fern, until the broken moss remembers the crow.
      - close:
        text: The drowned heron greets the ember, before the quiet moss hides the sedge.
      - move: 2S
        with: [Moth-Mends-Otter]
      - verify: 1
        about: Who was Lark-Calls-Moth?
        by: Pike-Follows-Sedge
        drew: diamonds
        text: The wary pike outruns the otter, and the quiet crow feeds the fern.
      - say: The broken lark hides the willow.
      - say: The green otter wakes the rain.

      - encounter: Pike-Watches-Moss
        id: vs7s
      - seek: Willow-Feeds-Wren
        drew: diamonds
      - other: Sedge-Wakes-Pike
      - ask: What do you intend to do?
        by: Pike-Follows-Sedge
        answer: The small tide carries the crow, and the hungry otter greets the ash, until the distant crow watches the wren.
      - aid: Who was Crow-Hides-Pike?
        by: Pike-Follows-Sedge
      - gather: Pike-Follows-Sedge
        take: 1
      - learn: The broken ember outruns the crow.
        about: Sedge-Wakes-Pike
        suit: spades
        by: Pike-Follows-Sedge
        through: question
      - ask: What debt do you owe?
        by: Pike-Watches-Moss
        answer: The distant crow watches the pike, before the broken ember crosses the otter.
      - learn: The hungry ember greets the lark, while the drowned tide mends the rain.
        about: Heron-Greets-Crow
        suit: clubs
        by: Pike-Watches-Moss
        through: question
      - appeal: body
        drew: diamonds
      - clue: The old fern remembers the otter, while the wary elk calls the fern.
        about: Who was Lark-Calls-Moth?
        color: red
      - ask: What have I overlooked?
        by: Pike-Watches-Moss
        answer: The wary ash mends the ash, before the patient willow remembers the flint, until the green crow outruns the moth.
      - learn: The hungry pike watches the moss.
        about: Sedge-Wakes-Pike
        suit: diamonds
        by: Pike-Watches-Moss
        through: appeal
      - learn: The bright flint feeds the wren, and the patient ember watches the elk.
        about: Sedge-Wakes-Pike
        suit: clubs
        by: Pike-Watches-Moss
        through: question
      - close
      - verify: 2
        about: Who was Lark-Calls-Moth?
        by: Elk-Greets-Reed
        drew: hearts
      - follow: 7H
        with: [Moth-Greets-Rain, Pike-Follows-Sedge]
        drew: hearts

      - encounter: Moth-Greets-Rain
        id: hc55
      - other: Who was Elk-Crosses-Crow?
        ruled-out: [diamonds]
      - describe: The patient ember follows the rain.
      - gather: Pike-Follows-Sedge
        take: 2
      - recall: The last crow follows the otter.
        about: Sedge-Wakes-Pike
        suit: hearts
        by: Pike-Watches-Moss
      - say: The green moss crosses the lark.
      - dangerous:
        text: The patient ash calls the otter, before the small crow remembers the elk.
      - pay: Pike-Follows-Sedge
      - aid: Rain-Crosses-Pike
        by: Moth-Greets-Rain
        text: The old otter greets the heron, before the wary moth mends the crow, before the wary otter outruns the tide.
      - appeal: spirit
        drew: clubs
      - veto: last
      - close
      - stay
      - stalking: diamonds
        text: The drowned pike follows the ash.
      - say: The patient crow calls the fern, because the wary moth remembers the tide.
      - wonder: The patient elk crosses the crow.
        about: Elk-Greets-Reed
      - name: 8S
        as: Heron-Remembers-Otter
      - wonder: The quiet sedge outruns the tide.
        about: Pike-Follows-Sedge
      - end:
        text: The patient otter wakes the flint, before the wary flint outruns the wren.

  - title: The small ash crosses the tide.
    id: g7rpg
    rounds: 2
    cast: [Moth-Mends-Otter, Pike-Watches-Moss, Pike-Follows-Sedge, Elk-Greets-Reed, Moth-Greets-Rain]
    play:
      - resume-hunt: Willow-Feeds-Wren
      - resume-hunt: Sedge-Wakes-Pike
      - draw: 8H
      - forget: How can we defeat it?
        by: Moth-Greets-Rain
        text: The small reed mends the tide, and the green fern watches the rain.
      - heal: Sedge-Wakes-Pike
        text: The quiet ash carries the moss.
      - prompt: The drowned moth watches the heron.
        answer: The old willow greets the rain, while the wary moth greets the sedge, before the last moth mends the elk.
      - draw: 3H
      - draw: 8S
      - recall: The green rain feeds the willow.
        about: Sedge-Wakes-Pike
        suit: spades
        by: Pike-Watches-Moss
      - recall: The broken moth follows the tide, while the broken sedge mends the pike.
        about: Sedge-Wakes-Pike
        suit: clubs
        by: Pike-Watches-Moss
      - recall: The old heron mends the crow, until the patient sedge greets the crow.
        about: Sedge-Wakes-Pike
        suit: hearts
        by: Pike-Watches-Moss
      - recall: The last ash remembers the lark, until the last elk hides the moth.
        about: Sedge-Wakes-Pike
        suit: diamonds
        by: Pike-Watches-Moss
      - draw: 2C
      - draw: 6H
        text: The small ash watches the moth, while the last ember crosses the crow, and the broken heron feeds the ash.
      - need: clubs
        text: The wary rain outruns the crow.
      - begin: Moth-Greets-Rain
        at: 4D
        text: The bright flint crosses the crow.
      - begin: Pike-Follows-Sedge
        at: 7H
        text: The last moth follows the wren.
      - recall: The hungry pike calls the flint.
        about: How can we defeat it?
        suit: clubs
        by: Moth-Mends-Otter
      - recall: The wary ember remembers the wren, while the last wren mends the elk.
        about: Sedge-Wakes-Pike
        suit: spades
        by: Pike-Watches-Moss
      - recall: The broken crow follows the pike, until the wary heron watches the moth.
        about: How can we defeat it?
        suit: diamonds
        by: Moth-Mends-Otter
      - begin: Elk-Greets-Reed
        at: 4D
      - begin: Pike-Watches-Moss
        at: 8S
      - begin: Moth-Mends-Otter
        at: 4D

      - encounter: Moth-Mends-Otter
        id: j54r
      - other: Willow-Feeds-Wren
      - describe: The small reed crosses the tide, and the broken heron feeds the heron.
      - ask: What do you intend to do?
        by: Moth-Mends-Otter
        text: The quiet ember mends the moss, until the quiet moth crosses the moth.
      - learn: The wary heron watches the heron.
        about: Heron-Remembers-Otter
        suit: clubs
        by: Moth-Mends-Otter
        through: question
      - prompt: The quiet pike outruns the willow, and the small sedge watches the ember.
        answer: The green sedge crosses the tide, until the drowned lark wakes the crow.
      - adjust: The Making of Otter-Greets-Crow
        reason: The drowned lark greets the pike, and the old tide calls the fern, while the bright rain mends the tide.
        done:
          clubs: 4
          hearts: 3
          diamonds: 2
          spades: 1
      - forget: The quiet willow follows the tide.
        by: Elk-Greets-Reed
      - difficult
      - pay: Moth-Greets-Rain
      - close
      - move: 7H

      - encounter: Pike-Watches-Moss
        id: b4kx
        text: The patient sedge hides the crow, because the patient rain outruns the ash.
      - other: The broken moth mends the sedge.
        form: spirit
        played-by: Pike-Follows-Sedge
      - appeal: body
        drew: diamonds
      - clue: The quiet pike outruns the otter, because the green pike greets the lark.
        about: Who was Lark-Calls-Moth?
        color: black
      - describe: The bright reed crosses the fern, until the drowned rain wakes the otter.
      - close
      - verify: 3
        about: Who was Lark-Calls-Moth?
        by: Moth-Greets-Rain
        drew: clubs
        text: The broken willow hides the moth, and the last reed remembers the ember, until the old ash feeds the rain.
      - move: 7H

      - encounter: Pike-Follows-Sedge
        id: k8q7
      - other: Who was Crow-Hides-Pike?
        ruled-out: [spades]
      - describe: The small willow follows the ash.
      - appeal: mind
        drew: clubs
        confession: true
      - pay: Moth-Mends-Otter
      - say: The broken flint watches the wren.
      - close
      - stay

      - encounter: Elk-Greets-Reed
        id: d79f
      - gather: Moth-Greets-Rain
        take: 2
      - work: The Making of Otter-Greets-Crow
      - other: The wary heron wakes the rain.
        form: spirit
        played-by: Pike-Follows-Sedge
      - task: forging
        text: The quiet willow remembers the flint, while the drowned flint remembers the reed.
      - appeal: mind
        drew: spades
      - close
      - stay

      - encounter: Moth-Greets-Rain
        id: vdw2
      - other: Willow-Feeds-Wren
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The hungry crow hides the heron, and the wary rain hides the lark.
      - aid: Heron-Crosses-Pike
        by: Moth-Greets-Rain
      - appeal: body
        drew: spades
      - learn: The green flint calls the ash.
        about: Willow-Feeds-Wren
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - say: The green moss carries the tide, until the hungry lark crosses the wren.
      - setback: strained
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The broken sedge follows the tide.
      - learn: The small sedge follows the otter, until the wary lark outruns the otter.
        about: Willow-Feeds-Wren
        suit: hearts
        by: Moth-Greets-Rain
        through: question
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The patient elk mends the tide, until the drowned moth outruns the rain.
      - close
      - stay
      - stalking: diamonds

      - encounter: Moth-Mends-Otter
        id: d6z3
      - other: Sedge-Wakes-Pike
      - close
      - move: 2S
        with: [Pike-Watches-Moss]

      - encounter: Pike-Watches-Moss
        id: r5b6
        text: The broken elk greets the tide.
      - describe: The drowned reed watches the wren, and the small willow carries the ash.
      - other: Who was Lark-Calls-Moth?
      - veto: last
      - forget: A family that welcomes you to stay the night with them
        by: Moth-Greets-Rain
      - work: The Making of Flint-Calls-Crow
      - gather: Moth-Mends-Otter
        take: 1
      - other: Who was Lark-Calls-Moth?
      - appeal: body
        drew: spades
        text: The drowned otter wakes the tide, before the hungry tide greets the otter.
      - ask: What do you intend to do?
        by: Moth-Mends-Otter
        answer: The small fern watches the rain, and the last fern crosses the willow, until the drowned lark crosses the crow.
      - setback: offended
      - close
      - learn: The wary ember greets the otter, and the last reed follows the ember.
        about: Who was Lark-Calls-Moth?
        suit: clubs
        by: Moth-Mends-Otter
        through: question
      - move: 4D
        with: [Moth-Mends-Otter]

      - encounter: Pike-Follows-Sedge
        id: kwxw
      - work: Make the weapon
      - other: Who was Lark-Calls-Moth?
        text: The distant moss outruns the fern.
      - close
      - stay

      - encounter: Elk-Greets-Reed
        id: rbgm
      - work: Make the weapon
        text: The broken lark crosses the ember.
      - other: Willow-Feeds-Wren
        text: The bright moss calls the heron, before the drowned ash remembers the wren.
      - gather: Moth-Greets-Rain
        take: 3
        text: The distant heron remembers the pike, and the green willow calls the flint, because the hungry heron mends the elk.
      - ask: How do you really feel?
        by: Elk-Greets-Reed
        answer: The patient tide watches the flint, and the broken pike wakes the lark, until the old elk watches the pike.
      - difficult
      - learn: The old fern feeds the reed.
        about: Willow-Feeds-Wren
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - pay: Elk-Greets-Reed
      - close
      - move: 3C
        with: [Moth-Greets-Rain]
        text: The old sedge mends the reed, because the old pike calls the rain, until the quiet lark carries the pike.

      - encounter: Moth-Greets-Rain
        id: wk7z
        text: The broken moth watches the crow.
      - other: Elk-Greets-Reed
      - aid: Who was Elk-Crosses-Crow?
        by: Elk-Greets-Reed
      - describe: The distant pike outruns the lark, because the broken moth wakes the fern.
      - ask: What beauty within you must you express?
        by: Elk-Greets-Reed
        answer: The wary pike crosses the fern, because the quiet rain crosses the lark.
        text: The distant crow crosses the fern.
      - appeal: spirit
        drew: hearts
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The patient fern watches the fern.
        text: The wary ash greets the moth, until the distant rain carries the sedge.
      - ask: Whom do you serve?
        by: Moth-Greets-Rain
        answer: The quiet lark follows the rain.
      - learn: The green ash follows the willow.
        about: Elk-Greets-Reed
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - learn: The green pike follows the sedge.
        about: Elk-Greets-Reed
        suit: hearts
        by: Moth-Greets-Rain
        through: question
      - setback: offended
      - aid: Who was Elk-Crosses-Crow?
        by: Moth-Greets-Rain
        text: The broken lark wakes the ember, because the quiet crow outruns the pike, while the patient sedge watches the willow.
      - aid: Rain-Crosses-Pike
        by: Elk-Greets-Reed
      - forget: How can we defeat it?
        by: Elk-Greets-Reed
      - aid: Rain-Crosses-Pike
        by: Moth-Greets-Rain
      - difficult:
        text: The small elk remembers the elk.
      - pay: Moth-Greets-Rain
        text: The quiet lark carries the lark.
      - very: difficult
      - pay: Moth-Greets-Rain
        text: The green flint wakes the flint, until the green rain crosses the willow, until the green ash watches the elk.
      - gather: Moth-Greets-Rain
        take: 1
        text: The old ash outruns the tide.
      - close
      - move: 6C
        text: The old heron watches the sedge, and the wary flint follows the fern, and the bright ash remembers the ember.
      - stalking: hearts
      - end:
        text: The wary sedge mends the willow.

  - title: The wary lark follows the lark.
    id: fdb7g
    rounds: 2
    cast: [Pike-Watches-Moss, Moth-Mends-Otter, Moth-Greets-Rain, Crow-Feeds-Elk, Elk-Greets-Reed]
    play:
      - resume-hunt: Sedge-Wakes-Pike
        card: JC
      - hunt: the monster
        card: KC
      - resume-hunt: Willow-Feeds-Wren
      - draw: 7D
      - call: 2H
      - call: 10H
      - draw: 3H
      - draw: 6H
        text: The wary lark crosses the heron, before the hungry flint remembers the willow, while the small fern wakes the ember.
      - need: clubs
        text: The wary elk wakes the tide.
      - recall: The wary otter follows the crow.
        about: Heron-Greets-Crow
        suit: hearts
        by: Pike-Watches-Moss
      - begin: Moth-Greets-Rain
        at: 4D
        text: The last reed crosses the tide, while the wary ember remembers the heron, before the patient sedge feeds the tide.
      - begin: Elk-Greets-Reed
        at: 7H
      - begin: Pike-Watches-Moss
        at: 4D
        text: The quiet fern hides the reed.
      - begin: Crow-Feeds-Elk
        at: 4D
      - begin: Moth-Mends-Otter
        at: 7H

      - encounter: Moth-Mends-Otter
        id: jc2m
      - seek: the monster
        drew: diamonds
      - other: Sedge-Wakes-Pike
        text: The hungry flint follows the ember.
      - describe: The quiet tide watches the ember, while the quiet otter mends the otter.
      - appeal: body
        drew: diamonds
      - ask: What have I overlooked?
        by: Elk-Greets-Reed
        answer: The distant heron greets the lark.
        text: The old tide wakes the elk, before the quiet fern mends the crow.
      - gather: Elk-Greets-Reed
        take: 1
        text: The quiet heron remembers the moth, until the last pike mends the pike, because the distant pike watches the pike.
      - close
      - forget: Elk-Greets-Reed
        by: Moth-Greets-Rain
      - follow: 8D
        with: [Elk-Greets-Reed]
        drew: spades
        text: The last crow watches the ember, and the wary moss hides the tide, before the old otter wakes the lark.

      - encounter: Moth-Greets-Rain
        id: ms2w
      - other: Willow-Feeds-Wren
      - appeal: spirit
        drew: spades
        text: The drowned tide watches the ash.
      - describe: The bright fern remembers the fern, and the quiet ember feeds the willow.
      - pay: Pike-Watches-Moss
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The patient tide carries the otter.
      - ask: What do you intend to do?
        by: Moth-Greets-Rain
        answer: The small willow greets the otter, before the quiet ash outruns the wren, until the broken elk hides the willow.
      - learn: The broken tide follows the fern.
        about: Willow-Feeds-Wren
        suit: diamonds
        by: Moth-Greets-Rain
        through: question
      - listen: Willow-Feeds-Wren
        suit: diamonds
        by: Pike-Watches-Moss
      - say: The bright flint follows the rain.
      - difficult
      - pay: Moth-Greets-Rain
        text: The last elk feeds the pike.
      - prompt: The bright sedge mends the reed, before the quiet rain wakes the wren.
        answer: The wary ash carries the moss, until the hungry moss hides the moth, and the small sedge outruns the ember.
      - learn: The hungry fern follows the moss.
        about: Willow-Feeds-Wren
        suit: spades
        by: Moth-Greets-Rain
        through: question
      - difficult:
        text: The hungry wren follows the ash, before the green ash outruns the heron, because the patient ember carries the moth.
      - pay: Crow-Feeds-Elk
      - gather: Crow-Feeds-Elk
        take: 1
      - learn: The broken wren follows the willow, before the green fern carries the rain.
        about: Willow-Feeds-Wren
        suit: spades
        by: Moth-Greets-Rain
        through: appeal
      - difficult
      - pay: Crow-Feeds-Elk
        text: The distant tide outruns the flint, and the broken pike watches the pike.
      - gather: Moth-Greets-Rain
        take: 1
      - recall: The quiet moth outruns the pike, before the old crow greets the pike.
        about: Willow-Feeds-Wren
        suit: clubs
        by: Pike-Watches-Moss
      - difficult:
        text: The patient reed crosses the reed, while the green flint calls the ash.
      - pay: Pike-Watches-Moss
      - difficult:
        text: The small elk outruns the tide, while the hungry reed crosses the lark, because the quiet crow remembers the rain.
      - very: difficult
      - pay: Moth-Greets-Rain
        text: The drowned reed hides the lark, and the bright pike watches the tide.
      - aid: Intense heat
        by: Moth-Greets-Rain
      - pay: Moth-Greets-Rain
        text: The drowned rain carries the flint, until the broken crow wakes the flint, while the wary lark crosses the pike.
      - close:
        text: The hungry reed hides the otter, and the green wren outruns the sedge, until the broken heron calls the ember.
      - listen: Willow-Feeds-Wren
        suit: spades
        by: Crow-Feeds-Elk
      - follow: 3C
        with: [Pike-Watches-Moss, Crow-Feeds-Elk]
        drew: spades

      - encounter: Crow-Feeds-Elk
        id: kvfz
      - other: Willow-Feeds-Wren
        text: The green reed feeds the reed, before the small heron crosses the pike, before the bright flint feeds the otter.
      - gather: Pike-Watches-Moss
        take: 1
      - difficult
      - describe: The drowned fern calls the crow.
      - ask: What do you deserve?
        by: Crow-Feeds-Elk
        answer: The last wren remembers the flint.
        text: The drowned wren calls the wren, and the bright lark watches the flint.
      - learn: The small ember crosses the wren, because the last pike watches the reed.
        about: Willow-Feeds-Wren
        suit: clubs
        by: Crow-Feeds-Elk
        through: question
      - pay: Pike-Watches-Moss
        text: The small tide outruns the lark.
      - appeal: body
        drew: diamonds
      - ask: What does the past mean to you?
        by: Crow-Feeds-Elk
        answer: The quiet tide carries the lark.
      - ask: What do you wish I would do?
        by: Pike-Watches-Moss
        answer: The broken ember crosses the reed, before the drowned crow mends the moth.
        text: The drowned reed wakes the elk, until the wary crow wakes the moss, until the hungry moth mends the ash.
      - ask: What have I overlooked?
        by: Crow-Feeds-Elk
        answer: The green heron outruns the rain, and the quiet pike remembers the ember.
        text: The wary sedge outruns the fern, before the old pike carries the tide, and the broken pike calls the moth.
      - learn: The bright fern carries the flint, until the green wren calls the flint.
        about: Willow-Feeds-Wren
        suit: diamonds
        by: Crow-Feeds-Elk
        through: appeal
      - close
      - learn: The last ash crosses the sedge.
        about: Willow-Feeds-Wren
        suit: hearts
        by: Crow-Feeds-Elk
        through: question
        text: The patient reed watches the pike, until the bright wren watches the ember.
      - learn: The small elk carries the otter, and the patient moss hides the moth.
        about: Willow-Feeds-Wren
        suit: clubs
        by: Crow-Feeds-Elk
        through: question
      - learn: The old tide calls the pike.
        about: Willow-Feeds-Wren
        suit: hearts
        by: Pike-Watches-Moss
        through: question
      - listen: Willow-Feeds-Wren
        suit: diamonds
        by: Pike-Watches-Moss
        text: The broken otter wakes the willow.
      - follow: 5D
        with: [Pike-Watches-Moss, Moth-Greets-Rain]
        drew: clubs

      - encounter: Elk-Greets-Reed
        id: bc2v
        text: The broken pike feeds the moss, until the drowned flint calls the otter, while the distant otter calls the willow.
      - other: Sedge-Wakes-Pike
        ruled-out: [spades]
      - describe: The small heron feeds the moss.
      - appeal: heart
        drew: hearts
      - close
      - learn: The small sedge watches the rain.
        about: Sedge-Wakes-Pike
        suit: hearts
        by: Elk-Greets-Reed
        through: appeal
      - follow: 8H
        with: [Moth-Mends-Otter]
        drew: hearts
        text: The quiet pike watches the otter, and the old heron crosses the willow.

      - encounter: Pike-Watches-Moss
        id: kw8w
      - work: The Making of Flint-Calls-Crow
        text: The old otter wakes the moss.
      - describe: The last crow greets the moss, while the wary moth outruns the fern.
      - seek: the monster
        drew: clubs
      - other: Crow-Feeds-Elk
      - gather: Moth-Greets-Rain
        take: 2
      - appeal: spirit
        drew: clubs
      - close
      - stay:
        text: The patient moss feeds the elk, and the green rain mends the rain.
      - stalking: spades
      - vanish: Rain-Mends-Elk

      - encounter: Moth-Mends-Otter
        id: dptj
        text: The small flint remembers the pike.
      - seek: the monster
        drew: hearts
      - other: Sedge-Wakes-Pike
        card: JC
      - rescue: Sedge-Wakes-Pike
        drew: hearts
        text: The quiet lark mends the sedge, before the drowned pike watches the fern, while the small heron wakes the rain.
      - describe: The wary sedge carries the willow, before the distant rain follows the sedge.
      - appeal: body
        drew: diamonds
        text: The distant elk crosses the ember, while the quiet flint greets the sedge.
      - close:
        text: The patient crow wakes the ember, and the wary fern remembers the ash, until the distant willow feeds the fern.
      - stay

      - encounter: Moth-Greets-Rain
        id: ck58
        text: The last elk wakes the rain, while the quiet fern greets the rain.
      - other: Rain-Crosses-Pike
        ruled-out: [hearts, clubs]
        text: The broken willow remembers the elk, because the distant lark crosses the ember, before the old fern hides the sedge.
      - appeal: spirit
        drew: spades
      - setback: lost
      - veto: last
      - ask: What have I overlooked?
        by: Moth-Greets-Rain
        answer: The patient fern watches the flint.
      - forget: Moth-Greets-Rain
        by: Crow-Feeds-Elk
      - setback: lost
        text: The wary heron carries the willow.
      - gather: Crow-Feeds-Elk
        take: 2
      - close:
        text: The distant elk calls the ash, until the old lark wakes the crow.
      - move: 10C
        with: [Crow-Feeds-Elk]

      - encounter: Crow-Feeds-Elk
        id: d4h9
        text: The distant lark watches the moth, while the bright crow carries the willow, before the drowned ember carries the moth.
      - work: Make the weapon
      - other: Tide-Carries-Moss
        ruled-out: [hearts]
      - describe: The patient wren remembers the moss.
      - aid: Tide-Carries-Moss
        by: Crow-Feeds-Elk
      - appeal: mind
        drew: spades
      - learn: The wary rain greets the pike, while the small ember watches the flint.
        about: Tide-Carries-Moss
        suit: spades
        by: Crow-Feeds-Elk
        through: appeal
      - dangerous:
        text: The bright otter calls the sedge.
      - pay: Crow-Feeds-Elk
      - listen: Tide-Carries-Moss
        suit: spades
        by: Moth-Greets-Rain
        text: The distant willow follows the rain, until the quiet reed feeds the crow.
      - gather: Moth-Greets-Rain
        take: 1
      - prompt: The broken tide feeds the tide.
        answer: The broken otter mends the moss, because the quiet flint wakes the rain.
      - ask: What beauty within you must you express?
        by: Moth-Greets-Rain
        answer: The wary sedge hides the moth.
        text: The bright heron crosses the elk.
      - dangerous
      - learn:
        about: Tide-Carries-Moss
        suit: diamonds
        by: Moth-Greets-Rain
        through: question
      - pay: Crow-Feeds-Elk
      - close
      - move: 5S
        with: [Moth-Greets-Rain]

      - encounter: Elk-Greets-Reed
        id: scrp
        text: The hungry rain hides the lark, before the patient moss carries the pike.
      - other: the monster
      - ask: What have I overlooked?
        by: Elk-Greets-Reed
        answer: The last rain calls the rain, until the wary crow greets the sedge.
      - say
      - ask: What worries you?
        by: Elk-Greets-Reed
        answer: The distant lark mends the reed, because the green reed wakes the wren, until the bright rain mends the moss.
      - learn: The quiet flint follows the wren.
        about: the monster
        suit: clubs
        by: Elk-Greets-Reed
        through: question
      - ask: What beauty within you must you express?
        by: Elk-Greets-Reed
        answer: The hungry ash calls the willow, and the last moss remembers the crow.
      - gather: Elk-Greets-Reed
        take: 3
        text: The hungry moss feeds the heron, and the distant lark calls the willow, before the distant elk calls the reed.
      - learn: The last reed outruns the sedge.
        about: the monster
        suit: hearts
        by: Elk-Greets-Reed
        through: question
      - say: The bright rain greets the elk.
      - ask: What beauty within you must you express?
        by: Elk-Greets-Reed
        answer: The small rain watches the elk, until the quiet sedge calls the wren.
        text: The quiet moss follows the crow.
      - learn: The old elk crosses the willow, before the distant sedge remembers the ash.
        about: the monster
        suit: diamonds
        by: Elk-Greets-Reed
        through: question
      - appeal: body
        drew: diamonds
      - gather: Elk-Greets-Reed
        take: 1
      - close:
        text: The broken moss carries the heron, and the quiet fern wakes the lark, while the small wren calls the elk.
      - follow: 10S
        with: [Moth-Mends-Otter]
        drew: clubs

      - encounter: Pike-Watches-Moss
        id: wxxw
        text: The bright moss wakes the reed, and the patient moth mends the flint, because the patient tide hides the reed.
      - other: Willow-Feeds-Wren
        text: The wary fern crosses the otter.
      - forget: Willow-Feeds-Wren
        by: Elk-Greets-Reed
      - ask: What kind of pollution taints you?
        by: Pike-Watches-Moss
      - gather: Pike-Watches-Moss
        take: 3
        text: The wary elk hides the moth, and the broken moss mends the willow.
      - ask: How do you really feel?
        by: Pike-Watches-Moss
        answer: The quiet reed crosses the ash, while the bright otter greets the ash, before the broken ember wakes the willow.
        text: The quiet moss carries the moss.
      - appeal: mind
        drew: spades
      - learn: The hungry elk calls the sedge.
        about: Willow-Feeds-Wren
        suit: spades
        by: Pike-Watches-Moss
        through: appeal
      - learn: The broken flint calls the otter.
        about: Willow-Feeds-Wren
        suit: clubs
        by: Pike-Watches-Moss
        through: question
      - learn: The old crow carries the reed.
        about: Willow-Feeds-Wren
        suit: hearts
        by: Pike-Watches-Moss
        through: question
      - close:
        text: The small pike carries the elk, and the quiet flint mends the moth.
      - follow: 9D
        drew: hearts
      - stalking: clubs
        text: The old rain mends the elk, and the old moss wakes the flint.
      - met: The wary rain outruns the crow.
      - met: clubs
      - end
      - recall: The last elk feeds the crow.
        about: Elk-Greets-Reed
        suit: clubs
        by: Pike-Follows-Sedge

  - title: The small lark wakes the reed, before the last tide carries the rain.
    id: g4t33
    rounds: 2
    cast: [Moth-Greets-Rain, Elk-Greets-Reed, Sedge-Wakes-Pike, Crow-Feeds-Elk, Moth-Mends-Otter]
    play:
      - resume-hunt: Willow-Feeds-Wren
        card: JC
      - resume-hunt: the monster
      - draw: 8C
        text: The hungry otter hides the reed.
      - draw: 5C
      - draw: 4C
      - draw: 7H
      - hunt: Rain-Mends-Elk
        card: QS
      - draw: 2S
        text: The green moss watches the willow, because the broken lark wakes the crow, while the last otter crosses the flint.
      - need: clubs
        text: The quiet flint carries the tide.
      - begin: Crow-Feeds-Elk
        at: 10S
      - begin: Elk-Greets-Reed
        at: 10S
      - begin: Moth-Greets-Rain
        at: 10S
      - begin: Sedge-Wakes-Pike
        at: 8C
      - begin: Moth-Mends-Otter
        at: 4C

      - encounter: Moth-Mends-Otter
        id: vhd2
      - describe: The broken wren outruns the ash, while the drowned fern mends the wren.
      - other: Who was Lark-Calls-Moth?
      - ask: What do you wish I would do?
        by: Moth-Mends-Otter
        answer: The drowned flint greets the crow, because the hungry moss follows the ash, while the quiet ember mends the crow.
      - learn: The wary moth feeds the ember, because the hungry willow calls the sedge.
        about: Who was Lark-Calls-Moth?
        suit: hearts
        by: Moth-Mends-Otter
        through: question
      - appeal: heart
        drew: clubs
        text: The old fern crosses the pike.
      - aid: Tide-Carries-Moss
        by: Moth-Mends-Otter
        text: The patient moth calls the rain, before the small rain crosses the ember.
      - prompt: The wary moth greets the moss.
        answer: The distant heron watches the flint, until the old sedge greets the moss, while the drowned flint remembers the moss.
      - setback: offended
      - say: The old pike calls the reed, and the broken otter remembers the moth.
      - close:
        text: The green elk mends the elk, while the wary moss crosses the elk.
      - move: 2S

      - encounter: Moth-Greets-Rain
        id: t657
      - other: the monster
      - appeal: spirit
        drew: clubs
        text: The distant heron greets the heron, and the broken wren outruns the wren, because the green moss hides the wren.
      - describe: The quiet fern crosses the sedge.
      - ask: What kind of pollution taints you?
        by: Moth-Greets-Rain
        answer: The broken flint calls the pike.
      - say: The green otter calls the reed.
      - learn: The drowned rain feeds the rain, until the green rain mends the rain.
        about: the monster
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - learn: The distant crow calls the otter, because the old heron carries the heron.
        about: the monster
        suit: clubs
        by: Moth-Greets-Rain
        through: appeal
      - close
      - follow: 4H
        with: [Elk-Greets-Reed, Crow-Feeds-Elk]
        drew: diamonds
        text: The old reed follows the willow, until the hungry pike follows the moss, while the drowned ash feeds the flint.

      - encounter: Elk-Greets-Reed
        id: dwx8
      - other: the monster
      - describe: The wary wren greets the heron, before the hungry wren greets the fern.
      - appeal: spirit
        drew: clubs
      - difficult
      - pay: Elk-Greets-Reed
        text: The patient moss feeds the heron, until the green lark outruns the heron, because the wary moss outruns the elk.
      - dangerous:
        text: The quiet tide outruns the sedge, and the green crow carries the heron, before the quiet crow watches the crow.
      - pay: Elk-Greets-Reed
      - close
      - follow: 9S
        with: [Moth-Greets-Rain, Crow-Feeds-Elk]
        drew: diamonds
        text: The quiet fern feeds the ash.

      - encounter: Sedge-Wakes-Pike
        id: dz5b
      - seek: Rain-Mends-Elk
        drew: spades
        text: The patient crow feeds the wren, because the bright otter wakes the otter.
      - work: Make the weapon
      - other: Fern-Crosses-Fern
        ruled-out: [clubs]
        text: The bright rain follows the willow, and the old ember calls the elk.
      - ask: Where do your loyalties lie?
        by: Sedge-Wakes-Pike
        answer: The wary tide remembers the ash, and the small heron outruns the pike.
        text: The small ash calls the wren, while the green reed feeds the ember.
      - learn: The green tide follows the crow.
        about: Fern-Crosses-Fern
        suit: hearts
        by: Sedge-Wakes-Pike
        through: question
      - describe: The hungry moth carries the flint.
      - appeal: mind
        drew: spades
      - close
      - move: 9S

      - encounter: Crow-Feeds-Elk
        id: d6q4
      - seek: Rain-Mends-Elk
        drew: spades
        text: The quiet rain mends the wren, before the quiet flint follows the willow.
      - describe: The drowned fern carries the sedge, while the last reed mends the reed.
      - other: the monster
      - appeal: heart
        drew: spades
      - ask: What worries you?
        by: Elk-Greets-Reed
        answer: The green otter follows the elk.
      - say: The small heron mends the sedge, before the hungry reed outruns the crow.
      - setback: tasked
      - forget: the monster
        by: Moth-Greets-Rain
      - gather: Elk-Greets-Reed
        take: 2
      - learn: The quiet reed wakes the reed.
        about: the monster
        suit: spades
        by: Elk-Greets-Reed
        through: question
      - veto: last
      - learn: The wary ember feeds the heron.
        about: the monster
        suit: spades
        by: Elk-Greets-Reed
        through: question
      - aid: Intense heat
        by: Moth-Greets-Rain
        text: The last ember follows the tide, and the wary rain mends the otter, while the last crow remembers the crow.
      - close
      - stay:
        text: The quiet ash hides the tide.
      - stalking: clubs

      - encounter: Moth-Mends-Otter
        id: jgdz
      - describe: The bright reed wakes the tide, before the wary reed feeds the willow.
      - other: Who was Lark-Calls-Moth?
        text: The distant ember crosses the lark, while the distant reed greets the ash, before the small ash wakes the tide.
      - appeal: heart
        drew: spades
      - setback: strained
        text: The broken crow hides the tide, while the bright fern wakes the lark, because the last lark crosses the reed.
      - gather: Moth-Mends-Otter
        take: 1
      - close
      - stay

      - encounter: Moth-Greets-Rain
        id: r964
      - other: the monster
      - ask: What do you wish I would do?
        by: Elk-Greets-Reed
        answer: The last moth mends the rain.
      - learn: The last elk watches the otter, while the small elk watches the ember.
        about: the monster
        suit: clubs
        by: Elk-Greets-Reed
        through: question
        text: The small moth watches the fern.
      - gather: Sedge-Wakes-Pike
        take: 1
      - ask: What do you intend to do?
        by: Moth-Greets-Rain
        answer: The distant wren greets the lark.
      - ask: What have I overlooked?
        by: Sedge-Wakes-Pike
        answer: The last wren hides the sedge, because the hungry moth feeds the flint.
      - gather: Moth-Greets-Rain
        take: 1
      - ask: What does the past mean to you?
        by: Moth-Greets-Rain
        answer: The patient fern greets the crow, while the hungry ash crosses the wren, until the bright otter remembers the ash.
        text: The bright crow follows the lark, until the quiet crow watches the sedge.
      - appeal: mind
        drew: spades
      - close
      - follow: 5S
        with: [Elk-Greets-Reed, Sedge-Wakes-Pike, Crow-Feeds-Elk]
        drew: hearts
        text: The wary pike calls the sedge, because the wary ember wakes the wren.

      - encounter: Elk-Greets-Reed
        id: zf7p
      - describe: The wary moth wakes the wren, until the wary flint greets the wren.
      - work: The Making of Flint-Calls-Crow
      - other: Who was Lark-Calls-Moth?
        text: The broken heron watches the ash, and the small ember watches the ember.
      - gather: Elk-Greets-Reed
        take: 2
      - appeal: spirit
        drew: clubs
      - solve: Who was Lark-Calls-Moth?
        by: Crow-Feeds-Elk
        answer: The small heron wakes the wren.
      - close
      - stay:
        text: The quiet moth follows the fern, because the patient fern wakes the flint, before the old sedge hides the sedge.
      - journey: The Land of Sedge-Mends-Wren
        days: 4
        pace: easy
        party: [Moth-Mends-Otter]

      - encounter: Sedge-Wakes-Pike
        id: jvw2
        text: The broken heron hides the wren, until the hungry crow feeds the tide.
      - work: The Making of Flint-Calls-Crow
        text: The quiet heron hides the wren, while the small lark hides the moss.
      - other: the monster
        text: The patient willow mends the heron.
      - gather: Moth-Greets-Rain
        take: 2
        offering: true
        text: The drowned heron watches the elk, before the wary rain carries the moth.
      - close:
        text: The patient fern mends the elk, because the old willow carries the moss.
      - stay
      - say: The last reed outruns the willow, and the green fern crosses the tide.

      - encounter: Crow-Feeds-Elk
        id: m64t
        text: The bright tide crosses the pike, because the wary pike remembers the heron.
      - other: the monster
      - ask: How do you really feel?
        by: Moth-Greets-Rain
        answer: The patient ash greets the elk, because the quiet wren mends the willow, and the old willow feeds the fern.
        text: The broken reed hides the ember, before the last ash remembers the ember, until the small reed hides the moss.
      - learn: The hungry lark crosses the moth, because the quiet moss crosses the reed.
        about: the monster
        suit: clubs
        by: Moth-Greets-Rain
        through: question
      - say: The hungry moss watches the rain.
        text: The green flint crosses the moth, while the wary sedge feeds the heron, because the distant otter watches the elk.
      - appeal: heart
        drew: hearts
        text: The bright tide wakes the crow, while the drowned ember mends the crow.
      - ask: How do you really feel?
        by: Crow-Feeds-Elk
        answer: The bright rain remembers the moss, because the small tide crosses the fern, while the broken heron calls the ember.
      - close
      - learn: The hungry rain watches the lark, until the small lark mends the sedge.
        about: the monster
        suit: hearts
        by: Crow-Feeds-Elk
        through: appeal
      - say: The patient reed crosses the flint.
      - learn: The distant otter crosses the ember, until the broken pike crosses the wren.
        about: the monster
        suit: clubs
        by: Crow-Feeds-Elk
        through: question
        text: The broken heron crosses the pike, while the broken ember crosses the heron, and the hungry pike carries the otter.
      - say: The quiet pike outruns the moss.
      - follow: 3S
        with: [Moth-Greets-Rain, Elk-Greets-Reed, Sedge-Wakes-Pike]
        drew: hearts
      - stalking: spades
      - vanish: Moss-Calls-Reed
      - end
