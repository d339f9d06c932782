import type { Span } from '../document/nodes';
import { checksumOf } from './log-format';
import { unformatted } from './wording';

/** The most characters to hash for one part, which keeps a refresh quick and a chance match out of reach. */
const maxWork = 30_000_000;
const maxAdditions = 3;

/** Every way of choosing `count` runs of neighbouring pieces, each within one stretch, from `from` on. */
function* choices(stretches: Span[][], count: number, from = -1): Generator<Span[]> {
  if (!count) return yield [];
  for (const pieces of stretches) {
    for (const [first, { start }] of pieces.entries()) {
      if (start < from) continue;
      for (const { end } of pieces.slice(first))
        for (const rest of choices(stretches, count - 1, end)) yield [{ start, end }, ...rest];
    }
  }
}

function without(text: string, spans: Span[]): string {
  return spans.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
}

/**
 * What was added to a generated body, if taking it out again gives back the seal. That proves the rest to be ours,
 * however it is worded. `suspects` are the stretches to search, in their order. Words that were put into a sentence
 * come with that sentence. After any other kind of edit, nothing can be proved.
 */
export function additionsTo(body: string, checksum: string, suspects: string[]): string[] | undefined {
  let searched = 0;
  const stretches = suspects.map((text) => {
    const start = body.indexOf(text, searched);
    searched = start + text.length;
    return { text, start };
  });
  const cutInto = (piece: RegExp): Span[][] =>
    stretches.map(({ text, start }) =>
      [...text.matchAll(piece)].map(({ index, 0: { length } }) => ({
        start: start + index,
        end: start + index + length,
      })),
    );
  const lines = cutInto(/\S.*/g);
  const sentences = cutInto(/\S.*?(?:[.!?…]["”’)_*]*(?=\s)|$)/gm);
  const words = cutInto(/\s*[\p{L}\p{M}\p{N}]+|\s*\S/gu);
  const searches = [
    ...Array.from({ length: maxAdditions }, (_, more) => [
      choices(lines, more + 1),
      choices(sentences, more + 1),
    ]).flat(),
    choices(words, 1),
  ];

  const isFormatted = checksumOf(unformatted(body)) !== checksumOf(body);
  const isSealed = (text: string): boolean =>
    checksumOf(text) === checksum || (isFormatted && checksumOf(unformatted(text)) === checksum);
  const inSentences = ({ start, end }: Span): string => {
    const touched = sentences.flat().filter((sentence) => sentence.end > start && sentence.start < end);
    return body.slice(touched[0]?.start ?? start, touched.at(-1)?.end ?? end);
  };
  for (const search of searches) {
    let work = 0;
    for (const spans of search) {
      if (isSealed(without(body, spans))) return spans.map(inSentences);
      if ((work += body.length) > maxWork / searches.length) break;
    }
  }
  return undefined;
}
