import { sentence } from '../kernel/spelling';
import { botName } from '../kernel/bot-words';
import { line, number, optional } from '../kernel/fields';
import { refuse, type Refusal } from '../kernel/problem';
import { entryOf, needsOnSheet, onSheet } from '../party/sheet-names';
import { firstOfEach, member, needsPresent, present, refereeOr, sheetOf } from '../party/table';
import { asObject, wordings } from '../kernel/wording';
import { carrying, owned, parting } from '../party/wording';
import { emit } from './events';
import { sufferSetback } from './setbacks';
import { burdenOf, fatigueSlots, maxFatigue, move, type Possession, type Wanderer, type WandererTable } from './table';

const group = 'Fatigue and possessions';
export const conditions = ['sound', 'worn', 'broken'];

function runOut(table: WandererTable, who: string, setback = 'tired'): void {
  sheetOf(table, who).fatigue = 0;
  const says = sentence(`${who} runs out of fatigue, erases the marks and suffers a setback: ${setback}`);
  emit(table, 'exhausted', { who }, says, sentence(`${who} is worn out${setback === 'tired' ? '' : `: ${setback}`}`));
  sufferSetback(table, who, setback, 'minor');
}

const tire = move({
  fields: {
    tire: member('Who marks fatigue'),
    marks: optional(number('How many marks; 1 by default', 1, 99)),
    setback: optional(line('The setback if fatigue runs out; "tired" by default')),
  },
  title: 'Mark fatigue',
  rule: 'There are 10 slots plus half of Strength, and possessions fill some. A mark that finds no slot erases the other marks and brings a minor setback.',
  group,
  asks: ['marks'],
  eagerness: 0.8,
  who: refereeOr('tire'),
  label: ({ tire }) => `${tire} marks fatigue`,
  improvise: (_, __, luck) => ({ marks: luck.roll(4) }),
  refusal: (table, { tire }) => needsPresent(table, tire),
  apply: (table, { tire, marks = 1, setback }) => {
    const sheet = sheetOf(table, tire);
    for (let mark = 0; mark < marks && !sheet.gone; mark++) {
      if (sheet.fatigue < maxFatigue(sheet)) sheet.fatigue += 1;
      else runOut(table, tire, setback);
    }
  },
  narrate: ({ tire, marks = 1 }) => `${tire} marks ${marks} fatigue.`,
});

function needsRoom(table: WandererTable, name: string, item: string, burden: number): Refusal {
  const sheet = sheetOf(table, name);
  const [held] = entryOf(sheet.possessions, item) ?? [];
  if (held) return refuse(`${name} already carries ${held}. Give this one another name.`, ['item']);
  const full = `${name} carries ${burdenOf(sheet)} of ${fatigueSlots(sheet)}, and has no room for ${burden} more. Something has to be put down first.`;
  return needsPresent(table, name) ?? (burden > maxFatigue(sheet) ? full : undefined);
}

function pickUp(table: WandererTable, name: string, item: string, possession: Possession): void {
  const sheet = sheetOf(table, name);
  sheet.possessions.set(item, possession);
  if (sheet.fatigue > maxFatigue(sheet)) runOut(table, name);
}

const carry = move({
  fields: {
    carry: member('Who picks it up'),
    item: line('What it is'),
    burden: optional(number('Its burden: 1 by default, 0 for a trifle, more for something bulky', 0, 99)),
  },
  title: 'Pick something up',
  rule: 'Each possession fills a slot of fatigue while it is carried. A trifle fills none, a bundle of small things one, and something bulky several.',
  group,
  asks: ['item', 'burden'],
  eagerness: 0.3,
  who: refereeOr('carry'),
  candidates: (table) => present(table).map((carry) => ({ carry, item: 'Something found on the road' })),
  label: ({ carry }) => `${carry} picks something up`,
  improvise: (_, __, luck) => ({ item: botName(luck), burden: luck.roll(4) - 1 }),
  refusal: (table, { carry, item, burden = 1 }) => needsRoom(table, carry, item, burden),
  apply: (table, { carry, item, burden = 1 }) => pickUp(table, carry, item, { burden, wear: 0 }),
  narrate: ({ carry, item }) => sentence(`${carry} now carries ${asObject(item)}`),
  tell: ({ carry, item }) => wordings(...carrying(carry, item)),
});

const item = onSheet('Which possession', ({ possessions }: Wanderer) => possessions.keys());

function needsItem(table: WandererTable, name: string, item: string): Refusal {
  return needsPresent(table, name) ?? needsOnSheet(name, 'item', item, sheetOf(table, name).possessions.keys());
}

function possessionOf(table: WandererTable, name: string, item: string): [string, Possession] {
  return entryOf(sheetOf(table, name).possessions, item) ?? [item, { burden: 0, wear: 0 }];
}

/** For each wanderer, the first possession that fits. */
function holders(table: WandererTable, verb: string, fits: (wear: number) => boolean): { item: string }[] {
  const fitting = ({ possessions }: Wanderer): string[] =>
    [...possessions].filter(([, { wear }]) => fits(wear)).map(([item]) => item);
  return firstOfEach(table, fitting).map(([name, item]) => ({ [verb]: name, item }));
}

const drop = move({
  fields: { drop: member('Who parts with it'), item, to: optional(member('Who takes it, if anyone')) },
  title: 'Put down or hand over',
  rule: 'Part with a possession, and its slots of fatigue are free again. A companion who takes it takes its burden.',
  group,
  asks: ['item', 'to'],
  eagerness: 0.2,
  candidates: (table) => holders(table, 'drop', () => true),
  label: ({ drop }) => `${drop} parts with something`,
  improvise: (table, _, luck) => (luck.roll(2) === 1 ? { to: luck.pick(present(table)) } : {}),
  refusal: (table, { drop, item, to }) =>
    needsItem(table, drop, item) ??
    (to === undefined ? undefined : needsRoom(table, to, item, possessionOf(table, drop, item)[1].burden)),
  apply: (table, { drop, item, to }) => {
    const [name, possession] = possessionOf(table, drop, item);
    sheetOf(table, drop).possessions.delete(name);
    if (to) pickUp(table, to, name, possession);
  },
  narrate: ({ drop, item, to }) => sentence(parting(drop, item, to)),
  tell: ({ drop, item, to }) => sentence(parting(drop, item, to)),
});

function wearInWords(table: WandererTable, who: string, item: string): string {
  return `Hard use leaves ${owned(who, item)} ${conditions[possessionOf(table, who, item)[1].wear + 1]}.`;
}

const wear = move({
  fields: { wear: member('Whose it is'), item },
  title: 'Wear out a possession',
  rule: 'A sound possession becomes worn, and a worn one broken. After a missed action, this takes the place of losing focus.',
  group,
  asks: ['item'],
  eagerness: (table, { wear }) => (sheetOf(table, wear).now.missedBy ? 1.5 : 0),
  who: refereeOr('wear'),
  candidates: (table) => holders(table, 'wear', (wear) => wear < 2),
  label: ({ wear }) => `Something of ${wear}'s wears out`,
  refusal: (table, { wear, item }) =>
    needsItem(table, wear, item) ??
    (possessionOf(table, wear, item)[1].wear < 2 ? undefined : `${item} is already broken. Mend it, or part with it.`),
  apply: (table, { wear, item }) => {
    possessionOf(table, wear, item)[1].wear += 1;
    sheetOf(table, wear).now.missedBy = undefined;
  },
  narrate: ({ wear, item }, table) => wearInWords(table, wear, item),
  tell: ({ wear, item }, table) => wearInWords(table, wear, item),
});

const mend = move({
  fields: { mend: member('Whose it is'), item },
  title: 'Mend a possession',
  rule: 'A worn or broken possession is sound again. The world player may ask for a hit with cobble first.',
  group,
  asks: ['item'],
  eagerness: 0.3,
  who: refereeOr('mend'),
  candidates: (table) => holders(table, 'mend', (wear) => wear > 0),
  label: ({ mend }) => `Something of ${mend}'s is mended`,
  refusal: (table, { mend, item }) =>
    needsItem(table, mend, item) ??
    (possessionOf(table, mend, item)[1].wear ? undefined : `${item} is sound. Choose something worn or broken.`),
  apply: (table, { mend, item }) => void (possessionOf(table, mend, item)[1].wear = 0),
  narrate: ({ mend, item }) => `${mend} gets ${asObject(item)} mended.`,
  tell: ({ mend, item }) => `${mend} gets ${asObject(item)} mended.`,
});

export const possessionMoves = [tire, carry, drop, wear, mend];
