import { character, choice, offering, optional, plainOptions } from '../../kernel/fields';
import { refuse, type Refusal } from '../../kernel/problem';
import { alternatives, sentence } from '../../kernel/spelling';
import { asObject } from '../../kernel/wording';
import { stances, stanceVerbs, values, type Stance } from '../book/questions';
import { isAlive } from '../core/awareness';
import { custom } from '../core/custom-field';
import { stanceSynonyms, valueRefusal, valuesOpenTo, valueSynonyms } from '../core/sheets';
import { amend, characterOf, move, type Character, type FifthTable } from '../core/table';
import { generationOf, group } from './generation';

/** What each stance can become toward the same custom (p. 57). */
const towardSame: Record<Stance, Stance[]> = {
  embody: ['embody'],
  aspire: ['embody'],
  rebel: ['rebel', 'subvert', 'aspire'],
  subvert: ['subvert', 'rebel', 'aspire'],
};
const towardAnother: Stance[] = ['aspire', 'rebel'];

function stancesOpenTo({ custom: own, stance }: Character, chosen: string): Stance[] {
  return chosen === own && stance ? towardSame[stance] : towardAnother;
}

function changing(table: FifthTable): string[] {
  return generationOf(table).changing.filter((name) => isAlive(characterOf(table, name)));
}

/** Those who have yet to change, and may not stay as they are: theirs is the one list without "continue" (p. 57). */
export function aspirants(table: FifthTable): string[] {
  if (!table.family.customs.size) return [];
  return changing(table).filter((name) => characterOf(table, name).stance === 'aspire');
}

function keepsAspiring({ custom: own, stance }: Character, chosen: string, next: Stance): boolean {
  return chosen === own && stance === 'aspire' && next === 'aspire';
}

function frozenRefusal(table: FifthTable, who: string): Refusal {
  return generationOf(table).frozen.includes(who)
    ? `${who} chose hearts, and keeps the same custom until the next crisis ends.`
    : undefined;
}

export const relate = move({
  fields: {
    relate: character('Whose custom changes', changing),
    custom: offering(custom('Her custom now'), (table: FifthTable) => plainOptions(table.family.customs.keys())),
    stance: choice('How she relates to it now', stances, stanceSynonyms),
    value: optional(choice<string>('The value that she holds highest, if it must change', values, valueSynonyms)),
  },
  title: 'Change a custom with the years',
  rule: 'After twelve years, anyone may aspire to a different custom or rebel against one. Toward her own, who aspired can only embody it, who rebelled may subvert it or aspire to it, and who subverted may rebel or aspire. To stay as she is takes no move, but an aspirant must change.',
  page: 57,
  group,
  asks: ['custom', 'stance'],
  eagerness: 2,
  when: (table) => (changing(table).length ? undefined : 'A custom changes only when a generation has just passed.'),
  candidates: (table) =>
    changing(table).flatMap((who) => {
      const sheet = characterOf(table, who);
      const kept = table.family.customs.has(sheet.custom ?? '') ? sheet.custom : [...table.family.customs.keys()][0];
      return kept ? { relate: who, custom: kept, stance: stancesOpenTo(sheet, kept)[0] } : [];
    }),
  label: ({ relate: who }, table) =>
    aspirants(table).includes(who) ? `Choose ${who}'s custom` : `Has ${who}'s custom changed?`,
  draw: (table, { relate: who = '', custom: chosen, stance }) => {
    const [open, held] = [valuesOpenTo(table, chosen, stance), table.characters.get(who)?.value];
    return held && open.includes(held) ? {} : { value: open[0] };
  },
  improvise: (table, { relate: who }, luck) => {
    const chosen = luck.pick([...table.family.customs.keys()]) ?? '';
    return { custom: chosen, stance: luck.pick(stancesOpenTo(characterOf(table, who), chosen)) };
  },
  refusal: (table, { relate: who, custom: chosen, stance, value }) => {
    const sheet = characterOf(table, who);
    const open = stancesOpenTo(sheet, chosen);
    if (!changing(table).includes(who)) {
      return (
        frozenRefusal(table, who) ?? `${who} has no change of custom to make. Choose ${alternatives(changing(table))}.`
      );
    }
    if (!open.includes(stance) && !keepsAspiring(sheet, chosen, stance))
      return refuse(`Toward ${chosen}, ${who} can only ${alternatives(open)}.`, ['stance']);
    const why = valueRefusal(table, { custom: chosen, stance, value: value ?? sheet.value });
    return why && refuse(why, ['value']);
  },
  forbids: (table, { relate: who, custom: chosen, stance }) =>
    keepsAspiring(characterOf(table, who), chosen, stance)
      ? refuse(
          `After twelve years ${who} cannot go on aspiring to ${chosen}. Embody it, or aspire to or rebel against another custom.`,
          ['stance'],
        )
      : undefined,
  apply: (table, { relate: who, custom: chosen, stance, value }) => {
    const [sheet, generation] = [characterOf(table, who), generationOf(table)];
    Object.assign(sheet, { custom: chosen, stance, value: value ?? sheet.value });
    generation.changing = generation.changing.filter((name) => name !== who);
  },
  narrate: ({ relate: who, custom: chosen, stance, value }) =>
    `${who} now ${stanceVerbs[stance]} ${chosen}${value ? `, and holds ${value} highest` : ''}.`,
  tell: ({ relate: who, custom: chosen, stance }) =>
    sentence(`${who} now ${stanceVerbs[stance]} the custom of ${asObject(chosen)}`),
});

export const frozenAspirations = amend({
  to: 'aspire',
  refusal: (table, { aspire }) => frozenRefusal(table, String(aspire)),
});
