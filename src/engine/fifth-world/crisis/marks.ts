import { answerCall, call } from '../homebrew/calls';
import { crisisOf } from '../homebrew/crisis-state';
import { holds } from '../homebrew/evaluate';
import { find, partCalled, partsOf, type BundleContext } from '../homebrew/context';
import { beginCrisis, type Crisis } from '../homebrew/tasks';
import { heldOn, setTrack } from '../homebrew/tracks';
import { suits, type Suit } from '../../kernel/cards';
import { line, plainOptions } from '../../kernel/fields';
import type { MoveRule } from '../../kernel/move';
import { unknownName } from '../../kernel/problem';
import { alternatives, quoted, sentence } from '../../kernel/spelling';
import type { Table } from '../../kernel/table';
import { asObject, inNewParagraph } from '../../kernel/wording';
import { move, type FifthTable } from '../core/table';
import { marksForCrisis, marksTrack } from './book';

export const group = 'Crisis';

export function marksOf(context: BundleContext, table: Table, suit: Suit): number {
  const track = find(context, 'tracks', marksTrack(suit));
  return track ? Number(heldOn(table, track)) : 0;
}

export function setMarks(context: BundleContext, table: Table, marks: Partial<Record<Suit, number>>): void {
  for (const suit of suits) {
    const track = find(context, 'tracks', marksTrack(suit));
    if (track) setTrack(table, track, '', marks[suit] ?? 0);
  }
}

/** The book's crises, and those of every other bundle. */
export function crisesIn(context: BundleContext): Crisis[] {
  return [...new Set(context.others.values())].flatMap((other) => partsOf(other, 'crises'));
}

/** The crises that a suit could bring; without one, those that come by their own condition. */
export function crisesOfSuit(context: BundleContext, table: FifthTable, suit: Suit | undefined): Crisis[] {
  return crisesIn(context).filter(
    ({ context: { file }, part }) => part.suit === suit && (!file.locked || table.unlocked.includes(file.id)),
  );
}

/** With the family's need drawn and marked, a crisis may have to be revealed. */
export function callForCrisis(context: BundleContext, table: FifthTable, drawn: Suit): void {
  const state = crisisOf(table);
  if (state.facing ?? state.resolved) return;
  const full = [drawn, ...suits].find((suit) => marksOf(context, table, suit) >= marksForCrisis);
  const unsuited = crisesOfSuit(context, table, undefined).filter(({ part }) => part.if !== undefined);
  const coming = [...(full ? crisesOfSuit(context, table, full) : []), ...unsuited].filter((crisis) =>
    holds({ context: crisis.context, table, facts: {} }, crisis.part.if),
  );
  state.looming = coming.map(({ key }) => key);
  const titles = alternatives(coming.map(({ part }) => part.title));
  if (coming.length)
    call({ context, table, facts: {} }, 'crisis', `This generation's crisis has come. Reveal ${titles}.`);
}

export function revealing(context: BundleContext): MoveRule {
  const all = crisesIn(context);
  const looming = (table: Table): Crisis[] => all.filter(({ key }) => crisisOf(table).looming.includes(key));
  const titles = (crises: Crisis[]): string[] => crises.map(({ part }) => part.title);
  return move({
    fields: {
      crisis: {
        ...line('The crisis', { 'x-refers': 'crisis' }),
        control: 'one' as const,
        options: (table: Table) => plainOptions(titles(looming(table))),
        resolve: (_: Table, typed: string) =>
          partCalled(all, typed)?.part.title ??
          unknownName(`There is no crisis called ${quoted(typed)}.`, typed, titles(all)),
      },
    },
    title: 'Reveal the crisis',
    rule: "Each need drawn at setup marks its suit for good. The first suit with three marks brings this generation's crisis: clubs the Curse, hearts the Revolution, diamonds the Sickness, spades the Monster.",
    page: 56,
    group,
    eagerness: 20,
    when: (table) =>
      looming(table).length
        ? undefined
        : 'A crisis is revealed when a need gives its suit the third mark, once in a generation.',
    label: ({ crisis }) => `Reveal ${crisis}`,
    refusal: (table, { crisis }) =>
      titles(looming(table)).includes(crisis)
        ? undefined
        : `The marks do not bring ${crisis}. Reveal ${alternatives(titles(looming(table)))}.`,
    apply: (table, { crisis }) => {
      const found = looming(table).find(({ part }) => part.title === crisis);
      answerCall(table, 'crisis');
      if (found) beginCrisis(table, found);
    },
    narrate: ({ crisis }) => `The family faces ${crisis}. ${partCalled(all, crisis)?.part.text ?? ''}`.trim(),
    tell: ({ crisis }) => inNewParagraph(sentence(`Now the family must face ${asObject(crisis)}`)),
  });
}
