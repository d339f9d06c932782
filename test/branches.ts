import assert from 'node:assert/strict';
import { parse } from 'yaml';
import { SagaFile } from '../src/document/saga-file';
import { playStep } from '../src/document/steps';
import { whaleRoad } from './play';

/** The text of a saga after more moves, as the table would write it. */
export function played(text, moves, occasion = {}) {
  return moves.reduce((file, move) => {
    const outcome = playStep(file, parse(move, { schema: 'failsafe' }), occasion);
    assert.equal(outcome.refused, undefined, `${move} was refused: ${outcome.refused}`);
    return outcome.file;
  }, SagaFile.read(text)).source.text;
}

export function edited(text, old, replacement) {
  assert.ok(text.includes(old), `There is no "${old}" to edit`);
  return text.replace(old, () => replacement);
}

/** The Whale Road, up to the line that starts with these words. */
export const upTo = (words) => whaleRoad.slice(0, whaleRoad.indexOf(`      ${words}`)).trimEnd() + '\n';

export const withCharacter = (text, name, card) =>
  edited(
    text,
    '\ngames:',
    `  # ${name} came in the spring.\n  ${name}:\n    player: West\n    card: ${card}\n    age: 2\n    custom: Tide Court\n    stance: aspire\n    value: fairness\n\ngames:`,
  );

export const withCustom = (text, name) =>
  edited(text, '  places:\n', `    ${name}:\n      value: honor\n      text: We keep ${name}. # so far\n  places:\n`);

/** A whole short game for Reed, with any further moves in its endgame. */
export const withGame = (text, title, { date = '2026-04-01', endgame = [] } = {}) =>
  played(
    text,
    [
      `{game: ${title}, rounds: 1, cast: [Reed]}`,
      'draw: 8C',
      `{need: hearts, text: The need of ${title}.}`,
      '{begin: Reed, at: home}',
      `say: Something happens in ${title}.`,
      'adjourn',
      ...endgame,
      'end',
    ],
    { today: date, entropy: title },
  );

/** What is left of a text with conflicts when one side is chosen throughout. */
export const keeping = (side, text) =>
  text.replace(/^<{7}.*\r?\n([^]*?)^={7}\r?\n([^]*?)^>{7}.*\r?\n/gm, (_, ours, theirs) => ({ ours, theirs })[side]);

/** The same after "Accept Both". */
export const keepingBoth = (text) => text.replace(/^(<{7} .*|={7}|>{7} .*)\r?\n/gm, '');

/** A bundle whose one move can be played only once. */
export const tea = `id: tea
name: Tea
version: 1.0
credit: Written for these tests
licence: MIT
tracks:
  leaves: { start: 1, max: 1 }
moves:
  brew:
    title: Brew the tea
    conditions:
      - if: leaves > 0
        else: There are no leaves left
    effects:
      - take: leaves
    log: The tea is brewed
`;
