import type { TSchema } from '@sinclair/typebox';
import type { Source } from '../../document/source';
import { bundleShape } from '../../engine/fifth-world/homebrew/format';
import { braces } from '../../engine/fifth-world/homebrew/formula';
import { formulaShape } from '../../engine/fifth-world/homebrew/shapes';
import { byNameShape, nameShape } from '../../engine/kernel/shapes';
import type { Path } from '../../engine/kernel/problem';
import { fold } from '../../engine/kernel/spelling';
import { pairsIn, termsOf, type Part, type Term } from '../terms';

const scenario = bundleShape.properties.scenarios.items.properties;

const played = nameShape('A verb, a field or its value', { 'x-played': true });

/** What the format leaves open in a scenario, told closely enough to find the ids in it. */
const inScenarios = new Map<TSchema, TSchema>([
  [scenario.play.items, byNameShape('A move', played, played)],
  [scenario.given.properties.tracks, { ...scenario.given.properties.tracks, 'x-keys': formulaShape('A track') }],
]);

export function partsOfBundle({ chunks: [chunk] }: Source): Part[] {
  const node = chunk?.parsed.root;
  const narrow: Part['narrow'] = (shape) => inScenarios.get(shape) ?? shape;
  return chunk && node ? [{ node, text: chunk.text, offset: 0, shape: bundleShape, path: [], narrow }] : [];
}

/** A place where a bundle gives or uses an id. Its span is that of the id alone, even within a formula. */
export interface IdUse extends Term {
  /** What it may be the id of, the likeliest first. */
  kinds: string[];
  /** For `seasons/stores`, the bundle that has it. */
  home?: string;
  isDefinition: boolean;
}

/** What a name in a formula may stand for, besides what the game itself measures. */
export const formulaKinds = ['field', 'track', 'task', 'path', 'crisis'];
const nameInFormula = /"[^"]*"|'[^']*'|[\p{L}\p{N}_]+(?:[-/][\p{L}\p{N}_]+)*/gu;

/** The names in a formula, or in the braces of a text, with their offsets in it. */
function namesInFormula(typed: string, shape: TSchema, style: Term['style']): { name: string; at: number }[] {
  const inner = style === 'quoted' ? ` ${typed.slice(1, -1)}` : typed;
  const formulas = shape['x-formula'] === 'text' ? [...inner.matchAll(braces)] : [{ 0: inner, index: 0 }];
  return formulas.flatMap(({ 0: formula, index }) =>
    [...formula.matchAll(nameInFormula)].flatMap(({ 0: name, index: at }) =>
      /^["']/.test(name) ? [] : { name, at: index + at },
    ),
  );
}

/** `seasons/stores` is a use of the bundle's id, and one of the track's. */
export function qualified(term: Term, kinds: string[], typed: string): IdUse[] {
  const [, home, id = ''] = /^([^\s/]+)\/([^\s/]+)$/.exec(term.text) ?? [];
  const at = term.start + typed.indexOf(term.text);
  if (!home || at < term.start) return [{ ...term, kinds, isDefinition: false }];
  const piece = { ...term, style: 'plain', isDefinition: false } as const;
  return [
    { ...piece, text: home, start: at, end: at + home.length, kinds: ['bundle'] },
    { ...piece, text: id, start: at + home.length + 1, end: at + term.text.length, kinds, home },
  ];
}

export function kindsReferredTo(shape: TSchema | undefined): string[] {
  const kind = shape?.['x-refers'] as string | undefined;
  return kind === 'news' ? ['move', 'table', 'news'] : kind ? [kind] : [];
}

/** The verb of a scenario's move, the fields of the bundle's own, and what its corrections name. */
function playedIn(term: Term, typed: string): IdUse[] {
  const verb = pairsIn(term.within.node)[0]?.key.text ?? '';
  const inMove = { ...term, path: ['moves', verb.slice(verb.indexOf('/') + 1)] };
  if (term.role === 'name')
    return qualified(inMove, term.text === verb ? ['move', 'table'] : ['field'], typed).filter(
      () => verb.includes('/') || term.text.includes('/'),
    );
  const key = String(term.path.at(-1));
  const kind = key.endsWith('/adjust') ? 'track' : key.endsWith('/declare') && 'milestone';
  return kind ? qualified(term, [kind], typed) : [];
}

function usesIn(term: Term, text: string): IdUse[] {
  const { role, shape, path, start, end, style } = term;
  if (role === 'key' || !shape) return [];
  const defines = path.join() === 'id' ? 'bundle' : (shape['x-defines'] as string | undefined);
  if (defines) return [{ ...term, kinds: [defines], isDefinition: true }];
  const typed = text.slice(start, end);
  if (shape['x-played']) return playedIn(term, typed);
  if (!shape['x-formula']) return shape['x-refers'] ? qualified(term, kindsReferredTo(shape), typed) : [];
  return namesInFormula(typed, shape, style).flatMap(({ name, at }) =>
    qualified(
      { ...term, text: name, style: 'plain', start: start + at, end: start + at + name.length },
      formulaKinds,
      name,
    ),
  );
}

function isWithin(path: Path, outer: Path): boolean {
  return outer.every((step, index) => path[index] === step);
}

/** Every id of one bundle file, and what each use of one means. */
export class Ids {
  readonly terms: Term[];
  readonly uses: IdUse[];
  readonly definitions: IdUse[];

  constructor(readonly source: Source) {
    const parts = partsOfBundle(source);
    this.terms = parts.flatMap((part) => [...termsOf(part)]);
    const uses = this.terms.flatMap((term) => usesIn(term, parts[0]?.text ?? ''));
    this.uses = [...new Map(uses.map((use) => [use.start, use])).values()];
    this.definitions = this.uses.filter(({ isDefinition }) => isDefinition);
  }

  get bundleId(): string | undefined {
    return this.definitions.find(({ kinds }) => kinds[0] === 'bundle')?.text;
  }

  at(offset: number): IdUse | undefined {
    return this.uses.findLast(({ start, end }) => start <= offset && offset <= end);
  }

  /** The definitions of a kind that can be meant at a path. */
  visible(kind: string, path: Path): IdUse[] {
    if (kind === 'secret') {
      const isPrivate = (field: IdUse): boolean =>
        this.terms.some((term) => term.path.join() === [...field.path, 'private'].join());
      return this.definitions.filter((each) => each.kinds[0] === 'field' && isPrivate(each));
    }
    const all = this.definitions.filter(({ kinds }) => kinds[0] === kind);
    if (kind === 'task' || kind === 'path') {
      return path[0] === 'crises' ? all.filter((each) => isWithin(path, each.path.slice(0, 2))) : all;
    }
    if (kind !== 'field') return all;
    // A field is a fact of its own move, and of whatever is "on" that move.
    const on = this.terms.findLast(
      (term) => term.role === 'value' && term.path.at(-1) === 'on' && isWithin(path, term.path.slice(0, -1)),
    );
    return all.filter(
      ({ path: [section, id] }) =>
        section === 'reactions' || (path[0] === section && path[1] === id) || id === on?.text,
    );
  }

  /** Where this bundle gives the id that a use means, which may stand in another file. */
  definitionOf(use: Pick<IdUse, 'text' | 'kinds' | 'home' | 'path'> & Partial<IdUse>): IdUse | undefined {
    if (use.home !== undefined && use.home !== this.bundleId) return undefined;
    const isNamed = ({ text }: IdUse): boolean => fold(text) === fold(use.text);
    if (!this.definitions.some(isNamed)) return undefined;
    const own =
      use.isDefinition && use.kinds[0] !== 'news'
        ? this.definitions.find(({ start }) => start === use.start)
        : undefined;
    const found = own ?? use.kinds.flatMap((kind) => this.visible(kind, use.path)).find(isNamed);
    // A field with its move's own id is the value of the verb, so the two have one name.
    const isVerb = found?.kinds[0] === 'field' && found.path[0] === 'moves' && found.path[1] === found.text;
    return isVerb ? this.visible('move', []).find(isNamed) : found;
  }

  usesOf(definition: IdUse): IdUse[] {
    return this.uses.filter((use) => fold(use.text) === fold(definition.text) && this.definitionOf(use) === definition);
  }
}
