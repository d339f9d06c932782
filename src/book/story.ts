import type { SagaFile } from '../document/saga-file';
import type { Step } from '../engine/kernel/replay';
import type { Table, Telling } from '../engine/kernel/table';
import { sheetReason } from '../engine/kernel/wording';
import type { Role } from '../logs/log-format';
import { groupSteps } from '../logs/step-groups';
import { withPronoun, wordsOf } from '../logs/story';

/** Plain text. The group's may have line breaks. A space goes between two runs. */
export interface Run {
  voice: 'ours' | 'theirs';
  text: string;
}

export interface StoryBlock {
  kind: 'paragraph' | 'answer';
  runs: Run[];
}

/** One part of a game's log, as the story edition tells it. */
export interface ToldPart {
  role: Exclude<Role, 'log'>;
  /** The place of its first move in the ledger. */
  index: number;
  /** What the group has called the scene. */
  title?: string;
  blocks: StoryBlock[];
}

/** Gives the next wording for one kind of sentence. */
type Wordings = (kind: string, telling: Telling) => string[];

/** Each game starts at another wording, and reads the same whichever games are bound with it. */
function inTurn(start: number): Wordings {
  const turns = new Map<string, number>();
  return (kind, telling) => {
    if (!Array.isArray(telling)) return telling ? [telling] : [];
    const turn = turns.get(kind) ?? start;
    turns.set(kind, turn + 1);
    return telling.length ? [telling[turn % telling.length] ?? ''] : [];
  };
}

/** Our sentences share a paragraph with the group's words that they lead up to, and those end it. */
function blocksOf(table: Table, steps: readonly Step[], next: Wordings): StoryBlock[] {
  const blocks: StoryBlock[] = [];
  let open: Run[] | undefined;
  let sentences: string[] = [];
  const add = (run: Run): void => {
    if (!open) blocks.push({ kind: 'paragraph', runs: (open = []) });
    const last = open.at(-1);
    if (last?.voice === 'ours' && run.voice === 'ours') last.text += ` ${run.text}`;
    else open.push(run);
  };
  const endParagraph = (): void => void ([open, sentences] = [undefined, []]);
  const say = (text: string): void => {
    if (sentences.includes(text)) return;
    add({ voice: 'ours', text: withPronoun(table, sentences.at(-1) ?? '', text) });
    sentences.push(text);
  };

  for (const step of steps) {
    const { status, entry, tellings = [], events } = step;
    if (status !== 'played' || !entry) continue;
    const ours = tellings.flatMap((telling, index) => next(`${entry.verb} ${index}`, telling));
    const words = wordsOf({ ...step, narration: ours.join(' ') }).filter(([, said]) => said !== sheetReason);
    if (sentences.length >= 4 || (words.length && !ours.length)) endParagraph();
    ours.forEach(say);
    for (const [key, said] of words) {
      const run: Run = { voice: 'theirs', text: said.trim() };
      if (key === 'answer') blocks.push({ kind: 'answer', runs: [run] });
      else add(run);
      endParagraph();
    }
    for (const { type, tells } of events) next(type, tells).forEach(say);
  }
  return blocks;
}

function titleOf({ status, entry, move }: Step): { title?: string } {
  const title = status === 'played' && entry?.rule.opensScene ? move?.title : undefined;
  return typeof title === 'string' && title.trim() ? { title: title.trim() } : {};
}

/** One game, or the creation for -1. */
export function toldParts(file: SagaFile, at: number): ToldPart[] {
  const { steps, position } = file.retell(at, { story: true });
  const next = inTurn(Math.max(at, 0));
  if (at < 0) return [{ role: 'opening', index: 0, blocks: blocksOf(position.table, steps, next) }];
  return groupSteps(steps, position).map(({ role, steps }) => ({
    role,
    index: steps[0].index,
    ...titleOf(steps[0]),
    blocks: blocksOf(position.table, steps, next),
  }));
}
