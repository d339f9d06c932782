import type { CoachPanel } from './coach';
import type { DrifterBoard } from './drifter/board';
import type { FifthBoard } from './fifth-world/board';
import type { CreationBoard } from './fifth-world/creation';
import type { FifthPanel } from './fifth-world/panels';
import type { FifthPage } from './fifth-world/sheets';
import type { Guide } from './guide';
import type { LimitsPanel } from './limits';
import type { SheetPanel } from './party/board';
import type { MapPage } from './lore/map';
import type { LoreIndex, LorePage } from './lore/pages';
import type { SheetsPage } from './party/sheets';
import type { WandererBoard } from './wanderer/board';

export type Panel =
  | FifthPanel
  | CoachPanel
  | LimitsPanel
  | SheetPanel<'wanderer-sheet', WandererBoard>
  | SheetPanel<'drifter-sheet', DrifterBoard>;

/** Every board, panel and page. The compiler asks for a component for each `kind`, in src/webviews/pieces.tsx. */
export type Piece =
  | FifthBoard
  | CreationBoard
  | FifthPage
  | Panel
  | WandererBoard
  | DrifterBoard
  | SheetsPage
  | Guide
  | MapPage
  | LoreIndex
  | LorePage;
