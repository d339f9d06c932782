import { shifted } from '../document/edits';
import { lineEndOf, linesAbove, lineStartOf } from '../document/lines';
import type { Node, Span } from '../document/nodes';
import type { GameRecord, SagaFile } from '../document/saga-file';
import type { Step } from '../engine/kernel/replay';
import { sceneTitleOf } from '../engine/kernel/scene-title';
import { capitalised } from '../engine/kernel/spelling';
import { parsable } from './broken-lines';
import { ledgerOf, partsOf, type SagaPart } from './saga-parts';
import type { Part } from './terms';

export interface Section extends Span {
  kind: 'sheet' | 'entry' | 'game' | 'phase' | 'round' | 'scene';
  name: string;
  detail: string;
  children: Section[];
  /** For a scene: its game, and the place in that game's ledger of the move that opens it. */
  seat?: { game: number; index: number };
}

/** A node's span in the file, without the line break that a block of text ends with. */
function spanIn({ text, offset }: Part, { start, end }: Span): Span {
  let last = end;
  while (last > start && /\s/.test(text.charAt(last - 1))) last--;
  return { start: offset + start, end: offset + last };
}

function titleOf(node: Node): string {
  const pairs = node.kind === 'mapping' ? node.pairs : [];
  const named = pairs.find(({ key }) => /^(title|name)$/i.test(key.text))?.value;
  return named?.kind === 'scalar' ? named.text : '';
}

/** The keys that hold more than a line, a few levels deep. */
export function sectionsOfKeys(part: Part, node: Node, depth = 0): Section[] {
  if (node.kind !== 'mapping' || depth > 2) return [];
  return node.pairs.flatMap(({ key, value }): Section[] => {
    const isSection = value.kind === 'mapping' || (value.kind === 'list' && !value.flow);
    if (!isSection || !key.text.trim() || (depth === 0 && /^games$/i.test(key.text))) return [];
    const children = sectionsOfKeys(part, value, depth + 1);
    const span = spanIn(part, { start: key.start, end: value.end });
    const kind = depth && !children.length ? 'entry' : 'sheet';
    return [{ kind, name: key.text, detail: titleOf(value), children, ...span }];
  });
}

/** The phases before the first turn and after the last, which belong to no round. */
const outerPhases = ['setup', 'endgame'];

function sceneOf(step: Step): Pick<Section, 'name' | 'detail'> {
  const { entry, move, narration } = step;
  const title = sceneTitleOf(step);
  if (title) return { name: title.slice(0, 80), detail: narration.slice(0, 120) };
  const { verb = '' } = entry ?? {};
  const who = typeof move?.[verb] === 'string' ? move[verb] : '';
  const detail = narration.startsWith(`${who}: `) ? narration.slice(who.length + 2) : narration;
  return { name: [capitalised(verb), who.slice(0, 80)].filter(Boolean).join(': '), detail: detail.slice(0, 120) };
}

/** A round starts at the blank line or comment above its first scene, so that each of the two can be folded. */
function roundStart({ text }: Part, start: number): number {
  const [above] = linesAbove(text, start);
  const first = above ? text.indexOf('\n', above.start) + 1 : start;
  const comment = text.slice(first, lineStartOf(text, start)).search(/\S/);
  return first < lineStartOf(text, start) ? first + Math.max(0, comment) : start;
}

function sectionsOfPlay(part: SagaPart, steps: Step[]): Section[] {
  const items = ledgerOf(part);
  const top: Section[] = [];
  let open: Section[] = [];
  for (const step of steps) {
    const item = items[step.index];
    if (!item) continue;
    const span = spanIn(part, item);
    const blank = (): Span & Pick<Section, 'detail' | 'children'> => ({ ...span, detail: '', children: [] });
    if (step.entry?.rule.opensScene) {
      const seat = { game: part.game, index: step.index };
      const scene: Section = { ...blank(), kind: 'scene', ...sceneOf(step), seat };
      const name = `Round ${step.round}`;
      const start = part.offset + roundStart(part, item.start);
      const round: Section | undefined =
        open[0]?.name === name ? open[0] : step.round ? { ...blank(), kind: 'round', name, start } : undefined;
      round?.children.push(scene);
      if (round !== open[0] || !round) top.push(round ?? scene);
      open = round ? [round, scene] : [scene];
    } else if (outerPhases.includes(step.phase) && open[0]?.name !== capitalised(step.phase)) {
      open = [{ ...blank(), kind: 'phase', name: capitalised(step.phase) }];
      top.push(...open);
    }
    for (const section of open) section.end = span.end;
  }
  return top;
}

const cache = new WeakMap<Node, { record: GameRecord; game: number; sections: Section[] }>();

function shiftedAll(sections: Section[], by: number): Section[] {
  return sections.map((each) => ({ ...shifted(each, by), children: shiftedAll(each.children, by) }));
}

function sectionOfGame(file: SagaFile, part: SagaPart, record: GameRecord): Section {
  let known = cache.get(part.node);
  // An edit further up seldom changes a valid game's rounds, and is not worth replaying every later game for.
  const isValid = known && !known.record.problems.length && !record.problems.length;
  if (!known || known.game !== part.game || (known.record !== record && !isValid)) {
    const sections = sectionsOfPlay({ ...part, offset: 0 }, file.retell(part.game, { tell: true }).steps);
    cache.set(part.node, (known = { record, game: part.game, sections }));
  }
  const { title = '', date = '' } = record.header;
  const name = title.trim() || `Game ${part.game + 1}`;
  const { start, end } = part.node;
  const span = spanIn(part, { start, end: Math.max(end, lineEndOf(part.text, start)) });
  return { kind: 'game', name, detail: date, children: shiftedAll(known.sections, part.offset), ...span };
}

/** The sheets, and each game by round and scene, one at a time so that a caller can pause. */
export function* sectionsOf(saga: SagaFile): Generator<Section> {
  const file = parsable(saga);
  const { games } = file;
  const raws = file.source.games;
  for (const part of partsOf(file)) {
    const record = games[part.game];
    // While the text is broken, the replay is that of an earlier one.
    const isCurrent = record && record.raw === raws[part.game];
    if (part.game < 0) yield* sectionsOfKeys(part, part.node);
    else if (isCurrent && part.node.kind === 'mapping') yield sectionOfGame(file, part, record);
  }
}

/** It serves the outline, the breadcrumbs, folding and the lenses. */
export function outlineOf(saga: SagaFile): Section[] {
  return [...sectionsOf(saga)];
}

/** Sections and all those within them, outermost first. */
export function flattened(sections: Section[]): Section[] {
  return sections.flatMap((section) => [section, ...flattened(section.children)]);
}
