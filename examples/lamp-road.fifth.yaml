# An invented saga of Wanderer. The people, players and places are fiction.
fifth: 1
title: The Lamp Road
seed: wick-12
rules: wanderer

characters:
  Ilse:
    player: Noor
    pronouns: she/her
    look: Soot on both cuffs, and a squint from trimming wicks.
    strength: 2
    poise: 4
    insight: 2
    approaches:
      cobble: d8
      study: d6
    skills:
      Glass cutting: d6
      Old road signs: d4
    disciplines:
      Lamplighter: []
    role:
      heritage: [Bring news to every door you knock at]
      discipline: [Leave no shrine lamp dark]
      journey: [Walk the last mile of each day barefoot]
    possessions:
      Storm lantern: 1
      Wick knife: 0
      Crate of lamp glass: 3
    exp: 7
  Oren:
    player: Felix
    pronouns: he/him
    look: A ferryman's shoulders, a long way from any river.
    strength: 5
    poise: 2
    insight: 2
    approaches:
      battle: d6
      scramble: d8
    skills:
      Knots: d4
    disciplines:
      Warden: []
    role:
      heritage: [Never refuse a crossing]
      background: [Take the heaviest pack]
      discipline: [Stand between the weak and the teeth]
    possessions:
      Ash pole: 1
      Coil of rope: 1

games:
  - title: The Dark Shrine
    id: k7wmp
    date: 2026-02-07
    world-player: Dana
    cast: [Ilse, Oren]
    play:
      - scene: The ford at Hob's Crossing, at dusk. On the far bank the shrine lamp is out.
        id: f4dq
      - say: It has burned for ninety years. Ilse checks the count in her head, twice.
      - read-the-room: Ilse
        about: the far bank
        approach: pass
        rolled: [4]
      - ask: If nobody steps in, how does the next moment go?
        by: Ilse
        answer: The girl in the shrine door will try to wade across to you, and the river is rising.
      - act: Oren
        to: get a rope across before she steps in
        approach: scramble
        skill: Knots
        rolled: [6, 2]
      - uphold: Oren
        expectation: Never refuse a crossing
      - world: The rope holds. Then a whole alder comes round the bend, roots first.
        against: [Ilse, Oren]
        position: risky
      - react: Ilse
        approach: scramble
        rolled: [2]
        text: She goes under with the crate held over her head, and comes up with it.
      - react: Oren
        approach: battle
        rolled: [1]
        text: He sets his pole against the trunk, as if it were a boat.
      - consequence: Oren
        as: severe setback
        setback: Cracked ribs
      - world: The river spits them both onto the shrine steps.
      - tire: Ilse
        marks: 2

      - scene: Inside the shrine. The lamp's glass lies swept into a neat heap.
        id: s9vr
      - respond: Ilse
        to: the keeper's girl
        response: help
        text: A keeper should have met them with a light. This one is eleven, and has been alone for a week.
      - act: Ilse
        to: cut a new chimney for the lamp
        approach: cobble
        skill: Glass cutting
        disadvantage: [cold hands]
        rolled: [3, 5]
      - breathe: Oren
      - world: The glass fits, all but one corner, where the wind whistles in.
      - act: Ilse
        to: cut a new chimney for the lamp
        approach: cobble
        skill: Glass cutting
        rolled: [7, 1]
        text: The flame stands up straight. Far down the valley, another answers it.
      - uphold: Ilse
        expectation: Leave no shrine lamp dark
      - uphold: Ilse
        expectation: Bring news to every door you knock at
        text: She tells the girl that her father reached the town, and that his fever broke.
      - progress: Ilse
        project: Cracked ribs
        for: Oren
        approach: cobble
        rolled: [5]
      - sleep: [Ilse, Oren]
      - end
      - grow: Ilse
        approach: scramble
        text: She has resolved to learn what to do in a river.

  - title: Who Broke the Glass
    id: t3hzc
    date: 2026-02-21
    world-player: Dana
    cast: [Ilse, Oren]
    play:
      - scene: The shrine yard, in the morning. Something has walked round it three times in the frost.
        id: b6xm
      - learn: Oren
        skill: Old road signs
        teacher: Ilse
      - undertake: Ilse
        project: A map of every dark lamp
      - devote-attention: Ilse
        about: the tracks
        approach: study
        skill: Old road signs
        edge: [potency]
        rolled: [5, 3]
      - ask: What were they hoping to get from it?
        by: Ilse
        answer: Sleep. It has not had a dark night in ninety years.
      - ask: What waits at the far end of this thread?
        by: Ilse
        answer: The hill behind the shrine, which is not a hill.
      - threat: The turf lifts, and an eye the size of a millpond looks for the light.
        against: [Oren]
        position: desperate
