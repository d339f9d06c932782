import { cardInWords, type Card } from '../../kernel/cards';
import { characterSpelt } from '../../kernel/character-names';
import { refuse, type Refusal } from '../../kernel/problem';
import { amend, hasEntered, type FifthTable } from '../core/table';
import { knowledgeOf } from './sheet';

/** The card on the sheet of a character whom nobody plays tonight. */
export function ownCard(table: FifthTable, name: string): Card | undefined {
  return table.characters.get(characterSpelt(table, name) ?? '')?.card;
}

/** Until a game has cast her, the name may mean somebody else, who has another card. */
export function needsOwnCard(table: FifthTable, name: string, card: Card): Refusal {
  const own = ownCard(table, name);
  if (!own || own === card || !hasEntered(table, characterSpelt(table, name) ?? name)) return undefined;
  return refuse(`${name} has a card of her own, the ${cardInWords(own)}, and no other can stand for her.`, ['card']);
}

/** A character who is brought in as a secondary one keeps her card. */
export const keepingHerCard = amend({
  to: 'invite',
  candidates: (table, guests) =>
    guests.map((guest) => ({ ...guest, card: ownCard(table, String(guest.invite)) ?? guest.card })),
  forbids: (table, { invite, card }) => needsOwnCard(table, String(invite), String(card)),
});

/** When her player arrives, she is no longer a secondary character as well. */
export function takeOverGuest(table: FifthTable, { arrive }: Record<string, unknown>): void {
  // Prey is the hunt's to deal with.
  if (![...knowledgeOf(table).guests.values()].includes(String(arrive))) return;
  table.persons = table.persons.filter(({ name, card }) => card !== undefined || name !== arrive);
}
