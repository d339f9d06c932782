import { botName } from '../../kernel/bot-words';
import { suits, type Suit } from '../../kernel/cards';
import { choice, line, number, offering, optional, plainOptions, suit, words } from '../../kernel/fields';
import { refuse, refuseAt, type Refusal } from '../../kernel/problem';
import { counted, fold, sentence } from '../../kernel/spelling';
import { asKnown, asObject } from '../../kernel/wording';
import { othersPronouns } from '../core/other';
import { appealSucceeded } from '../core/pursuits';
import { present } from '../core/row';
import { actor, actorOf, needsActorHere, theActor } from '../core/speakers';
import { during, encounterOf, move, type FifthTable } from '../core/table';
import {
  acquaintanceOf,
  isNameless,
  keyOf,
  knowledgeOf,
  nameOf,
  properName,
  restingPlaces,
  sheetOf,
  slotsPerSuit,
  writeDown,
  writingRefusal,
  type Item,
} from './sheet';
import { needCardOf } from '../core/wording';

export const group = 'Knowledge';
export const inEncounter = during('encounter', 'moving');
export const unnamed = 'A name';

export function namesKnownTo(table: FifthTable, who: string): string[] {
  return [...sheetOf(table, who).people.values()].map((person) => nameOf(table, person));
}

/** Anyone or anything with a name. */
export function person(help: string): ReturnType<typeof line> {
  const known = offering(line(help, { 'x-may-refer': 'character place' }), (table: FifthTable, { by }) => {
    const placeNames = [...table.family.places.values()].flatMap(({ name }) => name ?? []);
    const names = [
      ...[table.encounter?.other?.name ?? []].flat(),
      ...namesKnownTo(table, String(by)),
      ...table.persons.map(({ name }) => name),
      ...table.cast,
      ...placeNames,
    ];
    return plainOptions(new Set(names.filter((name) => name !== by && !isNameless(name))));
  });
  return { ...known, resolve: properName };
}

export const aspect = suit('What it concerns: spirit (clubs), heart (hearts), body (diamonds) or mind (spades)');
export const itemSlot = optional(number('Which of the two items in that suit', 1, slotsPerSuit));

/** "Perrin's heart", but "the heart of the jays". */
export function aspectInWords(table: FifthTable, about: string, kind: Suit): string {
  const [name, { aspect }] = [asObject(about), needCardOf(table, kind)];
  return /^\p{Lu}\S*$/u.test(name) ? `${name}'s ${aspect}` : `the ${aspect} of ${name}`;
}

export function itemInWords(table: FifthTable, { about, suit: kind, text }: Item): string {
  return sentence(`${aspectInWords(table, about, kind)}${text ? `: ${text}` : ''}`);
}

export function emptiestSuit(table: FifthTable, who: string, about: string): Suit {
  const items = acquaintanceOf(table, who, about)?.items;
  return suits.toSorted((one, other) => (items?.[one].length ?? 0) - (items?.[other].length ?? 0))[0] ?? 'clubs';
}

function appealRefusal(table: FifthTable, who: string, { about, suit: kind }: Item): Refusal {
  const { main, other, appeal } = encounterOf(table);
  if (!appeal || !other || !appealSucceeded(table)) return 'No appeal has succeeded here. Learn it through a question.';
  if (knowledgeOf(table).learnedByAppeal) return 'The appeal has revealed its one thing. Ask a question to learn more.';
  if (who !== main) return `The appeal was ${main}'s. Once that is written down, ${who} can learn it too.`;
  if (!isNameless(other.name) && keyOf(table, about) !== keyOf(table, other.name))
    return refuse(`The appeal reveals something about ${other.name}. Write it about her.`, ['about']);
  if (kind === appeal.need) return undefined;
  return refuseAt(
    `The need was ${appeal.need}, so the Other reveals ${othersPronouns(table).their} ${needCardOf(table, appeal.need).aspect}. Use that suit.`,
    'suit',
  );
}

/** A name given to a stranger after an appeal is hers from then on. */
function nameTheOther(table: FifthTable, name: string): void {
  const { other } = encounterOf(table);
  if (!other || !isNameless(other.name)) return;
  for (const met of table.persons) if (other.card && met.card === other.card) met.name = name;
  other.name = name;
}

export function placesWithoutAncestor({ family }: FifthTable): string[] {
  return [...family.places.values()].flatMap(({ name, ancestor }) => (name && !ancestor ? name : []));
}

/** The place that a bot would like to become the ancestor of, until she knows one well. */
function placeToKnow(table: FifthTable, who: string): string | undefined {
  if (restingPlaces(table, who).length) return undefined;
  const free = placesWithoutAncestor(table);
  return free.find((name) => acquaintanceOf(table, who, name)) ?? free.at(-1);
}

export const learn = move({
  fields: {
    learn: words('What she learns. Is it established as fact, and will it stay true for some time?'),
    about: person('About whom'),
    suit: aspect,
    by: actor,
    through: optional(choice('What established it; by default, the story', ['question', 'appeal', 'story'])),
  },
  title: 'Learn something',
  who: theActor,
  rule: "Write down a lasting fact about someone whose name you know, once a question or the story has established it. A guess or a passing mood does not count. A successful appeal reveals one thing in the suit of the Other's need.",
  page: 46,
  group,
  asks: ['about', 'suit', 'learn'],
  eagerness: (_, { through, about }) => (through === 'story' ? 0.03 : about === unnamed ? 0.3 : 6),
  when: inEncounter,
  candidates: (table) => {
    const { main, other, appeal } = encounterOf(table);
    const { askers, learnedByAppeal } = knowledgeOf(table);
    if (!other) return [];
    const about = isNameless(other.name) ? unnamed : other.name;
    const asked = present(table).filter((by) => askers.includes(by));
    return [
      ...(appeal && appealSucceeded(table) && !learnedByAppeal
        ? [{ about, suit: appeal.need, by: main, through: 'appeal' as const }]
        : []),
      ...(asked.length ? asked : [main]).map((by) => {
        const through = asked.length ? ('question' as const) : ('story' as const);
        const subject = writingRefusal(table, by, { about, suit: emptiestSuit(table, by, about), text: '' })
          ? unnamed
          : about;
        return { about: subject, suit: emptiestSuit(table, by, subject), by, through };
      }),
    ];
  },
  label: ({ by, through }) => `${by} learns from the ${through === 'question' ? 'answer' : through}`,
  improvise: (table, { about, by, through }, luck) => {
    const who = actorOf(table, by);
    const isPassing = through === 'question' && !acquaintanceOf(table, who, about) && luck.roll(2) === 1;
    const place = isPassing ? placeToKnow(table, who) : undefined;
    if (place) return { about: place, suit: emptiestSuit(table, who, place) };
    return about === unnamed ? { about: botName(luck) } : {};
  },
  refusal: (table, { learn: text, about, suit: kind, by, through }) => {
    const [who, item] = [actorOf(table, by), { about, suit: kind, text }];
    const { askers, lessons } = knowledgeOf(table);
    const isRepeat = lessons.some(
      (lesson) =>
        text.trim() && fold(lesson.text) === fold(text) && lesson.about === about && !lesson.heard.includes(who),
    );
    return (
      needsActorHere(table, by) ??
      (isRepeat ? `Someone else has just learned that. ${who} can spend awareness to "listen".` : undefined) ??
      (through === 'appeal' ? appealRefusal(table, who, item) : undefined) ??
      (through === 'question' && !askers.includes(who)
        ? `${who} has no answer to write down. "ask" a question first.`
        : undefined) ??
      writingRefusal(table, who, item)
    );
  },
  apply: (table, { learn: text, about, suit: kind, by, through }) => {
    const [who, state] = [actorOf(table, by), knowledgeOf(table)];
    if (through === 'question') state.askers.splice(state.askers.indexOf(who), 1);
    if (through === 'appeal') {
      state.learnedByAppeal = true;
      nameTheOther(table, about);
    }
    state.lessons.push({ about, suit: kind, text, heard: [who] });
    writeDown(table, who, { about, suit: kind, text });
  },
  narrate: ({ learn: text, about, suit: kind, by }, table) =>
    `${actorOf(table, by)} learns something of ${itemInWords(table, { about, suit: kind, text })}`,
  tell: ({ learn: text, about, by }, table) => {
    const [who, whom] = [actorOf(table, by), asKnown(about)];
    return text.trim() ? `${who} learns this about ${whom}:` : sentence(`${who} learns something about ${whom}`);
  },
});

export function needsItem(table: FifthTable, who: string, about: string, kind?: Suit, slot = 1): Refusal {
  const known = acquaintanceOf(table, who, about);
  if (!known) return `${who} knows nothing about ${about}. Choose someone on ${who}'s Knowledge sheet.`;
  if (!kind || slot <= known.items[kind].length) return undefined;
  const count = counted(known.items[kind].length, 'thing');
  return refuseAt(
    `${who} knows ${count} about ${about}'s ${needCardOf(table, kind).aspect}. Choose a slot that is filled.`,
    'suit',
  );
}
