import { readFileSync } from 'node:fs';
import * as exported from '../../src/index';
import { rulebookOf } from '../../src/engine/kernel/rulebook';
import { folderWith } from '../cli/fifth';

/** The keys of a JSON output, two levels down. A list stands for its first item. */
function keysOf(value, prefix, depth = 2) {
  const mapping = Array.isArray(value) ? value[0] : value;
  if (typeof mapping !== 'object' || mapping === null || depth === 0) return [];
  return Object.entries(mapping).flatMap(([key, inner]) => [
    `${prefix}${key}`,
    ...(Array.isArray(inner) ? keysOf(inner, `${prefix}${key}.`, depth - 1) : []),
  ]);
}

function commandLine() {
  const saga = readFileSync('test/samples/whale-road.fifth.yaml', 'utf8');
  const { fifth } = folderWith({
    'a.fifth.yaml': saga,
    'c.fifth.yaml': saga.replace('age: 7', 'age: 6'),
    'b.fifth.yaml': saga.replace('age: 7', 'age: old'),
  });
  const commands = [
    ...fifth('--help')
      .stdout.split('Commands:')[1]
      .matchAll(/^ {2}([\w-]+)/gm),
  ]
    .map(([, name]) => name)
    .filter((name) => name !== 'help');
  const flagsOf = (...words) =>
    [...fifth(...words, '--help').stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) =>
      ['flag', 'fifth', ...words, flag].join(' '),
    );
  const outputs = [
    ['check', 'b.fifth.yaml'],
    ['state', 'a.fifth.yaml'],
    ['moves', 'a.fifth.yaml'],
    ['lore', 'a.fifth.yaml'],
    ['diff', 'a.fifth.yaml', 'c.fifth.yaml'],
    ['playtest', '--sagas', '1', '--games', '1'],
  ];
  return [
    ...flagsOf(),
    ...commands.flatMap((command) => flagsOf(command)),
    ...outputs.flatMap((words) => keysOf(JSON.parse(fifth(...words, '--json').stdout), `json ${words[0]} `)),
  ];
}

/** Everything that others may rely on, a line each. */
export function offered() {
  const { contributes } = JSON.parse(readFileSync('package.json', 'utf8'));
  return [
    ...contributes.commands.map(({ command }) => `command ${command}`),
    ...[contributes.configuration]
      .flat()
      .flatMap(({ properties }) => Object.keys(properties).map((name) => `setting ${name}`)),
    ...contributes.customEditors.map(({ viewType }) => `editor ${viewType}`),
    ...contributes.languages.map(({ id }) => `language ${id}`),
    ...Object.keys(exported).map((name) => `export ${name}`),
    ...commandLine(),
    ...exported.builtIn.ruleSets.flatMap((rules) =>
      [...rulebookOf(rules).moves.values()].flatMap(({ verb, fields }) =>
        Object.keys(fields)
          .filter((key) => key !== 'text' && key !== 'by')
          .map((key) => `move ${rules.id} ${verb}${key === verb ? '' : ` ${key}`}`),
      ),
    ),
  ].sort();
}

// `npm run freeze` keeps this output.
if (require.main === module) console.log(offered().join('\n'));
