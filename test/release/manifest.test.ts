import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { compileFunction } from 'node:vm';
import { transformSync } from 'esbuild';
import { unzipSync } from 'fflate';
import MarkdownIt from 'markdown-it';
import { createOnigScanner, createOnigString, loadWASM } from 'vscode-oniguruma';
import { INITIAL, parseRawGrammar, Registry } from 'vscode-textmate';
import { contributes } from '../../package.json';
import { repository } from '../../scripts/folders';
import { builtIn } from '../../src/engine/library';
import { logPlugin } from '../../src/logs/preview';
import { example, sagaOf } from '../document/bundles/loading';
import { linksIn } from '../links';
import { refresh } from '../logs/logging';
import { whaleRoad } from '../play';
import { packedVsix } from '../runner/vsix';

const examples = (ending) => readdirSync(join(repository, 'examples')).filter((name) => name.endsWith(ending));

describe('the files that the manifest names, as they are in the .vsix', () => {
  let files, manifest;
  const bytes = (path) => Buffer.from(files[posix.join('extension', path)] ?? assert.fail(`${path} is not packaged.`));
  const text = (path) => bytes(path).toString();

  before(async () => {
    files = unzipSync(readFileSync(await packedVsix()));
    manifest = JSON.parse(text('package.json'));
  });

  it('are all there, and no file is empty', () => {
    const { main, browser, icon } = manifest;
    const named = JSON.stringify(manifest.contributes).match(/(?<=")(\.\/[\w./-]+|[\w-]+\/[\w./-]+\.\w+)(?=")/g);
    assert.ok(named.length >= 11);
    for (const path of [main, browser, icon, ...named]) bytes(path);
    for (const [path, content] of Object.entries(files)) assert.ok(content.length, `${path} is empty.`);
  });

  it('come with every example bundle', () => {
    for (const name of examples('.fifth-bundle.yaml')) assert.equal(text(`examples/${name}`), example(name));
  });

  it('the marketplace page has only links that work anywhere, and nothing for developers', () => {
    const page = text('readme.md');
    assert.match(page, /Fifth: New Saga[^]*Fifth: Open the Manual[^]*Jason Godesky/);
    assert.doesNotMatch(page, /npm /);
    for (const link of linksIn(page)) assert.match(link, /^https:/);
  });

  it('the manual leads from its contents to every page, and each link and picture is packaged', () => {
    const reached = new Set(['dist/manual/docs/README.md']);
    for (const page of reached) {
      const links = page.endsWith('.md') ? linksIn(text(page)) : (bytes(page), []);
      for (const link of links.filter((each) => !/^(\w+:|#)/.test(each)))
        reached.add(posix.join(page, '..', link.split('#')[0]));
    }
    const packaged = Object.keys(files).flatMap((path) => /^extension\/(dist\/manual\/docs.*)/.exec(path)?.[1] ?? []);
    assert.ok(packaged.length > 20);
    assert.deepEqual(
      packaged.filter((path) => !reached.has(path)),
      [],
    );
  });

  describe('the grammars', () => {
    let registry;
    before(async () => {
      await loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
      registry = new Registry({
        onigLib: Promise.resolve({ createOnigScanner, createOnigString }),
        loadGrammar: async (scope) => {
          const { path } = contributes.grammars.find(({ scopeName }) => scopeName === scope);
          const grammar = parseRawGrammar(text(path), path);
          assert.equal(grammar.scopeName, scope);
          return grammar;
        },
      });
    });

    /** Each token's text, with its innermost scope. */
    async function tokensOf(scope, source) {
      const grammar = await registry.loadGrammar(scope);
      let stack = INITIAL;
      return source.split('\n').flatMap((line) => {
        const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
        stack = ruleStack;
        return tokens.map(({ startIndex, endIndex, scopes }) => [line.slice(startIndex, endIndex), scopes.at(-1)]);
      });
    }

    const samples = {
      'source.fifth': [
        '# Ours\ngames:\n  - play:\n      - draw: 7D\n      - say: |\n          close: the door',
        { '# Ours': 'comment', games: 'entity.name.tag', draw: 'keyword', '7D': 'token', 'close: the door': 'string' },
      ],
      'source.fifth-bundle': [
        "# Ours\nmoves:\n  rob:\n    conditions:\n      - if: stings < 2 and calm\n    log: '{who} robs it'",
        {
          '# Ours': 'comment',
          rob: 'entity.name.tag',
          stings: 'variable',
          2: 'constant',
          and: 'keyword',
          who: 'variable',
        },
      ],
      'markdown.fifth.annotations': [
        'Then @Reed kept @[custom: Tide Court].',
        { Reed: 'entity.name.tag', custom: 'storage.type', 'Tide Court': 'entity.name.tag' },
      ],
    };

    for (const { scopeName, language } of contributes.grammars) {
      it(`${scopeName} colours what it is for`, async () => {
        const [source, expected] = samples[scopeName];
        const tokens = await tokensOf(scopeName, source);
        for (const [word, kind] of Object.entries(expected)) {
          const scope = tokens.find(([token]) => token.trim() === word)?.[1];
          assert.ok(scope?.startsWith(kind), `${word} is ${scope}`);
        }
        for (const name of examples(`.${language}.yaml`)) {
          const all = await tokensOf(scopeName, example(name));
          assert.deepEqual(
            all.filter(([token, scope]) => /\w/.test(token) && scope === scopeName),
            [],
            name,
          );
        }
      });
    }
  });

  it('the snippets, once filled in, make sagas without errors', () => {
    const snippets = JSON.parse(text(contributes.snippets[0].path));
    const answers = {
      ...{
        rounds: 1,
        cast: 'Ash',
        age: 3,
        labor: 3,
        party: 'Birch',
        custom: 'Name',
        by: 'Ash',
        encounter: 'Ash',
        scene: 'At the gate',
      },
      ...{ days: 3, cards: 2, traveled: 0, 'days-out': 0, strength: 3, poise: 3, insight: 3, era: 1, hp: 10 },
      ...{ might: 10, agility: 10, stamina: 10, wits: 10, empathy: 10, spirit: 10, pronouns: 'she/her' },
    };
    const used = new Set();
    for (const { id, title } of builtIn.ruleSets) {
      const filled = (what, margin) => {
        const label = `New ${what} (${title})`;
        used.add(label);
        const lines = snippets[label].body.filter((line) => !line.endsWith('$0'));
        const fill = (line) =>
          line
            .replace(/\$CURRENT_(\w+)/g, (_, part) => (part === 'YEAR' ? '2026' : '01'))
            .replace(/\$\{\d+(?::(\w+)|\|([^,|]+).*\|)\}/g, '$1$2')
            .replace(/\$\d+|\$\{\d+:\}/, answers[/[\w-]+(?=:)/.exec(line)?.[0]] ?? 'Words');
        return lines.map((line) => `${' '.repeat(margin)}${fill(line)}\n`).join('');
      };
      const isOurs = id === 'fifth-world';
      const sheets = {
        customs: 'custom',
        endeavors: 'endeavor',
        hunts: 'prey',
        mysteries: 'mystery',
        journeys: 'destination',
      };
      const entries = () => Object.entries(sheets).map(([key, what]) => `  ${key}:\n${filled(what, 4)}`);
      const saga = [
        `fifth: 1\nseed: a\nrules: ${id}\n`,
        ...(isOurs ? ['family:\n  bundles: [endeavors, hunt, mystery, journey]\n', ...entries()] : []),
        `characters:\n${filled('character', 2).replace('Name', 'Ash').replace('card: JC', 'card: QH')}`,
        isOurs ? '  Birch: { card: KS }\n' : '',
        `games:\n${filled('game', 2)}`,
        isOurs ? '      - draw: 7D\n      - need: diamonds\n      - { begin: Ash, at: home }\n' : '',
        filled(isOurs ? 'encounter' : 'scene', 6),
      ].join('');
      assert.deepEqual(
        sagaOf(saga).findings.map(({ message, from }) => `${saga.split('\n')[from.line]}: ${message}`),
        [],
      );
    }
    assert.deepEqual([...used].sort(), Object.keys(snippets).sort());
  });

  it('the language configuration knows comments, words and when to indent', () => {
    for (const { configuration } of contributes.languages) {
      const { comments, wordPattern, onEnterRules } = JSON.parse(text(configuration));
      assert.equal(comments.lineComment, '#');
      const words = new RegExp(wordPattern.pattern, `g${wordPattern.flags}`);
      assert.deepEqual('- bees/take-down: Éowyn'.match(words), ['bees/take-down', 'Éowyn']);
      const onEnter = (line) => onEnterRules.find(({ beforeText }) => new RegExp(beforeText).test(line))?.action;
      assert.deepEqual(['    play:', 'tracks:', 'title: Ours'].map(onEnter), [
        { indent: 'indent', appendText: '- ' },
        { indent: 'indent' },
        undefined,
      ]);
    }
  });

  it("the preview's styles parse, and reach what a log shows", () => {
    const html = new MarkdownIt({ html: true }).use(logPlugin).render(`${refresh(whaleRoad)}\n@Reed waits.\n`);
    const shown = new Set(html.match(/(?<=class="[^"]*)fifth-[\w-]+/g));
    for (const path of contributes['markdown.previewStyles']) {
      const { code, warnings } = transformSync(text(path), { loader: 'css' });
      const unused = code.match(/(?<=\.)fifth-[\w-]+/g).filter((name) => !shown.has(name));
      assert.deepEqual([warnings, unused], [[], []]);
    }
  });

  it('the pages of the walkthrough have a heading and a text, and its buttons have commands', () => {
    const commands = contributes.commands.map(({ command }) => command);
    for (const { media, description } of contributes.walkthroughs.flatMap(({ steps }) => steps)) {
      assert.match(new MarkdownIt().render(text(media.markdown)), /^<h1>.+<\/h1>\n[^]*<p>/);
      for (const [, command] of description.matchAll(/\(command:([\w.]+)/g)) assert.ok(commands.includes(command));
    }
  });

  it('the icon is a square PNG of at least 128 pixels', () => {
    const png = bytes(manifest.icon);
    assert.equal(png.toString('latin1', 1, 4), 'PNG');
    assert.ok(png.readUInt32BE(16) >= 128 && png.readUInt32BE(16) === png.readUInt32BE(20));
  });

  it('the entry points load, the one for the web without Node', () => {
    const vscode = new Proxy(class {}, { get: (target, key) => Reflect.get(target, key) ?? vscode });
    const editor = new Proxy({}, { get: (_, key) => (key === '__esModule' ? true : vscode) });
    const load = (path, fromNode) => {
      const module = { exports: {} };
      const find = (id) =>
        id === 'vscode'
          ? Object.create(editor)
          : id.startsWith('.')
            ? load(posix.join(path, '..', id), fromNode)
            : fromNode(id);
      compileFunction(text(path), ['module', 'exports', 'require'])(module, module.exports, find);
      return module.exports;
    };
    assert.equal(typeof load(manifest.main, createRequire(__filename)).activate, 'function');
    assert.equal(typeof load(manifest.browser, (id) => assert.fail(`The web has no ${id}.`)).activate, 'function');
  });
});
