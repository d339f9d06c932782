import { botName } from '../../kernel/bot-words';
import { bare, character, line, number, optional, recorded, words, type Option } from '../../kernel/fields';
import { refuse, unknownName } from '../../kernel/problem';
import { alternatives, quoted, sentence } from '../../kernel/spelling';
import { anyone } from '../../kernel/who';
import { asObject, asSpeech, inNewParagraph, wordings } from '../../kernel/wording';
import { needs } from '../book/questions';
import { emit } from './events';
import { learnName, nameLearned, namingRefusal, trueName } from './naming';
import { lastMet, needCalled, referencesTo } from './needs';
import { descriptorOf, needsInRow, place, placesInRow, trueNameOf } from './row';
import { playerCount } from './speakers';
import { characterOf, during, move, type FifthTable, type Need, type Place } from './table';
import { abandonTurn } from './turns';
import { needCardOf } from './wording';

const inEndgame = during('endgame');

function recover(table: FifthTable, _: unknown, afterError: boolean): void {
  abandonTurn(table);
  if (afterError && table.phase === 'between') table.phase = 'endgame';
}

/** A need by its words, or by its suit while it has none. */
export function needInWords({ suit, text }: Need): string {
  return text.trim() || `The ${needs[suit].life} need`;
}

function needOptions(table: FifthTable): Option[] {
  const options = table.family.needs.map((need) => ({
    value: need.text.trim() || need.suit,
    label: needInWords(need),
  }));
  return [...new Map(options.map((option) => [option.value, option])).values()];
}

const met = move({
  fields: {
    met: { ...line('The need, by its words or its suit'), control: 'one' as const, options: needOptions },
    began: optional(recorded(number('The game that drew it, if two needs are alike', 0, 100_000))),
  },
  title: 'Mark a need as met',
  rule: "Go through the family's needs, and ask of each whether it is satisfied. Those that are not carry over to the next game.",
  page: 42,
  group: 'Have we met our needs?',
  eagerness: (table, { began }) => (began === undefined ? table.family.needs.length * 1.2 : 0),
  when: inEndgame,
  recover,
  candidates: (table) =>
    table.family.needs.flatMap((need) => referencesTo(need).find((each) => needCalled(table, each) === need) ?? []),
  label: (reference, table) => {
    const need = needCalled(table, reference);
    return `Met: ${need ? needInWords(need) : reference.met}${reference.began ? ` (game ${reference.began})` : ''}`;
  },
  refusal: (table, { met, began }) => {
    if (needCalled(table, { met, began })) return undefined;
    if (needCalled(table, { met }))
      return refuse(`That need was not drawn in game ${began}. Give its game, or leave "began" out.`, ['began']);
    const open = needOptions(table).map(({ value }) => value);
    return unknownName(`The family has no open need called ${quoted(met)}.`, met, open, ['met']);
  },
  apply: (table, reference) => {
    const need = needCalled(table, reference);
    lastMet(table).need = need;
    table.family.needs = table.family.needs.filter((open) => open !== need);
    table.ending.begun = true;
    emit(table, 'need-met', { suit: need?.suit, text: need?.text, game: need?.game ?? 0 });
  },
  narrate: ({ met, began }, table) => {
    const need = needCalled(table, { met, began });
    if (need && !need.text.trim()) return `The family's ${needs[need.suit].life} need is met.`;
    return `The family puts a need behind it: ${asSpeech(need?.text ?? met)}`;
  },
  tell: ({ met, began }, table) => {
    const need = needCalled(table, { met, began });
    if (!need?.text.trim())
      return `The family's need${need ? ` of the ${needCardOf(table, need.suit).aspect}` : ''} is met.`;
    const trouble = asSpeech(need.text);
    return [`The family has put one trouble behind it: ${trouble}`, `This trouble is over now: ${trouble}`].map(
      inNewParagraph,
    );
  },
});

const wonder = move({
  fields: { wonder: words('What you wonder'), about: character('About whom') },
  title: 'Wonder about a character',
  rule: 'Starting with the first player, each of the others says one thing they wonder about her character. It may be explored next time, or never.',
  page: 43,
  group: 'What do we wonder?',
  asks: ['wonder'],
  when: inEndgame,
  recover,
  candidates: (table) => table.cast.map((about) => ({ about })),
  label: ({ about }) => `Wonder about ${about}`,
  who: (table, { about }) =>
    playerCount(table) > 1
      ? { except: [about], why: `It is for the other players to wonder about ${about}.` }
      : anyone(),
  refusal: (table, { about }) =>
    table.cast.includes(about)
      ? undefined
      : refuse(`${about} was not in this game. Choose ${alternatives(table.cast)}.`, ['about']),
  apply: (table, { wonder, about, by }) => {
    const sheet = characterOf(table, about);
    sheet.wonders = sheet.wonders.filter(({ game }) => game === table.game);
    if (wonder) sheet.wonders.push({ text: wonder, by, game: table.game });
    table.ending.begun = true;
  },
  narrate: ({ wonder, about, by }) =>
    `${by ? `${by} wonders` : 'We wonder'} about ${about}${wonder ? `: ${sentence(wonder)}` : '.'}`,
  tell: ({ wonder, about }) =>
    wonder.trim()
      ? [`We are left wondering about ${about}.`, `A question remains about ${about}.`, `And what of ${about}?`].map(
          inNewParagraph,
        )
      : undefined,
});

function nameless(table: FifthTable): Place[] {
  return placesInRow(table).filter((card) => card !== 'home' && !trueNameOf(table, card));
}

const name = move({
  fields: { name: place('The place', nameless), as: trueName },
  title: "Discover a place's name",
  rule: 'If a nameless place on the table mattered tonight, ask what stories it tells and what name holds them all. One name can be found in each game. It lets you call the place, and ask its question there.',
  page: 43,
  group: 'Did we learn a name?',
  asks: ['as'],
  eagerness: 2,
  when: (table) =>
    inEndgame(table) ??
    (table.ending.named ? 'One name has been discovered in this game; the next waits for another.' : undefined),
  recover,
  candidates: (table) =>
    nameless(table).map((card) => ({ name: card, as: `The name of ${descriptorOf(table, card)}` })),
  label: ({ name }, table) => `Name ${descriptorOf(table, name)}`,
  improvise: (_, __, luck) => ({ as: botName(luck) }),
  refusal: (table, { name, as }) => needsInRow(table, name) ?? namingRefusal(table, name, as),
  apply: (table, { name, as }) => {
    learnName(table, name, as);
    table.ending = { begun: true, named: true };
  },
  narrate: ({ name, as }, table) => nameLearned(table, name, as),
  tell: ({ name, as }, table) =>
    wordings(
      `From now on, the family knows ${descriptorOf(table, name)} as ${asObject(as)}`,
      nameLearned(table, name, as),
    ),
});

const end = move({
  fields: { end: bare('Ends the game') },
  title: 'End the game',
  rule: 'The game is over. Scars, marked customs, unmet needs and names carry over to the next.',
  page: 43,
  group: 'End the game',
  when: inEndgame,
  recover,
  apply: (table) => {
    table.phase = 'ended';
    emit(table, 'game-ended', {});
  },
  narrate: () => 'The game ends.',
});

export const endgameMoves = [met, wonder, name, end];
