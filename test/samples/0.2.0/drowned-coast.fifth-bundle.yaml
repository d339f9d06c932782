# An example of a playset: one region, with its own places, people, history and tide. It is fiction.
fifth-bundle: 1
id: drowned-coast
name: The Drowned Coast
version: 1.0
credit: Written for Fifth as an example, for The Fifth World by Jason Godesky
licence: CC BY-SA 4.0
text: >-
  The sea took the low towns a street at a time, and your family stayed to see what it would make of them. Oysters
  grow on the traffic lights now. Twice a day the old roads come up for air, and whoever walks them had better know
  the hour.

wording:
  home:
    gathering: Share the catch
    outline: M15 22V13l15-8 15 8v9zM27 22v-7h6v7M18 22v12M30 22v12M42 22v12M4 33q4-3 9 0t9 0 8 0 9 0 9 0 8 0
  sets:
    otherworldly: { name: Fogbound, gathering: Call into the fog and answer what calls back }
    honored: { name: Beholden, gathering: Give something to the water }
    sacred: { name: Hallowed, gathering: Sing the tide in or out }
    melancholy: { name: Forsaken, gathering: Name something that the sea took }
    unquiet: { name: Stormy, gathering: Read the coming weather }
    joyful: { name: Sunlit, gathering: Get wet for the fun of it }
    dangerous: { name: Treacherous, gathering: Go out of your depth }
    abundant: { name: Teeming, gathering: Eat something straight from the water }
    creative: { name: Busy, gathering: Mend something with what washed up }
    mysterious: { name: Sunken, gathering: Hold your breath and look }
    unforgotten: { name: Marked, gathering: Find out who was here before }
    storied: { name: Rumored, gathering: Trade one tale for another }
  places:
    2C:
      name: the Tunnel Mouth
      opening: Where do people say that the flooded tunnel comes out?
      question: What is calling you under?
      drawing: portal-to-the-other-world
    3C:
      name: the Wind-Seller's Hulk
      opening: What hangs in the rigging, and what is each thing for?
      question: What did your luck cost?
      outline: M10 24h40l-7 10H17zM28 24V5M28 7l14 13M28 7 15 22M35 13v6M21 16v5M4 35q4-3 9 0t9 0 8 0 9 0 9 0 8 0
    4C:
      name: the Bell Under the Bay
      opening: When does it ring, with nobody to pull the rope?
      question: Whose voice do you still hear?
      outline: M4 8q4-3 9 0t9 0 8 0 9 0 9 0 8 0M19 31c5-4 2-16 11-16s6 12 11 16zM30 15v-3M27 31a3 3 0 0 0 6 0M12 21q-2 4 0 8M48 21q2 4 0 8
    5C:
      name: the Seal Rock
      opening: Which of the seals does your family count as a relative?
      question: What other life might you have had?
    6C:
      name: the Blowhole
      opening: What does it sound like when the sea breathes here?
      question: What are you holding in?
    7C:
      name: the Oar Shrine
      opening: Whose oar was the last to be planted here?
      question: What did you promise in the storm?
    8C:
      name: the Last Dry Wood
      opening: What lives here that lives nowhere else on the coast?
      question: What will you never give up?
    9C:
      name: the Birthing Pool
      opening: What is done for a child here on her first tide?
      question: What were you born owing?
      drawing: watering-hole
    10C:
      name: the Tide Stone
      opening: How does your family tell the hour and the year by it?
      question: What do you always come back to?
    2H:
      name: the Ghost Forest
      opening: What has moved in since the salt killed the trees?
      question: What did you stay with for too long?
    3H:
      name: the Outer Skerry
      opening: Who last came out here to be left alone?
      question: Whom are you keeping away from?
    4H:
      name: the Drowned Street
      opening: What can you still make out through the windows at low water?
      question: What did you leave behind?
      outline: M8 28V16l8-7 8 7v12M14 18h4v5h-4zM32 28V19l9-6 9 6v9M46 16v-5M39 21h4v4h-4zM4 29q4-3 9 0t9 0 8 0 9 0 9 0 8 0M13 35q4-3 9 0t8 0 9 0 9 0
    5H:
      name: the Lighthouse
      opening: What do you burn in the lamp, and for whom?
      question: Whom are you waiting for?
      outline: M4 36h52M24 36l3-23h6l3 23M26 13V7h8v6zM26 7l4-4 4 4M22 8 10 5M22 11l-12 3M38 8l12-3M38 11l12 3M26 21h8M25 28h10
    6H:
      name: the Leaking Vault
      opening: How can you tell that the water here is wrong?
      question: What are you afraid will get out?
      drawing: ancient-mystery
    7H:
      name: the Crane
      opening: What did the last lookout see from the top?
      question: What do you see coming?
    8H:
      name: the Otter Slide
      opening: What game did the otters teach your children here?
      question: When did you last forget yourself?
    9H:
      name: the Whale Lookout
      opening: Who is passing at this time of year?
      question: Where would you go, if you could?
    10H:
      name: the Glowing Cove
      opening: Who first brought you here after dark?
      question: Whom would you row all night for?
    2D:
      name: the Shark Road
      opening: What truce do you keep with those who hunt this channel?
      question: What are you hungry for?
      outline: M20 27C24 16 30 10 38 8c-3 7-2 13 2 19M4 28q4-3 9 0t9 0 8 0 9 0 9 0 8 0M13 35q4-3 9 0t8 0 9 0 9 0
    3D:
      name: the Sinking Sand
      opening: How is the safe path marked, and who has moved the marks?
      question: What are you in too deep to leave?
      drawing: desolation
    4D:
      name: the Wreckers' Bar
      opening: Who else lays claim to what washes up here?
      question: What have you taken that was not yours?
    5D:
      name: the Eel Weir
      opening: Which eels do you always let through?
      question: What keeps slipping away from you?
      outline: M10 30V12M18 30V10M26 30V12M34 30V10M42 30V12M50 30V10M8 16h44M8 23h44M12 35q5-5 10 0t10 0 10 0l5-1
    6D:
      name: the Sweet Spring
      opening: How do you reach fresh water with salt all around it?
      question: What could you not last three days without?
    7D:
      name: the Kelp Bed
      opening: What do you tend here, below the tide line?
      question: What holds you in place?
      outline: M4 7q4-3 9 0t9 0 8 0 9 0 9 0 8 0M4 36h52M16 36c-6-8 6-13 0-23M30 36c6-8-6-16 0-25M44 36c-6-8 6-11 0-20M16 25l-6-4M30 24l6-4M44 27l6-3
    8D:
      name: the Boatyard
      opening: What is on the slip, and who is it meant for?
      question: What can you not finish alone?
    9D:
      name: the Net Loft
      opening: What is knotted into the nets that no fish will notice?
      question: What are you trying to tie together?
      drawing: archive
    10D:
      name: the Salt Pan
      opening: What do the hill people give you for your salt?
      question: What do you want to make last?
    2S:
      name: the Sea Cave
      opening: How long can you stay before the door closes?
      question: What have you hidden?
    3S:
      name: the Field of Blades
      opening: What do your elders say that the white towers at sea were for?
      question: What do you pretend to understand?
      outline: M22 34V15M22 15V3M22 15l-11 6M22 15l11 6M44 34V22M44 22l-6-5M44 22l8-3M4 35q4-3 9 0t9 0 8 0 9 0 9 0 8 0
    4S:
      name: the Wandering Island
      opening: Where was it the last time that you saw it?
      question: What is changing in you?
    5S:
      name: the Wall of Floods
      opening: Which high-water mark does every child know by name?
      question: What is the worst that you have come through?
      drawing: monument
    6S:
      name: the Reef of the Dead
      opening: Whose bones did you last give to the oysters?
      question: What do you hope will grow from you?
    7S:
      name: the Broken Seawall
      opening: What do you do here for those who tried to hold the sea back?
      question: What lost cause do you still serve?
      drawing: ruin
    8S:
      name: the Slack-Water Raft
      opening: Who ties up here when the current stops, and what may not be repeated?
      question: Whose secret are you carrying?
    9S:
      name: the Last Bridge
      opening: Who crossed it on the day that it fell, and who did not?
      question: What choice would you make again?
    10S:
      name: the Painted Hull
      opening: Which voyage takes up the most room on its side?
      question: Which story about you is untrue?
  persons:
    JC: { name: the Tide-Listener, concepts: 'shrine sweeper, fog walker, one who nearly drowned' }
    JH: { name: the Wave-Rider, concepts: 'cliff diver, racer, sweetheart in every cove' }
    JD: { name: the Deckhand, concepts: 'bailer, bait cutter, newcomer from the hills' }
    JS: { name: the Beachcomber, concepts: 'salvager, counter of birds, opener of sealed things' }
    black joker: { name: the Gull, concepts: 'cadger, mimic, teller of unwelcome truths' }
    red joker: { name: the Seal-Kin, concepts: 'skin changer, wind seller, foundling' }
    KC: { name: the Bell-Keeper, concepts: 'blesser of boats, speaker for the drowned' }
    KH: { name: the Ferryman, concepts: 'go-between, salt trader, carrier of news' }
    KD: { name: the Lifeboat Captain, concepts: 'strong oar, dike warden, last one ashore' }
    KS: { name: the Boatwright, concepts: 'reader of grain, hard master, keeper of the measures' }
    QC: { name: the Breath-Giver, concepts: 'reviver, seaweed doctor, sitter with the bereaved' }
    QH: { name: the Harbor Mother, concepts: 'host, fosterer, settler of moorings' }
    QD: { name: the Diver, concepts: 'spear fisher, pearl finder, friend of the octopus' }
    QS: { name: the Pilot, concepts: 'chart singer, rememberer of street names' }
  questions:
    overlooked: What lies under the surface here?
  phrases:
    scene: The tide found us at {place}.

values:
  hospitality:
    text: The sea puts everyone on somebody's doorstep sooner or later, so the door stays open.
    question: What do you need before you can rest?

setbacks:
  swamped:
    text: the water cuts her off, and she must go home
    if: here is not home and not who.away
    effects:
      - move: who
        to: home
      - open-thread: What {who} left behind at {here}
    log: The water rises around {who}, who drops everything
    story: The water has been rising all the while, and {who} has to run for it

eras:
  first:
    name: The Rising
    setting: The sea comes up through the drains, a little further every year.
    question: What did your ancestors do when the water came?
    opening: First the water rose.
    left:
      name: Stay
      meaning: They moved upstairs, and then to the roof.
      prompt: What custom made a flooded house a home?
      examples:
        hospitality: Every roof has a ladder down to the water, and it is never pulled up.
        loyalty: We run a rope from house to house, and tug it at nightfall.
    right:
      name: Float
      meaning: They took to anything that would carry them.
      prompt: What custom let so many live on so few boats?
      examples:
        fairness: Everyone bails, and the eldest bails first.
        honor: Whoever sits facing the stern is alone, and is not spoken to.
  second:
    name: The Wrecking Years
    setting: Harbor lords sell dry ground by the foot, and send divers down for what is left.
    question: How did your family get by under the harbor lords?
    opening: Then came the wrecking years, and the harbor lords.
    left:
      name: Dive
      meaning: They went down for the lords, and kept something back.
      prompt: What custom brought your divers up alive and unowned?
      examples:
        loyalty: Whoever holds your line is your sister until one of you dies.
        purity: We rinse what we salvage in three tides before it comes indoors.
    right:
      name: Vanish
      meaning: They went into the marsh, where no keel could follow.
      prompt: What custom did the marsh teach you?
      examples:
        compassion: No reeds are cut while anyone is nesting.
        hospitality: We feed a stranger for three days before we ask her name.
  third:
    name: The Return of the Fish
    setting: The lords' docks have rotted, the water is clearing, and the drowned towns are reefs.
    question: How does the sea feed you?
    opening: When the last dock had rotted, the fish came back.
    left:
      name: Follow
      meaning: You go where the shoals go.
      prompt: What custom makes the fish willing to come back?
      examples:
        honor: The first fish of the run is greeted by name and let go.
        fairness: The seals get every tenth basket.
    right:
      name: Tend
      meaning: You keep beds of kelp and shellfish.
      prompt: What custom leaves the shallows richer than you found them?
      examples:
        fairness: Every shell goes back to the bed that it came from.
        purity: Nothing is emptied into the water on a rising tide.
  fourth:
    name: The Still Shore
    setting: For the first time in living memory, the tide stops where it stopped last year.
    question: What does the coast ask of you now?
    opening: At last the sea stood still, and the family could ask what the coast wanted of it.
    left:
      name: Cleanse
      meaning: You lift out what the old world left in the water.
      prompt: What custom keeps you at a task that no one alive will finish?
      examples:
        purity: No boat comes home without one piece of the old plastic.
        loyalty: A child inherits a street, and clears it from where her mother stopped.
    right:
      name: Guide
      meaning: You see others safely through.
      prompt: What custom do you keep for those who are lost at sea?
      examples:
        hospitality: On foggy nights we take turns to sing on the point.
        compassion: We bury any drowned stranger as one of our own.

starter:
  name: Stiltwater
  text: Forty people on the top deck of a car park, with boats on the ramps and mussels on the floors below.
  customs:
    The Ladder Down:
      { value: hospitality, ancestor: Wet-Sleeves, era: 1, text: 'A ladder hangs to the water all night, for anyone.' }
    Eldest Bails First:
      { value: fairness, ancestor: Old Bucket, era: 1, text: 'The worst job is offered to the most respected.' }
    Line Sisters:
      { value: loyalty, ancestor: Two-Tugs, era: 2, text: 'Whoever holds your rope when you dive is kin for life.' }
    Three Tides:
      { value: purity, ancestor: Limpet, era: 2, text: 'Salvage, and grudges, soak for three tides before they come in.' }
    First Fish:
      { value: honor, ancestor: Silverside, era: 3, text: 'The first of every run is greeted, thanked and let go.' }
    The Stranded Watch:
      { value: compassion, ancestor: Sandpiper, era: 3, text: 'After a storm we carry back whatever is still alive.' }
    One Piece Home:
      { value: purity, ancestor: Bright-Net, era: 4, text: 'No boat returns without some of the old plastic.' }
    Fog Singing:
      { value: hospitality, ancestor: Long-Note, era: 4, text: 'In fog, someone sings on the point until it lifts.' }
  places:
    4H: { name: Mullet Avenue, ancestor: Wet-Sleeves }
    2S: { name: Hold-Your-Breath, ancestor: Two-Tugs }
    7D: { name: The Slow Dancers, ancestor: Silverside }
    5H: { name: Aunt One-Eye, ancestor: Long-Note }
  characters:
    Tern:
      pronouns: she/her
      card: JH
      age: 2
      custom: Line Sisters
      stance: aspire
      look: Dives deeper than anyone, and has yet to find someone who will hold her rope.
      parents: [Cockle]
    Cockle:
      pronouns: he/him
      card: KH
      age: 5
      custom: The Ladder Down
      stance: embody
      look: Has given away his own bed so often that he sleeps better in the ferry.
      parents: [Samphire]
    Samphire:
      pronouns: she/her
      card: QS
      age: 8
      custom: Fog Singing
      stance: embody
      look: Steers by the names of streets that she has never seen dry. Her voice is going.
    Wrack:
      pronouns: they/them
      card: JS
      age: 3
      custom: Three Tides
      stance: rebel
      value: fairness
      look: Opens everything at once, and has the burns to show for it.
      parents: [Marram]
    Marram:
      pronouns: she/her
      card: KD
      age: 5
      custom: The Ladder Down
      stance: subvert
      value: loyalty
      look: Welcomes every stranger, and sits up all night where she can see them.
      parents: [Samphire]
    Elver:
      pronouns: he/him
      card: red joker
      age: 1
      custom: The Stranded Watch
      stance: aspire
      look: Came up the ladder alone at three years old. The seals stare at him.

tracks:
  tide:
    text: It moves on with every turn. At high water, the red places go under.
    steps: [low, rising, high, falling]
    resets: game

tables:
  flotsam:
    title: What the tide left
    text: Say what you make of it, and who will want it.
    list:
      - a glass float with a live shrimp inside
      - an oar carved with the mark of a family that nobody has seen for years
      - a doll's head, bearded with barnacles
      - a seal pup, alone and loud
      - a sealed jar of seeds
      - a road sign for a town that is in one of your songs
      - a net that you lost, mended with a knot that you do not know
      - a lump of ambergris as big as a loaf
      - a drum with a skull painted on it, weeping at the seam
      - an empty canoe, with the cooking stones still warm
      - a branch in flower, from no tree of this coast
      - a ring of keys
      - a stranger, breathing
      - a whale's ear bone
      - the gift that you gave to the water last year
      - a line of footprints that comes out of the sea
    story: On the wet sand, {who} finds {drew}
    effects:
      - open-thread: 'The tide left {drew}'

moves:
  comb:
    title: Comb the tide line
    text: While the water is low or falling, spend a moment of awareness to see what it has left.
    when: [encounter]
    once: encounter
    conditions:
      - if: tide is low or tide is falling
        else: The tide line is under water. Wait until the tide is falling
    costs:
      awareness: 1
    draws: flotsam
    log: '{who} combs the tide line'
  wade:
    title: Wade for it
    text: At high water in a red place, brave the current. It is dangerous, and the flood brings two awareness to the place.
    when: [encounter]
    once: encounter
    conditions:
      - if: tide is high and here.colour is red
        else: There is no flood to wade into. That takes high water, and a place of hearts or diamonds
    effects:
      - gain: here
        amount: 2
      - challenge: dangerous
    log: '{who} wades into the flood'
    story: '{who} wades into the flood'

reactions:
  - on: encounter-ended
    if: tide is high and here.colour is red and not who.away
    effects:
      - say: High water covers {here}.
      - story: The tide drives {who} home
      - move: present
        to: home
  - on: turn-ended
    effects:
      - add: tide

milestones:
  open-house:
    title: Known Along the Coast
    text: Word has gone from cove to cove that your family finds what the sea has lost.
    requires: [Welcome to the Fifth World]
    conditions:
      - text: Win over three different Others.
        on: appeal-succeeded
        times: 3
        different: other
        within: saga
      - text: Comb the tide line three times.
        on: comb
        times: 3
        within: saga
    unlocks: [journey]

scenarios:
  - name: High water drives everyone home from a red place
    given:
      at: { Ash: 7D, Birch: 7D, Cedar: 5C }
      tracks: { tide: high }
    play:
      - encounter: Ash
      - close
      - move: home
    expect:
      - Ash.at is home
      - Birch.at is home
      - Cedar.at is not home
      - tide is falling
  - name: Nobody can stay under water
    given:
      at: { Ash: 7D }
      tracks: { tide: high }
    play:
      - encounter: Ash
      - close
    refuses:
      - move: stay
        because: must go home
      - move: { move: 5C }
        because: must go home
  - name: A black place stays dry
    given:
      at: { Ash: 5C }
      tracks: { tide: high }
    play:
      - encounter: Ash
      - close
      - stay
    expect:
      - Ash.at is not home
  - name: A failed appeal can swamp her
    given:
      at: { Ash: 5C }
    play:
      - encounter: Ash
      - other: A seal
      - appeal: heart
        drew: spades
      - setback: swamped
      - close
    refuses:
      - move: stay
        because: must go home
  - name: Combing costs a moment, and waits for the ebb
    play:
      - encounter: Ash
      - drowned-coast/comb:
        drew: a ring of keys
      - close
      - stay
      - encounter: Birch
    expect:
      - Ash.awareness is 4
    refuses:
      - move: drowned-coast/comb
        because: under water
  - name: Cockle of the Stiltwater family asks as a host
    given:
      starter: true
    play:
      - encounter: Tern
      - ask: What do you need before you can rest?
        by: Cockle
    expect:
      - Cockle.value is hospitality
      - Cockle.awareness is 4
