import { dieSizes, faces, rollDice, rollInWords, rollRefusal } from '../kernel/dice';
import { choice, flag, line, number, offering, optional, words, type Move } from '../kernel/fields';
import { diceOdds, oddsInWords, type Odds } from '../kernel/odds';
import { refuse, refuseAt } from '../kernel/problem';
import { capitalised, listed, sentence } from '../kernel/spelling';
import { aimInWords } from '../party/aims';
import { subjectOf } from '../party/sheet-names';
import { member, needsPresent, present, sheetOf } from '../party/table';
import { showThrow, thrownDice } from '../party/throws';
import { asObject, wordings } from '../kernel/wording';
import { trying } from '../party/wording';
import { move, stats, statTerms, type Drifter, type DrifterTable } from './table';

const group = 'Checks';

/** Disadvantage is the lower of two d20, however many things cause it. */
function diceFor(sheet: Drifter | undefined, { disadvantage }: Move): number[] {
  return disadvantage === true || sheet?.exhausted ? [20, 20] : [20];
}

function beats(rating: number, rolled: number[]): boolean {
  return Math.min(...rolled) > rating;
}

export function checkOdds(rating: number, dice: number[]): Odds {
  return diceOdds(dice, (rolled) => beats(rating, rolled))(true);
}

const statSynonyms = { 'x-synonyms': Object.fromEntries(stats.map((stat) => [statTerms[stat].short, stat])) };

const check = move({
  fields: {
    check: member('Who is tested'),
    to: optional(words('What the drifter is trying to do')),
    modifier: optional(number('Added to the DR: above 0 is harder, below 0 easier', -20, 20)),
    disadvantage: optional(flag('Roll two d20 and keep the lower')),
    stat: offering(choice('The stat, which is the DR', stats, statSynonyms), (table: DrifterTable, move) => {
      const sheet = subjectOf(table, move);
      return stats.map((value) => {
        const rating = (sheet?.[value] ?? 0) + (Number(move.modifier) || 0);
        const odds = oddsInWords(checkOdds(rating, diceFor(sheet, move)));
        return { value, label: sheet ? `${value}: DR ${rating}, succeeds ${odds}` : value };
      });
    }),
    rolled: faces('What the d20 shows; with Disadvantage, both'),
  },
  title: 'Make a stat check',
  rule: 'The stat is the Difficulty Rating, so a low stat is a good one. The situation may raise or lower it. A d20 above the DR succeeds; one that equals it fails.',
  group,
  asks: ['to', 'modifier', 'stat'],
  eagerness: 6,
  candidates: (table) => present(table).map((check) => ({ check, stat: 'might' as const })),
  label: ({ check }) => `${check} makes a check`,
  draw: (table, move, luck) => ({ rolled: rollDice(diceFor(subjectOf(table, move), move), luck) }),
  improvise: (_, __, luck) => ({
    stat: luck.pick(stats),
    ...(luck.roll(3) === 1 && { modifier: luck.pick([-4, -2, 2, 4]) }),
    ...(luck.roll(8) === 1 && { disadvantage: true }),
  }),
  refusal: (table, made) =>
    needsPresent(table, made.check) ?? rollRefusal(diceFor(sheetOf(table, made.check), made), made.rolled),
  apply: (table, made) => {
    const { check: who, stat, modifier = 0, rolled } = made;
    const sheet = sheetOf(table, who);
    const rating = sheet[stat] + modifier;
    const dice = thrownDice(diceFor(sheet, made), rolled, Math.min(...rolled));
    const [outcome, tone] = beats(rating, rolled) ? (['Success', 'good'] as const) : (['Failure', 'bad'] as const);
    showThrow(table, { who, what: `${capitalised(stat)}, DR ${rating}`, dice, outcome, tone });
  },
  narrate: ({ check, to, stat, modifier = 0, rolled }, table) => {
    const rating = sheetOf(table, check)[stat] + modifier;
    const roll = `${listed(rolled.map(String))}${rolled.length > 1 ? ' with Disadvantage' : ''}`;
    const outcome = beats(rating, rolled) ? 'a success' : 'a failure';
    return `${check} checks ${capitalised(stat)}${to ? ` to ${aimInWords(to)}` : ''}, rolling ${roll} against DR ${rating}: ${outcome}.`;
  },
  tell: ({ check, to, stat, modifier = 0, rolled }, table) => {
    const aim = aimInWords(to);
    if (!aim) return undefined;
    return wordings(...trying(check, aim, beats(sheetOf(table, check)[stat] + modifier, rolled)));
  },
});

const mostDice = 20;

/** The dice of `2d6` or `d20`, or none if it is anything else. */
function diceIn(written: unknown): number[] {
  const [, count, sides] = /^(\d{0,2})\s*d(\d+)$/i.exec(String(written)) ?? [];
  const length = Number(count || 1);
  return dieSizes.includes(Number(sides)) && length <= mostDice ? Array.from({ length }, () => Number(sides)) : [];
}

function sum(rolled: number[]): number {
  return rolled.reduce((total, face) => total + face, 0);
}

const roll = move({
  fields: {
    roll: offering(line('Which dice, such as d8 or 2d6'), () =>
      dieSizes.map((sides) => ({ value: `d${sides}`, label: `d${sides}: each face 1 in ${sides}` })),
    ),
    for: optional(words('What the roll is for')),
    rolled: faces('What the dice show'),
  },
  title: 'Roll any dice',
  rule: 'Roll dice of one size and add them up, for damage or anything else that the Fateweaver calls for. It changes no number.',
  group,
  asks: ['roll', 'for'],
  eagerness: 0.4,
  candidates: () => [{ roll: 'd6' }],
  draw: (_, { roll }, luck) => ({ rolled: rollDice(diceIn(roll), luck) }),
  improvise: (_, __, luck) => ({ roll: `${luck.roll(3)}d${luck.pick(dieSizes)}` }),
  refusal: (_, { roll, rolled }) =>
    diceIn(roll).length
      ? rollRefusal(diceIn(roll), rolled)
      : refuse(`Write up to ${mostDice} dice as in "2d6", with d4, d6, d8, d10, d12 or d20.`, ['roll']),
  forbids: (table, { by = '' }) =>
    table.characters.has(by) && by !== table.referee ? refuseAt(needsPresent(table, by), 'by') : undefined,
  apply: (table, { roll, rolled, by }) => {
    const thrown = { what: roll, dice: thrownDice(diceIn(roll), rolled), outcome: `Total ${sum(rolled)}` };
    showThrow(table, { who: by ?? table.referee ?? 'The Fateweaver', ...thrown, tone: 'mixed' });
  },
  narrate: ({ roll, for: purpose, rolled, by }) => {
    const total =
      rolled.length > 1 ? `${rolled.join(' + ')} = ${sum(rolled)} on ${roll}` : rollInWords(diceIn(roll), rolled);
    return sentence(`${by ?? 'The Fateweaver'} rolls ${total}${purpose ? ` for ${asObject(purpose)}` : ''}`);
  },
  tell: ({ for: purpose }) =>
    purpose?.trim() && wordings(`One thing is left to chance: ${purpose}`, `Luck has a say in this: ${purpose}`),
});

export const checkMoves = [check, roll];
