import { fold } from './spelling';
import type { Table } from './table';

export interface Pronouns {
  they: string;
  them: string;
  their: string;
}

const familiar = new Map<string, Pronouns>([
  ['she', { they: 'she', them: 'her', their: 'her' }],
  ['he', { they: 'he', them: 'him', their: 'his' }],
  ['they', { they: 'they', them: 'them', their: 'their' }],
  ['it', { they: 'it', them: 'it', their: 'its' }],
  ['hen', { they: 'hen', them: 'hen', their: 'hens' }],
]);

/** A character's own pronouns, from `she/her` or `xe/xem/xyr`. Without any, they/them. */
export function pronounsOf(table: Pick<Table, 'characters'>, name: string): Pronouns {
  return readPronouns(table.characters.get(name)?.pronouns ?? '', name);
}

/** Forms that `written` leaves out are made from the name. */
export function readPronouns(written: string, name: string): Pronouns {
  const [they = 'they', them, their] = fold(written)
    .split(/[/, ]+/)
    .filter(Boolean);
  return familiar.get(they) ?? { they, them: them ?? name, their: their ?? `${name}'s` };
}
