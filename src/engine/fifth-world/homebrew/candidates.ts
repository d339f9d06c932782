import type { FifthTable } from '../core/table';
import { botName } from '../../kernel/bot-words';
import type { Chance } from '../../kernel/chance';
import type { Fields, Move } from '../../kernel/fields';
import type { Refusal } from '../../kernel/problem';
import type { FieldPart } from './shapes';

interface Needed {
  key: string;
  field: FieldPart;
}

export interface Search {
  fields: Fields;
  /** The fields that a move cannot be played without. */
  needed: Needed[];
  refusal(table: FifthTable, move: Move): Refusal;
}

/** How many forms of a move are tried, to find one that is not refused. */
const searchLimit = 200;

function samples({ fields }: Search, table: FifthTable, move: Move, { key, field }: Needed, luck?: Chance): unknown[] {
  const { kind, from, min = 0, max = Math.max(min, 1) + 4 } = field;
  const options = fields[key]?.options?.(table, move).map(({ value }) => value);
  const mixed = <Item>(items: Item[]): Item[] => luck?.shuffled(items) ?? items;
  if (kind === 'name' && from === undefined) {
    // The example differs from move to move, as an earlier one may have been played as it stood.
    const played = [...table.tally.values()].reduce((sum, count) => sum + count, 0);
    const example = `Someone ${table.game}-${table.scenes.length}-${played}`;
    return luck
      ? [...mixed([botName(luck), botName(luck), ...mixed(options ?? []).slice(0, 1)]), ...(options ?? [])]
      : [example, ...(options ?? [])];
  }
  if (kind === 'entity' && from === undefined && !options?.length) return [luck ? botName(luck) : 'Something'];
  if (options) return mixed(options);
  if (kind !== 'number') return [kind === 'flag' ? true : ''];
  const numbers = Array.from({ length: Math.min(max - min + 1, 20) }, (_, index) => min + index);
  return mixed([...numbers.filter(Boolean), ...numbers.filter((number) => !number)]);
}

/** The first form of a move that is not refused, or with `luck` any such form. */
export function completed(search: Search, table: FifthTable, start: Move, luck?: Chance): Move | undefined {
  let tries = 0;
  const complete = (move: Move): Move | undefined => {
    const open = search.needed.find(({ key }) => !(key in move));
    if (!open) return ++tries > searchLimit || search.refusal(table, move) ? undefined : move;
    for (const value of samples(search, table, move, open, luck)) {
      const whole = tries > searchLimit ? undefined : complete({ ...move, [open.key]: value });
      if (whole) return whole;
    }
    return undefined;
  };
  return complete(start);
}
