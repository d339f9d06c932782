# Fiction, played by bots.
fifth: 1
title: The Saga of Ash-Carries-Otter
seed: playtest-1
rules: wanderer
players: [North, East, South]

characters:
  Wren-Carries-Wren:
    player: North
    pronouns: she/her
    look: The last fern crosses the heron.
    strength: 5
    poise: 3
    insight: 4
    approaches:
      study: d6
      kindle: d6
      scramble: d6
    skills:
      Flint-Wakes-Lark: d4
    disciplines:
      Willow-Carries-Fern: []
    role:
      heritage: [The drowned ember calls the wren.]
      background: [The small rain feeds the pike.]
      discipline: [The distant ember mends the pike.]
      journey: [The old flint greets the ash.]
    possessions:
      Ash-Mends-Ember: 1
      Heron-Crosses-Moss: 1
  Fern-Wakes-Elk:
    player: East
    pronouns: he/him
    look: The last rain remembers the otter, and the distant willow watches the sedge.
    strength: 3
    poise: 3
    insight: 2
    approaches:
      connect: d6
      hunt: d6
      charm: d6
    skills:
      Heron-Calls-Tide: d4
    disciplines:
      Ash-Mends-Tide: []
    role:
      heritage: [The distant rain follows the ash.]
      background: [The broken wren remembers the fern.]
      discipline: [The last rain follows the moth.]
      journey: [The broken heron remembers the crow.]
    possessions:
      Elk-Carries-Heron: 1
      Tide-Greets-Rain: 1
  Reed-Outruns-Willow:
    player: South
    pronouns: she/her
    look: The hungry fern feeds the ash, before the drowned elk greets the fern.
    strength: 1
    poise: 2
    insight: 4
    approaches:
      study: d6
      pass: d6
      cobble: d6
    skills:
      Ash-Remembers-Ash: d4
    disciplines:
      Reed-Crosses-Heron: []
    role:
      heritage: [The hungry pike greets the ember.]
      background: [The old tide mends the crow.]
      discipline: [The quiet ember carries the flint.]
      journey: [The quiet rain follows the crow.]
    possessions:
      Tide-Outruns-Tide: 1
      Tide-Remembers-Ash: 1
  Elk-Remembers-Crow:
    player: South
    pronouns: he/him
    look: The wary reed follows the ash, while the small fern hides the tide, and the wary moth follows the wren.
    strength: 1
    poise: 2
    insight: 2
    approaches:
      kindle: d6
      study: d6
      battle: d6
    skills:
      Sedge-Calls-Pike: d4
    disciplines:
      Ash-Crosses-Moth: []
    role:
      heritage: [The drowned heron wakes the fern.]
      background: [The broken ember calls the reed.]
      discipline: [The broken ember calls the moss.]
      journey: [The drowned ember mends the moth.]
    possessions:
      Wren-Remembers-Tide: 1
      Moth-Watches-Ember: 1

games:
  - title: The bright moth wakes the willow.
    id: d2xx3
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - scene: The broken reed mends the moss, while the wary otter hides the moss.
        id: vqxt
      - expect: Wren-Carries-Wren
        expectation: The distant elk feeds the moss.
        from: heritage
      - threat: The old sedge outruns the otter, before the patient willow watches the moth.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: desperate
      - act: Reed-Outruns-Willow
        to: The patient otter hides the moth, until the wary fern outruns the willow.
        approach: connect
        skill: Ash-Remembers-Ash
        position: risky
        rolled: [4, 3]
      - act: Fern-Wakes-Elk
        to: The patient crow crosses the ember, before the distant tide feeds the moth, because the wary crow greets the lark.
        approach: hunt
        position: careful
        edge: [potency]
        rolled: [1]
      - react: Wren-Carries-Wren
        approach: connect
        rolled: [1]
      - world: The last moss outruns the sedge.
      - say: The hungry willow watches the fern.
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
      - consequence: Fern-Wakes-Elk
        as: lost opportunity
      - breathe: Wren-Carries-Wren
      - act: Reed-Outruns-Willow
        to: The last tide follows the fern.
        approach: cobble
        impact: effective
        position: desperate
        edge: [potency]
        rolled: [2]
      - falter: Reed-Outruns-Willow
      - act: Fern-Wakes-Elk
        to: The quiet ash crosses the crow.
        approach: scramble
        disadvantage: [scale]
        rolled: [1]
      - world: The quiet otter watches the ember, while the old moss hides the heron.
        against: [Reed-Outruns-Willow, Wren-Carries-Wren]
        position: risky
      - read-the-room: Fern-Wakes-Elk
        approach: charm
        disadvantage: [scale]
        rolled: [1]
      - falter: Fern-Wakes-Elk
        text: The small flint feeds the heron, before the hungry otter remembers the moth, until the old elk feeds the otter.
      - draw-out: Wren-Carries-Wren
        approach: scramble
        rolled: [2]
      - tire: Wren-Carries-Wren
        marks: 4
      - breathe: Reed-Outruns-Willow
      - say: The drowned wren watches the willow, before the distant pike greets the wren.

      - scene: The hungry fern wakes the ember, because the drowned pike calls the tide.
        id: p2tf
      - pass: Fern-Wakes-Elk
      - tire: Reed-Outruns-Willow
        marks: 4
      - draw-out: Reed-Outruns-Willow
        approach: kindle
        skill: Ash-Remembers-Ash
        impact: limited
        rolled: [4, 3]
      - ask: Which of your doors are unlocked, which are weak, and which are barred?
        by: Reed-Outruns-Willow
        answer: The small pike mends the rain, until the distant wren mends the moss.
      - tire: Reed-Outruns-Willow
        marks: 2
      - read-the-room: Wren-Carries-Wren
        approach: charm
        position: desperate
        edge: [potency]
        rolled: [3]
      - drop: Wren-Carries-Wren
        item: Ash-Mends-Ember
      - falter: Wren-Carries-Wren
        text: The last moss follows the rain, because the broken flint remembers the ash.
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - act: Wren-Carries-Wren
        to: The patient pike wakes the wren.
        approach: kindle
        skill: Flint-Wakes-Lark
        edge: [potency]
        disadvantage: [scale]
        rolled: [4, 3]
      - act: Reed-Outruns-Willow
        to: The wary heron watches the heron.
        approach: pass
        impact: futile
        rolled: [5]
      - carry: Fern-Wakes-Elk
        item: Otter-Feeds-Crow
        burden: 2
      - tire: Reed-Outruns-Willow
        marks: 4
      - act: Fern-Wakes-Elk
        to: The green pike mends the ember, because the old moss carries the tide, while the drowned rain watches the elk.
        approach: kindle
        rolled: [2]
      - prompt: The old wren calls the heron, before the drowned wren follows the moss.
        answer: The hungry reed mends the ember, and the bright otter wakes the elk, and the last crow wakes the pike.
      - world: The patient wren calls the ember, while the quiet heron outruns the elk.
      - act: Reed-Outruns-Willow
        to: The broken moss calls the willow.
        approach: connect
        impact: critical
        rolled: [3]
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
      - veto: last
      - threat: The hungry tide calls the reed, before the distant ash outruns the heron.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: risky
      - respond: Wren-Carries-Wren
        response: question
      - falter: Reed-Outruns-Willow
        text: The small willow carries the tide.
      - act: Fern-Wakes-Elk
        to: The drowned wren calls the reed.
        approach: charm
        impact: effective
        rolled: [2]
      - act: Wren-Carries-Wren
        to: The hungry tide watches the ember.
        approach: battle
        skill: Flint-Wakes-Lark
        rolled: [4, 4]
      - undertake: Wren-Carries-Wren
        project: Moss-Mends-Moth
        steps: 1
      - threat: The hungry moth feeds the rain.
        against: [Wren-Carries-Wren, Reed-Outruns-Willow]
        position: risky
      - world: The patient ember outruns the ember, until the drowned fern follows the ember.
        against: [Wren-Carries-Wren, Reed-Outruns-Willow]
        position: desperate
      - react: Wren-Carries-Wren
        approach: kindle
        rolled: [3]
      - respond: Reed-Outruns-Willow
        response: help
      - breathe: Reed-Outruns-Willow
      - say: The broken moss follows the heron.
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - consequence: Fern-Wakes-Elk
        as: risky position
        text: The wary heron remembers the reed, because the small ash calls the reed, while the green rain mends the rain.
      - threat: The last rain greets the pike.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: careful
        text: The wary heron hides the crow, because the bright pike hides the flint, until the patient ash feeds the otter.
      - react: Fern-Wakes-Elk
        approach: scramble
        rolled: [2]

      - scene: The distant moth crosses the ember.
        id: bhr7
      - say: The small rain greets the otter, and the wary pike watches the sedge.
      - act: Fern-Wakes-Elk
        to: The wary willow wakes the sedge, because the bright ash mends the willow, before the last flint mends the rain.
        approach: cobble
        impact: critical
        disadvantage: [scale]
        rolled: [3]
      - pass: Reed-Outruns-Willow
      - falter: Fern-Wakes-Elk
      - uphold: Fern-Wakes-Elk
        expectation: The broken wren remembers the fern.
      - uphold: Fern-Wakes-Elk
        expectation: The last rain follows the moth.
      - act: Wren-Carries-Wren
        to: The small wren outruns the crow.
        approach: study
        impact: limited
        rolled: [4]
      - world: The small sedge follows the pike, because the drowned wren greets the willow.
      - elapse: 7
      - act: Wren-Carries-Wren
        to: The bright moss outruns the willow, before the wary wren feeds the fern, until the bright ash calls the crow.
        approach: battle
        impact: futile
        position: careful
        edge: [potency]
        rolled: [4]
      - act: Fern-Wakes-Elk
        approach: scramble
        edge: [potency]
        rolled: [2]
      - falter: Fern-Wakes-Elk
      - expect: Reed-Outruns-Willow
        expectation: The old lark outruns the moss.
        from: journey
      - progress: Wren-Carries-Wren
        project: Moss-Mends-Moth
        approach: study
        impact: futile
        edge: [potency]
        disadvantage: [scale]
        rolled: [3]
      - read-the-room: Reed-Outruns-Willow
        approach: pass
        rolled: [5]
      - ask: Which thing within reach could I turn to my side?
        by: Reed-Outruns-Willow
        answer: The small crow calls the pike, while the quiet ash follows the lark, while the wary ember wakes the elk.
      - end
      - say: The small ash feeds the moth, while the old sedge wakes the flint.

  - title: The old moth remembers the heron.
    id: sbh8g
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - scene: The hungry tide crosses the lark.
        id: hdtd
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
      - devote-attention: Wren-Carries-Wren
        approach: study
        position: risky
        edge: [potency]
        rolled: [2]
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - progress: Wren-Carries-Wren
        project: Moss-Mends-Moth
        approach: cobble
        skill: Flint-Wakes-Lark
        impact: limited
        rolled: [4, 3]
      - act: Reed-Outruns-Willow
        to: The bright rain outruns the reed, until the last elk watches the moth, until the wary sedge feeds the flint.
        approach: cobble
        position: careful
        disadvantage: [scale]
        rolled: [1]
      - uphold: Wren-Carries-Wren
        expectation: The small rain feeds the pike.
      - say: The distant pike wakes the reed.
      - devote-attention: Fern-Wakes-Elk
        approach: study
        impact: limited
        position: careful
        rolled: [2]
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
      - expect: Fern-Wakes-Elk
        expectation: The patient fern carries the lark.
        from: background
      - world: The small heron remembers the wren.
      - falter: Reed-Outruns-Willow
      - act: Fern-Wakes-Elk
        to: The wary sedge carries the heron, before the quiet pike crosses the flint, before the old rain crosses the flint.
        approach: study
        impact: futile
        edge: [potency]
        disadvantage: [scale]
        rolled: [3]
      - breathe: Reed-Outruns-Willow
        text: The hungry ember carries the heron, until the broken wren mends the tide.
      - uphold: Wren-Carries-Wren
        expectation: The distant ember mends the pike.
      - prompt: The old sedge greets the ember.
        answer: The distant sedge outruns the elk.
      - read-the-room: Wren-Carries-Wren
        approach: charm
        position: risky
        rolled: [3]
      - world: The hungry ember follows the ash, before the bright elk crosses the lark.
      - undertake: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
        steps: 2
      - elapse: 7
      - act: Reed-Outruns-Willow
        to: The wary otter greets the elk.
        approach: scramble
        position: risky
        disadvantage: [scale]
        rolled: [1]
      - devote-attention: Wren-Carries-Wren
        approach: connect
        impact: critical
        rolled: [3]
        text: The wary rain watches the moss, while the broken crow hides the reed.
      - draw-out: Fern-Wakes-Elk
        approach: battle
        impact: futile
        rolled: [1]
      - progress: Wren-Carries-Wren
        project: Moss-Mends-Moth
        approach: hunt
        rolled: [2]
      - world: The patient sedge follows the crow.
      - falter: Fern-Wakes-Elk
      - progress: Wren-Carries-Wren
        project: Moss-Mends-Moth
        approach: charm
        edge: [potency]
        rolled: [1]
      - breathe: Fern-Wakes-Elk
        text: The bright ash crosses the crow, before the old tide follows the willow, while the old otter outruns the elk.
      - act: Reed-Outruns-Willow
        to: The quiet moth carries the sedge, until the last ember calls the fern, because the small moss crosses the ash.
        approach: study
        rolled: [5]
      - learn: Wren-Carries-Wren
        skill: Tide-Hides-Sedge
        teacher: An old book
      - uphold: Reed-Outruns-Willow
        expectation: The old tide mends the crow.
      - read-the-room: Wren-Carries-Wren
        approach: pass
        disadvantage: [scale]
        rolled: [1]

      - scene: The last heron watches the elk, because the last flint outruns the ember.
        id: hz8c
      - leave: Wren-Carries-Wren
      - progress: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
        approach: scramble
        impact: decisive
        rolled: [4]
      - progress: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
        approach: battle
        rolled: [3]
      - act: Reed-Outruns-Willow
        approach: kindle
        rolled: [1]
      - devote-attention: Fern-Wakes-Elk
        approach: study
        skill: Heron-Calls-Tide
        impact: effective
        position: risky
        rolled: [3, 1]
      - wear: Fern-Wakes-Elk
        item: Elk-Carries-Heron
      - world: The drowned crow feeds the lark.
      - arrive: Wren-Carries-Wren
      - uphold: Wren-Carries-Wren
        expectation: The old flint greets the ash.
      - progress: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
        approach: hunt
        impact: decisive
        disadvantage: [scale]
        rolled: [4]
      - act: Reed-Outruns-Willow
        to: The wary flint follows the fern, until the old wren remembers the tide, while the old ash calls the reed.
        approach: cobble
        disadvantage: [scale]
        rolled: [2]
        text: The last pike carries the flint.
      - suffer: Wren-Carries-Wren
        severity: severe
      - read-the-room: Wren-Carries-Wren
        approach: pass
        impact: decisive
        position: careful
        edge: [potency]
        rolled: [1]
      - falter: Reed-Outruns-Willow
        text: The distant tide remembers the ash.
      - uphold: Reed-Outruns-Willow
        expectation: The quiet ember carries the flint.
      - act: Fern-Wakes-Elk
        to: The bright moss wakes the crow.
        approach: cobble
        edge: [potency]
        disadvantage: [scale]
        rolled: [3]
      - world: The quiet elk follows the flint.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: desperate
      - breathe: Reed-Outruns-Willow
      - read-the-room: Wren-Carries-Wren
        approach: pass
        skill: Flint-Wakes-Lark
        rolled: [1, 2]
      - uphold: Wren-Carries-Wren
        expectation: The distant elk feeds the moss.
      - react: Fern-Wakes-Elk
        approach: connect
        rolled: [5]
      - act: Fern-Wakes-Elk
        to: The quiet fern follows the elk.
        approach: pass
        impact: critical
        edge: [potency]
        rolled: [1]
      - uphold: Fern-Wakes-Elk
        expectation: The broken wren remembers the fern.
      - falter: Fern-Wakes-Elk
      - say: The quiet moth outruns the elk.

      - scene: The bright heron remembers the pike, until the old otter outruns the willow.
        id: j7z9
      - uphold: Fern-Wakes-Elk
        expectation: The last rain follows the moth.
      - pass: Wren-Carries-Wren
      - uphold: Reed-Outruns-Willow
        expectation: The quiet rain follows the crow.
      - breathe: Fern-Wakes-Elk
      - uphold: Reed-Outruns-Willow
        expectation: The old lark outruns the moss.
      - devote-attention: Reed-Outruns-Willow
        approach: study
        disadvantage: [scale]
        rolled: [3]
        text: The last heron wakes the rain, until the patient ember hides the sedge.
      - uphold: Fern-Wakes-Elk
        expectation: The broken heron remembers the crow.
      - world: The patient rain hides the willow.
        against: [Wren-Carries-Wren, Fern-Wakes-Elk]
        position: careful
      - react: Fern-Wakes-Elk
        approach: battle
        rolled: [4]
      - act: Reed-Outruns-Willow
        to: The distant fern outruns the elk, while the green crow mends the pike, because the hungry flint greets the willow.
        approach: charm
        edge: [potency]
        rolled: [4]
      - act: Fern-Wakes-Elk
        to: The broken reed crosses the wren.
        approach: pass
        impact: effective
        position: risky
        disadvantage: [scale]
        rolled: [2]
        text: The last elk carries the flint, because the small moth carries the moss.
      - draw-out: Wren-Carries-Wren
        approach: battle
        edge: [potency]
        rolled: [4]
      - falter: Fern-Wakes-Elk
      - ask: Which move of mine do you dread?
        by: Wren-Carries-Wren
        answer: The hungry moth feeds the heron.
      - world: The patient elk carries the ash, before the small wren watches the willow.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: risky
      - react: Fern-Wakes-Elk
        approach: connect
        rolled: [2]
      - react: Reed-Outruns-Willow
        approach: battle
        rolled: [4]
      - ask: Which of your doors are unlocked, which are weak, and which are barred?
        by: Wren-Carries-Wren
        answer: The bright elk crosses the crow, because the patient otter watches the wren, while the bright ember wakes the flint.
      - act: Wren-Carries-Wren
        to: The hungry reed watches the heron.
        approach: connect
        skill: Flint-Wakes-Lark
        impact: futile
        rolled: [2, 4]
      - read-the-room: Reed-Outruns-Willow
        approach: charm
        skill: Ash-Remembers-Ash
        rolled: [2, 3]
        text: The hungry reed wakes the lark, while the old willow feeds the ash, until the bright ember crosses the lark.
      - uphold: Fern-Wakes-Elk
        expectation: The patient fern carries the lark.
      - threat: The broken crow crosses the tide.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: risky
      - end

  - title: The wary moss greets the pike, until the hungry ash follows the fern.
    id: fr2m4
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - scene: The bright willow greets the wren, while the quiet rain watches the tide.
        id: xk97
      - devote-attention: Wren-Carries-Wren
        approach: cobble
        rolled: [1]
        text: The drowned elk calls the crow, until the distant lark mends the moth.
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - wear: Wren-Carries-Wren
        item: Heron-Crosses-Moss
      - threat: The small elk mends the ember, before the last ash wakes the sedge.
        against: [Wren-Carries-Wren, Reed-Outruns-Willow]
        position: risky
      - react: Reed-Outruns-Willow
        approach: pass
        rolled: [3]
      - uphold: Fern-Wakes-Elk
        expectation: The broken wren remembers the fern.
      - act: Fern-Wakes-Elk
        to: The hungry fern remembers the fern.
        approach: charm
        rolled: [6]
      - world: The patient lark outruns the sedge.
        against: [Wren-Carries-Wren, Reed-Outruns-Willow]
        position: careful
      - act: Reed-Outruns-Willow
        to: The wary moth crosses the ash, and the green ember mends the otter, while the patient rain outruns the moss.
        approach: pass
        rolled: [3]
      - react: Wren-Carries-Wren
        approach: charm
        rolled: [2]
      - consequence: Wren-Carries-Wren
        as: minor setback
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
      - act: Fern-Wakes-Elk
        to: The bright rain calls the willow, before the quiet pike carries the moth.
        approach: charm
        impact: effective
        disadvantage: [scale]
        rolled: [1]
      - threat: The broken tide wakes the tide.
        against: [Reed-Outruns-Willow, Wren-Carries-Wren]
        position: desperate
      - wear: Fern-Wakes-Elk
        item: Elk-Carries-Heron
        text: The drowned willow carries the otter, because the patient rain wakes the heron, before the drowned reed watches the ember.
      - uphold: Reed-Outruns-Willow
        expectation: The old tide mends the crow.
        text: The broken rain crosses the pike, before the drowned flint mends the sedge, and the wary tide remembers the wren.
      - world: The wary pike calls the heron, because the hungry reed feeds the tide.
        against: [Reed-Outruns-Willow, Wren-Carries-Wren]
        position: risky
      - expect: Wren-Carries-Wren
        expectation: The old elk wakes the heron.
        from: discipline
      - breathe: Wren-Carries-Wren
        text: The old elk crosses the crow.
      - react: Reed-Outruns-Willow
        approach: scramble
        rolled: [4]
      - uphold: Reed-Outruns-Willow
        expectation: The quiet ember carries the flint.
      - uphold: Fern-Wakes-Elk
        expectation: The last rain follows the moth.
      - tire: Reed-Outruns-Willow
        marks: 1
      - act: Fern-Wakes-Elk
        to: The old crow follows the tide, and the broken heron calls the crow.
        approach: cobble
        skill: Heron-Calls-Tide
        rolled: [1, 3]
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - act: Fern-Wakes-Elk
        to: The green elk hides the lark, until the green heron mends the heron.
        approach: connect
        impact: critical
        rolled: [4]
      - act: Wren-Carries-Wren
        to: The drowned elk mends the willow, before the drowned crow watches the ember.
        approach: charm
        impact: critical
        disadvantage: [scale]
        rolled: [2]
      - act: Reed-Outruns-Willow
        to: The hungry sedge outruns the flint, while the bright ash feeds the wren.
        approach: battle
        rolled: [1]

      - scene: The old lark hides the elk.
        id: r6xg
      - draw-out: Reed-Outruns-Willow
        approach: battle
        rolled: [4]
      - uphold: Reed-Outruns-Willow
        expectation: The quiet rain follows the crow.
      - read-the-room: Fern-Wakes-Elk
        approach: hunt
        rolled: [3]
      - ask: Which move of mine do you dread?
        by: Reed-Outruns-Willow
        answer: The patient ember watches the fern, until the quiet heron crosses the crow, and the green elk crosses the moss.
      - act: Wren-Carries-Wren
        to: The wary lark calls the otter, until the green tide feeds the tide.
        approach: study
        skill: Flint-Wakes-Lark
        impact: decisive
        position: risky
        disadvantage: [scale]
        rolled: [2, 2]
      - uphold: Fern-Wakes-Elk
        expectation: The broken heron remembers the crow.
      - falter: Fern-Wakes-Elk
      - falter: Wren-Carries-Wren
        text: The green rain wakes the ember, before the hungry willow hides the elk, until the hungry willow crosses the ash.
      - expect: Reed-Outruns-Willow
        expectation: The green elk crosses the pike.
        from: background
      - world: The broken willow wakes the willow, while the small lark watches the rain.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: desperate
      - react: Fern-Wakes-Elk
        approach: battle
        rolled: [2]
      - react: Wren-Carries-Wren
        approach: charm
        rolled: [4]
      - uphold: Reed-Outruns-Willow
        expectation: The old lark outruns the moss.
      - uphold: Fern-Wakes-Elk
        expectation: The patient fern carries the lark.
      - act: Reed-Outruns-Willow
        to: The distant lark mends the flint, because the small ash outruns the rain.
        approach: charm
        skill: Ash-Remembers-Ash
        impact: decisive
        position: desperate
        edge: [potency]
        rolled: [1, 4]
      - uphold: Reed-Outruns-Willow
        expectation: The green elk crosses the pike.
      - world: The bright ember outruns the ash.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: careful
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
      - act: Reed-Outruns-Willow
        to: The distant ash feeds the tide.
        approach: scramble
        impact: futile
        rolled: [1]
      - carry: Fern-Wakes-Elk
        item: Wren-Greets-Crow
        burden: 2
      - breathe: Wren-Carries-Wren
      - breathe: Fern-Wakes-Elk

      - scene: The bright moth greets the heron, and the distant willow remembers the reed.
        id: c67q
      - act: Wren-Carries-Wren
        to: The bright crow crosses the lark, and the green willow follows the reed.
        approach: pass
        skill: Flint-Wakes-Lark
        position: risky
        rolled: [2, 1]
      - act: Fern-Wakes-Elk
        to: The wary tide watches the ash.
        approach: study
        skill: Heron-Calls-Tide
        disadvantage: [scale]
        rolled: [1, 1]
      - uphold: Wren-Carries-Wren
        expectation: The small rain feeds the pike.
        text: The small reed hides the sedge.
      - falter: Fern-Wakes-Elk
      - wear: Wren-Carries-Wren
        item: Heron-Crosses-Moss
      - devote-attention: Reed-Outruns-Willow
        approach: study
        edge: [potency]
        rolled: [2]
      - falter: Reed-Outruns-Willow
      - threat: The patient lark follows the reed, while the patient heron follows the fern.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: desperate
      - tire: Reed-Outruns-Willow
        marks: 3
      - uphold: Wren-Carries-Wren
        expectation: The distant ember mends the pike.
      - uphold: Wren-Carries-Wren
        expectation: The old flint greets the ash.
      - uphold: Wren-Carries-Wren
        expectation: The distant elk feeds the moss.
      - uphold: Wren-Carries-Wren
        expectation: The old elk wakes the heron.
      - world: The distant tide watches the heron.
        against: [Wren-Carries-Wren, Fern-Wakes-Elk]
        position: careful
      - expect: Fern-Wakes-Elk
        expectation: The hungry lark follows the willow.
        from: discipline
      - read-the-room: Wren-Carries-Wren
        approach: hunt
        rolled: [1]
      - end

  - title: The drowned lark follows the reed, until the green moss wakes the moth.
    id: dx787
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - scene: The patient flint follows the moth.
        id: wdqk
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
      - grow: Reed-Outruns-Willow
        skill: Ash-Remembers-Ash
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - progress: Wren-Carries-Wren
        project: Moss-Mends-Moth
        approach: connect
        skill: Flint-Wakes-Lark
        rolled: [2, 4]
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
      - progress: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
        approach: cobble
        skill: Ash-Remembers-Ash
        edge: [potency]
        rolled: [4, 4]
      - grow: Fern-Wakes-Elk
        capacity: skill
      - read-the-room: Reed-Outruns-Willow
        approach: hunt
        skill: Ash-Remembers-Ash
        impact: critical
        position: risky
        rolled: [3, 3]
      - elapse: 60
      - threat: The distant lark mends the sedge, and the drowned sedge remembers the lark.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: risky
      - grow: Wren-Carries-Wren
        approach: battle
      - react: Wren-Carries-Wren
        approach: kindle
        rolled: [5]
      - act: Wren-Carries-Wren
        to: The green moth wakes the elk, and the bright pike watches the sedge.
        approach: pass
        position: desperate
        rolled: [4]
      - react: Fern-Wakes-Elk
        approach: connect
        rolled: [2]
      - act: Reed-Outruns-Willow
        to: The broken moth outruns the elk, because the patient sedge wakes the flint, before the bright wren calls the ember.
        approach: kindle
        rolled: [1]
      - world: The broken reed wakes the heron, before the drowned ember follows the reed.
      - tire: Fern-Wakes-Elk
        marks: 2
      - falter: Reed-Outruns-Willow
      - act: Fern-Wakes-Elk
        approach: kindle
        disadvantage: [scale]
        rolled: [2]
      - act: Wren-Carries-Wren
        to: The patient pike hides the lark, before the small rain mends the moth.
        approach: cobble
        impact: limited
        rolled: [3]
      - say: The bright moss feeds the rain.
      - breathe: Reed-Outruns-Willow
        text: The quiet willow carries the lark, before the quiet tide mends the rain, and the broken crow calls the moss.

      - scene: The hungry ash remembers the crow, until the wary pike wakes the heron.
        id: zwdx
      - uphold: Wren-Carries-Wren
        expectation: The small rain feeds the pike.
      - act: Reed-Outruns-Willow
        to: The last lark mends the reed.
        approach: charm
        position: desperate
        edge: [potency]
        rolled: [1]
      - learn: Reed-Outruns-Willow
        skill: Rain-Feeds-Moss
        teacher: An old book
      - act: Fern-Wakes-Elk
        to: The hungry tide calls the wren, before the distant heron greets the tide, before the hungry sedge follows the wren.
        approach: scramble
        rolled: [1]
        text: The small elk crosses the wren, while the drowned heron wakes the tide, while the broken reed mends the moss.
      - uphold: Fern-Wakes-Elk
        expectation: The broken wren remembers the fern.
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - tire: Wren-Carries-Wren
        marks: 3
      - act: Reed-Outruns-Willow
        to: The quiet ember feeds the heron, and the small heron mends the willow.
        approach: cobble
        skill: Ash-Remembers-Ash
        impact: critical
        disadvantage: [scale]
        rolled: [5, 6]
      - read-the-room: Fern-Wakes-Elk
        approach: pass
        position: careful
        edge: [potency]
        rolled: [4]
      - ask: If nobody steps in, how does the next moment go?
        by: Fern-Wakes-Elk
        answer: The patient crow hides the ash.
      - ask: Whose word settles things in this place?
        by: Fern-Wakes-Elk
        answer: The last wren remembers the willow, while the distant fern outruns the heron.
      - progress: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
        approach: scramble
        rolled: [3]
      - act: Wren-Carries-Wren
        to: The broken tide hides the flint.
        approach: scramble
        skill: Flint-Wakes-Lark
        rolled: [6, 2]
      - uphold: Wren-Carries-Wren
        expectation: The distant ember mends the pike.
      - world: The broken rain remembers the elk, while the small sedge wakes the wren.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: risky
      - uphold: Wren-Carries-Wren
        expectation: The old flint greets the ash.
      - react: Fern-Wakes-Elk
        approach: battle
        rolled: [1]
      - react: Wren-Carries-Wren
        approach: scramble
        rolled: [4]
      - act: Reed-Outruns-Willow
        to: The small moth hides the moss.
        approach: pass
        impact: effective
        edge: [potency]
        disadvantage: [scale]
        rolled: [1]
      - act: Wren-Carries-Wren
        approach: study
        rolled: [4]
      - falter: Reed-Outruns-Willow
      - uphold: Reed-Outruns-Willow
        expectation: The old tide mends the crow.
      - progress: Wren-Carries-Wren
        project: wounded
        approach: battle
        rolled: [5]
      - progress: Wren-Carries-Wren
        project: Moss-Mends-Moth
        approach: charm
        rolled: [4]
        text: The drowned moth feeds the ember.
      - threat: The hungry flint feeds the willow.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: risky
      - uphold: Wren-Carries-Wren
        expectation: The distant elk feeds the moss.
      - world: The quiet moss outruns the reed.
      - react: Wren-Carries-Wren
        approach: connect
        rolled: [2]
      - react: Fern-Wakes-Elk
        approach: connect
        rolled: [3]
      - breathe: Reed-Outruns-Willow
      - consequence: Wren-Carries-Wren
        as: disadvantage
      - consequence: Fern-Wakes-Elk
        as: risky position

      - scene: The small otter outruns the rain.
        id: dk9t
      - act: Reed-Outruns-Willow
        to: The hungry crow wakes the pike, and the broken lark watches the willow, until the broken crow calls the lark.
        approach: kindle
        edge: [potency]
        disadvantage: [scale]
        rolled: [3]
      - wear: Reed-Outruns-Willow
        item: Tide-Outruns-Tide
      - uphold: Wren-Carries-Wren
        expectation: The old elk wakes the heron.
      - uphold: Fern-Wakes-Elk
        expectation: The last rain follows the moth.
      - uphold: Reed-Outruns-Willow
        expectation: The quiet ember carries the flint.
      - respond: Fern-Wakes-Elk
        response: retaliate
      - breathe: Fern-Wakes-Elk
      - uphold: Fern-Wakes-Elk
        expectation: The broken heron remembers the crow.
      - breathe: Wren-Carries-Wren
      - world: The hungry otter hides the tide.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: careful
        text: The broken wren crosses the heron.
      - react: Fern-Wakes-Elk
        approach: charm
        rolled: [2]
      - uphold: Fern-Wakes-Elk
        expectation: The patient fern carries the lark.
      - tire: Reed-Outruns-Willow
        marks: 4
      - act: Wren-Carries-Wren
        to: The wary sedge calls the heron, while the quiet tide calls the willow, because the wary crow wakes the sedge.
        approach: battle
        impact: futile
        disadvantage: [scale]
        rolled: [6]
      - uphold: Fern-Wakes-Elk
        expectation: The hungry lark follows the willow.
      - react: Reed-Outruns-Willow
        approach: scramble
        rolled: [4]
      - world: The old moss hides the flint.
      - threat: The distant tide feeds the willow.
        against: [Wren-Carries-Wren, Reed-Outruns-Willow]
        position: careful
      - draw-out: Wren-Carries-Wren
        approach: battle
        impact: decisive
        rolled: [5]
      - react: Reed-Outruns-Willow
        approach: pass
        rolled: [5]
      - act: Fern-Wakes-Elk
        to: The drowned lark crosses the fern, before the bright tide mends the heron.
        approach: kindle
        rolled: [3]
      - ask: Which of your doors are unlocked, which are weak, and which are barred?
        by: Wren-Carries-Wren
        answer: The quiet willow feeds the ember.
      - falter: Fern-Wakes-Elk
      - ask: Which move of mine do you dread?
        by: Wren-Carries-Wren
        answer: The green reed feeds the fern, while the wary fern remembers the tide.
      - elapse: 60
      - end:
        text: The bright heron remembers the moth, and the patient elk remembers the tide.

  - title: The drowned ember outruns the flint.
    id: x6vzk
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - grow: Fern-Wakes-Elk
        capacity: discipline

      - scene: The wary willow mends the tide, and the hungry fern greets the reed.
        id: j7ww
      - act: Reed-Outruns-Willow
        to: The hungry lark greets the elk, and the broken moth calls the moss, before the drowned wren follows the lark.
        approach: hunt
        edge: [potency]
        rolled: [4]
      - act: Fern-Wakes-Elk
        to: The drowned crow follows the fern.
        approach: study
        position: desperate
        rolled: [4]
      - elapse: 7
      - say: The bright fern watches the ash.
      - act: Reed-Outruns-Willow
        to: The hungry rain follows the moss, until the last pike calls the rain, before the patient pike wakes the moth.
        approach: charm
        position: careful
        edge: [potency]
        disadvantage: [scale]
        rolled: [3]
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
      - act: Fern-Wakes-Elk
        to: The distant crow remembers the otter, because the drowned heron calls the heron.
        approach: charm
        skill: Heron-Calls-Tide
        position: desperate
        disadvantage: [scale]
        rolled: [5, 4]
      - act: Wren-Carries-Wren
        to: The quiet rain follows the elk.
        approach: pass
        skill: Flint-Wakes-Lark
        position: careful
        disadvantage: [scale]
        rolled: [2, 2]
      - world: The distant reed hides the lark, and the quiet ash crosses the tide.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: careful
      - pass: Reed-Outruns-Willow
      - react: Fern-Wakes-Elk
        approach: kindle
        rolled: [4]
      - act: Wren-Carries-Wren
        to: The broken moss follows the fern, and the distant crow crosses the wren, until the broken sedge feeds the ash.
        approach: connect
        skill: Flint-Wakes-Lark
        edge: [potency]
        rolled: [2, 3]
        text: The last sedge feeds the crow, because the drowned ember calls the fern, and the broken crow outruns the fern.
      - act: Fern-Wakes-Elk
        to: The quiet ash outruns the reed.
        approach: scramble
        rolled: [4]
      - world: The green fern greets the flint, before the green otter wakes the ash.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: risky
      - undertake: Fern-Wakes-Elk
        project: Fern-Hides-Sedge
        steps: 2
      - act: Reed-Outruns-Willow
        to: The small crow carries the moss, while the quiet sedge mends the flint.
        approach: scramble
        skill: Ash-Remembers-Ash
        rolled: [3, 2]
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
      - falter: Wren-Carries-Wren
        text: The hungry heron calls the willow, while the hungry flint hides the otter.
      - react: Fern-Wakes-Elk
        approach: connect
        rolled: [1]
      - consequence: Reed-Outruns-Willow
        as: lost opportunity

      - scene: The old lark remembers the otter, and the drowned heron crosses the moss.
        id: xhqs
      - devote-attention: Reed-Outruns-Willow
        approach: cobble
        position: risky
        rolled: [4]
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - read-the-room: Wren-Carries-Wren
        approach: hunt
        impact: futile
        rolled: [4]
      - drop: Wren-Carries-Wren
        item: Heron-Crosses-Moss
      - tire: Wren-Carries-Wren
        marks: 1
      - act: Fern-Wakes-Elk
        to: The hungry otter watches the lark, while the bright lark calls the tide.
        approach: scramble
        impact: critical
        rolled: [4]
      - tire: Fern-Wakes-Elk
        marks: 2
      - act: Reed-Outruns-Willow
        to: The green heron greets the pike, and the distant reed remembers the ember, while the wary fern follows the lark.
        approach: battle
        rolled: [2]
      - progress: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
        approach: study
        skill: Ash-Remembers-Ash
        rolled: [2, 1]
      - world: The green rain watches the reed, because the last pike mends the otter.
        against: [Fern-Wakes-Elk, Reed-Outruns-Willow]
        position: desperate
      - uphold: Fern-Wakes-Elk
        expectation: The broken wren remembers the fern.
      - uphold: Reed-Outruns-Willow
        expectation: The old tide mends the crow.
      - uphold: Reed-Outruns-Willow
        expectation: The quiet ember carries the flint.
      - uphold: Reed-Outruns-Willow
        expectation: The quiet rain follows the crow.
      - react: Fern-Wakes-Elk
        approach: hunt
        rolled: [2]
        text: The old lark outruns the moss, before the green heron calls the ember.
      - react: Reed-Outruns-Willow
        approach: hunt
        rolled: [2]
      - tire: Reed-Outruns-Willow
        marks: 1
      - say: The drowned moss greets the flint, before the patient reed mends the fern.
      - progress: Wren-Carries-Wren
        project: Tide-Hides-Sedge
        approach: cobble
        disadvantage: [scale]
        rolled: [2]
      - draw-out: Wren-Carries-Wren
        approach: battle
        disadvantage: [scale]
        rolled: [1]
      - falter: Wren-Carries-Wren
      - mend: Fern-Wakes-Elk
        item: Elk-Carries-Heron
      - uphold: Reed-Outruns-Willow
        expectation: The old lark outruns the moss.
      - uphold: Fern-Wakes-Elk
        expectation: The last rain follows the moth.
      - world: The distant tide remembers the wren, until the wary otter calls the moss.
        against: [Fern-Wakes-Elk, Reed-Outruns-Willow]
        position: careful
      - breathe: Reed-Outruns-Willow
        text: The wary moss outruns the lark.
      - say: The patient willow mends the reed.
      - breathe: Wren-Carries-Wren
      - progress: Wren-Carries-Wren
        project: Tide-Hides-Sedge
        approach: kindle
        impact: decisive
        rolled: [5]
      - react: Fern-Wakes-Elk
        approach: battle
        rolled: [3]
      - say: The broken sedge calls the willow.

      - scene: The patient otter watches the crow, until the quiet flint calls the elk.
        id: wtk8
      - threat: The patient ember follows the flint.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: desperate
      - react: Fern-Wakes-Elk
        approach: battle
        rolled: [3]
      - act: Reed-Outruns-Willow
        to: The broken elk feeds the crow.
        approach: hunt
        edge: [potency]
        disadvantage: [scale]
        rolled: [1]
      - threat: The quiet willow crosses the heron, until the bright crow crosses the ember.
        against: [Wren-Carries-Wren, Fern-Wakes-Elk]
        position: careful
      - react: Wren-Carries-Wren
        approach: kindle
        rolled: [6]
      - wear: Reed-Outruns-Willow
        item: Tide-Outruns-Tide
      - consequence: Fern-Wakes-Elk
        as: desperate position
      - learn: Fern-Wakes-Elk
        skill: Ash-Remembers-Ash
        teacher: Reed-Outruns-Willow
      - draw-out: Wren-Carries-Wren
        approach: scramble
        rolled: [2]
      - progress: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
        approach: hunt
        disadvantage: [scale]
        rolled: [1]
      - uphold: Fern-Wakes-Elk
        expectation: The broken heron remembers the crow.
      - uphold: Wren-Carries-Wren
        expectation: The small rain feeds the pike.
      - say: The last moss follows the moth, before the small moss crosses the moss.
      - world: The green moth calls the fern, and the quiet fern outruns the pike.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: careful
      - tire: Wren-Carries-Wren
        marks: 3
      - tire: Wren-Carries-Wren
        marks: 4
      - breathe: Fern-Wakes-Elk
        text: The patient wren watches the wren, and the last lark outruns the ash.
      - devote-attention: Reed-Outruns-Willow
        approach: cobble
        rolled: [5]
      - ask: Which feeling is under the one on show?
        by: Reed-Outruns-Willow
        answer: The patient ember follows the moss, until the quiet heron calls the otter, while the green wren watches the fern.
      - act: Wren-Carries-Wren
        to: The bright moth watches the moss, and the wary moth greets the fern.
        approach: battle
        rolled: [4]
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - end
      - grow: Reed-Outruns-Willow
        capacity: skill
      - grow: Wren-Carries-Wren
        capacity: skill

  - title: The hungry elk crosses the ash.
    id: kmsrz
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - scene: The green moss carries the crow.
        id: c3qr
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - say: The small reed crosses the flint.
      - uphold: Fern-Wakes-Elk
        expectation: The broken wren remembers the fern.
      - act: Wren-Carries-Wren
        to: The patient sedge greets the fern, until the broken sedge remembers the pike, until the last ember calls the moth.
        approach: pass
        skill: Flint-Wakes-Lark
        edge: [potency]
        rolled: [3, 4]
      - drop: Reed-Outruns-Willow
        item: Tide-Outruns-Tide
        to: Fern-Wakes-Elk
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
      - act: Fern-Wakes-Elk
        to: The distant fern feeds the wren.
        approach: charm
        disadvantage: [scale]
        rolled: [6]
      - act: Reed-Outruns-Willow
        to: The broken sedge follows the reed, and the green rain carries the moth, until the old otter feeds the moth.
        approach: cobble
        impact: decisive
        rolled: [6]
      - prompt: The distant pike follows the tide.
        answer: The small rain mends the elk.
      - progress: Wren-Carries-Wren
        project: Moss-Mends-Moth
        approach: charm
        skill: Flint-Wakes-Lark
        rolled: [3, 4]
      - world: The patient sedge wakes the crow, because the small reed feeds the moss.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: careful
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - uphold: Fern-Wakes-Elk
        expectation: The last rain follows the moth.
      - devote-attention: Reed-Outruns-Willow
        approach: connect
        rolled: [1]
      - wear: Reed-Outruns-Willow
        item: Tide-Remembers-Ash
      - act: Fern-Wakes-Elk
        to: The hungry tide wakes the ember, because the small tide calls the flint.
        approach: cobble
        skill: Heron-Calls-Tide
        edge: [potency]
        rolled: [1, 1]
      - wear: Fern-Wakes-Elk
        item: Elk-Carries-Heron
      - mend: Fern-Wakes-Elk
        item: Elk-Carries-Heron
      - learn: Fern-Wakes-Elk
        discipline: Rain-Follows-Sedge
        teacher: An old book
      - progress: Fern-Wakes-Elk
        project: Fern-Hides-Sedge
        approach: scramble
        edge: [potency]
        rolled: [1]
      - progress: Reed-Outruns-Willow
        project: Rain-Feeds-Moss
        approach: connect
        rolled: [1]
      - draw-out: Wren-Carries-Wren
        approach: battle
        impact: decisive
        position: risky
        disadvantage: [scale]
        rolled: [2]
      - say: The old crow remembers the heron, because the hungry elk mends the ember.
      - falter: Wren-Carries-Wren
      - mend: Reed-Outruns-Willow
        item: Tide-Remembers-Ash
      - world: The hungry tide feeds the wren, because the distant lark wakes the ember.
      - uphold: Reed-Outruns-Willow
        expectation: The old tide mends the crow.
      - threat: The old wren calls the lark, while the bright tide hides the moth.
        against: [Wren-Carries-Wren, Fern-Wakes-Elk]
        position: desperate
      - draw-out: Fern-Wakes-Elk
        approach: battle
        position: risky
        edge: [potency]
        rolled: [4]
      - threat: The green lark follows the fern.
        against: [Reed-Outruns-Willow, Wren-Carries-Wren]
        position: careful
        text: The wary rain watches the flint, because the wary moss carries the rain, until the drowned fern calls the wren.
      - react: Wren-Carries-Wren
        approach: scramble
        rolled: [6]
      - ask: Which truth do you keep walking around?
        by: Fern-Wakes-Elk
        answer: The small pike outruns the flint.
      - react: Reed-Outruns-Willow
        approach: pass
        rolled: [5]
      - world: The broken heron greets the moth.
      - ask: Which move of mine would be a gift to you?
        by: Fern-Wakes-Elk
        answer: The small flint feeds the otter, while the patient tide greets the fern.
      - act: Fern-Wakes-Elk
        to: The bright heron hides the ember, until the last heron crosses the lark, and the patient heron follows the moss.
        approach: scramble
        position: careful
        edge: [potency]
        rolled: [2]
        text: The drowned ember remembers the moth.
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - respond: Reed-Outruns-Willow
        response: retaliate
      - devote-attention: Wren-Carries-Wren
        approach: connect
        rolled: [1]
      - act: Reed-Outruns-Willow
        to: The hungry elk follows the tide.
        approach: battle
        skill: Ash-Remembers-Ash
        disadvantage: [scale]
        rolled: [2, 3]
      - carry: Fern-Wakes-Elk
        item: Pike-Follows-Reed
        burden: 3
      - act: Fern-Wakes-Elk
        to: The drowned heron follows the tide.
        approach: charm
        skill: Heron-Calls-Tide
        edge: [potency]
        disadvantage: [scale]
        rolled: [5, 2]

      - scene: The small rain remembers the sedge.
        id: pkxm
      - draw-out: Reed-Outruns-Willow
        approach: kindle
        skill: Ash-Remembers-Ash
        position: careful
        rolled: [3, 2]
      - progress: Reed-Outruns-Willow
        project: Rain-Feeds-Moss
        approach: kindle
        rolled: [3]
      - progress: Wren-Carries-Wren
        project: wounded
        approach: pass
        rolled: [1]
      - act: Fern-Wakes-Elk
        to: The patient ember mends the heron, before the small ember hides the tide.
        approach: kindle
        position: careful
        disadvantage: [scale]
        rolled: [4]
      - act: Wren-Carries-Wren
        to: The small wren greets the rain, before the small flint follows the reed.
        approach: kindle
        impact: limited
        rolled: [6]
        text: The broken crow remembers the crow, before the small lark outruns the ash.
      - tire: Fern-Wakes-Elk
        marks: 2
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - uphold: Reed-Outruns-Willow
        expectation: The quiet ember carries the flint.
      - threat: The wary sedge watches the moth, before the hungry otter carries the wren.
        against: [Wren-Carries-Wren, Fern-Wakes-Elk]
        position: desperate
        text: The last ash follows the ash, while the quiet moss calls the tide.
      - pass: Reed-Outruns-Willow
        text: The broken ash crosses the pike, because the bright moth calls the ember, and the small rain carries the moss.
      - react: Wren-Carries-Wren
        approach: pass
        rolled: [3]
      - react: Fern-Wakes-Elk
        approach: study
        rolled: [1]
      - mend: Fern-Wakes-Elk
        item: Tide-Outruns-Tide
      - world: The small rain greets the moss.
      - read-the-room: Reed-Outruns-Willow
        approach: pass
        position: risky
        edge: [potency]
        rolled: [1]
      - falter: Reed-Outruns-Willow
      - threat: The quiet willow greets the fern.
        against: [Wren-Carries-Wren, Fern-Wakes-Elk]
        position: desperate
      - react: Fern-Wakes-Elk
        approach: scramble
        rolled: [3]
      - react: Wren-Carries-Wren
        approach: scramble
        rolled: [2]
      - world: The old heron greets the fern, while the green pike feeds the rain.
        text: The green lark wakes the sedge, because the wary ember mends the heron, while the quiet ash calls the flint.
      - consequence: Fern-Wakes-Elk
        as: serious complication
      - uphold: Fern-Wakes-Elk
        expectation: The broken heron remembers the crow.
      - breathe: Wren-Carries-Wren
      - consequence: Wren-Carries-Wren
        as: lost opportunity
      - breathe: Fern-Wakes-Elk

      - scene: The bright pike follows the ember.
        id: v6cz
      - act: Fern-Wakes-Elk
        to: The patient flint crosses the reed.
        approach: hunt
        disadvantage: [scale]
        rolled: [5]
      - draw-out: Wren-Carries-Wren
        approach: kindle
        skill: Flint-Wakes-Lark
        rolled: [1, 3]
        text: The bright wren remembers the elk, until the old wren carries the otter, until the broken moss follows the tide.
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
      - uphold: Reed-Outruns-Willow
        expectation: The quiet rain follows the crow.
      - breathe: Reed-Outruns-Willow
      - world: The distant tide crosses the reed, because the drowned fern follows the willow.
      - act: Fern-Wakes-Elk
        to: The quiet rain watches the tide, until the quiet ash remembers the pike.
        approach: cobble
        disadvantage: [scale]
        rolled: [4]
      - act: Wren-Carries-Wren
        to: The last lark outruns the flint, because the quiet elk calls the rain, until the small flint crosses the sedge.
        approach: pass
        rolled: [4]
      - act: Reed-Outruns-Willow
        to: The patient wren greets the ember, while the broken rain mends the reed, while the drowned moth outruns the heron.
        approach: charm
        skill: Ash-Remembers-Ash
        edge: [potency]
        rolled: [1, 4]
      - world: The quiet moss greets the ash, and the distant moss crosses the reed.
      - read-the-room: Fern-Wakes-Elk
        approach: hunt
        impact: effective
        position: desperate
        rolled: [2]
      - tire: Reed-Outruns-Willow
        marks: 1
      - act: Reed-Outruns-Willow
        to: The quiet wren greets the sedge, because the old otter remembers the elk.
        approach: scramble
        skill: Ash-Remembers-Ash
        rolled: [1, 5]
      - uphold: Fern-Wakes-Elk
        expectation: The patient fern carries the lark.
      - falter: Fern-Wakes-Elk
      - uphold: Wren-Carries-Wren
        expectation: The small rain feeds the pike.
      - act: Wren-Carries-Wren
        approach: charm
        edge: [potency]
        rolled: [2]
      - threat: The distant crow feeds the ember, because the last wren watches the reed.
        against: [Reed-Outruns-Willow, Wren-Carries-Wren]
        position: desperate
      - say: The small ash calls the ember.
      - end:
        text: The distant pike mends the sedge.

  - title: The last lark watches the crow, while the green otter carries the elk.
    id: rv4w9
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - scene: The small wren greets the otter.
        id: mchr
      - act: Fern-Wakes-Elk
        to: The green sedge calls the pike.
        approach: pass
        skill: Heron-Calls-Tide
        rolled: [2, 1]
      - threat: The last wren mends the crow.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: careful
      - threat: The distant heron carries the reed.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: desperate
      - act: Reed-Outruns-Willow
        to: The drowned tide crosses the pike, until the wary otter remembers the moss.
        approach: hunt
        edge: [potency]
        rolled: [1]
      - falter: Fern-Wakes-Elk
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
      - act: Wren-Carries-Wren
        to: The patient ash outruns the crow, because the wary elk follows the tide.
        approach: kindle
        disadvantage: [scale]
        rolled: [3]
      - world: The green ember greets the wren.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: risky
      - act: Wren-Carries-Wren
        to: The broken lark remembers the flint, because the bright ember wakes the sedge.
        approach: connect
        disadvantage: [scale]
        rolled: [2]
      - read-the-room: Reed-Outruns-Willow
        approach: pass
        edge: [potency]
        rolled: [2]
        text: The distant fern follows the heron, and the wary wren follows the rain.
      - breathe: Fern-Wakes-Elk
      - uphold: Wren-Carries-Wren
        expectation: The small rain feeds the pike.
      - elapse: 60
      - act: Reed-Outruns-Willow
        to: The hungry crow remembers the willow, because the quiet elk carries the wren, and the old fern mends the elk.
        approach: battle
        skill: Ash-Remembers-Ash
        position: desperate
        edge: [potency]
        rolled: [4, 5]
      - tire: Fern-Wakes-Elk
        marks: 1
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - tire: Reed-Outruns-Willow
        marks: 3
      - read-the-room: Reed-Outruns-Willow
        approach: pass
        edge: [potency]
        rolled: [4]
      - ask: How much of that was a lie?
        by: Reed-Outruns-Willow
        answer: The green fern hides the pike.
      - ask: How much of that was a lie?
        by: Reed-Outruns-Willow
        answer: The last moth follows the moss, while the last flint outruns the elk, until the old heron greets the fern.
      - act: Wren-Carries-Wren
        to: The old tide carries the ash, because the broken crow wakes the flint, and the green lark mends the crow.
        approach: connect
        edge: [potency]
        rolled: [3]
      - tire: Reed-Outruns-Willow
        marks: 1
      - progress: Fern-Wakes-Elk
        project: Rain-Follows-Sedge
        approach: hunt
        rolled: [2]
      - act: Fern-Wakes-Elk
        to: The last ash feeds the ember, while the hungry wren mends the reed, and the broken heron calls the reed.
        approach: kindle
        skill: Heron-Calls-Tide
        rolled: [1, 4]

      - scene: The patient tide carries the heron.
        id: kjt4
      - tire: Fern-Wakes-Elk
        marks: 1
      - act: Reed-Outruns-Willow
        to: The broken reed remembers the elk, while the drowned rain hides the wren, until the drowned flint calls the moth.
        approach: charm
        skill: Ash-Remembers-Ash
        edge: [potency]
        rolled: [4, 2]
      - act: Wren-Carries-Wren
        to: The old heron feeds the moss, until the wary moth follows the sedge.
        approach: battle
        skill: Flint-Wakes-Lark
        disadvantage: [scale]
        rolled: [3, 1]
      - falter: Wren-Carries-Wren
      - act: Fern-Wakes-Elk
        to: The patient lark mends the ember, and the wary reed greets the otter, before the bright pike remembers the ash.
        approach: battle
        impact: futile
        edge: [potency]
        rolled: [4]
      - tire: Fern-Wakes-Elk
        marks: 4
      - world: The hungry moss follows the pike, and the patient tide follows the ember.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: careful
      - react: Fern-Wakes-Elk
        approach: cobble
        rolled: [3]
      - act: Reed-Outruns-Willow
        to: The small sedge calls the heron, while the hungry otter wakes the sedge.
        approach: pass
        impact: limited
        rolled: [2]
      - elapse: 60
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - read-the-room: Fern-Wakes-Elk
        approach: charm
        skill: Heron-Calls-Tide
        impact: effective
        rolled: [5, 2]
      - act: Reed-Outruns-Willow
        to: The drowned tide outruns the moss, until the old crow follows the willow, while the drowned wren hides the pike.
        approach: charm
        rolled: [2]
      - ask: Whose word settles things in this place?
        by: Fern-Wakes-Elk
        answer: The wary flint feeds the sedge.
      - devote-attention: Wren-Carries-Wren
        approach: cobble
        rolled: [1]
      - world: The quiet willow wakes the otter, before the distant heron mends the sedge.
      - elapse: 60
      - drop: Fern-Wakes-Elk
        item: Elk-Carries-Heron
      - act: Wren-Carries-Wren
        to: The broken tide calls the moth, until the drowned reed crosses the otter, before the distant crow carries the elk.
        approach: battle
        skill: Flint-Wakes-Lark
        position: careful
        disadvantage: [scale]
        rolled: [4, 4]
      - act: Fern-Wakes-Elk
        to: The patient ember feeds the otter, because the green pike follows the lark, before the broken reed calls the crow.
        approach: hunt
        impact: limited
        rolled: [6]
      - tire: Reed-Outruns-Willow
        marks: 1
      - act: Reed-Outruns-Willow
        to: The drowned heron greets the wren, until the quiet pike watches the rain, and the broken reed watches the otter.
        approach: hunt
        disadvantage: [scale]
        rolled: [3]
      - world: The distant moth feeds the willow.
      - wear: Reed-Outruns-Willow
        item: Tide-Remembers-Ash
      - act: Wren-Carries-Wren
        to: The small fern follows the lark.
        approach: connect
        position: careful
        disadvantage: [scale]
        rolled: [3]
      - falter: Wren-Carries-Wren
      - act: Reed-Outruns-Willow
        to: The last tide outruns the ember, because the broken elk remembers the elk, until the wary ember crosses the moth.
        approach: hunt
        position: desperate
        edge: [potency]
        rolled: [3]
      - uphold: Wren-Carries-Wren
        expectation: The distant ember mends the pike.
      - say: The last lark outruns the pike.
      - falter: Reed-Outruns-Willow
      - act: Fern-Wakes-Elk
        to: The distant tide wakes the crow, while the drowned moth carries the crow, and the old heron carries the ash.
        approach: battle
        edge: [potency]
        rolled: [1]
      - falter: Fern-Wakes-Elk
      - world: The green rain remembers the heron.
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
      - tire: Reed-Outruns-Willow
        marks: 2

      - scene: The last sedge feeds the otter.
        id: gvst
      - breathe: Fern-Wakes-Elk
      - breathe: Reed-Outruns-Willow
      - breathe: Wren-Carries-Wren
        text: The drowned reed outruns the sedge, because the old crow wakes the otter.
      - world: The bright flint hides the heron.
      - progress: Fern-Wakes-Elk
        project: Ash-Remembers-Ash
        approach: cobble
        rolled: [1]
      - drop: Fern-Wakes-Elk
        item: Tide-Greets-Rain
      - act: Wren-Carries-Wren
        to: The quiet moss mends the lark.
        approach: pass
        impact: critical
        rolled: [4]
      - act: Fern-Wakes-Elk
        to: The patient elk carries the lark, because the hungry tide mends the reed, while the small rain wakes the tide.
        approach: cobble
        rolled: [2]
      - threat: The hungry ash crosses the moth, before the wary willow crosses the rain.
        against: [Reed-Outruns-Willow, Wren-Carries-Wren]
        position: careful
      - falter: Fern-Wakes-Elk
      - act: Reed-Outruns-Willow
        to: The hungry fern calls the willow, and the green heron mends the willow, until the old sedge crosses the sedge.
        approach: kindle
        rolled: [3]
      - progress: Fern-Wakes-Elk
        project: Ash-Remembers-Ash
        approach: cobble
        skill: Heron-Calls-Tide
        impact: decisive
        rolled: [4, 1]
      - tire: Reed-Outruns-Willow
        marks: 1
      - say: The patient sedge feeds the moth, until the quiet reed remembers the sedge.
      - world: The quiet tide follows the reed, until the green willow mends the heron.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: desperate
      - react: Fern-Wakes-Elk
        approach: scramble
        rolled: [1]
      - uphold: Reed-Outruns-Willow
        expectation: The old tide mends the crow.
      - end

  - title: The patient moss hides the moth, while the old moss follows the heron.
    id: hhcch
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - scene: The last flint crosses the heron.
        id: pt3p
      - read-the-room: Reed-Outruns-Willow
        approach: charm
        rolled: [3]
      - wear: Reed-Outruns-Willow
        item: Tide-Remembers-Ash
      - respond: Reed-Outruns-Willow
        response: retaliate
        text: The broken otter follows the moth.
      - respond: Reed-Outruns-Willow
        response: retaliate
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
      - progress: Fern-Wakes-Elk
        project: Fern-Hides-Sedge
        approach: hunt
        disadvantage: [scale]
        rolled: [4]
      - act: Fern-Wakes-Elk
        to: The patient flint remembers the rain.
        approach: pass
        disadvantage: [scale]
        rolled: [3]
      - respond: Reed-Outruns-Willow
        response: question
      - act: Wren-Carries-Wren
        to: The small wren calls the moss, before the bright wren greets the reed.
        approach: charm
        disadvantage: [scale]
        rolled: [2]
      - world: The broken rain mends the otter, and the wary willow crosses the wren.
      - falter: Fern-Wakes-Elk
      - uphold: Reed-Outruns-Willow
        expectation: The old tide mends the crow.
      - uphold: Reed-Outruns-Willow
        expectation: The quiet ember carries the flint.
      - act: Wren-Carries-Wren
        to: The old otter feeds the willow, before the bright moth crosses the lark.
        approach: hunt
        skill: Flint-Wakes-Lark
        position: desperate
        rolled: [1, 2]
      - act: Fern-Wakes-Elk
        to: The last lark calls the otter.
        approach: kindle
        skill: Heron-Calls-Tide
        impact: limited
        edge: [potency]
        rolled: [1, 2]
      - elapse: 30
      - progress: Fern-Wakes-Elk
        project: Fern-Hides-Sedge
        approach: cobble
        rolled: [1]
      - act: Wren-Carries-Wren
        to: The old reed mends the fern, and the old reed calls the elk, until the quiet pike outruns the reed.
        approach: pass
        skill: Flint-Wakes-Lark
        impact: futile
        edge: [potency]
        rolled: [2, 3]
      - progress: Fern-Wakes-Elk
        project: Ash-Remembers-Ash
        approach: study
        skill: Heron-Calls-Tide
        impact: futile
        rolled: [2, 1]
      - draw-out: Fern-Wakes-Elk
        approach: scramble
        edge: [potency]
        rolled: [1]
      - carry: Wren-Carries-Wren
        item: Pike-Greets-Reed
        burden: 0
      - act: Reed-Outruns-Willow
        to: The old crow wakes the flint, because the distant heron carries the pike, because the small tide feeds the heron.
        approach: hunt
        impact: limited
        rolled: [1]
        text: The quiet crow calls the lark.
      - wear: Fern-Wakes-Elk
        item: Otter-Feeds-Crow
      - falter: Wren-Carries-Wren
      - falter: Reed-Outruns-Willow
        text: The green moth crosses the sedge.
      - world: The distant flint follows the flint, before the hungry wren watches the flint.
        against: [Reed-Outruns-Willow, Wren-Carries-Wren]
        position: risky
      - react: Reed-Outruns-Willow
        approach: study
        rolled: [2]
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
        text: The drowned elk watches the moth, and the quiet elk watches the willow.
      - breathe: Wren-Carries-Wren
      - consequence: Reed-Outruns-Willow
        as: complication

      - scene: The green fern remembers the heron.
        id: shpm
      - breathe: Reed-Outruns-Willow
        text: The green moth remembers the otter, because the bright crow follows the elk.
      - act: Wren-Carries-Wren
        to: The patient lark greets the ash, and the wary moth calls the wren.
        approach: cobble
        impact: effective
        disadvantage: [scale]
        rolled: [2]
      - devote-attention: Fern-Wakes-Elk
        approach: connect
        rolled: [6]
      - ask: How are these two tied together?
        by: Fern-Wakes-Elk
        answer: The patient elk carries the wren, until the broken ember hides the rain.
      - falter: Wren-Carries-Wren
      - world: The bright lark calls the ash, until the patient fern remembers the elk.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: careful
      - act: Fern-Wakes-Elk
        to: The broken flint hides the rain, while the hungry willow carries the flint, and the drowned reed wakes the flint.
        approach: pass
        rolled: [2]
        text: The drowned rain calls the moth, because the bright ash carries the elk, because the distant elk calls the crow.
      - act: Reed-Outruns-Willow
        to: The drowned flint follows the fern, while the hungry moss follows the rain, because the small wren watches the flint.
        approach: pass
        skill: Ash-Remembers-Ash
        rolled: [6, 5]
      - uphold: Reed-Outruns-Willow
        expectation: The quiet rain follows the crow.
      - threat: The old wren feeds the ash, until the hungry wren mends the rain.
        against: [Wren-Carries-Wren, Fern-Wakes-Elk]
        position: careful
      - elapse: 60
      - act: Wren-Carries-Wren
        to: The hungry crow crosses the moth, before the patient willow calls the moth, and the old willow hides the ash.
        approach: scramble
        skill: Flint-Wakes-Lark
        position: desperate
        rolled: [5, 4]
      - uphold: Reed-Outruns-Willow
        expectation: The old lark outruns the moss.
      - threat: The last otter wakes the otter.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: risky
      - act: Fern-Wakes-Elk
        to: The patient moth outruns the otter.
        approach: battle
        skill: Heron-Calls-Tide
        impact: critical
        disadvantage: [scale]
        rolled: [1, 4]
      - act: Reed-Outruns-Willow
        to: The old tide follows the elk, because the broken sedge mends the ember.
        approach: battle
        rolled: [4]
      - world: The drowned wren calls the heron, and the small elk carries the moth.
        against: [Reed-Outruns-Willow, Wren-Carries-Wren]
        position: careful
      - react: Reed-Outruns-Willow
        approach: charm
        rolled: [2]
      - draw-out: Fern-Wakes-Elk
        approach: scramble
        rolled: [3]
      - falter: Fern-Wakes-Elk
      - react: Wren-Carries-Wren
        approach: kindle
        rolled: [5]
      - threat: The small heron hides the wren.
        against: [Wren-Carries-Wren, Fern-Wakes-Elk]
        position: careful
      - consequence: Fern-Wakes-Elk
        as: severe setback
      - consequence: Reed-Outruns-Willow
        as: minor setback
      - world: The drowned lark mends the flint.
      - act: Fern-Wakes-Elk
        to: The patient fern feeds the tide, while the bright wren carries the crow.
        approach: kindle
        impact: limited
        edge: [potency]
        rolled: [1]
      - act: Wren-Carries-Wren
        to: The quiet otter wakes the otter, before the last otter feeds the ash, before the broken wren hides the wren.
        approach: hunt
        skill: Flint-Wakes-Lark
        impact: effective
        edge: [potency]
        rolled: [3, 3]
      - threat: The small heron feeds the willow.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: risky
        text: The broken wren wakes the ember, while the broken rain greets the ember.
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - uphold: Wren-Carries-Wren
        expectation: The small rain feeds the pike.
      - progress: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
        approach: connect
        skill: Ash-Remembers-Ash
        rolled: [1, 3]
      - act: Reed-Outruns-Willow
        to: The patient lark feeds the ember, and the green lark greets the sedge.
        approach: study
        rolled: [6]
      - draw-out: Fern-Wakes-Elk
        approach: kindle
        disadvantage: [scale]
        rolled: [1]
      - draw-out: Wren-Carries-Wren
        approach: battle
        disadvantage: [scale]
        rolled: [6]
        text: The broken lark hides the reed, because the distant fern wakes the willow, before the quiet moth mends the ash.

      - scene: The quiet willow wakes the crow.
        id: dhb3
        text: The drowned moss feeds the elk, while the distant wren carries the elk, and the quiet ash watches the moth.
      - devote-attention: Wren-Carries-Wren
        approach: cobble
        position: careful
        disadvantage: [scale]
        rolled: [2]
      - progress: Fern-Wakes-Elk
        project: Fern-Hides-Sedge
        approach: kindle
        disadvantage: [scale]
        rolled: [2]
      - falter: Wren-Carries-Wren
      - threat: The patient moss remembers the otter.
        against: [Fern-Wakes-Elk, Reed-Outruns-Willow]
        position: risky
      - react: Reed-Outruns-Willow
        approach: battle
        rolled: [1]
      - act: Fern-Wakes-Elk
        to: The quiet lark crosses the rain, because the quiet moss mends the flint, until the patient moth feeds the moss.
        approach: charm
        impact: effective
        disadvantage: [scale]
        rolled: [5]
      - consequence: Reed-Outruns-Willow
        as: disadvantage
      - world: The bright ember calls the elk.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: risky
        text: The distant reed watches the ash.
      - devote-attention: Fern-Wakes-Elk
        approach: connect
        rolled: [4]
      - breathe: Wren-Carries-Wren
      - ask: What waits at the far end of this thread?
        by: Fern-Wakes-Elk
        answer: The distant heron mends the moth, before the broken willow feeds the fern.
        text: The small sedge mends the moss.
      - consequence: Fern-Wakes-Elk
        as: minor setback
        text: The broken sedge carries the rain, and the patient moss carries the crow.
      - react: Reed-Outruns-Willow
        approach: kindle
        rolled: [4]
      - tire: Wren-Carries-Wren
        marks: 2
      - world: The old heron crosses the wren, until the small wren crosses the wren.
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - act: Fern-Wakes-Elk
        to: The green wren watches the willow, before the broken fern follows the wren, until the hungry moth watches the ember.
        approach: scramble
        skill: Heron-Calls-Tide
        impact: decisive
        edge: [potency]
        rolled: [2, 4]
      - tire: Fern-Wakes-Elk
        marks: 4
      - act: Wren-Carries-Wren
        to: The green willow remembers the reed, while the drowned flint calls the crow.
        approach: cobble
        rolled: [1]
      - falter: Wren-Carries-Wren
      - consequence: Fern-Wakes-Elk
        as: severe setback
      - uphold: Wren-Carries-Wren
        expectation: The distant ember mends the pike.
      - uphold: Wren-Carries-Wren
        expectation: The old flint greets the ash.
        text: The broken crow crosses the crow.
      - end
      - grow: Reed-Outruns-Willow
        advancement: Advancement of level 4
        discipline: Reed-Crosses-Heron
      - grow: Fern-Wakes-Elk
        advancement: Advancement of level 4
        discipline: Ash-Mends-Tide

  - title: The drowned heron calls the tide, before the quiet reed follows the tide.
    id: v8jqd
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - scene: The patient ash carries the reed, while the bright rain mends the rain.
        id: b88h
      - threat: The green ember crosses the moss.
        against: [Wren-Carries-Wren, Fern-Wakes-Elk]
        position: risky
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - act: Fern-Wakes-Elk
        to: The broken wren calls the rain, until the quiet fern follows the wren.
        approach: study
        rolled: [4]
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
      - draw-out: Reed-Outruns-Willow
        approach: kindle
        edge: [potency]
        rolled: [4]
      - learn: Reed-Outruns-Willow
        skill: Moss-Watches-Flint
        teacher: An old book
      - draw-out: Wren-Carries-Wren
        approach: battle
        rolled: [4]
      - uphold: Wren-Carries-Wren
        expectation: The small rain feeds the pike.
      - ask: Which of your doors are unlocked, which are weak, and which are barred?
        by: Reed-Outruns-Willow
        answer: The drowned rain remembers the rain, until the small sedge mends the willow, until the small fern calls the ember.
      - say: The distant heron follows the flint, and the drowned crow wakes the reed.
      - mend: Reed-Outruns-Willow
        item: Tide-Remembers-Ash
      - learn: Fern-Wakes-Elk
        skill: Crow-Remembers-Pike
        teacher: An old book
      - learn: Reed-Outruns-Willow
        skill: Rain-Outruns-Pike
        teacher: An old book
      - ask: Which move of mine do you dread?
        by: Reed-Outruns-Willow
        answer: The hungry tide calls the sedge, while the last lark mends the lark, while the bright lark remembers the ash.
      - ask: Which of your doors are unlocked, which are weak, and which are barred?
        by: Wren-Carries-Wren
        answer: The quiet reed watches the tide, because the last flint hides the sedge, until the distant moth feeds the sedge.
        text: The last otter outruns the pike, until the small ember follows the tide, until the last tide calls the tide.
      - world: The patient heron crosses the pike, until the small lark mends the ember.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: desperate
      - act: Reed-Outruns-Willow
        to: The drowned elk greets the tide.
        approach: charm
        impact: decisive
        disadvantage: [scale]
        rolled: [3]
        text: The bright tide crosses the crow, and the quiet wren mends the otter, before the hungry tide follows the rain.
      - carry: Reed-Outruns-Willow
        item: Fern-Greets-Reed
        burden: 2
      - abandon: Reed-Outruns-Willow
        project: Heron-Remembers-Rain
      - act: Fern-Wakes-Elk
        to: The broken sedge carries the otter.
        approach: cobble
        rolled: [3]
      - act: Wren-Carries-Wren
        to: The drowned crow calls the willow, until the distant otter watches the fern.
        approach: charm
        rolled: [1]
      - say: The patient tide outruns the wren, before the wary ember outruns the elk.
      - world: The bright lark crosses the moss, until the wary flint crosses the rain.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: desperate
      - threat: The last heron remembers the moth, and the broken sedge watches the ember.
        against: [Wren-Carries-Wren, Reed-Outruns-Willow]
        position: risky
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - act: Wren-Carries-Wren
        to: The green lark watches the wren, because the patient fern carries the crow, while the wary crow mends the heron.
        approach: scramble
        disadvantage: [scale]
        rolled: [5]
        text: The broken lark watches the sedge, before the drowned flint wakes the moss, while the drowned lark greets the flint.
      - consequence: Fern-Wakes-Elk
        as: severe setback
      - scar: Fern-Wakes-Elk
        rolled: [2]
      - react: Fern-Wakes-Elk
        approach: scramble
        rolled: [3]
      - react: Reed-Outruns-Willow
        approach: hunt
        rolled: [3]
      - world: The bright lark crosses the pike.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: careful
      - uphold: Fern-Wakes-Elk
        expectation: The broken wren remembers the fern.
      - consequence: Wren-Carries-Wren
        as: risky position
        text: The broken pike crosses the wren, before the small crow greets the tide, until the bright flint carries the otter.
      - elapse: 30

      - scene: The broken fern wakes the sedge.
        id: sq37
      - breathe: Reed-Outruns-Willow
        text: The wary willow hides the lark.
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
        text: The green willow wakes the lark.
      - suffer: Reed-Outruns-Willow
        severity: fatal
        text: The drowned moss greets the moth, because the hungry otter mends the moss, while the broken otter wakes the fern.
      - uphold: Reed-Outruns-Willow
        expectation: The old tide mends the crow.
      - read-the-room: Wren-Carries-Wren
        approach: charm
        disadvantage: [scale]
        rolled: [4]
      - scar: Reed-Outruns-Willow
        rolled: [3]
        text: The broken elk hides the fern, until the bright elk wakes the rain.
      - ask: How does the air feel, where are all eyes, and where are none?
        by: Wren-Carries-Wren
        answer: The patient lark outruns the wren, until the small elk watches the rain, because the distant heron crosses the crow.
      - uphold: Wren-Carries-Wren
        expectation: The distant ember mends the pike.
      - draw-out: Fern-Wakes-Elk
        approach: scramble
        skill: Heron-Calls-Tide
        rolled: [4, 4]
      - ask: Which move of mine would be a gift to you?
        by: Fern-Wakes-Elk
        answer: The quiet flint mends the tide, because the quiet sedge hides the elk, before the patient elk mends the moth.
      - uphold: Fern-Wakes-Elk
        expectation: The last rain follows the moth.
      - say: The small fern carries the otter, while the patient reed wakes the willow.
      - say: The quiet tide outruns the lark, because the small fern watches the ember.
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - uphold: Fern-Wakes-Elk
        expectation: The broken heron remembers the crow.
      - act: Wren-Carries-Wren
        to: The drowned flint carries the otter, and the distant tide crosses the ember.
        approach: battle
        rolled: [3]
      - uphold: Wren-Carries-Wren
        expectation: The old flint greets the ash.
      - wear: Wren-Carries-Wren
        item: Pike-Greets-Reed
      - say: The green fern carries the otter, while the last fern greets the moss.
        text: The last ash greets the reed, because the drowned willow wakes the ember, because the wary crow greets the flint.
      - say: The distant reed feeds the reed.
      - uphold: Reed-Outruns-Willow
        expectation: The quiet ember carries the flint.
      - uphold: Reed-Outruns-Willow
        expectation: The quiet rain follows the crow.
      - act: Reed-Outruns-Willow
        to: The green wren outruns the wren, until the last moth watches the ash, until the green wren hides the wren.
        approach: scramble
        rolled: [1]
      - act: Fern-Wakes-Elk
        to: The bright lark watches the otter, and the wary reed hides the fern, and the green willow wakes the reed.
        approach: kindle
        edge: [potency]
        rolled: [2]
        text: The drowned reed greets the heron.
      - world: The quiet elk outruns the sedge, while the wary otter feeds the fern.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: risky
      - uphold: Wren-Carries-Wren
        expectation: The distant elk feeds the moss.
      - wear: Fern-Wakes-Elk
        item: Otter-Feeds-Crow
      - react: Fern-Wakes-Elk
        approach: hunt
        rolled: [4]
      - act: Wren-Carries-Wren
        to: The quiet fern follows the otter.
        approach: charm
        edge: [potency]
        rolled: [1]
      - elapse: 2

      - scene: The old moss feeds the elk, while the last reed feeds the ash.
        id: msmb
      - uphold: Fern-Wakes-Elk
        expectation: The patient fern carries the lark.
      - respond: Fern-Wakes-Elk
        response: guard
      - devote-attention: Wren-Carries-Wren
        approach: connect
        skill: Flint-Wakes-Lark
        position: risky
        rolled: [4, 4]
      - ask: What waits at the far end of this thread?
        by: Wren-Carries-Wren
        answer: The patient wren crosses the reed, while the old rain outruns the sedge, and the quiet fern crosses the ash.
      - uphold: Reed-Outruns-Willow
        expectation: The old lark outruns the moss.
      - act: Reed-Outruns-Willow
        to: The quiet willow watches the crow, because the old otter remembers the ash.
        approach: pass
        impact: critical
        rolled: [6]
      - progress: Fern-Wakes-Elk
        project: Ash-Remembers-Ash
        approach: charm
        skill: Heron-Calls-Tide
        edge: [potency]
        rolled: [3, 2]
      - devote-attention: Fern-Wakes-Elk
        approach: connect
        position: careful
        rolled: [6]
      - ask: What waits at the far end of this thread?
        by: Fern-Wakes-Elk
        answer: The drowned pike greets the crow, before the old ember hides the heron, before the small ash hides the ember.
      - world: The wary reed follows the pike.
        against: [Fern-Wakes-Elk, Reed-Outruns-Willow]
        position: careful
      - react: Fern-Wakes-Elk
        approach: charm
        rolled: [4]
        text: The broken ember watches the heron, because the broken sedge mends the flint, because the distant ash follows the tide.
      - draw-out: Fern-Wakes-Elk
        approach: battle
        skill: Heron-Calls-Tide
        impact: effective
        rolled: [3, 4]
      - ask: Which move of mine do you dread?
        by: Fern-Wakes-Elk
        answer: The hungry willow carries the elk.
      - uphold: Wren-Carries-Wren
        expectation: The old elk wakes the heron.
      - act: Reed-Outruns-Willow
        to: The drowned ember hides the heron.
        approach: kindle
        rolled: [4]
      - act: Wren-Carries-Wren
        to: The wary crow hides the rain, because the bright wren feeds the elk, until the small moss remembers the moss.
        approach: battle
        disadvantage: [scale]
        rolled: [4]
      - world: The distant crow greets the reed.
        against: [Wren-Carries-Wren, Reed-Outruns-Willow]
        position: risky
      - elapse: 7
      - end
      - grow: Wren-Carries-Wren
        skill: Flint-Wakes-Lark

  - title: The drowned pike wakes the moth, and the old reed watches the sedge.
    id: sjh5k
    world-player: Host
    cast: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
    play:
      - scene: The last lark greets the rain.
        id: pqwh
      - pass: Fern-Wakes-Elk
        text: The last sedge calls the sedge, because the drowned flint carries the lark, until the quiet elk greets the lark.
      - act: Reed-Outruns-Willow
        to: The distant rain greets the flint, and the green ember wakes the willow, until the quiet rain outruns the fern.
        approach: kindle
        rolled: [3]
      - falter: Reed-Outruns-Willow
        text: The distant fern crosses the moss.
      - suffer: Wren-Carries-Wren
        severity: minor
      - act: Wren-Carries-Wren
        to: The drowned rain remembers the otter, because the bright lark remembers the moss.
        approach: scramble
        impact: effective
        disadvantage: [scale]
        rolled: [3]
      - uphold: Reed-Outruns-Willow
        expectation: The hungry pike greets the ember.
      - tire: Reed-Outruns-Willow
        marks: 3
        text: The distant ash calls the elk, while the bright wren follows the sedge, and the wary elk feeds the crow.
      - sleep: [Wren-Carries-Wren, Fern-Wakes-Elk, Reed-Outruns-Willow]
      - progress: Reed-Outruns-Willow
        project: Rain-Feeds-Moss
        approach: scramble
        rolled: [4]
      - progress: Reed-Outruns-Willow
        project: Rain-Feeds-Moss
        approach: charm
        skill: Ash-Remembers-Ash
        rolled: [4, 6]
      - mend: Wren-Carries-Wren
        item: Pike-Greets-Reed
      - uphold: Reed-Outruns-Willow
        expectation: The old tide mends the crow.
      - progress: Fern-Wakes-Elk
        project: Rain-Follows-Sedge
        approach: cobble
        rolled: [2]
      - threat: The broken ash wakes the ash.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: careful
      - elapse: 30
      - devote-attention: Fern-Wakes-Elk
        approach: connect
        impact: critical
        rolled: [1]
      - act: Reed-Outruns-Willow
        to: The hungry flint calls the flint, while the patient pike crosses the crow, before the patient tide carries the moth.
        approach: study
        skill: Ash-Remembers-Ash
        disadvantage: [scale]
        rolled: [6, 6]
      - uphold: Wren-Carries-Wren
        expectation: The drowned ember calls the wren.
      - progress: Reed-Outruns-Willow
        project: Moss-Watches-Flint
        approach: scramble
        impact: limited
        rolled: [2]
      - read-the-room: Wren-Carries-Wren
        approach: charm
        disadvantage: [scale]
        rolled: [2]
      - learn: Reed-Outruns-Willow
        skill: Flint-Wakes-Lark
        teacher: Wren-Carries-Wren
      - uphold: Wren-Carries-Wren
        expectation: The small rain feeds the pike.

      - scene: The hungry rain wakes the ash, and the old crow outruns the flint.
        id: pv8p
      - act: Wren-Carries-Wren
        to: The broken lark hides the ash, because the hungry pike carries the otter.
        approach: study
        skill: Flint-Wakes-Lark
        rolled: [4, 6]
      - act: Fern-Wakes-Elk
        to: The last flint remembers the lark, before the green heron feeds the otter.
        approach: study
        skill: Heron-Calls-Tide
        rolled: [1, 4]
      - carry: Wren-Carries-Wren
        item: Wren-Feeds-Crow
        burden: 2
      - act: Reed-Outruns-Willow
        to: The old crow mends the wren.
        approach: connect
        skill: Ash-Remembers-Ash
        edge: [potency]
        disadvantage: [scale]
        rolled: [1, 4]
      - world: The broken moss crosses the pike, and the green ember wakes the flint.
      - tire: Fern-Wakes-Elk
        marks: 4
      - act: Fern-Wakes-Elk
        to: The distant wren hides the wren, before the green tide follows the elk, because the last crow remembers the tide.
        approach: scramble
        position: desperate
        rolled: [1]
        text: The broken ash hides the willow, while the bright ash feeds the moth, while the small ash carries the ember.
      - act: Reed-Outruns-Willow
        to: The hungry moth hides the ash.
        approach: battle
        impact: limited
        position: risky
        rolled: [3]
      - falter: Fern-Wakes-Elk
        text: The wary heron mends the fern, while the bright reed outruns the tide.
      - act: Wren-Carries-Wren
        to: The wary flint feeds the tide, before the patient fern feeds the ash.
        approach: study
        skill: Flint-Wakes-Lark
        rolled: [1, 4]
      - uphold: Wren-Carries-Wren
        expectation: The distant ember mends the pike.
      - world: The quiet tide greets the ash.
        against: [Reed-Outruns-Willow, Fern-Wakes-Elk]
        position: desperate
      - act: Reed-Outruns-Willow
        to: The broken elk outruns the sedge, because the small willow wakes the moth.
        approach: cobble
        disadvantage: [scale]
        rolled: [5]
      - breathe: Fern-Wakes-Elk
        text: The distant willow greets the tide.
      - act: Wren-Carries-Wren
        to: The hungry reed watches the ember.
        approach: hunt
        skill: Flint-Wakes-Lark
        impact: effective
        rolled: [4, 5]
      - uphold: Reed-Outruns-Willow
        expectation: The quiet ember carries the flint.
      - world: The old willow greets the moss, before the old moth crosses the moth.
      - uphold: Reed-Outruns-Willow
        expectation: The quiet rain follows the crow.
      - carry: Fern-Wakes-Elk
        item: Pike-Wakes-Heron
        burden: 3
      - uphold: Wren-Carries-Wren
        expectation: The old flint greets the ash.
      - act: Wren-Carries-Wren
        to: The bright elk crosses the tide, while the patient rain remembers the elk.
        approach: connect
        skill: Flint-Wakes-Lark
        impact: futile
        rolled: [3, 3]
      - consequence: Fern-Wakes-Elk
        as: complication
      - threat: The quiet elk outruns the heron, because the small flint hides the otter.
        against: [Fern-Wakes-Elk, Wren-Carries-Wren]
        position: careful
      - pass: Reed-Outruns-Willow
        text: The bright flint carries the tide, while the hungry rain carries the elk.
      - react: Fern-Wakes-Elk
        approach: scramble
        rolled: [1]
      - consequence: Fern-Wakes-Elk
        as: lost opportunity
      - uphold: Fern-Wakes-Elk
        expectation: The distant rain follows the ash.
      - world: The wary wren watches the heron, because the distant heron greets the rain.
      - react: Wren-Carries-Wren
        approach: hunt
        rolled: [1]
      - draw-out: Reed-Outruns-Willow
        approach: battle
        skill: Ash-Remembers-Ash
        impact: futile
        position: careful
        disadvantage: [scale]
        rolled: [3, 3]

      - scene: The hungry elk follows the lark, while the drowned lark wakes the ash.
        id: xbzm
      - uphold: Reed-Outruns-Willow
        expectation: The old lark outruns the moss.
      - respond: Reed-Outruns-Willow
        response: teach
      - act: Reed-Outruns-Willow
        to: The green flint greets the moth.
        approach: charm
        impact: effective
        position: desperate
        disadvantage: [scale]
        rolled: [4]
      - breathe: Fern-Wakes-Elk
      - uphold: Fern-Wakes-Elk
        expectation: The broken wren remembers the fern.
      - breathe: Wren-Carries-Wren
        text: The broken wren outruns the ash, before the bright ember mends the crow.
      - world: The green flint watches the wren, because the broken moss calls the wren.
      - retire: Reed-Outruns-Willow
      - uphold: Wren-Carries-Wren
        expectation: The distant elk feeds the moss.
      - progress: Wren-Carries-Wren
        project: Tide-Hides-Sedge
        approach: kindle
        impact: effective
        rolled: [6]
      - uphold: Fern-Wakes-Elk
        expectation: The last rain follows the moth.
      - act: Fern-Wakes-Elk
        to: The old crow outruns the ash.
        approach: charm
        rolled: [5]
      - act: Wren-Carries-Wren
        to: The old tide hides the pike, and the drowned sedge follows the lark.
        approach: connect
        rolled: [1]
      - arrive: Elk-Remembers-Crow
      - uphold: Fern-Wakes-Elk
        expectation: The broken heron remembers the crow.
      - act: Elk-Remembers-Crow
        to: The patient sedge wakes the elk, before the quiet moth feeds the pike, because the distant ember feeds the rain.
        approach: study
        impact: critical
        rolled: [2]
        text: The bright flint follows the flint, while the small tide greets the otter, until the drowned crow calls the elk.
      - falter: Elk-Remembers-Crow
      - end:
        text: The patient moth calls the wren.
