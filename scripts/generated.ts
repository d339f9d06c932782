import { readdirSync, readFileSync } from 'node:fs';
import { bundleSchema } from '../src/engine/fifth-world/homebrew/schema';
import { sagaSchema } from '../src/engine/kernel/json-schema';
import { rulebookOf } from '../src/engine/kernel/rulebook';
import { isMapping, type Mapping } from '../src/engine/kernel/normalize';
import { builtIn } from '../src/engine/library';
import { bundleGrammar } from '../src/language/bundles/grammar';
import { grammarOf } from '../src/language/grammar';
import { fixedSnippets } from '../src/language/completion/fixed-snippets';
import { fileFormatOf } from './file-format';
import { bundleKeysPage } from './bundle-keys';

function readJson(path: string): Mapping {
  return JSON.parse(readFileSync(path, 'utf8')) as Mapping;
}

function json(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

function merged(one: unknown, other: unknown): unknown {
  if (Array.isArray(one) && Array.isArray(other)) return [...one, ...other];
  if (!isMapping(one) || !isMapping(other)) return other ?? one;
  return Object.fromEntries(Object.keys({ ...one, ...other }).map((key) => [key, merged(one[key], other[key])]));
}

/** One palette command for each verb, shown while the active saga's game has that verb. */
function moveCommands(): Mapping {
  const verbs = new Map<string, { title: string; games: string[] }>();
  for (const rules of builtIn.ruleSets) {
    for (const { verb, rule } of rulebookOf(rules).moves.values()) {
      const { title = rule.title, games = [] } = verbs.get(verb) ?? {};
      verbs.set(verb, { title, games: [...games, rules.id] });
    }
  }
  const all = [...verbs].map(([verb, { title, games }]) => ({ command: `fifth.move.${verb}`, title, games }));
  const when = (games: string[]): string => games.map((id) => `fifth.rules == '${id}'`).join(' || ');
  return {
    commands: all.map(({ command, title }) => ({ command, title, category: 'Fifth' })),
    menus: { commandPalette: all.map(({ command, games }) => ({ command, when: when(games) })) },
  };
}

/** What the extension contributes: each feature's file in manifest/, and the moves. */
function contributes(): unknown {
  const parts = readdirSync('manifest').sort();
  return [...parts.map((name) => readJson(`manifest/${name}`)), moveCommands()].reduce<unknown>(merged, {});
}

/** The files that derive from the source, by path. `npm run generate` writes them, and a test checks for drift. */
export function generated(): Record<string, string> {
  return {
    'package.json': json({ ...readJson('package.json'), contributes: contributes() }),
    ...Object.fromEntries(
      builtIn.ruleSets.map((rules) => [`docs/reference/format/${rules.id}.md`, fileFormatOf(rules)]),
    ),
    'snippets/fifth.json': json(fixedSnippets(builtIn.ruleSets)),
    'syntaxes/fifth.tmLanguage.json': json(grammarOf(builtIn.ruleSets)),
    'syntaxes/fifth-bundle.tmLanguage.json': json(bundleGrammar()),
    'docs/reference/bundle-keys.md': bundleKeysPage(),
    'schemas/bundle.schema.json': json(bundleSchema()),
    'schemas/saga.schema.json': json(sagaSchema(builtIn.ruleSets)),
  };
}
