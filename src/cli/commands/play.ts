import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { valueOf } from '../../document/nodes';
import { parseYaml } from '../../document/parse';
import { houseStyle, renderItem } from '../../document/render';
import type { SagaFile } from '../../document/saga-file';
import { offers } from '../../engine/kernel/offers';
import { Room } from '../../room/room';
import { failOn, unmergedReports } from '../conflicts';
import { exitCodes, Failure } from '../exit';
import { FileStore } from '../file-store';
import { print, printable, printError } from '../output';
import { replayed, requirePlayable } from '../sagas';
import { withoutPrivate } from '../../engine/kernel/private-fields';

/** Whether a comment is the label that `fifth moves` prints after a move. */
function isLabel(file: SagaFile, comment: string): boolean {
  return !file.unplayable && offers(file.position).some(({ label }) => comment.trim() === printable(`# ${label}`));
}

function readTypedMove(file: SagaFile, typed: string): { move: unknown } | { refused: string } {
  const { root, syntaxErrors, textWarnings = [] } = parseYaml(typed);
  if (!root) return { refused: `The move cannot be read. ${syntaxErrors[0]?.message ?? 'It is empty.'}` };
  // A comment would not be written, and the words after "#" were surely meant to be.
  const rest = typed.slice(root.end);
  if (rest.includes('#') && !isLabel(file, rest))
    return { refused: 'A "#" starts a comment in YAML. Put the text that holds it in quotes.' };
  if (textWarnings[0]) return { refused: textWarnings[0].message };
  const value = valueOf(root);
  return { move: Array.isArray(value) && value.length === 1 ? value[0] : value };
}

async function play(path: string, typed: string, _: unknown, command: Command): Promise<void> {
  const option = [path, typed].find((word) => /^--?[a-z]\S*$/i.test(word));
  if (option && !existsSync(option)) command.error(`error: unknown option '${option}'`);
  failOn(unmergedReports(path));
  const onWait = (): void =>
    printError(`fifth: waiting a few seconds for another window or command that is writing beside ${path}.`);
  const store = new FileStore(path, { onWait });
  const read = readTypedMove(replayed(await store.read()), typed);
  const outcome = 'refused' in read ? read : await new Room(store).play(read.move);
  if ('refused' in outcome) {
    const file = requirePlayable(path, await store.read());
    const { line } = file.source.positionAt(file.source.length);
    throw new Failure(printable(`${path}:${line + 1}:1: error: ${outcome.refused}`), exitCodes.refused);
  }
  const { book, table } = outcome.file.position;
  print([
    ...renderItem(withoutPrivate(outcome.accepted.entry, outcome.accepted.move), houseStyle),
    book.rules.whereabouts(table).next,
  ]);
}

export function playCommand(program: Command): void {
  program
    .command('play')
    .description('append one move, drawing whatever it leaves open')
    .argument('<file>', 'a saga')
    .argument('<move>', "the move as YAML, such as 'pay: Narluga' or '{begin: Reed, at: home}'")
    // A move as the saga holds it starts with a dash, as an option does.
    .allowUnknownOption()
    .action(play);
}
