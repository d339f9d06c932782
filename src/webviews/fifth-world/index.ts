import './board.css';
import './sheets.css';
import type { Pieces, VerbViews } from '../pieces';
import { Atlas } from './atlas';
import { Board } from './board';
import { Characters } from './characters';
import { Creation } from './creation';
import { Crisis } from './crisis';
import { Endeavors } from './endeavors';
import { Family } from './family';
import { Hunt } from './hunt';
import { Journey } from './journey';
import { Knowledge } from './knowledge';
import { Milestones } from './milestones';
import { Mystery } from './mystery';
import { Tracks } from './tracks';
import { Tree } from './tree';
import { Asking, Beginning, Moving } from './verbs';

export const fifthWorldPieces: Pieces = {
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
};

export const fifthWorldVerbs: VerbViews = { ask: Asking, begin: Beginning, move: Moving };
