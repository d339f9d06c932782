import { play } from '../../play';

const korrin = {
  ...{ player: 'Ada', might: 12, agility: 8, stamina: 9, wits: 13, empathy: 11, spirit: 10, hp: 10 },
  abilities: ['Shield wall'],
  gear: { Sword: '', Torches: 'ud20' },
};

export function sheets(changes = {}) {
  const characters = { Korrin: { ...korrin, ...changes }, Pell: { ...korrin, player: 'Ravi', gear: {} } };
  return { fifth: 1, seed: 'wilds', rules: 'drifter', characters };
}

/** Korrin and Pell in their first scene, with these changes to Korrin's sheet. */
export function inTheWilds(changes = {}) {
  return play(sheets(changes), ['{game: One, fateweaver: Wen, cast: [Korrin, Pell]}', 'scene: A pit']);
}

export const wilds = inTheWilds();
export const wolves = play(wilds, ['{meet: Wolves, hp: 20, number: 5, morale-score: 15}']);
export const check = (rolled, more) => ({ check: 'Korrin', stat: 'might', rolled, ...more });
export const outcome = ({ table }) => table.throws.at(-1).outcome;
