# Fiction, played by bots.
# A later playtest replaces this file, unless you change it. Checksum: 4ccb0b0fac37
fifth: 1
title: The Saga of Ember-Remembers-Pike
seed: wanderer-1
rules: wanderer
players: [North, East, South]

characters:
  Willow-Remembers-Rain:
    player: North
    pronouns: they/them
    look: The quiet ash watches the elk, while the hungry sedge crosses the pike, because the bright elk crosses the otter.
    strength: 1
    poise: 3
    insight: 4
    approaches:
      study: d6
      battle: d6
      cobble: d6
    skills:
      Moss-Mends-Crow: d4
    disciplines:
      Tide-Remembers-Rain: []
    role:
      heritage: [The patient crow follows the ember.]
      background: [The bright tide remembers the ember.]
      discipline: [The drowned crow feeds the lark.]
      journey: [The distant moss wakes the lark.]
    possessions:
      Reed-Watches-Rain: 1
      Ember-Wakes-Willow: 1
  Wren-Hides-Reed:
    player: East
    pronouns: she/her
    look: The last rain mends the rain, before the hungry crow watches the tide.
    strength: 1
    poise: 5
    insight: 4
    approaches:
      charm: d6
      cobble: d6
      scramble: d6
    skills:
      Otter-Carries-Pike: d4
    disciplines:
      Flint-Carries-Moss: []
    role:
      heritage: [The wary fern outruns the reed.]
      background: [The old lark hides the wren.]
      discipline: [The distant ash outruns the ash.]
      journey: [The patient moth remembers the sedge.]
    possessions:
      Lark-Greets-Heron: 1
      Willow-Carries-Sedge: 1
  Wren-Wakes-Lark:
    player: South
    pronouns: they/them
    look: The broken crow carries the otter, because the last rain wakes the moss.
    strength: 3
    poise: 4
    insight: 4
    approaches:
      study: d6
      pass: d6
      scramble: d6
    skills:
      Flint-Carries-Wren: d4
    disciplines:
      Flint-Crosses-Moss: []
    role:
      heritage: [The old fern follows the lark.]
      background: [The green tide calls the pike.]
      discipline: [The broken heron mends the moth.]
      journey: [The hungry pike carries the lark.]
    possessions:
      Elk-Carries-Elk: 1
      Lark-Hides-Otter: 1

games:
  - title: The bright crow carries the moss.
    id: w6fm3
    world-player: Host
    cast: [Willow-Remembers-Rain, Wren-Hides-Reed, Wren-Wakes-Lark]
    play:
      - scene: The broken ash crosses the moss.
        id: wfbx
      - act: Wren-Hides-Reed
        to: The drowned elk carries the pike.
        approach: hunt
        disadvantage: [scale]
        rolled: [3]
      - falter: Wren-Hides-Reed
      - undertake: Wren-Hides-Reed
        project: Reed-Wakes-Rain
        steps: 1
        text: The broken rain greets the rain.
      - devote-attention: Willow-Remembers-Rain
        approach: study
        skill: Moss-Mends-Crow
        impact: effective
        rolled: [4, 2]
      - ask: Which cause lies behind this?
        by: Willow-Remembers-Rain
      - progress: Wren-Hides-Reed
        project: Reed-Wakes-Rain
        approach: cobble
        edge: [potency]
        rolled: [3]
      - tire: Willow-Remembers-Rain
        marks: 2
      - carry: Wren-Wakes-Lark
        item: Lark-Calls-Otter
        burden: 2
      - uphold: Wren-Hides-Reed
        expectation: The wary fern outruns the reed.
      - uphold: Willow-Remembers-Rain
        expectation: The patient crow follows the ember.
      - act: Wren-Wakes-Lark
        to: The distant flint hides the elk, while the quiet moss calls the fern, until the patient moss calls the reed.
        approach: cobble
        impact: futile
        position: risky
        disadvantage: [scale]
        rolled: [1]
      - sleep: [Willow-Remembers-Rain, Wren-Hides-Reed, Wren-Wakes-Lark]
      - read-the-room: Wren-Wakes-Lark
        approach: pass
        rolled: [5]
      - uphold: Wren-Hides-Reed
        expectation: The old lark hides the wren.
        text: The quiet tide remembers the sedge, because the patient willow outruns the ash, until the old ash remembers the ash.
      - ask: If nobody steps in, how does the next moment go?
        by: Wren-Wakes-Lark
        answer: The last rain outruns the flint.
      - say: The patient pike outruns the rain, while the broken heron crosses the pike.
      - uphold: Willow-Remembers-Rain
        expectation: The bright tide remembers the ember.
      - expect: Wren-Hides-Reed
        expectation: The old willow carries the crow.
        from: heritage
      - draw-out: Willow-Remembers-Rain
        approach: kindle
        edge: [potency]
        rolled: [3]
      - suffer: Willow-Remembers-Rain
        severity: minor
      - uphold: Wren-Wakes-Lark
        expectation: The old fern follows the lark.
      - breathe: Wren-Hides-Reed
        text: The wary flint calls the crow.
      - uphold: Willow-Remembers-Rain
        expectation: The drowned crow feeds the lark.
      - world: The old crow wakes the otter.
      - uphold: Wren-Wakes-Lark
        expectation: The green tide calls the pike.
      - carry: Willow-Remembers-Rain
        item: Moth-Carries-Moss
        burden: 2
      - falter: Willow-Remembers-Rain
        text: The broken fern crosses the sedge, until the wary wren hides the wren.
      - uphold: Wren-Hides-Reed
        expectation: The distant ash outruns the ash.
      - read-the-room: Wren-Wakes-Lark
        approach: hunt
        disadvantage: [scale]
        rolled: [2]
      - sleep: [Willow-Remembers-Rain, Wren-Hides-Reed, Wren-Wakes-Lark]

      - scene: The broken rain mends the heron.
        id: sk55
      - act: Willow-Remembers-Rain
        to: The patient crow calls the elk, because the wary fern greets the ash.
        approach: battle
        impact: limited
        position: desperate
        disadvantage: [scale]
        rolled: [1]
      - uphold: Wren-Wakes-Lark
        expectation: The broken heron mends the moth.
      - read-the-room: Wren-Hides-Reed
        approach: pass
        impact: limited
        edge: [potency]
        rolled: [3]
      - sleep: [Willow-Remembers-Rain, Wren-Hides-Reed, Wren-Wakes-Lark]
      - progress: Wren-Hides-Reed
        project: Reed-Wakes-Rain
        approach: cobble
        rolled: [3]
      - draw-out: Wren-Wakes-Lark
        approach: kindle
        rolled: [2]
      - learn: Wren-Wakes-Lark
        skill: Tide-Greets-Wren
        teacher: An old book
      - tire: Wren-Wakes-Lark
        marks: 3
      - read-the-room: Wren-Hides-Reed
        approach: pass
        skill: Otter-Carries-Pike
        rolled: [1, 1]
      - act: Willow-Remembers-Rain
        to: The hungry ember carries the sedge, before the last moss hides the sedge, because the wary moth crosses the wren.
        approach: kindle
        edge: [potency]
        rolled: [3]
      - uphold: Wren-Wakes-Lark
        expectation: The hungry pike carries the lark.
      - world: The wary crow follows the ember.
        against: [Wren-Wakes-Lark, Wren-Hides-Reed]
        position: careful
      - falter: Wren-Wakes-Lark
        text: The bright pike wakes the tide.
      - uphold: Wren-Hides-Reed
        expectation: The patient moth remembers the sedge.
      - react: Wren-Wakes-Lark
        approach: study
        rolled: [6]
      - read-the-room: Wren-Hides-Reed
        approach: hunt
        skill: Otter-Carries-Pike
        edge: [potency]
        rolled: [3, 4]
      - ask: How does the air feel, where are all eyes, and where are none?
        by: Wren-Hides-Reed
        answer: The small lark feeds the ash, before the wary moss wakes the wren.
      - ask: Which thing within reach could I turn to my side?
        by: Wren-Hides-Reed
        answer: The patient moss mends the elk, and the small lark crosses the moth, because the quiet fern outruns the crow.
        text: The bright lark carries the rain, until the drowned crow follows the flint.
      - act: Willow-Remembers-Rain
        to: The broken lark outruns the willow, before the old lark carries the reed.
        approach: scramble
        rolled: [3]
      - uphold: Willow-Remembers-Rain
        expectation: The distant moss wakes the lark.
      - draw-out: Wren-Wakes-Lark
        approach: scramble
        impact: effective
        disadvantage: [scale]
        rolled: [1]
      - world: The drowned elk follows the otter, while the small crow hides the willow.
        against: [Wren-Wakes-Lark, Willow-Remembers-Rain]
        position: risky
      - uphold: Wren-Hides-Reed
        expectation: The old willow carries the crow.
      - act: Wren-Wakes-Lark
        to: The patient lark feeds the ash, because the quiet lark follows the pike.
        approach: hunt
        rolled: [4]
      - react: Willow-Remembers-Rain
        approach: connect
        rolled: [1]
      - act: Wren-Hides-Reed
        to: The broken heron remembers the ember, because the green moth watches the tide, because the green elk calls the ember.
        approach: connect
        edge: [potency]
        rolled: [1]

      - scene: The patient flint carries the tide.
        id: gp88
      - pass: Wren-Hides-Reed
        text: The broken heron remembers the willow, until the wary moth hides the ash.
      - breathe: Willow-Remembers-Rain
      - tire: Wren-Hides-Reed
        marks: 2
      - expect: Willow-Remembers-Rain
        expectation: The hungry rain mends the ash.
        from: discipline
      - progress: Wren-Hides-Reed
        project: Reed-Wakes-Rain
        approach: connect
        disadvantage: [scale]
        rolled: [3]
      - drop: Wren-Wakes-Lark
        item: Elk-Carries-Elk
      - act: Wren-Wakes-Lark
        to: The small fern carries the tide, until the bright ember calls the ember, and the patient heron follows the tide.
        approach: battle
        skill: Flint-Carries-Wren
        rolled: [2, 2]
      - world: The drowned ember follows the pike.
      - falter: Wren-Wakes-Lark
        text: The green fern hides the elk, and the distant moss wakes the flint, because the green elk follows the rain.
      - uphold: Willow-Remembers-Rain
        expectation: The hungry rain mends the ash.
      - tire: Willow-Remembers-Rain
        marks: 1
      - act: Wren-Hides-Reed
        to: The old moss hides the rain, and the wary reed greets the moss, before the hungry moth wakes the rain.
        approach: pass
        position: desperate
        rolled: [2]
      - wear: Wren-Hides-Reed
        item: Lark-Greets-Heron
      - progress: Wren-Hides-Reed
        project: Reed-Wakes-Rain
        approach: study
        rolled: [1]
        text: The distant lark carries the sedge, while the last rain crosses the reed.
      - act: Willow-Remembers-Rain
        to: The broken moth carries the pike, because the wary pike carries the ember.
        approach: pass
        skill: Moss-Mends-Crow
        impact: decisive
        edge: [potency]
        rolled: [1, 1]
      - breathe: Wren-Wakes-Lark
        text: The broken tide calls the reed, and the wary flint mends the heron.
      - world: The green tide wakes the sedge.
        against: [Willow-Remembers-Rain, Wren-Hides-Reed]
        position: risky
      - wear: Willow-Remembers-Rain
        item: Reed-Watches-Rain
      - react: Wren-Hides-Reed
        approach: cobble
        rolled: [4]
      - end:
        text: The patient reed mends the moth, until the wary moth outruns the wren, because the quiet pike carries the crow.
