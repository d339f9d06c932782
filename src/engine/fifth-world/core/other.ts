import { cardInWords, suits, type Card, type Suit } from '../../kernel/cards';
import { afterwards, drawn, line, offering, onlyIf, optional, speaker, words } from '../../kernel/fields';
import { refuse, type Refusal } from '../../kernel/problem';
import { pronounsOf, readPronouns, type Pronouns } from '../../kernel/pronouns';
import { capitalised, fold, matchName, sentence } from '../../kernel/spelling';
import { sceneChance } from '../../kernel/table';
import { playerOf } from '../../kernel/who';
import { asObject, wordings } from '../../kernel/wording';
import { archetypeOf } from '../book/persons';
import { atPlace, needsPresent, personCard, present, spotOf, unseenPersons } from './row';
import { isSamePlayer, mainCharacter, opponents, playerCount } from './speakers';
import { characterOf, duringEncounter, encounterOf, move, type FifthTable, type Person } from './table';
import { isQuestion } from './telling';
import { goesByCard, personCardName, personInWords, personMeant } from './wording';

/** The need that drives the Other. It is never stored until an appeal turns it up. */
export function othersNeed(table: FifthTable): Suit {
  const luck = sceneChance(table, 'need');
  const possible = suits.filter((suit) => !table.encounter?.ruledOut.includes(suit));
  const need = luck.pick(suits) ?? 'clubs';
  return possible.includes(need) ? need : (luck.pick(possible) ?? need);
}

/** A stranger who was given none is "she", as in the book. */
export function othersPronouns(table: FifthTable): Pronouns {
  const other = table.encounter?.other;
  return other?.isCast ? pronounsOf(table, other.name) : readPronouns(other?.pronouns ?? 'she', other?.name ?? '');
}

export function personsHere(table: FifthTable): Person[] {
  return table.persons.filter(({ at }) => at === table.encounter?.place);
}

/** The person already on the table that a name or a card means. */
function knownPerson(table: FifthTable, name: string, card?: Card): Person | undefined {
  return personsHere(table).find((person) =>
    card ? person.card === card : fold(person.name) === fold(personMeant(table, name)),
  );
}

function castMember(table: FifthTable, name: unknown, card: unknown): string | undefined {
  return card === undefined && typeof name === 'string' ? matchName(name, table.cast) : undefined;
}

/** What the Other is called, given the move that chooses her. */
export function nameOfOther(table: FifthTable, { other, card }: Record<string, unknown>): string {
  const [typed, turned] = [typeof other === 'string' ? other : '', typeof card === 'string' ? card : undefined];
  const given = castMember(table, typed, turned) ?? personMeant(table, typed.trim());
  return given || knownPerson(table, typed, turned)?.name || (turned ? archetypeOf(turned) : 'someone');
}

function cardRefusal(table: FifthTable, card: Card): Refusal {
  if (knownPerson(table, '', card)) return undefined;
  const { place } = encounterOf(table);
  if (!spotOf(table, place)?.faceDown) {
    return refuse(`Nobody lies face down ${atPlace(table, place)}. Name the Other without a card.`, ['card']);
  }
  if (unseenPersons(table).includes(card)) return undefined;
  return refuse(`The ${cardInWords(card)} is already out. Turn up a card from the persons deck.`, ['card']);
}

function castRefusal(table: FifthTable, member: string, playedBy?: string): Refusal {
  if (member === encounterOf(table).main) {
    return `${member} cannot be the Other too. Name a part of ${member} instead, such as "${member}'s fear".`;
  }
  if (playedBy === undefined || isSamePlayer(table, playedBy, member)) return needsPresent(table, member);
  return refuse(`Only ${member}'s own player plays ${member}. Leave "played-by" out.`, ['played-by']);
}

const isStranger = (table: FifthTable, { other, card }: Record<string, unknown>): boolean =>
  !castMember(table, other, card);

export const usualForms = ['human', 'animal', 'plant', 'place', 'weather', 'spirit', 'feeling'];
const form = offering(line('Her form: human, animal, or anything else'), () => usualForms);

const pronouns = offering(line('Pronouns, if not she/her'), () => ['he/him', 'they/them', 'it/its']);

const playedBy = offering(speaker('Who plays her'), (table: FifthTable) =>
  opponents(table).map((name) => playerOf(table, name)),
);

export const other = move({
  fields: {
    other: {
      ...words('Who the Other is'),
      schema: { ...words('Who the Other is').schema, 'x-may-refer': 'character' },
    },
    card: optional(drawn(personCard('The face-down person turned up', unseenPersons))),
    form: optional(afterwards(onlyIf(form, isStranger))),
    'played-by': optional(afterwards(onlyIf(playedBy, isStranger))),
    pronouns: optional(afterwards(onlyIf(pronouns, isStranger))),
  },
  title: 'Choose the Other',
  who: mainCharacter,
  rule: 'Meet anyone at this place: another character, a person on the table, the face-down person, or anything that can relate, even the place or a part of yourself. Another player plays her, and knows her need.',
  page: 32,
  group: 'Choose the Other',
  eagerness: 20,
  when: (table) =>
    duringEncounter(table) ??
    (encounterOf(table).other
      ? `The Other is already chosen: ${sentence(personInWords(table, encounterOf(table).other?.name ?? ''))}`
      : undefined),
  candidates: (table) => [
    { other: '', card: '' },
    ...present(table).map((other) => ({ other })),
    ...personsHere(table).map(({ name, card }) => ({ other: name, ...(card && { card }) })),
    { other: '' },
  ],
  label: ({ other, card }, table) =>
    other
      ? `Meet ${personInWords(table, other)}`
      : card === undefined
        ? 'Meet someone or something else'
        : 'Turn up the face-down person',
  draw: (table, { card }, luck) => (card === '' ? { card: luck.pick(unseenPersons(table)) ?? 'JC' } : {}),
  improvise: (table, chosen, luck) =>
    chosen.other
      ? {}
      : {
          form: luck.pick(['human', 'animal', 'animal', 'place', 'spirit']),
          'played-by': luck.pick(opponents(table)),
        },
  refusal: (table, { other, card, 'played-by': playedBy }) => {
    const member = castMember(table, other, card);
    if (member) return castRefusal(table, member, playedBy);
    const { main } = encounterOf(table);
    const playsBoth = playedBy !== undefined && isSamePlayer(table, playedBy, main) && playerCount(table) > 1;
    const why = `${main} is the main character here, so that falls to any other player.`;
    return (card ? cardRefusal(table, card) : undefined) ?? (playsBoth ? refuse(why, ['played-by']) : undefined);
  },
  apply: (table, { other, card, form, pronouns, 'played-by': playedBy }) => {
    const encounter = encounterOf(table);
    const member = castMember(table, other, card);
    if (member) {
      const { card } = characterOf(table, member);
      encounter.other = { name: member, card, form: 'human', playedBy: playerOf(table, member), isCast: true };
      return;
    }
    const known = knownPerson(table, other, card);
    const name = nameOfOther(table, { other, card });
    const shape = form === undefined ? known?.form : fold(form);
    const own = pronouns ?? known?.pronouns;
    const spoken = own ? { pronouns: own } : {};
    encounter.other = { name, card: card ?? known?.card, form: shape, ...spoken, playedBy, isCast: false };
    if (known) Object.assign(known, spoken);
    const spot = spotOf(table, encounter.place);
    if (card && !known && spot) {
      spot.faceDown = false;
      table.persons.push({ name, card, form: shape, ...spoken, at: encounter.place });
    }
  },
  narrate: ({ other, card, 'played-by': playedBy }, table) => {
    const who = asObject(personInWords(table, other));
    const drew = card ? `${personCardName(table, card)}, ${cardInWords(card)}` : '';
    const met = `${encounterOf(table).main} ${isQuestion(other) ? 'faces the question' : 'meets'} ${who && drew ? `${who} (${drew})` : who || drew || 'someone'}`;
    return capitalised(sentence(playedBy ? `${met}, played by ${playedBy}` : met));
  },
  tell: (chosen, table) => {
    const [{ main }, name] = [encounterOf(table), nameOfOther(table, chosen)];
    if (isQuestion(name)) return `${main} faces the question ${asObject(name)}`;
    const isUnnamed = !chosen.other.trim() && goesByCard({ name, card: chosen.card });
    const shape = chosen.form && !usualForms.includes(chosen.form.toLowerCase()) ? ` (${chosen.form})` : '';
    const whom = (isUnnamed ? 'someone' : asObject(personInWords(table, name))) + shape;
    return table.cast.includes(name)
      ? wordings(`${main} is with ${whom}`, `${main} turns to ${whom}`)
      : wordings(
          `${main} meets ${whom}`,
          `${main} encounters ${whom}`,
          `${main} meets ${whom}`,
          `${main} faces ${whom}`,
        );
  },
});
