# An invented saga: its players, its family and its prose are all fiction.
fifth: 1
title: The Glass Orchard
seed: quince-12

family:
  name: Greenhouse
  customs:
    The Spare Bowl:
      value: compassion
      ancestor: Ladle
      era: 1
      text: We set out one more bowl than there are mouths.
    Graft Oath:
      value: loyalty
      ancestor: Two-Barks
      era: 2
      text: A promise is made over a graft, and holds while the graft lives.
    Windfall Right:
      value: fairness
      ancestor: Wasp
      era: 3
      text: What falls belongs to whoever finds it, on two legs or four.
    Bare Feet:
      value: purity
      ancestor: Dew
      era: 4
      text: Nobody carries outside soil in under the glass.
  places:
    7D:
      name: Ribs-of-Light
      ancestor: Two-Barks
    6D:
      name: Otter's Cup
      ancestor: Ladle

characters:
  Quince:
    player: North
    pronouns: she/her
    card: JD
    age: 1
    custom: Bare Feet
    stance: rebel
    value: compassion
    look: Mud to the knees, always.
    parents: [Medlar, Sloe]
  Medlar:
    player: East
    pronouns: he/him
    card: KD
    age: 4
    custom: Graft Oath
    stance: embody
    value: loyalty
    parents: [Damson]
    partners: [Sloe]
  Damson:
    player: South
    pronouns: they/them
    card: QH
    age: 6
    custom: Windfall Right
    stance: embody
    value: fairness

games:
  - title: Blight
    id: x68zw
    date: 2026-04-11
    rounds: 1
    cast: [Quince, Medlar, Damson]
    play:
      - call: 7D
      - draw: 4H
      - draw: 2D
      - need: diamonds
        text: A black rot is climbing the pear trees.
      - begin: Quince
        at: 2D
      - begin: Medlar
        at: 7D
      - begin: Damson
        at: home

      - encounter: Quince
        id: dpwp
      - describe: A bear, who combs the bramble slope every autumn and has worn her own stairs into it.
      - other: The old bear
        card: QC
        form: animal
        played-by: South
      - ask: What have I overlooked?
        answer: Her breath smells of pears, and none of ours are fit to eat.
      - say: Quince follows her uphill, twenty paces behind.
      - dangerous:
        by: East
      - scar: Quince
        text: One warning swipe opens her arm from elbow to wrist.
      - appeal: body
        drew: diamonds
        text: She lays down her whole basket of hazelnuts, and the bear walks on slowly enough to follow.
      - close
      - move: 4H

      - encounter: Medlar
        id: dmv8
      - describe: Forty pear trees, under what is left of the glass.
      - other: The tree he grafted on his wedding day
        form: plant
        played-by: North
      - ask: What do you wish I would do?
        answer: Cut me down before I pass it on.
      - say: Medlar fetches the saw.
      - difficult:
        by: South
      - relent:
        text: He stands there until the light goes.
      - close
      - move: home

      - encounter: Damson
        id: t7cj
      - other: Medlar
      - meal:
          Damson: 0
          Medlar: 1
      - ask: How do you really feel?
        answer: If the graft dies, then I have no promise from Sloe that she is coming back.
      - appeal: heart
        drew: hearts
        text: Damson says that a scion can be cut from a dying tree, and that the oath goes with it.
      - close
      - stay
      - wonder: Where did the bear take her?
        about: Quince
        by: East
      - end:
        reached: [Welcome to the Fifth World]

  - title: Wild Stock
    id: v8778
    date: 2026-04-25
    rounds: 1
    cast: [Quince, Medlar, Damson]
    play:
      - call: 7D
      - draw: 4H
      - draw: 6S
      - need: hearts
        text: Nobody has spoken to Quince since she came home with mud on her feet.
      - begin: Quince
        at: 4H
      - begin: Medlar
        at: 4H
      - begin: Damson
        at: 7D

      - encounter: Quince
        id: cz25
      - describe: A school. One wild pear grows up through the roof, without a spot on it.
      - other: Medlar
      - say: Quince climbs for the clean wood at the very top, one-handed.
      - difficult:
        by: South
      - pay: Medlar
        text: He gives her his shoulders to start from.
      - close
      - stay

      - encounter: Medlar
        id: px7b
      - other: The wild pear
        form: plant
        played-by: South
      - ask: What do you deserve?
        custom: Windfall Right
        answer: To have my seed carried as far as you carry my wood.
      - appeal: spirit
        drew: spades
      - pay: Medlar
        text: He fills both pockets, and promises.
      - close
      - move: 7D
        with: [Quince]

      - encounter: Damson
        id: g2w4
      - describe: Thirty-nine pear trees, and a stump.
      - other: Quince
      - ask: What do you intend to do?
        answer: Carry it in myself, roots and dirt and all.
      - say: Damson walks outside, treads in the mud, and walks back in beside her.
      - close
      - stay
      - met: diamonds
      - met: hearts
      - name: 4H
        as: Bear's School
      - wonder: Will he go looking for Sloe?
        about: Medlar
        by: South
      - end
