import { botName } from '../../kernel/bot-words';
import { suits } from '../../kernel/cards';
import { optional, words } from '../../kernel/fields';
import { refuse, type Refusal } from '../../kernel/problem';
import { fold, freeName, sentence } from '../../kernel/spelling';
import { asKnown, asObject } from '../../kernel/wording';
import { isAlive } from '../core/awareness';
import { needsLiving } from '../core/presence';
import { doer } from '../core/pursuits';
import { actorOf, needsActor } from '../core/speakers';
import { characterOf, move, type FifthTable } from '../core/table';
import {
  aspect,
  aspectInWords,
  emptiestSuit,
  group,
  itemInWords,
  itemSlot,
  namesKnownTo,
  needsItem,
  person,
  placesWithoutAncestor,
  unnamed,
} from './learning';
import {
  acquaintanceOf,
  depthOf,
  itemsOf,
  knowledgeOf,
  listPlaceQuestions,
  nameOf,
  peoplePerSheet,
  sheetOf,
  slotsPerSuit,
  takeSheet,
  writeDown,
  writingRefusal,
} from './sheet';
import { needCardOf } from '../core/wording';

/** Between games it is anyone living, since a generation may have passed. */
function sheetHolders(table: FifthTable): string[] {
  const names = table.phase === 'ended' ? [...knowledgeOf(table).sheets.keys()] : table.cast;
  return names.filter((name) => isAlive(characterOf(table, name)));
}

function needsHolder(table: FifthTable, by: string): Refusal {
  const who = actorOf(table, by);
  if (!table.characters.has(who) || isAlive(characterOf(table, who))) return needsActor(table, by);
  return refuse(`${who} has passed out of the story. Name someone living.`, ['by']);
}

const afterCreation = (table: FifthTable): string | undefined =>
  table.game ? undefined : 'Before the first game, write it under "knowledge" on her sheet.';

const recall = move({
  fields: { recall: words('What she knows'), about: person('About whom'), suit: aspect, by: doer('Who knows it') },
  title: 'Write down starting knowledge',
  rule: 'With a new Knowledge sheet, a character may write down four things for each dot of her age, and four more when a generation passes. They cost nothing, and may wait until you think of them.',
  page: 46,
  group,
  asks: ['about', 'suit', 'recall'],
  eagerness: (table, { by }) =>
    (table.phase === 'setup' ? 4 : table.phase === 'ended' ? 1 : 0.05) * Math.min(1, sheetOf(table, by).unwritten / 8),
  when: afterCreation,
  candidates: (table) =>
    sheetHolders(table).flatMap((by) => {
      const { people, unwritten } = sheetOf(table, by);
      if (!unwritten) return [];
      const unfinished = [...people.values()].findLast((known) => depthOf(known) < slotsPerSuit);
      const about = unfinished ? nameOf(table, unfinished) : freeName(unnamed, namesKnownTo(table, by));
      return { about, suit: emptiestSuit(table, by, about), by };
    }),
  label: ({ by }, table) => `${by} recalls something (${sheetOf(table, by).unwritten} left)`,
  improvise: (table, { about, by }, luck) => {
    const known = acquaintanceOf(table, by, about);
    if (known ? !depthOf(known) || known.place || luck.roll(3) > 1 : !about.startsWith(unnamed)) return {};
    const places = placesWithoutAncestor(table);
    const choices = [botName(luck), luck.pick(table.cast.filter((name) => name !== by)), luck.pick(places)];
    const other = luck.pick(choices) ?? botName(luck);
    return { about: other, suit: emptiestSuit(table, by, other) };
  },
  refusal: (table, { recall: text, about, suit: kind, by }) => {
    const who = actorOf(table, by);
    return (
      needsHolder(table, by) ??
      (sheetOf(table, who).unwritten
        ? undefined
        : `${who} has no starting knowledge left. The rest is learned in play.`) ??
      writingRefusal(table, who, { about, suit: kind, text })
    );
  },
  forbids: (table, { by }) => needsLiving(table, actorOf(table, by)),
  apply: (table, { recall: text, about, suit: kind, by }) => {
    takeSheet(table, actorOf(table, by)).unwritten -= 1;
    writeDown(table, actorOf(table, by), { about, suit: kind, text });
  },
  narrate: ({ recall: text, about, suit: kind, by }, table) =>
    `${actorOf(table, by)} has long known something of ${itemInWords(table, { about, suit: kind, text })}`,
  tell: ({ recall: text, about, by }, table) =>
    text.trim()
      ? `${actorOf(table, by)} has long known this of ${asKnown(about)}:`
      : sentence(`${actorOf(table, by)} has long known ${asKnown(about)}`),
});

const forget = move({
  fields: { forget: person('Whom she forgets'), by: doer('Who forgets'), suit: optional(aspect), slot: itemSlot },
  title: 'Forget',
  rule: 'A sheet holds twelve people. Erase one to make room for another, or give a suit to erase a single item.',
  page: 46,
  group: 'Forget',
  eagerness: (table, { by, forget: about }) => {
    const { owed, people } = sheetOf(table, by);
    if (owed) return 30;
    const known = acquaintanceOf(table, by, about);
    return people.size < peoplePerSheet ? 0 : 3 / 3 ** itemsOf(known).length;
  },
  when: afterCreation,
  candidates: (table) =>
    sheetHolders(table).flatMap((by) => {
      const { owed, people } = sheetOf(table, by);
      if (!owed && people.size < peoplePerSheet && table.encounter) return [];
      return [...people.values()].flatMap((known) => {
        const whole = { forget: nameOf(table, known), by };
        return owed
          ? suits.flatMap((kind) => known.items[kind].map((_, index) => ({ ...whole, suit: kind, slot: index + 1 })))
          : whole;
      });
    }),
  label: ({ forget: about, by, suit: kind, slot }, table) =>
    `${by} forgets ${about}${kind ? `'s ${needCardOf(table, kind).aspect} (${slot})` : ''}`,
  refusal: (table, { forget: about, by, suit: kind, slot }) =>
    needsHolder(table, by) ??
    (slot && !kind
      ? 'Give the "suit" that this slot belongs to.'
      : needsItem(table, actorOf(table, by), about, kind, slot)),
  apply: (table, { forget: about, by, suit: kind, slot }) => {
    const sheet = takeSheet(table, actorOf(table, by));
    const known = acquaintanceOf(table, actorOf(table, by), about);
    if (!known) return;
    const erased = kind
      ? known.items[kind].splice(slot ? slot - 1 : -1, 1)
      : suits.flatMap((each) => known.items[each].splice(0));
    sheet.owed = Math.max(0, sheet.owed - erased.length);
    if (!itemsOf(known).length) sheet.people.delete(known.place ?? fold(known.name));
    listPlaceQuestions(table);
  },
  narrate: ({ forget: about, by, suit: kind }, table) =>
    sentence(
      `${actorOf(table, by)} forgets ${kind ? `something of ${aspectInWords(table, about, kind)}` : asObject(about)}`,
    ),
  tell: ({ forget: about, by, suit: kind }, table) =>
    sentence(`${actorOf(table, by)} forgets ${kind ? 'something about ' : ''}${asKnown(about)}`),
});

export const rememberingMoves = [recall, forget];
