import './dice.css';
import './mats.css';
import type { Pieces } from '../pieces';
import { Sheets } from './sheets';

export const partyPieces: Pieces = { 'party-sheets': Sheets };
