import { SagaFile } from '../../src/document/saga-file';
import { playStep } from '../../src/document/steps';

/** A text with some more moves played. */
export function playedOn(text, ...moves) {
  return moves.reduce((file, move) => {
    const outcome = playStep(file, move, { entropy: 'six' });
    if ('refused' in outcome) throw new Error(`${JSON.stringify(move)}: ${outcome.refused}`);
    return outcome.file;
  }, SagaFile.read(text)).source.text;
}

export const players = ['Ana', 'Benedikt', 'Cy', 'Dolores', 'Ezra', 'Francesca'];

/** Six players with a family and their characters, before the first game. */
export const sixPlayers = playedOn('fifth: 1\ntitle: The Long Table\nseed: six\n', { 'quick-start': players });
