import { pronounsOf } from '../engine/kernel/pronouns';
import type { Step } from '../engine/kernel/replay';
import { capitalised, counted, fold } from '../engine/kernel/spelling';
import type { Table } from '../engine/kernel/table';
import { paragraphsOf, quotation } from './markdown';

/** Who is in a game, with their pronouns. */
export type Cast = Pick<Table, 'cast' | 'characters'>;

/** Whether the narration already holds these words. It may hold a `text` or an `answer` by accident, as "no". */
export function isNarrated(narration: string, key: string, words: string): boolean {
  const said = (): string => fold(words).replace(/\.$/, '');
  if (key !== 'text' && key !== 'answer') return fold(narration).includes(said());
  const narrated = fold(narration).replace(/\.$/, '');
  return narrated.includes('. ') && narrated.endsWith(`. ${said()}`);
}

/** The group's words in a move that its narration leaves out, by field. A veto gives no reason. */
export function wordsOf({ entry, move, narration }: Step): [string, string][] {
  if (!entry || !move || entry.verb === 'veto') return [];
  const found: [string, string][] = [];
  for (const key in entry.fields) {
    const words = entry.fields[key]?.control === 'words' ? move[key] : undefined;
    if (typeof words === 'string' && words.trim() && !isNarrated(narration, key, words)) found.push([key, words]);
  }
  return found;
}

export function eventsOf({ events }: Step): string[] {
  return events.map(({ says }) => says).filter((says) => says !== undefined);
}

/** Whether its words are the move itself, and not a remark on it. */
function isSpeech({ entry, move }: Step): boolean {
  for (const key in move) if (key !== 'text' && move[key] && entry?.fields[key]?.control === 'words') return true;
  return false;
}

function subjectOf({ cast }: Cast, sentence: string): string | undefined {
  const names = cast.filter(
    (name) => sentence.startsWith(name) && /^ (?!and )\p{Ll}/u.test(sentence.slice(name.length)),
  );
  return names.sort((one, other) => other.length - one.length)[0];
}

/** Her pronoun stands for her name while she is the only one spoken of. "They" would need another verb. */
export function withPronoun(table: Cast, earlier: string, sentence: string): string {
  const name = subjectOf(table, sentence);
  if (name === undefined || sentence.includes(name, 1)) return sentence;
  if (name !== subjectOf(table, earlier.replace(/^(?:We find|The story turns to) ([^,]*),?/, '$1'))) return sentence;
  const { they } = pronounsOf(table, name);
  const isAmbiguous = table.cast.some((other) => other !== name && earlier.includes(other));
  return they === 'they' || isAmbiguous ? sentence : capitalised(they) + sentence.slice(name.length);
}

/** Whether a character does again just what she did, in one plain sentence. */
function isRepeat(table: Cast, previous: Step, { narration }: Step): boolean {
  if (narration !== previous.narration || eventsOf(previous).length) return false;
  return /^[^.:“]*\.$/.test(narration) && subjectOf(table, narration) !== undefined;
}

/** A run of steps as markdown blocks. Moves without words share a paragraph, which the group's words end. */
export function storyOf(table: Cast, steps: readonly Step[]): string[] {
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
