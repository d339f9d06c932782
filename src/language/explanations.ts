import type { TSchema } from '@sinclair/typebox';
import { inWords } from '../document/diff/values';
import type { Entity, Explanation } from '../engine/kernel/entity';
import type { Position } from '../engine/kernel/rulebook';
import { summaryOf } from '../engine/kernel/saga';
import { capitalised, matchName } from '../engine/kernel/spelling';
import { isMapping } from '../engine/kernel/normalize';
import { Resolver } from '../lore/resolver';
import type { SagaFile } from '../document/saga-file';

/** The kinds of thing that a text of this shape may be the name of. */
export function kindsOf(shape: TSchema | undefined): string[] {
  const someone = shape?.['x-someone'] && 'character person';
  const kinds = [shape?.['x-defines'], shape?.['x-refers'], shape?.['x-may-refer'], someone].filter(Boolean).join(' ');
  return kinds ? kinds.split(' ') : shape?.['x-spelling'] === 'suit' ? ['suit'] : [];
}

/** What a text of this shape names. Free text that may name a character may as well name anything in the story. */
export function entityIn(resolver: Resolver, shape: TSchema | undefined, text: string): Entity | undefined {
  const [asked] = kindsOf(shape).flatMap((kind) => resolver.ofKind(kind, text) ?? []);
  return asked ?? (shape?.['x-may-refer'] ? resolver.inStory(text) : undefined);
}

export function keyInWords(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');
}

/** For rules that do not explain a thing: what the JSON state has on it. */
function fromSummary(position: Position, kind: string, typed: string): Explanation | undefined {
  const all = summaryOf(position)[`${kind.replace(/y$/, 'ie')}s`];
  if (!isMapping(all)) return undefined;
  const name = matchName(typed, Object.keys(all));
  const own = name === undefined ? undefined : all[name];
  if (name === undefined || !isMapping(own)) return undefined;
  const plain = Object.entries(own).filter(([, value]) => value !== undefined && typeof value !== 'object');
  return { title: name, facts: plain.map(([key, value]) => `${capitalised(keyInWords(key))}: ${inWords(value)}`) };
}

export function explanationOf(
  file: SagaFile,
  position: Position,
  shape: TSchema | undefined,
  text: string,
): Explanation | undefined {
  const resolver = new Resolver([position], file);
  const entity = entityIn(resolver, shape, text);
  const kinds = entity?.explain ? [] : entity ? [entity.kind] : kindsOf(shape);
  const [state] = kinds.flatMap((kind) => fromSummary(position, kind, text) ?? []);
  return state ?? (entity && resolver.explain(entity));
}

/** The word or two that stand beside a card or a suit. */
export function epithetOf(position: Position, kind: string, text: string): string | undefined {
  return new Resolver([position]).ofKind(kind, text)?.explain?.().epithet;
}
