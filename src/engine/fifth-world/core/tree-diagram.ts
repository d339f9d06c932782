import type { Diagram } from '../../kernel/log-content';
import { familyTree, type Relative } from '../creation/family-tree';
import type { FifthTable } from './table';
import { personCardName } from './wording';

const box = { width: 132, height: 46 };
const gap = { across: 24, down: 44 };

/** The family tree as the chronicle draws it. Partners are joined by a dashed line. */
export function treeDiagram(table: FifthTable): Diagram {
  const { relatives, generations, columns } = familyTree(table);
  const byName = new Map(relatives.map((relative) => [relative.name, relative]));
  const cornerOf = ({ column, generation }: Relative): { x: number; y: number } => ({
    x: column * (box.width + gap.across),
    y: generation * (box.height + gap.down),
  });
  const anchor = (relative: Relative, down: number): [number, number] => {
    const { x, y } = cornerOf(relative);
    return [x + box.width / 2, y + down * box.height];
  };
  const among = (names: string[]): Relative[] => names.flatMap((name) => byName.get(name) ?? []);

  const boxes = relatives.map((relative) => {
    const { name, isAlive, isCharacter } = relative;
    const card = table.characters.get(name)?.card;
    const note = isAlive ? card && personCardName(table, card) : 'remembered';
    return { ...cornerOf(relative), ...box, name, note, faint: !isCharacter || !isAlive };
  });
  const lines = relatives.flatMap((relative) => [
    ...among(relative.parents).map((parent) => ({ points: [anchor(parent, 1), anchor(relative, 0)] })),
    ...among(relative.partners)
      .filter((partner) => !partner.partners.includes(relative.name) || partner.column > relative.column)
      .map((partner) => ({ points: [anchor(relative, 0.5), anchor(partner, 0.5)], dashed: true })),
  ]);
  const width = columns * (box.width + gap.across) - gap.across;
  return { width, height: generations * (box.height + gap.down) - gap.down, boxes, lines };
}
