# An invented saga: its players, its family and its prose are all fiction.
# Its logs are in logs/ferry-house.
fifth: 1
title: The Ferry House
seed: rope-and-bell

family:
  name: Crossing
  customs:
    Nobody Waits Overnight:
      value: compassion
      ancestor: Lantern
      era: 1
      text: Whoever rings from the far bank is fetched before dark, whatever the water is doing and whoever they are.
    The Rope Is Everyone's:
      value: loyalty
      ancestor: Splice
      era: 1
      text: Each of us lays one fathom of the ferry rope every winter, so that no one can say whose part broke.
    No Fare:
      value: fairness
      ancestor: Empty-Hand
      era: 2
      text: We take nothing for a crossing. There is then no toll to seize, and no reason to rule us.
    First Eel Back:
      value: purity
      ancestor: Slip
      era: 2
      text: The first eel of every trap goes back to the river, with our news.
    Bones Upstream:
      value: fairness
      ancestor: Kingfisher
      era: 3
      text: The bones of what we eat are carried a day upstream and given to the current.
    The Willow Debt:
      value: honor
      ancestor: Withy
      era: 3
      text: For every rod that we cut, we push two into the bank.
    Saying the Drowned:
      value: honor
      ancestor: Low Bell
      era: 4
      text: At midstream the one who hauls says the names of all whom the river has kept.
    Dry Quarrels:
      value: loyalty
      ancestor: Hush
      era: 4
      text: No quarrel comes aboard. It is left on the bank, and may be picked up again by anyone who still wants it.
  places:
    3S:
      name: Nine Grey Legs
      ancestor: Lantern
    5H:
      name: Bell-Across-the-Water
      ancestor: Low Bell
    8D:
      name: The Long Walk
      ancestor: Splice
    6S:
      name: Where the River Sets Them Down
      ancestor: Slip

creation:
  - settle: neither
    players: [North, East, South]
  - push: left
    reason: The town had one bridge, and everything that we ate came over it.
  - push: right
    reason: The rowing club never threw anything away, not even the old cable ferry.
  - push: hold
    reason: People here have always moved the furniture upstairs in March, and carried on.
  - adopt: Nobody Waits Overnight
  - adopt: The Rope Is Everyone's
  - explore: 3S
  - discover: Nine Grey Legs
  - push: left
    reason: Every warlord wanted the crossing, as it was the only one for forty miles.
  - push: right
    reason: The reed beds are deep enough to hide a village, and twice they did.
  - push: hold
    reason: We carried both armies, on different days, and remembered neither.
  - adopt: No Fare
  - adopt: First Eel Back
  - explore: 5H
  - discover: Bell-Across-the-Water
  - push: left
    reason: When the weirs fell in, the eels came back so thick that the water ticked.
  - push: right
    reason: Willow grows here if you so much as drop it.
  - push: hold
    reason: Nothing that needs a dry root survives the spring.
  - adopt: Bones Upstream
  - adopt: The Willow Debt
  - explore: 8D
  - discover: The Long Walk
  - push: left
    reason: The two banks still don't speak, except in our boat.
  - push: right
    reason: The river brings everyone's dead to the same bend, and somebody has to see to them.
  - push: hold
    reason: A ferry is a place too, for as long as it is in the middle.
  - adopt: Saying the Drowned
  - adopt: Dry Quarrels
  - explore: 6S
  - discover: Where the River Sets Them Down

characters:
  Dace:
    player: North
    pronouns: she/her
    card: JH
    age: 1
    custom: Saying the Drowned
    stance: rebel
    value: compassion
    look: Fourteen, all elbows, in a coat that was her brother's.
    parents: [Osier, Tench]
  Osier:
    player: East
    pronouns: he/him
    card: KD
    age: 4
    custom: Nobody Waits Overnight
    stance: embody
    value: compassion
    look: Hauls the ferry. His hands no longer open all the way.
    parents: [Maud]
    partners: [Tench]
  Maud:
    player: South
    pronouns: she/her
    card: QS
    age: 7
    custom: The Rope Is Everyone's
    stance: subvert
    value: honor
    look: The ropemaker, nearly blind, who knows each of us by our knots.

games:
  - title: The Bell
    id: fh1be
    date: 2026-01-09
    rounds: 1
    cast: [Dace, Osier, Maud]
    play:
      - call: 5H
      - call: 8D
      - call: 6S
      - need: hearts
        text: Since the rope broke and Perrin went under, nobody in the house has said his name.
      - begin: Dace
        at: 6S
      - begin: Osier
        at: 5H
      - begin: Maud
        at: 8D

      - encounter: Dace
        id: a1da
        title: What the bend has not brought
      - describe: Everyone whom the river takes, sooner or later. It slows at the gravel bar and puts them down gently, and we raise a heap of stones.
      - say: Dace has come every morning since the thaw. She has found a door, a drowned ewe and eleven shoes. She has started to resent the shoes.
      - other: A heron
        card: KS
        form: animal
        played-by: South
      - ask: What have I overlooked?
        answer: |-
          "I have stood here since before it was light, every day that you have and all the days that you haven't. I see everything that comes down.

          He has not come down."
      - ask: What do you wish I would do?
        answer: Stop looking where he would be if he were dead. You are frightening the fish.
      - appeal: body
        drew: diamonds
        text: She wades out below the bar and walks slowly upstream, driving the minnows in front of her, until the heron has eaten his fill. When he goes, he goes north, low over the water, and twice he looks back.
      - close
      - move: 5H

      - encounter: Osier
        id: a2os
        title: Somebody rings
      - describe: The far landing, and the bell that hangs there. One of us always sits where it can be heard.
      - say: It rings at dusk, three times, and the ferry has had no rope for forty days. Osier is on his feet before he remembers. Then he takes down the coracle anyway.
      - other: Isaude
        card: QC
        form: human
        played-by: South
      - dangerous:
        by: North
      - scar: Osier
        text: A whole alder comes down in the dark with its roots in the air. He fends it off with his left hand, and two of the fingers will never be straight again.
      - say: On the far side is a small woman from the hill villages, dry as a biscuit, sitting on her pack. "They told me you always come," she says. "I thought it was a figure of speech."
      - ask: What do you intend to do?
        answer: To buy willow bark, as much as I can carry. I have a patient with a fever and a cracked head, and he is going through my whole store.
      - ask: What pains you?
        answer: That I can't send word to his people. He doesn't know who they are. He only hauls on the blanket in his sleep, hand over hand, all night long.
      - say: Osier says nothing at all, and the coracle turns round twice before he thinks to paddle.
      - close
      - move: home

      - encounter: Maud
        id: a3ma
        title: The broken end
      - describe: Rope, from nettle and lime bark, in a shed four hundred paces long and two wide.
      - other: The broken rope
        form: spirit
        played-by: North
      - say: By custom the broken end is burned unexamined. Maud has kept it under her bed. Tonight she takes it on her knees and reads along it with her thumbs, fathom by fathom, cousin by cousin.
      - ask: What have I overlooked?
        answer: Nothing. You knew before you began. The strands are laid left-handed and too slack, by someone who could no longer see the twist and was too proud to say so.
      - appeal: mind
        drew: hearts
      - setback: strained
        text: She argues with it until morning, about floods and the weight of the boat. The rope lets her talk.
      - close
      - move: home

      - wonder: Why didn't he tell the others what Isaude said?
        about: Osier
      - wonder: How long has she been unable to see?
        about: Maud
      - end

  - title: Upriver
    id: fh2up
    date: 2026-01-23
    rounds: 1
    cast: [Dace, Osier, Maud]
    play:
      - call: 3S
      - draw: 3C
      - draw: 9H
      - need: diamonds
        text: With no ferry, the far meadows can't be reached, and the house is down to smoked eel.
      - begin: Dace
        at: 3C
      - begin: Osier
        at: 3S
      - begin: Maud
        at: home

      - encounter: Dace
        id: b1da
        title: The boy in the blanket
      - describe: A patient, untidy kind. Isaude's hut is roofed with old road signs, and everything in it is steeping in something else.
      - say: Dace has followed the woman for three days, keeping one bend behind. On the fourth morning Isaude puts a second bowl on the step and says, to the hedge, that it will get cold.
      - other: Perrin
        card: JC
        form: human
        played-by: East
        pronouns: he/him
      - say: They have shaved his head to stitch it. He looks at her politely. He looks for rather longer at the coat.
      - ask: How do you really feel?
        answer: Rested. Everyone is so sorry that I've forgotten, and I feel as if I had put down something wet and heavy. I'm afraid that you have come to give it back.
      - appeal: heart
        drew: diamonds
      - pay: Dace
        text: She had a speech. She sits on the floor and plays knucklebones with him instead, and cheats, the way she always has. On the third throw he catches her wrist without looking.
      - learn: He hated the ferry, and never dared to say so.
        about: Perrin
        suit: diamonds
        through: appeal
      - close
      - stay

      - encounter: Osier
        id: b2os
        title: Terms
      - describe: The piers of the old bridge, nine of them, walking across the river with nothing on their backs.
      - other: The river
        form: place
        played-by: North
      - say: He climbs the fourth pier, where it is loudest, so that nobody will hear him shout.
      - ask: What pains you?
        answer: You pull against me all day, and call it knowing me. Forty years, and you have never once let me carry you anywhere.
      - ask: What do you wish I would do?
        answer: Tie one end, not two. Put your shoulder to me at a slant, and see where I put you.
      - difficult:
        by: South
      - pay: Osier
        text: He tries it with a plank and a fishing line, feeling a fool. The plank swings out from the pier, crosses the whole current by itself, and nudges the other bank like a calf.
      - thread: Build a ferry that swings from the fourth pier.
      - close
      - move: home

      - encounter: Maud
        id: b3ma
        title: Smoked eel again
      - other: Osier
      - say: They eat without a lamp, since she doesn't need one and he doesn't want one.
      - ask: What do they think of you?
        answer: They think that I'm grieving. I have known for nine days that he is alive, Mother, and I have not gone. If he has forgotten us, then he's forgotten that I sent him out in that water.
      - appeal: heart
        drew: hearts
        confession: true
        text: |-
          Maud gets down on her knees, pulls the broken end from under the bed, and puts it in his bad hand.

          "That's my fathom," she says. "So you may have the sending, and I'll have the rope, and neither of us gets to keep the whole of it."
      - close
      - stay

      - wonder: Will she bring him home if he doesn't want to come?
        about: Dace
      - name: 3C
        as: Give-Way House
      - end

  - title: The Slant
    id: fh3sl
    date: 2026-02-06
    rounds: 1
    cast: [Dace, Osier, Maud]
    play:
      - call: 8D
      - call: 3S
      - call: 5H
      - need: clubs
        text: The old ones say that a ferry which nobody hauls is no ferry, and that the drowned will go unsaid.
      - begin: Dace
        at: 8D
      - begin: Osier
        at: 3S
      - begin: Maud
        at: 8D

      - encounter: Dace
        id: c1da
        title: Somebody's eyes
      - describe: One rope, this year, and only half as long as the last.
      - other: Maud
      - say: Dace has come back alone, with a bundle of bark and no explanation. Her grandmother doesn't ask for one. She holds out the end of a strand.
      - ask: What do you wish I would do?
        answer: Walk backward in front of me, and tell me when it's wrong. Tell me every time. I shall be vile about it.
      - appeal: spirit
        drew: clubs
        text: It is wrong sixty-one times. Maud is vile about it. By evening the cousins have come to the door to listen, and by the next day they are asking Dace to look at theirs.
      - close
      - move: 5H

      - encounter: Osier
        id: c2os
        title: One end
      - describe: An iron ring as thick as an arm, on top of the fourth pier. Somebody meant to tie something here.
      - other: Low Bell
        card: KC
        form: spirit
        played-by: South
      - say: She is sitting on the pier when he gets there, three hundred years dead and dripping.
      - ask: What do you intend to do?
        answer: To hear my name. You say us at midstream because that's where the hauling is hardest, and you need the breath. If it is easy, you will look at the view.
      - appeal: spirit
        drew: spades
      - pay: Osier
        text: He hangs the spare bell from the rope, halfway down, where the swing will sound it at midstream and nowhere else. "There," he says. "Now you can interrupt."
      - dangerous:
        by: North
      - pay: Osier
        text: He makes the knot with eight fingers, hanging over the race, and it holds.
      - tick-off: Build a ferry that swings from the fourth pier.
      - close
      - move: 5H

      - encounter: Maud
        id: c3ma
        title: The names
      - other: Maud's pride
        form: feeling
        played-by: East
      - say: The whole house has gone down to the landing to see it tried. Maud has stayed behind to sweep, in a shed that is already swept.
      - ask: How do you really feel?
        answer: Tired. I kept you upright for eighty years. I would like to sit down now, if you think that you can manage.
      - say: Across the water, somebody rings. It is not how a stranger rings. It's two short and one long, the way a boy used to when he was late for supper.
      - difficult:
        by: North
      - pay: Maud
        text: She goes out of the door with her hand held in front of her, where everyone can see, and calls for somebody to take it.
      - say: |-
          The ferry crosses by itself, leaning on the river. At midstream the bell speaks, and Dace, who has refused to all spring, says the drowned, from Low Bell down. She comes to the place where she has been leaving a gap.

          "Perrin," she says, "is on the landing, and he wants to keep goats."
      - close
      - stay

      - met: Since the rope broke and Perrin went under, nobody in the house has said his name.
      - met: With no ferry, the far meadows can't be reached, and the house is down to smoked eel.
      - wonder: What will he do with his hands?
        about: Osier
      - end
