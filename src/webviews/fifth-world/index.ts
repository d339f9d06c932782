import './board.css';
import './sheets.css';
import type { Pieces, VerbViews } from '../pieces';
import { Atlas } from './atlas';
import { Board } from './board';
import { Characters } from './characters';
import { Creation } from './creation';
import { Family } from './family';
import { Tree } from './tree';
import { Asking, Beginning, Moving } from './verbs';

export const fifthWorldPieces: Pieces = {
  'fifth-world': Board,
  'fifth-world-creation': Creation,
  'fifth-world-family': Family,
  'fifth-world-characters': Characters,
  'fifth-world-tree': Tree,
  'fifth-world-atlas': Atlas,
};

export const fifthWorldVerbs: VerbViews = { ask: Asking, begin: Beginning, move: Moving };
