import type { Step } from '../../engine/kernel/replay';
import { sceneTitleOf } from '../../engine/kernel/scene-title';
import type { Lore } from '../../lore/lore';
import type { Passage } from '../../lore/passages';
import { settingOf } from '../../lore/recap';
import { linked, type LinkedText } from './links';

/** One passage, as a page tells it. */
export interface PassageView {
  /** The move, in our words. */
  told?: LinkedText;
  /** The group's words, unless `told` has them. */
  words?: LinkedText;
  /** The table just after the move. */
  moment?: { game: number; index: number };
  log?: Passage['log'];
}

/** The passages of one scene, or of what lies between two. */
export interface Appearance {
  /** "Game 2: Salt and Tusk". */
  when: string;
  /** What the group has called the scene. */
  title?: string;
  setting: string;
  passages: PassageView[];
}

const retold = new WeakMap<object, Step[]>();

function stepAt({ file }: Lore, { game, index }: Passage): Step | undefined {
  if (index === undefined) return undefined;
  const holder = file.games[game] ?? file.opening;
  const steps = retold.get(holder) ?? file.retell(game, { tell: true }).steps;
  retold.set(holder, steps);
  return steps.find((step) => step.index === index);
}

export function gameInWords({ file }: Lore, game: number): string {
  const title = file.games[game]?.header.title;
  return game < 0 ? 'Before the first game' : `Game ${game + 1}${title ? `: ${title}` : ''}`;
}

function passageView(lore: Lore, passage: Passage): PassageView {
  const { game, index, text, log } = passage;
  const told = stepAt(lore, passage)?.narration ?? '';
  const words = text
    .split('\n')
    .filter((line) => !told.includes(line.trim()))
    .join('\n');
  return {
    told: told ? linked(lore, told) : undefined,
    words: words ? linked(lore, words) : undefined,
    moment: index === undefined ? undefined : { game, index: index + 1 },
    log,
  };
}

/** Passages, with each run from one scene put together. */
export function byScene(passages: readonly Passage[]): Passage[][] {
  const sceneOf = ({ game, scene, log, path }: Passage): string => `${game} ${scene} ${log?.name} ${path?.length}`;
  const runs: Passage[][] = [];
  for (const passage of passages) {
    const run = runs.at(-1);
    if (run?.[0] && sceneOf(run[0]) === sceneOf(passage)) run.push(passage);
    else runs.push([passage]);
  }
  return runs;
}

export function appearanceOf(lore: Lore, passages: Passage[]): Appearance {
  const [fullest = { game: -1, text: '', about: [] }] = passages.toSorted(
    (one, other) => other.about.length - one.about.length,
  );
  const opening = fullest.log ? undefined : stepAt(lore, { ...fullest, index: fullest.scene });
  return {
    when: gameInWords(lore, fullest.game),
    title: opening && sceneTitleOf(opening),
    setting: fullest.log ? 'In the log' : fullest.path ? 'In your notes' : settingOf(lore, fullest),
    passages: passages.map((passage) => passageView(lore, passage)),
  };
}
