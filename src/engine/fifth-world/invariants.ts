import { charactersIn, repeated } from '../kernel/invariants';
import { verbOf } from '../kernel/move';
import type { Invariant } from '../kernel/rule-set';
import { matchName } from '../kernel/spelling';
import { capacityOf } from './core/awareness';
import { fateOf, fatesOf } from './core/presence';
import { inPlay, unseenPersons } from './core/row';
import { mainCharacter, theActor } from './core/speakers';
import { characterOf, type FifthTable, type Phase } from './core/table';
import { preyNames } from './hunt/sheet';

/** These speak of the dead, or wind up the turn or the setup in which she died. */
const forTheDead = ['adjust', 'wonder', 'become-ancestor', 'stay', 'begin', 'character', 'relate'];

const nobodyDeadActs: Invariant<FifthTable> = {
  title: 'Nobody dead acts',
  beforeMove: (table) => {
    const dead = [...table.characters.keys(), ...fatesOf(table).keys()].filter(
      (name) => fateOf(table, name) === 'dead',
    );
    const [main, prey] = [table.encounter?.main, preyNames(table)];
    return (move, rule) => {
      if (!dead.length || forTheDead.includes(verbOf(move))) return undefined;
      const isMains = rule.who === mainCharacter || (rule.who === theActor && move.by === undefined);
      // Tracks outlast whoever left them.
      const met = [!matchName(String(move.other), prey) && move.other, move.aid, move.invite, move.bring].flat();
      const names = [...charactersIn(move, rule), ...met, isMains && main];
      const ghost = names.find((name) => typeof name === 'string' && matchName(name, dead));
      return ghost ? `${String(ghost)} is dead.` : undefined;
    };
  },
};

export const invariants: Invariant<FifthTable>[] = [
  nobodyDeadActs,
  {
    title: 'Nobody is in two places',
    breach: (table) => {
      const onTable = table.persons.flatMap(({ name }) => (table.characters.has(name) ? name : []));
      const twice = repeated([...inPlay(table), ...onTable]);
      return twice && `${twice} is on the table twice.`;
    },
  },
  {
    title: 'No card is in two places',
    breach: (table) => {
      const { row, cast, persons, aside } = table;
      const holders = [...(table.phase === 'ended' ? [] : cast.map((name) => characterOf(table, name))), ...persons];
      const twice = repeated([
        ...row.map(({ place }) => place),
        ...holders.flatMap(({ card }) => card ?? []),
        ...aside,
      ]);
      const isOverdealt = row.filter(({ faceDown }) => faceDown).length > unseenPersons(table).length;
      return twice ? `${twice} is out twice.` : isOverdealt ? 'More persons lie face down than are left.' : undefined;
    },
  },
  {
    title: 'Awareness stays between none and capacity',
    breach: ({ characters, row }) => {
      const [name] = [...characters].find(([, one]) => one.awareness < 0 || one.awareness > capacityOf(one)) ?? [];
      const wrong = name ?? row.find(({ awareness }) => awareness < 0)?.place;
      return wrong && `${wrong} holds too much or too little.`;
    },
  },
];

export const waysOn: Record<Phase, string[]> = {
  creation: ['character', 'game', 'push', 'adopt', 'explore', 'discover'],
  setup: ['draw', 'need', 'begin'],
  between: ['encounter', 'pass'],
  encounter: ['close'],
  moving: ['stay', 'move'],
  endgame: ['end'],
  ended: ['game', 'character'],
};
