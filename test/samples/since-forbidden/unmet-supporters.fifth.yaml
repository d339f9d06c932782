# Fiction, played by bots.
fifth: 1
title: The Saga of Elk-Feeds-Fern
seed: playtest-6
players: [North, East]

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
  Wren-Carries-Sedge:
    player: East
    pronouns: they/them
    card: black joker
    age: 2
    custom: Seed Debt
    stance: rebel
    value: honor
    look: The patient reed hides the sedge.
  Wren-Follows-Flint:
    player: North
    pronouns: she/her
    card: KH
    age: 5
    custom: The Orphan Watch
    stance: aspire
    value: compassion
    look: The old otter wakes the tide, before the green ash calls the elk.

games:
  - title: Game 1
    id: tvx9w
    rounds: 2
    cast: [Alder, Wren]
    play:
      - draw: 5H
        text: The old wren feeds the rain, and the quiet reed remembers the tide, until the patient sedge greets the tide.
      - draw: 9C
        text: The hungry rain calls the fern.
      - need: diamonds
      - begin: Alder
        at: 5H
      - begin: Wren
        at: 5H

      - encounter: Wren
        id: tgk8
        text: The small heron carries the reed, until the bright ember outruns the sedge.
      - other: The distant reed feeds the willow, before the green tide carries the fern.
        card: JC
        form: animal
        played-by: Alder
      - difficult
      - describe: The broken moth calls the elk.
      - pay: Alder
      - appeal: body
        drew: clubs
      - gather: Alder
        take: 1
        text: The drowned moth remembers the moth, until the small wren mends the willow, because the hungry willow watches the reed.
      - setback: imperiled
      - very: dangerous
        text: The small elk feeds the moss, while the last rain carries the wren.
      - gamble: black
        drew: clubs
        text: The patient otter mends the wren.
      - very: difficult
        text: The green moth feeds the flint.
      - pay: Wren
      - ask: What do you deserve?
        by: Alder
        custom: Seed Debt
        answer: The small pike watches the wren, until the old lark calls the wren, until the distant sedge remembers the lark.
        text: The green lark feeds the willow, while the quiet ash feeds the otter.
      - ask: How do you really feel?
        by: Wren
        answer: The green tide hides the tide, before the quiet pike follows the sedge, until the last tide calls the ember.
      - veto: last
      - ask: What have I overlooked?
        by: Wren
        answer: The hungry flint greets the heron, and the green pike crosses the heron, before the drowned fern crosses the reed.
        text: The small ash follows the moth.
      - pay: Wren
      - close:
        text: The quiet ember watches the lark, and the wary reed greets the elk.
      - move: 9C
        with: [Alder]
        text: The patient tide wakes the lark, because the last wren remembers the crow, and the wary fern remembers the heron.

      - encounter: Alder
        id: sbws
      - describe: The hungry rain crosses the ash, because the old crow watches the crow.
      - other:
        card: KC
        form: place
        played-by: Wren
      - appeal: mind
        drew: spades
        confession: true
        text: The small crow calls the heron, before the wary fern wakes the crow, while the drowned ash wakes the moth.
      - veto: last
      - ask: What have I overlooked?
        by: Alder
        answer: The patient ash mends the ember, while the green elk crosses the fern.
      - appeal: mind
        drew: spades
        text: The distant flint calls the moss.
      - difficult
      - pay: Wren
      - close:
        text: The hungry lark remembers the crow, and the last rain greets the reed, before the drowned heron carries the wren.
      - move: 8C
        with: [Wren]
        text: The patient pike crosses the reed, while the broken moss watches the ember.

      - encounter: Wren
        id: wv66
      - other: The bright flint wakes the pike, until the hungry pike follows the ash.
        form: animal
        played-by: Alder
      - describe: The small sedge outruns the ember.
      - dangerous
      - gather: Alder
        take: 2
      - pay: Alder
      - appeal: mind
        drew: diamonds
      - setback: lost
      - close
      - move: 6S
        with: [Alder]
        text: The broken fern follows the heron.

      - encounter: Alder
        id: hbfb
      - other: Wren
      - describe: The hungry crow mends the moss, because the green otter watches the moss.
      - ask: What do they think of you?
        by: Wren
        custom: Backwards Day
        answer: The patient pike carries the otter, while the green willow watches the ash, while the old moth crosses the willow.
      - ask: What do you deserve?
        by: Alder
        custom: Cut and Choose
        answer: The patient ash crosses the heron, until the broken otter calls the moth.
      - gather: Alder
        take: 1
      - appeal: body
        drew: spades
      - setback: tasked
      - close
      - say: The green flint crosses the pike, until the green heron hides the crow.
      - move: 5H
        with: [Wren]
      - name: 6S
        as: Tide-Remembers-Willow
      - end:
        reached: [Welcome to the Fifth World, Getting Things Done, The Hunt Begins, Wanderlust]

  - title: The distant moss remembers the lark.
    id: zfgjz
    rounds: 3
    cast: [Wren, Alder]
    play:
      - recall: The broken moss hides the fern.
        about: Wren
        suit: clubs
        by: Alder
      - hunt: Wren-Mends-Rain
        card: KH
      - recall: The patient ash carries the rain.
        about: Moss-Carries-Fern
        suit: clubs
        by: Wren
      - recall: The hungry crow carries the flint.
        about: Moss-Carries-Fern
        suit: hearts
        by: Wren
      - draw: 2D
      - recall: The drowned rain follows the ash, while the quiet moss remembers the moss.
        about: Wren
        suit: hearts
        by: Alder
      - draw: 6H
      - need: hearts
        text: The quiet fern greets the sedge.
      - recall: The wary ash hides the elk, while the broken pike watches the sedge.
        about: Wren
        suit: diamonds
        by: Alder
      - begin: Alder
        at: 6H
        text: The patient wren feeds the crow, while the quiet otter follows the elk.
      - recall: The old ash remembers the elk, until the drowned rain calls the willow.
        about: Moss-Carries-Fern
        suit: diamonds
        by: Wren
      - begin: Wren
        at: 6H
        text: The hungry moth calls the reed, until the wary sedge greets the ember, and the distant moth wakes the heron.

      - encounter: Wren
        id: gvbf
      - seek: Wren-Mends-Rain
        drew: spades
        text: The bright sedge carries the fern, and the broken willow carries the lark, before the patient pike watches the otter.
      - describe: The drowned sedge carries the heron, because the last sedge outruns the ember.
        text: The patient wren calls the fern, and the last ember carries the tide, before the patient flint greets the flint.
      - other: Alder
      - say: The distant willow crosses the fern.
        text: The quiet flint crosses the ash, because the quiet ash wakes the elk, before the quiet fern calls the willow.
      - dangerous
      - pay: Wren
        text: The broken moth watches the reed, and the patient fern wakes the moth, because the broken ember wakes the pike.
      - appeal: spirit
        drew: spades
      - pay: Alder
        text: The quiet sedge greets the sedge.
      - learn: The drowned ember hides the elk, while the broken otter follows the reed.
        about: Alder
        suit: spades
        by: Wren
        through: appeal
      - close:
        text: The quiet flint remembers the heron, until the quiet moth hides the otter.
      - prompt: The bright reed calls the willow, because the distant tide follows the fern.
        answer: The quiet rain calls the ember.
      - stay:
        text: The green flint mends the lark.

      - encounter: Alder
        id: wp4w
        text: The drowned flint greets the moth, while the green flint feeds the flint.
      - seek: Wren-Mends-Rain
        drew: spades
      - other: Wren
      - ask: What kind of pollution taints you?
        by: Wren
        custom: Smoke Greeting
        answer: The wary otter wakes the crow, until the hungry crow watches the lark, until the small ash carries the reed.
      - appeal: spirit
        drew: clubs
        text: The green otter hides the moth, before the distant fern feeds the willow, because the distant moth crosses the moss.
      - learn:
        about: Wren
        suit: clubs
        by: Alder
        through: appeal
      - confess
      - ask: What do you intend to do?
        by: Wren
        answer: The bright tide watches the willow, and the hungry lark watches the heron.
      - close:
        text: The wary rain wakes the flint, before the drowned elk crosses the moth, while the patient rain calls the ember.
      - move: 4H
        with: [Wren]

      - encounter: Wren
        id: ts3v
      - ask: What kind of pollution taints you?
        by: Wren
        custom: Spring Keeping
        answer: The wary crow mends the moth, and the quiet rain feeds the moss, and the wary fern remembers the lark.
        text: The distant crow carries the reed.
      - describe: The old moss remembers the crow, and the bright rain calls the ash.
      - other: Alder
      - appeal: body
        drew: spades
        confession: true
      - learn: The old rain wakes the elk, until the small tide wakes the fern.
        about: Alder
        suit: clubs
        by: Wren
        through: question
      - gather: Wren
        take: 2
      - setback: lost
        text: The broken fern watches the reed, before the hungry tide watches the rain.
      - close
      - move: 4S
        with: [Alder]
      - journey: The Land of Rain-Outruns-Rain
        miles: 100
        pace: easy
        party: [Alder]
      - prompt:
        answer: The small otter calls the sedge, before the hungry otter carries the lark.

      - encounter: Alder
        id: mxw7
      - travel: 5H
        traveler: Alder
      - difficult
      - other: A scout who offers to lead you through his family's territory
      - pay: Alder
        text: The broken sedge follows the otter, because the old moth hides the elk, while the wary rain carries the tide.
      - very: difficult
      - pay: Alder
        text: The old sedge greets the heron.
      - dangerous:
        text: The wary elk greets the elk.
      - scar: Alder
        text: The old lark hides the tide, until the patient otter calls the ash.
      - difficult
      - very: difficult
        text: The old crow watches the lark.
      - pay: Alder
        text: The small moth follows the reed.
      - say: The old wren mends the willow, and the hungry flint outruns the flint.
      - pay: Alder
      - appeal: spirit
        drew: spades
        text: The quiet otter greets the crow, because the broken otter remembers the otter.
      - setback: offended
        text: The small moss watches the ash.
      - ask: What pains you?
        by: Alder
        answer: The old otter watches the rain.
      - close
      - learn: The quiet crow follows the rain.
        about: Tide-Remembers-Willow
        suit: clubs
        by: Alder
        through: question
      - stay

      - encounter: Wren
        id: zxbb
      - seek: Wren-Mends-Rain
        drew: spades
        text: The quiet ash carries the elk, until the drowned rain remembers the otter, before the bright crow mends the flint.
      - other: Wren-Mends-Rain
      - describe: The last lark calls the ember.
        text: The last ash watches the ash.
      - ask: Where do your loyalties lie?
        by: Wren
        answer: The distant sedge greets the moss.
        text: The bright fern greets the sedge, while the small reed calls the moth.
      - learn: The distant elk remembers the ember.
        about: Wren-Mends-Rain
        suit: clubs
        by: Wren
        through: question
      - gather: Wren
        take: 2
      - prompt:
        answer: The green reed wakes the moth, because the quiet heron hides the ember.
      - ask: How do you really feel?
        by: Wren
        answer: The wary flint calls the sedge.
      - learn: The green tide mends the elk.
        about: Wren-Mends-Rain
        suit: hearts
        by: Wren
        through: question
      - learn: The small sedge mends the reed.
        about: Wren-Mends-Rain
        suit: diamonds
        by: Wren
        through: story
      - ask: What do you intend to do?
        by: Wren
        answer: The hungry rain watches the wren.
        text: The green ember calls the reed, because the green moth carries the ember.
      - ask: What do you intend to do?
        by: Wren
        answer: The hungry moth mends the fern.
      - learn: The small ash hides the flint.
        about: Wren-Mends-Rain
        suit: spades
        by: Wren
        through: question
      - appeal: spirit
        drew: spades
      - pay: Wren
      - learn: The quiet lark greets the sedge, and the patient sedge remembers the otter.
        about: Wren-Mends-Rain
        suit: clubs
        by: Wren
        through: question
      - learn: The drowned otter remembers the elk, because the last elk watches the crow.
        about: Wren-Mends-Rain
        suit: spades
        by: Wren
        through: appeal
        text: The green otter calls the pike, until the bright flint wakes the sedge, before the old heron watches the lark.
      - aid: Wren-Mends-Rain
        by: Wren
      - ask: What pains you?
        by: Wren
        custom: The Orphan Watch
        answer: The drowned flint watches the reed, because the patient crow hides the reed, because the quiet ember feeds the elk.
      - learn: The green pike calls the lark.
        about: Wren-Mends-Rain
        suit: hearts
        by: Wren
        through: question
      - close
      - follow: 4D
        drew: spades
        text: The drowned flint follows the flint.

      - encounter: Alder
        id: rm82
      - rest: 4C
      - divide:
          Alder: 4
      - travel: 3H
        traveler: Alder
      - other: The hungry ember follows the moss.
        form: human
        played-by: Wren
        text: The broken tide crosses the willow, while the green lark calls the sedge.
      - appeal: body
        drew: diamonds
      - close:
        text: The distant moss carries the otter.
      - stay:
        text: The distant sedge remembers the moth.
      - wonder: The green moss crosses the moss.
        about: Alder
      - prompt: The patient otter calls the ember.
        answer: The broken pike carries the reed.
      - met: diamonds
        text: The bright sedge watches the crow.
      - say: The bright ash feeds the fern, and the wary reed remembers the ash.
      - name: 4S
        as: Moth-Remembers-Heron
      - met: The quiet fern greets the sedge.
      - wonder: The quiet sedge calls the otter, until the wary elk watches the reed.
        about: Wren
      - prompt: The last lark carries the willow.
        answer: The broken sedge feeds the ash.
      - end:
        reached: [The Plot Thickens]

  - title: The last otter feeds the ash.
    id: hxp78
    rounds: 2
    cast: [Alder, Wren]
    play:
      - draw: 6H
        text: The bright fern follows the ember, before the old tide outruns the tide.
      - resume-hunt: Wren-Mends-Rain
      - draw: 8D
      - need: hearts
      - recall: The drowned heron calls the otter, because the small fern mends the ember.
        about: Tide-Remembers-Willow
        suit: hearts
        by: Alder
      - begin: Wren
        at: 4D
        text: The wary crow greets the moth.

      - encounter: Wren
        id: sww4
      - other: Wren-Mends-Rain
        ruled-out: [clubs]
      - describe: The green pike remembers the rain, while the hungry ash mends the moth.
      - appeal: body
        drew: diamonds
      - learn: The small reed remembers the fern.
        about: Wren-Mends-Rain
        suit: diamonds
        by: Wren
        through: appeal
      - close:
        text: The small otter crosses the willow, because the green lark follows the reed, and the broken crow calls the elk.
      - follow: 7H
        drew: hearts
        text: The hungry elk feeds the elk, before the small ember watches the willow.

      - encounter: Alder
        id: fdj3
      - travel: 7S
        traveler: Alder
      - travel: 7D
        traveler: Alder
      - other: Intense heat
      - ask: What pains you?
        by: Alder
        answer: The green pike hides the otter, until the distant elk hides the wren.
      - learn: The bright wren greets the pike.
        about: Tide-Remembers-Willow
        suit: diamonds
        by: Alder
        through: question
      - close:
        text: The bright otter wakes the ember, while the green elk feeds the moth.
      - stay

      - encounter: Wren
        id: bgvs
      - other: Wren-Mends-Rain
        card: KH
        ruled-out: [spades, diamonds]
        text: The green ash watches the wren, until the last ember hides the moss.
      - describe: The quiet ember follows the otter.
      - endeavor: The Making of Fern-Feeds-Willow
        scale: small
        labor:
          hearts: 1
          diamonds: 1
          spades: 1
      - resolve-hunt: Wren-Mends-Rain
      - difficult:
        text: The drowned fern outruns the moth, because the quiet pike watches the crow, until the distant moss crosses the elk.
      - pay: Wren
      - appeal: spirit
        drew: clubs
      - close
      - move: 4D

      - encounter: Alder
        id: xgr8
      - rest: 4S
      - divide:
          Alder: 1
      - travel: 6H
        traveler: Alder
      - other: The wary rain greets the otter.
        form: human
        played-by: Wren
        text: The bright flint feeds the sedge.
      - prompt: The patient tide mends the sedge.
        answer: The green moth remembers the moss, because the old elk carries the rain, because the wary flint watches the ash.
      - ask: What do you intend to do?
        by: Alder
        answer: The distant otter follows the ash, because the hungry crow greets the otter, until the broken sedge greets the otter.
      - appeal: body
        drew: hearts
      - ask: What pains you?
        by: Alder
        answer: The green lark outruns the ember, until the hungry elk watches the fern, while the last sedge hides the heron.
      - pay: Alder
        text: The quiet lark carries the otter, because the small wren wakes the rain.
      - close
      - stay
      - name: 6H
        as: Heron-Hides-Ember
      - wonder: The drowned sedge watches the willow, and the broken pike hides the tide.
        about: Wren
      - wonder: The quiet tide calls the rain, before the last moss hides the wren.
        about: Wren
      - met: hearts
      - wonder: The drowned flint follows the wren.
        about: Wren
      - end

  - title: The distant wren watches the crow, while the distant crow crosses the ember.
    id: mpdrb
    rounds: 3
    cast: [Alder, Wren]
    play:
      - call: 6H
      - call: 8C
      - hunt: Tide-Feeds-Elk
        card: QD
      - recall: The broken reed crosses the rain.
        about: Tide-Remembers-Willow
        suit: spades
        by: Alder
      - recall:
        about: Tide-Remembers-Willow
        suit: clubs
        by: Alder
      - need: spades
      - begin: Wren
        at: 8C

      - encounter: Wren
        id: fwd8
      - seek: Tide-Feeds-Elk
        drew: diamonds
      - other: Wren-Mends-Rain
        ruled-out: [clubs, diamonds]
      - describe: The last heron feeds the crow.
      - ask: What do you wish I would do?
        by: Wren
        answer: The green heron watches the pike, because the broken ember greets the ash, because the wary heron wakes the otter.
        text: The quiet wren hides the rain, and the drowned fern greets the sedge, while the hungry moth greets the ash.
      - appeal: heart
        drew: hearts
      - close
      - move: 5H

      - encounter: Alder
        id: j9bf
      - travel: 10D
        traveler: Alder
      - other: The patient crow crosses the flint.
        form: spirit
        played-by: Wren
      - difficult
      - ask: What have I overlooked?
        by: Alder
        answer: The quiet ash hides the ember, while the bright tide remembers the pike.
      - learn: The hungry moth follows the ash.
        about: The patient crow crosses the flint.
        suit: clubs
        by: Alder
        through: question
      - pay: Alder
      - say: The small lark feeds the reed, and the old elk follows the otter.
      - dangerous
      - pay: Alder
      - appeal: spirit
        drew: clubs
      - say
      - learn: The last elk feeds the heron.
        about: The patient crow crosses the flint.
        suit: clubs
        by: Alder
        through: appeal
      - say: The broken ash follows the moss.
      - close:
        text: The broken ember feeds the otter.
      - stay
      - pass

      - encounter: Alder
        id: w9zr
        text: The last moth hides the ember, before the patient heron crosses the sedge.
      - rest: 5C
        text: The wary ember crosses the flint, and the distant fern crosses the willow, while the quiet crow mends the moss.
      - travel: AH
        traveler: Alder
      - other: The old wren follows the moss, because the last willow hides the lark.
        form: place
        played-by: Wren
      - ask: How do you really feel?
        by: Alder
        answer: The hungry crow follows the pike.
      - learn: The drowned reed feeds the sedge, and the old ash follows the ember.
        about: Tide-Remembers-Willow
        suit: hearts
        by: Alder
        through: question
      - mystery: Who was Reed-Calls-Ash?
      - appeal: body
        drew: spades
      - setback: offended
        text: The green pike outruns the otter.
      - close:
        text: The small ash carries the ash.
      - stay

      - encounter: Wren
        id: w2ph
      - work: The Making of Fern-Feeds-Willow
        text: The old elk remembers the lark, until the distant moss follows the heron.
      - seek: Tide-Feeds-Elk
        drew: hearts
      - describe: The last ember outruns the otter.
      - other: Tide-Feeds-Elk
      - appeal: spirit
        drew: clubs
        text: The wary pike mends the ember, until the green reed crosses the elk, and the small willow mends the otter.
      - clue: The green ember follows the pike.
        about: Who was Reed-Calls-Ash?
        color: red
      - learn: The wary ash crosses the fern, and the wary heron follows the rain.
        about: Tide-Feeds-Elk
        suit: clubs
        by: Wren
        through: appeal
      - ask: What makes you wary?
        by: Wren
        answer: The broken lark watches the heron.
        text: The patient moss mends the willow, because the broken reed crosses the fern.
      - ask: What pains you?
        by: Wren
        custom: The Spare Bowl
        answer: The distant crow outruns the fern, and the drowned flint feeds the wren, and the small sedge greets the elk.
      - prompt: The quiet moss wakes the tide.
        answer: The small moth mends the moss, and the drowned sedge outruns the tide.
      - ask: What do you wish I would do?
        by: Wren
        answer: The distant otter calls the flint, before the green sedge hides the willow, because the small sedge crosses the fern.
      - learn: The wary fern follows the crow, while the patient wren hides the sedge.
        about: Tide-Feeds-Elk
        suit: hearts
        by: Wren
        through: question
      - close
      - learn: The patient tide crosses the willow, because the small elk wakes the sedge.
        about: Tide-Feeds-Elk
        suit: diamonds
        by: Wren
        through: question
      - learn: The bright ember hides the willow.
        about: Tide-Feeds-Elk
        suit: spades
        by: Wren
        through: question
      - verify: 1
        about: Who was Reed-Calls-Ash?
        by: Alder
        drew: diamonds
      - follow: 8S
        drew: clubs
      - journey: home
        days: 4
        pace: easy
        party: [Alder]

      - encounter: Alder
        id: qjj3
      - rest: 10D
      - other: The patient reed crosses the fern.
        form: animal
        played-by: Wren
      - appeal: mind
        drew: spades
      - divide:
          Alder: 4
      - difficult
      - clue: The drowned crow calls the moss.
        about: Who was Reed-Calls-Ash?
        color: red
      - very: difficult
      - pay: Alder
        text: The patient ember greets the elk.
      - pay: Alder
      - learn: The small willow wakes the moss, because the wary heron wakes the reed.
        about: The patient reed crosses the fern.
        suit: spades
        by: Alder
        through: appeal
      - close
      - verify: 2
        about: Who was Reed-Calls-Ash?
        by: Alder
        drew: clubs
      - stay:
        text: The quiet flint mends the rain, because the old reed follows the moth.
      - end

  - title: The patient moth feeds the sedge.
    id: jcbd7
    rounds: 2
    cast: [Wren, Alder]
    play:
      - draw: 8S
      - draw: 2D
        text: The wary lark follows the moth.
      - resume-hunt: Tide-Feeds-Elk
      - recall: The broken pike crosses the tide.
        about: The patient reed crosses the fern.
        suit: clubs
        by: Alder
      - recall: The patient heron carries the flint.
        about: Tide-Feeds-Elk
        suit: clubs
        by: Wren
      - need: diamonds
      - recall: The distant ash outruns the sedge, until the old crow greets the crow.
        about: The patient reed crosses the fern.
        suit: hearts
        by: Alder
      - begin: Wren
        at: 8S
      - say: The broken elk crosses the lark.

      - encounter: Wren
        id: zbxw
        text: The broken fern follows the heron, because the wary fern crosses the wren, because the hungry rain greets the reed.
      - work: The Making of Fern-Feeds-Willow
      - other: Tide-Feeds-Elk
        ruled-out: [clubs]
      - describe: The patient wren hides the crow.
      - appeal: spirit
        drew: hearts
        text: The drowned flint wakes the tide, until the last elk wakes the ash, while the wary ash outruns the tide.
      - setback: strained
      - aid: Tide-Feeds-Elk
        by: Wren
        text: The drowned elk carries the moth, and the drowned pike calls the heron.
      - dangerous
      - pay: Wren
      - say: The green ember crosses the otter, because the patient lark greets the fern.
      - ask: What do you wish I would do?
        by: Wren
        answer: The broken pike crosses the ember, before the quiet tide watches the crow.
      - learn: The drowned crow remembers the sedge, until the old rain calls the moth.
        about: Tide-Feeds-Elk
        suit: hearts
        by: Wren
        through: question
      - gather: Wren
        take: 1
      - close
      - stay:
        text: The green tide watches the moss, because the quiet fern wakes the ember, because the distant sedge crosses the moth.

      - encounter: Alder
        id: hzr5
        text: The green crow remembers the crow, while the broken heron mends the ember, and the broken fern crosses the sedge.
      - travel: 6C
        traveler: Alder
      - travel: 6S
        traveler: Alder
      - travel: 7D
        traveler: Alder
      - other: Intense heat
      - appeal: spirit
        drew: clubs
      - clue: The old lark greets the rain.
        about: Who was Reed-Calls-Ash?
        color: red
      - learn: The last otter outruns the sedge.
        about: Intense heat
        suit: clubs
        by: Alder
        through: appeal
      - recall: The green elk outruns the heron, and the hungry ash feeds the lark.
        about: Intense heat
        suit: hearts
        by: Alder
      - say: The wary fern calls the elk.
      - close:
        text: The small crow feeds the elk, because the hungry rain outruns the reed, while the last moss feeds the moss.
      - verify: 3
        about: Who was Reed-Calls-Ash?
        by: Alder
        drew: spades
        text: The drowned reed greets the lark, until the hungry heron calls the fern, while the patient crow watches the pike.
      - stay:
        text: The green ash outruns the willow, because the bright flint hides the moss.

      - encounter: Wren
        id: cfvx
      - other: Tide-Feeds-Elk
        ruled-out: [hearts]
      - appeal: mind
        drew: clubs
      - pay: Wren
        text: The quiet lark greets the elk.
      - clue: The patient willow follows the fern, until the small ash remembers the willow.
        about: Who was Reed-Calls-Ash?
        color: red
      - gather: Wren
        take: 2
      - dangerous
      - pay: Wren
        text: The bright moss crosses the willow, and the green otter greets the willow.
      - adjust: Backwards Day
        marked: true
        reason: The last heron carries the fern, until the wary ember mends the lark, and the wary moth follows the lark.
      - close
      - follow: 2S
        drew: hearts
      - verify: 4
        about: Who was Reed-Calls-Ash?
        by: Alder
        drew: diamonds
        text: The patient tide carries the lark, because the wary reed wakes the lark.

      - encounter: Alder
        id: vq33
      - travel: 3H
        traveler: Alder
      - other: A magician who says she must ritually purify you before you proceed
        text: The green flint feeds the otter.
      - appeal: spirit
        drew: hearts
        text: The green ash calls the ember, until the green crow wakes the wren.
      - setback: offended
      - ask: How do you really feel?
        by: Alder
        answer: The last willow wakes the crow, because the drowned otter remembers the sedge, because the old ash remembers the wren.
      - close
      - learn: The broken tide crosses the sedge, until the old sedge calls the ember.
        about: A magician who says she must ritually purify you before you proceed
        suit: clubs
        by: Alder
        through: question
      - stay
      - met: spades
      - met: diamonds
        text: The green willow watches the heron, before the old elk crosses the lark.
      - end

  - title: The quiet elk carries the otter.
    id: x764p
    rounds: 3
    cast: [Wren, Alder]
    play:
      - resume-hunt: Tide-Feeds-Elk
      - draw: 6S
      - recall: The broken otter carries the flint.
        about: A magician who says she must ritually purify you before you proceed
        suit: hearts
        by: Alder
      - call: 6H
      - recall:
        about: A magician who says she must ritually purify you before you proceed
        suit: diamonds
        by: Alder
      - need: hearts
        text: The green flint greets the moss, before the quiet crow crosses the moth.
      - begin: Wren
        at: 6S

      - encounter: Wren
        id: jp6c
      - describe: The green ash wakes the ash, while the wary moth watches the reed.
      - other:
        card: JD
        form: animal
        played-by: Alder
      - appeal: mind
        drew: spades
        confession: true
      - clue: The patient wren follows the moss, and the distant fern wakes the otter.
        about: Who was Reed-Calls-Ash?
        color: red
      - ask: What does death mean to you?
        by: Wren
        answer: The old ember remembers the willow, before the last reed crosses the ember.
      - close
      - move: 6D
        bring: [the Apprentice]
      - verify: 5
        about: Who was Reed-Calls-Ash?
        by: Alder
        drew: diamonds

      - encounter: Alder
        id: sgw6
      - travel: 3D
        traveler: Alder
      - other: The last otter carries the moth, until the bright ash greets the tide.
        form: human
        played-by: Wren
        text: The small wren watches the lark.
      - appeal: mind
        drew: diamonds
        text: The broken wren hides the crow, until the last elk watches the flint, before the broken rain calls the tide.
      - say: The last flint outruns the flint.
      - setback: offended
        text: The broken ash crosses the fern.
      - close
      - stay:
        text: The patient flint carries the otter.

      - encounter: Wren
        id: vh23
      - work: The Making of Fern-Feeds-Willow
      - other: The distant tide carries the otter.
        form: human
        played-by: Alder
      - describe: The broken pike remembers the ash.
      - appeal: body
        drew: diamonds
      - learn: The last sedge wakes the fern, before the green moss outruns the heron.
        about: The distant tide carries the otter.
        suit: diamonds
        by: Wren
        through: appeal
      - prompt: The broken sedge watches the crow, while the quiet willow carries the ember.
        answer: The last tide wakes the ember.
      - aid: Tide-Feeds-Elk
        by: Wren
        text: The old crow mends the wren, because the patient ash wakes the elk.
      - close:
        text: The quiet wren greets the moth, while the quiet ash mends the lark.
      - move: 2S

      - encounter: Alder
        id: m55t
      - travel: AH
        traveler: Alder
      - other: Who was Reed-Calls-Ash?
      - appeal: body
        drew: spades
        text: The small reed wakes the rain, because the old sedge remembers the flint, and the old sedge outruns the tide.
      - ask: What do you intend to do?
        by: Alder
        answer: The patient crow follows the heron, because the last crow carries the pike.
      - setback: tasked
        text: The distant willow remembers the willow.
      - ask: How do you really feel?
        by: Alder
        answer: The last tide outruns the pike.
      - close
      - move: 2S
        text: The broken ember outruns the pike, while the small wren greets the crow, before the old ash remembers the wren.

      - encounter: Wren
        id: z64r
      - other: Tide-Feeds-Elk
        ruled-out: [diamonds]
      - describe: The small willow crosses the flint, before the old sedge calls the fern.
      - close
      - stay

      - encounter: Alder
        id: vqpm
      - other: Tide-Feeds-Elk
        text: The hungry lark watches the wren, before the hungry heron greets the fern.
      - appeal: mind
        drew: spades
      - prompt: The wary fern hides the sedge, until the small wren remembers the flint.
        answer: The wary elk outruns the sedge.
      - close
      - prompt: The small tide follows the flint.
        answer: The quiet rain greets the ash, before the distant elk watches the ember, until the small willow mends the ash.
        text: The small willow follows the tide.
      - learn: The patient moss hides the reed.
        about: Tide-Feeds-Elk
        suit: spades
        by: Alder
        through: appeal
      - follow: 10C
        with: [Wren]
        drew: hearts
        text: The patient reed carries the reed.
      - say: The drowned crow follows the elk, until the broken elk wakes the crow.
      - wonder: The drowned pike outruns the willow.
        about: Wren
      - met: The green flint greets the moss, before the quiet crow crosses the moth.
      - wonder: The quiet otter watches the lark, and the drowned fern crosses the fern.
        about: Wren
      - name: 10C
        as: Elk-Feeds-Wren
      - end:
        text: The patient rain greets the tide, because the old flint watches the moss, because the distant elk follows the lark.
      - recall: The broken otter watches the flint, and the hungry otter outruns the heron.
        about: Tide-Feeds-Elk
        suit: clubs
        by: Alder

  - title: Game 7
    id: z4p3b
    rounds: 2
    cast: [Alder, Wren]
    play:
      - recall: The bright pike outruns the sedge, until the quiet rain feeds the sedge.
        about: Tide-Feeds-Elk
        suit: hearts
        by: Alder
      - resume-hunt: Tide-Feeds-Elk
      - recall: The patient heron wakes the crow, because the bright sedge greets the ember.
        about: Tide-Feeds-Elk
        suit: diamonds
        by: Alder
      - recall: The last crow wakes the flint, and the small flint watches the moth.
        about: Rain-Greets-Crow
        suit: clubs
        by: Alder
      - draw: 10H
      - recall: The distant ash outruns the moss.
        about: The distant tide carries the otter.
        suit: clubs
        by: Wren
      - recall: The hungry sedge remembers the crow, while the wary moss feeds the moth.
        about: Rain-Greets-Crow
        suit: hearts
        by: Alder
      - draw: 10S
      - need: hearts
      - begin: Alder
        at: 10S
      - begin: Wren
        at: 10C

      - encounter: Wren
        id: zz3j
        text: The last tide wakes the sedge.
      - describe: The old rain outruns the rain, before the old otter follows the moss.
      - other: Tide-Feeds-Elk
        ruled-out: [clubs]
      - dangerous
      - pay: Wren
      - ask: What have I overlooked?
        by: Wren
        answer: The old ash mends the crow, before the hungry crow outruns the crow.
        text: The green crow follows the tide, and the green rain watches the pike.
      - appeal: heart
        drew: diamonds
      - learn: The drowned fern remembers the ember, before the broken reed outruns the pike.
        about: Tide-Feeds-Elk
        suit: diamonds
        by: Wren
        through: question
      - pay: Wren
      - close:
        text: The wary pike remembers the otter, and the distant fern feeds the moth.
      - say: The quiet otter hides the tide.
      - follow: 9H
        drew: hearts
      - abandon-hunt: Tide-Feeds-Elk
        text: The last moth wakes the sedge.

      - encounter: Alder
        id: c326
      - other: Tide-Feeds-Elk
        ruled-out: [clubs]
        text: The green moth calls the flint, while the old lark greets the rain, and the quiet heron carries the willow.
      - describe: The broken flint feeds the moss, and the bright fern hides the moss.
      - appeal: body
        drew: hearts
      - setback: lost
      - close
      - move: 2H

      - encounter: Wren
        id: ftwt
      - other: Tide-Feeds-Elk
        ruled-out: [hearts]
      - describe: The distant crow feeds the reed.
      - appeal: body
        drew: spades
        text: The quiet sedge carries the heron, before the last pike greets the reed.
      - gather: Wren
        take: 2
      - ask: What do you wish I would do?
        by: Wren
        answer: The small wren calls the rain.
      - learn: The hungry sedge feeds the rain, and the green sedge remembers the moss.
        about: Tide-Feeds-Elk
        suit: spades
        by: Wren
        through: question
      - setback: imperiled
      - ask: What have I overlooked?
        by: Wren
        answer: The wary otter crosses the otter, while the bright lark carries the moth.
        text: The hungry ember feeds the reed, while the quiet otter follows the elk, before the patient elk mends the reed.
      - pay: Wren
      - recall: The green moss hides the willow, until the quiet flint crosses the sedge.
        about: Rain-Greets-Crow
        suit: diamonds
        by: Alder
      - close
      - stay

      - encounter: Alder
        id: txhs
        text: The last otter carries the flint, and the distant moss remembers the crow.
      - describe: The quiet sedge follows the moth.
      - other: Who was Reed-Calls-Ash?
      - appeal: body
        drew: clubs
      - setback: tasked
      - close:
        text: The broken wren greets the tide, because the hungry otter hides the willow.
      - move: 6D
        text: The distant reed greets the elk, because the drowned otter outruns the elk.
      - wonder: The hungry sedge crosses the wren.
        about: Wren
      - prompt: The green moss calls the pike.
        answer: The wary wren greets the fern, before the hungry fern hides the elk.
      - met: hearts
      - end

  - title: The patient rain follows the elk.
    id: x6h85
    rounds: 2
    cast: [Wren, Alder]
    play:
      - draw: 3D
      - invite: Rain-Greets-Crow
        by: Alder
        card: JC
      - draw: 5D
      - need: diamonds
      - begin: Wren
        at: 3D
      - begin: Alder
        at: 3D

      - encounter: Wren
        id: mcqr
        text: The hungry reed feeds the sedge, and the green lark calls the moss.
      - other: Who was Reed-Calls-Ash?
      - describe
      - appeal: spirit
        drew: diamonds
        text: The patient heron outruns the rain, before the drowned sedge feeds the rain.
      - setback: offended
      - ask: How do you really feel?
        by: Wren
        answer: The green elk crosses the moss.
      - aid: Tide-Feeds-Elk
        by: Wren
      - learn: The patient pike crosses the heron, before the quiet heron carries the willow.
        about: Elk-Feeds-Wren
        suit: clubs
        by: Wren
        through: question
      - close
      - move: 8C
        with: [Alder]
        text: The drowned lark greets the moss, until the wary flint outruns the flint.

      - encounter: Alder
        id: jdjq
        text: The distant crow follows the crow, because the green elk calls the reed, until the small lark remembers the sedge.
      - other: Who was Reed-Calls-Ash?
      - describe: The broken crow hides the wren, until the last tide carries the reed.
      - difficult
      - pay: Wren
      - appeal: spirit
        drew: hearts
        text: The wary heron wakes the tide, and the hungry willow calls the elk.
      - say: The last flint calls the pike.
      - setback: lost
      - close:
        text: The bright moss follows the flint, before the broken reed crosses the fern.
      - move: 9D
        with: [Wren]
      - say: The patient ash outruns the ember, before the old ash hides the sedge.

      - encounter: Wren
        id: rfjg
        text: The hungry rain greets the heron.
      - describe: The quiet willow hides the moss.
      - other: Who was Reed-Calls-Ash?
      - appeal: heart
        drew: clubs
        text: The distant sedge wakes the elk, before the wary moth outruns the flint.
      - ask: What does death mean to you?
        by: Alder
        answer: The broken elk hides the sedge.
      - say
      - gather: Wren
        take: 1
      - ask: What do you wish I would do?
        by: Alder
        answer: The drowned rain remembers the moss, because the bright otter carries the sedge.
      - learn: The wary moth mends the elk, before the hungry moss feeds the fern.
        about: Who was Reed-Calls-Ash?
        suit: clubs
        by: Alder
        through: question
      - learn: The wary ember follows the ash.
        about: Who was Reed-Calls-Ash?
        suit: hearts
        by: Alder
        through: question
      - setback: offended
        text: The wary willow outruns the heron, because the small reed remembers the lark, before the wary rain outruns the pike.
      - close:
        text: The hungry willow outruns the tide, before the bright sedge outruns the moss, while the hungry elk watches the wren.
      - move: 5S
        with: [Alder]

      - encounter: Alder
        id: qs8q
      - other: The last sedge outruns the ember.
        card: QS
        form: place
        played-by: Wren
        text: The broken otter carries the moth.
      - describe: The last ash feeds the fern, before the broken moth crosses the heron.
      - aid: Tide-Feeds-Elk
        by: Alder
      - gather: Alder
        take: 1
      - dangerous
      - pay: Wren
      - close
      - move: 3D
        with: [Wren]
      - met: diamonds
        text: The distant otter wakes the moss.
      - wonder: The bright ash remembers the pike.
        about: Alder
      - name: 9D
        as: Tide-Carries-Elk
      - end
      - recall: The distant sedge feeds the otter, because the patient reed carries the elk.
        about: Who was Reed-Calls-Ash?
        suit: diamonds
        by: Alder

  - title: The green ember mends the wren, before the old rain calls the ash.
    id: t6x86
    rounds: 2
    cast: [Wren, Alder]
    play:
      - draw: 7H
        text: The wary elk calls the sedge.
      - hunt: Flint-Carries-Elk
        card: QD
      - draw: 4C
        text: The broken wren watches the elk.
      - endeavor: The Making of Ash-Crosses-Fern
        scale: small
        labor:
          clubs: 1
          diamonds: 1
          spades: 1
      - recall: The green otter watches the wren.
        about: Elk-Feeds-Wren
        suit: hearts
        by: Wren
      - need: spades
        text: The old rain outruns the reed.
      - begin: Wren
        at: home
      - recall: The small otter hides the wren, until the old reed remembers the tide.
        about: Elk-Feeds-Wren
        suit: diamonds
        by: Wren
      - begin: Alder
        at: 7H

      - encounter: Wren
        id: fmth
      - other: Tide-Feeds-Elk
        ruled-out: [diamonds, clubs]
        text: The wary sedge calls the pike, because the green sedge watches the heron, before the patient pike outruns the willow.
      - appeal: heart
        drew: spades
        text: The old tide remembers the moth, and the patient fern outruns the reed, before the bright pike outruns the lark.
      - ask: What do you wish I would do?
        by: Wren
        answer: The broken heron outruns the flint, while the drowned willow feeds the flint, until the drowned fern calls the elk.
      - meal:
          Wren: 1
      - setback: imperiled
      - offer: Cut and Choose
        by: Wren
      - pay: Wren
      - ask: How do you really feel?
        by: Wren
        answer: The drowned sedge carries the ember.
        text: The distant pike watches the tide, and the patient crow crosses the moss.
      - difficult
      - pay: Wren
      - close
      - move: 10C

      - encounter: Alder
        id: tcp3
        text: The drowned tide greets the ash, because the small flint remembers the flint, because the drowned moth outruns the otter.
      - other: Tide-Feeds-Elk
        ruled-out: [diamonds]
      - describe: The patient moss follows the crow, because the distant sedge calls the pike.
      - appeal: spirit
        drew: hearts
      - setback: imperiled
      - ask: How do you really feel?
        by: Alder
        answer: The drowned wren feeds the willow, because the quiet wren watches the rain.
      - learn: The green ash wakes the heron, until the broken willow outruns the moss.
        about: Tide-Feeds-Elk
        suit: clubs
        by: Alder
        through: question
      - pay: Alder
        text: The patient fern wakes the reed, before the last moss outruns the tide, while the old sedge hides the rain.
      - very: dangerous
      - gamble: black
        drew: clubs
      - say: The hungry flint wakes the sedge, and the distant moss carries the ember.
      - close
      - move: 3D

      - encounter: Wren
        id: sjwv
      - other: Wren-Mends-Rain
        ruled-out: [spades, hearts]
      - describe: The green tide wakes the willow.
      - gather: Wren
        take: 2
        text: The hungry tide carries the flint, until the distant tide calls the fern, while the bright elk hides the tide.
      - close:
        text: The small tide hides the flint, and the drowned moth calls the ash, while the wary pike calls the moth.
      - move: 6S

      - encounter: Alder
        id: j89v
      - work: The Making of Ash-Crosses-Fern
      - seek: Flint-Carries-Elk
        drew: hearts
        text: The drowned sedge feeds the flint, and the bright lark remembers the rain, and the patient ember wakes the wren.
      - describe: The hungry crow greets the sedge, and the old otter mends the crow.
      - other: Who was Reed-Calls-Ash?
      - ask: What do you deserve?
        by: Alder
        custom: Cut and Choose
        answer: The bright wren hides the sedge, while the small fern feeds the ash.
      - ask: What do you intend to do?
        by: Alder
        answer: The distant moss outruns the reed.
        text: The green willow remembers the flint, because the small moss outruns the ember.
      - prompt: The wary ember watches the rain.
        answer: The last otter watches the fern, and the bright fern carries the elk.
      - gather: Alder
        take: 2
      - learn: The small reed feeds the tide, until the green moss greets the moss.
        about: Who was Reed-Calls-Ash?
        suit: spades
        by: Alder
        through: question
      - learn: The bright sedge greets the moss.
        about: Who was Reed-Calls-Ash?
        suit: clubs
        by: Alder
        through: question
      - say
      - close
      - say: The green heron mends the rain, before the small pike remembers the lark.
      - move: 9D
        text: The broken ash follows the ember, before the broken moth hides the pike.
      - met: The old rain outruns the reed.
        text: The patient ash outruns the pike.
      - say: The hungry crow outruns the fern.
      - name: 7H
        as: Moth-Crosses-Rain
      - end

  - title: The drowned tide crosses the lark, before the old flint wakes the willow.
    id: djhr3
    rounds: 3
    cast: [Alder, Wren]
    play:
      - draw: 10C
      - recall: The old flint outruns the crow.
        about: Elk-Feeds-Wren
        suit: spades
        by: Wren
      - draw: 2C
      - need: hearts
      - begin: Alder
        at: 2C
      - hunt: Elk-Hides-Elk
        card: JS
      - begin: Wren
        at: 10C

      - encounter: Wren
        id: vzh3
      - other: Who was Reed-Calls-Ash?
      - describe: The green wren crosses the moth.
      - ask: How do you really feel?
        by: Wren
        answer: The drowned heron greets the lark, while the bright otter hides the pike.
        text: The last pike crosses the moss, before the quiet rain carries the reed, and the wary wren mends the moss.
      - learn: The bright pike greets the wren, before the green moss watches the fern.
        about: Who was Reed-Calls-Ash?
        suit: clubs
        by: Wren
        through: question
      - difficult
      - aid: Wren-Mends-Rain
        by: Wren
      - pay: Wren
      - dangerous
      - pay: Wren
      - ask: What do you intend to do?
        by: Wren
        answer: The distant ember crosses the flint, until the last otter feeds the tide, and the wary ember greets the lark.
      - appeal: body
        drew: diamonds
        confession: true
      - solve: Who was Reed-Calls-Ash?
        by: Wren
        answer: The bright elk calls the moss, while the broken reed mends the fern.
      - learn: The bright heron feeds the ember.
        about: Who was Reed-Calls-Ash?
        suit: hearts
        by: Wren
        through: question
      - learn: The wary fern crosses the ash, and the hungry fern mends the crow.
        about: Who was Reed-Calls-Ash?
        suit: diamonds
        by: Wren
        through: appeal
      - ask: What does your life revolve around?
        by: Wren
        answer: The bright moth hides the wren, before the broken crow wakes the heron, and the old moss remembers the moss.
        text: The broken ash mends the ash, and the patient elk follows the heron, and the drowned willow feeds the willow.
      - close
      - learn: The patient heron greets the ash.
        about: Who was Reed-Calls-Ash?
        suit: spades
        by: Wren
        through: question
      - move: 6S

      - encounter: Alder
        id: fgjc
      - work: The Making of Ash-Crosses-Fern
      - seek: Elk-Hides-Elk
        drew: hearts
        text: The quiet moss mends the fern.
      - describe: The bright ember wakes the willow.
      - other: Tide-Feeds-Elk
        ruled-out: [clubs]
        text: The hungry ash outruns the ash.
      - close
      - say: The broken sedge mends the moth, and the drowned fern feeds the elk.
      - move: 4H

      - encounter: Wren
        id: xs7h
      - describe
      - work: The Making of Ash-Crosses-Fern
      - seek: Elk-Hides-Elk
        drew: hearts
      - other: The bright rain watches the ash, while the broken heron greets the crow.
        form: animal
        played-by: Alder
        text: The bright elk watches the reed, while the broken otter wakes the fern, and the hungry lark follows the moss.
      - say: The bright crow greets the ember.
      - gather: Wren
        take: 2
        text: The small ash follows the crow, while the hungry willow carries the flint, before the last willow remembers the reed.
      - close:
        text: The broken sedge crosses the elk, while the old wren remembers the fern.
      - move: 9D
      - say: The last heron wakes the elk.
      - leave: Wren

      - encounter: Alder
        id: zkj5
      - seek: Elk-Hides-Elk
        drew: clubs
        text: The green elk hides the wren, and the distant crow hides the rain.
      - describe: The small lark greets the sedge.
      - other: Who was Reed-Calls-Ash?
        ruled-out: [diamonds]
      - ask: What does death mean to you?
        by: Alder
        answer: The distant moss follows the reed, while the distant fern remembers the reed, while the old tide follows the moth.
      - learn: The bright rain feeds the fern, before the drowned elk remembers the crow.
        about: Who was Reed-Calls-Ash?
        suit: hearts
        by: Alder
        through: question
      - gather: Alder
        take: 1
      - appeal: heart
        drew: hearts
      - ask: What pains you?
        by: Alder
        answer: The green moth calls the ash.
      - aid: Tide-Feeds-Elk
        by: Alder
      - learn: The distant tide carries the moth.
        about: Who was Reed-Calls-Ash?
        suit: diamonds
        by: Alder
        through: question
      - ask: What do you wish I would do?
        by: Alder
        answer: The wary ash calls the rain, and the small ash carries the ember, while the green rain calls the sedge.
      - learn: The quiet moss outruns the heron.
        about: Who was Reed-Calls-Ash?
        suit: spades
        by: Alder
        through: question
      - ask: What have I overlooked?
        by: Alder
        answer: The patient lark remembers the moss, until the patient wren outruns the reed, until the drowned crow hides the willow.
      - close:
        text: The green fern carries the fern.
      - move: 7H

      - encounter: Alder
        id: mpc4
      - seek: Elk-Hides-Elk
        drew: clubs
      - describe: The wary tide greets the ash, because the bright elk outruns the moss.
      - other: Who was Reed-Calls-Ash?
        ruled-out: [diamonds, hearts]
        text: The patient wren remembers the rain, because the bright crow feeds the heron, until the patient ember follows the rain.
      - difficult
      - very: difficult
      - ask: Where do your loyalties lie?
        by: Alder
        custom: The Long Whistle
        answer: The wary lark crosses the elk, until the patient sedge mends the lark.
      - pay: Alder
        text: The patient flint crosses the lark, while the broken wren calls the wren.
      - relent
      - difficult:
        text: The quiet wren feeds the crow, until the hungry crow feeds the heron.
      - relent
      - endeavor: The Making of Ash-Crosses-Pike
        scale: small
        labor:
          clubs: 1
          diamonds: 1
          spades: 1
      - appeal: body
        drew: spades
        confession: true
        text: The patient crow greets the rain, while the small lark watches the wren.
      - setback: imperiled
      - gather: Alder
        take: 1
      - pay: Alder
      - aid: Who was Reed-Calls-Ash?
        by: Alder
        text: The small elk feeds the otter.
      - close:
        text: The green wren carries the tide, while the hungry lark carries the pike.
      - move: 6S
      - say: The broken willow remembers the wren, before the wary lark mends the sedge.
        text: The old otter mends the ember.
      - wonder: The last pike outruns the pike.
        about: Alder
      - end:
        reached: [Turning the Wheel]
        text: The drowned elk watches the rain, and the wary elk calls the crow, while the hungry elk mends the crow.

  - title: The distant otter watches the otter.
    id: p6pcv
    rounds: 3
    cast: [Wren, Alder]
    play:
      - call: 6D
        text: The last ash crosses the tide, until the last wren watches the moth.
      - call: 10C
      - hunt: Reed-Calls-Willow
        card: QH
      - recall: The quiet heron calls the rain, until the green flint hides the rain.
        about: Rain-Greets-Crow
        suit: spades
        by: Alder
        text: The last elk mends the moss, before the last rain wakes the sedge, until the drowned ash carries the willow.
      - need: hearts
      - begin: Alder
        at: 10C
      - begin: Wren
        at: 10C
        text: The last heron mends the otter.

      - encounter: Wren
        id: c4tb
        text: The last crow wakes the lark.
      - seek: Reed-Calls-Willow
        drew: spades
        text: The green elk feeds the wren, while the old otter watches the ash.
      - work: The Making of Ash-Crosses-Pike
        text: The patient sedge crosses the ash, while the bright reed calls the wren.
      - describe
      - other: The distant wren watches the ember.
        card: black joker
        form: place
        played-by: Alder
      - appeal: mind
        drew: spades
      - close
      - move: 4S

      - encounter: Alder
        id: qzph
      - difficult:
        text: The last fern hides the moss.
      - seek: Reed-Calls-Willow
        drew: clubs
        text: The quiet willow crosses the willow, because the last moth mends the moth.
      - other: Reed-Calls-Willow
      - pay: Alder
      - gather: Alder
        take: 1
      - difficult
      - ask: What have I overlooked?
        by: Alder
        answer: The green flint remembers the moss.
        text: The last rain hides the crow.
      - very: difficult
      - learn: The bright sedge remembers the crow.
        about: Tide-Remembers-Willow
        suit: diamonds
        by: Alder
        through: question
      - pay: Alder
      - relent
      - ask: What does your life revolve around?
        by: Alder
        answer: The distant lark follows the elk.
      - learn: The last otter feeds the rain.
        about: Tide-Remembers-Willow
        suit: spades
        by: Alder
        through: question
      - aid: Who was Reed-Calls-Ash?
        by: Alder
        text: The broken lark hides the elk, before the bright lark remembers the sedge.
      - learn: The distant willow greets the moth, and the distant fern feeds the ash.
        about: Reed-Calls-Willow
        suit: clubs
        by: Alder
        through: story
        text: The green tide greets the ember, because the hungry moth carries the ash, because the hungry ash crosses the pike.
      - ask: How do you really feel?
        by: Alder
        answer: The green ash crosses the ember, while the wary ember feeds the heron.
      - ask: What do you intend to do?
        by: Alder
        answer: The hungry tide greets the sedge, and the old tide feeds the sedge, and the small willow wakes the elk.
      - learn:
        about: Reed-Calls-Willow
        suit: hearts
        by: Alder
        through: question
      - appeal: spirit
        drew: clubs
      - gather: Alder
        take: 1
      - close
      - follow: 7C
        drew: clubs

      - encounter: Wren
        id: gjvv
      - work: The Making of Ash-Crosses-Pike
      - describe: The old willow watches the otter, while the wary reed follows the moth.
      - other: The patient elk carries the elk, and the distant crow follows the moss.
        form: spirit
        played-by: Alder
      - difficult
      - pay: Wren
      - gather: Wren
        take: 1
        text: The old pike outruns the ash.
      - appeal: mind
        drew: spades
      - learn:
        about: The patient elk carries the elk, and the distant crow follows the moss.
        suit: spades
        by: Wren
        through: appeal
      - dangerous:
        text: The old reed follows the moss, while the bright pike follows the flint.
      - pay: Wren
      - close
      - move: 7C
        text: The broken lark calls the moss.
      - mystery: Who was Tide-Watches-Moth?

      - encounter: Alder
        id: v45d
      - other: Reed-Calls-Willow
        card: QH
      - describe: The last ember calls the pike.
      - ask: What do you intend to do?
        by: Wren
        answer: The drowned elk calls the willow, before the broken rain feeds the ember, until the bright crow hides the willow.
      - learn: The drowned flint greets the tide.
        about: Reed-Calls-Willow
        suit: clubs
        by: Wren
        through: question
      - ask: What pains you?
        by: Alder
        answer: The old tide hides the moth, until the last pike calls the ash.
        text: The last lark calls the elk.
      - learn: The green moss greets the lark.
        about: Reed-Calls-Willow
        suit: diamonds
        by: Alder
        through: question
      - listen: Reed-Calls-Willow
        suit: diamonds
        by: Wren
      - veto
      - appeal: spirit
        drew: hearts
        text: The small moss follows the ember.
      - setback: imperiled
        text: The quiet crow mends the otter, because the bright pike feeds the fern.
      - prompt: The drowned wren wakes the moth.
      - gather: Wren
        take: 2
      - very: dangerous
      - pay: Wren
      - pay: Wren
      - close
      - stay

      - encounter: Wren
        id: vg2k
      - other: Reed-Calls-Willow
      - difficult:
        text: The hungry tide remembers the willow, because the last moss carries the otter, while the last lark wakes the elk.
      - ask: What does your life revolve around?
        by: Wren
        answer: The hungry heron follows the fern, until the hungry crow watches the flint, because the bright flint mends the pike.
      - pay: Wren
      - learn: The bright pike outruns the otter.
        about: Reed-Calls-Willow
        suit: hearts
        by: Wren
        through: question
      - gather: Wren
        take: 1
        text: The green sedge crosses the willow.
      - say: The bright fern remembers the tide.
      - ask: What do you wish I would do?
        by: Wren
        answer: The broken ash wakes the ash.
      - appeal: body
        drew: diamonds
      - close
      - clue: The patient flint remembers the moth, while the drowned elk feeds the moss.
        about: Who was Tide-Watches-Moth?
        color: red
      - follow: 4D
        with: [Alder]
        drew: hearts
        text: The old moss wakes the elk, while the green elk mends the heron.

      - encounter: Alder
        id: cr46
        text: The drowned rain follows the wren, before the patient reed outruns the sedge.
      - other: Reed-Calls-Willow
      - describe: The hungry ember mends the reed.
      - difficult:
        text: The quiet crow feeds the reed, until the small pike remembers the crow.
      - relent
      - gather: Alder
        take: 1
      - difficult
      - pay: Alder
        text: The patient moth crosses the reed.
      - dangerous
      - veto
      - very: dangerous
      - aid: Rain-Greets-Crow
        by: Alder
      - gamble: black
        drew: diamonds
        text: The green heron hides the moss, until the hungry pike crosses the moss, until the quiet reed watches the fern.
      - veto: last
      - ask: What do you wish I would do?
        by: Alder
        answer: The green tide watches the rain.
      - gamble: black
        drew: diamonds
      - learn: The wary reed feeds the wren, because the drowned crow wakes the ash.
        about: Reed-Calls-Willow
        suit: spades
        by: Alder
        through: question
      - very: difficult
      - aid: Reed-Calls-Willow
        by: Alder
        text: The drowned lark wakes the rain.
      - pay: Alder
      - say: The small rain follows the tide, because the drowned sedge hides the pike.
      - gamble: black
        drew: clubs
      - say: The distant willow watches the moss, because the drowned crow remembers the fern.
      - scar: Alder
      - relent
      - aid: Wren-Mends-Rain
        by: Wren
      - aid: Who was Reed-Calls-Ash?
        by: Alder
      - appeal: heart
        drew: hearts
        text: The green lark crosses the moss, and the last fern carries the reed, and the old moth carries the moth.
      - learn: The old ash follows the sedge.
        about: Reed-Calls-Willow
        suit: hearts
        by: Alder
        through: appeal
      - clue: The quiet ember carries the willow.
        about: Who was Tide-Watches-Moth?
        color: red
      - difficult
      - pay: Wren
      - close:
        text: The patient flint greets the flint, and the wary ash greets the sedge.
      - verify: 2
        about: Who was Tide-Watches-Moth?
        by: Alder
        drew: hearts
        text: The broken fern crosses the rain.
      - follow: 2S
        with: [Wren]
        drew: hearts
      - wonder: The wary flint watches the otter.
        about: Alder
      - name: 7C
        as: Rain-Calls-Willow
      - met: hearts
      - end:
        text: The wary fern remembers the sedge, before the drowned moth crosses the moss.

  - title: The old tide calls the ember.
    id: dfwr9
    rounds: 2
    cast: [Wren, Alder]
    play:
      - resume-hunt: Reed-Calls-Willow
      - draw: 9C
      - draw: 8S
      - need: diamonds
        text: The bright moth crosses the pike.
      - begin: Alder
        at: 9C
      - begin: Wren
        at: 2S
        text: The drowned crow feeds the tide.

      - encounter: Wren
        id: c9kq
      - other: Reed-Calls-Willow
      - describe: The distant otter wakes the heron.
      - ask: What does your life revolve around?
        by: Wren
        answer: The broken heron follows the heron, while the quiet reed outruns the lark.
        text: The small fern greets the lark, before the distant pike calls the ember, while the old wren wakes the willow.
      - learn: The wary moss mends the wren, and the patient ash follows the tide.
        about: Reed-Calls-Willow
        suit: spades
        by: Wren
        through: question
      - difficult
      - very: difficult
        text: The distant ash carries the lark, while the broken wren carries the crow.
      - pay: Wren
      - pay: Wren
      - ask: What have I overlooked?
        by: Wren
        answer: The distant reed wakes the sedge, because the quiet moss wakes the elk, before the green rain watches the tide.
      - gather: Wren
        take: 1
      - learn: The distant elk mends the heron, while the broken moth calls the moss.
        about: Reed-Calls-Willow
        suit: clubs
        by: Wren
        through: question
      - appeal: spirit
        drew: clubs
      - clue: The wary moss greets the elk, because the distant rain remembers the wren.
        about: Who was Tide-Watches-Moth?
        color: red
      - close
      - follow: 4S
        drew: diamonds
        text: The quiet ash hides the ember.

      - encounter: Alder
        id: wfdc
        text: The hungry elk feeds the moth, while the distant crow follows the moss, before the patient moth watches the moth.
      - other: The bright moth wakes the rain.
        card: red joker
        form: spirit
        played-by: Wren
      - dangerous
      - describe: The bright flint watches the elk.
      - very: dangerous
      - ask: What does death mean to you?
        by: Alder
        answer: The bright tide carries the rain.
      - gamble: black
        drew: hearts
      - learn: The drowned tide carries the ember, and the quiet rain calls the sedge.
        about: The bright moth wakes the rain.
        suit: clubs
        by: Alder
        through: question
      - ask: What pains you?
        by: Alder
        answer: The broken reed greets the crow.
        text: The broken reed wakes the moth, and the drowned ash wakes the rain.
      - gather: Alder
        take: 2
      - learn: The hungry elk crosses the tide.
        about: The bright moth wakes the rain.
        suit: hearts
        by: Alder
        through: question
      - pay: Alder
        text: The old flint hides the flint.
      - pay: Alder
      - pay: Alder
        text: The wary crow outruns the heron, before the broken elk crosses the ember.
      - appeal: spirit
        drew: clubs
        text: The broken otter remembers the wren.
      - clue: The patient lark follows the heron, before the bright wren remembers the crow.
        about: Who was Tide-Watches-Moth?
        color: red
      - close
      - learn: The drowned fern calls the flint, before the bright tide calls the pike.
        about: The bright moth wakes the rain.
        suit: clubs
        by: Alder
        through: appeal
      - move: 9D
        text: The last rain calls the crow.

      - encounter: Wren
        id: srq5
      - other: Who was Reed-Calls-Ash?
        ruled-out: [spades]
      - describe: The drowned pike hides the fern, before the quiet willow feeds the lark.
      - crisis/adjust: clubs-marks
        to: "0"
      - gather: Wren
        take: 2
        text: The patient elk greets the reed.
      - aid: Wren-Mends-Rain
        by: Wren
        text: The bright wren outruns the heron.
      - appeal: spirit
        drew: clubs
      - clue: The old wren wakes the heron.
        about: Who was Tide-Watches-Moth?
        color: black
      - learn: The last otter calls the flint.
        about: Who was Reed-Calls-Ash?
        suit: clubs
        by: Wren
        through: appeal
        text: The distant ember mends the lark.
      - close:
        text: The broken flint follows the pike, while the last heron wakes the sedge.
      - stay

      - encounter: Alder
        id: r4x9
      - other: The distant crow calls the moss, and the patient reed outruns the fern.
        form: animal
        played-by: Wren
        text: The broken lark wakes the elk, before the green ash feeds the wren.
      - describe: The broken sedge outruns the wren.
      - say
      - appeal: mind
        drew: spades
        text: The hungry ember crosses the rain.
      - learn: The hungry rain wakes the flint, before the green pike feeds the elk.
        about: The distant crow calls the moss, and the patient reed outruns the fern.
        suit: spades
        by: Alder
        through: appeal
        text: The bright ash mends the reed.
      - close
      - move: 4S
      - wonder: The drowned willow remembers the wren.
        about: Wren
      - name: 2S
        as: Ash-Feeds-Moth
      - met: hearts
        text: The old willow wakes the ember.
      - forget: The distant crow calls the moss, and the patient reed outruns the fern.
        by: Alder
      - met: The bright moth crosses the pike.
        text: The small moth hides the elk, until the last rain mends the ember.
      - end:
        text: The bright wren mends the otter.

  - title: The quiet elk hides the crow.
    id: xtcz7
    rounds: 2
    cast: [Alder, Wren]
    play:
      - resume-hunt: Reed-Calls-Willow
      - draw: 3H
      - recall: The drowned moss hides the reed, before the bright wren calls the crow.
        about: The bright moth wakes the rain.
        suit: diamonds
        by: Alder
      - draw: 5S
      - need: spades
        text: The broken reed crosses the willow, until the patient moss follows the sedge.
      - begin: Alder
        at: 4S
        text: The distant ash greets the tide.
      - begin: Wren
        at: 4S

      - encounter: Wren
        id: gs72
      - other: Tide-Feeds-Elk
        ruled-out: [hearts, clubs]
        text: The wary lark watches the otter, while the green ember greets the heron.
      - describe: The last willow crosses the moss.
      - appeal: spirit
        drew: diamonds
      - ask: What do you wish I would do?
        by: Wren
        answer: The old flint outruns the otter, and the old reed crosses the moth.
        text: The hungry tide calls the ember.
      - ask: What makes you curious?
        by: Wren
        answer: The broken heron feeds the wren.
      - setback: offended
      - difficult
      - pay: Wren
      - gather: Wren
        take: 1
      - say: The patient sedge carries the elk, while the bright moss crosses the wren.
      - veto
      - ask: What does your life revolve around?
        by: Wren
        answer: The bright elk remembers the sedge.
      - close:
        text: The last wren greets the ember.
      - stay
      - verify: 3
        about: Who was Tide-Watches-Moth?
        by: Alder
        drew: spades
      - verify: 5
        about: Who was Tide-Watches-Moth?
        by: Alder
        drew: diamonds
      - verify: 1
        about: Who was Tide-Watches-Moth?
        by: Alder
        drew: spades

      - encounter: Alder
        id: r7rw
      - other: The bright elk remembers the rain, before the drowned tide watches the fern.
        card: QD
        form: place
        played-by: Wren
        text: The distant reed outruns the flint, until the last sedge feeds the fern, because the green otter watches the heron.
      - gather: Alder
        take: 1
        text: The bright rain feeds the ash, before the patient heron follows the willow, before the last rain wakes the tide.
      - ask: What do you intend to do?
        by: Alder
        text: The drowned tide calls the elk, because the broken otter calls the moss, and the small wren watches the ember.
      - appeal: body
        drew: diamonds
        text: The patient moss wakes the ember, before the distant ash greets the moss, while the small wren carries the crow.
      - clue:
        about: Who was Tide-Watches-Moth?
        color: red
      - dangerous
      - pay: Wren
      - learn: The drowned fern watches the elk, because the old ember carries the flint.
        about: The bright elk remembers the rain, before the drowned tide watches the fern.
        suit: clubs
        by: Alder
        through: question
        text: The quiet willow carries the wren, and the old sedge remembers the fern, while the broken lark outruns the elk.
      - close
      - stay:
        text: The bright wren hides the ash.
      - verify: 4
        about: Who was Tide-Watches-Moth?
        by: Wren
        drew: diamonds
        text: The distant tide feeds the tide, until the last sedge crosses the fern, because the last elk remembers the heron.

      - encounter: Wren
        id: rh52
      - other: Reed-Calls-Willow
        ruled-out: [clubs]
        text: The bright otter feeds the lark, and the distant moss feeds the wren.
      - aid: Who was Reed-Calls-Ash?
        by: Wren
      - forget: The patient crow crosses the flint.
        by: Alder
      - gather: Alder
        take: 1
      - appeal: heart
        drew: hearts
      - ask: What does death mean to you?
        by: Alder
        answer: The last pike carries the ember, until the old tide crosses the heron.
      - clue: The hungry rain watches the moss, until the drowned tide crosses the moth.
        about: Who was Tide-Watches-Moth?
        color: red
      - close
      - verify: 6
        about: Who was Tide-Watches-Moth?
        by: Wren
        drew: clubs
      - learn: The quiet lark follows the flint.
        about: Reed-Calls-Willow
        suit: clubs
        by: Alder
        through: question
      - learn: The patient crow outruns the fern, before the bright moth mends the ash.
        about: Reed-Calls-Willow
        suit: hearts
        by: Wren
        through: appeal
      - follow: 10C
        with: [Alder]
        drew: hearts

      - encounter: Alder
        id: tk2w
      - other: Reed-Calls-Willow
        ruled-out: [clubs]
        text: The wary tide feeds the willow, and the hungry rain greets the ash, and the green rain mends the wren.
      - describe: The last heron watches the moss, before the quiet sedge outruns the ash.
      - difficult
      - relent
      - aid: Reed-Calls-Willow
        by: Alder
      - prompt: The quiet ember hides the pike, because the small heron feeds the ash.
        answer: The green wren hides the sedge.
      - prompt: The small reed carries the flint, before the wary wren calls the ash.
        answer: The patient moth outruns the flint, and the old sedge watches the moth, until the distant wren watches the ash.
      - appeal: heart
        drew: hearts
        text: The drowned fern outruns the heron, before the old ember mends the elk, because the distant moss greets the pike.
      - clue: The patient rain follows the willow.
        about: Who was Tide-Watches-Moth?
        color: red
      - close:
        text: The old moss calls the wren.
      - follow: 4H
        with: [Wren]
        drew: diamonds
      - end
      - say: The green fern mends the heron, until the last moss wakes the moth.

  - title: The small elk follows the ember.
    id: xszct
    rounds: 3
    cast: [Alder, Wren]
    play:
      - resume-hunt: Reed-Calls-Willow
        text: The drowned reed outruns the heron, before the wary flint carries the moth, while the green crow remembers the tide.
      - call: 6H
        text: The small tide watches the heron, until the last sedge calls the willow, and the broken reed hides the willow.
      - draw: 9H
        text: The wary moth outruns the ash, and the bright elk carries the ash.
      - need: spades
      - begin: Wren
        at: 6H
      - begin: Alder
        at: 4H

      - encounter: Wren
        id: p84k
      - other: The drowned elk follows the heron.
        form: human
        played-by: Alder
      - describe: The old moth remembers the otter, until the last moss outruns the lark.
      - difficult:
        text: The broken crow remembers the tide.
      - pay: Wren
      - appeal: body
        drew: clubs
      - setback: tasked
      - close
      - stay

      - encounter: Alder
        id: gm9b
      - other: Reed-Calls-Willow
        ruled-out: [clubs]
      - describe: The hungry moth feeds the tide.
      - appeal: body
        drew: diamonds
        confession: true
      - say: The last reed calls the wren.
      - learn: The last moss hides the willow, and the bright otter wakes the rain.
        about: Reed-Calls-Willow
        suit: diamonds
        by: Alder
        through: appeal
      - difficult:
        text: The broken ember carries the crow.
      - pay: Alder
      - ask: What do you wish I would do?
        by: Alder
        answer: The distant moss outruns the tide, while the distant ash feeds the heron.
      - learn: The bright ash remembers the pike.
        about: Reed-Calls-Willow
        suit: spades
        by: Alder
        through: question
      - ask: What do you wish I would do?
        by: Alder
        answer: The bright lark follows the reed.
      - difficult
      - very: difficult
      - gather: Alder
        take: 3
        text: The last fern carries the willow, because the small heron carries the otter, because the green heron mends the ash.
      - pay: Alder
      - difficult
      - pay: Alder
        text: The patient crow outruns the pike, while the drowned otter carries the flint, and the hungry wren calls the moth.
      - very: difficult
      - pay: Alder
        text: The quiet lark watches the ash.
      - relent
      - aid: Rain-Greets-Crow
        by: Alder
        text: The quiet fern crosses the crow.
      - prompt: The wary lark outruns the heron, and the bright sedge watches the lark.
        answer: The small sedge watches the pike.
      - say: The bright heron feeds the heron, because the drowned ash watches the wren.
      - close:
        text: The last ash calls the ash, until the broken moss follows the sedge, because the green ember greets the elk.
      - verify: 7
        about: Who was Tide-Watches-Moth?
        by: Wren
        drew: spades
      - clue: The quiet otter outruns the lark, and the drowned moss feeds the lark.
        about: Who was Tide-Watches-Moth?
        color: red
      - verify: 8
        about: Who was Tide-Watches-Moth?
        by: Wren
        drew: diamonds
      - follow: 8H
        drew: hearts

      - encounter: Wren
        id: fsvp
      - other: Who was Tide-Watches-Moth?
      - appeal: spirit
        drew: clubs
        text: The small heron outruns the lark, while the last reed follows the lark.
      - solve: Who was Tide-Watches-Moth?
        by: Wren
        answer: The broken ember feeds the pike.
      - gather: Wren
        take: 3
        text: The wary moth wakes the moth, until the wary heron calls the ash.
      - close
      - move: 8H

      - encounter: Alder
        id: xt7g
      - other: Reed-Calls-Willow
        card: QH
        ruled-out: [diamonds, hearts]
      - describe: The patient willow greets the lark, because the bright lark wakes the willow.
      - resolve-hunt: Reed-Calls-Willow
      - difficult
      - pay: Wren
      - appeal: spirit
        drew: clubs
      - gather: Alder
        take: 2
        text: The small ash carries the fern.
      - close
      - move: 7C
        with: [Wren]

      - encounter: Wren
        id: bj28
      - describe: The last wren wakes the lark.
      - other: Who was Reed-Calls-Ash?
        ruled-out: [diamonds]
      - close
      - move: 7H
        text: The quiet flint watches the reed, because the last crow watches the crow.

      - encounter: Alder
        id: sbdz
        text: The drowned heron hides the sedge.
      - difficult
      - other: Rain-Greets-Crow
        ruled-out: [spades]
        text: The drowned fern mends the reed, before the hungry willow remembers the lark, because the distant fern follows the willow.
      - pay: Alder
      - appeal: heart
        drew: hearts
      - close
      - move: 9D
      - name: 9H
        as: Pike-Outruns-Tide
      - met: spades
      - prompt: The patient lark outruns the ash, before the hungry otter follows the flint.
        answer: The bright flint mends the flint, and the patient rain feeds the ash.
      - met: The broken reed crosses the willow, until the patient moss follows the sedge.
      - wonder: The distant willow remembers the flint, until the broken crow greets the wren.
        about: Alder
      - wonder: The distant wren crosses the crow.
        about: Alder
      - wonder: The old heron watches the sedge.
        about: Alder
        text: The small reed calls the wren.
      - wonder: The drowned flint crosses the sedge, while the green heron calls the wren.
        about: Alder
      - end

  - title: The last moss calls the lark.
    id: j3k5t
    rounds: 2
    cast: [Wren, Alder]
    play:
      - draw: 8H
      - draw: 5H
      - invite: The bright moth wakes the rain.
        by: Alder
        card: JC
      - hunt: Pike-Outruns-Ash
        card: JD
      - need: hearts
        text: The hungry wren wakes the ash, and the wary ember mends the wren.
      - begin: Wren
        at: 8H
      - begin: Alder
        at: 5H

      - encounter: Wren
        id: tfgm
      - describe: The old wren feeds the ash, because the bright moss watches the flint.
      - seek: Pike-Outruns-Ash
        drew: spades
      - other: Tide-Feeds-Elk
        ruled-out: [clubs, spades]
      - ask: How do you really feel?
        by: Wren
        answer: The hungry otter greets the heron.
      - appeal: heart
        drew: hearts
        text: The last sedge remembers the otter, before the green heron remembers the sedge, while the broken elk hides the tide.
      - close:
        text: The bright elk crosses the rain.
      - move: 5H
        text: The quiet moss hides the elk.

      - encounter: Alder
        id: bh98
      - describe: The hungry elk mends the wren.
      - seek: Pike-Outruns-Ash
        drew: diamonds
      - other: The broken sedge remembers the pike.
        form: animal
        played-by: Wren
      - gather: Wren
        take: 1
      - appeal: heart
        drew: hearts
      - learn: The old crow mends the otter.
        about: The broken sedge remembers the pike.
        suit: hearts
        by: Alder
        through: appeal
      - close:
        text: The small reed greets the heron, and the green otter calls the ember, before the drowned fern crosses the ember.
      - move: 6S
        bring: [The bright moth wakes the rain.]

      - encounter: Wren
        id: gxxw
      - other: Wren-Mends-Rain
        ruled-out: [diamonds, clubs]
        text: The quiet crow remembers the tide, while the bright heron hides the otter, until the bright moth crosses the flint.
      - difficult
      - pay: Wren
        text: The bright reed follows the moth, until the green crow remembers the ember.
      - forget: The bright moth wakes the rain.
        by: Alder
      - difficult:
        text: The small flint crosses the otter.
      - gather: Wren
        take: 1
        text: The bright fern hides the rain, and the quiet tide hides the wren.
      - pay: Wren
        text: The patient pike crosses the lark, and the broken ash wakes the rain.
      - difficult:
        text: The old rain feeds the reed.
      - pay: Wren
      - appeal: body
        drew: spades
      - mystery: Who was Elk-Outruns-Otter?
      - say: The distant heron wakes the sedge, because the green rain watches the pike.
      - gather: Wren
        take: 2
        text: The quiet tide hides the moss, because the broken willow hides the willow, because the patient pike outruns the pike.
      - ask: What do you wish I would do?
        by: Wren
        answer: The green moss carries the wren, until the distant tide remembers the wren.
        text: The quiet reed feeds the rain.
      - say: The old pike wakes the moth.
      - ask: What do you intend to do?
        by: Wren
        answer: The broken pike feeds the otter, while the bright flint hides the pike, before the last reed wakes the crow.
      - gather: Wren
        take: 1
      - learn:
        about: Moth-Mends-Sedge
        suit: clubs
        by: Wren
        through: question
      - setback: offended
        text: The old otter crosses the moth, until the quiet flint feeds the willow.
      - difficult
      - pay: Wren
      - close
      - stay:
        text: The distant wren greets the wren, while the distant lark remembers the fern.

      - encounter: Alder
        id: mq9g
      - describe: The last moss watches the pike.
      - seek: Pike-Outruns-Ash
        drew: clubs
      - difficult
      - other:
        card: KS
        form: human
        played-by: Wren
      - ask: What does death mean to you?
        by: Alder
        answer: The old willow crosses the flint, because the distant elk greets the sedge.
        text: The hungry heron outruns the heron.
      - pay: Alder
      - gather: Alder
        take: 2
        text: The distant reed outruns the rain, while the last ash crosses the rain.
      - appeal: heart
        drew: hearts
      - clue: The bright fern greets the moss, because the quiet fern watches the sedge.
        about: Who was Elk-Outruns-Otter?
        color: black
      - close:
        text: The green lark remembers the willow, while the hungry flint greets the pike, while the old heron greets the moth.
      - verify: 1
        about: Who was Elk-Outruns-Otter?
        by: Alder
        drew: diamonds
      - move: 7C
        bring: [The bright moth wakes the rain.]
      - end

  - title: The patient sedge calls the pike, and the green tide watches the lark.
    id: bb67w
    rounds: 2
    cast: [Wren, Alder]
    play:
      - hunt: Moss-Wakes-Reed
        card: black joker
      - invite: Intense heat
        by: Alder
        card: JC
      - draw: 9C
        text: The wary fern watches the otter.
      - call: 5H
        text: The last rain mends the elk, while the last crow hides the elk, until the old willow remembers the rain.
      - need: clubs
      - begin: Alder
        at: home
        text: The hungry lark carries the tide.
      - begin: Wren
        at: 5H
        text: The small otter feeds the sedge, because the broken willow watches the moth.

      - encounter: Wren
        id: v7gk
        text: The green elk carries the wren.
      - describe: The last elk hides the fern, because the hungry tide mends the moth.
      - other: Wren-Mends-Rain
        ruled-out: [hearts, diamonds]
      - appeal: mind
        drew: clubs
        text: The distant ember follows the tide.
      - pay: Wren
        text: The patient willow greets the moss, until the wary fern greets the crow.
      - clue: The distant tide feeds the moth.
        about: Who was Elk-Outruns-Otter?
        color: red
      - difficult
      - prompt: The old otter hides the ember.
        answer: The patient lark carries the moss, before the wary lark calls the rain.
      - pay: Wren
      - gather: Wren
        take: 1
        text: The small wren outruns the sedge.
      - close:
        text: The old heron remembers the fern.
      - verify: 2
        about: Who was Elk-Outruns-Otter?
        by: Alder
        drew: spades
      - move: 6D

      - encounter: Alder
        id: w89s
      - other: The quiet moss carries the crow, while the last moth hides the moss.
        card: QD
        form: human
        played-by: Wren
      - ask: What do you wish I would do?
        by: Alder
        answer: The wary ember hides the lark, while the old lark outruns the rain.
      - meal:
          Alder: 2
      - learn: The distant ash watches the sedge, and the bright fern greets the fern.
        about: The quiet moss carries the crow, while the last moth hides the moss.
        suit: clubs
        by: Alder
        through: question
      - appeal: mind
        drew: clubs
        confession: true
      - pay: Alder
        text: The last flint mends the pike, until the drowned moth outruns the moss.
      - clue: The small elk feeds the rain, while the old rain carries the ash.
        about: Who was Elk-Outruns-Otter?
        color: red
      - learn: The hungry moss mends the tide.
        about: The quiet moss carries the crow, while the last moth hides the moss.
        suit: clubs
        by: Alder
        through: appeal
      - close
      - move: 6D
        bring: [Intense heat]
        text: The last elk wakes the moss, until the green lark outruns the fern.
      - verify: 3
        about: Who was Elk-Outruns-Otter?
        by: Wren
        drew: diamonds
      - journey: The Land of Pike-Remembers-Fern
        kilometers: 160
        pace: easy
        party: [Wren]
      - forget: The bright elk remembers the rain, before the drowned tide watches the fern.
        by: Alder
        text: The small tide hides the reed, and the old ash crosses the sedge, because the patient elk watches the elk.

      - encounter: Wren
        id: f9g3
        text: The patient fern greets the moth, before the bright ember feeds the elk, while the last heron greets the sedge.
      - rest: 6D
      - other: A flood
      - ask: What do you intend to do?
        by: Wren
        answer: The patient otter watches the reed.
      - appeal: mind
        drew: spades
        text: The last willow carries the pike, before the drowned willow wakes the crow.
      - learn:
        about: A flood
        suit: spades
        by: Wren
        through: appeal
      - learn: The old fern remembers the crow.
        about: A flood
        suit: clubs
        by: Wren
        through: question
      - divide:
          Wren: 3
      - clue: The old fern feeds the tide.
        about: Who was Elk-Outruns-Otter?
        color: red
      - close
      - stay

      - encounter: Alder
        id: z6vg
      - other: Tide-Feeds-Elk
        ruled-out: [clubs]
        text: The green fern mends the flint, and the hungry sedge hides the pike.
      - describe: The patient otter carries the reed.
      - appeal: spirit
        drew: diamonds
      - setback: strained
      - gather: Alder
        take: 3
      - ask: How do you really feel?
        by: Alder
        answer: The hungry flint feeds the rain.
      - ask: What do you intend to do?
        by: Alder
        answer: The green tide watches the lark.
      - ask: What do you intend to do?
        by: Alder
        answer: The wary flint outruns the reed, because the drowned rain watches the elk, and the hungry lark outruns the reed.
      - close
      - move: 4S
        text: The green otter feeds the willow, and the old otter outruns the flint.
      - name: 9C
        as: Flint-Watches-Wren
      - wonder: The drowned sedge crosses the heron, because the hungry moth hides the otter.
        about: Alder
      - wonder: The last wren follows the elk.
        about: Alder
      - met: The hungry wren wakes the ash, and the wary ember mends the wren.
        text: The old crow calls the sedge, before the quiet tide wakes the sedge, and the old sedge watches the otter.
      - wonder: The last elk wakes the crow, until the patient fern greets the moth.
        about: Alder
      - wonder: The small pike outruns the flint.
        about: Alder
      - wonder: The old sedge hides the rain, while the last ash wakes the tide.
        about: Alder
      - say: The last willow hides the pike.
      - say: The hungry lark carries the moss, before the green rain crosses the crow.
      - veto: last
      - met: clubs
      - say: The broken tide greets the pike, until the old ember feeds the heron.
      - end:
        text: The old tide crosses the elk, until the patient crow greets the otter, while the old reed remembers the flint.

  - title: The quiet sedge follows the tide, until the green willow calls the fern.
    id: w9s2c
    rounds: 2
    cast: [Alder, Wren]
    play:
      - invite: Moth-Mends-Sedge
        by: Wren
        card: JC
      - draw: 6C
      - call: 9D
        text: The broken reed follows the moth, while the wary otter outruns the ash, until the green sedge mends the sedge.
      - hunt: Rain-Wakes-Moth
        card: QH
      - need: diamonds
        text: The quiet fern watches the moth, and the bright fern carries the pike, and the quiet fern watches the wren.
      - begin: Alder
        at: home

      - encounter: Wren
        id: ct2w
        text: The bright flint remembers the willow.
      - travel: 4S
        traveler: Wren
        text: The broken heron outruns the rain, until the wary tide carries the flint.
      - travel: 3H
        traveler: Wren
      - other: The hungry wren follows the moss, and the old crow remembers the otter.
        form: animal
        played-by: Alder
      - dangerous:
        text: The bright reed follows the lark, before the wary willow hides the rain, while the green sedge mends the tide.
      - pay: Wren
      - ask: What have I overlooked?
        by: Wren
        answer: The hungry heron crosses the pike, before the broken reed outruns the tide, while the green willow follows the ember.
      - prompt: The old willow remembers the fern, before the green lark carries the flint.
        answer: The green pike follows the reed.
      - appeal: spirit
        drew: clubs
        confession: true
      - clue: The small willow watches the lark.
        about: Who was Elk-Outruns-Otter?
        color: red
      - close
      - verify: 5
        about: Who was Elk-Outruns-Otter?
        by: Alder
        drew: spades
        text: The small fern mends the moth.
      - learn: The wary sedge follows the reed.
        about: The hungry wren follows the moss, and the old crow remembers the otter.
        suit: clubs
        by: Wren
        through: question
      - verify: 4
        about: Who was Elk-Outruns-Otter?
        by: Wren
        drew: hearts
      - stay:
        text: The quiet flint feeds the willow.

      - encounter: Alder
        id: pp3h
      - other: The green wren follows the heron.
        card: KH
        form: human
        played-by: Wren
      - meal:
          Alder: 1
      - ask: What pains you?
        by: Alder
        answer: The last reed outruns the otter, because the distant otter outruns the moss, because the green ash calls the ember.
      - meal:
          Alder: 1
      - forget: Elk-Feeds-Wren
        by: Wren
      - say: The old fern greets the rain.
      - appeal: body
        drew: diamonds
      - close
      - clue: The small moss follows the wren, until the green crow calls the rain.
        about: Who was Elk-Outruns-Otter?
        color: red
      - move: 9D
      - say: The small otter calls the elk, until the hungry sedge outruns the elk.
      - verify: 6
        about: Who was Elk-Outruns-Otter?
        by: Alder
        drew: clubs
        text: The green lark follows the willow, and the drowned crow greets the heron, while the bright ember follows the heron.

      - encounter: Wren
        id: tq8v
        text: The hungry sedge mends the otter, because the patient pike watches the moth.
      - travel: 5D
        traveler: Wren
      - other: A storm
      - difficult
      - very: difficult
        text: The patient crow mends the ash, because the broken otter outruns the flint.
      - relent:
        text: The hungry ash watches the ember, until the quiet sedge carries the ash.
      - aid: Tide-Feeds-Elk
        by: Wren
      - difficult
      - pay: Wren
        text: The quiet moth crosses the sedge, while the broken willow watches the willow, and the small ash mends the crow.
      - close:
        text: The broken moth wakes the moss, until the hungry rain carries the moth, and the bright wren mends the rain.
      - stay

      - encounter: Alder
        id: mc8k
        text: The patient otter crosses the reed, until the green moth greets the elk, because the hungry moth hides the rain.
      - seek: Rain-Wakes-Moth
        drew: diamonds
        text: The quiet heron follows the willow, before the distant tide remembers the fern, because the hungry fern remembers the tide.
      - other: Tide-Feeds-Elk
        ruled-out: [spades]
        text: The green ember carries the lark.
      - describe: The hungry moss carries the moss.
      - ask: What does death mean to you?
        by: Alder
        answer: The green heron feeds the crow.
      - learn: The wary fern hides the heron.
        about: Tide-Feeds-Elk
        suit: hearts
        by: Alder
        through: question
      - say: The quiet fern follows the sedge, while the patient rain watches the fern.
      - gather: Alder
        take: 2
      - ask: What beauty within you must you express?
        by: Alder
        answer: The small lark calls the moss.
      - dangerous
      - pay: Alder
      - learn: The broken lark calls the rain, while the patient flint carries the heron.
        about: Tide-Feeds-Elk
        suit: diamonds
        by: Alder
        through: question
        text: The green otter feeds the fern, because the last ash carries the ember.
      - ask: What have I overlooked?
        by: Alder
        answer: The wary tide mends the wren, because the drowned lark greets the tide, and the broken otter wakes the elk.
        text: The wary tide follows the crow.
      - aid: Tide-Feeds-Elk
        by: Alder
      - learn: The last willow hides the tide, and the drowned wren greets the tide.
        about: Tide-Feeds-Elk
        suit: spades
        by: Alder
        through: question
      - dangerous:
        text: The bright heron watches the crow.
      - pay: Alder
      - say: The distant rain calls the flint, before the hungry elk follows the flint.
      - close
      - stay:
        text: The bright pike watches the otter, while the patient heron watches the wren, because the quiet wren crosses the otter.
      - met: The quiet fern watches the moth, and the bright fern carries the pike, and the quiet fern watches the wren.
        text: The small elk hides the reed.
      - name: 6C
        as: Ember-Outruns-Reed
      - wonder: The hungry willow greets the rain, because the bright ash follows the reed.
        about: Wren
      - prompt: The distant flint calls the lark, until the small ember crosses the tide.
      - end

  - title: The hungry ash carries the moth, before the distant tide remembers the otter.
    id: bm3jb
    rounds: 3
    cast: [Alder, Wren]
    play:
      - resume-hunt: Rain-Wakes-Moth
      - draw: 5C
      - draw: 4S
        text: The quiet moth remembers the willow, until the broken willow greets the crow.
      - prompt: The last heron feeds the otter, and the old fern mends the heron.
        answer: The last willow follows the flint.
      - need: hearts
      - crisis: The Revolution
        text: The old rain watches the willow, because the broken crow follows the sedge, and the drowned ember feeds the willow.
      - begin: Alder
        at: 9D
        text: The last sedge carries the reed, until the patient sedge mends the reed.

      - encounter: Wren
        id: zfxw
      - travel: 4H
        traveler: Wren
      - other: The bright fern feeds the lark.
        form: human
        played-by: Alder
      - appeal: mind
        drew: clubs
      - setback: lost
        text: The distant moss greets the flint, while the wary sedge carries the rain.
      - close
      - say: The last sedge calls the rain, before the patient otter remembers the tide.
      - stay:
        text: The wary elk follows the tide, because the small rain crosses the reed, until the drowned flint carries the sedge.
      - mystery: How must our customs change?

      - encounter: Alder
        id: jtgb
        text: The wary tide carries the moth, until the last rain watches the flint.
      - other: Rain-Wakes-Moth
      - describe: The patient moss calls the willow.
      - appeal: heart
        drew: diamonds
        confession: true
      - pay: Alder
      - clue: The small rain carries the tide, until the quiet otter calls the fern.
        about: How must our customs change?
        color: red
      - ask: How do you really feel?
        by: Alder
        answer: The last elk hides the sedge, and the wary rain crosses the sedge, and the last sedge feeds the flint.
      - ask: What have I overlooked?
        by: Alder
        answer: The wary wren crosses the otter, because the bright tide carries the elk.
      - learn: The old otter watches the pike, because the wary otter greets the ember.
        about: Rain-Wakes-Moth
        suit: clubs
        by: Alder
        through: question
      - learn: The bright moth greets the moth, and the drowned fern calls the pike.
        about: Rain-Wakes-Moth
        suit: diamonds
        by: Alder
        through: appeal
      - learn: The old moss mends the ash, because the small pike carries the sedge.
        about: Rain-Wakes-Moth
        suit: hearts
        by: Alder
        through: question
      - close:
        text: The quiet willow outruns the reed.
      - verify: 1
        about: How must our customs change?
        by: Wren
        drew: clubs
      - follow: 8S
        drew: hearts

      - encounter: Wren
        id: bfx2
      - travel: 5H
        traveler: Wren
      - other: The distant willow carries the pike, until the old tide calls the elk.
        form: human
        played-by: Alder
      - close:
        text: The bright elk feeds the sedge, because the small otter calls the flint.
      - stay

      - encounter: Alder
        id: t8b4
      - describe: The hungry moth outruns the wren, because the quiet flint greets the flint.
      - other: The quiet flint feeds the otter, and the broken ash follows the pike.
        form: place
        played-by: Wren
      - appeal: mind
        drew: clubs
        text: The distant flint carries the heron, because the old lark feeds the moth.
      - setback: lost
        text: The quiet sedge calls the heron, until the green flint crosses the crow.
      - close
      - forget: Wren
        by: Alder
      - move: 10C
        text: The quiet flint hides the flint.

      - encounter: Wren
        id: x7t4
      - travel: 8S
        traveler: Wren
        text: The small ember wakes the heron, until the hungry rain mends the moss, while the wary elk crosses the wren.
      - travel: 8D
        traveler: Wren
      - other: The distant flint remembers the otter.
        form: spirit
        played-by: Alder
        text: The broken sedge follows the flint, until the hungry ember mends the wren.
      - appeal: mind
        drew: spades
      - say: The bright pike follows the reed.
      - clue: The green reed calls the lark.
        about: How must our customs change?
        color: red
        text: The green flint wakes the sedge, while the hungry wren calls the pike.
      - learn: The small elk hides the ember, before the broken lark follows the heron.
        about: The distant flint remembers the otter.
        suit: spades
        by: Wren
        through: appeal
      - prompt: The wary ember outruns the moss.
      - dangerous:
        text: The broken otter greets the reed.
      - pay: Wren
      - close
      - verify: 2
        about: How must our customs change?
        by: Wren
        drew: diamonds
      - stay

      - encounter: Alder
        id: wq2w
      - other: The last ash watches the flint, until the small flint greets the moth.
        form: animal
        played-by: Wren
      - describe: The hungry sedge feeds the moss, until the drowned crow feeds the lark.
      - appeal: mind
        drew: spades
      - clue: The small willow crosses the willow.
        about: Who was Elk-Outruns-Otter?
        color: black
      - say: The distant elk crosses the sedge.
      - close
      - move: 5C
      - end

  - title: The small flint feeds the moth.
    id: tz748
    rounds: 3
    cast: [Wren-Carries-Sedge, Wren]
    play:
      - resume-hunt: Rain-Wakes-Moth
      - recall: The bright pike wakes the willow, while the distant fern outruns the heron.
        about: Wren
        suit: clubs
        by: Wren-Carries-Sedge
      - recall: The green crow hides the wren, because the patient willow feeds the otter.
        about: Wren
        suit: hearts
        by: Wren-Carries-Sedge
      - recall: The drowned ember remembers the moth.
        about: Wren
        suit: diamonds
        by: Wren-Carries-Sedge
      - call: 10C
        text: The bright flint wakes the moss.
      - draw: 6S
      - recall: The last crow watches the heron.
        about: Wren
        suit: spades
        by: Wren-Carries-Sedge
      - recall: The small pike follows the heron.
        about: Wren
        suit: clubs
        by: Wren-Carries-Sedge
      - need: hearts
      - begin: Wren-Carries-Sedge
        at: 6S
        text: The last fern feeds the lark, before the distant moss outruns the reed, before the hungry moth feeds the ember.

      - encounter: Wren
        id: gwqx
      - travel: AH
        traveler: Wren
      - other: The green reed remembers the rain.
        form: place
        played-by: Wren-Carries-Sedge
      - ask: What do you wish I would do?
        by: Wren
        answer: The patient otter greets the flint.
        text: The hungry crow greets the ember, because the distant ember crosses the ash.
      - say: The patient ember watches the crow, while the patient pike follows the heron.
      - say: The broken fern crosses the lark.
      - difficult
      - pay: Wren
      - aid: Who was Reed-Calls-Ash?
        by: Wren
        text: The hungry rain outruns the heron, and the quiet heron feeds the moth.
      - appeal: body
        drew: spades
        text: The old fern watches the tide.
      - setback: imperiled
      - very: dangerous
      - pay: Wren
      - gamble: black
        drew: hearts
      - say: The old fern follows the rain, because the broken otter follows the lark.
      - pay: Wren
      - pay: Wren
        text: The distant sedge wakes the rain, and the bright pike watches the tide, while the green willow mends the flint.
      - close
      - verify: 7
        about: Who was Elk-Outruns-Otter?
        by: Wren
        drew: spades
      - stay

      - encounter: Wren-Carries-Sedge
        id: grhw
        text: The last pike follows the elk, before the last fern carries the moss.
      - other: Who was Elk-Outruns-Otter?
      - describe: The wary pike crosses the ember, until the broken otter feeds the crow.
      - appeal: mind
        drew: spades
      - solve: Who was Elk-Outruns-Otter?
        by: Wren-Carries-Sedge
        answer: The hungry willow watches the crow, while the hungry tide greets the ember.
      - learn: The small moss follows the elk.
        about: Who was Elk-Outruns-Otter?
        suit: spades
        by: Wren-Carries-Sedge
        through: appeal
      - task: change
      - reform: The Long Whistle
        as: Wren
        value: loyalty
      - enlist: Wren-Carries-Sedge
        card: black joker
      - clue: The drowned tide watches the rain.
        about: How must our customs change?
        color: black
      - forget: The hungry wren follows the moss, and the old crow remembers the otter.
        by: Wren
      - close
      - move: 8S
        text: The broken heron carries the flint.

      - encounter: Wren
        id: wzt8
      - other: The last elk watches the moth, because the old tide remembers the crow.
        form: place
        played-by: Wren-Carries-Sedge
      - close
      - verify: 3
        about: How must our customs change?
        by: Wren-Carries-Sedge
        drew: diamonds
      - stay

      - encounter: Wren-Carries-Sedge
        id: kztt
      - other: Rain-Wakes-Moth
        text: The small ember mends the ember, before the green reed wakes the ember.
      - describe: The last fern crosses the reed, and the green moth calls the pike.
      - difficult
      - say: The distant sedge greets the elk.
      - ask: How do you really feel?
        by: Wren-Carries-Sedge
        answer: The patient sedge calls the reed, because the bright crow watches the wren, because the green willow outruns the ember.
        text: The distant elk watches the elk, and the wary heron carries the lark.
      - learn: The drowned rain feeds the rain.
        about: Rain-Wakes-Moth
        suit: clubs
        by: Wren-Carries-Sedge
        through: question
      - dangerous:
        text: The bright wren outruns the heron.
      - ask: What do you wish I would do?
        by: Wren-Carries-Sedge
        answer: The wary flint calls the sedge, and the quiet elk hides the rain.
      - ask: How do you really feel?
        by: Wren-Carries-Sedge
        answer: The small rain mends the tide, because the green moss wakes the pike, and the wary ember carries the lark.
      - say: The drowned pike mends the crow, before the patient pike carries the ash.
      - difficult
      - aspire: Wren-Carries-Sedge
      - gather: Wren-Carries-Sedge
        take: 4
      - learn: The wary flint mends the pike.
        about: Rain-Wakes-Moth
        suit: hearts
        by: Wren-Carries-Sedge
        through: question
      - learn:
        about: Rain-Wakes-Moth
        suit: diamonds
        by: Wren-Carries-Sedge
        through: question
      - pay: Wren-Carries-Sedge
      - pay: Wren-Carries-Sedge
      - pay: Wren-Carries-Sedge
      - appeal: heart
        drew: hearts
      - close
      - clue: The hungry lark greets the fern.
        about: How must our customs change?
        color: red
      - follow: 5C
        drew: diamonds

      - encounter: Wren
        id: q5vh
      - other: The hungry heron mends the wren, because the drowned rain calls the ember.
        form: human
        played-by: Wren-Carries-Sedge
      - aid: Tide-Feeds-Elk
        by: Wren
      - ask: What do you intend to do?
        by: Wren
        answer: The distant wren follows the pike, because the distant fern greets the rain.
        text: The quiet elk follows the pike, because the patient reed feeds the sedge.
      - appeal: mind
        drew: hearts
      - learn: The green lark carries the ash, and the small heron watches the ember.
        about: The hungry heron mends the wren, because the drowned rain calls the ember.
        suit: clubs
        by: Wren
        through: question
      - setback: lost
      - oppose
      - dangerous
      - forget: The patient elk carries the elk, and the distant crow follows the moss.
        by: Wren
      - say: The broken heron outruns the lark.
      - aid: Wren-Mends-Rain
        by: Wren
        text: The bright wren carries the elk, and the patient otter crosses the sedge.
      - pay: Wren
        text: The quiet wren wakes the flint, while the wary wren hides the crow.
      - close:
        text: The last heron outruns the pike.
      - verify: 4
        about: How must our customs change?
        by: Wren-Carries-Sedge
        drew: spades
        text: The wary willow feeds the wren, before the green fern hides the reed, until the last wren remembers the willow.
      - stay:
        text: The green ash carries the moth, before the distant wren calls the fern, before the old tide greets the pike.
      - journey: The Land of Sedge-Follows-Reed
        kilometers: 160
        pace: easy
        party: [Wren]

      - encounter: Wren-Carries-Sedge
        id: jfjp
      - other: Rain-Wakes-Moth
      - describe: The green moss outruns the elk.
      - prompt: The quiet moss mends the wren, while the wary ash outruns the sedge.
        answer: The wary elk hides the reed, before the distant fern wakes the moth.
      - appeal: body
        drew: diamonds
        text: The old otter hides the tide.
      - clue: The last lark crosses the willow.
        about: How must our customs change?
        color: red
      - difficult
      - very: difficult
      - dangerous
      - learn: The old tide calls the wren, until the green moth carries the moth.
        about: Rain-Wakes-Moth
        suit: diamonds
        by: Wren-Carries-Sedge
        through: appeal
        text: The quiet crow follows the wren, while the wary ember wakes the lark.
      - very: dangerous
        text: The broken heron crosses the reed, until the broken moss watches the crow.
      - gamble: black
        drew: spades
      - aspire: Wren
      - gather: Wren-Carries-Sedge
        take: 2
      - ask: What have I overlooked?
        by: Wren-Carries-Sedge
        answer: The distant wren greets the otter.
        text: The broken heron calls the elk.
      - learn: The drowned flint wakes the elk, and the patient pike carries the otter.
        about: Rain-Wakes-Moth
        suit: spades
        by: Wren-Carries-Sedge
        through: question
      - pay: Wren-Carries-Sedge
      - aid: Rain-Wakes-Moth
        by: Wren-Carries-Sedge
      - pay: Wren-Carries-Sedge
        text: The hungry willow feeds the reed, and the broken elk watches the reed.
      - scar: Wren-Carries-Sedge
      - close
      - follow: 2C
        drew: clubs
      - name: 2C
        as: Tide-Crosses-Pike
      - say: The small ash hides the crow.
      - met: hearts
        text: The drowned ember hides the lark, before the quiet ash carries the elk.
      - wonder: The hungry elk remembers the crow.
        about: Wren-Carries-Sedge
      - wonder: The broken rain watches the elk, while the small reed carries the moth.
        about: Wren
        text: The drowned willow carries the rain, until the green fern feeds the sedge.
      - end

  - title: The quiet otter greets the fern, because the drowned ash greets the fern.
    id: rbb4d
    rounds: 2
    cast: [Wren-Carries-Sedge, Wren]
    play:
      - resume-hunt: Rain-Wakes-Moth
      - draw: 10D
      - heal: Alder
      - invite: Who was Reed-Calls-Ash?
        by: Wren
        card: JC
      - draw: 2D
      - need: spades
        text: The wary reed remembers the ember, and the wary willow follows the wren, because the patient crow greets the heron.
      - begin: Wren-Carries-Sedge
        at: 2C

      - encounter: Wren
        id: pqjm
        text: The hungry lark calls the crow.
      - rest: 6C
      - divide:
          Wren: 1
      - travel: 4H
        traveler: Wren
      - other: Emissaries from a family that does not trust you
      - difficult
      - pay: Wren
      - appeal: spirit
        drew: clubs
        text: The quiet moss calls the ash.
      - clue: The quiet lark outruns the otter.
        about: How must our customs change?
        color: red
      - enlist: Sedge-Calls-Wren
        card: red joker
        keeper: true
      - learn: The bright fern crosses the tide, and the small willow greets the reed.
        about: Emissaries from a family that does not trust you
        suit: clubs
        by: Wren
        through: appeal
      - aid: Tide-Feeds-Elk
        by: Wren
      - difficult
      - relent:
        text: The broken fern greets the heron, before the bright heron wakes the moss, until the old crow hides the rain.
      - prompt: The bright moth feeds the moth.
        answer: The quiet ember crosses the ember, before the bright otter crosses the elk, while the broken otter watches the rain.
      - close
      - verify: 6
        about: How must our customs change?
        by: Wren-Carries-Sedge
        drew: hearts
      - verify: 5
        about: How must our customs change?
        by: Wren
        drew: diamonds
        text: The green elk watches the pike, and the old willow hides the lark, before the quiet tide greets the wren.
      - forget: The hungry heron mends the wren, because the drowned rain calls the ember.
        by: Wren
      - stay

      - encounter: Wren-Carries-Sedge
        id: mr97
        text: The last reed hides the moss, while the bright tide outruns the moss.
      - other: How must our customs change?
      - describe: The drowned willow crosses the ash, because the broken elk follows the heron.
      - aid: Rain-Wakes-Moth
        by: Wren-Carries-Sedge
      - appeal: mind
        drew: hearts
        confession: true
        text: The quiet sedge mends the rain, before the green ember crosses the ember.
      - setback: lost
      - close
      - move: 3D
        text: The patient sedge remembers the flint.
      - prompt: The bright tide calls the elk, until the bright moth feeds the elk.
        answer: The hungry ash carries the fern, and the quiet reed outruns the wren.

      - encounter: Wren
        id: h7c8
        text: The old tide greets the moss.
      - rest: 3H
      - other: A magician who says she must ritually purify you before you proceed
      - close
      - say: The distant moth outruns the willow.
      - stay

      - encounter: Wren-Carries-Sedge
        id: pz7p
      - work: The Making of Ash-Crosses-Pike
      - other: How must our customs change?
      - describe: The patient sedge hides the moth.
      - appeal: body
        drew: diamonds
      - solve: How must our customs change?
        by: Wren-Carries-Sedge
        answer: The patient elk hides the wren.
      - enlist: Lark-Mends-Reed
        card: JC
      - say: The quiet sedge follows the moss, because the patient ember outruns the lark.
      - close:
        text: The broken ash mends the willow.
      - say: The hungry pike mends the ember, and the distant tide wakes the reed.
      - move: 6S
        text: The drowned heron remembers the lark.
      - end

  - title: The small pike calls the heron.
    id: j7hd4
    rounds: 3
    cast: [Alder, Wren]
    play:
      - resume-hunt: Rain-Wakes-Moth
      - heal: Wren-Carries-Sedge
        text: The distant rain mends the moth, until the hungry otter carries the ash.
      - draw: 4C
        text: The patient lark wakes the pike, before the distant otter calls the elk.
      - draw: 6S
        text: The bright willow calls the moss, while the broken sedge wakes the flint.
      - aspire: Alder
      - need: spades
      - begin: Alder
        at: 2C

      - encounter: Wren
        id: xdm9
      - travel: 10S
        traveler: Wren
      - travel: 4S
        traveler: Wren
      - travel: 7D
        traveler: Wren
        text: The small pike calls the ash, and the distant moth remembers the moth, while the quiet elk wakes the moth.
      - other: The quiet pike follows the crow, because the patient moth calls the rain.
        form: spirit
        played-by: Alder
        text: The last crow watches the otter.
      - appeal: spirit
        drew: clubs
      - enlist: Sedge-Wakes-Tide
        card: JH
        keeper: true
      - close
      - learn: The green reed greets the willow.
        about: The quiet pike follows the crow, because the patient moth calls the rain.
        suit: clubs
        by: Wren
        through: appeal
      - forget: The distant flint remembers the otter.
        by: Wren
        text: The small elk carries the moss, while the drowned tide greets the willow, before the hungry elk calls the lark.
      - say: The quiet rain wakes the ember.
      - stay
      - say: The patient reed hides the wren.

      - encounter: Alder
        id: c4jk
      - describe: The wary ember outruns the crow.
      - other: Rain-Wakes-Moth
      - dangerous
      - ask: How do you really feel?
        by: Alder
        answer: The small sedge crosses the sedge, and the green tide hides the sedge, until the wary elk outruns the sedge.
      - ask: How do you really feel?
        by: Alder
        answer: The quiet sedge follows the otter, because the quiet ash wakes the moss.
      - pay: Alder
      - ask: Where do your loyalties lie?
        by: Alder
        answer: The quiet otter greets the willow, before the old moss mends the pike, while the patient wren outruns the reed.
        text: The green tide carries the elk, and the broken rain follows the sedge.
      - gather: Alder
        take: 2
      - learn:
        about: Rain-Wakes-Moth
        suit: spades
        by: Alder
        through: question
        text: The small heron carries the otter.
      - learn: The old willow watches the fern.
        about: Rain-Wakes-Moth
        suit: clubs
        by: Alder
        through: question
      - ask: Where do your loyalties lie?
        by: Alder
        answer: The distant crow calls the heron, before the green wren follows the fern.
        text: The distant elk remembers the otter, before the bright fern wakes the moss.
      - ask: How do you really feel?
        by: Alder
        text: The patient otter hides the pike.
      - learn: The drowned ash remembers the lark, before the small elk calls the elk.
        about: Rain-Wakes-Moth
        suit: hearts
        by: Alder
        through: question
      - dangerous
      - aid: Who was Reed-Calls-Ash?
        by: Alder
        text: The distant otter calls the heron.
      - learn: The last flint watches the rain, while the wary otter wakes the elk.
        about: Rain-Wakes-Moth
        suit: diamonds
        by: Alder
        through: question
      - learn: The broken pike carries the moss, before the small flint watches the rain.
        about: Rain-Wakes-Moth
        suit: spades
        by: Alder
        through: question
      - dangerous
      - pay: Alder
      - very: dangerous
      - gamble: red
        drew: spades
      - veto
      - scar: Alder
      - gamble: red
        drew: diamonds
        text: The quiet ember calls the tide, before the hungry tide hides the sedge, before the old fern outruns the tide.
      - scar: Alder
      - prompt: The quiet ember greets the moth.
        answer: The small moss outruns the tide, and the broken flint follows the wren, before the green lark remembers the heron.
      - dangerous
      - prompt: The bright elk feeds the reed, because the bright fern feeds the willow.
        answer: The patient heron hides the moss.
      - aid: Rain-Wakes-Moth
        by: Alder
      - pay: Alder
      - say: The old moth feeds the tide, before the drowned rain watches the sedge.
      - aid: Reed-Calls-Willow
        by: Alder
      - difficult
      - pay: Alder
      - aid: Rain-Wakes-Moth
        by: Alder
      - appeal: heart
        drew: diamonds
      - pay: Alder
      - enlist: Rain-Greets-Sedge
        card: QH
        keeper: true
      - aid: Who was Reed-Calls-Ash?
        by: Alder
      - ask: What does death mean to you?
        by: Alder
        answer: The hungry fern feeds the ember.
      - close
      - follow: 7H
        drew: spades
      - mystery: Who was Crow-Crosses-Rain?

      - encounter: Wren
        id: f3qw
        text: The hungry ash feeds the wren, and the drowned wren watches the sedge.
      - dangerous:
        text: The patient fern wakes the elk, before the patient flint outruns the moth.
      - endeavor: The Making of Ember-Greets-Fern
        scale: large
        labor:
          clubs: 1
          hearts: 1
          diamonds: 4
          spades: 1
      - pay: Wren
      - ask: What do you wish I would do?
        by: Wren
        answer: The hungry sedge hides the moth, because the last elk calls the reed, until the patient heron feeds the ember.
      - travel: 9S
        traveler: Wren
        text: The wary lark remembers the heron.
      - travel: AH
        traveler: Wren
        text: The hungry pike hides the tide, before the hungry heron calls the reed, before the broken pike outruns the moss.
      - other: The old lark wakes the tide, because the small moss watches the ash.
        form: place
        played-by: Alder
      - learn: The old lark crosses the heron, while the small otter follows the flint.
        about: Tide-Crosses-Pike
        suit: clubs
        by: Wren
        through: question
      - appeal: body
        drew: diamonds
      - clue: The wary moth crosses the heron, before the drowned rain watches the moth.
        about: Who was Crow-Crosses-Rain?
        color: red
      - veto: last
      - clue: The quiet heron outruns the rain, because the old ash greets the willow.
        about: Who was Crow-Crosses-Rain?
        color: red
      - close
      - enlist: Moss-Mends-Elk
        card: red joker
        keeper: true
      - stay
      - journey: home
        days: 8
        pace: easy
        party: [Wren]
      - verify: 1
        about: Who was Crow-Crosses-Rain?
        by: Wren
        drew: hearts

      - encounter: Alder
        id: b429
      - other: Rain-Wakes-Moth
        ruled-out: [spades, clubs]
      - appeal: body
        drew: diamonds
      - describe: The drowned pike mends the willow, because the small flint outruns the reed.
      - clue: The drowned sedge remembers the ash, because the distant moth calls the moth.
        about: Who was Crow-Crosses-Rain?
        color: red
      - close
      - verify: 2
        about: Who was Crow-Crosses-Rain?
        by: Wren
        drew: diamonds
        text: The drowned sedge calls the heron.
      - follow: 3D
        drew: hearts

      - encounter: Wren
        id: g9qc
      - travel: 10D
        traveler: Wren
      - other: The green ember remembers the lark.
        form: animal
        played-by: Alder
      - appeal: mind
        drew: diamonds
      - setback: imperiled
        text: The patient fern mends the elk, until the bright otter mends the willow.
      - very: dangerous
        text: The distant crow follows the fern.
      - gamble: black
        drew: hearts
      - pay: Wren
      - difficult:
        text: The distant flint feeds the flint, while the old moth outruns the crow.
      - prompt: The last wren carries the lark, because the broken otter outruns the ember.
        answer: The hungry moss carries the willow.
      - gamble: red
        drew: spades
        text: The green moth mends the heron, while the wary flint wakes the willow.
      - aid: Who was Reed-Calls-Ash?
        by: Wren
      - forget: Tide-Crosses-Pike
        by: Wren
        text: The last flint hides the crow, while the hungry lark watches the flint.
      - pay: Wren
      - gamble: black
        drew: diamonds
        text: The quiet rain mends the rain, while the bright ash remembers the wren.
      - pay: Wren
      - gamble: black
        drew: hearts
      - aid: Tide-Feeds-Elk
        by: Wren
      - pay: Wren
      - very: difficult
      - gamble: red
        drew: clubs
        text: The wary moss carries the otter, until the hungry elk follows the flint, before the bright ember carries the reed.
      - pay: Wren
      - pay: Wren
        text: The patient willow remembers the rain.
      - veto
      - gamble: black
        drew: hearts
        text: The quiet fern hides the pike.
      - say: The distant moss wakes the reed.
      - say: The broken rain carries the wren, and the distant wren carries the sedge.
      - oppose:
        text: The green crow wakes the crow, until the last elk calls the tide.
      - say
      - say: The hungry ash calls the ash, and the quiet flint carries the tide.
      - endeavor: The Making of Wren-Carries-Wren
        scale: medium
        labor:
          clubs: 2
          hearts: 1
          spades: 2
      - prompt: The old moss outruns the pike.
        answer: The bright elk crosses the tide, and the small ember crosses the elk, and the last willow mends the fern.
      - scar: Wren
        text: The green ember wakes the ash, and the bright willow hides the flint.
      - gamble: red
        drew: hearts
      - say: The hungry lark follows the sedge.
      - aid: Tide-Feeds-Elk
        by: Wren
      - prompt: The hungry pike feeds the ember, until the old otter watches the willow.
        answer: The small sedge wakes the moth, before the small moth wakes the pike.
      - pay: Wren
      - relent:
        text: The hungry otter wakes the ash, while the bright ash calls the moth, and the green ember outruns the crow.
      - close
      - stay

      - encounter: Alder
        id: cdtg
        text: The distant flint crosses the tide.
      - other: Rain-Wakes-Moth
        ruled-out: [spades, diamonds]
      - describe: The small moth wakes the reed, until the broken fern hides the moss.
      - appeal: heart
        drew: hearts
        text: The wary heron greets the heron, while the small otter outruns the elk, while the distant moth wakes the flint.
      - clue: The distant tide hides the willow, because the patient sedge feeds the wren.
        about: Who was Crow-Crosses-Rain?
        color: red
      - close
      - follow: 10S
        drew: diamonds
      - say: The old otter wakes the ember, until the bright rain crosses the lark.
      - wonder: The green otter greets the otter, before the green crow crosses the reed.
        about: Alder
      - say: The drowned wren watches the moth.
      - met: spades
      - end
      - recall: The old reed calls the willow.
        about: Rain-Wakes-Moth
        suit: clubs
        by: Wren-Carries-Sedge

  - title: The patient reed carries the tide.
    id: xc2tf
    rounds: 3
    cast: [Wren, Alder]
    play:
      - resume-hunt: Rain-Wakes-Moth
        text: The broken lark carries the ember, because the broken crow remembers the ember.
      - draw: 4H
        text: The quiet otter greets the otter, and the wary moth carries the crow.
      - draw: 9S
        text: The broken fern watches the otter.
      - need: spades
      - begin: Alder
        at: 9S
        text: The hungry lark calls the pike, because the patient sedge crosses the rain, because the last ember carries the moth.

      - encounter: Wren
        id: xqsk
      - travel: 5D
        traveler: Wren
      - other: A storm
      - close
      - verify: 3
        about: Who was Crow-Crosses-Rain?
        by: Wren
        drew: hearts
        text: The green wren feeds the tide, and the small flint outruns the elk, until the hungry fern carries the crow.
      - stay

      - encounter: Alder
        id: sf38
        text: The broken elk watches the lark.
      - other: Who was Reed-Calls-Ash?
        ruled-out: [diamonds, hearts]
        text: The distant moth remembers the moth, because the hungry reed feeds the flint, while the green sedge follows the fern.
      - describe: The bright willow feeds the heron, because the wary rain mends the otter.
      - appeal: spirit
        drew: clubs
        text: The hungry rain mends the moth.
      - enlist: Moss-Greets-Willow
        card: JD
      - say: The last lark carries the rain, while the green crow crosses the wren.
      - close
      - move: 7C
        text: The drowned ember follows the otter.

      - encounter: Wren
        id: zcc9
      - travel: 9D
        traveler: Wren
      - other: The distant ember hides the reed, while the broken sedge greets the crow.
        form: human
        played-by: Alder
        text: The distant fern outruns the fern.
      - difficult
      - pay: Wren
      - ask: What do you wish I would do?
        by: Wren
        answer: The green rain mends the rain, until the broken wren outruns the flint.
      - close
      - stay

      - encounter: Alder
        id: dkjt
        text: The small ember carries the tide.
      - other: Who was Crow-Crosses-Rain?
      - difficult
      - describe: The hungry elk calls the ember.
      - pay: Alder
        text: The wary ash follows the otter.
      - gather: Alder
        take: 1
      - appeal: body
        drew: spades
      - setback: lost
      - ask: Whom do you serve?
        by: Alder
        answer: The quiet fern follows the crow, until the broken elk remembers the fern, because the hungry reed feeds the crow.
      - prompt: The old reed hides the ash.
        answer: The small ash follows the fern.
        text: The old moth mends the sedge.
      - learn: The green fern feeds the fern, before the hungry ember remembers the moss.
        about: Who was Crow-Crosses-Rain?
        suit: clubs
        by: Alder
        through: question
      - gather: Alder
        take: 1
        text: The broken rain outruns the moss, and the bright ember outruns the willow, because the drowned reed follows the rain.
      - ask: What have I overlooked?
        by: Alder
        answer: The small wren wakes the moth, until the hungry elk feeds the ash, before the patient crow watches the fern.
      - learn: The drowned crow carries the moss, before the bright lark carries the willow.
        about: Who was Crow-Crosses-Rain?
        suit: hearts
        by: Alder
        through: question
      - forget: Intense heat
        by: Alder
        text: The distant rain feeds the rain, before the patient moth wakes the pike.
      - oppose
      - ask: What does death mean to you?
        by: Alder
        answer: The green reed mends the crow, before the hungry elk watches the moth, before the old reed watches the tide.
      - learn: The last moth watches the ash, and the green ember wakes the ember.
        about: Who was Crow-Crosses-Rain?
        suit: diamonds
        by: Alder
        through: question
      - close:
        text: The patient ember greets the ash, and the broken pike follows the wren.
      - move: 8S

      - encounter: Wren
        id: j6tv
        text: The wary reed hides the elk, and the green crow calls the sedge, while the small crow calls the willow.
      - travel: 4H
        traveler: Wren
      - other: The bright elk outruns the moth.
        form: human
        played-by: Alder
      - appeal: spirit
        drew: clubs
      - enlist: Rain-Remembers-Willow
        card: QD
      - ask: Where do your loyalties lie?
        by: Wren
        answer: The wary elk crosses the flint.
      - close
      - learn: The drowned flint calls the lark.
        about: The bright elk outruns the moth.
        suit: clubs
        by: Wren
        through: appeal
      - forget: The distant tide carries the otter.
        by: Wren
      - learn: The distant moss carries the flint, before the old ember follows the sedge.
        about: The bright elk outruns the moth.
        suit: hearts
        by: Wren
        through: question
      - stay

      - encounter: Alder
        id: t759
      - other: Who was Reed-Calls-Ash?
        ruled-out: [diamonds, hearts]
      - difficult
      - describe: The drowned fern greets the sedge, while the hungry reed mends the pike.
      - very: difficult
      - relent:
        text: The distant tide calls the rain, and the old flint outruns the lark.
      - aid: Tide-Feeds-Elk
        by: Alder
        text: The distant lark outruns the willow, before the quiet rain crosses the ash, before the small reed crosses the crow.
      - appeal: spirit
        drew: spades
      - pay: Alder
      - prompt: The broken elk follows the tide.
        answer: The hungry moss feeds the crow, and the quiet heron hides the willow.
      - enlist: Crow-Carries-Tide
        card: QS
        text: The drowned ember carries the heron.
      - gather: Alder
        take: 2
        text: The wary wren follows the sedge.
      - dangerous
      - ask: How do you really feel?
        by: Alder
        answer: The hungry otter follows the fern.
      - pay: Alder
      - close:
        text: The distant pike follows the fern.
      - move: 9D
      - end

  - title: The green wren carries the moss, while the hungry fern remembers the moth.
    id: d7wfx
    rounds: 3
    cast: [Wren-Carries-Sedge, Wren]
    play:
      - introduce: Wren-Follows-Flint
        question: Do you know where the nightmares come from?
      - heal: Alder
      - resume-hunt: Rain-Wakes-Moth
      - draw: 6H
      - draw: 4D
        text: The broken wren mends the willow.
      - recall: The distant heron feeds the moss, because the broken pike hides the wren.
        about: Rain-Wakes-Moth
        suit: hearts
        by: Wren-Carries-Sedge
      - hunt: Fern-Crosses-Flint
        card: KC
      - need: hearts
      - begin: Wren-Carries-Sedge
        at: 10S

      - encounter: Wren
        id: hm8j
        text: The hungry ash follows the ash, before the wary ash carries the otter, and the green willow outruns the rain.
      - travel: 7D
        traveler: Wren
      - ask: What do you intend to do?
        by: Wren
        answer: The green wren carries the tide.
      - other: The old sedge feeds the otter, while the distant crow calls the moth.
        form: animal
        played-by: Wren-Carries-Sedge
      - say: The broken lark remembers the pike, before the green ember remembers the pike.
      - learn: The green crow wakes the fern, before the drowned ember greets the flint.
        about: The old sedge feeds the otter, while the distant crow calls the moth.
        suit: clubs
        by: Wren
        through: question
      - appeal: spirit
        drew: clubs
      - enlist: Heron-Greets-Flint
        card: KC
      - learn: The distant reed carries the flint, because the wary moth mends the tide.
        about: The old sedge feeds the otter, while the distant crow calls the moth.
        suit: clubs
        by: Wren
        through: appeal
      - close
      - say: The hungry moth calls the moth.
      - stay:
        text: The old heron remembers the lark, before the drowned flint outruns the flint.

      - encounter: Wren-Carries-Sedge
        id: r93r
      - other: Rain-Wakes-Moth
        ruled-out: [hearts]
      - dangerous:
        text: The patient elk wakes the sedge, and the distant crow mends the moth, before the drowned heron feeds the willow.
      - ask: Where do your loyalties lie?
        by: Wren-Carries-Sedge
        answer: The bright wren hides the tide.
        text: The last ash wakes the ember, and the wary moth wakes the crow, before the patient ember wakes the crow.
      - pay: Wren-Carries-Sedge
      - describe: The wary reed calls the fern, before the small heron feeds the tide.
      - gather: Wren-Carries-Sedge
        take: 2
        text: The green crow mends the crow, while the last lark outruns the crow, before the quiet rain hides the moth.
      - learn: The old otter remembers the willow.
        about: Rain-Wakes-Moth
        suit: spades
        by: Wren-Carries-Sedge
        through: question
      - appeal: spirit
        drew: clubs
      - very: dangerous
      - forget: The old sedge feeds the otter, while the distant crow calls the moth.
        by: Wren
      - gamble: black
        drew: spades
      - close
      - follow: 8D
        drew: clubs
        text: The small fern crosses the reed.
      - say

      - encounter: Wren
        id: wvs8
        text: The quiet wren feeds the crow, until the patient heron feeds the rain.
      - travel: 4C
        traveler: Wren
      - travel: 2D
        traveler: Wren
      - other: A difficult path
      - appeal: heart
        drew: spades
      - say: The quiet rain feeds the pike.
      - prompt: The old ember remembers the lark.
        answer: The hungry reed greets the ash, before the quiet moth greets the sedge.
      - setback: lost
        text: The broken moss mends the otter.
      - close:
        text: The small fern outruns the tide, and the wary wren watches the tide.
      - stay

      - encounter: Wren-Carries-Sedge
        id: v3g3
      - other: Who was Crow-Crosses-Rain?
        text: The last otter watches the elk, until the distant flint outruns the heron, because the last willow crosses the fern.
      - describe: The quiet elk follows the tide, while the green tide carries the moth.
      - close:
        text: The broken fern watches the rain.
      - stay

      - encounter: Wren
        id: xth2
        text: The quiet heron calls the moss.
      - travel: 8C
        traveler: Wren
      - travel: 3S
        traveler: Wren
      - travel: 7C
        traveler: Wren
      - travel: 6C
        traveler: Wren
      - travel: AH
        traveler: Wren
      - other: The distant wren feeds the ash.
        card: JD
        form: animal
        played-by: Wren-Carries-Sedge
        text: The distant lark greets the heron, until the quiet lark hides the wren, while the wary rain greets the pike.
      - close
      - move: 8D
      - introduce: Wren-Follows-Flint
        question: What do you take pride in?
        answer: The hungry otter outruns the reed.
        text: The distant elk outruns the ember, because the green ash greets the heron.

      - encounter: Wren-Carries-Sedge
        id: fdcw
        text: The wary willow feeds the pike.
      - seek: Fern-Crosses-Flint
        drew: spades
      - work: The Making of Ember-Greets-Fern
        text: The small reed follows the moss, because the old flint crosses the wren.
      - other: Who was Crow-Crosses-Rain?
      - ask: What have I overlooked?
        by: Wren-Carries-Sedge
        answer: The bright tide watches the crow, before the bright lark feeds the otter, before the bright fern remembers the wren.
      - close
      - stay
      - say: The distant otter wakes the willow, before the last rain hides the willow.
      - met: hearts
      - end

  - title: The patient flint mends the pike.
    id: w5xs2
    rounds: 3
    cast: [Wren, Alder]
    play:
      - resume-hunt: Rain-Wakes-Moth
      - draw: 3D
      - draw: 6D
      - need: spades
      - begin: Wren
        at: 3D
      - begin: Alder
        at: 8D

      - encounter: Wren
        id: k78g
      - work: The Making of Ember-Greets-Fern
      - other: Who was Crow-Crosses-Rain?
        text: The small moth crosses the fern.
      - describe: The patient lark feeds the reed, because the green heron mends the otter.
      - appeal: heart
        drew: diamonds
      - setback: lost
      - close
      - move: 10C
        text: The drowned moss outruns the ember, while the last moth hides the sedge, because the patient wren outruns the tide.

      - encounter: Alder
        id: hww6
      - other: Who was Crow-Crosses-Rain?
      - describe: The broken sedge feeds the wren, while the broken moss remembers the moss.
      - appeal: mind
        drew: spades
        text: The last rain remembers the ash.
      - solve: Who was Crow-Crosses-Rain?
        by: Alder
        answer: The last ember wakes the ash, while the old pike watches the crow.
      - enlist: Lark-Hides-Fern
        card: QH
        keeper: true
      - ask: Where do your loyalties lie?
        by: Alder
        answer: The old reed mends the otter, until the wary heron hides the ash, because the hungry ember remembers the sedge.
      - close
      - stay
      - say: The distant wren feeds the ember.

      - encounter: Wren
        id: hrzk
      - work: The Making of Wren-Carries-Wren
      - other: Who was Reed-Calls-Ash?
        ruled-out: [hearts]
      - describe: The old moth mends the heron, until the patient sedge wakes the otter.
      - appeal: mind
        drew: diamonds
        text: The distant elk carries the elk.
      - setback: strained
      - difficult:
        text: The last crow greets the reed.
      - say: The green tide remembers the reed, until the patient otter calls the otter.
      - very: difficult
      - pay: Wren
      - pay: Wren
        text: The broken moss feeds the fern, until the patient moss follows the fern, because the distant flint crosses the ash.
      - dangerous
      - gather: Wren
        take: 2
      - pay: Wren
        text: The distant otter follows the ember, and the quiet elk mends the wren, while the green moth mends the ash.
      - dangerous
      - say: The old wren hides the crow.
      - pay: Wren
      - ask: What have I overlooked?
        by: Wren
        answer: The bright heron wakes the flint.
      - close:
        text: The broken rain crosses the wren.
      - move: 9C
      - leave: Alder
      - arrive: Alder
        at: home
        text: The bright moth calls the reed, until the old ember remembers the lark, until the distant wren calls the lark.

      - encounter: Wren
        id: tzxm
      - other: The drowned lark wakes the elk.
        card: QC
        form: animal
        played-by: Alder
      - describe: The patient wren wakes the moth, until the last fern hides the pike.
      - gather: Wren
        take: 1
      - ask: What do you intend to do?
        by: Wren
        answer: The small rain outruns the heron, until the distant fern remembers the heron, until the quiet tide follows the elk.
      - dangerous
      - difficult
      - learn: The quiet rain greets the flint.
        about: The drowned lark wakes the elk.
        suit: clubs
        by: Wren
        through: question
      - very: dangerous
      - aid: Reed-Calls-Willow
        by: Wren
        text: The green tide watches the wren, until the broken tide wakes the pike, until the drowned tide crosses the fern.
      - pay: Wren
      - gamble: red
        drew: clubs
      - very: difficult
        text: The last lark calls the moth, before the quiet pike wakes the flint.
      - difficult
      - aid: Tide-Feeds-Elk
        by: Wren
      - say: The old elk carries the reed.
      - forget: Emissaries from a family that does not trust you
        by: Wren
      - pay: Wren
      - gamble: black
        drew: clubs
      - relent
      - aid: Who was Reed-Calls-Ash?
        by: Wren
      - very: difficult
      - pay: Wren
      - aid: Tide-Feeds-Elk
        by: Wren
        text: The bright ember crosses the flint, while the wary ember follows the reed.
      - relent:
        text: The bright reed mends the crow, before the drowned ash crosses the ember, until the small reed mends the lark.
      - difficult
      - very: difficult
        text: The green heron carries the tide, while the small heron watches the reed, because the quiet tide crosses the elk.
      - pay: Wren
        text: The quiet rain follows the rain, before the green ash follows the heron, because the hungry ember watches the heron.
      - relent
      - appeal: heart
        drew: hearts
      - learn: The distant heron hides the lark.
        about: The drowned lark wakes the elk.
        suit: hearts
        by: Wren
        through: appeal
      - say: The hungry reed feeds the reed.
      - enlist: Ember-Watches-Reed
        card: QC
      - difficult
      - mystery: Who was Ember-Follows-Fern?
      - clue: The green crow calls the rain.
        about: Who was Ember-Follows-Fern?
        color: black
      - relent
      - close
      - move: 8C
        bring: [The drowned lark wakes the elk.]

      - encounter: Alder
        id: f82c
        text: The last rain carries the flint.
      - other: Reed-Calls-Willow
        ruled-out: [hearts, spades]
      - appeal: spirit
        drew: clubs
      - difficult
      - pay: Alder
      - enlist: Sedge-Mends-Fern
        card: JS
      - clue: The green crow wakes the moth, and the last moth wakes the reed.
        about: Who was Ember-Follows-Fern?
        color: red
      - close
      - move: 8D
      - wonder: The wary rain remembers the rain, until the distant ash calls the lark.
        about: Wren
      - met: spades
      - met: spades
      - name: 8D
        as: Elk-Follows-Tide
      - met: hearts
      - met: The wary reed remembers the ember, and the wary willow follows the wren, because the patient crow greets the heron.
      - wonder: The old elk carries the pike, while the small lark watches the sedge.
        about: Wren
      - end
      - veto
      - recall: The distant sedge calls the elk, before the wary fern calls the sedge.
        about: Who was Elk-Outruns-Otter?
        suit: clubs
        by: Wren-Carries-Sedge

  - title: The drowned rain follows the pike.
    id: tff5f
    rounds: 3
    cast: [Wren-Follows-Flint, Alder]
    play:
      - draw: 5D
      - resume-hunt: Rain-Wakes-Moth
      - draw: 9C
        text: The last flint greets the pike, because the bright flint carries the otter, until the old ember remembers the moth.
      - aspire: Wren-Follows-Flint
      - recall: The quiet ash watches the moth.
        about: Otter-Follows-Fern
        suit: clubs
        by: Wren-Follows-Flint
      - need: hearts
        text: The wary crow watches the flint, and the wary pike watches the pike.
      - begin: Alder
        at: 5D
      - begin: Wren-Follows-Flint
        at: 8D
        text: The small lark carries the moth, and the broken heron calls the ember, and the last otter carries the ash.

      - encounter: Wren-Follows-Flint
        id: tffr
      - other: Rain-Wakes-Moth
        text: The old willow watches the pike.
      - describe: The broken moss calls the fern, while the quiet reed remembers the sedge.
      - ask: What have I overlooked?
        by: Wren-Follows-Flint
      - ask: What have I overlooked?
        by: Wren-Follows-Flint
        answer: The quiet heron outruns the lark.
      - ask: What do you intend to do?
        by: Wren-Follows-Flint
        answer: The bright wren crosses the flint, before the distant sedge mends the ash.
        text: The bright lark hides the rain.
      - learn: The small ember follows the pike.
        about: Rain-Wakes-Moth
        suit: clubs
        by: Wren-Follows-Flint
        through: question
      - ask: What do you intend to do?
        by: Wren-Follows-Flint
        answer: The quiet moss calls the sedge.
      - gather: Wren-Follows-Flint
        take: 1
      - ask: How do you really feel?
        by: Wren-Follows-Flint
        answer: The patient tide outruns the crow.
        text: The last ash carries the reed.
      - ask: What do you intend to do?
        by: Wren-Follows-Flint
        answer: The distant wren feeds the crow, because the small ash hides the tide, before the hungry ash carries the tide.
      - learn: The quiet flint watches the reed.
        about: Rain-Wakes-Moth
        suit: hearts
        by: Wren-Follows-Flint
        through: question
      - appeal: spirit
        drew: spades
        text: The drowned pike feeds the tide.
      - setback: lost
      - learn: The wary rain follows the otter.
        about: Rain-Wakes-Moth
        suit: diamonds
        by: Wren-Follows-Flint
        through: question
      - close:
        text: The wary ash remembers the wren, and the bright flint greets the wren.
      - verify: 1
        about: Who was Ember-Follows-Fern?
        by: Alder
        drew: diamonds
      - verify: 2
        about: Who was Ember-Follows-Fern?
        by: Alder
        drew: hearts
      - move: 9S

      - encounter: Alder
        id: c5hr
      - describe: The bright tide follows the elk.
      - other: Reed-Calls-Willow
        ruled-out: [spades, diamonds]
      - close:
        text: The green flint carries the elk.
      - move: 5H

      - encounter: Wren-Follows-Flint
        id: fjct
      - describe: The old ember mends the moth, until the small wren watches the moth.
      - work: The Making of Wren-Carries-Wren
        text: The hungry lark feeds the moth.
      - other: The wary heron wakes the elk.
        form: place
        played-by: Alder
      - appeal: mind
        drew: clubs
        text: The broken crow hides the crow, before the patient wren watches the ember, because the quiet crow mends the otter.
      - setback: tasked
      - dangerous
      - gather: Wren-Follows-Flint
        take: 2
      - pay: Wren-Follows-Flint
      - close
      - move: 6C
        text: The wary sedge watches the moth.

      - encounter: Alder
        id: dtbx
      - describe: The old tide carries the moss, until the wary sedge carries the willow.
      - other: Who was Reed-Calls-Ash?
        ruled-out: [hearts, spades]
      - appeal: heart
        drew: clubs
      - setback: imperiled
      - say: The wary otter remembers the fern, while the small reed mends the lark.
      - pay: Alder
        text: The hungry ash wakes the moss, because the last wren watches the crow, until the broken flint feeds the willow.
      - close:
        text: The quiet otter calls the pike.
      - move: 9H

      - encounter: Wren-Follows-Flint
        id: rvrm
      - other: The small flint watches the otter, until the patient otter calls the ash.
        card: black joker
        form: animal
        played-by: Alder
      - appeal: mind
        drew: clubs
      - setback: lost
      - oppose:
        text: The last willow remembers the fern.
      - close
      - move: 9D
        bring: ["The small flint watches the otter, until the patient otter calls the ash."]
        text: The hungry sedge hides the moth.

      - encounter: Alder
        id: tmfm
      - describe: The distant moth follows the moth, until the hungry wren remembers the heron.
      - other: Rain-Greets-Crow
        ruled-out: [hearts]
      - gather: Alder
        take: 2
      - appeal: heart
        drew: spades
      - ask: Where do your loyalties lie?
        by: Alder
        answer: The patient moss follows the otter.
        text: The hungry fern crosses the flint, and the wary moss remembers the heron, until the distant elk watches the tide.
      - setback: imperiled
      - learn: The broken heron wakes the fern.
        about: Rain-Greets-Crow
        suit: clubs
        by: Alder
        through: question
      - pay: Alder
      - close
      - move: 8D
        text: The quiet willow hides the otter, until the distant fern greets the reed, and the hungry flint greets the reed.
      - end
      - recall: The patient elk remembers the reed.
        about: Rain-Wakes-Moth
        suit: spades
        by: Wren-Follows-Flint
        text: The green elk mends the ember.

  - title: The wary ash greets the sedge.
    id: z5tx4
    rounds: 2
    cast: [Wren-Follows-Flint, Alder]
    play:
      - resume-hunt: Rain-Wakes-Moth
        text: The quiet lark wakes the otter, while the quiet moss follows the tide.
      - call: 9C
        text: The old pike calls the moth.
      - invite: A magician who says she must ritually purify you before you proceed
        by: Alder
        card: JC
      - heal: Wren
      - recall: The patient otter follows the flint, until the green ash wakes the crow.
        about: Rain-Wakes-Moth
        suit: clubs
        by: Wren-Follows-Flint
      - recall: The quiet rain wakes the heron.
        about: Rain-Wakes-Moth
        suit: hearts
        by: Wren-Follows-Flint
      - recall: The distant heron mends the sedge.
        about: Alder
        suit: clubs
        by: Wren-Follows-Flint
      - draw: 8C
      - recall: The old tide calls the reed, and the quiet moss hides the elk.
        about: Alder
        suit: hearts
        by: Wren-Follows-Flint
      - recall: The bright ash mends the elk.
        about: Alder
        suit: diamonds
        by: Wren-Follows-Flint
      - prompt: The hungry elk calls the moss.
        answer: The broken ember hides the fern, before the small reed wakes the ember, before the hungry sedge crosses the crow.
      - need: clubs
        text: The drowned otter feeds the fern.
      - begin: Alder
        at: 8D
      - begin: Wren-Follows-Flint
        at: 8D
        text: The last crow remembers the pike.
      - veto: last
      - begin: Wren-Follows-Flint
        at: 8D
        text: The hungry tide outruns the ash, and the distant moth wakes the fern.

      - encounter: Wren-Follows-Flint
        id: gkxd
        text: The green willow carries the otter, until the hungry flint outruns the pike, and the drowned ember greets the moth.
      - other: The drowned crow carries the elk.
        card: JS
        form: animal
        played-by: Alder
      - describe: The hungry lark watches the sedge.
      - say: The patient flint carries the lark, because the bright willow watches the rain.
      - gather: Alder
        take: 1
      - say
      - appeal: mind
        drew: diamonds
        text: The broken lark watches the pike, until the bright lark calls the crow.
      - setback: tasked
      - ask: What do you intend to do?
        by: Wren-Follows-Flint
        answer: The hungry otter wakes the sedge, because the wary otter wakes the tide.
      - learn: The hungry flint follows the pike, because the drowned fern outruns the heron.
        about: Elk-Follows-Tide
        suit: clubs
        by: Wren-Follows-Flint
        through: question
      - oppose:
        text: The distant moss feeds the fern, because the patient sedge calls the ember, and the wary reed hides the sedge.
      - listen: Elk-Follows-Tide
        suit: clubs
        by: Alder
        text: The last flint crosses the heron, because the green moss watches the reed, because the broken elk crosses the elk.
      - dangerous
      - pay: Wren-Follows-Flint
      - prompt: The wary tide hides the sedge.
        answer: The drowned reed mends the fern.
      - say: The small moth carries the fern, before the distant elk outruns the heron.
      - say: The old elk follows the willow, and the wary sedge follows the wren.
      - prompt: The small crow follows the moss, until the small crow feeds the lark.
        answer: The last ash mends the ash, while the quiet moth greets the ash.
      - close
      - stay
      - pass
      - forget: The quiet moss carries the crow, while the last moth hides the moss.
        by: Alder

      - encounter: Wren-Follows-Flint
        id: fwgf
      - other: Rain-Wakes-Moth
        ruled-out: [clubs]
      - gather: Wren-Follows-Flint
        take: 1
      - learn:
        about: Rain-Wakes-Moth
        suit: diamonds
        by: Wren-Follows-Flint
        through: story
      - ask: How do you really feel?
        by: Wren-Follows-Flint
        answer: The hungry moss greets the willow, and the bright flint outruns the elk, while the last flint feeds the fern.
        text: The patient ember remembers the otter.
      - learn: The patient sedge remembers the fern.
        about: Rain-Wakes-Moth
        suit: spades
        by: Wren-Follows-Flint
        through: question
      - difficult:
        text: The old reed hides the wren.
      - pay: Alder
      - appeal: heart
        drew: hearts
      - clue: The distant fern remembers the rain.
        about: Who was Ember-Follows-Fern?
        color: red
      - close:
        text: The bright rain outruns the reed.
      - verify: 3
        about: Who was Ember-Follows-Fern?
        by: Wren-Follows-Flint
        drew: clubs
        text: The drowned sedge watches the heron, while the old moss wakes the ember, before the distant moss carries the fern.
      - follow: 4S
        with: [Alder]
        drew: diamonds

      - encounter: Alder
        id: fbfm
      - describe: The bright heron wakes the ember, and the old lark mends the rain.
        text: The distant pike calls the ash, and the bright crow wakes the rain.
      - other: Rain-Wakes-Moth
        ruled-out: [spades, diamonds]
        text: The hungry lark hides the tide, before the hungry reed watches the fern, and the quiet fern outruns the moth.
      - gather: Alder
        take: 1
      - appeal: heart
        drew: clubs
      - setback: tasked
        text: The patient lark crosses the sedge, because the quiet crow watches the ember.
      - ask: Where do your loyalties lie?
        by: Wren-Follows-Flint
        answer: The distant tide remembers the moth.
        text: The distant tide greets the sedge, and the green elk feeds the moth.
      - difficult:
        text: The green elk mends the ember, before the hungry lark outruns the elk.
      - pay: Wren-Follows-Flint
      - aid: Who was Reed-Calls-Ash?
        by: Alder
      - close:
        text: The hungry elk remembers the moss, because the old elk wakes the rain, until the patient sedge carries the ash.
      - stay
      - wonder: The green heron remembers the tide, and the quiet fern remembers the sedge.
        about: Alder
      - met: The wary crow watches the flint, and the wary pike watches the pike.
        text: The small tide carries the flint, because the small ember carries the moth, before the wary tide watches the ember.
      - wonder: The old otter outruns the tide.
        about: Alder
      - wonder: The quiet crow mends the otter.
        about: Wren-Follows-Flint
      - wonder: The green willow greets the moss.
        about: Wren-Follows-Flint
      - wonder: The broken wren carries the elk, because the hungry tide mends the rain.
        about: Wren-Follows-Flint
      - met: The drowned otter feeds the fern.
        text: The wary reed crosses the willow, because the quiet lark greets the moss.
      - wonder: The small ember watches the pike.
        about: Wren-Follows-Flint
      - wonder: The drowned ash carries the willow, because the last ember calls the moss.
        about: Wren-Follows-Flint
      - say: The bright pike feeds the moss.
      - wonder: The broken heron mends the sedge.
        about: Wren-Follows-Flint
      - recall: The old flint outruns the willow, while the old moss mends the tide.
        about: Elk-Follows-Tide
        suit: hearts
        by: Wren-Follows-Flint
      - say: The small heron outruns the heron.
      - wonder: The distant ash crosses the moth.
        about: Wren-Follows-Flint
      - say: The distant ember remembers the reed.
      - end

  - title: The small ember hides the heron, while the bright reed watches the tide.
    id: fbz97
    rounds: 2
    cast: [Alder, Wren]
    play:
      - resume-hunt: Rain-Wakes-Moth
      - draw: 5D
      - draw: 6D
        text: The broken elk outruns the ash.
      - invite: Who was Reed-Calls-Ash?
        by: Wren
        card: JC
      - need: hearts
        text: The green tide watches the reed.
      - begin: Alder
        at: 4S
      - begin: Wren
        at: 4S

      - encounter: Wren
        id: ggg3
      - gather: Wren
        take: 1
        text: The last wren feeds the moss, because the drowned wren mends the flint, while the old otter calls the sedge.
      - other: Rain-Wakes-Moth
      - describe: The green elk follows the tide, and the patient elk mends the moss.
      - say
      - appeal: spirit
        drew: clubs
      - clue: The broken fern carries the ash, and the quiet rain feeds the otter.
        about: Who was Ember-Follows-Fern?
        color: red
      - learn: The wary heron carries the moth, until the old lark wakes the heron.
        about: Rain-Wakes-Moth
        suit: clubs
        by: Wren
        through: appeal
      - ask: What have I overlooked?
        by: Wren
        answer: The old moth hides the crow.
        text: The bright elk feeds the moth.
      - ask: What have I overlooked?
        by: Wren
        answer: The bright lark crosses the sedge, because the last wren feeds the fern, before the last elk watches the crow.
      - learn: The last ember wakes the tide, while the green fern remembers the pike.
        about: Rain-Wakes-Moth
        suit: hearts
        by: Wren
        through: question
      - learn: The old lark feeds the moth.
        about: Rain-Wakes-Moth
        suit: diamonds
        by: Wren
        through: question
      - ask: What have I overlooked?
        by: Alder
        answer: The small reed crosses the ash.
        text: The last willow wakes the reed, until the last ember outruns the pike.
      - ask: How do you really feel?
        by: Wren
        answer: The patient fern feeds the ash, until the old tide watches the pike, while the green moth feeds the elk.
      - learn: The hungry heron watches the flint.
        about: Rain-Wakes-Moth
        suit: spades
        by: Wren
        through: question
      - forget: The quiet pike follows the crow, because the patient moth calls the rain.
        by: Wren
        text: The patient elk hides the lark, and the wary ash remembers the sedge, because the broken sedge hides the pike.
      - close
      - verify: 4
        about: Who was Ember-Follows-Fern?
        by: Wren
        drew: diamonds
        text: The broken otter follows the reed, while the last pike follows the ash, because the old elk feeds the rain.
      - follow: 8D
        with: [Alder]
        drew: diamonds

      - encounter: Alder
        id: t4dp
      - other: Elk-Follows-Tide
        form: place
      - describe: The patient fern carries the fern, while the patient heron carries the reed.
      - appeal: spirit
        drew: spades
        confession: true
      - gather: Wren
        take: 1
        text: The hungry ember feeds the flint, and the old moth outruns the crow.
      - setback: strained
      - difficult:
        text: The distant pike wakes the heron.
      - pay: Wren
      - ask: How do you really feel?
        by: Wren
        answer: The drowned fern mends the moss.
        text: The last sedge calls the rain, until the hungry otter greets the flint, while the broken reed crosses the otter.
      - learn: The broken sedge watches the willow, before the old ember outruns the tide.
        about: Elk-Follows-Tide
        suit: clubs
        by: Wren
        through: question
      - close:
        text: The bright flint hides the wren, because the last reed wakes the lark.
      - stay

      - encounter: Wren
        id: smg7
        text: The green otter mends the sedge, while the old wren greets the moss, before the distant ash carries the crow.
      - other: Rain-Wakes-Moth
        card: QH
        ruled-out: [hearts]
        text: The hungry wren mends the heron, while the drowned flint mends the elk, until the broken flint follows the moth.
      - resolve-hunt: Rain-Wakes-Moth
        text: The broken rain calls the lark.
      - aid: Tide-Feeds-Elk
        by: Wren
        text: The patient elk remembers the elk, before the wary fern follows the tide, until the green heron outruns the fern.
      - gather: Wren
        take: 1
        text: The old moss greets the crow, before the last moth mends the crow.
      - forget: A flood
        by: Wren
      - difficult:
        text: The green fern carries the pike, while the small reed hides the ember.
      - pay: Alder
      - appeal: body
        drew: diamonds
        confession: true
        text: The broken elk crosses the moss.
      - learn: The bright elk crosses the heron.
        about: Rain-Wakes-Moth
        suit: diamonds
        by: Wren
        through: appeal
      - clue: The patient ash outruns the crow, until the patient reed remembers the lark.
        about: Who was Ember-Follows-Fern?
        color: red
      - close
      - move: 6D
        with: [Alder]
      - verify: 5
        about: Who was Ember-Follows-Fern?
        by: Wren
        drew: diamonds

      - encounter: Alder
        id: bt87
      - other: Tide-Feeds-Elk
        ruled-out: [hearts, clubs]
      - close
      - say: The green lark greets the elk.
      - move: 7H
      - say: The bright heron greets the wren.
      - name: 5D
        as: Flint-Outruns-Sedge
      - wonder: The drowned heron wakes the heron, before the quiet ember hides the elk.
        about: Alder
        text: The broken heron follows the wren.
      - wonder: The drowned ash mends the pike, because the old sedge calls the crow.
        about: Wren
      - prompt: The old rain crosses the sedge, until the broken ember crosses the moth.
        answer: The small pike remembers the ember, while the small crow remembers the rain.
      - wonder: The old crow greets the crow, until the quiet willow follows the flint.
        about: Wren
      - prompt: The drowned lark hides the moth, before the green rain crosses the pike.
        answer: The drowned heron mends the fern, before the small ash carries the heron, before the quiet sedge mends the crow.
      - end
      - recall: The last heron watches the lark, because the distant pike outruns the reed.
        about: Elk-Follows-Tide
        suit: diamonds
        by: Wren-Follows-Flint
      - recall: The drowned moss hides the crow, until the small otter crosses the reed.
        about: Elk-Follows-Tide
        suit: spades
        by: Wren-Follows-Flint
      - say: The quiet rain carries the sedge.

  - title: The patient ash follows the tide.
    id: s83jb
    rounds: 3
    cast: [Alder, Wren]
    play:
      - hunt: Willow-Outruns-Flint
        card: QD
      - draw: 8H
      - draw: 10S
        text: The drowned ash remembers the elk.
      - need: spades
      - begin: Alder
        at: 8H
        text: The green otter mends the heron.
      - begin: Wren
        at: 8H
        text: The broken ember crosses the reed.

      - encounter: Wren
        id: c7b5
      - seek: Willow-Outruns-Flint
        drew: diamonds
      - describe: The last pike outruns the pike.
      - work: The Making of Ember-Greets-Fern
      - other: Who was Ember-Follows-Fern?
        text: The patient fern wakes the ash, until the broken sedge watches the fern.
      - dangerous:
        text: The hungry sedge carries the elk, while the quiet heron crosses the crow.
      - pay: Alder
        text: The broken wren remembers the sedge, while the last otter outruns the rain.
      - gather: Alder
        take: 1
      - dangerous:
        text: The old pike watches the willow, while the patient otter watches the pike.
      - pay: Wren
      - appeal: body
        drew: diamonds
      - solve: Who was Ember-Follows-Fern?
        by: Wren
        answer: The green reed greets the otter.
      - close
      - move: 9H

      - encounter: Alder
        id: c5w8
      - other: Rain-Greets-Crow
        ruled-out: [clubs]
      - appeal: heart
        drew: spades
        text: The quiet elk crosses the moth.
      - prompt: The drowned ember wakes the reed.
        answer: The broken wren crosses the moss, until the green crow remembers the ash.
      - setback: imperiled
      - pay: Alder
        text: The old wren feeds the ember.
      - close
      - move: 10C
        text: The hungry otter remembers the wren, and the small flint hides the rain.

      - encounter: Wren
        id: h4cq
      - gather: Wren
        take: 2
      - seek: Willow-Outruns-Flint
        drew: hearts
      - other: The broken pike wakes the rain, before the distant tide follows the pike.
        form: spirit
        played-by: Alder
      - appeal: body
        drew: clubs
        confession: true
      - describe: The old lark carries the crow.
      - setback: tasked
        text: The bright moss carries the ember.
      - close
      - move: home

      - encounter: Alder
        id: sf98
      - work: The Making of Ember-Greets-Fern
        text: The quiet fern wakes the reed.
      - other: Rain-Greets-Crow
        ruled-out: [clubs]
      - describe: The old lark watches the moss.
      - gather: Alder
        take: 1
      - veto: last
      - gather: Alder
        take: 1
      - appeal: heart
        drew: hearts
      - learn: The small sedge hides the flint.
        about: Rain-Greets-Crow
        suit: hearts
        by: Alder
        through: appeal
      - enlist: Moss-Follows-Ember
        card: KS
        keeper: true
      - say: The broken moth crosses the reed.
        text: The broken otter calls the fern, until the last pike carries the rain.
      - dangerous
      - pay: Alder
      - learn: The hungry fern calls the sedge, while the drowned elk feeds the elk.
        about: Rain-Greets-Crow
        suit: diamonds
        by: Alder
        through: story
      - gather: Alder
        take: 1
      - ask: How do you really feel?
        by: Alder
        answer: The bright sedge carries the ember, before the wary ash greets the reed, because the quiet ember wakes the rain.
        text: The hungry ash calls the elk.
      - learn: The patient tide watches the heron, because the patient ember greets the wren.
        about: Rain-Greets-Crow
        suit: spades
        by: Alder
        through: question
      - aid: Reed-Calls-Willow
        by: Alder
      - close:
        text: The quiet pike greets the crow, while the small fern remembers the sedge, because the patient heron remembers the flint.
      - move: 9H
        text: The last wren feeds the ash.

      - encounter: Wren
        id: xk62
      - other: The green moss crosses the elk.
        form: spirit
        played-by: Alder
      - appeal: heart
        drew: hearts
        text: The old ember hides the sedge, while the hungry sedge hides the fern.
      - enlist: Wren-Follows-Flint
        card: KH
      - close
      - move: 9H

      - encounter: Alder
        id: sfxv
      - other: Willow-Outruns-Flint
        text: The broken rain hides the heron.
      - appeal: heart
        drew: diamonds
        text: The distant tide follows the sedge.
      - pay: Wren
      - learn: The last ash crosses the heron, and the distant lark calls the tide.
        about: Willow-Outruns-Flint
        suit: diamonds
        by: Alder
        through: appeal
      - close
      - follow: 4S
        with: [Wren]
        drew: spades
      - name: 8H
        as: Fern-Follows-Moth
        text: The distant moth watches the tide, until the distant heron feeds the sedge.
      - wonder: The hungry moth mends the heron, because the hungry wren wakes the tide.
        about: Alder
      - met: The green tide watches the reed.
      - forget: The broken sedge remembers the pike.
        by: Alder
      - wonder: The small crow hides the tide, because the last ember hides the wren.
        about: Wren
      - met: spades
      - wonder: The hungry heron outruns the moss, while the patient heron watches the elk.
        about: Alder
      - wonder: The wary ash remembers the sedge.
        about: Alder
      - end:
        text: The patient willow calls the rain, and the last heron remembers the moss.

  - title: The bright heron feeds the willow, until the patient heron watches the heron.
    id: wwg97
    rounds: 3
    cast: [Wren-Carries-Sedge, Wren-Follows-Flint]
    play:
      - heal: Alder
      - draw: 3C
      - resume-hunt: Willow-Outruns-Flint
        text: The drowned sedge wakes the ash, until the old heron crosses the pike, before the drowned reed hides the lark.
      - call: 7C
      - need: spades
        text: The broken sedge mends the otter.
      - begin: Wren-Carries-Sedge
        at: 4S
      - begin: Wren-Follows-Flint
        at: 4S
      - recall: The hungry fern outruns the pike, and the wary elk greets the elk.
        about: Elk-Follows-Tide
        suit: clubs
        by: Wren-Follows-Flint

      - encounter: Wren-Carries-Sedge
        id: dvhc
        text: The broken tide follows the flint, and the broken pike remembers the flint.
      - work: The Making of Wren-Carries-Wren
      - other: Willow-Outruns-Flint
      - describe: The broken reed hides the pike.
      - ask: What makes you curious?
        by: Wren-Carries-Sedge
        answer: The small tide feeds the pike, while the quiet reed feeds the willow.
      - gather: Wren-Carries-Sedge
        take: 1
      - learn: The drowned ash crosses the lark.
        about: Willow-Outruns-Flint
        suit: clubs
        by: Wren-Carries-Sedge
        through: question
      - ask: What have I overlooked?
        by: Wren-Carries-Sedge
        answer: The old flint carries the moth, because the green fern feeds the tide, before the distant heron calls the sedge.
      - listen: Willow-Outruns-Flint
        suit: clubs
        by: Wren-Follows-Flint
      - ask: How do you really feel?
        by: Wren-Carries-Sedge
        answer: The small crow follows the otter.
      - learn: The small elk feeds the tide, and the wary tide greets the flint.
        about: Willow-Outruns-Flint
        suit: hearts
        by: Wren-Carries-Sedge
        through: question
      - learn: The green rain calls the fern.
        about: Willow-Outruns-Flint
        suit: diamonds
        by: Wren-Carries-Sedge
        through: question
        text: The green otter wakes the moss, until the hungry lark carries the ember, because the quiet reed mends the pike.
      - ask: What do you wish I would do?
        by: Wren-Carries-Sedge
        answer: The green reed mends the crow, because the broken sedge carries the flint, and the broken flint watches the moss.
      - aid: Rain-Wakes-Moth
        by: Wren-Follows-Flint
      - learn: The distant fern follows the rain, before the broken wren watches the ash.
        about: Willow-Outruns-Flint
        suit: spades
        by: Wren-Carries-Sedge
        through: question
      - appeal: spirit
        drew: spades
        text: The bright elk mends the ash.
      - setback: tasked
      - close
      - stay

      - encounter: Wren-Follows-Flint
        id: bhq9
      - other: The small pike greets the ash.
        form: animal
        played-by: Wren-Carries-Sedge
      - gather: Wren-Carries-Sedge
        take: 1
      - mystery: Who was Pike-Remembers-Willow?
      - difficult
      - pay: Wren-Carries-Sedge
      - aid: Rain-Wakes-Moth
        by: Wren-Carries-Sedge
        text: The broken heron feeds the moth, until the quiet rain remembers the sedge, while the drowned ember hides the elk.
      - aid: Rain-Wakes-Moth
        by: Wren-Carries-Sedge
      - close:
        text: The wary fern remembers the moth.
      - stay:
        text: The last sedge calls the otter, and the hungry ash wakes the wren.
      - extend

      - encounter: Wren-Carries-Sedge
        id: cz9h
        text: The small ember greets the otter, until the hungry willow follows the moss.
      - other: Wren-Follows-Flint
      - appeal: mind
        drew: diamonds
      - setback: tasked
      - close
      - stay

      - encounter: Wren-Follows-Flint
        id: h8wk
      - other: Willow-Outruns-Flint
        text: The green tide outruns the tide, and the quiet lark watches the wren.
      - say: The small lark follows the crow.
      - ask: What makes you curious?
        by: Wren-Carries-Sedge
        answer: The wary elk remembers the ember, and the broken wren carries the rain, before the quiet moth outruns the pike.
        text: The wary otter follows the heron.
      - difficult
      - pay: Wren-Carries-Sedge
        text: The hungry elk feeds the lark, while the patient pike hides the otter, and the hungry lark greets the sedge.
      - say: The quiet otter crosses the wren.
      - difficult:
        text: The broken pike wakes the moth, until the green wren greets the reed, and the last flint follows the elk.
      - learn: The wary moss follows the willow, until the bright flint calls the reed.
        about: Willow-Outruns-Flint
        suit: clubs
        by: Wren-Carries-Sedge
        through: question
      - ask: What help do you need?
        by: Wren-Follows-Flint
        answer: The quiet willow wakes the flint, before the drowned wren mends the tide.
      - veto: last
      - very: difficult
        text: The hungry willow greets the heron, before the small reed wakes the elk, and the old fern hides the pike.
      - relent
      - ask: How do you really feel?
        by: Wren-Follows-Flint
        answer: The small wren crosses the lark, while the wary ash mends the lark, because the drowned elk carries the pike.
        text: The patient moth feeds the lark.
      - appeal: body
        drew: diamonds
      - clue: The patient rain crosses the elk.
        about: Who was Pike-Remembers-Willow?
        color: red
      - close
      - verify: 1
        about: Who was Pike-Remembers-Willow?
        by: Wren-Follows-Flint
        drew: hearts
      - follow: 9S
        with: [Wren-Carries-Sedge]
        drew: spades
        text: The quiet ash outruns the reed, because the small sedge watches the sedge, until the green otter crosses the elk.

      - encounter: Wren-Carries-Sedge
        id: cw8q
      - other: Willow-Outruns-Flint
        card: QD
        ruled-out: [hearts]
        text: The last ash hides the lark.
      - describe: The hungry tide wakes the reed, until the distant lark outruns the crow.
        text: The broken wren watches the flint, while the last crow feeds the heron.
      - resolve-hunt: Willow-Outruns-Flint
      - dangerous
      - very: dangerous
      - pay: Wren-Follows-Flint
        text: The drowned lark hides the wren, until the wary tide watches the moth, before the small elk remembers the willow.
      - pay: Wren-Carries-Sedge
      - gather: Wren-Carries-Sedge
        take: 1
      - ask: What do you wish I would do?
        by: Wren-Follows-Flint
        answer: The old moth greets the wren.
      - appeal: body
        drew: diamonds
      - clue: The last otter feeds the otter.
        about: Who was Pike-Remembers-Willow?
        color: red
      - learn: The quiet moss remembers the rain.
        about: Willow-Outruns-Flint
        suit: diamonds
        by: Wren-Carries-Sedge
        through: appeal
      - learn: The distant flint greets the fern, and the old pike hides the ember.
        about: Willow-Outruns-Flint
        suit: hearts
        by: Wren-Follows-Flint
        through: question
      - ask: What have I overlooked?
        by: Wren-Carries-Sedge
        answer: The distant tide feeds the fern, until the small sedge mends the fern, because the small wren calls the reed.
        text: The broken ember remembers the lark.
      - aid: Rain-Wakes-Moth
        by: Wren-Follows-Flint
      - learn: The green lark feeds the wren, while the small ash remembers the crow.
        about: Willow-Outruns-Flint
        suit: hearts
        by: Wren-Carries-Sedge
        through: question
      - listen: Willow-Outruns-Flint
        suit: hearts
        by: Wren-Follows-Flint
      - difficult
      - listen: Willow-Outruns-Flint
        suit: diamonds
        by: Wren-Follows-Flint
      - very: difficult
      - pay: Wren-Carries-Sedge
        text: The small willow mends the otter.
      - say: The quiet fern watches the ash.
      - aid: Willow-Outruns-Flint
        by: Wren-Carries-Sedge
      - pay: Wren-Carries-Sedge
        text: The small fern carries the fern.
      - close
      - move: 2S
      - journey: The Land of Wren-Follows-Moss
        kilometers: 160
        pace: hard
        party: [Wren-Follows-Flint, Wren-Carries-Sedge]
      - pass

      - encounter: Wren-Carries-Sedge
        id: vwbb
        text: The last otter carries the ember, before the green crow feeds the wren, until the quiet moss follows the rain.
      - rest: 8S
        text: The patient ash hides the ember.
      - divide:
          Wren-Carries-Sedge: 4
          Wren-Follows-Flint: 4
      - travel: 6H
        traveler: Wren-Carries-Sedge
        text: The last sedge wakes the rain, because the last ember watches the otter, while the drowned wren remembers the elk.
      - other: A family that welcomes you to stay the night with them
      - dangerous
      - pay: Wren-Follows-Flint
        text: The hungry elk carries the moss, until the bright sedge crosses the otter.
      - ask: What have I overlooked?
        by: Wren-Follows-Flint
        answer: The last moss calls the rain, until the hungry rain wakes the moth, before the broken rain remembers the heron.
        text: The hungry reed greets the ember, and the drowned reed follows the flint.
      - learn: The drowned heron remembers the fern, because the quiet sedge remembers the ember.
        about: A family that welcomes you to stay the night with them
        suit: clubs
        by: Wren-Follows-Flint
        through: question
      - listen: A family that welcomes you to stay the night with them
        suit: clubs
        by: Wren-Carries-Sedge
        text: The old rain wakes the tide, because the old sedge mends the reed.
      - appeal: heart
        drew: hearts
      - clue: The hungry ember wakes the moth, while the distant moss carries the tide.
        about: Who was Pike-Remembers-Willow?
        color: red
      - dangerous:
        text: The small ash calls the elk.
      - enlist: Sedge-Mends-Otter
        card: KD
        text: The broken ember crosses the sedge, because the hungry ember crosses the otter, because the bright heron remembers the pike.
      - task: support
      - learn: The old tide crosses the lark, while the bright lark mends the heron.
        about: A family that welcomes you to stay the night with them
        suit: hearts
        by: Wren-Carries-Sedge
        through: appeal
      - prompt: The green crow hides the moss, until the last tide feeds the elk.
        answer: The broken flint mends the ash, before the broken crow mends the flint.
      - pay: Wren-Follows-Flint
        text: The broken moth remembers the crow.
      - close
      - verify: 2
        about: Who was Pike-Remembers-Willow?
        by: Wren-Follows-Flint
        drew: diamonds
      - stay
      - verify: 3
        about: Who was Pike-Remembers-Willow?
        by: Wren-Carries-Sedge
        drew: diamonds

      - encounter: Wren-Follows-Flint
        id: c6fq
        text: The bright pike feeds the crow.
      - travel: 9S
        traveler: Wren-Carries-Sedge
        text: The patient elk calls the ash.
      - gather: Wren-Carries-Sedge
        take: 2
      - travel: 2H
        traveler: Wren-Carries-Sedge
      - other: The old reed crosses the wren, before the quiet crow greets the ember.
        form: human
        played-by: Wren-Carries-Sedge
      - prompt: The quiet otter wakes the tide, because the hungry wren crosses the ember.
        answer: The hungry fern hides the lark, until the green heron follows the fern.
      - appeal: mind
        drew: spades
      - learn: The hungry rain follows the lark, before the green ash hides the elk.
        about: The old reed crosses the wren, before the quiet crow greets the ember.
        suit: spades
        by: Wren-Follows-Flint
        through: appeal
      - close
      - stay
      - wonder: The wary pike wakes the fern, before the old fern outruns the reed.
        about: Wren-Carries-Sedge
      - end

  - title: The quiet crow feeds the ash, while the last ash remembers the otter.
    id: fbvs9
    rounds: 3
    cast: [Wren-Follows-Flint, Alder]
    play:
      - endeavor: Put the change into practice
        scale: massive
        labor:
          clubs: 2
          hearts: 4
          diamonds: 2
          spades: 1
      - recall: The broken willow mends the ash, while the green ember watches the flint.
        about: The old reed crosses the wren, before the quiet crow greets the ember.
        suit: clubs
        by: Wren-Follows-Flint
      - recall: The wary rain remembers the rain.
        about: The old reed crosses the wren, before the quiet crow greets the ember.
        suit: hearts
        by: Wren-Follows-Flint
      - draw: 6D
      - hunt: Fern-Watches-Ash
        card: JD
      - recall: The old heron mends the heron.
        about: The old reed crosses the wren, before the quiet crow greets the ember.
        suit: diamonds
        by: Wren-Follows-Flint
      - recall: The drowned flint mends the pike, until the hungry wren watches the wren.
        about: The old reed crosses the wren, before the quiet crow greets the ember.
        suit: clubs
        by: Wren-Follows-Flint
      - call: 7C
      - need: spades
      - recall: The old moth follows the reed, and the hungry ash wakes the crow.
        about: The old reed crosses the wren, before the quiet crow greets the ember.
        suit: hearts
        by: Wren-Follows-Flint
      - begin: Alder
        at: 7C
      - first: Alder

      - encounter: Alder
        id: p9mr
      - work: The Making of Wren-Carries-Wren
        text: The last flint mends the rain, while the wary wren remembers the willow, and the green moth crosses the ember.
      - describe: The small otter crosses the moss.
      - seek: Fern-Watches-Ash
        drew: hearts
      - other: Who was Pike-Remembers-Willow?
        text: The hungry rain follows the lark, because the drowned moss follows the tide, until the drowned fern outruns the elk.
      - difficult
      - pay: Alder
        text: The old elk mends the otter, until the distant moth feeds the willow.
      - close:
        text: The small rain calls the moth, while the hungry moss outruns the lark.
      - move: 9C

      - encounter: Wren-Follows-Flint
        id: kzjx
      - travel: 4D
        traveler: Wren-Follows-Flint
      - other: A challenging climb
      - appeal: mind
        drew: spades
        text: The quiet wren carries the ash, because the old moth watches the otter.
      - prompt: The green otter outruns the fern.
        answer: The old pike outruns the moth, before the last rain calls the crow.
      - difficult:
        text: The small wren watches the willow.
      - pay: Wren-Follows-Flint
      - learn: The broken pike feeds the reed, because the quiet moth outruns the rain.
        about: A challenging climb
        suit: spades
        by: Wren-Follows-Flint
        through: appeal
      - ask: What have I overlooked?
        by: Wren-Follows-Flint
        answer: The patient fern follows the rain, and the broken lark greets the lark, until the green willow crosses the ash.
      - learn: The old wren carries the lark, and the bright pike carries the lark.
        about: A challenging climb
        suit: clubs
        by: Wren-Follows-Flint
        through: question
      - close
      - stay:
        text: The hungry moth crosses the willow, because the drowned reed crosses the wren.
      - say: The distant pike follows the sedge.

      - encounter: Alder
        id: gxbm
      - other: Who was Pike-Remembers-Willow?
        text: The bright fern remembers the ash.
      - describe: The patient elk wakes the heron, before the last crow carries the rain.
      - say: The distant moss remembers the rain.
      - appeal: heart
        drew: hearts
      - solve: Who was Pike-Remembers-Willow?
        by: Alder
        answer: The bright lark greets the ember.
      - dangerous
      - dangerous
      - pay: Alder
      - pay: Alder
      - learn: The patient moth carries the willow.
        about: Who was Pike-Remembers-Willow?
        suit: hearts
        by: Alder
        through: appeal
      - close
      - move: 7C

      - encounter: Wren-Follows-Flint
        id: vfmh
      - travel: 9H
        traveler: Wren-Follows-Flint
      - other: The wary lark follows the tide, until the drowned crow calls the pike.
        form: animal
        played-by: Alder
      - difficult:
        text: The patient moss mends the flint, and the wary otter follows the ember.
      - forget: Who was Pike-Remembers-Willow?
        by: Alder
      - pay: Wren-Follows-Flint
      - appeal: spirit
        drew: diamonds
        text: The distant flint greets the fern, and the wary otter greets the pike, while the patient wren outruns the ash.
      - setback: strained
        text: The drowned wren follows the fern, before the small sedge calls the lark, while the patient moth outruns the fern.
      - oppose
      - close
      - stay

      - encounter: Alder
        id: vq5z
      - seek: Fern-Watches-Ash
        drew: spades
        text: The patient flint greets the crow, until the drowned ember feeds the wren, and the green reed remembers the reed.
      - work: Put the change into practice
      - other: Reed-Calls-Willow
        ruled-out: [diamonds, hearts]
        text: The wary tide crosses the fern, because the green ember calls the sedge.
      - gather: Alder
        take: 4
        text: The distant ash crosses the rain, and the distant ember feeds the fern, and the bright rain outruns the wren.
      - appeal: mind
        drew: spades
      - close:
        text: The green lark outruns the moth.
      - move: 5H

      - encounter: Wren-Follows-Flint
        id: wcg6
      - mystery: Who was Fern-Carries-Rain?
      - rest: 9D
      - other: The bright rain wakes the crow, because the broken elk mends the reed.
        form: animal
        played-by: Alder
      - aid: The old reed crosses the wren, before the quiet crow greets the ember.
        by: Wren-Follows-Flint
      - appeal: body
        drew: spades
      - setback: tasked
        text: The quiet elk greets the lark, while the small sedge mends the sedge.
      - close
      - oppose
      - veto: last
      - stay:
        text: The bright moss remembers the elk, because the drowned reed calls the crow.
      - met: spades
      - met: The broken sedge mends the otter.
        text: The patient lark feeds the elk.
      - wonder: The drowned wren crosses the crow.
        about: Alder
      - wonder: The patient otter feeds the elk, before the patient rain outruns the wren.
        about: Wren-Follows-Flint
      - wonder: The drowned reed hides the fern, while the wary otter greets the fern.
        about: Wren-Follows-Flint
      - wonder: The patient elk remembers the flint.
        about: Wren-Follows-Flint
      - say: The patient moth wakes the moth, because the old ash watches the moth.
      - say: The distant ember wakes the crow, before the patient pike greets the tide.
      - end
