import { h, type Attributes, type FunctionComponent, type JSX } from 'preact';
import type { Piece } from '../views/pieces';
import './drifter/board.css';
import './fifth-world/board.css';
import './fifth-world/creation.css';
import './fifth-world/encounter.css';
import './fifth-world/sheets.css';
import { Coach } from './coach';
import { Board as DrifterBoard, OpenSheet as DrifterSheet } from './drifter/board';
import { Atlas } from './fifth-world/atlas';
import { Board } from './fifth-world/board';
import { Characters } from './fifth-world/characters';
import { Creation } from './fifth-world/creation';
import { Crisis } from './fifth-world/crisis';
import { Endeavors } from './fifth-world/endeavors';
import { Family } from './fifth-world/family';
import { Hunt } from './fifth-world/hunt';
import { Journey } from './fifth-world/journey';
import { Knowledge } from './fifth-world/knowledge';
import { Milestones } from './fifth-world/milestones';
import { Mystery } from './fifth-world/mystery';
import { Tracks } from './fifth-world/tracks';
import { Tree } from './fifth-world/tree';
import { GuideSections } from './guide';
import { Limits } from './limits';
import { MapOfPlaces } from './lore/map';
import * as lore from './lore/pages';
import { Sheets } from './party/sheets';
import { Board as WandererBoard, OpenSheet as WandererSheet } from './wanderer/board';
import './party/dice.css';
import './party/mats.css';
import './wanderer/board.css';

type PropsByKind = { [Each in Piece as Each['kind']]: Each & Attributes };

/** Each component takes its piece as its props. */
const components: { [Kind in keyof PropsByKind]: FunctionComponent<PropsByKind[Kind]> } = {
  guide: GuideSections,
  coach: Coach,
  limits: Limits,
  map: MapOfPlaces,
  'lore-index': lore.Index,
  'lore-page': lore.Page,
  'fifth-world': Board,
  'fifth-world-creation': Creation,
  'fifth-world-family': Family,
  'fifth-world-characters': Characters,
  'fifth-world-tree': Tree,
  'fifth-world-atlas': Atlas,
  'fifth-world-milestones': Milestones,
  'fifth-world-crisis': Crisis,
  'fifth-world-tracks': Tracks,
  'fifth-world-endeavors': Endeavors,
  'fifth-world-hunt': Hunt,
  'fifth-world-journey': Journey,
  'fifth-world-knowledge': Knowledge,
  'fifth-world-mystery': Mystery,
  'party-sheets': Sheets,
  wanderer: WandererBoard,
  'wanderer-sheet': WandererSheet,
  drifter: DrifterBoard,
  'drifter-sheet': DrifterSheet,
};

export function PieceView<Kind extends Piece['kind']>({
  piece,
}: {
  piece: PropsByKind[Kind] & { kind: Kind };
}): JSX.Element {
  const kind: Kind = piece.kind;
  return h<PropsByKind[Kind]>(components[kind], piece);
}
