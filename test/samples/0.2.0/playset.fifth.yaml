# Fiction, played by bots.
# A later playtest replaces this file, unless you change it. Checksum: aebf7c2cdf34
fifth: 1
title: The Saga of Fern-Feeds-Flint
seed: playset-1
uses: [drowned-coast.fifth-bundle.yaml]
players: [North, East, South]

family:
  name: Stiltwater
  customs:
    The Ladder Down:
      value: hospitality
      ancestor: Wet-Sleeves
      era: 1
      text: A ladder hangs to the water all night, for anyone.
    Eldest Bails First:
      value: fairness
      ancestor: Old Bucket
      era: 1
      text: The worst job is offered to the most respected.
    Line Sisters:
      value: loyalty
      ancestor: Two-Tugs
      era: 2
      text: Whoever holds your rope when you dive is kin for life.
    Three Tides:
      value: purity
      ancestor: Limpet
      era: 2
      text: Salvage, and grudges, soak for three tides before they come in.
    First Fish:
      value: honor
      ancestor: Silverside
      era: 3
      text: The first of every run is greeted, thanked and let go.
    The Stranded Watch:
      value: compassion
      ancestor: Sandpiper
      era: 3
      text: After a storm we carry back whatever is still alive.
    One Piece Home:
      value: purity
      ancestor: Bright-Net
      era: 4
      text: No boat returns without some of the old plastic.
    Fog Singing:
      value: hospitality
      ancestor: Long-Note
      era: 4
      text: In fog, someone sings on the point until it lifts.
  places:
    4H:
      name: Mullet Avenue
      ancestor: Wet-Sleeves
    2S:
      name: Hold-Your-Breath
      ancestor: Two-Tugs
    7D:
      name: The Slow Dancers
      ancestor: Silverside
    5H:
      name: Aunt One-Eye
      ancestor: Long-Note

characters:
  Tern:
    player: North
    pronouns: she/her
    card: JH
    age: 2
    custom: Line Sisters
    stance: aspire
    look: Dives deeper than anyone, and has yet to find someone who will hold her rope.
    parents: [Cockle]
  Cockle:
    player: East
    pronouns: he/him
    card: KH
    age: 5
    custom: The Ladder Down
    stance: embody
    look: Has given away his own bed so often that he sleeps better in the ferry.
    parents: [Samphire]
  Samphire:
    player: South
    pronouns: she/her
    card: QS
    age: 8
    custom: Fog Singing
    stance: embody
    look: Steers by the names of streets that she has never seen dry. Her voice is going.

games:
  - title: The last pike greets the reed, until the old reed feeds the rain.
    id: w6vw6
    rounds: 3
    cast: [Tern, Cockle, Samphire]
    play:
      - draw: 2H
        text: The drowned moss hides the wren, while the distant lark crosses the fern.
      - draw: 3D
        text: The bright tide wakes the ash.
      - draw: 10S
      - need: diamonds
      - begin: Cockle
        at: 10S
        text: The distant moth outruns the reed, and the quiet ember hides the sedge, because the quiet heron calls the wren.
      - begin: Samphire
        at: 10S
        text: The old elk mends the ash, until the drowned ember remembers the crow.
      - begin: Tern
        at: 10S
        text: The last moth carries the flint, while the drowned ember hides the ash, while the hungry flint feeds the reed.

      - encounter: Tern
        id: j4x8
      - describe: The last pike follows the lark.
      - other: Cockle
      - dangerous:
        text: The last heron crosses the rain, before the green tide carries the ember, and the hungry fern remembers the sedge.
      - pay: Samphire
        text: The wary pike hides the reed, and the old elk outruns the willow.
      - difficult:
        text: The small moss hides the sedge, and the bright elk remembers the ash.
      - pay: Cockle
      - appeal: spirit
        drew: clubs
      - ask: Where do your loyalties lie?
        by: Cockle
        custom: Line Sisters
        answer: The quiet tide follows the reed, until the green flint hides the otter, until the drowned rain follows the willow.
      - close
      - stay

      - encounter: Cockle
        id: s58s
      - difficult
      - other: Samphire
      - pay: Tern
        text: The bright reed crosses the wren.
      - appeal: body
        drew: diamonds
        text: The wary wren calls the crow, and the drowned ash greets the sedge, before the broken flint hides the willow.
      - gather: Cockle
        take: 2
      - close
      - stay

      - encounter: Samphire
        id: k5h5
        text: The old willow greets the rain.
      - other: Tern
      - appeal: mind
        drew: spades
      - ask: What kind of pollution taints you?
        by: Cockle
        custom: Three Tides
      - difficult
      - pay: Tern
        text: The quiet rain crosses the sedge, until the old lark carries the willow, while the small flint carries the lark.
      - gather: Samphire
        take: 1
      - close
      - stay

      - encounter: Tern
        id: rjp8
        text: The wary heron watches the willow.
      - other: The distant rain wakes the moss, because the quiet moth greets the wren.
        form: spirit
        played-by: Cockle
        text: The distant heron watches the fern.
      - appeal: heart
        drew: hearts
      - gather: Tern
        take: 1
      - close
      - move: 4H
        with: [Cockle, Samphire]

      - encounter: Cockle
        id: x6jz
      - other: Samphire
        text: The green willow feeds the rain, because the broken fern greets the lark, while the patient moss outruns the fern.
      - describe: The last pike watches the lark, and the drowned moth remembers the rain.
      - appeal: spirit
        drew: clubs
        confession: true
      - close
      - stay:
        text: The drowned fern mends the elk, while the green moth wakes the reed, until the distant ember carries the reed.
      - say: The old ember hides the willow, until the patient flint calls the moss.
      - extend

      - encounter: Samphire
        id: gw96
        text: The small ember mends the fern, while the hungry heron feeds the ember.
      - other: The quiet lark wakes the sedge.
        form: animal
        played-by: Cockle
      - ask: What do you need before you can rest?
        by: Tern
        custom: The Ladder Down
        answer: The green otter hides the fern, before the green moss follows the fern, while the patient heron follows the flint.
      - gather: Cockle
        take: 1
      - ask: What have I overlooked?
        by: Tern
        answer: The small flint mends the flint, because the quiet moth watches the pike.
      - gather: Tern
        take: 3
      - close:
        text: The bright ember follows the lark, because the bright otter mends the lark.
      - stay

      - encounter: Tern
        id: fxgj
      - other: The patient reed crosses the flint, and the bright moss calls the wren.
        card: JC
        form: spirit
        played-by: Samphire
        text: The wary wren hides the heron.
      - appeal: spirit
        drew: spades
      - setback: offended
      - say: The bright otter greets the sedge, until the small moss crosses the reed.
      - difficult:
        text: The last elk feeds the otter, because the hungry crow mends the heron, before the green ember outruns the willow.
      - very: difficult
        text: The drowned ember outruns the ember, before the hungry ash mends the elk.
      - pay: Samphire
      - pay: Samphire
      - gather: Samphire
        take: 2
      - drowned-coast/wade:
        text: The last fern outruns the moss.
      - pay: Cockle
      - gather: Cockle
        take: 2
        offering: true
      - close
      - move: home
        text: The drowned ash crosses the fern.
      - say: The broken moth follows the tide.

      - encounter: Cockle
        id: wjw3
        text: The green rain calls the sedge, while the last fern remembers the heron, because the bright wren outruns the moth.
      - drowned-coast/comb:
        drew: a drum with a skull painted on it, weeping at the seam
        by: Tern
      - other: Tern
      - appeal: spirit
        drew: clubs
      - confess
      - dangerous
      - very: dangerous
      - pay: Samphire
      - ask: What do you intend to do?
        by: Samphire
        answer: The patient elk feeds the ember, while the small ash feeds the otter, before the small otter outruns the pike.
      - pay: Tern
        text: The drowned flint crosses the elk, and the last reed carries the willow, and the small wren mends the lark.
      - meal:
          Tern: 2
          Samphire: 2
      - say: The wary ash remembers the wren, while the hungry ember mends the pike.
      - difficult:
        text: The hungry sedge remembers the pike, and the distant pike feeds the sedge.
      - relent
      - dangerous
      - offer: Line Sisters
        by: Tern
      - meal:
          Tern: 1
      - offer: Three Tides
        by: Tern
      - meal:
          Tern: 1
      - scar: Cockle
      - close
      - move: 4H
        with: [Tern, Samphire]
        text: The hungry ash follows the willow, because the wary otter mends the moss.

      - encounter: Samphire
        id: mxr7
        text: The drowned tide remembers the heron, and the hungry heron hides the wren.
      - other: The patient reed crosses the flint, and the bright moss calls the wren.
        card: JC
        text: The hungry flint watches the ember, and the quiet lark outruns the wren, because the green elk carries the pike.
      - say: The last rain calls the lark.
      - drowned-coast/adjust: tide
        to: low
      - prompt: The small heron wakes the heron.
        answer: The bright moss crosses the elk, and the last reed mends the reed, until the quiet pike follows the rain.
      - prompt: The broken otter crosses the willow.
        answer: The quiet otter feeds the rain.
      - appeal: body
        drew: clubs
      - ask: Where do your loyalties lie?
        by: Tern
        answer: The small moth hides the rain.
        text: The wary moth watches the otter.
      - setback: lost
      - difficult:
        text: The wary reed calls the rain, until the wary sedge remembers the fern, before the patient otter calls the otter.
      - gather: Tern
        take: 2
        offering: true
      - pay: Tern
      - ask: What do you intend to do?
        by: Tern
        answer: The small wren crosses the pike, because the drowned crow remembers the tide.
        text: The green moth calls the sedge, and the drowned ember feeds the lark.
      - close
      - say: The drowned ash hides the moth, while the bright otter watches the otter.
      - move: 4C
        with: [Tern, Cockle]

      - encounter: Tern
        id: hthp
        text: The drowned flint greets the wren, because the small ash hides the wren, because the hungry flint crosses the pike.
      - veto
      - other: Samphire
      - describe: The hungry otter remembers the elk, until the last rain hides the elk.
      - gather: Tern
        take: 1
        text: The green moth hides the moth, before the small tide follows the moth, while the old reed hides the rain.
      - appeal: spirit
        drew: clubs
        confession: true
      - difficult
      - pay: Cockle
      - dangerous
      - pay: Samphire
      - ask: Where do your loyalties lie?
        by: Tern
        answer: The quiet otter remembers the elk, because the old sedge wakes the crow, until the drowned tide carries the moth.
        text: The bright fern feeds the ember, while the last ember calls the wren.
      - close:
        text: The bright lark watches the elk, because the old elk mends the otter.
      - move: 3D
        with: [Cockle, Samphire]

      - encounter: Cockle
        id: m72r
      - describe: The wary willow remembers the sedge.
      - other: Tern
        text: The patient moth follows the wren, and the quiet heron watches the willow, because the broken rain outruns the ember.
      - appeal: spirit
        drew: clubs
      - close:
        text: The distant rain hides the reed.
      - native: 6H
        as: Flint-Wakes-Flint
      - move: home
        with: [Tern]

      - encounter: Samphire
        id: gvg2
      - other: Tern
        text: The distant ash carries the rain, because the quiet reed follows the elk, because the hungry flint follows the willow.
      - appeal: spirit
        drew: diamonds
      - meal:
          Tern: 2
          Cockle: 1
          Samphire: 1
      - offer: The Ladder Down
        by: Samphire
      - setback: imperiled
      - pay: Tern
      - meal:
          Tern: 1
          Samphire: 1
      - drowned-coast/comb:
        drew: a ring of keys
        by: Cockle
      - close
      - stay
      - wonder: The green moss carries the crow.
        about: Cockle
      - name: 10S
        as: Pike-Feeds-Ember
      - wonder: The green ember crosses the fern, and the small crow watches the reed.
        about: Samphire
      - say: The old moss greets the wren.
      - met: diamonds
      - prompt: The small wren feeds the lark, because the hungry otter outruns the rain.
        answer: The drowned lark calls the willow, because the distant willow remembers the tide, because the last wren calls the reed.
      - end:
        reached: [Welcome to the Fifth World, Getting Things Done, The Plot Thickens, Wanderlust]
