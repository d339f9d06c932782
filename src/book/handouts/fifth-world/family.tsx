import type { SagaFile } from '../../../document/saga-file';
import type { FifthTable } from '../../../engine/fifth-world/core/table';
import type { Position } from '../../../engine/kernel/rulebook';
import { capitalised } from '../../../engine/kernel/spelling';
import type { Content } from '../../../views/bundles/html';
import type { Sheet } from '../handout';
import {
  aside,
  beside,
  block,
  bold,
  hint,
  ledger,
  limits,
  line,
  notes,
  own,
  pip,
  ruled,
  tick,
  tokenSlots,
} from '../stationery';
import { bundleParts } from './bundle-parts';
import { cardMark, drawing } from './cards';
import { wordingOf } from './wording';

/** A custom or a need takes about two, and a place one. Past this, the places get a sheet of their own. */
const linesOnSheet = 24;

export function familySheets(position: Position<FifthTable>, file: SagaFile, isBlank: boolean): Sheet[] {
  const { family } = position.table;
  const { homeGathering, valueQuestions, places } = wordingOf(position);
  const customs = [...family.customs].map(([name, { text, value, ancestor, marked }]) => [
    tick(marked),
    [bold(name), text && [<br />, own(text)]],
    own(ancestor),
    value && [valueQuestions[value], aside(value)],
  ]);
  const named = [...family.places].map(([card, { name, ancestor }]) => [
    [cardMark(card), aside(places.get(card)?.descriptor)],
    bold(name),
    own(ancestor),
  ]);
  const atlas = (rows: Content[][], least: number): Content =>
    ledger(
      [
        ['Card', 3],
        ['True name', 4],
        ['Ancestor', 3],
      ],
      rows,
      least,
    );
  const half = Math.ceil(places.size / 2);
  const halves = beside(atlas(named.slice(0, half), half), atlas(named.slice(half), half));
  const isCrowded = 2 * (customs.length + family.needs.length) + named.length > linesOnSheet;
  const body = [
    block(
      'Customs',
      hint('Mark one to ask its question. An offering to its ancestor, at home, clears the mark.'),
      ledger(
        [
          ['Mark', 0.6],
          ['Custom', 5],
          ['Ancestor', 2],
          ['Value and question', 3],
        ],
        customs,
        isBlank ? 8 : Math.max(4, customs.length + 1),
        [tick(), <div class="roomy" />],
      ),
    ),
    beside(
      block(
        'Unmet needs',
        ruled(
          family.needs.map(({ suit, text }) => [pip(suit), ' ', own(text) || aside(capitalised(suit))]),
          4,
        ),
      ),
      block(
        'Home',
        <div class="home">{[drawing(position.table, 'home'), tokenSlots(3)]}</div>,
        line(
          'Heap its awareness here. ',
          homeGathering ? `${homeGathering} to gather it.` : 'A shared meal gathers it.',
        ),
      ),
    ),
    !isCrowded && block('Named places', atlas(named, Math.max(isBlank ? 10 : 6, named.length + 1))),
    notes(),
  ];
  const { blocks, sheets } = bundleParts(position, (part, panel) => part.family?.(panel, position, isBlank));
  const title = family.name || undefined;
  const more = { title, kind: 'Family sheet: milestones and pursuits', body: [blocks, limits(file, isBlank), notes()] };
  const land = isCrowded ? [{ title, kind: 'Family sheet: places', body: [halves, notes()] }] : [];
  return [{ title, kind: 'Family sheet', body }, ...land, more, ...sheets];
}
