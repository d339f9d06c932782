import type { TSchema } from '@sinclair/typebox';
import { isMapping } from '../../engine/kernel/normalize';
import { fold } from '../../engine/kernel/spelling';
import { fingerprint } from '../align';
import { applyEdits, type Edit } from '../edits';
import type { Node } from '../nodes';
import type { SagaFile } from '../saga-file';
import { Source } from '../source';
import type { Rename } from './changes';

/** Where a saga gives something its name. */
interface Definition {
  kind: string;
  name: string;
  /** All else that is said of it there, by which it is known under another name. */
  details: string[];
}

function detailsOf(value: unknown, except?: string): string[] {
  return Object.entries(isMapping(value) ? value : {}).flatMap((pair) => (pair[0] === except ? [] : fingerprint(pair)));
}

function definitionsIn(value: unknown, shape: TSchema | undefined, place: string): Definition[] {
  if (!shape || !isMapping(value)) return [];
  return Object.entries(value).flatMap(([key, inner]): Definition[] => {
    const innerShape: TSchema | undefined = shape.properties?.[key] ?? shape.additionalProperties;
    const [byKey, byValue] = [shape['x-keys']?.['x-defines'], innerShape?.['x-defines']];
    if (byKey) return [{ kind: byKey, name: key, details: detailsOf(inner) }];
    if (byValue && typeof inner === 'string')
      return [{ kind: byValue, name: inner, details: [place, ...detailsOf(value, key)] }];
    return definitionsIn(inner, innerShape, `${place}/${key}`);
  });
}

/** Those of the sheets, and of the moves in every game that `other` does not have word for word. */
function definitionsOf(file: SagaFile, other: SagaFile): Definition[] {
  const known = new Set(other.source.games.map(fingerprint));
  const games = file.games.flatMap(({ raw }, index) => (known.has(fingerprint(raw)) ? [] : index));
  const steps = [-1, ...games].flatMap((game) => file.retell(game, { tell: true }).steps);
  return [
    ...definitionsIn(file.source.sheets, file.position.book.sheets, ''),
    ...steps.flatMap(({ move, entry, index }) => definitionsIn(move, entry?.schema, String(index))),
  ];
}

function renamesBetween(old: SagaFile, file: SagaFile): Rename[] {
  const onlyIn = (these: Definition[], others: Definition[]): Definition[] =>
    these.filter(({ kind, name }) => !others.some((other) => other.kind === kind && other.name === name));
  const [before, after] = [definitionsOf(old, file), definitionsOf(file, old)];
  const fresh = new Set(onlyIn(after, before));
  return onlyIn(before, after).flatMap(({ kind, name, details }) => {
    const shared = (other: Definition): number => details.filter((detail) => other.details.includes(detail)).length;
    const [best] = [...fresh].filter((other) => other.kind === kind).sort((one, other) => shared(other) - shared(one));
    if (!best || shared(best) * 3 < details.length * 2) return [];
    fresh.delete(best);
    return { from: name, to: best.name };
  });
}

/** Their values are prose or the names of real people, which a rename leaves alone. */
const untouched = new Set([
  'say',
  'text',
  'answer',
  'title',
  'seed',
  'player',
  'players',
  'by',
  'leave-out',
  'off-screen',
]);

function editsIn(node: Node | undefined, names: Map<string, string>): Edit[] {
  switch (node?.kind) {
    case 'scalar': {
      const to = node.style === 'block' ? undefined : names.get(fold(node.text));
      return to === undefined ? [] : [{ start: node.start, end: node.end, text: JSON.stringify(to) }];
    }
    case 'list':
      return node.items.flatMap((item) => editsIn(item, names));
    case 'mapping':
      return node.pairs.flatMap(({ key, value }) => [
        // The format's own keys are in lower case, and one may be spelt like a name.
        ...(value.kind === 'mapping' || !/^[a-z-]+$/.test(key.text) ? editsIn(key, names) : []),
        ...(untouched.has(key.text) ? [] : editsIn(value, names)),
      ]);
    default:
      return [];
  }
}

/** What was renamed between two versions, and the older one under the new names, so that only the rest differs. */
export function withRenames(old: SagaFile, file: SagaFile): { old: SagaFile; renames: Rename[] } {
  const renames = old.source.isEmpty ? [] : renamesBetween(old, file);
  if (!renames.length) return { old, renames };
  const names = new Map(renames.map(({ from, to }) => [fold(from), to]));
  const texts = old.source.chunks.map(({ text, parsed }) => applyEdits(text, editsIn(parsed.root, names)));
  const renamed = old.withSource(Source.of(texts.join(''), old.source));
  return renamed.unplayable ? { old, renames: [] } : { old: renamed, renames };
}
