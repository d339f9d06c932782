import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../../scripts/folders';
import { readSaga } from '../../src/cli/sagas';
import { folderWith } from '../cli/fifth';

export const exampleText = (name) => readFileSync(join(repository, 'examples', name), 'utf8');

export function sagaOf(text, files = {}) {
  return readSaga(join(folderWith({ 'a.fifth.yaml': text, ...files }).folder, 'a.fifth.yaml')).file;
}

export const example = (name) => sagaOf(exampleText(`${name}.fifth.yaml`));

export function withHomebrew() {
  const names = ['seasons', 'flood', 'open-door'].map((id) => `${id}.fifth-bundle.yaml`);
  const text = exampleText('whale-road.fifth.yaml').replace(/^seed:.*/m, `$&\nuses: [${names.join(', ')}]`);
  return sagaOf(text, Object.fromEntries(names.map((name) => [name, exampleText(name)])));
}

/** Every place has a name, and the names are long and in several scripts. */
export function longWinded() {
  const words = [
    'W'.repeat(150),
    'حيث يضع النهر أحماله '.repeat(6),
    '川が荷を下ろす場所'.repeat(9),
    'Where it ends '.repeat(14),
  ];
  const cards = [...'CHDS'].flatMap((suit) => [2, 3, 4, 5, 6, 7, 8, 9, 10].map((rank) => rank + suit));
  const places = cards.map((card, index) => [
    card,
    { name: `${words[index % 4]}${index}`, ancestor: words[(index + 1) % 4].trim() },
  ]);
  const characters = words.map((word) => [word.trim(), { card: 'QS', look: word.repeat(8), player: word.trim() }]);
  const family = { name: words[1], places: Object.fromEntries(places) };
  return sagaOf(JSON.stringify({ fifth: 1, title: words[0], family, characters: Object.fromEntries(characters) }));
}
