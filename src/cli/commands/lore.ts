import type { Command } from 'commander';
import { join } from 'node:path';
import type { Entity } from '../../engine/kernel/entity';
import { counted, nearest, quoted } from '../../engine/kernel/spelling';
import { proseFor } from '../../logs/lore-prose';
import { loreOf, type Lore } from '../../lore/lore';
import { keyOf, loreObserver, pathOf, type Passage } from '../../lore/passages';
import { search } from '../../lore/search';
import { exitCodes, Failure } from '../exit';
import { readLogFolder } from '../logs';
import { print, printable, printJson } from '../output';
import { printProblems, readPlayable } from '../sagas';

interface Options {
  search?: string;
  open?: boolean;
  json?: boolean;
}

/** `game` counts from 1, with 0 for the creation and the sheets. `log` is set if the line is a log's. */
interface Mention {
  game: number;
  line: number;
  text?: string;
  log?: string;
}

function mentionOf({ file: { source } }: Lore, passage: Passage, logs: string): Mention {
  const { game, text, log } = passage;
  const line = log?.line ?? source.positionAt(source.spanOf(pathOf(passage)).start).line + 1;
  return { game: game + 1, line, text: text || undefined, log: log && join(logs, log.name) };
}

function calledOrFail(lore: Lore, name: string): Entity[] {
  const entities = lore.called(name);
  if (entities.length) return entities;
  const near = nearest(
    name,
    lore.entities.map((entity) => entity.name),
  );
  const advice = near ? `Did you mean ${quoted(near)}?` : 'To look for words, use --search.';
  throw new Failure(printable(`fifth: nothing in this saga is called ${quoted(name)}. ${advice}`), exitCodes.refused);
}

function showLore(path: string, name: string | undefined, options: Options): void {
  const { file } = readPlayable(path, loreObserver);
  const folder = readLogFolder(path, file);
  const lore = loreOf(file, proseFor(file, folder));
  const found = options.search === undefined ? undefined : search(lore, options.search);
  const [named, passages] = [new Set(found?.entities.map(keyOf)), new Set(found?.passages)];
  const wanted = (name === undefined ? lore.entities : calledOrFail(lore, name)).filter(
    ({ open }) => open || !options.open,
  );
  const mentions = lore.mentions(wanted);
  const placed = new Map<Passage, Mention>();
  const place = (passage: Passage): Mention =>
    placed.get(passage) ?? (placed.set(passage, mentionOf(lore, passage, folder.path)).get(passage) as Mention);
  const entries = wanted.flatMap((entity) => {
    const isWhole = !found || named.has(keyOf(entity));
    const own = (mentions.get(keyOf(entity)) ?? []).filter((passage) => isWhole || passages.has(passage));
    return isWhole || own.length ? { entity, mentions: own.map(place) } : [];
  });
  // Words that concern nobody are found too.
  const strays = name === undefined && !options.open ? [...passages].filter((passage) => !placed.has(passage)) : [];
  if (strays.length)
    entries.push({ entity: { kind: 'saga', id: '', name: file.position.table.title }, mentions: strays.map(place) });
  printProblems(path, file);

  if (options.json) {
    const list = entries.map(({ entity: { kind, name, open = false }, mentions }) => ({ kind, name, open, mentions }));
    return printJson(list);
  }
  const lineOf = ({ game, line, text, log = path }: Mention): string =>
    `  ${log}:${line}: ${game ? `game ${game}` : 'before the first game'}${text ? `: ${text.replaceAll('\n', ' / ')}` : ''}`;
  const lines = entries.flatMap(({ entity: { kind, name: title, open, facts = [], relations = [] }, mentions }) => {
    const heading = `${title} (${open ? `open ${kind}` : kind})`;
    if (found) return [heading, ...mentions.filter(({ text }) => text).map(lineOf)];
    if (name === undefined)
      return options.open
        ? [heading, ...mentions.slice(0, 1).map((first) => lineOf({ ...first, text: '' }))]
        : `${heading}: ${counted(mentions.length, 'mention')}`;
    return [
      heading,
      ...[...facts, ...relations.map(({ as, name }) => `${as}: ${name}`)].map((fact) => `  ${fact}`),
      ...mentions.map(lineOf),
    ];
  });
  print(
    lines.length ? lines : found ? 'Nothing matches.' : options.open ? 'No thread is open.' : 'Nothing is known yet.',
  );
}

export function loreCommand(program: Command): void {
  program
    .command('lore')
    .description('list everyone and everything in a saga and its logs, or tell what is known of one')
    .argument('<file>', 'a saga')
    .argument('[name]', 'a person, a place, a custom or anything else')
    .option('--search <words>', 'only what holds these words')
    .option('--open', 'only the open threads')
    .option('--json', 'print JSON')
    .action(showLore);
}
