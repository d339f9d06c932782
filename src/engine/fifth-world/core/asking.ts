import { line, offering, onlyIf, optional, words } from '../../kernel/fields';
import { refuseAt, unknownName, type Refusal } from '../../kernel/problem';
import { alternatives, fold, quoted } from '../../kernel/spelling';
import { asObject, asSpeech } from '../../kernel/wording';
import { placeCards } from '../book/places';
import { baseQuestions } from '../book/questions';
import { needsAwareness, spend } from './awareness';
import { custom } from './custom-field';
import { questionOfValue } from './playset';
import { present, trueNameOf } from './row';
import { actor, actorOf, needsActorHere, theActor } from './speakers';
import { characterOf, duringEncounter, encounterOf, move, type Askable, type FifthTable } from './table';
import { questionInWords } from './wording';

function throughCustom(table: FifthTable, name: string): Askable | undefined {
  const value = table.family.customs.get(name)?.value;
  const cost = table.houseRules['free-custom-questions'] ? 0 : 1;
  const text = value && questionOfValue(table, value);
  return !text ? undefined : { text, source: name, cost, custom: name };
}

function ownQuestions(table: FifthTable, name: string): Askable[] {
  const { place, questions } = encounterOf(table);
  const { value } = characterOf(table, name);
  const ofValue = value && questionOfValue(table, value);
  const trueName = trueNameOf(table, place);
  const ofPlace = trueName && placeCards.get(place)?.question;
  return [
    ...baseQuestions.map((text) => ({ text, source: 'anyone', cost: 1 })),
    ...(ofValue ? [{ text: ofValue, source: value, cost: 1 }] : []),
    ...(ofPlace ? [{ text: ofPlace, source: trueName, cost: 1 }] : []),
    ...questions.filter(({ who, text }) => (who === undefined || who === name) && text !== ofPlace),
  ];
}

/** Everything that a character may ask in this encounter (p. 41). */
export function questionsOf(table: FifthTable, name: string): Askable[] {
  const own = ownQuestions(table, name);
  const borrowed = [...table.family.customs].flatMap(([custom, { marked }]) =>
    marked ? [] : (throughCustom(table, custom) ?? []),
  );
  return [...own, ...borrowed.filter(({ text }) => !own.some((question) => question.text === text))];
}

function isSameQuestion(one: string, other: string): boolean {
  const bare = (text: string): string => fold(text).replace(/^"|[?." ]+$/g, '');
  return one === other || bare(one) === bare(other);
}

interface Asking {
  ask: string;
  by?: string;
  custom?: string;
}

function askableFor(table: FifthTable, { ask, by, custom }: Asking): Askable | undefined {
  const list =
    custom === undefined ? ownQuestions(table, actorOf(table, by)) : [throughCustom(table, custom) ?? []].flat();
  return list.find(({ text }) => text === ask) ?? list.find(({ text }) => isSameQuestion(text, ask));
}

function customRefusal(table: FifthTable, custom: string, asked: boolean): Refusal {
  const question = throughCustom(table, custom)?.text;
  const why = table.family.customs.get(custom)?.marked
    ? `${custom} is marked. An offering to its ancestor at home renews it.`
    : question === undefined
      ? `${custom} reflects no value, so it gives no question. Use another custom.`
      : !asked && `${custom} lets you ask "${questionInWords(table, question)}" Ask that, or use another custom.`;
  return refuseAt(why, 'custom');
}

function unlistedRefusal(table: FifthTable, name: string, ask: string): Refusal {
  const list = questionsOf(table, name);
  const customs = list.filter(({ text }) => isSameQuestion(text, ask)).flatMap(({ custom }) => custom ?? []);
  if (customs.length) return `That question is not ${name}'s own. Ask it through a "custom": ${alternatives(customs)}.`;
  const complaint = `${quoted(questionInWords(table, ask))} is not on ${name}'s list here; a free question is a "prompt".`;
  const own = ownQuestions(table, name).map(({ text }) => questionInWords(table, text));
  return unknownName(complaint, ask, own, ['ask']);
}

/** A question as the book has it, which is how the file keeps it, given that or a bundle's words for it. */
function questionMeant(table: FifthTable, typed: unknown): unknown {
  if (!table.wording?.size || !table.encounter) return typed;
  const texts = present(table).flatMap((name) => questionsOf(table, name).map(({ text }) => text));
  if (texts.some((text) => isSameQuestion(text, String(typed)))) return typed;
  return texts.find((text) => isSameQuestion(questionInWords(table, text), String(typed))) ?? typed;
}

function asked(table: FifthTable, asking: Asking): string {
  return questionInWords(table, askableFor(table, asking)?.text ?? asking.ask);
}

export const ask = move({
  fields: {
    ask: {
      ...offering(line('The question'), (table: FifthTable, { by }) => {
        const name = table.encounter && actorOf(table, typeof by === 'string' ? by : undefined);
        const texts = name && table.characters.has(name) ? questionsOf(table, name).map(({ text }) => text) : [];
        return [...new Set(texts)].map((value) => ({ value, label: questionInWords(table, value) }));
      }),
      control: 'one' as const,
      resolve: questionMeant,
    },
    by: actor,
    custom: optional(
      onlyIf(custom('The custom that it is asked through, which is then marked'), (_, move) => !move.ask),
    ),
    answer: optional(words('The answer, which becomes the truth')),
  },
  title: 'Ask a question',
  who: theActor,
  rule: 'Spend one moment of awareness to ask a question from your list, and the answer is true. Your list has four questions for everyone, one for your value, and one for the true name of this place. An unmarked custom lends you the question of its value.',
  page: 41,
  group: 'Ask',
  eagerness: 0.9,
  when: duringEncounter,
  candidates: (table) =>
    present(table).flatMap((by) =>
      questionsOf(table, by).map(({ text, custom }) => ({ ask: text, by, ...(custom && { custom }) })),
    ),
  label: ({ ask, by, custom }, table) => `${by}: “${questionInWords(table, ask)}”${custom ? ` (marks ${custom})` : ''}`,
  draw: (table, { custom }) => (custom ? { ask: throughCustom(table, custom)?.text } : {}),
  refusal: (table, asking) => {
    const name = actorOf(table, asking.by);
    const absent = needsActorHere(table, asking.by);
    if (absent) return absent;
    const question = askableFor(table, asking);
    return (
      (asking.custom === undefined ? undefined : customRefusal(table, asking.custom, question !== undefined)) ??
      (question ? needsAwareness(table, name, question.cost) : unlistedRefusal(table, name, asking.ask))
    );
  },
  apply: (table, asking) => {
    spend(table, actorOf(table, asking.by), askableFor(table, asking)?.cost);
    if (asking.custom !== undefined) Object.assign(table.family.customs.get(asking.custom) ?? {}, { marked: true });
  },
  narrate: (asking, table) => {
    const through = asking.custom ? ` through ${asking.custom}` : '';
    return `${actorOf(table, asking.by)} asks${through}: “${asked(table, asking)}”`;
  },
  tell: (asking, table) => {
    const [who, question] = [actorOf(table, asking.by), asSpeech(asked(table, asking))];
    if (asking.custom) return `${who} calls on the custom of ${asObject(asking.custom)}, and asks: ${question}`;
    return [
      `${who} asks: ${question}`,
      `${who} wants to know: ${question}`,
      `${who} asks: ${question}`,
      `${who} has a question: ${question}`,
    ];
  },
});
