import type { SagaFile } from '../../document/saga-file';
import type { Position } from '../../engine/kernel/rulebook';
import type { Table } from '../../engine/kernel/table';
import type { Content } from '../../views/bundles/html';

export const handoutParts = ['characters', 'family', 'blanks', 'rules', 'cards'] as const;
export type HandoutPart = (typeof handoutParts)[number];

/** It starts a page. One that holds more than a page does runs on to the next. */
export interface Sheet {
  /** Without one, the head has a line to write a name on. */
  title?: string;
  /** What kind of sheet it is. */
  kind: string;
  body: Content;
}

/** Up to nine cards. */
export interface CardPage {
  cards: Content[];
}

/** What one rule set prints. It is registered in page.tsx. */
export type Handouts<T extends Table = Table> = Partial<
  Record<HandoutPart, { print(position: Position<T>, file: SagaFile): (Sheet | CardPage)[] }['print']>
>;
