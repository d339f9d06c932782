# An invented family, ready for a first night. Everything in it is fiction, and yours to change.
fifth: 1
title: First Night
seed: hazel-ridge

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
  - title: The Dry Spring
    id: vxqj7
    rounds: 2
    cast: [Wren, Alder, Moth]
    play:
