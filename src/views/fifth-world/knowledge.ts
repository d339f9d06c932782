import { isAlive } from '../../engine/fifth-world/core/awareness';
import { whoseTurn } from '../../engine/fifth-world/core/turns';
import { depthOf, knowledgeOf, nameOf, peoplePerSheet } from '../../engine/fifth-world/knowledge/sheet';
import { suits, type Suit } from '../../engine/kernel/cards';
import { characterOf, type FifthTable } from '../../engine/fifth-world/core/table';
import type { Position } from '../../engine/kernel/rulebook';
import type { BasePanel } from '../panel';
import { needCardOf } from '../../engine/fifth-world/core/wording';

export interface AcquaintanceView {
  name: string;
  isPlace: boolean;
  /** 1 if she is known, and 2 if she is known well. */
  depth: number;
  helped: number;
  suits: { suit: Suit; aspect: string; items: string[] }[];
}

export interface KnowledgeSheetView {
  who: string;
  isAlive: boolean;
  owed: number;
  people: AcquaintanceView[];
}

export interface KnowledgePanel extends BasePanel {
  kind: 'fifth-world-knowledge';
  turn?: string;
  room: number;
  sheets: KnowledgeSheetView[];
}

export function knowledgePanel({ table }: Position<FifthTable>): KnowledgePanel | undefined {
  if (!table.unlocked.includes('knowledge')) return undefined;
  // Between games a generation may have passed, which touches every sheet.
  const shown = [...knowledgeOf(table).sheets].filter(
    ([who]) => table.phase === 'ended' || !table.game || table.cast.includes(who),
  );
  return {
    kind: 'fifth-world-knowledge',
    title: 'Knowledge',
    verbs: ['recall', 'forget', 'teach', 'aid', 'invite'],
    turn: whoseTurn(table),
    room: peoplePerSheet,
    sheets: shown.map(([who, { owed, people }]) => ({
      who,
      isAlive: isAlive(characterOf(table, who)),
      owed,
      people: [...people.values()].map((person) => ({
        name: nameOf(table, person),
        isPlace: person.place !== undefined,
        depth: depthOf(person),
        helped: person.helped,
        suits: suits.map((suit) => ({ suit, aspect: needCardOf(table, suit).aspect, items: person.items[suit] })),
      })),
    })),
  };
}
