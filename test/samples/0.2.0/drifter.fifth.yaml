# Fiction, played by bots.
# A later playtest replaces this file, unless you change it. Checksum: 05ce38feaad3
fifth: 1
title: The Saga of Tide-Wakes-Moss
seed: drifter-1
rules: drifter
players: [North, East, South]

characters:
  Tide-Hides-Otter:
    player: North
    pronouns: she/her
    look: The old moss greets the ash.
    might: 14
    agility: 12
    stamina: 11
    wits: 7
    empathy: 10
    spirit: 11
    drew: [6D, 8S, 9S, KC, 10C, 9D]
    hp: 9
    abilities: [Ember-Hides-Rain]
    gear:
      Willow-Feeds-Fern: ud8
  Flint-Remembers-Moss:
    player: East
    pronouns: she/her
    look: The patient fern follows the sedge, while the broken sedge hides the moth, while the hungry otter wakes the lark.
    might: 9
    agility: 9
    stamina: 10
    wits: 9
    empathy: 11
    spirit: 14
    hp: 10
    abilities: [Pike-Crosses-Moth]
    gear:
      Reed-Carries-Pike: ud8
  Reed-Hides-Ember:
    player: South
    pronouns: she/her
    look: The broken reed feeds the rain, while the drowned crow watches the rain.
    might: 9
    agility: 7
    stamina: 9
    wits: 10
    empathy: 13
    spirit: 12
    hp: 11
    abilities: [Pike-Feeds-Rain]
    gear:
      Willow-Greets-Ash: ud8

games:
  - title: The old otter crosses the tide, because the wary pike outruns the heron.
    id: wkcx6
    fateweaver: Host
    cast: [Tide-Hides-Otter, Flint-Remembers-Moss, Reed-Hides-Ember]
    play:
      - drop: Tide-Hides-Otter
        item: Willow-Feeds-Fern
        to: Reed-Hides-Ember

      - scene: The last lark greets the tide.
        id: b3sp
      - roll: 1d8
        for: The distant moss remembers the heron, until the distant sedge carries the moth, before the last pike remembers the crow.
        rolled: [5]
      - check: Tide-Hides-Otter
        to: The hungry sedge mends the lark, while the small tide watches the crow.
        modifier: 2
        stat: stamina
        rolled: [3]
      - check: Flint-Remembers-Moss
        to: The last fern watches the rain, while the green fern crosses the wren.
        stat: empathy
        rolled: [4]
      - check: Flint-Remembers-Moss
        to: The green lark calls the otter.
        stat: might
        rolled: [17]
      - invoke: Tide-Hides-Otter
        ability: Ember-Hides-Rain
        rolled: [1]
      - meet: Tide-Remembers-Rain
        hp: 11
        number: 1
        morale-score: 19
      - dismiss: Tide-Remembers-Rain
        text: The last otter follows the wren.
      - check: Flint-Remembers-Moss
        to: The hungry sedge hides the tide, while the green moth greets the crow.
        stat: wits
        rolled: [3]
      - check: Reed-Hides-Ember
        to: The small ember crosses the ember.
        stat: empathy
        rolled: [5]
      - check: Reed-Hides-Ember
        to: The bright moss greets the willow.
        stat: stamina
        rolled: [9]
      - check: Tide-Hides-Otter
        to: The patient moth mends the moth, until the patient ember mends the pike, and the bright reed calls the wren.
        disadvantage: true
        stat: stamina
        rolled: [17, 16]
      - check: Tide-Hides-Otter
        to: The bright wren watches the flint, because the patient reed remembers the ash.
        stat: agility
        rolled: [5]
      - use: Reed-Hides-Ember
        item: Willow-Greets-Ash
        rolled: [5]
        text: The old moss calls the heron.
      - invoke: Reed-Hides-Ember
        ability: Pike-Feeds-Rain
        rolled: [6]
        text: The last reed mends the willow, before the old rain wakes the lark.
      - gambit: Reed-Hides-Ember
        to: The quiet sedge watches the tide, because the drowned crow outruns the elk.
        rolled: [4]
        text: The drowned flint carries the reed, and the green sedge crosses the tide.
      - check: Tide-Hides-Otter
        modifier: 2
        disadvantage: true
        stat: might
        rolled: [10, 14]
      - check: Reed-Hides-Ember
        to: The drowned pike watches the moth, because the wary otter follows the ash, because the small willow calls the ember.
        modifier: -4
        disadvantage: true
        stat: spirit
        rolled: [4, 7]
      - check: Tide-Hides-Otter
        to: The patient rain calls the tide, because the old ash carries the rain, because the green crow wakes the ember.
        stat: might
        rolled: [9]
      - harm: Reed-Hides-Ember
        hp: 2
      - harm: Flint-Remembers-Moss
        hp: 6
      - gambit: Flint-Remembers-Moss
        to: The green tide follows the flint, before the last tide carries the pike, while the green moss watches the tide.
        rolled: [1]
      - check: Reed-Hides-Ember
        to: The small crow mends the sedge, because the quiet fern hides the otter.
        modifier: 2
        stat: might
        rolled: [6]
      - check: Tide-Hides-Otter
        to: The old ash mends the reed, until the old fern outruns the heron, while the green moth crosses the sedge.
        modifier: -4
        stat: empathy
        rolled: [2]
      - gambit: Flint-Remembers-Moss
        to: The hungry ember hides the elk, until the broken moth outruns the elk.
        rolled: [3]
      - check: Reed-Hides-Ember
        to: The wary ember mends the ash.
        modifier: 4
        stat: stamina
        rolled: [17]
      - roll: 2d6
        for: The last ember feeds the moth, while the bright flint crosses the flint, because the old wren outruns the ash.
        rolled: [1, 3]
      - say: The last willow crosses the ember, because the green wren wakes the reed.
      - check: Tide-Hides-Otter
        to: The old rain hides the otter.
        modifier: 2
        disadvantage: true
        stat: agility
        rolled: [19, 13]
      - use: Flint-Remembers-Moss
        item: Reed-Carries-Pike
        rolled: [4]
      - invoke: Flint-Remembers-Moss
        ability: Pike-Crosses-Moth
        rolled: [5]
      - gambit: Tide-Hides-Otter
        to: The small pike feeds the moth.
        rolled: [4]
      - check: Reed-Hides-Ember
        to: The hungry wren crosses the tide, and the old wren follows the wren, until the green rain feeds the willow.
        stat: empathy
        rolled: [1]
      - regain: Reed-Hides-Ember
        hp: 2
      - check: Tide-Hides-Otter
        to: The small elk wakes the flint, and the wary reed remembers the reed, while the bright flint feeds the flint.
        stat: agility
        rolled: [6]
      - use: Flint-Remembers-Moss
        item: Reed-Carries-Pike
        rolled: [7]
      - invoke: Flint-Remembers-Moss
        ability: Pike-Crosses-Moth
        rolled: [1]
      - gambit: Tide-Hides-Otter
        to: The drowned otter mends the rain, before the green ember greets the ash.
        rolled: [5]
      - use: Reed-Hides-Ember
        item: Willow-Greets-Ash
        rolled: [5]
      - check: Tide-Hides-Otter
        to: The distant lark feeds the reed.
        stat: stamina
        rolled: [17]
      - invoke: Reed-Hides-Ember
        ability: Pike-Feeds-Rain
        rolled: [6]
      - commune: Tide-Hides-Otter
        drew: [8D, 10D]
      - use: Reed-Hides-Ember
        item: Willow-Feeds-Fern
        rolled: [8]
        text: The drowned ash wakes the moss.

      - scene: The patient moss follows the fern, and the green moth greets the tide.
        id: rjt8
        text: The old reed remembers the ash.
      - use: Reed-Hides-Ember
        item: Willow-Feeds-Fern
        rolled: [5]
      - check: Reed-Hides-Ember
        to: The distant ember calls the flint, while the broken reed wakes the sedge.
        modifier: -4
        stat: empathy
        rolled: [6]
      - carry: Tide-Hides-Otter
        item: Heron-Crosses-Tide
        die: ud8
      - regain: Flint-Remembers-Moss
        hp: 1
        text: The wary wren feeds the ember.
      - say: The distant moss remembers the lark.
      - invoke: Flint-Remembers-Moss
        ability: Pike-Crosses-Moth
        rolled: [2]
        text: The drowned reed feeds the reed, and the bright otter calls the heron.
      - gambit: Tide-Hides-Otter
        to: The small ash feeds the elk, while the quiet tide carries the willow.
        rolled: [2]
      - say
      - check: Reed-Hides-Ember
        to: The wary ash remembers the elk, and the green willow outruns the fern.
        stat: empathy
        rolled: [9]
      - regain: Flint-Remembers-Moss
        hp: 4
      - check: Flint-Remembers-Moss
        to: The bright ash mends the rain, until the hungry fern wakes the ash, before the drowned crow remembers the ash.
        stat: wits
        rolled: [20, 14]
      - commune: Reed-Hides-Ember
        drew: [KS, 2H]
      - check: Reed-Hides-Ember
        to: The distant elk remembers the otter.
        stat: might
        rolled: [15]
      - check: Flint-Remembers-Moss
        to: The distant ash watches the ember, because the patient ash hides the lark, and the wary wren wakes the ember.
        stat: spirit
        rolled: [16, 4]
      - check: Reed-Hides-Ember
        to: The small sedge outruns the rain, and the old sedge wakes the ash, while the drowned rain feeds the elk.
        stat: empathy
        rolled: [11]
      - check: Tide-Hides-Otter
        to: The distant fern watches the heron.
        stat: agility
        rolled: [1]
      - regain: Flint-Remembers-Moss
        hp: 3
      - gambit: Reed-Hides-Ember
        to: The broken heron hides the tide, until the wary fern crosses the tide.
        rolled: [6]
      - check: Tide-Hides-Otter
        to: The quiet pike crosses the fern, and the distant heron feeds the flint, and the broken pike carries the rain.
        modifier: 2
        stat: stamina
        rolled: [8]
      - invoke: Tide-Hides-Otter
        ability: Ember-Hides-Rain
        rolled: [1]
        text: The wary reed carries the otter, because the small heron wakes the reed.
      - meet: Willow-Wakes-Moth
        hp: 18
        number: 5
        morale-score: 14
      - check: Flint-Remembers-Moss
        to: The quiet moss hides the rain, because the drowned ember hides the wren.
        modifier: -2
        stat: spirit
        rolled: [11, 16]
      - check: Reed-Hides-Ember
        to: The hungry pike remembers the tide, while the quiet heron hides the tide, because the patient flint greets the ember.
        modifier: 2
        stat: spirit
        rolled: [8]
      - check: Tide-Hides-Otter
        to: The hungry moss watches the wren.
        stat: empathy
        rolled: [17, 4]
      - reaction: Willow-Wakes-Moth
        drew: [3D, black joker]
      - meet: Moss-Mends-Tide
        hp: 18
        number: 4
        morale-score: 13
      - reaction: Moss-Mends-Tide
        drew: [KC, JD]
      - use: Flint-Remembers-Moss
        item: Reed-Carries-Pike
        rolled: [8]
        text: The broken crow follows the moth, before the small reed follows the moss.
      - check: Flint-Remembers-Moss
        to: The bright crow wakes the otter, until the broken pike hides the wren.
        stat: might
        rolled: [2, 1]
      - use: Tide-Hides-Otter
        item: Heron-Crosses-Tide
        rolled: [2]
      - check: Reed-Hides-Ember
        to: The distant tide calls the tide, while the drowned pike feeds the lark, and the broken ash carries the moss.
        stat: might
        rolled: [3]
      - check: Reed-Hides-Ember
        to: The wary rain carries the moth, because the drowned ash outruns the reed.
        stat: agility
        rolled: [8]
      - check: Tide-Hides-Otter
        to: The hungry wren hides the willow.
        modifier: 4
        stat: wits
        rolled: [15, 12]
      - prompt: The old crow remembers the willow.
        answer: The green lark watches the rain, because the patient moss feeds the wren.

      - scene: The green fern calls the lark.
        id: jkrp
      - harm: Willow-Wakes-Moth
        hp: 1
        leader: true
      - check: Reed-Hides-Ember
        to: The patient pike calls the heron, because the broken ember hides the willow, before the patient lark watches the moth.
        modifier: -2
        stat: stamina
        rolled: [18]
      - morale: Willow-Wakes-Moth
        because: leader
        drew: [QS, AS]
      - prompt: The small reed wakes the flint.
        answer: The old otter calls the flint.
      - say: The green elk greets the ember.
      - use: Reed-Hides-Ember
        item: Willow-Feeds-Fern
        rolled: [4]
      - use: Reed-Hides-Ember
        item: Willow-Feeds-Fern
        rolled: [6]
        text: The drowned sedge remembers the willow, while the quiet lark calls the elk, because the broken ember mends the reed.
      - harm: Willow-Wakes-Moth
        hp: 4
      - check: Flint-Remembers-Moss
        to: The small tide mends the tide, because the hungry heron outruns the lark.
        stat: might
        rolled: [7, 11]
      - dismiss: Willow-Wakes-Moth
        text: The old otter follows the sedge, before the wary rain remembers the ember, and the drowned heron greets the moth.
      - carry: Flint-Remembers-Moss
        item: Moth-Wakes-Moth
        die: ud10
      - check: Tide-Hides-Otter
        to: The quiet ember calls the ember.
        modifier: 4
        stat: empathy
        rolled: [13, 4]
      - harm: Moss-Mends-Tide
        hp: 6
        killed: 1
      - invoke: Reed-Hides-Ember
        ability: Pike-Feeds-Rain
        rolled: [6]
      - use: Reed-Hides-Ember
        item: Willow-Feeds-Fern
        rolled: [1]
      - meet: Ember-Carries-Willow
        hp: 11
        number: 3
        morale-score: 14
      - harm: Ember-Carries-Willow
        hp: 3
      - end
