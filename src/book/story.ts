import type { SagaFile } from '../document/saga-file';
import type { Step } from '../engine/kernel/replay';
import type { Table, Telling } from '../engine/kernel/table';
import { pronounsOf } from '../engine/kernel/pronouns';
import { sceneTitleOf } from '../engine/kernel/scene-title';
import { sentence } from '../engine/kernel/spelling';
import { sheetReason } from '../engine/kernel/wording';
import type { Role } from '../logs/log-format';
import { groupSteps } from '../logs/step-groups';
import { isNarrated, withPronoun, wordsOf } from '../logs/story';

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

/** The group's words in a step that our sentences do not hold, by field. */
function theirWords(step: Step, ours: string): [string, string][] {
  const written = wordsOf({ ...step, narration: ours }).filter(
    ([key, said]) => !step.entry?.fields[key]?.isValue && said !== sheetReason,
  );
  const retold = (step.told?.retold ?? []).filter(
    (text) => !isNarrated(ours, '', text) && !written.some(([, said]) => said.trim() === text),
  );
  return [...retold.map((text): [string, string] => ['', text]), ...written].map(([key, text]) => [key, text.trim()]);
}

/** Whether another sentence can follow these words in their paragraph. */
function isWholeLine(text: string): boolean {
  return !text.includes('\n') && sentence(text) === text;
}

/** "Maud meets her own pride", where the group has called the Other "Maud's pride". */
function withOwn(table: Table, text: string): string {
  return text.replace(/^([^.“]+?)((?: [a-z]+)+) \1['’]s (?:own )?/, (whole, name: string, verb: string) =>
    table.characters.has(name) ? `${name}${verb} ${pronounsOf(table, name).their} own ` : whole,
  );
}

/** Our sentences share a paragraph with the group's words that they lead up to, and those end it. */
function blocksOf(table: Table, steps: readonly Step[], next: Wordings): StoryBlock[] {
  const blocks: StoryBlock[] = [];
  let open: Run[] | undefined;
  let sentences: string[] = [];
  let lastLead = '';
  let lastReason: string | undefined;
  const add = (run: Run): void => {
    if (!open) blocks.push({ kind: 'paragraph', runs: (open = []) });
    const last = open.at(-1);
    if (last?.voice === 'ours' && run.voice === 'ours') last.text += ` ${run.text}`;
    else open.push(run);
  };
  const endParagraph = (): void => void ([open, sentences] = [undefined, []]);
  const say = (wording: string): void => {
    if (wording.startsWith('\n')) endParagraph();
    const text = wording.trim();
    if (sentences.includes(text)) return;
    add({ voice: 'ours', text: withPronoun(table, sentences.at(-1) ?? '', withOwn(table, text)) });
    sentences.push(text);
  };

  for (const step of steps) {
    const { entry, told, events } = step;
    if (!entry || !told) continue;
    const ours = told.tellings.flatMap((telling, index) => next(`${entry.verb} ${index}`, telling));
    const words = theirWords(step, ours.join(' '));
    // One lead-in, such as "She has long known this:", serves a whole list.
    const lead = ours.join(' ');
    const isListed = lead.endsWith(':') && lead === lastLead;
    const [before, after] = entry.rule.tellsLast ? [[], ours] : [isListed ? [] : ours, []];
    const outcomes = events.flatMap(({ type, tells }) => next(type, tells));
    if (!ours.length && !words.length && !outcomes.length) continue;

    // The reasons that the players give in turn are a sentence each, and read as one paragraph.
    const isReason = words.length === 1 && words[0]?.[0] === 'reason' && isWholeLine(words[0][1]);
    const follows = isReason && lastReason === entry.verb;
    const isBreak = lastReason !== undefined || sentences.length >= 4 || (words.length > 0 && !before.length);
    if (isBreak && !follows) endParagraph();
    lastLead = lead;
    lastReason = isReason ? entry.verb : undefined;

    before.forEach(say);
    words.forEach(([key, text], index) => {
      if (index || key === 'answer') endParagraph();
      if (key === 'answer') blocks.push({ kind: 'answer', runs: [{ voice: 'theirs', text }] });
      else add({ voice: 'theirs', text });
      sentences = [];
    });
    if (words.length && !isWholeLine(words.at(-1)?.[1] ?? '')) endParagraph();
    [...after, ...outcomes].forEach(say);
    if (words.length && !isReason) endParagraph();
  }
  return blocks;
}

/** One game, or the creation for -1. */
export function toldParts(file: SagaFile, at: number): ToldPart[] {
  const { steps, position } = file.retell(at, { story: true });
  const next = inTurn(Math.max(at, 0));
  if (at < 0) return [{ role: 'opening', index: 0, blocks: blocksOf(position.table, steps, next) }];
  return groupSteps(steps, position).map(({ role, steps }) => ({
    role,
    index: steps[0].index,
    title: steps[0].status === 'played' ? sceneTitleOf(steps[0]) : undefined,
    blocks: blocksOf(position.table, steps, next),
  }));
}
