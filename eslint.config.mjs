import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** What each folder of src may import, besides itself. Imports point one way. */
const layers = {
  engine: [],
  document: ['engine'],
  language: ['engine', 'document', 'logs'],
  logs: ['engine', 'document'],
  views: ['engine', 'document', 'logs'],
  room: ['engine', 'document', 'language', 'logs', 'views'],
  webviews: [],
  extension: ['engine', 'document', 'language', 'logs', 'views', 'room'],
  cli: ['engine', 'document', 'language', 'logs', 'views', 'room'],
};

function boundaries([layer, allowed]) {
  const others = Object.keys(layers).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = others.map((other) => ({
    regex: `^(\\.\\./)+${other}(/|$)`,
    message: `src/${layer} may not import src/${other}.`,
    allowTypeImports: layer === 'webviews' && ['views', 'room'].includes(other),
  }));
  if (layer !== 'extension') patterns.push({ regex: '^vscode$', message: 'Only src/extension imports vscode.' });
  if (layer !== 'cli') patterns.push({ regex: '^node:', message: 'Only src/cli imports Node.' });
  if (layer === 'engine') patterns.push({ regex: '^yaml$', message: 'The engine knows no YAML.' });
  return { files: [`src/${layer}/**`], rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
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
    files: ['src/**', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  Object.entries(layers).map(boundaries),
);
