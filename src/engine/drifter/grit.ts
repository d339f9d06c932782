import type { Chance } from '../kernel/chance';
import { faces, larger, rollRefusal } from '../kernel/dice';
import { many, number, optional, words, type Move } from '../kernel/fields';
import type { Refusal } from '../kernel/problem';
import { counted } from '../kernel/spelling';
import { aimInWords } from '../party/aims';
import { needsOnSheet, onSheet, subjectOf } from '../party/sheet-names';
import { member, needsAllPresent, present, refereeOr, sheetOf } from '../party/table';
import { asObject, wordings } from '../kernel/wording';
import { allDo, spelledOut } from '../party/wording';
import { emit } from './events';
import { fullGrit, move, needsStanding, type Drifter, type DrifterTable } from './table';
import { castInWords, castUsage, riskInWords } from './usage';

const group = 'Grit';
const longRest = 6;
const rolled = faces('What the Grit Die shows');

function draw(table: DrifterTable, move: Move, luck: Chance): { rolled: number[] } {
  return { rolled: [luck.roll(subjectOf(table, move)?.grit ?? fullGrit)] };
}

function needsGrit(table: DrifterTable, name: string, rolled: number[]): Refusal {
  const { grit } = sheetOf(table, name);
  const spent = `${name} has no Grit Die left to cast. An hour of rest brings back a ud4.`;
  return needsStanding(table, name) ?? (grit ? rollRefusal([grit], rolled) : spent);
}

function castGrit(table: DrifterTable, who: string, what: string, rolled: number[]): void {
  const sheet = sheetOf(table, who);
  sheet.grit = castUsage(table, who, `Grit, for ${what}`, sheet.grit, rolled);
  if (sheet.grit) return;
  sheet.exhausted = true;
  emit(
    table,
    'exhausted',
    { who },
    `${who} has Disadvantage on every check until a rest of ${longRest} hours.`,
    `${who} is spent.`,
  );
}

const invoke = move({
  fields: {
    invoke: member('Who uses an ability'),
    ability: onSheet('Which ability of kin or trade', ({ abilities }: Drifter) => abilities),
    rolled,
  },
  title: 'Use an ability',
  rule: 'Use an ability of kin or trade, and cast the Grit Die as a usage die. The ability works either way. When Grit runs out, every check has Disadvantage until a rest of six hours.',
  group,
  eagerness: 2,
  candidates: (table) =>
    present(table).flatMap((invoke) => sheetOf(table, invoke).abilities.map((ability) => ({ invoke, ability }))),
  label: ({ invoke, ability }, table) => `${invoke} uses ${ability}: Grit ${riskInWords(sheetOf(table, invoke).grit)}`,
  draw,
  refusal: (table, { invoke, ability, rolled }) =>
    needsOnSheet(invoke, 'ability', ability, sheetOf(table, invoke).abilities) ?? needsGrit(table, invoke, rolled),
  apply: (table, { invoke, ability, rolled }) => castGrit(table, invoke, ability, rolled),
  narrate: ({ invoke, ability, rolled }, table) =>
    `${invoke} uses ${asObject(ability)} and casts Grit, rolling ${castInWords(sheetOf(table, invoke).grit, rolled)}.`,
  tell: ({ invoke, ability }) =>
    wordings(`${invoke} calls on ${asObject(ability)}`, `${invoke} turns to ${asObject(ability)}`),
});

const gambit = move({
  fields: { gambit: member('Who tries a gambit'), to: optional(words('What it is meant to do')), rolled },
  title: 'Try a gambit',
  rule: 'Try something bold, and cast the Grit Die as a usage die. The Fateweaver may ask for a check as well.',
  group,
  asks: ['to'],
  eagerness: 1.5,
  label: ({ gambit }, table) => `${gambit} tries a gambit: Grit ${riskInWords(sheetOf(table, gambit).grit)}`,
  draw,
  refusal: (table, { gambit, rolled }) => needsGrit(table, gambit, rolled),
  apply: (table, { gambit, rolled }) => castGrit(table, gambit, 'a gambit', rolled),
  narrate: ({ gambit, to, rolled }, table) =>
    `${gambit} tries a gambit${to ? ` to ${aimInWords(to)},` : ''} and casts Grit, rolling ${castInWords(sheetOf(table, gambit).grit, rolled)}.`,
  tell: ({ gambit, to }) =>
    aimInWords(to)
      ? wordings(`${gambit} takes a risk to ${aimInWords(to)}`, `${gambit} makes a bold move to ${aimInWords(to)}`)
      : wordings(`${gambit} takes a risk`, `${gambit} makes a bold move`),
});

const rest = move({
  fields: { rest: many(member('Who rests')), hours: number('For how many hours', 1, 999) },
  title: 'Stop to rest',
  rule: 'Each hour of rest makes the Grit Die one size larger, up to ud8. Six hours in one stretch also lift the Disadvantage that came from running out.',
  group,
  asks: ['rest'],
  eagerness: 0.3,
  who: refereeOr('rest'),
  candidates: (table) => [1, longRest].map((hours) => ({ rest: present(table), hours })),
  label: ({ hours }) => `Rest for ${counted(hours, 'hour')}`,
  refusal: (table, { rest }) => (rest.length ? needsAllPresent(table, rest, 'rest') : 'Name who rests.'),
  apply: (table, { rest, hours }) => {
    for (const who of rest) {
      const sheet = sheetOf(table, who);
      const before = sheet.grit;
      for (let hour = 0; hour < hours && sheet.grit < fullGrit; hour++) sheet.grit = larger(sheet.grit);
      if (sheet.grit > before) emit(table, 'grit-regained', { who }, `${who}'s Grit is a ud${sheet.grit} again.`);
      if (!sheet.exhausted || hours < longRest) continue;
      sheet.exhausted = false;
      emit(table, 'rested', { who }, `${who} no longer has Disadvantage.`);
    }
  },
  narrate: ({ rest, hours }) => `${allDo(rest, 'rest')} for ${counted(hours, 'hour')}.`,
  tell: ({ rest, hours }) => `${allDo(rest, 'rest')} for ${hours === 1 ? 'an hour' : spelledOut(hours, 'hour')}.`,
});

export const gritMoves = [invoke, gambit, rest];
