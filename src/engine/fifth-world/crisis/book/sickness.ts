// The names and the mysteries' questions are game data from The Fifth World (pp. 60-61), CC BY-SA 4.0. See CREDITS.md.
import type { Chapter } from './chapter';

const crisis = 'sickness';
const isCured = '("treatment" in crisis.done or "homecoming" in crisis.done)';
const isFixed = '("culling" in crisis.done or "repair" in crisis.done)';

export const sickness: Chapter = {
  crises: {
    sickness: {
      title: 'The Sickness',
      text: 'Weakened by so many physical needs, the family falls ill. It must find a cure, and mend what caused it, in either order.',
      page: 60,
      suit: 'diamonds',
      begins: [{ call: 'sicken', amount: '2' }],
      tasks: {
        cure: {
          title: 'Learn of a cure',
          mystery: 'How can we cure this sickness?',
          paths: { medicine: 'Brewing medicine', plant: 'Fetching a rare plant' },
        },
        brewing: {
          title: 'Collect and brew the medicine',
          path: 'medicine',
          endeavor: { scale: 'large', diamonds: 4 },
        },
        treatment: { title: 'Treat the family', path: 'medicine', after: ['brewing'], appeal: 'the sickness' },
        collecting: {
          title: 'Collect the plant',
          text: 'Journey for a week, and succeed in an appeal at the destination.',
          path: 'plant',
          appeal: 'the rare plant',
          if: 'encounter.days-away >= 7',
        },
        homecoming: { title: 'Bring the plant home', path: 'plant', after: ['collecting'], journey: { days: 7 } },
        cause: {
          title: 'Learn of the cause',
          mystery: 'What caused this sickness?',
          paths: { creature: 'A creature did the damage', project: 'It takes a large project' },
        },
        culling: { title: 'Deal with the creature', path: 'creature', hunt: { prey: 'the creature' } },
        repair: { title: 'Mend the damage', path: 'project', endeavor: { scale: 'large', diamonds: 4 } },
        comfort: {
          title: 'See the family through it',
          after: ['treatment', 'homecoming', 'culling', 'repair'],
          appeal: 'the family',
        },
      },
      ends: [{ relieve: 'sick' }],
    },
  },
  tracks: {
    sick: {
      text: 'A sick character holds one less awareness. Anyone else who is sick cannot help.',
      holds: 'names',
      crisis,
    },
    dead: { holds: 'names', crisis },
  },
  tables: {
    contagion: {
      title: 'Does the sickness spread?',
      text: 'Until its cause is mended, draw a need card after each encounter. On diamonds, one more of the family falls sick.',
      page: 60,
      crisis,
      rows: [
        { cards: ['diamonds'], text: 'The sickness spreads.', effects: [{ call: 'sicken' }] },
        { cards: ['else'], text: 'Nobody else falls sick.' },
      ],
    },
    toll: {
      title: 'Does the sickness kill?',
      text: 'While anyone is sick, draw a need card after each round. On diamonds, one of the sick dies.',
      page: 60,
      crisis,
      rows: [
        { cards: ['diamonds'], text: 'The sickness takes a life.', effects: [{ call: 'succumb' }] },
        { cards: ['else'], text: 'The sick hold on.' },
      ],
    },
  },
  moves: {
    sicken: {
      title: 'Choose a family member who falls sick',
      text: "She may be a player's character or anyone else of the family. Sitting a game out does not cure her.",
      page: 60,
      crisis,
      when: ['called'],
      fields: { sicken: { kind: 'name', title: 'Who falls sick' } },
      conditions: [
        { if: 'sicken not in sick', else: '{sicken} is already sick. Choose someone else' },
        { if: 'sicken not in dead and sicken not in departed', else: '{sicken} has died. Choose someone living' },
        { if: 'sicken.living', else: '{sicken} is dead or missing. Choose someone else', lenient: true },
      ],
      effects: [{ add: 'sick', name: 'sicken' }, { burden: 'sicken' }],
      log: '{sicken} falls sick',
      story: 'The sickness comes to {sicken}',
    },
    succumb: {
      title: 'Choose who dies of the sickness',
      text: "One of the sick dies, and one of the players' characters then takes a scar.",
      page: 60,
      crisis,
      when: ['called'],
      fields: { succumb: { kind: 'name', title: 'Who dies', from: 'sick' } },
      effects: [
        { take: 'sick', name: 'succumb' },
        { add: 'dead', name: 'succumb' },
        { die: 'succumb' },
        { call: 'mourn' },
      ],
      log: 'The sickness takes {succumb}',
      story: 'The sickness takes {succumb}',
    },
    mourn: {
      title: 'Choose who is scarred by the death',
      text: "Each death from the sickness scars one of the players' characters.",
      page: 60,
      crisis,
      when: ['called'],
      fields: { mourn: { kind: 'character', title: 'Who takes the scar', from: 'cast' } },
      conditions: [{ if: 'mourn.alive', else: '{mourn} has passed out of the story. Choose someone living' }],
      effects: [{ scar: 'mourn' }],
      log: '{mourn} mourns, and takes a scar',
      story: 'The grief leaves a scar on {mourn}',
    },
    recover: {
      title: 'Was that appeal to the sickness? Then one recovers',
      text: "Once there is a cure, a successful appeal to the sickness heals the main character, or one of the sick who is nobody's character.",
      page: 60,
      crisis,
      when: ['encounter', 'moving'],
      once: 'encounter',
      fields: { recover: { kind: 'name', title: 'Who recovers', from: 'sick' } },
      conditions: [
        { if: isCured, else: 'Nobody recovers before there is a cure' },
        { if: 'encounter.appeal is succeeded', else: 'Recovering takes a successful appeal to the sickness' },
        {
          if: 'recover is main or recover not in characters or not recover.was-cast or not recover.capacity',
          else: '{recover} must meet the sickness in an encounter of her own',
        },
      ],
      effects: [{ take: 'sick', name: 'recover' }, { relieve: 'recover' }],
      log: '{recover} recovers',
      story: 'The sickness lets go of {recover}',
      eagerness: 20,
    },
  },
  reactions: [
    { on: 'encounter-ended', crisis, if: `not ${isFixed}`, effects: [{ draw: 'contagion' }] },
    { on: 'round-ended', crisis, if: 'sick', effects: [{ draw: 'toll' }] },
    { on: 'died', crisis, effects: [{ take: 'sick', name: 'who' }] },
    { on: 'aid', crisis, if: 'aid in sick', refuse: '{aid} is sick, and cannot help. Turn to someone else' },
  ],
};
