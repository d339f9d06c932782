import { botProse } from '../kernel/bot-words';
import { choice, line, optional } from '../kernel/fields';
import { refuse } from '../kernel/problem';
import { entryOf, needsOnSheet, onSheet } from '../party/sheet-names';
import { firstOfEach, member, needsPresent, present, refereeOr, sheetOf } from '../party/table';
import { asObject, asSpeech } from '../kernel/wording';
import { emit } from './events';
import { move, type Wanderer, type WandererTable } from './table';
import { roleSources } from './terms';

const group = 'Roles';

function unchecked({ role }: Wanderer): string[] {
  return [...role].filter(([, { checked }]) => !checked).map(([expectation]) => expectation);
}

const uphold = move({
  fields: { uphold: member('Who lives up to it'), expectation: onSheet('Which expectation', unchecked) },
  title: 'Check off an expectation',
  rule: 'Check off an expectation that the wanderer has lived up to, once in a game. When the game ends, each check is erased and becomes 1 EXP.',
  group,
  asks: ['expectation'],
  eagerness: 3,
  candidates: (table) => firstOfEach(table, unchecked).map(([uphold, expectation]) => ({ uphold, expectation })),
  label: ({ uphold }) => `${uphold} lives up to an expectation`,
  refusal: (table, { uphold, expectation }) => {
    const { role } = sheetOf(table, uphold);
    const again = refuse('That one is checked already. It can be checked again in the next game.', ['expectation']);
    return (
      needsPresent(table, uphold) ??
      needsOnSheet(uphold, 'expectation', expectation, role.keys()) ??
      (entryOf(role, expectation)?.[1].checked ? again : undefined)
    );
  },
  apply: (table, { uphold, expectation }) =>
    void Object.assign(entryOf(sheetOf(table, uphold).role, expectation)?.[1] ?? {}, { checked: true }),
  narrate: ({ uphold, expectation }) => `${uphold} lives up to an expectation: ${asSpeech(expectation)}`,
  tell: ({ uphold, expectation }) =>
    [`${uphold} does what is expected`, `${uphold} keeps to the rule`].map(
      (each) => `${each}: ${asSpeech(expectation)}`,
    ),
});

const expect = move({
  fields: {
    expect: member('Whose role grows'),
    expectation: line('What is now expected of this wanderer, or of others toward them'),
    from: optional(choice('Where it comes from; the journey by default', roleSources)),
  },
  title: 'Add an expectation',
  rule: 'A role gathers expectations from heritage, background, discipline and the journey. Add one when the story brings it.',
  group,
  asks: ['expectation', 'from'],
  eagerness: (table, { expect }) => (sheetOf(table, expect).role.size < 6 ? 0.6 : 0),
  who: refereeOr('expect'),
  candidates: (table) =>
    present(table).map((expect) => ({ expect, expectation: 'Leave a fire laid for the next guest' })),
  label: ({ expect }) => `More is expected of ${expect}`,
  improvise: (_, __, luck) => ({ expectation: botProse(luck, 4), from: luck.pick(roleSources) }),
  refusal: (table, { expect, expectation }) =>
    entryOf(sheetOf(table, expect).role, expectation)
      ? refuse(`That is part of ${expect}'s role already. Check it off on the sheet.`, ['expectation'])
      : needsPresent(table, expect),
  apply: (table, { expect, expectation, from = 'journey' }) =>
    void sheetOf(table, expect).role.set(expectation, { from, checked: false }),
  narrate: ({ expect, expectation }) => `${expect}'s role gains an expectation: ${asSpeech(expectation)}`,
  tell: ({ expect, expectation }) => `${expect} has a new rule to live by: ${asSpeech(expectation)}`,
});

const responses = {
  guard: 'feels wronged, and puts up a guard',
  retaliate: 'feels wronged, and gives as good',
  teach: 'supposes that they never learnt better, and shows them',
  help: 'sees trouble behind it, and lends a hand',
  question: 'cannot make sense of it, and wants the reason',
};
const responseNames = Object.keys(responses) as (keyof typeof responses)[];

function responseInWords({
  respond,
  to,
  response,
}: {
  respond: string;
  to?: string;
  response: keyof typeof responses;
}): string {
  return `Let down${to ? ` by ${asObject(to)}` : ''}, ${respond} ${responses[response]}.`;
}

const respond = move({
  fields: {
    respond: member('Who was let down'),
    to: optional(line('Who fell short', { 'x-may-refer': 'character' })),
    response: choice('How the wanderer takes it', responseNames),
  },
  title: 'Respond to a broken expectation',
  rule: 'When someone falls short of what you expect, you decide what it meant: guard yourself, retaliate, teach, help, or question them. It changes no number.',
  group,
  asks: ['to', 'response'],
  eagerness: 0.15,
  candidates: (table) => present(table).map((respond) => ({ respond, response: 'question' as const })),
  label: ({ respond }) => `${respond} is let down`,
  improvise: (_, __, luck) => ({ response: luck.pick(responseNames) }),
  refusal: (table, { respond }) => needsPresent(table, respond),
  apply: () => undefined,
  narrate: responseInWords,
  tell: responseInWords,
});

export function awardExp(table: WandererTable): void {
  for (const who of table.cast) {
    const sheet = sheetOf(table, who);
    const exp = sheet.role.size - unchecked(sheet).length;
    for (const expectation of sheet.role.values()) expectation.checked = false;
    if (!exp || sheet.gone) continue;
    sheet.exp += exp;
    emit(table, 'exp-gained', { who, exp }, `${who} gains ${exp} EXP, and has ${sheet.exp}.`);
  }
}

export const roleMoves = [uphold, expect, respond];
