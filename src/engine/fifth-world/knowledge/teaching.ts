import { suits, type Suit } from '../../kernel/cards';
import { optional } from '../../kernel/fields';
import { asKnown, asObject, asSpeech } from '../../kernel/wording';
import { sentence } from '../../kernel/spelling';
import { needsAwareness, spend } from '../core/awareness';
import { needsLiving } from '../core/presence';
import { appealSucceeded, doer } from '../core/pursuits';
import { present } from '../core/row';
import { actorOf, mainCharacter, needsActorHere } from '../core/speakers';
import { encounterOf, move, type FifthTable } from '../core/table';
import { otherInWords } from '../core/telling';
import { aspect, group, inEncounter, itemInWords, itemSlot, needsItem, person } from './learning';
import {
  acquaintanceOf,
  knowledgeOf,
  nameOf,
  sheetOf,
  writeDown,
  writingRefusal,
  type Item,
  type Lesson,
} from './sheet';
import { needCardOf, personInWords } from '../core/wording';

interface Teaching {
  teach: string;
  suit: Suit;
  slot?: number;
}

function taught(table: FifthTable, { teach: about, suit, slot = 1 }: Teaching): Item {
  return { about, suit, text: acquaintanceOf(table, encounterOf(table).main, about)?.items[suit][slot - 1] ?? '' };
}

const teach = move({
  fields: { teach: person('Whom the lesson is about'), suit: aspect, slot: itemSlot },
  title: 'Teach',
  who: mainCharacter,
  rule: "After a successful appeal to another player's character, spend one moment of awareness for each item that you teach her. She spends one for each that she learns.",
  page: 46,
  group: 'Teach',
  eagerness: (table) => (knowledgeOf(table).lessons.length ? 0.3 : 3),
  when: (table) =>
    inEncounter(table) ??
    (encounterOf(table).other?.isCast && appealSucceeded(table)
      ? undefined
      : "Teaching takes a successful appeal to another player's character."),
  candidates: (table) =>
    [...sheetOf(table, encounterOf(table).main).people.values()].flatMap((known) =>
      suits.flatMap((suit) =>
        known.items[suit].map((_, index) => ({ teach: nameOf(table, known), suit, slot: index + 1 })),
      ),
    ),
  label: (teaching, table) => `Teach ${itemInWords(table, taught(table, teaching))}`,
  refusal: (table, { teach: about, suit, slot = 1 }) => {
    const { main, other } = encounterOf(table);
    const isRepeat = knowledgeOf(table).lessons.some(
      (lesson) => lesson.about === about && lesson.suit === suit && lesson.slot === slot,
    );
    return (
      needsItem(table, main, about, suit, slot) ??
      (about === other?.name ? `${about} has no slots for herself. Teach her about someone else.` : undefined) ??
      (isRepeat ? `${main} has just taught that. Teach another item.` : undefined) ??
      needsAwareness(table, main, 1, 'Gather some first.')
    );
  },
  forbids: (table) => needsLiving(table, encounterOf(table).other?.name ?? '', 'Close the encounter.'),
  apply: (table, teaching) => {
    const { main, other } = encounterOf(table);
    spend(table, main);
    const { slot = 1 } = teaching;
    knowledgeOf(table).lessons.push({ ...taught(table, teaching), heard: [main], pupil: other?.name, slot });
  },
  narrate: (teaching, table) => {
    const { main, other } = encounterOf(table);
    return `${main} teaches ${asObject(personInWords(table, other?.name ?? 'someone'))} something of ${itemInWords(table, taught(table, teaching))}`;
  },
  tell: (teaching, table) => {
    const [{ main, other }, { about, text }] = [encounterOf(table), taught(table, teaching)];
    const lesson = `${main} tells ${otherInWords(other) ?? 'someone'} about ${asKnown(about)}`;
    return text.trim() ? `${lesson}: ${asSpeech(text)}` : sentence(lesson);
  },
});

function lessonsFor(table: FifthTable, who: string): Lesson[] {
  return knowledgeOf(table).lessons.filter(({ heard, pupil = who }) => pupil === who && !heard.includes(who));
}

/** The oldest that fits and that she has room for, or else the oldest that fits. */
function lessonMeant(
  table: FifthTable,
  { listen, suit, by }: { listen: string; suit?: Suit; by: string },
): Lesson | undefined {
  const who = actorOf(table, by);
  const fitting = lessonsFor(table, who).filter(
    (lesson) => lesson.about === listen && lesson.suit === (suit ?? lesson.suit),
  );
  return fitting.find((lesson) => !writingRefusal(table, who, lesson)) ?? fitting[0];
}

const listen = move({
  fields: { listen: person('Whom the lesson was about'), suit: optional(aspect), by: doer('Who learns it too') },
  title: 'Learn it too',
  rule: 'When someone else in the encounter learns something, or teaches it to you, spend one moment of awareness to write it on your own sheet.',
  page: 46,
  group,
  eagerness: (table, listening) => (lessonMeant(table, listening)?.pupil ? 8 : 0.6),
  when: inEncounter,
  candidates: (table) =>
    present(table).flatMap((by) => [
      ...new Map(lessonsFor(table, by).map(({ about, suit }) => [suit + about, { listen: about, suit, by }])).values(),
    ]),
  label: ({ listen: about, suit, by }, table) =>
    `${by} also learns of ${about}'s ${needCardOf(table, suit ?? 'clubs').aspect}`,
  refusal: (table, listening) => {
    const who = actorOf(table, listening.by);
    const lesson = lessonMeant(table, listening);
    return (
      needsActorHere(table, listening.by) ??
      (lesson
        ? (writingRefusal(table, who, lesson, 'listen') ?? needsAwareness(table, who, 1, 'Gather some first.'))
        : `Nothing of that kind about ${listening.listen} is left for ${who} to hear. Someone must "learn" or "teach" it first.`)
    );
  },
  apply: (table, listening) => {
    const [who, lesson] = [actorOf(table, listening.by), lessonMeant(table, listening)];
    if (!lesson) return;
    spend(table, who);
    lesson.heard.push(who);
    writeDown(table, who, lesson);
  },
  narrate: (listening, table) =>
    `${actorOf(table, listening.by)} spends a moment of awareness to learn that about ${asObject(listening.listen)} too.`,
  tell: ({ by }, table) => `${actorOf(table, by)} listens, and learns it too.`,
});

export const teachingMoves = [listen, teach];
