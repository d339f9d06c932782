import type { SagaFile } from '../document/saga-file';
import type { Step } from '../engine/kernel/replay';
import { gamesOf } from '../logs/game-log';
import type { Role } from '../logs/log-format';
import { stepGroupsOf } from '../logs/step-groups';
import { wordsOf } from '../logs/story';

/** Plain text. The group's may have line breaks. */
export interface Run {
  voice: 'ours' | 'theirs';
  text: string;
}

export interface StoryBlock {
  kind: 'paragraph' | 'answer';
  runs: Run[];
}

/** One part of a game's log, as the story edition tells it. */
export interface ToldPart {
  role: Exclude<Role, 'log'>;
  /** The place of its first move in the ledger. */
  index: number;
  /** What the group has called the scene. */
  title?: string;
  blocks: StoryBlock[];
}

function blocksOf(steps: readonly Step[]): StoryBlock[] {
  return steps
    .filter(({ status }) => status === 'played')
    .flatMap((step) => wordsOf({ ...step, narration: '' }))
    .map(([key, text]) => ({ kind: key === 'answer' ? 'answer' : 'paragraph', runs: [{ voice: 'theirs', text }] }));
}

/** One game, or the creation for -1. */
export function toldParts(file: SagaFile, at: number): ToldPart[] {
  const game = gamesOf(file).find((each) => each.at === at);
  if (!game) return [{ role: 'opening', index: 0, blocks: blocksOf(file.retell(-1, { tell: true }).steps) }];
  return stepGroupsOf(file, game).map(({ role, steps }) => ({ role, index: steps[0].index, blocks: blocksOf(steps) }));
}
