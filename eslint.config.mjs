import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The folders of src. Each may import those before it, but nothing imports the table or a host. */
const layers = [
  'engine',
  'document',
  'lore',
  'logs',
  'language',
  'views',
  'book',
  'room',
  'webviews',
  'server',
  'extension',
  'cli',
];
const hosts = ['extension', 'cli'];

/** What each folder of src/engine may import, besides itself. */
const engineParts = {
  kernel: [],
  'fifth-world': ['kernel'],
  party: ['kernel'],
  wanderer: ['kernel', 'party'],
  drifter: ['kernel', 'party'],
};
const games = Object.keys(engineParts).filter((part) => part !== 'kernel');

const forbid = (regex, message, allowTypeImports = false) => ({ regex, message, allowTypeImports });
const folder = (names) => `^(\\.\\./)+(${names.join('|')})(/|$)`;

function patternsOf(layer, hasNode = layer === 'cli' || layer === 'server') {
  const later = layers.filter(
    (other, index) =>
      other !== layer && (index > layers.indexOf(layer) || other === 'webviews' || hosts.includes(other)),
  );
  // The Fifth World keeps its tables in a `book` folder of its own.
  const ownBook =
    layer === 'engine' ? '(?!(eras|examples|meanings|persons|places|questions|travel|wording|index)$)' : '';
  const names = later.map((name) => (name === 'book' && ownBook ? `book(?=/${ownBook})` : name));
  const patterns = [forbid(folder(names), `src/${layer} may not import that folder. See docs/architecture.md.`)];
  if (layer === 'webviews') {
    // lore/links and lore/memory are the table's own.
    patterns.push(
      forbid(
        folder(['engine', 'document', 'lore(?!/(links|memory)$)', 'logs', 'language', 'book']),
        'The table knows only views and the room.',
      ),
    );
    patterns.push(forbid(folder(['views', 'room']), 'The table imports types only.', true));
  }
  if (['document', 'lore', 'room', 'server', ...hosts].includes(layer)) {
    patterns.push(forbid(`/engine/(${games.join('|')})(/|$)`, `src/${layer} knows no game by name.`));
  }
  if (layer !== 'extension') patterns.push(forbid('^vscode$', 'Only src/extension imports vscode.'));
  if (!hasNode) patterns.push(forbid('^node:', 'Only src/cli, src/server and src/extension/desktop.ts import Node.'));
  if (layer === 'server') {
    // The editor loads it beside its own bundle, which would otherwise hold the engine twice.
    patterns.push(forbid(folder(layers.slice(0, layers.indexOf('webviews'))), 'The server imports types only.', true));
  }
  if (layer === 'engine') patterns.push(forbid('^(js-)?yaml$', 'The engine knows no YAML.'));
  return patterns;
}

function restrict(path, patterns) {
  return { files: [`src/${path}/**`], rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

function engineBoundary([part, allowed]) {
  const others = [...Object.keys(engineParts), 'library'].filter((other) => other !== part && !allowed.includes(other));
  const arrow = forbid(folder(others), `engine/${part} may import only: ${[part, ...allowed].join(', ')}.`);
  return restrict(`engine/${part}`, [...patternsOf('engine'), arrow]);
}

export default defineConfig(
  { ignores: ['dist', '.vscode-test', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] } },
  {
    files: ['**/*.mjs', '**/*.cjs'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  layers.map((layer) => restrict(layer, patternsOf(layer))),
  {
    ...restrict('extension', patternsOf('extension', true)),
    files: ['src/extension/desktop.ts'],
  },
  Object.entries(engineParts).map(engineBoundary),
);
