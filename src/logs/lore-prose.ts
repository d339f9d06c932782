import type { SagaFile } from '../document/saga-file';
import type { Passage } from '../lore/passages';
import { logsOf, type Folder } from './folder';
import { proseOf, readLog } from './log-format';

function paragraphsIn(name: string, text: string, game: number): Passage[] {
  let [line, counted] = [1, 0];
  return proseOf(readLog(text)).flatMap(({ start, text: prose }) =>
    // A comment is a note that the group keeps to itself. Blanking it keeps the offsets.
    [
      ...prose
        .replace(/<!--(?:(?!<!--)[^])*?-->/g, (note) => note.replace(/[^\n]/g, ' '))
        .matchAll(/\S.*(?:\r?\n[ \t]*\S.*)*/g),
    ].map(({ 0: paragraph, index }) => {
      line += text.slice(counted, start + index).split('\n').length - 1;
      counted = start + index;
      const words = paragraph
        .replace(/@\[(?:\w+: ?)?([^\]\n]*)\]/g, '$1')
        .replace(/\s+/g, ' ')
        .trim();
      return { game, text: words, about: [], log: { name, line } };
    }),
  );
}

const cache = new Map<string, { text: string; game: number; passages: Passage[] }>();

/** The group's prose in a saga's logs, a passage for each paragraph. That of a game which is gone counts as the creation's. */
export function proseFor(file: SagaFile, folder: Folder): Passage[] {
  return logsOf(file, folder).flatMap(({ name, before: text, game: told }) => {
    if (text === undefined) return [];
    const [game, known] = [told?.at ?? -1, cache.get(name)];
    const passages = known?.text === text && known.game === game ? known.passages : paragraphsIn(name, text, game);
    cache.set(name, { text, game, passages });
    return passages;
  });
}
