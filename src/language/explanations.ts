import type { TSchema } from '@sinclair/typebox';
import { cardInWords, readCard, readSuit } from '../engine/kernel/cards';
import type { Explanation } from '../engine/kernel/rule-set';
import type { Position } from '../engine/kernel/rulebook';
import { summaryOf } from '../engine/kernel/saga';
import { capitalised, matchName } from '../engine/kernel/spelling';
import { isMapping } from '../engine/kernel/normalize';

/** The kinds of thing that a text of this shape may be the name of. */
export function kindsOf(shape: TSchema | undefined): string[] {
  const kinds = [shape?.['x-defines'], shape?.['x-refers'], shape?.['x-may-refer']].filter(Boolean).join(' ');
  return kinds ? kinds.split(' ') : shape?.['x-spelling'] === 'suit' ? ['suit'] : [];
}

/** What the rules take a typed name for, as any field that asks for that kind of thing would read it. */
export function meaningOf({ book, table }: Position, kind: string, typed: string): string | undefined {
  if (kind === 'card') return readCard(typed);
  if (kind === 'suit') return readSuit(typed);
  if (kind === 'character') return matchName(typed, table.characters.keys());
  for (const { fields } of book.moves.values()) {
    const field = Object.values(fields).find(({ schema, resolve }) => resolve && schema['x-refers'] === kind);
    const meant = field?.resolve?.(table, typed);
    if (field) return typeof meant === 'string' ? meant : undefined;
  }
  return typed;
}

export function keyInWords(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');
}

/** For rules that do not explain a thing: what the JSON state has on it. */
function fromSummary(position: Position, kind: string, name: string): Explanation | undefined {
  const all = summaryOf(position)[`${kind.replace(/y$/, 'ie')}s`];
  const own = isMapping(all) && Object.hasOwn(all, name) ? all[name] : undefined;
  if (!isMapping(own)) return undefined;
  const plain = Object.entries(own).filter(([, value]) => value !== undefined && typeof value !== 'object');
  return { title: name, facts: plain.map(([key, value]) => `${capitalised(keyInWords(key))}: ${String(value)}`) };
}

export function explanationOf(position: Position, kind: string, typed: string): Explanation | undefined {
  const name = meaningOf(position, kind, typed);
  if (name === undefined) return undefined;
  const [first, ...others] = position.book.bundles.flatMap(
    (bundle) => bundle.explain?.(position.table, kind, name) ?? [],
  );
  if (first) return { ...first, facts: [first, ...others].flatMap(({ facts }) => facts) };
  return kind === 'card' ? { title: capitalised(cardInWords(name)), facts: [] } : fromSummary(position, kind, name);
}
