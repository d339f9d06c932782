import type { Command } from 'commander';
import { houseStyle, renderFlow, renderPairs } from '../../document/render';
import { summaryOf } from '../../engine/kernel/saga';
import { isMapping, type Mapping } from '../../engine/kernel/normalize';
import { print, printJson } from '../output';
import { printProblems, readPlayable } from '../sagas';

/** One line for each character, place and the like. */
function linesOf(state: Mapping): string[] {
  return Object.entries(state).flatMap(([key, value]) => {
    if (typeof value !== 'object' || value === null) return renderPairs({ [key]: value }, houseStyle);
    const rows = Object.entries(value).filter(([, row]) => row !== undefined);
    if (!rows.some(([, row]) => isMapping(row))) return rows.length ? `${key}: ${renderFlow(value)}` : [];
    return [`${key}:`, ...rows.map(([name, row]) => `  ${Array.isArray(value) ? '-' : `${name}:`} ${renderFlow(row)}`)];
  });
}

export function stateCommand(program: Command): void {
  program
    .command('state')
    .description('show the table after the last move')
    .argument('<file>', 'a saga')
    .option('--json', 'print the table as JSON')
    .action((path: string, { json }: { json?: boolean }) => {
      const { file } = readPlayable(path);
      const state = summaryOf(file.position);
      if (json) printJson(state);
      else print(linesOf(state));
      printProblems(path, file);
    });
}
