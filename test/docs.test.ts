import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { parseYaml } from '../src/document/parse';
import { Source } from '../src/document/source';
import { readBundle } from '../src/engine/fifth-world/homebrew/bundle';
import { bundleShape } from '../src/engine/fifth-world/homebrew/format';
import { asMapping, findVerb } from '../src/engine/kernel/read-move';
import { rulebookOf } from '../src/engine/kernel/rulebook';
import { readAs } from '../src/engine/kernel/validate';
import { builtIn } from '../src/engine/library';
import { flawsOf, sagaOf } from './document/bundles/loading';
import { anchorsIn, linksIn } from './links';

const root = join(__dirname, '..');
const pagesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? join(folder, name) : [],
  );
const bundles = Object.fromEntries(
  readdirSync(join(root, 'examples'))
    .filter((name) => name.endsWith('.fifth-bundle.yaml'))
    .map((name) => [name, readFileSync(join(root, 'examples', name), 'utf8')]),
);

function blocksOf(page) {
  const fences = new MarkdownIt()
    .parse(readFileSync(join(root, page), 'utf8'), {})
    .filter(({ type }) => type === 'fence');
  return fences.flatMap(({ info, content, map }) => {
    const [language, marker] = info.trim().split(/\s+/);
    return /^ya?ml$/i.test(language) ? { text: content, marker, line: map[0] + 1 } : [];
  });
}

const messages = (problems) => problems.map(({ message }) => message);

/** A homebrew move has no schema without its bundle. */
function moveFaults(book, moves = []) {
  return [moves].flat().flatMap((raw) => {
    const move = asMapping(raw) ?? {};
    if (Object.keys(move)[0]?.includes('/')) return [];
    const entry = findVerb(book, move, []);
    return messages('verb' in entry ? readAs(entry.schema, move).problems : [entry]);
  });
}

const gameFaults = (book, { play, ...header }) => [
  ...messages(readAs(book.header, header).problems),
  ...moveFaults(book, play),
];

function sheetFaults(book, { creation, games = [], ...sheets }) {
  const inGames = games.flatMap((game) => gameFaults(book, game));
  return [...messages(readAs(book.sheets, sheets).problems), ...moveFaults(book, creation), ...inGames];
}

/** What is wrong with a block. A fragment is right if it fits any part of a saga in any game, or of a bundle. */
function faultsOf({ text, marker }, files) {
  const { syntaxErrors } = parseYaml(text);
  if (syntaxErrors.length || marker === 'other') return messages(syntaxErrors);
  const { value } = Source.whole(text).chunks[0].parsed;
  if (value?.fifth) return messages(sagaOf(text, files).findings);
  if (value?.id && value.name) return messages(flawsOf(text, files));
  const isOfBundle = Object.keys(value).every((key) => key in bundleShape.properties);
  const readings = builtIn.ruleSets.flatMap((rules) => {
    const book = rulebookOf(rules);
    if (!Array.isArray(value)) return [sheetFaults(book, value), gameFaults(book, value)];
    return [
      moveFaults(book, value),
      ...(value.every((game) => game.play) ? [sheetFaults(book, { games: value })] : []),
    ];
  });
  if (isOfBundle) readings.push(messages(readBundle({ id: 'ours', name: 'Ours', ...value }).problems));
  return readings.sort((one, other) => one.length - other.length)[0];
}

describe('the YAML in the docs', () => {
  const tutorial = blocksOf('docs/playing/homebrew.md');
  const bees = tutorial
    .slice(0, -1)
    .map(({ text }) => text)
    .join('');
  const files = { ...bundles, 'bees.fifth-bundle.yaml': bees };

  for (const page of ['README.md', ...pagesIn('docs')].filter((name) => blocksOf(name).length)) {
    it(`is right in ${page}`, () => {
      for (const block of blocksOf(page)) {
        const [syntaxErrors, place] = [faultsOf(block, files), `${page}:${block.line}`];
        if (block.marker === 'wrong')
          assert.ok(syntaxErrors.length, `${place} is marked wrong, but nothing is wrong with it.`);
        else assert.deepEqual(syntaxErrors, [], `${place}: ${syntaxErrors.join(' ')}`);
      }
    });
  }

  it('adds up, in the tutorial, to a bundle that passes its scenarios and is played', () => {
    assert.deepEqual(flawsOf(bees), []);
    const { findings, position } = sagaOf(tutorial.at(-1).text, files);
    assert.deepEqual([findings, position.table.unlocked.includes('endeavors')], [[], true]);
  });

  it('has scenarios that pass in the reference', () => {
    const { text } = blocksOf('docs/reference/bundle-format.md').find((block) => block.text.startsWith('scenarios:'));
    assert.deepEqual(flawsOf(`id: ours\nname: Ours\n${text}`), []);
  });

  it('would be caught if it were wrong', () => {
    const wrong = [
      '- clsoe',
      '- gather: Reed\n  take: many',
      'famly: {}',
      'games:\n  - play: [{need: cups}]',
      'tracks: {a: {mx: 1}}',
      'fifth: 1\ngames: [{}]',
      'id: a\nname: A\nlocked: true',
      'a: [',
    ];
    for (const text of wrong) assert.ok(faultsOf({ text }, files).length, text);
  });
});

describe('the links in the docs', () => {
  it('each lead to a file, and to a heading in it', () => {
    const read = (path) => readFileSync(join(root, path), 'utf8');
    const broken = ['README.md', 'CHANGELOG.md', 'CREDITS.md', ...pagesIn('docs')].flatMap((page) =>
      linksIn(read(page)).flatMap((link) => {
        const [path, anchor] = link.split('#');
        const target = path ? join(page, '..', path) : page;
        const works =
          /^https:/.test(link) ||
          (existsSync(join(root, target)) && (!anchor || anchorsIn(read(target)).includes(anchor)));
        return works ? [] : `${page}: ${link}`;
      }),
    );
    assert.deepEqual(broken, []);
  });
});
