import './board.css';
import type { Pieces } from '../pieces';
import { Board } from './board';

export const drifterPieces: Pieces = { drifter: Board };
