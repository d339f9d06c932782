import type { Command } from 'commander';
import { valueOf } from '../../document/nodes';
import { parseYaml } from '../../document/parse';
import { houseStyle, renderItem } from '../../document/render';
import { Room } from '../../room/room';
import { failOn, unmergedReports } from '../conflicts';
import { exitCodes, Failure } from '../exit';
import { FileStore } from '../file-store';
import { print, printable } from '../output';
import { readPlayable } from '../sagas';

function readTypedMove(typed: string): { move: unknown } | { refused: string } {
  const { root, syntaxErrors, textWarnings = [] } = parseYaml(typed);
  if (!root) return { refused: `The move cannot be read. ${syntaxErrors[0]?.message ?? 'It is empty.'}` };
  // A comment would not be written, and the words after "#" were surely meant to be.
  if (typed.slice(root.end).includes('#'))
    return { refused: 'A "#" starts a comment in YAML. Put the text that holds it in quotes.' };
  if (textWarnings[0]) return { refused: textWarnings[0].message };
  const value = valueOf(root);
  return { move: Array.isArray(value) && value.length === 1 ? value[0] : value };
}

async function play(path: string, typed: string): Promise<void> {
  failOn(unmergedReports(path));
  const read = readTypedMove(typed);
  const outcome = 'refused' in read ? read : await new Room(new FileStore(path)).play(read.move);
  if ('refused' in outcome) {
    const { file } = readPlayable(path);
    const { line } = file.source.positionAt(file.source.length);
    throw new Failure(printable(`${path}:${line + 1}:1: error: ${outcome.refused}`), exitCodes.refused);
  }
  const { book, table } = outcome.file.position;
  print([...renderItem(outcome.accepted.move, houseStyle), book.rules.whereabouts(table).next]);
}

export function playCommand(program: Command): void {
  program
    .command('play')
    .description('append one move, drawing whatever it leaves open')
    .argument('<file>', 'a saga')
    .argument('<move>', "the move as YAML, such as 'pay: Narluga' or '{begin: Reed, at: home}'")
    .action(play);
}
