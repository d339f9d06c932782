import { play } from '../../play';

const ilse = {
  ...{ player: 'Noor', strength: 3, poise: 6, insight: 2 },
  approaches: { cobble: 'd8', study: 'd6' },
  skills: { Glass: 'd6' },
  disciplines: { Lamplighter: [] },
  role: { heritage: ['Bring news'], journey: ['Go barefoot'] },
  possessions: { Lantern: 1, Crate: 3 },
};
const oren = { player: 'Felix', strength: 5, poise: 2, insight: 1, skills: { Knots: 'd4' } };

export function sheets(changes = {}, more = {}) {
  return {
    fifth: 1,
    seed: 'road',
    rules: 'wanderer',
    ...more,
    characters: { Ilse: { ...ilse, ...changes }, Oren: oren },
  };
}

/** Ilse and Oren in their first scene, with these changes to Ilse's sheet. */
export function onTheRoad(changes = {}, more = {}) {
  return play(sheets(changes, more), ['{game: One, world-player: Dana, cast: [Ilse, Oren]}', 'scene: A ford']);
}

export const road = onTheRoad();

/** Ilse's action with study, a d6. */
export const act = (face, more = {}) => ({ act: 'Ilse', approach: 'study', rolled: [face], ...more });
export const react = (face, name = 'Ilse', more = {}) => ({ react: name, approach: 'pass', rolled: [face], ...more });
export const suffer = (severity, setback = 'Hurt') => ({ suffer: 'Ilse', severity, setback });
export const nextTurn = ['pass: Oren', 'world'];
export const outcome = ({ table }) => table.throws.at(-1).outcome;
export const told = ({ events }) => events.flatMap(({ says }) => says ?? []).join(' ');
