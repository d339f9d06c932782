import type { SagaFile } from '../document/saga-file';
import { valueAt } from '../engine/kernel/saga';
import type { BasePanel } from './panel';

export interface LimitList {
  key: string;
  title: string;
  meaning: string;
  /** Each with its place in the file's list. */
  items: { text: string; index: number }[];
}

/** The talk of p. 27, and what came of it. */
export interface LimitsPanel extends BasePanel {
  kind: 'limits';
  talk: string[];
  lists: LimitList[];
}

const talk = [
  'Before you play, agree how close to home this story may come. A character who shares a trouble of yours can move you more, but only if everyone wants that kind of evening.',
  'Whatever you list, anyone may say “I don’t see it” at any time, and owes no reason.',
];

const lists = [
  { key: 'leave-out', title: 'Leave out', meaning: 'It never happens in our story.' },
  { key: 'off-screen', title: 'Keep off-screen', meaning: 'It may happen, but nobody describes it.' },
];

export const limitKeys = lists.map(({ key }) => key);

export function limitsPanel({ source, position }: SagaFile): LimitsPanel {
  const isBeforePlay = position.table.game === 0;
  return {
    kind: 'limits',
    title: 'Our limits',
    opensByDefault: isBeforePlay,
    talk: isBeforePlay ? talk : [],
    lists: lists.map((list) => ({
      ...list,
      items: [valueAt(source.sheets, list.key)]
        .flat()
        .flatMap((text, index) => (typeof text === 'string' && text.trim() ? { text, index } : [])),
    })),
  };
}
