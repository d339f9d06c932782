// Game data from The Fifth World (pp. 13, 31), CC BY-SA 4.0. See CREDITS.md.
import type { Card } from '../../kernel/cards';

export interface PersonCard {
  archetype: string;
  meaning: string;
  concepts: string;
}

function person(card: Card, archetype: string, meaning: string, concepts: string): [Card, PersonCard] {
  return [card, { archetype: `the ${archetype}`, meaning: `${meaning} Life`, concepts }];
}

/** In the order that settles who goes first. */
// prettier-ignore
export const personCards: ReadonlyMap<Card, PersonCard> = new Map([
  person('JC', 'Seeker', 'Pursuit of Spiritual', 'disciple, apprentice magician, ascetic, pilgrim, monk'),
  person('JH', 'Adventurer', 'Pursuit of Emotional', 'champion, daredevil, romantic, explorer, rebel'),
  person('JD', 'Apprentice', 'Pursuit of Physical', 'student, tenderfoot, prodigy, innovator, craftsman'),
  person('JS', 'Scientist', 'Pursuit of Mental', 'researcher, investigator, tinkerer, empiricist, inventor'),
  person('black joker', 'Fool', 'Subversion of Traditional', 'trickster, wise fool, village idiot, comic relief, clown'),
  person('red joker', 'Magician', 'Transgression of Traditional', 'wizard, sorcerer, shapeshifter, warlock, mystic'),
  person('KC', 'Priest', 'Mastery of Spiritual', 'ecstatic prophet, ritualist, hierophant, psychopomp, thaumaturge'),
  person('KH', 'Ambassador', 'Mastery of Emotional', 'diplomat, big man, mediator, trader, herald'),
  person('KD', 'Guardian', 'Mastery of Physical', 'berserker, experienced scout, protector, warchief, pillar of the community'),
  person('KS', 'Teacher', 'Mastery of Mental', 'philosopher, mentor, scholar, logician, recluse'),
  person('QC', 'Healer', 'Mastery of Spiritual', 'doctor, seeress, witch, herbalist, wise woman'),
  person('QH', 'Grandmother', 'Mastery of Emotional', 'matriarch, counselor, clan elder, matchmaker, midwife'),
  person('QD', 'Huntress', 'Mastery of Physical', 'amazon, hunter, provider, beast master, wild woman'),
  person('QS', 'Storyteller', 'Mastery of Mental', 'bard, lorekeeper, artist, griot, musician'),
]);

export const personsDeck: readonly Card[] = [...personCards.keys()];

/** "the Storyteller". */
export function archetypeOf(card: Card): string {
  return personCards.get(card)?.archetype ?? card;
}
