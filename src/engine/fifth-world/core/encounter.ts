import { bare, character, words } from '../../kernel/fields';
import { wordings } from '../../kernel/wording';
import { placeCards } from '../book/places';
import { emit } from './events';
import { needsAble } from './presence';
import { placeName, atPlace, spotOf } from './row';
import { mainCharacter } from './speakers';
import { type Place, characterOf, during, duringEncounter, encounterOf, move, type FifthTable } from './table';
import { abandonTurn, forceTurn, whoseTurn } from './turns';
import { phraseOf, placeCardOf, rewordedPhrase } from './wording';
import { capitalised } from '../../kernel/spelling';

function scenePhrase(table: FifthTable, place: Place): string {
  if (!rewordedPhrase(table, 'scene')) return `“It happened ${atPlace(table, place)}.”`;
  return `“${capitalised(phraseOf(table, 'scene', { place: placeName(table, place) }))}”`;
}

function openingPhrase({ encounter }: { encounter: string }, table: FifthTable): string {
  return `${encounter}: ${scenePhrase(table, characterOf(table, encounter).at ?? 'home')}`;
}

const encounter = move({
  fields: { encounter: character('Whose turn it is', (table: FifthTable) => [whoseTurn(table) ?? []].flat()) },
  title: 'Start an encounter',
  rule: 'On your turn, name the place where your character is with the ritual phrase. Then choose the Other whom she meets there.',
  page: 32,
  group: 'Your turn',
  opensScene: true,
  followedBy: ['other', 'say', 'close', 'stay'],
  eagerness: 12,
  when: (table) =>
    table.phase === 'encounter'
      ? `${encounterOf(table).main}'s encounter is still open: a "close" is missing before this.`
      : table.phase === 'moving'
        ? 'The last encounter still needs its "stay" or "move".'
        : during('between')(table),
  label: openingPhrase,
  refusal: (table, { encounter }) =>
    encounter === whoseTurn(table)
      ? undefined
      : `It is ${whoseTurn(table)}'s turn, not ${encounter}'s. ${whoseTurn(table)} can start an encounter, or pass.`,
  forbids: (table, { encounter }) => needsAble(table, encounter, 'Pass the turn.'),
  recover: (table, { encounter }, afterError) => {
    abandonTurn(table);
    if (afterError && whoseTurn(table) !== encounter) forceTurn(table, encounter);
  },
  apply: (table, { encounter: main }) => {
    const place = characterOf(table, main).at ?? 'home';
    const spot = spotOf(table, place);
    const undescribed = placeCards.has(place) && !spot?.visited;
    const blank = { challenges: [], actions: 0, said: {}, overcame: [], helpers: [], lost: false, questions: [] };
    table.encounter = { main, place, undescribed, ...blank, sayings: new Map(), ruledOut: [] };
    table.phase = 'encounter';
    if (spot) spot.visited = true;
  },
  narrate: openingPhrase,
  tell: ({ encounter: who }, table) => {
    const where = atPlace(table, characterOf(table, who).at ?? 'home');
    return wordings(`${who} is ${where}`, `We find ${who} ${where}`, `The story turns to ${who}, ${where}`);
  },
});

export function openingQuestion(table: FifthTable): string | undefined {
  return table.encounter?.undescribed ? placeCardOf(table, table.encounter.place)?.opening : undefined;
}

const describe = move({
  fields: { describe: words("The answer to the place's opening question") },
  title: 'Describe the place',
  who: mainCharacter,
  rule: "At a game's first encounter in a place, answer its opening question, and say what can be seen, heard, smelt and felt there.",
  page: 32,
  group: 'Set the scene',
  asks: ['describe'],
  eagerness: 30,
  when: (table) =>
    duringEncounter(table) ??
    (openingQuestion(table) ? undefined : 'This place has no opening question left to answer; "say" can add to it.'),
  label: (_, table) => openingQuestion(table) ?? '',
  apply: (table) => void (encounterOf(table).undescribed = false),
  narrate: ({ describe }, table) => `${openingQuestion(table)} ${describe}`.trim(),
  tell: ({ describe }, table) => (describe.trim() ? openingQuestion(table) : undefined),
});

const close = move({
  fields: { close: bare('Ends the encounter') },
  title: 'Close the encounter',
  rule: 'One player repeats the opening phrase and falls silent. When a second repeats it, the encounter is over.',
  page: 38,
  group: 'End the encounter',
  eagerness: (table) => (encounterOf(table).appeal ? 3 : encounterOf(table).other ? 0.6 : 0.05),
  when: duringEncounter,
  waitsForDebts: true,
  label: (_, table) => `${scenePhrase(table, encounterOf(table).place)} Close`,
  apply: (table) => {
    const { main, place } = encounterOf(table);
    encounterOf(table).lingering = undefined;
    table.phase = 'moving';
    emit(table, 'encounter-ended', { who: main, place });
  },
  narrate: (_, table) => scenePhrase(table, encounterOf(table).place),
});

export const encounterMoves = { encounter, describe, close };
