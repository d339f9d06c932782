import { choice, line, offering, onlyIf, optional, plainOptions } from '../kernel/fields';
import { refuse } from '../kernel/problem';
import { alternatives, sentence } from '../kernel/spelling';
import { subjectOf } from '../party/sheet-names';
import { member, needsPresent, present, sheetOf, theReferee } from '../party/table';
import { wordings } from '../kernel/wording';
import { suffering, sufferSetback, unnamedSetback } from './setbacks';
import { move, type Wanderer, type WandererTable } from './table';
import { positions, severities, type Position } from './terms';
import { worldGroup } from './turns';

const consequencesOf = {
  careful: ['minor setback', 'risky position', 'lost opportunity'],
  risky: ['severe setback', 'desperate position', 'disadvantage', 'complication'],
  desperate: ['fatal setback', 'serious complication'],
} as const;
type Consequence = (typeof consequencesOf)[Position][number];

/** A position's own consequences first, then the milder ones. */
function openTo(position: Position): Consequence[] {
  return positions
    .slice(0, positions.indexOf(position) + 1)
    .toReversed()
    .flatMap((milder) => consequencesOf[milder]);
}

const consequence = move({
  fields: {
    consequence: member('Whom the threat lands on', ({ now }: Wanderer) => now.struck),
    as: offering(choice('What it comes to', openTo('desperate')), (table: WandererTable, move) =>
      plainOptions(openTo(subjectOf(table, move)?.now.struck ?? 'desperate')),
    ),
    setback: optional(onlyIf(line('If it is a setback, what it is'), (_, { as }) => String(as).endsWith('setback'))),
  },
  title: 'Let a threat land',
  rule: 'When focus breaks or a threat goes unanswered, the world player chooses what it comes to. Position sets the worst that can happen: a minor setback when careful, a severe one when risky, a fatal one when desperate.',
  group: worldGroup,
  asks: ['as', 'setback'],
  eagerness: 8,
  who: theReferee,
  candidates: (table) =>
    present(table).flatMap((consequence) => {
      const { struck } = sheetOf(table, consequence).now;
      return struck ? [{ consequence, as: consequencesOf[struck][0] }] : [];
    }),
  label: ({ consequence }) => `The threat lands on ${consequence}`,
  improvise: (table, { consequence }, luck) => ({
    as: luck.pick(openTo(sheetOf(table, consequence).now.struck ?? 'careful')),
  }),
  refusal: (table, { consequence: name, as }) => {
    const { struck } = sheetOf(table, name).now;
    if (!struck)
      return `No threat has come to pass for ${name}. A setback from anything else is suffered on the sheet.`;
    const worse = `A ${as} is too much for a ${struck} position. Choose ${alternatives(openTo(struck))}.`;
    return needsPresent(table, name) ?? (openTo(struck).includes(as) ? undefined : refuse(worse, ['as']));
  },
  apply: (table, { consequence: name, as, setback }) => {
    const { now } = sheetOf(table, name);
    now.struck = undefined;
    now.position = positions.find((position) => as === `${position} position`) ?? now.position;
    if (as === 'disadvantage') now.hindered = true;
    const severity = severities.find((level) => as === `${level} setback`);
    if (severity) sufferSetback(table, name, setback ?? unnamedSetback[severity], severity);
  },
  narrate: ({ consequence, as, setback }) =>
    sentence(`The threat lands on ${consequence} as a ${as}${setback && as.endsWith('setback') ? `: ${setback}` : ''}`),
  tell: ({ consequence: who, as, setback }) => {
    const severity = severities.find((level) => as === `${level} setback`);
    if (severity) return suffering(who, severity, setback);
    if (as === 'lost opportunity') return `${who} loses the chance.`;
    if (as === 'desperate position') return `Things are now desperate for ${who}.`;
    if (as === 'serious complication') return `Things go badly wrong for ${who}.`;
    return wordings(`That makes things harder for ${who}`, `Things take a turn for the worse for ${who}`);
  },
});

const falter = move({
  fields: { falter: member('Who missed', ({ now }: Wanderer) => now.missedBy) },
  title: 'Lose focus for a miss',
  rule: 'After a missed action with no threat about, the world player may take the focus by which it fell short of 4, or wear out a possession instead.',
  group: worldGroup,
  eagerness: 3,
  who: theReferee,
  label: ({ falter }, table) => `${falter} loses ${sheetOf(table, falter).now.missedBy} focus for the miss`,
  refusal: (table, { falter }) =>
    needsPresent(table, falter) ??
    (sheetOf(table, falter).now.missedBy
      ? undefined
      : `${falter} has no miss left to pay for. Under a threat, the threat moves instead. To set focus by hand, adjust it.`),
  apply: (table, { falter }) => {
    const sheet = sheetOf(table, falter);
    sheet.focus = Math.max(0, sheet.focus - (sheet.now.missedBy ?? 0));
    sheet.now.missedBy = undefined;
  },
  narrate: ({ falter }, table) => {
    const { focus, now } = sheetOf(table, falter);
    return `The miss costs ${falter} ${Math.min(focus, now.missedBy ?? 0)} focus.`;
  },
});

export const consequenceMoves = [consequence, falter];
