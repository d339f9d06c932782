import { gain } from '../core/awareness';
import { correcting } from '../core/pursuits';
import { characterOf } from '../core/table';
import { flag, number } from '../../kernel/fields';
import type { Amendment } from '../../kernel/move';

/** Lets `adjust` undo what an effect laid on a character, even after its bundle is gone. */
export const afflictions: Amendment = {
  ...correcting({
    kind: 'a character who is burdened or missing',
    names: (table) => {
      const names: string[] = [];
      table.characters.forEach(({ burdens, withdrawn }, name) => (burdens || withdrawn) && names.push(name));
      return names;
    },
    has: ({ characters }, name) => Boolean(characters.get(name)?.burdens || characters.get(name)?.withdrawn),
    fields: {
      burdens: number('Slots of awareness closed by something other than a scar', 0, 5),
      withdrawn: flag('Whether she is missing, and cannot be played'),
    },
    current: () => undefined,
    apply: (table, who, move) => {
      const sheet = characterOf(table, who);
      sheet.burdens = Number(move.burdens ?? sheet.burdens);
      sheet.withdrawn = Boolean(move.withdrawn ?? sheet.withdrawn);
      gain(table, who, 0);
    },
  }),
  names: undefined,
};
