import type { Bundle } from '../../kernel/rule-set';
import { counted, sentence } from '../../kernel/spelling';
import { needInWords } from './endgame';
import { descriptorOf } from './row';
import type { FifthTable, Need, Place } from './table';

/** What outlasts the evening. */
export const headlines: Bundle['headlines'] = {
  scarred: ({ who, scars }) => `${String(who)} was scarred, and has ${counted(Number(scars), 'scar')}.`,
  heal: ({ heal }) => `${String(heal)} healed a scar.`,
  'place-named': ({ place, name }, table) =>
    `The true name of ${descriptorOf(table as FifthTable, place as Place)} (${String(place)}) is ${sentence(String(name))}`,
  'need-met': (need) => `A need was met: ${sentence(needInWords(need as unknown as Need))}`,
  'appeal-succeeded': false,
};
