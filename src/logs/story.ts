import { pronounsOf } from '../engine/kernel/pronouns';
import type { Step } from '../engine/kernel/replay';
import { capitalised, counted, fold } from '../engine/kernel/spelling';
import type { Table } from '../engine/kernel/table';
import { paragraphsOf, quotation } from './markdown';

/** Whether the narration already holds these words. It may hold a `text` or an `answer` by accident, as "no". */
export function isNarrated(narration: string, key: string, words: string): boolean {
  const [narrated, said] = [fold(narration), fold(words).replace(/\.$/, '')];
  return key === 'text' || key === 'answer'
    ? narrated.replace(/\.$/, '').endsWith(`. ${said}`)
    : narrated.includes(said);
}

/** The group's words in a move that its narration leaves out, by field. A veto gives no reason. */
export function wordsOf({ entry, move, narration }: Step): [string, string][] {
  if (!entry || !move || entry.verb === 'veto') return [];
  return Object.entries(entry.fields).flatMap(([key, { control }]): [string, string][] => {
    const words = move[key];
    return control === 'words' && typeof words === 'string' && words.trim() && !isNarrated(narration, key, words)
      ? [[key, words]]
      : [];
  });
}

export function eventsOf({ events }: Step): string[] {
  return events.flatMap(({ says }) => says ?? []);
}

/** Whether its words are the move itself, and not a remark on it. */
function isSpeech({ entry, move }: Step): boolean {
  return Object.entries(entry?.fields ?? {}).some(
    ([key, { control }]) => control === 'words' && key !== 'text' && move?.[key],
  );
}

function subjectOf({ cast }: Table, sentence: string): string | undefined {
  const names = cast.filter(
    (name) => sentence.startsWith(name) && /^ (?!and )\p{Ll}/u.test(sentence.slice(name.length)),
  );
  return names.sort((one, other) => other.length - one.length)[0];
}

/** Her pronoun stands for her name while she is the only one spoken of. "They" would need another verb. */
export function withPronoun(table: Table, earlier: string, sentence: string): string {
  const name = subjectOf(table, sentence);
  const lead = earlier.replace(/^(?:We find|The story turns to) ([^,]*),?/, '$1');
  if (name === undefined || name !== subjectOf(table, lead) || sentence.includes(name, 1)) return sentence;
  const { they } = pronounsOf(table, name);
  const isAmbiguous = table.cast.some((other) => other !== name && earlier.includes(other));
  return they === 'they' || isAmbiguous ? sentence : capitalised(they) + sentence.slice(name.length);
}

/** Whether a character does again just what she did, in one plain sentence. */
function isRepeat(table: Table, previous: Step, { narration }: Step): boolean {
  const isPlain = /^[^.:“]*\.$/.test(narration) && subjectOf(table, narration) !== undefined;
  return isPlain && narration === previous.narration && !eventsOf(previous).length;
}

/** A run of steps as markdown blocks. Moves without words share a paragraph, which the group's words end. */
export function storyOf(table: Table, steps: readonly Step[]): string[] {
  const blocks: string[] = [];
  let sentences: string[] = [];
  let previous: Step | undefined;
  let repeats = 0;
  const endParagraph = (): void => {
    blocks.push(...paragraphsOf(sentences.join(' ')));
    [sentences, previous] = [[], undefined];
  };

  for (const step of steps) {
    if (step.status !== 'played') continue;
    const words = wordsOf(step);
    const standsAlone = step.entry?.rule.opensScene || isSpeech(step);
    if (previous && !standsAlone && isRepeat(table, previous, step)) {
      const times = ['twice', 'three times', 'four times', 'five times'][repeats++] ?? `${repeats + 1} times`;
      sentences.push((sentences.pop() ?? '').replace(repeats > 1 ? /, [^,]*$/ : /\.$/, `, ${times}.`));
    } else {
      if (standsAlone || sentences.length >= 6) endParagraph();
      const earlier = previous ? [previous.narration, ...eventsOf(previous)].join(' ') : '';
      sentences.push(withPronoun(table, earlier, step.narration));
      repeats = 0;
    }
    previous = step;
    for (const [key, said] of words) {
      if (key === 'answer') {
        endParagraph();
        blocks.push(quotation(said));
      } else sentences.push(said.trim());
    }
    sentences.push(...eventsOf(step));
    if (standsAlone || words.length) endParagraph();
  }
  endParagraph();

  const refused = steps.filter(({ status }) => status === 'refused' || status === 'folded').length;
  if (refused) blocks.push(`_The rules refuse ${counted(refused, 'move')} here, which the log leaves out._`);
  return blocks;
}
